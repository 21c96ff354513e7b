import { byId } from "./dom.js";

const scroller = byId("scroller");
const hint = byId("unread");

let following = true; // whether the end of the chat should stay in view
let lastTop = 0;

// Only a scroll upwards stops the following, since new messages also move the end away.
scroller.onscroll = () => {
  const atEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 8;
  following = atEnd || (following && scroller.scrollTop >= lastTop);
  lastTop = scroller.scrollTop;
  if (following) hint.hidden = true;
};
const resized = new ResizeObserver(keepEndInView);
resized.observe(scroller);
resized.observe(byId("messages"));
hint.onclick = followNewest;

export function followNewest() {
  following = true;
  hint.hidden = true;
  keepEndInView();
}

export function keepEndInView() {
  if (following) scroller.scrollTop = scroller.scrollHeight;
}

// hintAtNewMessage tells a reader who has scrolled up that there is more below.
export function hintAtNewMessage() {
  hint.hidden = following;
}
