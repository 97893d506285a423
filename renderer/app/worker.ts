import { slowChecks } from '@shared/checks/slow';
import { wayThere } from '@shared/game/wayThere';
import { reachLeft } from '@shared/game/reach';
import { forecast } from '@shared/players/playtest/forecast';
import { launchSpot } from '@shared/rules/fantasy/launch/launchSpot';
import { outcomeJob, recordJob, unplayableJob } from '@renderer/design/balance/jobs';
import { overlayJob } from '@renderer/design/overlays/overlayJob';
import { landingJob, routeJob } from '@renderer/design/try/jobs';
import type { Job, Request } from '@renderer/platform/analysis/protocol';
import { createRunner } from '@renderer/platform/analysis/runner';
import { stintJob } from '@renderer/play/computer/job';
import { squadJob } from '@renderer/play/interaction/squadJob';

/** The slow work that `analyse` and `useAnalysis` can ask for, by name. */
const JOBS = {
  checks: slowChecks,
  overlay: overlayJob,
  route: routeJob,
  landing: landingJob,
  wayThere,
  turnReach: reachLeft,
  launchSpot,
  forecast,
  unplayable: unplayableJob,
  outcome: outcomeJob,
  record: recordJob,
  stint: stintJob,
  squad: squadJob,
} satisfies Record<string, Job>;

declare module '@renderer/platform/analysis/protocol' {
  interface Registered {
    jobs: typeof JOBS;
  }
}

const take = createRunner(JOBS, (reply) => postMessage(reply));
addEventListener('message', (event: MessageEvent<Request>) => take(event.data));
