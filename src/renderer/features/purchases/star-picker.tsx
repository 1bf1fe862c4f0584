import { Rating } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { FieldBinding } from '#renderer/ui/form/use-form.ts';
import styles from './star-picker.module.css';

export function StarPicker({ name, value, onChange }: FieldBinding<number>): ReactNode {
  const words = [t`Pessimo`, t`Deludente`, t`Nella media`, t`Molto buono`, t`Eccellente`];
  function label(stars: number): string {
    const word = words[stars - 1] ?? '';
    return t`${stars} su 5: ${word}`;
  }
  return (
    <fieldset className={styles.picker}>
      <legend>{t`Il tuo voto`}</legend>
      <Rating
        name={name}
        color="marigold"
        value={value}
        itemLabel={label}
        onChange={(_, data) => onChange(data.value)}
      />
      <span className="muted" aria-hidden>
        {words[value - 1]}
      </span>
    </fieldset>
  );
}
