import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Place } from '#contract/models/site.ts';
import type { Suggestions } from '#contract/models/suggestions.ts';
import { resultsPath } from '#renderer/entities/search/sought.ts';
import optionStyles from '#renderer/ui/options.module.css';
import { groupsOf } from './choices.ts';
import { NoDiagnosis } from './emergency.tsx';
import { OptionFace } from './option-face.tsx';
import styles from './suggestion.module.css';

interface Props {
  answer: Suggestions;
  typed: string;
  place: Place;
}

/** The suggestions as part of a page. */
export function SuggestionLinks({ answer, typed, place }: Props): ReactNode {
  const groups = groupsOf(answer, typed);
  if (groups.length === 0) return null;
  return (
    <nav aria-label={t`Suggerimenti`} className={styles.links}>
      {groups.map(({ label, options }) => (
        <div key={label}>
          <h3 className={styles.heading}>{label}</h3>
          {options.map((option) => (
            <Link
              key={option.key}
              className={optionStyles.option}
              to={'path' in option.choice ? option.choice.path : resultsPath(place, option.choice.sought)}
            >
              <OptionFace option={option} />
            </Link>
          ))}
        </div>
      ))}
      <NoDiagnosis />
    </nav>
  );
}
