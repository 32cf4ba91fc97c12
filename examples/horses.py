"""The 3 fastest of 25 horses, 5 to a race and no stopwatch. The judge is a plain function."""

from random import Random

from blitzrank_integrations.tournament import Tournament

seconds = Random(1).sample(range(100, 200), 25)


def race(horses: tuple[int, ...]) -> list[int]:
    """Any costly judge fits here: a simulation, a taste test, a person at a prompt."""
    return sorted(horses, key=lambda horse: seconds[horse])


tournament = Tournament(25, top_n=3, window_size=5, strategy="blitz-sequential")
races = 0
while windows := tournament.propose():
    for horses in windows:
        finish = race(horses)
        tournament.observe(finish)
        races += 1
        print(f"Race {races}: {finish}")

print(f"Fastest: {tournament.order[:3]}, certified: {tournament.certified}, races: {races}")
