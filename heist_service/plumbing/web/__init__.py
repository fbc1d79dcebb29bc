"""What every HTTP request and socket passes through. It knows nothing of the game."""
