"""What holds in random play of any game. Each game's tests give it `matches` and their `steps`."""

import copy
import json
import pickle

import rumpus


class TestAsInAnyGame:
    def test_judging_changes_no_state_and_gives_the_same_verdict_again(self, matches, steps):
        for step in steps:
            untouched = copy.deepcopy(step.before.state)
            verdict = matches[0].game.judge(step.before.state, step.action)
            assert step.before.state == untouched
            assert (verdict.state, verdict.rulings) == (step.after.state, step.rulings)

    def test_every_action_gets_a_ruling_from_the_rulebook(self, matches, steps):
        assert all(step.rulings for step in steps)
        assert {each.rule for step in steps for each in step.rulings} <= set(matches[0].game.rules)

    def test_a_ruling_is_a_value_whose_json_details_give_its_words(self, matches):
        rulings = {each for match in matches for each in match.rulings}
        assert pickle.loads(pickle.dumps(rulings)) == rulings
        for each in rulings:
            details = json.loads(json.dumps(each.details, allow_nan=False))
            again = rumpus.Ruling(each.code, each.rule, each.put_back, **details)
            assert (again, again.text) == (each, each.text)

    def test_a_saved_match_loads_as_it_was(self, matches, tmp_path):
        for match in matches[:60]:
            match.save(tmp_path / "match.json")
            loaded = rumpus.load(tmp_path / "match.json")
            assert (loaded.state, loaded.balls) == (match.state, match.balls)
            assert (loaded.record, loaded.rulings) == (match.record, match.rulings)
