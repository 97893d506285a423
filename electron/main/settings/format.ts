import * as z from 'zod';
import { THEMES } from '@shared/bridge/settings';
import { LANGUAGES } from '@shared/locale/phrase';
import { defineFormat } from '@shared/formats/format';
import { SETTINGS_FORMAT, SETTINGS_VERSION } from './values';

const place = { x: z.number().optional(), y: z.number().optional(), width: z.number(), height: z.number() };

export const settingsFormat = defineFormat({
  name: SETTINGS_FORMAT,
  version: SETTINGS_VERSION,
  schema: z.object({
    format: z.literal(SETTINGS_FORMAT),
    version: z.literal(SETTINGS_VERSION),
    language: z.enum(LANGUAGES).optional(),
    theme: z.enum(THEMES).optional(),
    preferences: z.object({}).optional(),
    window: z.object({ ...place, maximised: z.boolean().optional() }).optional(),
    lastFolder: z.string().optional(),
    recent: z.array(z.string()).optional(),
  }),
});
