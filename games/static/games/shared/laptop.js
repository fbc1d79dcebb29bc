// The laptop's token. At home, Heist opens the start page with it after the #, which a browser sends to nobody.

const KEY = "heist.laptop";

/** Null in every browser but the laptop's own. */
export const laptopToken = () => localStorage.getItem(KEY);

/** Keep the token, and take it out of the address, which may be on a television. Returns whether there was one. */
export function keepLaptopToken() {
  const [, token] = /^#(laptop_\w+)/.exec(location.hash) || [];
  if (!token) return false;
  localStorage.setItem(KEY, token);
  history.replaceState(null, "", location.pathname);
  return true;
}
