import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { AddressField } from '#renderer/entities/place/address-field.tsx';
import { TextField } from '#renderer/ui/form/text-field.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import styles from './booking.module.css';
import type { Checkout } from './use-checkout-form.ts';
import { addressAt, addressLine } from './visit-address.ts';

/** Three views of one address. Picking a place replaces all of it, so street and number wait for one. */
export function HomeFields({ checkout: { form, home, setHome, outOfRange } }: { checkout: Checkout }): ReactNode {
  const address = form.field('address');
  return (
    <Card heading={t`Dove ti raggiunge`}>
      <AddressField
        {...address}
        label={t`Indirizzo`}
        value={home && { address: addressLine(home) }}
        error={outOfRange ?? address.error}
        onChange={(place) => setHome(addressAt(place))}
      />
      {home && (
        <div className={styles.street}>
          <TextField
            {...form.field('street')}
            label={t`Via o piazza`}
            autoComplete="address-line1"
            value={home.street}
            onChange={(street) => setHome({ ...home, street })}
          />
          <TextField
            {...form.field('streetNumber')}
            label={t`Civico`}
            value={home.streetNumber}
            onChange={(streetNumber) => setHome({ ...home, streetNumber })}
          />
        </div>
      )}
    </Card>
  );
}
