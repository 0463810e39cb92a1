import init from "./page.js";

const [splash, tooOld, failed] = ["splash", "too-old", "failed"].map((id) => document.getElementById(id));

function showFailure() {
  splash.classList.add("stopped");
  failed.hidden = false;
}

function start() {
  tooOld.hidden = true;
  splash.classList.remove("stopped");
  // The app removes the splash when it is ready, so later errors change nothing here.
  addEventListener("error", showFailure);
  addEventListener("unhandledrejection", showFailure);
  init();
}

if (tooOld.hidden) {
  start();
} else {
  tooOld.querySelector("button").addEventListener("click", start);
}
