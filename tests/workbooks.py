"""Makes workbooks in each format that a roster may come in."""

import io
from dataclasses import dataclass

import odfdo
import openpyxl
import xlwt


@dataclass
class Tab:
    rows: list
    hidden: tuple = ()
    """Rows count from 1, as columns do in `merged`."""
    merged: tuple = ()
    """Each is (top, left, bottom, right)."""

    def cells(self):
        for row, values in enumerate(self.rows):
            yield from ((row, n, each) for n, each in enumerate(values) if each is not None)


def xlsx(**tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, tab in tabs.items():
        sheet = book.create_sheet(title)
        for row, column, value in tab.cells():
            sheet.cell(row + 1, column + 1, value)
        for row in tab.hidden:
            sheet.row_dimensions[row].hidden = True
        for area in tab.merged:
            sheet.merge_cells(None, *area)
    return saved(book)


def xls(**tabs):
    book = xlwt.Workbook()
    for title, tab in tabs.items():
        sheet = book.add_sheet(title)
        for cell in tab.cells():
            sheet.write(*cell)
        for row in tab.hidden:
            sheet.row(row - 1).hidden = True
        for top, left, bottom, right in tab.merged:
            sheet.merged_ranges.append((top - 1, bottom - 1, left - 1, right - 1))
    return saved(book)


def ods(**tabs):
    book = odfdo.Document("spreadsheet")
    book.body.clear()
    for title, tab in tabs.items():
        table = odfdo.Table(title)
        for row, column, value in tab.cells():
            table.set_value((column, row), value)
        for area in tab.merged:
            table.set_span([area[n] - 1 for n in (1, 0, 3, 2)])
        for row in tab.hidden:
            table.get_row(row - 1, clone=False).set_attribute("table:visibility", "filter")
        book.body.append(table)
    return saved(book)


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()
