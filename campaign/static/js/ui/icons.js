import { html, memo } from "./preact.js";

const ICONS = {
  arrow: "M4 12h16m-6-6 6 6-6 6",
  back: "M20 12H4m6-6-6 6 6 6",
  check: "m4 13 5 5L20 6",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18m0 4v5l3 3",
  close: "M6 6l12 12M18 6 6 18",
  crown: "M4 18 3 7l5 4 4-7 4 7 5-4-1 11z",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0m10-2a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  fit: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  ghost: "M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zm4.5-11v1m5-1v1",
  home: "M4 20V5h3v3h3.5V5h3v3H17V5h3v15h-6v-5h-4v5z",
  menu: "M4 6h16M4 12h16M4 18h16",
  merge: "M5 4c0 7 7 5 7 11 0-6 7-4 7-11m-7 11v6m-4-4 4 4 4-4",
  minus: "M5 12h14",
  pause: "M8 5v14m8-14v14",
  person: "M12 3a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M5 21c0-10 14-10 14 0z",
  play: "M7 4v16l13-8z",
  plus: "M5 12h14M12 5v14",
  shield: "M12 3 4 6c0 8 2 12 8 15 6-3 8-7 8-15z",
  sound: "M3 9v6h4l5 4V5L7 9zm13 0c2 2 2 4 0 6m3-9c3.5 4 3.5 8 0 12",
  exit: "M10 4H4v16h6m0-8h11m-4-4 4 4-4 4",
  swap: "M4 8h16m-4-4 4 4-4 4M20 16H4m4-4-4 4 4 4",
  swords: "m4 4 16 16M20 4 4 20m9-1 6-6M5 13l6 6",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  warning: "M12 3 2 20h20zm0 7v4m0 3v.1",
  dice: "M4 4h16v16H4zm4.5 4.5v.1M12 12v.1m3.5 3.4v.1",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zm6-2v14m6-12v14",
  upload: "M12 16V4M7 9l5-5 5 5M4 20h16",
  download: "M12 3v12m-5-5 5 5 5-5M4 20h16",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  wifi: "M2 9c6-6 14-6 20 0M5.5 13c4-4 9-4 13 0M9 16.5c2-1.7 4-1.7 6 0M12 20v.1",
};

/** @typedef {keyof typeof ICONS} IconName */

/** A picture beside words: screen readers skip it. */
export const Icon = memo(
  (/** @type {{name: IconName}} */ { name }) =>
    html`<svg class="icon icon-${name}" viewBox="0 0 24 24" aria-hidden="true">
      <path d=${ICONS[name]} />
    </svg>`,
);
