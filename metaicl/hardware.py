"""The machine: its devices and its memory."""

import ctypes
import os
import platform
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path

import psutil
import torch

from metaicl.errors import InputError

CPU = torch.device("cpu")

# For each version of cgroups: where it is mounted, the files with a group's limit and its use, and
# the prefix of the lines of memory.stat that count the groups below it too.
_CGROUP_V2 = "sys/fs/cgroup", "memory.max", "memory.current", ""
_CGROUP_V1 = "sys/fs/cgroup/memory", "memory.limit_in_bytes", "memory.usage_in_bytes", "total_"
_CACHED_FILES = "active_file", "inactive_file"


def best_device() -> torch.device:
    """Never Apple's MPS, which lacks some operations, and on which nothing here is tested."""
    device = torch.accelerator.current_accelerator(check_available=True)
    return CPU if device is None or device.type == "mps" else device


def choose_device(name: str | torch.device | None) -> torch.device:
    try:
        if name is None:
            return best_device()
        probe = torch.zeros(1, device=name)
        probe.item()  # "meta" takes tensors, but holds no values
        return probe.device
    except (RuntimeError, AssertionError):  # the second is torch's word for a build without CUDA
        raise InputError(f"there is no device {name!r} here; try {best_device().type!r}") from None


def send(values: object, device: torch.device) -> torch.Tensor:
    """Put numbers on the device, without waiting for it to finish its work where that is safe."""
    tensor = torch.as_tensor(values)
    if device.type == "mps" and tensor.dtype == torch.float64:  # which MPS does not have
        tensor = tensor.float()
    # CUDA copies the source before it returns. MPS reads it later, when it may have been freed.
    return tensor.to(device, non_blocking=device.type == "cuda")


@contextmanager
def seeded(seed: int, device: torch.device = CPU) -> Iterator[None]:
    """Seed torch's generators for the CPU and the device, and put them back afterwards."""
    others = [] if device.type == "cpu" else [device]
    with torch.random.fork_rng(others, device_type=device.type):
        torch.default_generator.manual_seed(seed)
        for other in others:  # `torch.manual_seed` would seed every device
            state = torch.Generator(other).manual_seed(seed).get_state()
            torch.get_device_module(other).set_rng_state(state, other)
        yield


@contextmanager
def in_plain_torch() -> Iterator[None]:
    """Without the caller's autocast or default device, which are each thread's own."""
    if _first_process() != os.getpid():
        # torch's threads do not survive a fork, and a child that waits for them hangs.
        torch.set_num_threads(1)
    with ExitStack() as modes:
        for kind in filter(torch.is_autocast_enabled, ("cpu", "cuda", "mps", "xpu")):
            modes.enter_context(torch.autocast(kind, enabled=False))
        if torch.get_default_device() != CPU:
            modes.enter_context(CPU)
        yield


@cache
def _first_process() -> int:
    """The first in which we computed anything."""
    return os.getpid()


def pool_of(workers: int, threads: int) -> ThreadPoolExecutor:
    """Whose workers each give torch so many threads. Use it inside `keeping_threads`."""

    def start() -> None:
        torch.get_num_threads()  # torch's own set-up of a thread, which would undo ours if later
        torch.set_num_threads(threads)

    return ThreadPoolExecutor(workers, initializer=start)


@contextmanager
def keeping_threads() -> Iterator[int]:
    """This thread's count, which a worker's would replace as the default of any later thread."""
    threads = torch.get_num_threads()
    try:
        yield threads
    finally:
        torch.set_num_threads(threads)


def has_native_bf16(device: torch.device) -> bool:
    """Emulated bf16 is a hundred times slower than fp32, so "supported" is not enough."""
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    features = torch.cpu.get_capabilities()
    return device.type == "cpu" and bool(features.get("avx512_bf16") or features.get("amx_bf16"))


def available_memory(root: Path = Path("/")) -> int:
    """The bytes that the machine has free, or fewer if a container's limit is nearer."""
    if platform.libc_ver()[0] == "glibc":  # until then, what the heap keeps counts as in use
        ctypes.CDLL(None).malloc_trim(0)
    return min([int(psutil.virtual_memory().available), *_room_in_cgroups(root)])


def _room_in_cgroups(root: Path) -> Iterator[int]:
    """What is left under the limit of this process's control group, and of each one above it."""
    for line in _lines(root / "proc/self/cgroup"):
        _, controllers, path = line.split(":", 2)
        if controllers and "memory" not in controllers.split(","):
            continue
        mount, limit, use, prefix = _CGROUP_V1 if controllers else _CGROUP_V2
        group = Path(path.lstrip("/"))
        for folder in (root / mount / each for each in (group, *group.parents)):
            # A container sees only its own part of the tree, and "max" means no limit.
            with suppress(OSError, ValueError):
                room = int((folder / limit).read_bytes()) - int((folder / use).read_bytes())
                # Cached files count as used, but are given up before anything is killed.
                stat = dict(map(str.split, _lines(folder / "memory.stat")))
                yield room + sum(int(stat.get(prefix + name, 0)) for name in _CACHED_FILES)


def _lines(path: Path) -> list[str]:
    return path.read_text("utf-8").splitlines() if path.exists() else []


@contextmanager
def when_out_of_memory(advice: str) -> Iterator[None]:
    try:
        yield
    except (MemoryError, RuntimeError) as error:
        # torch's error for a CPU has no class of its own.
        words = ("out of memory", "can't allocate memory", "bad_alloc")
        if isinstance(error, MemoryError) or any(word in str(error) for word in words):
            raise InputError(f"out of memory; {advice}") from None
        raise
