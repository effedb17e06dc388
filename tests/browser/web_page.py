"""Plays the page of `steps --html` in Chromium: web_page.py PROGRAM [FOLDER-FOR-SCREENSHOTS]"""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

TITLE = "<img src=x onerror=alert(1)> & </script> %1 数独"
PUZZLES = (
    "004006079000000602056092300078061030509000406020540890007410920105000000840600100 # Warm-up\n"
    f"900001000074050060500040802000570000307000409000098000803060005090010340000900001 # {TITLE}\n"
    "030004000000600800000050001000000007092060040800097060001005002300200000400700030\n"
)


class WebPageTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.page = Path(folder.name, "steps.html")
        subprocess.run([sys.argv[1], "steps", "--html", "--output", self.page], input=PUZZLES.encode(), check=True)
        options = webdriver.ChromeOptions()
        for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
                     "disable-component-update", "disable-sync", f"user-data-dir={folder.name}/profile"):
            options.add_argument("--" + flag)
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        self.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        self.addCleanup(self.browser.quit)

    def open(self, width=1200, height=760, scheme="light"):
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                                     {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < 600})
        self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia",
                                     {"features": [{"name": "prefers-color-scheme", "value": scheme}]})
        self.browser.get(self.page.as_uri())

    def press(self, keys):
        webdriver.ActionChains(self.browser).send_keys(keys).perform()

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def shown(self, selector):
        return self.browser.execute_script(
            "return [...document.querySelectorAll(arguments[0])].filter(each => each.checkVisibility())", selector)

    def photograph(self, name):
        if len(sys.argv) > 2:
            self.browser.save_screenshot(f"{sys.argv[2]}/{name}.png")

    def test_a_key_asks_and_the_next_answers(self):
        self.open()
        self.press(Keys.RIGHT)
        self.assertEqual(len(self.shown("li p")), 1)
        question = self.shown("li > svg")
        self.press(Keys.PAGE_DOWN)
        self.assertGreater(len(self.shown("li p")), 1)
        self.assertEqual(len(self.shown("li > svg")), 1)
        self.assertNotEqual(self.shown("li > svg"), question)
        self.photograph("single")
        self.press(Keys.END)
        self.assertEqual(self.shown("h3")[0].text, "Solved")
        self.assertEqual(self.browser.get_log("browser"), [])

    def test_it_plays_by_itself(self):
        self.open()
        self.find("#speed option[value='8']").click()
        self.find("#play").click()
        WebDriverWait(self.browser, 30).until(lambda _: int(self.find("#step").get_property("value")) >= 3)
        self.find("#play").click()
        self.assertEqual(self.find("#play").text, "Play")

    def test_a_title_stays_text(self):
        self.open()
        self.press(Keys.END + Keys.RIGHT)
        self.assertEqual([title.text for title in self.shown("h2")], [TITLE])
        self.assertEqual(self.browser.find_elements(By.TAG_NAME, "img"), [])

    def test_a_chain_goes_link_by_link_on_a_dark_phone(self):
        self.open(390, 780, "dark")
        self.find("#puzzle option[value='2']").click()
        self.find("#forward").click()
        while not self.shown("li.chain"):
            self.press(Keys.RIGHT)
        self.press(Keys.RIGHT * 3)
        self.assertEqual(len(self.shown("li p")), 4)
        self.photograph("phone")
        self.assertEqual(self.browser.execute_script("return document.documentElement.scrollWidth"), 390)
        dark = self.find("body").value_of_css_property("color")
        self.find("#theme").click()
        self.assertNotEqual(self.find("body").value_of_css_property("color"), dark)

    def test_without_scripts_every_step_can_be_read(self):
        self.open()
        steps = len(self.browser.find_elements(By.TAG_NAME, "li"))
        self.browser.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": True})
        self.open()
        self.photograph("no-script")
        self.assertEqual(len(self.shown("li")), steps)
        self.assertGreaterEqual(len(self.shown("li > svg")), steps)
        self.assertEqual(self.shown("nav"), [])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
