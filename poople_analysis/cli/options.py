"""Options that several commands share."""

from typing import Annotated

from typer import Option

_DICTIONARY = "A name from `poople dictionaries`, or a file."

OneDictionary = Annotated[
    str | None, Option("-d", "--dictionary", metavar="DICT", help=_DICTIONARY)
]
Dictionaries = Annotated[
    list[str] | None,
    Option("-d", "--dictionary", metavar="DICT", help=f"{_DICTIONARY} Repeatable."),
]
Target = Annotated[str, Option(metavar="WORD", help="The word to reach. It sets the word length.")]
Column = Annotated[
    str | None,
    Option(metavar="NAME|N", help="A file's column of words: a header, or a number from 1."),
]
LowercaseOnly = Annotated[
    bool, Option("--lowercase-only", help="Leave out a file's capitalised entries.")
]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]
Answers = Annotated[str | None, Option(metavar="DICT", help="Wordle's possible answers.")]
Guesses = Annotated[str | None, Option(metavar="DICT", help="Wordle's allowed guesses.")]
