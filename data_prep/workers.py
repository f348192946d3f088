"""Building tasks side by side, so that one that fails takes no other with it."""

import signal
from collections import deque
from collections.abc import Callable, Generator, Mapping
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from contextlib import closing
from dataclasses import dataclass

from loky import ProcessPoolExecutor, cpu_count

from metaicl.errors import InputError
from metaicl.progress import progress

MOST_WORKERS = 8


class SourceError(Exception):
    """A source cannot be had, for a cause that the message explains."""


@dataclass(frozen=True)
class Failure:
    cause: str
    is_bad_input: bool = False


def attempt[T](work: Callable[[], T]) -> T | Failure:
    try:
        return work()
    except (InputError, SourceError) as error:
        return Failure(str(error), is_bad_input=isinstance(error, InputError))
    except Exception as error:  # A source can fail in any way that its library or a network can.
        return Failure(f"{type(error).__name__}: {' '.join(str(error).split())}")


def run_all[T](
    work: Mapping[str, Callable[[], T]], workers: int | None, description: str
) -> Generator[tuple[str, T | Failure]]:
    """Yield each name with its result, as they finish. `workers` defaults to one for each core."""
    workers = min(workers or min(cpu_count(), MOST_WORKERS), len(work))
    results = (
        _in_processes(work, workers)
        if workers > 1
        else ((name, attempt(function)) for name, function in work.items())
    )
    bar = progress(total=len(work), desc=description, unit=" tasks", show=bool(work))
    with bar, closing(results):
        for name, result in results:
            bar.set_postfix_str(name, refresh=False)
            bar.update()
            yield name, result


def _in_processes[T](
    work: Mapping[str, Callable[[], T]], workers: int
) -> Generator[tuple[str, T | Failure]]:
    # A pool for each worker: one that is killed, say for memory, would break all in a shared pool.
    # That goes for joblib's too, and for Pebble's if the worker is still starting.
    idle = [_new_worker() for _ in range(workers)]
    busy: dict[Future[T | Failure], tuple[str, ProcessPoolExecutor]] = {}
    waiting = deque(work)
    try:
        while waiting or busy:
            while waiting and idle:
                name, worker = waiting.popleft(), idle.pop()
                busy[worker.submit(attempt, work[name])] = name, worker
            for future in wait(busy, return_when=FIRST_COMPLETED).done:
                name, worker = busy.pop(future)
                died = isinstance(future.exception(), BrokenExecutor)
                idle.append(_new_worker() if died else worker)
                yield name, Failure("its process was killed") if died else future.result()
    finally:
        for worker in idle + [worker for _, worker in busy.values()]:
            worker.shutdown(kill_workers=bool(busy))  # Ctrl-C must not wait for a download to end.


def _new_worker() -> ProcessPoolExecutor:
    """Unlike the standard library's, loky's workers do not run the caller's script again."""
    return ProcessPoolExecutor(
        1,
        initializer=signal.signal,
        initargs=(signal.SIGINT, signal.SIG_IGN),
        env={"LOKY_MAX_MEMORY_LEAK_SIZE": "1e15"},  # A large task after a small one is no leak.
    )
