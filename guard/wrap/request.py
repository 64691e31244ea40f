"""Checks the arguments of one `generate()` call, and refuses by name what would go unread."""

from dataclasses import dataclass
from typing import Any

import torch

from residual_guard.errors import GuardError

_ASSISTED = "assisted decoding runs tokens that may never be output"
_OWN_LOOP = "it replaces the decoding loop that the guard watches"
_SECOND_PROMPT = "it runs a second prompt that the guard doesn't read"
_REFUSED = {
    **dict.fromkeys(("assistant_model", "assistant_early_exit", "prompt_lookup_num_tokens", "use_mtp"), _ASSISTED),
    **dict.fromkeys(("custom_generate", "constraints", "dola_layers", "force_words_ids"), _OWN_LOOP),
    **dict.fromkeys(("num_beam_groups", "penalty_alpha"), _OWN_LOOP),
    **dict.fromkeys(("guidance_scale", "negative_prompt_ids"), _SECOND_PROMPT),
    "adapter_names": "only the active adapter has been checked against the bundle",
    "synced_gpus": "a block on one rank would hang the others",
    "token_healing": "it changes the prompt after its roles were read",
}
_OFF_AT_ONE = ("guidance_scale", "num_beam_groups")
_ROW_TENSORS = ("input_ids", "attention_mask", "position_ids", "token_type_ids")
_TOKEN_SETTINGS = ("bos_token_id", "eos_token_id", "pad_token_id")
_CACHES = ("past_key_values", "cache_params", "state", "mems", "past_buckets_states")
_MEDIA = ("pixel_values", "image_", "video_", "audio_", "input_features", "encoder_outputs", "mm_")


@dataclass
class Request:
    """`arguments` go to `generate()`. `setting` looks one up as `generate()` will."""

    arguments: dict[str, Any]
    defaults: tuple[dict[str, Any], ...]

    @classmethod
    def check(cls, model: Any, arguments: dict[str, Any]) -> "Request":
        given, of_model = arguments.get("generation_config"), vars(model.generation_config)
        request = cls(arguments, (of_model,) if given is None else (vars(given), of_model))
        request._check_inputs()
        request._check_mode()
        return request

    def setting(self, name: str) -> Any:
        if name in self.arguments:
            return self.arguments[name]
        return next((defaults[name] for defaults in self.defaults if defaults.get(name) is not None), None)

    @property
    def input_ids(self) -> torch.Tensor:
        return self.arguments["input_ids"]

    @property
    def mask(self) -> torch.Tensor | None:
        return self.arguments.get("attention_mask")

    @property
    def beams(self) -> int:
        return self.setting("num_beams") or 1

    @property
    def sequences(self) -> int:
        """How many come back for each prompt."""
        return self.setting("num_return_sequences") or 1

    def token_ids(self, name: str) -> list[int]:
        value = self.setting(name)
        value = value.tolist() if hasattr(value, "tolist") else value
        return [] if value is None else [value] if isinstance(value, int) else list(value)

    def only(self, rows: list[int]) -> "Request":
        kept = {name: self.arguments[name][rows] for name in _ROW_TENSORS if self.arguments.get(name) is not None}
        return Request({**self.arguments, **kept}, self.defaults)

    def _check_inputs(self) -> None:
        for name, value in self.arguments.items():
            if value is None or name in _ROW_TENSORS or name in _TOKEN_SETTINGS or name in _REFUSED:
                continue
            if name in _CACHES:
                if not hasattr(value, "get_seq_length") or value.get_seq_length():
                    raise _refusal(name, "a reused cache holds text that the guard can't see")
            elif isinstance(value, torch.Tensor) or name.startswith(_MEDIA):
                raise _refusal(name, "the guard reads only token ids")
        ids = self.arguments.get("input_ids")
        if not isinstance(ids, torch.Tensor) or ids.ndim != 2 or ids.is_floating_point() or not ids.numel():
            raise GuardError(
                "input_ids must be a [rows, tokens] tensor of ids, with at least one token. "
                "Pass **tokenizer(text, return_tensors='pt')."
            )
        if self.mask is not None and getattr(self.mask, "shape", None) != ids.shape:
            raise GuardError("attention_mask must be a tensor shaped like input_ids. Pass the whole prompt in both.")

    def _check_mode(self) -> None:
        for name, reason in _REFUSED.items():
            if (value := self.setting(name)) is None:
                continue
            if not isinstance(value, int | float) or value != (1 if name in _OFF_AT_ONE else 0):
                raise _refusal(name, reason)
        if self.setting("cache_implementation") == "paged":
            raise _refusal("cache_implementation='paged'", _OWN_LOOP)
        if self.beams > 1 and self.arguments.get("streamer") is not None:
            raise _refusal("a streamer with num_beams", "no token is final until the search ends")


def _refusal(name: str, reason: str) -> GuardError:
    return GuardError(
        f"A guarded model can't generate with {name}: {reason}. Leave it out of the call and the generation config."
    )
