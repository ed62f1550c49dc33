import pytest

from adjudicator.bridge.records.review import review_record
from adjudicator.bridge.records.sources import read_records


@pytest.fixture
def review(bridge, tmp_path):
    def review(text, *edits, encoding="utf-8", facts=None):
        for old, new in zip(edits[::2], edits[1::2], strict=True):
            assert old in text
            text = text.replace(old, new)
        (tmp_path / "file").write_bytes(text.encode(encoding))
        return [review_record(bridge, record, facts) for record in read_records(tmp_path / "file")]

    return review
