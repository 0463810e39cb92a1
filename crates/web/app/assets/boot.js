import init from "./page.js";

try {
  await init();
} catch (error) {
  document.querySelector("#splash .loading").textContent =
    "Parlour could not start. Check the connection and reload, or try a newer browser.";
  throw error;
}
