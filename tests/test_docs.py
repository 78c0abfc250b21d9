"""The examples in the manual and in --help are run, so that they stay true."""

import doctest
import importlib
import json
import re
import shlex
import subprocess
import sys

import pytest

from puzzlecli.commands import COMMANDS
from puzzlecore.dots.scene_fields import read_fields
from tests.support import ROOT, run

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("proofs/*.md"))]
page_test = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


def file_name(block):
    """The name in the comment that starts a block, if the block is a file for a session."""
    named = re.match(r"# (\S+\.(?:csv|py))\n", block)
    return named and named[1]


def run_line(line, folder):
    program, *args = shlex.split(line)
    if program == "puzzlecli":
        return run(*args, cwd=folder)
    command = [sys.executable, *args]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", timeout=150)


def assert_parses(line):
    """For commands that need a display, a cluster or minutes."""
    name, *args = shlex.split(line, comments=True)
    command = importlib.import_module(f"puzzlecli.commands.{name}").command
    assert command.make_context(name, args).params is not None


@page_test
def test_sessions_print_what_is_shown(page, tmp_path):
    for block in filter(file_name, blocks(page, "(?:csv|python)")):
        (tmp_path / file_name(block)).write_text(block, encoding="utf-8")
    for block in blocks(page, "console"):
        steps = re.findall(r"^\$ ((?:puzzlecli|python) .*)\n((?:[^$].*\n|\n)*)", block, re.M)
        for line, shown in steps:
            result = run_line(line, tmp_path)
            printed = result.stdout + re.sub("compiling for .*\n", "", result.stderr)
            assert result.returncode == 0, line
            flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
            assert doctest.OutputChecker().check_output(shown, printed, flags), printed


@page_test
def test_other_examples_are_sound(page):
    for block in blocks(page, "(?:sh|yaml)"):
        for line in re.findall(r"(?:^|run:? )puzzlecli (.*)", block, re.M):
            assert_parses(line)
    for block in blocks(page, "json"):
        assert read_fields(json.loads(block)).strokes
    for block in blocks(page, "python"):
        if not file_name(block):
            exec(block, {})


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)


def anchors(page):
    """The anchors that GitHub gives a page's headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@page_test
def test_links_lead_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")(?!https:)([^)"]+)', prose(page))
    assert [link for link in links if not leads_somewhere(page, link)] == []


@pytest.mark.parametrize("name", COMMANDS)
def test_each_help_has_examples_that_parse(name):
    text = importlib.import_module(f"puzzlecli.commands.{name}").command.help
    examples = re.findall(r"puzzlecli (\w[^\n>)|]*)", text.partition("Examples:")[2])
    assert examples
    for line in examples:
        assert_parses(line)
