import { sentAt } from "./clock.js";
import { build } from "./content.js";
import { drawControls, focusAt, positionOf } from "./controls.js";
import { byId, changed, element, onTouchScreen } from "./dom.js";
import { interact } from "./form.js";
import { followNewest, hintAtNewMessage, keepEndInView } from "./scroll.js";
import { seatURL } from "./seat.js";

const list = byId("messages");
const shown = new Map(); // message id to its element
let arriving = true; // until the first view of a seat, whose old messages are not news

export function clearMessages() {
  arriving = true;
  byId("announcer").replaceChildren();
  shown.clear();
  list.replaceChildren();
  followNewest();
}

export function drawMessages(view) {
  const restoreFocus = rememberFocus();
  const news = [];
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
    if (changed(item, [message, view.locale, view.jumps])) drawMessage(item, message, view);
    if (changed(item.querySelector(".content"), [message.content, message.files]) && !arriving) news.push(spoken(item));
  }
  arriving = false;
  if (news.length > 0) byId("announcer").replaceChildren(...news.map((text) => element("p", {}, text)));
  byId("welcome").hidden = view.messages.length > 0;
  restoreFocus();
  keepEndInView();
}

// rememberFocus returns a function to call after a repaint. If the focused control
// is gone by then, it focuses the same place in that message, or else in the newest.
function rememberFocus() {
  const focused = document.activeElement;
  if (!byId("scroller").contains(focused)) return () => {};
  const rows = focused.closest(".rows");
  const position = rows ? positionOf(rows, focused) : [0, 0];
  return () => {
    if (focused.isConnected && focused.offsetParent) return;
    const newestFirst = [...list.querySelectorAll(".rows")].reverse();
    const candidates = rows?.isConnected ? [rows, ...newestFirst] : newestFirst;
    if (!candidates.some((candidate) => focusAt(candidate, position)) && !onTouchScreen()) byId("input").focus();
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
  await interact(action, body).catch((error) => ((item.isConnected ? failure : byId("notice")).textContent = error.message));
}

function drawMessage(item, message, { players, locale }) {
  const part = (selector) => item.querySelector(selector);
  item.classList.toggle("private", message.private);
  item.classList.toggle("pinged", message.pinged);
  item.classList.toggle("unprompted", message.player < 0);
  part(".origin").replaceChildren(...origin(message, players));
  part(".byline time").textContent = sentAt(message.time, locale);

  const content = message.thinking
    ? [element("p", { className: "thinking" }, "Memory is thinking…")]
    : (message.content ?? []).map((node) => build(node, locale));
  part(".content").replaceChildren(...content);
  // A private reply is in the player's language, which decides the shapes of Han characters.
  if (message.private) part(".content").lang ||= locale;
  if (changed(part(".files"), message.files)) {
    part(".files").replaceChildren(...(message.files ?? []).map((file, i) => attachment(file, seatURL(`files/${message.id}/${i}?${file.sum}`))));
  }

  const { id, version } = message;
  item.dataset.version = version;
  drawControls(part(".rows"), message.rows ?? [], version, (customId, values) => act(item, "use", { message: id, version, customId, values }));
}

// origin says what a message answers. The bot's own posts answer nothing.
function origin({ player, command }, players) {
  if (player < 0) return [];
  const cause = command ? [" used ", element("span", { className: "mention" }, command)] : [" pressed a button"];
  return [element("b", { className: `player-${player}` }, players[player].name), ...cause];
}

function attachment({ name, size, alt, image }, href) {
  if (image) return element("img", { src: href, alt: alt || name, title: alt || name });
  return element("a", { href, download: name }, name, element("small", {}, `${size} bytes`));
}

// spoken is a message for a screen reader, to which a board's rules and bars would be noise.
function spoken(item) {
  const words = (node) => node.ariaLabel ?? node.alt ?? node.data ?? [...node.childNodes].map(words).join(node.matches("ul, a") ? " " : "");
  return [...item.querySelectorAll(".content > :not(pre), .files > *")].map(words).join("\n").replaceAll("\u200b", "");
}
