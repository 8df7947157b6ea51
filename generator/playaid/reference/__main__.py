"""`make schemas`: rewrite the JSON Schemas and the pages in docs/reference."""

from playaid.reference.pages import all_pages
from playaid.services.schemas import all_schemas

for path, text in (all_schemas() | all_pages()).items():
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")
