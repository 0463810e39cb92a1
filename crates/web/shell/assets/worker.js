import init, { Inbox } from "./coach.js";

const inbox = init().then(() => Inbox.open());

self.onmessage = async ({ data }) => (await inbox).receive(data);

// Unlike a rejected promise, an error reaches the page's `onerror`.
self.onunhandledrejection = ({ reason }) => self.reportError(reason);
