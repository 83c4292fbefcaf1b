# Adds luck and the constants to `seawars`.
shoot:
  lucky_and_good: cell_luck > 0.6 and chance_ratio > 0.7
constants: [risk_cost, length_cost, obstacle_cost, mobility]
