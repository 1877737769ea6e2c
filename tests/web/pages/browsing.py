"""A signed-in visitor, and text that would be harmful if a page took it as HTML."""

import re

import requests

from tests.running_service import OPERATOR_TOKEN

PROJECT = "/repos/example/project"
HTML = (
    "\"'></title></svg><script>document.title='taken'</script><img src=x class=injected>"
    f"<style>*{{display:none}}</style>{{{{7*7}}}}{'W' * 90}"
)


class Client:
    def __init__(self, site, sign_in=None):
        self.base, self.session = site.url, requests.Session()
        self.session.trust_env = False
        if sign_in:
            self.get(sign_in)

    @classmethod
    def for_operator(cls, site):
        return cls(site, f"/signin/operator?token={OPERATOR_TOKEN}")

    @classmethod
    def for_person(cls, site, login):
        site.github.signed_in = login
        return cls(site, "/signin/github")

    def get(self, path, **options):
        return self.session.get(self.base + path, **options)

    def post(self, path, **fields):
        csrf = re.search('name="csrf" value="([^"]+)"', self.get("/").text)[1]
        return self.session.post(self.base + path, data={"csrf": csrf} | fields)
