"""The formats, by name. See docs/camp.md."""

from rumpus.tournaments.formats.elimination import Elimination
from rumpus.tournaments.formats.format import Format
from rumpus.tournaments.formats.groups import Groups
from rumpus.tournaments.formats.ladder import Ladder
from rumpus.tournaments.formats.round_robin import RoundRobin
from rumpus.tournaments.formats.winner_stays import WinnerStays
from rumpus.tournaments.tournament import FormatName

SCHEDULED: dict[FormatName, Format] = {
    "winner-stays": WinnerStays(),
    "single": Elimination(lives=1),
    "double": Elimination(lives=2),
    "round-robin": RoundRobin(),
    "groups": Groups(),
}
"""Those that call people to tables."""
FORMATS: dict[FormatName, Format] = {**SCHEDULED, "ladder": Ladder()}
