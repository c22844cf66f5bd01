// The picture of the day, drawn on a canvas in the shape that chats show whole.
/** @typedef {import("../types.js").View} View */
/** @typedef {import("../types.js").Chart & {picture?: string}} Chart */
/** @typedef {import("../types.js").Shapes["Hosting"]} Venue */
/** @typedef {CanvasRenderingContext2D} Pen */
/**
 * @typedef {{size: number, color?: string, plain?: boolean, x?: number, width?: number,
 *   align?: CanvasTextAlign}} Type
 */

const [WIDTH, HEIGHT, MARGIN, FOOT] = [1080, 1350, 54, 190];
const INNER = WIDTH - 2 * MARGIN;
const [NIGHT, PANEL, LAND, TEXT, MUTED, GOLD] = [
  "#08131f",
  "#112234",
  "#2c445e",
  "#f5eedc",
  "#a9b9ca",
  "#e9bf6b",
];
const DISPLAY = '"Big Shoulders", "Arial Narrow", sans-serif';
const NAMES_HEIGHT = 250;

/** The style sheet's colour for a team. @param {string} team */
function fillOf(team) {
  const probe = document.body.appendChild(
    Object.assign(document.createElement("i"), { className: `team-${team}` }),
  );
  const fill = getComputedStyle(probe).getPropertyValue("--team");
  probe.remove();
  return fill;
}

/** @param {string | null | undefined} src */
async function loaded(src) {
  if (!src) return null;
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}

/** @param {number} size @param {boolean} [plain] */
const font = (size, plain) => (plain ? `${size}px system-ui, sans-serif` : `800 ${size}px ${DISPLAY}`);

/** One line, made smaller until it fits. @param {Pen} pen @param {string} text @param {number} y @param {Type} type */
function write(pen, text, y, { size, color = TEXT, plain, x = WIDTH / 2, width = INNER, align = "center" }) {
  pen.font = font(size, plain);
  pen.font = font(size * Math.max(0.5, Math.min(1, width / pen.measureText(text).width)), plain);
  Object.assign(pen, { fillStyle: color, textAlign: align, textBaseline: "middle" });
  pen.fillText(text, x, y, width);
}

/**
 * @param {Pen} pen @param {Chart} chart @param {View["owners"]} owners @param {HTMLImageElement | null} background
 * @param {number} top @param {number} bottom
 */
function drawMap(pen, chart, owners, background, top, bottom) {
  const scale = Math.min((WIDTH - MARGIN) / chart.width, (bottom - top) / chart.height);
  const fills = new Map([...new Set(Object.values(owners))].map((team) => [team, fillOf(team)]));
  pen.save();
  pen.translate((WIDTH - chart.width * scale) / 2, (top + bottom - chart.height * scale) / 2);
  pen.scale(scale, scale);
  pen.beginPath();
  pen.rect(0, 0, chart.width, chart.height);
  pen.clip();
  if (background) pen.drawImage(background, 0, 0, chart.width, chart.height);
  Object.assign(pen, { fillStyle: PANEL, strokeStyle: NIGHT, lineWidth: 2 / scale, lineJoin: "round" });
  pen.globalAlpha = background ? 0.65 : 1;
  pen.fill(new Path2D(chart.scenery ?? ""), "evenodd");
  for (const { id, outline } of chart.territories) {
    const land = new Path2D(outline);
    pen.fillStyle = fills.get(owners[id]) ?? LAND;
    pen.fill(land, "evenodd");
    pen.stroke(land);
  }
  pen.restore();
  write(pen, chart.credit ?? "", bottom + 14, { size: 15, color: MUTED, plain: true });
}

/** @param {Pen} pen @param {string[]} names @param {number} width */
const linesOf = (pen, names, width) =>
  names.reduce((/** @type {string[]} */ lines, name) => {
    const longer = `${lines.at(-1)} · ${name}`;
    return lines.length && pen.measureText(longer).width <= width
      ? [...lines.slice(0, -1), longer]
      : [...lines, name];
  }, []);

/** The largest type in which all the names fit. @param {Pen} pen @param {string[][]} teams @param {number} width */
function namesFitted(pen, teams, width) {
  for (let size = 30; ; size -= 1) {
    pen.font = font(size, true);
    const lines = teams.map((names) => linesOf(pen, names, width));
    const height = 1.3 * size * Math.max(...lines.map(({ length }) => length));
    if (height <= NAMES_HEIGHT || size === 2) return { size, lines, height };
  }
}

/**
 * A column for each team, best first, above the foot. It returns their top.
 * @param {Pen} pen @param {View} view @param {boolean} named
 */
function drawTeams(pen, view, named) {
  const teams = view.places.flatMap(({ team }) => view.teams.filter(({ color }) => color === team));
  const [step, width] = [INNER / teams.length, INNER / teams.length - 20];
  const came = named ? view.players.filter((one) => one.presence !== "absent" || one.last_bout) : [];
  const names = teams.map(({ color }) => came.filter(({ team }) => team === color).map(({ label }) => label));
  const { size, lines, height } = namesFitted(pen, names, width);
  const top = HEIGHT - FOOT - height - 104;
  teams.forEach(({ color, name }, at) => {
    const x = MARGIN + step * (at + 0.5);
    pen.fillStyle = fillOf(color);
    pen.fillRect(x - width / 2, top, width, 12);
    write(pen, name, top + 48, { size: 48, x, width });
    lines[at].forEach((line, n) =>
      write(pen, line, top + 82 + 1.3 * size * (n + 0.5), { size, x, width, plain: true }),
    );
  });
  return top;
}

/** @param {Pen} pen @param {Venue["mark"]} mark @param {HTMLImageElement | null} logo */
function drawMark(pen, mark, logo) {
  const middle = HEIGHT - FOOT / 2;
  pen.fillStyle = PANEL;
  pen.fillRect(0, HEIGHT - FOOT, WIDTH, FOOT);
  let x = MARGIN;
  if (logo) {
    const scale = Math.min(300 / logo.width, 120 / logo.height);
    const [width, height] = [logo.width * scale, logo.height * scale];
    pen.fillStyle = "#fff";
    pen.fillRect(x, middle - height / 2 - 8, width + 16, height + 16);
    pen.drawImage(logo, x + 8, middle - height / 2, width, height);
    x += width + 48;
  }
  /** @type {Omit<Type, "size">} */
  const column = logo ? { x, width: WIDTH - MARGIN - x, align: "left" } : {};
  const { name, contact } = mark ?? { name: "Laser/WAR", contact: "" };
  write(pen, name, middle - (contact ? 24 : 0), { ...column, size: 64 });
  write(pen, contact, middle + (name ? 38 : 0), { ...column, size: 32, color: GOLD, plain: true });
}

/**
 * A campaign is often named after a child, so its name too appears only if the picture is `named`.
 * @param {{view: View, chart: Chart, venue: Venue, named: boolean}} day @returns {Promise<Blob>}
 */
export async function pictureOf({ view, chart, venue, named }) {
  const [logo, background] = await Promise.all([
    loaded(venue.mark?.logo),
    loaded(chart.picture),
    document.fonts.load(font(64)),
  ]);
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.fillStyle = NIGHT;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  const winners = view.teams.filter(({ color }) => view.winners.includes(color)).map(({ name }) => name);
  write(pen, `${named ? view.name : "Laser/WAR"} · ${venue.played}`, 66, {
    size: 32,
    color: MUTED,
    plain: true,
  });
  write(pen, winners.length > 1 ? "A SHARED VICTORY" : "VICTORY FOR", 140, { size: 54, color: GOLD });
  write(pen, new Intl.ListFormat("en-GB").format(winners), 236, { size: 140 });
  drawMap(pen, chart, view.owners, background, 326, drawTeams(pen, view, named) - 44);
  drawMark(pen, venue.mark, logo);
  return new Promise((done, fail) =>
    canvas.toBlob((blob) => (blob ? done(blob) : fail(new Error("No picture"))), "image/jpeg", 0.92),
  );
}
