"""The pages' list of operations, and its types. `python -m tabi.testing.client` writes both."""

import json
from pathlib import Path

from tabi.api.call import TheTable
from tabi.api.operation import AT_A_TABLE, Operation
from tabi.api.operations import OPERATIONS
from tabi.api.written import Csv
from tabi.testing.page_types import Declarations
from tabi.web.page_set import WEB

HEADING = "// Made from tabi/api by `make generated`.\n"
_TAKES = {"file": ["file: Blob"], "input": ["input: unknown"], None: []}


def _entry(operation: Operation) -> str:
    said = {
        "route": f"{operation.method} {operation.path}",
        "body": operation.takes or (operation.has_body and "fields"),
        "token": operation.who != "public",
        "origin": any(field.name == "origin" for field in operation.fields),
        "makes": operation.makes,
        "once": not operation.resend,
        "seconds": operation.seconds != Operation.seconds and operation.seconds,
        "file": operation.answer is Csv,
    }
    fields = ", ".join(f"{name}: {json.dumps(value)}" for name, value in said.items() if value)
    return f"  {operation.name}: {{ {fields} }},\n"


def _signature(operation: Operation, types: Declarations) -> str:
    """A page's own origin is added for it."""
    given = [field for field in operation.fields if field.name != "origin"]
    fields = [f"{each.name}{'?' * (not each.required)}: {types.spell(each.hint)}" for each in given]
    optional = "?" * (not operation.takes and not any(each.required for each in given))
    data = f"data{optional}: {{ {'; '.join(fields + _TAKES[operation.takes])} }}"
    answer = "Blob" if operation.answer is Csv else types.spell(operation.answer)
    return f"  {operation.name}({data}): {answer};\n"


def files() -> dict[Path, str]:
    types, kinds = Declarations(), {"Requests": "", "TableRequests": ""}
    for each in OPERATIONS:
        kinds["TableRequests" if each.path.startswith(AT_A_TABLE) else "Requests"] += _signature(each, types)
    changes = " | ".join(json.dumps(each.name) for each in OPERATIONS if each.answer == TheTable)
    declared = [
        *types.lines,
        *(f"export interface {name} {{\n{body}}}\n" for name, body in kinds.items()),
        f"export type Changes = Pick<TableRequests, {changes}>;\n",
    ]
    listed = f"export const OPERATIONS = {{\n{''.join(map(_entry, OPERATIONS))}}};\n"
    return {
        WEB / "shared" / "operations.js": HEADING + listed,
        WEB / "shared" / "api-types.d.ts": "\n".join([HEADING, *declared]),
    }


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, encoding="utf-8", newline="\n")
