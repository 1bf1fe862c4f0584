import { Building20Regular, Home20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Mode } from '#domain/reservation.ts';
import { SHOP_FIRST } from '#domain/venue.ts';
import { Chip } from '#renderer/ui/buttons.tsx';
import styles from './professional.module.css';

export const modeLabel = (mode: Mode): string => (mode === 'home' ? t`A domicilio` : t`In studio`);

export const ModeIcon = ({ mode }: { mode: Mode }): ReactNode =>
  mode === 'home' ? <Home20Regular /> : <Building20Regular />;

export function ModeSwitch({ mode, onChange }: { mode: Mode; onChange: (mode: Mode) => void }): ReactNode {
  return (
    <fieldset className={styles.modes} aria-label={t`Dove`}>
      {SHOP_FIRST.map((each) => (
        <Chip key={each} pressed={each === mode} onClick={() => onChange(each)}>
          <ModeIcon mode={each} />
          {modeLabel(each)}
        </Chip>
      ))}
    </fieldset>
  );
}
