"""Describing tasks and splits, for `metaicl tasks`."""

import json
from collections.abc import Iterator
from pathlib import Path

from metaicl.data.splits import Split
from metaicl.errors import InputError
from metaicl.settings import Protocol, shipped

from .builders import Builder, builders_for
from .convert import made_up_examples
from .workers import Failure, attempt


def describe_tasks(name: str | None, protocol: Protocol, mirror: Path | None) -> Iterator[str]:
    """The lines that describe one task or split or, with no name, list them all."""
    splits = {split: Split.load("split", split) for split in shipped("split")}
    if name is None:
        yield from _lists(builders_for(shipped("task"), protocol, mirror), splits)
    elif name in splits:
        for role, names in splits[name].model_dump().items():
            yield f"{role} ({len(names)}): {', '.join(names)}"
    else:
        [builder] = builders_for([name], protocol, mirror)
        yield from _facts(builder, splits if builder.shipped else {})
        yield from _example(builder)


def _lists(builders: list[Builder], splits: dict[str, Split]) -> Iterator[str]:
    width = max(len(builder.name) for builder in builders)
    yield f"{'task':{width}}  {'type':14}  licence"
    yield from (f"{b.name:{width}}  {b.config.type:14}  {b.config.licence}" for b in builders)
    yield from ("", f"{'split':{width}}  train  test")
    yield from (f"{name:{width}}  {len(s.train):5}  {len(s.test):4}" for name, s in splits.items())


def _facts(builder: Builder, splits: dict[str, Split]) -> Iterator[str]:
    config = builder.config
    source = config.source.model_dump(exclude={"train", "test", "table"}, exclude_defaults=True)
    facts = {
        "task": builder.name,
        **{key: getattr(config, key) for key in ("type", "version", "credit", "licence")},
        "instruction": config.instruction,
        "source": ", ".join(f"{key}: {value}" for key, value in source.items()),
        "source's splits": ", ".join(config.source.splits().values()),
        "steps": ", ".join(step.step for step in config.steps),
        "wording": repr(config.input),
        "paper's mistake": config.mistake,
        "trained on in": ", ".join(name for name in splits if builder.name in splits[name].train),
        "tested on in": ", ".join(name for name in splits if builder.name in splits[name].test),
        "config": shipped("task")[builder.name] if builder.shipped else None,
    }
    return (f"{key:16} {value}" for key, value in facts.items() if value)


def _example(builder: Builder) -> Iterator[str]:
    is_local, config = builder.local_origin() is not None, builder.config
    examples = attempt(builder.first_examples if is_local else lambda: made_up_examples(config))
    if isinstance(examples, Failure):
        raise InputError(f"{builder.name}: {examples.cause}")
    for example in examples[:1]:
        yield from ("", "An example from the source:" if is_local else "A made-up example:")
        for key in ("input", "output", "options"):
            if value := getattr(example, key):
                yield f"{key:16} {json.dumps(value, ensure_ascii=False)}"
