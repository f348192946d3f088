"""The tools that a user would pick instead. Each gives [inputs, labels] probabilities."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from functools import lru_cache
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import numpy as np
import torch

from jobs.draws import Job, Row
from metaicl.hardware import has_native_bf16

ENGLISH = "sentence-transformers/all-mpnet-base-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

SETFIT_STEPS = 40
SETFIT_TRAINING_TOKENS = 128


def setfit(job: Job, examples: Sequence[Row], texts: Sequence[str]) -> np.ndarray:
    with _quickest_precision():
        model, _ = fitted_setfit(job, examples)
        return np.asarray(model.predict_proba(list(texts), as_numpy=True))


def fitted_setfit(job: Job, examples: Sequence[Row], timed_steps: int = 0) -> tuple[Any, float]:
    """With its own defaults, but for a cap on its steps and on the length of training texts.

    Also returns the seconds that it took. Given `timed_steps`, it stops after one step to warm up
    and that many more, and the seconds are what all of its steps would have taken.
    """
    from datasets import Dataset
    from setfit import SetFitModel, Trainer, TrainingArguments
    from transformers import PrinterCallback, TrainerCallback

    ends: list[float] = []
    spared = 0.0

    class Timer(TrainerCallback):
        def on_step_end(self, _: Any, state: Any, control: Any, **others: Any) -> None:  # type: ignore[override]
            nonlocal spared
            ends.append(perf_counter())
            if timed_steps and len(ends) > timed_steps:
                control.should_training_stop = True
                spared = (state.max_steps - len(ends)) * (ends[-1] - ends[0]) / timed_steps

    model = SetFitModel.from_pretrained(_encoder_for(job))
    inputs, answers = _columns(job, examples)
    whole_length = model.model_body.max_seq_length
    # Its default is one pass over every pair of examples with different labels, and as many alike.
    pairs = sum(a != b for a in answers for b in answers)
    with TemporaryDirectory() as scratch:
        arguments = TrainingArguments(
            scratch,
            max_steps=SETFIT_STEPS if pairs > 16 * SETFIT_STEPS else -1,
            save_strategy="no",
            logging_strategy="no",
            report_to="none",
            show_progress_bar=False,
        )
        rows = Dataset.from_dict({"text": inputs, "label": answers})
        trainer = Trainer(model, arguments, rows, callbacks=[Timer()])
        trainer.remove_callback(PrinterCallback)
        started = perf_counter()
        model.model_body.max_seq_length = min(whole_length, SETFIT_TRAINING_TOKENS)
        trainer.train_embeddings(inputs, answers, args=arguments)
        model.model_body.max_seq_length = whole_length
        trainer.train_classifier(inputs, answers, args=arguments)
    return model, perf_counter() - started + spared


def logistic_regression(job: Job, examples: Sequence[Row], texts: Sequence[str]) -> np.ndarray:
    """On SetFit's encoder, untrained. scikit-learn's default penalty underfits unit vectors."""
    from sklearn.linear_model import LogisticRegression

    inputs, answers = _columns(job, examples)
    known, new = (_embedded(_encoder_for(job), tuple(each)) for each in (inputs, texts))
    head = LogisticRegression(C=100, class_weight="balanced", max_iter=1000)
    return np.asarray(head.fit(known, answers).predict_proba(new))


def regressions(
    job: Job, examples: Sequence[str], marks: np.ndarray, texts: Sequence[str], C: float
) -> np.ndarray:
    """One for each label, where a row may have several. Gives whether each text has each."""
    from sklearn.linear_model import LogisticRegression

    known, new = (_embedded(_encoder_for(job), tuple(each)) for each in (examples, texts))
    head = LogisticRegression(C=C, class_weight="balanced", max_iter=1000)
    columns = [
        head.fit(known, has).predict(new) if has.any() != has.all() else np.full(len(new), has[0])
        for has in marks.T
    ]
    return np.stack(columns, 1)


@lru_cache(maxsize=2)
def _embedded(encoder: str, texts: tuple[str, ...]) -> np.ndarray:
    from sentence_transformers import SentenceTransformer

    with _quickest_precision():
        return np.asarray(
            SentenceTransformer(encoder).encode(list(texts), normalize_embeddings=True)
        )


def zero_shot(job: Job, examples: Sequence[Row], texts: Sequence[str]) -> np.ndarray:
    """transformers' pipeline, which reads each input once for each label."""
    from transformers import pipeline

    classify = pipeline("zero-shot-classification", "facebook/bart-large-mnli")
    with _quickest_precision():
        answers = classify(list(texts), job.labels, batch_size=len(job.labels))
    by_label = (dict(zip(row["labels"], row["scores"], strict=True)) for row in answers)
    return np.array([[scores[label] for label in job.labels] for scores in by_label])


def _encoder_for(job: Job) -> str:
    return ENGLISH if job.language == "en" else MULTILINGUAL


def _columns(job: Job, examples: Sequence[Row]) -> tuple[list[str], list[int]]:
    labels = job.labels
    return [row["input"] for row in examples], [labels.index(row["output"]) for row in examples]


def _quickest_precision() -> AbstractContextManager[object]:
    is_native = has_native_bf16(torch.device("cpu"))
    # The cache would keep a weight's first value throughout training.
    return torch.autocast("cpu", enabled=is_native, cache_enabled=False)
