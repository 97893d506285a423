import { scenarioChecks } from '@shared/checks';
import { checkText, severityText } from '@shared/locale/cli';
import { findingsOf, presentFinding } from '@shared/checks/findings';
import { withIntention } from '@shared/checks/intended';
import { worldOf } from '@shared/rules/ruleSets';
import { printable, type CommandDefinition } from '../command';
import { loadScenario } from '../scenarioFile';

const check: CommandDefinition = (command, { language, t }) =>
  command
    .description(t(checkText.about))
    .argument('<file>', t(checkText.file))
    .option('--json', t(checkText.json))
    .addHelpText('after', `\n${t(checkText.statuses)}`)
    .action(async (file: string, { json }: { json?: true }) => {
      const world = worldOf(await loadScenario(file, t));
      const findings = [...findingsOf(world), ...scenarioChecks(world)].map((one) =>
        presentFinding(withIntention(world.scenario, one), language),
      );
      const lines = findings.map(({ severity, message, rule }) => `${t(severityText[severity])}: ${message} [${rule}]`);
      if (json) console.log(JSON.stringify(findings, null, 2));
      else console.log(lines.map(printable).join('\n') || t(checkText.nothing));
      process.exitCode = findings.some(({ severity }) => severity === 'error') ? 1 : 0;
    });

export default check;
