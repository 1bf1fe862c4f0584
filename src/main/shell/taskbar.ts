import { app, BrowserWindow, type NativeImage, nativeImage } from 'electron';
import countsStrip from '#resources/desktop/counts.png?asset';

/** The strip that `build/draw-counts.ts` draws: squares for 1 to 9, and one for more. */
const STRIP = { side: 32, squares: 10 };

function overlayOf(count: number): NativeImage | null {
  if (count === 0) return null;
  const { side, squares } = STRIP;
  const x = (Math.min(count, squares) - 1) * side;
  return nativeImage.createFromPath(countsStrip).crop({ x, y: 0, width: side, height: side });
}

/** Returns the way to show a count on the app's icon. `words` is what a screen reader says for it. */
export function openTaskbar(): (count: number, words: string) => void {
  let shown = { count: 0, words: '' };
  const draw = (window: BrowserWindow): void => window.setOverlayIcon(overlayOf(shown.count), shown.words);
  // Windows has no badge: the picture belongs to a window's button, which is made anew each time the window shows.
  const isWindows = process.platform === 'win32';
  if (isWindows) app.on('browser-window-created', (_event, window) => window.on('show', () => draw(window)));

  return (count, words) => {
    if (count === shown.count && words === shown.words) return;
    shown = { count, words };
    if (isWindows) for (const window of BrowserWindow.getAllWindows()) draw(window);
    else app.setBadgeCount(count);
  };
}
