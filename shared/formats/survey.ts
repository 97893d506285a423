import { LIMITS } from './limits';

export interface Survey {
  /** Close to the number of values; counting stops past the limit. */
  readonly values: number;
  readonly fields: number;
  /** Where the nesting passes its limit. */
  readonly tooDeepAt?: number;
}

/** The lenient parser keeps a string for each escape and each space in a run, so these are bounded too. */
const ESCAPE_WEIGHT = 0.25;
const LONG_GAP = 256;

/** The text opened at `start`: the index of its closing quote, or of the line's end if it has none. */
function surveyText(source: string, start: number): { end: number; escapes: number } {
  let [end, escapes] = [start + 1, 0];
  for (; end < source.length; end++) {
    const code = source.charCodeAt(end);
    if (code === 34 || code === 10 || code === 13) break;
    if (code !== 92) continue;
    end++;
    escapes++;
  }
  return { end, escapes };
}

/** The same JSON on the same lines, with each long run of spaces between its values made one. */
export function withoutLongGaps(source: string): string {
  const parts: string[] = [];
  let [kept, gap] = [0, 0];
  for (let index = 0; index <= source.length; index++) {
    const mark = source[index];
    if (mark === ' ' || mark === '\t') {
      gap++;
      continue;
    }
    if (gap > LONG_GAP) {
      parts.push(source.slice(kept, index - gap + 1));
      kept = index;
    }
    gap = 0;
    if (mark === '"') index = surveyText(source, index).end;
    else if (mark === '/') index = endOfComment(source, index);
  }
  return parts.join('') + source.slice(kept);
}

function endOfComment(source: string, start: number): number {
  const end = source[start + 1] === '*' ? /\*\//g : source[start + 1] === '/' ? /[\r\n]/g : undefined;
  if (!end) return start;
  end.lastIndex = start + 2;
  return end.test(source) ? end.lastIndex - 1 : source.length;
}

/** Sizes up JSON without building it, so that a file past the limits costs no memory. */
export function surveyJson(source: string): Survey {
  let [values, fields, depth] = [0, 0, 0];
  for (let index = 0; index < source.length && values <= LIMITS.values; index++) {
    switch (source[index]) {
      case '"': {
        const { end, escapes } = surveyText(source, index);
        index = end;
        values += escapes * ESCAPE_WEIGHT;
        break;
      }
      case '/':
        index = endOfComment(source, index);
        break;
      case '[':
      case '{':
        values++;
        if (++depth > LIMITS.nesting) return { values, fields, tooDeepAt: index };
        break;
      case ']':
      case '}':
        depth = Math.max(0, depth - 1);
        break;
      case ',':
        values++;
        break;
      case ':':
        fields++;
    }
  }
  return { values, fields };
}
