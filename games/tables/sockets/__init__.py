"""The WebSocket, which pushes views."""
