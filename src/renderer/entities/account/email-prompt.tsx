import { Button, MessageBar, MessageBarBody } from '@fluentui/react-components';
import { Dismiss20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { useAtom } from 'jotai';
import { atomWithStorage, createJSONStorage } from 'jotai/utils';
import { type ReactNode, useEffect } from 'react';
import { Link, useLocation } from 'react-router-dom';
import * as pages from '#domain/pages.ts';
import { useApi } from '#renderer/api/queries.ts';
import { sessionAtom } from '#renderer/api/stored.ts';
import { isOneOf } from '#renderer/ui/paths.ts';
import styles from './email-prompt.module.css';

/** Booking and paying are never interrupted, and the last two ask already. */
const SILENT_ON = [
  pages.booking(':professionalId', ':serviceId'),
  pages.checkout(':id'),
  pages.notMe(':token'),
  pages.email,
  pages.confirmEmail(':token'),
];

/** Put off for this account, in this tab. */
const putOffAtom = atomWithStorage(
  'premura-webapp:email-prompt',
  '',
  createJSONStorage<string>(() => sessionStorage),
  {
    getOnInit: true,
  },
);

/** One line under the header, until the account's address is confirmed. */
export default function EmailPrompt(): ReactNode {
  const [session, setSession] = useAtom(sessionAtom);
  const [putOff, setPutOff] = useAtom(putOffAtom);
  const { pathname } = useLocation();
  const { data } = useApi('GET /users/me/email', {}, { enabled: session !== null });
  // The address may have been changed on any device since this login.
  useEffect(() => {
    if (session && data && data.email !== session.user.email)
      setSession({ ...session, user: { ...session.user, email: data.email } });
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- on a new answer only, or two tabs would undo each other.
  }, [data]);

  if (!session || !data || data.status === 'confirmed' || isOneOf(SILENT_ON, pathname)) return null;
  const subject = `${session.user._id} ${data.status}`;
  if (putOff === subject) return null;
  const email = data.pendingEmail ?? data.email;
  const isWrong = data.status === 'disowned' && !data.pendingEmail;
  return (
    <MessageBar
      className={`${styles.prompt} no-print`}
      layout="singleline"
      shape="square"
      icon={null}
      aria-labelledby={undefined}
    >
      <MessageBarBody className={styles.text}>
        {isWrong ? t`${email} risulta di un’altra persona.` : t`${email} è il tuo indirizzo?`}{' '}
        <Link to={pages.email}>{isWrong ? t`Correggilo` : t`Confermalo o correggilo`}</Link>
      </MessageBarBody>
      <Button
        appearance="transparent"
        icon={<Dismiss20Regular />}
        aria-label={t`Più tardi`}
        onClick={() => setPutOff(subject)}
      />
    </MessageBar>
  );
}
