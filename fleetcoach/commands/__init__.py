"""The subcommands: their options, and how their results are shown."""
