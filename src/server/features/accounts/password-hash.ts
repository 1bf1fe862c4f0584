import { hash, verify } from '@node-rs/argon2';

/** Keyboards differ in how they write an accented letter. */
const normal = (password: string): string => password.toWellFormed().normalize();

/** argon2id at the library's defaults, which are OWASP's: 19 MiB, two passes. */
export const hashPassword = (password: string): Promise<string> => hash(normal(password));

let decoy: Promise<string> | undefined;

/** With no hash it still does the work, so that the time taken does not tell who has an account. */
export async function passwordMatches(passwordHash: string | undefined, password: string): Promise<boolean> {
  const matches = await verify(passwordHash || (await (decoy ??= hashPassword('decoy'))), normal(password));
  return matches && Boolean(passwordHash);
}
