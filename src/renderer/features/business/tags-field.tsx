import { Checkmark16Filled } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Tag } from '#contract/models/catalogue.ts';
import { Chip } from '#renderer/ui/buttons.tsx';
import type { FieldBinding } from '#renderer/ui/form/use-form.ts';
import { Row, Stack } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import styles from './business.module.css';

export function TagsField({
  tags,
  value,
  error,
  onChange,
}: FieldBinding<string[]> & { tags: UseQueryResult<Tag[]> }): ReactNode {
  const toggle = (id: string): void =>
    onChange(value.includes(id) ? value.filter((other) => other !== id) : [...value, id].toSorted());
  return (
    <fieldset>
      <legend className={styles.legend}>{t`Specialità`}</legend>
      <Stack gap={2}>
        <small className="muted">{t`I clienti cercano per specialità: scegli tutte quelle che offri.`}</small>
        <Loaded query={tags} rows={1}>
          {(available) => (
            <Row gap={2}>
              {available.map(({ _id, name }) => (
                <Chip key={_id} pressed={value.includes(_id)} onClick={() => toggle(_id)}>
                  {value.includes(_id) && <Checkmark16Filled />}
                  {name}
                </Chip>
              ))}
            </Row>
          )}
        </Loaded>
        {error && <Notice tone="danger">{error}</Notice>}
      </Stack>
    </fieldset>
  );
}
