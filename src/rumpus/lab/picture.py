"""Draws a sketch as pixels. It needs the extra "envs"."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from rumpus.core.presentation import Shape

_WIDTH = 800
_OVERSAMPLING = 2
"""Pillow draws jagged edges."""


def picture_of(sketch: Sequence[Shape]) -> NDArray[np.uint8]:
    """Rows of red, green and blue, with A's end on the left."""
    across, along = sketch[0].size
    # Video encoders want even sides.
    height = 2 * max(round(_WIDTH * across / along / 2), 1)
    image = Image.new("RGB", (_WIDTH * _OVERSAMPLING, height * _OVERSAMPLING), sketch[0].colour)
    pen, scale = ImageDraw.Draw(image), image.width / along
    for shape in sketch[1:]:
        centre = np.array(shape.centre[::-1]) * scale + np.array(image.size) / 2
        reach = np.array(shape.size[::-1]) * scale / 2
        draw = pen.ellipse if shape.is_round else pen.rectangle
        draw((*(centre - reach), *(centre + reach)), fill=shape.colour)
    return np.array(image.reduce(_OVERSAMPLING))
