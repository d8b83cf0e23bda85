import os

import pytest

from bench.browser import CHROMIUM


@pytest.fixture(scope="session", autouse=True)
def _chromium():
    if not CHROMIUM and os.getenv("REQUIRE_CHROMIUM"):
        pytest.fail("REQUIRE_CHROMIUM is set, and there is no Chromium on the PATH")
    if not CHROMIUM:
        pytest.skip("there is no Chromium on the PATH")
