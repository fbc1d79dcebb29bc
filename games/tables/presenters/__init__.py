"""What clients are sent: the shape of a view, and how it is put together from what its viewer may see."""
