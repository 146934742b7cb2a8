import csv

import pytest

from poople_analysis import load_dictionary


@pytest.mark.parametrize("length", range(3, 13))
def test_core_against_what_people_know(real, length):
    with (real / "English_Word_Prevalences.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if row["Nobs"] != "0"]
    shares = {r["Word"].upper(): float(r["Pknown"]) for r in rows if len(r["Word"]) == length}

    def errors(name):
        words = set(load_dictionary(name, length)) & set(shares)
        missed = sum(share >= 0.9 for word, share in shares.items() if word not in words)
        obscure = sum(shares[word] < 0.5 for word in words)
        return obscure, missed + sum(shares[word] < 0.7 for word in words), obscure / len(words)

    (obscure, both, share), common = errors("core"), errors("common")
    goal = {4: (10, 90), 5: (15, 185)}.get(length, common)
    assert obscure <= goal[0] and both <= goal[1]
    assert share < 0.02  # as the fair page says


def test_core_is_the_default_and_has_the_words_that_people_use():
    known = load_dictionary("large").known.words
    assert {"CAFE", "TECH", "BOTS"} <= known and not {"ZEBU", "CORM", "PAWL", "PONE"} & known
