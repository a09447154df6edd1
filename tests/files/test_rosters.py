import io
import json
import zipfile
from datetime import date

import openpyxl
import pytest

from rumpus import BadInput
from rumpus.files.rosters import MAX_BYTES, RosterFile
from rumpus.files.rosters.picks import Picks, fingerprint_of
from rumpus.tournaments.campers import Camper, RosterEntry, campers_for
from tests.cli.running import as_a_process
from tests.refusals import refused
from tests.workbooks import Tab, ods, saved, xls, xlsx

NAMES = ["Zoë Müller", "José García", "Sam Lee", "Hélène O'Neil"]
CABINS = ["Pine", "Oak", "Pine", "Oak"]
ENTRIES = list(map(RosterEntry, NAMES, CABINS))
CLEAN = "Name,Cabin\n" + "".join(f"{each.name},{each.cabin}\n" for each in ENTRIES)


def read(data, memory=None, **picks):
    file = RosterFile(data if isinstance(data, bytes) else data.encode(), picks.get("encoding"))
    return file.read(Picks(**picks), memory)


def entries_in(data, **picks):
    roster = read(data, **picks)
    assert roster.doubts == []
    return roster.entries()


def names_in(data, **picks):
    return [entry.name for entry in entries_in(data, **picks)]


def table(header, row):
    lines = (row.format(n, *each.name.split(), each.cabin) for n, each in enumerate(ENTRIES, 1))
    return "\n".join([header, *lines])


def repacked(workbook, change):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as copy:
        original = zipfile.ZipFile(io.BytesIO(workbook))
        for name in original.namelist():
            copy.writestr(name, change(original.read(name)))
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
    "no header, as typed": table("", "{1} {2}, {3}"),
    "no header, and the cabin first": table("", "{3};{1} {2}"),
    "typed, with ages": table("", "{1} {2}, {3}, 1{0}"),
    "typed, with headings": table("First Name, Last Name, Cabin", "{1}, {2}, {3}"),
    "subtotals": CLEAN.replace("Sam", "Blue Jay Total,2\nTBD,Oak\nSam"),
    "a dash": table("", "{1} {2} - {3}"),
    "a nickname": table("Last Name,Nickname,Room,Cabin", "{2},{1},{0},{3}"),
    "a discount for staff": table("Name,Cabin,Discount", "{1} {2},{3},Staff"),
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
    "Last, First": table("Camper,Cabin", '"{2}, {1}",{3}'),
    "a strict xlsx": repacked(
        xlsx(Camp=Tab(ROWS)),
        lambda part: part.replace(
            b"schemas.openxmlformats.org/spreadsheetml/2006", b"purl.oclc.org/ooxml/spreadsheetml"
        ).replace(
            b"schemas.openxmlformats.org/officeDocument/2006", b"purl.oclc.org/ooxml/officeDocument"
        ),
    ),
}


@pytest.mark.parametrize("data", WITH_CABINS.values(), ids=WITH_CABINS)
def test_a_table_reads_the_same_however_it_was_saved(data):
    assert entries_in(data) == ENTRIES


@pytest.mark.parametrize(
    "text",
    [
        table("", "{1} {2}"),
        table("Players", "{1} {2}"),
        table("Carpetball tournament", "{0}. {1} {2}"),
        table("Who is playing:", "• {1}\u00a0{2}"),
        table("", "{1} {2},"),
        table("", "{2}, {1}"),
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
        ["Wednesday Addams", "Tom Bunk", "Al Ray", "Nina Lodge", "Jimmy Page", "June Week"],
        ["Christian", "Kid Rock", "Sunday", "Pine", "Anna Camp"],
        ["Cabin 1", "Cabin 2", "No Name", "Team Red"],
        ["Al", "Martin King, Jr.", "Bo"],
        ["Al", "Child", "Total Wipeout"],
        ["=1+1", "<b>Bo</b>", 'Cy "Ace" Young'],
        ["Иван", "田中", "مريم"],
    ],
)
def test_no_name_is_lost_for_looking_like_something_else(names):
    assert names_in("\n".join(names)) == names
    assert names_in("Name;Cabin\n" + "".join(f"{each};Oak\n" for each in names)) == names


@pytest.mark.parametrize(
    "text",
    [
        "Cabin 1:\nAl Ray\nBo Wu\n\nCabin 2:\nCy Lee",
        "Cabin 1\nAl Ray\nBo Wu\n\nCabin 2\nCy Lee",
        "Name,Age\nCabin 1,\nAl Ray,9\nBo Wu,9\nCabin 2,\nCy Lee,8",
        "Cabin 1: Al Ray, Bo Wu\nCabin 2: Cy Lee",
        "Cabin 1,Cabin 2\nAl Ray,Cy Lee\nBo Wu,",
        "Name,Cabin,,Name,Cabin\nAl Ray,Cabin 1,,Cy Lee,Cabin 2\nBo Wu,Cabin 1,,,",
        "Cabin,Leader,Camper 1,Camper 2\nCabin 1,Ed Fox,Al Ray,Bo Wu\nCabin 2,Jo Ng,Cy Lee,",
        'Cabin,Campers\nCabin 1,"Al Ray, Bo Wu"\nCabin 2,Cy Lee',
        "Cabin,Name\nCabin 1,Al Ray\n,Bo Wu\nCabin 2,Cy Lee",
        "Cabin 1,,Cabin 2,\nName,Age,Name,Age\nAl Ray,9,Cy Lee,8\nBo Wu,9,,",
    ],
)
def test_a_roster_may_be_laid_out_by_cabin(text):
    found = [(each.name, each.cabin) for each in entries_in(text)]
    assert found == [("Al Ray", "Cabin 1"), ("Bo Wu", "Cabin 1"), ("Cy Lee", "Cabin 2")]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Name\nLee, Sam\nJoe Smith, Jr.\nAl Ray", ["Sam Lee", "Joe Smith, Jr.", "Al Ray"]),
        ("First Name,Last Initial\nSam,L\nSam,K", ["Sam L", "Sam K"]),
        ("Sam, Mia, Ana\nJoe, Bo", ["Sam", "Mia", "Ana", "Joe", "Bo"]),
        ("Sam Lee\nPatel, Priya\nKing, Al, Jr.", ["Sam Lee", "Priya Patel", "Al King Jr."]),
        ("Pine,Sam Lee\nOak,Mia Wu\nElm,Al Ray", ["Sam Lee", "Mia Wu", "Al Ray"]),
        (
            'Name\n"De Luca, Mary Kate"\n"Van Dyke, Jo Ann"',
            ["Mary Kate De Luca", "Jo Ann Van Dyke"],
        ),
        ("Sam, Mia, Ana and Joe", ["Sam", "Mia", "Ana", "Joe"]),
        ("Boys,Girls\nAl,Di\nBo,", ["Al", "Bo", "Di"]),
        ("Al\n" + "x" * 45, ["Al", "x" * 40]),
    ],
)
def test_commas_and_columns_are_read_as_a_person_would(text, names):
    assert names_in(text) == names


@pytest.mark.parametrize("workbook", [xlsx, xls, ods])
class TestWorkbooks:
    def test_the_names_may_be_in_any_column_of_any_sheet(self, workbook):
        rows = [[None, "Week 2"], [], *([None] * 70 + row for row in ROWS)]
        staff = Tab([["Name"], ["Ed Fox"], ["Jo Ng"]])
        file = workbook(Notes=Tab([["Bring sun cream"]]), Staff=staff, Camp=Tab(rows))
        assert entries_in(file) == ENTRIES
        assert names_in(file, sheet="staff") == ["Ed Fox", "Jo Ng"]

    def test_a_merged_cell_counts_for_all_its_rows(self, workbook):
        rows = [["Cabin", "Name"], ["Oak", "Al"], [None, "Bo"], [None, "Cy"], [None, "Di"]]
        found = entries_in(workbook(Camp=Tab(rows, merged=[(2, 1, 4, 1)])))
        assert [each.cabin for each in found] == ["Oak", "Oak", "Oak", ""]

    def test_hidden_rows_are_left_out_and_said_and_can_be_put_back(self, workbook):
        file = workbook(Camp=Tab(ROWS, hidden=[4]))
        assert names_in(file) == [*NAMES[:2], NAMES[3]]
        assert read(file).notes == ['Left out as hidden in the file: row 4 ("Sam Lee").']
        assert names_in(file, kept={"4": True}) == NAMES

    def test_a_heading_over_several_says_whose_they_are(self, workbook):
        rows = [["Parent", None, "Camper"], ["First", "Last"] * 2, ["Ed", "Fox", "Al", "Ray"]]
        file = workbook(Camp=Tab(rows, merged=[(1, 1, 1, 2), (1, 3, 1, 4)]))
        assert names_in(file) == names_in(file, names=("First", "Last")) == ["Al Ray"]
        assert names_in(file, names=("Parent First", "B")) == ["Ed Fox"]


def test_cells_come_out_as_the_spreadsheet_shows_them():
    rows = [["Name", "Cabin"], ["Al_x000D_\nRay", date(2026, 5, 4)], ["#N/A", 1], ["Bo", 7.0]]
    book = openpyxl.load_workbook(io.BytesIO(xlsx(Camp=Tab([*rows, ["Cy", "#REF!"]]))))
    book.active["B2"].number_format = "d-mmm"
    assert entries_in(saved(book)) == [
        *(RosterEntry("Al Ray", "4-May"), RosterEntry("Bo", "7"), RosterEntry("Cy", "#REF!"))
    ]


@pytest.mark.parametrize(
    ("data", "flag", "picks"),
    [
        (table("", "{0},{1},{2},{3},1{0}"), "--name", {"names": ("B", "c")}),
        (table("Adult,Junior,Age", "Pat {2},{1} {2},{0}"), "--name", {"names": ("junior",)}),
        (table("Name,Name", "Pat {2},{1} {2}"), "--name", {"names": ("B",)}),
        (table("Pine Lake\n", "{1} {2},{3}"), "--leave-out 1", {"kept": {"1": False}}),
        (table("Camp Wildwood", "{1} {2}"), "--leave-out 1", {"kept": {"1": False}}),
        (f"{CLEAN}Ed Fox (counselor),Oak", "--leave-out 6", {"kept": {"6": False}}),
        (f"{CLEAN}\nWaitlist:\nEd Fox,Oak", "--leave-out 8", {"layout": "rows"}),
        (
            table("Your name,Name of child attending", "Pat {2},{1} {2}"),
            "--name",
            {"names": ("B",)},
        ),
        (xlsx(A=Tab(ROWS[:3]), B=Tab(ROWS)), "--sheet", {"sheet": "B"}),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_what_is_not_certain_is_asked_about(data, flag, picks):
    assert [flag in each.flags for each in read(data).doubts] == [True]
    assert names_in(data, **picks) == NAMES


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman"])
@pytest.mark.parametrize("names", [["José", "Al"], ["Iñaki Muñoz", "Bo"], ["Zoë", "André Lévy"]])
def test_a_short_list_gets_its_own_letters_or_a_question(names, encoding):
    data = "\n".join(names).encode(encoding)
    roster = read(data)
    assert roster.doubts or [each.name for each in roster.entries()] == names
    assert names_in(data, encoding=encoding) == names


def test_any_line_can_be_left_out_put_back_or_corrected():
    picks = {"kept": {"2": False, "6.0": True}, "corrected_names": {"3.0": "Garcia, Joe"}}
    picks |= {"corrected_cabins": {"4.0": "Elm"}, "added": ("Di",)}
    assert entries_in(f"{CLEAN}Total,Oak", **picks) == [
        *(RosterEntry("Joe Garcia", "Oak"), RosterEntry("Sam Lee", "Elm"), ENTRIES[3]),
        *(RosterEntry("Total", "Oak"), RosterEntry("Di")),
    ]


def test_a_choice_serves_for_the_next_file_with_the_same_headings():
    first = read("Big,Small,Home\nEd,Al,Oak", heading_row=1, names=("Small",), cabin="Home")
    memory = {fingerprint_of(first.sheet.row(1)): first.mapping}
    assert entries_in("Week 3\nBIG,Small,Home\nJo,Bo,Elm", memory=memory) == [
        RosterEntry("Bo", "Elm")
    ]
    assert not read(CLEAN, memory).is_remembered


def test_whatever_is_left_out_is_said():
    assert read(CLEAN).notes == []
    assert read(f"{CLEAN},Oak").notes == ["Left out as no name: row 6."]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "no-names"),
        ("Name,Cabin\n", "no-names"),
        ("Al\n" + "x" * 81, "name-too-long"),
        ('Name,Cabin\n"Al,Pine\nBo,Oak', "unclosed-quote"),
        ("Al\n" * 257, "too-many-names"),
        ("Al\n" * 6000, "sheet-too-large"),
        (b"x" * (MAX_BYTES + 1), "too-large"),
        (b"\xd0\xcf\x11\xe0" + bytes(500), "damaged"),
        (xlsx(Camp=Tab(ROWS))[:900], "damaged"),
        (repacked(xlsx(Camp=Tab(ROWS)), lambda part: part + b" " * 3_000_000), "unpacks-too-large"),
        ("<html><table>", "document"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_bad_roster_is_refused_with_its_cause(data, cause):
    with refused(f"roster.{cause}"):
        read(data).entries()


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ("Al\n" * 99 + "B\x07o", "Row 100: A name should be one"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text"),
    ],
)
def test_a_refusal_says_where_and_why(data, words):
    with pytest.raises(BadInput, match=words):
        read(data).entries()


class TestNamesakes:
    def shown(self, *entries, known=()):
        campers = campers_for([RosterEntry(*each) for each in entries], known)
        return [(each.id, each.name) for each in campers]

    def test_they_are_told_apart_by_cabin_or_else_by_number(self):
        names = self.shown(("Sam", "Pine"), ("sam", "Oak"), ("Sam", "Oak"), ("Al",), ("Al",))
        assert [name for _, name in names] == ["Sam (Pine)", "sam (Oak)", "Sam (2)", "Al", "Al (2)"]

    def test_last_and_first_is_the_same_person(self):
        assert self.shown(("Sam Lee",), known=[Camper(1, "Lee, Sam", "Lee, Sam", "")])[0][0] == 1

    def test_long_ones_still_fit(self):
        assert {len(name) for _, name in self.shown(("x" * 40,), ("x" * 40,))} == {40}

    def test_somebody_who_comes_back_is_known_unless_the_cabins_differ(self):
        known = [Camper(1, "Sam", "Sam", "Pine"), Camper(2, "Sam (Oak)", "Sam", "Oak")]
        assert self.shown(("SAM",), ("Sam", "Pine Cabin"), ("Sam", "Elm"), known=known) == [
            *((2, "Sam (Oak)"), (1, "Sam"), (None, "Sam (Elm)"))
        ]


class TestCommand:
    @pytest.fixture
    def run(self, tmp_path):
        def ran(text, *flags):
            (file := tmp_path / "camp.csv").write_text(text, "utf-8")
            return as_a_process("roster", file, *flags)

        return ran

    def test_it_prints_names_alone_and_its_notes_apart(self, run):
        ran = run(f"Week 2\n{CLEAN}Sam Lee,Oak")
        assert ran.stdout.splitlines() == [*NAMES[:2], "Sam Lee (Pine)", NAMES[3], "Sam Lee (Oak)"]
        assert ran.stderr == 'Left out as above the headings: row 1 ("Week 2").\n'

    def test_the_flags_that_it_names_settle_a_doubt(self, run):
        text = "Al,Ray,Oak\nBo,Wu,\nCy,Lee,Oak\nDi,Ng,Oak"
        asked = run(text, "--json")
        assert (asked.returncode, asked.stdout) == (1, "")
        flags = asked.stderr.rpartition("as in ")[2].strip(".\n").split()
        assert json.loads(run(text, "--json", *flags).stdout)["people"][:2] == [
            *({"name": "Al Ray", "cabin": "Oak"}, {"name": "Bo Wu", "cabin": None})
        ]

    def test_a_column_that_is_not_there_is_refused_with_those_that_are(self, run):
        ran = run(CLEAN, "--name", "Camper")
        assert (ran.returncode, 'A ("Name") and B ("Cabin")' in ran.stderr) == (1, True)
