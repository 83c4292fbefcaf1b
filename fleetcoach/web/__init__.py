"""The local web page on which a person plays, or watches two players."""
