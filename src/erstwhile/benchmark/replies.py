"""Finds what a model's reply names as the answer, by fixed rules: no model judges another."""

import re
import unicodedata
from decimal import Decimal

from erstwhile.benchmark.questions import UNKNOWN, Part, Question, Term, Topic
from erstwhile.demo.story import ENTITIES

_MONTH = "january|february|march|april|may|june|july|august|september|october|november|december"
_MONTHS = _MONTH.split("|")
_DATE = re.compile(
    rf"(?:(?P<day>\d\d?)(?:st|nd|rd|th)? (?:of )?)?(?P<month>{_MONTH})"
    r"(?: (?P<late_day>\d\d?)(?:st|nd|rd|th)?)?,? (?P<year>\d{4})"
    r"|(?<!\d)(?P<iso>\d{4}(?:-\d\d){0,2})(?!\d)"
)
_NUMBER = re.compile(r"(\d{1,3}(?:[, ]\d{3})+(?!\d)|\d+)(\.\d+)?(k\b)?")
_NOTHING = re.compile(r"\b(none|nothing|nobody|no one|nowhere)\b")
_NOT_KNOWN = re.compile(r"\b(unknown|not known)\b")
_SMALLEST_SUM = 10_000  # Smaller numbers beside a sum of money are days and years.


def read_reply(question: Question, reply: str) -> list[Term] | None:
    """What follows the last "ANSWER:", or else all of the reply. None if it names nothing, and does not say so."""
    text = _plain(re.sub(r"(?s)<think>.*?(</think>|$)", "", reply))
    text = re.split(r"\banswer\W{0,2}:", text)[-1]
    if named := list(dict.fromkeys(_named(question, text))):
        return named
    return [] if _NOTHING.search(text) else None


def _named(question: Question, text: str) -> list[Term]:
    topic = question.topic
    if topic.part is Part.PERCENT:
        return _numbers(_DATE.sub(" ", text))
    if topic.part is not Part.OTHER_END:
        asked = _dates(_plain(question.words))
        return [*(date for date in _dates(text) if date not in asked), *([UNKNOWN] if _NOT_KNOWN.search(text) else [])]
    if topic.among[0] in ENTITIES:
        asked = _mentions(_plain(question.words), _names(topic))
        return [key for key in _mentions(text, _names(topic)) if key not in asked]
    if isinstance(topic.among[0], int):
        return [number for number in _numbers(text) if isinstance(number, str) or number >= _SMALLEST_SUM]
    return _mentions(text, {_plain(str(term)): term for term in topic.among})


def _names(topic: Topic) -> dict[str, Term]:
    """Each way to name any entity of the right type, so that a list of everybody is a wrong answer."""
    wanted = ENTITIES[str(topic.among[0])].type
    names: dict[str, Term] = {}
    for key, entity in ENTITIES.items():
        if entity.type == wanted:
            for name in (key, entity.name, *(entity.name.split()[-1:] if wanted == "Person" else ())):
                names.setdefault(_plain(name), key)
    return names


def _mentions(text: str, names: dict[str, Term]) -> list[Term]:
    """The longest name wins: "Chief Engineer" does not also say "Engineer"."""
    pattern = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return [names[name] for name in re.findall(rf"\b(?:{pattern})\b", text)]


def _numbers(text: str) -> list[Term]:
    found = [
        Decimal(re.sub(r"\D", "", digits) + fraction) * (1000 if thousands else 1)
        for digits, fraction, thousands in _NUMBER.findall(text)
    ]
    return [int(number) if number == int(number) else str(number) for number in found]


def _dates(text: str) -> list[Term]:
    dates: list[Term] = []
    for found in _DATE.finditer(text):
        if found["iso"]:
            dates.append(found["iso"])
        else:
            day = found["day"] or found["late_day"]
            dates.append(f"{found['year']}-{_MONTHS.index(found['month']) + 1:02}" + (f"-{day:0>2}" if day else ""))
    return dates


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).casefold()
    return " ".join("".join(letter for letter in letters if not unicodedata.combining(letter)).split())
