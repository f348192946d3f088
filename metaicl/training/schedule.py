"""How long a run trains, and with what optimiser settings."""

import math
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from metaicl.errors import InputError, located
from metaicl.settings import Kind, Precision, Seed, Settings, find_config, read_yaml, shipped

Beta = Annotated[float, Field(ge=0, lt=1)]


class Schedule(Settings):
    steps: int | None = Field(1000, ge=1)
    """Train for this many optimiser steps."""
    minutes: float | None = Field(None, gt=0)
    """Train for this long instead; the learning rate then follows the clock."""
    batch_size: int = Field(8, ge=1)
    """Episodes in a step, over all processes."""
    learning_rate: float = Field(1e-4, gt=0)
    """Adam's peak learning rate."""
    warmup: float = Field(0.1, ge=0, lt=1)
    """The part of the run in which the learning rate rises."""
    decay: Literal["linear", "cosine", "none"] = "linear"
    """How the learning rate falls after the warm-up."""
    betas: tuple[Beta, Beta] = (0.9, 0.995)
    """Adam's two decay rates."""
    clip: float | None = Field(1.0, gt=0)
    """The largest norm that a step's gradient may have."""
    precision: Precision = "auto"
    """The type that matrix products use; auto is bf16 where the device has it natively."""
    seed: Seed = 100
    """Decides the episodes and the dropout."""
    keep: Literal["best", "last"] = "best"
    """Which weights a run with validation gets: those that validated best, or the last step's."""
    checkpoint_steps: int = Field(5000, ge=1)
    """Save a checkpoint after every so many steps."""
    checkpoint_minutes: float = Field(10, gt=0)
    """Also save one this long after the last."""
    trackers: tuple[str, ...] = ()
    """Accelerate's trackers to log to as well, such as tensorboard."""

    KIND: ClassVar[Kind] = "recipe"
    FREE_ON_RESUME: ClassVar[set[str]] = {
        "keep",
        "checkpoint_steps",
        "checkpoint_minutes",
        "trackers",
    }
    """The settings that change how a run is carried out or saved, and not what it computes."""

    @model_validator(mode="before")
    @classmethod
    def _has_one_length(cls, values: dict[str, Any]) -> dict[str, Any]:
        if "steps" not in values and "minutes" not in values:
            return values
        if (values.get("steps") is None) == (values.get("minutes") is None):
            raise ValueError("give either steps or minutes")
        # Both count as set, so that a length given by flag replaces the recipe's other kind.
        return {"steps": None, "minutes": None, **values}

    @classmethod
    def named(cls, name_or_path: str | Path) -> Self:
        """One of our recipes or a YAML file, over the recipe of ours that it `extends`, if any."""
        path, ours = find_config(cls.KIND, name_or_path), shipped(cls.KIND)
        with located(path):
            values = read_yaml(path)
            if "extends" not in values:
                return cls.parse(values)
            if (base := str(values.pop("extends"))) not in ours:
                raise InputError(f"extends is {base!r}: it should be one of {', '.join(ours)}")
            return cls.named(base).overridden_by(cls.parse(values))

    def overridden_by(self, flags: Self) -> Self:
        return self.parse(self.given() | flags.given())

    def fraction_done(self, steps: int, seconds: float) -> float:
        return seconds / (60 * self.minutes) if self.minutes else steps / (self.steps or 1)

    def rate(self, start: float, end: float) -> float:
        """The learning rate of the step that spans these fractions of the run. Never zero."""
        rising = end / self.warmup if self.warmup else 1.0
        left = min((1 - start) / (1 - self.warmup), 1.0)
        falling = {"linear": left, "cosine": math.sin(left * math.pi / 2) ** 2, "none": 1.0}
        return self.learning_rate * min(rising, falling[self.decay])
