import { Button, Field, Input, Slider } from '@fluentui/react-components';
import { Add20Regular, Subtract20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { readDuration } from '#domain/duration.ts';
import { DURATION_MINUTES } from '#domain/limits.ts';
import { isProblem } from '#domain/problems.ts';
import { formatDuration } from '#domain/wording.ts';
import styles from './settings.module.css';
import type { FieldBinding } from './use-form.ts';

/** Minutes, or text while it is being typed or cannot be read. */
export type TypedDuration = number | string;

export const showDuration = (value: TypedDuration): string =>
  typeof value === 'number' ? formatDuration(value) : value;

const SLIDER = { min: 30, max: DURATION_MINUTES.max, step: 15 };

/** The slider and the buttons go by quarters of an hour; any five minutes can be typed. */
export function DurationField({
  label,
  error,
  value,
  onChange,
  onBlur,
  name,
}: FieldBinding<TypedDuration> & { label: string }): ReactNode {
  const reading = readDuration(String(value));
  const minutes = isProblem(reading) ? DURATION_MINUTES.default : reading.value;
  const quarters = minutes / SLIDER.step;
  return (
    <div className={styles.duration}>
      <Field label={label} hint={t`Puoi anche scriverla, come 50 min.`} validationMessage={error}>
        <div className={styles.typedSteps}>
          <Button
            icon={<Subtract20Regular />}
            aria-label={t`Diminuisci`}
            disabledFocusable={minutes <= DURATION_MINUTES.min}
            onClick={() => onChange(Math.max(DURATION_MINUTES.min, (Math.ceil(quarters) - 1) * SLIDER.step))}
          />
          <Input
            name={name}
            value={showDuration(value)}
            autoComplete="off"
            onFocus={({ target }) => target.select()}
            onChange={(_, typed) => onChange(typed.value)}
            onBlur={() => {
              if (!isProblem(reading) && reading.value !== value) onChange(reading.value);
              onBlur();
            }}
          />
          <Button
            icon={<Add20Regular />}
            aria-label={t`Aumenta`}
            disabledFocusable={minutes >= DURATION_MINUTES.max}
            onClick={() => onChange((Math.floor(quarters) + 1) * SLIDER.step)}
          />
        </div>
      </Field>
      <div className={styles.slider}>
        <Slider
          {...SLIDER}
          value={minutes}
          aria-label={t`${label}, a quarti d’ora`}
          aria-valuetext={formatDuration(minutes)}
          onChange={(_, slid) => onChange(slid.value)}
        />
      </div>
    </div>
  );
}
