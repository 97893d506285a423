import type { Game } from '@shared/game/types';
import { say, type Phrase } from '@shared/locale/phrase';
import { printJobText } from '@shared/locale/print';
import type { Scenario } from '@shared/scenario/types';
import type { Booklet } from '@shared/sheets/page/booklet';
import { layOutSheets } from '@shared/sheets/layOut';
import { layOutReport, type ReportRequest } from '@shared/sheets/report/report';
import { SheetError, type SheetRequest } from '@shared/sheets/page/request';

export type Subject = { scenario: Scenario; request: SheetRequest } | { game: Game; request: ReportRequest };
/** A booklet without its drawings. */
export type Contents = Omit<Booklet, 'pages'> & { captions: string[] };

/** Each is answered in turn: a subject with its contents, and then a page's index with its SVG. */
export type Question = Subject | number;
export type Answer = { value: Contents | string } | { problem: Phrase };

let booklet: Booklet;

function answer(question: Question): Contents | string {
  if (typeof question === 'number') return booklet.pages[question]!.draw();
  booklet =
    'game' in question
      ? layOutReport(question.game, question.request)
      : layOutSheets(question.scenario, question.request);
  const { pages, ...contents } = booklet;
  return { ...contents, captions: pages.map(({ caption }) => caption) };
}

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  try {
    postMessage({ value: answer(data) } satisfies Answer);
  } catch (error) {
    const problem = error instanceof SheetError ? error.says : say(printJobText.failed, { detail: String(error) });
    postMessage({ problem } satisfies Answer);
  }
});
