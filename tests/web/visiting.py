"""A visitor without a browser, who follows links and sends forms as one would with scripts turned off."""

import html
import re
from html.parser import HTMLParser

from tests.oracle import wait_until
from tests.web.running import SECRET


class Page(HTMLParser):
    def __init__(self, response):
        super().__init__()
        self.response, self.status, self.forms, self.tags = response, response.status_code, [], set()
        self.feed(response.text)
        self.text = " ".join(html.unescape(re.sub(r"<[^>]*>", "", response.text)).split())

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        is_sent = given.get("type") not in ("radio", "checkbox") or "checked" in given
        self.tags.add(tag)
        if tag == "form":
            self.forms.append((given["action"], {}))
        elif tag == "input" and "name" in given and is_sent:
            self.forms[-1][1].setdefault(given["name"], []).append(given.get("value") or "")

    def form(self, path):
        """The address and the fields of the first form that goes to this path."""
        return next(form for form in self.forms if form[0].partition("?")[0] == path)

    @property
    def row_id(self):
        return self.form("/label")[1]["id"][0]


class Visitor:
    def __init__(self, served, name, token=SECRET):
        self.name = name
        self.http = served.client(
            headers={"Origin": served.address, "Accept": "text/html"}, follow_redirects=True
        )
        assert self.http.get("/", params={"token": token}).url.query == b""

    def open(self, path, **parameters):
        return self._settled(self.http.get(path, params={"c": self.name} | parameters))

    def post(self, path, files=None, **fields):
        return self._settled(self.http.post(path, params={"c": self.name}, data=fields, files=files))

    def send(self, page, path, **changed):
        address, fields = page.form(path)
        return self._settled(self.http.post(address, data=fields | changed))

    def _settled(self, response):
        if response.status_code == 202:
            wait_until(lambda: self.http.get(response.url, headers={"X-Poll": "1"}).status_code != 202, 180)
            response = self.http.get(response.url)
        return Page(response)
