"""The forward pass: a decoder's mean log-probability of each branch's target, over prefix trees."""

import inspect
import math
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import nullcontext
from itertools import accumulate
from typing import Any, Self

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn
from transformers import PreTrainedModel

from metaicl.hardware import send, when_out_of_memory
from metaicl.kernels import fuse_activations, pack_weights
from metaicl.pretrained import context_length
from metaicl.text.engine.attention import (
    TREE_ATTENTION,
    Attention,
    TreeAttention,
    TrunkCache,
    without_cudnn,
)
from metaicl.text.engine.layers import WANTED_NODES, AtSomeNodes, activation_bytes, recomputing
from metaicl.text.engine.tree import Branch, Tree, group_by_trunk, pack
from metaicl.text.engine.vocabulary import Vocabulary
from metaicl.text.prompts.tokens import Tokens

# These take order from position ids and the mask alone, and end as `Vocabulary` does. Each is
# tested against plain sequences, which any other (ALiBi, recurrent layers) gets: slower, as exact.
TREE_ARCHITECTURES = (
    *("gemma2", "gemma3_text", "gpt2", "gpt_neox", "granite", "llama", "ministral", "mistral"),
    *("olmo2", "olmo3", "opt", "phi", "phi3", "qwen2", "qwen3", "qwen3_moe", "smollm3"),
)

# Nodes in a scoring pass.
_CPU_PASS = 640
_DEVICE_PASS = 8192

_KEPT_TOKENS = 1024  # of trunks, for later calls. The latest is kept however long it is.

# A model that we do not know may change itself in a pass, as LongRoPE does.
_ONE_AT_A_TIME = threading.Lock()

# The last layers turn to the next token, and say less about the text as a whole.
_SUMMARY_DEPTH = 0.75

Pass = tuple[Tree, TrunkCache]
Observer = Callable[[Tree, Sequence[Tensor]], None] | None
"""Is shown a pass's hidden states: the embeddings, and then each layer's."""


class Decoder(nn.Module):
    """A causal language model that reads branches."""

    def __init__(self, network: PreTrainedModel) -> None:
        super().__init__()
        self.network = network
        self.context = context_length(network.config)
        self.honours_tree = _honours_tree(network)
        self._recent_trunks: tuple[tuple[Tokens, TrunkCache], ...] = ()
        fuse_activations(network)
        if self.honours_tree:
            network.set_attn_implementation(TREE_ATTENTION)

    def only_score(self, device: torch.device) -> Self:
        """Move to `device`, and give up training and saving for faster scoring."""
        with when_out_of_memory("choose a smaller model"):
            self.to(device).eval()
        if self.honours_tree:  # others may use a layer's weight without calling the layer
            pack_weights(self.network.base_model)
            # No node reads another's result of the last feed-forward layer. (OPT's has no name.)
            for name in [n for n, _ in self.network.named_modules() if n.endswith(".mlp")][-1:]:
                self.network.set_submodule(name, AtSomeNodes(self.network.get_submodule(name)))
        return self

    def forward(self, branches: Sequence[Branch], room: float = math.inf) -> Tensor:
        """(branches,), with gradients. They take one pass, with their trunks in the tree.

        Activations of more than `room` bytes are computed again for the gradient, and not kept.
        """
        passes = list(self._whole_passes(branches))
        fits = sum(activation_bytes(self.network, tree) for tree, _ in passes) < room
        with nullcontext() if fits else recomputing(self.network):
            return self._mean_log_probabilities(branches, passes)

    @torch.inference_mode()
    def score(self, branches: Sequence[Branch]) -> list[float]:
        """The same numbers, with each trunk computed once."""
        return self.read(branches)[0].tolist()

    def read(
        self, branches: Sequence[Branch], summarise: Sequence[int] = ()
    ) -> tuple[Tensor, Tensor]:
        """Scores, and summaries of some branches' contexts. Both have gradients if torch's are on.

        A summary is the hidden state of the context's last token, and the mean of all its tokens'.
        """
        wanted = {index: branches[index] for index in summarise}
        summaries: dict[int, Tensor] = {}

        def observe(tree: Tree, layers: Sequence[Tensor]) -> None:
            states = layers[int((len(layers) - 1) * _SUMMARY_DEPTH)][0].float()
            owners = [owner for owner in tree.contexts if owner in wanted]
            # A sequence's first token is left out, unless it stands alone: its states are enormous.
            bags = [tree.contexts[o][not wanted[o].trunk :] or tree.contexts[o] for o in owners]
            if bags:
                starts = self._send(list(accumulate(map(len, bags[:-1]), initial=0)))
                means = F.embedding_bag(self._send(np.concatenate(bags)), states, starts)
                lasts = states.index_select(0, self._send([bag[-1] for bag in bags]))
                summaries.update(zip(owners, torch.cat([lasts, means], 1), strict=True))

        keeps_trunks = self.honours_tree and not torch.is_grad_enabled()
        passes = self.cached_passes(branches) if keeps_trunks else self._whole_passes(branches)
        scores = self._mean_log_probabilities(branches, passes, observe if wanted else None)
        stacked = torch.stack([summaries[index] for index in wanted]) if wanted else scores[:0]
        return scores.cpu(), stacked.cpu()

    def forget_trunks(self) -> None:
        self._recent_trunks = ()

    def _whole_passes(self, branches: Sequence[Branch]) -> Iterator[Pass]:
        self.forget_trunks()  # the weights may be about to change
        size = sys.maxsize if self.honours_tree else 0
        for tree in pack(dict(enumerate(branches)), size, trunk_is_cached=False):
            yield tree, {}

    def cached_passes(self, branches: Sequence[Branch]) -> Iterator[Pass]:
        size = _CPU_PASS if self.network.device.type == "cpu" else _DEVICE_PASS
        for trunk, members in group_by_trunk(branches):
            cache = self._cache_of(trunk)
            for tree in pack(members, size, trunk_is_cached=True):
                yield tree, cache

    def _cache_of(self, trunk: Tokens) -> TrunkCache:
        """Recent trunks' keys and values are kept. None is ever changed, so threads share them."""
        recent = self._recent_trunks
        for known, cache in recent:
            if known[: len(trunk)] == trunk:
                return cache
        if not trunk:
            return {}
        tree = Tree.of_sequence(trunk)
        attention = TreeAttention(tree, {}, self.network.device)
        cache = attention.recording = {}
        self.hidden_states(tree, attention, self._send([0]))
        while recent and len(trunk) + sum(len(known) for known, _ in recent) > _KEPT_TOKENS:
            recent = recent[:-1]
        self._recent_trunks = ((trunk, cache), *recent)
        return cache

    def _mean_log_probabilities(
        self, branches: Sequence[Branch], passes: Iterable[Pass], observe: Observer = None
    ) -> Tensor:
        totals = torch.zeros(len(branches), dtype=torch.float32, device=self.network.device)
        for tree, trunk in passes:
            logs = self._log_probabilities(tree, trunk, observe)
            totals.index_add_(0, self._send(tree.owners), logs)
        return totals / self._send([len(branch.target) for branch in branches])

    def _log_probabilities(self, tree: Tree, trunk: TrunkCache, observe: Observer) -> Tensor:
        """(target tokens,)"""
        targets = self._send(tree.targets)
        nodes, rows = map(self._send, np.unique(tree.predictors, return_inverse=True))
        if not self.honours_tree:  # only the model knows what its head does to the logits
            logits = self.logits(tree, nodes, observe)
            return -F.cross_entropy(logits[rows], targets, reduction="none")
        attention = TreeAttention(tree, trunk, self.network.device)
        hidden = self.hidden_states(tree, attention, nodes, observe)
        return Vocabulary.of(self.network).log_probabilities(hidden, rows, targets)

    def logits(self, tree: Tree, nodes: Tensor, observe: Observer = None) -> Tensor:
        """(nodes, words), for these nodes of a tree that is one sequence."""
        can_skip = "logits_to_keep" in inspect.signature(self.network.forward).parameters
        options = {"logits_to_keep": len(tree.tokens) - min(tree.predictors)} if can_skip else {}
        with _ONE_AT_A_TIME:
            logits: Tensor = self._run(self.network, tree, observe, **options).logits
        return logits[0, nodes - len(tree.tokens)].float()

    def hidden_states(
        self, tree: Tree, attention: Attention, nodes: Tensor, observe: Observer = None
    ) -> Tensor:
        """(nodes, width), for these nodes of the tree."""
        WANTED_NODES.set(nodes)
        hidden: Tensor = self._run(
            self.network.base_model,
            tree,
            observe,
            position_ids=self._send([tree.positions]),
            # A mask of four dimensions is passed on unread, and transformers builds none.
            attention_mask=torch.empty(1, 1, 0, 0, device=self.network.device),
            tree_attention=attention,
        )[0]
        return hidden[0].index_select(0, nodes)

    @without_cudnn
    def _run(self, module: nn.Module, tree: Tree, observe: Observer, **options: object) -> Any:
        tokens = self._send([tree.tokens])
        outputs = module(tokens, use_cache=False, output_hidden_states=bool(observe), **options)
        if observe:
            observe(tree, outputs.hidden_states)
        return outputs

    def _send(self, values: object) -> Tensor:
        return send(values, self.network.device)


def _honours_tree(network: PreTrainedModel) -> bool:
    config = network.config
    is_remote_code = not type(network).__module__.startswith("transformers.")
    # LongRoPE rotates every token by the length of the whole pass.
    is_longrope = "longrope" in str(getattr(config, "rope_parameters", None))
    return config.model_type in TREE_ARCHITECTURES and not (is_remote_code or is_longrope)
