"""The referee: plain Python with no Django, clock or I/O. Start reading at `referee.decide`."""

# Loads every role, with any events of its own, and stops Heist from starting if a rule book is incomplete.
from games.engine.rules import editions as editions
