import pytest

from ml_triage.errors import InputError
from ml_triage.settings import Settings


@pytest.mark.parametrize(
    ("web", "api"),
    [
        ("https://git.example.com", "https://git.example.com/api/v3"),
        ("https://example.ghe.com", "https://api.example.ghe.com"),
        ("https://github.com", "https://api.github.com"),
    ],
)
def test_either_address_of_github_implies_the_other(web, api):
    assert Settings.from_environment({"GITHUB_SERVER_URL": f"{web}/"}).github_api_url == api
    assert Settings.from_environment({"GITHUB_API_URL": api}).github_server_url == web


@pytest.mark.parametrize(("name", "value"), [("PORT", "eighty"), ("PUBLIC_URL", "example.com")])
def test_a_bad_setting_is_named(name, value):
    with pytest.raises(InputError, match=f"^{name}: "):
        Settings.from_environment({name: value})


def test_the_key_is_read_from_text_one_line_or_a_file(tmp_path):
    pem = "-----BEGIN KEY-----\nabc\n-----END KEY-----"
    (tmp_path / "key.pem").write_text(pem, encoding="utf-16")
    for value in (pem, pem.replace("\n", "\\n"), str(tmp_path / "key.pem")):
        assert Settings(github_private_key=value).private_key() == pem
    with pytest.raises(InputError, match="GITHUB_PRIVATE_KEY is neither"):
        Settings(github_private_key="not-there.pem").private_key()
