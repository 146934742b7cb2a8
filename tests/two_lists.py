"""Two word lists and a calendar, with their answers by NetworkX. The `run` fixture studies them."""

import random
from datetime import date, timedelta

from oracles import naive_fair_pars, naive_graph, naive_pars

from poople_analysis import load_dictionary

KNOWN, LARGE = set(load_dictionary("core")), load_dictionary("large")
USAGE = dict(zip(LARGE, LARGE.usage.counts.tolist(), strict=True))
RARE = {word for word, is_rare in zip(LARGE, LARGE.is_rare, strict=True) if is_rare}
WAYS_IN = {"POOP", "COOP", "LOOP", "POOL", "POMP", "POOD", "PLOP"}
A = set(random.Random(1).sample(LARGE.words, 1500)) - {"POOS"} | WAYS_IN
B = set(random.Random(2).sample(LARGE.words, 2000)) | WAYS_IN | set(sorted(A)[::3])
GRAPH, PARS, PARS_B = naive_graph(A), naive_pars(A, "POOP"), naive_pars(B, "POOP")
FAIR = naive_fair_pars(GRAPH, "POOP", KNOWN)
EVERYDAY = [word for word in LARGE.everyday() if word in A]
# Forty puzzles that have been played, each no easier than the last, and ten to come.
PAST = sorted(sorted(w for w in PARS if PARS[w] > 2)[::20][:40], key=PARS.get)
FUTURE = [word for word in sorted(PARS) if PARS[word] > 3 and word not in PAST][::70][:10]
DAYS = [date(2025, 1, 1) + timedelta(n) for n in range(40)] + [
    date(2999, 1, n) for n in range(1, 11)
]
