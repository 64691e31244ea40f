import time
import tracemalloc
from contextlib import ExitStack, suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from residual_guard.server.allowance import Allowance
from residual_guard.server.limits import MEGABYTE
from residual_guard.server.refusals import Refusal

LARGEST = 4 * MEGABYTE
WHOLE = 2 * LARGEST + 17 * MEGABYTE
SIZES = st.lists(st.tuples(st.integers(0, 22).map(lambda power: 2**power), st.sampled_from([1, 5, 2000])), max_size=8)


def hold(allowance, stack, size, uploading=True):
    share = stack.enter_context(allowance.share())
    if uploading:
        stack.enter_context(allowance.uploading(share, lambda: None))
    allowance.take(share, size)
    return share


@given(SIZES)
def test_no_uploads_shut_out_a_short_request_or_hold_more_than_the_allowance(uploads):
    allowance, shares = Allowance(LARGEST), []
    with ExitStack() as stack:
        for size, count in uploads:
            with suppress(Refusal):
                shares += (hold(allowance, stack, size) for _ in range(count))
        allowance.check_room()
        shares.append(hold(allowance, stack, 40_000))
        assert sum(share.held for share in shares) <= WHOLE
    with ExitStack() as stack:
        hold(allowance, stack, LARGEST)


def test_large_requests_that_have_arrived_leave_room_for_short_ones():
    allowance = Allowance(LARGEST)
    with ExitStack() as stack:
        for power in range(22, 15, -1):
            with pytest.raises(Refusal):
                while True:
                    hold(allowance, stack, 2**power, uploading=False)
        for _ in range(200):
            hold(allowance, stack, 40_000, uploading=False)
        with pytest.raises(Refusal):
            while True:
                hold(allowance, stack, 40_000, uploading=False)
        with pytest.raises(Refusal):
            allowance.check_room()


def test_a_large_upload_displaces_one_that_trickles_but_not_one_that_flows(monkeypatch):
    allowance, now = Allowance(LARGEST), [0]
    monkeypatch.setattr("residual_guard.server.allowance.time", type("Clock", (), {"monotonic": lambda: now[0]}))
    with ExitStack() as stack:
        flowing, trickling = hold(allowance, stack, MEGABYTE), hold(allowance, stack, 3 * MEGABYTE)
        with pytest.raises(Refusal):
            hold(allowance, stack, 3 * MEGABYTE)
        now[0] = 2
        allowance.take(flowing, 100_000)
        allowance.take(trickling, 1)
        hold(allowance, stack, 3 * MEGABYTE)
        assert (flowing.dropped, trickling.dropped) == (False, True)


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


def test_dropped_uploads_give_their_memory_back(serve, guard, harmless):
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
