// Says what to install before a long build, not after it.

import { findChromium } from "./browser.js";

try {
  console.log(findChromium());
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
