"""The inner loop: adapting any module to a task by a few steps of gradient descent."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import nullcontext
from dataclasses import dataclass
from functools import cached_property

import torch
from torch import Tensor, nn
from torch.func import functional_call
from torch.nn import functional

from metaicl.errors import InputError
from metaicl.vision.data.tasks import Inputs
from metaicl.vision.maml import layers
from metaicl.vision.settings import BatchNorm, InnerLoop

Weights = dict[str, Tensor]
Loss = Callable[[Tensor, Tensor], Tensor]
"""From a network's outputs and their targets to one number."""


class ClassMeans(nn.Module):
    """A last layer that starts each task as the nearest class mean, and is then adapted.

    This is Proto-MAML (Triantafillou et al. 2020). It must end an `nn.Sequential`.
    """

    def __init__(self) -> None:
        super().__init__()
        for name in ("weight", "bias"):
            self.register_buffer(name, torch.empty(0, device="cpu"), persistent=False)

    def forward(self, features: Tensor) -> Tensor:
        return functional.linear(features, self.get_buffer("weight"), self.get_buffer("bias"))

    @staticmethod
    def starting_weights(features: Tensor, targets: Tensor) -> Weights:
        """Its logits are then minus the squared distances from the means, but for a constant."""
        members = functional.one_hot(targets.long()).T.to(features)
        means = members @ features / members.sum(1, keepdim=True).clamp(min=1)
        return {"weight": 2 * means, "bias": -means.square().sum(1)}


def usual_loss(outputs: Tensor, targets: Tensor) -> Tensor:
    """Cross-entropy for targets that are class numbers, and squared error for real ones."""
    if not targets.is_floating_point():
        return functional.cross_entropy(outputs, targets.long())
    if outputs.shape != targets.shape:  # torch would broadcast them, into a wrong loss
        raise InputError(
            f"the targets have shape {list(targets.shape)} and the outputs {list(outputs.shape)}; "
            "give integers for classes, or real numbers in the outputs' shape"
        )
    return functional.mse_loss(outputs, targets)


@dataclass(frozen=True)
class Adapted:
    """A network with the weights that it reached on a support set. Call it on queries."""

    network: nn.Module
    weights: Weights
    support: Inputs
    batch_norm: BatchNorm

    def __call__(self, queries: Inputs) -> Tensor:
        is_published = self.batch_norm == "transductive"
        how = layers.PLAIN if is_published else layers.replaying(self._lazy_moments())
        return _run(self.network, self.weights, queries, how)

    def _lazy_moments(self) -> Iterator[layers.Moments]:
        yield from self._support_moments  # a network with no batch normalisation never asks

    @cached_property
    def _support_moments(self) -> list[layers.Moments]:
        moments: list[layers.Moments] = []
        _run(self.network, self.weights, self.support, layers.recording(moments))
        return moments


@torch.enable_grad()
def adapt(
    network: nn.Module,
    inputs: Inputs,
    targets: Tensor,
    loop: InnerLoop,
    *,
    loss: Loss = usual_loss,
    second_order: bool = False,
) -> Adapted:
    """Descend from the network's trainable weights, which are left as they are.

    A loss of the result backpropagates to those weights: through the steps' own gradients if
    `second_order`, otherwise as though these were constants.
    """
    how = layers.TWICE_DIFFERENTIABLE if second_order else layers.PLAIN
    weights = {name: layers.channels_last(weight) for name, weight in trainable(network).items()}
    name, last = [("", None), *network.named_children()][-1]
    if isinstance(network, nn.Sequential) and isinstance(last, ClassMeans):
        start = last.starting_weights(_run(network[:-1], weights, inputs, layers.PLAIN), targets)
        # Copies, so that a step takes the means as given.
        weights = {key: weight.clone() for key, weight in weights.items()}
        weights |= {
            f"{name}.{key}": weight.clone().requires_grad_() for key, weight in start.items()
        }
    for _ in range(loop.inner_steps):
        with layers.plain_attention() if second_order else nullcontext():
            error = loss_of(loss, _run(network, weights, inputs, how), targets)
        slopes = torch.autograd.grad(
            error, list(weights.values()), create_graph=second_order, materialize_grads=True
        )
        weights = {
            name: weight.sub(slope, alpha=loop.inner_rate)
            for (name, weight), slope in zip(weights.items(), slopes, strict=True)
        }
    return Adapted(network, weights, inputs, loop.batch_norm)


def loss_of(loss: Loss, outputs: Tensor, targets: Tensor) -> Tensor:
    value = loss(outputs, targets)
    if not isinstance(value, Tensor):
        raise InputError(f"the loss must return a tensor, not {type(value).__name__}")
    return value.mean() if value.ndim else value


def require_finite(outputs: Tensor) -> None:
    if not outputs.isfinite().all():
        raise InputError("the inner loop diverged; lower its rate or its number of steps")


def trainable(network: nn.Module) -> Weights:
    return {name: weight for name, weight in network.named_parameters() if weight.requires_grad}


def _run(network: nn.Module, weights: Weights, inputs: Inputs, how: layers.Layers) -> Tensor:
    given = (
        ((), dict(inputs)) if isinstance(inputs, Mapping) else (layers.channels_last(inputs), {})
    )
    with layers.Swapped(how):
        outputs = functional_call(network, weights, *given)
    logits: Tensor = getattr(outputs, "logits", outputs)  # as transformers' models return them
    return logits
