// Reads a drawing into an inert document, and refuses what support/image/svg/ refuses.
export const SVG = "http://www.w3.org/2000/svg";
export const MOST_ELEMENTS = 100_000;
export const TOO_MANY = "has more than 100000 elements, counting each copy that <use> makes";
const MOST_BYTES = 64 << 20;

export function refuse(fault: string, advice = "simplify it, or export it as PNG"): never {
  throw new Error(`${fault}; ${advice}`);
}

/** For what the command may take, but a browser cannot be relied on to draw as it does. */
export function unsure(what: string, advice = "remove that"): never {
  refuse(`has ${what}, which a browser may draw differently`, `${advice}, or export it as PNG`);
}

export const isDrawn = (node: Element) => (node.namespaceURI ?? SVG) === SVG;
export const isPicture = (node: Element) => /^(image|feImage)$/.test(node.localName);
export const linkOf = (node: Element) =>
  (
    node.getAttribute("href") ?? node.getAttributeNS("http://www.w3.org/1999/xlink", "href")
  )?.trim() ?? "";

async function unpack(bytes: Uint8Array): Promise<Uint8Array> {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  const reader = new Blob([bytes.slice()])
    .stream()
    .pipeThrough(new DecompressionStream("gzip"))
    .getReader();
  const parts: BlobPart[] = [];
  for (let size = 0; size <= MOST_BYTES;) {
    const {value} = await reader
      .read()
      .catch(() => refuse("cannot be unpacked", "export it again"));
    if (!value) break;
    parts.push(value);
    size += value.length;
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

function decode(bytes: Uint8Array): string {
  const start = String.fromCharCode(...bytes.subarray(0, 200));
  let encoding = /^<\?xml[^>]*encoding\s*=\s*["']([^"']*)/.exec(start)?.[1] ?? "utf-8";
  if (/^(\xff\xfe|<\0)/.test(start)) encoding = "utf-16le";
  if (/^(\xfe\xff|\0<)/.test(start)) encoding = "utf-16be";
  try {
    return new TextDecoder(encoding, {fatal: true}).decode(bytes);
  } catch {
    refuse(`is not readable as ${encoding} text`, "export it again as UTF-8");
  }
}

/** Spares the parser a hopeless file. Illustrator's entities are short, plain text. */
function checkText(text: string): void {
  const count = (mark: string) => text.split(mark, 4 * MOST_ELEMENTS + 2).length - 1;
  if (count("<") > 4 * MOST_ELEMENTS) refuse(TOO_MANY);
  if (text.includes("<!ENTITY") && count("&") > MOST_ELEMENTS)
    refuse("uses XML entities too often");
  if (/<!(ATTLIST|ENTITY(?!\s+[\w.:-]+\s+("[^"<&%]{0,999}"|'[^'<&%]{0,999}')))/.test(text))
    refuse("has XML entities that are not short, plain text", "put their text in their place");
}

export async function parse(packed: Uint8Array): Promise<Element> {
  const bytes = await unpack(packed);
  if (bytes.length > MOST_BYTES) refuse("has more than 64 MB of text");
  // Without its declaration, which would name the wrong encoding when it is written again.
  const text = decode(bytes).replace(/^<\?xml\s[^>]*>/, found => found.replace(/.+/g, ""));
  checkText(text);
  const parsed = new DOMParser().parseFromString(text, "image/svg+xml");
  const error = parsed.querySelector("parsererror")?.textContent;
  const line = error?.match(/line (?:number )?(\d+)/i)?.[1];
  if (error) refuse(`is not well-formed XML${line ? ` (line ${line})` : ""}`, "export it again");
  const root = parsed.documentElement;
  if (root.localName !== "svg" || !isDrawn(root))
    refuse("is XML, but not an SVG drawing", "export it as SVG");
  return root;
}

export const elementsOf = (root: Element) => [root, ...root.querySelectorAll("*")];

function refuseLink(link: string): never {
  refuse(
    `refers to \`${link.slice(0, 80)}\`, outside the file`,
    "only pictures in its own folder are loaded, so embed that or remove it",
  );
}

function checkStyle(text: string): void {
  if (/var\(--/i.test(text)) refuse("uses a CSS variable", "write its value in its place");
  const link = /@import[^;\n]*|url\((?![\s'"]*(#|data:))[^)]*\)?/i.exec(text);
  if (link) refuseLink(link[0]);
}

export function checkLinks(root: Element): void {
  const walker = root.ownerDocument.createTreeWalker(
    root.ownerDocument,
    NodeFilter.SHOW_PROCESSING_INSTRUCTION,
  );
  while (walker.nextNode())
    if (walker.currentNode.nodeName === "xml-stylesheet")
      refuseLink(walker.currentNode.nodeValue ?? "");
  const nodes = elementsOf(root);
  if (nodes.length > MOST_ELEMENTS) refuse(TOO_MANY);
  for (const node of nodes) {
    if (node.namespaceURI === "http://www.w3.org/2001/XInclude") refuseLink(linkOf(node));
    if (!isDrawn(node)) continue;
    if (node.localName === "style") checkStyle(node.textContent ?? "");
    for (const {localName, namespaceURI, value} of node.attributes) {
      if (localName !== "href") checkStyle(namespaceURI ? "" : value);
      else if (value.trim() !== linkOf(node)) unsure("an element with two different links");
      else if (/^ *[^ #]/.test(value) && node.localName !== "a" && !isPicture(node))
        refuseLink(value);
    }
  }
}

export const NUMBER = String.raw`[+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][+-]?\d+)?`;
const PIXELS: Record<string, number> = {
  "": 1,
  px: 1,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
  pt: 96 / 72,
  pc: 16,
};
const LENGTH = new RegExp(String.raw`^\s*(${NUMBER})([a-z]{2}|)\s*$`);

/** NaN unless it is an absolute length. */
export function pixelsOf(length: string | null): number {
  const [, number, unit = ""] = LENGTH.exec(length ?? "") ?? [];
  return Number(number) * (PIXELS[unit] ?? NaN);
}

export function boxOf(root: Element): [x: number, y: number, wide: number, high: number] {
  const [x = NaN, y = NaN, wide = NaN, high = NaN, ...more] = root
    .getAttribute("viewBox")
    ?.trim()
    .split(/\s*,\s*|\s+/)
    .map(Number) ?? [
    0,
    0,
    pixelsOf(root.getAttribute("width")),
    pixelsOf(root.getAttribute("height")),
  ];
  const advice = "give it a `viewBox` with sides of 0.001 to 10000000";
  if (isNaN(x + y + wide + high) || more.length) refuse("does not state its size", advice);
  if (Math.min(wide, high) < 1e-3 || Math.max(wide, high) > 1e7)
    refuse(`is ${wide} x ${high} units`, advice);
  return [x, y, wide, high];
}
