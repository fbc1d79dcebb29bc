import pytest


@pytest.fixture(autouse=True, scope="session")
def _uv_downloads_no_python():
    """It would fetch one from GitHub, which CI may not reach. Each test provides the Python that it needs."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("UV_PYTHON_DOWNLOADS", "never")
        yield
