"""A sketch as SVG, for a notebook."""

from collections.abc import Iterable, Sequence
from html import escape

from rumpus.core.models import Point
from rumpus.core.presentation import DARK, IVORY, Shape

_WIDTH, _TALLEST, _CAPTION_HEIGHT = 900, 380, 26  # pixels


def svg_of(sketch: Sequence[Shape], caption: str, paths: Iterable[Sequence[Point]] = ()) -> str:
    """From above, with A's end on the left. The first path is the ball that was shot, and a dot
    marks where each one ends."""
    across, along = sketch[0].size
    scale = min(_WIDTH / along, _TALLEST / across)
    width, height = round(along * scale), round(across * scale)

    def at(point: Point) -> Point:
        return round(point[1] * scale + width / 2, 1), round(point[0] * scale + height / 2, 1)

    def drawn(shape: Shape) -> str:
        (x, y), (tall, wide) = at(shape.centre), (round(each * scale, 1) for each in shape.size)
        box = f'x="{x - wide / 2:.1f}" y="{y - tall / 2:.1f}" width="{wide}" height="{tall}"'
        return f'<rect {box} rx="{wide / 2 * shape.is_round}" fill="{shape.colour}"/>'

    def traced(number: int, path: Sequence[Point]) -> str:
        points, (x, y) = " ".join("{},{}".format(*at(each)) for each in path), at(path[-1])
        # In a colour that shows on the carpet, on wood and in a pocket.
        line = f'stroke="white" stroke-width="{1 if number else 2.5}" fill="none"'
        end = f'<circle cx="{x}" cy="{y}" r="3.5" fill="white" stroke="{DARK}"/>'
        return f'<polyline points="{points}" {line}/>{end}'

    def numbered(shape: Shape, piece: str) -> str:
        x, y = at(shape.centre)
        style = f'font-size="9" text-anchor="middle" fill="white" stroke="{shape.colour}"'
        halo = 'stroke-width="4" stroke-linejoin="round" paint-order="stroke"'
        return f'<text x="{x}" y="{y + 3}" {style} {halo}>{escape(piece[1:])}</text>'

    size = f'width="{width}" height="{height + _CAPTION_HEIGHT}"'
    return "".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif">',
            f'<rect {size} fill="{IVORY}"/>',
            *map(drawn, sketch),
            *(traced(*each) for each in enumerate(paths)),
            *(numbered(each, each.piece) for each in sketch if each.piece),
            f'<text x="8" y="{height + 18}" font-size="14" fill="{DARK}">{escape(caption)}</text>',
            "</svg>",
        ]
    )
