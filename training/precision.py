"""Chooses between bfloat16 and float32 from the hardware."""

import torch


def has_bfloat16(device: torch.device | str) -> bool:
    """Without instructions for it, torch emulates bfloat16, which is tens of times slower than float32."""
    kind = torch.device(device).type
    if kind == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return kind == "cpu" and torch.cpu._is_avx512_bf16_supported()


def fastest_dtype(device: torch.device | str) -> torch.dtype:
    return torch.bfloat16 if has_bfloat16(device) else torch.float32
