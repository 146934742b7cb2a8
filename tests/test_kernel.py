"""Jupyter behaves as it does everywhere else, on a live kernel that takes input as JupyterLab's."""

import pytest
from cells import code_cells, run_cells
from jupyter_client.manager import start_new_kernel

from poople_analysis import PoopleError
from poople_analysis.resources import NOTEBOOKS


@pytest.fixture
def run():
    """Run a cell, and return the kernel's reply with all the text that it showed."""
    manager, client = start_new_kernel()

    def run_cell(code):
        shown = []
        reply = client.execute_interactive(
            code, allow_stdin=True, stop_on_error=False, output_hook=shown.append, timeout=60
        )
        parts = (message["content"] for message in shown)
        texts = (each.get("data", {}).get("text/plain") or each.get("text", "") for each in parts)
        return reply["content"], "".join(texts)

    yield run_cell
    client.stop_channels()
    manager.shutdown_kernel(now=True)


def test_an_error_is_an_error_and_the_next_cell_runs(run):
    hooks = "len(get_ipython().input_transformers_post), get_ipython().events.callbacks"
    parameters, set_up, first, *_ = code_cells("hubs")
    run("import matplotlib.pyplot as plt; plt.close(plt.figure())")
    before = run(hooks)[1]
    assert [run(cell)[0]["status"] for cell in (parameters, set_up, first)] == ["ok"] * 3
    assert run(hooks)[1] == before
    assert run('known = words.qeury("x")')[0]["ename"] == "AttributeError"
    assert run("import os\n" * 16 + "1 + 1")[1] == "2"

    run('add = ["POOL"]')
    refusal, _ = run(set_up)
    assert refusal["status"] == "error"
    assert refusal["traceback"] == ["PoopleError: Cannot add POOL: it is already in common."]
    # Nothing is computed on the last study, or said about it.
    for cell in (first, "page.say(str(words))"):
        assert run(cell)[0]["status"] == "error"
    assert [run(cell)[0]["status"] for cell in (parameters, set_up, first)] == ["ok"] * 3


def test_a_page_that_does_not_apply_ends_the_run_and_touches_no_other_cell(run):
    parameters, set_up, check, *_ = code_cells("edit")
    run(f"{parameters}\nadd = []"), run(set_up)
    end, shown = run(check)
    assert (end["ename"], end["evalue"]) == ("SystemExit", "0")
    assert shown.startswith("There is no edit.") and "To exit" not in shown
    assert run("study.target")[1] == "'POOP'"


@pytest.mark.parametrize("name", sorted(path.stem[3:] for path in NOTEBOOKS.glob("*.ipynb")))
def test_a_bad_value_of_any_parameter_is_refused(name):
    parameters, set_up, *_ = code_cells(name)
    exec(parameters, defaults := {})
    for parameter in sorted(set(defaults) - {"__builtins__"}):
        if parameter in ("word", "position", "betweenness"):  # checked by the cell that uses them
            with pytest.raises(PoopleError):
                run_cells(name, **{parameter: 2.5})
            continue
        stale = dict.fromkeys(["page", "game" if name == "wordle" else "study"], "the last run's")
        names = defaults | stale | {parameter: 0 if parameter == "top" else 2.5}
        with pytest.raises(PoopleError):
            exec(set_up, names)
        assert names["page"] is None and all(names[each] != "the last run's" for each in stale)


def test_running_a_notebook_from_another_keeps_the_callers_variables(run):
    run("mine = 'still here'")
    assert run(f"%run '{(NOTEBOOKS / '03_letters.ipynb').as_posix()}'")[0]["status"] == "ok"
    assert run("print(mine, study.target)")[1] == "still here POOP\n"


def test_the_text_false_does_not_turn_spoilers_on():
    with pytest.raises(PoopleError, match="spoilers must be True or False"):
        run_cells("daily", spoilers="False")


@pytest.mark.parametrize("mistake", ["target = WARM", 'target = "WARM'])
def test_cells_that_run_after_a_mistake_have_nothing_old_to_show(run, mistake):
    """However late the rest of Run All reaches the kernel."""
    afresh = "from poople_analysis import start_afresh\nstart_afresh()"
    parameters, *rest = code_cells("compare")
    assert {run(cell)[0]["status"] for cell in (afresh, parameters, *rest)} == {"ok"}
    assert run(afresh)[0]["status"] == "ok"
    again = [run(cell) for cell in (parameters.replace('target = "POOP"', mistake), *rest)]
    assert {(reply["status"], shown) for reply, shown in again} == {("error", "")}
