import type { Consent, Consents } from '#server/db/tables/accounts.ts';

const CONSENTS: Consent[] = [
  'privacyPolicyAccepted',
  'newsletterAccepted',
  'termsAndConditionsAccepted',
  'termsOfMembershipAccepted',
];

/** Each answer that was given, with its time. */
export function stampConsents(answers: Partial<Record<Consent, boolean>>, now: number): string {
  const at = new Date(now).toISOString();
  const given = CONSENTS.filter((consent) => answers[consent] !== undefined);
  return JSON.stringify(Object.fromEntries(given.map((consent) => [consent, { accepted: answers[consent], at }])));
}

export function acceptedConsents(consents: Consents): Record<Consent, boolean> {
  return Object.fromEntries(CONSENTS.map((consent) => [consent, consents[consent]?.accepted ?? false])) as Record<
    Consent,
    boolean
  >;
}
