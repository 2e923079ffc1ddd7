import asyncio
import random
from collections import Counter

import pytest

from erstwhile.fairness.seats import Seats


async def test_a_newcomer_gets_the_next_free_seat_however_long_the_queue():
    seats = Seats(2)
    crowd = [asyncio.create_task(seats.take("crowd")) for _ in range(50)]
    newcomer = asyncio.create_task(seats.take("newcomer"))
    await asyncio.sleep(0)
    seats.give_back("crowd")
    await asyncio.wait_for(newcomer, 60)
    assert sum(each.done() for each in crowd) == 2
    for each in crowd:
        each.cancel()


async def test_a_party_at_its_most_waits_though_seats_are_free_and_gives_up_in_time():
    seats = Seats(3)
    await seats.take("a", most=1)
    with pytest.raises(TimeoutError):
        await seats.take("a", most=1, patience=0.001)
    await seats.take("b", most=1, patience=0)


@pytest.mark.parametrize("seed", range(20))
async def test_no_seat_is_lost_or_given_twice_whenever_its_taker_is_cancelled(seed):
    rng, seats, seated, peaks = random.Random(seed), Seats(5), Counter(), []

    async def sit(party):
        await seats.take(party, most=2)
        seated[party] += 1
        peaks.append((seated.total(), seated[party]))
        try:
            for _ in range(rng.randrange(4)):
                await asyncio.sleep(0)
        finally:
            seated[party] -= 1
            seats.give_back(party)

    tasks = [asyncio.create_task(sit(rng.randrange(4))) for _ in range(100)]
    for task in rng.sample(tasks, 60):
        await asyncio.sleep(0)
        task.cancel()
    await asyncio.wait_for(asyncio.gather(*tasks, return_exceptions=True), 60)
    assert tuple(map(max, zip(*peaks, strict=True))) == (5, 2)
    for party in range(5):
        await seats.take(party, most=1, patience=0)
