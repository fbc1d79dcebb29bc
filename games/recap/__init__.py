"""What really happened in a finished game: its digest, and the replay and the confession reel that are told from it."""
