/** Deliberately unlike Premura's own look: with Stripe, these pages belong to another site. */
export const STYLE = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f5f6fa, #14161f);
  --surface: light-dark(#fff, #1f2230);
  --text: light-dark(#1b1f33, #eef0f8);
  --muted: light-dark(#555c73, #adb3c7);
  --line: light-dark(#dde0ea, #383d52);
  --link: light-dark(#4338ca, #b1b6ff);
}
* { box-sizing: border-box; margin: 0; }
body { background: var(--page); color: var(--text); font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
header { display: flex; flex-wrap: wrap; gap: 0 0.6rem; justify-content: center; padding: 0.6rem 1rem; background: #ffe9a8; color: #4a3400; font-size: 0.875rem; text-align: center; }
header strong { letter-spacing: 0.04em; text-transform: uppercase; }
main { max-width: 60rem; margin: auto; padding: clamp(1rem, 6vw, 4.5rem) 1rem; }
h1 { font-size: 1.4rem; line-height: 1.25; }
h2 { font-size: 1.1rem; }
:focus-visible { outline: 3px solid var(--link); outline-offset: 2px; }
.split { display: grid; gap: 1.25rem 4rem; grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr)); align-items: start; }
.card { display: grid; gap: 1rem; padding: clamp(1.1rem, 4vw, 2rem); border: 1px solid var(--line); border-radius: 1rem; background: var(--surface); box-shadow: 0 8px 30px #1b1f330f; }
.narrow { max-width: 30rem; margin: auto; }
.muted, dt, th, small { color: var(--muted); }
.amount { font-size: 2.5rem; font-weight: 650; line-height: 1.25; }
:is(.amount, h1) ~ .card { margin-top: 1.5rem; }
.back { display: inline-flex; gap: 0.4rem; align-items: center; min-height: 44px; margin-bottom: 0.5rem; color: var(--link); font-weight: 600; text-decoration: none; }
.back:hover { text-decoration: underline; }
.card + .back { margin-top: 0.75rem; }
.alert { padding: 0.75rem 1rem; border-left: 4px solid #d92d20; border-radius: 0.5rem; background: light-dark(#fef0ee, #431a17); color: light-dark(#912018, #ffd0ca); }
.test-card { display: grid; gap: 1.1rem; padding: 1.25rem; border-radius: 0.9rem; background: #312e81 linear-gradient(135deg, #272463, #5145cd); color: #fff; font-size: 0.875rem; }
.test-card strong { font: 600 clamp(1rem, 5.4vw, 1.4rem) ui-monospace, monospace; }
dl div { display: flex; gap: 1.5rem; justify-content: space-between; padding: 0.6rem 0; border-bottom: 1px solid var(--line); }
dt { flex: none; }
dd { text-align: right; }
.button { display: grid; place-items: center; min-height: 3rem; padding: 0.5rem 1rem; border: 1px solid var(--muted); border-radius: 0.6rem; background: none; color: inherit; font: inherit; font-weight: 600; text-decoration: none; cursor: pointer; }
.button:hover { background: var(--page); }
.primary { border-color: transparent; background: #4f46e5; color: #fff; }
.primary:hover { background: #4338ca; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th { font-size: 0.875rem; font-weight: 600; }
th, td { padding: 0.55rem 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
:is(th, td) + * { padding-left: 0.75rem; text-align: right; white-space: nowrap; }
small { display: block; }
a { color: var(--link); }
ul { padding: 0; }
li, li form, .search { display: flex; flex-wrap: wrap; gap: 0.5rem; align-items: center; justify-content: space-between; }
li { padding: 0.75rem 0; border-top: 1px solid var(--line); }
.search { align-items: end; }
.search label { flex: 1; color: var(--muted); font-size: 0.875rem; }
.search input { display: block; width: 100%; min-height: 3rem; padding: 0.5rem; border: 1px solid var(--muted); border-radius: 0.6rem; background: none; color: var(--text); font-size: 1rem; }
.evidence { white-space: pre-wrap; }
`;
