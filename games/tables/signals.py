"""Tells this process's sockets and timers that a table has changed."""

from django.dispatch import Signal

# With `snapshot`, the table as it was saved, after the commit. `public` says whether everybody can see the change.
table_changed = Signal()
