export const FINDING = `
`;
