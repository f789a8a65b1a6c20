"""Ways to play a page through WebDriver, with or without the page's scripts."""

from contextlib import suppress

from selenium.common.exceptions import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from urllib3.exceptions import ReadTimeoutError

from .desktop import until


class Window:
    def __init__(self, driver, script, server):
        self.driver, self.script, self.server = driver, script, server

    def open(self, path):
        self.driver.get(self.server.url + path)
        self.wait(lambda: self.measure("document.readyState") == "complete")

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def wait(self, condition):
        """Like `until`, but a page that is between loads only means "not yet"."""
        errors = []

        def attempt():
            try:
                return condition()
            except (WebDriverException, ReadTimeoutError) as error:
                errors.append(str(error))

        return until(attempt, lambda: (self.driver.current_url, self.driver.title, errors[-1:]))

    def text(self, selector):
        return self.wait(lambda: self.find(selector).get_property("textContent"))

    def expect(self, selector, words):
        self.wait(lambda: words in self.find(selector).get_property("textContent"))

    def focused(self):
        return self.driver.switch_to.active_element.get_dom_attribute("id")

    def click(self, selector):
        """Click as soon as the pointer may, which on the ferry is once it is at rest."""

        def press():
            element = self.find(selector)
            with suppress(ReadTimeoutError):  # A click that loses its answer was still made.
                element.click()
            return True

        self.wait(press)

    def keys(self, *keys):
        ActionChains(self.driver, duration=0).send_keys(*keys).perform()

    def answered(self, action):
        """Do something, and wait for the status to change and a new page to place focus."""
        before = self.text("#status")
        with suppress(ReadTimeoutError):
            action()
        self.wait(lambda: self.text("#status") != before and (self.script or self.focused()))

    def by_pointer(self, *controls):
        for control in controls:
            self.answered(lambda control=control: self.click(f"#{control}"))

    def by_keys(self, *controls):
        """Reach each button with Tab or Shift+Tab, and press Enter."""
        order = [each.get_dom_attribute("id") for each in self.all("#play button")]
        for control in controls:
            while (here := self.focused()) != control:
                chain = ActionChains(self.driver, duration=0)
                if here in order[order.index(control) :]:
                    chain.key_down(Keys.SHIFT).send_keys(Keys.TAB).key_up(Keys.SHIFT).perform()
                else:
                    chain.send_keys(Keys.TAB).perform()
                self.wait(lambda here=here: self.focused() != here)
                assert self.focused() in order
            self.answered(lambda: self.keys(Keys.ENTER))

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def measure(self, expression):
        """Evaluate JavaScript as the driver, which can even when the page cannot."""
        return self.driver.execute_script(f"return {expression}")
