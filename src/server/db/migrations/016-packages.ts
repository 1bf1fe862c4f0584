export const PACKAGES = `
select 1;
`;
