import rumpus


def position(seed=0, **override):
    match = rumpus.new("move-or-shoot", first="A", seed=seed)
    match.declare("override", **override)
    return match


def rules_of_its_turn(match):
    return [ruling.rule.name for ruling in match.play(rumpus.suggest(match))]


def test_it_flicks_near_the_line_in_the_opening():
    distances = []
    for seed in range(9):
        match = rumpus.new("move-or-shoot", seed=seed)
        match.play(rumpus.suggest(match))
        distances.append(match.steps[0].action.distance)
    assert sorted(distances)[4] < 0.03


def test_it_captures_when_it_has_to_move():
    assert "capture" in rules_of_its_turn(position(ball="zone_B", pegs={"B1": "d4"}))


def test_it_crosses_the_line_for_a_lost_peg_and_puts_that_back():
    match = position(
        ball="zone_B", pegs={"A1": None, "A4": "d9", "B4": "a6", "B3": "a7", "B5": "a8"}
    )
    assert "recovery-earned" in rules_of_its_turn(match)
    assert rules_of_its_turn(match) == ["recovery"]


def test_it_passes_chips_and_flips():
    match, inputs = position(), []
    while match.turn and len(match.steps) < 80:
        choice = rumpus.suggest(match)
        inputs += [choice.values] if choice.type == "flick" else []
        match.play(choice)
    assert any(each["loft"] > 0 for each in inputs)
    assert any(each["flip"] for each in inputs)
    assert "pass" in [ruling.rule.name for ruling in match.rulings]
