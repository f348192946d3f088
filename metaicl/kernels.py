"""Quicker kernels for what a network already computes.

torch gives fp32 matrix products to MKL, which leaves AVX-512 unused on AMD processors. oneDNN,
which ships in torch too, is 2.3 times as fast there. Its public routes (`to_mkldnn`, a 1x1
convolution) copy every operand and lose a sixth of that, so these are the two operators that
torch.compile emits.
"""

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from transformers.activations import NewGELUActivation
from transformers.models.gpt2.modeling_gpt2 import GPT2MLP
from transformers.pytorch_utils import Conv1D

_TYPICAL_ROWS = 512
_OPERATORS = ("_reorder_linear_weight", "_linear_pointwise")


def linear(inputs: Tensor, weight: Tensor) -> Tensor:
    """`inputs @ weight.T`"""
    if torch.is_grad_enabled() or not _suits_onednn(weight):
        return F.linear(inputs, weight)
    return _onednn_linear(inputs, weight)


def fuse_activations(network: nn.Module) -> None:
    """GPT-2 spells out its GELU in eight operations, which torch has as one."""
    for name, module in list(network.named_modules()):
        if isinstance(module, NewGELUActivation):
            network.set_submodule(name, nn.GELU(approximate="tanh"))


def pack_weights(layers: nn.Module) -> None:
    """Lay the linear layers out for oneDNN, where it helps. They can then only be run forward."""
    for name, module in list(layers.named_modules()):
        if type(module) in (nn.Linear, Conv1D) and _suits_onednn(module.weight):
            layers.set_submodule(name, _PackedLinear(module))
    for block in (block for block in layers.modules() if isinstance(block, GPT2MLP)):
        first: nn.Module = block.c_fc
        if isinstance(first, _PackedLinear) and getattr(block.act, "approximate", None) == "tanh":
            first.gelu, block.act = True, nn.Identity()


class _PackedLinear(nn.Module):
    def __init__(self, layer: nn.Linear | Conv1D) -> None:
        super().__init__()
        weight = layer.weight.detach()
        rows = weight.T.contiguous() if isinstance(layer, Conv1D) else weight
        self.packed = torch.ops.mkldnn._reorder_linear_weight(rows, _TYPICAL_ROWS)
        self.bias, self.gelu = layer.bias, False

    def forward(self, inputs: Tensor) -> Tensor:
        return _onednn_linear(inputs, self.packed, self.bias, gelu=self.gelu)


def _onednn_linear(
    inputs: Tensor, weight: Tensor, bias: Tensor | None = None, *, gelu: bool = False
) -> Tensor:
    then, variant = ("gelu", "tanh") if gelu else ("none", "")
    outputs: Tensor = torch.ops.mkldnn._linear_pointwise(inputs, weight, bias, then, [], variant)
    return outputs


def _suits_onednn(weight: Tensor) -> bool:
    """With AVX2 alone, MKL is the faster."""
    return bool(
        weight.is_cpu
        and weight.dtype == torch.float32
        and torch.backends.mkldnn.is_available()
        and torch.backends.mkldnn.enabled
        and torch.backends.cpu.get_cpu_capability() == "AVX512"
        and all(hasattr(torch.ops.mkldnn, name) for name in _OPERATORS)  # they are private
    )
