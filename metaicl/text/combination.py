"""The combined method: which readers a job gets, and what they are told about it."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial

import torch
import xxhash
from torch import Tensor

from metaicl.classifier.check import Check, LabelledRow, check_of
from metaicl.classifier.familiarity import Familiarity
from metaicl.classifier.fitted import FittedClassifier
from metaicl.classifier.folds import Fold, left_out
from metaicl.classifier.head import BayesianHead
from metaicl.classifier.marginals import Marginals
from metaicl.classifier.prior import OTHER, Prior
from metaicl.classifier.readers import Brief, Reader, in_batches
from metaicl.data.examples import Example, label_key, task_type_of
from metaicl.data.labels import NO_LABEL
from metaicl.data.parsing import Labelled
from metaicl.errors import InputError
from metaicl.hardware import in_plain_torch
from metaicl.pretrained import load_tokenizer
from metaicl.text.labeller import Job, Labels
from metaicl.text.prompts.tokens import tidied, worded
from metaicl.text.readers.english import English, OnlyEnglish
from metaicl.text.readers.in_context import InContext, Shown, demonstrations_of
from metaicl.text.readers.language_model import LanguageModel
from metaicl.text.readers.ngrams import Ngrams
from metaicl.text.readers.sentences import BETWEEN_COLUMNS, Pairs, Sentences
from metaicl.text.settings import OFF

MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
ENGLISH = "intfloat/e5-small-v2"

# The readers' names in the head's prior.
NGRAMS, PAIRS = "n-grams", "pairs"
MULTILINGUAL_ENCODER, ENGLISH_ENCODER = "multilingual encoder", "English encoder"
OUR_MODEL, ANY_MODEL = "meta-trained model", "language model"

MOST_LABELS_IN_CONTEXT = 24
"""The model scores every label for every input. With more, that costs more than it adds."""

_FEWEST_TO_JUDGE, _MOST_TO_JUDGE = 64, 256
_LEAST_GAIN = 0.01  # nats an example
# The prior is learnt mostly on English, and is too unsure without the English readers. This was
# chosen on the training rows of the benchmark's jobs in other languages.
_FOREIGN_SHARPNESS = 1.8
_MOST_FOR_MARGINALS = 1000
_NOT_IN_WORDS = re.compile(r"[\s!-/:-@[-`{-~‐-‧、。]+")  # noqa: RUF001
_CODE = re.compile(r"[\W\d_]*(?:[a-z]{1,2}|class|label|category|type)?[\W\d_]*", re.IGNORECASE)


class Combination:
    def __init__(self, job: Job) -> None:
        self._job, self._labels = job, labels_for(job.labelled)
        if taken := [name for name in job.readers if name in _prior().groups]:
            raise InputError(f"one of our readers is called {taken[0]!r}; rename yours")

    def labels(self, options: Sequence[str]) -> Labels:
        return self._labels(options)

    def input(self, example: Example) -> str:
        return text_of(example)

    def fit(self, labels: Labels) -> FittedClassifier[str]:
        brief = self._brief(labels)
        classifier = self._fit(brief, demonstrations_of(brief))
        hashes = torch.tensor(sorted(set(map(hash_of, brief.examples))), dtype=torch.long)
        classifier = replace(classifier, hashes=hashes)
        if len(set(brief.examples)) > 1:
            readers = {name: classifier.readers[name] for name in of_meaning(classifier.readers)}
            classifier = replace(classifier, familiarity=Familiarity(brief, readers))
        if self._job.labelled.has_several:
            counts = torch.tensor(brief.answers, dtype=torch.long).bincount(minlength=len(labels))
            marginals = Marginals(self._folds(labels, _MOST_FOR_MARGINALS), counts)
            classifier = replace(classifier, marginals=marginals)
        return classifier

    @in_plain_torch()
    @torch.inference_mode()
    def check(self, labels: Labels, most: float = math.inf) -> Check | None:
        """On about `most` of the examples. None if there are too few to leave any out."""
        if not (folds := self._folds(labels, most)):
            return None
        labelled, columns = self._job.labelled, {label: n for n, label in enumerate(labels)}
        answers = defaultdict(set)
        for (index, place), example in zip(labelled.places, labelled.demonstrations, strict=True):
            if example.output in columns:
                answers[index, place, text_of(example)].add(columns[example.output])
        rows = [LabelledRow(*row, sameness(row[-1]), own) for row, own in answers.items()]
        hidden = {NO_LABEL} if labelled.has_several else set()
        values = [None if k in hidden else labelled.values.get(k, k) for k in labels]
        are_named = [labelled.are_listed or label in labelled.descriptions for label in labels]
        return check_of(rows, folds, values, are_named, labelled.has_several)

    def _folds(self, labels: Labels, most: float) -> list[Fold[str]]:
        """Each is answered by a whole new fit. There are none if the examples are all the same.

        The language model needs only two prompts: the usual one, and one for the examples in it.
        """
        brief = self._brief(labels)
        groups, usual = list(map(sameness, brief.examples)), demonstrations_of(brief)
        apart = {sameness(text) for text, _ in usual}
        spare = demonstrations_of(brief.only([r for r in brief.rows if groups[r] not in apart]))

        def fit(rest: Brief[str]) -> Callable[[Sequence[str]], Tensor]:
            classifier = self._fit(rest, usual if dict(usual).keys() <= {*rest.examples} else spare)
            return lambda texts: torch.cat([classifier(some).logs for some in in_batches(texts)])

        return list(left_out(brief, groups, apart, fit, most)) if len(set(groups)) > 1 else []

    def _brief(self, labels: Labels) -> Brief[str]:
        labelled, instruction = self._job.labelled, self._job.scoring.instruction or ""
        return brief_of(labelled.demonstrations, labels, labelled.descriptions, instruction)

    def _fit(self, brief: Brief[str], shown: Shown) -> FittedClassifier[str]:
        readers = self._readers(brief, shown)
        is_foreign = readers.keys() - {PAIRS} == {NGRAMS, MULTILINGUAL_ENCODER}
        head = partial(
            BayesianHead, prior=_prior(), sharpness=_FOREIGN_SHARPNESS if is_foreign else 1
        )
        if OUR_MODEL not in readers or len(brief.examples) < _FEWEST_TO_JUDGE:
            return FittedClassifier.fit(brief, readers, head)

        # Our language model costs more than the other readers together, so it must earn its place.
        sample = _sample(brief, _MOST_TO_JUDGE)
        fitted = {name: reader(sample) for name, reader in readers.items()}
        others = {name: reader for name, reader in fitted.items() if name != OUR_MODEL}
        if head(sample, others).loss < head(sample, fitted).loss + _LEAST_GAIN:
            fitted = others
        if sample is brief:
            return FittedClassifier(fitted, head(brief, fitted), len(brief.examples))
        return FittedClassifier.fit(brief, {name: readers[name] for name in fitted}, head)

    def encoders(self, brief: Brief[str]) -> dict[str, Reader[str]]:
        """Our readers that need no labels."""
        models, memory, chosen = self._job.models, self._job.memory, self._job.scoring.encoder
        readers: dict[str, Reader[str]] = {NGRAMS: Ngrams}
        if chosen != OFF:
            encoder = models.encoder(chosen or MULTILINGUAL)
            readers[OTHER if chosen else MULTILINGUAL_ENCODER] = partial(Sentences, encoder, memory)
            if has_pairs(brief):
                readers[PAIRS] = partial(Pairs, encoder, memory)
        if not chosen and english().is_language_of(brief.examples):
            sentences = partial(Sentences, models.encoder(ENGLISH), memory)
            readers[ENGLISH_ENCODER] = partial(OnlyEnglish, english(), sentences)
        return readers

    def _readers(self, brief: Brief[str], shown: Shown) -> dict[str, Reader[str]]:
        models, memory, chosen = self._job.models, self._job.memory, self._job.scoring.encoder
        readers = self.encoders(brief)
        if models.chosen and (len(brief.labels) <= MOST_LABELS_IN_CONTEXT or chosen == OFF):
            if isinstance(models.chosen, LanguageModel) and not models.chosen.is_ours:
                readers[ANY_MODEL] = partial(InContext, models.chosen, memory, shown)
            elif english().is_language_of(brief.examples):
                in_context = partial(InContext, self._job.language_model(), memory, shown)
                readers[OUR_MODEL] = partial(OnlyEnglish, english(), in_context)
        return readers | dict(self._job.readers)


def encoder_names(chosen: str | None) -> list[str]:
    """Those that a job may read with."""
    return [] if chosen == OFF else [chosen] if chosen else [MULTILINGUAL, ENGLISH]


def labels_for(labelled: Labelled) -> Callable[[Sequence[str]], Labels]:
    """The head can answer an input whose options are some of the labels, or all and more."""
    shown = labelled.demonstrations
    are_questions = task_type_of(example.options for example in shown) == "multi-choice"
    known = set() if are_questions else set(labelled.options or (e.output for e in shown))
    hidden = {NO_LABEL} & {e.output for e in shown} if labelled.has_several else set()
    known -= hidden

    def labels(options: Sequence[str]) -> Labels:
        suits = known and (known.issuperset(options) or known.issubset(options))
        return tuple(sorted(sorted(known.union(options, hidden)), key=label_key)) if suits else ()

    return labels


def brief_of(
    shown: Sequence[Example], labels: Labels, descriptions: Mapping[str, str], instruction: str
) -> Brief[str]:
    """Sorted, so that the demonstrations' order changes nothing."""
    places = {label: place for place, label in enumerate(labels)}
    pairs = sorted((text_of(e), places[e.output]) for e in shown if e.output in places)
    described = [tidied(descriptions.get(label, "")) for label in labels]
    are_codes = all(map(_CODE.fullmatch, labels))
    names = [
        f"{worded(label)}: {text}" if text and not are_codes else text or worded(label)
        for label, text in zip(labels, described, strict=True)
    ]
    # A mere code says nothing about what its label means.
    says_nothing = are_codes and not any(described) and bool(pairs)
    texts, answers = [text for text, _ in pairs], [answer for _, answer in pairs]
    return Brief(
        texts,
        answers,
        list(map(tidied, labels)),
        described,
        tidied(instruction),
        names * (not says_nothing),
    )


def text_of(example: Example) -> str:
    return BETWEEN_COLUMNS.join(map(tidied, example.parts or [example.input]))


def has_pairs(brief: Brief[str]) -> bool:
    return 2 * sum(BETWEEN_COLUMNS in text for text in brief.examples) > len(brief.examples)


def sameness(text: str) -> str:
    """What a text shares with its copies, whatever their case, spaces and punctuation."""
    return _NOT_IN_WORDS.sub("", label_key(text)) or text


def hash_of(text: str) -> int:
    """The same for its copies."""
    return xxhash.xxh3_64_intdigest(sameness(text).encode()) >> 1  # torch's integers have a sign


def of_meaning(readers: Collection[str]) -> list[str]:
    """The readers by which texts are alike whatever the labels: the encoders, if there are any."""
    encoders = OTHER, MULTILINGUAL_ENCODER, ENGLISH_ENCODER
    return [name for name in encoders if name in readers] or [NGRAMS]


def _sample(brief: Brief[str], most: int) -> Brief[str]:
    """By the texts' hashes, so that it stays much the same when examples come and go."""
    if len(brief.examples) <= most:
        return brief
    shuffled = sorted(brief.rows, key=lambda row: hash_of(brief.examples[row]))
    return brief.only(shuffled[:most])


def english(encoder: str | None = None) -> English:
    return _words_of(encoder or ENGLISH)


@cache
def _words_of(encoder: str) -> English:
    return English(load_tokenizer(encoder).get_vocab())


@cache
def _prior() -> Prior:
    return Prior.load()
