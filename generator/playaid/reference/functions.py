"""The page of the functions that formulas may call, from their entries in functions.yaml."""

from dataclasses import dataclass
from pathlib import Path

import yaml

from playaid.reference.markdown import code, paragraphs, table


@dataclass(frozen=True)
class FunctionHelp:
    call: str  # its name and arguments, such as `clamp(n, low, high)`
    gives: str
    example: str
    result: str  # what the example must give, as JSON

    @property
    def name(self) -> str:
        return self.call.partition("(")[0]


@dataclass(frozen=True)
class FunctionGroup:
    title: str
    note: str
    functions: list[FunctionHelp]


def function_groups() -> list[FunctionGroup]:
    groups = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    return [
        FunctionGroup(
            title,
            group.get("note", ""),
            [FunctionHelp(call, **entry) for call, entry in group["functions"].items()],
        )
        for title, group in groups.items()
    ]


def functions_page() -> str:
    sections = []
    for group in function_groups():
        rows = [(code(f.call), f.gives, code(f.example), code(f.result)) for f in group.functions]
        heads = ["Function", "Gives", "Example", "Result"]
        sections += [f"## {group.title}", group.note, table(heads, rows)]
    return paragraphs(*sections)
