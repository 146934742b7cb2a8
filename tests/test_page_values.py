"""Every page's sentences, tables and figures, against NetworkX and plain arithmetic."""

import csv
import re
import shlex
from collections import Counter, defaultdict
from functools import cache
from statistics import mean, median_low, quantiles

import networkx as nx
import numpy as np
import pytest
from cells import bars, leaders, run_cells
from matplotlib.colors import to_hex
from oracles import (
    inoffensive,
    naive_cut_off,
    naive_effect,
    naive_fair_pars,
    naive_graph,
    naive_pars,
    naive_traffic,
)
from reporting import visible
from two_lists import (
    DAYS,
    EVERYDAY,
    FAIR,
    FUTURE,
    GRAPH,
    KNOWN,
    PARS,
    PARS_B,
    PAST,
    RARE,
    USAGE,
    A,
    B,
)

approx = pytest.approx


def best(values, pick=max):
    top = pick(round(value, 9) for value in values.values())
    return sorted(key for key, value in values.items() if round(value, 9) == top), top


def phrase(words, joint="and"):
    if len(words) > 5:
        words = [*words[:4], f"{len(words) - 4} more"]
    return f" {joint} ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def assert_says(page, *claims):
    assert [claim for claim in claims if claim not in page.text] == []


def own_rows(page, table):
    return [row for row in page.tables[table] if row.get("dictionary", "a.txt") == "a.txt"]


def column(page, table, name, kind=int, key="word"):
    return {row[key]: kind(row[name]) for row in own_rows(page, table) if row[name]}


@cache
def gains(added):
    after = naive_pars([*A, *added], "POOP")
    return [PARS[word] - after[word] for word in PARS if after[word] < PARS[word]]


def unfair(words, known=KNOWN):
    pars, fair = naive_pars(words, "POOP"), naive_fair_pars(naive_graph(words), "POOP", known)
    return sum(word in pars and fair.get(word) != pars[word] for word in PAST + FUTURE)


def effect(word):
    return naive_effect(A, A ^ {word}, "POOP", KNOWN, PAST + FUTURE)


def test_compare(run):
    page, shared = run("compare"), A & B
    both = [word for word in shared if word in PARS and word in PARS_B]
    changes = Counter(PARS_B[word] - PARS[word] for word in both)
    lower, higher = (sum(n for by, n in changes.items() if by * sign > 0) for sign in (-1, 1))
    only_a, only_b = (len(shared & set(pars)) - len(both) for pars in (PARS, PARS_B))
    assert len({lower, higher, only_a, only_b, 0}) == 5
    assert page.sentences[0] == (
        f"With the b.txt word list in place of the a.txt list, {lower} words would need fewer moves, "
        f"{higher} words would need more moves, {only_a} words could no longer reach POOP and "
        f"{only_b} words could newly reach POOP. We compared the {len(shared):,} words that a.txt "
        "and b.txt both have."
    )
    assert_says(
        page,
        *(f" {phrase(best(pars)[0])}, at par {best(pars)[1]}." for pars in (PARS, PARS_B)),
    )
    (ax,), pairs = page.figure("Each word's par in"), Counter((PARS[w], PARS_B[w]) for w in both)
    dots = dict(
        zip(map(tuple, ax.collections[0].get_offsets()), ax.collections[0].get_sizes(), strict=True)
    )
    assert dots == approx({pair: 6 + 300 * n / max(pairs.values()) for pair, n in pairs.items()})
    assert (ax.get_xlabel(), ax.get_ylabel()) == ("Par in a.txt", "Par in b.txt")
    across, up = ax.lines[0].get_data()
    assert list(across) == list(up) and across[0] < 1 and across[-1] > max(map(max, pairs))
    assert page.findings[0]["rows"][0]["shorter"] == lower
    assert bars(page.figure("par changes when")[0]) == [changes]

    spreads = [Counter(pars.values()) for pars in (PARS, PARS_B)]
    shares = [{par: n / each.total() for par, n in each.items()} for each in spreads]
    assert bars(page.figure("by their par")[0]) == shares
    (overview,) = own_rows(page, "overview")
    assert float(overview["mean_par"]) == approx(mean(PARS.values()))
    assert overview["hardest"].split() == best(PARS)[0]

    assert_says(page, f"b.txt has {len(B - A):,} words that a.txt lacks.")
    assert {row["word"] for row in page.tables["only-in-other"]} == B - A
    assert {row["word"] for row in page.tables["only-in-first"]} == A - B
    assert f"a.txt has {len(A - B):,} words that b.txt lacks" in page.text
    widest, gap = best({word: abs(PARS[word] - PARS_B[word]) for word in both})
    assert f"par changes most for {phrase(widest)}: by {gap} moves" in page.text

    rows = page.tables["single-additions"]
    for row in rows[:5] + rows[::60]:
        gain = gains((row["word"],))
        assert (int(row["moves_saved"]), int(row["words_helped"])) == (sum(gain), len(gain))
        assert [int(row["made_unfair"]), int(row["made_fair"]), 0] == effect(row["word"])
    first, saved = rows[0]["word"], max(int(row["moves_saved"]) for row in rows)
    assert_says(
        page,
        f"Adding {first} to a.txt would save the most moves. It would lower the par of {len(gains((first,)))} words, by a total of {saved} moves.",
    )
    assert {row["missing_from"] for row in page.tables["only-in-first"]} == {"b.txt"}


def test_unreachable(run):
    page = run("unreachable")
    islands = [part for part in nx.connected_components(GRAPH) if "POOP" not in part]
    sizes = [len(part) for part in islands]
    assert page.sentences[0].startswith(
        f"In a.txt, {sum(sizes)} of the {len(A):,} words cannot reach POOP, including "
    )
    (ax,) = page.figure("size of their island")
    labels = [label.get_text() for label in ax.get_xticklabels()]
    bands = Counter(
        str(n) if n < 5 else "5–9" if n < 10 else "10–99" for n in sizes for _ in range(n)
    )
    assert {labels[place]: n for place, n in bars(ax)[0].items()} == bands and len(bands) > 3
    assert column(page, "words", "island_size") == {w: len(part) for part in islands for w in part}
    assert [int(row["size"]) for row in own_rows(page, "islands")] == sorted(sizes, reverse=True)
    union = naive_graph(A | B)
    ashore = {word for word in inoffensive(B - A) if set(union[word]) & set(PARS)}
    joined = [part for part in islands if any(set(union[word]) & ashore for word in part)]
    assert_says(
        page,
        f"In a.txt, {len(joined)} of the {len(islands)} islands could each be connected",
        f"In a.txt, {len(KNOWN & A - set(PARS))} well-known words cannot reach POOP.",
    )
    bridge, size, brought = re.search(
        r"adding (\w+) would connect an island of (\d+) words?: (\w+)", page.text
    ).groups()
    assert int(size) == len(nx.node_connected_component(GRAPH, brought))
    assert brought not in PARS and brought in naive_pars(A | {bridge}, "POOP")


def test_an_island_at_either_end_of_a_band_is_in_that_band(write):
    sizes = {
        "1": [1],
        "2": [2],
        "3": [3],
        "4": [4],
        "5–9": [5, 9],
        "10–99": [10, 99],
        "100+": [100],
    }
    endings = [a + b for a in "ABCDEFGHIJ" for b in "ABCDEFGHIJ"]
    every = zip("BCDEFGHIJ", (size for band in sizes.values() for size in band), strict=True)
    words = [2 * letter + ending for letter, size in every for ending in endings[:size]]
    page = run_cells("unreachable", dictionaries=write("a.txt", "\n".join(["POOP", *words])))
    (ax,), expected = page.figure("size of their island"), {k: sum(n) for k, n in sizes.items()}
    assert {
        ax.get_xticklabels()[n].get_text(): words for n, words in bars(ax)[0].items()
    } == expected
    assert column(page, "island-sizes", "words", key="size") == expected


@pytest.mark.parametrize("edit", [{}, {"add": "POOS", "remove": "POMP"}])
def test_the_two_ladders_are_the_subjects_and_the_named_lists(run, edit):
    page = run("compare", **edit)
    word = best({w: abs(PARS[w] - PARS_B[w]) for w in PARS if w in PARS_B})[0][0]
    shown = [each for each in page.outputs if each["kind"] == "ladder"]
    for each, name, words in zip(shown, ["a.txt", "b.txt"], [A, B], strict=True):
        ladder = each["text/plain"].split()
        assert ladder in nx.all_shortest_paths(naive_graph(words), word, "POOP")
        assert f"In {name}, {word} has par {len(ladder) - 1}." in visible(each["text/html"])


def test_the_island_of_a_word_that_the_reader_names(run):
    island = max((part for part in nx.connected_components(GRAPH) if len(part) < 25), key=len)
    word = max(island)
    page, moves = run("unreachable", word=word.lower()), naive_pars(island, word)
    farthest, most = best(moves)
    assert_says(
        page,
        f"In a.txt, {word} can reach only {len(island) - 1} other words. The farthest",
        f" {phrase(farthest)}, {most} moves away.",
    )
    (ax,) = page.figure(f"The island of {word}")
    places = {text.get_position(): text.get_text() for text in ax.texts}
    lines = {
        frozenset(places[tuple(end)] for end in line) for line in ax.collections[0].get_segments()
    }
    assert lines == set(map(frozenset, GRAPH.subgraph(island).edges))
    assert "In a.txt, LOOP can reach POOP, in 1 move." in run("unreachable", word="loop").text


@pytest.mark.parametrize(("position", "nth"), [(1, "first"), (3, "third")])
def test_letters(run, position, nth):
    page, groups = run("letters", position=position), defaultdict(list)
    for word, par in PARS.items():
        for place, letter in enumerate(word, 1):
            groups[place, letter].append(par)
    firsts = {letter: pars for (place, letter), pars in groups.items() if place == position}
    means = {letter: mean(pars) for letter, pars in firsts.items() if len(pars) >= 5}
    (easy, low), (hard, high) = best(means, min), best(means)
    assert page.sentences[0].startswith(
        f"In a.txt, words take the most moves when their {nth} letter is {hard[0]}, and the fewest "
        f"when it is {easy[0]}. Among words that can reach POOP, average par is {high:.2f} for the "
        f"{len(firsts[hard[0]])} with {hard[0]}, and {low:.2f} for the {len(firsts[easy[0]])} with {easy[0]}."
    )
    few, many = (
        mean(GRAPH.degree[w] for w in PARS if w[position - 1] == x[0]) for x in (hard, easy)
    )
    assert_says(
        page,
        f"In a.txt, words whose {nth} letter is {hard[0]} have fewer ways to go: {few:.1f} neighbours on average, against {many:.1f}",
    )
    for line, pars in zip(
        page.figure("how soon")[0].lines, [PARS.values(), firsts[hard[0]]], strict=True
    ):
        assert list(line.get_ydata()) == approx(
            [sum(p <= n for p in pars) / len(pars) for n in line.get_xdata()]
        )
    assert line.get_label() == f"{hard[0]} as {nth} letter ({len(firsts[hard[0]])} words)"
    spans = {
        k: quantiles(v * 2 if len(v) == 1 else v, method="inclusive")[::2]
        for k, v in firsts.items()
    }
    table = {
        r["letter"]: [float(r["lower_quartile"]), float(r["upper_quartile"])]
        for r in own_rows(page, f"{nth}-letter")
    }
    assert table == spans
    ax = page.figure(f"Average par by {nth} letter")[0]
    letters = [label.get_text()[0] for label in ax.get_yticklabels()]
    lines, dots = ax.collections
    assert [list(line[:, 0]) for line in lines.get_segments()] == [spans[each] for each in letters]
    assert list(dots.get_offsets()[:, 0]) == approx([mean(firsts[each]) for each in letters])
    assert letters == sorted(means, key=lambda k: (means[k], k)) + sorted({*firsts} - {*means})
    hollow = [to_hex(face) == "#ffffff" for face in dots.get_facecolors()]
    assert hollow == [letter not in means for letter in letters] and any(hollow)

    against = {key: mean(pars) - mean(PARS.values()) for key, pars in groups.items()}
    rows = own_rows(page, "positions")
    assert {(int(r["position"]), r["letter"]): float(r["against_mean"]) for r in rows} == approx(
        against
    )
    trusted = {key: by for key, by in against.items() if len(groups[key]) >= 5}
    ((place, letter),), ((worst_place, worst),) = best(trusted, min)[0], best(trusted)[0]
    names = ["", "first", "second", "third", "fourth"]
    assert_says(
        page,
        f"a.txt, words are easiest with {letter} as the {names[place]} letter, and hardest with {worst} as the {names[worst_place]} letter. "
        f"Their average pars are {mean(groups[place, letter]):.2f} and {mean(groups[worst_place, worst]):.2f}.",
    )
    assert page.figure("in b.txt, by position")
    ax = page.figure("in a.txt, by position")[0]
    cells, letters = ax.collections[0], [label.get_text() for label in ax.get_xticklabels()]
    grid = cells.get_array()
    middles = [tuple(path.vertices[:4].mean(axis=0)) for path in cells.get_paths()]
    assert middles == [
        (ax.get_xticks()[n], ax.get_yticks()[row]) for row, n in np.argwhere(~grid.mask)
    ]
    assert {(row + 1, letters[n]): grid[row, n] for row, n in np.argwhere(~grid.mask)} == approx(
        trusted
    )
    red, _, blue, _ = cells.to_rgba(trusted[place, letter])
    assert blue > red  # teal is easier
    red, _, blue, _ = cells.to_rgba(trusted[worst_place, worst])
    assert red > blue


@pytest.mark.parametrize(("position", "nth"), [(1, "first"), (4, "fourth")])
def test_the_figure_of_every_letter_and_every_par(run, position, nth):
    page = run("letters", position=position)
    rows, panels = page.tables[f"{nth}-letter-pars"], page.figure(f"Par by {nth} letter")
    assert list(rows[0]) == ["dictionary", "letter", "par", "words"]
    for name, pars, ax in zip(["a.txt", "b.txt"], [PARS, PARS_B], panels, strict=True):
        cells = Counter((word[position - 1], par) for word, par in pars.items())
        own = [row for row in rows if row["dictionary"] == name]
        assert {(row["letter"], int(row["par"])): int(row["words"]) for row in own} == cells
        letters = [label.get_text()[0] for label in ax.get_yticklabels()]
        groups = [[pars[w] for w in pars if w[position - 1] == letter] for letter in letters]
        mesh, dots = ax.collections
        grid, corners = mesh.get_array(), [path.vertices[:4] for path in mesh.get_paths()]
        middles = [tuple(each.mean(axis=0)) for each in corners]
        assert middles == [(par, row) for row, par in np.argwhere(~grid.mask)]
        assert list(ax.get_yticks()) == list(dots.get_offsets()[:, 1])
        at = dict(zip(ax.get_yticks(), letters, strict=True))
        shares = {(at[row], par): grid[row, par] for row, par in np.argwhere(~grid.mask)}
        assert shares == approx({k: n / len(groups[letters.index(k[0])]) for k, n in cells.items()})
        assert list(dots.get_offsets()[:, 0]) == approx([*map(mean, groups)])
        ranked, (heading,) = [mean(each) for each in groups if len(each) >= 5], ax.texts
        assert [*map(mean, groups)][: len(ranked)] == sorted(ranked) and ax.yaxis_inverted()
        assert heading.get_text() == "Too few words to rank (under 5)"
        assert [row > heading.get_position()[1] for row in at] == [len(g) < 5 for g in groups]
        # As the key says: darker is a greater share, and only an empty cell is white.
        light = mesh.to_rgba(np.linspace(0, 1, 11))[:, :3] @ [0.21, 0.72, 0.07]
        assert ax.get_title() == name and (np.diff([1, *light]) < -0.03).all()


def test_hubs(run):
    page, degrees = run("hubs"), dict(GRAPH.degree)
    traffic, chokes = naive_traffic(GRAPH, "POOP")
    hubs, most = best(degrees)
    assert (
        page.sentences[0].startswith(f"In a.txt, {phrase(hubs)} ha")
        and f"one move away: {most}" in page.sentences[0]
    )
    shares = {degree: n / len(A) for degree, n in Counter(degrees.values()).items()}
    assert bars(page.figure("Share of words, by number")[0])[0] == approx(shares)
    by_degree = defaultdict(list)
    for word, par in PARS.items():
        by_degree[str(degrees[word])].append(par)
    means = {degree: mean(pars) for degree, pars in by_degree.items()}
    assert column(page, "by-degree", "mean_par", float, "degree") == approx(means)
    assert column(page, "degree", "degree") == degrees and column(page, "degree", "par") == PARS
    (busiest,), _ = best(traffic)
    on_it = {word: (traffic[word] + 1) / (len(PARS) - 1) for word in PARS if word != "POOP"}
    assert (
        f"in a.txt is {busiest}: from a random start word, a shortest ladder goes through it {on_it[busiest]:.0%} of the time"
        in page.sentences[0]
    )
    assert_says(
        page,
        f"{busiest} is on a shortest ladder from a random start word {on_it[busiest]:.0%} of the time.",
    )
    (ax,) = page.figure("how often ladders use them")
    spots, every = ax.lines[0].get_xydata(), np.array([(degrees[w], s) for w, s in on_it.items()])
    assert all(np.isclose(every, spot).all(axis=1).any() for spot in spots)
    assert all(np.isclose(spots, [(d, s)], (0, 0.024)).all(axis=1).any() for d, s in every)
    labels = {text.get_text(): text.xy for text in ax.texts}
    assert set(labels) == {*hubs, *dict(traffic.most_common(3))}
    assert all(dot == approx((degrees[word], on_it[word])) for word, dot in labels.items())

    # PageRank as the solution of its linear equations, not by NetworkX's iteration.
    links = nx.to_numpy_array(GRAPH, sorted(A))
    links[links.sum(axis=1) == 0] = 1
    steps = (links / links.sum(axis=1, keepdims=True)).T
    visits = np.linalg.solve(np.eye(len(A)) - 0.85 * steps, np.full(len(A), 0.15 / len(A)))
    scores = dict(zip(sorted(A), visits, strict=True))
    assert column(page, "centrality", "score", float) == approx(scores, rel=1e-3)
    (central,), _ = best(scores)
    rank = 1 + sum(degree > degrees[central] for degree in degrees.values())
    assert_says(
        page,
        f"{central} has the highest PageRank. {central} has {degrees[central]} neighbours, and {rank - 1 or 'no'} words have more.",
    )
    assert column(page, "traffic", "chokes") == {word: chokes[word] for word in traffic}
    assert leaders(page.figure("most often on")[0]) == approx(
        {word: on_it[word] for word, _ in traffic.most_common(10)}
    )

    starts = sorted(set(PARS) - {"POOP"})
    ways = {word: (traffic[word] + 1) / len(starts) for word in GRAPH["POOP"]}
    assert_says(page, f"In a.txt, POOP has {len(ways)} neighbours.")
    assert column(page, "ways-in", "share_of_ladders", float) == approx(ways)

    cuts = {word: len(lost) for word, lost in naive_cut_off(GRAPH, "POOP").items()}
    worst, lost = best(cuts)
    assert column(page, "articulation-points", "cuts_off") == cuts
    assert f"removing {phrase(worst, 'or')} would leave {lost} other words with no way" in page.text
    assert f"a.txt, {list(degrees.values()).count(1)} words have only one neighbour" in page.text
    assert "betweenness" not in page.tables


def test_targets(run):
    page, home = run("targets"), GRAPH.subgraph(PARS).copy()
    distances = dict(nx.all_pairs_shortest_path_length(home))
    away = {word: sum(row.values()) / (len(home) - 1) for word, row in distances.items()}
    easier = sum(moves < away["POOP"] for moves in away.values())
    assert_says(
        page,
        f"In a.txt, POOP has rank {easier + 1:,} of {len(home):,} targets.",
    )
    ax = page.figure("How easy each word")[0]
    assert ax.lines[0].get_xdata()[0] == approx(away["POOP"])
    assert (ax.texts[0].get_text().strip(), ax.texts[0].get_position()[0]) == (
        "POOP",
        approx(away["POOP"]),
    )
    counts, edges, _ = ax.patches[0].get_data()
    assert counts.sum() == len(home) and counts[3] == sum(
        edges[3] <= v < edges[4] for v in away.values()
    )
    ((easy,), low), ((hard,), high) = best(away, min), best(away)
    assert_says(
        page,
        f"the easiest target is {easy}, and the hardest is {hard}. On average, it takes {low:.2f} moves to reach {easy} and {high:.2f} to",
        f"In a.txt, it takes {max(max(row.values()) for row in distances.values())} moves to get",
    )

    def starts(target):
        pars, fit = naive_pars(A, target), naive_fair_pars(GRAPH, target, inoffensive(KNOWN))
        return sorted(pars[w] for w in EVERYDAY if pars.get(w, 0) > 1 and fit.get(w) == pars[w])

    puzzles = [word for word in EVERYDAY if PARS.get(word)]
    own, fair = starts("POOP"), mean(FAIR.get(word) == PARS[word] for word in puzzles)
    assert len(own) < 365 and fair < 0.5
    assert page.sentences[0] == (
        f"No: in a.txt, POOP is a poor target. Only {fair:.0%} of the {len(puzzles)} possible puzzles can be solved in par with "
        "well-known words. POOP has too few good start words for a year of daily puzzles. "
        f"A daily game could pick from {len(own)} good start words."
    )
    assert page.findings[0]["rows"][0]["days"] == len(own)
    assert column(page, "ranking", "moves_away", float) == approx(away)
    assert "found none there that is good" in page.text
    for row in page.tables["calendar"][::25]:
        pars = starts(row["word"])
        assert (int(row["start_words"]), int(row["usual_par"])) == (len(pars), median_low(pars))


def test_daily(run):
    page, pool = run("daily"), PAST + FUTURE
    spread = Counter(map(PARS.get, pool))
    assert bars(page.figure("by their par in")[0]) == [spread]
    assert (
        f"{best(spread)[1]} of the 50 daily puzzles need {best(spread)[0][0]} moves, which is the most"
        in page.text
    )
    changes = [PARS_B[word] - PARS[word] for word in pool if word in PARS_B]
    counts = [
        sum(by < 0 for by in changes),
        changes.count(0),
        sum(by > 0 for by in changes),
        50 - len(changes),
    ]
    assert_says(
        page,
        f"With the b.txt word list, {counts[0]} puzzles would take fewer moves, {counts[2]} puzzle",
        f" and {counts[3]} puzzles would be impossible",
        "We hide 10 future puzzles here, to avoid spoilers.",
    )
    assert bars(page.figure("played with another")[0]) == [dict(enumerate(counts))]
    assert_says(
        page,
        f"The puzzle for {DAYS[39]} starts on {PAST[-1]}, and its par in a.txt is {PARS[PAST[-1]]}.",
    )
    assert [row["word"] for row in page.tables["history"]] == PAST[::-1]
    single = sum(len(list(nx.all_shortest_paths(GRAPH, word, "POOP"))) == 1 for word in pool)
    assert f"In a.txt, {single} puzzles have just one shortest" in page.text
    assert not [word for word in FUTURE if word in page.html + str(page.tables)]


def test_beside_an_edit_the_daily_page_counts_what_the_edit_changes(real):
    page = run_cells("daily", dictionaries="poople", add="POOS", remove="POMP")
    assert_says(page, "poople +POOS -POMP word list, 260 puzzles would take fewer")
    assert "the lists in this report agree" not in page.text
    assert (
        "the lists in this report agree"
        in run_cells("daily", dictionaries=["poople", "poople-full"]).text
    )


def test_fair(run):
    page, pool = run("fair"), PAST + FUTURE
    extra = {word: FAIR[word] - par if word in FAIR else None for word, par in PARS.items()}

    def bands(words):
        return Counter(4 if extra[word] is None else min(3, extra[word]) for word in words)

    assert bars(page.figure("The best score")[0]) == [bands(pool)]
    plain = naive_fair_pars(GRAPH, "POOP", A - RARE)
    rare, before = sum(plain.get(word) != PARS[word] for word in pool), 50 - bands(pool)[0]
    assert 0 < rare < before
    assert_says(
        page,
        f"In {before} of the 50 daily puzzles, you cannot make par in a.txt with well-known words alone.",
        f"Of the {before} unfair puzzles, {rare} need a rare word",
        f"{before - bands(pool)[4]} puzzles would get a higher par and {bands(pool)[4]} puzzles would need a new start",
        f"That is {bands(PARS)[0]} of {len(PARS):,} words, well-known or not.",
        f"We hide {sum(extra[word] != 0 for word in FUTURE)} future puzzles",
    )
    assert {row["word"] for row in page.tables["puzzles"]} == {w for w in PAST if extra[w] != 0}
    worst = [extra[row["word"]] or 99 for row in page.tables["words"]]
    assert worst == sorted(worst, reverse=True) and len(worst) == len(PARS) - bands(PARS)[0]
    for row in page.tables["words"][:600:20]:
        ladder, fair_ladder = row["ladder"].replace("*", "").split(), row["fair_ladder"].split()
        assert nx.is_path(GRAPH, ladder) and len(ladder) == PARS[row["word"]] + 1
        assert set(re.findall(r"(\w+)\*", row["ladder"])) == set(ladder[1:]) - KNOWN
        assert len(fair_ladder) == FAIR.get(row["word"], -1) + 1 and set(fair_ladder[1:]) <= KNOWN
        assert not fair_ladder or nx.is_path(GRAPH, fair_ladder)

    words, curve = set(A), [before]
    for row in page.tables["mend"]:
        words ^= {row["word"]}
        curve.append(unfair(words))
        assert int(row["unfair"]) == curve[-1] < curve[-2]
    assert_says(page, f"unfair puzzles down from {before} to {curve[-1]}.")
    mended = naive_pars(words, "POOP")
    rise, fall = (sum((mended[w] - PARS[w]) * sign > 0 for w in pool) for sign in (1, -1))
    assert re.search(f"Par would rise for {rise} puzzles? and fall for {fall} puzzle", page.text)
    refused = [row["word"] for row in page.tables["refused"]]
    assert set(refused) == set(inoffensive(KNOWN - A)) and f"lacks {len(KNOWN - A):,} " in page.text
    assert_says(page, f"leaves out {len(KNOWN - A) - len(refused)} that we would never suggest")
    counts = [USAGE[word] for word in refused[:200] if word in USAGE]
    assert counts == sorted(counts, reverse=True) and "Learn" not in page.text
    assert "refused" not in run("fair", usage="en").tables


def test_learn(run):
    page, pool = run("learn"), PAST + FUTURE
    known, at_par = set(KNOWN), 50 - unfair(A)
    lessons = leaders(ax := page.figure("words to learn")[0])
    assert [text.get_text().strip() for text in ax.texts] == [f"+{n:.0f}" for n in lessons.values()]
    assert (
        "and then learns {}, can solve {:.0f} more of the daily".format(
            *next(iter(lessons.items()))
        )
        in page.text
    )
    for word, gain in lessons.items():
        known.add(word)
        at_par += gain
        now = naive_fair_pars(GRAPH, "POOP", known)
        assert at_par == sum(now.get(word) == PARS[word] for word in pool)

    assert set(page.tables["last-steps"][0]["words"].split()) == {
        word if word in KNOWN else f"{word}*" for word in inoffensive(GRAPH["POOP"])
    }
    assert [row["word"] for row in page.tables["sheet"]] == list(lessons)


def test_edit(run):
    cuts = naive_cut_off(GRAPH, "POOP")
    gate = next(word for word in sorted(cuts) if cuts[word] & set(PAST + FUTURE))
    added, removed = ["POOS", "ZZZZ"], sorted({"POMP", gate, PAST[5]})
    page, after = (
        run("edit", add=added, remove=removed),
        naive_pars((A - {*removed}) | {*added}, "POOP"),
    )
    changes = {word: after[word] - par for word, par in PARS.items() if after.get(word, par) != par}
    lower, lost = sum(by < 0 for by in changes.values()), set(PARS) - set(after) - set(removed)
    saved, cost = (sum(abs(by) for by in changes.values() if by * sign > 0) for sign in (-1, 1))
    assert_says(
        page,
        f"The edit would lower the par of {lower} words and raise the par of {len(changes) - lower} words. It would cut off {len(lost)} word",
    )
    assert page.findings[1]["rows"][0].items() >= {"saved": saved, "lost": cost}.items()
    assert 0 < lower < len(changes) and all(word in page.sentences[1] for word in lost)
    edited, broken = (A - {*removed}) | {*added}, len({*PAST, *FUTURE} - set(after))
    fair = naive_fair_pars(naive_graph(edited), "POOP", KNOWN)
    was, now = (
        {w for w in PAST + FUTURE if w in after and f.get(w) == p[w]}
        for f, p in [(FAIR, PARS), (fair, after)]
    )
    assert was - now and page.findings[0]["rows"][0].items() >= {
        "spoilt": len(was - now), "mended": len(now - was), "broken": broken,
    }.items()  # fmt: skip
    assert_says(
        page,
        f"would make {broken} puzzles impossible and make {len(was - now)} puzzle",
        f"Among the 50 daily puzzles, the number of unfair ones would go from {unfair(A)} to {unfair(edited)}.",
        f"Par would rise for {sum(changes.get(word, 0) > 0 for word in PAST + FUTURE)} puzzle",
    )
    for table, words in {"unfair": was - now, "impossible": set(PAST) - set(after)}.items():
        assert {row["word"] for row in page.tables[table]} == words - set(FUTURE)
    assert all(word in page.sentences[0] for word in added + removed)
    assert bars(page.figure("that turn fair, unfair or impossible")[0]) == [
        +Counter({0: broken, 1: len(was - now), 2: len(now - was)})
    ]
    for place, way in enumerate(["made_unfair", "made_fair", "made_impossible"]):
        assert column(page, "shares", way) == {w: effect(w)[place] for w in added + removed}
    assert column(page, "shares", "known", eval) == {w: w in KNOWN for w in added + removed}
    assert bars(page.figure("whose par changes")[0]) == [Counter(changes.values())]
    alone = {w: naive_pars(A ^ {w}, "POOP") for w in added + removed}
    assert column(page, "shares", "moves_saved") == {
        word: sum(PARS[w] - pars[w] for w in pars if w in PARS) for word, pars in alone.items()
    }
    assert column(page, "shares", "cut_off")[gate] == len(cuts[gate])
    assert "Once added, ZZZZ would have no way to reach POOP." in page.sentences

    def kind(word):
        by = changes.get(word, 0)
        return (
            "removed"
            if word in removed
            else "cut off"
            if word in lost
            else by and ("longer", "shorter")[by < 0]
        )

    kinds = Counter(map(kind, PAST + FUTURE))
    assert_says(
        page,
        f"The edit would lower the par of {kinds['shorter']} puzzles, raise the par of {kinds['longer']} puzzle",
        f"and make {kinds['cut off'] + kinds['removed']} puzzles impossible.",
    )
    named = {
        row["word"]: (row["date"], row["change"], row["old_par"], row["new_par"])
        for row in page.tables["puzzles"]
    }
    assert named == {
        word: (str(day), kind(word), str(PARS[word]), str(after.get(word, "")))
        for day, word in zip(DAYS, PAST, strict=False)
        if kind(word)
    }
    spoilt = run("edit", add=added, remove=removed, spoilers=True).tables["puzzles"]
    assert {row["word"] for row in spoilt} - set(named) == set(filter(kind, FUTURE)) != set()


def test_a_puzzle_that_is_longer_by_any_number_is_not_told_as_unplayable(write):
    short, long = "poop loop look lock", "poop pool cool cook cork pork park pack lack lock"
    files = [write(f"{n}.txt", "\n".join(words.split())) for n, words in enumerate([short, long])]
    days = write("days.csv", "date,word\n2025-01-01,lock\n")
    (row,) = run_cells("daily", dictionaries=files, calendar=days).findings[0]["rows"]
    assert (row["longer"], row["broken"]) == (1, 0)


def test_the_puzzles_that_an_edit_makes_unfair_are_named(write):
    path = write("a.txt", "\n".join(["poop", "loop", "loot", "lout", "pout", "pous"]))
    days = write("days.csv", "date,word\n2025-01-01,loot\n2025-01-02,pout\n2025-01-03,pout\n")
    page = run_cells("edit", dictionaries=path, calendar=days, add="POOT", known=path)
    assert [row["number"] for row in page.tables["unfair"]] == ["3", "2"]
    assert "would go from 0 to 2" in page.text


def test_beside_an_edit_no_other_headline_passes_for_its_result(run):
    assert "a.txt +POOS" in run("fair", add="POOS").findings[0]["answer"]
    for name in ("compare", "unreachable", "letters", "hubs"):
        assert all(
            "a.txt (before the edit)" in each["answer"] for each in run(name, add="POOS").findings
        )


def test_before_launch_a_hidden_puzzle_is_not_none_and_broken_ladders_are_counted(poople, write):
    game = ["-d", "common", "--target", "COLD"]
    path = write("days.csv", made := poople("calendar", *game, "--start=2999-01-01").out)
    settings = {"dictionaries": "common", "target": "COLD", "calendar": path}
    pages = [run_cells(name, **settings, remove="CORD") for name in ("edit", "daily", "fair")]
    spoilt = pages[0].findings[0]["rows"][0]["spoilt"]
    assert spoilt and f"We hide {spoilt} future puzzles that would become unfair" in pages[0].text
    assert "The puzzles" not in pages[0].text + pages[1].text
    assert not [page for page in pages[:2] if ": none." in page.text]
    broken = sum("CORD" in line for line in made.splitlines())
    assert f"a new ladder to {broken} days" in pages[0].text
    poople(*shlex.split(re.search(r"command: poople (.*?\.csv) It ", pages[0].text)[1]))
    assert "come has to change" in run_cells("edit", **settings, remove="CORD").text


def test_the_advice_to_repair_a_launched_calendar_goes_once_it_is_followed(poople, write, today):
    game = ["-d", "common", "--target", "COLD"]
    path = write("days.csv", poople("calendar", *game, "--start=2026-10-01").out)
    settings = {"dictionaries": "common", "target": "COLD", "calendar": path, "remove": "CORD"}
    advice = re.findall(r"poople (calendar .*?\.csv) It ", run_cells("edit", **settings).text)
    assert poople(*shlex.split(advice[-1])).code == 0
    assert "CORD" in path.read_text("utf-8")  # days that have started keep their ladders
    assert "poople calendar" not in run_cells("edit", **settings).text


def test_an_edit_that_only_makes_a_puzzle_impossible_shows_that(write):
    path = write("a.txt", "poop\nloop\nlook\n")
    days = write("days.csv", "date,word\n2025-01-01,look\n")
    page = run_cells("edit", dictionaries=path, calendar=days, remove="LOOK")
    assert bars(page.figure("that turn fair, unfair or impossible")[0]) == [{0: 1}]
    assert "word change well-known puzzles made impossible LOOK removed yes 1 " in page.text
    assert ": none." not in page.text


def test_with_the_lists_swapped_the_comparison_turns_round(write):
    files = [write("b.txt", "\n".join(sorted(B))), write("a.txt", "\n".join(sorted(A)))]
    page = run_cells("compare", dictionaries=files)
    changes = {word: PARS[word] - PARS_B[word] for word in PARS.keys() & PARS_B.keys()}
    lower, higher = (sum(by * sign > 0 for by in changes.values()) for sign in (-1, 1))
    widest, gap = best({word: abs(by) for word, by in changes.items()})
    assert higher > lower > 0
    assert_says(
        page,
        f"in place of the b.txt list, {lower} words would need fewer moves, {higher} words would need more",
        f"par changes most for {phrase(widest)}: by {gap} moves",
    )
    saved = {r["word"]: int(r["par"]) - int(r["first_par"]) for r in page.tables["par-differences"]}
    assert saved == {word: by for word, by in changes.items() if by}


@pytest.mark.parametrize("name", ["compare", "unreachable", "letters", "hubs", "targets", "edit"])
def test_a_page_does_not_speak_of_well_known_words_where_there_are_none(write, name):
    words = ["кот", "кит", "рот", "рок", "сок", "дым", "дом"]
    files = [write("a.txt", "\n".join(words)), write("b.txt", "\n".join([*words, "сом"]))]
    text = run_cells(name, dictionaries=files, target="кот", remove="кит").text
    assert "КОТ" in text and not re.search(r"known(?! parameter)", text)


@pytest.mark.parametrize("more", [{}, {"add": "POOS", "remove": "POMP"}])
def test_the_command_on_the_fair_page_gives_pars_that_are_all_fair(run, poople, more):
    command = re.search(r"The command poople (.*) lists the new", run("fair", **more).text)[1]
    words = (A | {"POOS"}) - {"POMP"} if more else A
    rows = csv.DictReader(poople(*shlex.split(command)).out.splitlines())
    pars = {row["word"]: int(row["fair_par"]) for row in rows if row["fair_par"]}
    assert pars == naive_fair_pars(naive_graph(words), "POOP", KNOWN)
