"""Loads the Hugging Face model that a bundle is trained on."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch

from residual_guard.bundle import ModelSpec
from residual_guard.errors import GuardError
from residual_guard.readers.onnx.checkpoint import folder_revision, pin_revision
from residual_guard.training.precision import has_bfloat16

# A larger model is too slow for `scan` to be its main use. To fit in memory, it keeps its checkpoint's precision
# where the hardware can compute in that.
_SMALL_PARAMETERS = 2e9


@dataclass(frozen=True)
class LoadedModel:
    model: Any
    tokenizer: Any
    facts: ModelSpec

    @property
    def is_small(self) -> bool:
        return self.model.num_parameters() < _SMALL_PARAMETERS

    @property
    def has_only_attention(self) -> bool:
        """False if some blocks carry a recurrent or convolutional state, as in Qwen3.5, LFM2 and Mamba."""
        kinds = getattr(self.model.config.get_text_config(), "layer_types", None) or ()
        return not self.model._is_stateful and set(kinds) <= {"full_attention", "sliding_attention"}

    @property
    def positions(self) -> int:
        """The most tokens that the model can take at once."""
        return getattr(self.model.config.get_text_config(), "max_position_embeddings", None) or 2048


def load_model(model_id: str, revision: str | None = None, device: str | None = None) -> LoadedModel:
    """A hub model is pinned to the commit that `revision` names now, and a local one to its weights' digest."""
    import transformers  # after checkpoint.py has turned telemetry off

    device = device or ("cuda" if torch.cuda.is_available() else "cpu")
    if is_local := Path(model_id).is_dir():
        model_id = str(Path(model_id).resolve())
        revision = folder_revision(Path(model_id))
    else:
        revision = pin_revision(model_id, revision)
    pinned = None if is_local else revision
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(model_id, revision=pinned)
        kind = type(transformers.AutoConfig.from_pretrained(model_id, revision=pinned))
        # Mistral's newer models come only with their image encoder.
        has_images = kind in transformers.MODEL_FOR_IMAGE_TEXT_TO_TEXT_MAPPING
        is_causal = kind in transformers.MODEL_FOR_CAUSAL_LM_MAPPING or not has_images
        loader = transformers.AutoModelForCausalLM if is_causal else transformers.AutoModelForImageTextToText
        model: Any = loader.from_pretrained(model_id, revision=pinned, use_safetensors=True)
        if device == "cpu" and (model.num_parameters() < _SMALL_PARAMETERS or not has_bfloat16(device)):
            model = model.float()
        model = model.to(device).eval().requires_grad_(False)
    except (OSError, ValueError, RuntimeError, AssertionError) as error:
        raise GuardError(
            f"Can't load {model_id} on {device}: {error}\nUse a causal model in safetensors, on a device you have."
        ) from error
    config = model.config.get_text_config()
    facts = ModelSpec(model_id, revision, config.model_type, config.hidden_size, config.num_hidden_layers)
    return LoadedModel(model, tokenizer, facts)
