"""Download the real lists. No other module touches the network."""

import os
import shutil
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import pooch
from requests import Session, exceptions
from requests.adapters import HTTPAdapter
from urllib3.exceptions import ReadTimeoutError
from urllib3.util import Retry

from ..errors import PoopleError
from .catalog import CATALOG, Listing, data_folder
from .suggestions import close_names

# To connect, and then between bytes: being offline shows at once, but a slow server gets time.
_TIMEOUTS = 4, 20
# A busy or stalled server gets three tries. A dead network or a missing file gets one.
_RETRY = Retry(
    total=2,
    connect=0,
    other=0,
    status_forcelist=(408, 429, 500, 502, 503, 504),
    backoff_factor=0.5,
    retry_after_max=20,
    raise_on_status=False,
)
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
                # pooch names the file only once its checksum is right.
                pooch.retrieve(origin, listing.sha256, listing.file, data_folder(), downloader=_get)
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


def _get(origin: str, destination: str, _pooch: object) -> None:
    if not origin.lower().startswith(("http://", "https://")):
        shutil.copyfile(Path(origin).expanduser(), destination)
        return
    with Session() as session:
        session.adapters.update(dict.fromkeys(session.adapters, HTTPAdapter(max_retries=_RETRY)))
        response = session.get(origin, timeout=_TIMEOUTS)
    response.raise_for_status()
    Path(destination).write_bytes(response.content)


def _cause(error: Exception) -> str:
    # requests calls a stall a ConnectionError.
    is_stall = any(isinstance(getattr(e, "reason", e), ReadTimeoutError) for e in error.args)
    kind = exceptions.ReadTimeout if is_stall else type(error)
    return next(text for each, text in _CAUSES.items() if issubclass(kind, each)) or str(error)


def _share(path: Path) -> None:
    """Give a file the usual permissions, in place of a temporary file's."""
    os.umask(umask := os.umask(0o077))
    with suppress(OSError):
        if path.is_file() and path.stat().st_mode & 0o777 == 0o600:
            path.chmod(0o666 & ~umask)
