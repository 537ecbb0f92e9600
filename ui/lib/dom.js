// Building elements and patching them in. Strings always become text, never markup.

/** @typedef {Node | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | { readonly [index: number]: Child, length: number }} Child Lists may nest. */

/**
 * Attributes, `on…` handlers, and `style` as an object. `false` and null leave an attribute out.
 * @typedef {Record<string, string | number | boolean | null | undefined | Record<string, string> | ((event: any) => unknown)>} Props
 */

/** @type {WeakMap<Element, string[]>} */
const handlerNames = new WeakMap();
/** @type {WeakSet<Node>} */
const keptNodes = new WeakSet();
/** @type {WeakMap<Element, string | undefined>} What a lazy element shows. */
const bases = new WeakMap();
/** @type {WeakMap<Element, () => unknown>} */
const builders = new WeakMap();
const UNBUILT = "data-unbuilt";

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Props} props
 * @param {Child[]} children
 */
function build(element, props, children) {
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === "function") {
      Reflect.set(element, name, value);
      handlerNames.set(element, [...(handlerNames.get(element) ?? []), name]);
    } else if (value && typeof value === "object") {
      // The content security policy forbids the style attribute, but not this.
      for (const [key, text] of Object.entries(value)) element.style.setProperty(key, text);
    } else if (name.startsWith("aria-") && typeof value === "boolean") {
      element.setAttribute(name, String(value));
    } else if (value !== false && value !== null && value !== undefined) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  for (const child of /** @type {Leaf[]} */ (/** @type {unknown[]} */ (children).flat(Infinity))) {
    if (child || child === 0) element.append(typeof child === "number" ? String(child) : child);
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Props} [props]
 * @param {Child[]} children
 */
export function html(tag, props = {}, ...children) {
  return build(document.createElement(tag), props, children);
}

/**
 * Drawings take no handlers: put those on an HTML element around them.
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Props} [props]
 * @param {Child[]} children
 */
export function svg(tag, props = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/** @param {string} selector */
export function required(selector) {
  const element = document.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`no ${selector}`);
  return element;
}

/**
 * An element that looks after itself. Patching leaves it alone, in the place of its stand-in.
 * @template {Element} E
 * @param {E} element
 * @returns {() => Node} Makes the stand-in, for a render function.
 */
export function keep(element) {
  keptNodes.add(element);
  return () => (element.isConnected ? Object.assign(new Comment(), { kept: element }) : element);
}

/**
 * An element whose children are built only if the one that it is patched into shows something else.
 * Most of a screen stays the same from move to move, and nodes are slow to build and to collect.
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {unknown} shown Plain data: all that it depends on, but for the language.
 * @param {() => Child} children
 */
export function lazy(element, shown, children) {
  element.toggleAttribute(UNBUILT, true);
  bases.set(element, JSON.stringify([shown, document.documentElement.lang]));
  builders.set(element, () => build(element, {}, [children()]));
  return element;
}

/** @param {Element} element */
function buildChildren(element) {
  builders.get(element)?.();
  builders.delete(element);
  element.removeAttribute(UNBUILT);
}

/**
 * Builds all that is lazy in a node that is to be used as it is.
 * @template {Node} N
 * @param {N} node
 */
export function whole(node) {
  if (!(node instanceof Element)) return node;
  buildChildren(node);
  node.querySelectorAll(`[${UNBUILT}]`).forEach(whole);
  return node;
}

/**
 * Makes an element's children match `wanted`, reusing those that are there. A button that stays
 * keeps its focus, and a click that began on it still lands.
 * @param {Element} parent
 * @param {Node[]} wanted
 */
export function patchChildren(parent, wanted) {
  wanted.forEach((fresh, index) => {
    const old = parent.childNodes[index];
    /** @type {Node} */
    const node = Reflect.get(fresh, "kept") ?? fresh;
    if (old === node) return;
    if (!old) parent.append(whole(node));
    else if (!isReusable(old, node)) old.replaceWith(whole(node));
    // With no handlers to renew, an unchanged part of a drawing need not be walked.
    else if (old instanceof SVGElement && old.isEqualNode(node)) return;
    else if (old instanceof Element && node instanceof Element) patchElement(old, node);
    else if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/** @type {(old: Node, fresh: Node) => boolean} */
const isReusable = (old, fresh) =>
  old.nodeName === fresh.nodeName && !keptNodes.has(old) && !keptNodes.has(fresh);

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function patchElement(old, fresh) {
  const basis = bases.get(fresh);
  if (basis !== undefined && basis === bases.get(old)) return;
  bases.set(old, basis);
  if (basis !== undefined) buildChildren(fresh);
  const chosen = fresh instanceof HTMLSelectElement ? fresh.value : "";
  const valueChanged = old.getAttribute("value") !== fresh.getAttribute("value");
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    if (name === "style") /** @type {HTMLElement} */ (old).style.cssText = value;
    else old.setAttribute(name, value);
  }
  const handlers = handlerNames.get(fresh) ?? [];
  for (const name of [...(handlerNames.get(old) ?? []), ...handlers]) {
    Reflect.set(old, name, Reflect.get(fresh, name));
  }
  handlerNames.set(old, handlers);
  patchChildren(old, [...fresh.childNodes]);

  if (old instanceof HTMLSelectElement) old.value = chosen;
  if (old instanceof HTMLInputElement && fresh instanceof HTMLInputElement) {
    old.checked = fresh.checked;
    // What a person is typing is theirs until they leave the field.
    if (valueChanged && old !== document.activeElement) old.value = fresh.value;
  }
}

/** Resolves as the frame after the coming one begins, or soon anyway: a hidden window has none. */
export const nextFrame = () =>
  new Promise((done) => {
    requestAnimationFrame(() => requestAnimationFrame(done));
    setTimeout(done, 100);
  });

/** @type {(names: Record<string, unknown>) => string} */
export const classes = (names) =>
  Object.keys(names)
    .filter((name) => names[name])
    .join(" ");

/**
 * Says something to screen readers.
 * @param {string} text
 */
export function announce(text) {
  const announcer = required("#announcer");
  announcer.append(html("p", {}, text));
  while (announcer.children.length > 3) announcer.firstChild?.remove();
}
