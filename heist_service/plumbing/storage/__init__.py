"""Looking after the SQLite file of a game at home: finding damage, backing it up and putting a backup back."""
