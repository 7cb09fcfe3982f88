import type { Subliminal } from "../generated/markov";

const [width, height, margin, rows] = [1200, 630, 64, 6];
const [barLeft, barWidth] = [480, 520];

export function describeIncrease({ risen, rise }: Subliminal): string {
  return rise > 0 ? `${risen.name} rose most, by ${rise.toFixed(1)}.` : `Nothing rose, but ${risen.name} held up best.`;
}

/** Draws graph on a canvas for sharing. graph contains only function names and scores. */
export function drawProfileImage(graph: Subliminal): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  if (!context) return canvas;
  const style = getComputedStyle(document.body);
  const setFillColour = (colour: string): void => void (context.fillStyle = style.getPropertyValue(colour));
  const drawText = (text: string, x: number, y: number, font: string, colour: string, maxWidth = width - 2 * margin): void => {
    setFillColour(colour);
    context.font = `${font} ${style.fontFamily}`;
    context.fillText(text, x, y, maxWidth);
  };
  const drawBar = (x: number, y: number, w: number, h: number, colour: string): void => {
    setFillColour(colour);
    context.beginPath();
    context.roundRect(x, y, w, h, 6);
    context.fill();
  };

  setFillColour("--on-face");
  context.fillRect(0, 0, width, height);
  drawText(`My inner ${graph.inner}`, margin, 104, "800 56px", "--sun");
  drawText(`Subliminal Function Profile Graph. ${describeIncrease(graph)}`, margin, 152, "24px", "--paper-tile");
  const risenIndex = graph.profile.findIndex(({ id }): boolean => id === graph.risen.id);
  const rowIndexes = [risenIndex, ...[...graph.profile.keys()].filter((i): boolean => i !== risenIndex)].slice(0, rows);
  rowIndexes.forEach((i, row): void => {
    const [own, mean, y] = [graph.profile[i], graph.mean[i], 200 + 56 * row];
    if (!own || !mean) return;
    drawText(own.name, margin, y + 24, "600 24px", i === risenIndex ? "--sun" : "--paper-tile", barLeft - margin - 16);
    context.globalAlpha = 0.12;
    drawBar(barLeft, y, barWidth, 32, "--paper-tile");
    context.globalAlpha = 1;
    drawBar(barLeft, y, (barWidth * own.index) / 100, 32, i === risenIndex ? "--sun" : "--sky");
    drawBar(barLeft + (barWidth * mean.index) / 100 - 3, y - 6, 6, 44, "--paper-tile");
    drawText(`${Math.round(own.index)} → ${Math.round(mean.index)}`, barLeft + barWidth + 24, y + 24, "600 24px", "--paper-tile");
  });
  drawText(`Bars: my resume. Ticks: the mean of ${graph.brothers} of its made-up step-brothers.`, margin, height - 44, "20px", "--violet");
  context.textAlign = "right";
  drawText("skillcube", width - margin, height - 44, "800 28px", "--paper-tile");
  return canvas;
}
