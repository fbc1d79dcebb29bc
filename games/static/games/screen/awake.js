// Browsers offer a wake lock only on https or localhost, and take it back whenever the page is hidden.

function request() {
  if (navigator.wakeLock && !document.hidden) navigator.wakeLock.request("screen").catch(() => {}); // refused on low battery
}

export function keepAwake() {
  document.addEventListener("visibilitychange", request);
  request();
}
