"""Reads of a gang. None writes, or takes a lock."""
