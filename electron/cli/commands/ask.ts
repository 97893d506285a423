import { askText, checkText } from '@shared/locale/cli';
import { askAll } from '@shared/questions/ask';
import { worldOf } from '@shared/rules/ruleSets';
import type { CommandDefinition } from '../command';
import { readInputList } from '../inputList';
import { loadScenario } from '../scenarioFile';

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
      const { answers, failed } = askAll(world, await readInputList(askText.notAList), language);
      console.log(
        answers.length === 0 ? '[]' : `[\n${answers.map((answer) => `  ${JSON.stringify(answer)}`).join(',\n')}\n]`,
      );
      process.exitCode = failed ? 2 : 0;
    });

export default ask;
