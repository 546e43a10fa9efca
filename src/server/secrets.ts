import { createHash } from 'node:crypto';

/** What is stored in place of a secret. */
export const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('hex');
