"""Training episodes as prompts: which tasks and rows are drawn, and what episode i reads."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any

import numpy as np
from transformers import PreTrainedTokenizerBase

from metaicl.data.collection import Collection, TextTask, seeded_sample
from metaicl.data.examples import Example
from metaicl.data.relabelling import random_words, relabelled
from metaicl.errors import InputError, located
from metaicl.text.prompts.prompter import (
    Prompt,
    Prompter,
    make_prompter,
    overlong_outputs,
    room_after,
)
from metaicl.text.prompts.tokens import ExampleTokenizer, Tokenized
from metaicl.text.settings import Recipe
from metaicl.training.sampler import Sampler

_ROW_SEED = 100  # the paper's
_LOOKAHEAD = 64  # episodes whose rows are tokenised in one batch
_BORROWED_RIVALS = 3  # a row without options is scored against this many other rows' answers

# The even mix.
_ENOUGH_ROWS = 1000
_RARE_LABEL = 32  # rows; fewer would only be learnt by heart
_SHORT_ROW, _LONG_ROW = 256, 512  # characters
_FEWEST_QUERIES = 4
_FREE_FORM_WEIGHT = 0.3
_LEAST_WEIGHT = 1 / 3  # of the mean, which leaves every task a quarter of an equal share

# Validation.
_ONE_IN = 8
_LEAST_ROWS = 16
_SCORABLE = f"{_LEAST_ROWS} training rows that have several options"


@dataclass(frozen=True)
class PromptedEpisode:
    task: str
    prompter: Prompter
    queries: list[Tokenized]
    prompts: list[Prompt]
    """One for each final example. Its first branch is the right answer's."""
    label_branches: list[list[int]]
    """For each prompt, its branches in one order of the labels. Empty unless they share labels."""


class PromptedEpisodes:
    """A row is tokenised once, shortly before its first use, so training starts without a wait."""

    def __init__(
        self,
        tasks: Sequence[TextTask],
        recipe: Recipe,
        tokenizer: PreTrainedTokenizerBase,
        context: int,
    ) -> None:
        self._tasks, self._recipe, self._context = tasks, recipe, context
        self._encoder = ExampleTokenizer(tokenizer, recipe)
        self._headers = {
            t.name: self._encoder.header(t.instruction * recipe.instructions) for t in tasks
        }
        self.task_reports: dict[str, dict[str, Any]] = {}
        """For each task, its share of episodes, how many rows are used, and why not the others."""
        self._rows = [self._usable_rows(task) for task in tasks]
        self._sampler = self._make_sampler()
        self._ready: dict[int, PromptedEpisode] = {}

    def __getitem__(self, number: int) -> PromptedEpisode:
        if number not in self._ready:
            # Whole batches, since a step asks for each of its episodes several times.
            size = self._recipe.batch_size
            first = number - number % size
            numbers = range(first, first + size * max(1, _LOOKAHEAD // size))
            drawn = list(map(self._draw, numbers))
            self._encoder.with_options([row for _, shown, asked in drawn for row in shown + asked])
            self._ready = {n: self._episode(*rows) for n, rows in zip(numbers, drawn, strict=True)}
        return self._ready[number]

    def _make_sampler(self) -> Sampler:
        recipe, is_even = self._recipe, self._recipe.mix == "even"
        rows = {task.name: rows for task, rows in zip(self._tasks, self._rows, strict=True)}
        balanced = [task.name for task in self._tasks if is_even and task.is_classification]
        sizes = np.array(list(map(len, self._rows)))
        shares = even_shares(self._rows) if is_even and sizes.all() else sizes
        for task, share in zip(self._tasks, shares / max(shares.sum(), 1), strict=True):
            self.task_reports[task.name] |= {"share": float(share), "licence": task.licence}
        return Sampler(
            {name: len(each) for name, each in rows.items()},
            shots=recipe.k,
            queries=recipe.queries,
            group_weights=shares.tolist(),
            row_weights={name: label_balancing_weights(rows[name]) for name in balanced},
            seed=recipe.seed,
        )

    def _draw(self, number: int) -> tuple[str, list[Example], list[Example]]:
        """The task, and the demonstrations and final examples with their scored outputs."""
        [draw] = self._sampler.episode(number)
        task, count = self._tasks[draw.group], len(draw.support)
        rows = [self._rows[draw.group][index] for index in draw.support + draw.query]
        if self._recipe.mix == "even":  # so that long rows can have their share of the episodes
            room = self._recipe.queries * _LONG_ROW / _mean_length(rows)
            del rows[count + max(round(room), _FEWEST_QUERIES) :]
        if self._recipe.random_labels and task.is_classification:
            rows = relabelled(rows, random_words(rows, self._recipe.seed, number))
        shown = [Example(row.input, options=(row.output,)) for row in rows[:count]]
        if self._recipe.traits.head:
            rows[count:] = _with_borrowed_rivals(rows[count:])
        asked = [Example(row.input, options=self._scored_outputs(row)) for row in rows[count:]]
        return task.name, shown, asked

    def _episode(self, task: str, shown: list[Example], asked: list[Example]) -> PromptedEpisode:
        demonstrations = self._encoder.with_options(shown)
        prompter = make_prompter(demonstrations, self._recipe, self._context, self._headers[task])
        queries = self._encoder.with_options(asked)
        share_labels = len(asked) > 1 and len({frozenset(row.options) for row in asked}) == 1
        orders = [sorted(range(len(r.options)), key=r.options.__getitem__) for r in asked]
        label_branches = orders if share_labels else []
        return PromptedEpisode(task, prompter, queries, prompter.prompts(queries), label_branches)

    def _usable_rows(self, task: TextTask) -> list[Example]:
        sample = distinct = seeded_sample(task.train, self._recipe.rows_per_task, _ROW_SEED)
        if self._recipe.protocol != "paper":  # a row's twin among its demonstrations is the answer
            distinct = list({(row.input, row.output): row for row in sample}.values())
        outputs = (output for row in distinct for output in self._scored_outputs(row))
        with located(f"task {task.name}"):
            room = room_after(self._headers[task.name], self._recipe, self._context)
        overlong = overlong_outputs(outputs, self._encoder, self._recipe, room)
        rows = [row for row in distinct if overlong.keys().isdisjoint(self._scored_outputs(row))]
        if len(rows) <= self._recipe.k < len(task.train):
            raise InputError(
                f"too few rows for k = {self._recipe.k}: {task.name} has {len(rows)} left without "
                "repeats, outputs too long to fit and rows over --rows-per-task"
            )
        self.task_reports[task.name] = {
            "rows": len(rows),
            "over_rows_per_task": len(task.train) - len(sample),
            "repeated": len(sample) - len(distinct),
            "output_too_long": len(distinct) - len(rows),
        }
        return rows

    def _scored_outputs(self, row: Example) -> tuple[str, ...]:
        """The answer, and then any rivals that the loss scores."""
        if self._recipe.loss == "answer":
            return (row.output,)
        return tuple(dict.fromkeys([row.output, *row.options]))


def _with_borrowed_rivals(rows: Sequence[Example]) -> Iterator[Example]:
    """A row without options gets the answers of the rows after it, going round."""
    answers = [row.output for row in rows]
    for place, row in enumerate(rows):
        distinct = tuple(dict.fromkeys(answers[place:] + answers[:place]))
        yield row if row.options else replace(row, options=distinct[: 1 + _BORROWED_RIVALS])


def even_shares(tasks: Sequence[Sequence[Example]]) -> np.ndarray:
    """Small tasks would repeat and long ones are dear, so they get less, but never next to none."""
    weights = np.array(list(map(_even_weight, tasks)))
    shares: np.ndarray = np.maximum(weights / weights.mean(), _LEAST_WEIGHT)
    return shares


def _even_weight(rows: Sequence[Example]) -> float:
    kind = 1 if any(row.options for row in rows) else _FREE_FORM_WEIGHT
    return kind * min(len(rows), _ENOUGH_ROWS) / max(_mean_length(rows), _SHORT_ROW) ** 2


def _mean_length(rows: Sequence[Example]) -> float:
    return fmean(
        len(row.input) + sum(map(len, row.options or [row.output] * (1 + _BORROWED_RIVALS)))
        for row in rows
    )


def label_balancing_weights(rows: Sequence[Example]) -> np.ndarray:
    """With every label as likely as any other, favouring one gains a model nothing."""
    counts = Counter(row.output for row in rows)
    return np.array([1 / max(counts[row.output], _RARE_LABEL) for row in rows])


def hold_out(collection: Collection, recipe: Recipe) -> tuple[list[TextTask], list[TextTask]]:
    """The tasks to train on, and those to validate on: the named ones, or else a fixed draw."""
    tasks = list(collection.tasks)
    if not recipe.validate_every:
        return tasks, []
    scorable = sorted(task.name for task in tasks if _is_scorable(task))
    named = [task.name for task in tasks if task.name in collection.validation]
    if unscorable := [name for name in named if name not in scorable]:
        raise InputError(f"cannot validate on {unscorable[0]}: that takes {_SCORABLE}")
    shuffled = random.Random(0).sample(scorable, len(scorable))
    held = named or shuffled[: len(scorable) // _ONE_IN or 1]
    if not 0 < len(held) < len(tasks):
        raise InputError(
            f"validation needs a task to hold out, with {_SCORABLE}, and another to train on; "
            "add one, or give --validate-every 0"
        )
    return [t for t in tasks if t.name not in held], [t for t in tasks if t.name in held]


def _is_scorable(task: TextTask) -> bool:
    return len(task.train) >= _LEAST_ROWS and len(task.train[0].options) > 1
