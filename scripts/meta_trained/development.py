"""Episodes of real tasks on which an adapter and a prior are chosen, and never trained."""

import random
from collections.abc import Iterator
from pathlib import Path

from jobs.draws import Job, read_jobs

from meta_trained.episodes import Episode
from metaicl.data.collection import load_collection
from metaicl.data.examples import Example
from metaicl.data.splits import Split
from metaicl.text.combination import MOST_LABELS_IN_CONTEXT, brief_of, text_of

_DRAWS, _EXAMPLES, _QUERIES = 8, 16, 64


def development_episodes(data: Path, jobs: Path) -> Iterator[tuple[str, Episode]]:
    """Of the training rows alone, each with its task's name."""
    tasks = load_collection(data, Split.load("split", "development").test, ["train"]).tasks
    labelling = [
        Job(task.name, "en", task.instruction, rows, [])
        for task in tasks
        if task.is_classification
        for rows in [[{"input": row.input, "output": row.output} for row in task.train]]
    ]
    for job in labelling + read_jobs(jobs):
        suits = job.language == "en" and len(job.labels) <= MOST_LABELS_IN_CONTEXT
        for draw in range(_DRAWS * suits):
            shown, labels = job.examples(_EXAMPLES, draw), tuple(job.labels)
            asked = random.Random(draw).sample([r for r in job.train if r not in shown], _QUERIES)
            examples = [Example(row["input"], row["output"]) for row in shown]
            brief = brief_of(examples, labels, {}, job.instruction)
            inputs = [text_of(Example(row["input"])) for row in asked]
            yield job.name, Episode(brief, inputs, [labels.index(row["output"]) for row in asked])
