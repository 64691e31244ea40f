"""The errors that callers catch."""

from collections.abc import Sequence
from typing import Any, Literal

from residual_guard.verdict import Verdict

Stage = Literal["prompt", "output"]


class GuardError(Exception):
    """The guard could not give a verdict. The message names the cause and the remedy."""


class InputTooLarge(GuardError):
    """The input is past the policy's size limit, and none of it was read."""


class UnsupportedModel(GuardError):
    """The ONNX reader has no graph for this kind of model."""


class Blocked(Exception):
    """A prompt or an output was flagged. The message quotes neither, so it is safe to log.

    Attributes:
        verdict: The first flagged verdict.
        verdicts: For each row of the batch, the verdicts on its prompt's turns and then on any output.
        flagged: Each verdict that was flagged at this stage, after its row.
        rows: Those rows.
        stage: Whether the `prompt` or the `output` was flagged.
    """

    def __init__(
        self, verdicts: Sequence[Sequence[Verdict]], stage: Stage, flagged: Sequence[tuple[int, Verdict]]
    ) -> None:
        self.verdicts, self.stage, self.flagged = verdicts, stage, flagged
        self.rows = tuple(dict.fromkeys(row for row, _ in flagged))
        self.verdict = flagged[0][1]
        detectors = " and ".join(dict.fromkeys(finding.detector for finding in self.verdict.findings))
        where = f" in rows {list(self.rows)}" if len(verdicts) > 1 else ""
        super().__init__(f"The {stage} was flagged{where}: {detectors} in {self.verdict.role} text.")

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.verdicts, self.stage, self.flagged)  # so that it can leave a worker process
