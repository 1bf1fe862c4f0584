import { Button } from '@fluentui/react-components';
import { Globe20Regular, WeatherMoon20Regular, WeatherSunny20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import { useAtom, useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import type { Locale } from '#domain/locale.ts';
import { api } from '#renderer/api/api.ts';
import { useUser } from '#renderer/api/session.ts';
import { preferencesAtom } from '#renderer/api/stored.ts';
import { darkThemeAtom } from '#renderer/app/preferences.ts';
import { Row } from '#renderer/ui/layout.tsx';

/** Language and theme. */
export function PreferenceButtons(): ReactNode {
  const [preferences, setPreferences] = useAtom(preferencesAtom);
  const isDark = useAtomValue(darkThemeAtom);
  const user = useUser();
  const mailLanguage = useMutation({ mutationFn: (locale: Locale) => api.call('PUT /users/me', { body: { locale } }) });
  const other: Locale = preferences.locale === 'it-IT' ? 'en-US' : 'it-IT';

  function switchLanguage(): void {
    setPreferences({ ...preferences, locale: other, isLocaleChosen: true });
    if (user) mailLanguage.mutate(other);
  }

  return (
    <Row gap={2}>
      <Button icon={<Globe20Regular />} lang={other} onClick={switchLanguage}>
        {other === 'it-IT' ? 'Italiano' : 'English'}
      </Button>
      <Button
        icon={isDark ? <WeatherSunny20Regular /> : <WeatherMoon20Regular />}
        onClick={() => setPreferences({ ...preferences, darkTheme: !isDark })}
      >
        {isDark ? t`Tema chiaro` : t`Tema scuro`}
      </Button>
    </Row>
  );
}
