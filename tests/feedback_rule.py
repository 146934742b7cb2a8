"""Wordle's colouring, as its rules state it. The benchmark drives Wordler with it too."""


def naive_feedback(guess, answer):
    marks = ["g" if mine == true else "." for mine, true in zip(guess, answer, strict=True)]
    spare = [letter for letter, mark in zip(answer, marks, strict=True) if mark != "g"]
    for place, letter in enumerate(guess):
        if marks[place] != "g" and letter in spare:
            marks[place] = "y"
            spare.remove(letter)
    return "".join(marks)
