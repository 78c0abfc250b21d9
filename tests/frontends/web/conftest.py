"""One browser, and pages for it, shared by the tests that play them."""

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


@pytest.fixture
def visit(browser, four_games):
    players = []

    def visit(hand="keyboard", device=DESKTOP, file=four_games, **options):
        players.append(Player(browser.new_context(**device, **options), file.as_uri(), hand))
        return players[-1]

    yield visit
    for player in players:
        player.page.context.close()
    assert [fault for player in players for fault in player.faults] == []
