"""How good a classifier is on the user's own labels, from the answers for left-out examples."""

from collections import Counter
from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress, product
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_array

from metaicl.classifier.folds import Fold
from metaicl.classifier.marginals import Marginals
from metaicl.classifier.prediction import Several
from metaicl.results.tables import ReportTable

_DOUBTFUL_ODDS = 3.0
_RESAMPLES = 500
_DEVIATIONS = 1.96
_SHOWN_CONFUSIONS, _SHOWN_CHARACTERS = 10, 70


@dataclass(frozen=True)
class LabelFigures:
    examples: int
    precision: float
    recall: float
    f1: float


@dataclass(frozen=True)
class Confusion:
    label: Any
    mistaken_for: Any
    count: int


@dataclass(frozen=True)
class Doubt:
    """An example whose label looks wrong."""

    index: int
    """Among the rows that the user gave, from 0."""
    place: str
    text: str
    label: Any
    suggestion: Any
    probability: float
    """The suggestion's."""


@dataclass(frozen=True)
class Check:
    """Figures are in percent, and intervals are 95% ones."""

    examples: int
    accuracy: float
    """Where a row may have several labels, it counts as right only if all of them are."""
    interval: tuple[float, float]
    """The accuracy's."""
    macro_f1: float
    macro_f1_interval: tuple[float, float]
    micro_f1: float
    majority_accuracy: float
    """Of always giving the commonest label."""
    majority_macro_f1: float
    lone: int
    """Examples that count as wrong, because nothing but they made their label known."""
    labels: Mapping[Any, LabelFigures]
    confusions: Sequence[Confusion]
    """The commonest first."""
    doubtful: Sequence[Doubt]
    """The most doubtful first."""

    def __str__(self) -> str:
        lone = f" {self.lone:,} count as wrong, as no other has their label." if self.lone else ""
        return (
            f"On {self.examples:,} labelled rows, each predicted without itself, accuracy is "
            f"{self.accuracy:.0f}% ({_span(self.interval)}); always giving the commonest label "
            f"gets {self.majority_accuracy:.0f}%.{lone}"
        )

    def tables(self, most_doubts: int) -> list[ReportTable]:
        ours = self.accuracy, _span(self.interval), self.macro_f1, _span(self.macro_f1_interval)
        overall = [
            ("The classifier", *ours),
            ("Always the commonest label", self.majority_accuracy, "", self.majority_macro_f1, ""),
        ]
        lone = (
            f"Rows that count as wrong, because no other has their label: {self.lone:,}. Give each "
            "label two examples or, for text, list the labels with --options."
        )
        labels = [(k, f.examples, f.precision, f.recall, f.f1) for k, f in self.labels.items()]
        confusions = [(c.label, c.mistaken_for, c.count) for c in self.confusions]
        doubts = [
            (d.place, _start(d.text), d.label, d.suggestion, f"{d.probability:.2f}")
            for d in self.doubtful[:most_doubts]
        ]
        more = f"There are {len(self.doubtful):,} in all."
        tables = [
            _table(
                f"{self.examples:,} labelled rows, each predicted without itself",
                ["", "accuracy", "95% interval", "macro-F1", "95% interval"],
                overall,
                lone if self.lone else None,
            ),
            _table("By label", ["label", "examples", "precision", "recall", "F1"], labels),
            _table(
                "The commonest confusions",
                ["label", "mistaken for", "times"],
                confusions[:_SHOWN_CONFUSIONS],
            ),
            _table(
                "Rows whose labels look wrong",
                ["row", "input", "label", "suggestion", "its probability"],
                doubts,
                more if len(self.doubtful) > most_doubts else None,
            ),
        ]
        return [table for table in tables if table.rows]


@dataclass(frozen=True)
class LabelledRow:
    index: int
    place: str
    input: Hashable
    group: str
    """What it shares with its copies."""
    answers: Collection[int]


def check_of(
    rows: Sequence[LabelledRow],
    folds: Sequence[Fold[Any]],
    labels: Sequence[object],
    are_named: Sequence[bool],
    has_several: bool,
) -> Check:
    """Rows that no fold left out are passed over.

    Args:
        labels: As the user gave them. None stands for having no label.
        are_named: For each label, whether it would be known without any example.
    """
    is_real = np.array([label is not None for label in labels])
    real_labels, answers = list(compress(labels, is_real)), dict[Hashable, _Answer]()
    for fold in folds:
        logs, several = fold.logs, None
        if has_several:
            marginals = Marginals([other for other in folds if other is not fold], fold.counts)
            logs, several = marginals(logs), Several(marginals.threshold, bool(is_real.all()))
        known = ((fold.counts.numpy() > 0) | are_named)[is_real]
        for input, chances in zip(fold.inputs, logs.exp().numpy()[:, is_real], strict=True):
            answers[input] = _Answer(chances, _given(chances * known, several), known)
    tested = [row for row in rows if row.input in answers]
    chances, guessed, known = map(np.array, zip(*(answers[r.input] for r in tested), strict=True))
    truth = np.array([np.isin(np.flatnonzero(is_real), list(row.answers)) for row in tested])

    groups = np.unique([row.group for row in tested], return_inverse=True)[1]
    distinct, counts = np.unique(truth, axis=0, return_counts=True)
    commonest = np.broadcast_to(distinct[counts.argmax()], truth.shape)
    tally, majority = _Tally(truth, guessed), _Tally(truth, commonest)
    interval = _wilson(tally.accuracy / 100, int(groups.max()) + 1)
    return Check(
        examples=len(tested),
        accuracy=tally.accuracy,
        interval=interval,
        macro_f1=tally.macro_f1(),
        macro_f1_interval=tally.macro_f1_interval(groups, interval),
        micro_f1=float(200 * (truth & guessed).sum() / max(truth.sum() + guessed.sum(), 1)),
        majority_accuracy=majority.accuracy,
        majority_macro_f1=majority.macro_f1(),
        lone=int((truth & ~known).any(1).sum()),
        labels=dict(zip(real_labels, tally.by_label(), strict=True)),
        confusions=_confusions(truth, guessed, real_labels),
        doubtful=_doubts(tested, truth, chances, real_labels),
    )


class _Answer(NamedTuple):
    """Each has a value for each label."""

    chances: np.ndarray
    is_given: np.ndarray
    was_known: np.ndarray


def _given(chances: np.ndarray, several: Several | None) -> np.ndarray:
    best = np.arange(len(chances)) == chances.argmax()
    return several.chosen(chances) if several else np.asarray(best)


class _Tally:
    def __init__(self, truth: np.ndarray, guessed: np.ndarray) -> None:
        """Each is (rows, labels)."""
        self.accuracy = float(100 * (truth == guessed).all(1).mean())
        self._marks = [csr_array(each.T, dtype=float) for each in (truth & guessed, truth, guessed)]
        self._once = np.ones(len(truth))

    def by_label(self) -> list[LabelFigures]:
        hits, wanted, given = ((each @ self._once).astype(int).tolist() for each in self._marks)
        return [
            LabelFigures(w, 100 * h / max(g, 1), 100 * h / max(w, 1), 200 * h / max(w + g, 1))
            for h, w, g in zip(hits, wanted, given, strict=True)
        ]

    def macro_f1(self, weights: np.ndarray | None = None) -> float:
        """The mean F1 of the labels that some row has."""
        hits, wanted, given = (
            m @ (self._once if weights is None else weights) for m in self._marks
        )
        scores = (200 * hits / np.maximum(wanted + given, 1e-9))[wanted > 0]
        return float(scores.sum() / max(len(scores), 1))

    def macro_f1_interval(
        self, groups: np.ndarray, of_accuracy: tuple[float, float]
    ) -> tuple[float, float]:
        """A bootstrap's, which with few errors is too narrow, so at least as wide as accuracy's."""
        chance, count = np.random.default_rng(0), groups.max() + 1
        scores = [self.macro_f1(chance.exponential(size=count)[groups]) for _ in range(_RESAMPLES)]
        shifted = np.add(of_accuracy, self.macro_f1() - self.accuracy)
        ends = [*np.percentile(scores, [2.5, 97.5]), *shifted]
        return float(max(min(ends), 0)), float(min(max(ends), 100))


def _wilson(share: float, count: int) -> tuple[float, float]:
    pull = _DEVIATIONS**2 / count
    half = (pull * share * (1 - share) + pull**2 / 4) ** 0.5
    low, high = (100 * (share + pull / 2 + side) / (1 + pull) for side in (-half, half))
    return max(min(low, 100 * share), 0), min(max(high, 100 * share), 100)


def _confusions(
    truth: np.ndarray, guessed: np.ndarray, labels: Sequence[object]
) -> list[Confusion]:
    rows = zip(truth & ~guessed, guessed & ~truth, strict=True)
    pairs = Counter(pair for row in rows for pair in product(*map(_marked, row)))
    return [Confusion(labels[a], labels[b], count) for (a, b), count in pairs.most_common()]


def _marked(row: np.ndarray) -> list[int]:
    return list(map(int, np.flatnonzero(row)))


def _doubts(
    rows: Sequence[LabelledRow], truth: np.ndarray, chances: np.ndarray, labels: Sequence[object]
) -> list[Doubt]:
    """Where a label that the row lacks is far likelier than the least likely one that it has."""
    doubts = []
    for row, has, own in zip(rows, truth, chances, strict=True):
        rival, weakest = int(np.where(has, 0, own).argmax()), int(np.where(has, own, 2).argmin())
        odds = own[rival] / (own[weakest] if has.any() else 1 - own[rival] + 1e-6)
        if odds >= _DOUBTFUL_ODDS and not has[rival]:
            label = labels[weakest] if has.any() else None
            text, chance = str(row.input), float(own[rival])
            doubts.append((odds, Doubt(row.index, row.place, text, label, labels[rival], chance)))
    return [doubt for _, doubt in sorted(doubts, key=lambda pair: -pair[0])]


def _table(
    title: str, header: Sequence[str], rows: Sequence[Sequence[object]], note: str | None = None
) -> ReportTable:
    def cell(value: object, name: str) -> str:
        is_label = name in ("label", "mistaken for", "suggestion")
        return f"{value:.1f}" if isinstance(value, float) and not is_label else str(value)

    return ReportTable(
        title, header, [list(map(cell, row, header)) for row in rows], [note] if note else []
    )


def _span(interval: tuple[float, float]) -> str:
    return f"{interval[0]:.0f} to {interval[1]:.0f}"


def _start(text: str) -> str:
    return text if len(text) <= _SHOWN_CHARACTERS else text[: _SHOWN_CHARACTERS - 1] + "…"
