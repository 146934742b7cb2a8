"""The files that ship with the code: inside a wheel's package, or beside a checkout's."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent

NOTEBOOKS = _ROOT / "notebooks"
DATA = _ROOT / "data"
PAGE_FILES = _PACKAGE / "page"


def table_script() -> str:
    """Return itables' offline bundle, with our own scripts for tables and the map."""
    import json
    from importlib.metadata import distribution

    # Found without importing itables, which would import pandas.
    itables = distribution("itables")
    bundle = Path(str(itables.locate_file("itables/html/dt_bundle.js")))
    notice = itables.read_text("licenses/LICENSE") or itables.read_text("LICENSE")
    parts = json.dumps([path.read_text("utf-8") for path in (bundle, bundle.with_suffix(".css"))])
    own = "".join(
        (PAGE_FILES / f"{name}.js").read_text("utf-8") for name in ("hints", "map", "tables")
    )
    code = own.replace("BUNDLE_AND_STYLES", parts.replace("<", "\\x3c"))
    about = "This holds itables, whose bundle ends in the notices of its own libraries."
    return f"/*! {about}\n\n{notice}*/\n{code}"
