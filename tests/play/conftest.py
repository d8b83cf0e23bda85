import pytest

from tests.play.hall import Hall


@pytest.fixture
async def hall(tmp_path, quick_databases):
    hall = Hall(tmp_path / "purrnyard.sqlite3")
    await hall.start()
    yield hall
    await hall.app.close()
