import type { Component } from 'vue';
import type { RuleId } from '@shared/rules/ruleIds';
import { openDialog } from './dialogs';

const references = import.meta.glob<{ default: Component }>('../reference/ReferenceDialog.vue');

/** Opens the rules reference at a rule. */
export function showRule(rule: RuleId): void {
  for (const load of Object.values(references)) void openDialog(load, { rule });
}
