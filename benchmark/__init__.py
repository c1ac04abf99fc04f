"""Times the grader beside Otter and nbgrader, and the labs beside their targets."""
