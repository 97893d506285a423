import { describeEvent } from '@shared/game/describe';
import { readGame } from '@shared/game/file';
import { turnsOf } from '@shared/game/history';
import { LiveGame } from '@shared/game/live';
import { summarize, summaryLines } from '@shared/game/summary';
import { gameFileText, replayText } from '@shared/locale/game';
import { say } from '@shared/locale/phrase';
import { readUserText } from '../../disk/read';
import { CommandFailure, orFail, printable, warn, type CommandDefinition } from '../command';

const define: CommandDefinition = (command, { language, t }) => {
  command
    .description(t(replayText.about))
    .argument('<game>', t(replayText.file))
    .option('--json', t(replayText.json))
    .addOption(command.createOption('--log', t(replayText.log)).conflicts('json'))
    .action(async (path: string, options: { json?: boolean; log?: boolean }) => {
      const reading = readGame(orFail(await readUserText(path)));
      if (!reading.ok) throw new CommandFailure(reading.faults);
      const game = reading.value;
      warn(reading.notes, t);
      if (reading.dropped) {
        warn([say(gameFileText.dropped, { kept: game.events.length }), ...reading.dropped], t);
        process.exitCode = 1;
      }
      const end = new LiveGame(game);
      if (options.json) return console.log(JSON.stringify(summarize(end), null, 2));
      const entries = options.log ? turnsOf(game).flatMap((turn) => turn.entries) : [];
      const log = entries.map(
        ({ index, event, before }) => `${index + 1}. ${describeEvent(event, before, language, true)}`,
      );
      console.log([...log, ...(options.log ? [''] : []), ...summaryLines(end, language)].map(printable).join('\n'));
    });
};

export default define;
