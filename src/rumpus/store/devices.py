"""What each device holds, its return code, and the browsers that carry on as one."""

import json
from collections import defaultdict
from dataclasses import dataclass, field

from sqlalchemy import delete, func, insert, select, true

from rumpus.store.codes import unused_code
from rumpus.store.database import Database, Store
from rumpus.store.players import Player, PlayerStore
from rumpus.store.schema import browsers, matches, people, return_codes, seats

DIGITS = 8


@dataclass
class Holdings:
    """Enough of what is stored for a device to tell whose it is."""

    players: list[Player] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    """In its games, the latest first."""
    games: int = 0
    played_at: float = 0


class DeviceStore(Store):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self._players = PlayerStore(database)
        # In memory, since every request asks.
        self._devices: dict[str, str] = {
            x.fingerprint: x.device for x in database.read(select(browsers))
        }

    def device_of(self, browser: str) -> str:
        return self._devices.get(browser, browser)

    def carry_on_as(self, browser: str, device: str) -> None:
        """Nothing is moved or merged, so a browser can always go back to being itself."""
        forgetting = delete(browsers).filter_by(fingerprint=browser)
        noting = insert(browsers).values(fingerprint=browser, device=device)
        self._database.write(forgetting, *([noting] if device != browser else []))
        self._devices[browser] = device

    def hand_on_to(self, other: Database) -> None:
        """A code that is written down, or in use, has to outlive a restore of an earlier day."""
        for table in (return_codes, browsers):
            if rows := [row._asdict() for row in self._database.read(select(table))]:
                with other.writing() as database:
                    database.execute(insert(table).prefix_with("OR REPLACE"), rows)

    def code_for(self, device: str) -> str:
        """The code that a device has, or else a new one. It never expires."""
        with self._database.writing() as database:
            code: str | None = database.scalar(select(return_codes.c.code).filter_by(device=device))
            if code is None:
                code = unused_code(database, return_codes.c.code, DIGITS)
                database.execute(insert(return_codes).values(device=device, code=code))
        return code

    def with_code(self, code: str) -> str | None:
        wanted = select(return_codes.c.device).filter_by(code=code)
        return next((device for (device,) in self._database.read(wanted)), None)

    def holdings_of(self, device: str) -> Holdings | None:
        return self.holdings(device).get(device)

    def holdings(self, only: str | None = None) -> dict[str, Holdings]:
        """Of each device that has a player or a game of its own, the latest to play first."""
        latest = func.max(matches.c.updated_at)
        seated = (
            select(seats.c.holder, people.c.name, func.json_group_array(matches.c.id), latest)
            .select_from(seats.join(people).join(matches))
            .where(seats.c.holder == only if only else true(), seats.c.holder.is_not(None))
            .where(seats.c.level.is_(None), matches.c.tournament_id.is_(None))
            .group_by(seats.c.holder, people.c.name)
            .order_by(latest.desc())
        )
        found, games = defaultdict[str, Holdings](Holdings), defaultdict[str, set[str]](set)
        for device, name, match_ids, played_at in self._database.read(seated):
            games[device].update(json.loads(match_ids))
            held = found[device]
            held.names.append(name)
            held.games, held.played_at = len(games[device]), max(held.played_at, played_at)
        for player in self._players.held_by(only) if only else self._players.not_held_by(""):
            found[player.holder].players.append(player)
        return dict(found)
