export const RETRIES = `
`;
