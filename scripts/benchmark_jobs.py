"""The default classifier beside the tools that a user would pick instead, on labelling jobs.

`--data` is a collection whose index.json gives each job's name, language and instruction. Every
contender's probabilities are kept under `--cache`; delete a contender's folder to compute it again.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import cyclopts
import numpy as np
from jobs import ours, peers
from jobs.draws import Job, Row, interval, read_jobs
from speed.common import print_header, print_row

from metaicl.results.metrics import calibration_error, score

Contender = Callable[[Job, Sequence[Row], Sequence[str]], np.ndarray]

PEERS: dict[str, Contender] = {"SetFit": peers.setfit, "Regression": peers.logistic_regression}
STEPS: dict[str, Contender] = {
    "n-grams": ours.ngrams,
    "+ the multilingual encoder": ours.multilingual,
    "+ the English encoder": ours.encoders,
    "+ the plain language model": ours.plain_model,
    "+ meta-training (the default)": ours.default,
}
CACHE = Path("results/jobs")

_SURE = 0.95
_MOST_ZERO_SHOT_LABELS = 20

app = cyclopts.App(help=__doc__)


@dataclass(frozen=True)
class Trial:
    jobs: Sequence[Job]
    examples: int
    draws: int
    cache: Path
    rows: int | None = None

    def answers(self, contender: Contender, job: Job) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """For each draw, the probabilities of each test row's labels, and the right labels."""
        test = job.test[: self.rows]
        for draw in range(self.draws):
            examples = job.examples(self.examples, draw)
            path = self.cache / contender.__name__ / f"{job.name}-{len(examples)}-{draw}.npy"
            if not path.exists() or len(np.load(path)) < len(test):
                path.parent.mkdir(parents=True, exist_ok=True)
                np.save(path, contender(job, examples, [row["input"] for row in test]))
            yield (
                np.load(path)[: len(test)],
                np.array([job.labels.index(r["output"]) for r in test]),
            )

    def scores(self, contender: Contender) -> np.ndarray:
        """Each job's macro-F1, as a mean over the draws."""
        return np.array(
            [
                np.mean([_macro_f1(*each) for each in self.answers(contender, job)])
                for job in self.jobs
            ]
        )

    def honesty(self, contender: Contender) -> list[str]:
        answers = [each for job in self.jobs for each in self.answers(contender, job)]
        claims = np.concatenate([chances.max(1) for chances, _ in answers])
        hits = np.concatenate([chances.argmax(1) == right for chances, right in answers])
        sure = hits[claims >= _SURE]
        right = f"{sure.mean():.1%} of {len(sure):,}" if len(sure) else "none"
        return [f"{calibration_error(claims.tolist(), hits.tolist()):.1f}", right]


@app.command
def accuracy(
    *, data: Path, examples: int = 16, draws: int = 3, steps: bool = True, cache: Path = CACHE
) -> None:
    """Macro-F1 on the test rows, with 95% intervals over the jobs.

    Args:
        steps: Also show what each reader adds.
    """
    trial = Trial(read_jobs(data), examples, draws, cache)
    contenders = PEERS | (STEPS if steps else dict([*STEPS.items()][-1:]))
    scores = {name: trial.scores(contender) for name, contender in contenders.items()}
    *_, default = scores.values()
    before = {later: scores[earlier] for earlier, later in pairwise(STEPS) if steps}
    print_header(
        "", "Macro-F1", "Step", "The default's lead", "Calibration error", f"Right at {_SURE}"
    )
    for name, own in scores.items():
        step = interval(own - before[name]) if name in before else ""
        lead = interval(default - own) if name in PEERS else ""
        print_row(name, f"{own.mean():.1f}", step, lead, *trial.honesty(contenders[name]))
    _print_jobs(trial.jobs, {name: scores[name] for name in PEERS} | {"metaicl": default})


@app.command
def zero_shot(*, data: Path, rows: int = 100, cache: Path = CACHE) -> None:
    """With no examples, beside transformers' pipeline, on the English jobs with few labels."""
    jobs = [
        j for j in read_jobs(data) if j.language == "en" and len(j.labels) <= _MOST_ZERO_SHOT_LABELS
    ]
    trial = Trial(jobs, 0, 1, cache, rows)
    scores = {
        "bart-large-mnli": trial.scores(peers.zero_shot),
        "metaicl": trial.scores(ours.default),
    }
    _print_jobs(jobs, scores)
    print(f"\nThe default's lead: {interval(scores['metaicl'] - scores['bart-large-mnli'])}")


def _macro_f1(probabilities: np.ndarray, right: np.ndarray) -> float:
    return score("macro_f1", list(map(str, right)), list(map(str, probabilities.argmax(1))))


def _print_jobs(jobs: Sequence[Job], scores: Mapping[str, np.ndarray]) -> None:
    print()
    print_header("Job", "Language", "Labels", *scores)
    for job, *figures in zip(jobs, *scores.values(), strict=True):
        print_row(
            f"`{job.name}`", job.language, str(len(job.labels)), *(f"{x:.1f}" for x in figures)
        )
    print_row("Mean", "", "", *(f"{each.mean():.1f}" for each in scores.values()))


if __name__ == "__main__":
    app()
