import * as z from 'zod';
import { defineFormat } from '@shared/formats/format';
import { RECOVERY_FORMAT, RECOVERY_VERSION } from './recoveryNote';

export const recoveryFormat = defineFormat({
  name: RECOVERY_FORMAT,
  version: RECOVERY_VERSION,
  schema: z.object({
    format: z.literal(RECOVERY_FORMAT),
    version: z.literal(RECOVERY_VERSION),
    name: z.string(),
    file: z.object({ path: z.string(), fingerprint: z.string() }).nullable(),
    seen: z.boolean(),
  }),
});
