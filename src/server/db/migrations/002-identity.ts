export const IDENTITY = `
`;
