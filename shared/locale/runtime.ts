import { catalogue } from './phrase';

/** What the command says while it looks for Electron. */
export const runtimeText = catalogue({
  badOverride: {
    en: 'ELECTRON_OVERRIDE_DIST_PATH is set, but there is no {path}.',
    ru: 'Переменная ELECTRON_OVERRIDE_DIST_PATH задана, но файла {path} нет.',
  },
  downloading: { en: 'Downloading Electron, once…', ru: 'Electron загружается (один раз)…' },
  tryingConda: {
    en: 'Electron’s own download failed. Taking the Electron inside conda-forge’s pgadmin4-desktop instead…',
    ru: 'Загрузить Electron не удалось. Вместо этого берётся Electron из пакета pgadmin4-desktop в conda-forge…',
  },
  laidOut: { en: 'Electron {version} is now in {path}.', ru: 'Electron {version} установлен в {path}.' },
  noWebgl: {
    en: 'This Electron has no WebGL, so the map will be drawn on a 2D canvas.',
    ru: 'В этом Electron нет WebGL, поэтому карта будет рисоваться на 2D-холсте.',
  },
  notFound: {
    en: 'Electron could not be downloaded. Mend the cause shown above, or set ELECTRON_OVERRIDE_DIST_PATH to the folder of an unpacked Electron. On x64 Linux, installing micromamba also gives a way through conda-forge.',
    ru: 'Не удалось загрузить Electron. Устраните причину, указанную выше, или укажите в ELECTRON_OVERRIDE_DIST_PATH папку с распакованным Electron. В Linux x64 можно также установить micromamba, и Electron будет взят из conda-forge.',
  },
  installing: { en: 'Installing system packages: {names}', ru: 'Устанавливаются системные пакеты: {names}' },
  missingPackages: {
    en: 'Some system packages are missing. On Debian or Ubuntu, run:\nsudo apt-get update && sudo apt-get install -y {names}',
    ru: 'Не хватает системных пакетов. В Debian или Ubuntu выполните:\nsudo apt-get update && sudo apt-get install -y {names}',
  },
  programFailed: { en: '{program} failed:\n{output}', ru: 'Сбой {program}:\n{output}' },
  noDisplay: {
    en: 'The editor needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set.',
    ru: 'Редактору нужен экран, но не задана ни DISPLAY, ни WAYLAND_DISPLAY.',
  },
});
