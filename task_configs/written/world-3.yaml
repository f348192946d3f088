# Written and labelled by a language model.
world_tr_airline_intent:
  instruction: "Classify the message sent to an airline's help account."
  language: tr
  labels:
    "baggage_allowance":
      description: "what and how much may be carried"
      texts: ["kabine kaç kilo", "Memleketten 5 litre zeytinyağı ve bir teneke peynir getireceğim, valize koysam sorun olur mu yoksa ayrıca mı ödemem lazım", "bağlamamı yanıma alabilir miyim", "ek 10 kg internetten daha mı ucuz", "Eşimle hakkımızı tek bavulda birleştirebiliyor muyuz", "sırt çantası da parça sayılıyo mu"]
    "lost_luggage":
      description: "a checked bag did not arrive"
      texts: ["ben indim bavul inmedi", "Üç gündür aynı tişörtle geziyorum, yarın kardeşimin düğünü var ve takım elbisem hâlâ aktarmada bir yerde. Tutanak numarası elimde, açan yok", "bant durdu benimki çıkmadı", "takip cihazı valizimi Münih'te gösteriyor ben Adana'dayım 🙂", "Adrese getireceğiz dediniz bir hafta oldu", "puseti kapıda teslim ettik, inişte ortada yok"]
    "change_flight":
      description: "moving a booking to another time"
      texts: ["cumayı pazara alabilir miyiz", "Sınav tarihim değişti, dönüşü bir hafta ileri atmam gerekiyor, en ucuz tarifeden almıştım ne kadar fark çıkar", "işim erken bitti öğlen uçağına geçmek istiyorum", "yanlışlıkla mart yerine nisana almışım", "Bileti açığa alıp yazın kullansam?", "gidiş kalsın sadece dönüş saatini değiştircem"]
    "refund":
      description: "getting the fare back"
      texts: ["param 40 gündür yatmadı", "Seferi siz iptal ettiniz, ben kupon falan istemiyorum, ödediğim 6.200 lirayı kartıma geri istiyorum", "uçmadım, vergileri alabiliyo muyum", "vize çıkmadı ücret yanar mı", "Aynı bilet için iki kere çekim yapılmış, birini geri gönderin", "iade eksik gelmiş 900 tl nerde"]
    "check_in":
      description: "checking in and boarding passes"
      texts: ["biniş kartı gelmedi", "Uygulamada soyadımı ve kodu giriyorum, koltuk ekranından sonra hata verip başa atıyor, uçuşa 5 saat var", "online işlem kaç saat önce açılıyor", "kontuar en geç kaçta kapanır", "Karekodu telefondan göstersem yeter mi çıktı şart mı", "kiosk pasaportumu okumuyo"]
    "flight_status":
      description: "whether a flight is on time"
      texts: ["Trabzon uçağı kalktı mı", "Annemi karşılamaya geldim, ekranda bir saattir sadece gecikme yazıyor, tahmini iniş kaç acaba", "yarın kar var seferler yapılacak mı", "kapıda bekliyoruz ne zaman alacaksınız bizi", "21.40 İzmir rötarlı mı ona göre evden çıkıcam", "Sis yüzünden başka yere yönlendirildi diyorlar doğru mu"]
    "pets":
      description: "flying with an animal"
      texts: ["kedim kucağımda gidebilir mi", "Köpeğim kafesiyle birlikte 9 kilo geliyor, bir kilo için aşağıya mı vereceksiniz, çok korkak bir hayvan", "muhabbet kuşu kabul ediyonuz mu", "aşı karnesi ve çip yeterli mi yurt dışı için", "Taşıma çantası yumuşak olabilir mi, tavşan için", "pug cinsine yasak varmış öyle mi 🐶"]
    "miles":
      description: "the loyalty programme"
      texts: ["puanlarım işlenmemiş", "Yıl sonunda 18 bin milim silinecekmiş, kızımın hesabına aktarabilir miyim ya da süresini uzatmanın yolu var mı", "üst statüye kaç uçuş kaldı", "üyelik numaramı unuttum", "Ortak havayoluyla uçunca da birikiyor mu", "kartım gold'dan düşmüş neden"]
    "onboard_meal":
      description: "food and drink on the plane"
      texts: ["glutensiz menü var mı", "Oğlumun fıstık alerjisi var, dağıttığınız sandviçlerin içinde ne olduğunu önceden öğrenebilir miyim", "su bile paralı mı cidden", "iftar havada denk geliyor bir şey veriliyor mu", "Vegan seçmiştim önüme tavuk geldi", "sıcak yemek ön siparişi nasıl veriliyo"]
world_tr_dizi_yorumu:
  instruction: "İzleyici dizinin bölümünü beğenmiş mi?"
  language: tr
  labels:
    "olumlu":
      description: "beğenmiş"
      texts: ["o son sahne neydi öyle, tüylerim diken diken", "Annem izlerken göz ucuyla bakıyordum, şimdi perşembeleri kimseye randevu vermiyorum. Ne yaptınız bana", "ağlamaktan gözüm şişti ellerinize sağlık 😭", "iki buçuk saat nasıl geçti anlamadım", "Kötü adamdan resmen nefret ediyorum, adam öyle bir oynuyor ki", "ilk bölümler ağırdı ama bu hafta fena toparladı", "Sonunda bağırmadan konuşan, aklı başında bir kadın karakter yazılmış", "haftaya kadar nasıl beklicez yaa", "Müzik biraz yüksekti, onun dışında sinema filmi gibiydi", "üçüncü kez açtım aynı bölümü", "reytingi düşük diye kaldırırsanız yazık olur, ekrandaki tek düzgün iş", "senarist ters köşenin kitabını yazmış helal"]
    "olumsuz":
      description: "beğenmemiş"
      texts: ["yarım saat bakıştılar yine", "Kadro şahane, mekanlar şahane, para harcanmış belli. Bir de senaryo olsaymış izlenirmiş", "aa hafıza kaybı, ne kadar orijinal 👏", "ileri sara sara 10 dakikada bitirdim", "İlk sezonun hatırına katlanıyordum, benden bu kadar", "başrol odun gibi, ağlıyor mu gülüyor mu belli değil", "Beş kurşun yiyen adam ertesi gün düğünde halay çekiyor, bizimle dalga mı geçiyorsunuz", "uyku ilacı niyetine birebir", "Fragmandaki sahne bölümde yok bile, gecem boşa gitti", "final yapın da kurtulalım", "kitabı mahvetmişler yazık", "herkes övüyor diye başladım, neyi kaçırıyorum anlamadım hiç sarmadı"]
world_ar_property_ads:
  instruction: "What kind of post is this in a property group?"
  language: ar
  labels:
    "for rent":
      description: "offers a place to let"
      texts: ["استوديو مفروش شهري شامل الكهربا", "شقة غرفتين وصالة دور ثالث بدون مصعد قريبة من الجامعة، ٢٨٠٠ بالشهر وتأمين شهر، عوائل فقط والتواصل خاص", "فاضي سرير في سكن بنات من أول الشهر", "شاليه عالبحر باليوم أو بالأسبوع 🌊", "محل ٤٠ متر على شارع رئيسي، عقد سنوي على دفعتين", "مسافر سنة وبدي حدا يسكن بشقتي بعفشها، ٣٥٠ دينار شهري", "دور أرضي بمدخل خاص وحوش، الساكن طالع نهاية رجب واللي يبيه يكلمني", "للايجار مكتب متشطب بالتكييفات", "عندي ملحق صغير يناسب عزابي، الدفع كل ٣ شهور", "أوضة بحمام في شقة مشتركة، النت والمية علينا", "فيلا بمسبح متاحة لشهور الصيف فقط من المالك", "مستودع ٣٠٠م جاهز، أقل مدة سنتين وأول شهر مجانا"]
    "for sale":
      description: "offers a place to buy"
      texts: ["أرض ٦٠٠ متر بصك، على السوم", "لدواعي السفر شقتي ١٣٥ متر تشطيب سوبر لوكس مسجلة ولها حصة في الأرض، مليون وتمنمية كاش وفيه كلام بسيط للجادين", "تملك بمقدم ١٠٪ وقسط على ٧ سنين", "بيت ورثة والكل موافق، الإفراغ فوري", "عمارة ٦ شقق مؤجرة بالكامل دخلها ممتاز، المطلوب ٣ مليون", "مزرعة زيتون ٤ دونم مع بير، طابو جاهز للتنازل", "دوبلكس جديد يقبل البنك 🏡", "للبيع محل ناصية والوسطاء يمتنعون", "وصل السوم ٨٥٠ ألف والحد ٩٠٠، فيلا عمرها خمس سنين", "آخر شقتين بالمشروع، استلام فوري وسند ملكية باسمك", "بيتنا القديم معروض لأعلى سعر، يصلح هدم وبناء", "روف عظم بسعر التكلفة، محتاج سيولة"]
    "wanted":
      description: "the writer is looking for a place"
      texts: ["أبغى شقة شمال المدينة ضروري", "السلام عليكم، انتقل شغلي ومعي طفلين ومحتاج مكان قريب من مدرسة، ميزانيتي ما تتعدى ٣٠ ألف بالسنة، اللي يعرف شي يدلني", "حدا عندو غرفة لطالب؟", "معايا ٩٠٠ ألف كاش، ألاقي بيهم إيه", "مطلوب أرض زاوية من المالك مباشرة", "عرسان وبندور على إشي صغير ونظيف لشهر ٨", "صاحب البيت طلب الإخلاء وباقي لي أسبوعين، أي شي دور أرضي عشان الوالدة", "مين يعرف محل فاضي ينفع صيدلية", "جايين إجازة ١٠ أيام ونحتاج مفروش ٣ غرف", "عندي زبون جاهز يشتري عمارة، ابعتوا عروضكم", "تعبت من التدوير، معقول مافي استوديو يقبل قطة 😩", "ممرضة أبحث عن سكن مشترك جنب المستشفى"]
    "services":
      description: "offers moving, repair or other work"
      texts: ["نقل عفش فك وتركيب", "معلم دهانات خبرة ١٥ سنة، أسلمك الشقة في أربع أيام نظيفة والحساب بعد ما تشوف الشغل بعينك", "كشف تسربات بدون تكسير", "تنظيف فلل وخزانات قبل السكن ✨", "قبل ما تشتري خلينا نفحص لك المبنى، تقرير هندسي خلال ٤٨ ساعة", "سباك وكهربائي ٢٤ ساعة", "محامي لصياغة عقود البيع والإيجار والتسجيل", "بصور عقارك فيديو ودرون عشان إعلانك يبان", "رش صراصير وبق مع ضمان ست شهور", "نفصل مطابخ ألمنيوم والقياس ببلاش", "مساح معتمد، تثبيت حدود وفرز أراضي", "غسيل مكيفات ٦٠ للواحد والخامس علينا"]
world_ar_mashaer:
  instruction: "ما الشعور الغالب في هذا المنشور عن الغربة والسفر؟"
  language: ar
  labels:
    "فرح":
      description: "سعادة وابتهاج"
      texts: ["طلعت الفيزااا 🎉", "بعد أربع سنين دخلت على أمي المطبخ من غير ما تعرف إني جاي، زغرطت وصحّت العمارة كلها. أحلى يوم في عمري", "أول راتب وحولت نصه لأبوي، شعور ما ينوصف", "لقيت محل بيبيع زعتر بلدي جنب بيتي، طاير طيران", "زوجتي والعيال وصلوا أخيرا والبيت صار له صوت", "حجزت! العيد هالسنة بين أهلي", "نجحت في امتحان اللغة من أول مرة يا ناس", "بكيت في المطار بس هالمرة لأن أختي جاية تعيش معي ❤️", "جيراني الأجانب عملوا لي فطور رمضان مفاجأة، قلبي كبر والله", "استلمت الإقامة الدائمة والحلو عليّ", "بنتي شافت الثلج أول مرة وضحكنا لين تعبنا", "وافقوا على الإجازة شهرين كاملين، مش مصدق من الانبساط"]
    "حزن":
      description: "أسى وشوق مؤلم"
      texts: ["عيد خامس لحالي", "توفت جدتي وحضرت العزاء من شاشة التلفون، سكرت المكالمة ورحت عالدوام كأنه ما صار شي", "ابني الصغير ما عرفني وتخبى ورا أمه", "خلصت آخر علبة كعك من إيد أمي 💔", "كل مرة أرجع ألاقي أبويا كبر عشر سنين", "صحابي كلهم في صورة الفرح إلا أنا", "باعوا بيتنا القديم وما لحقت أودعه", "طبخت لأربعة من غير ما أحس وأكلت وحدي", "الراتب حلو والبلد حلوة بس ما في حدا يدق بابي", "وصّلت أهلي المطار ورجعت، ريحتهم لسه في الشقة", "انرفضت الزيارة. كان نفسي تشوف حفيدها بس", "لا هنا صار بلدي ولا هناك بقي لي أحد"]
    "غضب":
      description: "سخط واستياء"
      texts: ["ست ساعات طابور وبالآخر السيستم واقع!!", "المكتب أخذ مني تحويشة سنتين وطلع العقد وهمي، والله ما أسيبهم وهفضحهم في كل حتة", "ثلاث شهور بلا راتب والمدير يقول اصبر، تصبر عليك العافية", "كسروا الشنطة وبيقولولي مش مسؤوليتنا 😡", "ليش أنا الوحيد اللي يتفتش عشوائيا كل مرة؟ كفاية قرف", "قرايبي ما يتذكروني إلا آخر الشهر، أنا مو صراف يا عالم", "ضيعوا ملفي للمرة الثانية وبدهم رسوم من جديد، شو هالمسخرة", "التذكرة بثلاث أضعاف عشان العيد، سرقة عيني عينك", "صاحب الشقة بلع التأمين وعمل لي بلوك، دمي بيغلي", "اللي يقول لي انتو عايشين في نعيم يسكت أحسن له", "برافو يا قنصلية، سنة كاملة لتجديد جواز. عيب عليكم", "الموظفة رمت أوراقي في وجهي، من تحسب نفسها"]
world_fa_marketplace_category:
  instruction: "Choose the category for this Persian classified ad."
  language: fa
  labels:
    "vehicles":
      description: "cars, motorbikes and their parts"
      texts: ["پراید ۹۶ بی‌رنگ", "دوگانه کارخانه، ۱۴۰ تا کار کرده، یه گلگیر رنگ داره بیمه تا برج ۸، دست خانم بوده فقط مسیر اداره. دلال زنگ نزنه", "موتور ۱۲۵ مدارک کامل پلاک ملی", "چهار حلقه لاستیک با رینگ، آج ۷۰ درصد", "وانت سالم معاوضه با سواری", "شاسی‌ها پلمپ، کارشناسی با خودتون، سند تک برگ", "گیربکس و سپر جلو ۲۰۶ استوک", "تصادفی هست ولی روشن میشه و راه میره، زیر قیمت", "اتومات سفید صفر خشک تحویل همین هفته 🚗"]
    "electronics":
      description: "phones, computers and gadgets"
      texts: ["گوشی ۱۲۸ گیگ رجیستر شده", "برای دانشگاه خریدم ولی انصراف دادم، رم ۱۶ هارد اس‌اس‌دی، باتری چهار ساعت نگه میداره، کیف و شارژرشم میدم", "کنسول با دو دسته و ۱۰ تا بازی", "هندزفری بلوتوثی، گوش چپش یکم ضعیفه", "کارت گرافیک ماین نشده مهلت تست داره", "تبلت بچم بوده گوشه صفحه ترک داره تاچ سالم", "مودم جیبی آنلاک", "دوربین با لنز کیت، شات زیر پنج هزار", "ساعت هوشمند آکبند کادو گرفتم لازم ندارم"]
    "home & furniture":
      description: "furnishings and kitchenware"
      texts: ["مبل هفت نفره راحتی", "به علت مهاجرت تخت دو نفره با تشک و دو تا پاتختی، چوب راش، طبقه سوم بدون آسانسور حمل با خریدار", "دو تخته ۱۲ متری ۷۰۰ شانه تازه شسته", "سرویس قابلمه جهیزیه از کارتن درنیومده", "ناهارخوری چهار نفره، یکی از صندلیا لقه", "پرده پذیرایی با میل، کرم طلایی", "لوستر شش شاخه، به سقف خونه جدید نمیخوره", "کمد دو در جادار فوری تا جمعه", "سماور و استکان نعلبکی کمرباریک یکجا"]
    "jobs":
      description: "vacancies and people seeking work"
      texts: ["شاگرد نانوایی با جای خواب", "به یک منشی مسلط به ورد و اکسل برای مطب نیازمندیم، شنبه تا چهارشنبه ۳ تا ۸، بیمه بعد از دوره آزمایشی", "پیک با موتور، تسویه روزانه", "حسابدارم ۶ سال سابقه دنبال نیمه وقت میگردم", "چرخکار و وسط‌کار خانم، ناهار با ما", "تعمیرکار موبایل درصدی برای مغازه پاخور", "بازنشسته هستم، نگهبانی یا سرایداری باشه میام", "باریستا میخوایم، بلد نباشی یادت میدیم ☕", "ادمین پیج دورکاری حقوق ثابت + پورسانت"]
    "animals":
      description: "pets, livestock and their supplies"
      texts: ["عروس هلندی دستی سخنگو", "سه تا بچه گربه تو پارکینگ پیدا کردیم، دو ماهشونه خاک رو بلدن، رایگان فقط به آدم مسئولیت‌پذیر", "مرغ محلی تخمگذار ۲۰ تا", "آکواریوم یک متری با ماهیاش", "توله ژرمن واکسن خورده شناسنامه‌دار", "بره نر زنده تحویل درب منزل", "قفس بزرگ و نصف کیسه دون، پرنده‌م پرید 😢", "همستر با چرخ و پوشال، دخترم حساسیت داره", "کندو با جمعیت قوی و ملکه امسال"]
world_fa_formality:
  instruction: "Is the Persian message formal or colloquial?"
  language: fa
  labels:
    "FORMAL":
      description: "official or written style"
      texts: ["خواهشمند است اقدام فرمایید.", "با سلام و احترام، به استحضار می‌رساند اینجانب به علت کسالت امکان حضور در جلسه فردا را نخواهم داشت", "از بذل توجه جنابعالی سپاسگزارم", "ساکنین محترم، آب ساختمان از ساعت ۹ الی ۱۲ قطع خواهد بود", "مبلغ مذکور واریز گردید", "استاد گرامی آیا امکان تمدید مهلت ارسال مقاله وجود دارد", "بدینوسیله مراتب اعتراض خود را نسبت به برخورد نامناسب کارکنان آن شعبه اعلام میدارم", "حضور شما در ضیافت شام موجب افتخار است 🌹", "بابت تاخیر پیش آمده پوزش میطلبم", "مرسوله شما تحویل اداره پست شد و ظرف سه روز کاری ارسال می‌گردد", "زادروزتان را صمیمانه تبریک عرض می‌نمایم", "با درخواست موافقت نمی‌شود."]
    "COLLOQUIAL":
      description: "everyday spoken style"
      texts: ["یه کاریش بکن دیگه", "ببین من فردا نمیام، بدجور سرما خوردم افتادم گوشه خونه، خودت یه جوری جلسه رو جمعش کن بعدا بگو چی شد", "دمت گرم خیلی حال دادی", "بچه‌ها آب تا ظهر قطعه، یه دبه پر کنین.", "پولو ریختم برات", "استاد هنوز نمره‌ها رو نزده؟ مردیم بابا", "رفتم بانک یارو یه جوری باهام حرف زد انگار ارث باباشو خوردم", "شام پاشین بیاین اینجا، یه چیزی دور هم میزنیم.", "شرمنده دیر شد ترافیکه", "جناب مهندس کجایی پس، علف زیر پامون سبز شد 😂", "تولدت مبارک دیوونه، کیکش کو", "نه بابا، عمرا قبول کنن."]
world_he_health_fund_requests:
  instruction: "What does the member need from the clinic's office?"
  language: he
  labels:
    "Appointment":
      description: "booking, moving or cancelling a visit"
      texts: ["יש משהו לעור לפני מרץ?", "קבעתם לי ליום שלישי בעשר אבל בדיוק שמו לי ישיבה שאי אפשר להזיז, אפשר אחה״צ או בשישי מוקדם", "לא אגיע מחר, תנו למישהו אחר", "הילד עם חום, אפשר להידחף היום לרופאה", "אם מתפנה ביטול לאורתופד תתקשרו אני גרה ממול", "שכחתי באיזו שעה אני רשום", "אפשר להפוך את הביקור לטלפוני?", "צריכה שני תורים צמודים לתאומים 🙏", "הרופא אמר לחזור אליו עם התוצאות עוד שבועיים, תשבצו אותי"]
    "Prescription":
      description: "getting or renewing medication"
      texts: ["נגמרו הכדורים ללחץ דם", "אני בבית מרקחת עכשיו והרוקחת אומרת שאין כלום במערכת, הרופא הבטיח להכניס את האנטיביוטיקה כבר בבוקר", "חידוש גלולות בבקשה", "טסה לשלושה חודשים וצריכה מלאי מראש של התרופה לבלוטה", "הסירופ חסר בכל העיר, שתרשום תחליף", "המשאף כמעט ריק", "נרשם 10 מ״ג במקום 20, אפשר לתקן", "פג התוקף לפני שהספקתי לקנות את המשחה", "את הקבועות של אבא לעוד חצי שנה, כמו תמיד"]
    "Test results":
      description: "the outcome of lab work or scans"
      texts: ["המשטח חזר?", "רואה באפליקציה שלושה ערכים באדום ואני כבר שעה בגוגל ובלחץ, מישהו יכול להסביר לי מה זה אומר", "פריטין 8 זה נמוך מאוד?", "עברו שבועיים מה-MRI ועדיין אין פענוח", "כתוב דגימה לא תקינה מה זה", "מה יצא בצילום, יש שבר או לא", "כל הספירה הופיעה חוץ מויטמין D", "התשובה של הביופסיה מגיעה אליי או לרופא", "עשיתי העמסת סוכר אתמול, עברתי? 😬"]
    "Certificate":
      description: "a sick note or other signed form"
      texts: ["אישור מחלה לא׳-ג׳", "החדר כושר לא נותן לי להתחיל בלי פתק מרופא שאני כשיר, אני בן 52 בריא לגמרי, אפשר לקבל במייל", "הגננת רוצה מכתב שהוא כבר לא מדבק", "צריך חתימה על הטופס לרישיון נהיגה", "בעבודה מבקשים משהו כתוב על הימים שהייתי בבית עם הילדה", "מסמך באנגלית שמותר לי לטוס בשבוע 30", "פספסתי מבחן בגלל השפעת והמזכירות דורשת הוכחה", "פטור משיעורי ספורט לחודש", "התאריכים בפתק למעסיק שגויים, תוציאו חדש"]
    "Billing":
      description: "charges and reimbursements"
      texts: ["על מה ירדו לי 68 ש״ח", "הלכתי למומחה פרטי ושילמתי 1200, שלחתי קבלה לפני חודשיים ועוד לא ראיתי שקל מההחזר", "החלפתי אשראי איפה מעדכנים", "חויבתי על תור שביטלתי בזמן!!", "כמה עולה המשלים לילד שלישי", "קיבלתי מכתב חוב, אפשר לפרוס?", "ההוראת קבע ירדה פעמיים החודש", "למה ההשתתפות העצמית קפצה פתאום", "צריך חשבונית על התשלום במוקד"]
world_he_talkback_offence:
  instruction: "Should this Hebrew reader comment be removed for insulting someone?"
  language: he
  labels:
    "remove":
      description: "contains a personal insult"
      texts: ["סתום כבר יא אפס", "מי נתן לכתבת המטומטמת הזאת מקלדת, אפילו עציץ היה מבין יותר בכלכלה ממנה", "לתגובה 12: חבל על החמצן שאתה צורך", "ראש העיר חתיכת זבל וכל מי שבחר בו דביל", "בכל הכבוד הראוי אדוני, אתה אידיוט גמור", "עם פרצוף כזה לא פלא שהיא לבד 🤮", "המאמן הזה חמור, שילך לנקות שירותים אם הוא מסוגל להבין איך", "רואים שנפלת על הראש בתור תינוק", "כתבה מעניינת, רק חבל שהמרואיין שמן דוחה ועלוב", "עוד פרזיטית בכיינית שרוצה דירה בחינם, לכי לעבוד סתומה", "רוכבי קורקינט אתם חלאות אחד אחד", "ההורים שלך בטח מתביישים שיצא להם כזה כישלון"]
    "keep":
      description: "no personal insult, however critical"
      texts: ["כתבה חלשה מאוד", "המספרים פשוט לא נכונים, הכתבת השוותה ברוטו לנטו ומזה יצאה כותרת. מצפה לתיקון", "לתגובה 12: אתה טועה, הקו הזה בוטל מזמן", "ראש העיר הבטיח ולא קיים, בבחירות הבאות לא יקבל את הקול שלי", "איזה אידיוט אני שלא קניתי דירה ב-2009", "שירה מטורפת, הרגה אותי 🔥", "משחק מזעזע, המאמן צריך לסיים את התפקיד", "לקרוא למישהי סתומה זה לא טיעון חברים", "פקקים מחורבנים, שעה וחצי כל בוקר נמאס!!!", "גם אנחנו שני עובדים ולא סוגרים את החודש, מבינה אותה לגמרי", "קורקינטים על המדרכה זו סכנת חיים, איפה האכיפה", "ולמה זה חדשות בדיוק"]
world_hi_gas_agency:
  instruction: "गैस एजेंसी को भेजा गया संदेश किस बारे में है?"
  language: hi
  labels:
    "रिफिल":
      description: "सिलेंडर की बुकिंग और डिलीवरी"
      texts: ["एक सिलेंडर भेज दो भैया", "सोमवार को बुक किया था, आज शनिवार हो गया, घर में मेहमान हैं और पड़ोसी से मांगकर खाना बन रहा है। गाड़ी कब आएगी", "gas khatam, aaj mil jayegi kya", "मैसेज आया डिलीवर हो गया पर यहां कोई नहीं आया", "दोपहर में ताला रहेगा, लड़के को 5 बजे के बाद भेजना", "मिस्ड कॉल से नंबर नहीं लग रहा आप ही लगा दो", "खाली लेकर गोदाम आ जाऊं तो भरा मिल जाएगा?", "shadi hai 12 ko, do extra chahiye", "हमारे गांव में गाड़ी किस दिन आती है", "गलती से दो बार बुक हो गया एक ही भेजिए", "तीसरी मंजिल तक पहुंचा देंगे ना, मां अकेली हैं", "छोटा 5 किलो वाला स्टॉक में है क्या"]
    "रिसाव या खराबी":
      description: "गैस की गंध, चूल्हे या रेगुलेटर की दिक्कत"
      texts: ["रसोई में बदबू आ रही है जल्दी आओ", "कल जो सिलेंडर दे गए उसे लगाते ही सूं सूं की आवाज आती है, हमने डर के मारे आंगन में रख दिया है", "regulator fit nahi ho raha", "लौ पीली जल रही है बर्तन काले हो रहे", "पाइप चूहे ने कुतर दिया", "नॉब बंद करने पर भी बर्नर हल्का जलता रहता है", "साबुन का पानी डाला तो वाल्व पर बुलबुले बन रहे हैं 😨", "bhara hua hai fir bhi chulha nahi jal raha, mechanic bhejo", "अंदर वाली रबर की वाशर कटी हुई है", "जलाते ही भक से आवाज होती है और आग नीचे तक आ जाती है", "टंकी का पेंदा जंग से गला हुआ है, ये सुरक्षित है?", "एक तरफ का चूल्हा बहुत धीमा है"]
    "पैसा और सब्सिडी":
      description: "दाम, भुगतान और सब्सिडी"
      texts: ["इस महीने रेट क्या है", "पिछले चार बार से खाते में एक रुपया नहीं आया, बैंक वाले कहते हैं एजेंसी जाओ और आप कहते हो बैंक जाओ", "parchi pe 903 hai, ladka 950 le gaya", "ऑनलाइन कट गया फिर भी नकद मांग रहे हैं", "सब्सिडी किस खाते में जा रही है", "पड़ोसन को 300 वापस मिलते हैं मुझे सिर्फ 40 क्यों", "UPI chalega ya cash hi", "बुकिंग रद्द हुई थी उसके पैसे कब लौटेंगे", "घर पहुंचाने का अलग चार्ज लगता है क्या", "पक्की रसीद चाहिए पिछले भुगतान की", "खुले नहीं थे, मेरे 70 रुपये बाकी हैं आपकी तरफ", "फिर दाम बढ़ा दिए?? 😡"]
    "कनेक्शन":
      description: "नया कनेक्शन, नाम या पता बदलना"
      texts: ["नया लेने के लिए क्या कागज लगेंगे", "पिताजी का पिछले महीने देहांत हो गया, गैस की किताब उन्हीं के नाम है, अब माताजी के नाम करवानी है", "transfer ho gaya hai Indore, wahan kaise shift hoga", "किराएदार हूं, बिना बिजली बिल के मिल जाएगा?", "पाइप वाली गैस लग गई है, अपना खाता बंद करवाना है", "कार्ड पर सरनेम गलत छपा है", "फॉर्म भरे दो महीने हो गए मंजूर हुआ या नहीं", "bhai se alag ho gaye hain, apne naam ka chahiye", "मकान बदला है उसी मोहल्ले में, पता चढ़ा दीजिए", "तीन साल से इस्तेमाल नहीं किया, दोबारा चालू हो जाएगा?", "दूसरी एजेंसी से आपके यहां आना चाहते हैं", "हॉस्टल के छात्र के नाम पर बन सकता है क्या"]
world_hi_phone_review_rating:
  instruction: "What is the overall verdict of this Hindi or Hinglish phone review?"
  language: hi
  labels:
    "good":
      description: "satisfied"
      texts: ["पैसा वसूल", "पापा के लिए लिया था, आवाज तेज है अक्षर बड़े दिखते हैं और चार्ज तीन दिन चलता है। अब मम्मी को भी यही चाहिए", "camera ekdum jhakaas 🔥", "दो बार बाइक से गिरा, खरोंच तक नहीं", "रिव्यू पढ़कर डर रहा था पर छह महीने में एक बार भी नहीं अटका", "aankh band karke le lo", "आधे घंटे में फुल चार्ज, और क्या चाहिए", "गांव में जहां किसी का टावर नहीं आता वहां भी इसमें बात हो जाती है", "dost ka 40k wala iske aage fika hai", "कोई शिकायत नहीं", "धूप में भी स्क्रीन साफ दिखती है, दिल खुश हो गया", "ghanto game khelo garam nahi hota bhai"]
    "mixed":
      description: "clear good and bad points, or so-so"
      texts: ["ठीक ठाक, काम चलाऊ", "दिन में फोटो बहुत बढ़िया आती है लेकिन रात में सब धुंधला। बैटरी अच्छी है पर चार्ज होने में तीन घंटे, सोच समझकर लें", "display mast, speaker bekar", "न बहुत अच्छा न बुरा", "चलता तेज है बस फालतू विज्ञापन बहुत परेशान करते हैं", "calling ke liye sahi hai gaming ke liye nahi", "दिखने में शानदार मगर इतना भारी कि हाथ दुख जाए", "जितने पैसे उतना माल, ज्यादा उम्मीद मत रखना", "update se battery sudhri par ab fingerprint slow 😐", "नेटवर्क जबरदस्त, स्टोरेज कम पड़ जाती है", "आधी चीजें पसंद आईं आधी नहीं, तीन स्टार", "फोन तो अच्छा है पर सर्विस सेंटर ने बहुत दौड़ाया"]
    "bad":
      description: "dissatisfied"
      texts: ["डब्बा है डब्बा", "बीस दिन में स्क्रीन पर हरी लाइन आ गई, सर्विस वाले बोले आपकी गलती है चार हजार लगेंगे। मेहनत की कमाई डूब गई", "itna garam ki roti sek lo 👏", "सुबह 100 दोपहर तक 10", "बात करते करते अपने आप बंद हो जाता है", "dushman ko gift karne ke liye best", "50 मेगापिक्सल बोलकर बेचा, फोटो में अपना ही चेहरा नहीं पहचान पाया", "वापस भेज दिया", "ek app kholo aur chai pee aao tab khulega", "इससे तो मेरा पांच साल पुराना वाला अच्छा था", "सामने वाले को आवाज ही नहीं जाती, फोन किस काम का", "mat lena bhai meri galti se seekho"]
world_id_citizen_reports:
  instruction: "Which city service should get this resident's report?"
  language: id
  labels:
    "roads":
      description: "road surfaces, pavements and bridges"
      texts: ["lubang depan pasar makin gede", "Baru diaspal sebelum lebaran sekarang udah ngelupas lagi, semalam ada ibu2 jatuh dari motor, sama warga sampai ditanami pohon pisang", "trotoar ambles bahaya buat pejalan", "papan jembatan ke kampung kami lapuk semua", "bekas galian kabel ga ditutup rapi, ban saya pecah", "Paving gang pada copot pak"]
    "waste":
      description: "rubbish collection and dumping"
      texts: ["udah 5 hari ga diangkut, bau", "Tiap subuh ada mobil bak buang karung2 di lahan kosong sebelah SD, lalatnya sampai masuk kelas, tolong ditindak", "TPS luber ke jalan", "kasur bekas buangnya kemana ya min", "iuran kebersihan ditarik terus tp gerobaknya ga pernah lewat", "Sisa bazar semalam plastik berserakan di alun2"]
    "flooding":
      description: "drains and flood water"
      texts: ["air udah sepaha di RW 04", "Hujan setengah jam aja langsung masuk rumah, got depan ketutup cor ruko baru jadi airnya ga bisa kemana2", "tanggul kali rembes!!", "pompa underpass mati, genangan ga surut2", "Mohon sungai dikeruk sebelum musim hujan", "rob naik lagi, butuh karung pasir 🙏"]
    "street lighting":
      description: "public lamps"
      texts: ["PJU mati 3 tiang", "Anak saya pulang shift malam lewat jalan belakang stadion gelap gulita, udah dua bulan begitu, rawan begal", "lampu jalan nyala siang mati malam wkwk", "kedip2 terus kayak diskotik yg depan masjid", "Gang kami belum ada penerangan sama sekali", "bohlam di jembatan penyeberangan putus semua"]
    "tap water":
      description: "the piped water supply"
      texts: ["keran cuma keluar angin", "Dari kemarin warnanya cokelat kayak teh dan bau lumpur, buat mandi bayi ga berani, terpaksa beli galon terus", "ngalirnya cuma jam 2 pagi, masa harus begadang", "pipa PDAM bocor nyembur di pertigaan", "meteran muter padahal ga dipakai", "Minta kiriman tangki, 4 hari mati total"]
    "public transport":
      description: "buses and their stops"
      texts: ["nunggu koridor 2 sejam ga lewat", "Sopir bus nomor 17 ugal2an dan ga mau berhenti di halte padahal masih kosong, saya jadi telat kerja", "kartu ke-tap dua kali saldo kepotong", "angkot narik ongkos seenaknya", "Tolong rute feeder diperpanjang sampai perumahan kami", "AC bisnya mati, kayak sauna 🥵"]
    "civil registry":
      description: "identity cards and certificates"
      texts: ["KTP 6 bulan belum jadi", "Nama ibu saya di KK beda satu huruf sama di akta, bolak balik kelurahan disuruh ke kecamatan terus disuruh balik lagi", "NIK ga kebaca pas daftar sekolah", "blangko kosong mulu kapan adanya", "Urus akta kelahiran bisa online ga", "surat pindah domisili syaratnya apa aja"]
    "health centres":
      description: "local clinics and public health"
      texts: ["dokter puskesmas baru datang jam 10", "Di RT kami sudah empat anak kena DBD minggu ini, mohon segera ada fogging dan pemeriksaan jentik", "obat darah tinggi habis terus", "vaksin campak di posyandu kosong", "Antri dari subuh poli gigi cuma terima 10 orang", "ambulans ditelpon ga ada yg angkat"]
    "parks and trees":
      description: "green spaces and street trees"
      texts: ["pohon miring mau tumbang", "Ayunan di taman kota rantainya putus dan perosotannya bolong, anak saya kemarin sampai lecet", "dahan beringin udah nutupin atap, minta dipangkas", "rumput lapangan setinggi pinggang", "Tanaman di median pada kering ga pernah disiram", "bangku taman patah semua min"]
world_id_hoax_forward:
  instruction: "Is this family-group message a chain message that spreads a dubious claim?"
  language: id
  labels:
    "chain_hoax":
      description: "a sensational unfounded claim or chain letter"
      texts: ["Mulai besok WA berbayar kecuali kirim ini ke 20 kontak", "Info dari teman yg kerja di RS luar negeri: jangan makan udang lalu minum jeruk, sudah banyak korban tapi ditutupi media. Sayangi keluarga, sebarkan", "MATIKAN HP jam 00.30 ada radiasi kosmik!!!", "bawang di kaus kaki menyedot semua racun, dokter ga akan kasih tau", "Bantuan 3,5 juta utk semua pemilik KTP, bagikan ke 5 grup dulu baru cair", "Akan ada gempa 9 SR hari Jumat pukul 14.00, bocoran orang dalam", "jgn putus di kamu, yg mengabaikan pesan ini usahanya bangkrut dlm 7 hari", "Mohon izin meneruskan, telur di pasar sekarang dibuat dari plastik, cirinya kuningnya bisa memantul 🙏", "angkat telpon dari nomor warna merah hp langsung meledak", "Ternyata air es penyebab utama kanker. Profesor Jepang sudah membuktikan. Copas dr grup sebelah", "VIRALKAN sebelum dihapus, hujan minggu ini mengandung racun dari pesawat", "Kuota gratis 100GB ulang tahun operator, teruskan sampai bar biru penuh"]
    "ordinary":
      description: "normal family talk or plausible information"
      texts: ["arisan minggu ini di rumah bude ya", "Bapak sudah selesai kontrol, kata dokter tensinya bagus, obat dilanjut dan kurangi yg asin2. Bulan depan balik lagi", "HP mama lowbat, telpon ke papa aja", "om itu berita lama dan udah dibantah, jgn diteruskan lagi", "Dari pak RT: kerja bakti Minggu jam 7, tolong sampaikan ke yg belum masuk grup", "barusan kerasa gempa ga? disini lampu goyang, kami aman", "Selamat ulang tahun dek, sehat selalu 🎂", "telur di pasar naik jadi 31rb sekilo", "HATI2 jalan ke rumah nenek licin, tadi aku hampir jatuh", "Listrik padam besok 9-12 ada pemeliharaan, aku cek di aplikasinya juga ada", "adek alergi udang ya tante, jgn dimasukin ke bakwannya", "kuotaku habis, fotonya kukirim nanti pas ada wifi"]
