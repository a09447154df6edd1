import asyncio
import os
import threading
from functools import partial

import rumpus
from rumpus.bots.player import advising, choosing
from rumpus.games import GAMES
from rumpus.games.move_or_shoot.ai.levels import SKILLS
from rumpus.service.matches.bot_pool import BotPool


def die_unless_in(server):
    if os.getpid() != server:
        os._exit(1)
    return "answered"


def test_thinking_moves_to_another_process_and_outlives_its_death():
    async def think():
        bots, here = BotPool(is_compiling=lambda: False), os.getpid()
        assert await bots.think(os.getpid) == here
        while await bots.think(os.getpid) == here:
            await asyncio.sleep(0.1)
        for game in GAMES:
            match = rumpus.new(game, seed=3)
            assert await bots.think(choosing(match, "strong")) == rumpus.suggest(match, "strong")
            assert await bots.think(advising(match)) == rumpus.advise(match)
        assert await bots.think(partial(die_unless_in, here)) == "answered"
        assert await bots.think(os.getpid) != here

    asyncio.run(asyncio.wait_for(think(), 120))


def test_a_quick_level_does_not_wait_for_a_long_search():
    async def think():
        bots, answered = BotPool(is_compiling=lambda: True), threading.Event()
        experts = [bots.think(partial(answered.wait, 20), SKILLS["expert"]) for _ in range(5)]
        return await asyncio.gather(*experts, bots.think(answered.set, SKILLS["regular"]))

    assert asyncio.run(think())[:5] == [True] * 5


def test_a_games_search_goes_before_all_reviews_but_the_one_under_way():
    async def think():
        bots, order = BotPool(is_compiling=lambda: True), []
        has_begun, may_end = threading.Event(), threading.Event()

        def under_way():
            has_begun.set()
            may_end.wait(20)

        thoughts = [under_way, *[partial(order.append, "review")] * 3]
        reviews = asyncio.gather(*map(bots.ponder, thoughts))
        await asyncio.to_thread(has_begun.wait, 20)
        game = asyncio.create_task(bots.think(partial(order.append, "game"), SKILLS["regular"]))
        await asyncio.sleep(0)
        may_end.set()
        await asyncio.gather(reviews, game)
        return order

    assert asyncio.run(think()) == ["game", "review", "review", "review"]
