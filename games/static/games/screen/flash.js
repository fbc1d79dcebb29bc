// One flash at a time that the server names. The host taps when they see it, which measures how late a cast picture is.

import { until } from "../shared/clock.js";
import { h } from "../shared/render.js";
import { gettext } from "../shared/text.js";
import { redrawAfter } from "./state.js";

const LASTS = 700;

/** @param {View} view */
export function flash({ screen_flash }) {
  const wait = screen_flash ? until(screen_flash) : -LASTS;
  redrawAfter(wait > 0 ? wait : wait + LASTS);
  return wait <= 0 && wait > -LASTS && h("div#flash.on-gold", h("p.display", gettext("Tap now!")));
}
