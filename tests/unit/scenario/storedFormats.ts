import { readFileSync } from 'node:fs';

const modules = import.meta.glob(['../../../{shared,electron}/**/*.ts', '!**/formats/format.ts']);
const defining = Object.keys(modules).filter((path) =>
  /\bdefineFormat[<(]/.test(readFileSync(new URL(path, import.meta.url), 'utf8')),
);

const isFormat = (value) => typeof value?.name === 'string' && typeof value.version === 'number' && 'schema' in value;

/** Every format that the project defines, found in its source so that none can be forgotten. */
export const storedFormats = (
  await Promise.all(
    defining.map(async (path) => {
      const formats = Object.values(await modules[path]()).filter(isFormat);
      if (formats.length === 0) throw new Error(`${path} defines a format, and must export it for the tests.`);
      return formats;
    }),
  )
).flat();

export const sampleOf = (format, version = format.version) => `formats/${format.name}.v${version}.json`;
