PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test lint bench catalogs docs screenshots

play: .venv/.play
	@$(BIN)/solo

test: .venv/.dev
	$(BIN)/python -m pytest -q -n auto

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.dev
	$(BIN)/python -m tests.benchmarks

catalogs: .venv/.dev
	$(BIN)/python -m tools.catalogs

docs: screenshots
	$(BIN)/python -m tools.rules_docs

screenshots: .venv/.dev
	$(BIN)/python -m tools.screenshots

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "solo needs Python 3.11 or later: try make PYTHON=python3.13")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/.play: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ .venv/.play
