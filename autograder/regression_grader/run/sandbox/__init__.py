"""What student code may touch, and the proof at start-up that the system enforces it."""
