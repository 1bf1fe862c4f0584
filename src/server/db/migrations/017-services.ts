export const SERVICES = `
select 1;
`;
