"""How `accounts` reaches the code above it without importing it."""

from django.dispatch import Signal

# With `user`, and `former`: the `Player.person` that its seats are about to take. Its seats are still its own.
deleting_account = Signal()
