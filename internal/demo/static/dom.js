export const byId = (id) => document.getElementById(id);

// element builds from properties and children. Strings become text, never HTML.
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// changed reports whether value differs from what target was last drawn from.
export function changed(target, value) {
  const key = JSON.stringify(value);
  const differs = target.drawnFrom !== key;
  target.drawnFrom = key;
  return differs;
}

// face is what a button or a menu's line shows.
export function face({ emoji, label }) {
  return [emoji && element("span", { className: "emoji" }, emoji.name), label].filter(Boolean);
}
