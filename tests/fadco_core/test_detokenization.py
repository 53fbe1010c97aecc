"""Restoring spacing, quotation marks and letter case."""

from fadco_core.text.detokenization import QuoteIndex, Truecaser, detokenize_text


def test_case_and_spacing_are_restored_from_the_sources():
    truecaser = Truecaser(
        ["Officials of the US Navy met Tom McKay. They told us that Bay Road floods, as does the bay."]
    )
    generated = 'officials told us " the us navy met mckay " ( twice ) at 8: 30. bay road floods, and i paid $ 5.'
    assert (
        truecaser.restore_case(detokenize_text(generated))
        == 'Officials told us "the US Navy met McKay" (twice) at 8:30. Bay Road floods, and I paid $5.'
    )


def test_missing_quotation_mark_does_not_invert_later_marks():
    assert (
        detokenize_text('it was late, " he says. " we left. " " why? "') == 'it was late," he says. "we left." "why?"'
    )


def test_sources_determine_the_direction_of_a_quotation_mark():
    quote_index = QuoteIndex(['"I met them. Some work for the state," Ray teased. He praised “made in America” week.'])
    generated = 'some work for the state, " ray teased in " made in america " week.'
    assert detokenize_text(generated, quote_index) == 'some work for the state," ray teased in "made in america" week.'
