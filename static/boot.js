// Starts the page's WebAssembly, or says why it cannot.
import { setTheme } from "./frame.js";

setTheme(new URLSearchParams(location.search).get("theme"));
try {
  /** @type {{default: () => Promise<unknown>}} */
  const page = await import(new URL("whydiff-page.js", import.meta.url).href);
  await page.default();
} catch (error) {
  const status = document.getElementById("boot-status");
  if (status) {
    status.className = "boot-failed";
    status.textContent =
      typeof WebAssembly === "object"
        ? "whydiff could not be loaded. Check your connection, and reload the page."
        : "whydiff needs WebAssembly, which this browser has switched off.";
  }
  console.error(error);
}
