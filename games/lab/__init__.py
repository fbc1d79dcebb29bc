"""The balance lab, `heist simulate`: bots play on the real rules, with no database or server."""
