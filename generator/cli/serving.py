"""`playaid serve`."""

from pathlib import Path

import click


@click.command()
@click.argument(
    "folder", default=".", type=click.Path(exists=True, file_okay=False, path_type=Path)
)
@click.option(
    "--port", type=click.IntRange(0, 65535), metavar="N", help="By default, any that is free."
)
@click.option("--no-open", is_flag=True, help="Do not open the page in a browser.")
def serve(folder: Path, port: int | None, no_open: bool) -> None:
    """Make and print packs in your browser.

    Opens a page, for this computer only, on the packs in FOLDER (by default, the current one). It
    reads and writes none of your files outside that folder.
    """
    import threading
    import webbrowser

    from generator.workbench.app import listen

    server = listen(folder, port or 0)
    address = f"http://{server.host}:{server.port}/"
    click.echo(f"The workbench for {folder.resolve()} is at {address}\nPress Ctrl+C to stop it.")
    if not no_open:
        # With some browsers the call does not return until their window is closed.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    server.serve_forever()
