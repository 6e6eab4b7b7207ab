"""Tests of a bundle's contents that hold for the Linux archive and the Windows zip alike."""

import re
import sys

OWN_PACKAGES = {"core", "desktop", "resources"}
BINARY_SIGNATURES = (b"\x7fELF", b"MZ")
LICENCE_GRANT = "permission (is|to)|redistribution and use|you may|may be (freely|copied)|public domain|waives"
# A string that gives compiled-in code away, the code's name in the notice, and an author whom its licence must credit.
COMPILED_IN = [
    (b"this version of PCRE2", "PCRE2", "University of Cambridge"),
    (b"libpng warning", "LibPNG", "PNG Reference Library Authors"),
    (b"mity/md4c", "MD4C", "Martin Mitáš"),
    (b"HB_SHAPER_LIST", "HarfBuzz", "Behdad Esfahbod"),
    (b"VmaBlockMetadata", "Vulkan Memory Allocator", "Advanced Micro Devices"),
    (b"ucnv_open_", "ICU", "Unicode, Inc."),
    (b"XInputExtension", "XCB-XInput", "Peter Hutterer"),
    (b"xdg_wm_base", "Wayland protocols", "Kristian Høgsberg"),
    (b"FREETYPE_PROPERTIES", "Freetype 2", "David Turner"),
    (b"incorrect header check", "(zlib)", "Mark Adler"),
    (b"D3D12MA", "D3D12 Memory Allocator", "Advanced Micro Devices"),
    (b"WTInfoW", "Wintab", "LCS/Telegraphics"),
    (b"Mingw-w64 runtime", "mingw-w64-common", "the mingw-w64 project"),
]


def listed_in_notice(release, label):
    """Return all that NOTICE.txt lists after a label, such as "Files", in the entries that name a licence."""
    unwrapped = (release / "NOTICE.txt").read_text(encoding="utf-8").replace(",\n        ", ", ")
    names = set()
    for entry in unwrapped.split("\n\n"):
        if "Licence: licences/" in entry:
            for listing in re.findall(f"    {label}: (.+)", entry):
                names.update(listing.split(", "))
    return names


def read_binaries(folder):
    """Return the bytes of each program and library under a folder, by path."""
    binaries = {}
    for path in folder.rglob("*"):
        if path.is_file() and not path.is_symlink():
            data = path.read_bytes()
            if data.startswith(BINARY_SIGNATURES):
                binaries[path] = data
    return binaries


class BundleChecks:
    """A subclass whose name starts with Test runs these on the `release` fixture of its folder."""

    def test_it_carries_every_language_with_qts_own_words(self, release):
        catalogues = {path.name for path in release.rglob("*") if path.suffix in (".mo", ".qm")}
        assert catalogues == {"de.mo", "ko.mo", "ru.mo", "qtbase_de.qm", "qtbase_ko.qm", "qtbase_ru.qm"}

    def test_every_library_and_python_package_has_a_notice(self, release):
        internal = release / "_internal"
        modules = [*internal.glob("*.pyc"), *(path.parent for path in internal.glob("*/__init__.pyc"))]
        third_party = [path for path in modules if path.stem not in OWN_PACKAGES | sys.stdlib_module_names]
        bundled = {path.relative_to(internal).as_posix() for path in [*read_binaries(internal), *third_party]}
        assert len(bundled) > 40
        assert bundled == listed_in_notice(release, "Files")

    def test_the_notice_names_exactly_the_licences(self, release):
        licences = {path.relative_to(release).as_posix() for path in release.glob("licences/**/*.*")}
        assert listed_in_notice(release, "Licence") == licences
        assert "licences/LGPL-3.txt" in licences
        assert "licences/GPL-3.txt" in licences

    def test_each_licence_has_its_terms(self, release):
        for path in release.glob("licences/**/*.txt"):
            text = " ".join(path.read_text(encoding="utf-8").lower().split())
            assert re.search(LICENCE_GRANT, text), path

    def test_code_compiled_into_the_libraries_is_credited(self, release):
        binaries = read_binaries(release).values()
        present = [(name, author) for mark, name, author in COMPILED_IN if any(mark in data for data in binaries)]
        assert len(present) >= 8
        notice = (release / "NOTICE.txt").read_text(encoding="utf-8")
        for name, author in present:
            licences = re.findall(rf"{re.escape(name)}.*\n(?:    .*\n)*?    Licence: (.+)", notice)
            assert any(author in (release / licence).read_text(encoding="utf-8") for licence in licences), name
