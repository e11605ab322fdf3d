/* What the build puts into the page beside its script. */

export interface Sample {
  title: string;
  shows: string;
  /** The first is the puzzle file. */
  files: [name: string, base64: string, size: [number, number]][];
}

export function embedded(id: "engine"): string;
export function embedded(id: "samples"): Sample[];
export function embedded(id: "licences"): [string, string][];
export function embedded(id: string): unknown {
  return JSON.parse(document.getElementById(id)?.textContent ?? "") as unknown;
}

export function fromBase64(text: string) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}
