"""One screen's way through some puzzles: a game's own, or one that a friend has sent."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from rumpus.bots.tries import Try, book_of, turn_of
from rumpus.core.errors import BadInput
from rumpus.core.house import House
from rumpus.core.match import Step
from rumpus.core.position import Choice
from rumpus.core.presentation import Moment
from rumpus.core.puzzles import MAX_STARS, Chapter, ListedPuzzle, Puzzle, PuzzleBook
from rumpus.service.sessions.commands import Command, Reveal
from rumpus.service.sessions.exercise import ExerciseSession
from rumpus.service.sessions.messages import Advised, FeedItem, LessonView, MatchView, PuzzleView
from rumpus.service.sessions.session import KeepStars
from rumpus.service.sessions.views import advised, view_of

AFTER_A_TIP, AFTER_THE_WAY = 2, 1
"""The stars that are still on offer."""
SENT = Chapter(
    "A friend's puzzle", "Your friend did it, and so did you.", "Your friend has done it."
)
_SOLVED = Moment("Solved!", "cheer")


@dataclass(frozen=True, kw_only=True)
class PuzzleSession(ExerciseSession):
    """Only help costs stars. It counts until the puzzle is solved or left, and tries never do."""

    COMMANDS = *ExerciseSession.COMMANDS, Reveal

    house: House
    puzzles: Sequence[Puzzle]
    bests: Mapping[str, int]
    """The player's stars, by the keys of the puzzles."""
    on_offer: int = MAX_STARS

    @classmethod
    def begin(
        cls,
        house: House,
        puzzles: Sequence[Puzzle],
        bests: Mapping[str, int],
        step: int | None,
        seed: int,
    ) -> Self:
        if step is None or not 1 <= step <= len(puzzles):
            raise BadInput("session.no-such-puzzle", puzzles=len(puzzles))
        puzzle = puzzles[step - 1]
        match, task = Try.begin(house, puzzle, seed).match, book_of(house.game).task_of(puzzle)
        return cls(
            match=match, number=1, step=step, text=task, house=house, puzzles=puzzles, bests=bests
        )

    @property
    def puzzle(self) -> Puzzle:
        return self.puzzles[self.step - 1]

    @property
    def _book(self) -> PuzzleBook:
        return book_of(self.match.game)

    @property
    def _listed(self) -> ListedPuzzle | None:
        return self.puzzle if isinstance(self.puzzle, ListedPuzzle) else None

    @property
    def _chapter(self) -> Chapter:
        return self._book.chapters[self._listed.chapter] if self._listed else SENT

    def _begun(self, step: int | None, seed: int) -> Self:
        fresh = self.begin(self.house, self.puzzles, self.bests, step, seed)
        goes_on = step == self.step and self.result != "done"
        on_offer = self.on_offer if goes_on else MAX_STARS
        return replace(fresh, number=self.number + 1, on_offer=on_offer)

    def _marked(self, choice: Choice, played: Step) -> Self:
        attempt = Try(self.puzzle, self.match).after(played)
        after = replace(self._changed(attempt.match, None), result=attempt.outcome)
        if after.result == "missed":
            return replace(after, text=self._book.fault(self.puzzle, turn_of(attempt.plays)))
        if after.result is None:
            return after
        bests = dict(self.bests)
        if self._listed:
            bests[self._listed.key] = max(bests.get(self._listed.key, 0), self.on_offer)
        more = "Do it again with no hint, for three stars."
        text = self._chapter.idea if self.on_offer == MAX_STARS else more
        return replace(after, text=text, bests=bests)

    def _reward(self) -> KeepStars | None:
        listed = self._listed
        return KeepStars(listed.key, self.on_offer) if listed and self.result == "done" else None

    def _entry(self, played: Step) -> FeedItem:
        """A final throw or an overtime never comes, so no fuss is made of one."""
        entry = super()._entry(played)
        moment = entry.moment if entry.moment and entry.moment.mood == "groan" else None
        return entry.model_copy(update={"moment": _SOLVED if self.result == "done" else moment})

    def _helped(self, command: Command) -> tuple[Self, Advised]:
        from rumpus.bots.hints import next_play  # It needs NumPy, which the server starts without.

        tip = self._chapter.tip.format(*(self._listed.clues if self._listed else ()))
        attempt = Try(self.puzzle, self.match)
        if attempt.plays:
            tip = "Carry on from here."
        if not isinstance(command, Reveal) and self.on_offer > AFTER_THE_WAY:
            words = advised(self.match, self.number, None, "Hint", tip)
            return replace(self, on_offer=AFTER_A_TIP), words
        if choice := next_play(attempt):
            drawing = advised(self.match, self.number, choice, "Like this", tip)
            return replace(self, on_offer=AFTER_THE_WAY), drawing
        raise BadInput("session.no-way-on")

    def _view(self) -> MatchView:
        listed = self._listed
        lesson = LessonView(
            step=self.step,
            steps=len(self.puzzles),
            title=self._book.title_of(listed) if listed else SENT.title,
            text=self.text,
            is_about_a_shot="speed" in self.puzzle.solution[0],
            way=None,
            outcome=self.result,
            puzzle=PuzzleView(
                key=listed.key if listed else None,
                stars=self.on_offer if self.result == "done" else None,
                best=self.bests.get(listed.key, 0) if listed else 0,
                is_revealed=self.on_offer == AFTER_THE_WAY,
            ),
        )
        return view_of(self.match, self.match.position, self.number, lesson)
