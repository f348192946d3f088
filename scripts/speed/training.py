"""Training, beside the original's way and TRL's SFTTrainer. A step has the paper's 8 episodes."""

import gc
from collections.abc import Sequence
from functools import cache, partial
from tempfile import TemporaryDirectory
from typing import Any

import torch
import torch.nn.functional as F
from accelerate.state import AcceleratorState
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence
from transformers import PreTrainedModel, PrinterCallback, TrainerCallback

from metaicl.cli.process import keeping_all_freed_memory
from metaicl.data.collection import TextTask
from metaicl.hardware import has_native_bf16
from metaicl.text.engine.attention import without_cudnn
from metaicl.text.engine.decoder import Decoder
from metaicl.text.engine.tree import Branch
from metaicl.text.runs import ModelSource
from metaicl.text.settings import Recipe
from metaicl.text.train.episodes import PromptedEpisodes
from metaicl.text.train.objective import InContextLearner
from metaicl.training.launch import accelerating
from metaicl.training.loop import fit
from speed.common import (
    best_flop_rate,
    clock,
    forward_flops,
    plain_network,
    print_header,
    print_row,
    require_agreement,
    timed,
)

BATCH = 8
PADDED = 1024
WARM_UP = 2  # steps: the heap grows again once the first has made Adam's moments


def report(model: str, task: TextTask, device: torch.device) -> None:
    found, on_cpu = ModelSource.find(model), device.type == "cpu"
    best = "bf16" if has_native_bf16(device) else "fp32"
    steps = WARM_UP + (2 if on_cpu else 10)
    episodes = PromptedEpisodes([task], Recipe(queries=1), found.tokenizer(), found.context)
    branches = [episodes[n].prompts[0].branches[0] for n in range(steps * BATCH)]
    plain = plain_network(model, device)
    loss = -Decoder(found.load()[0]).score(branches[:1])[0]
    with torch.no_grad():
        theirs = [_padded_loss(plain, branches[:1]).item()]
    require_agreement("the original's way", [loss], theirs, by=1e-3)

    @cache
    def original(precision: str, dropout: bool, size: int) -> float:
        return the_originals_way(plain, branches[:size], precision, dropout)

    def trl(precision: str, dropout: bool, size: int) -> float:
        return with_trl(found, device, branches, precision, dropout, size, loss)

    sizes = [1, 2] if on_cpu else [1, 4, 8]
    original_size = min(sizes, key=partial(original, "fp32", True))
    trl_times = {size: trl(best, False, size) for size in ([1, 4] if on_cpu else sizes)}
    trl_size = min(trl_times, key=lambda size: trl_times[size])

    print_header(
        f"Training on `{task.name}`, ms a supervised example",
        "metaicl",
        "The original's way: fp32, dropout",
        "The same, at equal precision and dropout",
        "TRL, at equal precision and dropout",
        "Share of the limit",
    )
    rows = [(1, "fp32", True), (1, best, True), (1, best, False), (8, best, False)]
    for queries, precision, dropout in dict.fromkeys(rows):
        values = {"queries": queries, "precision": precision, "dropout": dropout, "steps": steps}
        ours, flops = with_metaicl(found, task, Recipe.parse(values), plain)
        times = [original("fp32", True, original_size), original(precision, dropout, original_size)]
        times.append(trl(precision, True, trl_size) if dropout else trl_times[trl_size])
        rate = best_flop_rate(device, torch.bfloat16 if precision == "bf16" else torch.float32)
        print_row(
            f"{queries} {'query' if queries == 1 else 'queries'}, {precision}"
            + ", dropout" * dropout,
            f"{1000 * ours:,.1f}",
            *(f"{1000 * theirs:,.0f} ({theirs / ours:.1f}x)" for theirs in times),
            f"{flops / rate / ours:.0%} of {rate / 1e9:,.0f} GFLOP/s",
        )


@keeping_all_freed_memory()  # as `metaicl train` does
def with_metaicl(
    model: ModelSource, task: TextTask, recipe: Recipe, plain: PreTrainedModel
) -> tuple[float, float]:
    """The seconds and the matrix arithmetic of a supervised example."""
    gc.collect()
    network, tokenizer = model.load()
    episodes = PromptedEpisodes([task], recipe, tokenizer, model.context)
    learner = InContextLearner(Decoder(network), episodes, recipe)
    with accelerating(recipe, plain.device) as accelerator:
        history = fit(learner, recipe, accelerator, None, _time).history
    warm, *later = history[WARM_UP - 1 :]
    examples = sum(step["queries"] for step in later)
    drawn = (episodes[n].prompts for n in range(BATCH * WARM_UP, BATCH * len(history)))
    flops = sum(3 * forward_flops(plain, [p.branches[0] for p in prompts]) for prompts in drawn)
    return (later[-1]["time"] - warm["time"]) / examples, flops / examples


def _time(step: int) -> dict[str, float]:
    return {"time": clock()}


@keeping_all_freed_memory()  # the peers get our allocator's settings too
def the_originals_way(
    network: PreTrainedModel, branches: Sequence[Branch], precision: str, dropout: bool
) -> float:
    """Seconds an example, from one pass and one update: padding makes all passes cost the same."""
    optimizer = torch.optim.AdamW(network.parameters(), lr=0)

    def backpropagate() -> None:
        with torch.autocast(network.device.type, torch.bfloat16, enabled=precision == "bf16"):
            loss = _padded_loss(network.train(dropout), branches)
        loss.backward()

    def update() -> None:
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step()

    one_pass = min(timed(backpropagate)[0] for _ in range(2))
    return one_pass / len(branches) + min(timed(update)[0] for _ in range(2)) / BATCH


def with_transformers(
    network: PreTrainedModel, branches: Sequence[Branch], precision: str
) -> float:
    """Seconds an example, with no dropout, each step's episodes in one batch, and fused Adam."""
    optimizer, ends = torch.optim.Adam(network.eval().parameters(), lr=0, fused=True), []
    for start in range(0, len(branches), BATCH):
        batch = branches[start : start + BATCH]
        tokens = [torch.tensor(a + b + c) for a, b, c in batch]
        labels = [torch.tensor([-100] * len(a + b) + list(c)) for a, b, c in batch]
        inputs, targets = (
            pad_sequence(rows, True, fill).to(network.device)
            for rows, fill in ((tokens, 0), (labels, -100))
        )
        with without_cudnn, torch.autocast(inputs.device.type, torch.bfloat16, precision == "bf16"):
            loss = network(inputs, labels=targets, use_cache=False).loss
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        ends.append(clock())
    return (ends[-1] - ends[WARM_UP - 1]) / (len(ends) - WARM_UP) / BATCH


def _padded_loss(network: PreTrainedModel, branches: Sequence[Branch]) -> Tensor:
    tokens, seen, scored = torch.zeros(3, len(branches), PADDED, dtype=torch.long)
    for row, (trunk, context, target) in enumerate(branches):
        length = len(trunk + context + target)
        tokens[row, :length], seen[row, :length] = torch.tensor(trunk + context + target), 1
        scored[row, length - len(target) : length] = 1
    tokens, seen, scored = (x.to(network.device) for x in (tokens, seen, scored[:, 1:]))
    logits = network(tokens, attention_mask=seen, use_cache=False).logits[:, :-1]
    losses = F.cross_entropy(logits.flatten(0, 1), tokens[:, 1:].flatten(), reduction="none")
    return torch.mean((losses.view_as(scored) * scored).sum(1) / scored.sum(1))


@keeping_all_freed_memory()
def with_trl(
    model: ModelSource,
    device: torch.device,
    branches: Sequence[Branch],
    precision: str,
    dropout: bool,
    size: int,
    first_loss: float,
) -> float:
    """Seconds an example, on the episodes that metaicl's one-query run draws."""
    import datasets
    from trl import SFTConfig, SFTTrainer

    gc.collect()
    datasets.disable_progress_bars()
    AcceleratorState._reset_state()
    rows = datasets.Dataset.from_list(
        [
            {"input_ids": a + b + c, "completion_mask": [0] * len(a + b) + [1] * len(c)}
            for a, b, c in branches
        ]
    )
    ends = []

    class Timer(TrainerCallback):
        def on_step_end(self, *arguments: Any, **options: Any) -> None:
            ends.append(clock())

    off = {} if dropout else dict.fromkeys(["attn_pdrop", "embd_pdrop", "resid_pdrop"], 0.0)
    with TemporaryDirectory() as scratch:
        settings = SFTConfig(
            scratch,
            completion_only_loss=True,
            per_device_train_batch_size=size,
            gradient_accumulation_steps=BATCH // size,
            num_train_epochs=1,
            train_sampling_strategy="sequential",
            bf16=precision == "bf16",
            use_cpu=device.type == "cpu",
            activation_checkpointing=False,
            optim="adamw_torch_fused",
            save_strategy="no",
            report_to="none",
            disable_tqdm=True,
        )
        trainer = SFTTrainer(
            plain_network(model.name, device, **off),
            settings,
            train_dataset=rows,
            eval_dataset=rows.select([0]),
            processing_class=model.tokenizer(),
            callbacks=[Timer()],
        )
        trainer.remove_callback(PrinterCallback)
        tolerance = 1e-3 if precision == "fp32" else 0.15
        require_agreement("TRL", [first_loss], [trainer.evaluate()["eval_loss"]], by=tolerance)
        trainer.train()
    return (ends[-1] - ends[WARM_UP - 1]) / (len(ends) - WARM_UP) / BATCH
