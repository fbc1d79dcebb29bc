// Hints are for a first game: they stop once this browser has seen one won.

const KEY = "heist.has-played";

export const wantsHints = () => !localStorage.getItem(KEY);

export function stopHints() {
  localStorage.setItem(KEY, "yes");
}
