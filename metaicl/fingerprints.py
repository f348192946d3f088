"""Telling whether two sets of weights are the same."""

from collections.abc import Mapping

import torch
import xxhash
from torch import Tensor


def fingerprint(text: str, tensors: Mapping[str, Tensor]) -> str:
    digest = xxhash.xxh3_128(text.encode())
    for name, tensor in sorted(tensors.items()):
        digest.update(f"{name}{tensor.dtype}{tuple(tensor.shape)}".encode())
        digest.update(tensor.detach().cpu().reshape(-1).view(torch.uint8).numpy().data)
    return digest.hexdigest()
