// Draws a picture again, smaller. Browsers scale on the calling thread, so this is a worker.
// Only the pixels survive, turned upright: EXIF data does not.

async function redraw(file, { region, longest, quality, fallback }) {
  const source = await createImageBitmap(file);
  const { x, y, width, height } = region ?? { x: 0, y: 0, width: source.width, height: source.height };
  const scaled = (length) => Math.max(1, Math.round(length * Math.min(1, longest / Math.max(width, height))));
  const canvas = new OffscreenCanvas(scaled(width), scaled(height));
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context.imageSmoothingQuality = "high";
  context.drawImage(source, x, y, width, height, 0, 0, canvas.width, canvas.height);

  // Safari cannot write WebP.
  const webp = await canvas.convertToBlob({ type: "image/webp", quality });
  const blob = webp.type === "image/webp" ? webp : await canvas.convertToBlob({ type: fallback, quality });
  return [blob, source.width, source.height];
}

self.onmessage = async ({ data: [file, order] }) => {
  self.postMessage(await redraw(file, JSON.parse(order)).catch(() => null));
};
