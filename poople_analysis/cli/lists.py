"""Commands about word lists: fetch and dictionaries."""

import click

from ..dictionaries.catalog import CATALOG, USUAL_DOWNLOADS, data_folder, read_download
from ..errors import PoopleError
from .console import show, tell


@click.command()
@click.argument("names", nargs=-1)
@click.option("--from", "source", metavar="FOLDER_OR_URL", help="Get the files from here instead.")
def fetch(names: tuple[str, ...], source: str | None) -> None:
    """Download the real word lists. By default, Poople's and scrabble."""
    from ..dictionaries import fetch as downloads

    downloads.fetch(names or USUAL_DOWNLOADS, source, tell)
    tell(f"The lists are in {data_folder()}")


@click.command()
def dictionaries() -> None:
    """List the named dictionaries, and which are here."""
    for name, listing in CATALOG.items():
        try:
            state = "bundled" if listing.is_bundled else read_download(name) and "fetched"
        except PoopleError:
            state = "damaged" if listing.is_available else "not fetched"
        show(f"{name:<16} {state!s:<12} {listing.title}")
    tell(f"`poople fetch NAME` downloads to {data_folder()}. -d also takes any file of words.")
