// Small helpers over the DOM. Whatever people typed goes in as text, never as markup.

import { symbolUrl } from "./sprite.js";

export const ART = "/static/heist/art/";
const SVG = "http://www.w3.org/2000/svg";

/** An element that the page is known to have. @param {string} selector @param {ParentNode} [root] */
export function find(selector, root = document) {
  const element = root.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return /** @type {HTMLElement} */ (element);
}

/** A copy of a `<template>`'s one element. @param {string} id */
export function stamp(id) {
  const { content } = /** @type {HTMLTemplateElement} */ (find(`#${id}`));
  return /** @type {HTMLElement} */ (document.importNode(find("*", content), true));
}

/** @param {string} tag @param {string} className @param {...(Node|string)} children */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/** Replace an element's children. @param {Element} parent @param {(Node|string)[]} children */
export function fill(parent, children) {
  parent.textContent = "";
  parent.append(...children);
}

/** A symbol from the sprite. @param {string} id */
export function icon(id, className = "icon") {
  const svg = document.createElementNS(SVG, "svg");
  const use = document.createElementNS(SVG, "use");
  svg.setAttribute("class", className);
  svg.setAttribute("aria-hidden", "true");
  use.setAttribute("href", symbolUrl(id));
  svg.append(use);
  return svg;
}

/** A player's colour, emblem and name. @param {{name: string, mark: number}} player */
export function badge(player) {
  const element = make("span", "player", icon(`mark-${player.mark}`, "emblem"), make("bdi", "player-name", player.name));
  element.dataset.mark = String(player.mark);
  return element;
}
