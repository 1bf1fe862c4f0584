import { Checkmark20Filled, Clock20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Card, Row, Stack } from '#renderer/ui/layout.tsx';
import { Notice, Pill } from '#renderer/ui/notice.tsx';
import { CheckNotice } from './register-check.tsx';
import styles from './setup-checklist.module.css';
import { type SetupStep, setupSteps, whyHidden } from './setup-steps.ts';
import { useMe } from './use-me.ts';

const isToDo = ({ isDone, isWaiting }: SetupStep): boolean => !isDone && !isWaiting;

/** What stands between a professional and their first booking. It goes once nothing does. */
export function SetupChecklist(): ReactNode {
  const me = useMe().data;
  if (!me) return null;
  const steps = setupSteps(me);
  const open = steps.filter(({ isDone }) => !isDone);
  const next = open.find(isToDo);
  if (open.length === 0) return null;
  // With nothing else to do, or a deadline, the check is all there is to say.
  const check = me.registerCheck;
  if (check && (open.every(({ name }) => name === 'register') || (check.listedUntil && !whyHidden(me))))
    return <CheckNotice check={check} isLinked />;

  const hidden = whyHidden(me);
  const done = steps.filter(({ isDone }) => isDone).length;
  const total = steps.length;
  return (
    <Card as="section" aria-label={t`Primi passi`} className="no-print">
      <Stack gap={1}>
        <Row spread>
          <h2>{hidden ? t`I clienti non ti vedono ancora` : t`Fatti trovare più facilmente`}</h2>
          <Pill tone="info">{t`${done} passi su ${total}`}</Pill>
        </Row>
        <p className="muted">
          {hidden ?? t`Puoi già ricevere prenotazioni, ma i clienti cercano per specialità: scegli le tue nel profilo.`}
        </p>
      </Stack>
      <ol className={styles.steps}>
        {steps.map((step, index) => (
          <li key={step.name}>
            <Link
              to={step.isDone ? step.to.replace(/\/new$/, '') : step.to}
              data-done={step.isDone || undefined}
              aria-current={step === next ? 'step' : undefined}
            >
              <span className={styles.mark}>
                {step.isDone ? <Checkmark20Filled /> : step.isWaiting ? <Clock20Regular /> : index + 1}
              </span>
              <strong>{step.title}</strong>
              <small>{step.isDone ? t`Fatto` : step.detail}</small>
            </Link>
          </li>
        ))}
      </ol>
    </Card>
  );
}

/** On the screen of a step that is done, leads on to one that is not. */
export function NextStep({ after }: { after: SetupStep['name'] }): ReactNode {
  const me = useMe().data;
  const missing = me ? setupSteps(me).filter(isToDo) : [];
  const [next] = missing;
  if (!next || missing.some(({ name }) => name === after)) return null;
  return (
    <Notice
      title={t`Prossimo passo`}
      action={
        <ButtonLink to={next.to} appearance="primary">
          {next.title}
        </ButtonLink>
      }
    >
      {next.detail}
    </Notice>
  );
}
