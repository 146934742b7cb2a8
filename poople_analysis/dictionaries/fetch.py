"""Download the real lists. No other module touches the network."""

import os
import shutil
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import pooch
from requests import exceptions
from urllib3.exceptions import InvalidHeader, ReadTimeoutError
from urllib3.util import Retry

from ..errors import PoopleError
from .catalog import CATALOG, Listing, data_folder
from .suggestions import close_names

# To connect, and then between bytes: being offline shows at once, but a slow server gets time.
_TIMEOUTS = 4, 20
_TRIES = 3
_LONGEST_WAIT = 20
_PASSING_STATUSES = (408, 429, 500, 502, 503, 504)
# The first that fits. Each of the first two is also a ConnectionError, and all are OSErrors.
_CAUSES = {
    exceptions.SSLError: "the server's certificate was not accepted. If your network inspects "
    "traffic, set REQUESTS_CA_BUNDLE to its certificate",
    exceptions.ProxyError: "the proxy would not connect. Check HTTPS_PROXY",
    exceptions.ReadTimeout: "the server stopped answering",
    exceptions.ConnectionError: "the server cannot be reached",
    exceptions.ChunkedEncodingError: "the download was cut off",
    OSError: "",
    ValueError: "its checksum is wrong, so it was discarded",
}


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
        origin = f"{(source or listing.source).rstrip('/')}/{listing.file}"
        try:
            if listing.is_bundled or _is_intact(listing):
                tell(f"{name} is already here.")
            else:
                tell(f"Getting {name}: {listing.title}. {listing.terms}\n  from {origin}")
                _download(listing, origin)
            _share(listing.path)
        except (OSError, ValueError) as error:
            failures.append(f"Could not get {name}: {_cause(error)}.")
            if isinstance(error, exceptions.ConnectionError | exceptions.Timeout):
                break  # the other lists would only wait for the same silence
    if failures:
        way_out = "Try again, or give a folder or an address that has the files with --from."
        raise PoopleError("\n".join([*failures, way_out]))


def _is_intact(listing: Listing) -> bool:
    return listing.path.is_file() and pooch.file_hash(listing.path) == listing.sha256


def _download(listing: Listing, origin: str) -> None:
    # pooch writes to a temporary file, and names it only once the checksum is right. Its own
    # retries ignore Retry-After, and would also repeat a 404 or a dead network.
    is_address = origin.lower().startswith(("http://", "https://"))
    downloader = pooch.HTTPDownloader(timeout=_TIMEOUTS) if is_address else _copy
    for tried in range(1, _TRIES + 1):
        try:
            pooch.retrieve(
                origin, listing.sha256, listing.file, data_folder(), downloader=downloader
            )
            return
        except exceptions.RequestException as error:
            if tried == _TRIES or not _may_pass(error):
                raise
            time.sleep(min(_wait_asked(error) or tried / 2, _LONGEST_WAIT))


def _wait_asked(error: exceptions.RequestException) -> float:
    """Return the seconds of a Retry-After header, which may be a number or a date."""
    asked = "" if error.response is None else error.response.headers.get("Retry-After", "")
    try:
        return Retry().parse_retry_after(asked)
    except InvalidHeader:
        return 0


def _cause(error: Exception) -> str:
    # requests calls a stall in the middle of a file a ConnectionError.
    is_stall = any(isinstance(each, ReadTimeoutError) for each in error.args)
    kind = exceptions.ReadTimeout if is_stall else type(error)
    return next(text for each, text in _CAUSES.items() if issubclass(kind, each)) or str(error)


def _may_pass(error: exceptions.RequestException) -> bool:
    if error.response is not None:
        return error.response.status_code in _PASSING_STATUSES
    # requests wraps a failure to connect in urllib3's MaxRetryError, and a later one in others.
    return not any(hasattr(cause, "reason") for cause in error.args)


def _share(path: Path) -> None:
    """Give a file the usual permissions, in place of a temporary file's."""
    os.umask(umask := os.umask(0o077))
    with suppress(OSError):
        if path.is_file() and path.stat().st_mode & 0o777 == 0o600:
            path.chmod(0o666 & ~umask)


def _copy(origin: str, destination: str, _pooch: object) -> None:
    shutil.copyfile(Path(origin).expanduser(), destination)
