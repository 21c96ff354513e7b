import { tick } from "./clock.js";
import { draft } from "./composer.js";
import { customEmoji, element } from "./dom.js";

const tags = {
  paragraph: "p", heading: "h3", subtext: "p", quote: "blockquote", bullets: "ul", item: "li", codeBlock: "pre",
  code: "code", bold: "strong", italic: "em", underline: "u", strike: "s", spoiler: "span", mention: "span",
};

const timeStyles = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

// build turns a piece of parsed markdown into DOM.
export function build({ kind, text = "", unix = 0, children = [] }, locale) {
  if (!kind) return text;
  if (kind === "time") return time(new Date(unix * 1000), text || "f", locale);
  if (kind === "emoji") return customEmoji(text);
  if (kind === "command") return element("button", { type: "button", className: "mention", onclick: () => draft(`${text} `) }, text);
  return element(tags[kind], { className: kind }, text, ...children.map((child) => build(child, locale)));
}

function time(date, style, locale) {
  const made = element("time", { dateTime: date.toISOString(), lang: locale, title: date.toLocaleString(locale, timeStyles.F) });
  if (style === "R") {
    made.className = "relative";
    tick(made);
  } else {
    made.textContent = date.toLocaleString(locale, timeStyles[style]);
  }
  return made;
}
