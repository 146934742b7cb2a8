"""Tell a date from the other cells of a table."""

import re

# A spreadsheet's date that has lost its format.
SERIAL = re.compile(r"([3-7]\d{4})(\.0)?").fullmatch
is_year = re.compile(r"20\d\d").fullmatch
_DATED = re.compile(
    r"\d+\D{1,3}\d+\D{1,3}\d+|\d\W{1,2}[^\W\d]{3}|[^\W\d]{3}\W{1,2}\d+\W+\d|^\d+/\d+$|^20\d{6}$"
).search
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:[a-z]{2,6}|[elty])?\.?"
_WEEKDAY = r"(?:mon|tue|wed|thu|fri|sat|sun)(?:[a-z]*day)?\.?"
_DAY = r"\d\d?(?:st|nd|rd|th|\.)?"
# One cell, though it has spaces or commas in it.
LONG_DATE = re.compile(rf"(?i)\b(?:{_WEEKDAY},? )?(?:{_MONTH} +{_DAY}|{_DAY} {_MONTH}),? \d{{4}}\b")


def looks_dated(cell: str) -> bool:
    return bool(_DATED(cell) or SERIAL(cell))
