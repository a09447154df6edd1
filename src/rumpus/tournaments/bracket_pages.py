"""Cuts a bracket into trees that each fit a page or a projector."""

from collections.abc import Iterator
from dataclasses import dataclass

from rumpus.tournaments.formats import draw
from rumpus.tournaments.formats.elimination import round_name
from rumpus.tournaments.formats.progress import Meeting, meetings_in
from rumpus.tournaments.tournament import Node, Part, Tournament

PAGE, SLIDE = (16, 6), (4, 3)
"""The most rows and columns of games that can be read on each."""
THIRD_PLACE = "Third place"


@dataclass(frozen=True)
class Branch:
    """A game, with the games on the same sheet whose winners play in it."""

    key: int
    node: Node
    meeting: Meeting
    feeders: tuple["Branch", ...] = ()

    @property
    def rows(self) -> int:
        return sum(each.rows for each in self.feeders) or 1

    @property
    def columns(self) -> int:
        return 1 + max((each.columns for each in self.feeders), default=0)

    @property
    def keys(self) -> list[int]:
        return [self.key, *(key for each in self.feeders for key in each.keys)]

    @property
    def is_live(self) -> bool:
        """Whether a game here has both its players, and no winner yet."""
        is_waiting = self.meeting.winner is None and self.meeting.pair is not None
        return is_waiting or any(each.is_live for each in self.feeders)


@dataclass(frozen=True)
class BracketPage:
    title: str
    tree: Branch
    rounds: tuple[str, ...]
    """The name of each column."""


def sheets_of(tournament: Tournament, size: tuple[int, int] = PAGE) -> Iterator[BracketPage]:
    bracket, meetings = tournament.bracket, meetings_in(tournament)

    def grown(key: int, part: Part, cut: list[Branch]) -> Branch:
        """Feeders that would make it too large go into `cut`, as sheets of their own."""
        own = (
            each
            for each in dict.fromkeys(draw.feeders_of(bracket[key]))
            if bracket[each].part == part
        )
        branch = Branch(
            key, bracket[key], meetings[key], tuple(grown(each, part, cut) for each in own)
        )
        if branch.rows <= size[0] and branch.columns <= size[1]:
            return branch
        cut += [each for each in branch.feeders if each.feeders]
        kept = tuple(each for each in branch.feeders if not each.feeders)
        return Branch(key, bracket[key], meetings[key], kept)

    final, second = (draw.last_of(bracket, part) for part in ("final", "second final"))
    titles: dict[Part, str] = {
        "winners": "Winners' bracket" if final else "Bracket",
        "losers": "Losers' bracket",
    }
    for part, title in titles.items():
        if last := draw.last_of(bracket, part):
            trees: list[Branch] = []
            trees.append(grown(last, part, trees))
            for number, tree in enumerate(trees, start=1):
                numbered = f"{title}, part {number} of {len(trees)}" if len(trees) > 1 else title
                yield BracketPage(numbered, tree, _rounds(bracket, tree))
    if third := draw.last_of(bracket, "third place"):
        tree = Branch(third, bracket[third], meetings[third])
        yield BracketPage(THIRD_PLACE, tree, _rounds(bracket, tree))
    if final and second:
        tree = Branch(final, bracket[final], meetings[final])
        if meetings[second].is_needed:
            tree = Branch(second, bracket[second], meetings[second], (tree,))
        yield BracketPage("Finals", tree, _rounds(bracket, tree))


def _rounds(bracket: draw.Bracket, tree: Branch) -> tuple[str, ...]:
    longest = max(tree.feeders, key=lambda each: each.columns, default=None)
    return *(_rounds(bracket, longest) if longest else ()), round_name(bracket, tree.key)
