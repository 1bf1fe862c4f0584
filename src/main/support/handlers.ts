import type { SUPPORT_CALLS } from '#contract/desktop/support.ts';
import { msg } from '#domain/message.ts';
import * as pages from '#domain/pages.ts';
import type { Handlers } from '#main/bridge.ts';
import { diagnose, exportLog } from './diagnostics.ts';
import { chooseServer, serverSetup } from './setup.ts';

export const supportHandlers: Handlers<keyof typeof SUPPORT_CALLS> = {
  serverSetup,
  chooseServer,
  askingProxy: ({ proxy }) => proxy.asking(),
  async logInToProxy({ proxy, session }, credentials) {
    const isAccepted = await proxy.offer(credentials);
    if (isAccepted) void session.workspace()?.sync();
    return isAccepted;
  },
  diagnose,
  exportLog,
  testNotification: ({ notifier, settings: { say } }) =>
    notifier.show({
      title: say(msg('Notifica di prova')),
      body: say(msg('Le notifiche di Premura arrivano su questo computer.')),
      path: pages.diagnostics,
    }),
  async rebuildCache({ session }) {
    session.workspace()?.cache.rebuild();
    await session.workspace()?.sync();
  },
  updateState: ({ updates }) => updates.state(),
  advanceUpdate: ({ updates }) => updates.advance(),
};
