"""One file of settings for every command. It is papermill's own parameter file."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click
from click.core import ParameterSource

from ..dictionaries.files import naming, read_file
from ..errors import PoopleError, as_keys

_UNSET = ("", "~", "null")
_GATHERED = ("avoid", "add", "remove", "keep")


def is_from_file(name: str) -> bool:
    """Return whether the running command has a setting from its file, and not from its line."""
    source = click.get_current_context().get_parameter_source(name)
    return source is ParameterSource.DEFAULT_MAP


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
        if error.param and (file := _files_in_use(context).get(name := str(error.param.name))):
            raise PoopleError(f"In {file}, check {name}: {error.message}") from None
        raise
    except PoopleError as error:
        files, message = _files_in_use(context, str(error)), str(error)
        told = as_keys(message, files)
        if error.setting in files and f"key {error.setting} in" not in told:
            told = f"In {files[error.setting]}, check {error.setting}: {told}"
        raise PoopleError(told) from None


def _files_in_use(context: click.Context, message: str = "") -> dict[str, str]:
    """Return each setting's file. Words from the command line too count by a message's words."""
    return {
        name: context.meta["file of"][name]
        for name, value in (context.default_map or {}).items()
        if context.get_parameter_source(name) is not ParameterSource.COMMANDLINE
        or (name in _GATHERED and any(word.upper() in message.upper() for word in value))
    }


def _use(context: click.Context, _option: click.Parameter, path: str | None) -> None:
    if path is None:
        return
    data = read_file(path).data
    own = {each.name: each for each in _options(context.command)}
    with naming(path):
        settings = _read(data)
        _require_known(list(settings), context.find_root().command)
        context.default_map = {
            name: _fitted(value, own[name])
            for name, value in settings.items()
            if name in own and value is not None
        }
    context.meta["file of"] = dict.fromkeys(settings, path)


def _read(data: bytes) -> dict[str, Any]:
    """Return each value as it is written, where YAML would take the word TRUE for a flag."""
    import yaml

    try:
        root = yaml.compose(data, yaml.SafeLoader) or yaml.MappingNode("", [])
    except yaml.YAMLError as error:
        cause = " ".join(str(error).replace('in "<byte string>", ', "at ").split())
        raise PoopleError(f"is not valid YAML in UTF-8: {cause}") from None
    if not isinstance(root, yaml.MappingNode):
        raise PoopleError("must have a setting on each line, such as “target: COLD”.")
    settings: dict[str, Any] = {}
    for key, node in root.value:
        name, is_list = str(key.value), isinstance(node, yaml.SequenceNode)
        items = node.value if is_list else [node]
        if name in settings:
            raise PoopleError(f"sets {name} twice. Keep one, and write a list as [A, B].")
        if not all(isinstance(item, yaml.ScalarNode) for item in items):
            raise PoopleError(f"must give {name} a value, or a list such as [A, B].")
        settings[name] = [item.value for item in items] if is_list else node.value
        if not is_list and not node.style and node.value in _UNSET and name != "target":
            settings[name] = None
    return settings


def _options(command: click.Command) -> Iterator[click.Option]:
    """Yield a command's options, with those of any commands below it."""
    yield from (p for p in command.params if isinstance(p, click.Option) and p.expose_value)
    for each in getattr(command, "commands", {}).values():
        yield from _options(each)


def _require_known(names: list[str], root: click.Command) -> None:
    known = {str(each.name) for each in _options(root)}
    if known.issuperset(names):
        return
    from difflib import get_close_matches

    from ..report.notebooks import find_notebooks

    known.update(*(notebook.parameters or () for notebook in find_notebooks().values()))
    for name in (name for name in names if name not in known):
        (nearest,) = get_close_matches(name.lower(), sorted(known), 1, cutoff=0)
        raise PoopleError(f"sets {name}, which no command or notebook has. Did you mean {nearest}?")


def _fitted(value: str | list[str], option: click.Option) -> str | list[str]:
    if option.multiple:
        return [value] if isinstance(value, str) else value
    if isinstance(value, list):
        as_range = (
            f" Write it as {'-'.join(value[:1] + value[1:][-1:])}." if option.name == "par" else ""
        )
        raise PoopleError(f"gives {option.name} a list, and it takes one value.{as_range}")
    return value


settings_file = click.option(
    "-f",
    "--parameters-file",
    metavar="FILE",
    is_eager=True,
    expose_value=False,
    callback=_use,
    help="A YAML file of settings. An option given here wins, or adds to its words.",
)
