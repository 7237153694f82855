"""The install page, on a folder of the browser's own that stands in for the drive."""

import json
import re
from base64 import b64decode, b64encode
from io import BytesIO
from zipfile import ZipFile

import pytest
from install.cases import CASES, FILES, GAME, MINE, TWINS, backed_up, mine
from install.drives import boot_out, release

from tools.browser.visit import DESKTOP
from topspeed.boards import board_named, board_names
from topspeed.host.install.archive import zipped
from topspeed.host.install.paths import BOARD_FILE, OWN_ART
from topspeed.host.install.survey import PLACEHOLDER
from topspeed.host.web.downloads import integrity

ZIP = "boards/topspeed-tabletop.zip"
STAND_IN = """
window.showDirectoryPicker = async () =>
  (await navigator.storage.getDirectory()).getDirectoryHandle("CIRCUITPY", { create: true });
window.put = async (files) => {
  const root = await showDirectoryPicker();
  for await (const name of root.keys()) await root.removeEntry(name, { recursive: true });
  for (const [path, text] of Object.entries(files)) {
    const names = path.split("/");
    let folder = root;
    for (const name of names.slice(0, -1)) {
      folder = await folder.getDirectoryHandle(name, { create: true });
    }
    const handle = await folder.getFileHandle(names.at(-1), { create: true });
    const file = await handle.createWritable();
    await write.call(file, Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)));
    await file.close();
  }
};
window.contents = async (folder, above = "", found = {}) => {
  for await (const [name, entry] of folder ?? (await showDirectoryPicker())) {
    if (entry.kind === "directory") await contents(entry, `${above}${name}/`, found);
    else {
      const bytes = new Uint8Array(await (await entry.getFile()).arrayBuffer());
      found[above + name] = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    }
  }
  return found;
};
const { write } = FileSystemWritableFileStream.prototype;
window.fault = { after: Infinity };
FileSystemWritableFileStream.prototype.write = async function (content) {
  if (fault.after-- > 0) return write.call(this, content);
  if (fault.garbles) return write.call(this, "garbled");
  await this.abort();
  throw new DOMException("", "QuotaExceededError");
};
const { values } = FileSystemDirectoryHandle.prototype;
// As on a real drive, where Chrome leaves out names that it takes for unsafe.
FileSystemDirectoryHandle.prototype.values = async function* () {
  for await (const entry of values.call(this)) if (!entry.name.endsWith("~")) yield entry;
};
"""
PICO = {"boot_out.txt": boot_out()}


class Installer:
    def __init__(self, tab):
        self.tab, self.page = tab, tab.page
        tab.page.add_init_script(STAND_IN)
        tab.page.goto(tab.home + "install.html")
        tab.until("document.body.dataset.stage")

    def put(self, files):
        self.page.evaluate("put", {path: b64encode(files[path]).decode() for path in files})

    def contents(self):
        return {path: b64decode(text) for path, text in self.page.evaluate("contents()").items()}

    def click(self, button):
        self.page.evaluate(f"document.body.dataset.stage = 'busy'; self.{button}.click()")
        self.tab.until("document.body.dataset.stage !== 'busy'")
        return self.page.text_content("#status")

    def run(self):
        assert "Found Raspberry Pi Pico" in self.click("choose")
        return self.click("install")

    def offers(self):
        return self.page.locator("#build option").evaluate_all("all => all.map((o) => o.value)")


@pytest.fixture
def installer(new_tab):
    return Installer(new_tab(DESKTOP))


@pytest.fixture
def small_game(host, site):
    """It stands in for the tabletop's build."""
    catalogue = json.loads(site()["boards/index.json"])
    catalogue["boards"][0]["integrity"] = integrity(zipped(GAME))
    host.publish(site() | {ZIP: zipped(GAME), "boards/index.json": json.dumps(catalogue).encode()})


def unzipped(content):
    with ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_the_whole_game_arrives_and_the_owners_files_are_kept(installer, site):
    programs = ("code.py", "boot.py", "safemode.py")
    installer.put(PICO | mine(*programs, "settings.toml"))
    installer.page.click("#choose")
    installer.page.click("#install")
    installer.tab.until("document.body.dataset.stage === 'done'")
    assert "Eject" in installer.page.text_content("#status")
    assert "topspeed-backup/code.py" in installer.page.text_content("#backups")
    theirs = PICO | backed_up(*programs) | mine("settings.toml")
    assert installer.contents() == unzipped(site()[ZIP]) | theirs
    assert "up to date" in installer.run()


def test_it_leaves_each_drive_as_flash_does(small_game, installer):
    for name, (before, after) in (CASES | {"twins": TWINS}).items():
        installer.put(PICO | before)
        assert "Installed." in installer.run(), name
        assert installer.contents() == PICO | GAME | after, name


def test_files_that_the_browser_hides_are_never_removed(small_game, installer):
    hidden = mine("topspeed/gone/scene.py~")
    installer.put(PICO | release({"topspeed/gone/scene.py": b"old"}) | hidden)
    assert "Installed." in installer.run()
    assert installer.contents() == PICO | GAME | hidden
    hidden = mine("topspeed/app/x.py~")
    for beside in (release({"topspeed/app/x.py": b"old"}), mine("topspeed/app/x.py")):
        installer.put(PICO | beside | hidden)
        assert "topspeed/app is in the game's way" in installer.run()
        assert (hidden | {"code.py": PLACEHOLDER}).items() <= installer.contents().items()


def test_an_install_that_is_cut_anywhere_runs_no_mixture_and_can_be_finished(small_game, installer):
    old = release(dict.fromkeys(FILES, b"old"))
    for writes in range(len(GAME) + 1):
        installer.put(PICO | old)
        installer.page.evaluate(f"fault.after = {writes}")
        assert "is full" in installer.run()
        left = installer.contents()
        assert left == PICO | old or left["code.py"] == PLACEHOLDER
        installer.page.evaluate("fault.after = Infinity")
        assert "Installed." in installer.run()
        assert installer.contents() == PICO | GAME


def test_a_backup_that_fails_leaves_the_original_and_no_false_copy(small_game, installer):
    theirs = PICO | mine("code.py", "boot.py")
    for fault, cause in (("garbles: true", "reads back wrong"), ("", "is full")):
        installer.put(theirs)
        installer.page.evaluate(f"fault = {{ after: 0, {fault} }}")
        assert cause in installer.run()
        assert installer.contents() == theirs


def test_a_download_that_is_not_the_zip_changes_nothing(host, site, installer):
    installer.put(PICO | GAME)
    for answer in (b"<html>Sign in to the network</html>", site()[ZIP][:-5000], zipped(FILES)):
        host.publish(site() | {ZIP: answer})
        assert "did not arrive whole" in installer.run()
        assert installer.contents() == PICO | GAME
    installer.tab.errors.clear()  # the browser's own word on each


def test_a_failed_try_keeps_the_chosen_board(installer):
    for writes in (0, 4):
        installer.put(PICO | GAME)
        installer.click("choose")
        installer.page.select_option("#build", "pico-lcd-2")
        installer.page.evaluate(f"fault.after = {writes}")
        assert "unfinished" in installer.click("install")
        if writes:  # then the drive knows, too
            installer.page.reload()
            installer.tab.until("document.body.dataset.stage")
        installer.click("choose")
        assert installer.page.input_value("#build") == "pico-lcd-2"


def test_a_board_that_was_swapped_after_it_was_chosen_is_left_alone(installer):
    installer.put(PICO)
    installer.click("choose")
    badge = {"boot_out.txt": boot_out("pybadge", name="Adafruit Pybadge")}
    installer.put(badge)
    assert "It is now Adafruit Pybadge" in installer.click("install")
    assert installer.contents() == badge and installer.offers() == ["pybadge"]


def test_a_second_tab_is_refused(installer):
    installer.put(PICO)
    installer.page.evaluate(
        "new Promise((held) => navigator.locks.request("
        "'topspeed install', () => new Promise(() => held())))"
    )
    assert "Another tab" in installer.run()
    assert installer.contents() == PICO


def test_settings_and_pins_are_checked_as_by_flash(small_game, installer):
    wrong = {"settings.toml": '# mine\nTOPSPEED_DISPLAY = "ili9431"\n'.encode("utf-16")}
    installer.put(PICO | wrong)
    assert "CIRCUITPY/settings.toml:2: TOPSPEED_DISPLAY" in installer.run()
    assert installer.contents() == PICO | GAME | wrong
    clone = {"boot_out.txt": boot_out("weact_studio_rp2350b_core")}
    installer.put(clone)
    assert "needs GP0 for its own PSRAM" in installer.run()
    assert installer.contents() == clone


def test_every_board_is_recognised_and_what_is_none_is_refused_untouched(installer):
    for name in board_names():
        installer.put({"boot_out.txt": boot_out(board_named(name).ids[-1])})
        assert "Found" in installer.click("choose")
        assert name in installer.offers()
    for board_id, offers in {
        "raspberry_pi_pico": ["tabletop-large", "tabletop", "pico-lcd-2"],
        "toaster": ["tabletop-large", "tabletop"],
        "raspberry_pi_pico_w": ["tabletop", "pico-lcd-2"],
    }.items():
        installer.put({"boot_out.txt": boot_out(board_id), BOARD_FILE: b"tabletop-large en\n"})
        installer.click("choose")
        assert installer.offers() == offers
    for cause, files in {
        "no boot_out.txt": {"notes.txt": MINE},
        "bootloader": {"INFO_UF2.TXT": MINE},
        "does not say": {"boot_out.txt": b"\xff"},
        "needs 9.2.1": {"boot_out.txt": boot_out(version="9.2.0")},
        "toaster is not": {"boot_out.txt": boot_out("toaster")},
        "<b>Pico with CircuitPython 11.0.0. The game was made for": {
            "boot_out.txt": boot_out(version="11.0.0", name="<b>Pico")
        },
    }.items():
        installer.put(files)
        assert cause in installer.click("choose")
        assert installer.contents() == files


def test_a_makers_art_and_languages_are_kept_with_a_word_on_what_to_run(small_game, installer):
    swedish = mine("topspeed/languages/SV.txt")
    theirs = swedish | mine(OWN_ART) | {"settings.toml": b'TOPSPEED_LANGUAGE = "SV"'}
    installer.put(PICO | release(swedish) | theirs)  # a release listed one that its checkout had
    found = installer.click("choose")
    assert "art.zip, topspeed/languages/SV.txt will stay" in found and "`topspeed flash`" in found
    assert installer.click("install").endswith("plug it in again.")
    assert installer.contents() == PICO | GAME | theirs


def test_a_finnish_browser_gets_every_word_in_finnish(small_game, new_tab):
    installer = Installer(new_tab(DESKTOP, locale="fi-FI"))
    page = installer.page
    assert page.title() == "Asenna Top Speed laitteeseen"
    assert page.get_attribute("html", "lang") == "fi"
    installer.put({"boot_out.txt": boot_out(version="9.2.0")})
    assert "tarvitsee vähintään version 9.2.1" in installer.click("choose")
    installer.put(PICO | mine("code.py"))
    assert installer.click("choose") == "Löytyi Raspberry Pi Pico, jossa on CircuitPython 10.0.0."
    page.evaluate("fault.after = 0")
    assert installer.click("install").startswith("Asema on täynnä.")
    page.evaluate("fault.after = Infinity")
    installer.click("choose")
    assert installer.click("install").startswith("Asennettu.")
    assert not re.search(r"\b(the|your|and|with|undefined)\b|[{$]", page.inner_text("body"), re.I)


def test_another_browser_gets_each_boards_zip(new_tab):
    tab = new_tab()
    tab.page.add_init_script("delete window.showDirectoryPicker")
    tab.page.goto(tab.home + "install.html")
    tab.until("document.body.dataset.stage")
    assert not tab.page.is_visible("#choose") and tab.page.is_visible("#elsewhere")
    links = tab.page.locator("#zips a").evaluate_all("links => links.map((link) => link.href)")
    assert len(links) == len(board_names())
    assert all("code.py" in unzipped(tab.page.request.get(link).body()) for link in links)
