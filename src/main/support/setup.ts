import { i18n } from '@lingui/core';
import { app } from 'electron';
import type { ServerSetup } from '#contract/desktop/support.ts';
import { readServerAddress } from './server-address.ts';
import type { Desktop } from '#main/parts.ts';
import type { SettingsFile } from '#main/settings.ts';
import { describePolicyProblem, type MachinePolicy, policyPath, readPolicy } from './policy.ts';
import { checkServer } from './server-check.ts';

/** In an installed app nothing that a user can set takes the policy's place. */
export function openPolicy(): MachinePolicy {
  const path = (!app.isPackaged && process.env.PREMURA_POLICY) || policyPath();
  return { path, reading: readPolicy(path) };
}

/** A faulty policy gives no address, rather than one that the administrator may have meant to replace. */
export function serverAddress({ reading }: MachinePolicy, settings: SettingsFile): string | null {
  if ('problem' in reading) return null;
  const address = readServerAddress(
    reading.policy.serverUrl ?? process.env.PREMURA_SERVER ?? settings.read().server ?? '',
  );
  return 'origin' in address ? address.origin : null;
}

export async function serverSetup({ policy, server, session, updates }: Desktop): Promise<ServerSetup> {
  if ('problem' in policy.reading) {
    policy.reading = readPolicy(policy.path);
    await session.resume();
    updates.start();
  }
  const { reading, path } = policy;
  const isFromPolicy = 'problem' in reading || reading.policy.serverUrl !== undefined;
  return {
    address: server(),
    canChange: !isFromPolicy && process.env.PREMURA_SERVER === undefined && !session.workspace(),
    isFromPolicy,
    policyPath: path,
    policyProblem: 'problem' in reading ? describePolicyProblem(reading, i18n) : null,
  };
}

export async function chooseServer(desktop: Desktop, typed: string): Promise<string | null> {
  const { settings, session, log } = desktop;
  if (!(await serverSetup(desktop)).canChange) throw new Error('The address cannot be changed now.');
  const address = readServerAddress(typed);
  if ('problem' in address) return settings.say(address.problem);
  const check = await checkServer(desktop, address.origin);
  if (check.version === null) return check.problem;

  settings.update({ server: address.origin });
  log.info('server chosen');
  await session.resume();
  return null;
}
