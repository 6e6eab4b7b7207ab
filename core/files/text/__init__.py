r"""Rows of numbers from text in any layout. `rows.NumberText` is the way in, and runs these steps in order:

1. `pages` picks the examples' inputs out of a judge's page. The other steps run on each input.
2. `headings` removes the titles above the numbers, and the code around them.
3. `tables` picks the row or column of a table that holds the values.
4. `separators` lists the ways to read the commas, points and spaces.
5. `counts` decides whether the first number is a count, and where each case lies.
6. `rows` chooses among the readings that are left, or asks.

Every step keeps the line breaks, so that a message can name a line of the user's file.

Each rule is a function whose docstring has examples. They show what the whole reader makes of a text, for Cards,
and tests/core/test_text.py runs them:

    "2\n7 9" -> [7, 9]
    "2\n7\n9" (a.csv) -> [2, 7, 9]
    "2 7 9" (--layout counted) -> [7, 9]
    "1,200 5" -> asks: [1200, 5] or [1, 200, 5]
    "7 x 9" -> error: is not a whole number
"""
