// Draws the counts that Windows lays over the taskbar's button. The result is committed: `node build/draw-counts.ts`.
import { create, type Font } from 'fontkit';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';

const SIDE = 32;
const LABELS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '9+'];
const FONT_FILE = '@expo-google-fonts/source-sans-3/700Bold/SourceSans3_700Bold.ttf';
const font = create(readFileSync(new URL(import.meta.resolve(FONT_FILE)))) as Font;

/** Outlines, so that the picture does not depend on the computer's fonts. */
function disc(label: string, place: number): string {
  const { glyphs, advanceWidth } = font.layout(label);
  const scale = (label.length === 1 ? 30 : 24) / font.unitsPerEm;
  let x = 0;
  const outlines = glyphs.map((glyph) => {
    const outline = `<path transform="translate(${x})" d="${glyph.path.toSVG()}"/>`;
    x += glyph.advanceWidth;
    return outline;
  });
  const [centre, radius] = [SIDE * (place + 0.5), SIDE / 2];
  const origin = `${centre - (advanceWidth * scale) / 2} ${radius + (font.capHeight * scale) / 2}`;
  return `<circle cx="${centre}" cy="${radius}" r="${radius}" fill="#a8461f"/>
    <g fill="#fff" transform="translate(${origin}) scale(${scale} ${-scale})">${outlines.join('')}</g>`;
}

const strip = `<svg xmlns="http://www.w3.org/2000/svg" width="${SIDE * LABELS.length}" height="${SIDE}">${LABELS.map(disc).join('')}</svg>`;
await sharp(Buffer.from(strip))
  .png({ compressionLevel: 9 })
  .toFile(join(import.meta.dirname, '../resources/desktop/counts.png'));
