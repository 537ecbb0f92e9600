// Reads the screen from the file that Xvfb draws in. WebKit's own screenshots wait for a repaint,
// which without a compositor may never come.

import { closeSync, fstatSync, openSync, readSync } from "node:fs";

import { PNG } from "pngjs";

export const SCREEN = [1400, 1240];
const ROW_BYTES = 4 * SCREEN[0];

/** Each pixel is blue, green, red and a spare byte. They come last in the file. */
export function rows(screenFile, top, count) {
  const [bytes, file] = [Buffer.alloc(ROW_BYTES * count), openSync(screenFile)];
  readSync(file, bytes, { position: fstatSync(file).size - ROW_BYTES * (SCREEN[1] - top) });
  closeSync(file);
  return bytes;
}

export function png(screenFile, left, top, width, height) {
  const [bytes, image] = [rows(screenFile, top, height), new PNG({ width, height })];
  for (let pixel = 0; pixel < width * height; pixel++) {
    const at = Math.floor(pixel / width) * ROW_BYTES + (left + (pixel % width)) * 4;
    image.data.set([bytes[at + 2], bytes[at + 1], bytes[at], 255], pixel * 4);
  }
  return PNG.sync.write(image);
}
