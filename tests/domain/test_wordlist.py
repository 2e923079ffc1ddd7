import re
import unicodedata

from hypothesis import given, settings
from hypothesis import strategies as st

from erstwhile.domain.search.wordlist import PASSAGE_LENGTH, coverage, passage, terms_in, words_in

quick = settings(derandomize=True, deadline=None, max_examples=300)


@quick
@given(st.text())
def test_a_text_finds_itself_and_holds_no_lucene_syntax(text):
    terms = terms_in(text)
    assert bool(terms) == bool(words_in(text))
    assert not terms or coverage(terms, text) > 0.999
    assert not any(re.search(r'[\s+\-&|!(){}\[\]^"~*?:\\/]', word) for word in words_in(text))


@quick
@given(st.text(st.characters(max_codepoint=0x52F)))
def test_the_way_that_accents_are_composed_does_not_matter(text):
    assert words_in(unicodedata.normalize("NFD", text)) == words_in(unicodedata.normalize("NFC", text))


@quick
@given(st.integers(0, 900), st.sampled_from(["lorem ", "Ipsum dolor. ", "文"]))
def test_a_passage_shows_the_word_wherever_it_is(length, filler):
    word = "北京" if filler == "文" else " marzipan "
    shown = passage(terms_in(word), (filler * 900)[:length] + word + filler * 300)
    assert word.strip() in shown
    assert len(shown) <= PASSAGE_LENGTH + 2
