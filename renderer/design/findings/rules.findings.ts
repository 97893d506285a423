import { computed, type Ref } from 'vue';
import { Findings, type Finding } from '@shared/checks/findings';
import { useDocument } from '@renderer/document/document';

export default function ruleFindings(): Readonly<Ref<readonly Finding[]>> {
  const document = useDocument();
  const findings = new Findings();
  return computed(() => findings.refresh(document.world));
}
