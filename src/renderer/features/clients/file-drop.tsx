import { DocumentTable24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Card, Grid } from '#renderer/ui/layout.tsx';
import styles from './import.module.css';

/** The input covers the whole area, so a click, the keyboard and a dropped file all work by themselves. */
export function FileDrop({ file, onChoose }: { file?: File; onChoose: (file: File) => void }): ReactNode {
  return (
    <label className={styles.drop} data-chosen={file && true}>
      <DocumentTable24Regular />
      <span>
        <strong>{file?.name ?? t`Scegli un file o trascinalo qui`}</strong>
        <small className="muted">
          {file ? t`Scegli un altro file` : t`xlsx, CSV o vCard, fino a 20.000 righe e 15 MB`}
        </small>
      </span>
      <input
        type="file"
        accept=".xlsx,.csv,.tsv,.txt,.vcf,.vcard"
        onChange={({ target }) => {
          const [chosen] = target.files ?? [];
          if (chosen) onChoose(chosen);
          // So that the same file can be chosen again once it is corrected.
          target.value = '';
        }}
      />
    </label>
  );
}

export function ImportHelp(): ReactNode {
  return (
    <Grid>
      <Card as="section" heading={t`Da Excel`} gap={2}>
        <p className="muted">{t`Carica il file così com’è: nell’anteprima scegli i fogli e che cosa contiene ogni colonna. Solo il nome è obbligatorio.`}</p>
      </Card>
      <Card as="section" heading={t`Da Contatti Google`} gap={2}>
        <p className="muted">{t`Su contacts.google.com seleziona i clienti, scegli Esporta e poi CSV Google. Carica il file così com’è.`}</p>
      </Card>
      <Card as="section" heading={t`Dal telefono`} gap={2}>
        <p className="muted">{t`Nell’app Contatti di iPhone o Android seleziona i clienti ed esportali o condividili come file vCard (.vcf).`}</p>
      </Card>
    </Grid>
  );
}
