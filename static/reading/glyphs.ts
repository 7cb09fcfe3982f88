// Interprets the operator list of a PDF page, for the position, font and colour of each glyph.
import type { PDFPageProxy } from "pdfjs-dist/legacy/build/pdf.mjs";
import { OPS, Util } from "pdfjs-dist/legacy/build/pdf.mjs";
import type { GlyphRun } from "../generated/extract";

type Matrix = [number, number, number, number, number, number];
type Bounds = [left: number, top: number, right: number, bottom: number];
type Glyph = number | { unicode: string; width: number; isSpace: boolean };
interface Font {
  name?: string;
  fontMatrix?: Matrix;
  isType3Font?: boolean;
}

const identity: Matrix = [1, 0, 0, 1, 0, 0];
const unknownColor = -1;
const fillOperators = new Set([OPS.fill, OPS.eoFill, OPS.fillStroke, OPS.eoFillStroke, OPS.closeFillStroke, OPS.closeEOFillStroke]);
/** A fill that is no thicker than this, in points, is a rule or an underline, and cannot hide text. */
const maxRuleThickness = 2;

const multiply = (a: Matrix, b: Matrix): Matrix => Util.transform(a, b) as Matrix;
const isLight = (color: number): boolean => ((color >> 8) & 0xff) > 0xb0;

function transformBounds([left, top, right, bottom]: Bounds, matrix: Matrix): Bounds {
  const bounds: Bounds = [Infinity, Infinity, -Infinity, -Infinity];
  Util.axialAlignedBoundingBox([left, top, right, bottom], matrix, bounds);
  return bounds;
}

function intersect(a: Bounds, b: Bounds): Bounds {
  return [Math.max(a[0], b[0]), Math.max(a[1], b[1]), Math.min(a[2], b[2]), Math.min(a[3], b[3])];
}

const isEmpty = ([left, top, right, bottom]: Bounds): boolean => left > right || top > bottom;

class GraphicsState {
  matrix = identity;
  clip: Bounds = [-Infinity, -Infinity, Infinity, Infinity];
  color = 0;
  font: Font = {};
  fontSize = 0;
  charSpacing = 0;
  wordSpacing = 0;
  horizontalScale = 1;
  leading = 0;
  rise = 0;
  renderingMode = 0;
  isBlended = false;
  textMatrix = identity;
  lineMatrix = identity;
}

export class GlyphReader {
  readonly runs: GlyphRun[] = [];
  private state = new GraphicsState();
  private readonly stack: GraphicsState[] = [];
  private readonly textBounds: Bounds[] = [];
  private readonly paintBounds: Bounds[] = [];
  private hasUnusualText = false;
  private isClipPending = false;
  /** For each open marked-content sequence, its first run and the text that replaces its glyphs. */
  private readonly markedContent: { firstRun: number; actualText?: string | undefined }[] = [];

  constructor(private readonly page: PDFPageProxy, private readonly pageMatrix: Matrix) {
    this.state.matrix = pageMatrix;
  }

  /** Whether any text may be invisible. If none is, the page need not be rendered. */
  get needsRaster(): boolean {
    const maxComparisons = 1e6;
    if (this.hasUnusualText || this.paintBounds.length * this.textBounds.length > maxComparisons) return true;
    return this.paintBounds.some((paint): boolean => this.textBounds.some((text): boolean => !isEmpty(intersect(paint, text))));
  }

  execute(operator: number, args: unknown): void {
    this.executeTextOperator(operator, args);
    this.executeGraphicsOperator(operator, args);
  }

  private executeTextOperator(operator: number, args: unknown): void {
    const { state } = this;
    const [first = 0, second = 0] = Array.isArray(args) ? (args as number[]) : [];
    switch (operator) {
      case OPS.beginText: state.textMatrix = state.lineMatrix = identity; break;
      case OPS.setTextMatrix: state.textMatrix = state.lineMatrix = (args as [Matrix])[0]; break;
      case OPS.setCharSpacing: state.charSpacing = first; break;
      case OPS.setWordSpacing: state.wordSpacing = first; break;
      case OPS.setHScale: state.horizontalScale = first / 100; break;
      case OPS.setLeading: state.leading = first; break;
      case OPS.setTextRise: state.rise = first; break;
      case OPS.setTextRenderingMode: state.renderingMode = first & 3; break;
      case OPS.setFont: this.setFont(args as [string, number]); break;
      case OPS.moveText: this.moveText(first, second); break;
      case OPS.setLeadingMoveText: state.leading = -second; this.moveText(first, second); break;
      case OPS.nextLine: this.moveText(0, -state.leading); break;
      case OPS.showText: this.showText((args as [Glyph[]])[0]); break;
      case OPS.beginMarkedContent:
      case OPS.beginMarkedContentProps:
        this.hasUnusualText ||= (args as unknown[])[0] === "OC";
        this.markedContent.push({ firstRun: this.runs.length, actualText: (args as (string | undefined)[])[2] });
        break;
      case OPS.endMarkedContent: this.endMarkedContent(); break;
    }
  }

  private executeGraphicsOperator(operator: number, args: unknown): void {
    const { state } = this;
    switch (operator) {
      case OPS.save: this.save(); break;
      case OPS.restore:
      case OPS.paintFormXObjectEnd: this.state = this.stack.pop() ?? state; break;
      case OPS.transform: state.matrix = multiply(state.matrix, args as Matrix); break;
      case OPS.paintFormXObjectBegin: this.beginForm(...(args as [Matrix | null, Bounds | null])); break;
      case OPS.beginAnnotation: {
        const [, bounds, transform, matrix] = args as [string, Bounds, Matrix, Matrix];
        this.state = new GraphicsState();
        this.state.clip = transformBounds(bounds, this.pageMatrix);
        this.state.matrix = multiply(multiply(this.pageMatrix, transform), matrix);
        break;
      }
      case OPS.setGState: this.setParameters((args as [[string, unknown][]])[0]); break;
      case OPS.setFillRGBColor: state.color = parseInt((args as [string])[0].slice(1), 16); break;
      case OPS.setFillColorN:
      case OPS.setFillTransparent: state.color = unknownColor; break;
      case OPS.clip:
      case OPS.eoClip: this.isClipPending = true; break;
      case OPS.constructPath: this.paintPath(...(args as [number, unknown, Bounds | null])); break;
      case OPS.shadingFill: this.paintBounds.push(state.clip); break;
      case OPS.paintImageXObject:
      case OPS.paintInlineImageXObject:
      case OPS.paintImageMaskXObject:
      case OPS.paintSolidColorImageMask: this.paintBounds.push(transformBounds([0, 0, 1, 1], state.matrix)); break;
    }
  }

  private save(): void {
    this.stack.push(Object.assign(new GraphicsState(), this.state));
  }

  private beginForm(matrix: Matrix | null, bounds: Bounds | null): void {
    const { state } = this;
    this.save();
    state.matrix = multiply(state.matrix, matrix ?? identity);
    if (bounds) state.clip = intersect(state.clip, transformBounds(bounds, state.matrix));
  }

  private setParameters(parameters: [string, unknown][]): void {
    for (const [key, value] of parameters) {
      if (key === "Font") this.setFont(value as [string, number]);
      this.state.isBlended ||= (key === "ca" && value !== 1) || (key === "SMask" && value === true) || (key === "BM" && value !== "source-over");
    }
  }

  private paintPath(operator: number, _path: unknown, pathBounds: Bounds | null): void {
    const { state } = this;
    const bounds = transformBounds(pathBounds ?? [0, 0, 0, 0], state.matrix);
    const isRule = Math.min(bounds[2] - bounds[0], bounds[3] - bounds[1]) <= maxRuleThickness;
    const isPaper = state.color === 0xffffff && this.runs.length === 0;
    if (fillOperators.has(operator) && !isRule && !isPaper) this.paintBounds.push(intersect(bounds, state.clip));
    if (this.isClipPending) state.clip = intersect(state.clip, bounds);
    this.isClipPending = false;
  }

  private setFont([id, size]: [string, number]): void {
    this.state.font = this.page.commonObjs.has(id) ? (this.page.commonObjs.get(id) as Font) : {};
    this.state.fontSize = size;
  }

  private moveText(x: number, y: number): void {
    this.state.textMatrix = this.state.lineMatrix = multiply(this.state.lineMatrix, [1, 0, 0, 1, x, y]);
  }

  private showText(glyphs: Glyph[]): void {
    const { state } = this;
    const matrix = multiply(multiply(state.matrix, state.textMatrix), [state.horizontalScale, 0, 0, 1, 0, state.rise]);
    const [a, b, c, d, x, y] = matrix;
    const scale = Math.hypot(a, b) * Math.sign(state.fontSize);
    const texts: string[] = [];
    const edges: number[] = [];
    let advance = 0;
    for (const glyph of glyphs) {
      if (typeof glyph === "number") {
        advance -= (glyph * state.fontSize) / 1000;
        continue;
      }
      const width = glyph.width * state.fontSize * (state.font.fontMatrix?.[0] ?? 0.001);
      texts.push(glyph.unicode.replaceAll("\0", ""));
      edges.push(Math.round(100 * scale * advance), Math.round(100 * scale * (advance + width)));
      advance += width + state.charSpacing + (glyph.isSpace ? state.wordSpacing : 0);
    }
    state.textMatrix = multiply(state.textMatrix, [1, 0, 0, 1, advance * state.horizontalScale, 0]);
    if (texts.length === 0 || scale === 0) return;

    let size = Math.abs(state.fontSize) * Math.hypot(c, d);
    // The em of a Type 3 font is arbitrary. If it is implausible, take the mean glyph as half an em wide.
    const meanWidth = Math.abs(scale * advance) / texts.length;
    if (state.font.isType3Font && meanWidth > 2 * size) size = 2 * meanWidth;
    const color = state.renderingMode === 0 ? state.color : unknownColor;
    this.runs.push({ name: state.font.name ?? "", size, color, x, y, directionX: a / scale, directionY: b / scale, text: texts.join("\0"), edges });

    const bounds = transformBounds([0, 0.3 * state.fontSize, advance, 0.3 * state.fontSize], matrix);
    const isClipped = intersect(bounds, state.clip).some((edge, i): boolean => Math.abs(edge - (bounds[i] ?? 0)) > size / 2);
    this.textBounds.push(bounds);
    this.hasUnusualText ||= isLight(color) || state.isBlended || isClipped || isEmpty(intersect(bounds, state.clip));
  }

  /** Replaces the glyphs of a sequence by its actual text, as Poppler does. Ligatures and alternate glyphs rely on it. */
  private endMarkedContent(): void {
    const { firstRun, actualText } = this.markedContent.pop() ?? {};
    if (firstRun === undefined || typeof actualText !== "string") return;
    const runs = this.runs.slice(firstRun);
    // The last run takes it, since the first may be an icon, which is dropped.
    runs.forEach((run, i): void => {
      run.text = (i === runs.length - 1 ? actualText.replaceAll("\0", "") : "") + "\0".repeat(run.edges.length / 2 - 1);
    });
  }
}
