export const byId = (id) => document.getElementById(id);

// onTouchScreen reports whether focus in a text box brings up a keyboard, which covers half of the chat.
export const onTouchScreen = () => matchMedia("(pointer: coarse)").matches;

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

// customEmoji stands in for one of a server's own emoji, whose picture only Discord has.
export function customEmoji(name) {
  const tile = element("span", { className: "custom-emoji", role: "img", ariaLabel: `:${name}:`, title: `:${name}:` }, name.slice(0, 2));
  tile.style.setProperty("--hue", [...name].reduce((hue, letter) => (hue * 31 + letter.codePointAt(0)) % 360, 0));
  return tile;
}

// face is what a button or a menu's line shows.
export function face({ emoji, label }) {
  const picture = emoji && (emoji.id ? customEmoji(emoji.name) : element("span", { className: "emoji" }, emoji.name));
  return [picture, label].filter(Boolean);
}
