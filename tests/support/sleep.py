"""A phone that really sleeps. Playwright keeps its own pages in view, and Chromium freezes no page that is in view."""

import json
from contextlib import contextmanager
from itertools import count

from tests.support.waiting import eventually


class Sleeper:
    """A page that is driven by the DevTools protocol alone. Use it in a `with`."""

    def __init__(self, browser):
        self._devtools, self._ids, self._replies = browser.new_browser_cdp_session(), count(1), {}
        self._devtools.on("Target.receivedMessageFromTarget", self._receive)
        self._context = self._devtools.send("Target.createBrowserContext")
        target = self._devtools.send("Target.createTarget", {"url": "about:blank", **self._context})
        self._session = self._devtools.send("Target.attachToTarget", target)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._devtools.send("Target.disposeBrowserContext", self._context)
        self._devtools.detach()

    def sit(self, server, party, seat):
        visits = json.dumps({party.code: {"seat": seat, "token": party.tokens[seat], "at": 0}})
        self._send("Page.enable")
        self._send("Page.addScriptToEvaluateOnNewDocument", source=f"localStorage['heist.tables'] = '{visits}'")
        self._send("Page.navigate", url=f"{server.page_url}/play/{party.code}/")
        self.wait_for("document.body?.dataset.connection === 'live'")

    def evaluate(self, expression):
        return self._send("Runtime.evaluate", expression=expression, returnByValue=True)["result"].get("value")

    def wait_for(self, expression):
        return eventually(lambda: self.evaluate(expression), message=expression)

    @contextmanager
    def asleep(self):
        """Hidden and frozen, as when a phone is locked."""
        self.evaluate("window.froze = false; document.addEventListener('freeze', () => { froze = true; })")
        self._send("Emulation.setFocusEmulationEnabled", enabled=False)
        self._send("Page.setWebLifecycleState", state="frozen")
        self.wait_for("froze")
        yield
        self._send("Page.setWebLifecycleState", state="active")
        self._send("Emulation.setFocusEmulationEnabled", enabled=True)

    def _send(self, method, **params):
        asked = next(self._ids)
        message = json.dumps({"id": asked, "method": method, "params": params})
        self._devtools.send("Target.sendMessageToTarget", {"message": message, **self._session})

        def reply():
            self._devtools.send("Browser.getVersion")  # Playwright hands over events only during a call.
            return self._replies.get(asked)

        return eventually(reply, message=method)["result"]

    def _receive(self, event):
        message = json.loads(event["message"])
        self._replies[message.get("id")] = message
