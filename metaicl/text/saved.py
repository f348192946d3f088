"""A fitted classifier as JSON and tensors, for a pickle or for a folder that holds no pickle."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Self

import safetensors.torch
from transformers import PreTrainedTokenizerBase

from metaicl.classifier import check as checking
from metaicl.classifier.check import Check
from metaicl.classifier.familiarity import Familiarity
from metaicl.classifier.fitted import FittedClassifier
from metaicl.classifier.folder import read_folder, undamaged, write_folder
from metaicl.classifier.head import BayesianHead, View
from metaicl.classifier.marginals import Marginals
from metaicl.classifier.memory import Memory
from metaicl.classifier.readers import Readings
from metaicl.classifier.state import flatten, rebuild
from metaicl.data.parsing import Columns, Labelled, label_text
from metaicl.errors import InputError
from metaicl.hardware import in_plain_torch
from metaicl.results.tables import one_line
from metaicl.settings import Precision
from metaicl.text.combination import Combination, english
from metaicl.text.labeller import Job, Labeller, Labels
from metaicl.text.pins import BASE, ENCODER, ENGLISH_ENCODER, MODEL, OURS, Pin
from metaicl.text.predictor import Device, load_predictor
from metaicl.text.readers.english import English, OnlyEnglish
from metaicl.text.readers.in_context import InContext, LabelPrompt
from metaicl.text.readers.language_model import LanguageModel
from metaicl.text.readers.ngrams import Ngrams
from metaicl.text.readers.sentences import Pairs, SentenceEncoder, Sentences
from metaicl.text.settings import OFF, ModelName, Scoring

_KINDS: Mapping[str, type] = {
    "classifier": FittedClassifier,
    "head": BayesianHead,
    "view": View,
    "familiarity": Familiarity,
    "marginals": Marginals,
    "readings": Readings,
    "n-grams": Ngrams,
    "sentences": Sentences,
    "pairs": Pairs,
    "only English": OnlyEnglish,
    "in context": InContext,
    "prompt": LabelPrompt,
    "labels": Labelled,
    "check": Check,
    "label's figures": checking.LabelFigures,
    "confusion": checking.Confusion,
    "doubt": checking.Doubt,
}
_TOKENIZER, _WORDS, _MEMORY = "tokeniser", "English words", "memory"
_NEEDS = {MODEL: [MODEL, BASE], _WORDS: [ENGLISH_ENCODER]}


@dataclass(frozen=True)
class Packed:
    """A classifier without its models."""

    labelled: Labelled
    scoring: Scoring
    columns: Columns
    pins: Mapping[str, Pin]
    labels: Labels
    state: object
    vectors: bytes
    """The state's tensors, as a safetensors file."""
    model: str | None
    """As the user chose it, for any later fit."""
    check: Check | None
    folder: Path | None = None
    """Where it was read from."""

    def unpack(
        self,
        device: Device,
        trust_remote_code: bool,
        precision: Precision,
        moved: Mapping[str, str | None],
    ) -> "Fit":
        """`moved` has the new place of any model, by its role."""
        for role in moved.keys() - self.pins.keys():
            raise InputError(f"this classifier uses no {role} of yours; leave out --{role}")
        pins = {role: pin.found(role, moved.get(role)) for role, pin in self.pins.items()}
        model: ModelName = MODEL in pins and (
            None if pins[MODEL].name == OURS else pins[MODEL].place
        )
        encoder = pins[ENCODER].place if self.scoring.encoder and ENCODER in pins else None
        models = load_predictor(model, device, trust_remote_code, precision, encoder=encoder).models
        job = Job(self.labelled, self.scoring, models, {})

        def resolve(name: str) -> object:
            if name in (MODEL, _TOKENIZER):
                return job.language_model() if name == MODEL else job.language_model().tokenizer
            if name == _WORDS:
                return english(pins[ENGLISH_ENCODER].place)
            return job.memory if name == _MEMORY else models.encoder(pins[name].place)

        with in_plain_torch():
            classifier = rebuild(self.state, safetensors.torch.load(self.vectors), _KINDS, resolve)
        fitter = _Restored(job, self.labels, classifier, self.check)
        return Fit(Labeller(job, fitter), self.columns, pins)

    def write(self, folder: Path, job: object, *, overwrite: bool, shown: Sequence[str]) -> None:
        fields = {
            "models": {role: [pin.name, pin.revision] for role, pin in self.pins.items()},
            "settings": self.scoring.model_dump(include={"instruction", "encoder"}),
            "model": self.model,
            "columns": self.columns.model_dump(include={"input_column", "output_column"}),
            "labels": self.labels,
            "job": flatten([self.labelled, self.check], _KINDS, label_text)[0],
            "state": self.state,
        }
        write_folder(folder, fields, self.vectors, self._card(shown), job, overwrite=overwrite)

    @classmethod
    def read(cls, folder: Path) -> Self:
        record, vectors = read_folder(folder, "text")
        with undamaged(folder):
            labelled, check = rebuild(record["job"], {}, _KINDS, str)
            pins = {role: Pin(*each) for role, each in record["models"].items()}
            scoring, columns = Scoring.parse(record["settings"]), Columns.parse(record["columns"])
            fitted = tuple(record["labels"]), record["state"], vectors
            return cls(labelled, scoring, columns, pins, *fitted, record["model"], check, folder)

    def _card(self, shown: Sequence[str]) -> str:
        def listed(lines: Sequence[str]) -> str:
            return "".join(f"    {one_line(line)}\n" for line in lines or ["(none)"])

        models = [f"{role}: {pin.name} at {pin.revision}" for role, pin in self.pins.items()]
        return f"""\
# A text classifier

metaicl fitted it. Use it with `metaicl predict --classifier FOLDER --inputs FILE`, or with
`metaicl.Classifier.load`. {self.check or ""}

## Its labels

{listed(self.labelled.options)}
## What it holds of your data

It holds the labels, their descriptions, the instruction and the names of your columns. It
holds these examples word for word, because its language model reads them before each input:

{listed(shown)}
It holds no other example's text. But it holds numbers that were computed from each, from which
someone could work out roughly what it said, and the file name and row of each doubtful one. Share
the folder only where you would share the examples.

## The models that it needs

{listed(models)}"""


@dataclass(frozen=True)
class Fit:
    """A labeller of the combined method for one set of labels, and the models that it used."""

    labeller: Labeller
    columns: Columns
    pins: Mapping[str, Pin]

    @property
    def labels(self) -> Labels:
        return self.labeller.labels(self.labeller.job.labelled.options)

    @property
    def classifier(self) -> FittedClassifier[str]:
        return self.labeller.classifier(self.labels)

    @cached_property
    def check(self) -> Check | None:
        assert isinstance(self.labeller.fitter, Combination)
        return self.labeller.fitter.check(self.labels)

    def pack(self) -> Packed:
        return self._pack()[0]

    def save(self, folder: Path, job: object, *, overwrite: bool) -> None:
        """Without the examples, and pinning only the models that it still reads."""
        packed, references = self._pack()
        roles = {role for name in references for role in _NEEDS.get(name, [name])}
        check = self.check and replace(
            self.check, doubtful=[replace(doubt, text="") for doubt in self.check.doubtful]
        )
        bare = replace(
            packed,
            labelled=replace(packed.labelled, demonstrations=[], places=()),
            pins={role: pin for role, pin in self.pins.items() if role in roles},
            check=check,
        )
        readers = (getattr(each, "reader", each) for each in self.classifier.readers.values())
        shown = [text for r in readers if isinstance(r, InContext) for text in r.prompt.shown]
        bare.write(folder, job, overwrite=overwrite, shown=shown)

    def _pack(self) -> tuple[Packed, set[str]]:
        names = {LanguageModel: MODEL, PreTrainedTokenizerBase: _TOKENIZER}
        names |= {English: _WORDS, Memory: _MEMORY}
        roles = {self.pins[r].place: r for r in (ENGLISH_ENCODER, ENCODER) if r in self.pins}
        used: set[str] = set()

        def reference(part: object) -> str:
            if isinstance(part, SentenceEncoder):
                used.add(name := roles[part.name])
            else:
                used.add(name := next(n for kind, n in names.items() if isinstance(part, kind)))
            return name

        job, (state, tensors) = self.labeller.job, flatten(self.classifier, _KINDS, reference)
        parts = self.columns, self.pins, self.labels, state, safetensors.torch.save(tensors)
        model = self.pins[MODEL].name if MODEL in self.pins else OFF
        check = None if job.labelled.demonstrations else self.check  # it could not check again
        packed = Packed(job.labelled, job.scoring, *parts, None if model == OURS else model, check)
        return packed, used


class _Restored(Combination):
    def __init__(
        self, job: Job, labels: Labels, classifier: FittedClassifier[str], check: Check | None
    ) -> None:
        super().__init__(job)
        self._own, self._classifier, self._check = labels, classifier, check

    def labels(self, options: Sequence[str]) -> Labels:
        for option in sorted(set(options).difference(self._own)):
            raise InputError(f"the option {option!r} is not one of this classifier's labels")
        return self._own

    def fit(self, labels: Labels) -> FittedClassifier[str]:
        return self._classifier

    def check(self, labels: Labels, most: float = float("inf")) -> Check | None:
        return self._check or super().check(labels, most)
