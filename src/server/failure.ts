// They are in the contract because a desktop refuses a change as the server would.
export { Failure, found, granted, invalid, notFound } from '#contract/failure.ts';
