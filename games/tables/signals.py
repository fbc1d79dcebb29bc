"""How `games` reaches the code above it without importing it."""

from django.dispatch import Signal

# With `snapshot`, the table as it was saved, after the commit. `public` says whether everybody can see the change.
table_changed = Signal()

# With `game_id`, after the commit. A crash can lose it, so a listener must also catch up on `tidied`.
game_finished = Signal()

# With `table`. A listener returns the games of the same people at this and other tables, or None if it knows of none.
related_games_wanted = Signal()

# At each round of housekeeping.
tidied = Signal()
