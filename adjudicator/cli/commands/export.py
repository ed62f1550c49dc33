"""`adjudicator export`."""

from pathlib import Path
from typing import Annotated

import typer

from adjudicator.cli.commands.options import AsJson, Laws
from adjudicator.cli.terminal.streams import print_json, say
from adjudicator.rulebook.loading import load


def export(
    path: Annotated[Path, typer.Argument(help="The HTML file to write, or with --site the folder.")],
    site: Annotated[
        bool, typer.Option("--site", help="Write a folder for a web host, which installs on a phone.")
    ] = False,
    force: Annotated[bool, typer.Option("--force", help="Overwrite files that export did not write.")] = False,
    laws: Laws = None,
    as_json: AsJson = False,
) -> None:
    """Write the adjudicator as an offline page for a phone."""
    from adjudicator.phone.exporting import export_page, export_site

    book = load(laws)
    files = (export_site if site else export_page)(book, path, force=force)
    size = sum(map(len, files.values()))
    if as_json:
        print_json({"code": book.id, "files": list(map(str, files)), "bytes": size})
    else:
        say(f"Wrote {path}: {book.title}, {size / 1e6:.1f} MB.")
