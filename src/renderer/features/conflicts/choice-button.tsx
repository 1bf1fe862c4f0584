import { Button, type ButtonProps } from '@fluentui/react-components';
import type { MouseEvent, ReactNode } from 'react';
import styles from './conflicts.module.css';

interface ChoiceButtonProps extends Pick<ButtonProps, 'appearance'> {
  onChoose: () => void;
  children: string;
}

/** The next card takes the place of a settled one, and would get the second half of a double click. */
export function ChoiceButton({ onChoose, ...button }: ChoiceButtonProps): ReactNode {
  return (
    <Button
      {...button}
      className={button.appearance === 'subtle' ? styles.aside : undefined}
      onClick={({ detail }: MouseEvent) => detail < 2 && onChoose()}
    />
  );
}
