import { Notification } from 'electron';
import type { PagePath } from '#domain/links.ts';
import * as pages from '#domain/pages.ts';
import type { Alert } from '#main/account/alerts.ts';
import type { Log } from '#main/log.ts';
import type { MainWindow } from './window.ts';

const MOST_KEPT = 50;

export interface Notifier {
  show: (alert: Alert) => void;
  clear: () => void;
}

/** Linux's notification servers read a body as markup, and a customer chooses their own name. */
const asText = (body: string): string =>
  process.platform === 'linux' ? body.replaceAll('<', '‹').replaceAll('>', '›') : body;

const asXml = (text: string): string =>
  text.replaceAll(/\p{Cc}/gu, ' ').replaceAll(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Windows hands `launch` back on a click, even to a later run of the app. Electron's own toast names no screen. */
const toastXml = ({ title, body, path }: Alert): string =>
  `<toast launch="path=${encodeURIComponent(path)}"><visual><binding template="ToastGeneric">` +
  `<text>${asXml(title)}</text><text>${asXml(body)}</text></binding></visual></toast>`;

/** The system keeps notifications after the app has quit, and their objects are gone. */
function answerEarlierOnes(window: MainWindow, keep: (notification: Notification) => void, log: Log): void {
  // Asking also makes Electron register with Windows, which waits for that before it delivers a click.
  if (!Notification.isSupported()) return;
  if (process.platform === 'win32') {
    Notification.handleActivation((click) => {
      const path = new URLSearchParams(click.arguments).get('path');
      // The click that started the app may be replayed at once, before a window has its guards.
      setImmediate(() => window.open(path?.startsWith('/') ? (path as PagePath) : undefined));
    });
  } else if (process.platform === 'darwin') {
    Notification.getHistory().then(
      (earlier) => earlier.forEach((each) => keep(each.on('click', () => window.open(pages.workspaceNotifications)))),
      (error: unknown) => log.error('earlier notifications', error),
    );
  }
}

export function createNotifier(window: MainWindow, log: Log): Notifier {
  // One that is garbage-collected stays in the notification centre, but a click on it does nothing.
  const shown: Notification[] = [];
  function keep(notification: Notification): void {
    if (shown.push(notification) > MOST_KEPT) shown.shift()?.close();
  }
  answerEarlierOnes(window, keep, log);
  return {
    show(alert) {
      const { title, body, path } = alert;
      const onWindows = process.platform === 'win32' && { toastXml: toastXml(alert) };
      const notification = new Notification({ title, body: asText(body), ...onWindows });
      notification.on('click', () => window.open(path));
      notification.on('failed', () => log.info('notification failed'));
      notification.show();
      keep(notification);
    },
    clear() {
      for (const notification of shown.splice(0)) notification.close();
    },
  };
}
