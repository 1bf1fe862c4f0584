import { i18n } from '@lingui/core';
import type { Notification } from '#contract/models/account.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import type { PagePath } from '#domain/links.ts';
import { msg } from '#domain/message.ts';
import { destinationOf } from '#domain/notifications.ts';
import * as pages from '#domain/pages.ts';
import { DAY, type Interval, MINUTE } from '#domain/time.ts';
import { formatTime, fullName } from '#domain/wording.ts';
import type { AgendaCache } from '#main/cache/agenda-cache.ts';
import type { Shop } from '#main/desk/shop.ts';
import { startingIn } from '#main/desk/visits.ts';
import type { SettingsFile } from '#main/settings.ts';
import type { LocalState } from './local-state.ts';

const REMIND_BEFORE_MS = 10 * MINUTE;
/** More than these at once, as after a day off, become one. */
const MOST_AT_ONCE = 4;

export interface Alert {
  title: string;
  body: string;
  /** The screen that a click opens. */
  path: PagePath;
}

export interface AlertParts {
  localState: LocalState;
  cache: AgendaCache;
  settings: SettingsFile;
  notify: (alert: Alert) => void;
}

// News and reminders are written to the local state before they show: a crash in between loses a notification that the app's own list still
// has, where the other order would repeat it.

export function announceNews(
  { localState, settings: { say }, notify }: AlertParts,
  news: Notification[],
  sequence: number,
): void {
  if (sequence !== localState.read().sequence) localState.update({ sequence });
  if (news.length > MOST_AT_ONCE) {
    return notify({
      title: say(msg('{count, plural, one {# novità} other {# novità}} in agenda', { count: news.length })),
      body: say(msg('Apri Premura per leggerle.')),
      path: pages.workspaceNotifications,
    });
  }
  for (const item of news) notify({ title: item.title, body: item.body, path: destinationOf(item) });
}

export function announceConflicts({ settings: { say }, notify }: AlertParts, count: number): void {
  notify({
    title: say(
      msg('{count, plural, one {Una modifica è da risolvere} other {# modifiche sono da risolvere}}', { count }),
    ),
    body: say(msg('Apri Premura per decidere cosa fare.')),
    path: pages.conflicts,
  });
}

export function announceRestore({ settings: { say }, notify }: AlertParts, count: number): void {
  notify({
    title: say(msg('Il server è stato ripristinato da un backup')),
    body: say(
      msg(
        'Inviamo di nuovo {count, plural, one {la modifica fatta} other {le # modifiche fatte}} su questo computer dopo il backup. Controlla ciò che era stato fatto altrove.',
        { count },
      ),
    ),
    path: pages.agenda,
  });
}

/** The confirmed appointments that start in a period, the earliest first. */
export function confirmedIn(shop: Shop | undefined, period: Interval): Reservation[] {
  return shop ? startingIn(shop, period).filter(({ state }) => state === 'confirmed') : [];
}

/** From this computer's shop, so with no network too. An appointment that moves is announced again for its new time. */
export function remind({ localState, cache, settings, notify }: AlertParts, shop: Shop | undefined): void {
  const now = cache.now();
  const reminded = localState.read().reminded.filter(({ from }) => Date.parse(from) > now - DAY);
  const isNew = ({ _id, from }: Reservation): boolean =>
    !reminded.some((done) => done.id === _id && done.from === from);
  const due = confirmedIn(shop, { from: now, to: now + REMIND_BEFORE_MS + 1 }).filter(isNew);
  if (due.length === 0) return;

  localState.update({ reminded: [...reminded, ...due.map(({ _id, from }) => ({ id: _id, from }))] });
  for (const { _id, from, buyer, mode } of due) {
    const time = formatTime(Date.parse(from), i18n);
    notify({
      title: settings.say(msg('Tra poco, alle {time}', { time })),
      body: settings.say(
        msg('{name}, {mode, select, home {a domicilio} other {in studio}}.', { name: fullName(buyer), mode }),
      ),
      path: pages.reservation(_id),
    });
  }
}
