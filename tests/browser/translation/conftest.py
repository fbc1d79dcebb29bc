import pytest

from tests.support.pseudo_locale import build_pseudo_locale
from tests.support.server import Server


@pytest.fixture(scope="session")
def locale_dir(tmp_path_factory):
    return build_pseudo_locale(tmp_path_factory.mktemp("translated"))


@pytest.fixture(scope="session")
def greek_server(locale_dir):
    with Server({"HEIST_LOCALE_DIR": str(locale_dir)}) as server:
        server.http.headers["Accept-Language"] = "el"
        yield server
