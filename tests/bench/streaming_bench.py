#!/usr/bin/env python3
"""Shows that the command line streams: its peak memory must not grow with the input.

Usage: streaming_bench.py PROGRAM
"""

import gzip
import os
import subprocess
import sys
import tempfile
from pathlib import Path

SIZES = (100_000, 1_000_000)
ALLOWED_GROWTH = 1.25
PUZZLE = "004006079000000602056092300078061030509000406020540890007410920105000000840600100"
ROWS = "".join(PUZZLE[start : start + 9] + "\n" for start in range(0, 81, 9))

# What comes before the puzzles, each puzzle, and what comes after them.
FORMATS = {
    ".sdm": ("", PUZZLE + "\n", ""),
    "CSV": ("id,puzzle,level\n", f"1,{PUZZLE},easy\n", ""),
    "unbroken rows": ("", ROWS, ""),
    "one line of XML": ("<opensudoku>", f'<game data="{PUZZLE}"/>', "</opensudoku>"),
    "one line of JSON": ('{"puzzles": [', f'{{"id": 1, "puzzle": "{PUZZLE}"}}, ', "{}]}"),
    "indented JSON": ("[\n", f'  "{PUZZLE}",\n', '  ""\n]\n'),
    ".sdm.gz": ("", PUZZLE + "\n", ""),
}


def write_input(path: Path, parts: tuple[str, str, str], count: int, packs: bool) -> None:
    head, puzzle, tail = parts
    opened = gzip.open(path, "wt", 1, "ascii") if packs else path.open("w", encoding="ascii")
    with opened as file:
        file.write(head)
        file.writelines(puzzle for _ in range(count))
        file.write(tail)


def measure(program: str, path: Path, count: int) -> tuple[float, float]:
    """Returns the peak memory in MiB and the processor time in seconds of `convert`."""
    with subprocess.Popen([program, "convert", path], stdout=subprocess.PIPE, text=True) as run:
        assert run.stdout is not None
        converted = sum(line == PUZZLE + "\n" for line in run.stdout)
        _, status, usage = os.wait4(run.pid, 0)
    if status != 0 or converted != count:
        sys.exit(f"{converted} of {count} puzzles were converted")
    return usage.ru_maxrss / 1024, usage.ru_utime + usage.ru_stime


def main(program: str) -> int:
    worst = 0.0
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "puzzles"
        for name, parts in FORMATS.items():
            peaks = []
            for count in SIZES:
                write_input(path, parts, count, name.endswith(".gz"))
                peak, seconds = measure(program, path, count)
                peaks.append(peak)
                print(f"{name:17}{count:>10,} puzzles{peak:7.1f} MiB{seconds:7.2f} s")
            worst = max(worst, peaks[-1] / peaks[0])
    print(f"Ten times the input takes at most {worst:.2f} times the memory.")
    return 0 if worst <= ALLOWED_GROWTH else 1


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    sys.exit(main(sys.argv[1]))
