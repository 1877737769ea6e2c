import pytest

from tests.web.visiting import open_site


@pytest.fixture
async def site(tmp_path, github):
    async with open_site(tmp_path, github) as site:
        yield site


@pytest.fixture
def project(site, github):
    repository = site.store(github.add_repository("example/project", private=True))
    repository.give_role("reader", "read")
    repository.give_role("triager", "triage")
    return repository
