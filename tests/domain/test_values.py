from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from erstwhile.domain.conditions import condition
from erstwhile.domain.errors import BadInput
from erstwhile.domain.values import ValueType, WrittenFloat, canonical, decoded, fits, term

numbers = st.integers(-(10**45), 10**45) | st.builds(
    lambda digits, exponent: Decimal(f"{digits}e{exponent}"), st.integers(-(10**35), 10**35), st.integers(-60, 60)
)
values = st.recursive(
    st.none() | st.booleans() | st.text() | numbers,
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=6,
)


@given(values)
def test_no_digit_is_lost(value):
    assert decoded(canonical(value)) == value
    assert canonical(decoded(canonical(value))) == canonical(value)


@given(numbers, numbers)
def test_numbers_are_the_same_and_sort_by_value(one, other):
    assert (canonical(one) == canonical(other)) == (one == other)
    assert (term(one) < term(other)) == (one < other)


@given(numbers | st.text(), numbers | st.text())
def test_a_condition_holds_only_on_its_own_type(value, operand):
    comparable = isinstance(value, str) == isinstance(operand, str)
    for name, method in {"eq": "eq", "gt": "gt", "gte": "ge", "lt": "lt", "lte": "le"}.items():
        _, low, high = condition(None, {name: operand})
        subject = value if isinstance(value, str) else Decimal(value)
        assert (low <= term(value) < high) == (comparable and getattr(subject, f"__{method}__")(operand))


def test_equal_values_have_one_text():
    assert {canonical(each) for each in (28000, 28000.0, Decimal("2.8e4"), WrittenFloat("28000.00"))} == {"28000"}
    assert canonical({"b": [1.50, True], "a": -0.0}) == '{"a":0,"b":[1.5,true]}'
    assert canonical(WrittenFloat("0.1000000000000000000001")) == "0.1000000000000000000001"


@pytest.mark.parametrize("value", [float("nan"), float("inf"), Decimal("1e5000"), "\ud800", {1: 2}, object()])
def test_what_is_not_json_is_refused(value):
    with pytest.raises(BadInput):
        canonical(value)


def test_a_value_is_never_coerced():
    def types(value):
        return {each for each in ValueType if fits(None if value is None else canonical(value), each)} - {
            ValueType.JSON
        }

    assert [types(each) for each in (1, "1", True, None, [1])] == [
        {"NUMBER"},
        {"STRING"},
        {"BOOLEAN"},
        {"ENTITY"},
        set(),
    ]
    assert [types(each) for each in ("2024-02", "2024-02-30", "now")] == [{"STRING", "DATE"}, {"STRING"}, {"STRING"}]
