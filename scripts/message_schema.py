"""Prints the JSON Schema that the browser's message types are generated from."""

import json
from typing import Any, get_args

from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from rumpus.games import GAMES
from rumpus.service.sessions.commands import Command, Play
from rumpus.service.sessions.messages import Act, ReviewView, Update


class ForTypeScript(GenerateJsonSchema):
    """Describes what is sent, in the dialect that json-schema-to-typescript reads."""

    def field_is_required(self, field: Any, total: bool) -> bool:
        return True

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def default_schema(self, schema: Any) -> Any:
        return self.generate_inner(schema["schema"])

    def dataclass_args_schema(self, schema: Any) -> Any:
        return super().dataclass_args_schema(schema) | {"additionalProperties": False}

    def tuple_schema(self, schema: Any) -> Any:
        described = super().tuple_schema(schema)
        if "prefixItems" in described:
            described["items"] = described.pop("prefixItems")
        return described

    def dict_schema(self, schema: Any) -> Any:
        """A mapping from sides, or the like, always has every key."""
        described = super().dict_schema(schema)
        keys = described.get("propertyNames", {}).get("enum")
        if keys is None:
            return described
        properties = dict.fromkeys(keys, described["additionalProperties"])
        return {"properties": properties, "required": keys, "additionalProperties": False}


scenes = [game.presentation.scene_type for game in GAMES.values()]
commands = [each for each in get_args(Command) if each is not Play]
sent = Act, *commands, *get_args(Update), ReviewView, *scenes
models = [(model, "serialization") for model in sent]
references, schema = models_json_schema(models, schema_generator=ForTypeScript)
print(json.dumps({"title": "Message", "anyOf": list(references.values()), **schema}))
