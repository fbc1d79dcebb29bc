"""The real settings, in a throwaway data folder and deaf to the developer's own environment."""

import atexit
import os
import shutil
import tempfile

ON_POSTGRESQL = os.environ.get("HEIST_TEST_DATABASE") == "postgresql"
MESSY_NIGHTS = int(os.environ.get("HEIST_TEST_NIGHTS", "8"))  # that tests/gangs/test_messy_nights.py plays
_folder = tempfile.mkdtemp(prefix="heist-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)

for _name in list(os.environ):
    if _name in {"DATABASE_URL", "REDIS_URL", "SECRET_KEY"} or _name.startswith("HEIST_"):
        del os.environ[_name]
os.environ.update(HEIST_DATA_DIR=_folder, HEIST_PACE="0")
if ON_POSTGRESQL:
    # conftest.py starts the server and fills in its port. The first variable is for xdist's workers.
    os.environ.update(HEIST_TEST_DATABASE="postgresql", DATABASE_URL="postgres://heist@127.0.0.1:1/postgres")

from heist_service.settings import *  # noqa: E402, F403
from heist_service.settings import DATABASES  # noqa: E402

os.environ.pop("DATABASE_URL", None)
if not ON_POSTGRESQL:
    # A file, not memory, so that threads lock each other out as they do in a real server.
    DATABASES["default"]["TEST"] = {"NAME": f"{_folder}/test.sqlite3"}
