"""A method, fitted to one job. Every prediction goes through one, lazily and in order."""

import pkgutil
import reprlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import product
from typing import Any, Protocol

import numpy as np
import torch

from metaicl.classifier.fitted import FittedClassifier
from metaicl.classifier.memory import Memory
from metaicl.classifier.prediction import Prediction, Several, Verdict
from metaicl.classifier.readers import Reader
from metaicl.data.examples import Example, batches
from metaicl.data.labels import NO_LABEL
from metaicl.data.parsing import Labelled
from metaicl.errors import InputError
from metaicl.hardware import in_plain_torch
from metaicl.progress import note
from metaicl.text.models import Models
from metaicl.text.prompts.prompter import require_fitting
from metaicl.text.readers.language_model import AfterDemonstrations, LanguageModel
from metaicl.text.settings import Format, Scoring

NULL_INPUT = "N/A"

Labels = tuple[str, ...]

# Inputs in a batch. The paper's protocol cuts the demonstrations anew for each length of input,
# and only inputs of one batch share that work.
_BATCH = {"default": 256, "paper": 4096}
_LONGEST_LABEL = 3  # words


@dataclass(frozen=True)
class Job:
    """All that a method is given."""

    labelled: Labelled
    scoring: Scoring
    models: Models
    readers: Mapping[str, Reader[str]]
    """The user's own."""
    memory: Memory = field(default_factory=Memory, compare=False)

    @property
    def format(self) -> Format:
        return self.scoring.over(self.models.format)

    def language_model(self) -> LanguageModel:
        return replace(self.models.language_model(self.format), format=self.format)


class HeadFitter(Protocol):
    """What `Method.head` names. It is made from a `Job`."""

    def labels(self, options: Sequence[str]) -> Labels:
        """The labels of the classifier that chooses among these options, or none if none can."""

    def fit(self, labels: Labels) -> FittedClassifier[Any]: ...

    def input(self, example: Example) -> object:
        """What the classifier's readers are given."""


class Labeller:
    """No call changes it, but for what it caches, so threads may share it."""

    @in_plain_torch()
    def __init__(self, job: Job, fitter: HeadFitter | None = None) -> None:
        """`fitter` stands in for the method's own."""
        self.job, self._format = job, job.format
        head = self._format.traits.head
        self.fitter = fitter or (pkgutil.resolve_name(head)(job) if head else None)
        self._classifiers = lru_cache(maxsize=4)(self.fitter.fit) if self.fitter else None
        self._null_scores = lru_cache(maxsize=256)(self._score_null_input)
        if self._format.traits.has_other_readers:
            if labels := self.labels(job.labelled.options):
                _note_left_out(job.labelled.demonstrations, set(labels))
        elif job.labelled.has_several:
            raise InputError("only the combined method can give a row several labels")
        if job.labelled.has_several and job.scoring.batch_calibration:
            raise InputError("batch calibration is for rows that have one label each")
        _note_free_answers(job.labelled)

    def labels(self, options: Sequence[str]) -> Labels:
        """Those of the classifier that chooses among these options, or none if none does."""
        return self.fitter.labels(options) if self.fitter else ()

    @in_plain_torch()
    @torch.inference_mode()
    def classifier(self, labels: Labels) -> FittedClassifier[Any]:
        assert self._classifiers  # or there would be no labels
        return self._classifiers(labels)

    def require_answerable(self, examples: Sequence[Example]) -> None:
        """Refuse options that the language model would be asked about, and could not fit."""
        asked = list({e.options: e for e in examples if e.input}.values())
        if self._format.traits.has_other_readers:
            asked = [example for example in asked if not self.labels(example.options)]
        if asked:
            model, shown = self.job.language_model(), self.job.labelled.demonstrations
            context, instruction = model.decoder.context, self.job.scoring.instruction
            require_fitting(shown, asked, model.tokenizer, model.format, context, instruction)

    def batches(self, examples: Iterable[Example]) -> Iterable[list[Example]]:
        """Whoever labels these one by one, in any process, gets what `predictions` gives."""
        if self.job.scoring.batch_calibration:
            return [list(examples)]
        return batches(examples, _BATCH[self._format.protocol])

    def predictions(self, examples: Iterable[Example]) -> Iterator[Prediction]:
        """One for each. Only batch calibration reads all of them before it gives the first."""
        value_of = self.job.labelled.value_of
        for batch in self.batches(examples):
            parts = batches(batch, _BATCH[self._format.protocol])
            verdicts = [verdict for part in parts for verdict in self._verdicts(part)]
            if self.job.scoring.batch_calibration:
                verdicts = _less_batch_mean(verdicts)
            for example, each in zip(batch, verdicts, strict=True):
                if each:
                    yield each.prediction([value_of(label, example) for label in each.options])
                else:
                    yield Prediction(None, {}, {}, 0, truncated=False)

    @in_plain_torch()
    @torch.inference_mode()
    def _verdicts(self, batch: Sequence[Example]) -> list[Verdict | None]:
        self.require_answerable(batch)
        labels_for = {options: self.labels(options) for options in {e.options for e in batch}}
        groups: dict[Labels, dict[int, Example]] = defaultdict(dict)
        for place, example in enumerate(batch):
            if example.input:
                groups[labels_for[example.options]][place] = example
        verdicts: dict[int, Verdict] = {}
        for labels, group in groups.items():
            asked = list(group.values())
            found = self._classified(labels, asked) if labels else self._scored(asked)
            verdicts.update(zip(group, found, strict=True))
        for place in (place for place in verdicts if np.isnan(verdicts[place].scores).any()):
            raise InputError(
                f"the scores for {reprlib.repr(batch[place].input)} are not numbers, because a "
                "model or a reader gave NaN or infinity"
            )
        return list(map(verdicts.get, range(len(batch))))

    def _classified(self, labels: Labels, asked: Sequence[Example]) -> Iterator[Verdict]:
        assert self.fitter
        classifier, method = self.classifier(labels), self._format.method
        logs, cuts, unfamiliar, _ = classifier(list(map(self.fitter.input, asked)))
        marginals = classifier.marginals
        several = Several(marginals.threshold, NO_LABEL not in labels) if marginals else None
        place = {label: column for column, label in enumerate(labels)}
        columns = {o: torch.tensor([place[x] for x in o]) for o in {e.options for e in asked}}
        for example, row, cut, odd in zip(asked, logs.double(), cuts, unfamiliar, strict=True):
            own = row[columns[example.options]]
            scores = (own if several else own.log_softmax(0)).numpy()
            yield Verdict(
                example.options, scores, 1, classifier.examples, cut, method, odd, several
            )

    def _scored(self, asked: Sequence[Example]) -> Iterator[Verdict]:
        """By the language model alone."""
        for verdict in self._prompt.verdicts(asked):
            pmi = self.job.scoring.pmi
            yield verdict.less(self._null_scores(verdict.options)) if pmi else verdict

    def _score_null_input(self, options: Labels) -> np.ndarray:
        return next(self._prompt.verdicts([Example(NULL_INPUT, options=options)])).scores

    @cached_property
    def _prompt(self) -> AfterDemonstrations:
        shown, instruction = self.job.labelled.demonstrations, self.job.scoring.instruction
        return AfterDemonstrations(self.job.language_model(), shown, instruction)


def _note_left_out(shown: Sequence[Example], labels: set[str]) -> None:
    if others := [example.output for example in shown if example.output not in labels]:
        note(
            f"Left out {len(others):,} of {len(shown):,} demonstrations, whose labels are not "
            f"among the options, starting with {reprlib.repr(others[0])}."
        )


def _note_free_answers(labelled: Labelled) -> None:
    """One example of each label is usual. But labels are short, and are not copied from a text."""
    shown = labelled.demonstrations
    if labelled.are_listed or not 2 < len(labelled.options) == len(shown):
        return
    is_copied = [e.output in e.input and not e.output.islower() for e in shown]
    is_long = [len(e.output.split()) > _LONGEST_LABEL for e in shown]
    if all(is_copied) or 2 * sum(is_long) > len(shown):
        note(
            "Every demonstration has another output, and each answer will be one of those. To "
            "have new answers written, use `generate`."
        )


def _less_batch_mean(verdicts: Sequence[Verdict | None]) -> list[Verdict | None]:
    """Less each option's mean score over the inputs with the same options, if there are several."""

    def places(verdict: Verdict) -> Iterator[tuple[frozenset[str], str]]:
        return product([frozenset(verdict.options)], verdict.options)

    scores = defaultdict(list)
    for verdict in filter(None, verdicts):
        for place, score in zip(places(verdict), verdict.scores, strict=True):
            scores[place].append(score)
    means = {place: np.mean(each) if len(each) > 1 else 0 for place, each in scores.items()}
    return [v and v.less(np.array([means[place] for place in places(v)])) for v in verdicts]
