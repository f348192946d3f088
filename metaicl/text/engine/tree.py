"""Prefix trees: many sequences packed into one row of tokens, with what they share stored once.

Nodes are laid out depth first, so a node's descendants directly follow it. A node attends to its
ancestors only and has its depth as its position, so it computes what it would in its own sequence.
"""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

import numpy as np

from metaicl.text.prompts.tokens import Tokens


class Branch(NamedTuple):
    """One sequence, in three parts. Only the target is scored."""

    trunk: Tokens
    """The demonstrations."""
    context: Tokens
    """The final example's first side."""
    target: Tokens
    """Its second side."""


@dataclass
class Tree:
    # One entry a node.
    tokens: list[int] = field(default_factory=list)
    positions: list[int] = field(default_factory=list)
    cached: list[int] = field(default_factory=list)
    """How many tokens of the cached trunk the node sees."""
    ends: list[int] = field(default_factory=list)
    """The index after the node's last descendant."""

    # One entry a target token: the node that predicts it, the token, and the branch it is in.
    predictors: list[int] = field(default_factory=list)
    targets: list[int] = field(default_factory=list)
    owners: list[int] = field(default_factory=list)

    contexts: dict[int, list[int]] = field(default_factory=dict)
    """For each branch, the nodes of its context."""

    @classmethod
    def of_sequence(cls, tokens: Tokens) -> Self:
        count = len(tokens)
        return cls(list(tokens), list(range(count)), [0] * count, [count] * count)

    def visible_to_blocks(self, size: int) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """Runs of at most `size` nodes, each with all it sees: some ancestors, then itself."""
        ends = np.array(self.ends)
        for block in np.array_split(np.arange(len(ends)), math.ceil(len(ends) / size)):
            ancestors = np.flatnonzero(ends[: block[0]] > block[0])
            yield block, np.concatenate([ancestors, block])


def group_by_trunk(branches: Sequence[Branch]) -> Iterator[tuple[Tokens, dict[int, Branch]]]:
    """The fewest trunks such that every branch hangs on a prefix of one, with those branches."""
    by_trunk: dict[Tokens, dict[int, Branch]] = defaultdict(dict)
    for index, branch in enumerate(branches):
        by_trunk[branch.trunk][index] = branch
    trunks = sorted(by_trunk)
    while trunks:
        longest, members = trunks[-1], {}
        while trunks and longest[: len(trunks[-1])] == trunks[-1]:
            members.update(by_trunk[trunks.pop()])
        yield longest, members


def pack(branches: dict[int, Branch], size: int, *, trunk_is_cached: bool) -> Iterator[Tree]:
    """Trees that hold one sequence and about `size` more nodes. Size 0 gives plain sequences."""
    routes = sorted(
        # A target's last token predicts nothing, so it needs no node.
        (len(trunk), context + target[:-1], index)
        if trunk_is_cached
        else (0, trunk + context + target[:-1], index)
        for index, (trunk, context, target) in branches.items()
    )
    tree, first_length = Tree(), 0
    path: list[int] = []  # the nodes from the root to the previous sequence's end
    previous: tuple[int, Tokens] = (0, ())

    def leave(depth: int) -> None:
        """No later node descends from those that lie deeper than this."""
        for node in path[depth:]:
            tree.ends[node] = len(tree.tokens)
        del path[depth:]

    for cached, route, index in routes:
        shared = _common_length(previous[1], route) if cached == previous[0] else 0
        new, added = len(route) - shared, len(tree.tokens) - first_length
        # A new tree computes the shared nodes again, so wait for a cheap place to start one.
        if tree.tokens and new and added >= (size if shared <= new else 2 * size):
            leave(0)
            yield tree
            tree, shared = Tree(), 0
        if not tree.tokens:
            first_length = len(route)

        leave(shared)
        path += range(len(tree.tokens), len(tree.tokens) + len(route) - shared)
        tree.tokens += route[shared:]
        tree.positions += range(cached + shared, cached + len(route))
        tree.cached += [cached] * (len(route) - shared)
        tree.ends += [0] * (len(route) - shared)

        trunk, context, target = branches[index]
        tree.contexts[index] = path[len(trunk) - cached :][: len(context)]
        tree.predictors += path[-len(target) :]
        tree.targets += target
        tree.owners += [index] * len(target)
        previous = cached, route
    if tree.tokens:
        leave(0)
        yield tree


def _common_length(a: Tokens, b: Tokens) -> int:
    return bisect_left(range(min(len(a), len(b))), True, key=lambda i: a[: i + 1] != b[: i + 1])
