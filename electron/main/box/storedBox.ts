import { existsSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { EMPTY_BOX } from '@shared/box/contents';
import { readBox } from '@shared/box/file';
import type { LoadedBox } from '@shared/bridge/box';
import { failed, type Outcome } from '@shared/bridge/channels';
import { boxText } from '@shared/locale/box';
import { say, type Phrase } from '@shared/locale/phrase';
import { readUserText } from '../../disk/read';
import { writeUserFile } from '../../disk/write';

/** My box on the disk. A file that cannot be read is never written over. */
export class StoredBox {
  private protection: Phrase | undefined;

  constructor(private readonly path: string) {}

  async load(): Promise<LoadedBox> {
    this.protection = undefined;
    if (!existsSync(this.path)) return { box: EMPTY_BOX };
    const file = await readUserText(this.path);
    if (file.status !== 'done') return this.leaveAlone(file.status === 'failed' ? [file.problem] : []);
    const reading = readBox(file.value);
    if (reading.ok) return { box: reading.value };
    return reading.reason === 'newer' ? this.leaveAlone(reading.faults) : this.setAside(reading.faults);
  }

  async save(text: string): Promise<Outcome<undefined>> {
    if (this.protection) return failed(this.protection);
    const reading = readBox(text);
    return reading.ok ? writeUserFile(this.path, text) : failed(reading.faults[0]!);
  }

  private leaveAlone(faults: readonly Phrase[]): LoadedBox {
    this.protection = say(boxText.leftAlone, { path: this.path });
    return { box: EMPTY_BOX, trouble: { faults, outcome: this.protection } };
  }

  private async setAside(faults: readonly Phrase[]): Promise<LoadedBox> {
    const path = `${this.path}.damaged-${Date.now()}`;
    try {
      await rename(this.path, path);
    } catch {
      return this.leaveAlone(faults);
    }
    return { box: EMPTY_BOX, trouble: { faults, outcome: say(boxText.setAside, { path }) } };
  }
}
