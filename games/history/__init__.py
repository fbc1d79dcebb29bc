"""What really happened in a finished game. It is worked out once and stored as data, and worded when it is sent.

`summary.py` and `narrative.py` work it out, `archive.py` stores it, `finished.py` reads it, and `replay.py` and
`reel.py` word it.
"""
