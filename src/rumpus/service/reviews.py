"""Reviews of stored matches. Each request does the next few searches, so none runs unwatched."""

import asyncio
from collections import OrderedDict
from collections.abc import Collection

from rumpus.bots.player import path_in, path_of
from rumpus.core.errors import BadInput, NotAllowed
from rumpus.core.match import Match
from rumpus.core.sides import SIDES, Side
from rumpus.core.simulator import Appraisal
from rumpus.core.wording import say
from rumpus.review.highlights import Highlight, highlights_of, summary_of
from rumpus.review.ratings import (
    MAX_REVIEWED,
    appraising,
    chances_along,
    explaining,
    position_after,
    ratings_of,
    require_reviewable,
)
from rumpus.service.matches.bot_pool import BotPool
from rumpus.service.matches.kinds import LOCAL, PRACTICE
from rumpus.service.matches.service import MatchService
from rumpus.service.sessions.messages import DrawnLine, HighlightView, ReviewView
from rumpus.service.visitor import Visitor
from rumpus.store.listing import Listing

_LONGEST_STRIDE = 8
"""The most searches for one request."""
_POSITIONS_KEPT = 10 * MAX_REVIEWED


def is_open_to_review(listing: Listing) -> bool:
    """Whether it is over, or has a coach anyway."""
    return listing.snapshot["winner"] is not None or listing.kind in (LOCAL, PRACTICE)


def require_open_to_review(listing: Listing) -> None:
    if not is_open_to_review(listing):
        raise NotAllowed("review.still-playing")
    require_reviewable(listing.action_count)


def sides_reviewed(listing: Listing, visitor: Visitor) -> list[Side]:
    """Whose plays a review is chiefly about: the visitor's, or else any person's."""
    return sorted(visitor.sides_in(listing) or {*SIDES} - listing.levels.keys() or SIDES)


class Review:
    """One version of a match, and what has been worked out about it for any screen."""

    def __init__(self, match: Match, bots: BotPool) -> None:
        self.positions = len(match.steps) + 1
        self._match, self._bots, self._one_at_a_time = match, bots, asyncio.Lock()
        self._appraisals: list[Appraisal | None] = []
        self._told: dict[tuple[int, str], HighlightView] = {}

    async def beyond(self, seen: int, sides: Collection[Side]) -> ReviewView:
        """The review with more than `seen` positions in it, or else whole."""
        match, found = self._match, self._appraisals
        async with self._one_at_a_time:
            if len(found) <= seen:
                # Short strides at first, so that the graph begins at once.
                stride = min(max(len(found), 2), _LONGEST_STRIDE)
                for played in range(len(found), self.positions)[:stride]:
                    found.append(await self._bots.ponder(appraising(match, played)))
            chances = await asyncio.to_thread(chances_along, match, found)
            if len(found) < self.positions:
                return ReviewView(chances=chances)
            summary, highlights = await asyncio.to_thread(self._looking_back, sides)
            views = [await self._view_of(each) for each in highlights]
            return ReviewView(chances=chances, summary=summary, highlights=views)

    def _looking_back(self, sides: Collection[Side]) -> tuple[str, list[Highlight]]:
        match, found = self._match, self._appraisals
        ratings = ratings_of(match, found)
        return summary_of(match, ratings, sides), highlights_of(match, found, ratings, sides)

    async def _view_of(self, highlight: Highlight) -> HighlightView:
        number, reason = highlight.rating.number, ""
        if (key := (number, highlight.kind)) not in self._told:
            if highlight.better and highlight.wants_a_reason:
                thought = explaining(self._match, number - 1, highlight.better)
                reason = await self._bots.ponder(thought)
            self._told[key] = await asyncio.to_thread(_drawn, self._match, highlight, reason)
        return self._told[key]


class ReviewService:
    """Keeps the latest reviews in memory, so that a reload or a second screen costs no search."""

    def __init__(self, matches: MatchService, bots: BotPool) -> None:
        self._matches, self._bots = matches, bots
        self._kept = OrderedDict[tuple[object, ...], Review]()

    async def progress(self, listing: Listing, seen: int, visitor: Visitor) -> ReviewView:
        require_open_to_review(listing)
        review = await self._review_of(listing)
        return await review.beyond(seen, sides_reviewed(listing, visitor))

    def try_from(
        self, listing: Listing, played: int, visitor: Visitor, match_id: str | None
    ) -> str:
        """Starts a practice in the position after so many actions, and returns its id."""
        require_open_to_review(listing)
        match = self._matches.replay(listing).match
        if position_after(match, played).state.winner:
            raise BadInput("review.nothing-to-try")
        return self._matches.practise_from(match, played, visitor, match_id)

    async def _review_of(self, listing: Listing) -> Review:
        key, kept = (listing.id, listing.revision, *listing.names.values()), self._kept
        if key not in kept:
            replay = await asyncio.to_thread(self._matches.replay, listing)
            kept.setdefault(key, Review(replay.match, self._bots))
        kept.move_to_end(key)
        while len(kept) > 1 and sum(each.positions for each in kept.values()) > _POSITIONS_KEPT:
            kept.popitem(last=False)
        return kept[key]


def _drawn(match: Match, highlight: Highlight, reason: str) -> HighlightView:
    rating, step = highlight.rating, match.steps[highlight.rating.number - 1]
    played = better = None
    if highlight.played:
        path = path_in(match.game.simulator().reenact(step.before, step.action))
        played = DrawnLine(label=say("review.line-played"), choice=highlight.played, path=path)
    if choice := highlight.better:
        label = say("review.line-meant" if choice == highlight.played else "review.line-better")
        path = path_of(match.rewound(rating.number - 1, seed=0), choice)
        better = DrawnLine(label=label, choice=choice, path=path)
    title, text = highlight.words(match, reason)
    return HighlightView(
        number=rating.number,
        by=rating.by,
        kind=highlight.kind,
        action=match.game.presentation.describe(step.before.state, step.action),
        title=title,
        text=text,
        chance=rating.chance,
        after=rating.after,
        played=played,
        better=better,
    )
