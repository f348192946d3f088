# Written and labelled by a language model.
world_pl_driving_forum:
  instruction: "Pick the board of the drivers' forum where this post belongs."
  language: pl
  labels:
    "Breakdowns & repairs":
      description: "faults and fixing them"
      texts: ["kręci ale nie odpala", "Od tygodnia coś stuka z przodu po prawej na progach, wymieniłem łączniki i dalej to samo, mechanik rozkłada ręce a ja już 900 zł w plecy", "masło pod korkiem oleju, uszczelka?", "check engine mruga i szarpie na gazie", "Kupiłem miesiąc temu i już sprzęgło się ślizga, da się to zrobić samemu w garażu?", "klima dmucha ciepłym mimo nabicia", "po nocy aku zdechły, nowy, coś musi żreć prąd", "Biały dym z rury na zimnym, potem przechodzi. 1.9 tdi 340 tys", "zielona kałuża pod autem 😬"]
    "Buying & selling":
      description: "choosing, pricing or trading a car"
      texts: ["co do 20 tys dla rodziny 2+2", "Jadę jutro 300 km oglądać kombi, niby od emeryta, niby bezwypadkowe, ale handlarz nie chce podać vinu. Odpuścić?", "ile realnie wezmę za fabię z 2012", "ogłoszenie wisi miesiąc i dzwonią tylko z pytaniem ile ostatecznie", "Salon daje 8% rabatu na zeszły rocznik, cisnąć dalej czy brać", "hybryda czy benzyna, robię 12 tys rocznie po mieście", "kupujący chce zaniżyć kwotę na umowie, zgadzać się?", "Opłaca się jeszcze ściągać z Niemiec czy lepiej szukać na miejscu", "zamienię na vana, mogę dopłacić"]
    "Insurance":
      description: "policies, premiums and claims"
      texts: ["OC 2400 zł, mam 19 lat, ratunku", "Gość wjechał mi w tył, a rzeczoznawca wycenił zderzak i klapę na 1100 zł na zamiennikach. Warsztat mówi minimum 4 tys. Jak napisać odwołanie", "czy AC obejmuje kunę", "polisa po poprzednim właścicielu sama się przedłuża?", "Uznali szkodę całkowitą a auto normalnie jeździ", "stracę zniżki jak zgłoszę szybę?", "assistance holuje tylko do 100 km, warto dopłacić do wyższego pakietu przed Chorwacją", "Dopisałem syna jako współwłaściciela i składka skoczyła dwa razy", "grad obił mi dach, 6 tygodni i dalej zero wypłaty"]
    "Fines & police":
      description: "tickets, points and roadside checks"
      texts: ["błysnęło mi, 71 na 50", "Zatrzymali mnie bo niby nie ustąpiłem pieszej, a ona stała 3 metry od pasów i gadała przez telefon. Nie przyjąłem, co mnie czeka w sądzie", "kiedy kasują się punkty", "blokada na kole od straży miejskiej, stałem 5 minut", "Przyszło wezwanie żeby wskazać kierującego a ja serio nie pamiętam kto jechał", "list z Austrii za brak winiety, płacić?", "drogówka zabrała dowód za ciemne szyby", "Czy przy kontroli mogą kazać otworzyć bagażnik bez powodu", "500 zł i 12 pkt za telefon, a tylko przekładałem go do uchwytu 🙃"]
    "Learning to drive":
      description: "lessons and the driving test"
      texts: ["oblałam łuk. czwarty raz", "Mam wyjeżdżone 24 godziny i dalej gaśnie mi na każdych światłach, instruktor tylko wzdycha i siedzi w telefonie. Zmieniać szkołę?", "gdzie łatwiej zdać, Łomża czy Ostrołęka", "teoria 74/74!!", "Robić od razu na automat czy męczyć się z manualem", "egzaminator przerwał po 3 minutach za zieloną strzałkę", "ile teraz kosztuje kurs kat B z dodatkowymi jazdami", "Mam 46 lat i jutro pierwszy raz siadam do elki, jakieś rady", "co trzeba pokazać pod maską na placu"]
world_pl_kosmetyki_opinia:
  instruction: "Czy opinia o kosmetyku jest pozytywna, czy negatywna?"
  language: pl
  labels:
    "pozytywna":
      description: "klient jest ogólnie zadowolony"
      texts: ["trzecie opakowanie i będzie czwarte", "Śmierdzi apteką i tubka jest beznadziejna, ale po dwóch tygodniach pierwszy raz od lat wyszłam z domu bez podkładu, więc wybaczam wszystko", "tusz przetrwał wesele i poprawiny 💃", "nie szczypie, nie roluje się, nie mam się do czego przyczepić", "Kupiłam z braku laku na wyjeździe i teraz ten za 200 zł kurzy się na półce", "mąż podkrada, to chyba mówi wszystko", "Bałam się po tych komentarzach a u mnie loki jak od fryzjera", "za 12 zł?? sztos", "Ręce mam zniszczone od płynów w pracy, po nocy z tym kremem przestały pękać", "ludzie w tramwaju pytają czym pachnę", "drogi jak diabli ale starcza na pół roku i robi robotę", "Jedyna wada to że nie znalazłam go wcześniej"]
    "negatywna":
      description: "klient jest ogólnie niezadowolony"
      texts: ["wysypało mnie po 2 dniach", "Śliczny słoiczek, piękny zapach, szybka wysyłka i na tym koniec zalet, bo skóra po miesiącu dokładnie taka sama tylko portfel chudszy", "wodoodporny, jasne. panda po godzinie 🐼", "zużyję do stóp", "Używałam 6 lat, zmienili skład i to już nie jest ten produkt. Po co było ruszać", "polecam jeśli ktoś marzy o sianie na głowie", "Odcień jasny beż na twarzy robi się pomarańczowy, koleżanka spytała czy jestem chora", "pachnie kwadrans", "Tyle zachwytów na tiktoku a to zwykła wazelina z brokatem", "pompka padła od razu a sam krem klei się jak miód", "chciałam go polubić, naprawdę, dałam mu trzy szanse", "Oddałam siostrze, ona też nie chce"]
world_cs_garden_questions:
  instruction: "What does the gardener's post deal with?"
  language: cs
  labels:
    "pests":
      description: "animals and insects that damage plants"
      texts: ["slimáci mi sežrali všechen salát", "Na rybízu jsou zespodu listů stovky malých zelených potvor a lezou po nich mravenci, chemii nechci kvůli vnoučatům, co zabírá?", "krtek nebo hryzec? díry všude", "buxus za tři dny holý, samá housenka 😢", "V každé druhé třešni červ, pomůžou ty žluté desky", "mandelinku sbíráte ručně?", "Srnky přeskočí plot a okusují mladé jabloně, už jsem zkoušel i vlasy od holiče", "ve skleníku vyletí bílý mrak mušek jen se dotknu rajčat", "tlusté bílé larvy ve vyvýšeném záhonu a kořínky pryč", "Špačci mi loni sklidili víno za jedno odpoledne", "na okurkách jemné pavučinky a mrňavé tečky co se hýbou", "něco mi v noci dělá dírky do ředkviček"]
    "pruning":
      description: "cutting plants back"
      texts: ["kdy stříhat levanduli", "Zdědili jsme chalupu se starou jabloní, dvacet let na ni nikdo nesáhl a koruna je jak koště. Můžu to vzít naráz nebo rozložit do víc let", "vlky pryč všechny?", "manžel vzal hortenzii u země, pokvete ještě 😭", "Túje mají 4 metry a soused brblá, o kolik se dají snížit", "na kolik oček zakracujete révu", "zaštipujete rajčata nebo necháváte být", "Ořechu překáží jedna silná větev nad střechou, v srpnu nebo v zimě? a zatírat ránu?", "maliny po sklizni - které pruty nechat", "růže mi přerostla přes hlavu a nevím kde začít s nůžkama", "Broskvoň do kotle nebo na vřeteno, je první rok po výsadbě", "jak zmladit starý šeřík"]
    "watering":
      description: "getting water to plants"
      texts: ["ráno nebo večer?? konví", "Jedeme na 14 dní k moři a na balkoně mám dvacet truhlíků na jih, sousedka nemůže. Fungují ty obrácené petky?", "kapková hadice ze sudu samospádem, utáhne to", "studna je od července suchá, jak to řešíte", "Kolik litrů týdně potřebuje nově zasazená hrušeň", "vadí okurkám ledová z vrtu", "postřikovač nedostříkne do rohů a tráva tam žloutne", "Borůvkám prý jen dešťovku, jenže měsíc nespadla ani kapka a z kohoutku teče tvrdá", "asi jsem papriky utopila, dávám jim dvakrát denně", "časovač na kohoutek, máte tip do tisícovky", "Obec zakázala kropení z řadu, můžu použít vodu z bazénu?", "stačí na skleník jedna tisícilitrová nádrž"]
    "soil and feeding":
      description: "earth, compost and fertiliser"
      texts: ["máme samý jíl, co s tím", "Soused mi nabídl valník čerstvého koňského hnoje, můžu ho zarýt rovnou pod brambory nebo musí rok ležet", "kompost smrdí a nehřeje", "pH 5,2 mám vápnit?", "Čím naplnit vyvýšený záhon aby mě to nezruinovalo", "kopřivová jícha 1:10 nebo silnější", "popel z krbu k česneku ano ne", "Po stavbě nám zbyla jen udusaná navážka se sutí, kolik ornice navézt", "sype někdo k rajčatům lógr a skořápky, nebo je to babská rada", "hořčici na zeleno zarýt teď nebo až na jaře", "Loňský substrát z truhlíků vyhazujete nebo ho jde něčím oživit", "kolik slepičinců je moc 🐔"]
world_cs_discussion_spam:
  instruction: "Is this comment under a news article spam?"
  language: cs
  labels:
    "spam":
      description: "unsolicited promotion or bait"
      texts: ["Půjčka bez registru do 15 minut, pište SZ", "Taky jsem nadávala na drahé energie, dokud mi kamarád neukázal tuhle platformu. Vložila jsem 6000 a teď mi chodí 40 tisíc měsíčně, odkaz mám na profilu", "osamělé ženy z tvého okolí 💋 rande.example.com", "Pěkný článek! A kdo řeší střechu, naše firma má do konce měsíce slevu 30 %", "klouby jako ve dvaceti, lékaři tento trik tají >>>", "Hledám 5 maminek na práci z mobilu, žádný prodej, napiš CHCI", "dobrý den já být soukromý věřitel nabízet peníze vážným lidem 2 procenta", "Celý zápas zdarma v HD na tv.example.com", "Manžel mě opustil, ale mocný mistr ho kouzlem vrátil za 48 hodin, pomůže i vám, kontakt v mém jméně", "sleduj můj kanál, sleduju zpět", "Zhubla jsem 14 kg bez cvičení, s kódem HUBNU20 máte druhé balení gratis", "250 otoček jen za registraci 🎰🎰"]
    "ham":
      description: "an ordinary reader's comment"
      texts: ["A zaplatí to zase kdo? My.", "Půjčku jsem si kvůli kotli vzal taky a splácím ji dodnes, dotace přišla po roce a půl. Kdo to nezažil ať radši mlčí", "v titulku máte hrubku", "Ta čísla nesedí, původní tabulka je na urad.example.com, strana 12", "tchyně na ty zázračné kapky na klouby naletěla, 4 tisíce v háji", "Práce z domu není pro každého, mně po půl roce hrabalo", "TO UŽ SNAD NENÍ MOŽNÝ!!!! 😡😡", "ten ofsajd viděl i slepej", "Střechu nám dělali místní a v pohodě, ale čekali jsme osm měsíců, řemeslníci prostě nejsou", "admine smažte ty reklamy na kasino", "Zhubnout jde i zadarmo, stačí míň jíst a chodit pěšky, ale to se blbě prodává", "Pěkný článek, díky. Bude pokračování?"]
world_ru_taxi_support:
  instruction: "Определите тему обращения в поддержку такси."
  language: ru
  labels:
    "оплата":
      description: "списания, цена поездки, сдача"
      texts: ["списали два раза", "При заказе было 430, а по приезде оказалось 790, ехали без остановок и без пробок. Объясните откуда разница", "отдал наличкой а с карты тоже ушло", "за что платное ожидание если я уже стояла у подъезда", "Хотел оставить 50 чаевых, нажал 500, верните пожалуйста", "у водителя не было сдачи с тысячи, сказал вернете вы"]
    "забытые вещи":
      description: "пассажир что-то оставил в машине"
      texts: ["телефон остался на заднем сиденье!!", "Ехали ночью из аэропорта, чемоданы достали, а пакет с лекарствами и документами так и уехал в багажнике. Как связаться с водителем", "ребенок выронил варежку, синяя", "кажется наушник закатился под кресло, пусть глянет", "Вышла, а ключей в кармане нет, больше нигде не была", "зонт мой у вас катается со вторника"]
    "грубость":
      description: "хамство водителя"
      texts: ["обозвал меня курицей", "Попросила сделать музыку потише, в ответ услышала что за такие копейки могу и пешком ходить. Всю дорогу бубнил гадости", "орал на мою маму за то что долго садилась", "тыкал и лез с вопросами почему не замужем", "Швырнул сумку на асфальт и послал матом", "это нормально что мне хамят за оплату картой?"]
    "опасное вождение":
      description: "нарушения правил, риск аварии"
      texts: ["два раза на красный", "Он всю дорогу смотрел сериал на телефоне и рулил коленом, на кольце чуть не влетели под фуру, меня до сих пор трясет", "140 по городу в гололед", "водитель засыпал, я его будил на светофорах", "Вежливый, спору нет, но пробку объезжал по встречке и тротуару", "шашки на трассе с ребенком в салоне, вы серьезно"]
    "состояние машины":
      description: "грязь, запах, неисправности салона"
      texts: ["прокурено насквозь", "Села в светлом пальто, вышла в собачьей шерсти и с пятном. И это у вас называется комфорт плюс", "печка не работает, минус 25", "дверь изнутри не открывается, ручка на скотче", "В багажнике мусор и канистры, чемодан поставить некуда", "сиденье мокрое 🤢"]
    "машина не приехала":
      description: "долгая подача или срыв заказа"
      texts: ["жду 35 минут вместо 4", "Заказал с вечера на 5:10 на вокзал, в 5:20 все еще идет поиск. Поезд в шесть, что мне делать", "стоит в соседнем квартале и не двигается", "третий подряд берет заказ и отменяет", "Пишет вас ожидают, а во дворе пусто", "проехал мимо меня и укатил"]
    "приложение":
      description: "вход и сбои программы"
      texts: ["не приходит код", "После обновления вылетает сразу на заставке, переустанавливал, кэш чистил, андроид 11", "сменила номер, как попасть в старый аккаунт", "вместо карты серые квадраты", "Пропали все сохраненные адреса", "кнопка заказать не нажимается вообще"]
    "промокод":
      description: "скидки и бонусы"
      texts: ["ВЕСНА30 не срабатывает", "Пригласил друга, он уже три раза съездил, а обещанных баллов мне так и не дали", "скидка на первую поездку только в экономе?", "куда вводить купон из рассылки", "Бонусы сгорели на день раньше срока, как так", "есть что-нибудь именинникам 🎂"]
    "благодарность":
      description: "похвала водителю или службе"
      texts: ["водитель золото", "Довез бабушку до поликлиники, проводил под руку до регистратуры и денег сверху не взял. Выпишите человеку премию", "забыла кошелек, так он сам привез через час! спасибо огромное", "чисто, тихо, успели на рейс, 10 из 10", "Случайно не поставил оценку, передайте что все было супер", "впервые уснула в такси, так плавно вел"]
world_ru_neighbour_chat_hostility:
  instruction: "Rate how hostile this message in a neighbourhood chat is."
  language: ru
  labels:
    "0 - civil":
      description: "friendly or neutral, including calm complaints"
      texts: ["у кого есть стремянка на час", "Соседи, кто ставит машину у мусорки, переставьте пожалуйста до семи, а то мусоровоз опять не проедет", "блин опять воду вырубили", "Я против шлагбаума, дорого и скорой мешать будет. Но давайте голосовать", "простите за вчерашний шум, это мы шкаф собирали", "вот я балда, ключ в двери оставила 😅 спасибо кто занес", "Собака с пятого воет весь день, хозяева, может вы не в курсе", "погода дрянь, у третьего подъезда каток, осторожнее", "Нет, вы ошиблись, собрание в четверг", "коляску уберу вечером, муж придет и поднимет", "Кто посадил тюльпаны под окнами, вы чудо", "сдала 300 на домофон, отметьте кв 48"]
    "1 - snide":
      description: "sarcastic or condescending, without outright insults"
      texts: ["читать умеем? выше написано", "Отдельное спасибо гению парковки у мусорки, весь дом в восторге от вашего таланта", "ну конечно, вам же больше всех надо", "Видимо донести пакет до бака это высшая математика, не всем дано", "а в три ночи посверлить не хотите? а то мы не все проснулись", "Сначала долги за коммуналку погасите, а потом мнение высказывайте 😉", "о, эксперт по шлагбаумам подъехал", "Собачку завели, а инструкцию с пакетиками вам, похоже, не выдали", "вас забыли спросить", "Объясняю в третий раз, медленно, специально для 48 квартиры", "какие у нас нежные все, коляска им мешает", "Чувствуется, свободного времени у человека вагон"]
    "2 - abusive":
      description: "insults or threats"
      texts: ["рот закрой, дура", "Какой баран опять бросил свое корыто у мусорки? Еще раз увижу, без колес останешься, я предупредил", "свиньи вы а не соседи", "Слышь ты, с перфоратором, я сейчас поднимусь и руки тебе пообломаю", "старая карга, когда ты уже съедешь", "Председатель ворюга и мразь, и вы такие же раз за него голосуете", "мозгов как у табуретки, сиди молчи", "Уважаемая, вы редкостная идиотка, и дети ваши в вас", "псину свою заткни или пожалеешь, я знаю где ты паркуешься", "нищеброды, 300 рублей зажали, тьфу на вас", "иди проспись алкаш", "Коляску твою с лестницы спущу и тебя следом, поняла?"]
world_uk_library_desk:
  instruction: "What is the visitor asking the public library about?"
  language: uk
  labels:
    "find_book":
      description: "looking for a title or a recommendation"
      texts: ["є щось про бджільництво?", "Шукаю книжку з дитинства, зелена обкладинка, там хлопчик жив на маяку з дідом, автора не пам'ятаю хоч убийте", "друга частина вже на полиці чи ще на руках", "порадьте детектив без крові для мами", "Синові 9 років, читати ненавидить, любить динозаврів. що йому взяти", "треба підручник з анатомії бажано не 70-х років", "а польською романи маєте", "У каталозі пише 2 примірники, в якій це філії?", "відкладіть мені будь ласка той новий про Карпати, забіжу після шостої"]
    "renew_or_return":
      description: "loans that are due or late"
      texts: ["продовжіть ще на два тижні пліз", "Дуже соромно, але під час переїзду знайшла вашу книжку, яку брала ще позаторік. Мене сильно сваритимуть? 🙈", "до якого числа мені здати", "можна віддати в іншій філії?", "Захворів, до п'ятниці не донесу, лишилось сто сторінок", "прийшло нагадування про борг а я все принесла ще в понеділок", "скільки пеня за день", "Чи може чоловік занести замість мене, там три штуки", "скринька біля входу вночі працює? хочу вкинути прочитане"]
    "membership":
      description: "getting or replacing a library card"
      texts: ["як до вас записатися", "Ми нещодавно переїхали, прописка в іншій області, чи можна оформитись мені і двом дітям і які документи брати", "загубив читацький", "з якого віку дитині дають власний квиток", "Змінила прізвище, треба переробляти картку?", "студентам абонемент безкоштовний?", "не ходила років десять, я ще є у вас в базі", "фото 3х4 потрібне чи вже ні", "Пише що термін дії мого квитка минув, поновити можна онлайн?"]
    "events":
      description: "clubs, talks and workshops"
      texts: ["розмовний клуб сьогодні буде?", "Бачила афішу про майстерку з писанок у суботу, доньці п'ять, не замала? і чи треба приносити свої яйця", "о котрій зустріч з авторкою", "запишіть двох на настолки", "Чи буде запис лекції про історію міста, не встигаю з роботи", "коли нова група курсів зі смартфона для пенсіонерів", "яку книжку обговорюєте в четвер, можна прийти не дочитавши 😅", "Хочу почитати свої вірші на вашому вечорі, до кого звернутись", "кінопоказ перенесли чи скасували"]
    "facilities":
      description: "desks, computers, printing and wifi"
      texts: ["пароль від вайфаю?", "Вдома зранку нема світла, а в мене созвон о другій. У вас можна десь сісти з ноутом біля розетки і щоб нікому не заважати", "скільки коштує кольоровий друк", "сканер А3 є?", "Потрібен комп'ютер на годинку заповнити анкету", "в читальній залі тепло? минулого разу сиділа в куртці", "чи є де сповити малюка і лишити візочок", "Роздрукуєте з флешки 40 сторінок диплома?", "велосипед є де пристебнути"]
world_uk_shkilna_forma:
  instruction: "Як автор ставиться до обов'язкової шкільної форми?"
  language: uk
  labels:
    "за":
      description: "підтримує обов'язкову форму"
      texts: ["зранку нуль суперечок що вдягти, кайф", "Я росла в бідній сім'ї і добре пам'ятаю як це, коли всі в брендах а ти в сестриному светрі. Хай краще всі будуть однакові", "давно пора, школа не подіум", "Два комплекти на рік вийшли дешевше ніж нескінченні худі й джинси", "Спершу бурчала, а тепер бачу що син у піджаку навіть поводиться інакше", "ага, індивідуальність у них тільки в рваних штанах, більше ніде 🙄", "на екскурсії своїх видно за кілометр, як вчителька я двома руками", "у Британії носять і ніхто не вмер", "Так, прасувати набридає. Але назад до параду мод не хочу", "донька пишається емблемою ліцею, це ж відчуття команди", "на роботі теж дрескод, хай звикають", "поверніть жилетки!"]
    "проти":
      description: "не хоче обов'язкової форми"
      texts: ["знань від піджака не додасться", "Віддали 3200 за колючу синтетику, з якої дитина виросла до грудня. І купувати можна тільки в однієї фірми, цікаво чому", "досить совка", "Хто багатший все одно видно по телефону й кросівках, тож не смішіть про рівність", "Виглядає на фото гарно, не сперечаюсь. А тепер посидьте в цьому сім уроків", "чудова ідея, дівчата в спідницях у мінус десять 👏", "я вчитель і мені байдуже в чому учень, аби прийшов", "у фінів ходять в чому хочуть і освіта найкраща", "Син не терпить комірців, кожен ранок сльози. заради чого", "це діти а не солдатики", "спочатку туалети відремонтуйте а тоді в шафу до нас лізьте", "підписала петицію щоб скасували"]
    "без позиції":
      description: "не висловлює власної думки"
      texts: ["а з якого класу це буде?", "На зборах сказали що голосування щодо форми в четвер, бюлетені передадуть через дітей, результат оголосять до кінця місяця", "віддам жакет на 134, синій", "У старшого в школі є, у молодшої нема", "хто знає де підшити штани біля ринку", "В опитуванні 46% батьків підтримали, 41% ні, решта не визначились", "на фізру теж щось окреме треба чи будь-яке", "Чоловік за, свекруха проти, я ще навіть не думала про це", "колір бордо чи зелений, не розчула", "Пишу курсову з історії шкільного одягу, шукаю фото 90-х", "скиньте посилання на наказ", "мірки зніматимуть у вівторок після 3 уроку"]
world_el_headline_section:
  instruction: "Assign the Greek headline to a section of the news site."
  language: el
  labels:
    "Politics":
      description: "government, parties and parliament"
      texts: ["Σενάρια ανασχηματισμού μετά το Πάσχα", "Άγρια κόντρα στη Βουλή για την τροπολογία της τελευταίας στιγμής, αποχώρησε η αντιπολίτευση", "Δημοσκόπηση: στις 6 μονάδες η διαφορά", "Διαγράφηκε βουλευτής που καταψήφισε τη γραμμή του κόμματος", "Τρεις μνηστήρες για την αρχηγία, κάλπες τον Οκτώβριο", "«Δεν θα γίνουμε δεκανίκι κανενός»: όχι σε συγκυβέρνηση"]
    "Economy":
      description: "prices, markets and business"
      texts: ["Φωτιά η φέτα, στα 14 ευρώ το κιλό", "Με κέρδη 1,2% έκλεισε το Χρηματιστήριο, οδηγός οι τράπεζες", "Τι αλλάζει στα τεκμήρια για τους ελεύθερους επαγγελματίες (παραδείγματα)", "Ρεκόρ εξαγωγών για το ακτινίδιο", "Σε ξένο fund περνά ιστορική βιομηχανία ζυμαρικών", "Πόσο πέφτει η δόση του στεγαστικού μετά τη μείωση επιτοκίων"]
    "Sport":
      description: "matches and athletes"
      texts: ["Διπλό-χρυσάφι στο 93΄", "Χάλκινο στο επί κοντώ για τη 19χρονη από τα Χανιά με ατομικό ρεκόρ", "Τέλος ο προπονητής μετά την τεσσάρα", "Λύγισε στην παράταση η Εθνική πόλο", "Στα 3 εκατ. η ρήτρα του Βραζιλιάνου χαφ, επιμένουν οι Θεσσαλονικείς", "Χάνει τα πλέι οφ με θλάση ο αρχηγός"]
    "Crime":
      description: "police and courts"
      texts: ["Ανατίναξαν ΑΤΜ τα ξημερώματα", "Παρίσταναν τους λογιστές και άδειαζαν λογαριασμούς ηλικιωμένων: 9 συλλήψεις", "Ισόβια στον 52χρονο για το φονικό στο καφενείο", "Έκρυβε 40 κιλά κάνναβης σε φορτίο με καρπούζια", "Καρέ καρέ η ληστεία σε κοσμηματοπωλείο [βίντεο]", "Χειροπέδες σε φύλακα μουσείου που πουλούσε αρχαία νομίσματα"]
    "Culture":
      description: "arts, books and stage"
      texts: ["Μια Μήδεια αλλιώτικη στην Επίδαυρο", "Δέκα βιβλία για να πάρετε μαζί σας στην παραλία", "Ελληνική μικρού μήκους ταινία κέρδισε το βραβείο κοινού", "Το ρεμπέτικο συναντά την τζαζ για δύο μόνο βραδιές", "Άγνωστα χαρακτικά του μεσοπολέμου βγαίνουν από τις αποθήκες της Πινακοθήκης", "«Γράφω για να μην ξεχάσω»: μια ποιήτρια εξομολογείται"]
    "Health":
      description: "illness, medicine and care"
      texts: ["Σε έξαρση η γρίπη Α", "Πέντε σημάδια ότι ο θυρεοειδής σας υπολειτουργεί και πότε να πάτε στον γιατρό", "Πόσα βήματα τη μέρα ρίχνουν την πίεση", "Πρώτη ρομποτική μεταμόσχευση νεφρού σε δημόσιο νοσοκομείο", "Άφαντα από τα φαρμακεία παιδικά αντιβιοτικά", "Το κινητό στο κρεβάτι συνδέεται με ημικρανίες, λέει μελέτη"]
    "Weather":
      description: "forecasts and storms"
      texts: ["Έρχονται 42άρια", "Στα λευκά τα ορεινά από το βράδυ, πού θα το στρώσει στην Αττική", "Έως 9 μποφόρ στο Αιγαίο την Τρίτη", "Αφρικανική σκόνη και λασποβροχές μέχρι την Παρασκευή (χάρτες)", "Με ομπρέλα ή με κοντομάνικο θα σουβλίσουμε φέτος;", "Βουτιά 12 βαθμών στον υδράργυρο"]
    "Technology":
      description: "gadgets, software and the internet"
      texts: ["Δοκιμάσαμε το νέο αναδιπλούμενο", "Η κρυφή ρύθμιση που διπλασιάζει τη διάρκεια της μπαταρίας σας", "Τέλος οι κωδικοί; Τι είναι τα passkeys", "Φοιτητές στην Πάτρα έφτιαξαν τεχνητή νοημοσύνη που καταλαβαίνει κρητικά", "Ποια λάπτοπ μένουν χωρίς ενημερώσεις από το φθινόπωρο", "Οπτική ίνα ή 5G στο σπίτι: μετρήσαμε ταχύτητες"]
    "Travel":
      description: "places to visit"
      texts: ["48 ώρες στα Γιάννενα", "Το νησάκι χωρίς αυτοκίνητα όπου ο χρόνος σταμάτησε, μόλις δύο ώρες από τον Πειραιά", "Πέντε πέτρινα χωριά για το τριήμερο", "Λισαβόνα με 300 ευρώ: πού να μείνετε, τι να φάτε", "Οδοιπορικό στη Μάνη με τροχόσπιτο", "Οι παραλίες της Εύβοιας που ξέρουν μόνο οι ντόπιοι"]
world_el_taverna_sentiment:
  instruction: "Did the diner like the taverna?"
  language: el
  labels:
    "liked":
      description: "a favourable review on the whole"
      texts: ["γλείφαμε τα δάχτυλά μας", "Περιμέναμε 40 λεπτά για τραπέζι και οι καρέκλες είναι άβολες, αλλά με το που ήρθε το κατσικάκι τα ξεχάσαμε όλα", "σαν της γιαγιάς μου τα γεμιστά ❤️", "5 μέρες στο νησί, 5 βράδια εδώ", "Μην το βλέπετε έτσι απ' έξω, μπείτε", "poly kalo fagito k times logikes, tha ksanapame", "Τέσσερα άτομα 52 ευρώ με κρασί και μας κέρασαν και χαλβά, πού τα βρίσκεις αυτά πια", "ούτε ένα πιάτο μέτριο", "Ο μικρός που δεν τρώει τίποτα ζήτησε δεύτερη μερίδα γαύρο", "δεν ήθελα να γράψω κριτική για να μη μαθευτεί", "Η θέα δεν λέει πολλά, το χταπόδι όμως αξίζει όλη τη διαδρομή", "τα παιδιά στο σέρβις σκοτώθηκαν να μας εξυπηρετήσουν"]
    "disliked":
      description: "an unfavourable review on the whole"
      texts: ["κατεψυγμένο καλαμάρι σε τιμή φρέσκου", "Υπέροχο ηλιοβασίλεμα, τραπεζάκια πάνω στο κύμα, ευγενική κοπέλα στην υποδοχή. Κρίμα που έπρεπε και να φάμε", "μια ώρα για μια χωριάτικη", "το καλύτερο πιάτο ήταν το ψωμί", "Πηγαίναμε χρόνια, από τότε που το πήρε ο γιος δεν είναι για να πατάς", "makria!! mono gia touristes", "Μας χρέωσαν δύο ορεκτικά που δεν ήρθαν ποτέ και όταν το είπαμε στράβωσαν κιόλας", "ούτε η γάτα δεν το ήθελε το μπιφτέκι", "Συγχαρητήρια, καταφέρατε μουσακά καμένο απ' έξω και παγωμένο μέσα 👏", "φύγαμε και πήγαμε για σουβλάκια", "Δεν καταλαβαίνω τα πεντάστερα, μάλλον φάγαμε σε άλλο μαγαζί", "όλα κολυμπούσαν στο λάδι, δεν κοιμήθηκα το βράδυ"]
world_fi_mokki_viestit:
  instruction: "Mitä vuokramökin asiakkaan viesti koskee?"
  language: fi
  labels:
    "varaus":
      description: "päivät, hinta ja peruminen"
      texts: ["onko juhannus vielä vapaana", "Meille tuli muutos lomiin, pystyiskö viikon 28 vaihtamaan viikkoon 30? Ennakko on jo maksettu", "paljonko pe-su kahdelta", "joudutaan perumaan, lapsella vesirokko", "Täällä on niin ihanaa että jäätäis vielä yhdeksi yöksi jos ei oo tulijoita", "vahvistusta ei oo näkyny sähköpostissa", "Saako kuukaudesta alennusta marraskuussa?", "meitä tuleekin 6 eikä 4, muuttuuko hinta", "otetaan sama viikko ens vuonnakin!", "Laskun eräpäivä meni jo, ettehän antanut meidän viikonloppua muille", "onko pääsiäisenä pakko ottaa vähintään 3 yötä", "käykö maksuksi lasku firmalle"]
    "saapuminen":
      description: "reitti perille ja sisäänpääsy"
      texts: ["mikä se avainboksin koodi oli", "Navi toi meidät jonkun pellon laitaan, tässä on punainen lato ja kolme postilaatikkoa. Mihin päin tästä?", "onko tie aurattu perille asti", "ollaan siellä vasta puolenyön maissa, haittaako", "Tiellä on puomi kiinni 😅", "pääseekö bussilla lähellekään", "Kulkeeko lossi vielä kymmenen jälkeen vai pitääkö kiertää", "kynnysmaton alla ei oo mitään, seistään sateessa", "uskaltaako matalalla autolla ajaa sen viimeisen mäen", "Kumpi näistä kahdesta mökistä on meidän, harmaa vai keltainen", "laitatko koordinaatit", "lähdettiin ajoissa, pääseekö sisään jo kahdelta"]
    "vika":
      description: "jokin on rikki tai ei toimi"
      texts: ["hanasta ei tuu vettä", "Laitettiin kahvinkeitin ja patteri yhtä aikaa päälle ja nyt koko tupa on pimeänä, sulakkeen vaihto ei auttanut", "kiuas ei lämpene", "vene vuotaa aika reippaasti", "Takka puskee savut sisään vaikka pelti on auki", "jääkaappi hurisee mut maito on lämmintä", "laiturista petti lauta, kukaan ei onneks satuttanu itteään", "Makkarin katosta tippuu, laitettiin ämpäri alle", "netti pätkii ja telkkari sanoo ei signaalia", "vessa ei vedä 😬", "Grillin säädin jäi käteen", "lämpöpumppu vilkuttaa punaista ja sisällä on 12 astetta"]
    "lähiseutu":
      description: "tekeminen ja palvelut lähistöllä"
      texts: ["mistä täällä saa kuhaa", "Huomiseksi luvattiin sadetta koko päiväksi, keksitkö mitään tekemistä 4- ja 7-vuotiaille puolen tunnin ajomatkan sisällä", "onko kyläkauppa auki sunnuntaina", "paljastatko kanttarellipaikat 🍄", "Missä lähin latu menee?", "vuokraako joku kanootteja tässä lähellä", "Hääpäivä osuu lauantaille, onko kirkonkylällä muuta ruokapaikkaa kuin huoltoasema", "poltetaanko jossain kokkoa", "joku helppo luontopolku mummon kanssa?", "Kuultiin että lavalla olis tanssit, tiedätkö moneltako", "lähin apteekki", "kannattaako se näkötorni käydä kattomassa"]
world_fi_sarcasm:
  instruction: "Is the Finnish post sarcastic?"
  language: fi
  labels:
    "sarcastic":
      description: "means the opposite of what it says"
      texts: ["Ihanaa, räntää vappuna", "Kiitos naapurille joka aloitti lehtipuhaltimella klo 7, en mä oliskaan halunnut nukkua ainoana vapaapäivänäni", "juna vain 50 min myöhässä, uus ennätys, onnea", "Talvi pääsi taas yllättämään. Kukapa olis tammikuussa arvannut", "just tätä kaipasin, kolmas palaveri samasta aiheesta 😍", "kahvipaketti 11 e, halpaahan se on kuin saippua", "Terveyskeskuksesta sain ajan jo maaliskuulle, hyvä etten ehdi parantua", "hieno peli pojat, vaan seitsemän omiin", "Mikään ei rentouta niin kuin neljä tuntia autossa kahden tappelevan lapsen kanssa", "päivitys poisti kaikki kuvat. tosi kätevää, tuli tilaa", "Kyllä se sähkölasku varmaan sillä pienenee että ministeri on huolissaan", "pomo muisti 10 vuoden urakkaa kynällä, nyt kelpaa jäädä eläkkeelle"]
    "sincere":
      description: "means what it says"
      texts: ["Ihanaa, ensilumi!", "Kiitos naapurille joka oli kolannut meidänkin pihan sillä aikaa kun maattiin koko perhe kuumeessa", "juna 50 min myöhässä ja jatkoyhteys meni, ärsyttää", "Tiet on tosi liukkaat tänään, jättäkää väliä", "palaveri peruttiin ja pääsin ajoissa hakemaan lapset 😍", "kahvi on nykyään niin kallista että vaihdoin teehen", "Sain lääkäriajan samalle päivälle, en ois uskonut. Hyvin toimi", "hieno peli pojat, hävittiin mut taisteltiin loppuun asti", "Mikään ei rentouta niin kuin sauna ja avanto pitkän viikon jälkeen", "päivitys sotki koko puhelimen, älkää asentako vielä", "Sähkölasku oli 340 e enkä oikein tiedä millä sen maksan", "työkaverit oli leiponu kakun, meinas itku tulla"]
