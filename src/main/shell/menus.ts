import { tz } from '@date-fns/tz';
import { i18n } from '@lingui/core';
import { formatRelative } from 'date-fns/formatRelative';
import { enGB } from 'date-fns/locale/en-GB';
import { it } from 'date-fns/locale/it';
import { Menu, type MenuItemConstructorOptions as Item, Tray } from 'electron';
import type { Reservation } from '#contract/models/reservation.ts';
import { msg } from '#domain/message.ts';
import { addDays } from '#domain/calendar.ts';
import * as pages from '#domain/pages.ts';
import { DAY, dayOf, TIME_ZONE } from '#domain/time.ts';
import { formatWhen, fullName } from '#domain/wording.ts';
import { confirmedIn } from '#main/account/alerts.ts';
import type { Desktop } from '#main/parts.ts';
import { followChoreCount } from './chore-count.ts';
import { LINE, menuBar, quitItem } from './menu-bar.ts';
import { openTaskbar } from './taskbar.ts';
import { trayIcon } from './tray-icon.ts';

const LOOK_AHEAD_DAYS = 7;
/** British, for the 24-hour clock that every screen uses. */
const DATE_WORDS = { 'it-IT': it, 'en-US': enGB };

function headline({ session, settings }: Desktop): { text: string; next?: Reservation } {
  const { say } = settings;
  const workspace = session.workspace();
  if (!workspace && session.status().waitsForKeyring) return { text: say(msg('In attesa del portachiavi…')) };
  if (!workspace) return { text: say(msg('Accedi per vedere l’agenda')) };
  const now = workspace.now();
  const [next] = confirmedIn(workspace.shop(), { from: now, to: now + LOOK_AHEAD_DAYS * DAY });
  if (workspace.cache.syncedAt() === undefined) return { text: say(msg('Agenda non ancora scaricata')) };
  if (!next) return { text: say(msg('Nessun appuntamento nei prossimi 7 giorni')) };

  const { locale } = settings.read();
  const from = Date.parse(next.from);
  const when =
    dayOf(from) <= addDays(dayOf(now), 1)
      ? formatRelative(from, now, { locale: DATE_WORDS[locale], in: tz(TIME_ZONE) })
      : formatWhen(from, i18n);
  return { text: say(msg('Prossimo: {when}, {name}', { when, name: fullName(next.buyer) })), next };
}

function trayMenu(desktop: Desktop, { text, next }: ReturnType<typeof headline>): Item[] {
  const { window, settings, session } = desktop;
  return [
    // A single & would underline the letter after it.
    {
      label: text.replaceAll('&', '&&'),
      enabled: Boolean(next),
      click: () => window.open(next && pages.reservation(next._id)),
    },
    LINE,
    { label: settings.say(msg('Apri Premura')), click: () => window.open() },
    {
      label: settings.say(msg('Scansiona QR')),
      enabled: Boolean(session.workspace()),
      click: () => window.open(pages.scan),
    },
    LINE,
    quitItem(desktop),
  ];
}

/** The menu bar, the tray and the taskbar follow the language, the login, the next appointment and the chores. */
export function showMenus(desktop: Desktop): void {
  const tray = new Tray(trayIcon());
  // On macOS a click opens the tray's menu instead.
  if (process.platform !== 'darwin') tray.on('click', () => desktop.window.open());

  // Replacing a menu closes it under the pointer, so each is replaced only when it would differ.
  const shown = { bar: '', tray: '' };
  let toDo = '';
  function update(): void {
    const bar = `${desktop.settings.read().locale} ${Boolean(desktop.session.workspace())}`;
    if (bar !== shown.bar) Menu.setApplicationMenu(Menu.buildFromTemplate(menuBar(desktop)));
    const line = headline(desktop);
    const trayState = `${line.text} ${line.next?._id} ${toDo}`;
    if (trayState !== shown.tray) {
      // The count first: Windows cuts a tooltip at 127 characters.
      tray.setToolTip(['Premura', toDo, line.text].filter(Boolean).join(' · '));
      tray.setContextMenu(Menu.buildFromTemplate(trayMenu(desktop, line)));
    }
    Object.assign(shown, { bar, tray: trayState });
  }
  desktop.session.events.on('change', update);

  const showOnTaskbar = openTaskbar();
  followChoreCount(desktop, (count) => {
    const words = msg('{count, plural, one {# cosa} other {# cose}} da fare', { count });
    toDo = count > 0 ? desktop.settings.say(words) : '';
    showOnTaskbar(count, toDo);
    update();
  });
}
