PYTHON ?= python3
BIN := .venv/bin
# One worker more than the cores, as a browser or a server is often being waited for.
PYTEST = $(BIN)/pytest --dist worksteal --numprocesses $(shell expr 1 + $$(getconf _NPROCESSORS_ONLN))
# The tests start dozens of servers, and each would compile the package again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test quick lint bench messages charts requirements

run: .venv/installed
	$(BIN)/blackjack serve

test: .venv/installed-dev
	$(PYTEST)

quick: .venv/installed-dev
	$(BIN)/pytest --dist worksteal --numprocesses auto -m "not slow"

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/installed-dev
	$(BIN)/python -m benchmarks $(ONLY)

messages: .venv/installed-dev
	$(BIN)/pybabel -q extract -F pyproject.toml -k N_ -k NN_:1,2 -k C_:1c,2 --add-location=file \
		-o .venv/messages.pot .
	$(BIN)/pybabel -q update -i .venv/messages.pot -d blackjack/translations --ignore-obsolete \
		--ignore-pot-creation-date --width 100 $(if $(NEW),--init-missing -l $(NEW))

charts: .venv/installed-dev
	$(BIN)/python -m tests.coach.write_shipped

requirements: .venv/installed-dev
	$(BIN)/uv pip compile pyproject.toml --quiet --universal --python-version 3.11 \
		--no-annotate --custom-compile-command "make requirements" -o requirements.txt

.venv/installed: pyproject.toml requirements.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -r requirements.txt -e .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/pip install --quiet -r requirements.txt -e ".[dev]"
	touch $@
