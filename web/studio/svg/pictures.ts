// The pictures that a drawing shows, and the canvas that it is drawn on.
import {elementsOf, isPicture, linkOf, refuse, unsure} from "./parse";

/** A picture that the drawing links to, by the name that it uses; undefined if it is missing. */
export type Linked = (name: string) => Uint8Array | undefined;

export const pictureLinks = (root: Element) =>
  elementsOf(root)
    .filter(isPicture)
    .map(linkOf)
    .filter(link => /^[^#]/.test(link));

export function nameOf(link: string): string {
  const name = link.replace(/^file:\/\//i, "");
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

export function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), {width, height});
  const context = canvas.getContext("2d", {willReadFrequently: true});
  // A canvas that is too large, or kept private, gives wrong pixels without a word.
  context?.fillRect(0, 0, 1, 1);
  if (context?.getImageData(0, 0, 1, 1).data.join() !== "0,0,0,255")
    refuse(`cannot be drawn at ${width} x ${height} px in this browser`, "export it as PNG");
  context.clearRect(0, 0, 1, 1);
  return context;
}

function embedded(link: string): Uint8Array | undefined {
  try {
    return Uint8Array.from(atob(nameOf(link.split(";base64,")[1] ?? "")), letter =>
      letter.charCodeAt(0),
    );
  } catch {
    return undefined;
  }
}

/** As a PNG without a colour profile, since librsvg heeds none. */
export async function loadPicture(link: string, linked: Linked): Promise<string> {
  if (/^data:image\/svg|\.svg[^.]*$/i.test(link))
    refuse("shows another SVG as a picture", "paste its shapes in");
  const isEmbedded = /^data:/i.test(link);
  const fail = () =>
    isEmbedded
      ? refuse("has a picture that is damaged, or is not PNG or JPEG", "embed it again as PNG")
      : refuse(
          `shows the picture \`${link.slice(0, 80)}\`, which is missing, damaged, not PNG or JPEG, or outside the drawing's folder`,
          "put it there, or embed it",
        );
  const isOutside = /[:?#]/.test(link) || /^\/|\\|(^|\/)\.\.\//.test(nameOf(link));
  const bytes =
    (isEmbedded ? embedded(link) : isOutside ? undefined : linked(nameOf(link))) ?? fail();
  const start = Array.from(bytes.subarray(0, 1 << 16), byte => String.fromCharCode(byte)).join("");
  const type = start.startsWith("\x89PNG") ? "png" : start.startsWith("\xff\xd8") ? "jpeg" : fail();
  if (isEmbedded && !link.startsWith(`data:image/${type};`)) fail();
  // The EXIF orientation, in either byte order, which only a browser heeds.
  if (
    ["\x01\x12\0\x03\0\0\0\x01\0", "\x12\x01\x03\0\x01\0\0\0"].some(
      tag => (start.split(tag)[1]?.charCodeAt(0) ?? 1) > 1,
    )
  )
    unsure("a photo that is stored turned", "save the photo upright");
  const bitmap = await createImageBitmap(new Blob([bytes.slice()]), {
    colorSpaceConversion: "none",
  }).catch(fail);
  const context = canvasOf(bitmap.width, bitmap.height);
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return context.canvas.toDataURL();
}
