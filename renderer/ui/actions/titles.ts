import { t } from '../i18n';
import type { Action } from './action';

/** An action's name outside its menu, where "Dark" needs its "Theme". */
export const titleOf = ({ label, menu }: Action): string => (menu?.submenu ? `${t(menu.submenu)}: ` : '') + t(label);
