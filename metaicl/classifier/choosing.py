"""Which inputs are worth labelling next: those that stand for many others that are in doubt."""

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import normalize, pad

from metaicl.errors import InputError

MOST_TO_LABEL = 1000
_FEWEST_CANDIDATES, _CANDIDATES_FOR_EACH = 2000, 4


def candidates_for(count: int) -> int:
    """How many inputs to choose from, since each is compared with every other."""
    if not isinstance(count, int | np.integer) or not 0 <= count <= MOST_TO_LABEL:
        raise InputError(f"the count must be from 0 to {MOST_TO_LABEL:,}, not {count!r}")
    return max(_FEWEST_CANDIDATES, _CANDIDATES_FOR_EACH * count)


def worth_labelling(
    vectors: Tensor, examples: Tensor, logs: Tensor | None, count: int
) -> list[int]:
    """Each next one brings the doubtful inputs nearest to something labelled. Best first.

    Args:
        vectors: (inputs, width), centred.
        examples: (examples, width), of those that are labelled already.
        logs: (inputs, labels), the log-probabilities, if there is a classifier yet.
    """
    vectors, doubt = normalize(vectors), vectors.new_ones(len(vectors))
    if logs is not None and logs.shape[1] > 1:
        best, second = logs.softmax(1).topk(2).values.T
        doubt = (1 - best + second) ** 3
    likeness = vectors @ vectors.T
    nearest = pad(vectors @ normalize(examples).T, (0, 1)).amax(1)
    is_free, chosen = torch.ones(len(vectors), dtype=torch.bool), []
    for _ in range(min(count, len(vectors))):
        gains = (likeness - nearest).clamp_(min=0) @ doubt
        chosen.append(place := int(gains.where(is_free, -1).argmax()))
        nearest, is_free[place] = nearest.maximum(likeness[place]), False
    return chosen
