"""What `export` writes, and what it leaves alone."""

import os

import pytest

from adjudicator.engine.errors import InputError
from adjudicator.phone.exporting import export_page, export_site
from adjudicator.rulebook.folders import log_path

FIRST_RELEASE = {
    "index.html": b'<!doctype html>\n<html lang="en">\n  <head>\n    <meta charset="utf-8">\n'
    b'    <meta name="generator" content="Made by adjudicator export">\n',
    "worker.js": b"// Made by adjudicator export\n// Keeps the page on the phone.",
    "manifest.webmanifest": b'{"description": "Made by adjudicator export", "name": "Sample laws"}',
    "icon-192.png": b'\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0"tEXtComment\0Made by adjudicator export',
}


def contents(folder):
    return {path.relative_to(folder): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize(("name", "site"), [("page.html", []), ("worker.js", ["--site"])])
def test_it_replaces_only_its_own_files_unless_told_to(run, edited, tmp_path, name, site):
    (tmp_path / name).write_text("To do: the page says Made by adjudicator export")
    target, before = tmp_path if site else tmp_path / name, contents(tmp_path)
    refused = run("export", target, *site)
    assert (refused.returncode, name in refused.err, contents(tmp_path)) == (2, True, before)
    written = run("export", target, *site, "--force", "--json").json
    assert sum(map(os.path.getsize, written["files"])) == written["bytes"]
    assert run("export", target, *site, "--laws", edited("too late", "far too late")).returncode == 0


def test_it_replaces_the_first_releases_site_and_leaves_the_rest_of_the_folder(sample, tmp_path):
    for name, content in (FIRST_RELEASE | {"results.html": b"Ours"}).items():
        (tmp_path / name).write_bytes(content)
    files = export_site(sample, tmp_path, force=False)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == files | {tmp_path / "results.html": b"Ours"}


@pytest.mark.parametrize(
    ("export", "name", "cause"),
    [
        (export_page, "page.pdf", "cannot be written as .pdf"),
        (export_page, "", "add --site"),
        (export_site, "site.zip", "names a file"),
        (export_site, "page.HTML", "names a file"),
    ],
)
def test_a_name_that_promises_something_else_is_refused(sample, tmp_path, export, name, cause):
    with pytest.raises(InputError, match=cause):
        export(sample, tmp_path / name, force=True)
    assert contents(tmp_path) == {}


@pytest.mark.skipif(os.name == "nt", reason="needs links and a limit on the size of files")
class TestWhereItCannotWrite:
    def test_the_log_is_never_written_over(self, sample, tmp_path):
        (tmp_path / "page.html").symlink_to(log_path())
        with pytest.raises(InputError, match="is the log itself"):
            export_page(sample, tmp_path / "page.html", force=True)

    @pytest.mark.parametrize("name", ["old", "new/site"])
    def test_a_full_disk_leaves_the_old_site_whole_and_no_new_folder(self, run, tmp_path, name):
        (tmp_path / "old").mkdir()
        for file, content in FIRST_RELEASE.items():
            (tmp_path / "old" / file).write_bytes(content)
        before = contents(tmp_path)
        done = run("export", tmp_path / name, "--site", most_bytes=50_000)
        assert (done.returncode, "index.html" in done.err, contents(tmp_path)) == (2, True, before)
