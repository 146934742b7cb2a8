"""The Wordle commands: play, suggest and simulate."""

from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from ..errors import PoopleError
from ..prose import count
from .console import progress_bar, show, show_json, tell
from .options import Answers, AsJson, Column, Guesses, LowercaseOnly

if TYPE_CHECKING:
    from ..wordle.game import Wordle

app = typer.Typer(help="Solve Wordle.", no_args_is_help=True, rich_markup_mode=None)

StrategyName = Annotated[str, Option(metavar="NAME", help="entropy, likely or optimal.")]
Opener = Annotated[str | None, Option(metavar="WORD", help="The first guess; ours by default.")]
Breadth = Annotated[
    int | None, Option(min=0, help="Guesses that optimal tries at each turn; 0 tries them all.")
]


def _game(
    answers: str | None, guesses: str | None, column: str | None, lowercase_only: bool
) -> "Wordle":
    from ..wordle.game import Wordle, load_lists

    lists = load_lists(answers, guesses, column, lowercase_only)
    tell(lists.note)
    game = Wordle(*lists.dictionaries)
    first, second = (dictionary.name for dictionary in lists.dictionaries)
    sizes = f"{len(game.answers):,}", f"{len(game.guesses):,}"
    tell(f"Answers from {first} ({sizes[0]}), guesses from {second} ({sizes[1]}).")
    return game


@app.command()
def play(
    opener: Opener = None,
    strategy: StrategyName = "entropy",
    breadth: Breadth = None,
    answers: Answers = None,
    guesses: Guesses = None,
    column: Column = None,
    lowercase_only: LowercaseOnly = False,
) -> None:
    """Play along: type each turn's colours, and get the next guess."""
    from ..wordle.advice import Adviser, Round

    adviser = Adviser(_game(answers, guesses, column, lowercase_only), strategy, breadth)
    opening = []
    if not opener:
        advice = adviser.advise([])
        opener, opening = advice.guess, advice.lines()
    played = Round(adviser, opener)
    tell("Type the colours: g green, y yellow, . grey. Or type another word to play, undo or quit.")
    show(*opening)
    while not played.is_solved:
        try:
            line = input(f"{len(played.turns) + 1}. Colours for {played.guess}: ").strip()
        except EOFError:
            line = "quit"
        if line.lower() == "quit":
            return
        try:
            show(*played.enter(line))
        except PoopleError as error:
            tell(str(error))


@app.command()
def suggest(
    turns: Annotated[list[str] | None, Argument(help="Turns so far, as in TRIED:yy.g.")] = None,
    strategy: StrategyName = "entropy",
    breadth: Breadth = None,
    answers: Answers = None,
    guesses: Guesses = None,
    column: Column = None,
    lowercase_only: LowercaseOnly = False,
    as_json: AsJson = False,
) -> None:
    """Suggest the next guess after some turns."""
    from ..wordle.advice import Adviser, parse_turn

    played = [parse_turn(turn) for turn in turns or []]
    advice = Adviser(_game(answers, guesses, column, lowercase_only), strategy, breadth).advise(
        played
    )
    if as_json:
        tell("\n".join(advice.notes))
        show_json(guess=advice.guess, probability=advice.probability, remaining=advice.remaining)
    else:
        show(*advice.lines())


@app.command()
def simulate(
    opener: Opener = None,
    strategy: StrategyName = "entropy",
    breadth: Breadth = None,
    answers: Answers = None,
    guesses: Guesses = None,
    column: Column = None,
    lowercase_only: LowercaseOnly = False,
    as_json: AsJson = False,
) -> None:
    """Play every answer, and report the guesses taken."""
    from ..wordle.strategies import make_strategy, play_all

    game = _game(answers, guesses, column, lowercase_only)
    player = make_strategy(strategy, game, breadth)
    opener = game.guesses[game.guess_number(opener) if opener else player.opener()]
    with progress_bar("Playing every answer") as advance:
        games = play_all(game, player, opener, lambda: advance(len(game.answers)))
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
    show(*(f"  in {length}: {lengths.count(length):>6,}" for length in sorted(set(lengths))))
