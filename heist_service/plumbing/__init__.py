"""What the apps need from the server, and that knows nothing of the game."""
