"""Every act from a screen gets a receipt: it was done, or why not."""

from collections.abc import Iterator
from contextlib import contextmanager

from rumpus.core.errors import RumpusError
from rumpus.service.matches.messages import Act, Receipt, Screen
from rumpus.service.matches.views import refusal_of

TOO_LATE = "The game had moved on, so that did not count. Look, and try again."


@contextmanager
def answering(act: Act, screen: Screen) -> Iterator[None]:
    try:
        yield
    except RumpusError as error:
        screen(Receipt(request=act.request, refusal=refusal_of(error)))
    else:
        screen(Receipt(request=act.request, refusal=None))
