import { catalogue } from '../phrase';

export const missionSheetText = catalogue({
  won: { en: 'How it is won', ru: 'Условия победы' },
  author: { en: 'by {author}', ru: 'автор: {author}' },
  ownBriefing: { en: 'Your briefing', ru: 'Ваша вводная' },
  briefingOf: { en: 'Briefing for “{side}”', ru: 'Вводная стороны «{side}»' },
  secret: { en: 'Secret.', ru: 'Тайна.' },
  secretOf: { en: 'Secret of “{side}”.', ru: 'Тайна стороны «{side}».' },
  choice: { en: 'Secret choice', ru: 'Тайный выбор' },
  chooses: {
    en: 'Before the first move, “{side}” secretly chooses one of these zones: {zones}.',
    ru: 'До первого хода сторона «{side}» тайно выбирает одну из зон: {zones}.',
  },
  tick: {
    en: 'Tick one before the first move, and show it only when it counts.',
    ru: 'Отметьте одну зону до первого хода и покажите, только когда это понадобится.',
  },
  tell: {
    en: 'Choose one before the first move, and write it down or tell only the umpire.',
    ru: 'Выберите одну зону до первого хода: запишите её или сообщите только ведущему.',
  },
  neutralSide: {
    en: '“{side}” is a neutral side: it has no turn, and is nobody’s enemy.',
    ru: '«{side}» — нейтральная сторона: она не ходит и никому не враг.',
  },
  neutral: { en: 'neutral', ru: 'нейтральные' },
  neutrals: { en: 'Neutral figures', ru: 'Нейтральные фигурки' },
  shelteredUnits: { en: 'Cannot be shot at: {names}.', ru: 'Нельзя обстреливать: {names}.' },
  sheltered: { en: 'cannot be shot at', ru: 'нельзя обстреливать' },
  breakable: {
    en: 'Can be shot down: {names}, with health {health}{defence, select, none {} other { and Defence {defence}}}.',
    ru: 'Можно разрушить стрельбой: {names}, Прочность {health}{defence, select, none {} other {, Защита {defence}}}.',
  },
  indirect: { en: 'needs no sight', ru: 'навесная стрельба' },
  inReserve: { en: 'in reserve', ru: 'в резерве' },
  carrier: { en: 'carried by {name}', ru: 'несёт: {name}' },
  turns: { en: 'Turns', ru: 'Ходы' },
  played: { en: 'Played', ru: 'Сыгран' },
});

export const areaSheetText = catalogue({
  water: { en: 'Water', ru: 'Вода' },
  wood: { en: 'Wood', ru: 'Лес' },
  marsh: { en: 'Marsh', ru: 'Болото' },
  road: { en: 'Road', ru: 'Дорога' },
  closedTo: { en: 'closed to {kinds}', ru: 'не пройдут {kinds}' },
  closed: { en: 'impassable', ru: 'не пройти' },
  open: { en: 'passable', ru: 'можно пройти' },
  cover: { en: 'gives cover', ru: 'даёт укрытие' },
});
