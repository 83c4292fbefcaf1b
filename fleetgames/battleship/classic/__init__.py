"""Classic Battleship: place a fleet, then take turns to shoot at the other."""
