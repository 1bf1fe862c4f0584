import { i18n } from '@lingui/core';
import { logOut } from './account/log-out.ts';
import { discardKeptWork, discardUnreadable, readdressKeptWork } from './account/unsent-work.ts';
import type { Handlers } from './bridge.ts';
import { conflictHandlers } from './outbox/conflicts/handlers.ts';
import { openOutside } from './shell/guards.ts';
import { print, savePdf } from './shell/print.ts';
import { supportHandlers } from './support/handlers.ts';

/** A call of the contract that has no handler here fails the type check. */
export const HANDLERS: Handlers = {
  status: ({ session }) => session.status(),
  setLocale({ settings, session }, locale) {
    if (locale === settings.read().locale) return;
    settings.update({ locale });
    i18n.activate(locale);
    session.events.emit('change');
  },
  syncNow: ({ session }) => session.workspace()?.sync({ isAskedFor: true }),
  logOut,
  discardKeptWork,
  readdressKeptWork,
  discardUnreadable,
  openExternal: openOutside,
  print,
  savePdf,
  ...conflictHandlers,
  ...supportHandlers,
};
