import { t } from '@lingui/core/macro';
import { FILE_LIMIT } from '#domain/limits.ts';

/** Said at once, rather than after an upload that the server would refuse. */
export const sizeProblem = ({ size }: File): string | false => size > FILE_LIMIT.bytes && t`Il file supera i 15 MB`;
