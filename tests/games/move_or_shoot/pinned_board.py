"""The board that tests pin shots and moves on, so that tuning the standard one breaks none."""

_ROW = ("small", "medium", "large", "large", "large", "medium", "small")

PINNED = {
    "board": {
        "columns": 7,
        "rows": 11,
        "zone_rows": 2,
        "holes": {"A": "d1", "B": "d11"},
        "pegs": {
            f"{side}{number}": {"size": size, "home": f"{'abcdefg'[number - 1]}{row}"}
            for side, row in (("A", 3), ("B", 9))
            for number, size in enumerate(_ROW, start=1)
        },
    },
    "equipment": {"hole_diameter": 0.029},
}
