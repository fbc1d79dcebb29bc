"""How `games` reaches the code above it without importing it."""

from django.dispatch import Signal

# With `table_id` and `at`, after the commit. The ticker or Celery listens, whichever keeps the time.
alarm_set = Signal()

# With `game_id`, after the commit. A crash can lose it, so a listener must also catch up on `tidied`.
game_finished = Signal()

# At each round of housekeeping.
tidied = Signal()
