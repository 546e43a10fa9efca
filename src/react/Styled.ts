import { JSX } from 'react';
import type { IStyledComponent } from 'styled-components';

/** A styled element, with any props of its own. */
export type Styled<
  Tag extends keyof JSX.IntrinsicElements = 'div',
  Props extends object = object,
> = IStyledComponent<'web', JSX.IntrinsicElements[Tag] & Props>;
