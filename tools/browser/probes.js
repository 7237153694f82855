// Runs before the page: the benchmark's instruments, and its two players.
(() => {
  const HAND = "table/pass.short";
  const CARDS = 20; // that each player lays in a race
  const DRAG_FRAMES = 8;
  const probes = {};
  window.probes = probes;

  const { log } = console;
  console.log = (line) => {
    if (line === "ready") probes.readyAt ??= performance.now();
    log(line);
  };
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiateStreaming(...given);
    probes.memory = made.instance.exports.memory;
    return made;
  };
  let shown;
  const { putImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.putImageData = function (image, ...place) {
    shown = image;
    putImageData.call(this, image, ...place);
  };
  let afterFrame = () => {};
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      callback(time);
      afterFrame();
    });

  const scene = () => document.body.dataset.scene;
  const wait = (ms) => (window.advance ? advance(ms) : new Promise((done) => setTimeout(done, ms)));
  const nextFrame = () =>
    window.advance
      ? advance(16)
      : new Promise((done) => {
          afterFrame = done;
        });
  const target = (name, seat) =>
    document.querySelector(`#targets [data-name="${name}"][data-seat="${seat}"]`);

  function finger(type, element, seat, { x, y } = { x: 0, y: 0 }) {
    const about = { pointerId: seat + 1, bubbles: true, clientX: x, clientY: y };
    element.dispatchEvent(new PointerEvent(type, about));
  }
  function tap(name, seat) {
    for (const type of ["pointerdown", "pointerup"]) finger(type, target(name, seat), seat);
  }

  /** A sum of some of the pixels of a seat's card. */
  function cardAt(box, screen) {
    const pixels = new Uint32Array(shown.data.buffer);
    const scale = shown.width / screen.width;
    const [left, top] = [box.x - screen.x, box.y - screen.y].map((at) => Math.round(at * scale));
    let sum = 0;
    for (let y = 0; y < box.height * scale; y += 3) {
      for (let x = 0; x < box.width * scale; x += 3) {
        sum = (sum * 31 + pixels[(top + y) * shown.width + left + x]) | 0;
      }
    }
    return sum;
  }

  /** Passes a card and drags the next to a row, again and again. Each step takes a frame. */
  function* player(seat, result) {
    const hand = target(HAND, seat);
    const box = hand.getBoundingClientRect();
    const screen = document.getElementById("screen").getBoundingClientRect();
    const from = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    function* lift(at) {
      const before = cardAt(box, screen);
      finger("pointerup", hand, seat, at);
      yield;
      result.presses++;
      result.inNextFrame += cardAt(box, screen) !== before;
    }
    for (let card = 0; card < CARDS; card++) {
      finger("pointerdown", hand, seat, from);
      yield* lift(from);
      const across = (screen.width * (1.3 + (card % 4))) / 5.5;
      const along = (share) => ({ x: from.x + across * share, y: from.y });
      finger("pointerdown", hand, seat, from);
      for (let frame = 1; frame <= DRAG_FRAMES + seat; frame++) {
        // It slows down at the end, as a finger does that does not flick.
        finger("pointermove", hand, seat, along(1 - Math.max(0, 1 - frame / DRAG_FRAMES) ** 4));
        yield;
      }
      yield* lift(along(1));
    }
  }

  /** From the waiting table and back to it. Frames and seconds are those of the race. */
  probes.playRound = async () => {
    const result = { presses: 0, inNextFrame: 0, frames: 0 };
    document.getElementById("welcome").close();
    for (const seat of [0, 1]) tap("table/start", seat);
    await wait(2500);
    const players = [0, 1].map((seat) => player(seat, result));
    const start = performance.now();
    while (players.filter((each) => !each.next().done).length) {
      await nextFrame();
      result.frames++;
    }
    result.seconds = (performance.now() - start) / 1000;
    tap("table/top.short", 0);
    for (await wait(1000); scene() !== "ready"; await wait(1000)) {
      tap(scene() === "result" ? "result/rematch" : "coach/on", 0);
    }
    return result;
  };
})();
