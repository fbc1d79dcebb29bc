def start() -> None:
    """Start the clock task on the running loop."""
