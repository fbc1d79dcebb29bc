"""Everything that writes. Each function works on a `Room`: one table, held under its lock."""
