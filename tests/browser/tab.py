from urllib.parse import urlencode

from playwright.sync_api import expect

NARROW, PHONE, DESKTOP, WIDE = (320, 568), (390, 844), (1280, 800), (2560, 1300)


class Tab:
    def __init__(self, page):
        self.page = page

    def __call__(self, selector):
        return self.page.locator(selector)

    def new(self, **fields):
        self.page.goto(f"/new?{urlencode(fields)}")
        self.page.get_by_role("button", name="Submit").click()
        self.page.wait_for_selector("main[data-mode]")
        self.page.wait_for_load_state()
        return self

    def moving(self, act):
        """Does something, and waits for the table to move on."""
        turn = self("[data-controls] [name=turn]")
        before = turn.input_value()
        act()
        expect(turn).not_to_have_value(before)
        return self

    def type(self, *commands):
        for command in commands:
            self("[name=command]").fill(command)
            self.moving(lambda: self("[name=command]").press("Enter"))
        return self

    def press(self, label):
        return self.moving(self.page.get_by_role("button", name=label, exact=True).click)

    def join(self, url, name):
        self.page.goto(url)
        self("[name=name]").fill(name)
        self.page.get_by_role("button", name="Sit down").click()
        self.page.wait_for_selector("[data-controls]")
        return self

    @property
    def focus(self):
        return self.page.evaluate("document.activeElement.innerText || document.activeElement.name")
