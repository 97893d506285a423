import { askText, checkText } from '@shared/locale/cli';
import { say } from '@shared/locale/phrase';
import { askAll } from '@shared/questions/ask';
import { worldOf } from '@shared/rules/ruleSets';
import { inMegabytes, LIMITS } from '@shared/formats/limits';
import { CommandFailure, type CommandDefinition } from '../command';
import { loadScenario } from '../scenarioFile';
import { decodeText } from '@shared/formats/decode';
import { parseJson } from '@shared/formats/parseJson';
import { fileKindText } from '@shared/locale/reading';

/** Read like a file, so that what PowerShell or Notepad makes of the list is understood too. */
async function readQuestions(): Promise<unknown[]> {
  if (process.stdin.isTTY) throw new CommandFailure([askText.notAList]);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > LIMITS.fileBytes)
      throw new CommandFailure([say(askText.tooLong, { limit: inMegabytes(LIMITS.fileBytes) })]);
  }
  const text = decodeText(Buffer.concat(chunks), { wanted: fileKindText.json });
  const parsed = text.ok ? parseJson(text.value) : text;
  if (parsed.ok && Array.isArray(parsed.value)) return parsed.value;
  throw new CommandFailure([askText.notAList, ...(parsed.ok || size === 0 ? [] : parsed.faults)]);
}

const ask: CommandDefinition = (command, { language, t }) =>
  command
    .description(t(askText.about))
    .argument('<file>', t(checkText.file))
    .addHelpText(
      'after',
      `\n${t(askText.details)}\n\n  echo '[{"ask": "takeoff", "unit": "ember"}]' | parapet ask siege.parapet.json`,
    )
    .action(async (file: string) => {
      const world = worldOf(await loadScenario(file, t));
      const { answers, failed } = askAll(world, await readQuestions(), language);
      console.log(
        answers.length === 0 ? '[]' : `[\n${answers.map((answer) => `  ${JSON.stringify(answer)}`).join(',\n')}\n]`,
      );
      process.exitCode = failed ? 2 : 0;
    });

export default ask;
