"""Has Carpetball's starter an edge? Each level plays itself. It also counts the rules that fire."""

from playing import played

from rumpus.bots.player import LEVELS

if __name__ == "__main__":
    for level in LEVELS:
        print("  Rulings:", played("carpetball", level, level).as_json()["rulings"])
