"""The stand-in's endpoints: plain functions from a `Call` to a response."""

API = "/api/v3"
# (method, path, function), filled as the modules of this package are imported.
ROUTES = []


def route(method, *paths):
    def register(function):
        ROUTES.extend((method, path, function) for path in paths)
        return function

    return register


def api_route(method, path):
    return route(method, API + path)


def repository_route(method, path=""):
    by_name, by_id = "/repos/{owner}/{name}", r"/repositories/{repository_id:\d+}"
    return route(method, API + by_name + path, API + by_id + path)
