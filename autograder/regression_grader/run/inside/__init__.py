"""The warm process and its forks. Nothing here ever sees a test, a solution or a mark."""
