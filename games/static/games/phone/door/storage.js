// A browser that blocks all cookies throws at any mention of its storage, and a seat could not outlive a reload.

import { find } from "../../shared/dom.js";

try {
  localStorage.getItem("heist");
} catch (error) {
  find("#no-storage").hidden = false;
}
