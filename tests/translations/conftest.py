import pytest

from tests.support.pseudo_locale import build_pseudo_locale


@pytest.fixture(scope="session")
def locale_dir(tmp_path_factory):
    return build_pseudo_locale(tmp_path_factory.mktemp("extracted"))
