import { Switch } from '@fluentui/react-components';
import { Edit20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '#renderer/api/api.ts';
import { refreshed } from '#renderer/api/refresh.ts';
import { Opens } from '#renderer/backoffice/parts/actions.tsx';

interface Entry {
  kind: 'categories' | 'tags' | 'commissions';
  id: string;
  name: string;
}

export function Offered({ kind, id, name, isActive }: Entry & { isActive: boolean }): ReactNode {
  const change = useMutation({
    async mutationFn(next: boolean) {
      await api.call(`PUT /backoffice/${kind}/:id/active`, { params: { id }, body: { isActive: next } });
      await refreshed();
    },
  });
  return (
    <Switch
      aria-label={t`Offri ${name}`}
      checked={change.isPending ? change.variables : isActive}
      onChange={(_, { checked }) => change.isPending || change.mutate(checked)}
    />
  );
}

export function Edit({ kind, id, name }: Entry): ReactNode {
  return (
    <Opens
      action={`edit-${kind}`}
      on={id}
      appearance="subtle"
      icon={<Edit20Regular />}
      aria-label={t`Modifica ${name}`}
    />
  );
}
