import { changed, element, face } from "./dom.js";
import { openMenu } from "./menu.js";

const buttonType = 2;
const styles = { 1: "primary", 2: "secondary", 3: "success", 4: "danger", 5: "secondary" };
const arrows = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

// drawControls repaints a message's buttons and menus in place, so that focus
// stays where it is. use(customId, values) sends a press or a selection.
export function drawControls(container, rows, version, use) {
  container.onkeydown = (event) => moveFocus(container, event);
  resize(container, rows.length, () => element("div", { className: "row" }));
  rows.forEach((components, r) => {
    const row = container.children[r];
    const isMenu = components[0].type !== buttonType;
    row.classList.toggle("menu", isMenu);
    row.classList.toggle("cards", isCards(components));
    resize(row, components.length, () => element("button", { type: "button" }));
    components.forEach((component, c) => {
      const button = row.children[c];
      if (changed(button, [component, version])) (isMenu ? drawMenu : drawButton)(button, component, use);
    });
  });
}

// isCards tells a row of many short labels, whose buttons share its width.
const isCards = (components) => components.length >= 4 && components.every(({ label = "" }) => [...label].length <= 7);

function resize(parent, size, make) {
  while (parent.children.length > size) parent.lastChild.remove();
  while (parent.children.length < size) parent.append(make());
}

function drawButton(button, component, use) {
  button.ariaHasPopup = null;
  button.className = `control ${styles[component.style]}`;
  button.replaceChildren(...face(component));
  // The disabled attribute would drop the focus, hence aria-disabled. Link buttons
  // do nothing either, because the demo never leaves this computer.
  const inert = Boolean(component.disabled || component.url);
  button.ariaDisabled = String(inert);
  button.onclick = () => inert || busy(button, use(component.custom_id, null));
}

async function busy(control, work) {
  control.ariaBusy = "true";
  await work;
  control.ariaBusy = "false";
}

function drawMenu(opener, menu, use) {
  const title = menu.placeholder || "Make a selection";
  const show = (options) => opener.replaceChildren(element("span", {}, options.map(({ label }) => label).join(", ") || title));
  opener.className = "control opener";
  opener.ariaHasPopup = "dialog";
  opener.ariaDisabled = String(Boolean(menu.disabled));
  show((menu.options ?? []).filter((option) => option.default));
  opener.onclick = () => menu.disabled || openMenu(menu, title, (picked) => {
    show(picked); // as in Discord, a choice stays until the bot edits the message
    busy(opener, use(menu.custom_id, picked.map(({ value }) => value)));
  });
}

// positionOf returns the row and column of the control that holds target, if any.
export function positionOf(container, target) {
  const r = [...container.children].findIndex((row) => row.contains(target));
  return r < 0 ? null : [r, Math.max(0, controlsIn(container.children[r]).indexOf(target))];
}

// focusAt focuses the control nearest to a position, and reports whether there is one.
export function focusAt(container, [r, c]) {
  const nearest = (list, i) => list[Math.max(0, Math.min(i, list.length - 1))];
  const row = nearest(container.children, r);
  if (row) nearest(controlsIn(row), c).focus();
  return Boolean(row);
}

const controlsIn = (row) => [...row.querySelectorAll(".control")];

function moveFocus(container, event) {
  if (!arrows[event.key] || event.altKey || event.metaKey) return;
  const [r, c] = positionOf(container, event.target);
  const [down, right] = arrows[event.key];
  focusAt(container, [r + down, c + right]);
  event.preventDefault();
}
