"""Compares launch time, idle memory and idle CPU of windowed programs, in interleaved runs.

Usage: feel.py BASELINE-COMMAND COMMAND...

Each runs on an X server of this script's own, with no window manager. Its screen is black and
shared as a file, so the first paint is the first moment at which some pixel is not.
"""

import mmap
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

RUNS = 41
SETTLE_SECONDS = 2.0
IDLE_SECONDS = 5.0
WIDTH, HEIGHT = 1280, 900


@dataclass
class Idle:
    mebibytes: float
    cpu_milliseconds: float


def is_painted(screen: mmap.mmap) -> bool:
    pixels = len(screen) - 4 * WIDTH * HEIGHT
    return any(screen[pixels + 4 * (y * WIDTH + x)] for x, y in ((200, 200), (400, 300), (640, 450)))


def await_screen(screen: mmap.mmap, painted: bool) -> None:
    deadline = time.monotonic() + 30
    while is_painted(screen) != painted:
        if time.monotonic() > deadline:
            sys.exit("The screen did not change.")
        time.sleep(0.0005)


def cpu_milliseconds(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6


def measure_idle(pid: int) -> Idle:
    time.sleep(SETTLE_SECONDS)
    before = cpu_milliseconds(pid)
    time.sleep(IDLE_SECONDS)
    resident_pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return Idle(resident_pages * mmap.PAGESIZE / 2**20, max(0.0, cpu_milliseconds(pid) - before))


def compare(commands: list[str], screen: mmap.mmap, environment: dict[str, str]) -> None:
    launches: dict[str, list[float]] = {command: [] for command in commands}
    idle: dict[str, Idle] = {}
    for _ in range(RUNS):
        for command in commands:
            start = time.perf_counter()
            with subprocess.Popen(shlex.split(command), env=environment, stderr=subprocess.DEVNULL) as program:
                try:
                    await_screen(screen, painted=True)
                    launches[command].append(1000 * (time.perf_counter() - start))
                    if command not in idle:
                        idle[command] = measure_idle(program.pid)
                finally:
                    program.kill()
            await_screen(screen, painted=False)

    baseline = commands[0]
    for command in commands:
        launch = statistics.median(launches[command])
        memory = idle[command].mebibytes
        print(
            f"{command}: first paint {launch:.0f} ms ({launch / statistics.median(launches[baseline]):.2f}x), "
            f"idle {memory:.1f} MiB ({memory / idle[baseline].mebibytes:.2f}x), "
            f"{idle[command].cpu_milliseconds:.2f} ms of CPU in {IDLE_SECONDS:.0f} s"
        )


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as home:
        arguments = ["-displayfd", "1", "-br", "-nocursor", "-noreset", "-fbdir", home, "-screen", "0"]
        with subprocess.Popen(["Xvfb", *arguments, f"{WIDTH}x{HEIGHT}x24"], stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout is not None
                display = ":" + server.stdout.readline().strip()
                folders = {name: home for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR")}
                with open(f"{home}/Xvfb_screen0", "rb") as file:
                    screen = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
                    compare(sys.argv[1:], screen, {**os.environ, **folders, "DISPLAY": display})
            finally:
                server.terminate()


main()
