"""The local page on which a TA marks answers, and decides on the hand-ins that are listed."""
