"""Forward hooks that belong to one call."""

from collections.abc import Callable
from threading import get_ident
from typing import Any

import torch


class CallHooks:
    """They fire only in the thread that made them, and are on the model only while they are needed.

    Even an idle hook slows its module, and would do so at every step of every caller.
    """

    def __init__(self) -> None:
        self._thread = get_ident()
        self._handles: list[torch.utils.hooks.RemovableHandle] = []

    def add(self, module: torch.nn.Module, take_output: Callable[[Any], None]) -> None:
        def hook(_module: torch.nn.Module, _args: Any, output: Any) -> None:
            if get_ident() == self._thread:
                take_output(output)

        self._handles.append(module.register_forward_hook(hook))

    def remove(self) -> None:
        while self._handles:
            self._handles.pop().remove()
