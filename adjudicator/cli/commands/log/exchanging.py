"""`log export` and `log import`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from adjudicator.cli.commands.log.common import Event
from adjudicator.cli.commands.options import AsJson, Laws
from adjudicator.cli.terminal.streams import print_json, write_file
from adjudicator.engine.errors import InputError
from adjudicator.table.log.store import Store


def export(
    path: Annotated[Path | None, typer.Argument(help="The file to write. With none, it is printed.")] = None,
    event: Event = None,
    laws: Laws = None,
    as_json: AsJson = False,
) -> None:
    """Write the log as JSON that `log import` reads."""
    from adjudicator.table.log.exchange import exported

    store = Store()
    document = exported(store.find({} if event is None else {"event": event}))
    if path is None:
        print_json(document)
        return
    if path.resolve() == store.path.resolve():
        raise InputError("That is the log itself. Export it to another file.")
    write_file(path, json.dumps(document, indent=1) + "\n")
    count = len(document["entries"])
    print(json.dumps({"file": str(path), "exported": count}) if as_json else f"Wrote {path}. Entries: {count}.")


def import_entries(
    paths: Annotated[list[Path], typer.Argument(metavar="FILE...", help="What `log export` wrote.")],
    laws: Laws = None,
    as_json: AsJson = False,
) -> None:
    """Merge exported logs into this one. An entry that is already here is not added again."""
    from adjudicator.table.log.exchange import merge, read_export

    merged = merge(Store(), [entry for path in paths for entry in read_export(path)])
    print(json.dumps(merged._asdict()) if as_json else "Added: {}. Updated: {}. Already here: {}.".format(*merged))
