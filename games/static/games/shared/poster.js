// The picture of a game's result, to save and send to the group's chat. It shows no code and no link.

import { ART } from "./dom.js";
import { faceUrl } from "./faces.js";
import { dollars, ngettext } from "./text.js";

const WIDTH = 1080;
const MARGIN = 60;
const TOP = 800; // the height of the winners' part
const ROW = 124;

/** One of the page's design tokens. @param {string} name */
const token = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

/** @param {string} url @returns {Promise<HTMLImageElement>} */
function load(url) {
  return new Promise((resolve, reject) => {
    const image = Object.assign(new Image(), { onload: () => resolve(image), onerror: reject, src: url });
  });
}

/** It fails if the art cannot be fetched. @param {View} view Of a finished game. @returns {Promise<HTMLCanvasElement>} */
export async function resultPicture(view) {
  const players = view.players.filter((it) => it.dealt_in).sort((one, other) => other.cash - one.cash);
  const winners = players.filter((it) => view.winners.includes(it.seat));
  const others = players.filter((it) => !winners.includes(it));
  const [logo, ...faces] = await Promise.all([`${ART}logo.svg`, ...players.map((it) => faceUrl(it.face))].map(load));
  await document.fonts.load(`1em ${token("font-display")}`);

  const columns = others.length > 4 ? 2 : 1;
  const rows = Math.ceil(others.length / columns);
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: TOP + 150 + rows * ROW });
  const pen = new Pen(canvas);
  const faceOf = (/** @type {Player} */ player) => faces[players.indexOf(player)];

  pen.fill("ink", 0, 0, WIDTH, canvas.height);
  pen.rays();
  pen.fill("ink", 0, 0, WIDTH, 170);
  pen.context.drawImage(logo, MARGIN, 15, 280, 140);
  const date = new Date(view.now).toLocaleDateString(document.documentElement.lang, { day: "numeric", month: "long", year: "numeric" });
  pen.write(date, WIDTH - MARGIN, 85, { size: 40, colour: "sand", align: "right", room: 600 });
  pen.banner(ngettext("The winner", "The winners", winners.length), 245);
  const share = (WIDTH - 2 * MARGIN) / winners.length;
  winners.forEach((player, index) => {
    const [middle, size] = [MARGIN + share * (index + 0.5), Math.min(290, share - 30)];
    pen.mugshot(player, faceOf(player), middle - size / 2, 615 - size, size);
    pen.write(player.name, middle, 668, { size: 68, colour: "paper", align: "center", room: share - 20 });
    pen.write(dollars(player.cash), middle, 750, { size: 84, colour: "paper", align: "center", room: share - 20, display: true });
  });
  const width = (WIDTH - MARGIN) / columns - MARGIN;
  others.forEach((player, index) => {
    const [left, top] = [MARGIN + Math.floor(index / rows) * (width + MARGIN), TOP + 40 + (index % rows) * ROW];
    pen.mugshot(player, faceOf(player), left, top, 100);
    pen.write(player.name, left + 122, top + 50, { size: 46, colour: "paper", room: width - 250 });
    pen.write(dollars(player.cash), left + width, top + 50, { size: 62, colour: "gold", align: "right", room: 115, display: true });
  });
  const heists = ngettext("After %(count)s heist", "After %(count)s heists", view.turn);
  const footer = [view.gang, heists].filter(Boolean).join(" · ");
  pen.write(footer, WIDTH / 2, canvas.height - 60, { size: 40, colour: "sand", align: "center", room: WIDTH - 2 * MARGIN });
  return canvas;
}

/** Draws on a canvas in the poster's inks. */
class Pen {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.context.textBaseline = "middle";
  }

  /** @param {string} colour @param {[number, number, number, number]} box */
  fill(colour, ...box) {
    this.context.fillStyle = token(colour);
    this.context.fillRect(...box);
  }

  rays() {
    const { context } = this;
    this.fill("red", 0, 0, WIDTH, TOP);
    context.save();
    context.clip(new Path2D(`M0 0H${WIDTH}V${TOP}H0z`));
    context.translate(WIDTH / 2, 470);
    Object.assign(context, { fillStyle: token("orange"), globalAlpha: 0.35 });
    for (let ray = 0; ray < 16; ray++) {
      context.rotate(Math.PI / 8);
      context.fill(new Path2D("M0 0L900 -85V85z"));
    }
    context.restore();
  }

  /** @param {string} text @param {number} y */
  banner(text, y) {
    const { context } = this;
    context.save();
    context.translate(WIDTH / 2, y);
    context.rotate(-0.035);
    this.fill("gold", -310, -52, 620, 104);
    this.write(text, 0, 4, { size: 84, colour: "ink", align: "center", room: 570, display: true });
    context.restore();
  }

  /** @param {Player} player @param {HTMLImageElement} face @param {number} x @param {number} y @param {number} size */
  mugshot(player, face, x, y, size) {
    const edge = size / 30;
    this.fill("paper", x - edge, y - edge, size + 2 * edge, size + 2 * edge);
    this.fill(`player-${player.mark}`, x, y, size, size);
    this.context.drawImage(face, x, y, size, size);
  }

  /**
   * Text that is wider than its `room` is squeezed.
   * @param {string} text @param {number} x @param {number} y
   * @param {{size: number, colour: string, room: number, align?: CanvasTextAlign, display?: boolean}} style
   */
  write(text, x, y, { size, colour, room, align = "left", display = false }) {
    const font = `700 ${size}px ${token(display ? "font-display" : "font-body")}`;
    Object.assign(this.context, { font, fillStyle: token(colour), textAlign: align });
    this.context.fillText(text, x, y, room);
  }
}
