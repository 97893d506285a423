import { computed, type Ref } from 'vue';
import { shortPieces } from '@shared/checks/pieceCounts';
import { quickChecks } from '@shared/checks/quick';
import type { Finding } from '@shared/checks/findings';
import { useDocument } from '@renderer/document/document';
import { language } from '@renderer/ui/i18n';
import { useBox } from '../box/store';

export default function quickFindings(): Readonly<Ref<readonly Finding[]>> {
  const [document, store] = [useDocument(), useBox()];
  return computed(() => [
    ...quickChecks(document.settled),
    ...shortPieces(document.settled, store.box, language.value),
  ]);
}
