import { basename } from 'node:path';
import * as z from 'zod/mini';
import { CANCELLED, done } from '@shared/bridge/channels';
import { fileChannels, type Copy } from '@shared/bridge/files';
import { commonText } from '@shared/locale/controls';
import { fileActionText, fileText } from '@shared/locale/files';
import { say } from '@shared/locale/phrase';
import { readUserText } from '../../disk/read';
import { NO_PAYLOAD, serve } from '../bridge/serve';
import type { Generation } from '../copies/generations';
import { listVersions } from '../copies/versions';
import { askNatively } from '../dialogs/ask';
import { chooseFileToOpen } from '../dialogs/choose';
import { t } from '../settings/store';
import { answerClosing } from './closing';
import { startup } from './crashes';
import { chosenFiles, handleFor, Handles, openFile, recentFiles, type ChosenFile } from './handles';
import { kindOf, receive, takeIncoming } from './incoming';
import { exportScenario, scenarioFilter } from './saving';
import { session } from './session';

const id = z.string();
const contents = { text: z.string(), title: z.string() };

const copies = new Handles<{ path: string; file: ChosenFile | null }>();
const offer = (generations: readonly Generation[], file: ChosenFile | null): Copy[] =>
  generations.map(({ path, time }) => ({ id: copies.issue({ path, file }), time }));

export default serve(fileChannels, {
  start: { payload: NO_PAYLOAD, handle: startup },
  report: {
    payload: z.object({ load: z.number(), file: z.nullable(id), name: z.string(), dirty: z.boolean() }),
    handle: (state, window) => session.update(window, state),
  },
  open: {
    payload: NO_PAYLOAD,
    async handle(_, window) {
      const filters = [scenarioFilter(), { name: t(fileText.allFiles), extensions: ['*'] }];
      const path = await chooseFileToOpen(window, { title: t(fileText.openTitle), filters });
      if (!path) return CANCELLED;
      if ((await kindOf(path)) === 'scenario') return openFile(path);
      receive(path);
      return CANCELLED;
    },
  },
  read: { payload: id, handle: (file) => openFile(chosenFiles.get(file).path) },
  takeIncoming: {
    payload: NO_PAYLOAD,
    async handle() {
      const path = await takeIncoming('scenario');
      return path ? openFile(path) : CANCELLED;
    },
  },
  recent: { payload: NO_PAYLOAD, handle: recentFiles },
  save: {
    payload: z.object({ ...contents, file: z.nullable(id), askWhere: z.boolean() }),
    handle: (request, window) => session.save(window, request),
  },
  exportCopy: {
    payload: z.object(contents),
    handle: (request, window) => exportScenario(window, request, session.file),
  },
  askAboutUnsaved: {
    payload: NO_PAYLOAD,
    handle: (_, window) =>
      askNatively(window, {
        message: say(fileText.unsaved, { name: session.state.name }),
        detail: fileText.unsavedDetail,
        choices: { save: fileActionText.save, discard: fileText.discard, cancel: commonText.cancel },
      }),
  },
  answerClosing: { payload: z.enum(['asking', 'close', 'stay']), handle: answerClosing },
  keepCopy: {
    payload: z.object({ text: z.string(), edited: z.boolean() }),
    handle: ({ text, edited }) => session.keepCopy(text, edited),
  },
  setCopiesAside: { payload: NO_PAYLOAD, handle: async () => void (await session.endCopies('scenario', 'left')) },
  openGameCopy: { payload: id, handle: (copy) => receive(copies.get(copy).path) },
  recoveryCopies: {
    payload: NO_PAYLOAD,
    async handle() {
      const works = await session.recovery.list();
      return works.map(({ note, generations }) => ({ name: note.name, copies: offer(generations, note.file) }));
    },
  },
  markLostWorkSeen: {
    payload: NO_PAYLOAD,
    handle: async () => session.recovery.markSeen(await session.recovery.list()),
  },
  versions: {
    payload: id,
    async handle(file) {
      const { path } = chosenFiles.get(file);
      return { name: basename(path), copies: offer(await listVersions(path), null) };
    },
  },
  readCopy: {
    payload: id,
    async handle(copy) {
      const { path, file } = copies.get(copy);
      const read = await readUserText(path);
      return read.status === 'done' ? done({ text: read.value, file: file && handleFor(file) }) : read;
    },
  },
});
