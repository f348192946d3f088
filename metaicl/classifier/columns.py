"""The columns that a command adds to the user's rows. Importing this module is cheap."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from pydantic import Field

from metaicl.data.examples import check_option_count
from metaicl.data.labels import NO_LABEL
from metaicl.data.tables import Row
from metaicl.settings import Settings

_IN_A_SHEET = "label", "text", "probability", "runner_up", "unfamiliar", "hit_limit", "error"
_BY_LABEL = "probabilities"
# At an `unfamiliar` of 1 less this, a row is as likely as not to have none of the labels.
_EVEN_ODDS = 0.05


class Presentation(Settings):
    all_probabilities: bool = False
    """Give each label's probability a column."""
    reject: float = Field(0, ge=0, lt=1)
    """Leave this share of the rows unlabelled, such as 0.1: the least sure and least familiar."""


@dataclass(frozen=True)
class OurColumns:
    fields: Sequence[str]
    """Those of a prediction. A sheet shows only the few that a person needs."""
    is_sheet: bool
    labels: Sequence[str] = ()
    """Those whose probabilities get a column."""
    separator: str = ";"
    """What stands between a row's labels in a sheet."""

    def __post_init__(self) -> None:
        check_option_count(len(self.labels))

    @cached_property
    def names(self) -> list[str]:
        return [*self._shown, *map(_column_of, self.labels)]

    def kept(self, fields: Row) -> Row:
        """Without what no column needs."""
        unused = {"scores"} if self.labels else {"scores", _BY_LABEL}
        return {k: v for k, v in fields.items() if not (self.is_sheet and k in unused)}

    def cells(self, fields: Row) -> Row:
        cells = {name: fields[name] for name in self._shown}
        if self.is_sheet and fields.get("labels") is not None:
            cells["label"] = f"{self.separator.strip(' ')} ".join(fields["labels"]) or NO_LABEL
        return cells | {_column_of(label): fields[_BY_LABEL].get(label) for label in self.labels}

    @cached_property
    def _shown(self) -> list[str]:
        return [name for name in self.fields if name in _IN_A_SHEET or not self.is_sheet]


def rejecting(answers: Iterable[Row], share: float) -> Iterator[Row]:
    """The least trustworthy lose their label, which becomes the runner-up. They are read twice."""
    import numpy as np

    trust = array("d", (_trust(row) for row in answers if row["label"] is not None))
    is_rejected = np.zeros(len(trust), bool)
    is_rejected[np.argsort(trust, kind="stable")[: round(share * len(trust))]] = True
    verdicts = iter(is_rejected)
    for row in answers:
        if row["label"] is not None and next(verdicts):
            row |= {"label": None, "labels": None, "probability": None, "runner_up": row["label"]}
        yield row


def _trust(row: Row) -> float:
    usual = 1 - (row.get("unfamiliar") or 0)
    return float(row["probability"] * usual / (usual + _EVEN_ODDS))


def _column_of(label: str) -> str:
    return f"probability of {label}"
