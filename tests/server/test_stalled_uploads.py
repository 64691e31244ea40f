import time
import tracemalloc
from contextlib import ExitStack, suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from residual_guard.server.errors import ApiError
from residual_guard.server.limits import MEGABYTE
from residual_guard.server.scheduler import MemoryBudget

LARGEST = 4 * MEGABYTE
WHOLE = 2 * LARGEST + 17 * MEGABYTE
SIZES = st.lists(st.tuples(st.integers(0, 22).map(lambda power: 2**power), st.sampled_from([1, 5, 2000])), max_size=8)


def hold(budget, stack, size, uploading=True):
    reservation = stack.enter_context(budget.reserve())
    if uploading:
        stack.enter_context(budget.uploading(reservation, lambda: None))
    budget.grow(reservation, size)
    return reservation


@given(SIZES)
def test_no_uploads_shut_out_a_short_request_or_hold_more_than_the_budget(uploads):
    budget, reservations = MemoryBudget(LARGEST), []
    with ExitStack() as stack:
        for size, count in uploads:
            with suppress(ApiError):
                reservations += (hold(budget, stack, size) for _ in range(count))
        budget.check_room()
        reservations.append(hold(budget, stack, 40_000))
        assert sum(reservation.held for reservation in reservations) <= WHOLE
    with ExitStack() as stack:
        hold(budget, stack, LARGEST)


def test_large_requests_that_have_arrived_leave_room_for_short_ones():
    budget = MemoryBudget(LARGEST)
    with ExitStack() as stack:
        for power in range(22, 15, -1):
            with pytest.raises(ApiError):
                while True:
                    hold(budget, stack, 2**power, uploading=False)
        for _ in range(200):
            hold(budget, stack, 40_000, uploading=False)
        with pytest.raises(ApiError):
            while True:
                hold(budget, stack, 40_000, uploading=False)
        with pytest.raises(ApiError):
            budget.check_room()


def test_a_large_upload_displaces_one_that_trickles_but_not_one_that_flows(monkeypatch):
    budget, now = MemoryBudget(LARGEST), [0]
    monkeypatch.setattr("residual_guard.server.scheduler.time", type("Clock", (), {"monotonic": lambda: now[0]}))
    with ExitStack() as stack:
        flowing, trickling = hold(budget, stack, MEGABYTE), hold(budget, stack, 3 * MEGABYTE)
        with pytest.raises(ApiError):
            hold(budget, stack, 3 * MEGABYTE)
        now[0] = 2
        budget.grow(flowing, 100_000)
        budget.grow(trickling, 1)
        hold(budget, stack, 3 * MEGABYTE)
        assert (flowing.evicted, trickling.evicted) == (False, True)


def stall(server, stack, size):
    return stack.enter_context(server.send_raw(b" " * size, length=size + 1))


def test_stalled_uploads_that_halve_the_room_shut_out_no_request(serve, guard, harmless):
    server = serve(guard)
    with ExitStack() as stack:
        first = stall(server, stack, 16 * MEGABYTE - 1)
        for power in [24, 24, *range(23, -1, -1)]:
            stall(server, stack, 2**power - 1)
        assert server.scan(harmless).status_code == server.get("/readyz").status_code == 200
        time.sleep(1.5)
        large = b'{"text": "Hello.", "role": "user"}'.ljust(15 * MEGABYTE)
        assert server.post("/v1/scan", content=large).status_code == 200
        assert first.recv(12) == b"HTTP/1.1 503"


def test_evicted_uploads_give_their_memory_back(serve, guard, harmless):
    server = serve(guard)
    tracemalloc.start()
    try:
        with ExitStack() as stack:
            for _ in range(3):
                for _ in range(6):
                    stall(server, stack, 12 * MEGABYTE)
                time.sleep(1.2)
            assert server.scan(harmless).status_code == 200
            assert 12 * MEGABYTE < tracemalloc.get_traced_memory()[0] < 80 * MEGABYTE
    finally:
        tracemalloc.stop()
