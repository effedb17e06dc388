"""What can be seen and read: on the first screen, on a phone, among all steps, and on paper."""

import re
import subprocess
from pathlib import Path

from browser import END, RIGHT
from page_test import EASY, TITLE, PageTest

CONTRAST = Path(__file__).with_name("contrast.js").read_text()
# Width, height, and the least side of the board.
SCREENS = ((390, 664, 290), (375, 553, 190), (664, 390, 280), (768, 800, 450), (1200, 700, 550))


class ReadingChecks(PageTest):
    def assert_lists_every_step(self) -> None:
        self.assertEqual(self.browser.probe("scenesNotShownInFull"), [])
        self.assertEqual(self.browser.texts(".brief, #welcome"), [])

    def test_the_first_screen_says_what_to_press(self) -> None:
        self.browser.open(self.easy)
        text = self.browser.run("return document.body.innerText")
        self.assertNotIn(EASY, text)
        self.assertIn("Space plays and pauses", text)
        self.photograph("first-screen")
        self.browser.open(self.easy, "#p1-s1")
        self.assertEqual(self.browser.texts("#welcome"), [])

    def test_a_title_stays_text(self) -> None:
        page = self.write_page(self.easy.with_name("titled.html"), [f"{EASY} # {TITLE}"])
        self.browser.open(page)
        self.assertEqual(self.browser.texts("h1"), [TITLE])
        self.browser.open(self.several)
        self.browser.press(END + RIGHT)
        self.assertEqual((self.browser.value("#puzzle"), self.browser.run("return document.title")), (TITLE, TITLE))
        self.assertEqual(self.browser.run("return every('img').length"), 0)

    def test_nothing_that_matters_is_out_of_view_on_any_screen(self) -> None:
        for width, height, least_board in SCREENS:
            for page in (self.hard, self.several):
                with self.subTest(page=page.name, width=width):
                    self.browser.open_sized(page, width, height)
                    self.assertEqual(self.browser.probe("layoutFaults", least_board), [])

    def test_on_a_phone_the_chapters_come_on_request(self) -> None:
        self.browser.open_sized(self.hard, 375, 553, "#p1-s1")
        self.assertEqual(self.browser.texts("nav"), [])
        self.browser.click("#chapters")
        self.photograph("phone")
        self.browser.click("nav a[href='#p1-s2']")
        self.assert_at("p1-s2")
        self.assertEqual(self.browser.texts("nav"), [])
        self.browser.click("#chapters")
        self.browser.click("#forward")
        self.assertEqual(self.browser.texts("nav"), [])
        self.browser.click("#chapters")
        self.browser.click("nav a[href='#p1-end']")
        self.assert_at("p1-end")

    def test_every_character_of_every_picture_has_contrast_in_both_themes(self) -> None:
        for page in (self.hard, self.several):
            inks = set()
            for switches_theme in (False, True):
                self.browser.open(page)
                if switches_theme:
                    self.browser.click("#theme")
                least = self.browser.run(CONTRAST + "return leastContrast()")
                self.assertGreaterEqual(least["ratio"], 4.5, least)
                inks.add(least["ink"])
            self.assertEqual(len(inks), 2)

    def test_the_colours_follow_the_readers_system_until_switched(self) -> None:
        if self.browser_name == "webkit":
            self.skipTest("WebKit does not take a frame's scheme for the system's")
        ink = "return getComputedStyle(document.body).color"
        self.browser.open_sized(self.easy, 390, 664, scheme="light")
        light = self.browser.run(ink)
        self.browser.open_sized(self.easy, 390, 664, scheme="dark")
        self.assertNotEqual(self.browser.run(ink), light)
        self.browser.click("#theme")
        self.assertEqual(self.browser.run(ink), light)

    def test_a_step_is_chosen_from_all_steps_by_its_title_or_its_picture(self) -> None:
        self.browser.open(self.several, "#p1-s9")
        self.browser.click("#all")
        self.assert_lists_every_step()
        self.assertTrue(self.browser.run("return isInView(document.querySelector('#p1-s9 h4'))"))
        self.photograph("all-steps")
        self.browser.click("#p2-s5 h4 a")
        self.assert_at("p2-s5")
        self.browser.click("#all")
        self.browser.click("#p1-s3 > svg")
        self.assert_at("p1-s3")

    def test_without_the_script_every_step_can_be_read(self) -> None:
        page = self.several.with_name("no-script.html")
        page.write_text(self.several.read_text().replace("script-src 'unsafe-inline'", "script-src 'none'"))
        self.browser.open(page)
        self.assert_lists_every_step()
        self.assertEqual(self.browser.texts("button, select"), [])

    def test_the_styles_for_paper_show_every_step_even_while_a_brief_one_plays(self) -> None:
        self.browser.open(self.several, "#p1-s8")
        self.browser.probe("playBeats", 2)
        self.browser.probe("applyPrintStyles")
        self.assert_lists_every_step()
        self.assertEqual(self.browser.texts("button, select"), [])

    def test_printing_gives_every_step_with_its_picture_and_words(self) -> None:
        if self.browser_name == "webkit":
            self.skipTest("WebKitGTK's driver cannot print")
        self.browser.open(self.easy, "#p1-s9")
        text = subprocess.run(["pdftotext", "-raw", "-", "-"], input=self.browser.pdf(), capture_output=True,
                              check=True).stdout.decode()
        self.assertEqual(re.findall(r"Step (\d+) of 45", text), [str(step) for step in range(1, 46)])
        self.assertEqual(text.count("That leaves only"), self.easy.read_text().count("That leaves only"))
        # Each picture has at least the 36 clues.
        self.assertGreater(len(re.findall(r"\d", text)), 45 * 36)
