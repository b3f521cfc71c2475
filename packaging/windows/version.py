"""What Explorer and Task Manager show about each program."""

from product import COPYRIGHT, NAME, PUBLISHER, VERSION, VERSION_NUMBERS, WINDOW
from PyInstaller.utils.win32 import versioninfo as info

ENGLISH, UNICODE = 0x409, 1200


def version_information(program: str) -> info.VSVersionInfo:
    texts = {
        "CompanyName": PUBLISHER,
        "FileDescription": NAME if program == WINDOW else f"{NAME} ({program})",
        "FileVersion": VERSION,
        "InternalName": program,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": f"{program}.exe",
        "ProductName": NAME,
        "ProductVersion": VERSION,
    }
    table = info.StringTable(f"{ENGLISH:04X}{UNICODE:04X}", [info.StringStruct(*t) for t in texts.items()])
    return info.VSVersionInfo(
        info.FixedFileInfo(VERSION_NUMBERS, VERSION_NUMBERS),
        [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [ENGLISH, UNICODE])])],
    )
