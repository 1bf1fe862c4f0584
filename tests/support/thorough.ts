/** `npm run test:all` adds the tests for which the usual run has no time. */
export const IS_THOROUGH = process.env.THOROUGH === 'on';
