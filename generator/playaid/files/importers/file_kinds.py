"""Which kind of file this is, and so which importer reads it."""

import re
from pathlib import Path
from typing import Any

from playaid.errors import fault
from playaid.files.importers.drafts import ImportJob
from playaid.files.importers.structured_files import from_document
from playaid.files.read.lists.listings import is_workbook
from playaid.files.read.text_files import plain_lines, read_text
from playaid.model import limits
from playaid.positions import Place

_DOCUMENT_SUFFIXES = (".yaml", ".yml", ".json", ".jsonl", ".db")
_DOCUMENT = re.compile(
    r'\A\s*+(\[\s*+)?\{\s*+"|^(tables|results|oracles): *+$|^datasworn_version:', re.MULTILINE
)
_FENCED = re.compile(r"```\w*(\n(?:(?!```).*\n)*+)```")  # as copied from a chat or a forum
_UNREAD_SUFFIXES = (".pdf", ".doc", ".docx", ".odt", ".rtf", ".html", ".htm", ".png", ".jpg")


def from_file(path: Path, named_at: Place | None, job: ImportJob) -> Any:
    """The data of a table file, from a file of any kind that can be imported."""
    if path.suffix.lower() in _UNREAD_SUFFIXES:
        mend = "copy the table into a text file or a spreadsheet"
        raise fault(Place(job.file), f"tables are not read from {path.suffix} files; {mend}")
    if not is_workbook(path, named_at):
        return from_text(read_text(path, named_at, job.problems), job)
    from playaid.files.importers.plain_files import from_workbook

    return from_workbook(path, job)


def from_text(text: str, job: ImportJob) -> Any:
    """The same from text, whose kind is told by the file's ending and by the content."""
    if len(text) > limits.FILE_BYTES:
        megabytes = limits.FILE_BYTES // 10**6
        raise fault(Place(job.file), f"the text is over {megabytes} MB; split it")
    text = plain_lines(text)
    if fenced := _FENCED.fullmatch(text.rstrip()):
        text = fenced[1]
    suffix = Path(job.file).suffix.lower()
    if suffix in _DOCUMENT_SUFFIXES or _DOCUMENT.search(text):
        return from_document(text, job)
    from playaid.files.importers.plain_files import from_plain_text

    return from_plain_text(text, suffix, job)
