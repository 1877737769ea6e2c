from ml_triage.web.access.forms import MAX_FORM_BYTES
from tests.running_service import OPERATOR_TOKEN

FORM = {"Content-Type": "application/x-www-form-urlencoded"}


async def test_a_form_needs_its_own_sessions_token(site):
    operator, other = await site.operator(), await site.operator()
    for form in ({}, {"csrf": "é"}, {"csrf": (await other.get("/")).field("csrf")}):
        assert (await operator.post("/signout", form)).status == 403
    assert (await operator.get("/signout")).status == 405
    assert (await operator.get("/metrics")).status == 200


async def test_a_form_from_another_site_is_refused_without_a_session_too(site):
    async def status(headers):
        form = {"token": OPERATOR_TOKEN}
        return (await site.visitor().post("/signin/operator", form, headers=headers)).status

    assert await status({"Sec-Fetch-Site": "cross-site"}) == 403
    assert await status({"Sec-Fetch-Site": "same-site"}) == 403
    assert await status({"Origin": "https://host.invalid"}) == 403
    assert await status({"Origin": "null"}) == 403
    assert await status({"Origin": site.url}) == 200


async def test_an_oversized_or_unreadable_form_is_refused(site):
    async def status(data, headers=FORM):
        return (await site.visitor().post("/signin/operator", data, headers=headers)).status

    async def chunks():
        for _ in range(17):
            yield b"a" * (MAX_FORM_BYTES // 16)

    assert await status(chunks()) == 413
    assert await status(b"token=\xff") == 400
    assert await status(b"a=b", {"Content-Type": f"{FORM['Content-Type']}; charset=none"}) == 400
    assert await status(b"{}", {"Content-Type": "application/json"}) == 415
