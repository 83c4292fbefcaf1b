# What a salvo adds to `classic-duel`.
constants: [named_odds, named_wound_odds]
