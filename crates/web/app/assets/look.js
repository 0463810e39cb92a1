// Runs before the first paint, so that a chosen theme never flashes the other one.
try {
  document.documentElement.className = localStorage.getItem("parlour.look") ?? "";
} catch {
  // Storage is blocked: follow the system.
}
