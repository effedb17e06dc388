#!/usr/bin/env python3
"""Checks that each folder includes only itself and the folders before it: .ci/layers.py [ROOT]

An order that holds leaves no room for a cycle. The build would not notice a wrong include, as every
target shares one include path.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

LAYERS = """
    core/parallel core/board core/exact core/exact/lanes core/sdm core/traits core/step
    core/techniques core/techniques/chains core/techniques/exotic core/techniques/nets
    core/catalogue core/rating core/se core/path core/generate core/drill core/answer core/repair core
    ui/text ui/picture ui/picture/vision ui/io ui/io/source ui/io/extract ui/io/formats ui/io/save
    ui/model/jobs ui/model/settings ui/model/collection ui/model/document ui/model/game
    ui/model/files ui/model/listing ui/model/playback ui/model/recap ui/model/workbench ui/model/course
    ui/paint ui/paint/pages ui/paint/web
    ui/widgets/look
    ui/widgets/common ui/widgets/board ui/widgets/collection ui/widgets/files ui/widgets/print ui/widgets/export
    ui/widgets/check ui/widgets/generate ui/widgets/mend ui/widgets/solve ui/widgets/start ui/widgets/watch
    ui/widgets/learn ui/widgets/help ui/widgets/window
    app/cli app
""".split()

INCLUDE = re.compile(r'^\s*#\s*include\s*[<"](.+?)[>"]', re.MULTILINE)


def faults_of(path: Path, text: str) -> Iterator[str]:
    folder = path.parent.as_posix()
    if folder not in LAYERS:
        yield "its folder has no place among the layers"
        return
    allowed = LAYERS[: LAYERS.index(folder) + 1]
    for header in INCLUDE.findall(text):
        is_ours = header.split("/")[0] in ("core", "ui", "app", "tests", "..")
        if is_ours and Path(header).parent.as_posix() not in allowed:
            yield f"includes {header}, which is in a later layer"
        elif header.startswith("Q") and path.parts[0] == "core":
            yield f"includes {header}, but the core has no Qt"


def main() -> int:
    root = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parent.parent
    sources = [
        path.relative_to(root)
        for top in ("core", "ui", "app")
        for path in sorted((root / top).rglob("*"))
        if path.suffix in (".h", ".cpp")
    ]
    faults = [
        f"{path}: {fault}"
        for path in sources
        for fault in faults_of(path, (root / path).read_text(encoding="utf-8"))
    ]
    print(*faults, f"{len(sources)} files, {len(faults)} faults", sep="\n")
    return 1 if faults or not sources else 0


if __name__ == "__main__":
    sys.exit(main())
