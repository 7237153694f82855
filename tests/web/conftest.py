import shutil
from functools import cache

import pytest
from web.players import BOOK, WITH_KEYPADS, Player

from tools.browser.visit import NO_BROWSER, PHONE, chromium, find_chromium, serving
from topspeed.host.web.runtime import cached_package
from topspeed.host.web.site import site_files

SUB_PATH = "some/where/"


@pytest.fixture(scope="session")
def site():
    """Builds the site with these settings."""
    if not (cached_package().exists() or shutil.which("npm")):
        pytest.skip("needs npm, which fetches the page's runtime")
    return cache(lambda settings="TOPSPEED_SEED = 7": site_files(settings.encode()))


@pytest.fixture(scope="module")
def browser():
    if not find_chromium():
        pytest.skip(NO_BROWSER)
    with chromium() as browser:
        yield browser


@pytest.fixture
def host(site):
    """A plain host, with the site under a sub-path. `publish` replaces it."""
    with serving({}) as server:

        class Handler(server.RequestHandlerClass):
            def do_GET(self):
                if server.redirects and self.path.endswith("/"):
                    self.send_response(302)
                    self.send_header("Location", self.path + "index.html")
                    self.end_headers()
                else:
                    super().do_GET()

            def end_headers(self):
                for name, value in server.headers.items():
                    self.send_header(name, value)
                super().end_headers()

        def publish(files):
            server.files = {SUB_PATH + path: content for path, content in files.items()}

        server.RequestHandlerClass, server.redirects, server.headers = Handler, False, {}
        server.publish = publish
        server.home = server.address + SUB_PATH
        publish(site())
        yield server


@pytest.fixture
def new_tab(browser, host):
    """A tab of a new visitor, or one `beside` another. None may fail, or ask another host."""
    tabs, asked = [], []

    def new_tab(device=PHONE, beside=None, is_virtual=True, has_keypads=False, **options):
        options = {"service_workers": "block", "reduced_motion": "reduce", **device, **options}
        context = beside.page.context if beside else browser.new_context(**options)
        context.on("request", lambda request: asked.append(request.url))
        tabs.append(Player(context, is_virtual, host.home))
        if has_keypads:
            tabs[-1].page.add_init_script(WITH_KEYPADS)
        return tabs[-1]

    yield new_tab
    for context in browser.contexts:
        context.close()
    assert [error for tab in tabs for error in tab.errors] == []
    assert [url for url in asked if not url.startswith(host.home)] == []


@pytest.fixture
def by_the_book(host, site):
    """No press is too early, and any call ends the round."""
    host.publish(site(BOOK))


@pytest.fixture
def phone(new_tab):
    """Two people at the waiting table."""
    return new_tab().arrive()


@pytest.fixture
def keypads(new_tab):
    """The same, with twelve keys each."""
    return new_tab(has_keypads=True).arrive()
