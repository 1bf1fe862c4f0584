import { type } from 'arktype';
import type { Call } from './models.ts';

const ServerSetup = type({
  address: 'string | null',
  /** False where the policy or the environment decides, and while somebody is logged in. */
  canChange: 'boolean',
  isFromPolicy: 'boolean',
  policyPath: 'string',
  policyProblem: 'string | null',
});
export type ServerSetup = typeof ServerSetup.infer;

const ServerCheck = type({ version: 'string', milliseconds: 'number', clockAheadSeconds: 'number | null' }).or({
  problem: 'string',
  version: 'null',
});
export type ServerCheck = typeof ServerCheck.infer;

const UpdateState = type({
  /** `none`: this build has nowhere to look. */
  phase: '"none" | "off" | "checking" | "current" | "available" | "downloading" | "ready" | "failed"',
  'version?': 'string',
});
export type UpdateState = typeof UpdateState.infer;

/** All of it goes into the exported log, so nothing here may name a person: not even a printer's name. */
const Diagnosis = type({
  app: { version: 'string', system: 'string' },
  server: ServerCheck.or('null'),
  notifications: 'boolean',
  printers: 'number | null',
  /** Null with nobody logged in. */
  cache: type({
    intact: 'boolean',
    reservations: 'number',
    keepsNotes: 'boolean',
    syncedAt: 'number | null',
    waiting: 'number',
    conflicts: 'number',
    trouble: 'string | null',
  }).or('null'),
});
export type Diagnosis = typeof Diagnosis.infer;

const CameraState = type('"found" | "working" | "missing" | "denied" | "busy"');
export type CameraState = typeof CameraState.infer;

export const ProxyCredentials = type({ username: '0 < string <= 256', password: 'string <= 256' });
export type ProxyCredentials = typeof ProxyCredentials.infer;

export const SUPPORT_CALLS = {
  /** Reads a faulty policy file again first. */
  serverSetup: { output: ServerSetup },
  /** Tests the address and keeps it, or says what is wrong. */
  chooseServer: { input: type('string'), output: type('string | null') },
  /** The `host:port` of a proxy that turned the last check away for want of a password. */
  askingProxy: { output: type('string | null') },
  /** False if the proxy still does not let the app through. */
  logInToProxy: { input: ProxyCredentials, output: type('boolean') },
  diagnose: { output: Diagnosis },
  testNotification: {},
  rebuildCache: {},
  updateState: { output: UpdateState },
  /** Takes the next step: look, download, or restart and install. */
  advanceUpdate: {},
  /** Takes what the page knows of the camera. False when the dialog was cancelled. */
  exportLog: { input: CameraState.or('null'), output: type('boolean') },
} as const satisfies Record<string, Call>;
