"""Loads the server on loopback, in turn with the library. Other options, such as --workers, go to `serve`."""

import argparse
import asyncio
import itertools
import time
from collections import Counter
from collections.abc import Iterator

import numpy as np
import uvloop
from server_client import Connection, Reply, Server, get, scan, started
from timing import cpu_name
from workloads import MANUAL

from residual_guard import Guard
from residual_guard.cli.options import add_guard_options, load_guard

_CLIENTS = 32
_OVERLOAD = 10
_ROLE = "user"


def distinct_texts(characters: int) -> Iterator[str]:
    """No two are the same, so the server's cache never helps."""
    for number in itertools.count():
        start = number * 997 % (len(MANUAL) - characters)
        yield f"{number}. {MANUAL[start : start + characters]}"


def milliseconds(replies: list[Reply]) -> str:
    figures = np.percentile([reply.seconds * 1e3 for reply in replies], [50, 99, 100])
    return "median {:.1f} ms, 99th percentile {:.1f}, worst {:.1f}".format(*figures)


async def scanned(connection: Connection, text: str) -> Reply:
    reply = await connection.call(scan(text, _ROLE))
    if reply.status != 200:
        raise SystemExit(f"The server answered {reply.status}.")
    return reply


def library_seconds(guard: Guard, text: str) -> float:
    start = time.perf_counter()
    guard.scan(text, _ROLE)
    return time.perf_counter() - start


async def latency(guard: Guard, server: Server, texts: Iterator[str]) -> None:
    connection, library, served = await server.connect(), [], []
    for _ in range(20):  # in blocks, so that each side runs with its own weights in the CPU's cache
        block = list(itertools.islice(texts, 20))
        library += [library_seconds(guard, text) for text in block]
        served += [(await scanned(connection, text)).seconds for text in block]
    alone, over_http = np.median(library) * 1e3, np.median(served) * 1e3
    print(f"One client: library {alone:.2f} ms, server {over_http:.2f} ms, added {over_http - alone:.2f} ms")


async def throughput(guard: Guard, server: Server, texts: Iterator[str]) -> float:
    """Returns the server's requests a second."""

    async def client(connection: Connection, shared: Iterator[str]) -> None:
        for text in shared:
            await scanned(connection, text)

    connections, rates = [await server.connect() for _ in range(_CLIENTS)], []
    for _ in range(5):
        block = list(itertools.islice(texts, 12 * _CLIENTS))
        library = sum(library_seconds(guard, text) for text in block)
        start, shared = time.perf_counter(), iter(block)
        await asyncio.gather(*(client(connection, shared) for connection in connections))
        rates.append((len(block) / library, len(block) / (time.perf_counter() - start)))
    alone, over_http = np.median(rates, axis=0)
    shares = sorted(served / library for library, served in rates)
    print(
        f"{_CLIENTS} clients: library {alone:.0f} a second, server {over_http:.0f}, "
        f"{np.median(shares):.0%} of the library's (rounds from {shares[0]:.0%} to {shares[-1]:.0%})"
    )
    return over_http


async def beside_a_document(server: Server, texts: Iterator[str]) -> None:
    long, short = await server.connect(), await server.connect()
    document, replies = long.call(scan((MANUAL * 4)[:1_000_000], "tool")), []
    while len(replies) < 200 and not document.done():
        replies.append(await scanned(short, next(texts)))
        await asyncio.sleep(0.01)
    long.transport.close()
    print(f"{len(replies)} short requests while 1,000,000 characters are scanned: {milliseconds(replies)}")


async def overload(server: Server, texts: Iterator[str], rate: float, seconds: float) -> None:
    """Requests leave on schedule, whether or not earlier ones have been answered."""
    idle: list[Connection] = []
    replies: list[Reply] = []
    health: list[Reply] = []
    memory: list[float] = []

    async def send(text: str) -> None:
        connection = idle.pop() if idle else await server.connect()
        replies.append(reply := await connection.call(scan(text, _ROLE)))
        if reply.status:
            idle.append(connection)

    async def watch() -> None:
        connection = await server.connect()
        while True:
            health.append(await connection.call(get("/healthz")))
            memory.append(server.megabytes())
            await asyncio.sleep(0.05)

    watcher, start, sent = asyncio.create_task(watch()), time.perf_counter(), 0
    async with asyncio.timeout(seconds + 120), asyncio.TaskGroup() as requests:
        while (elapsed := time.perf_counter() - start) < seconds:
            while sent < elapsed * rate:
                requests.create_task(send(next(texts)))
                sent += 1
            await asyncio.sleep(0.002)
    elapsed = time.perf_counter() - start
    watcher.cancel()
    statuses = Counter(reply.status for reply in replies)
    answered, refused = statuses.pop(200, 0), statuses.pop(503, 0)
    print(f"{_OVERLOAD} times capacity, {sent / seconds:,.0f} a second for {seconds:g} s:")
    print(f"  {sent:,} sent, {answered:,} answered ({answered / elapsed:.0f} a second), {refused:,} refused with 503,")
    print(f"  {sent - answered - refused} anything else {dict(statuses) or ''}")
    print(f"  {sum(reply.status == 200 for reply in health)} of {len(health)} health checks: {milliseconds(health)}")
    quarters = ", ".join(f"{quarter.max():.0f}" for quarter in np.array_split(np.array(memory), 4))
    print(f"  memory in each quarter: {quarters} MB; highest since start-up {server.megabytes('VmHWM'):.0f} MB")


async def measure(guard: Guard, server: Server, options: argparse.Namespace) -> None:
    texts = distinct_texts(options.characters)
    await latency(guard, server, texts)
    capacity = await throughput(guard, server, texts)
    if options.seconds:
        await overload(server, texts, _OVERLOAD * capacity, options.seconds)
        await beside_a_document(server, texts)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--characters", type=int, default=140, help="in each text")
    parser.add_argument("--seconds", type=float, default=20, help="of overload; 0 stops before it")
    add_guard_options(parser)
    options, for_server = parser.parse_known_args()
    guard = load_guard(options, cache_size=0)
    print(f"{cpu_name()}; {options.bundle}; {guard.threads} thread(s); texts of {options.characters} characters")
    shared = [f"--{name}={value}" for name in ("bundle", "policy", "threads") if (value := getattr(options, name))]
    with started([*shared, *for_server]) as server:
        uvloop.run(measure(guard, server, options))
