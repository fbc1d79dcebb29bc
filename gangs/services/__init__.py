"""Everything that changes a gang. Locks are taken in one order: a table's row, then its gang's."""
