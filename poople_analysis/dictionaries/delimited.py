"""Decide whether lines of text are a table, and split them into cells."""

import csv

from .entries import is_number, share_of
from .tables import HEADERS, find_header, is_label, sample_columns, word_columns
from .tokens import (
    QUOTES,
    common_length,
    is_capital_then_definition,
    is_in_order,
)

DELIMITERS = {"\t": "tab", ";": "semicolon", ",": "comma", "|": "bar"}


def find_delimiter(lines: list[str], sample: list[str], column: str | None) -> str | None:
    """Return the delimiter of a table, or None if the lines are something else."""
    top = [line for line in lines if line.strip()] or sample
    for delimiter in DELIMITERS:
        headed = [row for row in split_rows(top, delimiter) if len(row) > 1]
        if 2 * sum(delimiter in line for line in sample) <= len(sample):
            # A quoted cell may run over several lines.
            if len(headed) > 1 and '"' in "".join(top) and find_header(headed[:1], HEADERS):
                return delimiter
            continue
        rows = split_rows(sample, delimiter)
        is_defined = delimiter != "\t" and share_of(sample, is_capital_then_definition) > 0.5
        if column and not is_defined:
            return delimiter
        if _is_run_of_words(rows, headed, sample):
            return None
        if len(headed) and find_header(headed, HEADERS):
            return delimiter
        if word_columns(sample_columns(rows)) and not is_defined:
            return delimiter
    return None


def split_rows(lines: list[str], delimiter: str) -> list[list[str]]:
    # Quotes that do not pair up are text: a stray one must not swallow the lines after it.
    for quoting in (csv.QUOTE_MINIMAL, csv.QUOTE_NONE):
        try:
            padded = (line.rstrip(" ") for line in lines)
            rows = csv.reader(
                padded, delimiter=delimiter, quoting=quoting, skipinitialspace=True, strict=True
            )
            return [[cell.strip().strip('"') for cell in row] for row in rows]
        except csv.Error:
            continue
    return [line.split(delimiter) for line in lines]


def _is_run_of_words(rows: list[list[str]], top: list[list[str]], sample: list[str]) -> bool:
    """Tell words that merely wrap onto new lines from columns of words, which are ambiguous."""
    cells = [cell.strip(QUOTES) for row in rows for cell in row if cell]
    widths = {sum(map(bool, row)) for row in rows}
    if share_of(cells, lambda cell: " " in cell or is_number(cell)) > 0.1 or widths == {1}:
        return False
    if len(rows) == 1:
        return not all(map(is_label, cells))
    if max(widths) <= 2 or len(set(cells)) < 0.8 * len(cells):
        return False
    if top[0][0].lower() in HEADERS and len(rows[-1]) == len(top[0]):
        return False
    is_uniform = common_length(cells) is not None and {*map(len, top[0])} <= {0, len(cells[0])}
    if is_uniform or is_in_order(cells) or len(rows[-1]) < len(rows[0]) == max(map(len, top)):
        return True
    return not find_header(top, HEADERS) and (", " in sample[0] or max(widths) > 4)
