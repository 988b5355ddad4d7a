"""What is true of every Core Dread sheet, however play has gone."""


def check_sheet(table, sheet):
    assert all(0 <= count <= sheet.boxes for count in (sheet.bruised, sheet.injured, sheet.maimed))
    assert 0 <= sheet.ammo <= sheet.wielded.shots
    assert 0 <= sheet.armor <= sheet.armor_when_new
    assert 0 <= sheet.self_control <= sheet.full_self_control
    assert sheet.down or not sheet.dead
