"""Exactly which models a job uses, so that a later use can insist on the same ones."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from metaicl.errors import InputError
from metaicl.pretrained import PINNED, model_name, model_revision
from metaicl.text import combination
from metaicl.text.labeller import Job
from metaicl.text.readers.sentences import prefix_for
from metaicl.text.runs import ModelSource
from metaicl.text.settings import Format, ModelName

MODEL, BASE, ENCODER, ENGLISH_ENCODER = "model", "base model", "encoder", "English encoder"
OURS = "metaicl's meta-trained model"


@dataclass(frozen=True)
class Pin:
    name: str
    """A Hub id, a folder's whole path, or `OURS`."""
    revision: str
    """The Hub's commit, or a hash of a folder's files."""
    place: str = ""
    """What loads it here."""

    @classmethod
    def of(cls, place: str) -> Self:
        name = str(Path(place).resolve()) if Path(place).is_dir() else place.partition("@")[0]
        return cls(OURS if place == _ours() else name, model_revision(place), place)

    def found(self, role: str, moved_to: str | None = None) -> Self:
        """With its place on this machine. It is refused if it is missing, or is not the same."""
        place = moved_to or (_ours() if self.name == OURS else self.name)
        what = f"this classifier's {role}, {self.name if moved_to is None else moved_to},"
        if Path(place).is_absolute() and not Path(place).is_dir():
            advice = f"; if it has moved, name its new place with --{role}"
            raise InputError(f"{what} is missing{advice if role in (MODEL, ENCODER) else ''}")
        if role == ENCODER and prefix_for(place) != prefix_for(self.name):
            raise InputError(f"{what} must keep its name, which says whether it is an e5 model")
        # An adapter names its base, so that one can be checked, but not asked for by its commit.
        if not Path(place).is_dir() and role != BASE and PINNED.get(place) != self.revision:
            place = f"{place}@{self.revision}"
        if model_revision(place) != self.revision:
            raise InputError(f"{what} has changed since the fit; put it back, or fit again")
        return replace(self, place=place)


def pins_of(job: Job, model: ModelName, trust_remote_code: bool) -> dict[str, Pin]:
    """Of each model that the job may use, by its role. `model` is what the user named."""
    places: dict[str, str | None] = {}
    if job.models.chosen:
        places[MODEL] = name = model_name(model or job.format.default_model)
        places[BASE] = ModelSource.find(name, trust_remote_code).base
    if job.format.traits.has_other_readers:
        places[ENCODER] = next(iter(combination.encoder_names(job.scoring.encoder)), None)
        places[ENGLISH_ENCODER] = combination.ENGLISH
    return {role: Pin.of(place) for role, place in places.items() if place}


def _ours() -> str:
    return Format(method="combined").default_model
