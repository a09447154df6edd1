"""Every format at every size, with random results, and then with everything going wrong."""

import random
from collections import Counter
from contextlib import suppress
from itertools import combinations

import pytest

from rumpus import BadInput
from rumpus.tournaments import arrangements, results
from rumpus.tournaments.bracket_pages import PAGE, SLIDE, sheets_of
from rumpus.tournaments.formats import FORMATS, SCHEDULED
from rumpus.tournaments.planning import Day, minutes_left, plan_for, sized
from rumpus.tournaments.scheduling import begun
from rumpus.tournaments.tournament import Tournament
from tests.tournaments.playing import at_tables, champion, played_out, standings, started, won

SIZES = range(2, 65)
LIVES = {"single": 1, "double": 2}
SCORES = (0, 0), (1, 0), (0, 1), (2, 0), (1, 2)
every_format = pytest.mark.parametrize("format", SCHEDULED)


def assert_soundly_called(tournament):
    called = [player for pair in at_tables(tournament) for player in pair]
    assert len(called) == len(set(called))
    assert {*called}.isdisjoint([*tournament.away, *tournament.withdrawn])
    assert {*tournament.calls} <= {*tournament.open_tables}
    return called


def assert_one_champion(tournament):
    rows, winner = standings(tournament), champion(tournament)
    assert [row.entrant for row in rows if row.place == 1] == [winner]
    assert sorted(row.entrant for row in rows) == sorted(tournament.entrants)
    assert FORMATS[tournament.format].bouts_left(tournament) == 0
    if lives := LIVES.get(tournament.format):
        assert rows[0].losses < lives
        stayed = (row for row in rows[1:] if row.entrant not in tournament.withdrawn)
        assert all(row.losses == lives for row in stayed)
        assert winner not in tournament.withdrawn
        assert all(row.place == 1 + sum(each.place < row.place for each in rows) for row in rows)


def play_at_random(format, size):
    """Counts losses from the reports that it makes, and not from the format's own figures."""
    rng = random.Random(f"{format} {size}")
    best_of = 1 if format == "round-robin" and size > 16 else rng.choice((1, 1, 3, 5))
    tournament = started(format, size, rng.randint(1, 5), best_of=best_of)
    losses, met = Counter(), []
    for _ in range(5 * size * size):
        called = assert_soundly_called(tournament)
        if not called:
            return tournament, losses, met
        assert all(losses[player] < LIVES.get(format, 10**6) for player in called)
        bout = tournament.bout_at(rng.choice([*tournament.calls]))
        side = rng.randrange(2)
        tournament = won(tournament, bout.players[side])
        if bout.wins[side] + 1 > best_of / 2:
            losses[bout.players[1 - side]] += 1
            met.append(tuple(sorted(bout.players)))
    raise AssertionError("It never ends")


@every_format
@pytest.mark.parametrize("sizes", [SIZES[start::3] for start in range(3)], ids=str)
def test_it_ends_with_one_champion_and_the_right_losses_and_double_books_nobody(format, sizes):
    for size in sizes:
        tournament, losses, met = play_at_random(format, size)
        assert_one_champion(tournament)
        assert {row.entrant: row.losses for row in standings(tournament)} == {
            each: losses[each] for each in tournament.entrants
        }
        if format == "round-robin":
            assert sorted(met) == list(combinations(range(1, size + 1), 2))
        elif format == "winner-stays":
            assert (len(met), {*sum(met, ())}) == (2 * size, {*tournament.entrants})


@pytest.mark.parametrize("format", ["single", "double", "winner-stays"])
@pytest.mark.parametrize("size", [129, 256])
def test_so_do_the_largest(format, size):
    assert_one_champion(play_at_random(format, size)[0])


def mishap(tournament, rng):
    entrant, bouts = rng.choice(tournament.entrants), [*tournament.bouts.values()]
    staying = [each for each in tournament.entrants if each not in tournament.withdrawn]
    changes = [
        lambda: arrangements.with_latecomer(tournament, max(tournament.entrants) + 1),
        lambda: arrangements.with_presence(tournament, entrant, "withdrawn"),
        lambda: arrangements.with_presence(tournament, rng.choice(staying), "away"),
        lambda: arrangements.with_presence(tournament, rng.choice(tournament.withdrawn), "here"),
        lambda: arrangements.with_table(tournament, rng.randint(1, 4), rng.random() < 0.5),
        lambda: results.forfeited(tournament, (bout := rng.choice(bouts)).number, bout.players[0]),
        lambda: results.corrected(tournament, rng.choice(bouts).number, rng.choice(SCORES)),
        lambda: arrangements.without_latecomer(tournament, tournament.entrants[-1]),
    ]
    kind = rng.randrange(len(changes))
    with suppress(BadInput, IndexError):
        after = changes[kind]()
        if kind not in (3, 6):
            assert {*tournament.results()} <= {*after.results()}
        return after
    return tournament


@every_format
def test_it_still_does_through_latecomers_absences_closed_tables_and_corrections(format):
    rng = random.Random(format)
    for size in [*range(2, 13)] * 6 + [*(SIZES[11:40:9] if format == "round-robin" else SIZES)]:
        tournament = started(format, size, rng.randint(1, 3), best_of=rng.choice((1, 3)))
        for _ in range(2 * size + 10):
            if rng.random() < 0.4:
                tournament = mishap(tournament, rng)
            elif called := assert_soundly_called(tournament):
                assert champion(tournament) is None
                tournament = won(tournament, rng.choice(called))
            assert_soundly_called(tournament)
        tournament = arrangements.with_table(tournament, 1, is_open=True)
        for entrant in tournament.away:
            tournament = arrangements.with_presence(tournament, entrant, "here")
        assert_one_champion(played_out(tournament, rng.choice)[0])


@pytest.mark.parametrize("format", LIVES)
@pytest.mark.parametrize("paper", [PAGE, SLIDE])
def test_the_sheets_show_every_game_once_and_each_fits(format, paper):
    for size in [*SIZES, 200, 256]:
        sheets = list(sheets_of(tournament := started(format, size), paper))
        assert sorted(key for each in sheets for key in each.tree.keys) == [*tournament.bracket]
        assert all(each.tree.rows <= paper[0] for each in sheets)
        assert all(len(each.rounds) == each.tree.columns <= paper[1] for each in sheets)


@every_format
@pytest.mark.parametrize("tables", [1, 2, 5])
def test_a_plan_is_within_a_fifth_or_two_games_of_the_time_that_it_takes(format, tables):
    for size in (2, 3, 7, 16, 23, 40):
        day, blank = Day((size,), tables, minutes=30, minutes_a_game=1), Tournament(format, (), 0)
        plan, tournament = plan_for(day, blank), begun(sized(blank, size, day))
        _, turns = played_out(tournament)
        assert abs(plan.minutes - turns) <= max(2, turns / 5), size
        assert minutes_left(tournament) == plan.minutes, size


def test_the_time_left_knows_that_a_final_waits_for_its_semi_final():
    tournament = won(started("single", 4, tables=2, minutes_a_game=15), 1)
    assert minutes_left(tournament) == 30
    assert minutes_left(won(tournament, 2)) == 15
