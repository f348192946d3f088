"""Settings that make a CPU faster, but that cannot be put back, so only the commands apply them."""

import ctypes
import os
import platform
from collections.abc import Iterator
from contextlib import contextmanager

_TRIM_THRESHOLD, _TOP_PAD, _MMAP_THRESHOLD, _MMAP_MAX = -1, -2, -3, -4  # from malloc.h
_MIB = 2**20


def use_huge_pages() -> None:
    """They save a fifth of a training step in page faults. Call this before importing torch."""
    os.environ.setdefault("THP_MEM_ALLOC_ENABLE", "1")


def keep_freed_memory(kernels: int = 256) -> None:
    """Left alone, glibc hands freed activations back to the system, and faults them in again."""
    _tell_glibc({_TRIM_THRESHOLD: 1024 * _MIB, _TOP_PAD: 64 * _MIB, _MMAP_THRESHOLD: 32 * _MIB})
    # oneDNN would keep a kernel for each of the last 1,024 shapes, in gigabytes.
    for cache_size in ("LRU_CACHE_CAPACITY", "ONEDNN_PRIMITIVE_CACHE_CAPACITY"):
        os.environ.setdefault(cache_size, str(kernels))


@contextmanager
def keeping_all_freed_memory() -> Iterator[None]:
    """For training, whose every pass frees gigabytes, with gradients as large as the vocabulary."""
    keep_freed_memory()
    _tell_glibc({_TRIM_THRESHOLD: -1, _MMAP_MAX: 0})
    try:
        yield
    finally:
        _tell_glibc({_TRIM_THRESHOLD: 1024 * _MIB, _MMAP_MAX: 65536})


def _tell_glibc(options: dict[int, int]) -> None:
    if platform.libc_ver()[0] == "glibc":
        for option, value in options.items():
            ctypes.CDLL(None).mallopt(option, value)
