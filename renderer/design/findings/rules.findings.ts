import { computed, type Ref } from 'vue';
import { Findings, type Finding } from '@shared/rules/findings';
import { useDocument } from '../../stores/document';

export default function ruleFindings(): Readonly<Ref<readonly Finding[]>> {
  const document = useDocument();
  const findings = new Findings();
  return computed(() => findings.refresh(document.world));
}
