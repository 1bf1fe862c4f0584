import { t } from '@lingui/core/macro';

/** How a field reads when two versions of it are compared. Free text can also be joined. */
export type Captions<Values> = {
  [Name in keyof Values]: string | { label: string; show?: (value: Values[Name]) => string; joins?: boolean };
};

export const yesOrNo = (label: string): { label: string; show: (value: boolean) => string } => ({
  label,
  show: (value) => (value ? t`Sì` : t`No`),
});
