import pytest

from tests.support import places
from tests.support.witness import SHARED_PLACES


@pytest.fixture(params=SHARED_PLACES)
def in_each_shared_place(request, room, monkeypatch):
    if request.param.tokens_only:
        places.disguise(room, request.param, monkeypatch)
