import pytest

from solo.story.spacing import closes_up_at_gap


@pytest.mark.parametrize(("before", "after"), [("門 ", " を"), ("カ ", " 𠀀"), ("門 ", " “"), ("… ", " 門")])
def test_an_instruction_leaves_no_space_in_chinese_or_japanese(before, after):
    assert closes_up_at_gap(before, after)


@pytest.mark.parametrize(
    ("before", "after"), [("문 ", " 을"), ("door ", " 門"), ("門 ", " door"), ("… ", " “a"), (" ", " 門")]
)
def test_it_leaves_one_in_korean_and_beside_other_scripts(before, after):
    assert not closes_up_at_gap(before, after)
