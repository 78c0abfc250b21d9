"""What the lock file installs has a wheel wherever the README says that puzzlecli installs."""

import re
import tomllib

import pytest
from packaging.markers import Marker
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.tags import compatible_tags, cpython_tags
from packaging.utils import parse_wheel_filename

from tests.support import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
LOCK = (ROOT / "uv.lock").read_text()
PACKAGES = tomllib.loads(LOCK)["package"]
MINORS = [minor for minor in range(30) if f"3.{minor}" in SpecifierSet(PROJECT["requires-python"])]
MACHINES = {
    "Linux": ("linux", "x86_64", "manylinux.*x86_64"),
    "Arm Linux": ("linux", "aarch64", "manylinux.*aarch64"),
    "Mac": ("darwin", "arm64", "macosx.*(arm64|universal2)"),
    "Intel Mac": ("darwin", "x86_64", "macosx.*(x86_64|universal2)"),
    "Windows": ("win32", "AMD64", "win_amd64"),
}
UNSUPPORTED = [("Intel Mac", 14)]


def installed(environment):
    """What `uv run` would install, the tests' tools included."""
    found = [package for package in PACKAGES if package["name"] == "puzzlecli"]
    for package in found:
        needs = package.get("dependencies", []) + package.get("dev-dependencies", {}).get("dev", [])
        for need in needs:
            if "marker" not in need or Marker(need["marker"]).evaluate(environment):
                found += [
                    each
                    for each in PACKAGES
                    if each["name"] == need["name"]
                    and each["version"] == need.get("version", each["version"])
                    and each not in found
                ]
    return found[1:]


def has_wheel(package, minor, platform):
    tags = [
        *cpython_tags((3, minor), [f"cp3{minor}"], ["any"]),
        *compatible_tags((3, minor), platforms=["any"]),
    ]
    pythons = {(tag.interpreter, tag.abi) for tag in tags}
    return any(
        (tag.interpreter, tag.abi) in pythons and re.fullmatch(f"any|{platform}", tag.platform)
        for wheel in package.get("wheels", [])
        for tag in parse_wheel_filename(wheel["url"].rpartition("/")[2])[3]
    )


@pytest.mark.parametrize("machine", MACHINES)
def test_nothing_has_to_be_built_from_source(machine):
    system, processor, platform = MACHINES[machine]
    for minor in [minor for minor in MINORS if (machine, minor) not in UNSUPPORTED]:
        environment = {
            "sys_platform": system,
            "platform_machine": processor,
            "python_version": f"3.{minor}",
            "python_full_version": f"3.{minor}.0",
        }
        packages = installed(environment)
        assert "llvmlite" in [package["name"] for package in packages]
        lacking = [each["name"] for each in packages if not has_wheel(each, minor, platform)]
        assert lacking == [], f"on Python 3.{minor}"


def test_an_untested_numba_is_kept_out():
    bounds = [Requirement(line) for line in PROJECT["dependencies"] if line.startswith("numba")]
    newest = max(int(each["version"].split(".")[1]) for each in PACKAGES if each["name"] == "numba")
    assert {f"0.{newest + 1}" in bound.specifier for bound in bounds} == {False}


def test_the_readme_and_the_checks_name_the_supported_pythons():
    assert f"Python 3.{MINORS[0]} to 3.{MINORS[-1]}" in (ROOT / "README.md").read_text("utf-8")
    checks = (ROOT / ".ci" / "compatibility").read_text()
    assert f"oldest_python=3.{MINORS[0]} newest_python=3.{MINORS[-1]}" in checks


def test_the_lock_file_names_only_pypi():
    assert set(re.findall(r"://([^/]+)", LOCK)) == {"pypi.org", "files.pythonhosted.org"}
