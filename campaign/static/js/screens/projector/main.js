import { mountScreen } from "../../ui/screen.js";
import { Projector } from "./projector.js";

/** Browsers offer this only on the server's own laptop or over https, and may refuse it even there. */
const stayAwake = () => navigator.wakeLock?.request().catch(() => {});
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
mountScreen(Projector);
