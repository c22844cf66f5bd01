// For a page on which the server has written names: it is drawn again once they are erased, or its key is ended.
import { call, Refused } from "./api.js";

const LOOK_AGAIN = 3000;

function check() {
  if (document.hidden) return;
  call("GET", "").then(
    ({ erasures }) => String(erasures) !== document.body.dataset.erasures && location.reload(),
    (error) => error instanceof Refused && error.status < 500 && location.reload(),
  );
}

setInterval(check, LOOK_AGAIN);
document.addEventListener("visibilitychange", check);
