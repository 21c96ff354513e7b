import { byId, element, face } from "./dom.js";

const sheet = byId("sheet");
const lines = byId("lines");
const steps = { ArrowUp: "previousElementSibling", ArrowDown: "nextElementSibling" };

// openMenu lists a select menu's options in a dialog, and calls choose with the
// ones picked. The list is a copy outside the message, so an edit of the message
// cannot move a line from under a finger.
export function openMenu(menu, title, choose) {
  const several = (menu.max_values ?? 1) > 1;
  const options = menu.options ?? [];
  const chosen = new Set(options.filter((option) => option.default));
  const submit = (picked) => {
    sheet.close();
    choose(picked);
  };
  const line = (option) => {
    const button = element("button", { type: "button" }, ...face(option), element("small", {}, option.description ?? ""));
    if (several) button.ariaPressed = String(chosen.has(option));
    button.onclick = () => {
      if (!several) return submit([option]);
      if (!chosen.delete(option)) chosen.add(option);
      button.ariaPressed = String(chosen.has(option));
    };
    return button;
  };
  byId("sheet-title").textContent = title;
  lines.replaceChildren(...options.map(line));
  if (several) lines.append(element("button", { type: "button", className: "done", onclick: () => submit([...chosen]) }, "Done"));
  sheet.showModal();
  lines.firstChild?.focus();
}

lines.onkeydown = (event) => {
  if (!steps[event.key]) return;
  event.target[steps[event.key]]?.focus();
  event.preventDefault();
};
// A click on the backdrop has the dialog itself as its target.
sheet.onclick = ({ target }) => (target === sheet || target.id === "sheet-close") && sheet.close();
