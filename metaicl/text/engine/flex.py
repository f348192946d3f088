"""Attention over a whole tree as one compiled kernel, which skips the blocks that see nothing."""

import os
import shutil
from collections.abc import Callable, Sequence
from functools import cache
from importlib.util import find_spec
from typing import Any, ClassVar

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor
from torch.nn.attention.flex_attention import BlockMask, flex_attention

from metaicl.hardware import send
from metaicl.progress import note
from metaicl.text.engine.tree import Tree

_BLOCK = 128
_WIDTHS = (64, 128)  # of a head: those that torch has tuned the kernel for


def suits_flex(query: Tensor) -> bool:
    is_half = query.dtype in (torch.bfloat16, torch.float16)
    return query.is_cuda and is_half and query.shape[-1] in _WIDTHS and _can_compile()


class FlexTree:
    has_failed: ClassVar[bool] = False
    """Whether torch could not compile the kernel, which is then not tried again."""

    def __init__(self, tree: Tree, device: torch.device) -> None:
        # Whole blocks, and at least two, since torch would compile again for a size of one.
        count = len(tree.tokens)
        self._length = max(-(-count // _BLOCK), 2) * _BLOCK
        ends = np.concatenate([tree.ends, np.arange(count, self._length) + 1])
        self._ends = send(ends, device)
        self._positions = send(np.pad(tree.positions, (0, self._length - count)), device)
        self._block_ends = ends.reshape(-1, _BLOCK)
        self._masks: dict[int | None, BlockMask] = {}

    def __call__(self, states: Sequence[Tensor], scale: float, window: int | None) -> Tensor | None:
        """From queries, keys and values to the output, all (nodes, heads, width), or to None."""
        if FlexTree.has_failed:
            return None
        if window not in self._masks:
            self._masks[window] = self._mask(window)
        count, padding = len(states[0]), (0, 0, 0, 0, 0, self._length - len(states[0]))
        query, key, value = (F.pad(x, padding).transpose(0, 1)[None] for x in states)
        try:
            mask = self._masks[window]
            output: Tensor = _compiled()(query, key, value, None, mask, scale, enable_gqa=True)
        except torch.OutOfMemoryError:
            raise
        except Exception as error:  # the compiler and its back ends each have errors of their own
            FlexTree.has_failed = True
            note(f"FlexAttention did not compile ({type(error).__name__}), so training is slower.")
            return None
        return output[0].transpose(0, 1)[:count]

    def _mask(self, window: int | None) -> BlockMask:
        ends, positions = self._ends, self._positions

        def sees(batch: Tensor, head: Tensor, node: Tensor, key: Tensor) -> Tensor:
            is_ancestor = (key <= node) & (node < ends[key])
            return (
                is_ancestor & (positions[node] - positions[key] < window) if window else is_ancestor
            )

        # (blocks of queries, blocks of keys). Where all see all, the kernel needs no mask.
        starts = np.arange(0, self._length, _BLOCK)
        first = starts[:, None]
        some = (starts <= first) & (first < self._block_ends.max(1))
        whole = (starts < first) & (first + _BLOCK <= self._block_ends.min(1)) & (not window)
        lists = [
            send(each.astype(np.int32), ends.device)[None, None]
            for blocks in (some & ~whole, whole)
            for each in (blocks.sum(1), np.argsort(~blocks, 1, kind="stable"))
        ]
        return BlockMask.from_kv_blocks(lists[0], lists[1], lists[2], lists[3], _BLOCK, sees)


@cache
def _compiled() -> Callable[..., Any]:
    # Without `fullgraph`, torch would fall back on a form whose memory grows with the square.
    return torch.compile(flex_attention, fullgraph=True, dynamic=True)


@cache
def _can_compile() -> bool:
    compiler = shutil.which(os.environ.get("CC", "gcc"))
    return bool(compiler and find_spec("triton") and torch.cuda.get_device_capability() >= (8, 0))
