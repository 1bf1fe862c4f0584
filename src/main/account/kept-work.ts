import { app } from 'electron';
import { hash } from 'node:crypto';
import { existsSync, readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import type { KeptWork } from '#contract/desktop/models.ts';
import type { Log } from '#main/log.ts';
import { leftoversIn, removeOutbox } from '#main/outbox/leftovers.ts';
import { type Owner, ownerOf } from './outbox-keys.ts';

/** Names an account's folders. */
export const accountOf = (server: string, userId: string): string => hash('sha256', `${server} ${userId}`).slice(0, 16);

/** Not under `accounts`, where 0.1.0 deletes at logout: a shop may go back to it for a while. */
export const outboxFolder = (account = ''): string => join(app.getPath('userData'), 'outboxes', account);

/** The work that waits for its account's next login. */
export interface KeptWorks {
  list(): KeptWork[];
  /** Reads the disk again, and deletes the outboxes that nobody will need. */
  refresh(): Promise<void>;
  discard(account: string): void;
  /** For a server that has moved: the work will go to today's address. */
  readdress(account: string): void;
}

interface Parts {
  server: () => string | null;
  isInUse: (account: string) => boolean;
  onChange: () => void;
  log: Log;
}

interface Found {
  account: string;
  unsent: number;
  owner?: Owner;
}

export function createKeptWorks({ server, isInUse, onChange, log }: Parts): KeptWorks {
  let found: Found[] = [];
  const idle = (): Found[] => found.filter(({ account }) => !isInUse(account));
  const accountHere = (owner: Owner): string => accountOf(server() ?? '', owner.userId);

  function present({ account, unsent, owner }: Found): KeptWork {
    const isElsewhere = owner !== undefined && accountHere(owner) !== account;
    return {
      account,
      unsent,
      email: owner?.email ?? null,
      otherServer: isElsewhere ? owner.server : null,
      canReaddress:
        isElsewhere && !isInUse(accountHere(owner)) && !found.some((each) => each.account === accountHere(owner)),
    };
  }

  async function find(): Promise<Found[]> {
    const names = existsSync(outboxFolder()) ? readdirSync(outboxFolder()) : [];
    const kept: Found[] = [];
    for (const account of names.filter((name) => /^[\da-f]{16}$/.test(name))) {
      if (isInUse(account)) continue;
      const folder = outboxFolder(account);
      const { unsent, hasUnreadable, hasRecentlySent } = leftoversIn(folder);
      if (unsent > 0 || hasUnreadable) kept.push({ account, unsent, owner: await ownerOf(folder, log) });
      else if (!hasRecentlySent) removeOutbox(folder);
    }
    return kept;
  }

  return {
    list: () => idle().map(present),
    async refresh() {
      found = [];
      try {
        found = await find();
      } catch (error) {
        log.error('list kept work', error);
      }
      onChange();
    },
    discard(account) {
      if (!idle().some((work) => work.account === account)) return;
      removeOutbox(outboxFolder(account));
      log.info('kept work discarded');
      found = found.filter((work) => work.account !== account);
      onChange();
    },
    readdress(account) {
      const work = idle().find((each) => each.account === account);
      if (!work?.owner || !present(work).canReaddress) return;
      const here = accountHere(work.owner);
      removeOutbox(outboxFolder(here));
      renameSync(outboxFolder(account), outboxFolder(here));
      log.info('kept work readdressed');
      work.account = here;
      onChange();
    },
  };
}
