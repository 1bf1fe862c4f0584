import type { AppUpdater } from 'electron-updater';
import type { UpdateState } from '#contract/desktop/support.ts';
import { HOUR } from '#domain/time.ts';
import type { Log } from '#main/log.ts';
import type { PolicyReading } from './policy.ts';

const LOOK_EVERY_MS = 6 * HOUR;

export interface Updates {
  state(): UpdateState;
  /** Follows the policy from now on. With a faulty one it does nothing, and can be called again. */
  start(): void;
  advance(): Promise<void>;
}

interface Parts {
  policy: { reading: PolicyReading };
  /** Undefined for a build that has no feed. */
  loadUpdater: (() => Promise<AppUpdater>) | undefined;
  announce: (state: UpdateState) => void;
  /** An AppImage with a version in its name gets the new one. */
  onRenamed: (path: string) => void;
  log: Log;
}

/** The app never restarts by itself: a downloaded update is installed on quitting, or when asked. */
export function createUpdates({ policy, loadUpdater, announce, onRenamed, log }: Parts): Updates {
  let state: UpdateState = { phase: loadUpdater ? 'off' : 'none' };
  let updater: AppUpdater | undefined;
  let downloadsAtOnce = false;
  let announced: string | undefined;

  function tell(news: UpdateState): void {
    state = news;
    if (news.version !== announced) announce(news);
    announced = news.version;
  }

  function fail(error: unknown): void {
    state = { phase: 'failed' };
    log.error('update', error);
  }

  async function download(version: string | undefined): Promise<void> {
    state = { phase: 'downloading', version };
    await updater?.downloadUpdate();
    tell({ phase: 'ready', version });
  }

  async function look(): Promise<void> {
    if (!updater || state.phase === 'downloading' || state.phase === 'ready') return;
    state = { phase: 'checking' };
    const result = await updater.checkForUpdates();
    if (!result?.isUpdateAvailable) state = { phase: result ? 'current' : 'none' };
    else if (downloadsAtOnce) await download(result.updateInfo.version);
    else tell({ phase: 'available', version: result.updateInfo.version });
  }

  async function follow(): Promise<void> {
    if (!loadUpdater || 'problem' in policy.reading) return;
    const { updates = 'auto', updateUrl } = policy.reading.policy;
    if (updates === 'off') return;
    downloadsAtOnce = updates === 'auto';
    // Its own log names folders, and so the user.
    updater = Object.assign(await loadUpdater(), { autoDownload: false, disableWebInstaller: true, logger: null });
    if (updateUrl) updater.setFeedURL({ provider: 'generic', url: updateUrl, useMultipleRangeRequest: false });
    updater.on('appimage-filename-updated', onRenamed);
    // A failure to install has no promise to reject.
    updater.on('error', (error) => state.phase === 'ready' && fail(error));
    setInterval(() => void look().catch(fail), LOOK_EVERY_MS).unref();
    await look();
  }

  return {
    state: () => state,
    start: () => void follow().catch(fail),
    async advance() {
      if (state.phase === 'ready') updater?.quitAndInstall(true, true);
      else await (state.phase === 'available' ? download(state.version) : look()).catch(fail);
    },
  };
}
