from solo.words import speaking
from tests.support import diagnostics


def test_a_misspelt_stock_foe_is_suggested():
    found = diagnostics("---\nsystem: blades\n---\n## A\n\n`fight thugg`\n\n`end`")
    assert [str(diagnostic.hint) for diagnostic in found] == ["Did you mean “thug”?"]


def test_advice_in_spanish_spells_the_whole_instruction_in_spanish():
    (found,) = diagnostics('## A\n\n- Ganar `fin victoria`\n- Perder `fin derrota, "A"`')
    with speaking("es"):
        assert 'fin derrota, "' in str(found.hint)
