import { createContext, type Context, type ReactNode } from 'react';

/** The settings that features add to the menu, since the shell cannot import them. */
export const MoreSettings: Context<ReactNode> = createContext<ReactNode>(null);
