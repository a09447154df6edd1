import asyncio

from rumpus.service.reviews import Review
from tests.review.games import with_a_dribble


class CountingBots:
    searches = 0

    async def ponder(self, thought):
        self.searches += 1
        await asyncio.sleep(0)
        return thought()


def test_a_review_works_only_when_asked_and_only_once():
    async def follow(review, seen=0):
        while (found := await review.beyond(seen, "A")).summary is None:
            seen = len(found.chances)
        return found

    async def look():
        bots = CountingBots()
        review = Review(with_a_dribble(), bots)
        begun = await review.beyond(0, "A")
        await asyncio.sleep(0.05)
        assert (len(begun.chances), begun.summary, bots.searches) == (2, None, 2)

        one, another = await asyncio.gather(follow(review), follow(review))
        assert one == another == await follow(review)
        reasons = sum(each.kind in ("better", "mostly-luck", "bold") for each in one.highlights)
        assert (len(one.chances), bots.searches) == (6, 6 + reasons)

    asyncio.run(look())
