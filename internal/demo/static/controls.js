import { changed, element } from "./dom.js";

const buttonType = 2;
const styles = { 1: "primary", 2: "secondary", 3: "success", 4: "danger", 5: "secondary" };
const arrows = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

// drawControls repaints a message's buttons and menus in place, so that focus
// stays where it is. use(customId, values) sends a press or a selection.
export function drawControls(container, rows, use) {
  container.onkeydown = (event) => moveFocus(container, event);
  resize(container, rows.length, () => element("div", { className: "row" }));
  rows.forEach((components, r) => {
    const row = container.children[r];
    const isMenu = components[0].type !== buttonType;
    if (row.classList.contains("menu") !== isMenu) row.replaceChildren();
    row.classList.toggle("menu", isMenu);
    row.classList.toggle("cards", !isMenu && components.every(({ label = "" }) => [...label].length <= 3));
    if (isMenu) return drawMenu(row, components[0], use);
    resize(row, components.length, () => element("button", { type: "button" }));
    components.forEach((component, c) => drawButton(row.children[c], component, use));
  });
}

function resize(parent, size, make) {
  while (parent.children.length > size) parent.lastChild.remove();
  while (parent.children.length < size) parent.append(make());
}

function face({ emoji, label }) {
  return [emoji && element("span", { className: "emoji" }, emoji.name), label].filter(Boolean);
}

function drawButton(button, component, use) {
  if (!changed(button, component)) return;
  button.className = `control ${styles[component.style]}`;
  button.replaceChildren(...face(component));
  // A truly disabled button would drop the focus. Links lead off this computer.
  const inert = Boolean(component.disabled || component.url);
  button.ariaDisabled = String(inert);
  button.onclick = () => inert || busy(button, use(component.custom_id, null));
}

async function busy(control, work) {
  control.ariaBusy = "true";
  await work;
  control.ariaBusy = "false";
}

// A native select would send a choice at each arrow key, so a menu is a button
// that opens a list of buttons.
function drawMenu(row, menu, use) {
  if (row.children.length === 0) {
    row.append(element("button", { type: "button", className: "control opener", ariaExpanded: "false" }),
      element("div", { className: "lines", role: "group", hidden: true }));
  }
  const [opener, lines] = row.children;
  if (!changed(lines, menu)) return;
  const several = (menu.max_values ?? 1) > 1;
  const chosen = new Set(menu.options.filter((option) => option.default).map((option) => option.value));
  const setOpen = (open) => {
    if (lines.contains(document.activeElement)) opener.focus();
    lines.hidden = !open;
    opener.ariaExpanded = String(open);
    if (!open) return;
    lines.firstChild.focus();
    lines.scrollIntoView({ block: "nearest" });
  };
  const submit = (values) => {
    setOpen(false);
    busy(opener, use(menu.custom_id, values));
  };
  const line = (option) => {
    const button = element("button", { type: "button", value: option.value }, ...face(option), element("small", {}, option.description ?? ""));
    if (several) button.ariaPressed = String(chosen.has(option.value));
    button.onclick = () => {
      if (!several) return submit([option.value]);
      if (!chosen.delete(option.value)) chosen.add(option.value);
      button.ariaPressed = String(chosen.has(option.value));
    };
    return button;
  };

  const focused = lines.contains(document.activeElement) ? document.activeElement.value : null;
  lines.ariaLabel = menu.placeholder || "Make a selection";
  lines.replaceChildren(...menu.options.map(line));
  if (several) lines.append(element("button", { type: "button", className: "done", onclick: () => submit([...chosen]) }, "Done"));
  if (focused !== null) ([...lines.children].find((button) => button.value === focused) ?? lines.firstChild).focus();

  opener.textContent = menu.options.filter((option) => option.default).map((option) => option.label).join(", ") || lines.ariaLabel;
  opener.ariaDisabled = String(Boolean(menu.disabled));
  opener.onclick = () => menu.disabled || setOpen(lines.hidden);
  if (menu.disabled) setOpen(false);
  lines.onkeydown = (event) => {
    if (event.key === "Escape") setOpen(false);
    if (!arrows[event.key]) return;
    const [down, right] = arrows[event.key];
    event.target[down + right > 0 ? "nextElementSibling" : "previousElementSibling"]?.focus();
    event.preventDefault();
    event.stopPropagation();
  };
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
