"""The time that an install takes, and its speed and memory: python tests/benchmarks/figures.py"""

import os
import statistics
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from measuring import peak_megabytes, seconds

ROOT = Path(__file__).resolve().parents[2]
ROUNDS = 15

EMPTY_APP = """
import typer
app = typer.Typer()
@app.command()
def main() -> None: ...
app()
"""


def installing(folder, *what):
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    return seconds([folder / "bin" / "python", "-m", "pip", "install", "--quiet", *what])


def timings(scratch):
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    alone, whole = installing(scratch / "alone", *needed), installing(scratch, ROOT)
    print(f"pip install .: {whole:.1f} s, {whole / alone:.2f}x its dependencies alone ({alone:.1f} s)")
    python, adjudicator = scratch / "bin" / "python", scratch / "bin" / "adjudicator"
    (scratch / "empty.py").write_text(EMPTY_APP)
    os.environ["ADJUDICATOR_HOME"] = str(scratch / "home")
    os.chdir(scratch)
    empty = [python, scratch / "empty.py"]
    ruling = [adjudicator, "rule", "revoke", "--json"]
    seconds(empty)
    first = seconds(ruling)
    print(f"very first `rule revoke --json`: {first / statistics.median(seconds(empty) for _ in range(ROUNDS)):.2f}x")
    searching = [adjudicator, "search", "partner led when it was my turn"]
    print(f"very first search: {seconds(searching) / statistics.median(seconds(empty) for _ in range(ROUNDS)):.2f}x")
    print(f"very first `train`: {seconds([adjudicator, 'train']):.1f} s")
    for arguments in ("rule revoke --json", "search partner led when it was my turn", "train", "train --paper 100"):
        command = [adjudicator, *arguments.split()]
        pairs = [(seconds(command), seconds(empty)) for _ in range(ROUNDS)]
        ours, theirs = (statistics.median(each) for each in zip(*pairs, strict=True))
        peak = peak_megabytes(command)
        print(f"{arguments}: {ours:.3f} s, {ours / theirs:.2f}x an empty typer app ({theirs:.3f} s), {peak:.0f} MB")
    print(f"check duplicate-2017: {seconds([adjudicator, 'check', 'duplicate-2017']):.1f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        timings(Path(folder))
