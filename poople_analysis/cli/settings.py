"""One file of settings for every command. It is papermill's own parameter file."""

from collections.abc import Iterator
from typing import Any

import click

from ..dictionaries.files import naming, read_file
from ..errors import PoopleError

_UNSET = ("", "~", "null")


def is_from_file(name: str) -> bool:
    """Return whether the running command has a setting from its file, and not from its line."""
    source = click.get_current_context().get_parameter_source(name)
    return source is click.ParameterSource.DEFAULT_MAP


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
        raise PoopleError(f"gives {option.name} a list, and it takes one value.")
    return value


settings_file = click.option(
    "-f",
    "--parameters-file",
    metavar="FILE",
    is_eager=True,
    expose_value=False,
    callback=_use,
    help="A YAML file of settings. An option given here wins.",
)
