PYTHON ?= python3
CORES ?= all
LONG_RUN := --cores $(CORES) --max-jobs-per-timespan 2000/20s
UV := .tools/bin/uv

.PHONY: setup quick test known-answers lint reference docs rule-graphs

setup: .venv/.synced

quick: setup
	.venv/bin/snakemake --cores $(CORES) --config preset=quick

# A third worker fills the time in which others wait for SLURM or for a compilation.
test: setup
	OPENBLAS_NUM_THREADS=1 .venv/bin/pytest -n 3

# Over a core-hour.
known-answers: setup
	cd tests && OPENBLAS_NUM_THREADS=1 ../.venv/bin/python -m known_answers

lint: setup
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/snakefmt --check Snakefile workflow
	.venv/bin/mypy

# Some core-hours, unless the results are there already.
reference: setup
	.venv/bin/snakemake figures/fig8.pdf figures/rate_functions.pdf figures/exponential_limit.pdf $(LONG_RUN) --config preset=extended
	.venv/bin/netres reference results/reference/extended
	.venv/bin/snakemake $(LONG_RUN)
	.venv/bin/netres reference results/reference
	$(MAKE) docs

# The article, the replication page and its figures, from results/reference/.
docs: setup
	.venv/bin/netres article --to docs/article.pdf
	.venv/bin/netres redraw --format png --no-stamp --to docs/figures
	.venv/bin/python scripts/show/replication_page.py

rule-graphs: setup
	.venv/bin/snakemake figures/fig8.pdf --rulegraph | dot -Tsvg -Grankdir=LR > docs/figures/rules_fig8.svg
	.venv/bin/snakemake --rulegraph | dot -Tsvg -Grankdir=LR > docs/figures/rules.svg

$(UV):
	$(PYTHON) -m venv .tools
	.tools/bin/python -m pip install --quiet uv

.venv/.synced: pyproject.toml uv.lock | $(UV)
	$(UV) sync --frozen --python .tools/bin/python
	touch $@
