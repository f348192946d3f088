"""What the results.json of a text evaluation holds."""

import math
from collections.abc import Iterable, Mapping
from pathlib import Path
from statistics import fmean
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainSerializer, ValidationError

from metaicl.errors import InputError
from metaicl.results.folder import FORMAT_VERSION, SUMMARY
from metaicl.results.metrics import MetricName
from metaicl.settings import describe
from metaicl.storage import read_record

Mean = Annotated[
    float,
    BeforeValidator(lambda value: math.nan if value is None else value),
    PlainSerializer(lambda value: None if math.isnan(value) else value),
]
"""NaN, and null in a file, if it is over no tasks."""


class Scores(BaseModel):
    """All in percent."""

    mean: Mean
    """Over the seeds."""
    worst: Mean
    """A task's worst seed."""
    chance: Mean
    """What a uniform guess is expected to score."""
    majority: Mean
    """What always giving the commonest answer scores."""
    loss: float | None
    """The right answers' negative log-likelihood per target token, unless scores are adjusted."""
    calibration_error: float | None = None
    """The mean gap between the chosen labels' probabilities and how often they are right."""
    demonstrations_used: Mean
    """The mean over rows and seeds."""
    metrics: dict[str, float]
    """Those that `--metric` adds, on their own scales."""

    @classmethod
    def over(cls, tasks: Iterable["Scores"]) -> "Scores":
        """Each figure's mean."""
        names = set(cls.model_fields)
        figures = [task.model_dump(include=names) for task in tasks]
        return Scores.model_validate(mean_of(figures or [dict.fromkeys(names) | {"metrics": {}}]))


class TaskScores(Scores):
    metric: MetricName
    seeds: dict[int, float]
    rows: int
    truncated: int
    """How many predictions, over all seeds, read a text that was cut."""
    fingerprint: str


class FreeFormScores(BaseModel):
    """Of written answers, in percent, as means over rows and seeds."""

    exact_match: float
    token_f1: float
    hit_limit: float
    """The answers that were stopped at the most tokens."""
    rows: int
    fingerprint: str


class Training(BaseModel):
    """How the model was meta-trained."""

    base_model: str
    tasks: list[str]
    settings: dict[str, Any]
    losses: list[tuple[float, float]]
    """Step and loss, each a mean over a stretch of the run."""


class Results(Scores):
    """One model's scores on a split's target tasks, overall and by task, with their settings."""

    model_config = ConfigDict(extra="allow")  # the other settings

    folder: Path = Field(exclude=True)
    """Where they are kept."""
    model: str
    split: str
    method: str
    separators: str
    protocol: str
    pmi: bool
    batch_calibration: bool = False
    k: int
    seeds: list[int]
    limit: int | None
    random_labels: bool
    instructions: bool = False
    finetune: bool
    training: Training | None
    skipped: list[str]
    unseen_domain_tasks: list[str]
    """The split's targets from domains that meta-training has not seen."""
    unseen_domain: Scores | None
    tasks: dict[str, TaskScores]
    """Those with options, which alone make up the overall figures."""
    free_form: dict[str, FreeFormScores] = {}
    """Those without."""

    def __fspath__(self) -> str:
        """So that `metaicl.report` takes what `metaicl.evaluate` returned."""
        return str(self.folder)

    @classmethod
    def read(cls, folder: Path) -> Self:
        if not (path := folder / SUMMARY).is_file():
            raise InputError(f"{folder} has no {SUMMARY}; give a folder that `evaluate` wrote")
        try:
            return cls.model_validate(read_record(path, FORMAT_VERSION) | {"folder": folder})
        except ValidationError as error:
            cause = describe(error).partition(";")[0]
            raise InputError(f"{path} is not from `metaicl evaluate`: {cause}") from None


def mean_of(values: list[Any]) -> Any:
    """Of numbers, or key by key of mappings. A figure that some lack is left out."""
    if isinstance(values[0], Mapping):
        shared = [key for key in values[0] if all(key in value for value in values)]
        return {key: mean_of([value[key] for value in values]) for key in shared}
    return None if None in values else fmean(values)
