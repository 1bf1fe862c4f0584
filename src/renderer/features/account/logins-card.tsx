import { Button } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import type { OpenLogin } from '#contract/models/account.ts';
import { api } from '#renderer/api/api.ts';
import { useApi } from '#renderer/api/queries.ts';
import { ConfirmDialog } from '#renderer/ui/confirm-dialog.tsx';
import { formatDate, formatWhen } from '#renderer/ui/format.ts';
import { Card, Row, Stack } from '#renderer/ui/layout.tsx';
import { Pill } from '#renderer/ui/notice.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import styles from './account.module.css';

interface RevokeProps {
  label: string;
  name?: string;
  question: string;
  revoke: () => Promise<unknown>;
}

function Revoke({ label, name, question, revoke }: RevokeProps): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  return (
    <>
      <Button aria-label={name} onClick={() => setIsAsking(true)}>
        {label}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={question}
          confirmLabel={t`Disconnetti`}
          danger
          onConfirm={revoke}
          onClose={() => setIsAsking(false)}
        >{t`Per rientrare servirà la password. Se non riconosci un accesso, cambiala.`}</ConfirmDialog>
      )}
    </>
  );
}

function LoginRow({ _id: id, device, createdAt, lastUsedAt, isCurrent }: OpenLogin): ReactNode {
  const name = device ?? t`Dispositivo sconosciuto`;
  const [date, when] = [formatDate(createdAt), lastUsedAt && !isCurrent ? formatWhen(lastUsedAt) : ''];
  return (
    <Row as="li" className={styles.login}>
      <Stack gap={0} className={styles.device}>
        <strong>{name}</strong>
        <small className="muted">{t`Accesso del ${date}`}</small>
        {when && <small className="muted">{t`Ultimo uso: ${when}`}</small>}
      </Stack>
      {isCurrent ? (
        <Pill tone="success">{t`Questo dispositivo`}</Pill>
      ) : (
        <Revoke
          label={t`Disconnetti`}
          name={t`Disconnetti ${name}`}
          question={t`Disconnettere ${name}?`}
          revoke={() => api.call('DELETE /users/me/logins/:id', { params: { id } })}
        />
      )}
    </Row>
  );
}

export function LoginsCard(): ReactNode {
  return (
    <Card as="section" heading={t`Dove hai fatto l’accesso`}>
      <Loaded query={useApi('GET /users/me/logins')} rows={2}>
        {(logins) => (
          <>
            <Stack as="ul" gap={3}>
              {logins.map((login) => (
                <LoginRow key={login._id} {...login} />
              ))}
            </Stack>
            {logins.length > 1 && (
              <Row>
                <Revoke
                  label={t`Disconnetti tutti gli altri`}
                  question={t`Disconnettere tutti gli altri dispositivi?`}
                  revoke={() => api.call('DELETE /users/me/logins')}
                />
              </Row>
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}
