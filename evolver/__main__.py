"""`python -m evolver`, which is the same as `python -m fleetcoach`."""

from fleetcoach.cli import main

main()
