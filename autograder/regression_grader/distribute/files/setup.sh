#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the image.
set -euo pipefail
source=$(cd "$(dirname "$0")" && pwd)
runtime=$(dirname "$source")/runtime
# Student code runs as `nobody`, so Python must be where everyone can read it.
export PATH=/usr/local/bin:/usr/bin:/bin UV_PYTHON_INSTALL_DIR=$runtime/python
umask 022

if ! python3 -m pip --version >/dev/null 2>&1; then
    apt-get update && apt-get install -y python3-pip
fi
python3 -m pip install --quiet --upgrade --target "$runtime/tools" uv
uv=$runtime/tools/bin/uv
# uv takes the system's Python if it is recent enough, and otherwise fetches one.
"$uv" venv --quiet --clear --no-project --python '>=3.11,<3.15' "$runtime/venv"
"$uv" pip install --quiet --compile-bytecode --link-mode copy --python "$runtime/venv" \
    -r "$source/requirements.txt"

python=$runtime/venv/bin/python
packages=$("$python" -c 'import sysconfig; print(sysconfig.get_path("purelib"))')
cp -r "$source/regression_labs" "$packages/"
chmod -R a+rX "$packages/regression_labs"
"$python" -m compileall -q "$packages/regression_labs" "$source/regression_grader"
chmod 700 "$source"
