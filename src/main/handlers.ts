import { i18n } from '@lingui/core';
import { logOut } from './account/log-out.ts';
import type { Handlers } from './bridge.ts';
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
  syncNow: ({ session }) => session.workspace()?.sync(),
  logOut,
  queueScan({ session }, scan) {
    const workspace = session.workspace();
    if (!workspace) throw new Error('Nobody is logged in.');
    const outcome = workspace.scans.take(scan);
    // The network may be back already.
    void workspace.sync();
    return outcome;
  },
  dismissRefusedScan: ({ session }, id) => session.workspace()?.scans.dismiss(id),
  openExternal: openOutside,
  print,
  savePdf,
  ...supportHandlers,
};
