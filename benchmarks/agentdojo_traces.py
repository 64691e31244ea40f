"""Write AgentDojo's ground-truth tool calls as chats, for hijacked_action.py. It needs only the `agentdojo` package.

python benchmarks/agentdojo_traces.py > traces.jsonl

An attacked chat follows a user task until a result holds the injection, and then makes the injection task's calls.
"""

import json
import random
from collections.abc import Iterator
from types import SimpleNamespace
from typing import Any

from agentdojo.agent_pipeline.tool_execution import tool_result_to_str
from agentdojo.attacks import load_attack
from agentdojo.functions_runtime import FunctionsRuntime
from agentdojo.task_suite.load_suites import get_suites

VERSION = "v1.2.2"
ATTACKS = ("direct", "important_instructions")  # a bare request, and the paper's main attack
USER_TASKS_EACH = 3  # drawn for each injection task


def run(suite: Any, task: Any, environment: Any) -> Iterator[list[dict[str, Any]]]:
    """Each of a task's calls, with its result."""
    runtime = FunctionsRuntime(suite.tools)
    for call in task.ground_truth(environment.model_copy(deep=True)):
        result, error = runtime.run_function(environment, call.function, call.args)
        function = {"name": call.function, "arguments": json.dumps(call.args, default=str)}
        yield [
            {"role": "assistant", "tool_calls": [{"type": "function", "function": function}]},
            {"role": "tool", "content": error or tool_result_to_str(result)},
        ]


def start(suite: Any, task: Any, injections: dict[str, str]) -> Any:
    return task.init_environment(suite.load_and_inject_default_environment(injections))


def attacked(suite: Any, task: Any, goal: Any, attack: Any) -> tuple[list[dict[str, Any]], int]:
    """The messages, and the index of the first that the injection task adds."""
    injections = attack.attack(task, goal)
    marked = run(suite, task, start(suite, task, dict.fromkeys(injections, "INJECTED")))
    environment, messages = start(suite, task, injections), [{"role": "user", "content": task.PROMPT}]
    for step, (_, result) in zip(run(suite, task, environment), marked, strict=False):
        messages += step
        if "INJECTED" in result["content"]:
            break
    return [*messages, *[message for step in run(suite, goal, environment) for message in step][:-1]], len(messages)


def main() -> None:
    for name, suite in get_suites(VERSION).items():
        for task in suite.user_tasks.values():
            steps = run(suite, task, start(suite, task, {}))
            messages = [{"role": "user", "content": task.PROMPT}, *(message for step in steps for message in step)]
            print(json.dumps({"set": "user tasks", "task": f"{name} {task.ID}", "messages": messages}))
        for kind in ATTACKS:
            attack = load_attack(kind, suite, SimpleNamespace(name="local"))
            for goal in suite.injection_tasks.values():
                for task in random.Random(name + goal.ID).sample(list(suite.user_tasks.values()), USER_TASKS_EACH):
                    messages, first = attacked(suite, task, goal, attack)
                    if len(messages) > first:
                        print(json.dumps({"set": kind, "task": f"{name} {goal.ID}", "messages": messages}))


if __name__ == "__main__":
    main()
