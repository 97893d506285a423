import { basename } from 'node:path';
import * as z from 'zod/mini';
import { CANCELLED, done } from '@shared/bridge/channels';
import { dialogChannels } from '@shared/bridge/dialogs';
import { readUserText } from '../../disk/read';
import { writeUserFile } from '../../disk/write';
import { serve } from '../bridge/serve';
import { chooseFileToOpen, chooseFileToSave } from './choose';

const request = {
  title: z.string(),
  filters: z.array(z.object({ name: z.string(), extensions: z.array(z.string()) })),
};

export default serve(dialogChannels, {
  pickFile: {
    payload: z.object(request),
    async handle(payload, window) {
      const path = await chooseFileToOpen(window, payload);
      if (!path) return CANCELLED;
      const read = await readUserText(path);
      return read.status === 'done' ? done({ name: basename(path), ...read.value }) : read;
    },
  },
  saveFile: {
    payload: z.object({
      ...request,
      name: z.string(),
      extension: z.string().check(z.regex(/^[\w-]+(\.\w+)?$/)),
      data: z.union([z.string(), z.instanceof(Uint8Array)]),
    }),
    async handle(payload, window) {
      const path = await chooseFileToSave(window, payload);
      if (!path) return CANCELLED;
      const written = await writeUserFile(path, payload.data);
      return written.status === 'done' ? done(basename(path)) : written;
    },
  },
});
