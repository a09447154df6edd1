"""For kernels: sets as the bits of a word, and the vector instructions that make them.

Numba does not vectorise loops as short as these, so they are given to its compiler ready made.
"""

from collections.abc import Callable
from typing import Any, cast

import numba
from llvmlite import ir
from numba.extending import intrinsic

from rumpus.physics.compiling import Array

LANES = 16
"""A row is an array of this many floats."""

_ROW, _INDEX = ir.VectorType(ir.DoubleType(), LANES), ir.IntType(32)


@intrinsic  # type: ignore[untyped-decorator]
def bit_count(_typing: Any, word: Any) -> Any:
    return numba.int64(word), lambda _context, builder, _types, words: builder.ctpop(words[0])


@intrinsic  # type: ignore[untyped-decorator]
def lowest_bit(_typing: Any, word: Any) -> Any:
    def emit(_context: Any, builder: Any, _types: Any, words: Any) -> Any:
        return builder.cttz(words[0], ir.IntType(1)(0))

    return numba.int64(word), emit


def _comparison(operator: str) -> Callable[[Array, float], int]:
    """A function that gives the set of a row's places at which `operator` holds with a number."""

    def compare(_typing: Any, row: Any, _number: Any) -> Any:
        def emit(context: Any, builder: Any, _types: Any, values: Any) -> Any:
            data = context.make_array(row)(context, builder, values[0]).data
            loaded = builder.load(builder.bitcast(data, _ROW.as_pointer()), align=8)
            first = builder.insert_element(_ROW(None), values[1], _INDEX(0))
            spread = builder.shuffle_vector(first, first, ir.VectorType(_INDEX, LANES)(None))
            holds = builder.fcmp_ordered(operator, loaded, spread)
            return builder.zext(builder.bitcast(holds, ir.IntType(LANES)), ir.IntType(64))

        return numba.int64(row, numba.float64), emit

    return cast(Callable[[Array, float], int], intrinsic(compare))


at_most, at_least = _comparison("<="), _comparison(">=")
