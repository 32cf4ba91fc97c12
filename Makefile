PYTHON ?= python3
BIN := .venv/bin
# llama-index refuses its own data files when they are hard links.
UV := UV_LINK_MODE=copy $(BIN)/uv

.PHONY: demo test lint bench soak authors cassettes check-install check-lowest

demo: .venv/has-demo
	$(BIN)/python -m examples.demo

test: .venv/has-dev
	$(BIN)/python -m pytest -q

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict

bench: .venv/has-bench
	$(BIN)/python -m benchmarks $(ARGS)

soak: .venv/has-bench
	$(BIN)/python -m benchmarks soak $(ARGS)

cassettes: .venv/has-demo .venv/has-dev
	$(BIN)/python -m tests.recording $(ARGS)

# The authors' package, for the benchmarks. Its own pytrec-eval downloads sources to build.
# Only their AcuRank and TourRank need more: make authors WITH="torch trueskill scipy"
authors: $(BIN)/uv
	$(UV) venv -q --allow-existing -p $(BIN)/python .venv-authors
	$(UV) pip install -q -p .venv-authors --no-deps blitzrank==0.1.0
	$(UV) pip install -q -p .venv-authors litellm httpx tiktoken loguru pyyaml tqdm networkx \
		numpy requests datasets orjson pytrec-eval-terrier $(WITH)

check-install: $(BIN)/uv
	UV_LINK_MODE=copy .ci/check-install "$(CURDIR)/$(BIN)"

check-lowest: $(BIN)/uv
	$(UV) venv -q --clear -p $(BIN)/python .venv-lowest
	$(UV) pip install -q -p .venv-lowest --resolution lowest-direct \
		-r pyproject.toml --all-extras --group dev
	.venv-lowest/bin/python -m pytest -q

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -q uv

.venv/has-%: pyproject.toml $(BIN)/uv
	$(UV) pip install -q -p .venv -e ".[langchain,llama-index]" --group $*
	touch $@
