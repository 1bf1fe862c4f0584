import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { Deed, Unsettled } from '#contract/desktop/conflicts.ts';
import { useDesktopStatus } from '#renderer/api/desktop-status.ts';
import { platform } from '#renderer/platform/index.ts';

/** A record's id, or a day of the agenda or of the till. */
export type Place = [kind: Exclude<keyof Unsettled, 'deed'>, value: string];

/** What was done on this computer and is missing from that place, until a conflict is settled. */
export function useUnsettled([kind, value]: Place): Deed[] {
  const { conflicts = 0, held } = useDesktopStatus()?.outbox ?? {};
  const { data = [] } = useQuery({
    queryKey: ['desktop', 'unsettled', conflicts, held],
    queryFn: async () => (await platform.desktop?.call('unsettled')) ?? [],
    enabled: conflicts > 0,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return conflicts > 0 ? data.filter((each) => each[kind].includes(value)).map(({ deed }) => deed) : [];
}
