import { build } from "./content.js";
import { drawControls, focusAt, positionOf } from "./controls.js";
import { byId, changed, element } from "./dom.js";
import { post, seatURL } from "./seat.js";

const list = byId("messages");
const scroller = byId("scroller");
const shown = new Map(); // message id to its element
const dismissed = new Set();

let latestView;
let following = true; // whether the newest message should stay in sight
let lastTop = 0;

// Only a scroll upwards stops the following: messages also move the bottom.
scroller.onscroll = () => {
  const atBottom = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 40;
  following = atBottom || (following && scroller.scrollTop >= lastTop);
  lastTop = scroller.scrollTop;
};
new ResizeObserver(keepNewestInSight).observe(scroller);

export function followNewest() {
  following = true;
  keepNewestInSight();
}

function keepNewestInSight() {
  if (following) scroller.scrollTop = scroller.scrollHeight;
}

export function clearMessages() {
  shown.clear();
  list.replaceChildren();
  following = true;
}

export function drawMessages(view) {
  latestView = view;
  const restoreFocus = rememberFocus();
  const messages = view.messages.filter(({ id }) => !dismissed.has(id));
  for (const [id, item] of shown) {
    if (messages.some((message) => message.id === id)) continue;
    item.remove();
    shown.delete(id);
  }
  for (const message of messages) {
    if (!shown.has(message.id)) shown.set(message.id, list.appendChild(blank(message)));
    const item = shown.get(message.id);
    if (changed(item, [message, view.locale])) drawMessage(item, message, view);
  }
  byId("welcome").hidden = messages.length > 0;
  restoreFocus();
  keepNewestInSight();
}

// rememberFocus returns a function for after a repaint. If the focused control
// went away, that focuses the same place in its message or in the newest one.
function rememberFocus() {
  const focused = document.activeElement;
  if (!scroller.contains(focused)) return () => {};
  const rows = focused.closest(".rows");
  const position = rows ? positionOf(rows, focused) : [0, 0];
  return () => {
    if (focused.isConnected && focused.offsetParent) return;
    const newestFirst = [...list.querySelectorAll(".rows")].reverse();
    const candidates = rows?.isConnected ? [rows, ...newestFirst] : newestFirst;
    if (!candidates.some((candidate) => focusAt(candidate, position))) byId("input").focus();
  };
}

function blank({ id }) {
  const item = byId("message").content.firstElementChild.cloneNode(true);
  item.dataset.id = id;
  item.querySelector(".dismiss").onclick = () => {
    dismissed.add(id);
    drawMessages(latestView);
  };
  return item;
}

function drawMessage(item, message, { players, locale }) {
  const part = (selector) => item.querySelector(selector);
  item.classList.toggle("private", message.private);
  item.classList.toggle("pinged", message.pinged);
  part(".origin").replaceChildren(
    element("b", { className: `player-${message.player}` }, players[message.player].name),
    ...(message.command ? [" used ", element("span", { className: "mention" }, message.command)] : [" pressed a button"]));
  part(".byline time").textContent = new Date(message.time).toLocaleTimeString(locale, { timeStyle: "short" });

  const content = message.thinking
    ? [element("p", { className: "thinking" }, "Memory is thinking…")]
    : (message.content ?? []).map((node) => build(node, locale));
  part(".content").replaceChildren(...content);
  // A private reply is in the player's language, which decides the shapes of Han characters.
  if (message.private) part(".content").lang ||= locale;
  part(".files").replaceChildren(...(message.files ?? []).map(({ name, size }, i) =>
    element("a", { href: seatURL(`files/${message.id}/${i}`), download: name }, name, element("small", {}, `${size} bytes`))));

  drawControls(part(".rows"), message.rows ?? [], async (customId, values) => {
    part(".failure").textContent = "";
    await post("use", { message: message.id, customId, values }).catch((error) => (part(".failure").textContent = error.message));
  });

  // A screen reader gets the words. The board's rules and bars would be noise.
  byId("announcer").textContent = content.filter((block) => block.tagName !== "PRE").map((block) => block.textContent).join(" ");
}
