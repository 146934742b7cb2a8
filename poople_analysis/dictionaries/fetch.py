"""Download the real lists. No other module touches the network."""

import shutil
from collections.abc import Callable, Iterable
from pathlib import Path

import pooch
import requests

from ..errors import PoopleError
from .catalog import CATALOG, Listing, data_folder
from .suggestions import close_names

_TIMEOUT_SECONDS = 5


def fetch(names: Iterable[str], source: str | None, tell: Callable[[str], None]) -> None:
    """Get each list that is missing or damaged, from its own address or from `source`.

    `source` is a folder or a base address. Raises PoopleError if any list could not be had.
    """
    names = [name.lower() for name in names]
    for name in names:
        if name not in CATALOG:
            raise PoopleError(f"There is no list named {name}. {close_names(name, CATALOG)}")
    pooch.get_logger().setLevel("ERROR")
    failures = []
    for name in names:
        listing = CATALOG[name]
        if listing.scowl_size or _is_intact(listing):
            tell(f"{name} is already here.")
            continue
        origin = f"{(source or listing.source).rstrip('/')}/{listing.file}"
        tell(f"Getting {name}: {listing.title}. {listing.terms}\n  from {origin}")
        try:
            _download(listing, origin)
        except (requests.ConnectionError, requests.Timeout):
            # The other lists would only wait for the same silence.
            failures.append(f"Could not get {name}: the server cannot be reached.")
            break
        except requests.exceptions.ChunkedEncodingError:
            failures.append(f"Could not get {name}: the download was cut off.")
        except OSError as error:
            failures.append(f"Could not get {name}: {error}.")
        except ValueError:
            failures.append(f"Could not get {name}: its checksum is wrong, so it was discarded.")
    if failures:
        way_out = "Try again, or give a folder or an address that has the files with --from."
        raise PoopleError("\n".join([*failures, way_out]))


def _is_intact(listing: Listing) -> bool:
    return listing.path.is_file() and pooch.file_hash(listing.path) == listing.sha256


def _download(listing: Listing, origin: str) -> None:
    # pooch writes to a temporary file, and names it only once the checksum is right.
    is_address = origin.lower().startswith(("http://", "https://"))
    downloader = pooch.HTTPDownloader(timeout=_TIMEOUT_SECONDS) if is_address else _copy
    pooch.retrieve(origin, listing.sha256, listing.file, data_folder(), downloader=downloader)


def _copy(origin: str, destination: str, _pooch: object) -> None:
    shutil.copyfile(Path(origin).expanduser(), destination)
