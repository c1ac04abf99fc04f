"""What leaves the repository: folders for students, and autograder zips."""
