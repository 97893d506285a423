import { catalogue } from './phrase';

export const computerText = catalogue({
  way: { en: 'Against the computer', ru: 'Против компьютера' },
  wayAbout: {
    en: 'It takes any side that you give it, and shows its moves one by one.',
    ru: 'Он сыграет за любую сторону и покажет свои ходы по одному.',
  },
  seats: { en: 'Who plays each side', ru: 'Кто за кого играет' },
  change: { en: 'Who plays each side…', ru: 'Кто за кого играет…' },
  fair: {
    en: 'The computer acts through the same referee as you, and sees neither your secrets nor the dice to come.',
    ru: 'Компьютер подчиняется тому же судье, что и вы, и не видит ни ваших секретов, ни будущих бросков.',
  },
  begin: { en: 'Begin the game', ru: 'Начать партию' },
  turn: { en: 'The computer’s turn', ru: 'Ход компьютера' },
  thinking: { en: 'Thinking…', ru: 'Думает…' },
  paused: { en: 'Paused', ru: 'Пауза' },
  progress: { en: '{done} of {total}', ru: '{done} из {total}' },
  waitsForChoice: { en: 'Waiting for your secret choice', ru: 'Ждёт вашего тайного выбора' },
  pause: { en: 'Pause', ru: 'Пауза' },
  goOn: { en: 'Go on', ru: 'Продолжить' },
  skip: { en: 'Skip to the end', ru: 'Сразу к итогу' },
  pace: { en: 'Pace', ru: 'Темп' },
  rests: {
    en: 'There is no turn limit, so the computer has paused after turn {n}.',
    ru: 'Число ходов не ограничено, поэтому после {n}-го хода компьютер сделал паузу.',
  },
  failed: {
    en: 'The computer could not make its move, because of a fault in Parapet. You can take over its side in the game’s menu.',
    ru: 'Компьютер не смог сделать ход из-за ошибки в Parapet. Его сторону можно взять себе в меню партии.',
  },
});

export const seatText = catalogue({
  person: { en: 'A person', ru: 'Человек' },
  tactician: { en: 'Computer: a tactician, the strongest', ru: 'Компьютер: тактик, самый сильный' },
  direct: { en: 'Computer: goes straight for its aims', ru: 'Компьютер: идёт напролом' },
  random: { en: 'Computer: acts at random', ru: 'Компьютер: действует наугад' },
});

export const paceText = catalogue({
  slow: { en: 'Slow', ru: 'Медленно' },
  steady: { en: 'Steady', ru: 'Обычно' },
  fast: { en: 'Fast', ru: 'Быстро' },
});
