"""What one viewer may know, built up from the events addressed to them. Nothing here sees the referee's state."""

from games.engine.rules.sights import Sight, Sights, may_see

__all__ = ["Sight", "Sights", "may_see"]
