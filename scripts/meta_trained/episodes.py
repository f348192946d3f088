"""Episodes as users bring jobs: few examples or many, balanced or not, well named or in code."""

import random
import string
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from meta_trained.tasks import Task
from metaicl.classifier.readers import Brief
from metaicl.data.examples import Example
from metaicl.text.combination import brief_of
from metaicl.training.sampler import Sampler

_ROWS = 1200

_GREETINGS = ("Hi, ", "Hello team,\n", "Dear Sir or Madam, ", "Good morning. ", "hey ", "FYI: ")
_SIGNATURES = (" Thanks!", "\nKind regards", "\n\nSent from my phone", " Thank you in advance.")


@dataclass(frozen=True)
class Episode:
    brief: Brief[str]
    inputs: list[str]
    answers: list[int]


class Episodes:
    """Episode i depends on the seed and on i alone."""

    def __init__(
        self,
        tasks: Sequence[Task],
        sizes: Sequence[int],
        queries: int,
        labels: int,
        seed: int,
        public_share: float = 0.4,
    ) -> None:
        """An episode has one of `sizes` examples, and at most so many queries and labels."""
        self._tasks, self._sizes, self._queries, self._labels = tasks, sizes, queries, labels
        self._seed, kinds = seed, Counter(task.is_public for task in tasks)
        shares = {True: public_share, False: 1 - public_share}
        self._sampler = Sampler(
            {task.name: len(task.rows) for task in tasks},
            shots=0,
            queries=_ROWS,
            group_weights=[shares[task.is_public] / kinds[task.is_public] for task in tasks],
            seed=seed,
        )

    def __getitem__(self, number: int) -> Episode:
        [draw], chance = self._sampler.episode(number), random.Random(f"{self._seed} {number}")
        task = self._tasks[draw.group]
        piles: dict[str, list[Example]] = {}
        for row in (task.rows[index] for index in draw.query):
            piles.setdefault(row.output, []).append(row)
        # Or the number of labels would tell a topic, which has many, from a judgement.
        most = self._labels if chance.random() < 0.7 else chance.choice([2, 2, 3, 4])
        piles = dict(chance.sample(list(piles.items()), min(len(piles), most)))
        shown, asked = self._split(list(piles.values()), chance)
        if chance.random() < 0.15:
            asked = [_untidied(row, chance) for row in asked]
            shown = [_untidied(row, chance) for row in shown] if chance.random() < 0.5 else shown
        if not task.is_public and chance.random() < 0.3:  # people slip, and our tasks never do
            slipped = (replace(row, output=chance.choice(list(piles))) for row in shown)
            shown = [
                b if chance.random() < 0.15 else a for a, b in zip(shown, slipped, strict=True)
            ]

        names = dict(zip(piles, piles, strict=True))
        descriptions = task.descriptions if chance.random() < 0.3 else {}
        if chance.random() < 0.15:
            first, prefix = chance.randrange(2), chance.choice(["", "Q", "class ", "LABEL_"])
            names = {label: f"{prefix}{code}" for code, label in enumerate(piles, first)}
            if {row.output for row in shown} < set(piles) or chance.random() < 0.3:
                descriptions = {label: task.descriptions.get(label, label) for label in piles}
        labels = tuple(sorted(names.values()))
        brief = brief_of(
            [replace(row, output=names[row.output]) for row in shown],
            labels,
            {names[label]: descriptions.get(label, "") for label in piles},
            task.instruction * (chance.random() < 0.5),
        )
        return Episode(
            brief, [r.input for r in asked], [labels.index(names[r.output]) for r in asked]
        )

    def _split(
        self, piles: list[list[Example]], chance: random.Random
    ) -> tuple[list[Example], list[Example]]:
        """The examples, and then the queries, which lean the same way but less."""
        size, is_even = chance.choice(self._sizes), chance.random() < 0.7
        shares = [1 if is_even else chance.uniform(0.3, 1) ** 2 for _ in piles]
        shown, spare = [], []
        for pile, share in zip(piles, shares, strict=True):
            count = round(size * share / sum(shares))
            count = max(count, chance.choice([1, 2, 2]) * bool(size)) if is_even else count
            count = min(count, 2 * len(pile) // 3) * (chance.random() > 0.1 / len(piles))
            shown += pile[:count]
            spare.append([row for row in pile[count:] if chance.random() < share**0.5] or pile[-1:])
        dealt = [row for turn in zip_longest(*spare) for row in turn if row][: 4 * self._queries]
        return shown, chance.sample(dealt, min(len(dealt), self._queries))


def _untidied(row: Example, chance: random.Random) -> Example:
    text = row.input
    if chance.random() < 0.3 and " [SEP] " not in text:
        text = text.lower().rstrip(string.punctuation) or text
    greeting, signature = (chance.choice([*each, "", "", ""]) for each in (_GREETINGS, _SIGNATURES))
    return replace(row, input=greeting + text + signature)
