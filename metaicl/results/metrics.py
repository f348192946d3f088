"""The paper's two metrics and what guessing scores on them, and others. Ours are in percent.

The paper's take `weights`, (samples, rows): how often each row is in each sample of a bootstrap.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from numbers import Real
from pathlib import PurePath
from statistics import fmean
from string import punctuation
from typing import Literal
from unicodedata import category

import numpy as np
import yaml
from scipy.special import bdtr

from metaicl.data.examples import Example
from metaicl.errors import InputError, require_extra

_MEANINGFUL = re.compile(r"((?<=\d)[./:](?=\d)|(?<!\w)-(?=\d)|[<>=+])")

MetricName = Literal["accuracy", "macro_f1"]
Metric = Callable[[Sequence[str], Sequence[str], np.ndarray], np.ndarray]


def score(metric: MetricName, outputs: Sequence[str], guesses: Sequence[str]) -> float:
    return float(METRICS[metric](outputs, guesses, np.ones((1, len(outputs))))[0])


def accuracy(outputs: Sequence[str], guesses: Sequence[str], weights: np.ndarray) -> np.ndarray:
    scores: np.ndarray = 100 * (weights @ _hits(outputs, guesses)) / weights.sum(1)
    return scores


def macro_f1(outputs: Sequence[str], guesses: Sequence[str], weights: np.ndarray) -> np.ndarray:
    """The mean F1 of the labels that are some row's answer."""
    numbers = {label: number for number, label in enumerate(dict.fromkeys(outputs))}

    def by_label(labels: Sequence[str], counts: np.ndarray) -> np.ndarray:
        places = np.array([numbers.get(label, len(numbers)) for label in labels])
        return np.array([np.bincount(places, row, len(numbers) + 1)[:-1] for row in counts])

    wanted, guessed = by_label(outputs, weights), by_label(guesses, weights)
    hits = by_label(outputs, weights * _hits(outputs, guesses))
    scores: np.ndarray = (200 * hits / np.maximum(wanted + guessed, 1)).sum(1) / (wanted > 0).sum(1)
    return scores


def chance(metric: MetricName, rows: Sequence[Example]) -> float:
    """Expected of a uniform guess. Exact if the rows that offer a label have as many options."""
    if metric == "accuracy":
        return 100 * fmean(1 / len(row.options) for row in rows)
    offers, outputs = defaultdict(list), defaultdict(list)
    for row in rows:
        outputs[row.output].append(1 / len(row.options))
        for option in row.options:
            offers[option].append(1 / len(row.options))
    return 100 * fmean(_chance_f1(outputs[label], offers[label]) for label in outputs)


def majority(metric: MetricName, rows: Sequence[Example]) -> float:
    """Of always giving the rows' commonest answer, and guessing where that is not an option."""
    outputs = [row.output for row in rows]
    [(commonest, count)] = Counter(outputs).most_common(1)
    if metric == "macro_f1":
        return score(metric, outputs, [commonest] * len(rows))
    if count == 1:  # no answer is commoner than another
        return chance(metric, rows)
    return 100 * fmean(
        row.output == commonest if commonest in row.options else 1 / len(row.options)
        for row in rows
    )


def _chance_f1(outputs: list[float], offers: list[float]) -> float:
    """A label's F1, given its chance of being guessed in the rows it answers and is offered in.

    Each hit adds 2 / (outputs + guesses). The guesses are that hit and a binomial number of others.
    """
    others = np.arange(len(offers))
    binomial = np.diff(bdtr(others, others[-1], fmean(offers)), prepend=0)
    return sum(outputs) * float(binomial @ (2 / (len(outputs) + 1 + others)))


def calibration_error(confidences: Sequence[float], hits: Sequence[bool]) -> float:
    """How far the chosen labels' probabilities are from their accuracy, over ten equal bins."""
    bins = np.minimum(np.multiply(confidences, 10).astype(int), 9)
    return float(100 * abs(np.bincount(bins, np.subtract(confidences, hits))).sum() / len(hits))


def exact_match(output: str, answer: str) -> float:
    return 100.0 * (_words(output) == _words(answer))


def token_f1(output: str, answer: str) -> float:
    wanted, given = Counter(_words(output)), Counter(_words(answer))
    return 200 * (wanted & given).total() / (wanted + given).total() if wanted + given else 100


class ExtraMetric:
    """One from the `evaluate` library, beside the paper's two, and on its own scale."""

    def __init__(self, description: str) -> None:
        """A name or a path, and after commas any arguments: `f1,average=macro`."""
        require_extra("metrics", "--metric")
        import evaluate

        self.name, *arguments = re.split(r",(?![^[]*])", description)  # not inside a list
        try:
            pairs = (argument.split("=", 1) for argument in arguments)
            self._arguments = {key.strip(): yaml.safe_load(value) for key, value in pairs}
            self._metric = evaluate.load(self.name, keep_in_memory=True)
            features = self._metric.features
            columns = features[0] if isinstance(features, list) else features
        except Exception as error:  # a metric is a program, and may raise anything
            raise InputError(f"cannot load the metric {description!r}: {error}") from None
        if not {"predictions", "references"} <= columns.keys():
            raise InputError(f"the metric {self.name} does not compare predictions with references")
        self._suffix = "".join(f",{argument}" for argument in arguments)
        self._reads_text = "string" in str(columns["predictions"])

    def __call__(
        self, rows: Sequence[Example], guesses: Sequence[str], is_classification: bool
    ) -> dict[str, float]:
        """A metric of numbers gets a label's place among the sorted labels, or a row's options."""
        labels = sorted({option for row in rows for option in row.options})

        def given(texts: Sequence[str]) -> Sequence[str | int]:
            orders = (labels if is_classification else row.options for row in rows)
            numbers = [order.index(text) for order, text in zip(orders, texts, strict=True)]
            return texts if self._reads_text else numbers

        outputs = given([row.output for row in rows])
        try:
            values = self._metric.compute(
                predictions=given(guesses), references=outputs, **self._arguments
            )
        except Exception as error:
            raise InputError(f"the metric {self.name} failed: {error}") from None
        figures = {self._label(k): float(v) for k, v in values.items() if isinstance(v, Real)}
        if not figures:
            raise InputError(f"the metric {self.name} gives no single number")
        return {label: figure for label, figure in figures.items() if math.isfinite(figure)}

    def _label(self, key: str) -> str:
        """Several metrics call their figure "score"."""
        stem = PurePath(self.name).stem
        return (key if key == stem else f"{stem} {key}") + self._suffix


def _words(text: str) -> list[str]:
    """Without case, punctuation or articles, as SQuAD compares them, but numbers stay whole."""
    parts = enumerate(_MEANINGFUL.split(text.lower()))
    kept = (
        c
        for n, part in parts
        for c in part
        if n % 2 or not (c in punctuation or category(c)[0] == "P")
    )
    words = "".join(kept).split()
    return [word for word in words if word not in ("a", "an", "the")] or words or text.split()


def _hits(outputs: Sequence[str], guesses: Sequence[str]) -> np.ndarray:
    return np.array([output == guess for output, guess in zip(outputs, guesses, strict=True)])


METRICS: Mapping[MetricName, Metric] = {"accuracy": accuracy, "macro_f1": macro_f1}
