import {
  Alert20Regular,
  ArrowUndo20Regular,
  CalendarCancel20Regular,
  CalendarCheckmark20Regular,
  CalendarClock20Regular,
  CheckmarkCircle20Regular,
  type FluentIcon,
  Location20Regular,
  Person20Regular,
  QuestionCircle20Regular,
  ShieldCheckmark20Regular,
  Sparkle20Regular,
  Star20Regular,
  Warning20Regular,
} from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import type { NotificationEvent } from '#domain/notifications.ts';
import styles from './notifications.module.css';

const LOOKS: Record<NotificationEvent, [FluentIcon, tint: 'brand' | 'accent' | 'success' | 'warning' | 'danger']> = {
  confirmationToUser: [CalendarCheckmark20Regular, 'brand'],
  confirmationToProfessional: [CalendarCheckmark20Regular, 'brand'],
  cancellationToUser: [CalendarCancel20Regular, 'danger'],
  cancellationToProfessional: [CalendarCancel20Regular, 'danger'],
  moveRequest: [CalendarClock20Regular, 'warning'],
  moveWithdrawn: [CalendarCheckmark20Regular, 'brand'],
  moveOptions: [CalendarClock20Regular, 'warning'],
  moveDeclined: [CalendarClock20Regular, 'danger'],
  moveProposal: [CalendarClock20Regular, 'warning'],
  moveProposalWithdrawn: [CalendarCheckmark20Regular, 'brand'],
  moveAccepted: [CalendarClock20Regular, 'brand'],
  moveConfirmed: [CalendarClock20Regular, 'brand'],
  moveOptionsTaken: [CalendarClock20Regular, 'warning'],
  moveLapsingToUser: [CalendarClock20Regular, 'warning'],
  moveLapsingToProfessional: [CalendarClock20Regular, 'warning'],
  moveLapsedToUser: [CalendarClock20Regular, 'danger'],
  moveLapsedToProfessional: [CalendarClock20Regular, 'danger'],
  proposalLapsingToUser: [CalendarClock20Regular, 'warning'],
  proposalLapsingToProfessional: [CalendarClock20Regular, 'warning'],
  proposalLapsed: [CalendarCancel20Regular, 'danger'],
  shopMoved: [Location20Regular, 'warning'],
  addressChanged: [Location20Regular, 'warning'],
  reminder: [Alert20Regular, 'brand'],
  refundFailed: [ArrowUndo20Regular, 'danger'],
  noShowWithdrawn: [CheckmarkCircle20Regular, 'success'],
  noShowContested: [Warning20Regular, 'warning'],
  visitCheckIn: [QuestionCircle20Regular, 'brand'],
  absenceReported: [Warning20Regular, 'warning'],
  disputeToUser: [Warning20Regular, 'warning'],
  disputeToProfessional: [Warning20Regular, 'warning'],
  reviewReported: [Warning20Regular, 'warning'],
  profileReported: [Warning20Regular, 'warning'],
  caseReminder: [Alert20Regular, 'danger'],
  caseEscalated: [Person20Regular, 'brand'],
  caseWordsToUser: [Person20Regular, 'brand'],
  caseWordsToProfessional: [Person20Regular, 'brand'],
  caseClosedToUser: [CheckmarkCircle20Regular, 'brand'],
  caseClosedToProfessional: [CheckmarkCircle20Regular, 'brand'],
  customerLeft: [Person20Regular, 'brand'],
  refundGranted: [ArrowUndo20Regular, 'warning'],
  debtMade: [ArrowUndo20Regular, 'warning'],
  latePayment: [ArrowUndo20Regular, 'warning'],
  refundSucceeded: [ArrowUndo20Regular, 'success'],
  visitValidated: [Star20Regular, 'accent'],
  confirmationRequest: [QuestionCircle20Regular, 'warning'],
  visitConfirmed: [CheckmarkCircle20Regular, 'success'],
  noShow: [Warning20Regular, 'danger'],
  reviewReceived: [Star20Regular, 'accent'],
  reviewReply: [Star20Regular, 'accent'],
  registerNeeded: [ShieldCheckmark20Regular, 'warning'],
  registerReminder: [ShieldCheckmark20Regular, 'warning'],
  registerHidden: [Warning20Regular, 'danger'],
  registerApproved: [ShieldCheckmark20Regular, 'success'],
  registerRefused: [Warning20Regular, 'danger'],
  registerWithdrawn: [Warning20Regular, 'danger'],
  slotFreed: [Sparkle20Regular, 'success'],
};

export function EventIcon({ event }: { event: NotificationEvent }): ReactNode {
  const [Icon, tint] = LOOKS[event];
  return (
    <span className={styles.icon} style={{ color: `var(--${tint})`, background: `var(--${tint}-soft)` }}>
      <Icon />
    </span>
  );
}
