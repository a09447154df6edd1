"""What a column's heading means. One with a word that is not listed here means nothing."""

import re
import unicodedata
from typing import Literal

Meaning = Literal["name", "first", "last", "cabin", "team"]

_WORDS = {
    "who": "camper child children player kid participant student pupil attendee entrant athlete "
    "youth son daughter member person people who spieler teilnehmer joueur jugador",
    "name": "name fullname nom nombre naam nome 姓名 名前 氏名 фио",
    "first": "first given firstname fname forename vorname prenom voornaam имя 名",
    "last": "last family second initial lastname lname surname nachname familienname famille "
    "apellido achternaam cognome фамилия 姓",
    "cabin": "cabin bunk tent dorm hut lodge house chalet cabane cabana hutte 班级 отряд",
    "team": "team group class unit patrol room housing site gruppe groupe grupo",
    "": "s full legal of de the and your what which is are you in or assignment assigned",
    "number": "number no id",
}
_KINDS = {word: kind for kind, words in _WORDS.items() for word in words.split()}
_ADULT = re.compile(
    r"\b(adult|parent|guardian|mother|father|mom|mum|dad|contact|emergency"
    r"|counsell?or|leader|staff|volunteer)",
    re.IGNORECASE,
)


def meaning_of(heading: str) -> Meaning | None:
    """So "Camper's name" is a name, while "Account holder name" and "Kid Rock" are nothing."""
    kinds = _kinds_in(heading)
    for group in ("cabin", "team"):
        if group in kinds and kinds <= {group, "who", "name", "number"}:
            return "cabin" if group == "cabin" else "team"
    if not kinds or not kinds <= {"who", "name", "first", "last", "slot"} or kinds == {"slot"}:
        return None
    if ("first" in kinds) == ("last" in kinds):
        return "name"
    return "first" if "first" in kinds else "last"


def is_of_children(heading: str) -> bool:
    return "who" in _kinds_in(heading)


def is_of_adults(heading: str) -> bool:
    return bool(_ADULT.search(heading))


def is_of_divisions(heading: str) -> bool:
    return bool(re.search(r"\b(division|age.?(group|band|range))", heading, re.IGNORECASE))


def is_numbered(heading: str) -> bool:
    """As "Camper 2" is."""
    return "slot" in _kinds_in(heading)


def _kinds_in(heading: str) -> set[str | None]:
    letters = unicodedata.normalize(
        "NFKD", re.sub("(?<=[a-z])(?=[A-Z])", " ", heading[:80]).lower()
    )
    words = re.findall(r"[^\W\d_]+|\d+", re.sub("[\u0300-\u036f]", "", letters))
    kinds = (
        "slot" if word.isdigit() else _KINDS.get(word, _KINDS.get(word.removesuffix("s")))
        for word in words
    )
    return set(kinds) - {""}
