"""The view: its shape on the wire, and how it is put together from what its viewer may see."""
