# Peeks at the best lead, and shoots whatever is likely to have something left.
format: 1
rules: {game: battleship471}
mode: solo
features:
  best_lead: search_ratio == 1
  full_price: paid == 5
  likely_and_left: ship_chance > 0.7 and tenths_left > 0
weights:
  peek: {best_lead: 2, full_price: 1}
  shoot: {likely_and_left: 4}
provenance: {campaign: by hand}
