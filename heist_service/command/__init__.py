"""The `heist` command."""
