"""The base and the field types of everything that is read from outside."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, Strict, model_validator
from pydantic_core import PydanticCustomError

from rumpus.core.wording import listed, quoted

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
