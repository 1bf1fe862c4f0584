import { Button } from '@fluentui/react-components';
import { Globe20Regular, SignOut20Regular, WeatherMoon20Regular, WeatherSunny20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { useAtom, useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import * as pages from '#domain/backoffice-pages.ts';
import { useConfigIfLoaded } from '#renderer/api/config.ts';
import { preferencesAtom } from '#renderer/api/stored.ts';
import { darkThemeAtom } from '#renderer/app/preferences.ts';
import { logOut, useAdmin } from '#renderer/backoffice/session.ts';
import { Logo } from '#renderer/ui/logo.tsx';
import { Pill } from '#renderer/ui/notice.tsx';
import styles from './frame.module.css';
import { SearchBox } from './search-box.tsx';

export function Header(): ReactNode {
  const admin = useAdmin();
  const [preferences, setPreferences] = useAtom(preferencesAtom);
  const isDark = useAtomValue(darkThemeAtom);
  const isSandbox = Boolean(useConfigIfLoaded()?.sandbox);
  const [locale, language] =
    preferences.locale === 'it-IT' ? (['en-US', 'English'] as const) : (['it-IT', 'Italiano'] as const);
  const name = admin?.name ?? '';

  return (
    <header className={styles.header}>
      <Link to={pages.queue} className={styles.home}>
        <Logo />
        <Pill tone="accent">{t`Backoffice`}</Pill>
      </Link>
      {admin && <SearchBox />}
      {isSandbox && <small className={styles.sandbox}>{t`Sandbox: dati inventati, pagamenti simulati`}</small>}
      <div className={styles.tools}>
        <Button
          appearance="subtle"
          lang={locale}
          aria-label={language}
          icon={<Globe20Regular />}
          onClick={() => setPreferences({ ...preferences, locale, isLocaleChosen: true })}
        />
        <Button
          appearance="subtle"
          aria-label={isDark ? t`Tema chiaro` : t`Tema scuro`}
          icon={isDark ? <WeatherSunny20Regular /> : <WeatherMoon20Regular />}
          onClick={() => setPreferences({ ...preferences, darkTheme: !isDark })}
        />
        {admin && (
          <Button
            appearance="subtle"
            aria-label={t`Esci`}
            title={t`Esci da ${name}`}
            icon={<SignOut20Regular />}
            onClick={() => void logOut()}
          />
        )}
      </div>
    </header>
  );
}
