// While the teams pass the tablet round, every page of this browser gives way to its holder's: an old one
// reached by Back, a bookmark, another tab. Each returns to where it was when the referee takes it back.
// This is a plain script in every page's head, so that it acts before anything is drawn.
(function () {
  const RULEBOOK = /^\/rules\//;
  /** A projector's window may stay open beside the tablet's. */
  const PROJECTOR = /^\/c\/[^/]+\/spectator\/(replay\/|report\/)?$/;
  const here = location.pathname;
  const isHeldPage = /^\/c\/[^/]+\/[^/]+\/tablet\/$/.test(here);

  /** What tablet/holder.js has stored. @returns {{seat?: string, referee?: string}} Two addresses. */
  function stored() {
    try {
      return JSON.parse(localStorage.getItem("tablet") || "{}");
    } catch {
      return {}; // Without storage, the tablet cannot have been handed over.
    }
  }

  /** @param {string} address */
  function leave(address) {
    document.documentElement.style.display = "none";
    window.stop(); // Otherwise the page would go on to fetch its secrets.
    location.replace(address);
  }

  function follow() {
    const { seat, referee } = stored();
    if (!seat) {
      if (!isHeldPage) return;
      const before = sessionStorage.getItem("before-tablet");
      sessionStorage.removeItem("before-tablet");
      sessionStorage.removeItem("is-tablet");
      return leave(before || referee || "/");
    }
    // In the tablet's own tab, a way back to the map must lead to the page that has the bar.
    if (isHeldPage) sessionStorage.setItem("is-tablet", "yes");
    const isProjector = PROJECTOR.test(here) && !sessionStorage.getItem("is-tablet");
    if (isProjector || RULEBOOK.test(here) || (here.startsWith(seat) && here !== seat)) return;
    if (!sessionStorage.getItem("is-tablet") && !sessionStorage.getItem("before-tablet"))
      sessionStorage.setItem("before-tablet", location.href);
    leave(`${seat}tablet/`);
  }

  /** A deleted campaign has no page from which to take the tablet back. */
  async function releaseIfDeleted() {
    if (!isHeldPage || document.body.dataset.screen || (await fetch(here)).status !== 404) return;
    localStorage.removeItem("tablet");
    leave("/");
  }

  follow();
  addEventListener("storage", ({ key }) => key === "tablet" && follow());
  addEventListener("pageshow", ({ persisted }) => persisted && follow());
  document.addEventListener("visibilitychange", follow); // A suspended tab hears no storage event.
  addEventListener("tablet", follow);
  addEventListener("DOMContentLoaded", releaseIfDeleted);
})();
