"""The command line, the build and the class grader of Regression Labs."""
