"""The jobs as Python functions, which `import fleetcoach` gives and the commands call."""
