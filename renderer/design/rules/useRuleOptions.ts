import { computed, type ComputedRef } from 'vue';
import { DEFAULT_OPTIONS, optionsOf } from '@shared/scenario/accessors';
import { updateScenario } from '@shared/scenario/edits';
import type { RuleOptions } from '@shared/scenario/types';
import { useDocument } from '@renderer/document/document';

interface RuleOptionsEditor {
  options: ComputedRef<RuleOptions>;
  /** A value equal to the default, or none, takes the option out of the file. */
  set<Name extends keyof RuleOptions>(name: Name, value?: RuleOptions[Name]): void;
}

export function useRuleOptions(): RuleOptionsEditor {
  const document = useDocument();
  const rules = computed(() => document.scenario.rules);
  return {
    options: computed(() => optionsOf({ rules: rules.value })),
    set(name, value) {
      const isDefault = value === undefined || JSON.stringify(value) === JSON.stringify(DEFAULT_OPTIONS[name]);
      const entries = Object.entries({ ...rules.value, [name]: value }).filter(([key]) => key !== name || !isDefault);
      const next = entries.length > 0 ? Object.fromEntries(entries) : undefined;
      if (JSON.stringify(next) === JSON.stringify(rules.value)) return;
      document.edit((scenario) => updateScenario(scenario, { rules: next }));
    },
  };
}
