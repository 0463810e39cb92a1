// Tells a browser that is too old so. Such a browser must be able to read this file: keep it plain.
(function () {
  // `color-mix()` came with Chrome 111; `@property` with Safari 16.4 and Firefox 128.
  var mixes = window.CSS && CSS.supports("color", "color-mix(in srgb, red, blue)");
  if (!(mixes && CSS.registerProperty && window.WebAssembly)) {
    document.getElementById("splash").className += " stopped";
    document.getElementById("too-old").hidden = false;
  }
})();
