import * as z from 'zod/mini';
import { boxChannels } from '@shared/bridge/box';
import { NO_PAYLOAD, serve } from '../bridge/serve';
import { dataPath } from '../paths';
import { StoredBox } from './storedBox';

const stored = new StoredBox(dataPath('my.parapet-box.json'));

export default serve(boxChannels, {
  load: { payload: NO_PAYLOAD, handle: () => stored.load() },
  save: { payload: z.string(), handle: (text) => stored.save(text) },
});
