"""Gets an erased name out of the database's files, however long something stands in the way."""

import threading
import time

from rumpus.store.database import Database
from rumpus.store.errors import StoreError

_RETRY_SECONDS = 2


class Scrubber:
    def __init__(self, database: Database) -> None:
        self._database, self._trying = database, threading.Lock()
        self.obstacle: StoreError | None = None
        """Why an erased name is still in the files, for as long as it is."""

    def scrub(self) -> None:
        """Empties the log. If that cannot be done now, it goes on trying in the background."""
        with self._trying:
            is_retrying = self.obstacle is not None
            if not self._succeeds() and not is_retrying:
                threading.Thread(target=self._keep_trying, daemon=True).start()

    def _keep_trying(self) -> None:
        while True:
            time.sleep(_RETRY_SECONDS)
            with self._trying:
                if self.obstacle is None or self._succeeds():
                    return

    def _succeeds(self) -> bool:
        try:
            self._database.empty_log()
            self.obstacle = None
        except StoreError as error:
            self.obstacle = error
        return self.obstacle is None
