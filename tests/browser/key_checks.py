"""The keys after the mouse, and the keyboard alone."""

from browser import DOWN, END, ENTER, HOME, LEFT, RIGHT, SPACE, TAB
from page_test import PageTest


class KeyChecks(PageTest):
    def focused(self) -> str:
        return str(self.browser.run("return document.activeElement.id || document.activeElement.localName"))

    def tab_to(self, name: str) -> None:
        for _ in range(40):
            self.browser.press(TAB)
            if self.focused() == name:
                return
        self.fail(f"Tab does not reach {name}")

    def test_after_a_menu_the_keys_are_the_players(self) -> None:
        for menu, scene in (("#puzzle", "p2-s1"), ("#speed", "p1-s1")):
            self.browser.open(self.several)
            self.browser.choose(menu, 1)
            chosen = self.browser.value(menu)
            self.browser.press(RIGHT)
            self.assert_at(scene)
            self.assertEqual(self.browser.value(menu), chosen)
            self.browser.choose(menu, 0)
            self.browser.press(SPACE)
            self.assertTrue(self.is_playing())

    def test_after_a_click_space_plays_and_repeats_nothing(self) -> None:
        for control in ("#forward", "#back", "#theme", "#key", "summary", "#track .key"):
            with self.subTest(control):
                self.browser.open(self.several, "#p2-s1")
                self.browser.click(control)
                self.browser.run("addEventListener('click', () => (document.body.dataset.clicked = 'again'))")
                self.browser.press(SPACE)
                self.assertTrue(self.is_playing())
                self.assertIsNone(self.browser.run("return document.body.dataset.clicked"))

    def test_after_a_click_on_play_space_pauses(self) -> None:
        for control in ("#play", "#watch"):
            self.browser.open(self.hard)
            self.browser.click(control)
            self.assertTrue(self.is_playing())
            self.browser.press(SPACE)
            self.assertFalse(self.is_playing())

    def test_among_all_steps_the_keys_work_neither_the_button_nor_a_menu(self) -> None:
        self.browser.open(self.several)
        self.browser.choose("#puzzle", 1)
        self.browser.click("#all")
        self.browser.press(RIGHT * 2)
        self.assertEqual(self.browser.run("return shown('.listing article.current')[0].id"), "p2-s2")
        self.browser.choose("#puzzle", 0)
        self.browser.press(RIGHT)
        self.assertEqual(self.browser.run("return shown('.listing article.current')[0].id"), "p1-s1")
        self.browser.click("#all")
        self.browser.click("#all")
        self.browser.press(SPACE)
        self.assertTrue(self.browser.run("return document.body.classList.contains('listing')"))
        self.assertEqual(self.browser.probe("contradictions"), [])

    def test_left_and_right_cross_between_puzzles_and_stop_at_the_ends(self) -> None:
        self.browser.open(self.several)
        self.browser.press(LEFT)
        self.assert_at("p1")
        self.browser.press(END + RIGHT)
        self.assert_at("p2")
        self.browser.press(LEFT)
        self.assert_at("p1-end")
        self.browser.press(RIGHT + END + RIGHT + END + RIGHT)
        self.assert_at("p3-end")
        self.browser.press(HOME)
        self.browser.click("#back")
        self.assert_at("p2-end")

    def test_the_keyboard_alone_works_every_control(self) -> None:
        self.browser.open(self.several)
        self.tab_to("puzzle")
        self.browser.press(DOWN)
        self.assert_at("p2")
        self.browser.press(RIGHT)
        self.assert_at("p2-s1")
        self.assertEqual(self.focused(), "puzzle")
        self.browser.press(HOME)

        self.tab_to("theme")
        self.browser.press(SPACE)
        self.assertIn(self.browser.run("return document.documentElement.className"), ("light", "dark"))
        self.tab_to("summary")
        self.browser.press(SPACE + TAB + TAB + ENTER)
        self.assert_at("p2-s2")
        self.tab_to("back")
        self.browser.press(SPACE)
        self.assert_at("p2-s1")
        self.tab_to("play")
        self.browser.press(SPACE)
        self.assertTrue(self.is_playing())
        self.browser.press(HOME)
        self.tab_to("forward")
        self.browser.press(ENTER)
        self.assert_at("p2-s1")
        self.tab_to("step")
        self.browser.press(DOWN)
        self.assert_at("p2")
        self.tab_to("speed")
        self.browser.press(DOWN)
        self.assertEqual(self.browser.value("#speed"), "2")

    def test_the_keyboard_alone_reaches_the_key_step_and_all_steps(self) -> None:
        self.browser.open(self.hard)
        self.tab_to("key")
        self.browser.press(SPACE)
        self.assert_at(self.first("article.key")[1:])
        self.tab_to("all")
        self.browser.press(SPACE)
        self.tab_to("a")
        scene = self.browser.run("return document.activeElement.closest('article').id")
        self.browser.press(ENTER)
        self.assert_at(scene)
