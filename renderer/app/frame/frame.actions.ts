import { Dices, House, PencilRuler, Printer } from '@lucide/vue';
import { frameText, languageText, modeText, themeText } from '@shared/locale/frame';
import { LANGUAGES } from '@shared/locale/phrase';
import { useDocument } from '@renderer/document/document';
import { useSettings } from '@renderer/platform/settings';
import { useView } from '@renderer/document/view';
import { defineActions, type Action } from '@renderer/ui/actions/action';

const MODES = [
  { mode: 'design', icon: PencilRuler, shortcut: 'Mod+1' },
  { mode: 'play', icon: Dices, shortcut: 'Mod+2' },
  { mode: 'print', icon: Printer, shortcut: 'Mod+3' },
  { mode: 'start', icon: House, shortcut: 'Mod+4' },
] as const;

export default defineActions(() => {
  const document = useDocument();
  const settings = useSettings();
  const view = useView();
  return [
    ...MODES.map(({ mode, icon, shortcut }): Action => ({
      id: `mode.${mode}`,
      label: modeText[mode],
      icon,
      shortcut,
      whileTyping: true,
      menu: { name: 'view', section: 0 },
      enabled: () => document.isOpen || mode === 'play' || mode === 'start',
      checked: () => view.mode === mode,
      run: () => (view.mode = mode),
    })),
    ...(['system', ...LANGUAGES] as const).map((choice): Action => ({
      id: `language.${choice}`,
      label: choice === 'system' ? frameText.systemLanguage : languageText[choice],
      menu: { name: 'view', section: 90, submenu: frameText.language },
      checked: () => settings.languageChoice === choice,
      run: () => (settings.languageChoice = choice),
    })),
    ...(['system', 'light', 'dark'] as const).map((choice): Action => ({
      id: `theme.${choice}`,
      label: themeText[choice],
      menu: { name: 'view', section: 90, submenu: frameText.theme },
      checked: () => settings.themeChoice === choice,
      run: () => (settings.themeChoice = choice),
    })),
  ];
});
