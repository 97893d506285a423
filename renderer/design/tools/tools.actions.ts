import { defineActions } from '@renderer/ui/actions/action';
import { TOOLS } from './registry';
import { useTools } from './toolStore';

export default defineActions(() => {
  const tools = useTools();
  return TOOLS.map(({ id, name, icon, shortcut, group }) => ({
    id: `tool.${id}`,
    label: name,
    icon,
    shortcut,
    menu: { name: 'tools', section: group },
    modes: ['design'],
    checked: () => tools.active === id,
    run: () => tools.pick(id),
  }));
});
