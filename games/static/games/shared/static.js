/** The folder of this version's static files, which a browser keeps for good. */
export const STATIC = String(document.documentElement.dataset.static);
