"""Links, reloading, and the browser's Back."""

from browser import END, LEFT, RIGHT
from drivers import wait_until
from page_test import PageTest


class AddressChecks(PageTest):
    def wait_for(self, scene: str) -> None:
        wait_until(lambda: self.view()["id"] == scene)
        self.assert_at(scene)

    def test_a_reload_keeps_the_puzzle_and_the_step(self) -> None:
        self.browser.open(self.several)
        self.browser.choose("#puzzle", 1)
        self.browser.press(RIGHT * 5)
        before = self.view()
        self.browser.reload()
        self.assert_at("p2-s3")
        self.assertEqual(self.view(), before)

    def test_a_reload_keeps_the_link_of_a_chain(self) -> None:
        self.browser.open(self.hard)
        self.browser.open(self.hard, self.first(".chain"))
        self.browser.press(LEFT * 2)
        before = self.view()
        self.browser.reload()
        self.assertEqual(self.view(), before)

    def test_a_link_opens_its_step_in_full(self) -> None:
        self.browser.open(self.several, "#p2-s7")
        self.assert_at("p2-s7")
        self.assertRegex(self.browser.texts("hgroup small")[0], r"^Step 7 of")
        self.assertEqual(self.browser.texts(".ahead"), [])
        self.assertGreater(len(self.view()["words"]), 1)
        self.browser.run("location.hash = 'p1-end'")
        self.wait_for("p1-end")

    def test_a_link_to_no_step_opens_the_start(self) -> None:
        for fragment in ("#p9-s1", "#play", "#E1", "#%"):
            self.browser.open(self.several, fragment)
            self.assert_at("p1")

    def test_back_takes_back_a_jump_but_not_each_step(self) -> None:
        self.browser.open(self.several, "#p2-s4")
        self.browser.click("#key")
        key = self.view()["id"]
        self.browser.press(END + RIGHT)
        self.browser.click("#track")
        for scene in ("p3", key, "p2-s4"):
            self.browser.back()
            self.wait_for(scene)
        self.browser.forward()
        self.wait_for(key)

    def test_play_tells_a_step_that_was_jumped_to_from_its_start(self) -> None:
        self.browser.open(self.several, "#p2")
        self.browser.click("#key")
        key = self.view()["id"]
        first = self.browser.probe("playBeats", 1)[0]
        self.assertEqual((first["id"], first["picture"]), (key, 0))

    def test_scrolling_through_all_steps_takes_the_place_along(self) -> None:
        self.browser.open(self.several)
        self.browser.click("#all")
        self.browser.run("document.getElementById('p2-s20').scrollIntoView({ block: 'center' })")
        wait_until(lambda: self.browser.run("return location.hash") == "#p2-s20")
        self.assertEqual(self.browser.probe("contradictions"), [])
        self.browser.click("#p2-s20 h4 a")
        self.browser.back()
        wait_until(lambda: self.browser.run("return document.body.classList.contains('listing')"))
        self.assertTrue(self.browser.run("return isInView(document.querySelector('#p2-s20 h4'))"))

    def test_after_back_from_another_page_the_controls_agree_with_the_picture(self) -> None:
        self.browser.open(self.several)
        self.browser.choose("#puzzle", 1)
        self.browser.choose("#speed", 2)
        self.browser.press(RIGHT * 4)
        self.browser.go_to(self.easy.as_uri())
        self.browser.back()
        self.wait_for("p2-s2")
        seconds = self.browser.run("return Number(document.querySelector('#p2-s2 .brief').dataset.beats.split(' ')[0])")
        played = self.browser.probe("playBeats", 1)[0]["seconds"]
        self.assertAlmostEqual(played * float(self.browser.value("#speed")), seconds, places=3)

    def test_the_address_catches_up_after_the_browser_has_refused_it(self) -> None:
        self.browser.open(self.easy)
        self.browser.run("history.replaceState = () => { throw new DOMException('Too often', 'SecurityError'); };"
                         "document.getElementById('forward').click();"
                         "delete history.replaceState;")
        self.assert_at("p1-s1")
