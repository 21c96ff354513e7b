import { build } from "./content.js";
import { drawControls, focusAt, positionOf } from "./controls.js";
import { byId, changed, element } from "./dom.js";
import { followNewest, hintAtNewMessage, keepEndInView } from "./scroll.js";
import { post, seatURL } from "./seat.js";

const list = byId("messages");
const shown = new Map(); // message id to its element

export function clearMessages() {
  shown.clear();
  list.replaceChildren();
  followNewest();
}

export function drawMessages(view) {
  const restoreFocus = rememberFocus();
  for (const [id, item] of shown) {
    if (view.messages.some((message) => message.id === id)) continue;
    item.remove();
    shown.delete(id);
  }
  for (const message of view.messages) {
    if (!shown.has(message.id)) {
      shown.set(message.id, list.appendChild(blank(message)));
      hintAtNewMessage();
    }
    const item = shown.get(message.id);
    if (changed(item, [message, view.locale])) drawMessage(item, message, view);
  }
  byId("welcome").hidden = view.messages.length > 0;
  restoreFocus();
  keepEndInView();
}

// rememberFocus returns a function for after a repaint. If the focused control
// went away, that focuses the same place in its message or in the newest one.
function rememberFocus() {
  const focused = document.activeElement;
  if (!byId("scroller").contains(focused)) return () => {};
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
  item.querySelector(".dismiss").onclick = () => act(item, "dismiss", id);
  return item;
}

// act sends an action on a message, and shows a failure under that message if it still stands.
async function act(item, action, body) {
  const failure = item.querySelector(".failure");
  failure.textContent = "";
  await post(action, body).catch((error) => ((item.isConnected ? failure : byId("notice")).textContent = error.message));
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

  const { id, version } = message;
  drawControls(part(".rows"), message.rows ?? [], version, (customId, values) => act(item, "use", { message: id, version, customId, values }));

  // A screen reader gets the words. The board's rules and bars would be noise.
  byId("announcer").textContent = content.filter((block) => block.tagName !== "PRE").map((block) => block.textContent).join(" ");
}
