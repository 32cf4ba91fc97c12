"""Everything between a window of passages and a model's verdict. Nothing here sees the graph."""
