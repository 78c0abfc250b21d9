"""The cache of kernels, over a small package that each `load` imports as a new run would."""

import errno
import importlib
import logging
import os
import sys

import pytest
from numba.core.caching import IndexDataCacheFile

import solvers
from puzzlecore import compiled

KERNEL = """
from puzzlecore.compiled import kernel
from solvers.toy import (
    helper,
)

@kernel
def run(n):
    return helper.scaled(n)
"""
HELPER = """
from puzzlecore.compiled import inlined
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
    monkeypatch.setattr(compiled, "_ROOT", tmp_path)
    monkeypatch.setattr(solvers, "__path__", [str(folder.parent), *solvers.__path__])
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def forget():
        compiled._source.cache_clear()
        compiled._stamp.cache_clear()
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
    monkeypatch.setattr(compiled._compilations, "notice", compiled.COMPILING)
    monkeypatch.setattr(compiled._compilations, "seconds", 0.0)
    monkeypatch.setattr(logging.getLogger("puzzlecli"), "handlers", [caplog.handler])
    assert load(2)(10) == 20
    assert "NUMBA_CACHE_DIR" in caplog.text
