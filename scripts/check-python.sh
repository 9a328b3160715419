#!/usr/bin/env bash
# Builds the Python package's wheel, installs it under target/, and checks it: its types, its stubs
# against the native module, its tests and examples, the notebook and the GitHub Action.
# Arguments go to pytest. It needs what .ci/install provides.
set -euo pipefail
cd "$(dirname "$0")/.."

export PATH="$PWD/target/ci-tools/bin:$PATH"
wheels=target/dev-wheels
rm -rf $wheels
# The solvers are optimised in this profile too, and no result depends on it.
maturin build --quiet --locked --profile dev --compatibility linux --out $wheels
pip install --quiet --disable-pip-version-check --force-reinstall --no-deps $wheels/*.whl

git ls-files -z '*.py' '*.pyi' ':!:*test_*.py' | xargs -0 mypy
python -m mypy.stubtest --mypy-config-file pyproject.toml bestplay._native
pytest --quiet --doctest-modules --pyargs bestplay
pytest --quiet "$@"
