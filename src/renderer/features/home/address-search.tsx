import { Button } from '@fluentui/react-components';
import { MyLocation20Regular, Search20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { useAtom } from 'jotai';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import * as pages from '#domain/pages.ts';
import { api } from '#renderer/api/api.ts';
import { failedWith, failureMessage } from '#renderer/api/failure.ts';
import { useUser } from '#renderer/api/session.ts';
import { positionAtom } from '#renderer/api/stored.ts';
import { AddressField } from '#renderer/entities/place/address-field.tsx';
import { servicesPath } from '#renderer/entities/place/position.ts';
import { platform } from '#renderer/platform/index.ts';
import { ActionButton } from '#renderer/ui/buttons.tsx';
import { toast } from '#renderer/ui/toast.ts';
import styles from './home.module.css';

function locateFailure(error: unknown): string {
  if (failedWith(error, 'notFound')) return t`Premura è disponibile solo in Italia. Scrivi un indirizzo italiano.`;
  if (!(error instanceof GeolocationPositionError)) return failureMessage(error);
  return error.code === error.PERMISSION_DENIED
    ? t`Per usare la tua posizione accetta i permessi del browser, oppure scrivi l’indirizzo.`
    : t`Non riusciamo a trovare la tua posizione. Scrivi l’indirizzo.`;
}

export function AddressSearch({ categoryId }: { categoryId: string | undefined }): ReactNode {
  const navigate = useNavigate();
  const user = useUser();
  const [position, setPosition] = useAtom(positionAtom);
  const { locate } = platform;
  const locating = useMutation({
    async mutationFn(find: () => Promise<GeolocationCoordinates>) {
      const { longitude, latitude } = await find();
      return api.call('GET /places/reverse', { query: { near: `${longitude},${latitude}` } });
    },
    onSuccess: (place) => setPosition(place),
    onError: (error) => toast(locateFailure(error), 'warning'),
  });

  return (
    <>
      <form
        className={styles.search}
        onSubmit={(event) => {
          event.preventDefault();
          if (!position) return;
          setPosition({ ...position, searchedAt: Date.now() });
          void navigate(servicesPath(position, categoryId));
        }}
      >
        <AddressField label={t`Dove cerchi?`} value={position} onChange={setPosition} />
        <Button
          type="submit"
          appearance="primary"
          size="large"
          icon={<Search20Regular />}
          disabled={!position}
        >{t`Cerca`}</Button>
        {locate && (
          <ActionButton
            appearance="transparent"
            className={styles.locate}
            icon={<MyLocation20Regular />}
            busy={locating.isPending}
            onClick={() => locating.mutate(locate)}
          >
            {t`Usa la mia posizione`}
          </ActionButton>
        )}
      </form>
      {!user && (
        <p className="muted">
          <Trans>
            Hai già un account? <Link to={pages.login}>Accedi</Link> per prenotare più in fretta.
          </Trans>
        </p>
      )}
    </>
  );
}
