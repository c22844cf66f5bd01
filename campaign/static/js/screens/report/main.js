// The server draws the report. An open one is drawn again once its names are erased, or its key is ended.
import { call, Refused } from "../../api.js";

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
