"""Where work runs: the device, its precision and its threads, however the process was launched."""

import os
import re
import threading
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path
from typing import Any

import psutil
import torch
from accelerate import Accelerator, DistributedType, PartialState
from accelerate.state import AcceleratorState, GradientState
from accelerate.tracking import get_available_trackers
from accelerate.utils import broadcast_object_list, parse_flag_from_env, patch_environment

from metaicl.errors import InputError
from metaicl.hardware import best_device, choose_device, has_native_bf16, seeded
from metaicl.progress import note
from metaicl.training.schedule import Schedule

# `accelerate launch`, `accelerate-launch` or `python -m accelerate.commands.launch`
_LAUNCH_COMMAND = re.compile(r"accelerate(\0|-|.commands.)launch(\.py)?\0(?P<rest>.*)", re.DOTALL)

# Accelerate's state and torch's generators are the whole process's, so threads take turns.
_TURN = threading.RLock()


@contextmanager
def accelerating(
    schedule: Schedule, device: str | torch.device | None = None, logs: Path | None = None
) -> Iterator[Accelerator]:
    """An Accelerator for this block alone, in which torch's generators have the schedule's seed."""
    available = list(map(str, get_available_trackers())) if schedule.trackers else []
    if lacking := [name for name in schedule.trackers if name not in available]:
        raise InputError(
            f"the tracker {lacking[0]!r} is unknown to Accelerate or not installed; "
            f"installed are: {', '.join(available) or 'none'}"
        )
    with joined_processes(device, patience=None) as processes:
        accelerator = Accelerator(
            mixed_precision=_mixed_precision(schedule, processes.device),
            log_with=list(schedule.trackers) or None,
            project_dir=logs,
        )
        batch, count = schedule.batch_size, processes.num_processes
        if batch < count:
            note(
                f"warning: a batch of {batch} episodes gives work to only {batch} of the {count} "
                f"processes; --batch-size {count} would use them all"
            )
        with seeded(schedule.seed, processes.device):
            yield accelerator


@contextmanager
def joined_processes(
    device: str | torch.device | None = None, patience: timedelta | None = timedelta(days=1)
) -> Iterator[PartialState]:
    """The launcher's processes, or just this one. The host gets its own set-up back afterwards.

    Args:
        patience: How long one process may wait for another. None is torch's default.
    """
    with _TURN, _own_accelerate_state(), _own_threads():
        on_cpu, variables = _placement(device)
        with patch_environment(**variables):
            processes = PartialState(cpu=on_cpu, timeout=patience)
        yield processes


@contextmanager
def _own_accelerate_state() -> Iterator[None]:
    """Accelerate fixes a process's device and precision once, with no public way to undo that."""
    states = [kind._shared_state for kind in (PartialState, AcceleratorState, GradientState)]
    hosts = [dict(state) for state in states]
    for state in states:
        state.clear()
    try:
        yield
    finally:
        for state, host in zip(states, hosts, strict=True):
            state.clear()
            state.update(host)


@contextmanager
def _own_threads() -> Iterator[None]:
    """The launcher sets one thread when told nothing, which is not the user's choice."""
    launch, hosts = _launcher_arguments(), torch.get_num_threads()
    if launch is not None and launch.num_cpu_threads_per_process is None:
        torch.set_num_threads(_cores_per_process())
    try:
        yield
    finally:
        if torch.get_num_threads() != hosts:
            torch.set_num_threads(hosts)


def _placement(asked: str | torch.device | None) -> tuple[bool, dict[str, str]]:
    """Accelerate's `cpu` option, and the variable that keeps it from choosing MPS by itself."""
    on_cpu = parse_flag_from_env("ACCELERATE_USE_CPU")
    asked = asked or ("cpu" if on_cpu else os.environ.get("ACCELERATE_TORCH_DEVICE"))
    if "LOCAL_RANK" not in os.environ:
        device = choose_device(asked)
        return on_cpu and device.type == "cpu", {"ACCELERATE_TORCH_DEVICE": str(device)}
    if asked and str(asked) not in ("cpu", best_device().type):
        raise InputError(f"a launcher gives each process its device; leave out --device {asked}")
    return str(asked or best_device().type) == "cpu", {}


def _mixed_precision(schedule: Schedule, device: torch.device) -> str:
    """The launcher says `no` when told nothing, so only what the user did tell it stands."""
    if schedule.precision != "auto":
        return "no" if schedule.precision == "fp32" else schedule.precision
    launch, native = _launcher_arguments(), "bf16" if has_native_bf16(device) else "no"
    is_chosen = launch is None or launch.mixed_precision is not None
    return os.environ.get("ACCELERATE_MIXED_PRECISION", native) if is_chosen else native


def on_main_process[T](processes: Accelerator | PartialState, work: Callable[[], T]) -> T:
    """Do `work` once. Every process waits for it, and gets its result or its InputError."""
    outcome: list[Any] = [None, None]
    if processes.is_main_process:
        try:
            outcome[0] = work()
        except InputError as error:
            outcome[1] = str(error)
    result: T
    result, message = broadcast_object_list(outcome)
    if message:
        raise InputError(message)
    return result


def is_sharded(accelerator: Accelerator) -> bool:
    return bool(accelerator.distributed_type == DistributedType.FSDP)


def describe_hardware(accelerator: Accelerator) -> dict[str, str | int]:
    shared = "DDP" if accelerator.num_processes > 1 else "no"
    return {
        "device": accelerator.device.type,
        "precision": "fp32" if accelerator.mixed_precision == "no" else accelerator.mixed_precision,
        "processes": accelerator.num_processes,
        "distributed": "FSDP" if is_sharded(accelerator) else shared,
        "threads": torch.get_num_threads(),
    }


def hardware_line(accelerator: Accelerator) -> str:
    return ", ".join(f"{key}: {value}" for key, value in describe_hardware(accelerator).items())


def _launcher_arguments() -> Namespace | None:
    """What the user told `accelerate launch`, by flag, config file or environment variable.

    It passes its defaults on in the same variables as the user's choices, so we read its command.
    """
    if "ACCELERATE_MIXED_PRECISION" not in os.environ:
        return None
    from accelerate.commands.config import default_config_file, load_config_from_file
    from accelerate.commands.launch import launch_command_parser

    launcher = psutil.Process(os.getppid())
    command = _LAUNCH_COMMAND.search("\0".join(launcher.cmdline()))
    if command is None:
        return None
    arguments: Namespace = launch_command_parser().parse_args(command["rest"].split("\0"))
    if arguments.num_cpu_threads_per_process is None:
        arguments.num_cpu_threads_per_process = launcher.environ().get("OMP_NUM_THREADS")
    has_config = arguments.config_file or Path(default_config_file).is_file()
    if arguments.mixed_precision is None and has_config:
        arguments.mixed_precision = load_config_from_file(arguments.config_file).mixed_precision
    return arguments


def _cores_per_process() -> int:
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    cores = min(allowed or 1, psutil.cpu_count(logical=False) or 1)
    return max(1, int(cores) // int(os.environ.get("LOCAL_WORLD_SIZE", 1)))
