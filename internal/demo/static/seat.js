// The seat is who is playing, and in which channel. It lives in the address, so
// that a reload keeps it and two tabs can be two players.
const saved = new URLSearchParams(location.hash.slice(1));

const numberIn = (field, pattern) => (pattern.test(saved.get(field)) ? Number(saved.get(field)) : 0);

export const seat = { player: numberIn("player", /^[0-5]$/), channel: numberIn("channel", /^[0-2]$/) };

export const stopped = "The demo has stopped. Run “memorybot demo” again to go on.";

export const seatURL = (path) => `seats/${seat.player}/${seat.channel}/${path}`;

export function moveSeat(change) {
  Object.assign(seat, change);
  history.replaceState(null, "", `#${new URLSearchParams(seat)}`);
}

// post acts as the seat's player. It throws an error whose message can be shown.
export async function post(action, body) {
  const response = await fetch(seatURL(action), { method: "POST", body: JSON.stringify(body) }).catch(() => {
    throw new Error(stopped);
  });
  if (!response.ok) throw new Error((await response.text()).trim());
  return response.json();
}
