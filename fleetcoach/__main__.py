"""`python -m fleetcoach`."""

from fleetcoach.cli import main

main()
