import { catalogue } from './phrase';

export const mapText = catalogue({
  map: { en: 'Map of the table', ru: 'Схема стола' },
  keys: {
    en: 'Arrows move the cursor by 1 cm, by 10 with Shift. Enter clicks. Escape cancels.',
    ru: 'Стрелки двигают курсор на 1 см, с Shift — на 10. Enter — щелчок. Escape — отмена.',
  },
  zoomIn: { en: 'Zoom in', ru: 'Приблизить' },
  zoomOut: { en: 'Zoom out', ru: 'Отдалить' },
  fit: { en: 'Show the whole table', ru: 'Показать весь стол' },
  grid: { en: 'Grid', ru: 'Сетка' },
  snap: { en: 'Snapping', ru: 'Привязка' },
  badPicture: {
    en: 'The picture under the map cannot be shown: it is damaged, or too large for this computer. It stays in the scenario.',
    ru: 'Не удалось показать подложку: она повреждена или слишком велика для этого компьютера. В сценарии она сохранится.',
  },
});
