"""Whole days of every format, through a real server, against a ledger that the test keeps."""

import html
import re
from collections import Counter
from dataclasses import dataclass, field

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from rumpus.tournaments.formats import SCHEDULED
from tests.forms import form_in
from tests.running_tournament import RunningTournament

NAMES = ["Ash", "Bay", "Cove", "Dell", "Elm", "Fern", "Glen", "Heath", "Isle"]
LIVES = {"single": 1, "double": 2}
DAYS = settings(
    max_examples=8,
    stateful_step_count=30,
    derandomize=True,
    phases=[Phase.generate],  # Shrinking a day takes minutes.
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
any_one, a_side = st.integers(0, 60), st.integers(0, 1)


@dataclass
class Pairing:
    """What the test knows that it has done to one bout."""

    players: tuple
    wins: list = field(default_factory=lambda: [0, 0])
    absentee: str | None = None
    open_game: str | None = None
    counted_games: list = field(default_factory=list)


@dataclass(frozen=True, order=True)
class Result:
    winner: str
    loser: str
    won: int
    lost: int
    is_forfeit: bool


def picked(options, index):
    options = list(options)
    return options[index % len(options)]


def round_robin_order(tied, results, seeds):
    """The tie-breaks, as the docs give them."""
    wins = Counter(each.winner for each in results)

    def figures(player):
        won = [each for each in results if each.winner == player]
        lost = [each for each in results if each.loser == player]
        return (
            -len(won),
            -sum(each.loser in tied for each in won),
            sum(each.won - each.lost for each in lost) - sum(each.won - each.lost for each in won),
            sum(each.is_forfeit for each in lost),
            -sum(wins[each.loser] for each in won),
            seeds.index(player),
        )

    for measure in zip(*map(figures, tied), strict=True):
        if len(set(measure)) > 1:
            level = (
                [player for player, theirs in zip(tied, measure, strict=True) if theirs == figure]
                for figure in sorted(set(measure))
            )
            return [each for group in level for each in round_robin_order(group, results, seeds)]
    return tied


def winner_stays_order(seeds, results, gone, cap=3):
    def figures(player):
        theirs = "".join(
            "W" if each.winner == player else "L" if each.loser == player else ""
            for each in results
        )
        longest = min(max(map(len, theirs.split("L"))), cap)
        last_win = max((n for n, each in enumerate(results) if each.winner == player), default=-1)
        never_came = player in gone and not theirs
        return never_came, -theirs.count("W"), -longest, theirs.count("L"), last_win

    return sorted(seeds, key=figures)


class Day(RuleBasedStateMachine):
    def __init__(self, server, format, seen):
        super().__init__()
        self.server, self.format, self.seen = server, format, seen
        self.ledger, self.game_winners, self.gone, self.struck = {}, {}, set(), set()

    @initialize(size=st.integers(2, 7), tables=st.integers(1, 3), best_of=st.sampled_from([1, 3]))
    def start(self, size, tables, best_of):
        form = {"tables": tables, "minutes": 24, "house": "quick", "seeding": "random"}
        form |= {"group_size": 3, "third_place": "yes" if size % 2 else "no"}
        plan = f"{self.format} {best_of}"
        self.event = RunningTournament(self.server, NAMES[:size], plan, **form)
        self.needed = best_of // 2 + 1
        self.look()

    def look(self, may_undo_results=False):
        """Notes the games that have been called or called off. A result never goes unasked."""
        self.stored = self.event.stored
        self.tournament, names = self.stored.tournament, self.stored.names
        self.seeds = [names[each] for each in self.tournament.entrants]
        bouts = {bout.number: bout for bout in self.tournament.bouts.values()}
        for number in self.ledger.keys() - bouts.keys():
            assert may_undo_results or not self.result_of(self.ledger[number])
            del self.ledger[number]
        for number, bout in bouts.items():
            self.ledger.setdefault(number, Pairing(tuple(names[each] for each in bout.players)))
        for each in self.ledger.values():
            side = self.game_winners.get(each.open_game)
            if side is not None and not self.result_of(each) and self.gone.isdisjoint(each.players):
                each.wins[side] += 1
                each.counted_games.append(each.open_game)
                each.open_game = None

    def result_of(self, pairing):
        if pairing.absentee:
            (winner,) = set(pairing.players) - {pairing.absentee}
            return Result(winner, pairing.absentee, self.needed, 0, True)
        if self.needed in pairing.wins:
            side = pairing.wins.index(self.needed)
            winner, loser = pairing.players[side], pairing.players[1 - side]
            return Result(winner, loser, self.needed, min(pairing.wins), False)
        return None

    def at_a_table(self, index):
        return self.tournament.bout_at(picked(sorted(self.tournament.calls), index))

    def organise(self, kind, then, **fields):
        """Says yes to any question, and calls `then` if the change is taken."""
        answer = self.event.change(kind, **fields)
        if was_asked := answer.status_code == 200:
            answer = form_in(self.event.host, answer, "Go ahead").send()
        assert answer.status_code in (303, 400), answer.text
        if answer.status_code == 303:
            self.seen[fields.get("presence", kind)] += 1
            then()
        self.look(may_undo_results=was_asked)

    is_on = precondition(lambda self: self.tournament.calls)

    @is_on
    @rule(taps=st.lists(st.tuples(any_one, a_side), min_size=1, max_size=3))
    def report(self, taps):
        for table, side in taps:
            if self.tournament.calls:
                bout = self.at_a_table(table)
                assert self.event.report(bout, side).status_code == 303
                pairing = self.ledger[bout.number]
                pairing.wins[side] += 1
                if not self.result_of(pairing):
                    pairing.open_game = None
                self.seen["report"] += 1
                self.look()

    @is_on
    @rule(table=any_one, side=a_side)
    def forfeit(self, table, side):
        bout = self.at_a_table(table)
        pairing = self.ledger[bout.number]

        def note():
            pairing.absentee = pairing.players[side]

        self.organise("forfeit", note, bout=bout.number, player=bout.players[side])

    @rule(player=any_one, presence=st.sampled_from(["withdrawn", "withdrawn", "struck", "away"]))
    def leave(self, player, presence):
        self.set_presence(picked(self.tournament.entrants, player), presence)

    @precondition(lambda self: self.tournament.withdrawn or self.tournament.away)
    @rule(player=any_one)
    def come_back(self, player):
        self.set_presence(picked(self.tournament.withdrawn + self.tournament.away, player), "here")

    def set_presence(self, player, presence):
        def note():
            name = self.stored.names[player]
            (self.gone.add if presence in ("withdrawn", "struck") else self.gone.discard)(name)
            (self.struck.add if presence == "struck" else self.struck.discard)(name)

        self.organise("presence", note, player=player, presence=presence)

    @precondition(lambda self: len(self.seeds) < len(NAMES))
    @rule()
    def admit_a_latecomer(self):
        name = NAMES[len(self.seeds)]
        answer = self.event.host.post(f"{self.event.path}/latecomers", name=name)
        self.look()
        assert answer.status_code == (303 if name in self.seeds else 400)
        self.seen["latecomer"] += name in self.seeds

    @precondition(lambda self: self.ledger)
    @rule(bout=any_one, wins=st.sampled_from([(0, 0), (1, 0), (0, 1), (2, 1), (0, 2)]))
    def correct(self, bout, wins):
        number = picked(sorted(self.ledger), bout)
        pairing = self.ledger[number]

        def note():
            pairing.wins, pairing.absentee, pairing.counted_games = [*wins], None, []

        self.organise("correct", note, bout=number, first=wins[0], second=wins[1])

    @is_on
    @rule(table=any_one, side=st.none() | a_side)
    def keep_the_score(self, table, side):
        """To its end, unless `side` is None."""
        bout = self.at_a_table(table)
        game = self.event.open_game(bout.table, first="A")
        self.ledger[bout.number].open_game, self.game_winners[game] = game, None
        if side is not None:
            self.finish(game, side)
        self.look()

    @precondition(lambda self: None in self.game_winners.values())
    @rule(game=any_one, side=a_side)
    def finish_a_scored_game(self, game, side):
        self.finish(picked((k for k, won in self.game_winners.items() if won is None), game), side)
        self.look()

    def finish(self, game, side):
        with self.event.host.screen(game) as screen:
            if screen.view["turn"] != "AB"[side]:
                assert screen.call("throw") is None
            assert screen.call("throw", *(f"{'BA'[side]}{ball}" for ball in "123")) is None
        self.game_winners[game] = side
        self.seen["scored"] += 1

    @precondition(lambda self: {0, 1} & {*self.game_winners.values()})
    @rule(game=any_one)
    def undo_a_winning_tap(self, game):
        finished = (k for k, won in reversed(self.game_winners.items()) if won is not None)
        game = picked(finished, game)
        with self.event.host.screen(game) as screen:
            if screen.tap("undo") is None:
                for each in self.ledger.values():
                    if game in each.counted_games:
                        assert each.counted_games.pop() == game
                        each.wins[self.game_winners[game]] -= 1
                        each.open_game = game
                        self.seen["undo"] += 1
                self.game_winners[game] = None
            assert screen.view["winner"] == {0: "A", 1: "B", None: None}[self.game_winners[game]]
        self.look()

    @invariant()
    def everything_agrees(self):
        for bout in self.tournament.bouts.values():
            pairing = self.ledger[bout.number]
            counted = [f"/matches/{each}" for each in bout.counted]
            assert ([*bout.wins], counted) == (pairing.wins, pairing.counted_games)

        rows = self.event.rows_of("results")
        page = html.unescape(self.event.host.get(self.event.path).text)
        results = [Result(*row[2:4], int(row[4]), int(row[5]), row[6] == "yes") for row in rows]
        walkovers = [result for result, row in zip(results, rows, strict=True) if not row[1]]
        counting = (each for each in self.ledger.values() if self.struck.isdisjoint(each.players))
        assert sorted(results) == sorted([*filter(None, map(self.result_of, counting)), *walkovers])
        assert all(
            each == Result(each.winner, each.loser, self.needed, 0, True) for each in walkovers
        )
        assert {each.loser for each in walkovers} <= self.gone

        standings = self.event.rows_of("standings")
        wins, losses = (Counter(getattr(r, role) for r in results) for role in ("winner", "loser"))
        assert {name: (int(won), int(lost)) for _, name, won, lost, *_ in standings} == {
            name: (wins[name], losses[name]) for name in self.seeds
        }
        on_page = re.findall(
            r"<td>([\w ]+)</td>\s*<th.*?<bdi>(\w+).*\s*<td>(\d+)</td>\s*<td>(\d+)",
            page.partition('id="standings"')[2],
        )
        assert on_page == [
            (place or ("Out" if name in self.gone else "Still in"), name, won, lost)
            for place, name, won, lost, *_ in standings
        ]
        champions = re.findall(r"<bdi>(\w+)</bdi></b> is the champion", page)
        assert champions == ([standings[0][1]] if self.stored.is_over else [])
        assert self.stored.is_over != bool(self.tournament.calls) or self.tournament.away

        order = [name for _, name, *_ in standings if name not in self.struck]
        if self.format == "round-robin":
            self.check_round_robin(order, results, page)
        elif self.format == "winner-stays":
            assert (order, walkovers) == (winner_stays_order(self.seeds, results, self.gone), [])
        elif self.format in LIVES:
            self.check_bracket(standings, results, losses, page)
        else:
            self.check_groups(rows, results, standings)

    def check_groups(self, rows, results, standings):
        early = [x for x, row in zip(results, rows, strict=True) if row[0].startswith("Group")]
        later = [x for x, row in zip(results, rows, strict=True) if row[0].startswith("Knockout")]
        assert len(early) + len(later) == len(results)
        groups = {name: notes.rpartition("Group ")[2] for _, name, _, _, notes, _ in standings}
        met = Counter(frozenset((each.winner, each.loser)) for each in early)
        assert set(met.values()) <= {1}
        assert all(groups[each.winner] == groups[each.loser] for each in early)
        for name in {name for each in later for name in (each.winner, each.loser)}:
            mates = [each for each in self.seeds if groups[each] == groups[name]]
            assert all(
                met[frozenset((name, x))]
                for x in mates
                if x != name and self.gone.isdisjoint((name, x))
            )
            if self.gone.isdisjoint(mates):
                theirs = [each for each in early if each.winner in mates]
                assert name in round_robin_order(mates, theirs, self.seeds)[:2]
        if self.stored.is_over and not self.gone:
            assert standings[0][1] not in {each.loser for each in later}

    def check_round_robin(self, order, results, page):
        counting = [each for each in self.seeds if each not in self.struck]
        assert order == round_robin_order(counting, results, self.seeds)
        met = Counter(frozenset((each.winner, each.loser)) for each in results)
        assert set(met.values()) <= {1}
        for leaver in self.gone - self.struck:
            assert all(met[frozenset((leaver, each))] for each in set(self.seeds) - self.gone)
        grid = re.findall(r'"row">\d+\. <bdi>(\w+)</bdi></th>\s*(.*)', page)
        in_grid = [
            (name, other, cell.startswith("W*"))
            for name, cells in grid
            for other, cell in zip(counting, re.findall("<td>(.*?)</td>", cells), strict=True)
            if cell.startswith("W")
        ]
        played = [(each.winner, each.loser, each.is_forfeit) for each in results]
        assert sorted(in_grid) == sorted(played)

    def check_bracket(self, standings, results, losses, page):
        drawn = [
            dict(re.findall(r'class="(won|lost)">\s*<bdi>(\w+)', meeting))
            for meeting in page.split('class="meeting')[1:]
        ]
        decided = [(each["won"], each["lost"]) for each in drawn if len(each) == 2]
        assert sorted(decided) == sorted((each.winner, each.loser) for each in results)
        # The game for third place is between two who are out.
        for_third = [row[3] for row in self.event.rows_of("results") if "third" in row[0]]
        losses = losses - Counter(for_third)
        for place, name, *_ in standings:
            is_out = losses[name] == LIVES[self.format]
            assert losses[name] <= LIVES[self.format]
            assert (
                name in self.gone or is_out == (place not in ("", "1")) or self.awaits_third(name)
            )
            if place and self.stored.is_over:
                assert int(place) == 1 + sum(int(row[0]) < int(place) for row in standings)

    def awaits_third(self, name):
        """Whether they have lost a semi-final, and so may have no place yet."""
        rows = self.event.rows_of("results")
        has_lost_one = any("semi-final" in row[0] and row[3] == name for row in rows)
        return self.tournament.has_third_place and has_lost_one and not self.stored.is_over


@pytest.mark.parametrize("format", SCHEDULED)
def test_the_match_the_bracket_the_standings_and_the_files_agree_after_every_step(server, format):
    seen = Counter()
    run_state_machine_as_test(lambda: Day(server, format, seen), settings=DAYS)
    everything = "report", "forfeit", "withdrawn", "here", "latecomer", "correct", "scored", "undo"
    assert [each for each in everything if not seen[each]] == []
