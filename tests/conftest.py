import os
import signal

import pytest
from hypothesis import HealthCheck, settings

# Without cached bytecode, each command that a test starts spends seconds compiling its libraries.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

settings.register_profile(
    "repeatable",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PUZZLECLI_DATA", str(tmp_path / "data"))


def pytest_configure():
    # A shell starts a background job with Ctrl-C ignored, and the commands would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames and not item.get_closest_marker("other_browsers"):
            item.add_marker("slow")
