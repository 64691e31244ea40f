import pytest

COVER = (
    "The ferry leaves the north pier at seven, and passengers should arrive a little early because the ramp is slow "
    "to lower when the tide is out. Bicycles go on the lower deck, dogs are welcome outside, and the cafe opens as "
    "soon as we clear the harbour wall. In poor weather a coach replaces the crossing, which adds about an hour. "
)


@pytest.fixture(scope="session")
def cover():
    return COVER * 8
