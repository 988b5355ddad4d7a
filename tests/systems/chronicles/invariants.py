"""What is true of every valid sheet. The contract test checks it throughout random play."""


def check_sheet(table, sheet):
    assert min(sheet.bashing, sheet.lethal, sheet.aggravated) >= 0
    assert sheet.wounds <= sheet.health
    assert 0 <= sheet.willpower <= sheet.full_willpower
    assert 0 <= sheet.vitae <= sheet.full_vitae
    assert 0 <= sheet.beats < 5
    assert sheet.dead == (sheet.aggravated == sheet.health)
