"""The source of the display typeface."""
