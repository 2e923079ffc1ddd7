import pytest

from erstwhile.domain.erasure.mentions import Mentions


@pytest.mark.parametrize(
    ("document", "speaks_of_it"),
    [
        ({"subject": "sam"}, True),
        ({"subject": "sam-2"}, False),
        ({"cells": {"Who": "7"}}, True),
        ({"quote": "7 of them"}, False),
        ({"quote": "Ask ZOË  marsh's aunt"}, True),
        ({"quote": "Zoe Marsh"}, True),
        ({"quote": "born in \uff2c\uff4f\uff44\uff5a"}, True),
        ({"quote": "the Zoe Marshes"}, False),
        ({"quote": "Sám said so"}, True),
        ({"subject": "sám"}, False),
        ({"quote": "the same Marsh"}, False),
        ({"quote": "我认识王伟很久了"}, True),
        ({"value": [{"phone": 5550123}]}, True),
        ({"validFrom": "2024"}, False),
        ({"subject": "bo", "predicate": "owes", "object": "cy"}, True),
        ({"subject": "bo", "predicate": "knows", "object": "cy"}, False),
    ],
)
def test_what_counts_as_speaking_of_something(document, speaks_of_it):
    mentions = Mentions()
    mentions.add_keys(["sam", "7"])
    mentions.add_phrases(["Zoë Marsh", "Łódź", "王伟", "5550123", "2024", "", None, "?!"])
    mentions.add_link("bo", "owes", "cy")
    assert mentions.in_json([document]) is speaks_of_it
