import { Tab, TabList } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { Stack } from './layout.tsx';
import styles from './panel-tabs.module.css';

interface PanelTabsProps {
  tabs: readonly { value: string; label: string }[];
  open: string;
  onOpen: (value: string) => void;
  /** The open tab's panel. */
  children: ReactNode;
}

/** Tabs within a screen. Those that do not fit a phone go on a second line, where a scroll would hide them. */
export function PanelTabs({ tabs, open, onOpen, children }: PanelTabsProps): ReactNode {
  return (
    <Stack gap={3}>
      <TabList className={styles.tabs} selectedValue={open} onTabSelect={(_, { value }) => onOpen(String(value))}>
        {tabs.map(({ value, label }) => (
          <Tab key={value} id={`${value}-tab`} value={value}>
            {label}
          </Tab>
        ))}
      </TabList>
      <Stack key={open} role="tabpanel" aria-labelledby={`${open}-tab`} gap={3}>
        {children}
      </Stack>
    </Stack>
  );
}
