"""What meta-learning gives the head: how far to trust each reader, before seeing any example."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

import torch
from torch import Tensor, nn

SHIPPED = Path(__file__).with_name("prior.json")
OTHER = "encoder"
"""A reader that the prior has not met is trusted as this one is."""

# Where meta-learning starts. A number is a logarithm or a logit. A list describes one weight: how
# the logarithm of its mean depends on the job (see `over_weights`), and then that of its spread.
_READER = {
    "name": 0.0,
    "kernel": 0.0,
    "cubic": -1.0,
    "likeness": [1.0, 0, 0, 0, 0, 0, -1],
    "naming": [0.3, 0, 0, 0, 0, 0, -1],
    "score": [-1.0, 0, 0, 0, 0, 0, -1],
}
_HEAD = {
    "noise": -1.0,
    "level": -1.0,
    "balance": 0.0,
    "say": -0.5,
    "handicap": 0.0,
    "sharpening": -1.0,
    "slips": -4.0,
    "process": [1.0, 0, 0, 0, 0, 0, -1],
    "frequency": [-1.5, 0, 0, 0, 0, 0, -4],
    "no examples": [-1.5, 0, 0, 0, 0, 0, -4],
}


class Prior(nn.Module):
    """Its numbers are grouped by the reader's name, with the head's own under "head"."""

    def __init__(self, values: Mapping[str, Mapping[str, object]]) -> None:
        super().__init__()
        self.groups = nn.ParameterDict(
            {
                name: nn.ParameterDict({key: torch.tensor(x).float() for key, x in group.items()})
                for name, group in values.items()
            }
        )

    @classmethod
    def untrained(cls, readers: Sequence[str]) -> Self:
        return cls({"head": _HEAD, **dict.fromkeys(readers, _READER)})

    @classmethod
    def load(cls, path: Path = SHIPPED) -> Self:
        return cls(json.loads(path.read_bytes())).requires_grad_(False)

    def save(self, path: Path) -> None:
        values = {
            name: {key: value.double().round(decimals=3).tolist() for key, value in group.items()}
            for name, group in self.groups.items()
        }
        path.write_text(json.dumps(values, indent=1) + "\n", encoding="utf-8")

    @property
    def shared(self) -> Mapping[str, Tensor]:
        return self.of("head")

    def of(self, reader: str) -> Mapping[str, Tensor]:
        return dict(self.groups[reader if reader in self.groups else OTHER])

    def over_weights(
        self, evidence: Sequence[tuple[str, str]], counts: Tensor
    ) -> tuple[Tensor, Tensor]:
        """A normal prior: its mean, and a matrix that turns unit noise into deviations from it.

        Each weight deviates on its own, and all deviate together, which sharpens or flattens.
        """
        shots, labels = counts.mean(), torch.tensor(float(len(counts)))
        has_scores = float(any(kind == "score" for _, kind in evidence))
        readers = sum(kind == "likeness" for _, kind in evidence)
        # Each levels off, so that a job far larger than any in meta-learning holds no surprise.
        job = [1, 2 * shots / (shots + 4) - 1, 1 / (1 + 4 * shots), 2 * labels / (labels + 6) - 1]
        rows = torch.stack([self.of(reader)[kind] for reader, kind in evidence])
        mean = (rows[:, :-1] @ rows.new_tensor([*job, has_scores, 3 / readers - 1])).exp()
        together = mean * self.shared["sharpening"].exp()
        return mean, torch.cat([torch.diag(mean * rows[:, -1].exp()), together[:, None]], 1)
