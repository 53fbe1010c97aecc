"""The evidence index: sharing it among rows, and finding copies."""

import pytest

from fadco_core.corpus.documents.document import Document
from fadco_core.text.spans import Span

TEXT = "The ferry sank on Monday. Divers found it."


def test_index_is_shared_only_by_equal_documents_with_equal_names(checker):
    index = checker.build_index([Document(TEXT, "a.txt")])
    assert checker.build_index([Document(TEXT, "a.txt")]) is index
    assert checker.build_index([Document(TEXT, "a.txt")], [Span(0, 26, len(TEXT))]) is not index
    [evidence] = checker.build_index([Document(TEXT, "b.txt")]).cite_sentences([0])
    assert evidence.source == "b.txt, line 1"


@pytest.mark.parametrize(("opening", "expected"), [("OSLO (AP) — ", 0), ("(CNN) -- But ", 0), ("DENIED - ", None)])
def test_copy_may_lack_only_an_agency_dateline(checker, opening, expected):
    assert checker.build_index([opening + TEXT]).find_verbatim("The ferry sank on Monday.") == expected
