# shellcheck shell=bash
# Sourced after environment.sh: a Windows Python in build/wine, and a Wine 8 prefix that can run it.
# Every workaround for Wine is here. They change the prefix, never the product.
need_packages wine wine64 nsis fonts-wine

wine_home=$PWD/build/wine
export WINEPREFIX=$wine_home/prefix WINEARCH=win64 WINEDEBUG=-all LC_ALL=C.UTF-8
# Wine's wbemprox crashes when Python asks for the system's version, and its ucrtbase lacks what numpy needs.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe,wbemprox=;ucrtbase=n,b'

# Python stops at an error box unless Wine's output is a pipe.
in_wine() {
    # shellcheck disable=SC2016
    on_virtual_screen timeout 30m bash -c 'wine "$@"; status=$?; wineserver -k; wineserver -w; exit $status' - "$@" \
        </dev/null 2>&1 | cat
}

wine_python() {
    WINEPATH="Z:$wine_home/python;Z:$wine_home/python/Library/bin" in_wine "$wine_home/python/python.exe" "$@"
}

# A DLL that only passes calls on. Each line of input is NAME = OTHER_DLL.NAME.
forwarder() {
    { echo "LIBRARY $1.dll" && echo EXPORTS && cat; } >"$wine_home/$1.def"
    ld -m i386pep --shared -e 0 -o "$WINEPREFIX/drive_c/windows/system32/$1.dll" "$wine_home/$1.def"
}

make_prefix() {
    local system32=$WINEPREFIX/drive_c/windows/system32
    micromamba create -y -q -p "$wine_home/icu" --platform win-64 -c conda-forge icu=78
    in_wine winecfg -v win10
    cp --remove-destination "$wine_home"/icu/Library/bin/icu{uc,dt}78.dll "$wine_home/python/ucrtbase.dll" "$system32"
    # Qt uses the ICU that comes with Windows, and Rust libraries use its random numbers.
    objdump -p "$wine_home/python/Lib/site-packages/PySide6/Qt6Core.dll" | grep -oE '\b(ucnv|UCNV)_\w+' | sort -u |
        sed 's/.*/& = icuuc78.&_78/' | forwarder icuuc
    echo 'ProcessPrng = advapi32.SystemFunction036' | forwarder bcryptprimitives
    rm -f "$system32"/spool/drivers/color/*.icm # Qt crashes on Wine's colour profile
    touch "$wine_home/ready"
}

[ -f "$wine_home/python/python.exe" ] ||
    micromamba create -y -q -p "$wine_home/python" --platform win-64 -c conda-forge python=3.15
uv pip sync --quiet --python-platform windows --python-version 3.15 --only-binary :all: --link-mode copy \
    --target "$wine_home/python/Lib/site-packages" packaging/requirements.txt
[ -f "$wine_home/ready" ] || make_prefix
