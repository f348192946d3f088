"""A run's model card: where it comes from, what it was trained on, and how it scored."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path, PurePath
from typing import Any

from huggingface_hub import ModelCard, ModelCardData

from metaicl.results.records import Results
from metaicl.results.reporting import markdown_page
from metaicl.results.tables import ReportTable, describe_method

_HUB_ID = re.compile(r"\w[\w.-]*/\w[\w.-]*")


def model_card(record: Mapping[str, Any], results: Sequence[Results] = ()) -> ModelCard:
    steps = record.get("validation", {}).get("kept_step", record.get("steps"))
    length = "" if steps is None else f" for {steps} steps"
    method = f", in the {record['method']} format" if "method" in record else ""
    tasks = f" on {len(record['tasks'])} tasks" if "tasks" in record else ""
    base = base_of(record)
    facts = ModelCardData(
        base_model=base if _HUB_ID.fullmatch(base) else None,
        library_name="transformers",
        pipeline_tag="text-generation",
        tags=["metaicl"],
    )
    return ModelCard(f"""\
---
{facts.to_yaml()}
---
# A model meta-trained for in-context learning

This model was trained with [MetaICL](https://arxiv.org/abs/2110.15943){length}{tasks}{method}.
It labels an input from a few examples in its prompt. Its base model is `{base.replace("`", "")}`.
The licences of that model and of its tasks also bear on it. `metaicl.json` has its settings.

```python
import metaicl

demonstrations = [
    {{"input": "A joy to watch.", "output": "positive"}},
    {{"input": "A waste of an evening.", "output": "negative"}},
]
metaicl.predict(demonstrations, ["Dull and overlong."], model="path/to/this/folder")
```

{markdown_page([table for table in _tables(record, results) if table.rows])}""")


def base_of(record: Mapping[str, Any]) -> str:
    return without_place(record.get("settings", {}).get("model") or record["base_model"])


def without_place(model: str) -> str:
    """A Hub id, or just the name of a folder, whose path would say more than its owner means to."""
    is_hub_id = _HUB_ID.fullmatch(model) and not Path(model).exists()
    return model if is_hub_id else " ".join(PurePath(model).name.split())


def _tables(record: Mapping[str, Any], results: Sequence[Results]) -> Iterator[ReportTable]:
    yield ReportTable(
        "Scores on unseen tasks",
        ["split", "method", "k", "tasks", "mean", "guessing"],
        [
            [
                *(PurePath(each.split).stem, describe_method(each), str(each.k)),
                *(str(len(each.tasks)), f"{each.mean:.1f}", f"{each.chance:.1f}"),
            ]
            for each in results
            if each.tasks
        ],
        ["A task's score is its macro-F1 or, for multiple choice, its accuracy."],
    )
    validation = record.get("validation", {})
    yield ReportTable(
        "Scores during training",
        ["step", "% right"],
        [[str(each["step"]), f"{each['score']:.1f}"] for each in validation.get("scores", ())],
        [f"On these held-out tasks: {', '.join(validation.get('tasks', ()))}."],
    )
    yield ReportTable(
        "Tasks",
        ["task", "rows", "share of episodes", "licence"],
        [
            [name, f"{task['rows']:,}", share, task.get("licence") or "not stated"]
            for name, task in record.get("tasks", {}).items()
            for share in [f"{task['share']:.2%}" if "share" in task else ""]
        ],
    )
