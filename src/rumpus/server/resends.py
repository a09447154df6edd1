"""Makes a form that starts a match count once, however often it arrives."""

import hashlib
import json
from collections.abc import Mapping

from rumpus.service.visitor import Visitor

FIELD = "once"
"""Random, and new each time that the form is shown. The macro `once` writes it."""


def match_id_for(visitor: Visitor, fields: Mapping[str, str], file: bytes = b"") -> str | None:
    """The same for every copy of one sending, and another once anything in the form has changed."""
    if not fields.get(FIELD):
        return None
    sent = json.dumps([visitor.device, fields], sort_keys=True).encode() + file
    return hashlib.sha256(sent).hexdigest()[:16]
