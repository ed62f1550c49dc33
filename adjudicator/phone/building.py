"""Putting the page together, as one file or as a site that installs and works offline."""

import base64
import hashlib
import json
import posixpath
import re
import struct
import zlib
from collections.abc import Mapping
from html import escape
from pathlib import Path

from adjudicator.engine.book import Book
from adjudicator.engine.errors import InputError
from adjudicator.phone.payload import payload

PAGE = Path(__file__).parent / "page"
MARK = "Made by adjudicator export"  # near the start of every file, so that we overwrite only our own
ICON_SIZES = (192, 512)
COLOUR = (11, 79, 158)

_IMPORT = re.compile(r'(?ms)^import .*? from "([\w./-]+\.js)";\n')


def script(name: str, done: set[str] | None = None) -> str:
    """A module after those that it imports, as one plain script. Their top-level names must not clash."""
    done = set() if done is None else done
    if name in done:
        return ""
    done.add(name)
    text = (PAGE / name).read_text(encoding="utf-8")
    imports = [posixpath.normpath(f"{name}/../{imported}") for imported in _IMPORT.findall(text)]
    earlier = "".join(script(imported, done) for imported in imports)
    return earlier + re.sub(r"(?m)^export ", "", _IMPORT.sub("", text))


def _allowed(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


def page(book: Book, *, installable: bool = False) -> str:
    code = f'"use strict";\n(() => {{\n{script("app.js")}}})();'
    style = (PAGE / "style.css").read_text(encoding="utf-8")
    policy = f"default-src 'none'; script-src {_allowed(code)}; style-src {_allowed(style)}; img-src 'self' data:"
    links = '<link rel="manifest" href="manifest.webmanifest">\n<link rel="apple-touch-icon" href="icon-192.png">'
    slots = {
        "mark": MARK,
        "title": escape(book.title),
        "policy": policy + "; manifest-src 'self'; worker-src 'self'" * installable,
        "links": links if installable else "",
        "style": f"<style>{style}</style>",
        **{name: f'<script type="text/plain" id="{name}-data">{part}</script>' for name, part in payload(book).items()},
        "script": f"<script>{code}</script>",
    }
    markup = (PAGE / "index.html").read_text(encoding="utf-8")
    return re.sub(r"<!-- slot:(\w+) -->|slot:(\w+)", lambda slot: slots[slot[1] or slot[2]], markup)


def _icon(size: int) -> bytes:
    """A white diamond on blue, as a PNG."""

    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    def row(y: int) -> bytes:
        half = max(0, round(0.24 * size - 0.75 * abs(y - size / 2)))
        edge = bytes(COLOUR) * (size // 2 - half)
        return b"\0" + edge + b"\xff" * 6 * half + edge

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", size, size, 8, 2, 0, 0, 0)) + chunk(
        b"tEXt", b"Comment\0" + MARK.encode()
    )
    return (
        b"\x89PNG\r\n\x1a\n"
        + header
        + chunk(b"IDAT", zlib.compress(b"".join(map(row, range(size)))))
        + chunk(b"IEND", b"")
    )


def site(book: Book) -> dict[str, bytes]:
    colour = f"#{bytes(COLOUR).hex()}"
    manifest = {
        "description": MARK,
        "name": book.title,
        "short_name": "Adjudicator",
        "start_url": "./",
        "display": "standalone",
        "background_color": colour,
        "theme_color": colour,
        "icons": [{"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"} for size in ICON_SIZES],
    }
    files = {"index.html": page(book, installable=True).encode(), "manifest.webmanifest": json.dumps(manifest).encode()}
    files |= {f"icon-{size}.png": _icon(size) for size in ICON_SIZES}
    # A browser looks for new rules only when the worker's own bytes change.
    version = hashlib.sha256(b"".join(files.values())).hexdigest()[:16]
    worker = (PAGE / "worker.js").read_text(encoding="utf-8").replace("slot:version", version)
    return files | {"worker.js": f"// {MARK}\n{worker}".encode()}


def _is_ours(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return MARK.encode() in file.read(400)


def write(files: Mapping[Path, bytes], *, force: bool) -> None:
    """Nothing is written if anything that is not ours would be lost."""
    try:
        for path in files:
            if path.is_dir():
                raise InputError(f"{path} is a folder. Give a file's name, or add --site to write a folder.")
            if path.exists() and not force and not _is_ours(path):
                raise InputError(f"{path} exists, and export did not write it. Add --force to overwrite it.")
        for path, content in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    except OSError as error:
        raise InputError(f"{error.filename} cannot be written: {error.strerror}.") from None
