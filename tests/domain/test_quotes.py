import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from erstwhile.domain.quotes import Quotable


@pytest.mark.parametrize(
    ("text", "quote", "found"),
    [
        ("🎉 Ada moved.", " Ada moved ", "Ada moved"),
        ("So Ada\r\n  moved\u00a0on.", "Ada moved on", "Ada\r\n  moved\u00a0on"),
        ("The ﬁrst oﬃce.", "first office", "ﬁrst oﬃce"),
        ("The first office.", "ﬁrst oﬃce", "first office"),
        ("An inter-\nnational firm", "international", "inter-\nnational"),
        ("An inter\u00adnational firm", "international", "inter\u00adnational"),
        ("A well-\nknown firm", "well-known firm", "well-\nknown firm"),
        ("An international firm", "inter-\nnational", "international"),
        ("It is Ada’s “kite”.", 'Ada\'s "kite"', "Ada’s “kite”"),
        ("Met Zoë.", unicodedata.normalize("NFD", "Zoë"), "Zoë"),
        ("Down 5  points, then -5  points", "-5 points", "-5  points"),
        ("She will re-sign.", "will resign", None),
        ("She will resign.", "will re-sign", None),
        ("Pages 1-2", "Pages 12", None),
        ("Down 5 points", "-5 points", None),
        ("Ada moved.", "ada moved", None),
        ("Ada moved.", " \n", None),
        ("", "Ada", None),
    ],
)
def test_only_layout_is_ignored(text, quote, found):
    span = Quotable(text).find(quote)
    assert (span and text[span.start : span.end]) == found


@given(st.lists(st.sampled_from(["oﬃce", "é🎉", "co-\nop", "a-b", "\n\n"]), min_size=1), st.integers(0, 200))
def test_offsets_hold_however_far_into_the_text(words, repeats):
    before = " ".join(words) * repeats
    assert Quotable(f"{before}the  ﬁnal\nword.").find("the final word") == (len(before), len(before) + 14)
