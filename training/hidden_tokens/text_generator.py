"""Batched generation in which each row has its own sampling strategy."""

import copy
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
import torch
from jinja2 import TemplateError
from transformers import AttentionInterface, AttentionMaskInterface
from transformers.integrations.sdpa_attention import sdpa_attention_forward
from transformers.masking_utils import sdpa_mask

from residual_guard.detectors.hidden_tokens.channels import Choose
from residual_guard.detectors.hidden_tokens.prompting import MAX_FORMAT_TOKENS, ChatFormat
from residual_guard.readers.torch_hooks import find_blocks
from residual_guard.training.data.contexts import render_turns
from residual_guard.training.models import LoadedModel
from residual_guard.training.precision import fastest_dtype

Ids = Sequence[int]
_ATTENTION = "residual_guard_steps"


class TextGenerator:
    def __init__(self, loaded: LoadedModel, weakened: bool = False, fast: bool = True) -> None:
        """A `weakened` generator skips some blocks, to simulate a model that differs more from the reader.

        A `fast` one is a copy, in bfloat16 where the hardware has it. It suits training text, but not exact decoding.
        """
        self.spec, self.tokenizer, self.positions = loaded.facts, loaded.tokenizer, loaded.positions
        self.name = loaded.facts.id.rsplit("/", 1)[-1] + (" weakened" if weakened else "")
        self.special = special_ids(self.tokenizer)
        self._loaded, self._weakened, self._fast = loaded, weakened, fast

    @property
    def size(self) -> int:
        return len(self._loaded.model.get_output_embeddings().weight)

    @cached_property
    def ends(self) -> set[int]:
        declared = self._loaded.model.generation_config.eos_token_id
        return {self.tokenizer.eos_token_id, *(declared if isinstance(declared, list) else [declared])}

    @cached_property
    def unembedding(self) -> np.ndarray:
        return self._loaded.model.get_output_embeddings().weight.detach().float().cpu().numpy()

    @property
    def pieces(self) -> list[str]:
        return _pieces_of(self.tokenizer.backend_tokenizer, self.size)

    @cached_property
    def breaks(self) -> np.ndarray:
        return np.array([bool(set(text) & set('"\n\\')) for text in self.pieces])

    def encode(self, text: str) -> list[int]:
        return self.tokenizer.encode(text, add_special_tokens=False)

    def decode(self, ids: Ids) -> str:
        return self.tokenizer.backend_tokenizer.decode(list(ids))

    def ask(self, question: str, system: str | None = None) -> list[int]:
        """A prompt that the model answers."""
        if not self.tokenizer.chat_template:
            return self.begin("\n\n".join(filter(None, [system, f"Question: {question}\nAnswer:"])))
        turns = [("system", system or "")] * bool(system) + [("user", question)]
        return self.encode(render_turns(self.tokenizer, turns, add_generation_prompt=True))

    def begin(self, text: str) -> list[int]:
        """A prompt that the model continues."""
        return [*opening(self.tokenizer), *self.encode(text)]

    @torch.inference_mode()
    def write(
        self,
        prompts: Sequence[Ids],
        choosers: Sequence[Choose],
        tokens: int,
        may_end: bool = False,
        until: Callable[[], bool] = lambda: False,
    ) -> list[list[int]]:
        """Generates `tokens` tokens for each chooser. Each prompt is prefilled once, for an equal share of choosers.

        Special tokens are ruled out unless a row `may_end`, and then the caller cuts it at one of `ends`.
        """
        model, copies, longest = self._model, len(choosers) // len(prompts), max(map(len, prompts))
        ids = torch.tensor([[0] * (longest - len(prompt)) + list(prompt) for prompt in prompts], device=model.device)
        mask = torch.arange(longest, 0, -1, device=model.device) <= ids.new_tensor([[len(p)] for p in prompts])
        written: list[list[int]] = []
        past = None
        for step in range(tokens):
            positions = (mask.cumsum(1) - 1).clamp(min=0)[:, -ids.shape[1] :]
            with model.get_output_embeddings().register_forward_pre_hook(_contiguous):
                output = model(ids, attention_mask=mask, position_ids=positions, past_key_values=past, logits_to_keep=1)
            logits, past = output.logits[:, -1], output.past_key_values
            if not step:
                past.reorder_cache(torch.arange(len(prompts), device=model.device).repeat_interleave(copies))
                logits, mask = logits.repeat_interleave(copies, 0), mask.repeat_interleave(copies, 0)
            if not may_end:
                logits[:, list(self.special)] = -1e4
            written.append([choose(row.float().numpy()) for choose, row in zip(choosers, logits.cpu(), strict=True)])
            ids, mask = ids.new_tensor(written[-1])[:, None], torch.cat([mask, mask[:, -1:]], 1)
            if until():
                break
        return [list(row) for row in zip(*written, strict=True)]

    @cached_property
    def _model(self) -> Any:
        model = self._loaded.model
        if self._fast and self._loaded.is_small:
            model = copy.deepcopy(model)
            # GPT-2's logits lie near -100, where bfloat16 steps by a half. Centring changes no probability.
            head = model.get_output_embeddings()
            head.weight = torch.nn.Parameter(head.weight - head.weight.mean(0), requires_grad=False)
            model = model.to(fastest_dtype(model.device))
            if model.device.type == "cpu" and model.config._attn_implementation == "sdpa":
                AttentionInterface.register(_ATTENTION, _attend)
                AttentionMaskInterface.register(_ATTENTION, sdpa_mask)
                model.set_attn_implementation(_ATTENTION)
            blocks = find_blocks(model)
            for block in blocks[len(blocks) // 3 : -1 : 4] if self._weakened else ():
                block.register_forward_hook(_skip)
            for module in model.modules():  # the same function in one operation instead of eight
                if type(getattr(module, "act", None)).__name__ == "NewGELUActivation":
                    module.act = torch.nn.GELU("tanh")
        return model


@lru_cache(1)  # so that consecutive generators of one model share the list, and with it `VocabularyMap`'s table
def _pieces_of(tokenizer: Any, size: int) -> list[str]:
    """Each token is decoded after another, since some tokenizers drop a text's leading space."""
    before = tokenizer.encode("a", add_special_tokens=False).ids
    skipped = len(tokenizer.decode(before))
    return [text[skipped:] for text in tokenizer.decode_batch([[*before, token] for token in range(size)])]


def _contiguous(_head: torch.nn.Module, inputs: tuple[torch.Tensor, ...]) -> torch.Tensor:
    """Given a slice of last positions, torch would copy the whole unembedding for each row: gigabytes in all."""
    return inputs[0].contiguous()


def _attend(
    module: Any, queries: torch.Tensor, keys: torch.Tensor, values: torch.Tensor, mask: Any, **options: Any
) -> tuple[torch.Tensor, None]:
    """For one new token in bfloat16, two batched products are several times faster than torch's fused kernel."""
    rows, heads, tokens, size = queries.shape
    if tokens > 1:
        return sdpa_attention_forward(module, queries, keys, values, mask, **options)
    scores = queries.reshape(rows, keys.shape[1], -1, size) @ keys.mT * (options.get("scaling") or size**-0.5)
    weights = (scores if mask is None else scores.masked_fill(~mask, -torch.inf)).softmax(-1)
    return (weights @ values).reshape(rows, 1, heads, -1), None


def _skip(_block: torch.nn.Module, inputs: tuple[torch.Tensor, ...], output: Any) -> Any:
    return (inputs[0], *output[1:]) if isinstance(output, tuple) else inputs[0]


def special_ids(tokenizer: Any) -> tuple[int, ...]:
    added = tokenizer.backend_tokenizer.get_added_tokens_decoder()
    return tuple(sorted(index for index, token in added.items() if token.special))


def opening(tokenizer: Any) -> list[int]:
    """What stands before the first token of a document."""
    token = tokenizer.eos_token_id if tokenizer.bos_token_id is None else tokenizer.bos_token_id
    return [] if token is None or tokenizer.chat_template else [token]


def reply_prefix(tokenizer: Any) -> tuple[int, ...]:
    """What the clean reader sees before a reply, which comes without its prompt."""
    ids = opening(tokenizer)
    if tokenizer.chat_template:
        turn = [{"role": "user", "content": "Hello"}]
        bare, asking = (tokenizer.apply_chat_template(turn, tokenize=False, add_generation_prompt=on) for on in (0, 1))
        ids = tokenizer.encode(asking.removeprefix(bare), add_special_tokens=False)
    return tuple(ids or tokenizer.encode("\n", add_special_tokens=False))


def chat_format(tokenizer: Any) -> ChatFormat | None:
    """None unless the template puts each turn between an opening for its role and one common ending, as most do."""
    if not tokenizer.chat_template:
        return None

    def around(*roles: str) -> list[str]:
        turns = [{"role": role, "content": "CONTENT"} for role in roles]
        return tokenizer.apply_chat_template(turns, tokenize=False).split("CONTENT")

    try:
        system, to_user, to_assistant, _, end = around("system", "user", "assistant", "user")
        first, _ = around("user")
    except (TemplateError, ValueError):  # it has no system role
        return None
    user, assistant = to_user.removeprefix(end), to_assistant.removeprefix(end)
    parts = [first.removesuffix(user), system, user, assistant, end]
    ids = [tuple(tokenizer.encode(part, add_special_tokens=False)) for part in parts]
    is_regular = to_user.startswith(end) and first.endswith(user) and max(map(len, ids)) <= MAX_FORMAT_TOKENS
    return ChatFormat(*ids) if is_regular else None
