"""Floe's icon, version and file type in the forms that Windows and macOS want. build.spec uses them."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

import resources
from core import VERSION

MAC_IDENTIFIER = "games.floe.Floe"
_MAC_TYPE = "games.floe.game"
MAC_PROPERTIES = {
    "NSPrincipalClass": "NSApplication",
    "NSHighResolutionCapable": True,
    "LSApplicationCategoryType": "public.app-category.board-games",
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Floe game",
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_MAC_TYPE],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _MAC_TYPE,
            "UTTypeDescription": "Floe game",
            "UTTypeConformsTo": ["public.json"],
            "UTTypeTagSpecification": {"public.filename-extension": ["floe"], "public.mime-type": "application/x-floe"},
        }
    ],
}


def _png(size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(resources.path("art", "floe.svg")).render(painter)
    buffer = QBuffer()
    if not QImageWriter(buffer, b"png").write(image):
        raise OSError("Qt could not write the icon")
    return bytes(buffer.data().data())


def write_ico(folder: Path) -> str:
    pictures = {size: _png(size) for size in (16, 20, 24, 32, 40, 48, 64, 256)}
    index, offset = struct.pack("<3H", 0, 1, len(pictures)), 6 + 16 * len(pictures)
    for size, picture in pictures.items():
        index += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    (folder / "floe.ico").write_bytes(index + b"".join(pictures.values()))
    return str(folder / "floe.ico")


def write_icns(folder: Path) -> str:
    def block(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(data)) + data

    sizes = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
    pictures = b"".join(block(kind, _png(size)) for kind, size in sizes.items())
    (folder / "floe.icns").write_bytes(block(b"icns", pictures))
    return str(folder / "floe.icns")


def version_resource() -> object:
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    texts = {"ProductName": "Floe", "FileDescription": "Floe", "ProductVersion": VERSION, "FileVersion": VERSION}
    table = info.StringTable("040904B0", [info.StringStruct(*each) for each in texts.items()])  # English, Unicode
    language = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language])
