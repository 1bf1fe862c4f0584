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
  contestNoShow: 'noShow',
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
  'undoNoShow',
  'markDone',
  'repriceDone',
  'reopenDirect',
];
