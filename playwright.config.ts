import { defineConfig } from '@playwright/test';
import { findLightChromium } from './scripts/programs.ts';
import { COMPILE_CACHE } from './tests/support/node-tuning.ts';
import { IS_THOROUGH } from './tests/support/thorough.ts';

// For the workers: one starts for each file that has a server of its own.
process.env.NODE_COMPILE_CACHE = COMPILE_CACHE;

/** Matched against a test's file and title. The usual run keeps the main journeys and one tour for each kind of account. */
const ONLY_WHEN_THOROUGH = [
  // The longest stories.
  /a professional's week/,
  /from a full day to its waiting list/,
  /a physiotherapist's month at the shop|an absent professional and a contested no-show|a professional imports an Excel file/,
  /the report of 0, 1 and 300 sales/,
  /\b(customer-invoices|finding-a-time|kept-work|recovery|text-stays-text)\.spec/,
  // Detours from a journey that the usual run walks.
  /\b(agenda-slips|both-are-told|checkout|navigation|retries|rough-handling|unsaved-work)\.spec/,
  /the customer cancels in time|the professional cancels with a message/,
  /the camera can be chosen|a proxy's page in place|the diagnostics find faults/,
  /\bphone-app\.spec\.ts (away from the signal|coming back|a deployment)/,
  // The API's tests hold their rules, and the tours their screens.
  /a request to move is declined|a move is asked, offered|a customer keeps a favourite|follows the visit into the figures/,
  /an admin enrols|turns on the second factor|the login asks for the code|a link opened logged out|a phone pairs with no login/,
  /the keyboard runs the agenda|unsent work outlives|a faulty policy stops/,
  /prints as its PDF looks|invoices follow the till|invoices are set up once/,
  /the printed poster's code|a mistyped address is questioned/,
  /\bsistema-ts\.spec/,
  /\bsearch-box\.spec/,
  /\b(backoffice-words|(backoffice|customer)-handling)\.spec/,
  /\bquick-desk\.spec/,
  /\b(long-lists|month-end-handling)\.spec/,
  /\bconflicts\.spec/,
  // The offline morning prints, scans and starts with no server too.
  /the report is saved as an A4 PDF|offline scans are checked|the agenda shows on a cold start/,
  // The two sides' story scans with a webcam too.
  /the webcam validates a visit once/,
  // What Electron and the system do around the app.
  /one booking gives one notification|with no keyring on Linux/,
  /\bshell-system\.spec|a print works, is cancelled|signed by a cloud service|npm run desktop/,
  // Mostly text, which seldom changes.
  /a visitor's every screen/,
  // A second look, on the other size of screen.
  /registers and pays on a desktop/,
  /on a phone, a refused file/,
  /a professional's every screen .* 390 px/,
  /a customer's every screen .* 1280 px/,
];

export default defineConfig({
  grepInvert: IS_THOROUGH ? [] : ONLY_WHEN_THOROUGH,
  testDir: 'tests/e2e',
  testMatch: '**/*.spec.ts',
  outputDir: 'test-results/browser',
  workers: 2,
  forbidOnly: true,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    launchOptions: { executablePath: findLightChromium() },
    actionTimeout: 30_000,
    // Drawing and awaiting transitions is a good part of a test's time. The rough handling turns them on again.
    reducedMotion: 'reduce',
    // Far from Italy, so that a screen which follows the device's zone or language fails.
    timezoneId: 'America/Los_Angeles',
    locale: 'en-US',
    viewport: { width: 1280, height: 800 },
    // A test's routes would not see what a service worker answers. `phone-app.spec.ts` allows it.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
  },
});
