export const HOLDS = `
`;
