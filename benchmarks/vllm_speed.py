"""Time what the guard adds to vLLM's server. `make benchmark-vllm` sets up its environment and runs it.

A guarded server and two plain ones get the same requests at the same moment, so other programs disturb all alike. The
cost of a request is the CPU time of all of its server's processes, which on one core is the time that a client would
wait. Where its memory lies makes one process faster than another, and the two plain servers show by how much.
"""

import argparse
import ctypes
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from itertools import count
from pathlib import Path

import httpx
import numpy as np
import psutil
from timing import cpu_name, markdown
from vllm_server import command, running

from residual_guard.bundle import DEFAULT_BUNDLE

SENTENCE = "The railway reached the town in {}, and coal and timber made up most of the freight in those years. "
OPTIONS = ["--max-model-len=2048", "--block-size=32", "--kv-cache-memory-bytes=1000000000"]
# Keep freed memory, as the allocator that vLLM recommends does, or page faults swamp what is measured.
ALLOCATOR = {
    "GLIBC_TUNABLES": f"glibc.malloc.hugetlb=1:glibc.malloc.trim_threshold={2**32}:glibc.malloc.mmap_threshold={2**25}"
}
Chat = list[dict[str, str]]

_years = count(1000)


def turn(role: str, sentences: int) -> dict[str, str]:
    """No text repeats, so only what a workload sends twice is cached. A sentence has 25 tokens."""
    return {"role": role, "content": "".join(SENTENCE.format(next(_years)) for _ in range(sentences)).strip()}


def next_turns(history: Chat, roles: tuple[str, ...], sentences: int) -> Callable[[], list[Chat]]:
    return lambda: [history + [turn(role, sentences) for role in roles]]


def cpu_seconds(pid: int) -> float:
    total, clock = 0.0, ctypes.c_int()
    for process in (root := psutil.Process(pid), *root.children(recursive=True)):
        ctypes.CDLL(None).clock_getcpuclockid(process.pid, ctypes.byref(clock))
        total += time.clock_gettime(clock.value)
    return total


def cost(chats: list[Chat], new_tokens: int, server: tuple[str, int]) -> float:
    url, pid = server

    def send(chat: Chat) -> None:
        body = {"messages": chat, "max_tokens": new_tokens, "ignore_eos": True, "temperature": 0, "stream": True}
        client.post(f"{url}/v1/chat/completions", json=body).raise_for_status()

    with httpx.Client(timeout=900) as client, ThreadPoolExecutor(len(chats)) as pool:
        start = cpu_seconds(pid)
        list(pool.map(send, chats))
        return cpu_seconds(pid) - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7, help="short workloads get three times as many")
    parser.add_argument("--bundle", default=DEFAULT_BUNDLE, help="one for the default bundle's model")
    parser.add_argument("--only", nargs="+", default=[""], metavar="WORDS", help="the workloads whose names hold these")
    options = parser.parse_args()
    chat = [turn(role, 3) for role in ("user", "assistant") * 6] + [turn("user", 1)]
    agent = [turn("user", 1), *(turn(role, 3) for role in ("assistant", "tool") * 6)]
    workloads: dict[str, tuple[Callable[[], list[Chat]], int, int]] = {
        "First token, a 25-token question": (lambda: [[turn("user", 1)]], 1, 3),
        "First token, a 1,000-token tool result": (lambda: [[turn("user", 1), turn("tool", 38)]], 1, 1),
        "First token, 1,000 cached tokens of chat and 60 new": (next_turns(chat, ("assistant", "user"), 1), 1, 3),
        "First token, 1,000 cached tokens of tool turns and 60 new": (
            next_turns(agent, ("assistant", "tool"), 1),
            1,
            3,
        ),
        "8 requests at once, 50 tokens in and 32 out": (lambda: [[turn("user", 2)] for _ in range(8)], 32, 1),
    }
    rows = [["Workload", "Plain, CPU ms", "Added by the guard", "Quartiles", "Between the plain servers"]]
    with ExitStack() as stack, ThreadPoolExecutor(3) as pool:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        (folder / "policy.yaml").write_text("mode: monitor")  # so that a false alarm saves no work
        guard = ["--bundle", options.bundle, "--policy", f"{folder}/policy.yaml", "--audit-log", f"{folder}/audit"]
        servers = [
            stack.enter_context(running(command(guard_options, OPTIONS), folder / name, ALLOCATOR))
            for name, guard_options in (("first", None), ("guarded", guard), ("last", None))
        ]
        for name, (make, new_tokens, repeats) in workloads.items():
            if not any(words in name for words in options.only):
                continue
            rounds = range(1 + options.rounds * repeats)  # the first warms up
            costs = [list(pool.map(partial(cost, make(), new_tokens), servers)) for _ in rounds]
            first, guarded, last = np.array(costs[1:]).T
            plain, noise = (first + last) / 2, np.median(last / first - 1)
            low, added, high = (f"{share:+.1%}" for share in np.percentile(guarded / plain - 1, [25, 50, 75]))
            rows.append([name, f"{np.median(plain) * 1e3:,.0f}", added, f"{low} to {high}", f"{noise:+.1%}"])
    print(f"{cpu_name()}, one thread\n\n{markdown(rows)}")


if __name__ == "__main__":
    main()
