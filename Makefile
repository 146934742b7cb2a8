PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt
# A path may have spaces in it, and a command such as `py -3.12` has them too.
RUN_PYTHON = $(shell if [ -f "$(PYTHON)" ]; then echo '"$(PYTHON)"'; else echo '$(PYTHON)'; fi)
IS_NEW_ENOUGH := -c "import sys; sys.exit(sys.version_info < (3, 11))" 2>/dev/null
TOO_OLD := "This needs Python 3.11 or later, and $(PYTHON) is older or missing. Name another, as in:" \
	"make $(or $(MAKECMDGOALS),report) PYTHON=python3.12"
REQUIRE_PYTHON = $(RUN_PYTHON) $(IS_NEW_ENOUGH) || { echo $(TOO_OLD) >&2; exit 1; }
# venv writes activate last. An environment with no pyvenv.cfg is not venv's to finish.
IS_FINISHED := [ -f $(BIN)/activate ] || [ ! -f $(VENV)/pyvenv.cfg ]
# venv would keep the links to an old Python. Nothing that a user has installed is deleted.
DROP_OLD_PYTHON := [ ! -f $(VENV)/pyvenv.cfg ] || rm -f $(BIN)/python $(BIN)/python3 $(BIN)/python3.*
RUNS_THIS_CHECKOUT := -I -c "import importlib.util, os; \
	found = importlib.util.find_spec('poople_analysis').origin; \
	assert os.path.samefile(found, 'poople_analysis/__init__.py')" 2>/dev/null
SAY_MOVED := { echo "$(VENV) was set up for another folder or another Python." \
	"Was the checkout moved or copied? Delete $(VENV), and run make again." >&2; exit 1; }
# pip takes a package that Ctrl-C left half installed for a whole one, so a second try forces it.
IF_UNFINISHED = $(if $(wildcard $@.begun),--force-reinstall $(if $(wildcard $(BIN)/pip*),,pip))

.PHONY: report lab test floors bench findings not-moved

report: $(VENV)/.installed
ifneq ($(OFFLINE),1)
	@$(BIN)/poople fetch || echo "Going on with the lists that are here." >&2
endif
	$(BIN)/poople report $(ARGS)

lab: $(VENV)/.installed
	$(BIN)/poople lab $(ARGS)

test: $(VENV)/.installed-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

# Every command once, on the lowest version of each library that pyproject.toml allows.
floors: $(VENV)/.installed-test
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python .venv-floors
	$(BIN)/uv pip install --quiet --python .venv-floors --resolution lowest-direct --editable .
	.venv-floors/$(notdir $(BIN))/python tests/every_command.py

bench: $(VENV)/.installed-bench .venv-peers/.installed
	$(BIN)/poople fetch poople poople-full poople-calendar scrabble collins wordle-answers wordle-guesses nyt-answers nyt-guesses
	SELBY="$(SELBY)" $(BIN)/python -m benchmarks $(ARGS)

findings: $(VENV)/.installed
	$(BIN)/python reports/write_findings.py

# An environment holds full paths, so it does not move with its checkout.
not-moved:
	@[ ! -f $(VENV)/.installed ] || $(BIN)/python $(RUNS_THIS_CHECKOUT) || $(SAY_MOVED)
	@[ ! -s $(VENV)/.installed.begun ] || [ "$$(cat $(VENV)/.installed.begun)" = "$$(pwd -P)" ] || $(SAY_MOVED)

$(VENV)/.installed: pyproject.toml constraints.txt Makefile | not-moved
	@$(BIN)/python $(IS_NEW_ENOUGH) || $(REQUIRE_PYTHON)
	@mkdir -p $(VENV) && pwd -P > $@.begun
	@$(BIN)/python $(IS_NEW_ENOUGH) && { $(IS_FINISHED) || $(BIN)/python -m venv $(VENV) >/dev/null; } \
		|| { $(REQUIRE_PYTHON); $(DROP_OLD_PYTHON); $(RUN_PYTHON) -m venv $(VENV); }
	@$(BIN)/python -m pip --version >/dev/null 2>&1 || $(BIN)/python -m ensurepip
	$(INSTALL) $(IF_UNFINISHED) --editable .
	@rm $@.begun && touch $@

$(VENV)/.installed-%: $(VENV)/.installed
	@touch $@.begun
	$(INSTALL) $(IF_UNFINISHED) --editable ".[$*]"
	@rm $@.begun && touch $@

# doddle needs NumPy 1, so the Wordle peers get an environment of their own.
.venv-peers/.installed: benchmarks/wordle-peers.txt
	$(RUN_PYTHON) -m venv .venv-peers
	.venv-peers/$(notdir $(BIN))/python -m pip install --quiet --requirement $<
	@touch $@
