"""The visible sheets of an xlsx, ods or xls workbook, with each cell as the spreadsheet shows it.

Each format has a library of its own, which is loaded only when it is needed. The one that reads all
three, calamine, tells nothing of hidden rows or error values, and ends the whole process on a small
file with a cell in the far corner.
"""

import io
import re
import warnings
from collections.abc import Iterator
from datetime import date, datetime, time
from itertools import islice, product
from typing import Any
from zipfile import ZipFile

from rumpus.core.errors import BadInput
from rumpus.files.rosters.sheets import MAX_ROWS, Sheet, SheetBuilder

MAX_SHEETS, MAX_UNPACKED_MEGABYTES = 20, 20

_ZIP, _COMPOUND_FILE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_STRICT_NAMESPACE = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
_LAST_DAY = 2_957_000  # In 9999.
_FORMAT_CODE = re.compile(r'"[^"]*"|\\.|\[[^]]*]|;.*|am/pm|:mm|mm:|d+|m+|y+|h+|s+', re.IGNORECASE)
_DATE_CODES = {
    **{"d": "{0.day}", "dd": "{0:%d}", "ddd": "{0:%a}", "dddd": "{0:%A}"},
    **{"m": "{0.month}", "mm": "{0:%m}", "mmm": "{0:%b}", "mmmm": "{0:%B}"},
    **{"yy": "{0:%y}", "yyyy": "{0:%Y}", "am/pm": "{0:%p}"},
    **{"h": "{1}", "hh": "{1:02}", ":mm": ":{0:%M}", "mm:": "{0:%M}:", "ss": "{0:%S}"},
}
_SHORT_DATES = "mm-dd-yy", "m/d/yy"
"""What the libraries call the format that a spreadsheet shows in the manner of its country."""


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _COMPOUND_FILE))


def sheets_of_workbook(data: bytes) -> list[Sheet]:
    """Its sheets. One that was on top when it was saved comes first."""
    try:
        # The libraries warn of every feature that they leave out, and none of those holds a name.
        with warnings.catch_warnings(action="ignore"):
            return [each.sheet() for each in islice(_builders_of(data), MAX_SHEETS)]
    except BadInput:
        raise
    except Exception:  # They let out whatever their parsers raise.
        raise BadInput("roster.damaged") from None


def _builders_of(data: bytes) -> Iterator[SheetBuilder]:
    if not data.startswith(_ZIP):
        return _xls(data)
    package = ZipFile(io.BytesIO(data))
    if sum(part.file_size for part in package.infolist()) > MAX_UNPACKED_MEGABYTES * 1_000_000:
        raise BadInput("roster.unpacks-too-large", megabytes=MAX_UNPACKED_MEGABYTES)
    return _ods(data) if "content.xml" in package.namelist() else _xlsx(package)


def _xlsx(package: ZipFile) -> Iterator[SheetBuilder]:
    import openpyxl
    from openpyxl.cell.read_only import ReadOnlyCell
    from openpyxl.utils.escape import unescape
    from openpyxl.worksheet._reader import WorkSheetParser

    book: Any = openpyxl.load_workbook(  # Its types leave out the private parts.
        _transitional(package), read_only=True
    )
    visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    for sheet in sorted(visible, key=lambda sheet: sheet is not book.active):
        # Only the parser itself streams a sheet and also tells of its hidden rows and merged cells.
        parser = WorkSheetParser(
            sheet._get_source(), sheet._shared_strings, True, book.epoch, book._date_formats
        )
        builder = SheetBuilder(sheet.title)
        for number, cells in parser.parse():
            if parser.row_dimensions.pop(str(number), {}).get("hidden") in ("1", "true"):
                builder.hidden.add(number)
            for cell in (
                ReadOnlyCell(sheet, **each) for each in cells if each["value"] is not None
            ):
                text = unescape(_shown(cell.value, cell.number_format))
                builder.put(number, cell.column - 1, text)
        for area in parser.merged_cells.mergeCell if parser.merged_cells else ():
            rows = range(area.min_row, area.max_row + 1)
            builder.merged.append((rows, range(area.min_col - 1, area.max_col)))
        yield builder


def _transitional(package: ZipFile) -> io.BytesIO:
    """The workbook in the usual namespaces. openpyxl knows no others, and a strict one has them."""
    file = io.BytesIO()
    with ZipFile(file, "w") as copy:
        for name in set(package.namelist()):
            usual = rb"http://schemas.openxmlformats.org/\1/2006/"
            copy.writestr(name, _STRICT_NAMESPACE.sub(usual, package.read(name)))
    return file


def _ods(data: bytes) -> Iterator[SheetBuilder]:
    import odfdo

    def count(element: odfdo.Element, what: str) -> int:
        return element.get_attribute_integer(f"table:number-{what}") or 1

    book = odfdo.Document(io.BytesIO(data))
    for table in (each for each in book.body.tables if book.get_table_displayed(each.name or "")):
        builder, rows = SheetBuilder(table.name or ""), range(1)
        for row in table.get_elements(".//table:table-row"):
            rows, columns = range(rows.stop, rows.stop + count(row, "rows-repeated")), range(0)
            for cell in row.children:
                columns = range(columns.stop, columns.stop + count(cell, "columns-repeated"))
                text = "\n".join(each.inner_text for each in cell.get_elements("text:p"))
                if not (text := text or cell.get_attribute_string("office:value") or "").strip():
                    continue
                for number, column in product(rows[: MAX_ROWS + 1], columns[:MAX_ROWS]):
                    builder.put(number, column, text)
                    if row.get_attribute_string("table:visibility") in ("collapse", "filter"):
                        builder.hidden.add(number)
                down = range(rows.start, rows.start + count(cell, "rows-spanned"))
                across = range(columns.start, columns.start + count(cell, "columns-spanned"))
                builder.merged.append((down, across))
        yield builder


def _xls(data: bytes) -> Iterator[SheetBuilder]:
    import xlrd

    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
    )
    visible = [sheet for sheet in book.sheets() if not sheet.visibility]
    for sheet in sorted(visible, key=lambda sheet: not sheet.sheet_visible):
        builder = SheetBuilder(sheet.name)
        builder.hidden = {index + 1 for index, row in sheet.rowinfo_map.items() if row.hidden}
        builder.merged = [
            (range(top + 1, bottom + 1), range(left, right))
            for top, bottom, left, right in sheet.merged_cells
        ]
        for number, cells in enumerate(sheet.get_rows(), start=1):
            for column, cell in ((n, each) for n, each in enumerate(cells) if each.value != ""):
                value = cell.value
                if cell.ctype == xlrd.XL_CELL_ERROR:
                    value = xlrd.error_text_from_code[value]
                elif cell.ctype == xlrd.XL_CELL_BOOLEAN:
                    value = bool(value)
                elif cell.ctype == xlrd.XL_CELL_DATE and 0 <= value < _LAST_DAY:
                    value = xlrd.xldate_as_datetime(value, book.datemode)
                number_format = book.format_map[book.xf_list[cell.xf_index].format_key].format_str
                builder.put(number, column, _shown(value, number_format or ""))
        yield builder


def _shown(value: object, number_format: str) -> str:
    if isinstance(value, time):
        value = datetime.combine(date.min, value)
    elif type(value) is date:
        value = datetime.combine(value, time.min)
    if isinstance(value, datetime):
        return _shown_date(value, number_format)
    if isinstance(value, bool):
        return str(value).upper()
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def _shown_date(moment: datetime, number_format: str) -> str:
    """A spreadsheet turns a cabin called "May 4" or "1-2" into a date, and shows it as typed."""
    hour = int(f"{moment:%I}") if "am/pm" in number_format.lower() else moment.hour

    def filled(code: re.Match[str]) -> str:
        if code[0][0] in '"\\':
            return code[0].strip('"\\')
        return _DATE_CODES.get(code[0].lower(), "").format(moment, hour)

    is_short = number_format.lower() in (*_SHORT_DATES, "general")
    return _FORMAT_CODE.sub(filled, "m/d/yyyy" if is_short else number_format)
