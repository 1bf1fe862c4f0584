import { Building20Regular, Home20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Mode } from '#domain/reservation.ts';
import { offersMode, type Venue } from '#domain/venue.ts';
import { Chip } from '#renderer/ui/buttons.tsx';
import styles from './professional.module.css';

const IN_ORDER: Mode[] = ['store', 'home'];

export const modeLabel = (mode: Mode): string => (mode === 'home' ? t`A domicilio` : t`In studio`);

export const modesOf = (professional: Venue): Mode[] => IN_ORDER.filter((mode) => offersMode(professional, mode));

export const ModeIcon = ({ mode }: { mode: Mode }): ReactNode =>
  mode === 'home' ? <Home20Regular /> : <Building20Regular />;

export function ModeSwitch({ mode, onChange }: { mode: Mode; onChange: (mode: Mode) => void }): ReactNode {
  return (
    <fieldset className={styles.modes} aria-label={t`Dove`}>
      {IN_ORDER.map((each) => (
        <Chip key={each} pressed={each === mode} onClick={() => onChange(each)}>
          <ModeIcon mode={each} />
          {modeLabel(each)}
        </Chip>
      ))}
    </fieldset>
  );
}
