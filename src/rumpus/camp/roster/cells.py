"""A file's rows of cells, whether it is a workbook or text with any usual separator."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from rumpus.core.errors import BadInput
from rumpus.core.files import decoded
from rumpus.core.wording import printable

MAX_ROWS, MAX_COLUMNS, MAX_SHEETS = 5_000, 300, 20
_MAX_UNPACKED_BYTES = 20_000_000
_SEPARATORS = "\t;|,"
_DECORATION = "-=_*`~:+| "
"""A row of nothing else is a ruled line, or the fence around pasted text."""
_UNCLOSED = "A quotation mark is opened and never closed."
_SAVE_AGAIN = "Save it as .xlsx or .csv, with no password, or paste the names."
_UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u00ad\x1a"))


@dataclass(frozen=True)
class Row:
    number: int
    cells: tuple[str, ...]
    is_prose: bool = False
    """Its commas have spaces after them, as a person types and a spreadsheet does not."""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True)
class Columns:
    names: tuple[int, ...]
    """Their cells are joined, in this order."""
    cabin: int | None = None


def sheets_in(data: bytes) -> tuple[dict[str, list[Row]], list[str]]:
    """Without their empty rows, and with any notes on how the file was read."""
    if data.startswith(b"PK\x03\x04"):
        return _workbook(data), []
    if data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")):
        raise BadInput(f"Rumpus cannot read this kind of file. {_SAVE_AGAIN}")
    found = decoded(data, "A roster is a list of names, or a CSV, TSV or xlsx file")
    note = f"It was read as {found.guess}. If an accent is wrong, save it as UTF-8 or .xlsx."
    return {"": _text_rows(found.text)}, [note] if found.guess else []


def text_of(rows: Iterable[Sequence[str]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def _text_rows(text: str) -> list[Row]:
    if text.count("\n") > MAX_ROWS * 20:
        raise BadInput(f"It has more than {MAX_ROWS:,} rows, which is the limit.")
    if declared := re.match(r'"?sep=(.)"?\n', text):
        separator, text = declared[1], "\n" + text[declared.end() :]
    else:
        separator = _likeliest_separator(text)
    lines = text.split("\n")
    if separator is None:
        is_aligned = 2 * sum("   " in line.strip() for line in lines) > sum(map(bool, lines))
        return _tidied(
            re.split(" {2,}", line) if is_aligned else [_unquoted(line)] for line in lines
        )
    try:
        parsed = list(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True))
    except (csv.Error, ValueError):
        raise BadInput(_UNCLOSED) from None
    if text.count('"') % 2 and any("\n" in cell for cells in parsed for cell in cells):
        raise BadInput(_UNCLOSED)
    is_prose = separator == "," and text.count(", ") > 0.8 * text.count(",")
    return [replace(row, is_prose=is_prose) for row in _tidied(parsed)]


def _likeliest_separator(text: str) -> str | None:
    """The one that most lines have outside quotes. A comma in one name does not make columns."""
    lines = [
        line for line in re.sub(r'"[^"]{0,1000}"', "x", text).split("\n")[:200] if line.strip()
    ]
    counts = Counter({each: sum(each in line for line in lines) for each in _SEPARATORS})
    separator, count = counts.most_common(1)[0]
    return (
        separator if count and (2 * count >= len(lines) or separator != "," or count > 1) else None
    )


def _unquoted(line: str) -> str:
    quoted = re.fullmatch(r'\s*"(.*)"\s*', line)
    return quoted[1].replace('""', '"') if quoted else line


def _workbook(data: bytes) -> dict[str, list[Row]]:
    import openpyxl  # It is slow to load.

    try:
        if (
            sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
            > _MAX_UNPACKED_BYTES
        ):
            raise BadInput("The workbook is too large. Copy the names into a new one.")
        # It warns of every feature that it leaves out, and none of them holds a name.
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            shown.sort(key=lambda sheet: sheet is not book.active)
            size = {"min_row": 1, "min_col": 1, "max_row": MAX_ROWS + 1, "max_col": 50}
            return {
                printable(sheet.title): _tidied(sheet.iter_rows(**size, values_only=True))
                for sheet in shown[:MAX_SHEETS]
            }
    except BadInput:
        raise
    except Exception:  # openpyxl lets out whatever its parsers raise.
        raise BadInput(f"This is not an xlsx workbook, or it is damaged. {_SAVE_AGAIN}") from None


def _tidied(rows: Iterable[Sequence[object]]) -> list[Row]:
    kept = []
    for number, values in enumerate(rows, start=1):
        cells = tuple(map(_text_in, values[:MAX_COLUMNS])) if any(values) else ()
        if "".join(cells).strip(_DECORATION):
            kept.append(Row(number, cells))
        if len(kept) > MAX_ROWS:
            raise BadInput(f"It has more than {MAX_ROWS:,} rows, which is the limit.")
    return kept


def _text_in(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = "" if value is None else str(value).translate(_UNSEEN)
    # A leading apostrophe is how a spreadsheet, or our own export, keeps a cell from being a sum.
    return re.sub(r"^'(?=[=+@-])", "", " ".join(unicodedata.normalize("NFC", text).split()))
