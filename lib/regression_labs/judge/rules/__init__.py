"""The fairness rules. Why a student got the marks that they did is answered here, in this order.

1. A notebook runs from the top, as in Jupyter, and each question is judged where its check stands.
   These allowances are made on the way:

       in_a_cell      a leftover blank; the student's own machine; a try-out above a definition
       reused_names   a function whose name was given to a number
       between_cells  an answer in a text cell; a lab's cell that is missing; cells out of order

2. The question's own test gives the marks, and its reason is the result's `problem`.
   Follow-through is part of each test (`checks/question.py`), so that stock Otter gives it too.

3. The work is accounted for. `review` has each reason for listing a hand-in. The chief one is that
   something else which the student wrote would have passed: `other_work` finds it. `loss` gathers
   what those reasons look at, and `typed_numbers` serves one of them.

4. `no_data` leaves to a marker the answers that need a data file which was not handed in.

5. `other_wording` deals with an earlier edition, a changed `me`, and a question that was added
   after the notebook was handed out.
"""
