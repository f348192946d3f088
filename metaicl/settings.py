"""Settings: declared once as pydantic models, and read from YAML files, ours or the user's."""

from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from metaicl.errors import InputError, located

Kind = Literal["recipe", "split", "task", "vision recipe", "experiment", "size"]
Protocol = Literal["default", "paper"]
Precision = Literal["auto", "fp32", "bf16", "fp16"]
Seed = Annotated[int, Field(ge=0, lt=2**32)]

_PLACES = {
    "vision recipe": "recipes/vision",
    "experiment": "recipes/experiments",
    "size": "recipes/sizes",
}


class Settings(BaseModel):
    """A field's declaration gives its flag, its YAML key, its help text and its saved value."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        use_attribute_docstrings=True,
        defer_build=True,
    )

    @classmethod
    def parse(cls, values: Mapping[str, Any]) -> Self:
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            raise InputError(describe(error)) from None

    @classmethod
    def among(cls, values: Mapping[str, Any]) -> Self:
        """From the values that are this class's settings, passing over any others."""
        return cls.parse({name: values[name] for name in cls.model_fields if name in values})

    @classmethod
    def load(cls, kind: Kind, name_or_path: str | Path) -> Self:
        """Read one of our configs by its name, or a YAML file by its path."""
        path = find_config(kind, name_or_path)
        with located(path):
            return cls.parse(read_yaml(path))

    def given(self) -> dict[str, Any]:
        """The values that were set, as opposed to left at their defaults."""
        return self.model_dump(exclude_unset=True)


def describe(error: ValidationError) -> str:
    """What pydantic found, on one line."""
    problems = []
    for problem in error.errors():
        key = ".".join(map(str, problem["loc"]))
        message = problem["msg"].removeprefix("Value error, ")
        if problem["type"] == "extra_forbidden":
            problems.append(f"unknown key {key!r}")
        elif problem["type"] == "missing":
            problems.append(f"the key {key!r} is missing")
        elif key:
            problems.append(f"{key} is {problem['input']!r}: {message[0].lower()}{message[1:]}")
        else:
            problems.append(message)
    return "; ".join(problems)


def file_name(name: str) -> str:
    """A task's name as its file or folder spells it: not every file system allows a colon."""
    return name.replace(":", "--")


def shipped(kind: Kind) -> dict[str, Path]:
    """Our configs of one kind, by name."""
    folder = Path(str(files("metaicl.task_configs") / _PLACES.get(kind, f"{kind}s")))
    return {path.stem.replace("--", ":"): path for path in sorted(folder.glob("*.yaml"))}


def find_config(kind: Kind, name_or_path: str | Path) -> Path:
    ours = shipped(kind)
    path = ours.get(str(name_or_path), Path(name_or_path))
    if not path.is_file():
        raise InputError(
            f"unknown {kind} {str(name_or_path)!r}: give the path of a YAML file, "
            f"or one of {', '.join(ours)}"
        )
    return path


def read_yaml(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            values = yaml.safe_load(file) or {}
    except yaml.YAMLError as error:
        raise InputError(f"not valid YAML: {error}") from None
    if not isinstance(values, dict):
        raise InputError("expected lines of the form `key: value`")
    return values
