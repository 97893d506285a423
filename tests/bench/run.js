import { execSync, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Argument, program } from 'commander';
import { build } from 'vite';
import { rewriteDoc, tableOf } from './table.js';

const HERE = fileURLToPath(new URL('.', import.meta.url));
const ROOT = resolve(HERE, '../..');
const OUT = join(ROOT, 'out/bench');

const namesIn = (folder, ending) =>
  readdirSync(folder).flatMap((file) => (file.endsWith(ending) ? [file.slice(0, -ending.length)] : []));
const coreParts = namesIn(join(HERE, 'core'), '.ts');
const appParts = namesIn(HERE, '.bench.ts');
const allParts = [...coreParts, ...appParts];

program
  .name('npm run bench --')
  .addArgument(new Argument('[parts...]', 'all by default').choices(allParts))
  .option('--write', 'put the worst cases into docs/performance.md')
  .option('--only <pattern>', "run only the app's measurements whose titles match")
  .option('--cpu-time', 'time the rules core by CPU time, on a machine that is busy')
  .option('--profile', 'save a CPU profile of each part of the rules core in out/bench/')
  .parse();
const options = program.opts();
const parts = allParts.filter((part) => program.args.length === 0 || program.args.includes(part));

/** A bundle on plain Node runs as the app's code does; a test runner's module wrappers would slow every call. */
async function coreCommand(part) {
  await build({
    configFile: false,
    root: ROOT,
    logLevel: 'warn',
    resolve: { alias: { '@shared': join(ROOT, 'shared') } },
    build: { ssr: join(HERE, 'core', `${part}.ts`), outDir: OUT, emptyOutDir: false, target: 'node20' },
  });
  const profile = ['--cpu-prof', `--cpu-prof-dir=${OUT}`, `--cpu-prof-name=${part}.cpuprofile`];
  return [...(options.profile ? profile : []), join(OUT, `${part}.js`)];
}

function appCommand(part) {
  const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
  return [playwright, 'test', '--config', HERE, `${part}.bench.ts`, '--grep', options.only ?? '.'];
}

async function rowsOf(part) {
  console.error(`Running ${part}…`);
  const file = join(OUT, `${part}.jsonl`);
  writeFileSync(file, '');
  const env = { ...process.env, BENCH_ROWS: file, BENCH_CLOCK: options.cpuTime ? 'cpu' : 'wall' };
  const command = coreParts.includes(part) ? await coreCommand(part) : appCommand(part);
  // Only the table goes to standard output.
  const { status } = spawnSync(process.execPath, command, { cwd: ROOT, env, stdio: ['ignore', 2, 2] });
  const reported = readFileSync(file, 'utf8').split('\n').filter(Boolean);
  if (status === 0 && reported.length > 0) return reported.map((row) => ({ part, ...JSON.parse(row) }));
  console.error(`The part ${part} failed, so the table leaves it out.`);
  process.exitCode = 1;
  return [];
}

mkdirSync(OUT, { recursive: true });
if (parts.some((part) => appParts.includes(part))) execSync('npm run build', { cwd: ROOT, stdio: ['ignore', 2, 2] });
const rows = [];
for (const part of parts) rows.push(...(await rowsOf(part)));
console.log(await tableOf(rows));
if (options.write) await rewriteDoc(join(ROOT, 'docs/performance.md'), rows, allParts, options);
