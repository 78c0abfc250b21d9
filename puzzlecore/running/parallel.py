"""The one way to run a batch: chunks over an executor, in bounded memory, results in order."""

import functools
import itertools
import os
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future

Item = TypeVar("Item")
Result = TypeVar("Result")

Work = Callable[[Item, int], Result]
"""A function of an item and a number of cores. Its result must not depend on that number."""

MAX_JOBS = 256
SOLO_SECONDS = 0.15
"""Work done in this process before workers are judged worth starting."""
CHUNK_SECONDS, CLUSTER_CHUNK_SECONDS = 0.04, 0.2
MAX_CLUSTER_THREADS = 4096
MAX_CHUNK = 2000
SOLO_CHUNK = 128
CHUNKS_PER_WORKER = 4
"""Chunks in flight for each worker. Several, so that one slow item does not idle the others."""
WAKE_SECONDS = 0.05


class Cores(NamedTuple):
    jobs: int | None = None
    """How many cores to use. None for all, once the work proves large enough to pay for them."""
    scheduler: str | None = None
    """A Dask cluster's address. Then `jobs` is at most how many of its threads to keep busy."""

    @property
    def total(self) -> int:
        if self.jobs is not None:
            return self.jobs
        if hasattr(os, "sched_getaffinity"):
            return len(os.sched_getaffinity(0))
        return os.cpu_count() or 1


def ordered_map(
    work: Work[Item, Result],
    items: Iterable[Item],
    cores: Cores,
    *,
    read_ahead: bool = True,
    while_waiting: Callable[[], None] = lambda: None,
    ends_chunk: Callable[[Item], bool] = lambda item: False,
    ends_turn: Callable[[Item], bool] = lambda item: False,
) -> Generator[Result, None, None]:
    """The results for `items`, which may be endless. Closing the generator stops all work.

    Without `read_ahead`, work in this process answers each item before it asks for the next.
    `while_waiting` is called now and then during a wait on a worker, and may raise to end it.
    `ends_chunk` picks out large items, since a chunk's size may have been judged from small ones.
    After a chunk whose last item `ends_turn`, all are answered before another is asked for.
    """
    remaining, jobs = iter(items), cores.total
    take = functools.partial(_take, ends_chunk)
    in_chunks = functools.partial(_in_chunks, work, ends_turn)
    if cores.scheduler is not None:
        from puzzlecore.running.cluster import Cluster

        with Cluster(cores.scheduler) as cluster:
            threads = min(cluster.threads(), cores.jobs or MAX_CLUSTER_THREADS)
            cluster.check_versions()
            chunks = functools.partial(take, remaining)
            wait_for = functools.partial(cluster.wait_for, while_waiting=while_waiting)
            yield from in_chunks(chunks, cluster.submit, wait_for, threads, CLUSTER_CHUNK_SECONDS)
        return
    if jobs == 1 or cores.jobs is None:
        size, spent = 1, 0.0
        while jobs == 1 or spent < SOLO_SECONDS:
            chunk = take(remaining, size)
            if not chunk:
                return
            results, seconds = _run_chunk(work, chunk, jobs)
            yield from results
            spent += seconds
            # Even here chunks pay: one stage at a time stays in the processor's caches.
            size = (
                min(_next_size(size, len(chunk), seconds / CHUNK_SECONDS), SOLO_CHUNK)
                if read_ahead
                else 1
            )
    while (head := take(remaining, 2)) and ends_turn(head[-1]):
        yield from (work(item, jobs) for item in head)
    head += itertools.islice(remaining, 2 - len(head))
    if len(head) < 2:
        yield from (work(item, jobs) for item in head)
        return

    from puzzlecore.running.workers import LocalWorkers  # multiprocessing is slow to import.

    with LocalWorkers(jobs) as executor:
        chunks = functools.partial(take, itertools.chain(head, remaining))
        wait_for = functools.partial(result_of, while_waiting=while_waiting)
        yield from in_chunks(chunks, executor.submit, wait_for, jobs)


def result_of(future: "Future[Result]", while_waiting: Callable[[], None] = lambda: None) -> Result:
    """A future's result. It waits in turns, since Windows notices no Ctrl-C in a long wait."""
    while True:
        try:
            future.exception(WAKE_SECONDS)
        except TimeoutError:
            while_waiting()
            continue
        return future.result()


def _in_chunks(
    work: Work[Item, Result],
    ends_turn: Callable[[Item], bool],
    next_chunk: Callable[[int], list[Item]],
    submit: Callable[..., Any],
    wait_for: Callable[[Any], tuple[list[Result], float]],
    workers: int,
    chunk_seconds: float = CHUNK_SECONDS,
) -> Iterator[Result]:
    """The results from an executor, given its `submit` and a way to wait for its futures."""
    in_flight: deque[Any] = deque()
    size, room = 1, CHUNKS_PER_WORKER * workers
    while True:
        if not in_flight:
            room = CHUNKS_PER_WORKER * workers
        while len(in_flight) < room and (chunk := next_chunk(size)):
            in_flight.append(submit(_run_chunk, work, chunk, 1))
            if ends_turn(chunk[-1]):
                room = 0
        if not in_flight:
            return
        results, seconds = wait_for(in_flight.popleft())
        size = _next_size(size, len(results), seconds / chunk_seconds)
        yield from results


def _take(ends_chunk: Callable[[Item], bool], items: Iterator[Item], size: int) -> list[Item]:
    chunk = []
    for item in itertools.islice(items, size):
        chunk.append(item)
        if ends_chunk(item):
            break
    return chunk


def _next_size(size: int, done: int, share_of_time: float) -> int:
    fitting = int(done / max(share_of_time, 1e-5))
    return max(1, min(fitting, 2 * size, MAX_CHUNK))


def _run_chunk(
    work: Work[Item, Result], chunk: list[Item], jobs: int
) -> tuple[list[Result], float]:
    started = time.perf_counter()
    return [work(item, jobs) for item in chunk], time.perf_counter() - started
