"""`regression-labs grade`: takes each hand-in through intake, run and score to the gradebook."""
