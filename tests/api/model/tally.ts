import { expect } from 'vitest';
import { type PAID_WITH, TILL_METHODS } from '#domain/till.ts';
import { sum } from '#tests/support/sum.ts';

export type PaidWith = (typeof PAID_WITH)[number];

interface Taken {
  method: string;
  amount: number;
  cameWithDone: boolean;
}

/** What the test has been told was accepted for one visit. It reads no payment back from the product. */
export class Tally {
  taken: Taken[] = [];
  /** Some of the price may have been let go. */
  isEased = false;
  private turn: Promise<unknown> = Promise.resolve();

  /** The order of a visit's till actions decides their effect, so they queue. They still race with all the others. */
  inTurn<Result>(act: () => Promise<Result>) {
    const result = this.turn.then(act);
    this.turn = result.catch(() => undefined);
    return result;
  }

  get paid() {
    return sum(this.taken, 'amount');
  }

  private drop(isGone: (each: Taken) => boolean) {
    this.taken = this.taken.filter((each) => !isGone(each));
  }

  done(price: number, paidWith?: PaidWith) {
    const rest = price - this.paid;
    this.isEased = paidWith === 'free';
    if (rest <= 0 || paidWith === 'free' || paidWith === 'later' || paidWith === 'package') return;
    if (paidWith || this.paid === 0) this.taken.push({ method: paidWith ?? 'shop', amount: rest, cameWithDone: true });
  }

  /** An answer for a visit that is already done takes the place of the assumed payment, and settles what is owed. */
  doneAgain(paidWith: PaidWith, owed: number) {
    const method = TILL_METHODS.find((each) => each === paidWith);
    const assumed = this.taken.find((each) => each.method === 'shop');
    this.isEased ||= paidWith === 'free';
    if (!method) this.drop((each) => each === assumed);
    else if (assumed) Object.assign(assumed, { method, amount: assumed.amount + owed });
    else if (owed > 0) this.taken.push({ method, amount: owed, cameWithDone: false });
  }

  pay(method: string, amount: number) {
    if (amount > 0) this.drop((each) => each.method === 'shop');
    else this.isEased = true;
    this.taken.push({ method, amount, cameWithDone: false });
  }

  correct(wrong: Taken, method?: string) {
    const own = this.taken.find((each) =>
      (['method', 'amount', 'cameWithDone'] as const).every((key) => each[key] === wrong[key]),
    );
    expect(own, 'the payment that was corrected').toBeDefined();
    if (method) own!.method = method;
    else this.drop((each) => each === own);
    this.isEased ||= wrong.amount < 0;
  }

  reopen() {
    this.drop(({ cameWithDone }) => cameWithDone);
    this.isEased = false;
  }

  reprice(price: number) {
    const assumed = this.taken.find(({ method }) => method === 'shop');
    if (assumed) assumed.amount = Math.max(price, assumed.amount - this.paid);
  }
}
