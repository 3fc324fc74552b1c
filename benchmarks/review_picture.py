"""The picture of the review page, on the made-up payments of the demo. It needs Chromium.

python -m benchmarks.review_picture docs/review.png
"""

import sys
from urllib.parse import urlencode

from benchmarks.measure import database
from examples.review import load
from tests.web.running import chromium, serving, token


def main(path: str) -> None:
    with database() as db:
        payments = load(db)
        query = urlencode({"c": payments.name, "token": token(name="Ann")})
        with serving(db.url, "--no-watch") as served, chromium() as browser:
            page = browser.new_page(viewport={"width": 1040, "height": 600}, device_scale_factor=1.5)
            page.goto(f"{served.address}/review?{query}")
            page.get_by_text("Look-alikes").wait_for(timeout=120_000)
            page.screenshot(path=path, full_page=True)


if __name__ == "__main__":
    main(sys.argv[1])
