import { logoSizes, type LogoUse } from '#shared/look/logo';

export const logoTypes = ['image/png', 'image/jpeg', 'image/webp', 'image/svg+xml'];
export const MAX_LOGO_MB = 5;

export type DrawnLogo = Record<LogoUse, string> & { width: number; height: number };

type Drawing = CanvasRenderingContext2D;
type Colour = readonly number[];

const WORKING_PX = 1024;
const WHITE: Colour = [255, 255, 255];
const NIGHT: Colour = [23, 28, 37];
/** Colours closer than this, of 255, differ only by a JPEG's noise. */
const NOISE = 24;
const LIGHT = 215;
/** Of the height, on each side. */
const MARGIN = 0.12;

function sheet(width: number, height: number, ground?: Colour): Drawing {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const drawing = canvas.getContext('2d', { willReadFrequently: true }) as Drawing;
  drawing.imageSmoothingQuality = 'high';
  drawing.fillStyle = ground ? `rgb(${ground.join(' ')})` : 'transparent';
  drawing.fillRect(0, 0, width, height);
  return drawing;
}

function pixelsOf(drawing: Drawing): ImageData {
  return drawing.getImageData(0, 0, drawing.canvas.width, drawing.canvas.height);
}

function distance(data: Uint8ClampedArray, at: number, colour: Colour): number {
  return Math.max(...colour.map((channel, index) => Math.abs(channel - (data[at + index] ?? 0))));
}

/** An opaque picture stays on its corner's colour. A transparent one goes on white, unless it was made for the dark. */
function groundOf({ data, width }: ImageData): Colour {
  if (data[3] === 255) return Array.from(data.subarray(0, 3));
  const isSolid = (at: number): boolean => (data[at + 3] ?? 0) > 127;
  let [outline, light] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    // Only the outline meets the ground: white letters inside a red disc need no dark one.
    if (!isSolid(at) || (isSolid(at - 8) && isSolid(at - 8 * width))) continue;
    const [red = 0, green = 0, blue = 0] = data.subarray(at, at + 3);
    outline += 1;
    if (0.3 * red + 0.59 * green + 0.11 * blue > LIGHT) light += 1;
  }
  return light > outline / 3 ? NIGHT : WHITE;
}

/** What is left once the empty margins are cut off. */
function boundsOf({ data, width, height }: ImageData, ground: Colour): DOMRect | undefined {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let pixel = 0; pixel < width * height; pixel += 1) {
    if (distance(data, pixel * 4, ground) < NOISE) continue;
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
  }
  return right < 0 ? undefined : new DOMRect(left, top, right - left + 1, bottom - top + 1);
}

/** A thermal head has no grey, so whatever stands out from the ground is black, and the rest is paper. */
function inBlack(drawing: Drawing, ground: Colour): Drawing {
  const pixels = pixelsOf(drawing);
  const distances = Array.from({ length: pixels.data.length / 4 }, (_, at) =>
    distance(pixels.data, at * 4, ground),
  );
  const half = distances.reduce((most, one) => Math.max(most, one)) / 2;
  distances.forEach((one, at) => pixels.data.fill(one > half ? 0 : 255, at * 4, at * 4 + 3));
  drawing.putImageData(pixels, 0, 0);
  return drawing;
}

/** As an image, an SVG runs no script and fetches nothing. Only its pixels go on. */
async function imageIn(file: File): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

/** The office's three pictures, as data addresses. Undefined if the file holds no picture, or a blank one. */
export async function drawLogo(file: File): Promise<DrawnLogo | undefined> {
  const image = await imageIn(file).catch(() => undefined);
  if (!image?.width || !image.height) return undefined;
  const zoom = WORKING_PX / Math.max(image.width, image.height);
  const size = [Math.ceil(image.width * zoom), Math.ceil(image.height * zoom)] as const;
  const over = (colour?: Colour): Drawing => {
    const drawing = sheet(...size, colour);
    drawing.drawImage(image, 0, 0, ...size);
    return drawing;
  };
  const ground = groundOf(pixelsOf(over()));
  const whole = over(ground);
  const mark = boundsOf(pixelsOf(whole), ground);
  if (!mark) return undefined;

  const plate = (width: number, height: number): Drawing => {
    const margins = 2 * MARGIN * height;
    const scale = Math.min((width - margins) / mark.width, (height - margins) / mark.height);
    const [across, down] = [mark.width * scale, mark.height * scale];
    const place = [(width - across) / 2, (height - down) / 2, across, down] as const;
    const drawing = sheet(width, height, ground);
    drawing.drawImage(whole.canvas, mark.x, mark.y, mark.width, mark.height, ...place);
    return drawing;
  };
  const { height, width: widest } = logoSizes.screen;
  const shape = Math.max(1, (mark.width / mark.height) * (1 - 2 * MARGIN) + 2 * MARGIN);
  const width = Math.min(widest, Math.round(height * shape));
  return {
    width,
    height,
    screen: plate(width, height).canvas.toDataURL(),
    icon: plate(logoSizes.icon.width, logoSizes.icon.height).canvas.toDataURL(),
    paper: inBlack(plate(width, height), ground).canvas.toDataURL(),
  };
}
