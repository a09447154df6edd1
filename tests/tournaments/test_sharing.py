"""Groups, teams, and several tournaments at one set of tables."""

from collections import Counter
from itertools import count
from random import Random

import pytest

from rumpus.core.record import MAX_NAME_LENGTH
from rumpus.tournaments.formats import FORMATS
from rumpus.tournaments.formats.group_draw import drawn_groups
from rumpus.tournaments.ratings import FIRST_RATING, ratings_after
from rumpus.tournaments.results import challenged, reported
from rumpus.tournaments.scheduling import called_together
from rumpus.tournaments.teams import drawn_teams, team_name
from rumpus.tournaments.tournament import Tournament
from tests.tournaments.playing import played_out, standings, started


@pytest.mark.parametrize("seed", range(40))
def test_groups_take_one_from_each_pot_and_share_out_every_cabin(seed):
    rng = Random(seed)
    entrants = range(1, rng.randint(3, 90))
    cabins = {each: str(rng.randint(1, 2 + seed // 3)) for each in entrants}
    groups = drawn_groups(entrants, cabins, rng.randint(3, 6))
    assert sorted(each for group in groups for each in group) == [*entrants]
    assert max(map(len, groups)) - min(map(len, groups)) <= 1
    for group in groups:
        assert [(each - 1) // len(groups) for each in group] == [*range(len(group))]
        for cabin, together in Counter(cabins[each] for each in group).items():
            assert together <= -(-[*cabins.values()].count(cabin) // len(groups))


@pytest.mark.parametrize("size", range(6, 70, 3))
def test_two_from_one_group_meet_again_only_in_the_final_or_for_third(size):
    rng = Random(size)
    end, _ = played_out(started("groups", size, 4, has_third_place=True), rng.choice)
    knockout = [bout for bout in end.results() if bout.key.isdigit()]
    again = (x for x in knockout if any({*x.players} <= {*group} for group in end.groups))
    rounds = {FORMATS["groups"].label(end, each).partition(", ")[2] for each in again}
    assert rounds <= {"final", "third place"}
    assert [row.place for row in standings(end)[:4]] == [1, 2, 3, 4]


def test_beating_one_friend_all_day_does_not_top_a_ladder():
    ladder = Tournament("ladder", tuple(range(1, 7)), 0)
    for pair in [(1, 2)] * 50 + [(3, 4), (3, 5), (3, 6)]:
        ladder, bout = challenged(ladder, pair)
        ladder = reported(ladder, bout.number, (0, 0), pair[0])
    assert [(row.entrant, row.points) for row in standings(ladder)[:2]] == [(3, 9), (1, 6)]


@pytest.mark.parametrize("draw", ["random", "cabin-mates", "listed"])
@pytest.mark.parametrize("size", [2, 3, 8])
def test_everybody_is_in_one_team_and_none_is_short(draw, size):
    for people in range(size, 40):
        teams = drawn_teams({x: str(x % 3) for x in range(people)}, size, draw, "a seed")
        assert sorted(each for team in teams for each in team.members) == [*range(people)]
        assert all(size <= len(team.members) for team in teams)


def test_cabin_mates_stay_together_where_they_can():
    teams = drawn_teams({x: "Oak" if x < 5 else "Pine" for x in range(9)}, 2, "cabin-mates", "")
    assert [len({each < 5 for each in team.members}) for team in teams] == [1] * 4


def test_a_teams_name_is_as_full_as_fits():
    long = "Maximiliana Featherstone", "Bartholomew Cholmondeley (Oak)"
    assert team_name(["Al Ray", "Bo Wu"]) == "Al Ray & Bo Wu"
    assert team_name(long) == "Maximiliana F. & Bartholomew C."
    assert len(team_name(["W" * MAX_NAME_LENGTH] * 8)) == MAX_NAME_LENGTH


def test_a_teams_result_moves_its_members_ratings():
    end, _ = played_out(started("single", 2, teams={1: (11, 12), 2: (21, 22, 23)}))
    after = ratings_after({}, end.results(), end.teams)
    assert after[11] == after[12]
    assert after[11].points > FIRST_RATING > after[23].points
    assert (after[11].wins, after[23].losses) == (1, 1)


def shared(format, entrants, tables, **settings):
    blank = Tournament(format, tuple(entrants), tables, length=40, is_shared=True, **settings)
    return FORMATS[format].drawn(blank)


@pytest.mark.parametrize("seed", range(24))
def test_nobody_is_at_two_tables_or_plays_twice_running_while_others_wait(seed):
    rng, clock, tables = Random(seed), count(1), 1 + seed % 4
    formats = rng.choices(["single", "double", "round-robin", "groups"], k=3)
    pairs = {100 + n: (2 * n + 1, 2 * n + 2) for n in range(9)}
    hall = called_together(
        [
            shared(formats[0], range(1, 10), tables),
            shared(formats[1], range(10, 19), tables),
            shared(formats[2], pairs, tables, teams=pairs),
        ]
    )
    assert sum(bool(each.calls) for each in hall) >= min(tables, 2)

    def at_tables():
        return [
            (table, n, x.bouts[key]) for n, x in enumerate(hall) for table, key in x.calls.items()
        ]

    def people_in(index, game):
        return set(hall[index].people_in(game.players))

    while busy := at_tables():
        playing = [person for _, index, bout in busy for person in people_in(index, bout)]
        assert len(playing) == len(set(playing))
        assert len({table for table, *_ in busy}) == len(busy)
        table, index, bout = rng.choice(busy)
        after = reported(hall[index], bout.number, bout.wins, rng.choice(bout.players))
        hall[index] = after.stamped(hall[index], next(clock))
        waiting = [
            pairing
            for n, each in enumerate(hall)
            for pairing in FORMATS[each.format].pairings(each, table)
            if people_in(n, pairing).isdisjoint(playing)
        ]
        hall = called_together(hall)
        now = [people_in(n, each) for there, n, each in at_tables() if there == table]
        assert not waiting or (now and now[0].isdisjoint(people_in(index, bout)))
    assert all(FORMATS[each.format].champion(each) for each in hall)
