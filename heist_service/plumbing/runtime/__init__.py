"""Threads, the event loop and Redis. It knows nothing of the game."""
