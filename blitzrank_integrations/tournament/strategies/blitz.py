"""The default schedule: the paper's certificate, in few rounds of windows sent together.

After the heats, each round starts from a sample of the ways in which the tournament may end.
If a few overlapping windows would settle enough of them, those are the *final*. Otherwise
the field is *narrowed*: players who are likely to be needed meet their equals.
"""

from __future__ import annotations

from dataclasses import dataclass
from math import ceil, sqrt
from random import Random

from ..graph import TournamentGraph, as_bits
from ..standings import Standings
from ..strategy import Limits
from ..verdict import Window
from .certifying import Certifying
from .outlook import Outlook

_SURE = 0.85  # a chance of being needed that is no longer speculation
_FINAL_WINDOWS = 4  # the most in a final
_FINAL_SEATS = 4  # the most in a final, for each place at stake
_SKIM_FINAL_SEATS = 2  # fewer, because whole readings are what skimming is meant to save
_WORTH_A_FINAL = 1 / 3  # the chance of ending the tournament that justifies a final
_WORTH_A_WINDOW = 0.18  # and what each full window must add to that chance


@dataclass(frozen=True)
class Blitz(Certifying):
    """Heats, narrowing rounds and a final, by one rule for every size."""

    def plan(self, standings: Standings, limits: Limits, rng: Random) -> list[Window]:
        unseen = [player for player in standings.field if player not in standings.seen]
        if len(unseen) > limits.window_size or len(unseen) == len(standings.field):
            return _heats(unseen, limits)

        graph, size = standings.graph, limits.window_size
        leaders = _tier_leaders(standings)
        unresolved = [player for player in leaders if not graph.is_resolved(player)]
        if limits.fits(unresolved):
            return [unresolved]

        outlook = Outlook.sample(standings, leaders, rng)
        # A seat in a larger window teaches more, so a smaller chance of being needed earns one.
        count = max(1, round(outlook.players_needed(1 / sqrt(size)) / size))
        if count <= _FINAL_WINDOWS and (final := _final(outlook, count, standings, limits)):
            return final

        # Speculation only pays while it runs in parallel. Some must play in any case.
        count = int(min(count, max(limits.at_once, outlook.players_needed(_SURE) // size)))
        seats = count * size
        likeliest = sorted(unresolved[:seats], key=lambda player: -standings.ratings[player])
        return _narrow(likeliest + unresolved[seats:], graph, count, limits)


def _heats(players: list[int], limits: Limits) -> list[Window]:
    """Deal like cards, back and forth, so that the favourites are spread out."""
    heats: list[Window] = []
    while len(players) > 1:
        hands: list[list[int]] = [[] for _ in range(ceil(len(players) / limits.window_size))]
        left_over: list[int] = []
        for index, player in enumerate(players):
            lap, seat = divmod(index, len(hands))
            hand = hands[~seat if lap % 2 else seat]
            (hand if limits.fits([*hand, player]) else left_over).append(player)
        heats += [hand for hand in hands if len(hand) > 1]
        players = left_over
    return heats


def _tier_leaders(standings: Standings) -> list[int]:
    """The best rated player of each tier in contention, the least beaten first."""
    graph, ratings = standings.graph, standings.ratings
    contenders = graph.contenders(standings.top_n)
    contenders.sort(key=lambda player: (graph.record(player).above, -ratings[player]))
    leaders: dict[int, int] = {}
    for player in contenders:
        leaders.setdefault(graph.tier(player).bit_length(), player)
    return list(leaders.values())


def _final(outlook: Outlook, count: int, standings: Standings, limits: Limits) -> list[Window]:
    """The best bet on ending the tournament now, or nothing if `count` windows should narrow it."""
    size = limits.window_size
    seats = standings.top_n * (_SKIM_FINAL_SEATS if standings.unpromoted else _FINAL_SEATS)
    most = min(_FINAL_WINDOWS, max(1, seats // size))
    if limits.rounds_left == 1 or limits.windows_left <= count:  # there is no later round
        return outlook.finals(min(max(most, count), limits.windows_left), limits)[-1].windows
    finals = outlook.finals(min(most, limits.windows_left, limits.at_once), limits)
    bets = [final for final in finals if final.chance >= _WORTH_A_FINAL]
    if not bets:
        return []
    return max(bets, key=lambda bet: bet.chance - _WORTH_A_WINDOW * bet.seats / size).windows


def _narrow(players: list[int], graph: TournamentGraph, count: int, limits: Limits) -> list[Window]:
    """Seat players in turn into `count` windows, each with someone that it is not related to."""
    waiting = dict.fromkeys(players)
    waiting_bits = as_bits(players)
    windows: list[list[int]] = [[]]
    for player in players:
        if player not in waiting:
            continue
        party = [player]
        strangers = ~graph.related(player)
        if not (strangers & as_bits(windows[-1]) and limits.fits(windows[-1] + party)):
            if not strangers & waiting_bits:
                continue
            party.append(next(p for p in waiting if not graph.are_related(player, p)))
            if not limits.fits(windows[-1] + party):
                if len(windows) == count:
                    break
                windows.append([])
        windows[-1] += party
        waiting_bits ^= as_bits(party)
        for seated in party:
            del waiting[seated]
    return list(windows)
