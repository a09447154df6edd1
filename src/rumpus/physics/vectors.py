"""Three-vectors as tuples, which compile to registers."""

import math

from rumpus.physics.compiling import inlined

Vector = tuple[float, float, float]


@inlined
def plus(a: Vector, b: Vector, times: float) -> Vector:
    """a + b × times"""
    return a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times


@inlined
def scaled(a: Vector, times: float) -> Vector:
    return a[0] * times, a[1] * times, a[2] * times


@inlined
def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@inlined
def cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


@inlined
def length(a: Vector) -> float:
    return math.sqrt(dot(a, a))


@inlined
def inverse_length(a: Vector) -> float:
    """1 ÷ length, with a root and a division that do not wait for each other."""
    squared = dot(a, a)
    return math.sqrt(squared) * (1.0 / squared)


@inlined
def travelled(position: Vector, velocity: Vector, acceleration: Vector, time: float) -> Vector:
    return plus(position, plus(velocity, acceleration, 0.5 * time), time)


@inlined
def time_to_close(gap: float, rate: float, acceleration: float) -> float:
    """When gap + rate × t + ½ acceleration × t² first falls to zero, or infinity."""
    discriminant = rate * rate - 2.0 * acceleration * gap
    if discriminant < 0.0:
        return math.inf
    # Each branch is the form of the root that loses no digits there.
    if rate < 0.0:
        return 2.0 * gap / (math.sqrt(discriminant) - rate)
    if acceleration < 0.0:
        return (math.sqrt(discriminant) + rate) / -acceleration
    return math.inf
