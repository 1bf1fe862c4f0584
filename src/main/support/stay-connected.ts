import { powerMonitor, session as browser } from 'electron';
import type { Desktop } from '#main/parts.ts';

/** The computer may have moved to another network. With no proxy, nothing is sent. */
const GREET_EVERY_MS = 15_000;

/** Mends the two things that no retry would: a proxy that wants its password, and sockets that died in a sleep. */
export function stayConnected({ session, server, proxy }: Desktop): void {
  let isGreeting = false;
  async function greetProxy(): Promise<void> {
    const address = server();
    if (!address || isGreeting) return;
    isGreeting = true;
    if (await proxy.greet(address)) await session.workspace()?.sync();
    isGreeting = false;
  }
  void greetProxy();
  setInterval(() => session.status().connection !== 'online' && void greetProxy(), GREET_EVERY_MS);

  // Otherwise the event stream would wait out its minute of silence, and a save its time limit.
  powerMonitor.on('resume', () => {
    void browser.defaultSession.closeAllConnections().then(() => session.workspace()?.sync());
  });
}
