"""A match: a record, and the state that its actions lead to."""

import copy
import hashlib
import json
import os
import secrets
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from rumpus.core.common_rules import require_unfinished
from rumpus.core.drawing import svg_of
from rumpus.core.errors import BadInput, IllegalAction
from rumpus.core.game import Game
from rumpus.core.models import Point, validated
from rumpus.core.position import Choice, Position, side_to_act, with_values
from rumpus.core.record import FORMAT, MAX_ACTIONS, MAX_SEED, Action, Override, Record, Resign
from rumpus.core.rulings import Ruling
from rumpus.core.sides import Side
from rumpus.core.simulator import Attempt
from rumpus.core.tracks import Track


def fresh_seed() -> int:
    return secrets.randbelow(MAX_SEED + 1)


def derived_seed(seed: int, purpose: str, number: int) -> int:
    """A seed for one purpose. It is hashed, so knowing one tells nothing about another."""
    digest = hashlib.blake2b(f"{seed}/{purpose}/{number}".encode(), digest_size=8).digest()
    return int.from_bytes(digest, "big") & MAX_SEED


@dataclass(frozen=True)
class Step:
    """One action, judged and settled."""

    action: Action
    rulings: tuple[Ruling, ...]
    before: Position
    after: Position

    def is_play_by(self, sides: Collection[Side]) -> bool:
        """Whether one of these sides played it. An override is nobody's play."""
        return not isinstance(self.action, Override) and self.before.state.turn in sides


class Match:
    """A game in progress or finished. Get one from `rumpus.new` or `rumpus.load`."""

    def __init__(self, game: Game, record: Record) -> None:
        opening = game.start(record)
        self.game = game
        self.header: dict[str, Any] = {}
        self.seed = fresh_seed() if record.seed is None else record.seed
        self.opening_rulings = opening.rulings
        self.position = Position(opening.state, game.lay_out(record))
        self.steps: list[Step] = []
        for number, action in enumerate(record.actions, start=1):
            try:
                self.accept(self.judged(action))
            except IllegalAction as refusal:
                refusal.action = number
                raise
        self.header = record.header()

    @classmethod
    def begin(cls, game: Game, fields: Mapping[str, Any]) -> Self:
        """A new match. A field that is left out, or None, gets its standard value."""
        given = {name: value for name, value in fields.items() if value is not None}
        blank = {"format": FORMAT, "game": game.name, "seed": fresh_seed(), "actions": []}
        return cls(game, game.read_record({**blank, **game.standard_fields, **given}))

    @property
    def turn(self) -> Side | None:
        """The side to act, or None once the match is over."""
        return self.position.state.turn

    @property
    def winner(self) -> Side | None:
        return self.position.state.winner

    @property
    def state(self) -> dict[str, Any]:
        """The referee's verdict so far, as `rumpus referee --json` prints it."""
        return self.position.state.summary()

    @property
    def balls(self) -> dict[str, Point]:
        """Where each ball on the table lies, in metres from the centre."""
        return dict(self.position.layout.balls)

    @property
    def rulings(self) -> list[Ruling]:
        """Every ruling so far, oldest first."""
        return [*self.opening_rulings, *(each for step in self.steps for each in step.rulings)]

    @property
    def record(self) -> dict[str, Any]:
        """The match record, as JSON data that is the caller's to change."""
        actions = [step.action.as_json() for step in self.steps]
        return {**copy.deepcopy(self.header), "actions": actions}

    def legal(self) -> list[Choice]:
        """Everything that the side to act may play."""
        return [] if self.turn is None else self.game.choices(self.position)

    def play(self, choice: Choice | str, /, **values: Any) -> list[Ruling]:
        """Act for the side whose turn it is, with physics and wobble. Returns the rulings."""
        step, _ = self.attempt(with_values(choice, values))
        return list(self.accept(step))

    def declare(self, action: str, /, **facts: Any) -> list[Ruling]:
        """Add an action that happened at a real table, given as its fields in the record."""
        if action != "override":
            facts = {"by": side_to_act(self.position.state), **facts}
        declared = validated(self.game.action_type, {**facts, "type": action})
        return list(self.accept(self.judged(declared)))

    def save(self, path: str | os.PathLike[str]) -> None:
        write_document(Path(path), self.record)

    def fork(self, seed: int) -> Self:
        """A copy that can be played on alone, and that knows nothing of this one's wobble."""
        twin = copy.copy(self)
        twin.seed, twin.steps = seed, list(self.steps)
        twin.header = {**self.header, "seed": seed}
        return twin

    def rewound(self, actions: int, seed: int) -> Self:
        """A copy as it was after this many actions, with new wobble from there on."""
        twin = self.fork(seed)
        if actions < len(self.steps):
            twin.steps, twin.position = self.steps[:actions], self.steps[actions].before
        return twin

    def attempt(
        self,
        choice: Choice,
        shakiness: float = 1.0,
        watched: bool = False,
        errors: tuple[float, ...] | None = None,
    ) -> tuple[Step, Sequence[Track]]:
        """Simulate and judge a choice. The match is unchanged until the step is accepted."""
        require_unfinished(self.position.state, self.game.winning_rule)
        intent = validated(self.game.intent_type, {**choice.values, "type": choice.type})
        seed = derived_seed(self.seed, "wobble", len(self.steps))
        attempt = Attempt(seed, shakiness, watched, errors)
        action, tracks = self.game.simulator().perform(self.position, intent, attempt)
        return self.judged(action), tracks

    def judged(self, action: Action) -> Step:
        if len(self.steps) >= MAX_ACTIONS + _ends_the_game(action):
            raise BadInput("core.too-many-actions", limit=MAX_ACTIONS, winner=self.winner)
        verdict = self.game.judge(self.position.state, action)
        layout = self.game.settle(self.position, action, verdict)
        return Step(action, verdict.rulings, self.position, Position(verdict.state, layout))

    def accept(self, step: Step) -> tuple[Ruling, ...]:
        self.steps.append(step)
        self.position = step.after
        self.header.pop("played_at", None)  # That was the time of an earlier action.
        return step.rulings

    def standing_line(self) -> str:
        """The score and who is to act, in one line."""
        state = self.position.state
        status, names = self.game.presentation.status(state), state.names
        score = ", ".join(f"{names[side]} {count}" for side, count in status.score.items())
        stage = f"{status.stage}. " if status.stage else ""
        return f"{stage}{status.headline}. {status.score_label}: {score}."

    def __repr__(self) -> str:
        return f"<{self.game.presentation.title}: {self.standing_line()}>"

    def _repr_svg_(self) -> str:
        """How a notebook shows it."""
        return svg_of(self.game.presentation.sketch(self.position), self.standing_line())


def _ends_the_game(action: Action) -> bool:
    return isinstance(action, Resign) or (isinstance(action, Override) and bool(action.winner))


def text_of(document: dict[str, Any]) -> str:
    """A record as JSON, with one field or action a line."""
    header = [f'  "{key}": {_dumped(value)}' for key, value in document.items() if key != "actions"]
    actions = ",".join(f"\n    {_dumped(action)}" for action in document["actions"])
    text = ",\n".join([*header, f'  "actions": [{actions}\n  ]'])
    return f"{{\n{text}\n}}\n"


def write_document(path: Path, document: dict[str, Any]) -> None:
    """Writes a record. A failure leaves any earlier file as it was."""
    draft = path.parent / f".{path.name}.{os.getpid()}.part"
    try:
        try:
            draft.write_text(text_of(document), encoding="utf-8", newline="\n")
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput("file.unwritable", file=path, reason=error.strerror) from None


def _dumped(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
