import init, { receive } from "./coach.js";

const ready = init();

self.onmessage = async ({ data }) => {
  await ready;
  receive(data);
};

// Anything but a reply tells the page that this worker is broken.
self.onunhandledrejection = () => self.postMessage(null);
