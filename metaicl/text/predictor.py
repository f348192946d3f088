"""Labelling inputs from demonstrations: `metaicl.predict` and `metaicl.Predictor`."""

import threading
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, Self, TypedDict, Unpack

import torch

from metaicl.classifier.memory import Memory
from metaicl.classifier.prediction import Prediction
from metaicl.classifier.readers import Reader
from metaicl.data.examples import Example
from metaicl.data.parsing import (
    Columns,
    Demonstrations,
    Inputs,
    Labelled,
    read_inputs,
    read_labelled,
)
from metaicl.errors import InputError
from metaicl.hardware import choose_device
from metaicl.pretrained import model_name
from metaicl.progress import note, progress
from metaicl.settings import Precision, Protocol
from metaicl.text.labeller import Job, Labeller
from metaicl.text.models import Models, load_language_model
from metaicl.text.settings import OFF, MethodName, ModelName, Scoring, Separators

Device = str | torch.device | None
Readers = Mapping[str, Reader[str]] | None

_LOADING = threading.Lock()


class Choices(TypedDict, total=False):
    """The fields of `Scoring` and `Columns`, so that an editor can offer them as keywords."""

    instruction: str | None
    encoder: ModelName
    protocol: Protocol | None
    separators: Separators | None
    pmi: bool
    batch_calibration: bool
    input_column: str | Sequence[str]
    output_column: str
    options_column: str | None
    label_separator: str | None
    sheet: str | None
    encoding: str | None


class Predictor:
    """Loaded models that label inputs from demonstrations. Threads may share one."""

    def __init__(self, models: Models) -> None:
        self.models = models
        self._last: Labeller | None = None

    @classmethod
    def from_pretrained(
        cls,
        model: ModelName = None,
        *,
        device: Device = None,
        trust_remote_code: bool = False,
        precision: Precision = "auto",
    ) -> Self:
        """Load a run's folder, a model's folder or a Hub id, on the best device by default."""
        place = choose_device(device)
        if model is None or model is False or model == OFF:
            return cls(Models(model is None, place, trust_remote_code, precision))
        chosen = load_language_model(model, place, trust_remote_code, precision)
        return cls(Models(chosen, place, trust_remote_code, precision))

    def predict(
        self,
        demonstrations: Demonstrations,
        inputs: Inputs,
        options: Iterable[Any] | None = None,
        method: MethodName | None = None,
        *,
        readers: Readers = None,
        **choices: Unpack[Choices],
    ) -> list[Prediction]:
        """One prediction for each input, in order. See `metaicl.predict` for the arguments."""
        return self._answer(*_parse(demonstrations, inputs, options, method, choices), readers)

    def fit(
        self,
        labelled: Labelled,
        scoring: Scoring,
        readers: Readers = None,
        memory: Memory | None = None,
    ) -> Labeller:
        """The last fit is kept, for callers that bring one input at a time."""
        job = Job(labelled, scoring, self.models, dict(readers or {}), memory or Memory())
        last = self._last
        if last and last.job == job and not readers:
            return last
        if not job.format.traits.has_other_readers:
            if readers:
                raise InputError("only the combined method uses readers of your own")
            if labelled.descriptions:
                note(f"The {job.format.method} method does not read the labels' descriptions.")
        self._last = labeller = Labeller(job)
        return labeller

    def _answer(
        self, labelled: Labelled, asked: list[Example], scoring: Scoring, readers: Readers
    ) -> list[Prediction]:
        labeller = self.fit(labelled, scoring, readers)
        labeller.require_answerable(asked)
        predictions = labeller.predictions(asked)
        return list(progress(predictions, "Labelling", len(asked), unit=" inputs", delay=1))


def predict(
    demonstrations: Demonstrations,
    inputs: Inputs,
    options: Iterable[Any] | None = None,
    model: ModelName = None,
    method: MethodName | None = None,
    *,
    readers: Readers = None,
    device: Device = None,
    trust_remote_code: bool = False,
    precision: Precision = "auto",
    **choices: Unpack[Choices],
) -> list[Prediction]:
    """Label each input with its likeliest option, given the demonstrations.

    Args:
        demonstrations: Mappings with an `input` and an `output`, or a DataFrame, a Dataset or a
            file with those columns. May be empty. An output may be a list of labels.
        inputs: Texts, or mappings with an `input` and that input's own `options`, or a table.
        options: The candidate labels, or a mapping from each to its description. Default: the
            demonstrations' distinct outputs.
        model: A run's folder, a model's folder or a Hub id, or False for no language model. It
            stays loaded for the next call. Default: our meta-trained model for the combined
            method, and GPT-2 for the others.
        method: "combined" (the default), "calibrated", "direct" or "channel".
        instruction: A sentence that says what the task is.
        encoder: A sentence encoder's folder or Hub id in place of ours, or False for none.
        readers: More readers for the combined method, by name. See docs/predicting.md.
        protocol: "paper" cuts examples as the original code does, and uses the model alone.
        separators: "newline", "space" or "chat". Default: the run's, or "space" for a plain model.
        pmi: Subtract each option's score for the input "N/A". Implies the direct method.
        batch_calibration: Subtract each label's mean score over the inputs, whose results then
            depend on each other.
        input_column: Another name for `input`, or several columns.
        output_column: Another name for `output`.
        options_column: Another name for `options`. With another input column, there is no default.
        label_separator: What stands between labels in an output that has several, such as ";".
        sheet: The sheet of an .xlsx file.
        encoding: The encoding of a text file. Default: UTF-8.
        device: Such as "cpu" or "cuda:1". Default: a GPU if there is one.
        trust_remote_code: Let a model run Python code of its own.
        precision: "fp32", "bf16" or "fp16", for the language model. Default: bf16 on a GPU for a
            model of yours that was published in it, and otherwise fp32.

    Raises:
        InputError: For bad input, before any scoring.
    """
    labelled, asked, scoring = _parse(demonstrations, inputs, options, method, choices)
    precision = scoring.precision_for(precision)
    predictor = load_predictor(model, device, trust_remote_code, precision, encoder=scoring.encoder)
    return predictor._answer(labelled, asked, scoring, readers)


def load_predictor(
    model: ModelName = None,
    device: Device = None,
    trust_remote_code: bool = False,
    precision: Precision = "auto",
    *,
    encoder: str | None = None,
) -> Predictor:
    """The last one is kept, until a file of its model or of `encoder` changes."""
    name = OFF if model is False else None if model is None else model_name(model)
    files = [file for each in (name, encoder) if each for file in Path(each).resolve().glob("*.*")]
    stamps = frozenset((file, file.stat().st_mtime_ns) for file in files if file.exists())
    with _LOADING:
        return _loaded(name, choose_device(device), trust_remote_code, precision, stamps)


@lru_cache(maxsize=1)
def _loaded(
    name: str | None, device: Device, trust: bool, precision: Precision, _: object
) -> Predictor:
    return Predictor.from_pretrained(
        name, device=device, trust_remote_code=trust, precision=precision
    )


def _parse(
    demonstrations: Demonstrations,
    inputs: Inputs,
    options: Iterable[Any] | None,
    method: MethodName | None,
    choices: Choices,
) -> tuple[Labelled, list[Example], Scoring]:
    """All of it, so that bad input is found before any model is loaded."""
    others = {key: value for key, value in choices.items() if key not in Columns.model_fields}
    separator: Any = others.pop("label_separator", None)
    scoring, columns = Scoring.parse({"method": method, **others}), Columns.among(choices)
    labelled = read_labelled(demonstrations, options, columns, separator)
    return labelled, list(read_inputs(inputs, labelled, columns)), scoring
