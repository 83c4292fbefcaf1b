# Peeks at the best lead, shoots at a profit, and shields its last shot.
format: 1
rules: {game: battleship471}
mode: duel
features:
  best_lead: hinted_search_ratio == 1
  full_price: paid == 5
  best_yield: hinted_yield_ratio == 1
  profitable: hinted_profit > 0
  our_last_shot: own_last_shot == 1
  rest: always
weights:
  peek: {best_lead: 2, full_price: 1}
  shoot: {best_yield: 1, profitable: 2}
  block: {our_last_shot: 3}
  pass: {rest: 1.5}
provenance: {campaign: by hand}
