"""The referee: plain Python with no Django, clock or I/O. Start reading at `referee.decide`."""
