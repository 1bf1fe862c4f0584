import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { ApiClient } from '#contract/client.ts';
import { openLocalState } from '#main/account/local-state.ts';
import { pull } from '#main/account/pull.ts';
import { refreshReports } from '#main/account/reports.ts';
import { openAgendaCache } from '#main/cache/agenda-cache.ts';
import { answerRead } from '#main/desk/reads/answer-read.ts';
import { openLog } from '#main/log.ts';
import type { SettingsFile } from '#main/settings.ts';

/** Only the words of a notification come from it, and nothing here shows one. */
const settings: SettingsFile = { read: () => ({ locale: 'it-IT' }), update() {}, say: () => '' };
const signal = () => AbortSignal.timeout(60_000);

/** A desktop's cache, with no outbox and no window around it. */
export function openCopy(api: ApiClient, { keepsNotes = true } = {}) {
  const root = mkdtempSync(join(tmpdir(), 'premura-copy-'));
  const options = { folder: join(root, 'cache'), key: randomBytes(32), keepsNotes, log: openLog(root), onRebuilt() {} };
  const parts = { api, log: options.log, localState: openLocalState(root), settings, notify() {} };
  const copy = {
    ...options,
    cache: openAgendaCache(options),
    startOvers: 0,
    async pull(includes = 0) {
      const beforeStartOver = async () => {
        copy.startOvers++;
      };
      await pull({ ...parts, cache: copy.cache }, signal, { includes, beforeStartOver });
      return copy.cache.shop()!;
    },
    refreshReports: (isAskedFor = false) => refreshReports({ ...parts, cache: copy.cache }, signal, { isAskedFor }),
    read: (path: string, now = copy.cache.now()): Response | undefined =>
      answerRead(copy.cache.shop()!, now, new URL(`premura://app/api${path}`)),
    restart(changed: { keepsNotes?: boolean } = {}) {
      copy.cache.close();
      copy.cache = openAgendaCache({ ...options, ...changed });
    },
  };
  onTestFinished(() => {
    copy.cache.close();
    rmSync(root, { recursive: true });
  });
  return copy;
}

export type Copy = ReturnType<typeof openCopy>;
