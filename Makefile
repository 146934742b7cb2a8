PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt
IS_NEW_ENOUGH := -c "import sys; sys.exit(sys.version_info < (3, 11))" 2>/dev/null
TOO_OLD := "This needs Python 3.11 or later, and $(PYTHON) is older or missing. Name another, as in:" \
	"make $(or $(MAKECMDGOALS),report) PYTHON=python3.12"
# venv would keep the links to an old Python. Nothing that a user has installed is deleted.
DROP_OLD_PYTHON := [ ! -f $(VENV)/pyvenv.cfg ] || rm -f $(BIN)/python $(BIN)/python3 $(BIN)/python3.*

.PHONY: report lab test floors bench findings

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

$(VENV)/.installed: pyproject.toml constraints.txt
	@$(BIN)/python $(IS_NEW_ENOUGH) || $(PYTHON) $(IS_NEW_ENOUGH) || { echo $(TOO_OLD) >&2; exit 1; }
	@$(BIN)/python $(IS_NEW_ENOUGH) || { $(DROP_OLD_PYTHON); $(PYTHON) -m venv $(VENV); }
	@$(BIN)/python -c "import pip" 2>/dev/null || $(BIN)/python -m ensurepip
	$(INSTALL) --editable .
	@touch $@

$(VENV)/.installed-%: $(VENV)/.installed
	$(INSTALL) --editable ".[$*]"
	@touch $@

# doddle needs NumPy 1, so the Wordle peers get an environment of their own.
.venv-peers/.installed: benchmarks/wordle-peers.txt
	$(PYTHON) -m venv .venv-peers
	.venv-peers/$(notdir $(BIN))/python -m pip install --quiet --requirement $<
	@touch $@
