import { Button, Field, Select } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import { type ReactNode, useRef, useState } from 'react';
import { readVisitCode } from '#domain/visit-code.ts';
import { platform } from '#renderer/platform/index.ts';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { TextField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { Card, Row, Stack } from '#renderer/ui/layout.tsx';
import { Modal } from '#renderer/ui/modal.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Failed } from '#renderer/ui/states.tsx';
import styles from './scanner.module.css';
import { type CameraState, useCamera } from './use-camera.ts';
import { useQrCodes } from './use-qr-codes.ts';
import { useReaderHere } from './use-reader.ts';

export type CodeSource = 'camera' | 'keyboard';

interface CodeReaderProps {
  /** A typed code is cleared from its field when this gives true. */
  onCode: (text: string, source: CodeSource) => unknown;
  /** The picture goes on, but nothing is read from it. */
  paused?: boolean;
  /** Buttons for the dialog that shows when there is no camera. */
  withoutCamera?: ReactNode;
  /** The answer to the last code, shown between the camera and the field. */
  children?: ReactNode;
}

function troubleOf(state: CameraState): [title: string, help: string] | undefined {
  const troubles: Partial<Record<CameraState, [string, string]>> = {
    denied: [
      t`Premura non ha il permesso di usare la fotocamera`,
      platform.desktop
        ? t`Consentila nelle impostazioni del computer, alla voce Privacy e sicurezza › Fotocamera. Poi riprova; su Mac chiudi e riapri Premura.`
        : t`Consentila dall’icona accanto all’indirizzo del sito, o nelle impostazioni di privacy del dispositivo. Poi riprova.`,
    ],
    busy: [t`La fotocamera non risponde`, t`Chiudi le altre app che la stanno usando, controlla il cavo e riprova.`],
    missing: [t`Nessuna fotocamera`, t`Collegane una e riprova, oppure digita il codice breve.`],
    insecure: [t`Nessuna fotocamera`, t`Il browser la concede solo ai siti HTTPS. Puoi digitare il codice breve.`],
  };
  return troubles[state];
}

function ShortCodeForm({ onCode }: Pick<CodeReaderProps, 'onCode'>): ReactNode {
  const form = useForm({
    initial: { code: '' },
    check: ({ code }) => ({ code: !readVisitCode(code) && t`Il codice ha 6 caratteri, come 4F7-K2M` }),
    submit: send,
  });
  async function send({ code }: { code: string }): Promise<void> {
    if ((await onCode(code, 'keyboard')) === true) form.set({ code: '' });
  }
  const field = form.field('code');
  return (
    <Form form={form}>
      <div className={styles.typed}>
        <TextField
          {...field}
          onBlur={() => field.value && field.onBlur()}
          label={t`Codice breve`}
          hint={t`Il cliente lo trova sotto il QR code.`}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
        />
        <SubmitButton>{t`Convalida`}</SubmitButton>
      </div>
    </Form>
  );
}

/** Reads a visit's code from a camera or the keyboard. What becomes of it is the caller's business. */
export function CodeReader({ onCode, paused, withoutCamera, children }: CodeReaderProps): ReactNode {
  const video = useRef<HTMLVideoElement>(null);
  const typed = useRef<HTMLDivElement>(null);
  const { state, devices, deviceId, restart } = useCamera(video);
  const decoder = useQrCodes(video, state === 'live' && !paused, (text) => void onCode(text, 'camera'));
  const [wasTold, setTold] = useState(false);
  const trouble = troubleOf(state);
  useReaderHere((text) => {
    setTold(true);
    void onCode(text, 'keyboard');
  }, !paused);

  function typeInstead(): void {
    setTold(true);
    // After the dialog has given the focus back.
    requestAnimationFrame(() => typed.current?.querySelector('input')?.focus());
  }

  return (
    <Stack>
      <div className={styles.viewfinder} hidden={trouble !== undefined}>
        <video ref={video} autoPlay muted playsInline aria-label={t`Immagine della fotocamera`} />
        <output>{state === 'starting' ? t`Avvio della fotocamera…` : t`Inquadra il QR code del cliente`}</output>
      </div>
      {trouble && (
        <Notice
          tone="warning"
          title={trouble[0]}
          action={state !== 'insecure' && <Button onClick={() => restart()}>{t`Riprova`}</Button>}
        >
          {trouble[1]}
        </Notice>
      )}
      {decoder.isError && <Failed error={decoder.error} retry={() => location.reload()} />}
      <div aria-live="polite" className={styles.answer}>
        {children}
      </div>
      {devices.length > 1 && (
        <Field label={t`Fotocamera`}>
          <Select value={deviceId} onChange={(_, { value }) => restart(value)}>
            {devices.map((device) => (
              <option key={device.deviceId} value={device.deviceId}>
                {device.label}
              </option>
            ))}
          </Select>
        </Field>
      )}
      <div ref={typed}>
        <Card>
          <ShortCodeForm onCode={onCode} />
        </Card>
      </div>
      {(state === 'missing' || state === 'insecure') && !wasTold && (
        <Modal title={t`Scansione non disponibile`} onClose={typeInstead}>
          <p>{t`Qui non c’è una fotocamera da usare. Puoi convalidare la visita con il codice di 6 caratteri che il cliente trova sotto il QR code.`}</p>
          <Row>
            <Button appearance="primary" onClick={typeInstead}>{t`Digita il codice`}</Button>
            {withoutCamera}
          </Row>
        </Modal>
      )}
    </Stack>
  );
}
