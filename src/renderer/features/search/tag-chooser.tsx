import { Button, Input } from '@fluentui/react-components';
import { Checkmark16Filled, Search20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Tag } from '#contract/models/catalogue.ts';
import type { Place } from '#contract/models/site.ts';
import { wordsOf } from '#domain/fold.ts';
import { TEXT_LIMIT } from '#domain/limits.ts';
import * as pages from '#domain/pages.ts';
import { useApi } from '#renderer/api/queries.ts';
import { searchPath } from '#renderer/entities/place/position.ts';
import { keepSought, resultsPath, useSought } from '#renderer/entities/search/sought.ts';
import { groupsOf } from '#renderer/entities/suggestion/choices.ts';
import { Emergency } from '#renderer/entities/suggestion/emergency.tsx';
import { SuggestionLinks } from '#renderer/entities/suggestion/suggestion-links.tsx';
import { useSuggestions } from '#renderer/entities/suggestion/use-suggestions.ts';
import { Chip } from '#renderer/ui/buttons.tsx';
import { Card, Row } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import styles from './search.module.css';

const FILTER_FROM_CHARACTERS = 2;

const lettersOf = (text: string): string => wordsOf(text).join('');

interface Props {
  position: Place;
  categoryId: string;
  tagsIds: string[];
  onChange: (categoryId: string, tagsIds: string[]) => void;
}

export function TagChooser({ position, categoryId, tagsIds, onChange }: Props): ReactNode {
  const navigate = useNavigate();
  const categories = useApi('GET /categories').data;
  const tags = useApi('GET /tags');
  const [filter, setFilter] = useSought({ q: '', categoryId });
  const typed = filter.categoryId === categoryId ? filter.q : '';
  const { answer, isCurrent, hasFailed } = useSuggestions(typed);
  const isFiltering = lettersOf(typed).length >= FILTER_FROM_CHARACTERS;
  const nameOf = (id: string): string => categories?.find(({ _id }) => _id === id)?.name ?? '';
  const category = { categoryId, categoryName: nameOf(categoryId) };
  const chosen = tags.data?.filter(({ _id }) => tagsIds.includes(_id)) ?? [];

  // Typing looks through every category: people know what they need better than whose job it is.
  const isShown = (tag: Tag): boolean =>
    isFiltering
      ? [tag.name, nameOf(tag.categoryId)].some((name) => lettersOf(name).includes(lettersOf(typed)))
      : tag.categoryId === categoryId;

  function toggle(tag: Tag): void {
    const others = chosen.filter((other) => other.categoryId === tag.categoryId && other !== tag);
    onChange(
      tag.categoryId,
      (chosen.includes(tag) ? others : [...others, tag]).map(({ _id }) => _id),
    );
  }

  // Words that led to no chosen speciality are searched for as they are.
  const isByWords = isFiltering && !chosen.some(isShown);
  const canSearch = isByWords || category.categoryName !== '';
  const isUnknown = hasFailed || (isCurrent && answer && !answer.emergency && groupsOf(answer, typed).length === 0);

  function search(): void {
    if (isByWords) return void navigate(resultsPath(position, { q: typed.trim() }));
    const tagName = chosen.map(({ name }) => name).join(', ');
    void navigate(searchPath(pages.results, position, { ...category, tagsIds: tagsIds.join(), tagName }));
  }

  return (
    <Card as="section" heading={category.categoryName || t`Cerca un trattamento`} className={styles.tags}>
      <Input
        type="search"
        aria-label={t`Filtra i trattamenti`}
        placeholder={t`Disturbo, servizio o nome`}
        autoComplete="off"
        spellCheck={false}
        autoCorrect="off"
        maxLength={TEXT_LIMIT.query}
        contentBefore={<Search20Regular />}
        value={typed}
        onChange={(_, { value }) => setFilter({ q: value, categoryId })}
        onBlur={() => keepSought(filter)}
        onKeyDown={({ key }) => {
          if (key !== 'Enter' || !canSearch) return;
          keepSought(filter);
          search();
        }}
      />
      {answer?.emergency && <Emergency kind={answer.emergency} />}
      <Loaded query={tags} rows={1}>
        {(all) => (
          <Row gap={2} className={styles.chips}>
            {all.filter(isShown).map((tag) => (
              <Chip key={tag._id} pressed={chosen.includes(tag)} onClick={() => toggle(tag)}>
                {chosen.includes(tag) && <Checkmark16Filled />}
                {tag.name}
              </Chip>
            ))}
            {!all.some(isShown) && (!isFiltering || isUnknown) && (
              <output className="muted">
                {isFiltering
                  ? t`Nessun suggerimento. Prova con la parte del corpo, una professione o un cognome.`
                  : t`Scegli una categoria per vedere i suoi trattamenti.`}
              </output>
            )}
          </Row>
        )}
      </Loaded>
      {answer && !tags.data?.some(isShown) && <SuggestionLinks answer={answer} typed={typed.trim()} place={position} />}
      <Button
        appearance="primary"
        size="large"
        className={styles.go}
        disabled={!canSearch}
        onClick={search}
      >{t`Cerca`}</Button>
    </Card>
  );
}
