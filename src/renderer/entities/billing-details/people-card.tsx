import { Add20Regular, Edit20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { BilledPerson } from '#contract/models/own-invoices.ts';
import { formatAddress } from '#domain/client-details.ts';
import { useApi } from '#renderer/api/queries.ts';
import { Card, Stack } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import styles from './billing-details.module.css';
import { DetailsButton } from './details-button.tsx';

function linesOf({ fiscalCode, billingAddress, objectsToTs }: BilledPerson): string[] {
  return [
    fiscalCode ?? [],
    billingAddress ? formatAddress(billingAddress) : [],
    objectsToTs ? t`Opposizione al Sistema Tessera Sanitaria` : [],
  ].flat();
}

/** The customer and each relative, with what their invoices will say. */
export function BilledPeopleCard(): ReactNode {
  return (
    <Card as="section" heading={t`Dati per la fattura`}>
      <p className="muted">{t`Li indichi una volta sola, e valgono per tutti i professionisti che fatturano con Premura.`}</p>
      <Loaded query={useApi('GET /billing-details')} rows={1}>
        {(people) => (
          <Stack as="ul" gap={3}>
            {people
              .filter((person) => !person.isRemoved || linesOf(person).length > 0)
              .map((person) => (
                <li key={person._id} className={styles.line}>
                  <div>
                    <strong>{person.name}</strong>
                    {linesOf(person).map((line) => (
                      <small key={line} className="muted">
                        {line}
                      </small>
                    ))}
                    {!person.isComplete && <small className="muted">{t`Dati da indicare`}</small>}
                  </div>
                  <DetailsButton
                    person={person}
                    appearance="subtle"
                    icon={person.isComplete ? <Edit20Regular /> : <Add20Regular />}
                  />
                </li>
              ))}
          </Stack>
        )}
      </Loaded>
    </Card>
  );
}
