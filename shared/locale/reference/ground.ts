import { article } from './article';

export const worldArticles = {
  'world.table': article(
    ['Measures and dice', 'Меры и кубики'],
    [
      'Everything is measured in centimetres and rolled on six-sided dice. A limit given as “up to” may be reached exactly. Things that overlap by 0.01 cm or less only touch.',
      'Всё меряется в сантиметрах, кубики шестигранные. Предел «до» включает само это значение. Если предметы заходят друг за друга не больше чем на 0,01 см, они лишь касаются.',
    ],
  ),
  'world.solids': article(
    ['Solids and surfaces', 'Ландшафт и поверхности'],
    [
      'A wall, block or balcony is an outline with upright sides, a bottom and a top. Units stand on the table or on such a top. Neighbouring tops at one height make a single surface.',
      'Стена, блок или балкон — это контур с отвесными боками, низом и верхом. Юниты стоят на столе или на таком верхе. Смежные площадки одной высоты образуют одну поверхность.',
    ],
  ),
  'world.figures': article(
    ['Base, body and figure', 'Основание, тело и фигурка'],
    [
      'The base is a circle round the unit’s axis, and the body is the cylinder above it, as tall as the unit. The figure adds the parts that turn with it, such as wings, a tail or a hull. Two units are as far apart as the nearest points of their figures, height included.',
      'Основание — круг вокруг оси юнита, тело — цилиндр над ним в полный рост. Фигурка — это тело и части, которые поворачиваются вместе с ним: крылья, хвост, корпус. Расстояние между юнитами меряют между ближайшими точками фигурок, с учётом высоты.',
    ],
  ),
  'world.obstacles': article(
    ['Obstacles', 'Препятствия'],
    [
      'Solids are obstacles. So is every figure on the ground other than warriors and infantry, unless its profile says otherwise. Flying units and the table’s edge are not. The book lists obstacles only for take-off; we use the same list everywhere.',
      'Препятствия — это ландшафт и все фигурки на земле, кроме воинов и пехоты, если в армлисте не сказано иное. Летящие юниты и край стола препятствиями не считаются. В правилах этот список дан только для взлёта; мы применяем его везде.',
    ],
  ),
};

export const groundArticles = {
  'stand.table': article(
    ['Staying on the table', 'В пределах стола'],
    [
      'No part of the base may cross the table’s edge, whether the unit is standing, moving or flying.',
      'Основание не может выходить за край стола: ни на месте, ни в движении, ни в полёте.',
    ],
  ),
  'stand.support': article(
    ['Firm footing', 'Устойчивость'],
    ['A figure may be put only where it stays upright.', 'Фигурку можно поставить только туда, где она не упадёт.'],
    [
      'The middle of the base, a circle of half its radius unless the footing option is changed, must rest on a surface. The book asks this of the Dragon; we ask it of everyone.',
      'Середина основания (круг в половину радиуса, если не изменена настройка «Опора») должна целиком лежать на поверхности. В правилах это сказано о Драконе; мы требуем того же от всех.',
    ],
  ),
  'stand.room': article(
    ['Room to stand', 'Место для фигурки'],
    [
      'The whole figure, turned as it is, must fit among the terrain and the other figures on the ground. Touching them is allowed.',
      'Вся фигурка в своём повороте должна уместиться среди ландшафта и других фигурок на земле. Касаться их можно.',
    ],
    [
      'The book asks this of the Dragon; we ask it of everyone.',
      'В правилах это сказано о Драконе; мы требуем того же от всех.',
    ],
  ),
  'move.obstacle': article(
    ['Crossing obstacles', 'Преодоление препятствий'],
    [
      'Each kind has a greatest rise: a dragon’s own height, half of a track or wheel, two thirds of the height at which a walker’s legs are mounted. Anything lower is crossed at no cost; anything higher must be gone round. Infantry has its own prices.',
      'У каждого вида свой наибольший подъём: для дракона это его рост, для гусениц и колёс — половина их высоты, для шагохода — две трети высоты крепления ног. Всё, что не выше, преодолевается даром, остальное надо обходить. У пехоты свои расценки.',
    ],
    [
      'Warriors cross up to their height too. Only the body counts on the way, so a unit fits under anything that clears its head. A rise is measured to the first top with room for the body: a stack is one climb, and steps are climbed one by one.',
      'Воины тоже преодолевают свой рост. В пути учитывается только тело, поэтому юнит проходит под всем, что не ниже его макушки. Подъём меряют до первой площадки, где телу хватает места: штабель берётся за один раз, ступени — по одной.',
    ],
  ),
  'move.drop': article(
    ['Dropping down', 'Спуск'],
    [
      'A unit comes down only once all of its base is off the surface, so a gap narrower than the base does not stop it. It may drop, at no cost, as far as its kind could ever climb, and no further.',
      'Юнит спускается, лишь когда основание целиком сошло с поверхности, поэтому щель уже основания ему не помеха. Спуск бесплатен, но не глубже наибольшего подъёма, доступного его виду.',
    ],
  ),
  'move.unit': article(
    ['Passing other units', 'Проход мимо юнитов'],
    [
      'Bodies on the ground block one another. Friendly warriors and infantry step aside, and a warrior or dragon can step over a gun or war machine that is not taller than it is.',
      'Тела юнитов на земле преграждают путь. Свои воины и пехотинцы пропускают, а воин или дракон перешагивает орудие или боевую машину не выше своего роста.',
    ],
  ),
  'move.ladder': article(
    ['Ladders and stairs', 'Лестницы'],
    ['Infantry pays no extra for a ladder or stairs.', 'За лестницу пехота ничего не доплачивает.'],
    [
      'Warriors may use them as well; nobody else can. A man starts with his base over one end, at its height, and arrives at the closest place to the other end that he can stand on. He pays the distance as seen from above. Ladders block nothing.',
      'Лестницами пользуются и воины, но больше никто. Боец встаёт основанием на один конец, на его высоте, и оказывается в ближайшем к другому концу месте, где может стоять. Платит он за расстояние по схеме. Сама лестница ничему не мешает.',
    ],
  ),
  'move.area': article(
    ['Water, woods, marshes and roads', 'Вода, лес, болото и дороги'],
    [
      'An area is a flat outline on the table. The scenario may close it to some kinds of unit: their bases may touch its edge, but cannot enter it, stand in it or land in it at the level of the table. A bridge over it is a surface like any other, and flight is not hindered. A unit that was set down in an area closed to it stays there until the umpire moves it. If the area gives cover, a unit whose axis is inside the outline is in cover, on any floor but not in the air.',
      'Участок — это плоский контур на столе. Сценарий может закрыть его для некоторых видов юнитов: их основание может касаться края, но на уровне стола им нельзя ни заходить на участок, ни стоять на нём, ни садиться на него. Мост над участком — обычная поверхность, а полёту участок не мешает. Юнит, поставленный на закрытый для него участок, остаётся там, пока его не переставит ведущий. Если участок даёт укрытие, то юнит, чья ось внутри контура, находится в укрытии — на любом этаже, но не в воздухе.',
    ],
  ),
  'move.immobile': article(
    ['Guns and war machines', 'Орудия и боевые машины'],
    [
      'Their movement rules are lost, so the umpire puts them where the players agree.',
      'Правила их движения утрачены, поэтому их переставляет ведущий по уговору игроков.',
    ],
  ),
};
