let ahead = 0; // of this computer's clock, in milliseconds

const units = [["year", 31536000], ["month", 2592000], ["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];

// setClock makes relative times follow the demo's clock.
export function setClock(now) {
  ahead = now - Date.now();
  tickAll();
}

// tick rewrites a time element as "in 5 seconds" or the like.
export function tick(shown) {
  const seconds = (new Date(shown.dateTime) - Date.now() - ahead) / 1000;
  const [unit, size] = units.find(([, size]) => Math.abs(seconds) >= size) ?? units.at(-1);
  shown.textContent = new Intl.RelativeTimeFormat(shown.lang).format(Math.round(seconds / size), unit);
}

// sentAt is a message's time, with its date unless that is today's.
export function sentAt(time, locale) {
  const sent = new Date(time);
  const today = sent.toDateString() === new Date(Date.now() + ahead).toDateString();
  return sent.toLocaleString(locale, { dateStyle: today ? undefined : "short", timeStyle: "short" });
}

function tickAll() {
  document.querySelectorAll("time.relative").forEach(tick);
  const now = new Date(Date.now() + ahead);
  document.getElementById("hour").textContent = now.toISOString().slice(11, 16);
  const date = now.toLocaleString("en", { weekday: "short", day: "numeric", month: "short", timeZone: "UTC" });
  const today = document.getElementById("today");
  if (today.textContent !== date) today.textContent = date; // a rewrite would be read out again
}

setInterval(tickAll, 1000);
