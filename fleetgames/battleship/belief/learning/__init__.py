"""Learning where ships are, from boards alone."""
