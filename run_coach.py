"""The same as `fleetcoach evolve`."""

import sys

from fleetcoach.cli import main

if __name__ == "__main__":
    main(["evolve", *sys.argv[1:]])
