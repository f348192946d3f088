"""The default classifier, and the steps that lead up to it. Each adds one reader."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np
from meta_trained.learners import RememberingEncoder

import metaicl
from jobs.draws import Job, Row
from metaicl import Predictor
from metaicl.classifier.memory import Memory
from metaicl.data.parsing import Labelled
from metaicl.hardware import best_device
from metaicl.text import combination, labeller
from metaicl.text.models import Models, load_language_model
from metaicl.text.readers.sentences import SentenceEncoder
from metaicl.text.settings import META_TRAINED, WRITER, ModelName


def ngrams(job: Job, examples: Sequence[Row], texts: Sequence[str]) -> np.ndarray:
    return _probabilities(job, examples, texts, None, encoder=False)


def multilingual(job: Job, examples: Sequence[Row], texts: Sequence[str]) -> np.ndarray:
    return _probabilities(job, examples, texts, None, encoder=combination.MULTILINGUAL)


def encoders(job: Job, examples: Sequence[Row], texts: Sequence[str]) -> np.ndarray:
    return _probabilities(job, examples, texts, None)


def plain_model(job: Job, examples: Sequence[Row], texts: Sequence[str]) -> np.ndarray:
    """On English jobs alone, as ours is."""
    return _probabilities(job, examples, texts, WRITER if job.language == "en" else None)


def default(job: Job, examples: Sequence[Row], texts: Sequence[str]) -> np.ndarray:
    return _probabilities(job, examples, texts, META_TRAINED)


def _probabilities(
    job: Job,
    examples: Sequence[Row],
    texts: Sequence[str],
    model: str | None,
    encoder: ModelName = None,
) -> np.ndarray:
    predictions = _predictor(model).predict(
        examples, texts, job.labels, instruction=job.instruction, encoder=encoder
    )
    return np.array([list(p.probabilities.values()) for p in predictions])


@cache
def _predictor(model: str | None) -> Predictor:
    loaded = load_language_model(model, best_device(), precision="fp32") if model else False
    return Predictor(_SharingEncoders(loaded, best_device()))


class Classifier(metaicl.Classifier):
    """The default one, or that with `model=False`, whose encoders remember what they have read."""

    def _job(self, labelled: Labelled, memory: Memory) -> labeller.Job:
        models = _predictor(None if self.model is False else META_TRAINED).models
        return replace(super()._job(labelled, memory), models=models)


class _SharingEncoders(Models):
    """All steps and draws read the same test rows, which need to be embedded only once."""

    def encoder(self, name: str) -> SentenceEncoder:
        return encoder(name)


@cache
def encoder(name: str) -> SentenceEncoder:
    return RememberingEncoder.load(name, best_device())
