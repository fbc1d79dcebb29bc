// The one way that a screen draws. Plain functions turn its state into a tree with `h`, and `render` changes only the
// parts of the page that differ from the last tree. What it leaves alone keeps its focus, typed text and animations.

const SVG = "http://www.w3.org/2000/svg";

/**
 * Attributes under their HTML names: `true` sets one and `false` or `null` leaves it out, except that `aria-*` spells
 * out "true" and "false". These names are special:
 *
 * - `key` tells siblings apart, and defaults to the id and then to the position. A new key makes a new element.
 * - `class` is a string, or an object of the classes that apply. It adds to those in the selector.
 * - `style` is an object of CSS properties. The pages' Content-Security-Policy forbids the attribute.
 * - `value` is written only when it differs from the last tree's, so a redraw leaves typed text alone.
 * - `checked` and `selected` are always written, so a refused change is put back.
 * - `on…` listens to that event.
 * - `drawn(element, isNew)` is called after each render, for what a tree cannot say: measuring, focus or `showModal`.
 *
 * @typedef {Record<string, any> & {drawn?: (element: any, isNew: boolean) => unknown}} Props
 */

/**
 * A string is always text, never markup. Falsy children draw nothing, so `count && h(…)` is safe.
 * @typedef {Tree|string|false|0|null|undefined|Children} Child
 * @typedef {{length: number, [index: number]: Child}} Children
 */

/** A description of one element. */
export class Tree {
  /** @param {string} tag @param {Props} props @param {Child[]} children */
  constructor(tag, props, children) {
    this.tag = tag;
    this.props = props;
    this.children = children;
  }
}

/**
 * Describe an element: `h("button#start.primary", { onclick: start }, "Start")`. The props may be left out.
 * @param {string} selector @param {Props|Child} [first] @param {...Child} rest
 */
export function h(selector, first, ...rest) {
  const hasProps = first instanceof Object && first.constructor === Object;
  const props = /** @type {Props} */ (hasProps ? { .../** @type {Props} */ (first) } : {});
  const [head, ...classes] = selector.split(".");
  const [tag, id] = head.split("#");
  const more = props.class instanceof Object ? Object.keys(props.class).filter((it) => props.class[it]) : [props.class];
  props.class = [...classes, ...more].filter(Boolean).join(" ") || null;
  if (id) props.id = id;
  return new Tree(tag || "div", props, hasProps ? rest : [/** @type {Child} */ (first), ...rest]);
}

/** The nodes that were last drawn in each element, by key and in order. @type {WeakMap<Element, Map<string, ChildNode>>} */
const childrenOf = new WeakMap();
/** @type {WeakMap<Element, Props>} */
const propsOf = new WeakMap();

/** Make `root` hold these children. Nodes that something else put there are left alone. @param {Element} root @param {Child} children */
export function render(root, children) {
  const focused = /** @type {?HTMLElement} */ (document.activeElement);
  const around = focused && focused.parentElement && focused.parentElement.closest("[tabindex]");
  /** @type {(() => unknown)[]} */
  const callbacks = [];
  patchChildren(root, children, callbacks);
  if (focused && focused !== document.activeElement) {
    // Moving an element drops its focus. If it has gone, a keyboard carries on from the region that held it.
    const heir = /** @type {?HTMLElement} */ (focused.isConnected ? focused : around);
    if (heir) heir.focus({ preventScroll: true });
  }
  for (const callback of callbacks) callback();
}

/**
 * Gaps and nested arrays count towards a position, so a child that comes or goes does not shift its neighbours.
 * @param {Child} child @param {string} position @param {Map<string, Tree|string>} found
 */
function flatten(child, position, found) {
  if (Array.isArray(child)) child.forEach((it, index) => flatten(it, `${position}.${index}`, found));
  else if (child instanceof Tree) {
    const { key = child.props.id } = child.props;
    const name = key === undefined ? `${child.tag} at ${position}` : `${child.tag} #${key}`;
    found.set(found.has(name) ? `${name} at ${position}` : name, child);
  } else if (child) found.set(position, String(child));
  return found;
}

/** @param {Element} parent @param {Child} children @param {(() => unknown)[]} callbacks */
function patchChildren(parent, children, callbacks) {
  const wanted = flatten(children, "", new Map());
  const before = childrenOf.get(parent) || new Map();
  const oldOrder = [...before.keys()];
  /** @type {Map<string, ChildNode>} */
  const after = new Map();
  for (const [key, node] of before) if (!wanted.has(key)) node.remove();

  /** @type {?ChildNode} */
  let previous = null;
  let furthest = 0;
  for (const [key, child] of wanted) {
    const node = before.get(key) || create(child, parent);
    if (child instanceof Tree) patchElement(node, child, callbacks);
    else if (node.nodeValue !== child) node.nodeValue = child;
    // Only a new node, or one that has fallen behind a sibling, is inserted: inserting restarts animations.
    const oldIndex = oldOrder.indexOf(key);
    if (oldIndex >= furthest) furthest = oldIndex;
    else if (previous) previous.after(node);
    else parent.prepend(node);
    after.set(key, node);
    previous = node;
  }
  childrenOf.set(parent, after);
}

/** @param {Tree|string} child @param {Element} parent */
function create(child, parent) {
  if (!(child instanceof Tree)) return document.createTextNode(child);
  const inSvg = child.tag === "svg" || parent.namespaceURI === SVG;
  return inSvg ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

/** @param {HTMLElement} element @param {Tree} tree @param {(() => unknown)[]} callbacks */
function patchElement(element, { props, children }, callbacks) {
  const old = propsOf.get(element);
  propsOf.set(element, props);
  patchChildren(element, children, callbacks); // first, since a <select> needs its options before its value
  for (const name of Object.keys({ ...old, ...props })) patchProp(element, name, props[name], old && old[name]);
  const { drawn } = props;
  if (drawn) callbacks.push(() => drawn(element, !old));
}

/** @param {HTMLElement} element @param {string} name @param {any} value @param {any} old */
function patchProp(element, name, value, old) {
  const absent = value === null || value === undefined;
  if (name === "checked" || name === "selected") Object.assign(element, { [name]: Boolean(value) });
  else if (value === old || name === "key" || name === "drawn") return;
  else if (name === "style") patchStyle(element, value || {}, old || {});
  else if (name === "value") Object.assign(element, { value: absent ? "" : value });
  else if (name.startsWith("on")) element.addEventListener(name.slice(2), dispatch);
  else if (name.startsWith("aria-") && !absent) element.setAttribute(name, value);
  else if (absent || value === false) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : value);
}

/** @param {HTMLElement} element @param {Record<string, any>} style @param {Record<string, any>} old */
function patchStyle(element, style, old) {
  for (const name of Object.keys({ ...old, ...style })) {
    if (style[name] !== old[name]) element.style.setProperty(name, name in style ? style[name] : null);
  }
}

/** Every element shares this listener, which calls the handler in its latest tree. @param {Event} event */
function dispatch(event) {
  const handler = (propsOf.get(/** @type {Element} */ (event.currentTarget)) || {})[`on${event.type}`];
  if (handler) handler(event);
}

/**
 * Keep `root` drawn from `state`. The function returned merges changes into the state and draws it again, once
 * however often it is called in one task.
 * @template {object} State
 * @param {Element} root @param {State} state @param {(state: State) => Child} page
 * @returns {(changes?: Partial<State>) => void}
 */
export function mount(root, state, page) {
  let due = false;
  return (changes) => {
    Object.assign(state, changes);
    if (due) return;
    due = true;
    Promise.resolve().then(() => {
      due = false;
      render(root, page(state));
    });
  };
}
