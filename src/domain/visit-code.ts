/** Crockford's base 32: no I, L, O or U, so that a code read aloud or off a cracked screen is still right. */
export const SHORT_CODE_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
export const SHORT_CODE_LENGTH = 6;

export type VisitCode = { kind: 'qr'; performedServiceId: string; secret: string } | { kind: 'short'; code: string };

export const qrTextOf = (performedServiceId: string, secret: string): string =>
  `premura:${performedServiceId}:${secret}`;

/** However it was typed, one code is sent in one way. */
export const textOfCode = (code: VisitCode): string =>
  code.kind === 'qr' ? qrTextOf(code.performedServiceId, code.secret) : code.code;

export const formatShortCode = (code: string): string => `${code.slice(0, 3)}-${code.slice(3)}`;

/** A code of our alphabet, however it was typed: any case, with separators, O for zero, I or L for one. */
export function readTypedCode(text: string, length: number): string | null {
  const code = text
    .toUpperCase()
    .replaceAll(/[\s.\p{Dash}]/gu, '')
    .replaceAll('O', '0')
    .replaceAll(/[IL]/g, '1');
  return new RegExp(`^[${SHORT_CODE_ALPHABET}]{${length}}$`).test(code) ? code : null;
}

/** Null for text that is neither one of our QR codes nor a short code. */
export function readVisitCode(text: string): VisitCode | null {
  const [, performedServiceId, secret] = /^premura:([\da-f]{24}):([\da-f]{32})$/.exec(text.trim()) ?? [];
  if (performedServiceId && secret) return { kind: 'qr', performedServiceId, secret };

  const code = readTypedCode(text, SHORT_CODE_LENGTH);
  return code ? { kind: 'short', code } : null;
}
