# shellcheck shell=bash disable=SC2034
# Sourced by every script here: enters the project's root and makes build/env from the pinned libraries.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
PATH=$PATH:$PWD/.tools/bin

need_packages() {
    packaging/linux/need-packages --no-install-recommends "$@"
}

on_virtual_screen() {
    xvfb-run --server-num 70 --auto-servernum --server-args '-screen 0 1440x900x24' "$@"
}

case $OSTYPE in
linux*)
    system=linux python=$PWD/build/env/bin/python
    # Whatever Qt links to must be here, to be bundled or to be named in the .deb's dependencies.
    need_packages binutils desktop-file-utils dpkg-dev xauth xvfb fonts-dejavu-core fonts-wqy-microhei \
        libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 libwayland-client0 libwayland-cursor0 \
        libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0
    ;;
darwin*) system=macos python=$PWD/build/env/bin/python ;;
*) system=windows python=$PWD/build/env/Scripts/python.exe ;;
esac

[ -x "$python" ] || uv venv --quiet build/env
uv pip sync --quiet --python "$python" packaging/requirements.txt
export PYTHONPATH=packaging PYTHONUTF8=1
