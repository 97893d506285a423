import { dataPath } from './paths';

export const logFile = (): string => dataPath('parapet.log');

/** Resolves once the line is in the file. The library is loaded late, so that the window does not wait for it. */
export async function writeLog(message: string, ...details: unknown[]): Promise<void> {
  const { default: logger } = await import('electron-log/node');
  logger.transports.console.level = false;
  // Else it looks for a package.json, and writes nothing if Parapet was started from a folder without one.
  logger.transports.file.setAppName('Parapet');
  logger.transports.file.resolvePathFn = logFile;
  logger.info(message, ...details);
}

export const log = (message: string, ...details: unknown[]): void =>
  void writeLog(message, ...details).catch(console.error);
