import pytest

from erstwhile.server.auth.rate import RateLimit


def test_a_burst_is_allowed_and_then_the_steady_rate():
    now = 100.0
    limit = RateLimit(2, lambda: now)
    assert [limit.wait("a") for _ in range(22)] == [0] * 20 + [pytest.approx(0.5)] * 2
    assert limit.wait("b") == limit.wait(None) == 0
    now += 1
    assert [bool(limit.wait("a")) for _ in range(3)] == [False, False, True]
    now += 3_600
    assert sum(not limit.wait("a") for _ in range(50)) == 20


def test_zero_is_no_limit():
    limit = RateLimit(0)
    assert not any(limit.wait("a") for _ in range(100))
