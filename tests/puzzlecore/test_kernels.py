"""The cache of kernels, over a small package that each `load` imports as a new run would."""

import errno
import importlib
import logging
import os
import subprocess
import sys
import types

import pytest
from numba.core import caching
from numba.core.caching import FunctionCache, IndexDataCacheFile

import solvers
from puzzlecore.compiling import kernel_cache, kernels
from tests.support import run

PRIVATE_OPTIONS = dict.fromkeys(["_nrt", "forceinline", "no_cpython_wrapper", "no_cfunc_wrapper"])
KERNEL = """
from puzzlecore.compiling.kernels import kernel
from solvers.toy import (
    helper,
)

@kernel
def run(n):
    return helper.scaled(n)
"""
HELPER = """
from puzzlecore.compiling.kernels import inlined
from solvers.toy.constants import FACTOR

@inlined
def scaled(n):
    return n * FACTOR
"""


@pytest.fixture
def load(tmp_path, monkeypatch):
    (folder := tmp_path / "solvers" / "toy").mkdir(parents=True)
    (folder / "kernel.py").write_text(KERNEL)
    (folder / "helper.py").write_text(HELPER)
    monkeypatch.setattr(kernels, "_ROOT", tmp_path)
    monkeypatch.setattr(solvers, "__path__", [str(folder.parent), *solvers.__path__])
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def forget():
        kernels._source.cache_clear()
        kernels._stamp.cache_clear()
        for name in [name for name in sys.modules if name.startswith("solvers.toy")]:
            del sys.modules[name]

    def load(factor):
        forget()
        (folder / "constants.py").write_text(f"FACTOR = {factor}")
        return importlib.import_module("solvers.toy.kernel").run

    yield load
    forget()


def test_a_kernel_is_cached_until_a_file_that_it_depends_on_changes(load):
    assert load(2)(10) == 20
    again = load(2)
    assert again(10) == 20
    assert again.stats.cache_hits
    assert load(3)(10) == 30


def test_a_full_disk_does_not_bring_back_old_code(load, monkeypatch):
    def refuse(*args):
        raise OSError(errno.ENOSPC, "No space left on device")

    assert load(2)(10) == 20
    monkeypatch.setattr(IndexDataCacheFile, "_save_data", refuse)
    assert load(3)(10) == 30
    assert load(3)(10) == 30


def test_two_runs_that_save_at_once_do_not_swap_their_code(load, monkeypatch):
    assert load(2)(10) == 20
    with monkeypatch.context() as patch:
        # This run saw an empty index, and its own was then overwritten by the other's.
        patch.setattr(IndexDataCacheFile, "_load_index", lambda self: {})
        patch.setattr(IndexDataCacheFile, "_save_index", lambda self, overloads: None)
        assert load(2)(0.25) == 0.5
    assert type(load(2)(10)) is int


def test_with_nowhere_to_cache_the_notice_says_so(load, monkeypatch, caplog):
    def refuse(*args, **kwargs):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(os, "makedirs", refuse)
    monkeypatch.setattr(kernels._compilations, "notice", kernels.COMPILING)
    monkeypatch.setattr(kernels._compilations, "seconds", 0.0)
    monkeypatch.setattr(logging.getLogger("puzzlecli"), "handlers", [caplog.handler])
    assert load(2)(10) == 20
    assert "NUMBA_CACHE_DIR" in caplog.text


def changed(base, **members):
    return type(base.__name__, (base,), members)


def with_renamed_field(self, function):
    FunctionCache.__init__(self, function)
    self._files = vars(self).pop("_cache_file")


@pytest.mark.parametrize(
    ("name", "successor"),
    [
        ("FunctionCache", None),
        ("IndexDataCacheFile", None),
        ("IndexDataCacheFile", changed(IndexDataCacheFile, __init__=lambda self, path: None)),
        ("IndexDataCacheFile", changed(IndexDataCacheFile, load=lambda self, key, flags: None)),
        ("FunctionCache", changed(FunctionCache, save_overload=lambda self, result: None)),
        ("FunctionCache", changed(FunctionCache, __init__=with_renamed_field)),
    ],
    ids=["cache gone", "files gone", "constructor", "load", "save", "field"],
)
def test_when_numbas_private_classes_change_its_own_cache_serves(
    load, monkeypatch, name, successor
):
    # A copy, since the rest of a real release would agree with its own changes.
    release = types.ModuleType(caching.__name__)
    vars(release).update(vars(caching), **{name: successor})
    if successor is None:
        delattr(release, name)
    monkeypatch.setitem(sys.modules, caching.__name__, release)
    # Noted first, so that the real module comes back afterwards.
    monkeypatch.setitem(sys.modules, "puzzlecore.compiling.kernel_cache", kernel_cache)
    del sys.modules["puzzlecore.compiling.kernel_cache"]
    assert load(2)(10) == 20
    again = load(2)
    assert type(again._cache) is FunctionCache
    assert again(10) == 20
    assert again.stats.cache_hits
    assert load(3)(10) == 30


def test_this_numba_needs_no_fallback(load):
    assert type(load(2)._cache).__module__ == kernel_cache.__name__
    assert kernels.known_options(**PRIVATE_OPTIONS, withdrawn=True) == PRIVATE_OPTIONS


@pytest.mark.slow
def test_a_command_gives_the_same_bytes_without_numbas_private_names(tmp_path):
    script = """
import sys, numba.core.cpu
sys.modules["puzzlecore.compiling.kernel_cache"] = None
numba.core.cpu.CPUTargetOptions = object
from puzzlecli.main import main
main()"""
    args = ["sandbox", "--headless", "--scene", "column", "--steps", "20", "--json"]
    result = subprocess.run(
        [sys.executable, "-c", script, *args],
        capture_output=True,
        text=True,
        env={**os.environ, "NUMBA_CACHE_DIR": str(tmp_path)},
        timeout=150,
    )
    assert result.returncode == 0, result.stderr
    assert result.stdout == run(*args).stdout
