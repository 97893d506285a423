import { article } from './article';

export const robogearArticles = {
  'move.points': article(
    ['Movement points', 'Пункты движения'],
    [
      'A unit has as many points a turn as its Move, adjusted for stance and running, and each takes it 1 cm. It cannot spend more.',
      'На ход у юнита столько пунктов, каково его Движение с поправкой на положение и бег; пункт — это 1 см. Потратить больше нельзя.',
    ],
  ),
  'turn.order': article(
    ['Order of play', 'Порядок хода'],
    [
      'The sides take turns. Each unit moves first, shoots second and fights last; once it has shot, it moves no further.',
      'Стороны ходят по очереди. Юнит сначала движется, затем стреляет, затем дерётся; после выстрела двигаться уже нельзя.',
    ],
  ),
  'turn.reserve': article(
    ['Reserves', 'Резервы'],
    [
      'A unit in reserve enters at its place on the map, in its own side’s turn, and only once it is due.',
      'Юнит из резерва выходит на своё место на схеме в ход своей стороны и не раньше, чем пришёл его срок.',
    ],
  ),
  'mission.marker': article(
    ['Markers', 'Маркеры'],
    [
      'A unit picks a marker up by ending its move on the ground with its base over it. It may drop the marker, and once a turn the marker may be handed to a friend within melee distance who can carry it.',
      'Юнит берёт маркер, если закончил движение на земле и накрыл его подставкой. Маркер можно оставить, а раз в ход — передать своему юниту, который может его нести и стоит не дальше расстояния рукопашной.',
    ],
  ),
  'mission.choice': article(
    ['Secret choices', 'Тайный выбор'],
    [
      'A side chooses one of the marked zones in turn 1, and cannot change its mind.',
      'Сторона выбирает одну из отмеченных зон в первый ход и передумать уже не может.',
    ],
  ),
  'infantry.climb': article(
    ['Climbing', 'Лазание'],
    [
      'A man steps over half his height for nothing. Higher than that, up to one and a half heights, takes half of his points.',
      'Половину своего роста пехотинец перешагивает даром. Всё, что выше, до полутора ростов, отнимает половину пунктов.',
    ],
    [
      'Every climb takes half of the points that he has for this turn, and the distance is paid as well.',
      'Каждый подъём стоит половину пунктов этого хода, а расстояние оплачивается отдельно.',
    ],
  ),
  'infantry.help': article(
    ['A leg up', 'Помощь товарища'],
    [
      'Two men together can get over twice their height, for half of the points of each. Nothing taller can be climbed.',
      'Вдвоём можно взять препятствие до двух ростов; каждый отдаёт половину пунктов. Выше не забраться.',
    ],
    [
      'The helper is a named infantryman of the same side, within engagement distance of the climber at the obstacle. In that turn he may climb after him at no further cost.',
      'Помощник — названный пехотинец той же стороны; у препятствия он должен быть от лезущего не дальше дистанции боя. В тот же ход он может перелезть следом без доплаты.',
    ],
  ),
  'infantry.stance': article(
    ['Crouched and prone', 'Сидя и лёжа'],
    [
      'A man who is down moves at half speed, and gets a second try when a single shot misses.',
      'Сидя или лёжа пехотинец движется вдвое медленнее, зато перебрасывает промах одиночного выстрела.',
    ],
    [
      'For sight and range he is ⅔ of his height crouched and ⅓ prone. He changes stance before he moves, or drops after using no more than half of his points.',
      'Для видимости и дальности его рост сидя равен ⅔, лёжа — ⅓. Положение меняют до движения; сесть или лечь можно и после, если потрачено не больше половины пунктов.',
    ],
  ),
  'infantry.run': article(
    ['Running', 'Бег'],
    [
      'A running man has twice the points and no shots, though he may charge into melee. He must wait a turn before running again.',
      'На бегу пунктов вдвое больше, но стрелять нельзя; вступить в рукопашную можно. Бежать два хода подряд нельзя.',
    ],
    ['Only a standing man can run.', 'Бежать можно только из положения стоя.'],
  ),
  'infantry.engage': article(
    ['Engaging', 'Вступление в бой'],
    [
      'A man who gets within engagement distance (2 cm by default) of enemy infantry stops there and is in melee. Enemies who are already in melee, and vehicles, can be walked past.',
      'Подойдя к вражескому пехотинцу на дистанцию боя (по умолчанию 2 см), пехотинец останавливается и вступает в рукопашную. Мимо уже сражающихся и мимо техники можно пройти.',
    ],
    [
      'It takes a line of sight, or the two ends of one ladder. Where he has no room to stand, he halts a little earlier and is engaged all the same. While engaged he does not shoot or change stance, and moves only by breaking off.',
      'Для этого нужно видеть друг друга или стоять у двух концов одной лестницы. Если в этой точке не встать, он останавливается чуть раньше, но в бой всё равно вступает. В бою он не стреляет и не меняет положения, а уйти может, только выйдя из боя.',
    ],
  ),
  'vehicle.direction': article(
    ['Tracks and wheels', 'Гусеницы и колёса'],
    [
      'These vehicles drive only along their facing, forward or in reverse, and pivot where they stand.',
      'Такая техника едет только по своему курсу, вперёд или задним ходом, и разворачивается на месте.',
    ],
    ['Pivoting costs nothing, and the same goes for walkers.', 'Разворот ничего не стоит, в том числе шагоходам.'],
  ),
  'walker.sideways': article(
    ['Walkers', 'Шагоходы'],
    ['A walker can sidestep, paying double.', 'Шагоход может идти вбок, платя вдвое.'],
    [
      'On a diagonal, the forward or backward part is paid once and the sideways part twice.',
      'При движении наискось продольная часть пути оплачивается один раз, поперечная — дважды.',
    ],
  ),
  'aircraft.direction': article(
    ['Aircraft in flight', 'Самолёт в полёте'],
    [
      'An aircraft flies nose first, and no obstacle is in its way. For sight and range it is 15 cm up by default, or on the topmost surface below its axis if that is higher.',
      'Самолёт летит только носом вперёд, препятствия ему не мешают. Для видимости и дальности он по умолчанию на высоте 15 см либо на самой верхней поверхности под своей осью, если та выше.',
    ],
  ),
  'aircraft.turn': article(
    ['Turning in flight', 'Поворот в полёте'],
    ['One turn is 90° at most.', 'Один поворот — не больше 90°.'],
    [
      'Turns in either direction count as one until the aircraft has flown the width of its base between them.',
      'Повороты в любую сторону складываются в один, пока самолёт не пролетит между ними диаметр своего основания.',
    ],
  ),
  'aircraft.hover': article(
    ['Hovering', 'Зависание'],
    [
      'For a third of its Move an aircraft hovers, and can then drift and turn any way at a point for each cm. Hovering cannot begin and end in the same turn.',
      'За треть Движения самолёт зависает и может смещаться и поворачивать как угодно, по пункту за сантиметр. Начать и закончить зависание в один ход нельзя.',
    ],
    [
      'The third is due again every turn, unless the aircraft ends its hover before anything else. To land is to end it.',
      'Треть платят каждый ход, если только самолёт первым делом не выходит из зависания. Посадка считается выходом.',
    ],
  ),
  'aircraft.landing': article(
    ['Landing an aircraft', 'Посадка самолёта'],
    [
      'An aircraft comes straight down, and stays as it is until it takes off. A landing and a take-off cannot share a turn.',
      'Самолёт садится прямо под собой и до взлёта не движется и не поворачивает. Посадка и взлёт в один ход невозможны.',
    ],
    [
      'Neither costs points or needs a rotation check. It must be able to stand on the topmost surface below its axis.',
      'Ни то ни другое не стоит пунктов и не требует проверки поворотом. Самолёт должен устоять на самой верхней поверхности под своей осью.',
    ],
  ),
};
