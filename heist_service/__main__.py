"""`python -m heist_service` is the `heist` command, for a folder that has not been installed."""

import sys

from heist_service.command.main import main

if __name__ == "__main__":
    sys.exit(main())
