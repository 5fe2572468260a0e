# The words on the patient's side of the screen. A pick-list's own options stand with its question.
# Every line is model-written. No interpreter or clinician has reviewed it.

Origin model-written

Domain
Name patient
SourceLanguage fr en
TargetLanguages fr en es ar
EndDomain

# Beside every sentence

Option always: fr="Je ne comprends pas." en="I don't understand." es="No entiendo." ar="لا أفهم." fa="متوجه نمی‌شوم." sq="Nuk kuptoj." ti="ኣይተረድኣንን።" uk="Я не розумію."
Option always: fr="J'ai besoin d'un interprète." en="I need an interpreter." es="Necesito un intérprete." ar="أحتاج إلى مترجم." fa="به مترجم نیاز دارم." sq="Kam nevojë për përkthyes." ti="ተርጓሚ የድልየኒ።" uk="Мені потрібен перекладач."
Option always: fr="Je ne sais pas." en="I don't know." es="No lo sé." ar="لا أعرف." fa="نمی‌دانم." sq="Nuk e di." ti="ኣይፈልጥን።" uk="Я не знаю."
Option always: fr="Je préfère ne pas répondre." en="I prefer not to answer." es="Prefiero no responder." ar="أفضّل ألا أجيب." fa="ترجیح می‌دهم پاسخ ندهم." sq="Preferoj të mos përgjigjem." ti="ክምልስ ኣይደልን።" uk="Я не хочу відповідати."
Option always: fr="J'ai besoin d'aide tout de suite." en="I need help now." es="Necesito ayuda ahora mismo." ar="أحتاج إلى مساعدة فورًا." fa="همین حالا کمک لازم دارم." sq="Kam nevojë për ndihmë tani." ti="ሕጂ ሓገዝ የድልየኒ።" uk="Мені потрібна допомога негайно."

# With each kind of answer

Option yes/no: fr="Oui" en="Yes" es="Sí" ar="نعم" fa="بله" sq="Po" ti="እወ" uk="Так"
Option yes/no: fr="Non" en="No" es="No" ar="لا" fa="نه" sq="Jo" ti="ኣይፋል" uk="Ні"

Option pick-list: fr="Autre chose" en="Something else" es="Otra cosa" ar="شيء آخر" fa="چیز دیگر" sq="Diçka tjetër" ti="ካልእ ነገር" uk="Щось інше"
Option pick-list: fr="Rien de tout cela" en="None of these" es="Nada de esto" ar="لا شيء من هذا" fa="هیچ‌کدام" sq="Asnjë nga këto" ti="ካብዚኦም ዋላ ሓደ" uk="Нічого з цього"

Option duration: fr="Minutes" en="Minutes" es="Minutos" ar="دقائق" fa="دقیقه" sq="Minuta" ti="ደቓይቕ" uk="Хвилини"
Option duration: fr="Heures" en="Hours" es="Horas" ar="ساعات" fa="ساعت" sq="Orë" ti="ሰዓታት" uk="Години"
Option duration, age: fr="Jours" en="Days" es="Días" ar="أيام" fa="روز" sq="Ditë" ti="መዓልትታት" uk="Дні"
Option duration, age, weeks: fr="Semaines" en="Weeks" es="Semanas" ar="أسابيع" fa="هفته" sq="Javë" ti="ሰሙናት" uk="Тижні"
Option duration, age: fr="Mois" en="Months" es="Meses" ar="أشهر" fa="ماه" sq="Muaj" ti="ኣዋርሕ" uk="Місяці"
Option duration, age: fr="Ans" en="Years" es="Años" ar="سنوات" fa="سال" sq="Vite" ti="ዓመታት" uk="Роки"

Option date: fr="Jour" en="Day" es="Día" ar="اليوم" fa="روز" sq="Dita" ti="ዕለት" uk="Число"
Option date: fr="Mois de l'année" en="Month of the year" es="Mes del año" ar="الشهر من السنة" fa="ماه میلادی" sq="Muaji" ti="ወርሒ (ብኣቆጻጽራ ፈረንጂ)" uk="Місяць"
Option date: fr="Année" en="Year" es="Año" ar="السنة" fa="سال میلادی" sq="Viti" ti="ዓመት (ብኣቆጻጽራ ፈረንጂ)" uk="Рік"

Option weight: fr="Kilos" en="Kilograms" es="Kilos" ar="كيلوغرام" fa="کیلوگرم" sq="Kilogramë" ti="ኪሎግራም" uk="Кілограми"

Option height: fr="Centimètres" en="Centimetres" es="Centímetros" ar="سنتيمتر"

Option temperature: fr="Degrés Celsius (°C)" en="Degrees Celsius (°C)" es="Grados Celsius (°C)" ar="درجة مئوية"

Option pain scale: fr="Aucune douleur" en="No pain" es="Sin dolor" ar="لا ألم" fa="بدون درد" sq="Pa dhimbje" ti="ቃንዛ የለን" uk="Немає болю"
Option pain scale: fr="Douleur légère" en="Mild pain" es="Dolor leve" ar="ألم خفيف" fa="درد خفیف" sq="Dhimbje e lehtë" ti="ቀሊል ቃንዛ" uk="Слабкий біль"
Option pain scale: fr="Douleur moyenne" en="Moderate pain" es="Dolor moderado" ar="ألم متوسط" fa="درد متوسط" sq="Dhimbje mesatare" ti="ማእከላይ ቃንዛ" uk="Помірний біль"
Option pain scale: fr="Douleur forte" en="Severe pain" es="Dolor fuerte" ar="ألم شديد" fa="درد شدید" sq="Dhimbje e fortë" ti="ብርቱዕ ቃንዛ" uk="Сильний біль"
Option pain scale: fr="La pire douleur possible" en="The worst possible pain" es="El peor dolor posible" ar="أشد ألم ممكن" fa="بدترین درد ممکن" sq="Dhimbja më e fortë e mundshme" ti="ካብ ኩሉ ዝኸፍአ ቃንዛ" uk="Найсильніший можливий біль"

Option body map: fr="Devant" en="Front of the body" es="Por delante" ar="من الأمام" fa="جلوی بدن" sq="Pjesa e përparme e trupit" ti="ቅድሚት ኣካላት" uk="Спереду"
Option body map: fr="Derrière" en="Back of the body" es="Por detrás" ar="من الخلف" fa="پشت بدن" sq="Pjesa e pasme e trupit" ti="ድሕሪት ኣካላት" uk="Ззаду"
Option body map, sides: fr="Côté gauche" en="Left side" es="Lado izquierdo" ar="الجهة اليسرى" fa="سمت چپ" sq="Ana e majtë" ti="ጸጋማይ ሸነኽ" uk="Лівий бік"
Option body map, sides: fr="Côté droit" en="Right side" es="Lado derecho" ar="الجهة اليمنى" fa="سمت راست" sq="Ana e djathtë" ti="የማናይ ሸነኽ" uk="Правий бік"
Option body map: fr="Tête" en="Head" es="Cabeza" ar="الرأس" fa="سر" sq="Koka" ti="ርእሲ" uk="Голова"
Option body map: fr="Cou" en="Neck" es="Cuello" ar="الرقبة" fa="گردن" sq="Qafa" ti="ክሳድ" uk="Шия"
Option body map: fr="Poitrine" en="Chest" es="Pecho" ar="الصدر" fa="قفسهٔ سینه" sq="Kraharori" ti="ኣፍልቢ" uk="Грудна клітка"
Option body map: fr="Haut du ventre" en="Upper belly" es="Parte alta del abdomen" ar="أعلى البطن" fa="بالای شکم" sq="Pjesa e sipërme e barkut" ti="ላዕለዋይ ከብዲ" uk="Верх живота"
Option body map: fr="Bas du ventre" en="Lower belly" es="Parte baja del abdomen" ar="أسفل البطن" fa="پایین شکم" sq="Pjesa e poshtme e barkut" ti="ታሕተዋይ ከብዲ" uk="Низ живота"
Option body map: fr="Dos" en="Back" es="Espalda" ar="الظهر" fa="کمر و پشت" sq="Shpina" ti="ሕቖ" uk="Спина"
Option body map: fr="Parties intimes" en="Private parts" es="Partes íntimas" ar="الأعضاء التناسلية" fa="اندام تناسلی" sq="Pjesët intime" ti="ብልዕቲ" uk="Статеві органи"
Option body map: fr="Bras" en="Arm" es="Brazo" ar="الذراع" fa="بازو و ساعد" sq="Krahu" ti="ቅልጽም" uk="Рука"
Option body map: fr="Main" en="Hand" es="Mano" ar="اليد" fa="دست" sq="Dora" ti="ኢድ" uk="Кисть руки"
Option body map: fr="Jambe" en="Leg" es="Pierna" ar="الساق" fa="ران و ساق پا" sq="Këmba" ti="እግሪ" uk="Нога"
Option body map: fr="Pied" en="Foot" es="Pie" ar="القدم" fa="پا (از مچ به پایین)" sq="Shputa e këmbës" ti="ከብዲ እግሪ" uk="Стопа"
Option body map: fr="Partout" en="Everywhere" es="En todo el cuerpo" ar="في كل الجسم" fa="همه‌جا" sq="Kudo" ti="ኣብ ኩሉ" uk="Усюди"

Option sides: fr="Des deux côtés" en="Both sides" es="Ambos lados" ar="الجهتان"
Option sides: fr="Au milieu" en="In the middle" es="En el centro" ar="في الوسط"

# The page's own words

Option screen: fr="Choisissez votre langue." en="Choose your language." es="Elija su idioma." ar="يُرجى اختيار اللغة." fa="زبان خود را انتخاب کنید." sq="Zgjidhni gjuhën tuaj." ti="ቋንቋኹም ምረጹ።" uk="Оберіть свою мову."
Option screen: fr="Patientez, s'il vous plaît." en="Please wait." es="Espere, por favor." ar="يُرجى الانتظار." fa="لطفاً صبر کنید." sq="Ju lutem, prisni." ti="በጃኹም ተጸበዩ።" uk="Зачекайте, будь ласка."
Option screen: fr="Écouter à nouveau" en="Listen again" es="Volver a escuchar" ar="إعادة الاستماع" fa="دوباره گوش دهید" sq="Dëgjo përsëri" ti="ደጊምካ ምስማዕ" uk="Прослухати ще раз"
Option screen: fr="Envoyer ma réponse" en="Send my answer" es="Enviar mi respuesta" ar="إرسال إجابتي" fa="ارسال پاسخ من" sq="Dërgo përgjigjen time" ti="መልሰይ ስደድ" uk="Надіслати мою відповідь"
Option screen: fr="Changer ma réponse" en="Change my answer" es="Cambiar mi respuesta" ar="تغيير إجابتي" fa="تغییر پاسخ من" sq="Ndrysho përgjigjen time" ti="መልሰይ ቀይር" uk="Змінити мою відповідь"
Option screen: fr="Votre réponse a été transmise." en="Your answer has been sent." es="Su respuesta se ha enviado." ar="تم إرسال الإجابة." fa="پاسخ شما ارسال شد." sq="Përgjigjja juaj u dërgua." ti="መልስኹም ተላኢኹ።" uk="Вашу відповідь надіслано."
Option screen: fr="Il n'y a pas de son dans cette langue." en="There is no sound in this language." es="No hay sonido en este idioma." ar="لا يتوفر صوت بهذه اللغة." fa="برای این زبان صدا موجود نیست." sq="Nuk ka zë në këtë gjuhë." ti="በዚ ቋንቋ ድምጺ የለን።" uk="Цією мовою звуку немає."
Option screen: fr="La connexion est perdue." en="The connection is lost." es="Se ha perdido la conexión." ar="انقطع الاتصال." fa="ارتباط قطع شد." sq="Lidhja u ndërpre." ti="ርክብ ተቛሪጹ።" uk="З'єднання втрачено."
Option screen: fr="La consultation est terminée." en="The consultation has ended." es="La consulta ha terminado." ar="انتهت الاستشارة." fa="ویزیت به پایان رسید." sq="Vizita përfundoi." ti="እቲ ምርመራ ተወዲኡ።" uk="Прийом завершено."

# More ways to say sentences that a variable gives

Utterance
Source/en bear with me
Source/en bear with me ?(a moment)
Target/fr Patientez, s'il vous plaît.
Target/en Please wait.
EndUtterance
