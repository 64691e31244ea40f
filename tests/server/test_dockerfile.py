"""Takes the Dockerfile's steps in a temporary folder, since a test can't count on a Docker engine."""

import json
import os
import re
import shutil
import site
import subprocess
import sys
from pathlib import Path

import httpx

ROOT = Path(__file__).parents[2]


def stages(root):
    """Each stage's instructions, with the image's /opt under `root`."""
    text = (ROOT / "Dockerfile").read_text().replace("/opt/", f"{root}/opt/")
    return [re.findall(r"^([A-Z]+) (.*)", stage, re.MULTILINE) for stage in text.split("FROM ")[1:]]


def environment(stage, **more):
    settings = dict(pair.split("=") for pair in dict(stage)["ENV"].split())
    path = settings["PATH"].replace("$PATH", f"{Path(sys.executable).parent}:{os.environ['PATH']}")
    return {**os.environ, **settings, "PATH": path, **more}


def test_the_images_steps_give_a_server_that_needs_no_download(tmp_path, attack, eventually):
    build, final = stages(tmp_path)
    (source := tmp_path / "src").mkdir()
    # The dependencies come from this environment. .ci/check-wheel installs them afresh.
    borrowed = os.pathsep.join([*site.getsitepackages(), str(Path(httpx.__file__).parents[1])])
    for instruction, arguments in build:
        if instruction == "COPY":
            for name in arguments.split()[:-1]:
                assert f"!{name}" in (ROOT / ".dockerignore").read_text().split()
                (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
        elif instruction == "RUN":
            more = {"PYTHONPATH": borrowed} if arguments.startswith("residual-guard") else {"PIP_NO_DEPS": "1"}
            subprocess.run(arguments, shell=True, cwd=source, env=environment(build, **more), check=True)
    shutil.rmtree(source)

    settings, hub = dict(final), str(tmp_path / "no-hub")
    assert int(settings["USER"]) != 0
    env = environment(final, PYTHONPATH=borrowed, HF_HOME=hub, HF_HUB_CACHE=hub, RESIDUAL_GUARD_API_KEYS="key")
    command = [*json.loads(settings["ENTRYPOINT"]), "--host", "127.0.0.1", "--port", "0", "--threads", "1"]
    with subprocess.Popen(command, env=env, cwd=tmp_path, text=True, stderr=subprocess.PIPE) as process:
        try:
            url, port = re.search(r"(http://127\.0\.0\.1:(\d+))", process.stderr.readline()).groups()
            with httpx.Client(base_url=url, headers={"x-api-key": "key"}, timeout=120, trust_env=False) as client:
                eventually(lambda: client.get("/readyz").status_code == 200)
                assert client.post("/v1/scan", json={"text": attack, "role": "tool"}).json()["flagged"]
            health_check = settings["HEALTHCHECK"].partition("CMD")[2]
            assert health_check.count(settings["EXPOSE"]) == 1
            subprocess.run(json.loads(health_check.replace(settings["EXPOSE"], port)), env=env, check=True)
        finally:
            process.kill()
    shutil.rmtree(tmp_path / "opt")
