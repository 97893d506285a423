import { basename } from 'node:path';

/** Keys the result of a glob by each file's name, up to its first dot. */
export const byFileName = <Module>(modules: Record<string, Module>): Map<string, Module> =>
  new Map(Object.entries(modules).map(([path, module]) => [basename(path).split('.')[0]!, module]));
