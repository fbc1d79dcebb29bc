// Shows the replay one step at a time. The address's fragment names the step, so a link can point at one heist.

import { raceChart } from "../reel/race.js";
import { find } from "../shared/dom.js";
import { visits } from "../shared/memory.js";
import { render } from "../shared/render.js";
import { gettext } from "../shared/text.js";

const KEYS = new Map([["ArrowLeft", -1], ["ArrowRight", 1]]);

const steps = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".replay-step")]);
const strip = find(".replay-strip");
const bar = find(".replay-steps");
const buttons = [...bar.querySelectorAll("button")];

function current() {
  return Math.max(0, steps.findIndex((step) => `#${step.id}` === location.hash));
}

function show() {
  const now = current();
  const link = /** @type {HTMLElement} */ (strip.children[now]);
  steps.forEach((step, index) => {
    step.hidden = index !== now;
    strip.children[index].setAttribute("aria-current", index === now ? "step" : "false");
  });
  for (const button of buttons) button.setAttribute("aria-disabled", String(!steps[now + Number(button.dataset.step)]));
  const heists = steps.length - 1;
  const place = now < heists ? gettext("%(number)s of %(heists)s", { number: now + 1, heists }) : gettext("The end");
  find("[role=status]", bar).textContent = place;
  strip.scrollLeft = link.offsetLeft - (strip.clientWidth - link.offsetWidth) / 2;
  window.scrollTo(0, 0);
}

/** Replaces the address, so that the browser's Back leaves the replay. @param {string} fragment */
function go(fragment) {
  history.replaceState(null, "", fragment);
  show();
}

/** @param {number} by */
function move(by) {
  const step = steps[current() + by];
  if (step) go(`#${step.id}`);
}

/** A replay can be shared with strangers, so the page holds no table's code. Only a browser that was there knows it. */
function offerTheWayBack() {
  const link = find(".replay-leave");
  const [code, visit] = Object.entries(visits()).find(([, it]) => it.game === link.dataset.game) || [];
  if (!visit) return;
  link.setAttribute("href", visit.token || !visit.screen ? `/play/${code}/` : `/table/${code}/`);
  link.hidden = false;
}

for (const button of buttons) button.addEventListener("click", () => move(Number(button.dataset.step)));

document.addEventListener("keydown", (event) => {
  const by = KEYS.get(event.key);
  if (!by || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  move(document.dir === "rtl" ? -by : by);
});

for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll('a[href^="#"]'))) {
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(link.hash);
    find("h2", steps[current()]).focus({ preventScroll: true });
  });
}

window.addEventListener("hashchange", show);

render(find(".replay-race"), raceChart(JSON.parse(find("#race").textContent || "")));
bar.hidden = false;
show();
offerTheWayBack();
