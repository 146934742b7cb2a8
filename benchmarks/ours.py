"""Our side of each comparison. Each returns its median seconds and its answer."""

from poople_analysis import WordGraph, load_dictionary

from .measure import repeat, serve


def pars(length, target):
    words = list(load_dictionary("scrabble", int(length)))
    seconds, table = repeat(lambda: WordGraph(words).pars(target), 41)
    return seconds, table.distances.tolist()


def targets():
    from poople_analysis import rank_targets

    graph = WordGraph(load_dictionary("scrabble"))
    seconds, ranking = repeat(lambda: rank_targets(graph), 11)
    return seconds, ranking.sort_values("word")["mean_par"].tolist()


def betweenness():
    from poople_analysis.analysis import hubs

    graph = WordGraph(load_dictionary("scrabble"))
    seconds, shares = repeat(lambda: hubs.betweenness(graph), 5)
    return seconds, shares.sort_values("word")["betweenness"].tolist()


def fair_pars():
    from poople_analysis.graph import ParTable

    words, known = list(load_dictionary("scrabble")), list(load_dictionary("common"))

    def search():
        graph = WordGraph(words)
        return ParTable(graph, "POOP", graph.dictionary.mask(known))

    seconds, table = repeat(search, 41)
    return seconds, table.distances.tolist()


def lesson():
    from poople_analysis.analysis.fairness import words_to_learn

    graph = WordGraph(load_dictionary("poople", known="common"))
    seconds, steps = repeat(lambda: words_to_learn(graph.pars(), graph, most=1), 11)
    return seconds, [steps["word"][0], int(steps["back_to_par"][0])]


def mend(name, target, changes="10"):
    from poople_analysis.analysis import mending

    from .peers import puzzles_of

    words = load_dictionary(name, len(target))
    starts = puzzles_of(words, target)
    seconds, steps = repeat(
        lambda: mending.mend(WordGraph(words).pars(target), starts, int(changes)), 5
    )
    return seconds, steps.to_numpy().tolist()


def calendar_targets():
    from poople_analysis.analysis import targets

    words = load_dictionary("large")
    seconds, ranking = repeat(lambda: targets.calendar_targets(WordGraph(words)), 11)
    return seconds, ranking.sort_values("word")["days"].tolist()


def additions():
    from poople_analysis.analysis.additions import single_additions

    table, candidates = WordGraph(load_dictionary("poople")).pars(), load_dictionary("scrabble")
    seconds, worth = repeat(lambda: single_additions(table, candidates), 11)
    return seconds, worth.sort_values("word")["moves_saved"].tolist()


def optimal():
    from poople_analysis.wordle.game import Wordle
    from poople_analysis.wordle.strategies import make_strategy, play_all

    def search():
        game = Wordle(load_dictionary("wordle-answers", 5), load_dictionary("wordle-guesses", 5))
        return play_all(game, make_strategy("optimal", game, breadth=0), "SALET")

    seconds, games = repeat(search, 3)
    return seconds, [sum(map(len, games.values()))]


def likely(opener, *answers):
    """One game at a time, as Wordler plays: nothing is shared between games."""
    from poople_analysis.wordle.game import Wordle
    from poople_analysis.wordle.strategies import make_strategy

    game = Wordle(load_dictionary("wordle-answers", 5))
    strategy = make_strategy("likely", game)

    def play(answer):
        position, row = game.start, game.answers.index(answer)
        played = [game.guess_number(opener)]
        while played[-1] != game.as_guess[row]:
            patterns = game.feedback.of_guess(position.rows, played[-1])
            position = position._replace(
                rows=position.rows[patterns == patterns[position.rows == row]]
            )
            played.append(strategy.guess(position))
        return game.guesses[played[1]]

    seconds, second_guesses = repeat(lambda: [play(answer) for answer in answers], 5)
    return seconds / len(answers), second_guesses


if __name__ == "__main__":
    serve(globals())
