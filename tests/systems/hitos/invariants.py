"""What is true of every Hitos sheet whenever the story waits for a choice."""


def check_sheet(table, sheet):
    assert 0 <= sheet.consolidated <= sheet.damage <= sheet.resistance
    assert sheet.down == (sheet.state == "dying")
    assert sheet.down or not (sheet.dead or sheet.stable)
    assert not sheet.unstable
    assert sheet.drama >= 0
    assert len(set(sheet.exhausted)) == len(sheet.exhausted)
