"""The Wordle commands: play, suggest and simulate."""

from typing import TYPE_CHECKING, Any

import click
from click import option

from ..errors import PoopleError
from ..prose import count
from . import options
from .console import progress_bar, show, show_json, tell
from .options import flag, together

if TYPE_CHECKING:
    from ..wordle.game import Wordle

_opener = option("--opener", metavar="WORD", help="The first guess; ours by default.")
_settings = together(
    option("--strategy", default="optimal", metavar="NAME", help="optimal, entropy or likely."),
    option(
        "--breadth",
        type=click.IntRange(0),
        metavar="N",
        help="The most guesses that optimal tries a turn. 0 tries all, however long it takes.",
    ),
    flag("--hard", help="Hard mode: every guess uses what has been revealed."),
    options.wordle_lists,
    options.files,
)


@click.group()
def wordle() -> None:
    """Solve Wordle."""


def _game(hard: bool, for_today: bool, **given: Any) -> "Wordle":
    from ..wordle.game import Wordle, load_lists

    lists = load_lists(**given, for_today=for_today, tell=tell)
    answers, guesses = lists.dictionaries
    game = Wordle(answers, guesses, hard)
    sizes = f"{len(game.answers):,}", f"{len(game.guesses):,}"
    tell(f"Answers from {answers.name} ({sizes[0]}), guesses from {guesses.name} ({sizes[1]}).")
    tell(lists.note)
    return game


@wordle.command(cls=options.Command)
@together(_opener, _settings)
def play(opener: str | None, strategy: str, breadth: int | None, **given: Any) -> None:
    """Play along: type each turn's colours, and get the next guess."""
    from ..wordle.advice import Adviser, Round

    adviser = Adviser(_game(for_today=True, **given), strategy, breadth)
    opening = []
    if not opener:
        advice = adviser.advise([])
        opener, opening = advice.guess, advice.lines()
    played = Round(adviser, opener)
    tell("Type the colours: g green, y yellow, . grey. Or type another word to play, undo or quit.")
    show(*opening)
    while not played.is_solved:
        try:
            guess = adviser.masked(played.guess)
            line = input(f"{len(played.turns) + 1}. Colours for {guess}: ").strip()
        except EOFError:
            line = "quit"
        if line.lower() == "quit":
            return
        try:
            show(*played.enter(line))
        except PoopleError as error:
            tell(str(error))


# Marks such as -y-g- are no options.
@wordle.command(cls=options.Command, context_settings={"ignore_unknown_options": True})
@click.argument("turns", nargs=-1, metavar="[WORD MARKS]...")
@together(_settings, options.as_json)
def suggest(
    turns: tuple[str, ...], strategy: str, breadth: int | None, as_json: bool, **given: Any
) -> None:
    """Suggest the next guess after some turns, such as TRIED yy.g."""
    from ..wordle.advice import Adviser, parse_turns

    game = _game(for_today=True, **given)
    advice = Adviser(game, strategy, breadth).advise(parse_turns(" ".join(turns), game.alphabet))
    if as_json:
        tell("\n".join([*advice.notes, advice.caveat]).strip())
        figures = {"probability": advice.probability, "remaining": advice.remaining}
        show_json(guess=advice.shown, **figures, also=advice.also)
    else:
        show(*advice.lines())


@wordle.command(cls=options.Command)
@together(_opener, _settings, options.as_json)
def simulate(
    opener: str | None, strategy: str, breadth: int | None, as_json: bool, **given: Any
) -> None:
    """Play every answer, and report the guesses taken."""
    from ..wordle.game import MOST_TURNS
    from ..wordle.strategies import make_strategy, play_all

    game = _game(for_today=False, **given)
    player = make_strategy(strategy, game, breadth)
    opener = game.guesses[game.guess_number(opener) if opener else player.opener()]
    with progress_bar("Playing every answer") as advance:
        games = play_all(game, player, opener, advance)
    lengths = [len(played) for played in games.values()]
    total, worst = sum(lengths), max(lengths)
    tell(player.caveat())
    if as_json:
        show_json(games=len(games), total_guesses=total, mean=total / len(games), worst=worst)
        return
    show(
        f"{strategy} from {opener}: {count(total, 'guess', 'guesses')} in "
        f"{count(len(games), 'game')}, mean {total / len(games):.4f}, worst {worst}."
    )
    if lost := sum(length > MOST_TURNS for length in lengths):
        show(f"Lost, at over {MOST_TURNS} guesses: {count(lost, 'game')}.")
    show(*(f"  in {length}: {lengths.count(length):>6,}" for length in sorted(set(lengths))))
