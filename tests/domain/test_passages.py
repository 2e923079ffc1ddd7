from hypothesis import given, settings
from hypothesis import strategies as st

from erstwhile.domain.search.passages import PASSAGE_LENGTH, cut


def pieces(text, length=PASSAGE_LENGTH):
    return [text[start:end] for start, end in cut(text, length)]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text("ab .\n\r。🎉", max_size=200), st.integers(5, 40))
def test_passages_hold_all_of_a_text_but_the_space_between_them(text, length):
    found = pieces(text, length)
    assert "".join("".join(found).split()) == "".join(text.split())
    assert all(each == each.strip() and 0 < len(each) <= length for each in found)


def test_a_passage_ends_with_a_paragraph_if_it_can():
    paragraphs = [f"Item {n} was heard. " * 14 + "Agreed" for n in range(4)]
    assert pieces("\n\n".join(paragraphs)) == pieces("\r\n\r\n".join(paragraphs)) == paragraphs


def test_a_long_paragraph_is_cut_at_sentences_and_not_where_its_lines_wrap():
    found = pieces("The kiln was\nfired at dawn. " * 60)
    assert len(found) > 2
    assert all(each.startswith("The") and each.endswith("dawn.") for each in found)


def test_a_heading_stays_with_its_text():
    assert pieces("Minutes\n\n" + "All were present. " * 40)[0].startswith("Minutes\n\nAll")
