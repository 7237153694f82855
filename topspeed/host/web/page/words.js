// The page's own words, in English and Finnish. The game's are in the firmware's languages.

/** @type {Record<string, [string, string]>} */
const WORDS = {
  far: ["Far row", "Yläjono"],
  middle: ["Near row", "Alajono"],
  pass: ["Pass", "Ohita"],
  back: ["Back", "Peru"],
  top: ["Top!", "Top!"],
  menu: ["Menu", "Valikko"],
  white: ["White", "Valkoinen"],
  black: ["Black", "Musta"],
  loading: ["Shuffling…", "Sekoitetaan…"],
  help: ["Help", "Ohje"],
  share: ["Share round", "Jaa erä"],
  full: ["Full screen", "Koko näyttö"],
  close: ["Close", "Sulje"],
  tap: [
    "Tap a row to lay your card. Tap the card to pass.",
    "Napauta jonoa, niin kortti menee siihen. Kortin napautus ohittaa.",
  ],
  click: [
    "The keys lie as the rows do. Or just click a row.",
    "Näppäimet ovat kuten jonot. Voit myös klikata jonoa.",
  ],
  motto: ["No turns. The faster hand wins.", "Ei vuoroja. Nopeampi käsi voittaa."],
  lay: [
    "Lay your card on any row that has neither its colour nor its symbol.",
    "Pelaa korttisi jonoon, jossa ei vielä ole sen väriä eikä kuviota.",
  ],
  win: [
    "The last card wins a row, but the first mistake loses it.",
    "Viimeinen kortti voittaa jonon, mutta ensimmäinen virhe häviää sen.",
  ],
  end: ["When no card of yours fits, press TOP.", "Kun mikään korteistasi ei sovi, paina TOP."],
  alone: ["Play the computer", "Pelaa konetta vastaan"],
  together: ["Two players", "Kaksi pelaajaa"],
  flat: ["Lay it flat between you", "Laite pöydälle väliinne"],
  beside: ["One keyboard, or gamepads", "Yksi näppäimistö tai ohjaimet"],
  gently: ["It starts gently", "Se aloittaa rauhassa"],
  install: ["Put it on a board", "Asenna laitteeseen"],
  licences: ["Licences", "Lisenssit"],
  credit: [
    "An unofficial version of Reinhard Staupe’s card game.",
    "Epävirallinen versio Reinhard Staupen korttipelistä.",
  ],
  shared: ["A shared round", "Jaettu erä"],
  "coach.white": ["Coach White", "Vinkit valkoiselle"],
  "coach.black": ["Coach Black", "Vinkit mustalle"],
  next: ["Next", "Seuraava"],
  again: ["Watch again", "Katso uudelleen"],
  play: ["Play yourself", "Pelaa itse"],
  link: [
    "Whoever opens this link sees the round played again.",
    "Linkin avaaja näkee erän uusintana.",
  ],
  copy: ["Copy link", "Kopioi linkki"],
  copied: ["Copied", "Kopioitu"],
  send: ["Send…", "Lähetä…"],
  backup: ["Your save", "Tallennus"],
  export: ["Export to a file", "Vie tiedostoon"],
  import: ["Import a file", "Tuo tiedostosta"],
  replace: ["Replace my save", "Korvaa tallennukseni"],
  "backup.why": [
    "A browser may drop your records and choices, Safari after a week away. A file keeps them, and takes them to another device.",
    "Selain voi hävittää tuloksesi ja valintasi, Safari jo viikon tauon jälkeen. Tiedostossa ne säilyvät ja siirtyvät toiseen laitteeseen.",
  ],
  "backup.wrong": [
    "holds no Top Speed save that this page can read. Nothing has changed.",
    "ei sisällä Top Speedin tallennusta, jota tämä sivu osaisi lukea. Mikään ei muuttunut.",
  ],
  "backup.sure": [
    "will replace all records and choices here, and end any match. To keep them, export them first.",
    "korvaa kaikki tämän selaimen tulokset ja valinnat ja lopettaa ottelun. Jos haluat säilyttää ne, vie ne ensin tiedostoon.",
  ],
  "backup.done": ["is now your save.", "on nyt tallennuksesi."],
  broken: [
    "This link is broken, perhaps cut short on its way. Ask for it again.",
    "Linkki on rikki, ehkä katkennut matkalla. Pyydä se uudelleen.",
  ],
  oversized: ["This link is too long to be a round.", "Linkki on liian pitkä ollakseen erä."],
  newer: [
    "This link is from a newer Top Speed than this one.",
    "Linkki on uudemmasta Top Speedistä kuin tämä.",
  ],
  unsaved: [
    "This browser’s storage is blocked or full. Records and choices last only until you leave.",
    "Selaimen tallennustila on estetty tai täynnä. Tulokset säilyvät vain, kunnes poistut.",
  ],
  damaged: [
    "The save was damaged, so some records may be missing.",
    "Tallennus oli vioittunut, joten tuloksia voi puuttua.",
  ],
  conflict: [
    "Another tab has saved meanwhile, so this one’s results are not being saved.",
    "Toinen välilehti on tallentanut välillä, joten tämän tuloksia ei tallenneta.",
  ],
  "conflict.act": ["Save these instead", "Tallenna nämä tilalle"],
  update: ["A new version is ready. Your saves stay.", "Uusi versio on valmis. Tulokset säilyvät."],
  "update.act": ["Reload", "Lataa"],
  failed: [
    "The game could not run. Check the connection, or try a newer browser.",
    "Peli ei käynnistynyt. Tarkista yhteys tai kokeile uudempaa selainta.",
  ],
  "failed.act": ["Try again", "Yritä uudelleen"],
};

/** Fills in every element that has a `data-word`. English stands in for other languages. */
export function translate(language = document.documentElement.lang) {
  const isFinnish = /^fi\b/.test(language);
  document.documentElement.lang = isFinnish ? "fi" : "en";
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = WORDS[element.getAttribute("data-word") ?? ""][Number(isFinnish)];
  }
}
