import pytest


@pytest.fixture(params=["tabletop", "pybadge"])
def board(request):
    return request.param
