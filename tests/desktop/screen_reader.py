"""Works the real window with xdotool, and checks what an AT-SPI listener hears.

Usage: screen_reader.py PROGRAM, inside a D-Bus session and an X server of its own.
"""

import subprocess
import sys
import time

import pyatspi
from gi.repository import GLib

PUZZLE = "004006079000000602056092300078061030509000406020540890007410920105000000840600100"
PATIENCE_SECONDS = 30

heard = []


def listen(event):
    kind = str(event.type)
    try:
        text = event.source.description if kind.endswith("description") else event.source.name
    except GLib.Error:
        return  # The object has gone.
    heard.append(text)


def expect(what, words, *keys):
    heard.clear()
    if keys:
        subprocess.run(["xdotool", *keys], check=True)
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not any(words in text for text in heard):
        if time.monotonic() > deadline:
            sys.exit(f"{what}: expected {words!r}, but heard {heard[-20:]}")
        if not GLib.MainContext.default().iteration(False):
            time.sleep(0.01)
    print(f"{what}: {next(text for text in heard if words in text)}")


def main():
    for kind in (
        "object:state-changed:focused",
        "object:property-change:accessible-name",
        "object:property-change:accessible-description",
    ):
        pyatspi.Registry.registerEventListener(listen, kind)

    with subprocess.Popen([sys.argv[1]]) as program:
        try:
            search = ["xdotool", "search", "--sync", "--onlyvisible", "--pid", str(program.pid)]
            window = subprocess.check_output(search, text=True, timeout=PATIENCE_SECONDS).split()[0]
            while not any(pyatspi.Registry.getDesktop(0)):
                time.sleep(0.1)
            subprocess.run(["xdotool", "windowfocus", "--sync", window], check=True)
            expect("A cell", "empty, row 1, column 2", "key", "Right")
            expect("An edit", "clue 5, row 1, column 2", "key", "5")
            expect("A clash", "clue 5, clashing, row 1, column 3", "key", "5")
            expect("An undo", "empty, row 1, column 3", "key", "ctrl+z")
            subprocess.run(["xdotool", "key", "ctrl+z", "Home"], check=True)
            expect("The verdict", "36 clues · one solution", "type", PUZZLE)
            expect("A step", "So row 1, column 1 is 2", "key", "alt+Right")
            expect("A hint", "Look in the top-left box", "key", "F3", "h")
        finally:
            program.kill()


main()
