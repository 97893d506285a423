import type { RuleId } from '@shared/table/ruleIds';
import { openDialog } from './dialogs';

/** Opens the rules reference at a rule. */
export const showRule = (rule: RuleId): void =>
  void openDialog(() => import('./reference/ReferenceDialog.vue'), { rule });
