import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { protocol, type ProtocolRequest, type ProtocolResponse } from 'electron';
import { builtPath } from './paths';

export const APP_ORIGIN = 'app://parapet';

// Styles may be inline because printed sheets are generated pages; they cannot load anything.
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self' data:",
  "img-src 'self' data: blob:",
  "connect-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const CONTENT_TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

async function respond({ url }: ProtocolRequest): Promise<ProtocolResponse> {
  const root = builtPath('renderer');
  const { host, pathname } = new URL(url);
  // The build's names are plain ASCII, so the path is never decoded.
  const path = join(root, pathname);
  const type = CONTENT_TYPES[extname(path)];
  const allowed = type && `app://${host}` === APP_ORIGIN && path.startsWith(root + sep);
  const data = allowed ? await readFile(path).catch(() => undefined) : undefined;
  if (!type || !data) return { statusCode: 404, data: Buffer.alloc(0) };
  return {
    data,
    headers: {
      'Content-Type': type,
      'Content-Security-Policy': CONTENT_SECURITY_POLICY,
      'X-Content-Type-Options': 'nosniff',
    },
  };
}

/** Must run before the app is ready. */
export function declareAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
}

export function serveAppScheme(): void {
  // The newer `protocol.handle` first loads all of Node's fetch, which adds a twentieth to the start.
  protocol.registerBufferProtocol('app', (request, answer) => void respond(request).then(answer));
}
