"""Chromium and Firefox behind one small interface, and three ways of working either of them."""

import json
import os
import shutil
import time

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput

COMPILING_SECONDS = 240
MOST_TABS = 60
PHONE, DESKTOP = {"width": 375, "height": 667}, {"width": 1200, "height": 800}

both_screens = pytest.mark.parametrize("phone", [False, True], ids=["desktop", "phone"])


class Window:
    def wait_for(self, selector):
        deadline = time.monotonic() + COMPILING_SECONDS
        while not self.count(selector):
            assert time.monotonic() < deadline, f"{selector} never came."
            time.sleep(0.005)

    def settle(self):
        self.wait_for('body[aria-busy="false"]')

    def each(self, selector, expression):
        found = f"[...document.querySelectorAll({json.dumps(selector)})]"
        return self.evaluate(f"{found}.map((it) => {expression})")

    def count(self, selector):
        return len(self.each(selector, "0"))

    def text(self, selector):
        return " ".join(self.each(selector, "it.textContent"))

    def middle(self, selector):
        scrolled = "(it.scrollIntoView({block: 'nearest'}), it.getBoundingClientRect().toJSON())"
        box, *_ = self.each(selector, scrolled)
        return round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)


class Chromium(Window):
    def __init__(self, page):
        self.page, self.evaluate = page, page.evaluate

    def key(self, name, shift=False):
        self.page.keyboard.press("Shift+" * shift + name)

    def stroke(self, kind, start, *path):
        if kind == "mouse":
            self.page.mouse.move(*start)
            self.page.mouse.down()
            for point in path:
                self.page.mouse.move(*point)
            self.page.mouse.up()
        elif not path:
            self.page.touchscreen.tap(*start)
        else:
            screen = self.page.context.new_cdp_session(self.page)
            stages = [("Start", [start]), *(("Move", [point]) for point in path), ("End", [])]
            for stage, points in stages:
                touches = [{"x": x, "y": y} for x, y in points]
                event = {"type": f"touch{stage}", "touchPoints": touches}
                screen.send("Input.dispatchTouchEvent", event)


class Firefox(Window):
    """Through Selenium, since Playwright drives only a Firefox of its own build."""

    def __init__(self):
        program = shutil.which("firefox-esr") or shutil.which("firefox")
        if not (program and (gecko := shutil.which("geckodriver"))):
            (pytest.fail if os.environ.get("CI") else pytest.skip)("Needs Firefox and geckodriver.")
        options = webdriver.FirefoxOptions()
        options.binary_location, options.enable_bidi = program, True
        options.add_argument("--headless")
        options.set_preference("dom.w3c_touch_events.enabled", 1)
        self.driver = webdriver.Firefox(options, webdriver.FirefoxService(gecko))

    def open(self, url, size):
        self.driver.browsing_context.set_viewport(self.driver.current_window_handle, size)
        self.driver.get(url)
        return self

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def key(self, name, shift=False):
        keys, actions = webdriver.Keys, webdriver.ActionChains(self.driver, duration=0)
        key = getattr(keys, name.upper().replace("ARROW", "ARROW_")) if len(name) > 1 else name
        if shift:
            actions.key_down(keys.SHIFT).send_keys(key).key_up(keys.SHIFT).perform()
        else:
            actions.send_keys(key).perform()

    def stroke(self, kind, start, *path):
        actions = ActionBuilder(self.driver, PointerInput(kind, kind), duration=0)
        actions.pointer_action.move_to_location(*start).pointer_down()
        for point in path:
            actions.pointer_action.move_to_location(*point)
        actions.pointer_action.pointer_up()
        actions.perform()


def cell(row, column):
    return f'.active [data-cell="{row},{column}"]'


class Pointer:
    """A mouse, or a finger."""

    def __init__(self, window, kind):
        self.window, self.kind = window, kind

    def choose(self, selector):
        self.window.stroke(self.kind, self.window.middle(selector))
        self.window.settle()

    def pick(self, place):
        self.choose(cell(*place))

    def carry(self, start, end):
        first, last = (self.window.middle(cell(*each)) for each in (start, end))
        self.window.stroke(self.kind, first, (last[0], last[1] - 1), last)


class Keyboard:
    """Reaches everything by Tab and the arrows."""

    def __init__(self, window):
        self.window = window

    def choose(self, selector):
        self._tab_to(selector)
        self.window.key("Enter")
        self.window.settle()

    def pick(self, place):
        self._tab_to('.active [tabindex="0"]')
        here = map(int, self.window.evaluate("document.activeElement.dataset.cell").split(","))
        for at, to, arrows in zip(here, place, [("Up", "Down"), ("Left", "Right")], strict=True):
            for _ in range(abs(to - at)):
                self.window.key(f"Arrow{arrows[to > at]}")
        self.choose(cell(*place))

    def carry(self, start, end):
        self.pick(start)
        self.pick(end)

    def _tab_to(self, selector):
        following = "Node.DOCUMENT_POSITION_FOLLOWING"
        where = f"it.compareDocumentPosition(document.activeElement) & {following}"
        for _ in range(MOST_TABS):
            (there, passed), *_ = self.window.each(
                selector, f"[it === document.activeElement, {where}]"
            )
            if there:
                return
            self.window.key("Tab", shift=bool(passed))
        pytest.fail(f"Tab does not reach {selector}.")
