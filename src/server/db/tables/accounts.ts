import type { Generated, GeneratedAlways } from 'kysely';
import type { ErrorCode } from '#contract/errors.ts';
import type { Locale } from '#domain/locale.ts';
import type { JsonWithDefault } from './json.ts';

export type Consent =
  | 'privacyPolicyAccepted'
  | 'newsletterAccepted'
  | 'termsAndConditionsAccepted'
  | 'termsOfMembershipAccepted';
export type Consents = Partial<Record<Consent, { accepted: boolean; at: string }>>;

interface Token {
  tokenHash: string;
  userId: string;
  expiresAt: Date;
}

export interface AccountTables {
  throttles: { key: string; count: number; resetsAt: Date };
  users: {
    id: string;
    role: 'user' | 'professional' | 'admin';
    email: string;
    emailConfirmedAt: Date | null;
    /** Takes the place of `email` once it is confirmed. */
    pendingEmail: string | null;
    /** Its owner has said that the account is not theirs. `email` is then a placeholder. */
    disownedEmail: string | null;
    /** Made before addresses were confirmed: it keeps its mail meanwhile. */
    predatesConfirmation: Generated<boolean>;
    passwordHash: string;
    firstName: string;
    lastName: string;
    phoneNumber: string | null;
    address: string | null;
    locale: Generated<Locale>;
    profilePicId: string | null;
    favouriteIds: Generated<string[]>;
    consents: JsonWithDefault<Consents>;
    feedToken: string | null;
    createdAt: Date;
    suspendedAt: Date | null;
    deletedAt: Date | null;
  };
  sessions: Token & { id: string; device: string | null; lastUsedAt: Date | null };
  passwordResets: Token & { isVouched: Generated<boolean> };
  emailConfirmations: Token & { email: string; codeHash: string; tries: Generated<number> };
  disownLinks: Token & { email: string };
  secondFactors: {
    userId: string;
    secret: string;
    isOn: Generated<boolean>;
    /** The half minute of the last code that was used. */
    lastStep: Generated<number>;
    recoveryHashes: Generated<string[]>;
  };
  pairingCodes: Token;
  phones: Token & {
    id: string;
    sequence: GeneratedAlways<number>;
    name: string;
    pairedAt: Date;
    lastScanAt: Date | null;
  };
  /** Only each phone's latest are kept. */
  phoneScans: {
    id: string;
    sequence: GeneratedAlways<number>;
    phoneId: string;
    reservationId: string | null;
    alreadyValidated: Generated<boolean>;
    refusal: ErrorCode | null;
    scannedAt: Date;
  };
  onboardingTickets: Omit<Token, 'userId'> & { accountId: string };
}
