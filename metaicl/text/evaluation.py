"""`metaicl.evaluate`: each target task of a split, under several seeds' demonstrations."""

import inspect
import json
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any

import torch
from accelerate import PartialState
from accelerate.utils import gather_object

from metaicl.classifier.memory import Memory
from metaicl.classifier.prediction import Prediction
from metaicl.data.collection import TextTask, seeded_sample
from metaicl.data.examples import Example
from metaicl.data.parsing import Labelled
from metaicl.data.relabelling import random_words, relabelled
from metaicl.data.splits import Split
from metaicl.data_prep.loading import DataFlags
from metaicl.digests import code_fingerprint, digest_of, file_hash
from metaicl.errors import InputError, located
from metaicl.pretrained import model_revision
from metaicl.progress import progress
from metaicl.results import metrics
from metaicl.results.folder import ANSWERS, PREDICTIONS, ResultsFolder
from metaicl.results.metrics import ExtraMetric, MetricName
from metaicl.results.records import FreeFormScores, Results, Scores, TaskScores, mean_of
from metaicl.settings import Precision
from metaicl.storage import read_record, write_record
from metaicl.text import combination
from metaicl.text.engine.decoder import Decoder
from metaicl.text.generation import Answer, Writer
from metaicl.text.labeller import Labeller
from metaicl.text.models import Models
from metaicl.text.predictor import Predictor
from metaicl.text.readers.language_model import LanguageModel
from metaicl.text.runs import ModelSource, model_fingerprint
from metaicl.text.settings import OFF, Format, ModelName, Scoring, Trial, Writing
from metaicl.text.train.training import finetuned
from metaicl.training.launch import joined_processes, on_main_process

_ANSWERS_VERSION = 1
_LIMIT_SEED = 0


def evaluate(
    *,
    split: str | os.PathLike[str],
    data: str | os.PathLike[str] | None = None,
    mirror: str | os.PathLike[str] | None = None,
    skip_missing: bool = False,
    model: ModelName = None,
    output: str | os.PathLike[str] | None = None,
    overwrite: bool = False,
    metric: str | Sequence[str] | None = None,
    device: str | torch.device | None = None,
    trust_remote_code: bool = False,
    precision: Precision = "auto",
    **settings: Any,
) -> Results:
    """Score a model on a split's target tasks, and save the results in the folder `output`.

    The keywords are the flags of `metaicl evaluate`. `settings` are those of a `Trial`, such as
    `k`, `seeds`, `limit` and `method`.

    Raises:
        InputError: For bad input, or if `output` has another job's files, before any scoring.
    """
    trial = Trial.parse(settings)
    name = OFF if model is False else os.fspath(model or trial.over(Format()).default_model)
    found = None if name == OFF else ModelSource.find(name, trust_remote_code)
    format = trial.over(found.format if found else Format())
    if trial.instructions is None:
        trained = found.record.get("settings", {}).get("instructions", False) if found else False
        trial = Trial.parse(trial.given() | {"instructions": trained and not trial.instruction})
    name = "default" if found and found.is_ours else name
    metric_names = [metric] if isinstance(metric, str) else list(metric or ())
    extras = list(map(ExtraMetric, metric_names))
    data, mirror = (Path(place).expanduser() if place else None for place in (data, mirror))
    source = DataFlags(split=os.fspath(split), data=data, mirror=mirror, skip_missing=skip_missing)
    collection = source.load("test", format.protocol)
    instructions = collection.instructions() if trial.instructions else {}
    with joined_processes(device) as processes:
        if trial.finetune and processes.num_processes > 1:
            raise InputError("--finetune takes one process; start it without a launcher")
        # Fine-tuning updates the weights, which takes fp32.
        precision = "fp32" if trial.finetune else trial.precision_for(precision)
        precision = found.precision(precision, processes.device) if found else "fp32"
        predictor, fingerprint = _load(found, processes.device, trial, trust_remote_code, precision)
        job = {
            "model": name,
            **trial.model_dump(),
            **format.model_dump(),
            "precision": precision,
            "extra_metrics": metric_names,
            "model_fingerprint": fingerprint,
            "data_fingerprints": {task.name: task.fingerprint() for task in collection.tasks},
        }
        job |= {"task_instructions": instructions} if instructions else {}
        default = Path("results", f"{Path(split).stem}-{Path(name).name}-{digest_of(job, 8)}")
        folder = ResultsFolder(Path(output or default).expanduser(), job, overwrite)
        folder.require_replaceable(PREDICTIONS)

        answerer = Answerer(predictor, fingerprint, trial, folder.path / ANSWERS)
        answered = _answer_tasks(collection.tasks, answerer, processes, extras)

        tasks = {each.task.name: each.scores(extras) for each in answered if each.has_options}
        unseen = [name for name in Split.load("split", source.split).unseen_domain if name in tasks]
        results = Results(
            **job,
            **Scores.over(tasks.values()).model_dump(),
            folder=folder.path,
            split=source.split,
            processes=processes.num_processes,
            training=found.training() if found else None,
            skipped=list(collection.skipped),
            unseen_domain_tasks=unseen,
            unseen_domain=Scores.over(tasks[name] for name in unseen) if unseen else None,
            tasks=tasks,
            free_form={a.task.name: a.free_form_scores() for a in answered if not a.has_options},
        )
        files = {PREDICTIONS: partial(_write_predictions, answered)}
        on_main_process(processes, partial(folder.write, results.model_dump(), files))
    return results


def _load(
    source: ModelSource | None,
    device: torch.device,
    trial: Trial,
    trust_remote_code: bool,
    precision: Precision,
) -> tuple[Predictor, str]:
    """The models, and their fingerprint."""
    model, fingerprint = None, OFF
    if source:
        network, tokenizer = source.load(device, precision)
        fingerprint, decoder = model_fingerprint(network, tokenizer), Decoder(network)
        decoder = decoder if trial.finetune else decoder.only_score(device)
        model = LanguageModel(decoder, tokenizer, source.format, source.is_ours)
    models = Models(model or False, device, trust_remote_code, precision)
    if trial.over(models.format).traits.has_other_readers and trial.encoder != OFF:
        names = combination.encoder_names(trial.encoder)
        fingerprint = digest_of([fingerprint, *map(model_revision, names)])
    return Predictor(models), fingerprint


@dataclass(frozen=True)
class Questions:
    """What the model is given for one task and seed."""

    shown: Sequence[Example]
    asked: Sequence[Example]
    labels: dict[str, str]
    """The label that each random word stands for."""
    are_labels: bool
    """Whether all rows have the same options."""
    instruction: str | None

    @classmethod
    def of(cls, task: TextTask, rows: Sequence[Example], seed: int, trial: Trial) -> "Questions":
        shown = task.demonstrations(trial.k, seed)
        instruction = (task.instruction or None) if trial.instructions else trial.instruction
        if not (trial.random_labels and task.is_classification and rows[0].options):
            return cls(shown, rows, {}, task.is_classification, instruction)
        words = random_words([*shown, *rows], seed, *task.name.encode())
        labels = {word: label for label, word in words.items()}
        return cls(relabelled(shown, words), relabelled(rows, words), labels, True, instruction)

    def labelled(self) -> Labelled:
        options = self.asked[0].options if self.are_labels else ()
        return Labelled(list(self.shown), options, {}, {}, are_listed=True)

    @property
    def have_options(self) -> bool:
        return bool(self.asked[0].options)


class Answerer:
    """Gets a model's answers, and stores them so that an evaluation can resume."""

    def __init__(self, predictor: Predictor, fingerprint: str, trial: Trial, folder: Path) -> None:
        self.trial, self.format = trial, trial.over(predictor.models.format)
        self._predictor, self._folder, self._memory = predictor, folder, Memory()
        self._scoring = Scoring.among(trial.model_dump() | self.format.model_dump())
        code = [_SCORING_CODE]
        if isinstance(model := predictor.models.chosen, LanguageModel):  # which may bring its own
            code.append(file_hash(Path(inspect.getfile(type(model.decoder.network)))))
        tuning = trial.finetune and (trial.finetune_steps, trial.finetune_rate)
        self._causes = code, fingerprint, self._scoring.model_dump(), tuning, trial.max_tokens

    def check(self, questions: Questions) -> None:
        if questions.have_options:
            self._labeller(self._predictor, questions).require_answerable(questions.asked)
        else:
            self._writer(self._predictor, questions)

    def __call__(self, questions: Questions) -> list[Any]:
        """Predictions or, where there are no options, written answers."""
        return [_in_own_labels(each, questions.labels) for each in self._stored(questions)]

    def _stored(self, questions: Questions) -> list[Any]:
        """A file is named for all that decides its answers, so no other work can match it."""
        path = self._folder / f"{digest_of([self._causes, questions], 32)}.json"
        kind = Prediction if questions.have_options else Answer
        with suppress(InputError, KeyError, TypeError):  # not there, or damaged
            return [kind(**row) for row in read_record(path, _ANSWERS_VERSION)["predictions"]]
        predictions = self._predict(questions)
        write_record(path, _ANSWERS_VERSION, {"predictions": list(map(asdict, predictions))})
        return predictions

    def _predict(self, questions: Questions) -> list[Any]:
        predictor = self._predictor
        if self.trial.finetune:
            plain = replace(predictor.models.language_model(self.format), format=self.format)
            model = finetuned(plain, questions.shown, questions.instruction or "", self.trial)
            predictor = Predictor(Models(model, model.decoder.network.device))
            questions = replace(questions, shown=[])
        if questions.have_options:
            return list(self._labeller(predictor, questions).predictions(questions.asked))
        return list(self._writer(predictor, questions).answers(questions.asked))

    def _labeller(self, predictor: Predictor, questions: Questions) -> Labeller:
        scoring = self._scoring.model_copy(update={"instruction": questions.instruction})
        # A task's seeds have the same test rows, which the encoders need to read only once.
        self._memory = Memory(self._memory, keeps_inputs=True)
        return predictor.fit(questions.labelled(), scoring, None, self._memory)

    def _writer(self, predictor: Predictor, questions: Questions) -> Writer:
        separators = None if self.trial.separators == "space" else self.trial.separators
        limit, instruction = self.trial.max_tokens, questions.instruction
        writing = Writing(instruction=instruction, max_tokens=limit, separators=separators)
        return Writer(predictor.models.writer(), questions.shown, writing)


@dataclass(frozen=True)
class Answered:
    task: TextTask
    rows: Sequence[Example]
    by_seed: Mapping[int, Sequence[Any]]
    has_likelihoods: bool
    """Whether the scores are the model's own log-probabilities."""

    @property
    def has_options(self) -> bool:
        return bool(self.rows[0].options)

    def free_form_scores(self) -> FreeFormScores:
        pairs = [pair for ps in self.by_seed.values() for pair in zip(self.rows, ps, strict=True)]
        return FreeFormScores(
            exact_match=fmean(metrics.exact_match(r.output, answer.text) for r, answer in pairs),
            token_f1=fmean(metrics.token_f1(r.output, answer.text) for r, answer in pairs),
            hit_limit=100 * fmean(answer.hit_limit for _, answer in pairs),
            rows=len(self.rows),
            fingerprint=self.task.fingerprint(),
        )

    def scores(self, extra_metrics: Sequence[ExtraMetric]) -> TaskScores:
        task, rows = self.task, self.rows
        metric: MetricName = "macro_f1" if task.is_classification else "accuracy"
        guesses = {seed: [p.label for p in answers] for seed, answers in self.by_seed.items()}
        outputs = [row.output for row in rows]
        seeds = {seed: metrics.score(metric, outputs, guesses[seed]) for seed in guesses}
        scored = [pair for ps in self.by_seed.values() for pair in zip(rows, ps, strict=True)]
        extras: dict[str, float] = {}
        for extra in extra_metrics:
            figures = [extra(rows, labels, task.is_classification) for labels in guesses.values()]
            extras |= mean_of(figures)
        return TaskScores(
            mean=fmean(seeds.values()),
            worst=min(seeds.values()),
            chance=metrics.chance(metric, rows),
            majority=metrics.majority(metric, rows),
            loss=-fmean(p.scores[r.output] for r, p in scored) if self.has_likelihoods else None,
            calibration_error=metrics.calibration_error(
                [p.probability for _, p in scored],
                [p.label == row.output for row, p in scored],
            ),
            demonstrations_used=fmean(p.demonstrations_used for _, p in scored),
            metrics=extras,
            metric=metric,
            seeds=seeds,
            rows=len(rows),
            truncated=sum(p.truncated for _, p in scored),
            fingerprint=task.fingerprint(),
        )

    def predictions(self) -> Iterator[dict[str, Any]]:
        for seed, predictions in self.by_seed.items():
            for row, prediction in zip(self.rows, predictions, strict=True):
                place = {"task": self.task.name, "seed": seed}
                yield {**place, "input": row.input, "output": row.output, **asdict(prediction)}


def _answer_tasks(
    tasks: Sequence[TextTask],
    answerer: Answerer,
    processes: PartialState,
    extra_metrics: Sequence[ExtraMetric],
) -> list[Answered]:
    """Each pair of a task and a seed is answered by one process, and all get every answer."""
    trial, rows, work = answerer.trial, {}, []
    for task in tasks:  # a fault in the last task must not wait for the first to finish
        with located(f"task {task.name}"):
            rows[task.name] = _scored_rows(task, trial.limit)
            for seed in dict.fromkeys(trial.seeds):
                work.append((task.name, seed, Questions.of(task, rows[task.name], seed, trial)))
                answerer.check(work[-1][2])
            for extra in extra_metrics if rows[task.name][0].options else ():
                outputs = [row.output for row in rows[task.name]]
                extra(rows[task.name], outputs, task.is_classification)

    mine = work[processes.process_index :: processes.num_processes]
    answered = [
        (name, seed, answerer(questions))
        for name, seed, questions in progress(mine, desc="Evaluating", unit=" seeds")
    ]
    found = {(name, seed): answers for name, seed, answers in gather_object(answered)}
    is_raw = trial.gives_likelihoods(answerer.format)
    return [
        Answered(task, rows[task.name], {s: found[task.name, s] for s in trial.seeds}, is_raw)
        for task in tasks
    ]


def _scored_rows(task: TextTask, limit: int | None) -> Sequence[Example]:
    if not task.test:
        raise InputError("it has no test rows")
    rows = list(task.test) if limit is None else seeded_sample(task.test, limit, _LIMIT_SEED)
    if len({bool(row.options) for row in rows}) > 1:
        raise InputError("some of its test rows have options and some have none")
    return rows


def _in_own_labels(prediction: Prediction, labels: dict[str, str]) -> Prediction:
    if not labels:
        return prediction
    return replace(
        prediction,
        label=labels[prediction.label],
        scores={labels[word]: score for word, score in prediction.scores.items()},
        probabilities={labels[word]: p for word, p in prediction.probabilities.items()},
    )


def _write_predictions(answered: Sequence[Answered], path: Path) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(json.dumps(row) + "\n" for each in answered for row in each.predictions())


# Taken on import: a file that is edited later is not the code that runs.
_SCORING_CODE = code_fingerprint(Path(__file__).parents[1])
