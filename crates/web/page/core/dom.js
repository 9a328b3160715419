// Views describe elements with `h`, and `render` makes the document match. Elements are kept
// where they can be, so focus and scrolling survive. A string only ever becomes a text node.

/** @typedef {Record<string, unknown>} Props Attributes, `on…` handlers and a few of our own. */
/** @typedef {{ tag: string, props: Props, children: (View | string)[] }} View */
/** @typedef {View | string | number | null | undefined | false} Item */
/** @typedef {Item | Item[]} Child */

/** @type {WeakMap<Node, View>} */
const shown = new WeakMap();

/**
 * Describes an element. One with another `key` or `id` is never reused for it, and `content`
 * is a function that makes its only child, called again only when the key changes.
 * @param {string} selector A tag and its classes, such as `p.hint`.
 * @param {Props} props
 * @param {Child[]} children
 * @returns {View}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const className = [...classes, props.class].filter(Boolean).join(" ");
  return {
    tag,
    props: { ...props, class: className || null },
    children: children.flat().map(slot),
  };
}

/**
 * An absent child keeps its place, so that its siblings are not mistaken for one another.
 * @param {Item} item
 */
function slot(item) {
  return typeof item === "number" ? String(item) : item || "";
}

/**
 * @param {Element} parent
 * @param {(View | string)[]} children
 */
export function render(parent, children) {
  const nodes = [...parent.childNodes];
  children.forEach((child, index) => {
    const old = nodes[index];
    const node = typeof child === "string" ? text(old, child) : element(old, child);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  nodes.slice(children.length).forEach((node) => node.remove());
}

/**
 * @param {Node | undefined} old
 * @param {string} data
 */
function text(old, data) {
  if (!(old instanceof Text)) return new Text(data);
  if (old.data !== data) old.data = data;
  return old;
}

/**
 * @param {Node | undefined} old
 * @param {View} view
 */
function element(old, view) {
  const before = old && shown.get(old);
  const { key, id, content } = view.props;
  const isSame = before?.tag === view.tag && before.props.key === key && before.props.id === id;
  const node = isSame ? /** @type {Element} */ (old) : document.createElement(view.tag);
  if (typeof content !== "function") render(node, view.children);
  else if (!isSame) node.append(content());
  for (const name of Object.keys({ ...(isSame && before.props), ...view.props })) {
    assign(node, name, view.props[name]);
  }
  shown.set(node, view);
  return node;
}

/**
 * @param {Element} node
 * @param {string} name
 * @param {unknown} value
 */
function assign(node, name, value) {
  if (name === "key" || name === "content") return;
  if (name.startsWith("on") || name === "checked" || name === "value") {
    // Assigning a field its own text again would move the caret.
    if (Reflect.get(node, name) !== value) Reflect.set(node, name, value ?? null);
  } else if (value === null || value === undefined || value === false) {
    node.removeAttribute(name);
  } else {
    const attribute = value === true ? "" : String(value);
    if (node.getAttribute(name) !== attribute) node.setAttribute(name, attribute);
  }
}
