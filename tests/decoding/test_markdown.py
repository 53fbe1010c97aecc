from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from decoding.markdown import escape_markdown, format_cited_summary
from verifier.verdicts import Evidence, Sentence

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
FRAGMENTS = [*"\\`*_[]()<>|~&#+-=!:$. \n", "a", "1", "amp;", "<script>", "```", "1. ", "1)", "---"]


def build_sentence(text, verdict, evidence=(), against=(), reason=None):
    evidence, against = (
        tuple(Evidence(1, 0, 1, True, source) for source in sources) for sources in (evidence, against)
    )
    return Sentence(text, verdict, 0.5, 0.0, (), evidence, against, reason=reason)


@given(st.lists(st.sampled_from(FRAGMENTS), max_size=12).map("".join).filter(str.strip))
def test_escaped_text_renders_as_itself(text):
    opening, inline, _ = PARSER.parse(escape_markdown(text))
    assert opening.type == "paragraph_open"
    assert [(token.type, token.content) for token in inline.children] == [("text", " ".join(text.split()))]


def test_sources_are_numbered_once_and_failures_are_marked():
    sentences = [
        build_sentence("It cost $4.", "supported", ["a.pdf, page 2", "<b>.md, line 1"]),
        build_sentence("It cost $9.", "contradicted", ["a.pdf, page 2"], ["a.pdf, page 2"]),
        build_sentence("Ten died.", "disputed", ["a.pdf, page 2"], [None]),
        build_sentence("Bo left.", "unsupported", ["c.txt, line 9"], reason="not in the sources: *Bo"),
    ]
    assert format_cited_summary(sentences) == (
        r"It cost \$4. [1, 2] It cost \$9. **[contradicted by 1]** Ten died. [1] **[disputed by 3]** "
        r"Bo left. **[unsupported: not in the sources: \*Bo]**"
        "\n\nSources:\n\n1. a.pdf, page 2\n2. \\<b\\>.md, line 1\n3. Document 2\n"
    )


def test_empty_summary_says_so():
    assert format_cited_summary([]) == "*The summary is empty.*\n"
