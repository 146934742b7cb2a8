"""Commands about word lists: fetch and dictionaries."""

from typing import Annotated

from typer import Argument, Option

from .console import show, tell


def fetch(
    names: Annotated[list[str] | None, Argument(help="By default, Poople's and scrabble.")] = None,
    source: Annotated[
        str | None,
        Option("--from", metavar="FOLDER_OR_URL", help="Get the files from here instead."),
    ] = None,
) -> None:
    """Download the real word lists."""
    from ..dictionaries import fetch as downloads
    from ..dictionaries.catalog import USUAL_DOWNLOADS, data_folder

    downloads.fetch(names or USUAL_DOWNLOADS, source, tell)
    tell(f"The lists are in {data_folder()}")


def dictionaries() -> None:
    """List the named dictionaries, and which are on this machine."""
    from ..dictionaries.catalog import CATALOG, data_folder, read_download
    from ..errors import PoopleError

    for name, listing in CATALOG.items():
        try:
            state = "bundled" if listing.scowl_size else read_download(name) and "fetched"
        except PoopleError:
            state = "damaged" if listing.is_available else "not fetched"
        show(f"{name:<16} {state!s:<12} {listing.title}")
    tell(f"`poople fetch NAME` downloads to {data_folder()}. -d also takes any file of words.")
