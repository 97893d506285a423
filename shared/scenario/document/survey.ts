import { LIMITS } from '../limits';

export interface Survey {
  /** Close to the number of values; counting stops past the limit. */
  readonly values: number;
  readonly fields: number;
  /** Where the nesting passes its limit. */
  readonly tooDeepAt?: number;
}

/** The index of the quote that ends the text opened at `start`, or of the line's end if none does. */
function endOfText(source: string, start: number): number {
  for (let index = start + 1; index < source.length; index++) {
    const code = source.charCodeAt(index);
    if (code === 34 || code === 10 || code === 13) return index;
    if (code === 92) index++;
  }
  return source.length;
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
      case '"':
        index = endOfText(source, index);
        break;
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
