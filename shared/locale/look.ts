import { catalogue } from './phrase';

export const lookText = catalogue({
  ground: { en: 'Ground', ru: 'Покрытие' },
  diagram: { en: 'None: a diagram', ru: 'Нет: схема' },
  groundHint: { en: 'The look changes no ruling.', ru: 'Оформление не влияет на правила.' },
  reseed: { en: 'Another pattern', ru: 'Другой узор' },
  material: { en: 'Material', ru: 'Материал' },
  automatic: { en: 'Automatic', ru: 'Автоматически' },
  battlements: { en: 'Battlements', ru: 'Зубцы' },
  form: { en: 'Drawn as', ru: 'Как рисовать' },
  savePicture: { en: 'Save picture…', ru: 'Сохранить картинку…' },
});

export const markerFormText = catalogue({
  flag: { en: 'A flag', ru: 'Флаг' },
  crate: { en: 'A crate', ru: 'Ящик' },
  orb: { en: 'An orb', ru: 'Шар' },
});

export const groundText = catalogue({
  grass: { en: 'Grass', ru: 'Трава' },
  sand: { en: 'Sand', ru: 'Песок' },
  snow: { en: 'Snow', ru: 'Снег' },
  ash: { en: 'Ash', ru: 'Пепел' },
  plain: { en: 'Plain paper', ru: 'Однотонное' },
});

export const materialText = catalogue({
  stone: { en: 'Stone', ru: 'Каменная кладка' },
  rock: { en: 'Rock', ru: 'Скала' },
  earth: { en: 'Earth', ru: 'Земля' },
  metal: { en: 'Metal', ru: 'Металл' },
  wood: { en: 'Wood', ru: 'Дерево' },
});
