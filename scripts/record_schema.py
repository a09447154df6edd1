"""Writes docs/record.schema.json from the record's models. Run it with .venv's Python."""

import json
from functools import reduce
from operator import or_
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from rumpus.core.record import FORMAT
from rumpus.games import GAMES

FILE = Path(__file__).parent.parent / "docs/record.schema.json"


class ForRecords(GenerateJsonSchema):
    """Leaves out the names and notes of the code, which are private."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: Any) -> Any:
        described = super().model_schema(schema)
        return {key: described[key] for key in described if key not in ("title", "description")}

    def tagged_union_schema(self, schema: Any) -> Any:
        return {"oneOf": super().tagged_union_schema(schema)["oneOf"]}

    def normalize_name(self, name: str) -> str:
        parts = name.removeprefix("rumpus.games.").split(".")
        return ".".join(dict.fromkeys((parts[0], parts[-1])))


def schema_text() -> str:
    records = TypeAdapter(reduce(or_, (game.record_model for game in GAMES.values())))
    heading = {"$schema": ForRecords.schema_dialect, "title": f"A Rumpus record, format {FORMAT}"}
    schema = heading | records.json_schema(schema_generator=ForRecords)
    del schema["$defs"]["PegShape"]["required"]  # A validator fills in what is left out.
    return json.dumps(schema, indent=1) + "\n"


if __name__ == "__main__":
    FILE.write_text(schema_text(), encoding="utf-8", newline="\n")
