"""A real `ibldb serve` in a process of its own, for tests, benchmarks and screenshots."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from urllib.parse import quote

import httpx

from ibldb.web.access import Access, Keys

SECRET = "a-secret-for-the-tests"
KEYS = Keys(SECRET)


def token(**limits):
    return KEYS.token(Access(**limits)) if limits else SECRET


class Running:
    def __init__(self, process, log):
        self.process = process
        self._log = log
        first_line = process.stdout.readline()
        assert first_line, self.log
        self.link = json.loads(first_line)["url"]
        self.address = self.link.partition("/?")[0].rstrip("/")
        self.http = self.client()

    @property
    def log(self):
        return os.pread(self._log.fileno(), 1 << 20, 0).decode()

    def client(self, **options):
        # It speaks plain HTTP, and loading the certificates would take longer than most tests.
        return httpx.Client(base_url=self.address, timeout=60, trust_env=False, verify=False, **options)

    def post(self, name, verb, body, token=SECRET):
        path = f"/api/collections/{quote(name, safe='').replace('.', '%2E')}/{verb}"
        return self.http.post(path, json=body, headers={"Authorization": f"Bearer {token}"})

    def call(self, name, verb, token=SECRET, **body):
        response = self.post(name, verb, body, token)
        assert response.status_code == 200, response.text
        return response.json()


@contextmanager
def serving(url, *flags, secret=SECRET):
    command = [sys.executable, "-m", "ibldb.cli", "serve", "--port", "0", "--json", *flags]
    environment = os.environ | {"IBLDB_URL": url, "IBLDB_TOKEN": secret}
    with (
        tempfile.TemporaryFile() as log,
        subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=log, text=True) as process,
    ):
        try:
            running = Running(process, log)
            with running.http:
                yield running
        finally:
            process.terminate()


@contextmanager
def chromium():
    """The Chromium that $CHROMIUM names, or else the one on the PATH."""
    from playwright.sync_api import sync_playwright

    names = ("chromium", "chromium-browser", "google-chrome")
    program = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    assert program, "Install Chromium, or set CHROMIUM to its path."
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program, args=["--disable-gpu", "--disable-quic"]
        )
        try:
            yield browser
        finally:
            browser.close()
