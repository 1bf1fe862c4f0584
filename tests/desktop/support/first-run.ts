import { expect as base, type Page } from '@playwright/test';
import { PASSWORD } from '#tests/e2e/support/fixtures.ts';

const expect = base.configure({ timeout: 60_000 });

export async function finishFirstRun(window: Page, address: string, email: string) {
  await window.getByLabel('Indirizzo del server').fill(address);
  await window.getByRole('button', { name: 'Verifica e continua' }).click();
  await logInAs(window, email);
}

export async function logInAs(window: Page, email: string) {
  await window.getByLabel('Email').fill(email);
  await window.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await window.getByRole('button', { name: 'Accedi', exact: true }).click();
  await expect(window.getByText('Sincronizzato alle')).toBeAttached();
}

/** On the diagnostics screen. */
export async function expectHealthy(window: Page) {
  const check = (name: string) => window.getByRole('listitem', { name });
  await expect(check('Server')).toContainText('In ordine');
  await expect(check('Orologio')).toContainText('In ordine');
  await expect(check('Copia dell’agenda')).toContainText(/In ordine[1-9]\d* appuntament/);
}
