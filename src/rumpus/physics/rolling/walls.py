"""The fixed parts of the table that a ball can strike from the side.

Each is a vertical face that ends in a horizontal top edge: the two side walls, the pocket's back,
and the end of the bed, whose edge is the lip.
"""

from rumpus.physics.compiling import Struct, inlined
from rumpus.physics.rolling.bodies import BACK_WALL, LEFT_WALL, LIP, Bed, position
from rumpus.physics.vectors import Vector, dot, inverse_length, scaled


@inlined
def face_of(wall: int, ball: Struct, bed: Bed) -> tuple[Vector, float, float]:
    """The face's normal, its offset (normal · point + offset is 0 on it), and its top's height."""
    if wall == LIP:
        return (0.0, ball.half, 0.0), -bed.half_length, 0.0
    if wall == BACK_WALL:
        return (0.0, -ball.half, 0.0), bed.half_length + bed.pocket_length, bed.wall_height
    return (1.0 if wall == LEFT_WALL else -1.0, 0.0, 0.0), bed.half_width, bed.wall_height


@inlined
def contact_normal(wall: int, ball: Struct, bed: Bed) -> Vector:
    """From the wall's nearest point towards the ball's centre."""
    normal, offset, top = face_of(wall, ball, bed)
    clear = max(dot(normal, position(ball)) + offset, 0.0)
    away = normal[0] * clear, normal[1] * clear, max(ball.z - top, 0.0)
    return scaled(away, inverse_length(away))


@inlined
def ground_height(ball: Struct, bed: Bed) -> float:
    """The height of the centre of a ball that rests below this one."""
    return bed.radius - bed.pocket_depth if ball.in_pocket else bed.radius
