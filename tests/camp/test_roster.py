import io
import subprocess
import sys

import openpyxl
import pytest

from rumpus import BadInput
from rumpus.camp.campers import Camper, campers_for
from rumpus.camp.roster import MAX_BYTES, read_roster
from rumpus.camp.roster.entries import Entry

NAMES = ["Zoë Müller", "José García", "Sam Lee", "Hélène O'Neil"]
CABINS = ["Pine", "Oak", "Pine", "Oak"]
CLEAN = "Name,Cabin\n" + "".join(
    f"{name},{cabin}\n" for name, cabin in zip(NAMES, CABINS, strict=True)
)
ENTRIES = list(map(Entry, NAMES, CABINS))


def read(data):
    return read_roster(data if isinstance(data, bytes) else data.encode())


def names_in(data):
    return [entry.name for entry in read(data).entries]


def table(header, row):
    lines = (
        row.format(n, *name.split(), cabin)
        for n, (name, cabin) in enumerate(zip(NAMES, CABINS, strict=True), 1)
    )
    return "\n".join([header, *lines])


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


ROWS = [line.split(",") for line in CLEAN.splitlines()]
WITH_CABINS = {
    **{
        each: CLEAN.encode(each)
        for each in ("utf-8-sig", "utf-16", "utf-16-le", "cp1252", "mac-roman")
    },
    **{repr(each): CLEAN.replace(",", each) for each in (";", "\t", "|", " , ")},
    **{repr(each): CLEAN.replace("\n", each) for each in ("\r\n", "\r", "\n\n", ",,\n,,\n")},
    "a declared separator": "sep=;\n" + CLEAN.replace(",", ";"),
    "a title": f"Pine Lake Camp\n\n{CLEAN}",
    "a title that is a heading too": f"Campers,\n{CLEAN}",
    "a title in two cells": f"Printed,2026-07-01\n{CLEAN}",
    "a fence": f"```csv\n{CLEAN}```",
    "Markdown": table("| Name | Cabin |\n|:--|--|", "| {1} {2} | {3} |"),
    "a total": f"{CLEAN}Total,4",
    "a repeated header": CLEAN.replace("Sam", "Name,Cabin\nSam"),
    "no header": table("", "{1} {2},{3}"),
    "no header, and a title": table("Pine Lake\n", "{1} {2},{3}"),
    "no header, numbers and split names": table("", "{0},{1},{2},{3},1{0}"),
    "no header, and the cabin first": table("", "{3};{1} {2}"),
    "split names": table("Last name,First name,Cabin", "{2},{1},{3}"),
    "other people's names": table("Parent name,Cabin name,Camper's Name", "Pat {2},{3},{1} {2}"),
    "a parent's name first": table(
        "Name,Child's full name,Cabin Assignment", "Pat {2},{1} {2},{3}"
    ),
    "a form's questions": table("Timestamp,What is your child's name?,Cabin", "{0}/7,{1} {2},{3}"),
    "long headings": table("Legal First Name,Legal Last Name,Group #", "{1},{2},{3}"),
    "both names in one": table("First and last name,Cabin", "{1} {2},{3}"),
    "Chinese": table("姓名,班级", "{1} {2},{3}"),
    "spaces": table("Name          Cabin", "{1} {2}    {3}"),
    "footers": f"{CLEAN}Counselor: Dave\nPrinted 7/1/2026\nPage 1 of 1",
    "German": table("Nr.;Name;Vorname;Hütte", "{0};{2};{1};{3}"),
    "quotes": table('"FULL_NAME","Team"', '"{1}  {2} ","{3}"'),
    "a workbook": workbook(Camp=ROWS),
    "a workbook with notes and margins": workbook(
        Notes=[["Bring sun cream"]], Camp=[[None, "Week 2"], [], *([None, *row] for row in ROWS)]
    ),
}


@pytest.mark.parametrize("data", WITH_CABINS.values(), ids=WITH_CABINS)
def test_a_table_reads_the_same_however_it_was_saved(data):
    assert read(data).entries == ENTRIES


@pytest.mark.parametrize(
    "text",
    [
        table("", "{1} {2}"),
        table("Players", "{1} {2}"),
        table("Carpetball tournament", "{0}. {1} {2}"),
        table("Who is playing:", "• {1}\u00a0{2}"),
        table("", "{1} {2},"),
        table("Camp Wildwood\nTuesday Carpetball\n", "{1} {2}"),
        table("List of names", "{1} {2}"),
        "Zoë Müller, José García, Sam Lee\nHélène O'Neil",
        ", ".join(NAMES),
    ],
)
def test_so_does_a_plain_list(text):
    assert names_in(text) == NAMES


@pytest.mark.parametrize(
    "names",
    [
        ["Al", "Summer", "Summer Lee"],
        ["Summer", "Al"],
        ["Anna List", "Al and Bo"],
        ["Sam Lee", "Patel, Priya", "Ana Garcia", "Smith, Joe", "Bo Chan"],
        ["Cabin 1", "Cabin 2", "No Name", "Team Red"],
        ["Al", "Martin King, Jr.", "Bo"],
        ["Al", "Child", "Total Wipeout"],
        ["=1+1", "<b>Bo</b>", 'Cy "Ace" Young', "7"],
        ["Иван", "田中", "مريم"],
    ],
)
def test_no_name_is_lost_for_looking_like_something_else(names):
    roster = read("\n".join(names))
    assert [entry.name for entry in roster.entries] == names
    assert read(roster.as_text()).entries == roster.entries


@pytest.mark.parametrize(
    "text",
    [
        "Cabin 1:\nAl Ray\nBo Wu\n\nCabin 2:\nCy Lee",
        "Cabin 1\nAl Ray\nBo Wu\n\nCabin 2\nCy Lee",
        "Name,Age\nCabin 1,\nAl Ray,9\nBo Wu,9\nCabin 2,\nCy Lee,8",
        "Cabin 1: Al Ray, Bo Wu\nCabin 2: Cy Lee",
        "Cabin 1,Cabin 2\nAl Ray,Cy Lee\nBo Wu,",
        "Name,Cabin,,Name,Cabin\nAl Ray,Cabin 1,,Cy Lee,Cabin 2\nBo Wu,Cabin 1,,,",
    ],
)
def test_a_roster_may_be_laid_out_by_cabin(text):
    found = [(each.name, each.cabin) for each in read(text).entries]
    assert found == [("Al Ray", "Cabin 1"), ("Bo Wu", "Cabin 1"), ("Cy Lee", "Cabin 2")]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Name\nLee, Sam\nJoe Smith, Jr.\nAl Ray", ["Lee, Sam", "Joe Smith, Jr.", "Al Ray"]),
        ("First Name,Last Initial\nSam,L\nSam,K", ["Sam L", "Sam K"]),
        ("Sam, Mia, Ana\nJoe, Bo, Al", ["Sam", "Mia", "Ana", "Joe", "Bo", "Al"]),
        ("Sam,Lee,Pine\nJoe,Wu,Oak", ["Sam Lee", "Joe Wu"]),
        ("Pine,Sam Lee\nOak,Mia Wu\nElm,Al Ray", ["Sam Lee", "Mia Wu", "Al Ray"]),
        ("Sam, Mia, Ana and Joe", ["Sam", "Mia", "Ana", "Joe"]),
        ("Boys,Girls\nAl,Di\nBo,", ["Al", "Bo", "Di"]),
        ("Al\n" + "x" * 45, ["Al", "x" * 40]),
    ],
)
def test_commas_and_columns_are_read_as_a_person_would(text, names):
    assert names_in(text) == names


def test_whatever_is_guessed_or_left_out_is_said():
    assert read(CLEAN).notes == []
    assert read(f"{CLEAN},Oak").notes == ['Left out as no name: row 6 ("Oak").']
    assert read("Name,Shoe\nAl,4").notes == ['The names are from "Name". Not read: "Shoe".']
    assert "column 2 as the cabin" in read(WITH_CABINS["no header"]).notes[0]
    assert "read as Windows-1252" in read(WITH_CABINS["cp1252"]).notes[0]
    assert 'Only the sheet "A"' in read(workbook(A=ROWS, B=ROWS)).notes[0]


def test_cabins_can_be_teams():
    assert read(CLEAN).by_cabin().entries == [Entry("Pine"), Entry("Oak")]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "no names"),
        ("Name,Cabin\n", "no names"),
        ("Cabin,Age\nPine,9", 'No column is headed "Name"'),
        ("Al\n" + "x" * 81, "Row 2 has 81 characters, which is too long"),
        ("Al\n" * 99 + "B\x07o", "Row 100: A name should be one line"),
        ('Name,Cabin\n"Al,Pine\nBo,Oak', "never closed"),
        ("Al\n" * 257, "257 names, and the limit is 256"),
        ("Al\n" * 6000, "more than 5,000 rows"),
        (b"x" * (MAX_BYTES + 1), "larger than 2 MB"),
        (b"\xd0\xcf\x11\xe0" + bytes(500), "Save it as .xlsx"),
        (workbook(Camp=ROWS)[:900], "damaged"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_bad_roster_is_refused_with_its_cause(data, cause):
    with pytest.raises(BadInput, match=cause):
        read(data)


class TestNamesakes:
    def shown(self, *entries, known=()):
        return [
            (each.id, each.name) for each in campers_for([Entry(*each) for each in entries], known)
        ]

    def test_they_are_told_apart_by_cabin_or_else_by_number(self):
        names = self.shown(("Sam", "Pine"), ("sam", "Oak"), ("Sam", "Oak"), ("Al",), ("Al",))
        assert [name for _, name in names] == ["Sam (Pine)", "sam (Oak)", "Sam (2)", "Al", "Al (2)"]

    def test_long_ones_still_fit(self):
        assert {len(name) for _, name in self.shown(("x" * 40,), ("x" * 40,))} == {40}

    def test_somebody_who_comes_back_is_known_unless_the_cabins_differ(self):
        known = [Camper(1, "Sam", "Sam", "Pine"), Camper(2, "Sam (Oak)", "Sam", "Oak")]
        assert self.shown(("SAM",), ("Sam", "Pine Cabin"), ("Sam", "Elm"), known=known) == [
            *((2, "Sam (Oak)"), (1, "Sam"), (None, "Sam (Elm)"))
        ]


def test_the_command_prints_names_alone_and_its_notes_apart(tmp_path):
    (file := tmp_path / "camp.csv").write_text(f"Week 2\n{CLEAN}Sam Lee,Oak", "utf-8")
    command = [sys.executable, "-m", "rumpus", "roster", file]
    ran = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    assert ran.stdout.splitlines() == [*NAMES[:2], "Sam Lee (Pine)", NAMES[3], "Sam Lee (Oak)"]
    assert ran.stderr == 'Left out as no name: row 1 ("Week 2").\n'
