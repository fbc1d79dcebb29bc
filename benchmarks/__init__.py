"""`make bench`: every speed and size that the docs state. docs/performance.md gives the method."""
