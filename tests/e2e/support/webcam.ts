import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Browser, chromium, type Page } from '@playwright/test';
import QRCode from 'qrcode';
import sharp from 'sharp';
import { findLightChromium } from '../../../scripts/programs.ts';

const [WIDTH, HEIGHT] = [640, 480];

function frameOf(brightness: Buffer): Buffer {
  const header = Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F10:1 Ip A1:1 C420jpeg\nFRAME\n`);
  return Buffer.concat([header, brightness, Buffer.alloc((WIDTH * HEIGHT) / 2, 128)]);
}

/** One frame of raw video: the QR code, dark grey on light grey, as a phone's screen looks to a webcam. */
export function videoOf(text: string): Buffer {
  const { modules } = QRCode.create(text, { errorCorrectionLevel: 'H' });
  const scale = Math.floor((HEIGHT * 0.6) / modules.size);
  const [left, top] = [WIDTH, HEIGHT].map((side) => Math.floor((side - modules.size * scale) / 2)) as [number, number];
  const brightness = Buffer.alloc(WIDTH * HEIGHT, 210);
  for (let y = 0; y < modules.size * scale; y++) {
    for (let x = 0; x < modules.size * scale; x++) {
      if (modules.get(Math.floor(y / scale), Math.floor(x / scale))) brightness[(top + y) * WIDTH + left + x] = 40;
    }
  }
  return frameOf(brightness);
}

export const fakeCameraArgs = (file: string): string[] => [
  '--use-fake-ui-for-media-stream',
  '--use-fake-device-for-media-stream',
  `--use-file-for-fake-video-capture=${file}`,
];

export interface Webcam extends AsyncDisposable {
  browser: Browser;
  /** With the test's own options, such as `baseURL`. */
  page: Page;
  /** Holds another code in front of the camera. Chromium reads the file whenever a page starts the camera. */
  show(text: string): Promise<void>;
  /** The same for a picture, such as a screenshot of the customer's code. */
  showPicture(picture: Buffer): Promise<void>;
}

/** A Chromium of its own, whose webcam sees a QR code of this text: `await using webcam = await openWebcam(qrCode)`. */
export async function openWebcam(text: string): Promise<Webcam> {
  const folder = await mkdtemp(join(tmpdir(), 'premura-webcam-'));
  const file = join(folder, 'camera.y4m');
  const show = (shown: string) => writeFile(file, videoOf(shown));
  await show(text);
  const browser = await chromium.launch({
    executablePath: findLightChromium(),
    args: fakeCameraArgs(file),
  });
  return {
    browser,
    page: await browser.newPage(),
    show,
    async showPicture(picture) {
      const filmed = sharp(picture).resize(WIDTH, HEIGHT, { fit: 'contain', background: 'white' });
      await writeFile(file, frameOf(await filmed.removeAlpha().greyscale().raw().toBuffer()));
    },
    async [Symbol.asyncDispose]() {
      await browser.close();
      await rm(folder, { recursive: true });
    },
  };
}
