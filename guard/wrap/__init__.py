"""Guards a transformers model from its own residual stream, inside `generate()`. Needs torch."""

from residual_guard.detectors.output import Output, OutputDetector, Watch
from residual_guard.wrap.call import Row
from residual_guard.wrap.model import GuardedModel, Reply

__all__ = ["GuardedModel", "Output", "OutputDetector", "Reply", "Row", "Watch"]
