// WebKitGTK's driver has no touch, so a script in the page plays the finger, on a clock of its own.

/** Runs in the page, and leaves `globalThis.finger`. Places are `{ x, y }` in the window. */
export function addFinger() {
  let now = performance.now();
  const send = (kind, { x, y }) => {
    const details = { clientX: x, clientY: y, pointerType: "touch", isPrimary: true };
    const event = new PointerEvent(kind, { ...details, bubbles: true, cancelable: true });
    Object.defineProperty(event, "timeStamp", { value: now });
    document.elementFromPoint(x, y).dispatchEvent(event);
  };
  globalThis.finger = {
    centre(element) {
      // A group is drawn round its origin, but a shadow may widen its box.
      if (element.tagName === "g") return new DOMPoint().matrixTransform(element.getScreenCTM());
      const { left, top, width, height } = element.getBoundingClientRect();
      return { x: left + width / 2, y: top + height / 2 };
    },
    /** Taps so many milliseconds after the last tap. */
    tap(place, after = 1000) {
      now += after;
      send("pointerdown", place);
      send("pointerup", place);
    },
  };
}

/** Taps a point of the board, as `finger.tap` does. */
export function tapPoint(app, name, after = 1000) {
  const tap = (point, pause) => {
    const { finger } = globalThis;
    finger.tap(finger.centre(document.querySelector(`[data-point="${point}"]`)), pause);
  };
  return app.run(tap, name, after);
}

/** Sets a position up without the time that pressing would take. */
export async function sendActions(app, actions) {
  const send = async (steps, done) => {
    const { backend } = await import(`${location.origin}/backend.js`);
    const first = Number(document.querySelector(".table").dataset.cursor);
    for (const [index, action] of steps.entries())
      await backend.sendCommand({ kind: "play", node: first + index, action });
    done(first + steps.length);
  };
  const node = await app.driver.executeAsyncScript(send, actions.split(" ").filter(Boolean));
  await app.find(`.table[data-cursor="${node}"]`);
}
