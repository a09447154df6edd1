"""What Move or Shoot games between two levels are made of, on any board."""

import statistics
from collections import Counter

from many_games import LEVEL, add_boards, new_parser, series_on, workers

from rumpus.bots.player import attempt_turn
from rumpus.core.sides import SIDES
from rumpus.games.move_or_shoot.rules import rulebook
from rumpus.lab.series import Series, starter_of
from rumpus.lab.tally import Share


def counts_of_a_game(series: Series, number: int) -> Counter[str]:
    match = series.begin(number)
    while match.turn and len(match.steps) < series.cap:
        match.accept(attempt_turn(match, series.players[match.turn])[0])
    kinds = Counter(step.action.type for step in match.steps)
    cited, state = Counter(ruling.rule for ruling in match.rulings), match.position.state
    moves = [step.before.state for step in match.steps if step.action.type == "move"]
    return Counter(
        actions=len(match.steps),
        moves=len(moves),
        forced=sum(not before.may_shoot(before.turn) for before in moves),
        captures=cited[rulebook.CAPTURE],
        recoveries=kinds["recover"],
        flicks=kinds["shot"],
        passes=sum(step.after.state.phase == "shoot" for step in match.steps),
        pegs=len(state.pegs),
        standing=len(state.peg_on),
        finished=match.winner is not None,
        won_by_a=match.winner == SIDES[0],
        won_by_starter=match.winner == starter_of(number),
    )


def report(title: str, games: list[Counter[str]]) -> str:
    total, lengths = sum(games, Counter[str]()), [each["actions"] for each in games]
    standing = [each["standing"] for each in games]
    names = ("moves", "captures", "recoveries", "flicks", "passes")
    means = ", ".join(f"{total[name] / len(games):.1f} {name}" for name in names)
    moves = max(total["moves"], 1)
    return "\n  ".join(
        (
            f"{title}, {len(games)} games: {len(games) - total['finished']} unfinished",
            f"Won by the first level {Share(total['won_by_a'], len(games))}, "
            f"and by the starter {Share(total['won_by_starter'], total['finished'])}",
            f"Actions: median {statistics.median(lengths):g}, longest {max(lengths)}",
            f"A game has {means}",
            f"Of the moves, {total['captures'] / moves:.1%} are captures, "
            f"and {total['forced'] / moves:.1%} are forced",
            f"Pegs standing at the end: mean {statistics.mean(standing):.1f} "
            f"of {games[0]['pegs']}, fewest {min(standing)}",
        )
    )


if __name__ == "__main__":
    parser = new_parser(__doc__, games=100)
    add_boards(parser, "open-field")
    parser.add_argument("--a", **LEVEL)
    parser.add_argument("--b", **LEVEL)
    options = parser.parse_args()
    with workers(options.workers) as each_game:
        for house in options.boards:
            series = series_on(house, options.a, options.b, options, goals_to_win=options.goals)
            title = f"{house.name} to {options.goals}, {options.a} v {options.b}"
            print(report(title, each_game(counts_of_a_game, series)), flush=True)
