import { Option } from 'commander';
import { writeGame } from '@shared/game/file';
import { LiveGame } from '@shared/game/live';
import { actionSchema, gameSchema } from '@shared/game/schema';
import { playScript } from '@shared/game/script';
import { createGame } from '@shared/game/state';
import { summarize } from '@shared/game/summary';
import type { GameSettings } from '@shared/game/types';
import { checkText } from '@shared/locale/cli';
import { playCommandText } from '@shared/locale/game';
import { isSameFile } from '../../disk/read';
import { writeUserFile } from '../../disk/write';
import { CommandFailure, orFail, type CommandDefinition } from '../command';
import { readInputList } from '../inputList';
import { loadScenario } from '../scenarioFile';
import { wholeNumber } from '../wholeNumber';

type Flags = Pick<GameSettings, 'tracking'> & { seed: number; output?: string };

const define: CommandDefinition = (command, { language, t }) => {
  const actions = actionSchema.options.map(({ shape }) => shape.do.value).join(', ');

  command
    .description(t(playCommandText.about))
    .argument('<scenario>', t(checkText.file))
    .addOption(
      new Option('--tracking <where>', t(playCommandText.tracking)).choices(['screen', 'table']).default('screen'),
    )
    .option('--seed <number>', t(playCommandText.seed), wholeNumber(t, 0, gameSchema.shape.seed.maxValue!), 1)
    .option('-o, --output <game>', t(playCommandText.output))
    .addHelpText(
      'after',
      `\n${t(playCommandText.details, { actions })}\n\n  echo '[{"do": "next"}]' | parapet play siege.parapet.json`,
    )
    .action(async (path: string, { tracking, seed, output }: Flags) => {
      const scenario = await loadScenario(path, t);
      if (output && (await isSameFile(path, output))) throw new CommandFailure([playCommandText.sameFile]);
      const start = new LiveGame(createGame(scenario, { tracking, premeasure: false }, new Date().toISOString(), seed));
      const { game, answers } = playScript(start, await readInputList(playCommandText.notAList), language);
      if (output) orFail(await writeUserFile(output, writeGame(game.record)));
      console.log(JSON.stringify({ answers, state: summarize(game) }, null, 2));
      process.exitCode = answers.some((answer) => 'error' in answer) ? 2 : 0;
    });
};

export default define;
