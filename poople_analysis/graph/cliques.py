"""Find the words that fit each wildcard pattern, such as PO_P. They are all neighbours."""

from collections.abc import Iterator

import numpy as np

from ..arrays import Ints, Ragged

_KEY_BITS = 63


def find_cliques(codes: Ints) -> tuple[Ragged, Ints]:
    """Return each clique's rows, and the clique of each row at each letter position.

    `codes` has a row of letter numbers for each word. Sorting the words with one position masked
    brings each clique together, so no two words are ever compared.
    """
    words, length = codes.shape
    row_bits = words.bit_length()
    keys = np.empty((length, words), np.int64)
    for position, masked in enumerate(_masked_keys(codes, _KEY_BITS - row_bits)):
        np.left_shift(masked, row_bits, out=keys[position])
    # The row rides in the low bits, since sort is quicker than argsort.
    keys |= np.arange(words)
    keys.sort()
    rows = keys & ((1 << row_bits) - 1)
    keys >>= row_bits

    opens = np.ones(keys.shape, bool)
    np.not_equal(keys[:, 1:], keys[:, :-1], out=opens[:, 1:])
    numbers = opens.cumsum().reshape(keys.shape)
    numbers -= 1
    for position in range(length):
        keys[position][rows[position]] = numbers[position]
    return Ragged(rows.ravel(), np.append(np.flatnonzero(opens), opens.size)), keys


def _masked_keys(codes: Ints, bits: int) -> Iterator[Ints]:
    """For each position, yield keys of `bits` bits: equal where words agree everywhere else."""
    words, length = codes.shape
    letter_bits = max(1, int(codes.max()).bit_length())
    fits = length * letter_bits <= bits
    # A long word is packed a block at a time, above a number for the rest of the word.
    width = length if fits else (bits - words.bit_length()) // letter_bits
    for first in range(0, length, width):
        block = codes[:, first : first + width]
        weights = 1 << letter_bits * np.arange(block.shape[1])[::-1]
        keys = block @ weights
        if not fits:
            rest = codes.astype(np.int32)
            rest[:, first : first + width] = 0
            spellings = rest.view(f"V{rest.itemsize * length}").ravel()
            keys |= np.unique(spellings, return_inverse=True)[1] << width * letter_bits
        for weight in weights:
            yield keys & ~(weight * ((1 << letter_bits) - 1))
