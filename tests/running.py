"""Running the command in a process of its own, forked from one that has done the importing."""

import multiprocessing
import os
import pkgutil
import subprocess
import sys
import tempfile
from pathlib import Path

import adjudicator

_PROCESSES = multiprocessing.get_context("forkserver" if hasattr(os, "fork") else "spawn")
if hasattr(os, "fork"):
    _modules = [each.name for each in pkgutil.walk_packages(adjudicator.__path__, "adjudicator.")]
    _PROCESSES.set_forkserver_preload(["pytest", "chardet", __name__, *(m for m in _modules if "__main__" not in m)])


def _command(arguments, environment, streams, most_bytes):
    from adjudicator.cli.main import main

    os.environ.clear()
    os.environ.update(environment)
    sys.stdin.close()
    for number, flags in enumerate((os.O_RDONLY, os.O_WRONLY, os.O_WRONLY)):
        os.dup2(os.open(streams / str(number), flags), number)
    sys.stdin = open(0)  # noqa: SIM115
    if most_bytes:
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, most_bytes))
    sys.argv = ["adjudicator", *arguments]
    main()


def run_command(arguments, stdin, environment, most_bytes=None):
    """`most_bytes` stands in for a full disk: no file can grow past it."""
    with tempfile.TemporaryDirectory() as folder:
        streams = Path(folder)
        for name, content in enumerate((stdin, b"", b"")):
            (streams / str(name)).write_bytes(content)
        process = _PROCESSES.Process(target=_command, args=(arguments, environment, streams, most_bytes))
        process.start()
        process.join()
        written = ((streams / name).read_bytes() for name in "12")
        return subprocess.CompletedProcess(arguments, process.exitcode, *written)
