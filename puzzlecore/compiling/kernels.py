"""numba kernels: cached on disk, announced when they compile, and free of the GIL.

A kernel is compiled again when its file changes, or any of ours that the file imports.
"""

import functools
import hashlib
import logging
import re
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import numba
import numpy as np
from numba.core import event
from numba.extending import intrinsic
from numpy.typing import NDArray

from puzzlecore.rng import GOLDEN_GAMMA
from puzzlecore.running.budget import Budget

Function = TypeVar("Function", bound=Callable[..., Any])

COMPILING = "compiling for this machine, which takes a while the first time"
UNCACHED = "compiling on every run, as no cache folder can be written; NUMBA_CACHE_DIR can name one"

Ints = NDArray[np.int64]
Words = NDArray[np.uint64]
Bytes = NDArray[np.uint8]


_ROOT = Path(__file__).parents[2]
_OUR_IMPORT = re.compile(
    r"^(?:from|import) ((?:puzzlecore|solvers|generators|frontends)\b[\w.]*)"
    r"(?: import (\([^)]*|.*))?",
    re.MULTILINE,
)


@functools.cache
def _source(file: Path) -> tuple[bytes, list[Path]]:
    """A digest of the file, and the files of ours that it imports at its top level."""
    text, imported = file.read_text(encoding="utf-8"), []
    for module, names in _OUR_IMPORT.findall(text):
        base = _ROOT.joinpath(*module.split("."))
        for path in (base, *(base / name for name in re.findall(r"\w+", names) if base.is_dir())):
            imported += [path.with_suffix(".py"), path / "__init__.py"]
    return hashlib.sha256(text.encode()).digest(), [path for path in imported if path.is_file()]


@functools.cache
def _stamp(file: Path) -> bytes:
    """A digest of a kernel's file and its imports, whose helpers and constants numba builds in."""
    files = [file]
    for each in files:
        files += [path for path in _source(each)[1] if path not in files]
    digests = b"".join(_source(each)[0] for each in files)
    return hashlib.sha256(numba.__version__.encode() + digests).digest()


def known_options(**options: bool) -> dict[str, bool]:
    """The given options that this numba has. They are undocumented, and only add speed."""
    try:
        from numba.core.cpu import CPUTargetOptions
    except ImportError:
        return {}
    return {name: value for name, value in options.items() if hasattr(CPUTargetOptions, name)}


def kernel(function: Function, **options: bool) -> Function:
    jit = functools.partial(numba.njit, nogil=True, error_model="numpy", **options)
    stamp = _stamp(Path(function.__code__.co_filename))
    compiled: Function = jit()(function)
    try:
        from puzzlecore.compiling.kernel_cache import attach

        attach(compiled, stamp)
    except Exception:  # numba's private classes may change in any way.
        # Its own cache names files after the function, so this keeps out code that is out of date.
        function.__qualname__ += f"_{stamp.hex()[:16]}"
        try:
            compiled = jit(cache=True)(function)
        except RuntimeError:  # Neither the install folder nor the user's cache can be written.
            _compilations.notice = UNCACHED
    return compiled


def inlined(function: Function) -> Function:
    """A helper for kernels, merged into its callers so that passing arrays costs nothing."""
    compiled: Function = numba.njit(inline="always", error_model="numpy")(function)
    return compiled


def lean_kernel(function: Function) -> Function:
    """A kernel that makes no arrays, and so need not count references to those that it is lent."""
    return kernel(function, **known_options(_nrt=False))


def lean(function: Function) -> Function:
    """A helper for lean kernels, merged into its callers."""
    options = known_options(
        _nrt=False, forceinline=True, no_cpython_wrapper=True, no_cfunc_wrapper=True
    )
    compiled: Function = numba.njit(error_model="numpy", **options)(function)
    return compiled


class _Compilations(event.Listener):  # type: ignore[misc]
    def __init__(self) -> None:
        self.seconds, self.notice = 0.0, COMPILING
        self._depth = 0
        self._started = 0.0

    def on_start(self, started: event.Event) -> None:
        if not self._depth:
            if not self.seconds:
                logging.getLogger("puzzlecli").warning(self.notice)
            self._started = time.perf_counter()
        self._depth += 1

    def on_end(self, ended: event.Event) -> None:
        self._depth -= 1
        if not self._depth:
            self.seconds += time.perf_counter() - self._started


_compilations = _Compilations()
event.register("numba:compile", _compilations)


def excusing_compilation(budget: Budget, warm_up: Callable[[], object]) -> Budget:
    """Have `warm_up` call the kernels now, and put off any deadline by the time spent compiling."""
    before = _compilations.seconds
    warm_up()
    if budget.deadline is None:
        return budget
    return budget._replace(deadline=budget.deadline + _compilations.seconds - before)


signed: Callable[[Any], int] = np.int64  # type: ignore[assignment]
"""A cast for kernels, where arithmetic that mixes signed and unsigned integers gives floats."""


def _bit_instruction(name: str) -> Callable[[Any], int]:
    def define(context: Any, word: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            value = context.cast(builder, args[0], word, numba.int64)
            zero_is_defined = () if name == "ctpop" else (context.get_constant(numba.boolean, 0),)
            return getattr(builder, name)(value, *zero_is_defined)

        return numba.int64(word), generate

    instruction: Callable[[Any], int] = intrinsic(define)
    return instruction


popcount = _bit_instruction("ctpop")
trailing_zeros = _bit_instruction("cttz")


@lean
def _mix(z: np.uint64) -> np.uint64:
    z = (z ^ (z >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    z = (z ^ (z >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return z ^ (z >> np.uint64(31))


@lean
def drawn(seed: np.uint64, stream: int, index: int) -> np.uint64:
    """`puzzlecore.rng.draw`, for kernels."""
    return _mix(_mix(seed) + np.uint64(GOLDEN_GAMMA) * np.uint64((stream << 32) + index + 1))


@lean
def _next_word(state: Words) -> np.uint64:
    state[0] += np.uint64(GOLDEN_GAMMA)
    return _mix(state[0])


@lean
def rng_below(state: Words, bound: int) -> int:
    """Exactly `Rng.below`, for a bound below 2^31 and the stream whose state is `state[0]`."""
    word = _next_word(state)
    high, low = signed(word >> np.uint64(32)), signed(word) & 0xFFFFFFFF
    return (high * bound + (low * bound >> 32)) >> 32


@inlined
def next_random(state: Words) -> int:
    """31 bits from the SplitMix64 stream whose state is `state[0]`."""
    return signed(_next_word(state) >> np.uint64(33))


@inlined
def random_below(state: Words, bound: int) -> int:
    return (next_random(state) * bound) >> 31


@inlined
def accepts(state: Words, loss: int, lenience: int) -> bool:
    """Whether annealing keeps a change. It survives each unit of loss `lenience` times in 1000."""
    while loss > 0 and random_below(state, 1000) < lenience:
        loss -= 1
    return loss <= 0
