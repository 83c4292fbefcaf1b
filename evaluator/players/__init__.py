"""Who can take a seat: strategies, champion files and the other kinds, and their names."""
