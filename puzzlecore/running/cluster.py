"""A Dask cluster as the workers of a batch. Every wait on it has an end."""

import contextlib
import functools
import importlib.metadata
import logging
import pickle
import time
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Self

from puzzlecore.errors import InputError, MachineError
from puzzlecore.words import quoted

ANSWER_SECONDS = 10
"""How long to wait for the scheduler to answer, or for a cluster with no workers to get one."""
SILENT_SECONDS = 30
"""A worker with no heartbeat for so long is frozen. Dask itself waits five to ten minutes."""
POLL_SECONDS = 1


@dataclass
class _Task:
    call: bytes
    future: Any = None
    workers: set[str] | None = None
    """The workers that may run the task, or None for any."""


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ModuleNotFoundError as error:
            if error.name != "distributed":  # It is there, but broken.
                raise
            raise MachineError(
                "--scheduler needs Dask; install puzzlecli with its extra 'cluster', "
                "as in: pip install '.[cluster]'"
            ) from None
        # Dask reports at length, on standard error, what is said here in one line.
        for name in ("distributed", "distributed.client", "tornado", "asyncio"):
            logger = logging.getLogger(name)
            logger.handlers, logger.propagate = [logging.NullHandler()], False
        self._name = f"the scheduler at {quoted(address, 200)}"
        self._heartbeats: dict[str, tuple[float, float]] = {}
        """Each worker's last heartbeat by the scheduler's clock, and when we learned of it."""
        self._usable: set[str] | None = None
        """The workers that are not frozen, or None while that is all of them."""
        # Checked first, since the client reports a bad address as it does any other failure.
        try:
            distributed.comm.get_address_host_port(
                distributed.comm.resolve_address(address.strip())
            )
        except ValueError:
            raise InputError(
                f"{quoted(address, 200)} is not a scheduler's address, such as tcp://HOST:8786"
            ) from None
        except OSError:
            raise MachineError(f"cannot reach {self._name}: its host is unknown") from None

        class Client(distributed.Client):  # type: ignore[misc]
            def start(self, **options: Any) -> None:
                """Dask's `timeout` ends once connected, which a frozen scheduler still allows."""
                super().start(callback_timeout=ANSWER_SECONDS, **options)

            def __del__(self) -> None:
                """Dask's own would wait on a scheduler that has gone, and print a traceback."""

        try:
            with warnings.catch_warnings(action="ignore"):
                self._client: Any = Client(
                    address.strip(), timeout=ANSWER_SECONDS / 2, set_as_default=False
                )
        except Exception:
            raise MachineError(f"cannot reach {self._name}") from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        """Close the client, which cancels its work."""
        with contextlib.suppress(Exception):
            self._client.close(timeout=POLL_SECONDS)

    @contextlib.contextmanager
    def _asking(self) -> Iterator[None]:
        """Turn Dask's many errors for a broken connection into MachineError."""
        try:
            yield
        except MachineError:
            raise
        except Exception as error:
            if type(error).__name__ == "KilledWorker":
                raise MachineError("the cluster's workers keep dying; is memory short?") from None
            raise MachineError(
                f"lost {self._name}, or it cannot run this version ({type(error).__name__})"
            ) from None

    def threads(self) -> int:
        """How many threads the workers have, once there are any."""
        deadline = time.monotonic() + ANSWER_SECONDS
        with self._asking():
            while not (by_worker := self._client.nthreads(callback_timeout=ANSWER_SECONDS)):
                if time.monotonic() > deadline:
                    raise MachineError(f"{self._name} has had no workers for {ANSWER_SECONDS} s")
                time.sleep(0.2)
        return int(sum(by_worker.values()))

    def check_versions(self) -> None:
        """Compare versions, through the standard library, since a worker may lack puzzlecli."""
        ask = functools.partial(
            self._client.run, importlib.metadata.version, "puzzlecli", on_error="return"
        )
        with self._asking():
            try:
                # `run` takes no timeout of its own, and waits for every worker.
                versions = self._client.sync(ask, callback_timeout=ANSWER_SECONDS)
            except TimeoutError:  # One is busy or frozen. Each task makes the check again.
                return
        for worker, version in versions.items():
            if isinstance(version, ImportError):
                raise MachineError(f"the worker at {quoted(worker, 200)} does not have puzzlecli")
            if isinstance(version, str):  # Anything else is a worker that has just died.
                _check_version(version, _own_version())

    def submit(self, function: Callable[..., Any], /, *args: Any) -> _Task:
        # As bytes, or Dask would search the arguments for tasks and keys of its own.
        task = _Task(pickle.dumps((function, args)))
        with self._asking():
            self._send(task)
        return task

    def _send(self, task: _Task) -> None:
        """Submit the task. Dask cancels any earlier future of it, once nothing refers to that."""
        task.workers = self._usable
        task.future = self._client.submit(
            _serve, _own_version(), task.call, pure=False, workers=task.workers
        )

    def wait_for(self, task: _Task, while_waiting: Callable[[], None] = lambda: None) -> Any:
        """The task's result. The scheduler reruns a dead worker's tasks, and we a frozen one's."""
        patience = POLL_SECONDS
        with self._asking():
            while True:
                with contextlib.suppress(TimeoutError):
                    result, error = task.future.result(patience)
                    break
                if task.future.done():  # A timeout abandons the download, which then starts afresh.
                    patience *= 2
                while_waiting()
                self.threads()
                if self._may_be_stuck(task):
                    self._send(task)
        if isinstance(error, ImportError):
            raise MachineError(f"a worker cannot load a library: {quoted(str(error), 200)}")
        if error:
            raise error
        return result

    def _may_be_stuck(self, task: _Task) -> bool:
        live, frozen = self._sort_workers()
        if frozen and not live:
            raise MachineError(
                f"every worker has been silent for {SILENT_SECONDS} s, "
                f"such as the one at {quoted(min(frozen), 200)}; restart them"
            )
        self._usable = live if frozen else None
        if task.workers is None:
            return bool(frozen)
        return bool(task.workers & frozen) or not (task.workers & live)

    def _sort_workers(self) -> tuple[set[str], set[str]]:
        """The live workers and the frozen ones. A busy worker still sends its heartbeats."""
        # `scheduler_info` takes no timeout, and in some versions lists only five workers.
        info = self._client.sync(self._client.scheduler.identity, callback_timeout=ANSWER_SECONDS)
        now = time.monotonic()
        live: set[str] = set()
        for address, worker in info["workers"].items():
            beat, learned = self._heartbeats.get(address, (None, now))
            if beat != worker["last_seen"]:
                learned = now
                self._heartbeats[address] = worker["last_seen"], now
            if now - learned < SILENT_SECONDS:
                live.add(address)
        return live, set(info["workers"]) - live


@functools.cache
def _own_version() -> str:
    return importlib.metadata.version("puzzlecli")


def _check_version(workers: str, clients: str) -> None:
    if workers != clients:
        raise MachineError(
            f"a worker has puzzlecli {quoted(workers)}, but this is {quoted(clients)}; "
            "they must be the same, or the results could differ"
        )


def _serve(clients_version: str, call: bytes) -> tuple[Any, Exception | None]:
    """Run a task, after checking the version of a worker that may have joined in mid-run."""
    try:
        _check_version(_own_version(), clients_version)
        function, args = pickle.loads(call)
        return function(*args), None
    except Exception as error:
        return None, error
