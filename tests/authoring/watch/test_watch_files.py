from queue import Queue
from threading import Event, Thread

import pytest

from solo.authoring.watch import files
from solo.authoring.watch.files import AdventureWatch
from solo.story.loader import load

HALL = "## Hall\n\n- Leave `end`\n"
CELLAR = "## Cellar\n\n`end`\n"


@pytest.fixture
def main(tmp_path):
    (tmp_path / "adventure.md").write_text(HALL, encoding="utf-8")
    return tmp_path / "adventure.md"


@pytest.fixture
def watch(main):
    return AdventureWatch(load(main.parent).playable())


def test_saving_the_same_text_is_no_change(main, watch):
    assert watch.poll() is None
    main.write_text(HALL, encoding="utf-8")
    assert watch.poll() is None


def test_the_last_good_version_is_kept_through_a_fault_and_its_mending(main, watch):
    good = watch.adventure
    main.write_text(HALL + "- [Down](#celar)\n", encoding="utf-8")
    assert watch.poll().adventure is None
    assert (watch.adventure, [found.code for found in watch.diagnostics]) == (good, ["broken-link"])
    assert watch.poll() is None
    main.write_text(HALL, encoding="utf-8")
    assert watch.poll().adventure is watch.adventure
    assert not watch.diagnostics


def test_a_file_that_is_deleted_and_written_again_comes_back(main, watch):
    main.unlink()
    assert [found.code for found in watch.poll().diagnostics] == ["bad-file"]
    main.write_text(HALL.replace("Hall", "Porch"), encoding="utf-8")
    assert list(watch.poll().adventure.scenes) == ["porch"]


def test_a_file_that_an_edit_links_to_is_watched_before_it_exists_and_after(main, watch):
    main.write_text(HALL + "- [Down](below/cellar.md#cellar)\n", encoding="utf-8")
    assert watch.poll().adventure is None
    cellar = main.parent / "below" / "cellar.md"
    cellar.parent.mkdir()
    cellar.write_text(CELLAR, encoding="utf-8")
    assert list(watch.poll().adventure.scenes) == ["hall", "cellar"]
    assert watch.poll() is None
    cellar.write_text(CELLAR.replace("`end`", "`end victory`"), encoding="utf-8")
    assert watch.poll().adventure.endings["cellar"].kind == "victory"


@pytest.mark.parametrize("notified", [True, False])
def test_changes_follows_an_editor_that_saves_by_renaming(main, watch, monkeypatch, notified):
    def no_watches_left(*folders, **options):
        raise OSError("OS file watch limit reached")

    monkeypatch.setattr(files, "_LOOK_ANYWAY_MS", 100)
    if not notified:
        monkeypatch.setattr(files.watchfiles, "watch", no_watches_left)
    stop, versions = Event(), Queue()
    thread = Thread(target=lambda: [versions.put(loaded) for loaded in watch.changes(stop)])
    thread.start()
    try:
        for title in ("Porch", "Attic", "Crypt"):
            main.with_suffix(".tmp").write_text(HALL.replace("Hall", title), encoding="utf-8")
            main.with_suffix(".tmp").replace(main)
            assert list(versions.get(timeout=60).adventure.scenes) == [title.lower()]
    finally:
        stop.set()
        thread.join()
