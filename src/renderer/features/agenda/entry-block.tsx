import {
  ArrowSwap16Regular,
  CalendarCheckmark16Regular,
  Call16Regular,
  CheckmarkCircle16Filled,
  Dismiss16Regular,
  type FluentIcon,
  Home16Regular,
  Hourglass16Regular,
  PersonProhibited16Regular,
} from '@fluentui/react-icons';
import type { CSSProperties, DragEvent, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { AgendaEntry } from '#contract/models/reservation.ts';
import { can } from '#domain/life-cycle.ts';
import * as pages from '#domain/pages.ts';
import { type DisplayState, displayState, isLive } from '#domain/reservation.ts';
import { useNow } from '#renderer/api/config.ts';
import { clientLabel } from '#renderer/entities/agenda/client-label.ts';
import { sessionLabel } from '#renderer/entities/package/wording.ts';
import { modeLabel } from '#renderer/entities/professional/modes.tsx';
import { stateLabel } from '#renderer/entities/reservation/state-pill.tsx';
import { WaitingIcon, waitingLabel } from '#renderer/entities/sync/waiting-mark.tsx';
import { useWaiting } from '#renderer/entities/sync/waiting.ts';
import { formatTime, formatTimes } from '#renderer/ui/format.ts';
import styles from './entry-block.module.css';

export const STATE_ICONS: Record<DisplayState, FluentIcon> = {
  reserved: CalendarCheckmark16Regular,
  direct: Call16Regular,
  moveRequested: ArrowSwap16Regular,
  unpaid: Hourglass16Regular,
  performed: CheckmarkCircle16Filled,
  noShow: PersonProhibited16Regular,
  cancelled: Dismiss16Regular,
  refunded: Dismiss16Regular,
};

interface EntryBlockProps {
  entry: AgendaEntry;
  style: CSSProperties;
  onDragStart: (event: DragEvent<HTMLElement>) => void;
  onDragEnd: () => void;
  onMove: () => void;
}

export function EntryBlock({ entry, style, onMove, ...drag }: EntryBlockProps): ReactNode {
  const { _id, mode, address, materializedService } = entry;
  const state = displayState(entry);
  const Icon = STATE_ICONS[state];
  const isMovable = can('moveDirect', entry, useNow());
  const service = [materializedService.name, entry.package && sessionLabel(entry.package)].filter(Boolean).join(' · ');
  const summary = [formatTimes(entry), clientLabel(entry), service, modeLabel(mode), stateLabel(entry)];
  const isWaiting = useWaiting().ids.has(_id);
  if (isWaiting) summary.push(waitingLabel());
  const content = (
    <>
      <span className="visually-hidden">{summary.join(', ')}</span>
      <span className={styles.face} aria-hidden>
        <strong className={styles.name}>
          {isWaiting && <WaitingIcon />}
          {clientLabel(entry)}
        </strong>
        <span className={styles.state}>
          <span>{isWaiting ? waitingLabel() : stateLabel(entry)}</span>
          <Icon />
        </span>
        <span className={styles.detail}>
          {mode === 'home' && <Home16Regular />}
          {formatTime(entry.from)}
          <span className={styles.wide}> – {formatTime(entry.to)}</span>
          <span className={styles.service}> · {service}</span>
          {mode === 'home' && address && <span className={styles.wide}> · {address}</span>}
        </span>
      </span>
    </>
  );
  const look = {
    className: `${styles.entry} ${styles.tone}`,
    'data-state': state,
    'data-waiting': isWaiting || undefined,
    style,
  };

  if (!isLive(entry.state)) return <div {...look}>{content}</div>;
  return (
    <Link
      {...look}
      {...(isMovable && drag)}
      to={pages.reservation(_id)}
      title={summary.join('\n')}
      draggable={isMovable}
      aria-keyshortcuts={isMovable ? 'M' : undefined}
      onKeyDown={(event) => {
        if (!isMovable || event.key.toLowerCase() !== 'm' || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        onMove();
      }}
    >
      {content}
    </Link>
  );
}
