"""One kernel for each game, `play_batch`: the only compiled code holding referee and players both.

It plays a deal for each row of `layouts` and `seeds`: one game, or two with the seats swapped, as
`results` has room for. Each seating's events go onto its row of `tape`, and those that do not fit
overwrite the last.
"""
