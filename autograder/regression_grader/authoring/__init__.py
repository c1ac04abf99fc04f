"""Makes the labs, tests and solutions from the masters."""
