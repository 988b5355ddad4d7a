PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test install lint bench catalogs docs screenshots

play test install:
	@$(PYTHON) run.py $@

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --platform linux
	$(BIN)/mypy --platform darwin
	$(BIN)/mypy --platform win32
	$(BIN)/lint-imports

bench: install
	$(BIN)/python -m tests.benchmarks

catalogs: install
	$(BIN)/python -m tools.catalogs

docs: screenshots
	$(BIN)/python -m tools.rules_docs

screenshots: install
	$(BIN)/python -m tools.screenshots
