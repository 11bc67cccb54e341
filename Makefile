PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run demo test test-slow test-postgres test-install tournament bench chaos nights lint format screenshot constraints

run: .venv/has-bot
	@answer=$$($(BIN)/elf-bot has-token) || exit 1; \
	if [ "$$answer" = yes ]; then exec $(BIN)/elf-bot run; fi; \
	echo "No DISCORD_TOKEN is set (see .env.example), so this starts the demo."; \
	exec $(MAKE) --no-print-directory demo

demo: .venv/has-demo
	@exec $(BIN)/elf-bot demo

test: .venv/has-dev
	$(BIN)/python -m pytest -n auto

# One after another, so that they do not starve each other of time.
test-slow: .venv/has-dev
	$(BIN)/python -m pytest -m slow

test-postgres: .venv/has-dev
	$(BIN)/python -m tests.postgres -n 2 -m 'not install' tests/storage tests/tables \
		tests/process/test_fleet.py tests/process/test_backup.py tests/games/test_*_whole.py \
		tests/games/test_outside_servers.py \
		tests/games/test_record.py tests/games/test_privacy.py tests/games/test_packs.py \
		tests/nights/test_schedule*.py tests/nights/test_champions.py \
		tests/process/test_night_kills.py

test-install: .venv/has-dev
	$(BIN)/pytest -n 2 -m install

tournament: .venv/has-bot
	$(BIN)/python -m benchmarks.tournament
	$(BIN)/python -m benchmarks.imp_catch
	$(BIN)/python -m benchmarks.referee

bench: .venv/has-dev
	$(BIN)/python -m benchmarks.load

chaos: .venv/has-dev
	$(BIN)/python -m tests.chaos

nights: .venv/has-dev
	$(BIN)/python -m tests.chaos.whole_night

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/has-dev
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

screenshot: .venv/has-dev
	SCREENSHOTS=docs/images $(BIN)/pytest -m slow tests/browser

# Pins the newest versions that pyproject.toml allows.
constraints:
	$(PYTHON) -m venv --clear .venv-pins
	.venv-pins/bin/pip install --quiet '.[dev]'
	.venv-pins/bin/pip list --format freeze --exclude elf-bot --exclude pip --exclude setuptools > constraints.txt
	rm -r .venv-pins

.venv/made:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "elf-bot needs Python 3.11 or newer. Name one with make PYTHON=...")'
	$(PYTHON) -m venv .venv
	@touch $@

.venv/has-bot: .venv/made pyproject.toml constraints.txt
	$(INSTALL) -e .
	@touch $@

.venv/has-demo .venv/has-dev: .venv/has-%: .venv/made pyproject.toml constraints.txt
	$(INSTALL) -e '.[$*]'
	@touch $@ .venv/has-bot .venv/has-demo
