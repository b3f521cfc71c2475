"""The frozen folder -> setup.exe. Runs wherever makensis does; arguments are passed on to it."""

import subprocess
import sys

import product
from product import DIST, HERE, ROOT, SETUP

LARGEST_DOWNLOAD = 80_000_000


def main() -> None:
    work = ROOT / "build" / "win32"
    values = {
        "WORK": work,
        "FILES": work / "frozen" / product.WINDOW / "*",
        "OUT": SETUP,
        "VERSION_NUMBERS": ".".join(map(str, product.VERSION_NUMBERS)),
        **{name: getattr(product, name) for name in ("VERSION", "PUBLISHER", "COPYRIGHT", "LIBRARIES")},
    }
    lines = [f'!insertmacro ${{ACTION}} ".{extension}"\n' for extension in product.TABLE_EXTENSIONS]
    (work / "tables.nsh").write_text("".join(lines))
    DIST.mkdir(exist_ok=True)
    options = [
        "-V2",
        "-WX",
        "-INPUTCHARSET",
        "UTF8",
        *(f"-D{name}={value}" for name, value in values.items()),
    ]
    subprocess.run(["makensis", *options, *sys.argv[1:], HERE / "windows" / "installer.nsi"], check=True)
    if (size := SETUP.stat().st_size) > LARGEST_DOWNLOAD:
        sys.exit(f"{SETUP.name} has {size:,} bytes; the limit is {LARGEST_DOWNLOAD:,}.")


if __name__ == "__main__":
    main()
