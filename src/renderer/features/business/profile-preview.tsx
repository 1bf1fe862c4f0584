import { Eye20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { PublicProfessional } from '#contract/models/professional.ts';
import * as pages from '#domain/pages.ts';
import { ProfessionalHeader } from '#renderer/entities/professional/professional-header.tsx';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Card, Row } from '#renderer/ui/layout.tsx';
import { Pill } from '#renderer/ui/notice.tsx';
import styles from './business.module.css';

export function ProfilePreview({ professional }: { professional: PublicProfessional }): ReactNode {
  const { _id, description, tags } = professional;
  return (
    <Card as="aside" gap={3} className={styles.preview} aria-label={t`Anteprima`}>
      <span className={styles.legend}>{t`Come ti vedono i clienti`}</span>
      <ProfessionalHeader professional={professional} as="h2" />
      <p className={styles.description}>{description}</p>
      <Row gap={2}>
        {tags.map((tag) => (
          <Pill key={tag._id}>{tag.name}</Pill>
        ))}
      </Row>
      <ButtonLink to={pages.professional(_id)} icon={<Eye20Regular />}>{t`Apri la tua pagina`}</ButtonLink>
    </Card>
  );
}
