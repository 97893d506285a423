/** Carries a print job from the command line's process to Electron's. */
export const JOB_VARIABLE = 'PARAPET_JOB';

/** Chromium's sandbox refuses to start as root; everyone else keeps it. */
export const sandboxSwitches = (): string[] => (process.getuid?.() === 0 ? ['--no-sandbox'] : []);
