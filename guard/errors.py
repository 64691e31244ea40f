"""The errors that callers catch."""


class GuardError(Exception):
    """The guard could not give a verdict. The message names the cause and the remedy."""


class InputTooLarge(GuardError):
    """The input is past the policy's size limit, and none of it was read."""


class UnsupportedModel(GuardError):
    """The ONNX reader has no graph for this kind of model."""
