import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { PublicProfessional } from '#contract/models/professional.ts';
import * as pages from '#domain/pages.ts';
import { fullName } from '#domain/wording.ts';
import { Avatar } from '#renderer/ui/avatar.tsx';
import styles from './professional.module.css';

export type NamedProfessional = Pick<
  PublicProfessional,
  '_id' | 'firstName' | 'lastName' | 'profession' | 'profilePicFileId'
> & { isActive?: boolean };

/** One who has left, or is suspended, has no page to lead to. */
export function ProfessionalLink({ professional }: { professional: NamedProfessional }): ReactNode {
  const name = fullName(professional);
  const content = (
    <>
      <Avatar name={name} picture={professional.profilePicFileId?.thumbnail.medium} size={56} />
      <span className={styles.names}>
        <strong>{name}</strong>
        <small className="muted">{professional.profession}</small>
      </span>
    </>
  );
  if (professional.isActive === false) return <div className={styles.link}>{content}</div>;
  return (
    <Link to={pages.professional(professional._id)} className={styles.link}>
      {content}
    </Link>
  );
}
