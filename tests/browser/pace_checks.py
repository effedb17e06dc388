"""Teach, then trust; and the chapters."""

from itertools import groupby
from operator import itemgetter
from typing import Any

from browser import END, HOME, LEFT, PAGE_DOWN, RIGHT, SPACE
from drivers import wait_until
from page_test import PageTest

ALL_BEATS = 100_000
# The page gives each time to a hundredth of a second.
ROUNDING = 0.01


def seconds_of(*scenes: list[dict[str, Any]]) -> float:
    return float(sum(beat["seconds"] for beats in scenes for beat in beats))


class PaceChecks(PageTest):
    def film(self) -> dict[str, list[dict[str, Any]]]:
        """The beats of each scene, as the open page plays them."""
        beats = self.browser.probe("playBeats", ALL_BEATS)
        return {scene: list(group) for scene, group in groupby(beats, itemgetter("id"))}

    def test_it_plays_by_itself_to_the_story(self) -> None:
        self.browser.open(self.easy, "#p1-s43")
        self.browser.choose("#speed", 4)
        self.browser.click("#play")
        wait_until(lambda: not self.is_playing())
        self.assert_at("p1-end")
        self.assertIn("Singles were enough", self.view()["words"][0])

    def test_the_film_keeps_the_timetable_of_the_program(self) -> None:
        for page in (self.easy, self.hard):
            self.browser.open(page)
            starts = self.browser.run("return every('article').slice(1).map((each) => Number(each.dataset.start))")
            film = self.film()
            self.assertEqual(len(film), len(starts) - 1)
            for beats, start, end in zip(film.values(), starts, starts[1:]):
                self.assertAlmostEqual(seconds_of(beats), end - start, delta=ROUNDING * (len(beats) + 1))

    def test_the_first_single_teaches_and_later_ones_are_brief(self) -> None:
        self.browser.open(self.easy)
        film = self.film()
        self.assertEqual([len(beat["words"]) for beat in film["p1-s1"]], [1, 2, 3])
        self.assertEqual([beat["picture"] for beat in film["p1-s1"]], [0, 1, 2])
        rays, digit = film["p1-s9"]
        self.assertEqual((rays["picture"], digit["picture"]), (1, 2))
        self.assertEqual(digit["words"], ["Only 6 is left here."])
        for beats in film.values():
            self.assertLessEqual(len(" ".join(beats[-1]["words"]).split()), 221 / 60 * seconds_of(beats))
        self.assertLess(seconds_of(*film.values()), 90)

    def test_speed_shortens_the_beats_and_the_time_shown(self) -> None:
        self.browser.open(self.easy)
        length = seconds_of(*self.film().values())
        self.browser.choose("#speed", 3)
        self.assertAlmostEqual(seconds_of(*self.film().values()), length / 4)
        self.assertAlmostEqual(int(self.browser.texts("#time")[0].rpartition(":")[2]), length / 4, delta=1)

    def test_a_brief_step_is_told_in_full_when_paused_on_or_stepped_to(self) -> None:
        self.browser.open(self.easy, "#p1-s9")
        self.assertEqual(self.browser.probe("playBeats", 1)[-1]["words"], ["Only 6 is left here."])
        self.browser.press(SPACE)
        paused = self.view()
        self.assertEqual((paused["id"], len(paused["words"])), ("p1-s9", 3))
        self.browser.press(LEFT + RIGHT)
        self.assertEqual(self.view(), {"id": "p1-s9", "picture": 0, "words": paused["words"][:1]})
        self.browser.press(PAGE_DOWN)
        self.assertEqual(self.view(), paused)

    def test_a_step_without_time_is_skipped_by_the_film_alone(self) -> None:
        """The window writes such steps when it is set to skip singles."""
        page = self.easy.with_name("skipping.html")
        self.browser.open(self.easy)
        second_start = self.browser.run("return document.getElementById('p1-s2').dataset.start")
        page.write_text(self.easy.read_text().replace(f"data-start={second_start} ", "data-start=0 "))
        self.browser.open(page)
        self.assertEqual(next(iter(self.film())), "p1-s2")
        self.browser.press(HOME + RIGHT)
        self.assert_at("p1-s1")

    def test_a_chain_goes_link_by_link(self) -> None:
        self.browser.open(self.hard)
        self.browser.open(self.hard, self.first("article:has(+ .chain)"))
        self.browser.press(RIGHT * 4 + LEFT)
        view = self.view()
        self.assertEqual((view["picture"], len(view["words"])), (2, 3))
        self.assertEqual(self.browser.texts(".current .lit"), view["words"][-1:])

    def test_chapters_open_into_steps_that_keep_their_results_until_reached(self) -> None:
        self.browser.open(self.hard)
        self.assertEqual(self.browser.texts("nav a"), ["Solved"])
        self.assertEqual(self.browser.texts("summary > span")[-1], "Singles to the end")
        self.browser.click("summary")
        self.assertEqual(self.browser.texts("nav a small"), [])
        self.browser.click("nav a[href='#p1-s2']")
        self.assert_at("p1-s2")
        self.assertEqual(len(self.browser.texts("nav a small")), 2)

    def test_the_list_has_every_scene_and_opens_to_a_line_of_a_net(self) -> None:
        self.browser.open(self.hard)
        self.assertEqual(self.browser.run("return every('nav a').map((link) => link.hash.slice(1))"),
                         self.browser.run("return every('article').slice(1).map((article) => article.id)"))
        line = self.first("article[id$='-3']")
        self.browser.open(self.hard, line)
        self.assert_at(line[1:])
        self.assertTrue(self.browser.run("return isInView(shown('[aria-current]')[0])"))

    def test_the_timeline_has_the_chapters_and_leads_to_their_steps(self) -> None:
        self.browser.open(self.hard)
        self.assertEqual(len(self.browser.texts("#track > div")), len(self.browser.texts("nav > details")))
        self.browser.click("#track .key")
        self.assert_at(self.first("article.key")[1:])

    def test_the_key_step_is_one_click_away_and_is_that_of_the_story(self) -> None:
        self.browser.open(self.hard)
        self.browser.click("#key")
        number = self.view()["id"].removeprefix("p1-s")
        self.assertEqual(self.browser.texts("[aria-current] mark"), ["Key step"])
        self.photograph("key-step")
        self.browser.press(END)
        self.assertIn(f"The key was step {number},", " ".join(self.view()["words"]))
        self.browser.open(self.easy)
        self.assertEqual(self.browser.texts("#key"), [])
