"""What works in the student's process. Nothing here ever sees a test, a solution or a mark."""
