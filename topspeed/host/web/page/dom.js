/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * A new last child. Text gets into the page only as text, here and everywhere.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {HTMLElement} parent
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 */
export function add(parent, tag, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

/**
 * A finger, a pen or the mouse's main button. On a Mac, Control makes that a right click.
 * @param {HTMLElement} element @param {(event: PointerEvent) => void} act
 */
export function onPress(element, act) {
  element.addEventListener("pointerdown", (event) => {
    if (event.button === 0 && !event.ctrlKey) act(event);
  });
}
