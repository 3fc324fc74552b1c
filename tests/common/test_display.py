"""Numbers print as people write them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ibldb.common.display import estimate, text


def test_numbers_have_commas_and_no_needless_exponent():
    expected = {
        0.0: "0",
        0.81256: "0.8126",
        -0.000025: "-0.000025",
        2024.0: "2024",
        9999.7: "10,000",
        -1234567.8: "-1,234,568",
        1e140: "1e+140",
        3e-16: "3e-16",
        float("inf"): "inf",
        float("nan"): "nan",
    }
    assert [text(value) for value in expected] == list(expected.values())
    assert estimate(19776.2, 1432.1) == "19,776 ± 1,400"
    assert estimate(0.96667, 0.00004321) == "0.9667 ± 0.000043"


@given(st.floats(1e-7, 1e14), st.sampled_from([1, -1]))
def test_a_printed_number_is_right_to_four_digits(size, sign):
    printed = text(sign * size)
    assert "e" not in printed
    assert float(printed.replace(",", "")) == pytest.approx(sign * size, rel=5.1e-4)
