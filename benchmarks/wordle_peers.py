"""doddle's and Wordler's side. This runs in an environment of its own, with NumPy 1."""

from importlib.resources import files
from string import ascii_lowercase

from tests.feedback_rule import naive_feedback

from .measure import repeat, serve


def optimal():
    from doddle import Doddle

    seconds, result = repeat(lambda: Doddle().tree_search("SALET"), 1)
    return seconds, [result.num_guesses()]


def likely(opener, *answers):
    """Wordler filters loosely on repeated letters, so only second guesses are comparable."""
    from wordler.solver import Solver
    from wordler.tables import ProbabilityTables

    solver = Solver(ProbabilityTables(files("wordler") / "data" / "words_and_counts.csv"))

    def play(answer):
        # Wordler starts each word with a #, which is always green.
        played = ["#" + opener.lower()]
        state = set(), [{"#"}, *(set(ascii_lowercase) for _ in answer)], solver.words
        while played[-1][1:] != answer and len(played) < 6:
            marks = [2, *map(".yg".index, naive_feedback(played[-1][1:], answer))]
            try:
                guess, _, *state = solver.make_guess(marks, played[-1], *state)
            except IndexError:  # its filter has ruled out the answer
                break
            played.append(guess)
        return played[1][1:].upper()

    seconds, second_guesses = repeat(lambda: [play(answer.lower()) for answer in answers], 3)
    return seconds / len(answers), second_guesses


if __name__ == "__main__":
    serve(globals())
