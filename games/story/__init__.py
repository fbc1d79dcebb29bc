"""The story: public events as sentences, each with a time to show it. It is told from public facts alone."""
