"""What the benchmarks share: a clock, a table, models, and the machine's limit."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from tokenizers import ByteLevelBPETokenizer
from torch import nn
from transformers import (
    AutoConfig,
    AutoModelForCausalLM,
    PreTrainedModel,
    PreTrainedTokenizerBase,
    PreTrainedTokenizerFast,
)

from metaicl.data.collection import TextTask
from metaicl.data.examples import Example
from metaicl.hardware import best_device
from metaicl.kernels import pack_weights
from metaicl.pretrained import quietly
from metaicl.text.calibration import Deal
from metaicl.text.engine.tree import Branch, pack
from metaicl.text.prompts.prompter import make_prompter
from metaicl.text.prompts.tokens import ExampleTokenizer
from metaicl.text.settings import Format, ModelMethod

K = 16
SIZES: dict[str, dict[str, Any]] = {
    "gpt2": {},
    "gpt2-large": {"n_embd": 1280, "n_layer": 36, "n_head": 20},
}


def clock() -> float:
    if torch.cuda.is_available():
        torch.cuda.synchronize()
    return time.perf_counter()


def timed[T](work: Callable[..., T], *arguments: object) -> tuple[float, T]:
    started = clock()
    result = work(*arguments)
    return clock() - started, result


def print_header(*cells: str) -> None:
    print_row(*cells)
    print("|---" * len(cells) + "|")


def print_row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def require_agreement(peer: str, ours: Sequence[float], theirs: Sequence[float], by: float) -> None:
    difference = max(abs(a - b) for a, b in zip(ours, theirs, strict=True))
    if not difference <= by:
        raise SystemExit(f"{peer} disagrees with metaicl, by {difference}")


def plain_network(model: str, device: torch.device, **config: object) -> PreTrainedModel:
    with quietly():
        network = AutoModelForCausalLM.from_pretrained(model, dtype=torch.float32, **config)
    return nn.Module.to(network, device)


def save_random_model(folder: Path, size: dict[str, Any], tasks: Sequence[TextTask]) -> str:
    """With a tokeniser trained on the tasks, which gives about as many tokens as GPT-2's."""
    backend = ByteLevelBPETokenizer()
    texts = (f"{row.input} {row.output}" for task in tasks for row in task.train)
    most = size.get("vocab_size", 30000)
    backend.train_from_iterator(texts, most, special_tokens=["<|endoftext|>"], show_progress=False)
    # So that every token that the model may write has a text, by which answers are compared.
    backend.add_tokens(
        [f"<{n}>" for n in range(backend.get_vocab_size(), size.get("vocab_size", 50257))]
    )
    backend.save(path := str(folder / "tokenizer.json"))
    PreTrainedTokenizerFast(tokenizer_file=path, eos_token="<|endoftext|>").save_pretrained(folder)
    with quietly():
        config = AutoConfig.for_model(**{"model_type": "gpt2", **size})
        with torch.device(best_device()):  # a CPU takes seconds to draw a large model
            network = AutoModelForCausalLM.from_config(config)
        network.save_pretrained(folder)
    return str(folder)


def scored_branches(
    shown: Sequence[Example],
    asked: Sequence[Example],
    method: ModelMethod,
    tokenizer: PreTrainedTokenizerBase,
    context: int,
) -> list[Branch]:
    """The sequences that `predict` scores, for inputs that share their options."""
    if method == "calibrated":
        deal = Deal.of(shown, tokenizer, Format(method=method), context)
        branches = []
        for prompt, group in zip(deal.prompts, deal.hands, strict=True):
            others = (e for index, e in enumerate(deal.demonstrations) if index not in group)
            read = [*asked, *(replace(example, options=asked[0].options) for example in others)]
            branches += scored_branches(prompt, read, "direct", tokenizer, context)
        return branches
    format = Format(method=method)
    tokens = ExampleTokenizer(tokenizer, format)
    prompter = make_prompter(tokens.labelled(shown), format, context)
    queries = tokens.with_options(asked)
    return [branch for query in queries for branch in prompter.prompts([query])[0].branches]


def forward_flops(network: PreTrainedModel, branches: Sequence[Branch]) -> int:
    """The matrix arithmetic of these sequences, with nothing computed twice."""
    [tree] = pack(dict(enumerate(branches)), 2**62, trunk_is_cached=False)
    embeddings = {id(m.weight) for m in network.modules() if isinstance(m, nn.Embedding)}
    matrices = [w for w in network.base_model.parameters() if w.ndim == 2]
    layers = sum(w.numel() for w in matrices if id(w) not in embeddings) * len(tree.tokens)
    pairs = sum(tree.positions) + len(tree.positions)
    attention = 2 * network.config.hidden_size * network.config.num_hidden_layers * pairs
    head = network.get_output_embeddings().weight.numel() * len(set(tree.predictors))
    return int(2 * (layers + attention + head))


@torch.inference_mode()
def best_flop_rate(device: torch.device, dtype: torch.dtype) -> float:
    """The fastest matrix product that any route gives, over several sizes."""
    rates = []
    for rows, width in [(512, 768), (1024, 1024)] + [(16384, 2048)] * (device.type == "cuda"):
        inputs = torch.randn(rows, width, device=device, dtype=dtype)
        layer = nn.Linear(width, 4 * width, bias=False, device=device, dtype=dtype)
        pack_weights(packed := nn.Sequential(layer))
        seconds = min(timed(route, inputs)[0] for route in (layer, packed) for _ in range(10))
        rates.append(8 * rows * width**2 / seconds)
    return max(rates)
