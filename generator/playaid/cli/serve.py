"""`playaid serve`."""

from contextlib import suppress
from pathlib import Path

import click


@click.command()
@click.argument(
    "folder", default=".", type=click.Path(exists=True, file_okay=False, path_type=Path)
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="By default, the same each time for a folder.",
)
@click.option("--no-open", is_flag=True, help="Do not open the page in a browser.")
def serve(folder: Path, port: int | None, no_open: bool) -> None:
    """Make and print packs in your browser.

    Opens a page on the packs in FOLDER (by default, the current one). Its address holds a token
    that keeps other users out, and is new each time. It reads and writes none of your files
    outside that folder.
    """
    import threading
    import webbrowser

    from playaid.layout.jobs import pool
    from playaid.workbench.server.access import forwarding_page
    from playaid.workbench.server.app import listen

    pool.use_this_process()
    server, address = listen(folder, port)
    click.echo(f"The workbench for {folder.resolve()} is at {address}")
    click.echo("If no page opens, paste that address into your browser. Press Ctrl+C to stop it.")
    if not no_open:
        with suppress(OSError):
            page = forwarding_page(address, server.port).as_uri()
            # With some browsers the call does not return until their window is closed.
            threading.Thread(target=webbrowser.open, args=[page], daemon=True).start()
    server.serve_forever()
