"""Starts each browser, and carries WebDriver's commands to it. Debian has no geckodriver, so Firefox is
spoken to in its own Marionette protocol, whose commands are the same."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import ExitStack
from enum import Enum
from pathlib import Path
from typing import Any

SECONDS_TO_GIVE_UP = 60


class Command(Enum):
    """Its path in WebDriver, and its name in Marionette."""

    NAVIGATE = ("url", "Navigate")
    BACK = ("back", "Back")
    FORWARD = ("forward", "Forward")
    RELOAD = ("refresh", "Refresh")
    RUN = ("execute/sync", "ExecuteScript")
    AWAIT = ("execute/async", "ExecuteAsyncScript")
    ACT = ("actions", "PerformActions")
    CLICK = ("element/{id}/click", "ElementClick")
    ENTER_FRAME = ("frame", "SwitchToFrame")
    RESIZE = ("window/rect", "SetWindowRect")
    PRINT = ("print", "Print")
    PHOTOGRAPH = ("screenshot", "TakeScreenshot")


class DriverError(Exception):
    pass


class Driver(ABC):
    version: str

    @abstractmethod
    def send(self, command: Command, **parameters: Any) -> Any: ...


def wait_until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + SECONDS_TO_GIVE_UP
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("The browser never got there")
        time.sleep(0.05)


def program(name: str) -> str:
    return shutil.which(name) or sys.exit(f"{name} is not on PATH. tests/browser/run installs it.")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return int(server.getsockname()[1])


def start_server(command: list[str], port: int, home: Path, cleanup: ExitStack) -> None:
    """Returns once it listens. It ends with `cleanup`, along with all that it has started."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "WAYLAND_"))}
    process = subprocess.Popen(command, env=environment | {"HOME": str(home)}, start_new_session=True,
                               stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    cleanup.callback(process.wait)
    cleanup.callback(os.killpg, process.pid, signal.SIGTERM)

    def listens() -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    wait_until(listens)


class WebDriver(Driver):
    def __init__(self, port: int, capabilities: dict[str, Any], cleanup: ExitStack) -> None:
        self.opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        self.url = f"http://127.0.0.1:{port}/session"
        session = self.request("POST", "", {"capabilities": {"alwaysMatch": capabilities}})
        self.url += "/" + session["sessionId"]
        self.version = session["capabilities"]["browserVersion"]
        cleanup.callback(self.request, "DELETE", "")

    def send(self, command: Command, **parameters: Any) -> Any:
        path = "/" + command.value[0].format(**parameters)
        return self.request("GET", path) if command is Command.PHOTOGRAPH else self.request("POST", path, parameters)

    def request(self, method: str, path: str, body: dict[str, Any] | None = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(self.url + path, data, {"Content-Type": "application/json"}, method=method)
        try:
            with self.opener.open(request, timeout=SECONDS_TO_GIVE_UP) as response:
                return json.load(response)["value"]
        except urllib.error.HTTPError as error:
            raise DriverError(error.read().decode()) from None


class Marionette(Driver):
    def __init__(self, port: int, cleanup: ExitStack) -> None:
        connection = cleanup.enter_context(socket.create_connection(("127.0.0.1", port), SECONDS_TO_GIVE_UP))
        self.stream = cleanup.enter_context(connection.makefile("rwb"))
        self.receive()  # The greeting
        self.version = self.request("NewSession", {})["capabilities"]["browserVersion"]

    def send(self, command: Command, **parameters: Any) -> Any:
        if command is Command.PHOTOGRAPH:
            parameters["full"] = False
        return (self.request(command.value[1], parameters) or {}).get("value")

    def request(self, name: str, parameters: dict[str, Any]) -> Any:
        message = json.dumps([0, 0, "WebDriver:" + name, parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self.receive()
        if error:
            raise DriverError(error["message"])
        return result

    def receive(self) -> Any:
        length = b""
        while (byte := self.stream.read(1)).isdigit():
            length += byte
        if not length:
            raise DriverError("Firefox has gone")
        return json.loads(self.stream.read(int(length)))


def chromium(home: Path, cleanup: ExitStack) -> Driver:
    flags = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
             "--disable-component-update", "--disable-sync", f"--user-data-dir={home}/profile"]
    if os.geteuid() == 0:
        flags.append("--no-sandbox")
    port = free_port()
    start_server([program("chromedriver"), f"--port={port}"], port, home, cleanup)
    return WebDriver(port, {"goog:chromeOptions": {"binary": program("chromium"), "args": flags}}, cleanup)


def firefox(home: Path, cleanup: ExitStack) -> Driver:
    port = free_port()
    # Offline, it does not call its maker. Marionette still answers.
    (home / "user.js").write_text(f'user_pref("marionette.port", {port});\n')
    start_server([program("firefox-esr"), "--headless", "--marionette", "--offline", "--no-remote",
                  "--profile", str(home)], port, home, cleanup)
    return Marionette(port, cleanup)


def webkit(home: Path, cleanup: ExitStack) -> Driver:
    port = free_port()
    start_server([program("xvfb-run"), "--auto-servernum", "--server-args=-screen 0 1400x1100x24",
                  program("WebKitWebDriver"), f"--port={port}"], port, home, cleanup)
    return WebDriver(port, {}, cleanup)


BROWSERS = {"chromium": chromium, "firefox": firefox, "webkit": webkit}
