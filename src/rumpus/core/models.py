"""The base and field types of all data from outside, and `validated`, which checks such data."""

import ast
from typing import Annotated, Any, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    Strict,
    TypeAdapter,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails, PydanticCustomError

from rumpus.core.errors import BadInput
from rumpus.core.wording import LONGEST_QUOTE, excerpt, printable

# Scalars are strict, so that "3" or true is never taken for a number.
Number = Annotated[float, Strict(), Field(allow_inf_nan=False)]
Whole = Annotated[int, Strict()]
Flag = Annotated[bool, Strict()]

Coordinate = Annotated[Number, Field(ge=-100, le=100)]
Point = tuple[Coordinate, Coordinate]
"""Metres from the table's centre: x to A's right, y toward B's end."""

Length = Annotated[Number, Field(ge=0.001, le=20)]
Speed = Annotated[Number, Field(ge=0.01, le=20)]
Friction = Annotated[Number, Field(ge=0.001, le=1)]
Restitution = Annotated[Number, Field(ge=0, le=0.98)]

_PLAIN = {str, float, int, tuple}


def problem(code: str, /, **details: object) -> PydanticCustomError:
    """The error that a validator raises. `validated` makes a BadInput of it, with its place."""
    return PydanticCustomError("problem", "{code}", {"code": code, "details": details})


def require_each(*needs: tuple[str, bool, str], **details: object) -> None:
    """Checks fields against each other. A need is a field, whether it fits, and the code if not."""
    for field, fits, code in needs:
        if not fits:
            raise problem(code, field=field, **details)


def plain(value: Any) -> Any:
    """A value with NumPy's scalars and arrays as Python's own. A referee may not import NumPy."""
    if isinstance(value, dict):
        return {key: x if type(x) in _PLAIN else plain(x) for key, x in value.items()}
    return value.tolist() if hasattr(value, "tolist") else value


class Model(BaseModel):
    """Frozen data from outside, with no fields but its own."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_fields(cls, fields: Any) -> Any:
        """Refuses a misspelt field, which would otherwise be read as one that was left out."""
        if isinstance(fields, dict) and not fields.keys() <= cls.model_fields.keys():
            unknown = next(name for name in fields if name not in cls.model_fields)
            raise problem("invalid.unknown-field", name=excerpt(unknown), known=[*cls.model_fields])
        return fields

    @model_validator(mode="before")
    @classmethod
    def _take_numpy_values(cls, fields: Any) -> Any:
        return plain(fields)


class View(BaseModel):
    """Frozen data for a screen. Rumpus makes it, so it is spared a Model's slower checks."""

    model_config = Model.model_config


T = TypeVar("T")

_CODES = {
    "model_type": "invalid.not-an-object",
    "model_attributes_type": "invalid.not-an-object",
    "dict_type": "invalid.not-an-object",
    "tuple_type": "invalid.not-a-list",
    "string_type": "invalid.not-text",
    "int_type": "invalid.not-whole",
    "float_type": "invalid.not-a-number",
    "finite_number": "invalid.not-finite",
    "bool_type": "invalid.not-a-flag",
}
_CODES_WITH_A_LIMIT = {
    "greater_than_equal": ("invalid.too-small", "ge"),
    "greater_than": ("invalid.not-above", "gt"),
    "less_than_equal": ("invalid.too-large", "le"),
    "string_too_long": ("invalid.too-long", "max_length"),
}


def validated(adapter: TypeAdapter[T], data: object) -> T:
    """The data as its type. The first fault raises BadInput, with its `place` in the details."""
    try:
        return adapter.validate_python(data)
    except ValidationError as error:
        first = error.errors(include_url=False)[0]
        raise _fault(first).within("invalid.at", place=_place(first, data)) from None


def _place(error: ErrorDetails, data: Any) -> list[str | int]:
    """The keys and indexes that lead to a fault, as in ["actions", 2, "by"]."""
    place: list[str | int] = []
    tag_comes_next = True
    for step in error["loc"]:
        # Pydantic puts the name of a union's member in the path, ahead of its fields.
        tags = (data.get("type"), data.get("event")) if isinstance(data, dict) else ()
        if tag_comes_next and step in tags:
            tag_comes_next = False
            continue
        tag_comes_next = True
        if step != "[key]":
            place.append(step if isinstance(step, int) else printable(step[:LONGEST_QUOTE]))
        try:
            data = data[step]
        except (LookupError, TypeError):
            data = None
    return place


def _fault(error: ErrorDetails) -> BadInput:
    kind, context, found = error["type"], error.get("ctx", {}), excerpt(error["input"])
    if kind in _CODES:
        return BadInput(_CODES[kind], found=found)
    if kind in _CODES_WITH_A_LIMIT:
        code, limit = _CODES_WITH_A_LIMIT[kind]
        return BadInput(code, limit=context[limit], found=found)
    match kind:
        case "problem":
            return BadInput(context["code"], **context["details"])
        case "missing":
            return BadInput("invalid.missing")
        case "too_short":
            return BadInput("invalid.empty")
        case "too_long":
            return BadInput("invalid.too-many", limit=context["max_length"])
        case "literal_error":
            return BadInput(
                "invalid.not-an-option", options=_values(context["expected"]), found=found
            )
        case "union_tag_not_found":
            return BadInput("invalid.no-kind", tag=_values(context["discriminator"])[0])
        case "union_tag_invalid":
            (tag,), options = _values(context["discriminator"]), _values(context["expected_tags"])
            told = {"found": excerpt(error["input"][tag]), "is_nested": bool(error["loc"])}
            return BadInput("invalid.unknown-kind", tag=tag, options=options, **told)
    return BadInput("invalid.other", kind=kind, complaint=error["msg"])


def _values(reprs: str) -> list[object]:
    """Pydantic gives a field's options only as text, as in "'x', 'y' or 'z'"."""
    return list(ast.literal_eval(f"[{reprs.replace(' or ', ', ')}]"))
