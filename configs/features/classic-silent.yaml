# Changes to `classic` for when no ship is ever known to be sunk, so that `wounds` never falls.
shoot:
  lattice: on_lattice == 1 and best_chance < 0.3
  lattice_while_finishing: on_lattice == 1 and best_chance >= 0.3
  edge: edge == 1 and best_chance < 0.3
