"""A task's config: where its rows come from, how they are worded, and which are for testing."""

from pathlib import Path
from typing import Any, Literal, Self

import numpy as np
import yaml
from pydantic import Field, PositiveInt, model_validator

from metaicl.data.examples import check_spellings
from metaicl.data.manifest import TaskType
from metaicl.errors import InputError, located
from metaicl.settings import Protocol, Seed, Settings

from .sources import FileSource, TaskSource
from .spool import Indices
from .steps import ConversionStep
from .templates import Template, columns_of


class CarveOut(Settings):
    """Slices of the shuffled rows. A number under 1 is a share of them; one over 1 is a count."""

    train: float | None = Field(default=None, gt=0)
    """How many rows go to train. Left out when the source has a test split to draw from."""
    test: float | None = Field(default=None, gt=0)
    """How many of the rows that follow go to test; by default, all."""
    test_from: float | None = Field(default=None, gt=0)
    """Where test starts, if not where train ends."""

    @model_validator(mode="after")
    def _slices_are_clear_and_apart(self) -> Self:
        if 1 in (self.train, self.test):
            raise ValueError("1 could be one row or all; give a share under 1 or a count over 1")
        if self.test_from is not None and not (self.train or 0) <= self.test_from < 1:
            raise ValueError("test_from must be a share, and no smaller than train")
        return self

    def cut(self, size: int, seed: int) -> tuple[Indices, Indices]:
        """The train rows and the test rows, as positions among `size` rows."""

        def count(amount: float) -> int:
            return int(amount * size if amount < 1 else amount)

        order = np.random.RandomState(seed).permutation(size)
        train_end = count(self.train or 0)
        test = order[count(self.test_from) if self.test_from else train_end :]
        return order[:train_end], test[: count(self.test)] if self.test else test


class TaskConfig(Settings):
    type: TaskType | None = None
    """Inferred from the rows if left out."""
    version: PositiveInt = 1
    credit: str = ""
    licence: str = ""
    instruction: str = ""
    """A sentence that says what the task is, for `--instructions`."""
    source: TaskSource
    source_rows: PositiveInt | None = None
    """How many rows the source's train split is known to have. Another number is reported."""
    steps: tuple[ConversionStep, ...] = ()
    input: Template = "{input}"
    output: Template = "{output}"
    labels: dict[str, str] = Field(default_factory=dict)
    """The word for each value of `output`. Sorted, the words are also the options."""
    options: tuple[Template, ...] | str | None = None
    """A list of templates, or the name of a column that holds a list."""
    option_keys: tuple[str, ...] | str | None = None
    """What `output` calls the options, in their order: a list, or a column that holds one."""
    cleanup: Literal["strip", "unescape", "none"] = "strip"
    """`unescape` strips too, turns a written-out \\n into a space, and cuts outputs at a tab."""
    bad_rows: Literal["error", "skip"] = "error"
    """What becomes of a row with no input or output, or with an output outside its options."""
    carve_out: CarveOut | None = None
    train_sample: PositiveInt | None = None
    """Keep only this many train rows, drawn with the generator that the steps used."""
    seed: Seed = 42
    example: tuple[dict[str, Any], ...] = ()
    """Made-up source rows, which `metaicl tasks` shows converted."""
    mistake: str = ""
    """What the paper's version of the task gets wrong."""

    @model_validator(mode="after")
    def _keys_fit_together(self) -> Self:
        if not columns_of(self.input) or not columns_of(self.output):
            raise ValueError('input and output must each name a column in braces, like "{text}"')
        if self.option_keys is not None and (self.labels or not self.options):
            raise ValueError("option_keys needs options, and cannot be used with labels")
        if self.type == "free-form" and self.options:
            raise ValueError("a free-form task has no options")
        if self.carve_out and (self.carve_out.train is None) != bool(self.source.test):
            raise ValueError("give either carve_out.train or source.test")
        if self.type != "multi-choice":
            listed = self.options if isinstance(self.options, tuple) else ()
            check_spellings([*self.labels.values(), *listed])
        return self

    @classmethod
    def read(cls, path: Path, protocol: Protocol) -> Self:
        """Under the paper's protocol, the keys below `paper` replace those of the same name."""
        with located(path):
            values = _read_as_text(path)
            paper = values.pop("paper", {})
            if not isinstance(paper, dict):
                raise InputError("`paper` must hold lines of the form `key: value`")
            config = cls.parse(values | paper if protocol == "paper" else values)
        if isinstance(config.source, FileSource):
            return config.model_copy(update={"source": config.source.relative_to(path.parent)})
        return config


def _read_as_text(path: Path) -> dict[str, Any]:
    """YAML's usual loader would turn the labels `no` and `007` into False and 7."""
    try:
        values = yaml.load(path.read_bytes(), yaml.BaseLoader)
    except (OSError, yaml.YAMLError) as error:
        raise InputError(f"cannot be read as YAML: {error}") from None
    if not isinstance(values, dict):
        raise InputError("a task's config needs at least the key `source`")
    return values
