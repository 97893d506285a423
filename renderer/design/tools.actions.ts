import { defineActions, type Action } from '@renderer/ui/actions/action';
import { TOOL_GROUPS } from './toolList';
import { useTools } from './tools/toolStore';

export default defineActions(() => {
  const tools = useTools();
  return TOOL_GROUPS.flatMap((group, section) =>
    group.map(({ id, name, icon, shortcut }): Action => ({
      id: `tool.${id}`,
      label: name,
      icon,
      shortcut,
      menu: { name: 'tools', section },
      modes: ['design'],
      checked: () => tools.active === id,
      run: () => tools.pick(id),
    })),
  );
});
