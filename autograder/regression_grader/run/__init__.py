"""Runs a student's cells in a confined fork of a warm process, and gets values back out.

`warm`, `confined_fork` and `watchdog` work in the grader. `inside` works in the warm process and
its forks, which `sandbox` confines.
"""
