"""Log-probabilities from hidden states, projecting onto the vocabulary only where scored."""

from dataclasses import dataclass
from typing import Self

import torch
import torch.nn.functional as F
from torch import Tensor
from torch.utils.checkpoint import checkpoint
from transformers import PreTrainedModel

from metaicl.kernels import linear
from metaicl.text.engine.attention import capped

# Logits exist one slice of the vocabulary at a time, also in training, which computes each again
# for its gradient. A CPU's slice stays in its cache.
_CPU_WORDS = 2048
_DEVICE_LOGITS = 2**26


@dataclass(frozen=True)
class Vocabulary:
    """A model's last layer. It computes in fp32, unless autocast is on."""

    words: Tensor
    """(words, width)"""
    bias: Tensor | None = None
    divisor: float = 1
    cap: float | None = None

    @classmethod
    def of(cls, network: PreTrainedModel) -> Self:
        layer, config = network.get_output_embeddings(), network.config
        divisor = getattr(config, "logits_scaling", 1)
        return cls(layer.weight, layer.bias, divisor, getattr(config, "final_logit_softcapping", 0))

    def log_probabilities(self, hidden: Tensor, rows: Tensor, targets: Tensor) -> Tensor:
        """`log_softmax(logits(hidden))[rows, targets]`.

        Args:
            hidden: (nodes, width)
            rows: (tokens,), the row of `hidden` that predicts each target
            targets: (tokens,)
        """
        # GPT-2's logits share an offset near -100, where bf16 rounds to the nearest half.
        rounds = torch.is_autocast_enabled(hidden.device.type) and not self.cap
        hidden, centre = hidden.float(), self.words.detach().mean(0) if rounds else None

        def centred(words: Tensor) -> Tensor:
            return words.float() if centre is None else words - centre

        def log_total(words: Tensor, place: slice) -> Tensor:
            logits = self._logits(linear(hidden, centred(words)), place)
            if logits.requires_grad:
                return logits.logsumexp(1)
            return logits[:, 0] - logits.log_softmax(1)[:, 0]  # the same, in one kernel

        if torch.is_grad_enabled():
            totals = [checkpoint(log_total, *s, use_reentrant=False) for s in self._slices(hidden)]
        else:
            totals = [log_total(*each) for each in self._slices(hidden)]
        words = centred(F.embedding(targets, self.words, sparse=hidden.is_cpu))
        # index_select's gradient is summed in a fixed order, unlike that of indexing with brackets.
        logits = self._logits((hidden.index_select(0, rows) * words).sum(1), targets)
        return logits - torch.stack(totals).logsumexp(0).index_select(0, rows)

    def logits(self, hidden: Tensor) -> Tensor:
        """(nodes, words)"""
        parts = [linear(hidden.float(), words.float()) for words, _ in self._slices(hidden)]
        return self._logits(torch.cat(parts, 1), slice(None))

    def _slices(self, hidden: Tensor) -> list[tuple[Tensor, slice]]:
        size = _CPU_WORDS if hidden.is_cpu else _DEVICE_LOGITS // max(hidden.shape)
        parts = enumerate(self.words.split(size))
        return [(words, slice(n * size, (n + 1) * size)) for n, words in parts]

    def _logits(self, products: Tensor, words: Tensor | slice) -> Tensor:
        logits = products.float() if self.bias is None else products.float() + self.bias[words]
        return capped(logits if self.divisor == 1 else logits / self.divisor, self.cap)
