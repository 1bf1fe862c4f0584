import { Field, Radio, RadioGroup, Select } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { FieldBinding } from './use-form.ts';

interface ChoiceProps<Value, Label> extends FieldBinding<Value> {
  label: string;
  hint?: string;
  options: { value: Value; label: Label; disabled?: boolean; lang?: string }[];
}

export function SelectField<Value extends string>({
  label,
  hint,
  error,
  options,
  onChange,
  placeholder,
  ...select
}: ChoiceProps<Value, string> & { placeholder?: string }): ReactNode {
  return (
    <Field label={label} hint={hint} validationMessage={error}>
      <Select {...select} onChange={(_, { value }) => onChange(value as Value)}>
        {placeholder && <option value="">{placeholder}</option>}
        {options.map(({ label: text, ...option }) => (
          <option key={option.value} {...option}>
            {text}
          </option>
        ))}
      </Select>
    </Field>
  );
}

export function RadioField<Value extends string>({
  label,
  hint,
  error,
  options,
  onChange,
  ...group
}: ChoiceProps<Value, ReactNode>): ReactNode {
  return (
    <Field label={label} hint={hint} validationMessage={error}>
      <RadioGroup {...group} tabIndex={-1} onChange={(_, { value }) => onChange(value as Value)}>
        {options.map(({ label: children, ...option }) => (
          <Radio key={option.value} {...option} label={{ children }} />
        ))}
      </RadioGroup>
    </Field>
  );
}
