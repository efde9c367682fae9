# Every target sets up what it needs in .venv. Pass options on with ARGS="--set volume=1".
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
NODE_BIN := .venv/node/node_modules/.bin
WEB := tools/passbomb_tools/web

.PHONY: play web flash uf2 dist test test-large mutants lint bench pictures case clean

play web flash: .venv/base
	$(BIN)/passbomb $@ $(ARGS)

uf2: .venv/base
	$(BIN)/passbomb uf2 --out passbomb.uf2 $(ARGS)

dist: .venv/print
	$(BIN)/python -m dev.release $(ARGS)

test: .venv/dev
	$(BIN)/pytest --numprocesses auto $(ARGS)

test-large: .venv/dev
	$(BIN)/pytest --numprocesses auto --large $(ARGS)

mutants: .venv/dev
	$(BIN)/python host_tests/mutants.py

lint: .venv/dev .venv/stubs .venv/page-tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --config-file .ci/mypy-firmware.ini
	cd $(WEB) && "$(CURDIR)/$(NODE_BIN)/biome" check --error-on-warnings
	$(NODE_BIN)/tsc --project $(WEB)/tsconfig.json
	$(NODE_BIN)/tsc --project $(WEB)/tsconfig.worker.json

bench: .venv/dev
	$(BIN)/passbomb bench --plot docs/img/round.png $(ARGS)

pictures: .venv/dev
	$(BIN)/python -m dev.art
	$(BIN)/python -m hardware.circuit draw
	$(BIN)/passbomb play --demo --seed 3 --set players=3 --set rounds=3 --record .venv/demo
	cp .venv/demo/game.gif docs/img/game.gif

case: .venv/dev
	$(BIN)/python -m hardware.case --pictures

clean:
	rm -rf .venv .tools build

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/base: pyproject.toml | $(BIN)/python
	$(PIP) --editable .
	touch $@

.venv/print: pyproject.toml | $(BIN)/python
	$(PIP) --editable ".[print]"
	touch $@ .venv/base

.venv/page-tools: Makefile | $(BIN)/python
	npm install --silent --no-package-lock --prefix .venv/node typescript@7.1.2 @biomejs/biome@2.6.11
	touch $@

.venv/dev: pyproject.toml | $(BIN)/python
	$(PIP) --editable ".[dev]"
	touch $@ .venv/base

# In a folder of their own, or they would hide CPython's `time` and `random` from the type checker.
.venv/stubs: Makefile | $(BIN)/python
	$(PIP) --upgrade --target .venv/pico-stubs \
		micropython-rp2-rpi-pico-stubs==1.26.0.post1 micropython-stdlib-stubs==1.26.0.post3
	touch $@
