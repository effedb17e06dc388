#!/usr/bin/env python3
"""Checks that no two files define a type of the same name: .ci/type_names.py [ROOT]

Nearly everything is in one namespace. The linker would not object to two such types, but would give
both the inline code of one of them, which corrupts memory in some builds and not in others.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

# The format puts namespaces, and what is directly in them, at the start of a line.
NAMESPACE = re.compile(r"namespace ([\w:]*) ?\{")
TYPE = re.compile(r"(?:struct|class|union|enum class|enum) (?:\w+_EXPORT )?([\w:]+)(?: final)?(?: :.*| \{.*)?$")


def types_in(text: str) -> Iterator[str]:
    """The full names of the types that other files could see."""
    namespaces: list[str] = []
    for line in text.splitlines():
        if opened := NAMESPACE.match(line):
            namespaces.append(opened[1])
        elif line.startswith("} // namespace"):
            namespaces.pop()
        elif (defined := TYPE.match(line)) and all(namespaces):
            yield "::".join([*namespaces, defined[1]])


def main() -> int:
    root = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parent.parent
    homes = defaultdict(set)
    for top in ("core", "ui", "app", "tests"):
        for path in (root / top).rglob("*"):
            if path.suffix in (".h", ".cpp"):
                for name in types_in(path.read_text(encoding="utf-8")):
                    homes[name].add(path.relative_to(root).as_posix())
    faults = [f"{name} is defined in {' and '.join(sorted(paths))}" for name, paths in homes.items() if len(paths) > 1]
    print(*sorted(faults), f"{len(homes)} types, {len(faults)} faults", sep="\n")
    return 1 if faults or not homes else 0


if __name__ == "__main__":
    sys.exit(main())
