"""The one training loop. A track gives it a module that turns episode numbers into a loss."""

import math
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

import numpy as np
import torch
from accelerate import Accelerator, DistributedDataParallelKwargs
from accelerate.utils import broadcast_object_list
from torch import Tensor, nn

from metaicl.errors import InputError
from metaicl.hardware import seeded, send, when_out_of_memory
from metaicl.progress import note, progress
from metaicl.training.interrupts import Abandoned, Interrupts
from metaicl.training.launch import is_sharded
from metaicl.training.run_folder import OpenRun
from metaicl.training.schedule import Schedule
from metaicl.training.state import MetricsRow, TrainingState, Validation

Measure = Callable[[int], Mapping[str, float]]


class Learner(nn.Module):
    """`forward(episodes)` gives the mean loss over the episodes with these numbers."""

    memory_advice = "lower --batch-size"
    rate_flag = "--learning-rate"
    uses_all_weights = True
    validate_every = 0
    """Steps between calls of `validate`, which also precede the first and follow the last."""

    def validate(self, model: nn.Module) -> Validation:
        """Every process calls this. `model` is this module as Accelerate wraps it."""
        raise NotImplementedError

    def cost(self, episode: int) -> float:
        """How much of one forward pass an episode fills. Gradients accumulate over passes."""
        return 0

    def counts(self, episodes: Sequence[int]) -> Mapping[str, int]:
        """Anything to be counted, over all processes, into a step's row."""
        return {}


def fit(
    learner: Learner,
    schedule: Schedule,
    accelerator: Accelerator,
    run: OpenRun | None = None,
    measure: Measure = lambda step: {},
) -> TrainingState:
    """Train in place. Step s sees the same episodes on any number of processes.

    Args:
        run: Where to resume from, and to keep metrics and checkpoints.
        measure: What to add to a step's row. Every process calls it, with the weights updated.
    """
    interrupts = run.interrupts if run else Interrupts()
    # Looking for unused weights also stops DDP regrouping gradients after a process's first step,
    # which would change how a resumed run's sums of three or more are rounded.
    is_three_cpus = accelerator.device.type == "cpu" and accelerator.num_processes > 2
    if is_three_cpus or not learner.uses_all_weights:
        accelerator.ddp_handler = DistributedDataParallelKwargs(find_unused_parameters=True)
    with when_out_of_memory(learner.memory_advice):
        state = TrainingState(learner, schedule, accelerator)
        if run:
            run.resume(state)
        started = time.monotonic() - state.seconds
        with progress(total=1.0, initial=state.done, bar_format=_BAR) as bar:
            while state.done < 1:
                before = state.done
                try:
                    if learner.validate_every and len(state.history) % learner.validate_every == 0:
                        took = _validate(learner, state, run, interrupts)
                        if schedule.minutes and not state.history:
                            started -= took  # the last validation will take as long as this first
                    row, stop = _step(learner, state, interrupts, started)
                except Abandoned:  # the weights are still those of the step before
                    stop = True
                else:
                    state.history.append({**row, **measure(len(state.history) + 1)})
                    if run:
                        run.log(state)
                    loss = f"step {len(state.history)}, loss {_recent_loss(state.history):.3f}"
                    bar.set_postfix_str(loss, refresh=False)
                    bar.update(min(state.done, 1) - before)
                if run and stop and state.done < 1:
                    run.checkpoint(state)
                    note(f"Stopped after step {len(state.history)}; the same command resumes")
                    interrupts.leave()
        if learner.validate_every:
            if run:
                run.checkpoint(state)  # a stop must not cost the steps since the last one
            _validate(learner, state, run)
            state.return_to_kept_weights()
    return state


def note_saved(folder: Path, state: TrainingState) -> None:
    steps, loss = len(state.history), _recent_loss(state.history)
    note(f"Saved {folder} after {steps} steps, at a loss of {loss:.3f}")
    scores = {each["step"]: each["score"] for each in state.validations}
    if scores and state.kept_step:
        change = f"from {scores[min(scores)]:.3g} to {scores[state.kept_step]:.3g}"
        note(f"It has the weights of step {state.kept_step}: validation went {change}")
    elif scores:
        note("Training did not help in validation, so the run has its starting weights")


def _recent_loss(history: Sequence[MetricsRow]) -> float:
    """The mean loss of the last steps: one step's depends mostly on which tasks it drew."""
    return sum(step["loss"] for step in history[-10:]) / len(history[-10:])


def _step(
    learner: Learner, state: TrainingState, interrupts: Interrupts, started: float
) -> tuple[MetricsRow, bool]:
    """Take the next step. Returns its row, and whether any process has been asked to stop."""
    accelerator, schedule, step = state.accelerator, state.schedule, len(state.history) + 1
    rank, processes = accelerator.process_index, accelerator.num_processes
    batch = range((step - 1) * schedule.batch_size, step * schedule.batch_size)
    # Like the episodes, dropout is a function of the step, so a checkpoint needs no random state.
    seed = int(np.random.SeedSequence([schedule.seed, step, rank]).generate_state(1)[0])

    with seeded(seed, accelerator.device), _stoppable(interrupts, accelerator):
        loss = _backpropagate(learner, state, batch)
        norm = accelerator.clip_grad_norm_(state.model.parameters(), schedule.clip or math.inf)

    # The host waits for the device only here. All processes get the same sums, and so agree on the
    # rate, on checkpoints and on the last step.
    counts = learner.counts(batch[rank::processes])
    known = send([time.monotonic() - started, interrupts.signal, *counts.values()], loss.device)
    measures = torch.cat([loss[None], _whole(norm)[None], known])
    total, norms, seconds, signals, *totals = accelerator.reduce(measures, "sum").tolist()
    # fp16's gradient scaler overflows on purpose, and skips those steps itself.
    if not (math.isfinite(total) and (accelerator.scaler or math.isfinite(norms))):
        raise InputError(f"training diverged at step {step}; lower {learner.rate_flag}")

    rate = schedule.rate(state.done, schedule.fraction_done(step, seconds / processes))
    state.optimizer.param_groups[0]["lr"] = rate
    state.optimizer.step()
    state.optimizer.zero_grad()
    row = {"step": step, "seconds": seconds / processes, "loss": total / processes}
    counted = dict(zip(counts, map(round, totals), strict=True))
    return {**row, "learning_rate": rate, **counted}, signals > 0


def _stoppable(
    interrupts: Interrupts | None, accelerator: Accelerator
) -> AbstractContextManager[None]:
    """A launcher allows seconds to stop. Several processes must first meet at a step's end."""
    is_alone = accelerator.num_processes == 1
    return interrupts.abandoning() if interrupts and is_alone else nullcontext()


def _validate(
    learner: Learner,
    state: TrainingState,
    run: OpenRun | None,
    interrupts: Interrupts | None = None,
) -> float:
    """Returns the seconds that it took."""
    step, started = len(state.history), time.monotonic()
    if state.validations and state.validations[-1]["step"] == step:  # before the run was resumed
        return 0
    with torch.no_grad(), _stoppable(interrupts, state.accelerator):
        # All go by the main process's score, or rounding could make them keep different steps.
        [validation] = broadcast_object_list([learner.validate(state.model)])
    state.add_validation(validation)
    if run:
        run.log_validation(state, validation)
    note(f"Step {step}: {validation.summary}")
    return time.monotonic() - started


def _backpropagate(learner: Learner, state: TrainingState, batch: range) -> Tensor:
    """Accumulate this process's part of the batch. Returns a loss to average over processes."""
    accelerator = state.accelerator
    passes = list(_passes(learner, batch, accelerator))
    total = torch.zeros((), device=accelerator.device)
    for episodes in passes:
        weight = len(episodes) * accelerator.num_processes / len(batch)
        # Under FSDP, putting the exchange off would leave whole gradients on every device.
        exchanges = episodes is passes[-1] or is_sharded(accelerator)
        with nullcontext() if exchanges else accelerator.no_sync(state.model):
            # With no episode a process must still join the exchange, so it adds a weightless one.
            loss = state.model(episodes or [batch[0]]) * weight
            # Accelerate divides by a number of passes that it is told, and ours are weighted.
            accelerator.backward(loss * accelerator.gradient_accumulation_steps)
        total += loss.detach()
    return total


def _passes(learner: Learner, batch: range, accelerator: Accelerator) -> Iterator[list[int]]:
    """This process's episodes, in order, filled into passes. The last pass may be empty."""
    rank, processes = accelerator.process_index, accelerator.num_processes
    episodes: list[int] = []
    filled = 0.0
    for first in range(0, len(batch), processes):
        turn = batch[first : first + processes]
        own = turn[rank : rank + 1]
        # FSDP's processes must all take equally many passes, so they go by each other's episodes.
        cost = max(map(learner.cost, turn if is_sharded(accelerator) else own), default=0)
        if episodes and cost and filled + cost > 1:
            yield episodes
            episodes, filled = [], 0.0
        episodes += own
        filled += cost
    yield episodes


def _whole(norm: Tensor) -> Tensor:
    """Under FSDP the norm is itself a distributed tensor."""
    return norm.full_tensor() if hasattr(norm, "full_tensor") else norm


_BAR = "Training {percentage:3.0f}%|{bar}| {elapsed} gone, {remaining} left{postfix}"
