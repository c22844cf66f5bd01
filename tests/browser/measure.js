// Runs in the page, and lists the text that is cut off and the controls that cannot be reached. See measure.py.
({ ignore, unscrolled }) => {
  const CONTROLS = "button, a[href], input:not([type=hidden]), select, textarea, summary, [role=button], [role=tab]";
  const root = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);

  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const counts = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(ignore);
  const words = (element) => (element.ariaLabel || element.textContent.trim() || element.outerHTML).slice(0, 50);
  const overflow = (element, axis) => getComputedStyle(element)[`overflow${axis}`];
  const scrolls = (element, axis) => ["auto", "scroll"].includes(overflow(element, axis));
  const hides = (element, axis) => ["hidden", "clip"].includes(overflow(element, axis));

  /** A line's box is taller than its letters, so a third of it may be lost above or below. */
  function sticksOut(line, frame, axis) {
    if (axis === "X") return line.left < frame.left - 1 || line.right > frame.right + 1;
    return line.top < frame.top - line.height / 3 || line.bottom > frame.bottom + line.height / 3;
  }

  /** The boxes that cut off what an element holds, up to the first one that the reader can scroll. */
  function frames(element, axis) {
    const found = [];
    for (const parent of lineage(element)) {
      if (scrolls(parent, axis)) return found;
      if (hides(parent, axis)) found.push(parent.getBoundingClientRect());
      if (getComputedStyle(parent).position === "fixed") return [...found, screen];
    }
    return axis === "X" ? [...found, screen] : found;
  }

  function isClipped(text) {
    const range = new Range();
    range.selectNodeContents(text);
    const lines = [...range.getClientRects()].filter((line) => line.width);
    const cutAlong = (axis) =>
      frames(text.parentElement, axis).some((frame) => lines.some((line) => sticksOut(line, frame, axis)));
    return cutAlong("X") || cutAlong("Y");
  }

  function* clipped() {
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = texts.currentNode;
      if (text.data.trim() && counts(text.parentElement) && isClipped(text)) yield `“${text.data.trim()}” is cut off`;
    }
  }

  /** What keeps a finger from the control where it stands, if anything does. */
  function obstacle(control) {
    const [box] = control.getClientRects();
    if (box.width < 2 || box.height < 2) return null;
    const tall = box.height > innerHeight / 2;
    if (sticksOut(box, screen, "X") || (!tall && (box.top < -1 || box.bottom > innerHeight + 1))) {
      return "is off the screen";
    }
    const own = [control, ...(control.labels ?? [])];
    const sideways = [0.5, 0.15, 0.85].map((x) => [x, 0.5]);
    for (const [x, y] of tall ? sideways : [...sideways, [0.5, 0.15], [0.5, 0.85]]) {
      const top = document.elementFromPoint(box.left + x * box.width, box.top + y * box.height);
      if (top && !own.some((part) => part.contains(top))) return `is covered by <${top.localName}> “${words(top)}”`;
    }
    return null;
  }

  /** The same, after scrolling as a person could. Every box is then put back where it was. */
  function obstacleAfterScrolling(control) {
    const before = lineage(control).map((box) => ({ box, left: box.scrollLeft, top: box.scrollTop }));
    const restore = ({ box, left, top }) => box.scrollTo({ left, top, behavior: "instant" });
    control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    before.filter(({ box }) => hides(box, "X") && hides(box, "Y")).forEach(restore);
    const found = obstacle(control);
    before.forEach(restore);
    return found;
  }

  function* unreachable() {
    for (const control of root.querySelectorAll(CONTROLS)) {
      if (!counts(control) || control.closest("[inert]")) continue;
      if (getComputedStyle(control).pointerEvents === "none") continue;
      const mayScroll = !unscrolled || !control.closest(unscrolled);
      const fault = obstacle(control) && (mayScroll ? obstacleAfterScrolling(control) : obstacle(control));
      if (fault) yield `“${words(control)}” ${fault}`;
    }
  }

  /** A piece may be panned out of sight, also behind an opaque rail, but no loose zoom button may lie on it. */
  function* underZoom() {
    for (const piece of root.querySelectorAll("[data-unit], [data-hull], .pw-figure, .tg-counter")) {
      const box = piece.getBoundingClientRect();
      const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
      const holds = (frame) => frame.left < x && x < frame.right && frame.top < y && y < frame.bottom;
      const zoom = document.elementFromPoint(x, y)?.closest(".map-zoom button, .surface-zoom button");
      const loose = zoom && getComputedStyle(zoom.parentElement).backgroundColor === "rgba(0, 0, 0, 0)";
      if (loose && frames(piece, "X").every(holds)) yield `“${words(zoom)}” covers the piece “${words(piece)}”`;
    }
  }

  return document.fonts.ready
    .then(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))
    .then(() => [...clipped(), ...unreachable(), ...underZoom()]);
};
