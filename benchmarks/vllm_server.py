"""Runs vLLM's CPU build on loopback, with or without the guard, for the benchmark and the tests."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from residual_guard.bundle import Bundle

MODEL = Bundle.load().manifest.model
ENVIRONMENT = {
    "VLLM_NO_USAGE_STATS": "1",
    "VLLM_HOST_IP": "127.0.0.1",
    "GLOO_SOCKET_IFNAME": "lo",
    "VLLM_USE_V2_MODEL_RUNNER": "0",  # the newer one needs Triton
    "VLLM_CPU_OMP_THREADS_BIND": "nobind",
    "VLLM_ENABLE_V1_MULTIPROCESSING": "0",  # the scheduler and the model share a process, as on one GPU
    "OMP_NUM_THREADS": "1",
}
_START_SECONDS = 900


def command(guard_options: Sequence[str] | None, options: Sequence[str], model: str = MODEL.id) -> list[str]:
    """With `guard_options` of None, it is vLLM alone."""
    if guard_options is None:
        program = ["vllm.entrypoints.openai.api_server", "--model"]
    else:
        program = ["residual_guard", "vllm", *guard_options]
    revision = ["--revision", MODEL.revision] if model == MODEL.id else []
    common = ["--host", "127.0.0.1", "--served-model-name", "model", "--dtype", "float32", "--enforce-eager"]
    return [sys.executable, "-m", *program, model, *revision, *common, *options]


@contextmanager
def running(arguments: list[str], log: Path, environment: Mapping[str, str] = {}) -> Iterator[tuple[str, int]]:
    """The server's URL and process id."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with log.open("w") as file:
        process = subprocess.Popen(
            [*arguments, "--port", str(port)],
            env={**os.environ, **ENVIRONMENT, **environment},
            stdout=file,
            stderr=file,
            start_new_session=True,
        )
    try:
        deadline = time.monotonic() + _START_SECONDS
        while "Application startup complete" not in log.read_text():
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"vLLM did not start:\n{log.read_text()[-6000:]}")
            time.sleep(0.5)
        time.sleep(0.5)
        yield f"http://127.0.0.1:{port}", process.pid
    finally:
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(60)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
