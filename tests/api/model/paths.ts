import type { ActionName } from './actions.ts';

/** The action that makes way for another. One with none needs only a customer and a free time. */
const COMES_AFTER: Partial<Record<ActionName, ActionName>> = {
  pay: 'holdWithCoupon',
  holdBeside: 'pay',
  decline: 'hold',
  release: 'hold',
  cancelAsCustomer: 'pay',
  cancelLate: 'pay',
  cancelAsProfessional: 'pay',
  cancelForChanges: 'acceptOption',
  cancelAsOperator: 'scan',
  refundTheRest: 'cancelLate',
  completeRefund: 'cancelLate',
  bounceRefund: 'completeRefund',
  retryRefund: 'bounceRefund',
  closeRefund: 'bounceRefund',
  requestMove: 'pay',
  withdrawMove: 'requestMove',
  declineMove: 'requestMove',
  answerMove: 'requestMove',
  proposeMove: 'pay',
  withdrawProposal: 'proposeMove',
  acceptOption: 'answerMove',
  moveSelf: 'pay',
  scan: 'pay',
  confirmLater: 'pay',
  noShow: 'pay',
  undoNoShow: 'noShow',
  keepVisit: 'withdrawProposal',
  sickDayProposing: 'pay',
  sickDayRefunding: 'pay',
  suspend: 'pay',
  review: 'scan',
  renameCustomer: 'scan',
  deleteAccount: 'scan',
  moveDirect: 'bookDirect',
  markDone: 'bookDirect',
  missDirect: 'bookDirect',
  amendDirect: 'bookDirect',
  cancelSeries: 'bookSeries',
  repriceDone: 'markDone',
  reopenDirect: 'markDone',
  refundPart: 'scan',
  refundInDashboard: 'scan',
  reportAbsence: 'pay',
  contestNoShow: 'noShow',
  agree: 'contestNoShow',
  deny: 'reportAbsence',
  withdrawClaim: 'reportAbsence',
  staySilent: 'reportAbsence',
  decideAll: 'deny',
  decidePart: 'deny',
  decideNothing: 'deny',
  dispute: 'scan',
  inquire: 'pay',
  answerDispute: 'dispute',
  winDispute: 'answerDispute',
  loseDispute: 'answerDispute',
};

export function leadUpTo(name: ActionName): ActionName[] {
  const before = COMES_AFTER[name];
  return before ? [...leadUpTo(before), before] : [];
}

/** What can still befall a sale once its month has ended. */
export const LATE_ACTIONS: ActionName[] = [
  'renameService',
  'renameCustomer',
  'deleteAccount',
  'cancelAsProfessional',
  'cancelAsOperator',
  'refundTheRest',
  'completeRefund',
  'bounceRefund',
  'retryRefund',
  'closeRefund',
  'refundPart',
  'loseDispute',
  'undoNoShow',
  'markDone',
  'repriceDone',
  'reopenDirect',
];

/** Each ends in something that takes too many turns to come by chance. Every step must be accepted. */
export const STORIES: ActionName[][] = [
  // A reversal, a debt that the next transfer repays, and one that is let go.
  ['hold', 'pay', 'scan', 'refundInDashboard', 'payOutAccount', 'refundPart', 'hold', 'pay', 'scan'],
  ['hold', 'pay', 'scan', 'payOutAccount', 'dispute', 'loseDispute', 'closeDebt'],
  ['hold', 'pay', 'disableAccount', 'scan', 'enableAccount'],
  ['hold', 'pay', 'almostDue', 'payOutPlatform', 'due', 'topUp', 'retryTransfer'],
  ['hold', 'pay', 'noShowLate', 'almostDue', 'due'],
  ['hold', 'pay', 'noShow', 'contestNoShow', 'deny', 'due', 'decidePart'],
  ['hold', 'pay', 'reportAbsence', 'staySilent'],
  // The refund waits for the bank, which then pays it or leaves it to us.
  ['hold', 'pay', 'dispute', 'cancelAsProfessional', 'loseDispute'],
  ['hold', 'pay', 'dispute', 'cancelLate', 'answerDispute', 'winDispute'],
  ['hold', 'pay', 'dispute', 'answerDispute', 'scan', 'almost80Days', 'after80Days', 'loseDispute'],
];
