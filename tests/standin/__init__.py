"""A stateful stand-in for GitHub, shared by all tests. README.md describes it."""

from tests.standin.server import StandIn

__all__ = ["StandIn"]
