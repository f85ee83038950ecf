import os

import pytest

from tests.reports.browser import find_chromium, open_browser


@pytest.fixture(scope="session")
def chromium(tmp_path_factory):
    if not find_chromium():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("chromium is not on PATH")
    with open_browser(tmp_path_factory.mktemp("profile")) as browser:
        yield browser


@pytest.fixture
def browser(chromium):
    yield chromium
    assert chromium.problems == []
    chromium.value("localStorage.clear()")
