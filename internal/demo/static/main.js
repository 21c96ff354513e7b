import { setClock } from "./clock.js";
import { closeSuggestions, notify, send } from "./composer.js";
import { byId, changed, element, onTouchScreen } from "./dom.js";
import { clearMessages, drawMessages } from "./messages.js";
import { followNewest } from "./scroll.js";
import { moveSeat, post, seat, seatURL, stopped } from "./seat.js";
import "./theme.js";

let events;

function watch() {
  if (events) Object.assign(events, { onmessage: null, onclose: null }).close();
  events = new WebSocket(`ws://${location.host}/${seatURL("events")}`);
  events.onopen = () => notify("");
  events.onclose = () => {
    notify(stopped);
    const lost = events;
    setTimeout(() => events === lost && watch(), 2000);
  };
  events.onmessage = (event) => {
    const { now, view } = JSON.parse(event.data);
    setClock(now);
    draw(view);
  };
}

function draw(view) {
  const channels = [...view.channels.map((name) => ({ mark: "#", name })), { mark: "@", name: "Memory" }]; // the last is a direct message
  drawChoices(byId("channels"), "channel", channels);
  drawChoices(byId("players"), "player", view.players.map(({ name }, i) => ({ mark: i + 1, name })));
  drawRoles(view.players);
  if (changed(byId("emoji"), view.emoji)) byId("emoji").replaceChildren(...view.emoji.map((tag) => element("code", {}, tag)));
  drawLanguages(view);
  byId("title").textContent = byId("drawer-toggle").textContent = `${channels[seat.channel].mark} ${channels[seat.channel].name}`;
  drawMessages(view);
  document.body.dataset.seat = `${seat.player}/${seat.channel}`;
}

function drawChoices(fieldset, field, choices) {
  if (!changed(fieldset, choices)) return;
  const labels = choices.map(({ mark, name }, i) => {
    const onchange = () => {
      moveSeat({ [field]: i });
      showDrawer(false);
      closeSuggestions();
      clearMessages();
      watch();
    };
    return element("label", { id: `${field}-${i}` },
      element("input", { type: "radio", name: field, className: "unseen", checked: seat[field] === i, onchange }),
      element("span", { className: `mark ${field}-${i}`, ariaHidden: "true" }, mark),
      element("span", { className: "name" }, name));
  });
  fieldset.replaceChildren(fieldset.firstElementChild, ...labels);
}

function drawRoles(players) {
  if (!changed(byId("roles"), players)) return;
  const holders = players.filter(({ roles }) => roles.length > 0);
  byId("roles").replaceChildren(...holders.map(({ name, roles }) => element("li", {}, `${name}: ${roles.join(", ")} `)));
}

function drawLanguages({ locale, locales }) {
  const menu = byId("language");
  if (changed(menu, locales)) {
    menu.replaceChildren(...locales.map((value) => element("option", { value, lang: value }, ownName(value))));
  }
  menu.value = locale;
}

// ownName is what a language calls itself. It names the region only where Discord has two kinds of the language.
function ownName(locale) {
  const code = /^(zh|es-419|en-GB)/.test(locale) ? locale : locale.split("-")[0];
  const name = new Intl.DisplayNames(locale, { type: "language" }).of(code);
  return name[0].toLocaleUpperCase(locale) + name.slice(1);
}

// On a phone, all of the sidebar but the players is in a drawer.
function showDrawer(open) {
  byId("drawer-toggle").ariaExpanded = String(open);
}

const exampleEvent = "/memory-admin event add name:Game night channel:#games when:19:00 every:day rounds:2 role:@Players";

// nextEvent moves the clock on and shows the event's channel, or else says how to add one.
async function nextEvent() {
  notify("");
  const channel = await post("next-event", {});
  showDrawer(false);
  followNewest();
  if (channel >= 0) return byId(`channel-${channel}`).click();
  notify(`No event is coming. Player One can add one: ${exampleEvent}`);
  if (seat.player === 0 && seat.channel < 2) byId("input").value ||= exampleEvent;
}

byId("drawer-toggle").onclick = ({ target }) => showDrawer(target.ariaExpanded !== "true");
document.querySelector("main").addEventListener("focusin", () => showDrawer(false));
document.querySelector("main").addEventListener("click", () => showDrawer(false));
byId("language").onchange = ({ target }) => post("language", target.value).catch((error) => notify(error.message));
byId("next-day").onclick = () => post("next-day", {}).catch((error) => notify(error.message));
byId("next-event").onclick = () => nextEvent().catch((error) => notify(error.message));
for (const id of ["start", "practice"]) byId(id).onclick = () => send(byId(id).textContent);

if (!onTouchScreen()) byId("input").focus();
watch();
