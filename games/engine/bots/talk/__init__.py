"""What bots say. It is handed public events and public facts alone, so no line can prove a card."""
