"""What models made of a job's examples, so that another fit reads only the texts that are new."""

from collections.abc import Callable, Hashable, Sequence

import torch
from torch import Tensor


class Memory:
    def __init__(self, earlier: "Memory | None" = None, *, keeps_inputs: bool = False) -> None:
        """Of an earlier job's vectors, only those that this one uses are handed on again.

        `keeps_inputs` is for jobs that will ask about the same inputs with other examples.
        """
        self._keeps_inputs = keeps_inputs
        self._kept: dict[Hashable, dict[str, Tensor]] = {}
        self._earlier = earlier._kept if earlier else {}

    def vectors(
        self,
        source: Hashable,
        texts: Sequence[str],
        compute: Callable[[Sequence[str]], Tensor],
        *,
        keep: bool,
    ) -> Tensor:
        """`compute(texts)`. `source` stands for all else that decides a text's vector."""
        kept, earlier = self._kept.setdefault(source, {}), self._earlier.get(source, {})
        found = {text: kept.get(text, earlier.get(text)) for text in texts}
        known = {text: vector for text, vector in found.items() if vector is not None}
        if new := [text for text in found if text not in known]:
            known.update(zip(new, compute(new), strict=True))
        if keep or self._keeps_inputs:
            kept.update(known)
        return torch.stack([known[text] for text in texts]) if texts else compute(texts)
