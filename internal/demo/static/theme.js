import { byId } from "./dom.js";

const toggle = byId("dark");
const system = matchMedia("(prefers-color-scheme: dark)");

// The page follows the system until the reader chooses; the choice lasts as long as the tab.
function apply() {
  const theme = sessionStorage.getItem("theme") ?? (system.matches ? "dark" : "light");
  document.documentElement.style.colorScheme = theme;
  toggle.checked = theme === "dark";
}

toggle.onchange = () => {
  sessionStorage.setItem("theme", toggle.checked ? "dark" : "light");
  apply();
};
system.onchange = apply;
apply();
