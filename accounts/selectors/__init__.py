"""Reads of what finished games add up to. None writes, or takes a lock."""
