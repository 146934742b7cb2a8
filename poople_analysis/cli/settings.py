"""Join the settings of some files to a command's options."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click
from click.core import ParameterSource

from ..dictionaries.files import naming, read_file, real_path
from ..errors import PoopleError, as_keys

if TYPE_CHECKING:
    from ..report.notebooks import Notebook

_GATHERED = ("avoid", "add", "remove", "keep")


class _Setting(NamedTuple):
    file: str
    node: Any


def is_from_file(name: str) -> bool:
    """Return whether the running command has a setting from its file, and not from its line."""
    source = click.get_current_context().get_parameter_source(name)
    return source is ParameterSource.DEFAULT_MAP


def for_notebooks(notebooks: Mapping[str, "Notebook"]) -> dict[str, Any]:
    """Return the settings that some notebook declares, and that are no option of this command."""
    from ..report.notebooks import declared

    context, found = click.get_current_context(), {}
    keys = declared(notebooks).difference(map(_key, _options(context.command)))
    for key, (file, node) in sorted(_settings(context).items()):
        from .settings_file import as_parameter

        if key in keys and node is not None:
            with naming(file):
                found[key] = as_parameter(key, node)
    return found


def files_given() -> tuple[Path, ...]:
    return tuple(map(real_path, click.get_current_context().meta["settings files"]))


def add_filed_words(context: click.Context) -> None:
    """Put the file's words ahead of the command line's, where both give some."""
    filed = context.default_map or {}
    for option in _options(context.command):
        if (name := str(option.name)) in _GATHERED and name in filed:
            words = (*option.type_cast_value(context, filed[name]), *context.params[name])
            context.params[name] = tuple(dict.fromkeys(words))


@contextmanager
def naming_keys(context: click.Context) -> Iterator[None]:
    """Make an error about a setting from a file name that file and its key."""
    try:
        yield
    except click.BadParameter as error:
        if error.param and (file := _files_in_use(context).get(name := _key(error.param))):
            raise PoopleError(f"In {file}, check {name}: {error.message}") from None
        raise
    except PoopleError as error:
        files, message = _files_in_use(context, str(error)), str(error)
        told = as_keys(message, files)
        if error.setting in files and f"key {error.setting} in" not in told:
            told = f"In {files[error.setting]}, check {error.setting}: {told}"
        raise PoopleError(told) from None


def _files_in_use(context: click.Context, message: str = "") -> dict[str, str]:
    """Return each key's file, unless the key was typed too and none of its words is to blame."""
    files, filed = {}, context.default_map or {}
    for option in (each for each in _options(context.command) if each.name in filed):
        name, key = str(option.name), _key(option)
        is_typed = context.get_parameter_source(name) is ParameterSource.COMMANDLINE
        is_named = name in _GATHERED and any(w.upper() in message.upper() for w in filed[name])
        if is_named or not is_typed:
            files[key] = _settings(context)[key].file
    return files


def require_known_keys(context: click.Context) -> None:
    """Raise PoopleError for a key that no command has, and no notebook of ours or the user's."""
    settings = _settings(context)
    known = set(map(_key, _options(context.find_root().command)))
    if known.issuperset(settings):
        return
    from difflib import get_close_matches

    from ..report.notebooks import declared, find_notebooks
    from .settings_file import as_written

    folder = context.params.get("notebooks")
    if not folder and (filed := settings.get("notebooks")) and filed.node is not None:
        folder = str(as_written("notebooks", filed.node))
    known |= declared(find_notebooks(real_path(folder) if folder else None))
    for key in (key for key in settings if key not in known):
        (nearest,) = get_close_matches(key.lower(), sorted(known), 1, cutoff=0)
        how = (
            "give it a line in the parameters cell" if folder else "add a line “notebooks: FOLDER”"
        )
        raise PoopleError(
            f"{settings[key].file} sets {key}, which no command or notebook has. "
            f"Did you mean {nearest}? If it is for a notebook of yours, {how}."
        )


def _use(context: click.Context, _option: click.Parameter, paths: tuple[str, ...]) -> None:
    """As under papermill, a later file's key replaces an earlier one's."""
    context.meta["settings files"], settings = paths, _settings(context)
    if not paths:
        return
    from .settings_file import as_written, read_settings

    for path in paths:
        data = read_file(path).data
        with naming(path):
            settings |= {key: _Setting(path, node) for key, node in read_settings(data).items()}
    context.default_map = {}
    for option in _options(context.command):
        file, node = settings.get(key := _key(option), ("", None))
        if node is not None:
            with naming(file):
                context.default_map[str(option.name)] = _fitted(as_written(key, node), option)


def _settings(context: click.Context) -> dict[str, _Setting]:
    settings: dict[str, _Setting] = context.meta.setdefault("settings", {})
    return settings


def _key(option: click.Parameter) -> str:
    """Return an option's name in a file. That of -d is the notebooks' own, as papermill needs."""
    return "dictionaries" if "-d" in option.opts else option.opts[-1][2:].replace("-", "_")


def _options(command: click.Command) -> Iterator[click.Option]:
    """Yield a command's options, with those of any commands below it."""
    yield from (p for p in command.params if isinstance(p, click.Option) and p.expose_value)
    for each in getattr(command, "commands", {}).values():
        yield from _options(each)


def _fitted(value: str | list[str], option: click.Option) -> str | list[str]:
    if option.multiple:
        return [value] if isinstance(value, str) else value
    if isinstance(value, list):
        as_range = (
            f" Write it as {'-'.join(value[:1] + value[1:][-1:])}." if option.name == "par" else ""
        )
        raise PoopleError(f"gives {_key(option)} a list, and it takes one value.{as_range}")
    return value


settings_file = click.option(
    "-f",
    "--parameters-file",
    metavar="FILE",
    multiple=True,
    is_eager=True,
    expose_value=False,
    callback=_use,
    help="A YAML file of settings. An option given here wins, or adds to its words.",
)
