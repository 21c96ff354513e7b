import { element } from "./dom.js";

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

const units = [["year", 31536000], ["month", 2592000], ["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];

// build turns a piece of parsed markdown into DOM.
export function build({ kind, text = "", unix = 0, children = [] }, locale) {
  if (!kind) return text;
  if (kind === "time") return time(new Date(unix * 1000), text || "f", locale);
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

function tick(shown) {
  const seconds = (new Date(shown.dateTime) - Date.now()) / 1000;
  const [unit, size] = units.find(([, size]) => Math.abs(seconds) >= size) ?? units.at(-1);
  shown.textContent = new Intl.RelativeTimeFormat(shown.lang).format(Math.round(seconds / size), unit);
}

setInterval(() => document.querySelectorAll("time.relative").forEach(tick), 1000);
