"""Runs the checks of the page that `steps --html` writes, in each browser."""

import argparse
import sys
import tempfile
import unittest
from contextlib import ExitStack
from pathlib import Path

from browser import Browser
from drivers import BROWSERS
from page_test import PageTest


def passes_in(name: str, pattern: str) -> bool:
    with ExitStack() as cleanup:
        home = Path(cleanup.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        PageTest.write_pages(home)
        PageTest.browser = Browser(BROWSERS[name](home, cleanup), home)
        PageTest.browser_name = name
        print(f"\n== {name} {PageTest.browser.driver.version}", file=sys.stderr)
        loader = unittest.TestLoader()
        loader.testNamePatterns = [f"*{pattern}*"]
        result = unittest.TextTestRunner().run(loader.discover(str(Path(__file__).parent), "*_checks.py"))
    return result.wasSuccessful() and result.testsRun > 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("screenshots", nargs="?", type=Path, help="a folder for screenshots")
    parser.add_argument("--browser", action="append", choices=BROWSERS, help="only this browser")
    parser.add_argument("--only", default="", help="only the checks with this in their name")
    arguments = parser.parse_args()
    PageTest.program = arguments.program
    PageTest.screenshots = arguments.screenshots
    results = [passes_in(name, arguments.only) for name in arguments.browser or BROWSERS]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
