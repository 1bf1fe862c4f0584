import type { MouseEvent } from 'react';

/** For a button that turns into its opposite, or gives way to another row's: a quick answer comes between the two clicks of a double click. */
export function onFirstClick(act: () => void): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail < 2) act();
  };
}
