"""The pages that the checks use, and their common ground."""

import subprocess
import unittest
from pathlib import Path
from typing import Any

from browser import Browser
from drivers import wait_until

EASY = "004006079000000602056092300078061030509000406020540890007410920105000000840600100"
WITH_PATTERNS = "900001000074050060500040802000570000307000409000098000803060005090010340000900001"
WITH_CHAINS_AND_NETS = "000030071500402000000000000200600400038070000000000000070080010600500200000000000"
UNSOLVABLE = "1" + EASY[1:]
TITLE = "<img src=x onerror=alert(1)> & </script> %1 {play} {style} 数独"


class PageTest(unittest.TestCase):
    """web_page.py fills in the attributes."""

    program: str
    browser: Browser
    browser_name: str
    screenshots: Path | None
    easy: Path
    hard: Path
    several: Path

    @classmethod
    def write_pages(cls, folder: Path) -> None:
        cls.easy = cls.write_page(folder / "easy.html", [EASY])
        cls.hard = cls.write_page(folder / "hard.html", [WITH_CHAINS_AND_NETS])
        cls.several = cls.write_page(folder / "several.html",
                                     [f"{EASY} # Warm-up", f"{WITH_PATTERNS} # {TITLE}", UNSOLVABLE])

    @classmethod
    def write_page(cls, page: Path, lines: list[str]) -> Path:
        # An unsolvable puzzle is explained too, whatever the status.
        subprocess.run([cls.program, "steps", "--html", "--output", page], input="\n".join(lines).encode(), check=False)
        return page

    def view(self) -> dict[str, Any]:
        return dict(self.browser.probe("view"))

    def first(self, selector: str) -> str:
        """The fragment that links to the first such scene of the open page."""
        return "#" + str(self.browser.run("return document.querySelector(arguments[0]).id", selector))

    def is_playing(self) -> bool:
        return bool(self.browser.run("return document.getElementById('play').title === 'Pause'"))

    def assert_at(self, scene: str) -> None:
        """The picture, the address and the controls must all say so."""
        self.assertEqual(self.view()["id"], scene)
        wait_until(lambda: self.browser.run("return location.hash") == "#" + scene)
        self.assertEqual(self.browser.probe("contradictions"), [])

    def photograph(self, name: str) -> None:
        if self.screenshots:
            (self.screenshots / f"{self.browser_name}-{name}.png").write_bytes(self.browser.screenshot())
