export const PEOPLE = `
select 1;
`;
