"""Screens a Parquet corpus on a Ray cluster: python examples/ray_screening.py INPUT OUTPUT"""

import argparse
import json
import os

os.environ["RAY_USAGE_STATS_ENABLED"] = "0"  # before Ray starts
import pyarrow as pa
import ray

from residual_guard import Guard
from residual_guard.roles import ROLES, Role


def screen(batch: pa.Table, guard: Guard, column: str, role: Role) -> pa.Table:
    """A null or oversize text stops the job, so that no row passes unread."""
    verdicts = guard.scan_many(batch[column].to_pylist(), role)
    batch = batch.append_column("flagged", pa.array([verdict.flagged for verdict in verdicts], pa.bool_()))
    return batch.append_column("verdict", pa.array([json.dumps(v.to_dict()) for v in verdicts], pa.string()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("input", help="a Parquet file or folder")
    parser.add_argument("output", help="a new folder for the same rows, with the columns `flagged` and `verdict`")
    parser.add_argument("--column", default="text")
    parser.add_argument("--role", choices=ROLES, default="tool")
    options = parser.parse_args()
    ray.init(include_dashboard=False)  # joins the cluster in RAY_ADDRESS, or else starts one on this machine
    # Each task has one core. A worker gets the bundle's name and the policy, and loads the guard once.
    arguments = {"guard": Guard.load(threads=1, lazy=True), "column": options.column, "role": options.role}
    corpus = ray.data.read_parquet(options.input)
    screened = corpus.map_batches(screen, fn_kwargs=arguments, batch_format="pyarrow", batch_size=256)
    screened.write_parquet(options.output, mode="error")
