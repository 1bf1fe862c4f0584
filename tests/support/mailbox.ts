import { setTimeout } from 'node:timers/promises';

const ENTRY = /<dt>([^<]*)<\/dt>\s*<dd>\s*<a href="([^"]+)">([^<]*)</g;
const PATIENCE_MS = 60_000;

/** Waits for a mail in a sandbox server's mailbox, and gives the page of the latest one that fits. */
export async function mailIn(serverUrl: string, to: string, subject: RegExp = /./) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await setTimeout(30)) {
    const list = await (await fetch(new URL('/sandbox/mailbox', serverUrl))).text();
    const [, , path] = [...list.matchAll(ENTRY)].find((entry) => entry[1] === to && subject.test(entry[3]!)) ?? [];
    if (!path) continue;
    const html = await (await fetch(new URL(path, serverUrl))).text();
    const linkTo = (page: string) => new RegExp(`href="([^"]*#/${page}/[^"]+)"`).exec(html)?.[1] ?? '';
    return { html, linkTo, code: />\s*(\d{6})\s*</.exec(html)?.[1] ?? '' };
  }
  throw new Error(`No mail like ${subject} reached ${to}.`);
}
