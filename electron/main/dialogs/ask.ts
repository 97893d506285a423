import { dialog, type BrowserWindow } from 'electron';
import type { Phrase, Wording } from '@shared/locale/phrase';
import { t } from '../settings/store';

interface NativeQuestion<Choice extends string> {
  readonly message: Phrase | Wording;
  readonly detail: Phrase | Wording;
  /** Enter picks the first; Escape picks the last. */
  readonly choices: Readonly<Record<Choice, Wording>>;
}

/** The system's message box, in the user's language. It works even when the page does not. */
export async function askNatively<Choice extends string>(
  window: BrowserWindow,
  { message, detail, choices }: NativeQuestion<Choice>,
): Promise<Choice> {
  const keys = Object.keys(choices) as Choice[];
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    title: 'Parapet',
    message: t(message),
    detail: t(detail),
    buttons: keys.map((key) => t(choices[key])),
    defaultId: 0,
    cancelId: keys.length - 1,
    noLink: true,
  });
  return keys[response]!;
}
