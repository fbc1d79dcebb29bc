"""How large a gang can grow, and how often it can be called."""

from heist_service.plumbing.web.limits import Limit

LONGEST_NAME = 40
MOST_MEMBERS = 100
MOST_GAMES = 10_000

NEW_GANGS = Limit("gangs", 100, seconds=3600)  # by address
CALLS = Limit("gang-calls", 600, seconds=60)  # by address: pages, and routes that take a key
RECOUNTS = Limit("gang-recounts", 120, seconds=3600)  # by gang: merging, removing, linking and unlinking
EXPORTS = Limit("gang-exports", 20, seconds=3600)  # by gang
