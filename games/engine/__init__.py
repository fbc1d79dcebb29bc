"""The game itself, with no Django, clock or I/O: its rules, what each seat may see, and the bots."""
