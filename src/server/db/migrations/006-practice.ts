export const PRACTICE = `
`;
