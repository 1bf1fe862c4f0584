import 'virtual:theme.css';
import '#renderer/ui/styles/base.css';
import '#renderer/ui/styles/fluent.css';
import { createRoot } from 'react-dom/client';
import { App } from '#renderer/app/app.tsx';
import { followPreferences } from '#renderer/app/preferences.ts';
import { followDrafts } from '#renderer/ui/form/drafts.ts';
import { startRouter } from './router.tsx';
import { followLogin } from './session.ts';

followPreferences();
followLogin();
followDrafts();
const root = document.querySelector('#root');
if (root) createRoot(root).render(<App router={startRouter()} />);
