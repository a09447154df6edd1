"""What a roster's column headings mean."""

import re
import unicodedata
from typing import Literal

Meaning = Literal["name", "first", "last", "cabin", "team", "other"]

_WHO = "player|camper|child|kid|participant|student|pupil|person|member|entrant|attendee"
_WHOSE = f"(({_WHO})s? ?s? )?"
_PATTERNS: dict[Meaning, tuple[str, ...]] = {
    "first": (
        f"{_WHOSE}(first|given|christian|fore) ?(names?)?",
        "f ?name|name first|vorname|prenom|voornaam",
    ),
    "last": (
        f"{_WHOSE}(last|family|sur) ?(names?)?",
        "l ?name|name last|nachname|familienname|nom de famille|apellidos?|achternaam|cognome",
    ),
    "name": (
        f"{_WHOSE}(full |preferred |display )?names?( of ({_WHO}))?",
        f"({_WHO})s?|({_WHO}|full)name|children|people|who",
        "nom|nombre|naam|nome|spieler|teilnehmer|joueur|jugador",
    ),
    "cabin": (
        "(cabin|bunk|tent|group|dorm|lodge|house|class|unit|patrol|room|hut) ?(names?|number|no)?",
        "chalet|cabane|cabana|hutte|gruppe|groupe|grupo",
    ),
    "team": ("teams? ?(names?)?",),
    "other": (
        "age|grade|id|no|number|e ?mail|phone|gender|sex|notes?|allerg.*|dob|birth.*|alter|edad",
        "(parent|guardian|emergency|shirt|t shirt|date).*|place|wins|losses|rating",
    ),
}
"""The headings that are "other" only help to tell a header from a title."""


def meaning_of(cell: str) -> Meaning | None:
    plain = unicodedata.normalize("NFKD", cell[:60]).encode("ascii", "ignore").decode().lower()
    # "Name (first)" keeps its bracket, and "Name (required)" loses it.
    plain = re.sub(r"\((?!first\)|last\)).*\)", "", plain)
    words = " ".join(re.findall("[a-z0-9]+", plain))
    meanings = (kind for kind, forms in _PATTERNS.items() if re.fullmatch("|".join(forms), words))
    return next(meanings, None)
