"""One kernel for each game, `play_batch`: the only compiled code holding referee and players both.

It plays one game for each row of `layouts` and `seeds`, and copies each game's `Result` into
`results`. Events go onto `tape`; those that do not fit overwrite its last entry.
"""
