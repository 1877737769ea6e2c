"""What `ml-triage` answers without a subcommand: help, the version or a usage error."""

from collections.abc import Mapping
from importlib import metadata
from typing import Annotated

import typer


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"ml-triage {metadata.version('ml-triage')}")
        raise typer.Exit


def show_overview(commands: Mapping[str, str]) -> None:
    app = typer.Typer(add_completion=False, no_args_is_help=True)

    @app.callback()
    def overview(
        version: Annotated[
            bool, typer.Option("--version", callback=_print_version, help="Print the version.")
        ] = False,
    ) -> None:
        """Triage for machine-learning issue trackers."""

    for name, summary in commands.items():
        app.command(name, help=summary)(lambda: None)
    app(prog_name="ml-triage")
