"""Lists of lists, held as one flat array and the place where each list starts."""

from typing import TYPE_CHECKING, NamedTuple, TypeAlias

import numpy as np

if TYPE_CHECKING:
    from numpy.typing import NDArray

Ints: TypeAlias = "NDArray[np.int64]"
Floats: TypeAlias = "NDArray[np.float64]"
Mask: TypeAlias = "NDArray[np.bool_]"


class Ragged(NamedTuple):
    """List `i` is `items[starts[i]:starts[i + 1]]`."""

    items: Ints
    starts: Ints

    @classmethod
    def of_sizes(cls, items: Ints, sizes: Ints) -> "Ragged":
        return cls(items, np.concatenate([[0], np.cumsum(sizes)]))

    @property
    def sizes(self) -> Ints:
        return np.diff(self.starts)

    @property
    def owners(self) -> Ints:
        """The list that each item is in."""
        return np.arange(len(self.starts) - 1).repeat(self.sizes)

    def least(self, keys: "Ints | Mask") -> Ints:
        """Return each list's first item with the least key, or -1 for an empty list."""
        ordered = np.append(self.items[np.lexsort((keys, self.owners))], -1)
        least: Ints = np.where(self.sizes > 0, ordered[self.starts[:-1]], -1)
        return least

    def one(self, index: int) -> Ints:
        return self.items[self.starts[index] : self.starts[index + 1]]

    def many(self, indices: Ints) -> tuple[Ints, Ints]:
        """Return the items of those lists, end to end, and the size of each list."""
        ends = self.starts[indices + 1]
        sizes = ends - self.starts[indices]
        places = (ends - sizes.cumsum()).repeat(sizes)
        places += np.arange(len(places))
        return self.items[places], sizes
