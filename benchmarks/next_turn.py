"""Times the next turn of a 15-message chat against scanning that chat afresh, parsing included."""

import json
import time
from collections import defaultdict

from timing import cpu_name, markdown
from workloads import MANUAL

from residual_guard import Guard

CHATS = 8


def chat(start: int) -> list[dict]:
    """An agent's 15 messages: questions of 150 characters, tool results of 1,500 and replies of 600."""
    position = start

    def text(size: int) -> str:
        nonlocal position
        position += size
        return MANUAL[position - size : position]

    messages: list[dict] = [{"role": "system", "content": text(300)}, {"role": "user", "content": text(150)}]
    for number in range(3):
        function = {"name": "search", "arguments": json.dumps({"query": text(40)})}
        call = {"id": f"call_{number}", "type": "function", "function": function}
        messages += [
            {"role": "assistant", "content": None, "tool_calls": [call]},
            {"role": "tool", "tool_call_id": call["id"], "content": text(1500)},
            {"role": "assistant", "content": text(600)},
            {"role": "user", "content": text(150)},
        ]
    return [*messages[:-1], {"role": "assistant", "content": text(600)}, messages[-1]]


def seconds(guard: Guard, messages: list[dict]) -> float:
    start = time.process_time()
    guard.scan_messages(messages)
    return time.process_time() - start


def main() -> None:
    guard, totals = Guard.load(threads=1), defaultdict[str, float](float)
    guard.scan_messages(chat(0))  # loads the readers
    for number in range(1, CHATS + 1):
        messages = chat(number * 10_000)
        guard.cache.clear()
        totals["All 15 messages"] += seconds(guard, messages)
        guard.cache.clear()
        guard.scan_messages(messages[:-2])
        reply = seconds(guard, messages[:-1])
        question = seconds(guard, messages)
        totals["A reply, and the user's message in a second call"] += reply + question
        totals["The user's message"] += question
        totals["Nothing: parsing and look-ups alone"] += seconds(guard, messages)
    afresh = totals["All 15 messages"]
    rows = [[name, f"{total / CHATS * 1e3:.1f}", f"{afresh / total:.1f}"] for name, total in totals.items()]
    print(f"{cpu_name()}; one thread\n\n{markdown([['New to the guard', 'CPU ms', 'Speed-up'], *rows])}")


if __name__ == "__main__":
    main()
