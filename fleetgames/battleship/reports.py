"""What a shot reports, in the games where one hit destroys a cell."""

from enum import IntEnum

UNTOLD = -1  # in place of a ship or placement that the report does not give


class Report(IntEnum):
    MISS = 0
    HIT = 1
    SUNK = 2


REPORTS = tuple(report.name.lower() for report in Report)
