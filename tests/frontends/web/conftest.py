"""One browser, and pages for it, shared by the tests that play them."""

import functools
import itertools

import pytest
from playwright.sync_api import sync_playwright

from frontends.publication import Publication
from frontends.web import write_html
from tests.frontends.web.browser import (
    BALLS,
    BLOBS,
    CLOTH,
    DESKTOP,
    ICE_CREAM,
    PHONE,
    Player,
    launch,
    level,
)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def publish(tmp_path_factory):
    folder, numbers = tmp_path_factory.mktemp("pages"), itertools.count()

    def publish(levels, title="Class 5", **fields):
        with (path := folder / f"{next(numbers)}.html").open("wb") as file:
            write_html(file, Publication(title, levels, **fields))
        return path

    return publish


@pytest.fixture(scope="session")
def four_levels():
    return [
        level(ICE_CREAM, "URR"),
        level(BLOBS, "3,1,2,3/3,1,2,3"),
        level(BALLS, "DRDRD"),
        level(CLOTH, "0,0 2,0", par=20),
    ]


@pytest.fixture(scope="session")
def four_games(publish, four_levels):
    return publish(four_levels)


@pytest.fixture(scope="session")
def tabs(browser):
    """A tab for each kind of device, which tests share, since a new one costs more than a test."""

    @functools.cache
    def tab(is_phone):
        allowed = ["clipboard-read", "clipboard-write"]
        return Player(browser.new_context(**PHONE if is_phone else DESKTOP, permissions=allowed))

    return tab


@pytest.fixture
def visit(tabs, four_games, tmp_path):
    players = []
    (blank := tmp_path / "blank.html").touch()

    def visit(hand="keyboard", device=DESKTOP, file=four_games, **media):
        players.append(player := tabs(device is PHONE))
        player.hand, player.url, player.faults = hand, blank.as_uri(), []
        player.page.unroute_all()
        player.page.goto(player.url)
        player.page.evaluate("localStorage.clear()")
        player.page.set_viewport_size(device["viewport"])
        player.page.emulate_media(**{"color_scheme": "light", "reduced_motion": "reduce", **media})
        player.url = file.as_uri()
        return player

    yield visit
    assert [fault for player in players for fault in player.faults] == []
