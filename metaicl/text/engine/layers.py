"""A network's repeated blocks: freezing them, sparing them work, and computing them again."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial

import torch
from torch import Tensor, nn
from torch.utils.checkpoint import checkpoint
from transformers import GradientCheckpointingLayer, PreTrainedModel

from metaicl.errors import InputError
from metaicl.hardware import available_memory
from metaicl.text.engine.attention import CPU_TRAINING_BLOCK, without_cudnn
from metaicl.text.engine.tree import Tree

WANTED_NODES: ContextVar[Tensor] = ContextVar("wanted_nodes")
"""The nodes whose last hidden state this thread's pass is for."""

_VECTORS = 32  # what a layer keeps of a node, in units of the model's width


class AtSomeNodes(nn.Module):
    """Runs a layer that treats each node alone on `WANTED_NODES`, and gives zero for the others."""

    def __init__(self, layer: nn.Module) -> None:
        super().__init__()
        self.layer = layer

    def forward(self, states: Tensor) -> Tensor:
        nodes = WANTED_NODES.get()
        outputs = self.layer(states.index_select(1, nodes))
        return torch.zeros_like(states, dtype=outputs.dtype).index_copy_(1, nodes, outputs)


def layers_of(network: PreTrainedModel) -> list[nn.Module]:
    return [layer for layer in network.modules() if isinstance(layer, GradientCheckpointingLayer)]


def freeze_first_layers(network: PreTrainedModel, fraction: float) -> None:
    """The gradient then stops short of them, and the embeddings need none of Adam's work."""
    layers = layers_of(network)
    if not layers:
        raise InputError(
            f"cannot find the layers of a {network.config.model_type}; give --frozen 0"
        )
    trained = {w for layer in layers[int(fraction * len(layers)) :] for w in layer.parameters()}
    for weight in network.parameters():
        weight.requires_grad &= weight in trained


def room_for_activations(model: nn.Module) -> float:
    """This process's bytes of main memory, less what gradients and Adam's moments will take."""
    share = available_memory() / int(os.environ.get("LOCAL_WORLD_SIZE", 1))
    trained = sum(weight.nbytes for weight in model.parameters() if weight.requires_grad)
    return float(share - 3 * trained) / 2  # the rest is for gaps in the heap, and other programs


def activation_bytes(network: PreTrainedModel, tree: Tree) -> float:
    """About how much a CPU keeps of this pass for its gradient."""
    config = network.config.get_text_config()
    copies = 3 if network.training else 1  # dropout keeps its mask and its result
    weights = getattr(config, "num_attention_heads", 0) * copies
    for_a_pair = weights + 2 * config.hidden_size / CPU_TRAINING_BLOCK
    numbers = _VECTORS * config.hidden_size * len(tree.tokens) + for_a_pair * sum(tree.positions)
    bytes_each = 2 if torch.is_autocast_enabled("cpu") else 4
    return float(numbers * config.num_hidden_layers * bytes_each)


@contextmanager
def recomputing(network: PreTrainedModel) -> Iterator[None]:
    """Layers run inside keep only their inputs. transformers' own is off whenever dropout is."""
    layers = layers_of(network)
    for layer in layers:
        layer.forward = partial(checkpoint, without_cudnn(layer.forward), use_reentrant=False)
    try:
        yield
    finally:
        for layer in layers:
            del layer.forward
