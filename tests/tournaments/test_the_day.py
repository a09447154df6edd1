"""What happens on a tournament day, one thing at a time."""

from itertools import permutations

import pytest

from rumpus.core.errors import NotAllowed
from rumpus.tournaments.arrangements import (
    with_latecomer,
    with_length,
    with_presence,
    with_table,
    without_latecomer,
)
from rumpus.tournaments.formats import FORMATS
from rumpus.tournaments.planning import Day, plan_for, sized
from rumpus.tournaments.ratings import FIRST_RATING
from rumpus.tournaments.results import (
    corrected,
    counted,
    forfeited,
    linked,
    reported,
    uncounted,
    undone,
)
from rumpus.tournaments.scheduling import begun
from rumpus.tournaments.tournament import Tournament
from tests.refusals import refused
from tests.tournaments.playing import (
    at_tables,
    champion,
    number_of,
    played_out,
    ratings_from,
    standings,
    started,
    won,
)


def places(tournament):
    return [(row.entrant, row.place) for row in standings(tournament)]


def tallies(tournament):
    return [(row.wins, row.losses) for row in standings(tournament)]


def queue(tournament):
    return [each for (each,) in FORMATS["winner-stays"].next_up(tournament)]


def without(tournament, *leavers):
    for each in leavers:
        tournament = with_presence(tournament, each, "withdrawn")
    return tournament


def round_robin(size, beats, forfeits=(), **settings):
    """One that is over. The higher seed wins, but for these pairs of a winner and a loser."""
    tournament = started("round-robin", size, tables=1, **settings)
    while bout := tournament.bout_at(1):
        upset = next((each for each in (*beats, *forfeits) if {*each} == {*bout.players}), None)
        if upset in forfeits:
            tournament = forfeited(tournament, bout.number, upset[1])
        else:
            tournament = won(tournament, upset[0] if upset else min(bout.players))
    return tournament


class TestBrackets:
    def test_the_top_seeds_get_the_byes_and_meet_last(self):
        tournament = started("single", 6, tables=4)
        assert at_tables(tournament) == [(4, 5), (3, 6)]
        over, _ = played_out(tournament)
        assert places(over) == [(1, 1), (2, 2), (3, 3), (4, 3), (5, 5), (6, 5)]
        assert standings(over)[0].wins == 2

    def test_there_is_a_second_final_only_if_the_unbeaten_player_loses_the_first(self):
        assert champion(won(started("double", 2), 1, 1)) == 1
        tournament = won(started("double", 2), 1, 2)
        assert FORMATS["double"].label(tournament, tournament.bout_at(1)) == "Game 3, second final"
        assert champion(won(tournament, 2)) == 2

    def test_nobody_meets_the_same_opponent_in_their_first_game_after_dropping(self):
        over, _ = played_out(started("double", 16))
        pairs = [frozenset(over.bouts[str(key)].players) for key in range(1, 21)]
        assert len(set(pairs)) == len(pairs)

    def test_a_latecomer_takes_the_lowest_seeds_bye(self):
        assert at_tables(with_latecomer(started("double", 6, tables=3), 7))[-1] == (2, 7)

    def test_with_no_bye_left_a_latecomer_plays_for_a_place(self):
        tournament = with_latecomer(started("single", 4), 5)
        assert at_tables(won(tournament, 1)) == [(1, 5), (2, 3)]

    @pytest.mark.parametrize("format", ["single", "double"])
    def test_a_latecomer_who_was_a_mistake_leaves_no_trace(self, format):
        before = won(started(format, 6, tables=1), 4)
        assert without_latecomer(with_latecomer(before, 7), 7) == before

    def test_nobody_joins_once_the_final_is_called(self):
        with refused("tournament.too-late-to-join"):
            with_latecomer(won(started("single", 4), 1, 2), 5)


class TestWinnerStaysOn:
    def test_the_winner_stays_until_the_cap_and_then_queues_behind_the_loser(self):
        tournament = won(started("winner-stays", 5, tables=1, streak_cap=2), 2)
        assert (at_tables(tournament), queue(tournament)) == ([(2, 3)], [4, 5, 1])
        tournament = won(tournament, 2)
        assert (at_tables(tournament), queue(tournament)) == ([(4, 5)], [1, 3, 2])

    def test_a_latecomer_goes_before_those_who_have_played(self):
        assert queue(with_latecomer(won(started("winner-stays", 4, tables=1), 1), 5)) == [4, 5, 2]

    def test_correcting_the_last_result_changes_who_stays_on(self):
        tournament = won(started("winner-stays", 4, tables=1), 1)
        assert at_tables(corrected(tournament, 1, (0, 1))) == [(2, 3)]

    def test_correcting_an_older_one_undoes_nothing(self):
        tournament = won(started("winner-stays", 4, tables=1), 1, 3)
        assert undone(tournament, corrected(tournament, 1, (0, 1))) == []

    def test_it_can_be_ended_early_and_begun_again(self):
        ended = with_length(won(started("winner-stays", 6), 2), 1)
        assert (champion(ended), ended.calls) == (2, {})
        assert len(with_length(ended, 5).calls) == 2


class TestRoundRobinTieBreaks:
    def order(self, tournament):
        return [(row.entrant, row.note) for row in standings(tournament)]

    def test_two_level_on_wins_are_split_by_their_own_game(self):
        over = round_robin(4, [(2, 1), (4, 2)])
        assert self.order(over)[:2] == [(2, "By wins between them"), (1, "By wins between them")]

    def test_a_circle_is_split_by_games_won_less_lost(self):
        over = round_robin(3, [(3, 1)], best_of=3)
        over = corrected(over, number_of(over, 1, 2), (2, 1))
        assert self.order(over) == [(each, "By games won less lost") for each in (2, 3, 1)]

    def test_a_perfect_circle_goes_by_seed(self):
        assert self.order(round_robin(3, [(3, 1)])) == [(each, "By seed") for each in (1, 2, 3)]

    def test_beating_stronger_players_comes_before_the_seed(self):
        assert self.order(round_robin(6, [(5, 1), (5, 2)]))[1] == (5, "By whom they beat")

    def test_a_tie_that_gets_smaller_starts_again_from_the_top(self):
        over = round_robin(6, [(4, 1), (5, 1), (6, 2)])
        assert self.order(over)[:2] == [(1, "By wins between them"), (2, "By wins between them")]


class TestForfeitsAndLeavers:
    @pytest.mark.parametrize("best_of", [1, 3])
    @pytest.mark.parametrize(("w", "x", "y"), [*permutations((1, 2, 3))])
    def test_a_forfeit_does_not_win_a_circle_whatever_the_seeds(self, w, x, y, best_of):
        over = round_robin(4, [(w, x), (y, w)], forfeits=[(x, y)], best_of=best_of)
        assert [row.entrant for row in standings(over)] == [w, x, y, 4]
        assert (champion(over), standings(over)[2].note) == (w, "By fewer forfeits")

    @pytest.mark.parametrize("format", ["round-robin", "winner-stays"])
    def test_a_leader_who_withdraws_keeps_first_place(self, format):
        tournament = started(format, 4, tables=1, length=4, streak_cap=9)
        while standings(tournament)[0].wins < 3:
            tournament = won(tournament, min(at_tables(tournament)[0]))
        over, _ = played_out(with_presence(tournament, 1, "withdrawn"))
        assert (champion(over), places(over)[0]) == (1, (1, 1))

    def test_somebody_who_never_came_is_no_champion(self):
        assert champion(with_presence(started("winner-stays", 2), 1, "withdrawn")) == 2

    def test_if_both_semi_finalists_withdraw_the_other_semi_final_settles_it(self):
        over = won(without(started("single", 4), 1, 4), 3)
        assert places(over) == [(3, 1), (2, 2), (1, 3), (4, 3)]
        assert tallies(over) == [(1, 0), (0, 1), (0, 0), (0, 0)]

    def test_neither_of_two_leavers_goes_on_in_the_losers_bracket_either(self):
        over, _ = played_out(without(started("double", 4), 1, 4))
        assert places(over)[:2] == [(2, 1), (3, 2)]
        assert [row.wins for row in standings(over)] == [2, 0, 0, 0]

    def test_a_leaver_does_not_pass_through_an_empty_place(self):
        over, _ = played_out(without(won(started("single", 8, tables=4), 1), 4, 5, 1))
        assert places(over)[:3] == [(2, 1), (3, 2), (1, 3)]

    def test_of_the_leavers_in_such_a_round_whoever_has_won_most_comes_first(self):
        over = without(won(without(started("single", 6), 1, 2), 4, 3), 3)
        assert places(over)[:4] == [(4, 1), (3, 2), (2, 3), (1, 3)]

    def test_whoever_played_on_after_a_walkover_keeps_it_when_they_leave_too(self):
        tournament = won(without(started("single", 8, tables=4), 8), 4, 1)
        over, _ = played_out(without(tournament, 1))
        assert (places(over)[1], standings(over)[1].wins) == ((1, 2), 2)

    def test_there_is_a_champion_even_if_a_correction_leaves_only_leavers(self):
        tournament = without(won(started("single", 4), 1, 2), 4, 2)
        assert champion(corrected(tournament, 1, (0, 1))) == 2

    def test_a_leavers_games_can_be_struck_out_and_counted_again(self):
        left = without(won(started("round-robin", 4, tables=1), 4), 4)
        struck = with_presence(left, 4, "struck")
        assert [row.wins for row in standings(left)] == [1, 1, 1, 0]
        assert tallies(struck) == [(0, 0)] * 4
        assert places(struck)[-1] == (4, None)
        assert with_presence(struck, 4, "withdrawn") == left


class TestReports:
    def test_two_phones_reporting_one_game_count_once(self):
        once = reported(started("single", 4, best_of=3), 1, (0, 0), 1)
        assert reported(once, 1, (0, 0), 1) == once
        assert reported(once, 1, (1, 0), 1).numbered(1).winner == 1

    def test_the_second_of_two_phones_that_disagree_is_told(self):
        with refused("tournament.other-result"):
            reported(reported(started("single", 4), 1, (0, 0), 1), 1, (0, 0), 4)

    def test_a_report_of_a_game_that_was_called_off_lands_nowhere(self):
        tournament = corrected(won(started("single", 4), 1, 2), 1, (0, 1))
        assert at_tables(tournament) == [(4, 2)]
        with refused("tournament.called-off"):
            reported(tournament, 3, (0, 0), 2)


class TestCorrections:
    def test_only_what_the_old_result_led_to_is_undone(self):
        over, _ = played_out(started("single", 8))
        after = corrected(over, number_of(over, 1, 8), (0, 1))
        assert [bout.players for bout in undone(over, after)] == [(1, 4), (1, 2)]
        assert {*after.results()} - {*over.results()} == {after.numbered(number_of(over, 1, 8))}
        assert at_tables(after) == [(8, 4)]

    def test_another_score_with_the_same_winner_undoes_nothing(self):
        over, _ = played_out(started("double", 8, best_of=3))
        assert undone(over, corrected(over, 1, (2, 1))) == []

    def test_a_wrong_tap_brings_the_game_back_to_its_table(self):
        tournament = started("single", 8)
        assert at_tables(corrected(won(tournament, 1), 1, (0, 0))) == at_tables(tournament)

    @pytest.mark.parametrize("wins", [(1, 1), (2, 0), (-1, 0)])
    def test_an_impossible_score_is_refused(self, wins):
        with refused("tournament.impossible-score", wins=list(wins)):
            corrected(started("single", 2), 1, wins)


class TestAbsences:
    def test_a_game_waits_for_somebody_who_is_away(self):
        tournament = with_presence(started("single", 4, tables=1), 4, "away")
        assert at_tables(tournament) == [(2, 3)]
        assert at_tables(tournament := won(tournament, 2)) == []
        assert at_tables(with_presence(tournament, 4, "here")) == [(1, 4)]

    def test_a_no_show_loses_one_life_and_no_rating(self):
        tournament = forfeited(started("double", 4), 1, 4)
        assert (3, 4) in [tuple(sorted(pair)) for pair in at_tables(won(tournament, 2))]
        assert ratings_from([tournament]) == {}

    def test_a_withdrawal_gives_walkovers_and_can_be_taken_back(self):
        left = with_presence(won(started("single", 4), 2), 4, "withdrawn")
        assert at_tables(left) == [(1, 2)]
        assert at_tables(with_presence(left, 4, "here")) == [(1, 4)]

    def test_a_closed_tables_game_moves_with_its_score(self):
        tournament = with_table(won(started("single", 4, best_of=3), 4), 1, is_open=False)
        resumed = won(tournament, 2, 2).bout_at(2)
        assert (resumed.players, resumed.wins) == ((1, 4), (0, 1))


class TestScoredGames:
    def test_a_match_counts_once_and_not_after_a_tap(self):
        tournament = linked(started("single", 2, best_of=3), 1, "m")
        assert counted(counted(tournament, "m", 1), "m", 1).numbered(1).wins == (0, 1)
        assert counted(won(tournament, 2), "m", 1).numbered(1).wins == (0, 1)

    def test_it_still_counts_once_a_wrong_tap_has_been_corrected(self):
        tapped = won(linked(started("single", 2), 1, "m"), 1)
        assert champion(counted(tapped, "m", 1)) == 1
        assert champion(counted(corrected(tapped, 1, (0, 0)), "m", 1)) == 2

    def test_its_result_can_be_taken_back_until_the_next_game_has_one(self):
        tournament = counted(linked(won(started("single", 4), 2), 1, "m"), "m", 0)
        assert uncounted(tournament, "m", 0).bout_at(1).match == "m"
        with refused("tournament.moved-on", NotAllowed):
            uncounted(won(tournament, 1), "m", 0)

    def test_its_result_stands_once_a_player_has_withdrawn(self):
        tournament = counted(linked(started("round-robin", 4), 1, "m"), "m", 0)
        with refused("tournament.moved-on", NotAllowed):
            uncounted(with_presence(tournament, 1, "withdrawn"), "m", 0)


def test_ratings_follow_results_across_tournaments():
    first, _ = played_out(started("round-robin", 4))
    once, twice = ratings_from([first]), ratings_from([first, first])
    assert once[1].points > once[2].points > FIRST_RATING > once[3].points > once[4].points
    assert (twice[1].points > once[1].points, twice[1].wins, twice[4].losses) == (True, 6, 6)


def test_forty_children_two_tables_and_ninety_minutes():
    bouts = {"winner-stays": 60, "single": 39, "double": 79, "round-robin": 780}
    day, blanks = Day((40,), 2, 90, 3), [Tournament(format, (), 0) for format in bouts]
    begins = (begun(sized(each, 40, day)) for each in blanks)
    assert {x.format: sum(FORMATS[x.format].waves(x)) for x in begins} == bouts
    plans = [plan_for(day, each) for each in blanks]
    assert [plan.format for plan in plans if plan.fits] == ["winner-stays", "single"]
