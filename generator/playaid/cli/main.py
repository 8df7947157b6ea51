"""The `playaid` command."""

import atexit
import gc
import io
import os
import sys
from typing import Any

import click

from playaid.cli.import_ import import_
from playaid.cli.pack_files import keep, new, next_, translate
from playaid.cli.printing import build, calibrate
from playaid.cli.queries import forecast, odds, roll
from playaid.cli.reports import check, diff, list_
from playaid.cli.serve import serve


class _Commands(click.Group):
    """Lists the commands in the order in which they were added, and shows errors as messages."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        from playaid.errors import PlayaidError, WrongCallError

        try:
            return super().invoke(ctx)
        except PlayaidError as error:
            click.echo(str(error), err=True)
            ctx.exit(1)
        except WrongCallError as error:
            click.echo(f"Error: {error}", err=True)
            ctx.exit(2)
        except BrokenPipeError:
            raise
        except OSError as error:
            click.echo(f"{error.filename or 'Error'}: {error.strerror or error}", err=True)
            ctx.exit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="playaid")
def main() -> None:
    """Turn checked rule tables into print-ready PDFs for tabletop games.

    Start with `playaid list` to see the games, `playaid build GAME` for a game's sample pack, and
    `playaid new GAME` for a pack of your own.
    """
    # Reading and layout make many objects and little garbage, and none is worth finding at exit.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    # Looking for pydantic's plugins reads the metadata of every installed library.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    for stream in (sys.stdout, sys.stderr):
        # A console with an old code page must not stop a name from being shown.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


for command in (
    *(list_, new, build, keep, next_, check),
    *(roll, odds, forecast),
    *(import_, translate, diff, calibrate, serve),
):
    main.add_command(command)
