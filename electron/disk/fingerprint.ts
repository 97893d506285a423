import { createHash } from 'node:crypto';
import type { FileData } from './write';

export const fingerprintOf = (data: FileData): string => createHash('sha256').update(data).digest('hex');
