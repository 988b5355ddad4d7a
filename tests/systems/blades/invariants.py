"""What holds of every scoundrel's sheet at a story prompt."""


def check_sheet(table, sheet):
    assert 0 <= sheet.stress <= 8
    assert len(set(sheet.traumas)) == len(sheet.traumas) <= 4
    assert sheet.harm_at(1) <= 2
    assert sheet.harm_at(2) <= 2
    assert sheet.harm_at(3) <= 1
    assert 0 <= sheet.armor_left <= sheet.armor_boxes
    assert 0 <= sheet.healing <= 3
    assert 0 <= sheet.ticks <= sheet.clock
    assert sheet.down or not (sheet.dead or sheet.retired)
    assert not sheet.load or sum(sheet.in_hand.values()) <= sheet.load
    assert sheet.coin >= 0
    assert 0 <= sheet.stash <= 40
    if crew := sheet.crew:
        assert crew.coin >= 0
        assert 0 <= crew.heat <= 8
        assert 0 <= crew.wanted <= 4
        assert 0 <= crew.rep <= 12 - crew.turf
        assert all(-3 <= faction.status <= 3 for faction in crew.factions)
