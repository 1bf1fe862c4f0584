import { Button } from '@fluentui/react-components';
import { Heart24Filled, Heart24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { PublicProfessional } from '#contract/models/professional.ts';
import { fullName } from '#domain/wording.ts';
import { api } from '#renderer/api/api.ts';
import { useApi } from '#renderer/api/queries.ts';
import { refreshed } from '#renderer/api/refresh.ts';
import { useUser } from '#renderer/api/session.ts';
import styles from './professional.module.css';

/** Shown to a logged-in customer alone. */
export function FavouriteButton({ professional }: { professional: PublicProfessional }): ReactNode {
  const isCustomer = useUser()?.role === 'user';
  const { data: me } = useApi('GET /userDatas/me', {}, { enabled: isCustomer });
  const change = useMutation({
    // The whole list is sent, so hearts tapped in a row take turns, each starting from the latest list.
    scope: { id: 'favourites' },
    async mutationFn(wanted: boolean) {
      const others = (await api.call('GET /userDatas/me')).favouriteProfessionalsIds.filter(
        (id) => id !== professional._id,
      );
      await api.call('PUT /userDatas/me', {
        body: { favouriteProfessionalsIds: wanted ? [...others, professional._id] : others },
      });
      await refreshed();
    },
  });
  if (!isCustomer || !me) return null;

  const isFavourite = change.isPending ? change.variables : me.favouriteProfessionalsIds.includes(professional._id);
  const name = fullName(professional);
  return (
    <Button
      appearance="subtle"
      shape="circular"
      size="large"
      className={styles.favourite}
      icon={isFavourite ? <Heart24Filled color="var(--accent)" /> : <Heart24Regular />}
      aria-label={t`${name} tra i preferiti`}
      aria-pressed={isFavourite}
      onClick={() => change.mutate(!isFavourite)}
    />
  );
}
