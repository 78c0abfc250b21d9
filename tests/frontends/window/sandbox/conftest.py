import pytest

from frontends.sandbox.loading import KernelLoader


@pytest.fixture
def kernels_in_process(monkeypatch):
    """Kernels load when they are first called, which saves starting a worker for each test."""
    monkeypatch.setattr(KernelLoader, "poll", lambda loader: setattr(loader, "ready", True))
