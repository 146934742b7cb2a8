PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt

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
	$(PYTHON) -m venv $(VENV)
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
