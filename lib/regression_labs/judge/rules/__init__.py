"""The fairness rules. Why a student got the marks that they did is answered here.

A notebook runs from the top, as in Jupyter, and each question is judged where its check stands.
These allowances are made on the way:

    in_a_cell      a leftover blank; the student's own machine; a try-out above a definition
    reused_names   a function whose name was given to a number
    between_cells  an answer in a text cell; a lab's cell that is missing; cells out of order

Follow-through is part of each check (`checks/question.py`), so that stock Otter gives it too.

Then the work is accounted for. `review` has each reason for listing a hand-in. The chief one is
that something else which the student wrote would have passed: `other_work` finds it.
`loss` gathers what those reasons look at, and `typed_numbers` serves one of them.
"""
