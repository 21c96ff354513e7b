import { attachedFile, chooseFile, detachFile } from "./attachment.js";
import { byId, element, onTouchScreen } from "./dom.js";
import { interact } from "./form.js";
import { followNewest } from "./scroll.js";
import { post } from "./seat.js";

const input = byId("input");
const list = byId("suggestions");

let items = [];
let active = -1;
let asked = 0; // numbers the requests, so that a slow one cannot replace a newer one

export function notify(text) {
  byId("notice").textContent = text;
}

// send runs a command, and gives the text back if it could not be run.
export async function send(text) {
  closeSuggestions();
  notify("");
  followNewest();
  try {
    await interact("send", { text, file: await attachedFile() });
    detachFile();
  } catch (error) {
    notify(error.message);
    input.value ||= text;
  }
}

export function closeSuggestions() {
  asked++;
  show({});
}

async function suggest() {
  highlight(-1);
  const request = ++asked;
  const found = await post("suggest", input.value).catch(() => ({}));
  if (request === asked) show(found);
}

function show(found) {
  items = found.items ?? [];
  byId("popup").hidden = items.length === 0;
  byId("popup-heading").textContent = found.heading ?? "";
  input.ariaExpanded = String(items.length > 0);
  list.replaceChildren(...items.map((item, i) =>
    element("li", { id: `suggestion-${i}`, role: "option", onclick: () => take(item) },
      element("b", { dir: "auto" }, item.label),
      element("span", { dir: "auto" }, item.detail))));
  list.classList.toggle("bare", !items[0]?.detail);
  list.scrollTo(0, 0);
  highlight(found.unfinished && items.length > 0 ? 0 : -1);
}

function highlight(index) {
  active = index;
  [...list.children].forEach((option, i) => (option.ariaSelected = String(i === index)));
  if (index < 0) return input.removeAttribute("aria-activedescendant");
  input.setAttribute("aria-activedescendant", list.children[index].id);
  list.children[index].scrollIntoView({ block: "nearest", inline: "nearest" });
}

// draft puts the start of a command in the box.
export function draft(text) {
  input.value = text;
  input.focus();
  suggest();
}

function take({ text, attach }) {
  draft(text);
  if (attach) chooseFile();
}

input.oninput = () => {
  notify("");
  suggest();
};
input.onkeydown = (event) => {
  if (event.isComposing || items.length === 0) return;
  const accepts = event.key === "Enter" || (event.key === "Tab" && !event.shiftKey);
  if (event.key === "ArrowDown") highlight((active + 1) % items.length);
  else if (event.key === "ArrowUp") highlight((active <= 0 ? items.length : active) - 1);
  else if (event.key === "Escape") closeSuggestions();
  else if (accepts && active >= 0) take(items[active]);
  else return;
  event.preventDefault();
};

// A press on these leaves the focus in the box, so that typing can go on.
for (const id of ["popup", "slash", "send"]) byId(id).onmousedown = (event) => event.preventDefault();
byId("slash").onclick = () => (items.length > 0 ? closeSuggestions() : draft("/"));

byId("composer").onsubmit = (event) => {
  event.preventDefault();
  const text = input.value.trim();
  input.value = "";
  if (onTouchScreen()) input.blur();
  if (text) send(text);
};
