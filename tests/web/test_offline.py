"""The site offline, and its updates."""

import pytest

IS_KEPT_OFFLINE = "navigator.serviceWorker.controller?.state === 'activated'"
VERSION = "document.querySelector('script').src"
TRY_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    if (!(await registration.update().catch(() => null))) return "refused";
    const { installing } = registration;
    await new Promise((done) => installing.addEventListener("statechange", done));
    return installing.state === "redundant" ? "refused" : installing.state;
}"""

pytestmark = pytest.mark.usefixtures("by_the_book")


def go_offline(phone, host):
    host.publish({})
    host.redirects = False
    phone.devtools.send("Network.clearBrowserCache")


def half_uploads(site):
    """By the name of the file that is not all there."""
    for name in ("drive.zip", "micropython.wasm", "keys.js", "index.html", "worker.js"):
        (path,) = (path for path in site if path.split("/")[-1] == name)
        whole = site[path]
        yield name, site | {path: whole[: whole.rfind(b"\n", 0, -80)]}
    (path,) = (path for path in site if path.endswith("drive.zip"))
    yield "a missing file", {other: site[other] for other in site if other != path}
    yield "a page in a file's place", site | {path: site["index.html"]}


def test_it_works_offline_and_a_new_version_replaces_the_old_whole(new_tab, host, site):
    phone = new_tab(service_workers="allow").arrive(alone=True)
    phone.until(IS_KEPT_OFFLINE)
    old = phone.page.evaluate(VERSION)
    assert phone.devtools.send("Page.getAppManifest")["errors"] == []

    go_offline(phone, host)
    phone.arrive(alone=True).start_race()
    phone.finish_race()
    saved = phone.stored()

    for name, files in half_uploads(site()):
        host.publish(files)
        assert phone.page.evaluate(TRY_UPDATE) == "refused", name
    host.publish(site())
    phone.open(phone.home + "index.html")
    assert phone.page.evaluate(VERSION) == old
    with phone.page.expect_navigation():
        phone.page.click("#notice-update .main")
    phone.until_scene("ready")
    assert phone.page.evaluate(VERSION) != old
    phone.until("caches.keys().then((names) => names.length === 1)")
    assert (phone.stored(), phone.state("seating")) == (saved, "alone")


def test_it_is_kept_on_a_host_that_redirects_and_again_after_the_caches_are_cleared(new_tab, host):
    host.redirects = True
    phone = new_tab(service_workers="allow").arrive()
    phone.until(IS_KEPT_OFFLINE)
    count = """(async () => {
        const [name] = await caches.keys();
        return name ? (await (await caches.open(name)).keys()).length : 0;
    })()"""
    kept = phone.page.evaluate(count)
    phone.page.evaluate("caches.keys().then(([name]) => caches.delete(name))")
    phone.open(phone.home)
    phone.until(f"(await {count}) === {kept}")
    go_offline(phone, host)
    phone.open(phone.home)
    assert kept > 20 and phone.notices() == []
