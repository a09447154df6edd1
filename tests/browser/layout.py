"""Finds text that overflows, is cut off, is crushed or breaks inside a word."""

from pathlib import Path

SIZES = (320, 568), (740, 360), (1100, 700)
"""The smallest phone, a phone on its side, and a desktop."""
_SOURCE = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
_CHECK = f"() => {{ {_SOURCE.replace('export ', '')}; return layoutFaults(); }}"


def layout_faults(page):
    """At the page's present size."""
    return page.evaluate(_CHECK)


def at_each_size(page):
    """Resizes the page, and yields each size's name. It begins and ends at the last."""
    *others, usual = SIZES
    yield "{}x{}".format(*usual)
    for width, height in (*others, usual):
        page.set_viewport_size({"width": width, "height": height})
        if (width, height) != usual:
            yield f"{width}x{height}"
