import pytest

from tests.accounts.conftest import at_once  # noqa: F401
from tests.gangs.mob import Mob


@pytest.fixture
def mob(client, at_once):  # noqa: F811
    """A gang that Ana, Ben and Cy have just made, in the lobby."""
    return Mob(client)
