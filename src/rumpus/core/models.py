"""The base and the field types of everything that is read from outside."""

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
from rumpus.core.wording import listed, printable, quoted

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


def problem(message: str) -> PydanticCustomError:
    """The error that a validator raises. Its message is shown as it is, after the place."""
    return PydanticCustomError("problem", "{message}", {"message": message})


def require_each(*needs: tuple[bool, str]) -> None:
    """For a validator: each need is whether it is met, and the problem if it is not."""
    for is_met, message in needs:
        if not is_met:
            raise problem(message)


def plain(value: Any) -> Any:
    """With NumPy's scalars and arrays as Python's own. A referee may not import NumPy to ask."""
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    return value.tolist() if hasattr(value, "tolist") else value


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_fields(cls, fields: Any) -> Any:
        """A misspelt field would otherwise be read as one that was left out."""
        if isinstance(fields, dict) and not fields.keys() <= cls.model_fields.keys():
            unknown = next(name for name in fields if name not in cls.model_fields)
            known = listed(cls.model_fields)
            raise problem(f"{quoted(unknown)} is not a field here; the fields are {known}")
        return fields

    @model_validator(mode="before")
    @classmethod
    def _take_numpy_values(cls, fields: Any) -> Any:
        return plain(fields)


T = TypeVar("T")

_WANTED = {
    "model_type": "an object",
    "model_attributes_type": "an object",
    "dict_type": "an object",
    "tuple_type": "a list",
    "string_type": "text",
    "int_type": "a whole number",
    "float_type": "a number",
    "finite_number": "a finite number",
    "bool_type": "true or false",
    "literal_error": "{expected}",
    "greater_than_equal": "at least {ge}",
    "greater_than": "more than {gt}",
    "less_than_equal": "at most {le}",
    "string_too_long": "at most {max_length} characters",
}
_NUMBERED_ITEMS = {"actions": "action", "events": "event", "scenes": "scene"}


def validated(adapter: TypeAdapter[T], data: Any) -> T:
    try:
        return adapter.validate_python(data)
    except ValidationError as error:
        first = error.errors(include_url=False)[0]
        place = _place(first, data)
        cause = _cause(first)
        raise BadInput(printable(f"{place}: {cause}." if place else f"{cause}.")) from None


def _place(error: ErrorDetails, data: Any) -> str:
    """As in "action 3, event 2, ball". Counting starts at 1."""
    parts: list[str] = []
    location = error["loc"]
    tag_comes_next = True
    for step in location:
        # Pydantic puts the name of a union's member in the path, ahead of its fields.
        tags = (data.get("type"), data.get("event")) if isinstance(data, dict) else ()
        if tag_comes_next and step in tags:
            tag_comes_next = False
            continue
        tag_comes_next = True
        if isinstance(step, int) and parts and parts[-1] in _NUMBERED_ITEMS:
            parts[-1] = f"{_NUMBERED_ITEMS[parts[-1]]} {step + 1}"
        elif isinstance(step, int):
            parts.append(f"item {step + 1}")
        elif step != "[key]":
            parts.append(step[:40])
        try:
            data = data[step]
        except (LookupError, TypeError):
            data = None
    return ", ".join(parts)


def _cause(error: ErrorDetails) -> str:
    kind = error["type"]
    # Pydantic quotes names as Python does, and the file quotes them as JSON does.
    context = {key: str(value).replace("'", '"') for key, value in error.get("ctx", {}).items()}
    if kind in _WANTED:
        return f"should be {_WANTED[kind].format(**context)}, not {quoted(error['input'])}"
    match kind:
        case "problem":
            return error["msg"]
        case "missing":
            return "is missing"
        case "too_short":
            return "should not be empty"
        case "too_long":
            return f"should have at most {context['max_length']} items"
        case "union_tag_not_found":
            return f"has no {context['discriminator']}"
        case "union_tag_invalid":
            field = context["discriminator"].strip('"')
            found = quoted(error["input"][field])
            subject = f"its {field}" if error["loc"] else f"{field}:"
            return f"{subject} should be one of {context['expected_tags']}, not {found}"
    return error["msg"][0].lower() + error["msg"][1:]
