"""Greedy decoding: the trunk is computed once, and many contexts then grow a token at a time."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

import torch
import torch.nn.functional as F
from torch import Tensor

from metaicl.hardware import send
from metaicl.text.engine.attention import Rules, TreeAttention, TrunkCache, capped
from metaicl.text.engine.decoder import Decoder
from metaicl.text.engine.tree import Branch, Tree, group_by_trunk
from metaicl.text.engine.vocabulary import Vocabulary
from metaicl.text.prompts.tokens import Tokens

_KEPT_NUMBERS = 2**27  # of the rows that grow together, counted as a key or value of full width
_MOST_ROWS = 256
_SPARE_COLUMNS = 8


@dataclass
class Continuation:
    tokens: list[int] = field(default_factory=list)
    log_probability: float = 0
    has_ended: bool = False
    """False if it reached the limit first."""


Ending = Callable[[Sequence[int]], bool]


@torch.inference_mode()
def continued(
    decoder: Decoder, prompts: Sequence[tuple[Tokens, Tokens]], limit: int, has_ended: Ending
) -> list[Continuation]:
    """The likeliest tokens after each trunk and context, until they have ended."""
    branches = [Branch(trunk, context, (0,)) for trunk, context in prompts]
    found = [Continuation() for _ in branches]
    for batch in _batches(decoder, branches, limit):
        rows = (_Rows if decoder.honours_tree else _Plain)(decoder, [branches[i] for i in batch])
        growing = [found[index] for index in batch]
        for length in range(1, limit + 1):
            logs, tokens = (each.tolist() for each in rows.logits.log_softmax(1).max(1))
            for each, log, token in zip(growing, logs, tokens, strict=True):
                if not each.has_ended:
                    each.tokens.append(token)
                    each.log_probability += log
                    each.has_ended = has_ended(each.tokens)
            live = [row for row, each in enumerate(growing) if not each.has_ended]
            if not live or length == limit:
                break
            if len(live) <= 0.75 * len(growing):  # dropping rows copies all the others
                growing, tokens = [growing[row] for row in live], [tokens[row] for row in live]
                rows.keep(live)
            rows.append(tokens)
    return found


def _batches(decoder: Decoder, branches: Sequence[Branch], limit: int) -> Iterator[list[int]]:
    """Indices of branches that hang on one trunk, and are of like length."""
    if not decoder.honours_tree:
        yield from ([index] for index in range(len(branches)))
        return
    config = decoder.network.config
    room = _KEPT_NUMBERS // (config.num_hidden_layers * config.hidden_size)
    for _, members in group_by_trunk(branches):
        batch: list[int] = []
        for index in sorted(members, key=lambda index: len(branches[index].context)):
            tokens = (len(batch) + 1) * (len(branches[index].context) + limit)
            if batch and (tokens > room or len(batch) == _MOST_ROWS):
                yield batch
                batch = []
            batch.append(index)
        yield batch


class _Plain:
    """One sequence of a model that cannot honour the tree, computed whole for each token."""

    def __init__(self, decoder: Decoder, branches: Sequence[Branch]) -> None:
        self._decoder, self._tokens = decoder, branches[0].trunk + branches[0].context
        self.append([])

    def append(self, tokens: Sequence[int]) -> None:
        self._tokens += tuple(tokens)
        tree = Tree.of_sequence(self._tokens)
        tree.predictors = [len(self._tokens) - 1]
        self.logits = self._decoder.logits(
            tree, send(tree.predictors, self._decoder.network.device)
        )

    def keep(self, rows: Sequence[int]) -> None:
        """Its one row is never dropped."""


class _Rows:
    """Each row keeps the keys and values of its own tokens, all ending in the same column."""

    def __init__(self, decoder: Decoder, branches: Sequence[Branch]) -> None:
        self._decoder, self._device = decoder, decoder.network.device
        self._cached = send([len(branch.trunk) for branch in branches], self._device)
        self._lengths = send([len(branch.context) for branch in branches], self._device)
        self._filled = max(len(branch.context) for branch in branches)
        self._own: TrunkCache = {}
        """Each layer's keys and values, (heads, rows, columns, width)."""
        hidden, order = [], list[int]()
        for tree, self._trunk in decoder.cached_passes(branches):
            attention = TreeAttention(tree, self._trunk, self._device)
            recorded = attention.recording = {}
            lasts = send([nodes[-1] for nodes in tree.contexts.values()], self._device)
            distinct, places = lasts.unique(return_inverse=True)
            hidden.append(decoder.hidden_states(tree, attention, distinct)[places])
            self._store(tree, recorded, len(branches))
            order += tree.contexts
        self._predict(torch.cat(hidden)[send(order, self._device).argsort()])

    def append(self, tokens: Sequence[int]) -> None:
        if self._filled == next(iter(self._own.values()))[0].shape[2]:
            self._change(lambda states: F.pad(states, (0, 0, 0, self._filled // 2)))
        tree = Tree(list(tokens), (self._cached + self._lengths).tolist())
        self._filled, self._lengths = self._filled + 1, self._lengths + 1
        self._masks: dict[int | None, Tensor] = {}
        nodes = torch.arange(len(tokens), device=self._device)
        self._predict(self._decoder.hidden_states(tree, self._attend, nodes))

    def keep(self, rows: Sequence[int]) -> None:
        kept = send(rows, self._device)
        self._cached, self._lengths = self._cached[kept], self._lengths[kept]
        self._change(lambda states: states.index_select(1, kept))

    def _predict(self, hidden: Tensor) -> None:
        self.logits = Vocabulary.of(self._decoder.network).logits(hidden)

    def _change(self, change: Callable[[Tensor], Tensor]) -> None:
        for layer, (keys, values) in self._own.items():
            self._own[layer] = change(keys), change(values)

    def _store(self, tree: Tree, recorded: TrunkCache, count: int) -> None:
        places = [
            (row, self._filled - len(nodes) + depth, 1 + node)
            for row, nodes in tree.contexts.items()
            for depth, node in enumerate(nodes)
        ]
        rows, columns, nodes = send(places, self._device).T
        for layer, pair in recorded.items():
            if layer not in self._own:
                heads, _, width = pair[0].shape
                zeros = pair[0].new_zeros(2, heads, count, self._filled + _SPARE_COLUMNS, width)
                self._own[layer] = zeros[0], zeros[1]
            for own, states in zip(self._own[layer], pair, strict=True):
                own[:, rows, columns] = states[:, nodes]

    def _attend(self, layer: int, states: Sequence[Tensor], rules: Rules) -> Tensor:
        query, key, value = states
        keys, values = (own[:, :, : self._filled] for own in self._own[layer])
        keys[:, :, -1], values[:, :, -1] = key.transpose(0, 1), value.transpose(0, 1)
        # (heads of keys, rows, the query heads that share each, width)
        query = (query * rules.scale).unflatten(1, (len(keys), -1)).transpose(0, 1).contiguous()
        trunk_keys, trunk_values = (x[:, 1:] for x in self._trunk.get(layer, [keys[:, 0, :1]] * 2))
        shared = (query.flatten(1, 2) @ trunk_keys.mT).unflatten(1, query.shape[1:3])
        scores = capped(torch.cat([shared, query @ keys.mT], 3).float(), rules.cap)
        weights = (scores + self._mask(shared.shape[3], rules.window)).softmax(3).to(query.dtype)
        on_trunk, on_own = weights.tensor_split([shared.shape[3]], 3)
        output = on_own @ values + (on_trunk.flatten(1, 2) @ trunk_values).view_as(query)
        return output.transpose(0, 1).flatten(1, 2)

    def _mask(self, trunk_length: int, window: int | None) -> Tensor:
        """(rows, 1, the trunk and then the columns), to be added to the scores."""
        if window not in self._masks:
            cached, lengths = self._cached[:, None], self._lengths[:, None]
            positions = torch.arange(trunk_length, device=self._device)
            ago = torch.arange(self._filled - 1, -1, -1, device=self._device)
            sees = torch.cat([positions < cached, ago < lengths], 1)
            if window:
                distances = cached + lengths - 1 - positions, ago.expand(len(cached), -1)
                sees &= torch.cat(distances, 1) < window
            self._masks[window] = torch.where(sees, 0.0, -torch.inf)[:, None]
        return self._masks[window]
