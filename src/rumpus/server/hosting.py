"""One running Rumpus, and what its host can do to it."""

import asyncio
import secrets
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

import uvicorn

from rumpus.server.addresses import Addresses
from rumpus.server.listener import Listener
from rumpus.server.middleware.gate import Gate
from rumpus.server.wake_lock import WakeLock
from rumpus.service.services import Services
from rumpus.store import backups
from rumpus.store.automatic_backups import AutomaticBackups
from rumpus.store.database import Database
from rumpus.store.errors import StoreError
from rumpus.store.folder import host_token, keep_settings, settings_in

_WAKE_CHECK_SECONDS = 5
_BACKUP_CHECK_SECONDS = 3600
_GOODBYE_SECONDS = 1
"""For the last page to fetch its pictures in."""


class Hosting:
    """Read `services` and `addresses` afresh each time, since the host can replace them."""

    def __init__(
        self, folder: Path, listener: Listener, addresses: Addresses, own_bot: str | None = None
    ) -> None:
        self._own_bot = own_bot
        self.folder, self.addresses, self.token = folder, addresses, host_token(folder)
        self.backups, self.gate = AutomaticBackups(folder), Gate()
        self.wake_lock, self._listener = WakeLock(), listener
        self._backing_up = asyncio.Lock()
        self.run = secrets.token_hex(8)
        """Tells this start from the last, whose Quit a browser may send again."""
        self.backups.make_before_opening()
        self._serve_from(Database(folder))

    def close(self) -> None:
        self.wake_lock.hold(False)
        self.services.database.close()

    async def serve(self, config: uvicorn.Config) -> None:
        """Returns after `quit`, or a signal."""
        chores = [asyncio.create_task(each) for each in (self._stay_awake(), self._back_up_daily())]
        await self._listener.serve(config)
        for chore in chores:
            chore.cancel()

    async def let_phones_join(self, is_on: bool) -> None:
        if is_on != self.addresses.is_on_lan:
            await self._listener.listen(is_on)
            self.addresses = replace(self.addresses, is_on_lan=is_on)
            self.gate.phones.clear()
        self._remember(lets_phones_join=is_on)

    def pick_adapter(self, adapter: str) -> None:
        self.addresses = replace(self.addresses, adapter=adapter)
        self._remember(adapter=adapter)

    async def start_backups_afresh(self) -> None:
        async with self._backing_up:
            await asyncio.to_thread(self.backups.start_afresh)

    async def restore(self, backup: BinaryIO) -> None:
        """Goes back to a backup, after making one. Every screen connects again by itself."""
        with ExitStack() as staging:
            checking = backups.staged(backup, self.folder)
            staged = await asyncio.to_thread(staging.enter_context, checking)
            async with self.gate.shut(self._listener.hang_up), self._backing_up:
                await asyncio.to_thread(self.backups.make, "before-restore")
                await asyncio.to_thread(self._hand_devices_on, staged)
                with self.services.database.held_shut():
                    await asyncio.to_thread(backups.overwrite, self.folder, staged)
                self._serve_from(await asyncio.to_thread(Database, self.folder))

    def quit(self) -> None:
        asyncio.get_running_loop().call_later(_GOODBYE_SECONDS, self._listener.stop)

    def _serve_from(self, database: Database) -> None:
        self.services = Services(database, self._own_bot)
        self.services.open_matches.warm_up()

    def _hand_devices_on(self, folder: Path) -> None:
        with closing(Database(folder)) as other:
            self.services.devices.hand_on_to(other)

    def _remember(self, **changes: object) -> None:
        keep_settings(self.folder, settings_in(self.folder).model_copy(update=changes))

    async def _stay_awake(self) -> None:
        while True:
            with suppress(StoreError):
                self.wake_lock.hold(await asyncio.to_thread(self._is_anything_on))
            await asyncio.sleep(_WAKE_CHECK_SECONDS)

    def _is_anything_on(self) -> bool:
        return bool(self.services.weeks.store.open() or self.services.tournaments.store.running())

    async def _back_up_daily(self) -> None:
        while True:
            await asyncio.sleep(_BACKUP_CHECK_SECONDS)
            async with self._backing_up:
                await asyncio.to_thread(self.backups.make_todays)
