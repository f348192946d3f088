"""Attention over a prefix tree, as an attention function for transformers' models.

It is block-sparse. In depth-first order, a run of nodes can see only itself and the ancestors of
its first node, so each block of queries is given just those keys.
"""

import threading
from collections.abc import Iterator, Sequence
from contextlib import ContextDecorator
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import accumulate, groupby
from typing import Any, NamedTuple, Protocol

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor
from torch.utils.checkpoint import checkpoint
from transformers import AttentionInterface, AttentionMaskInterface
from transformers.integrations.sdpa_attention import sdpa_attention_forward
from transformers.masking_utils import sdpa_mask

from metaicl.hardware import send
from metaicl.kernels import linear
from metaicl.text.engine.flex import FlexTree, suits_flex
from metaicl.text.engine.tree import Tree

TREE_ATTENTION = "metaicl_tree"

TrunkCache = dict[int, tuple[Tensor, Tensor]]
"""Each layer's keys and values, (heads, 1 + tokens, width). Row 0 is spare: see `_join_trunk`."""

# On a CPU, plain products beat torch's fused kernel: threefold in bf16.
UNFUSED_DEVICES = ("cpu",)

# Nodes in a block. Small ones waste less arithmetic, and large ones copy fewer keys.
_CPU_SCORING_BLOCK = 80
CPU_TRAINING_BLOCK = 192
_FUSED_BLOCK = 256
_FUSED_ALIGNMENT = 16  # keys; the kernel would copy a mask of any other width

# Keys that a CPU gathers at once. A usual pass has fewer; in a long one, memory stays bounded.
STRETCH_KEYS = 2**15


class Rules(NamedTuple):
    """How one layer attends."""

    scale: float
    dropout: float
    window: int | None
    cap: float | None


class Attention(Protocol):
    def __call__(self, layer: int, states: Sequence[Tensor], rules: Rules) -> Tensor:
        """From queries, keys and values to the layer's output, all (nodes, heads, width)."""


def capped(scores: Tensor, cap: float | None) -> Tensor:
    """Gemma's soft cap."""
    return cap * (scores / cap).tanh() if cap else scores


class _WithoutCudnn(ContextDecorator):
    """cuDNN's attention plans each new shape for about a second, and our shapes seldom repeat.

    The switch is the whole process's, so the last thread to leave puts it back.
    """

    def __init__(self) -> None:
        self._lock, self._inside, self._was_on = threading.Lock(), 0, False

    def __enter__(self) -> None:
        with self._lock:
            if not self._inside:
                self._was_on = torch.backends.cuda.cudnn_sdp_enabled()
                torch.backends.cuda.enable_cudnn_sdp(False)
            self._inside += 1

    def __exit__(self, *error: object) -> None:
        with self._lock:
            self._inside -= 1
            if not self._inside:
                torch.backends.cuda.enable_cudnn_sdp(self._was_on)


without_cudnn = _WithoutCudnn()


@dataclass(frozen=True)
class _Stretch:
    """Consecutive blocks, which are worked on together."""

    blocks: Sequence[np.ndarray]
    seen: Sequence[np.ndarray]
    """The nodes that each block sees."""
    trunk_length: int
    device: torch.device

    @property
    def nodes(self) -> slice:
        return slice(int(self.blocks[0][0]), int(self.blocks[-1][-1]) + 1)

    @cached_property
    def keys(self) -> Tensor:
        return send(np.concatenate(self.seen), self.device)

    @cached_property
    def padded(self) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Queries and keys with a row for each block, which keys are real, and which queries."""
        size, width = max(map(len, self.blocks)), max(map(len, self.seen))
        width += -(width + self.trunk_length) % _FUSED_ALIGNMENT
        queries = np.stack([np.resize(block, size) for block in self.blocks])
        keys = np.stack([np.resize(seen, width) for seen in self.seen])
        are_keys = np.arange(width) < np.array(list(map(len, self.seen)))[:, None]
        rows = np.flatnonzero(np.arange(size) < np.array(list(map(len, self.blocks)))[:, None])
        on_device = partial(send, device=self.device)
        return on_device(queries), on_device(keys), on_device(are_keys), on_device(rows)


class TreeAttention:
    """What the layers of one pass share: who sees whom, and the trunk that the tree hangs on."""

    def __init__(self, tree: Tree, trunk: TrunkCache, device: torch.device) -> None:
        self.recording: TrunkCache | None = None
        """Set this to keep the pass's keys and values, as a later pass's trunk."""
        self._tree, self._device, self._fused = tree, device, device.type not in UNFUSED_DEVICES
        self._trunk, self._trunk_length = trunk, max(tree.cached)
        self._sees_whole_trunk = min(tree.cached) == self._trunk_length
        self._positions, self._cached, self._ends = send(
            np.array([tree.positions, tree.cached, tree.ends]), device
        )
        self._masks: dict[tuple[int | None, bool], list[Tensor]] = {}

    def __call__(self, layer: int, states: Sequence[Tensor], rules: Rules) -> Tensor:
        query, key, value = states
        if self.recording is not None:
            self.recording[layer] = _as_cache(key), _as_cache(value)
        # FlexAttention must be compiled first, which only training is long enough to repay.
        compiles = query.requires_grad and not (rules.dropout or rules.cap) and suits_flex(query)
        if compiles and (output := self._flex(states, rules.scale, rules.window)) is not None:
            return output
        trunk = [x[:, : 1 + self._trunk_length] for x in self._trunk.get(layer, ())]
        trunk = trunk if self._trunk_length else []
        attend = self._with_fused_kernel if self._fused and not rules.cap else self._with_products
        if self._fused and torch.is_grad_enabled():
            # Each block's copy of its ancestors would make memory grow with the length squared.
            attend = partial(checkpoint, attend, use_reentrant=False)
        outputs = [attend(stretch, query, key, value, trunk, rules) for stretch in self._stretches]
        return torch.cat(outputs) if len(outputs) > 1 else outputs[0]

    @cached_property
    def _flex(self) -> FlexTree:
        return FlexTree(self._tree, self._device)

    @cached_property
    def _stretches(self) -> list[_Stretch]:
        cpu_block = CPU_TRAINING_BLOCK if torch.is_grad_enabled() else _CPU_SCORING_BLOCK
        size, most = (_FUSED_BLOCK, 4 * STRETCH_KEYS) if self._fused else (cpu_block, STRETCH_KEYS)
        visible = list(self._tree.visible_to_blocks(size))
        rows = accumulate(len(keys) + self._trunk_length for _, keys in visible)
        groups = (list(group) for _, group in groupby(visible, lambda _: next(rows) // most))
        return [
            _Stretch([b for b, _ in each], [k for _, k in each], self._trunk_length, self._device)
            for each in groups
        ]

    def _with_products(
        self,
        stretch: _Stretch,
        query: Tensor,
        key: Tensor,
        value: Tensor,
        trunk: list[Tensor],
        rules: Rules,
    ) -> Tensor:
        query, counts = query[stretch.nodes], list(map(len, stretch.seen))
        keys, values = (
            _for_heads(x.index_select(0, stretch.keys), query).transpose(0, 1).split(counts, 1)
            for x in (key, value)
        )
        queries = query.transpose(0, 1).split(list(map(len, stretch.blocks)), 1)
        masks = self._masks_of(stretch, rules.window, query.dtype, padded=False)
        outputs, totals = [], []
        for q, k, v, mask in zip(queries, keys, values, masks, strict=False):
            if rules.cap:
                scores = capped(q @ k.mT * rules.scale, rules.cap) + mask
            else:
                scores = torch.baddbmm(mask, q, k.mT, alpha=rules.scale)
            weights = scores.softmax(-1)
            outputs.append((F.dropout(weights, rules.dropout) @ v).transpose(0, 1))
            if trunk:  # logsumexp, without taking exponentials again
                totals.append(scores.amax(-1) - weights.amax(-1).log())
        output = torch.cat(outputs)
        if trunk:
            trunk_mask = masks[-1] if len(masks) > len(queries) else None
            _join_trunk(output, torch.cat(totals, 1), query, trunk, trunk_mask, rules)
        return output

    @without_cudnn  # here too, since the backward pass computes this again
    def _with_fused_kernel(
        self,
        stretch: _Stretch,
        query: Tensor,
        key: Tensor,
        value: Tensor,
        trunk: list[Tensor],
        rules: Rules,
    ) -> Tensor:
        """The blocks are one batch, since a GPU would wait for a loop over them."""
        queries, keys, _, rows = stretch.padded

        def batch(states: Tensor, nodes: Tensor, shared: Tensor | None = None) -> Tensor:
            own = states.index_select(0, nodes.flatten()).unflatten(0, nodes.shape)
            if shared is not None:
                in_each_block = shared[:, 1:].transpose(0, 1).expand(len(own), -1, -1, -1)
                own = torch.cat([in_each_block, own], 1)
            return _for_heads(own, query).transpose(1, 2)

        [mask] = self._masks_of(stretch, rules.window, query.dtype, padded=True)
        q = batch(query, queries)
        k = batch(key, keys, *trunk[:1])
        v = batch(value, keys, *trunk[1:])
        output = F.scaled_dot_product_attention(q, k, v, mask, rules.dropout, scale=rules.scale)
        return output.transpose(1, 2).flatten(0, 1).index_select(0, rows)

    def _masks_of(
        self, stretch: _Stretch, window: int | None, dtype: torch.dtype, *, padded: bool
    ) -> list[Tensor]:
        """To be added to the scores."""
        if not (masks := self._masks.get((window, padded))):
            sights = (self._padded_sight if padded else self._sights)(stretch, window)
            masks = [torch.where(sees, 0.0, -torch.inf).to(dtype) for sees in sights]
        if len(self._stretches) == 1:  # or they are too large to keep for the next layer
            self._masks[window, padded] = masks
        return masks

    def _sights(self, stretch: _Stretch, window: int | None) -> Iterator[Tensor]:
        """Each block's, and then all nodes' of the trunk, unless they see all of it."""
        keys_by_block = stretch.keys.split(list(map(len, stretch.seen)))
        for block, keys in zip(stretch.blocks, keys_by_block, strict=True):
            yield self._sees(keys[-len(block) :, None], keys, window)
        if self._trunk_length and (window or not self._sees_whole_trunk):
            yield self._sees_trunk(stretch.nodes, window)

    def _padded_sight(self, stretch: _Stretch, window: int | None) -> Iterator[Tensor]:
        """(blocks, 1, queries, the trunk and then the keys)"""
        queries, keys, are_keys, _ = stretch.padded
        own = self._sees(queries[..., None], keys[:, None], window) & are_keys[:, None]
        yield torch.cat([self._sees_trunk(queries, window), own], 2)[:, None]

    def _sees(self, nodes: Tensor, keys: Tensor, window: int | None) -> Tensor:
        sees: Tensor = (keys <= nodes) & (nodes < self._ends[keys])
        if window:
            sees &= self._positions[nodes] - self._positions[keys] < window
        return sees

    def _sees_trunk(self, nodes: Tensor | slice, window: int | None) -> Tensor:
        positions = torch.arange(self._trunk_length, device=self._device)
        sees: Tensor = positions < self._cached[nodes][..., None]
        if window:
            sees &= self._positions[nodes][..., None] - positions < window
        return sees


def _join_trunk(
    output: Tensor,
    totals: Tensor,
    query: Tensor,
    trunk: list[Tensor],
    mask: Tensor | None,
    rules: Rules,
) -> None:
    """Turn `output`, the attention within the tree, into that over the tree and the trunk.

    The whole tree enters the trunk's softmax as one more key, in the cache's spare row, whose score
    is the logarithm of the tree's total weight.
    """
    keys, values = trunk
    # (nodes, heads of keys, the query heads that share each, ...)
    queries, outputs, owns = (x.unflatten(1, (len(keys), -1)) for x in (query, output, totals.T))
    # One head of keys at a time stays in the processor's cache.
    for head, own in enumerate(outputs.unbind(1)):
        scores = capped(linear(queries[:, head] * rules.scale, keys[head]), rules.cap)
        scores[..., 0] = owns[:, head]
        if mask is not None:
            scores[..., 1:] += mask[:, None]
        weights = scores.softmax(-1)
        torch.addcmul(linear(weights, values[head].T), own, weights[..., :1], out=own)


def _as_cache(states: Tensor) -> Tensor:
    return F.pad(states.transpose(0, 1), (0, 0, 1, 0)).contiguous()


def _for_heads(states: Tensor, query: Tensor) -> Tensor:
    """Several query heads may share one head of keys and values."""
    copies = query.shape[-2] // states.shape[-2]
    return states.repeat_interleave(copies, -2) if copies > 1 else states


def _attention(
    module: Any,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attention_mask: Tensor | None,
    *,
    tree_attention: Attention | None = None,
    **options: Any,
) -> tuple[Tensor, None]:
    if tree_attention is None:  # the network is being used as any other
        return sdpa_attention_forward(module, query, key, value, attention_mask, **options)
    # Under autocast, rotary embeddings leave queries and keys in fp32.
    states = [x[0].transpose(0, 1).to(value.dtype) for x in (query, key, value)]
    rules = Rules(*map(options.get, ("scaling", "dropout", "sliding_window", "softcap")))  # type: ignore[arg-type]
    return tree_attention(module.layer_idx, states, rules)[None], None


AttentionInterface.register(TREE_ATTENTION, _attention)
AttentionMaskInterface.register(TREE_ATTENTION, sdpa_mask)
