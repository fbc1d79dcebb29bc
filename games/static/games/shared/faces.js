// The players' mugshots: animals for people, and household appliances for bots.

import { STATIC } from "./static.js";
import { gettext } from "./text.js";

/** The faces that a person may choose, each with its name in the reader's language. @returns {Record<string, string>} */
export function peoplesFaces() {
  return {
    fox: gettext("Fox"),
    owl: gettext("Owl"),
    cat: gettext("Cat"),
    bulldog: gettext("Bulldog"),
    rabbit: gettext("Rabbit"),
    frog: gettext("Frog"),
    pig: gettext("Pig"),
    bear: gettext("Bear"),
    penguin: gettext("Penguin"),
    lion: gettext("Lion"),
    koala: gettext("Koala"),
    walrus: gettext("Walrus"),
    mouse: gettext("Mouse"),
    goat: gettext("Goat"),
    crocodile: gettext("Crocodile"),
    panda: gettext("Panda"),
  };
}

/** @param {string} face */
export function faceUrl(face) {
  return `${STATIC}heist/art/faces/${face}.svg`;
}
