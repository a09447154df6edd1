"""Keeps the computer from falling asleep."""

from threading import Event, Thread

from wakepy import keep


class WakeLock:
    """The screen stays on too, since it may be the projector's."""

    def __init__(self) -> None:
        self._release: Event | None = None
        self.is_held: bool | None = None
        """False if this computer has refused, and None unless it is being asked."""

    def hold(self, is_wanted: bool) -> None:
        if is_wanted and self._release is None:
            self._release = Event()
            # Windows gives the lock to a thread, and a Linux desktop may be slow to answer.
            Thread(target=self._hold_until, args=(self._release,), daemon=True).start()
        elif not is_wanted and self._release is not None:
            self._release.set()
            self._release = None

    def _hold_until(self, release: Event) -> None:
        with keep.presenting(on_fail="pass") as mode:
            self.is_held = bool(mode.active)
            release.wait()
        self.is_held = None
