"""Everything that changes an account or its stats."""
