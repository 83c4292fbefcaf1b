"""The front door: the commands, the page, the report and exported bots."""
