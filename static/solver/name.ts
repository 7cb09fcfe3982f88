// Draws a name with the device's fonts, which cover every script that the player can type and need no download. The
// geometry and the colour are those of the heading in game/shareimage.
const [fontSize, maxWidth, lineHeight, baseline, colour] = [62, 504, 1.6, 1.15, "#f5f1e6"];

/** Returns name on a transparent background, as RGBA rows of maxWidth pixels. */
export function renderName(name: string): Uint8Array {
  const canvas = new OffscreenCanvas(maxWidth, Math.floor(fontSize * lineHeight));
  const context = canvas.getContext("2d");
  if (!context) return new Uint8Array();
  const formatFont = (size: number): string => `600 ${size}px system-ui, sans-serif`;
  context.font = formatFont(fontSize);
  context.font = formatFont(fontSize * Math.min(1, maxWidth / context.measureText(name).width));
  context.fillStyle = colour;
  context.fillText(name, 0, fontSize * baseline, maxWidth);
  return new Uint8Array(context.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
}
