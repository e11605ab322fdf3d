// Draws SVG art in the browser as support/image/svg/ does with librsvg, or refuses it. The message
// of each Error finishes a sentence that begins with the file's name.
import {copyOf} from "./copy";
import {SVG, boxOf, checkLinks, parse, refuse} from "./parse";
import {type Linked, canvasOf, loadPicture, nameOf, pictureLinks} from "./pictures";
import {widenStrokes} from "./widen";

export type {Linked};
export {type Stroke, withStrokes} from "./strokes";

/** As svg_measure gives them. */
export interface SvgSize {
  unitsWide: number;
  unitsHigh: number;
}

const SAMPLES_A_SIDE = 4096;

export async function measureSvg(bytes: Uint8Array): Promise<SvgSize> {
  const root = await parse(bytes);
  checkLinks(root);
  const [, , unitsWide, unitsHigh] = boxOf(root);
  return {unitsWide, unitsHigh};
}

/** The picture files that it shows, as it names them, whether they are there or not. */
export async function linkedPictures(bytes: Uint8Array): Promise<string[]> {
  const links = pictureLinks(await parse(bytes));
  return [...new Set(links.filter(link => !/^data:|^(?!file:).*:\/\//i.test(link)).map(nameOf))];
}

/** Each pixel is the mean of its samples, so that shapes which abut leave no seam. */
function reduce({data, width, height}: ImageData, samples: number): ImageData {
  const pixels = new Uint8ClampedArray(data.length / (samples * samples));
  for (let y = 0, to = 0; y < height; y += samples)
    for (let x = 0; x < width; x += samples, to += 4) {
      let red = 0,
        green = 0,
        blue = 0,
        alpha = 0;
      for (let row = y; row < y + samples; row++)
        for (let at = (row * width + x) * 4, end = at + samples * 4; at < end; at += 4) {
          const weight = data[at + 3];
          red += data[at] * weight;
          green += data[at + 1] * weight;
          blue += data[at + 2] * weight;
          alpha += weight;
        }
      if (!alpha) continue;
      pixels[to] = red / alpha;
      pixels[to + 1] = green / alpha;
      pixels[to + 2] = blue / alpha;
      pixels[to + 3] = alpha / (samples * samples);
    }
  return new ImageData(pixels, width / samples);
}

/** No stroke is drawn thinner than leastStroke px. Alpha is not multiplied in. */
export async function drawSvg(
  bytes: Uint8Array,
  linked: Linked,
  size: {width: number; height: number; pixelsPerUnit: number; leastStroke: number},
): Promise<ImageData> {
  const {width, height, pixelsPerUnit, leastStroke} = size;
  const root = await parse(bytes);
  checkLinks(root);
  const box = boxOf(root);
  const pictures = new Map<string, string>();
  for (const link of new Set(pictureLinks(root)))
    pictures.set(link, await loadPicture(link, linked));
  const drawing = copyOf(root, pictures);

  // The page has whole pixels, and the drawing within it keeps its exact scale.
  const place = {
    x: 0,
    y: 0,
    width: box[2] * pixelsPerUnit,
    height: box[3] * pixelsPerUnit,
    viewBox: box.join(" "),
  };
  for (const [name, value] of Object.entries(place)) drawing.setAttribute(name, `${value}`);
  drawing.style.setProperty("overflow", "visible", "important");
  const page = root.ownerDocument.createElementNS(SVG, "svg");
  page.setAttribute("overflow", "visible");
  page.append(drawing);
  const affordable = Math.floor(SAMPLES_A_SIDE / Math.max(width, height));
  const samples = Math.max(1, Math.min(widenStrokes(page, leastStroke), affordable));
  page.setAttribute("viewBox", `0 0 ${width} ${height}`);
  page.setAttribute("width", `${width * samples}`);
  page.setAttribute("height", `${height * samples}`);

  const image = new Image();
  const text = new XMLSerializer().serializeToString(page);
  image.src = URL.createObjectURL(new Blob([text], {type: "image/svg+xml"}));
  try {
    await image.decode().catch(() => refuse("cannot be drawn in this browser"));
    const context = canvasOf(width * samples, height * samples);
    context.drawImage(image, 0, 0);
    return reduce(context.getImageData(0, 0, width * samples, height * samples), samples);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
