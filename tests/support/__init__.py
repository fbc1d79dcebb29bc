"""Real parts for tests to start: see server.py, stores.py, browser.py and waiting.py."""
