import re
import unicodedata

from hypothesis import given, settings
from hypothesis import strategies as st

from erstwhile.domain.search.excerpts import EXCERPT_LENGTH, shortened
from erstwhile.domain.search.terms import terms_in, weighed
from erstwhile.domain.search.words import ENGLISH, LANGUAGES, tokens_in

quick = settings(derandomize=True, deadline=None, max_examples=300)


def sought(text, language=ENGLISH):
    return weighed(text, language, terms_in(text, language), {})


@quick
@given(st.text() | st.text("aé1'’-.#+ 文"), st.sampled_from(LANGUAGES))
def test_a_text_finds_itself_and_holds_no_lucene_syntax(text, language):
    asked, tokens = sought(text, language), tokens_in(text, language)
    assert bool(asked.terms) == bool(tokens)
    assert not tokens or asked.coverage(text) > 0.98
    for token in [*tokens, *(each for term in asked.terms for each in term.akin)]:
        assert not re.search(r'[\s\-&|!(){}\[\]^"~*?:\\/.@<>]', token)


@quick
@given(st.text(st.characters(max_codepoint=0x52F)))
def test_the_way_that_accents_are_composed_does_not_matter(text):
    assert tokens_in(unicodedata.normalize("NFD", text), "french") == tokens_in(
        unicodedata.normalize("NFC", text), "french"
    )


@quick
@given(st.from_regex("[a-z]{3,7}", fullmatch=True))
def test_a_word_and_its_regular_plural_match_each_other(word):
    plural = re.sub("(?<=[^aeiou])y$", "ie", word) + ("es" if re.search("([sxzo]|[cs]h)$", word) else "s")
    for one, other in ((word, plural), (plural, word)):
        assert 0.8 < sought(one).coverage(other) < sought(one).coverage(one)


def test_only_letters_are_joined():
    assert tokens_in("COVID-19 3.5 example.com C+ a#b", "finnish")[:9] == [
        "covid",
        "19",
        "3",
        "5",
        "example",
        "com",
        "c",
        "a",
        "b",
    ]


def test_a_stem_is_taken_before_accents_are_dropped():
    assert sought("новый", "russian").coverage("новая") > 0.8


@quick
@given(st.integers(0, 900), st.sampled_from(["lorem ", "Ipsum dolor. ", "文"]))
def test_an_excerpt_shows_the_word_wherever_it_is(length, filler):
    word = "北京" if filler == "文" else " marzipan "
    shown = shortened(sought(word), (filler * 900)[:length] + word + filler * 300)
    assert word.strip() in shown
    assert len(shown) <= EXCERPT_LENGTH + 2
