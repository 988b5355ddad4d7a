import pytest_asyncio

from tests.lsp.editor import started


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def shared_editor():
    async with started() as editor:
        yield editor


@pytest_asyncio.fixture(loop_scope="session")
async def editor(shared_editor, tmp_path):
    """The run's one server, with an empty folder, so deep that no other test's files are its neighbours."""
    shared_editor.folder = tmp_path.resolve() / "a" / "b" / "c" / "d"
    shared_editor.folder.mkdir(parents=True)
    shared_editor.client.messages.clear()
    yield shared_editor
    shared_editor.close_all()
    assert [told.message for told in shared_editor.client.messages if told.type == 1] == []
