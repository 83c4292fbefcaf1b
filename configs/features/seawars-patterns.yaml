# Patterns from which growth can start in Sea Wars.
shoot:
  beside_a_hit: pattern(hit *)
  beside_a_miss: pattern(miss *)
  beside_untried: pattern(untried *)
  beside_a_wreck: pattern(wreck *)
  beside_the_edge: pattern(off *)
