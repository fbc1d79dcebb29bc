import pytest

from tests.platforms.display import Display


@pytest.fixture(autouse=True, scope="session")
def _uv_downloads_no_python():
    """It would fetch one from GitHub, which CI may not reach. Each test provides the Python that it needs."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("UV_PYTHON_DOWNLOADS", "never")
        yield


@pytest.fixture(scope="session")
def display():
    with Display() as running:
        yield running
