import pytest

from tests.running_service import OPERATOR_TOKEN
from tests.web.visiting import bearer, open_site

SIGN_IN = f"/signin/operator?token={OPERATOR_TOKEN}"


async def test_every_kind_of_response_has_the_security_headers(site):
    visitor, operator = site.visitor(), bearer(OPERATOR_TOKEN)
    pages = [
        await visitor.get("/", headers=operator),
        await visitor.get("/", follow=False),
        await visitor.get("/api/repos"),
        await visitor.get("/nowhere"),
        await visitor.get("/webhook"),
    ]
    with site.database.write() as connection:
        connection.exec_driver_sql("DROP TABLE repositories")
    pages.append(await visitor.get("/", headers=operator))

    assert [page.status for page in pages] == [200, 303, 401, 404, 405, 503]
    for page in pages:
        assert page.headers["Content-Security-Policy"].startswith("default-src 'none';")
        assert "unsafe" not in page.headers["Content-Security-Policy"]
        assert page.headers["Cache-Control"] == "no-store"
        assert page.headers["X-Content-Type-Options"] == "nosniff"
        assert "Strict-Transport-Security" not in page.headers


@pytest.mark.parametrize(
    ("public_url", "headers", "secure"),
    [
        ("", {}, False),
        ("https://triage.invalid", {}, True),
        ("", {"X-Forwarded-Proto": "https"}, True),
    ],
)
async def test_cookies_are_secure_under_https(tmp_path, github, public_url, headers, secure):
    async with open_site(tmp_path, github, connected=False, PUBLIC_URL=public_url) as site:
        page = await site.visitor().get(SIGN_IN, follow=False, headers=headers)

    cookie, *attributes = page.headers["Set-Cookie"].split("; ")
    assert {"HttpOnly", "SameSite=Lax", "Path=/"} <= set(attributes)
    assert cookie.startswith("__Host-") is secure
    assert ("Secure" in attributes) is secure
    assert ("Strict-Transport-Security" in page.headers) is secure
