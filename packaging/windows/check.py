"""Installs setup.exe for this user, uses the app, upgrades it and uninstalls it."""

import os
import subprocess
import time
import winreg
from collections.abc import Callable
from pathlib import Path

import pefile
from product import BATCH, LIBRARIES, NAME, SETUP, TABLE_EXTENSIONS, VERSION, WINDOW
from smoke import run, smoke_test, user_environment

HOME = Path(os.environ["LOCALAPPDATA"], "Programs", NAME)
APP, UNINSTALLER = HOME / f"{WINDOW}.exe", HOME / f"uninstall-{WINDOW}.exe"
SHORTCUT = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs", f"{NAME}.lnk")
CLASSES, UNINSTALL = r"Software\Classes", r"Software\Microsoft\Windows\CurrentVersion\Uninstall\PCADesktop"
TABLE_TYPE, OTHER_OWNER = "PCADesktop.Table", "Another.Spreadsheet"
REFUSED = 2


def setting(key: str, name: str = "") -> str | None:
    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
            return winreg.QueryValueEx(opened, name)[0]
    except FileNotFoundError:
        return None


def offered_for() -> list[str]:
    return [
        e for e in TABLE_EXTENSIONS if setting(rf"{CLASSES}\.{e}\OpenWithProgids", TABLE_TYPE) is not None
    ]


def wait_until(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.5)


def check_install() -> None:
    run(SETUP, "/S")
    assert APP.is_file() and SHORTCUT.is_file()
    assert setting(UNINSTALL, "DisplayVersion") == VERSION
    project_type = setting(rf"{CLASSES}\.pcaproj")
    assert setting(rf"{CLASSES}\{project_type}\shell\open\command") == f'"{APP}" "%1"'
    assert offered_for() == TABLE_EXTENSIONS


def check_runtimes() -> None:
    """Build machines and Wine have Visual C++ runtimes that a user's computer may lack."""
    programs = [path for path in HOME.rglob("*") if path.suffix in (".dll", ".pyd", ".exe")]
    needed = set()
    for path in programs:
        with pefile.PE(path, fast_load=True) as program:
            program.parse_data_directories([pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]])
            needed |= {entry.dll.decode().lower() for entry in getattr(program, "DIRECTORY_ENTRY_IMPORT", ())}
    lacking = needed - {path.name.lower() for path in programs}
    assert not [name for name in lacking if name.startswith(("msvcp", "vcruntime", "vcomp", "concrt"))], (
        lacking
    )


def check_upgrade() -> None:
    (leftover := HOME / LIBRARIES / "from-an-older-version.dll").touch()
    with subprocess.Popen([APP], env=user_environment()) as app:
        try:
            # With _?= the uninstaller runs in place, so that its exit code comes back.
            for command in (f'"{SETUP}" /S', f'"{UNINSTALLER}" /S _?={HOME}'):
                assert subprocess.run(command).returncode == REFUSED, command
            assert leftover.exists() and app.poll() is None
        finally:
            app.kill()
    check_install()
    assert not leftover.exists()


def check_uninstall() -> None:
    (own_file := HOME / "my work.pcaproj").touch()
    run(UNINSTALLER, "/S")
    wait_until(lambda: setting(UNINSTALL, "DisplayVersion") is None)
    assert list(HOME.iterdir()) == [own_file]
    assert not SHORTCUT.exists() and not offered_for() and setting(rf"{CLASSES}\.pcaproj") is None
    own_file.unlink()
    HOME.rmdir()


def main() -> None:
    assert not APP.exists(), f"{NAME} is already installed for this user"
    xlsx = rf"{CLASSES}\.xlsx"
    owner = setting(xlsx) or OTHER_OWNER
    winreg.SetValue(winreg.HKEY_CURRENT_USER, xlsx, winreg.REG_SZ, owner)
    check_install()
    check_runtimes()
    check_upgrade()
    smoke_test("windows", [APP], [HOME / f"{BATCH}.exe"])
    assert setting(xlsx) == owner
    check_uninstall()
    assert setting(xlsx) == owner
    if owner == OTHER_OWNER:
        winreg.SetValue(winreg.HKEY_CURRENT_USER, xlsx, winreg.REG_SZ, "")
    print("setup.exe installs, waits for a running copy, upgrades and uninstalls cleanly.")


if __name__ == "__main__":
    main()
