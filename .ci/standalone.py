#!/usr/bin/env python3
"""Type-checks each source file on its own, outside the unity build, with asserts on and warnings as errors.

Usage: standalone.py BUILD-DIR

Parsing headers takes nearly all of the time, so files that have many in common share a precompiled header.
It holds only what every one of them includes anyway, so a missing include still fails.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# Clang can put off parsing a library's templates until they are used, which halves the time again.
OPTIONS = ["-O0", "-UNDEBUG", "-Werror", "-fdelayed-template-parsing"]
FEWEST_SHARERS = 5


@cache
def includes_of(path: Path) -> frozenset[str]:
    """What the file includes, by itself or through the project's headers, with the quotes or brackets."""
    found = set(re.findall(r'^#include ([<"].+[>"])', path.read_text(), re.MULTILINE))
    headers = [ROOT / name.strip('"') for name in found if name.endswith('.h"')]
    return frozenset(found.union(*map(includes_of, headers)))


def shared_by(files: list[Path]) -> frozenset[str]:
    return frozenset.intersection(*map(includes_of, files))


def groups_of(files: list[Path]) -> Iterator[list[Path]]:
    """Takes the files that have most to share, again and again. The last group is whatever is left."""
    while len(files) >= 2 * FEWEST_SHARERS:
        names = sorted(set().union(*map(includes_of, files)))
        groups = [[file for file in files if name in includes_of(file)] for name in names]
        best = max(groups, key=lambda group: (len(group) - FEWEST_SHARERS) ** 0.5 * len(shared_by(group))
                   if len(group) > FEWEST_SHARERS else 0)
        if len(best) <= FEWEST_SHARERS:
            break
        yield best
        files = [file for file in files if file not in best]
    yield files


def files_by_command(build: Path) -> dict[tuple[str, ...], list[Path]]:
    subprocess.run(["cmake", "-S", ROOT, "-B", build, "-DCMAKE_UNITY_BUILD=OFF", "-DBUILD_TESTING=OFF",
                    "-DCMAKE_CXX_COMPILER=clang++"], check=True, stdout=subprocess.DEVNULL)
    files = defaultdict(list)
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        if not Path(entry["file"]).is_relative_to(build):
            files[(*words[:words.index("-o")], *OPTIONS)].append(Path(entry["file"]))
    return files


def passes(command: tuple[str, ...], files: list[Path], header: Path) -> bool:
    shared = sorted(shared_by(files)) if len(files) >= FEWEST_SHARERS else []
    header.write_text("".join(f"#include {name}\n" for name in shared))
    compiled = header.with_suffix(".pch")
    runs: list[list[str | Path]] = [["-x", "c++-header", "-fpch-instantiate-templates", header, "-o", compiled]]
    runs += [["-include-pch", compiled, "-fsyntax-only", file] for file in files]
    failures = sum(subprocess.run([*command, *run], check=False).returncode != 0 for run in runs)
    compiled.unlink(missing_ok=True)
    return failures == 0


def main(build_dir: str) -> int:
    build = Path(build_dir).resolve() / "standalone"
    jobs = [(command, group) for command, files in files_by_command(build).items() for group in groups_of(files)]
    jobs.sort(key=lambda job: len(job[1]), reverse=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = [pool.submit(passes, *job, build / f"shared_{number}.h") for number, job in enumerate(jobs)]
    return 0 if all(result.result() for result in results) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
