"""Guards a transformers model from its own residual stream, inside `generate()`. Needs torch."""

from residual_guard.detectors.output import Output, OutputDetector, Watch
from residual_guard.wrap.model import GuardedModel, Reply
from residual_guard.wrap.rows import Row

__all__ = ["GuardedModel", "Output", "OutputDetector", "Reply", "Row", "Watch"]
