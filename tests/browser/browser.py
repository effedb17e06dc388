"""What a reader can do with a page and see of it, in any of the browsers."""

import base64
from pathlib import Path
from typing import Any

from drivers import Command, Driver

TAB, ENTER, SPACE, PAGE_UP, PAGE_DOWN, END, HOME, LEFT, UP, RIGHT, DOWN = (
    "\ue004", "\ue006", " ", "\ue00e", "\ue00f", "\ue010", "\ue011", "\ue012", "\ue013", "\ue014", "\ue015")

PROBES = Path(__file__).with_name("probes.js").read_text()


class Browser:
    def __init__(self, driver: Driver, folder: Path) -> None:
        self.driver = driver
        self.folder = folder
        driver.send(Command.RESIZE, width=1280, height=900)

    def go_to(self, url: str) -> None:
        self.driver.send(Command.NAVIGATE, url=url)

    def open(self, page: Path, fragment: str = "") -> None:
        self.go_to("about:blank")
        self.go_to(page.as_uri() + fragment)

    def open_sized(self, page: Path, width: int, height: int, fragment: str = "", scheme: str = "light") -> None:
        """In a frame, because not every browser's window can be as small as a phone."""
        holder = self.folder / "holder.html"
        holder.write_text(f'<!DOCTYPE html><body style="margin:0"><iframe src="{page.as_uri()}{fragment}" '
                          f'width={width} height={height} style="border:0; color-scheme:{scheme}"></iframe>')
        self.open(holder)
        self.driver.send(Command.ENTER_FRAME, id=0)
        self.run("window.focus()")

    def back(self) -> None:
        self.driver.send(Command.BACK)

    def forward(self) -> None:
        self.driver.send(Command.FORWARD)

    def reload(self) -> None:
        self.driver.send(Command.RELOAD)

    def run(self, script: str, *arguments: Any) -> Any:
        """The script may call the functions of probes.js."""
        return self.driver.send(Command.RUN, script=PROBES + script, args=arguments)

    def probe(self, name: str, *arguments: Any) -> Any:
        return self.run(f"return {name}(...arguments)", *arguments)

    def texts(self, selector: str) -> list[str]:
        """Of the elements that are shown."""
        return list(self.run("return shown(arguments[0]).map((each) => each.textContent)", selector))

    def value(self, selector: str) -> str:
        return str(self.run("return document.querySelector(arguments[0]).value", selector))

    def act(self, device: str, actions: list[dict[str, Any]]) -> None:
        self.driver.send(Command.ACT, actions=[{"type": device, "id": device, "actions": actions}])
        # WebKit's driver answers before the page has drawn the result.
        self.driver.send(Command.AWAIT, script="requestAnimationFrame(() => setTimeout(arguments[0]))", args=[])

    def press(self, keys: str) -> None:
        strokes = [{"type": stroke, "value": key} for key in keys for stroke in ("keyDown", "keyUp")]
        self.act("key", strokes)

    def click(self, selector: str) -> None:
        """With the mouse, on the first such element that is shown."""
        x, y = self.probe("centreOf", selector)
        moves = [{"type": "pointerMove", "x": x, "y": y, "duration": 0},
                 {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        self.act("pointer", moves)

    def choose(self, menu: str, index: int) -> None:
        """Leaves the focus on the menu, as the mouse does."""
        option = self.run("const menu = document.querySelector(arguments[0]);"
                          "menu.focus();"
                          "return menu.options[arguments[1]]", menu, index)
        self.driver.send(Command.CLICK, id=next(iter(option.values())))

    def pdf(self) -> bytes:
        return base64.b64decode(self.driver.send(Command.PRINT))

    def screenshot(self) -> bytes:
        return base64.b64decode(self.driver.send(Command.PHOTOGRAPH))
