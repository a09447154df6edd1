"""A sketch as SVG, for a notebook."""

from collections.abc import Iterable, Sequence
from html import escape

from rumpus.core.models import Point
from rumpus.core.presentation import DARK, IVORY, Shape

_LONGEST, _TALLEST, _CAPTION_HEIGHT = 760, 380, 26  # pixels


def svg_of(sketch: Sequence[Shape], caption: str, paths: Iterable[Sequence[Point]] = ()) -> str:
    """From above, with A's end on the left. The first path is the ball that was shot."""
    across, along = sketch[0].size
    scale = min(_LONGEST / along, _TALLEST / across)
    width, height = along * scale, across * scale

    def at(point: Point) -> Point:
        return round(point[1] * scale + width / 2, 1), round(point[0] * scale + height / 2, 1)

    def drawn(shape: Shape) -> str:
        (x, y), (tall, wide) = at(shape.centre), (each * scale for each in shape.size)
        box = (
            f'x="{x - wide / 2:.1f}" y="{y - tall / 2:.1f}" width="{wide:.1f}" height="{tall:.1f}"'
        )
        return f'<rect {box} rx="{wide / 2 * shape.is_round:.1f}" fill="{shape.colour}"/>'

    def traced(number: int, path: Sequence[Point]) -> str:
        points = " ".join("{},{}".format(*at(each)) for each in path)
        line = 'stroke-dasharray="3"' if number else 'stroke-width="2"'
        return f'<polyline points="{points}" fill="none" stroke="{DARK}" {line}/>'

    size = f'width="{_LONGEST}" height="{height + _CAPTION_HEIGHT:.0f}"'
    words = (
        f'<text x="8" y="{height + 18:.0f}" font-family="sans-serif" font-size="14" fill="{DARK}">'
    )
    return "".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" {size}><rect {size} fill="{IVORY}"/>',
            *map(drawn, sketch),
            *(traced(*each) for each in enumerate(paths)),
            f"{words}{escape(caption)}</text></svg>",
        ]
    )
