// Runs before the first paint, so that a chosen theme never flashes the other one.
try {
  const folder = new URL(".", location).pathname;
  document.documentElement.className = localStorage.getItem(`parlour.look:${folder}`) ?? "";
} catch {
  // Storage is blocked: follow the system.
}
