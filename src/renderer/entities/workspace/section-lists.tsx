import type { ReactNode } from 'react';
import { OfflineMark } from '#renderer/entities/sync/offline-mark.tsx';
import { Stack } from '#renderer/ui/layout.tsx';
import { LinkList, LinkRow } from '#renderer/ui/link-list.tsx';
import { useWorkspaceSections } from './sections.ts';

/** Every section as a row, where there is no room for the side navigation. */
export function SectionLists({ except }: { except?: string }): ReactNode {
  return useWorkspaceSections().map(({ title, sections }) => (
    <Stack as="section" key={title} gap={2}>
      <h2 className="plain">{title}</h2>
      <LinkList>
        {sections
          .filter(({ to }) => to !== except)
          .map(({ to, Icon, label, tabs }) => (
            <LinkRow
              key={to}
              to={to}
              icon={<Icon />}
              title={label}
              detail={tabs?.map((tab) => tab.label).join(' · ')}
              aside={<OfflineMark to={to} />}
            />
          ))}
      </LinkList>
    </Stack>
  ));
}
