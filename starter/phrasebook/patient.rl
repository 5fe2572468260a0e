# The words on the patient's side of the screen. A pick-list's own options stand with its question.
# Every line is model-written. No interpreter or clinician has reviewed it.

Origin model-written

Domain
Name patient
SourceLanguage fr en
TargetLanguages fr en es ar
EndDomain

# Beside every sentence

Option always: fr="Je ne comprends pas." en="I don't understand." es="No entiendo." ar="لا أفهم."
Option always: fr="J'ai besoin d'un interprète." en="I need an interpreter." es="Necesito un intérprete." ar="أحتاج إلى مترجم."
Option always: fr="Je ne sais pas." en="I don't know." es="No lo sé." ar="لا أعرف."
Option always: fr="Je préfère ne pas répondre." en="I prefer not to answer." es="Prefiero no responder." ar="أفضّل ألا أجيب."
Option always: fr="J'ai besoin d'aide tout de suite." en="I need help now." es="Necesito ayuda ahora mismo." ar="أحتاج إلى مساعدة فورًا."

# With each kind of answer

Option yes/no: fr="Oui" en="Yes" es="Sí" ar="نعم"
Option yes/no: fr="Non" en="No" es="No" ar="لا"

Option pick-list: fr="Autre chose" en="Something else" es="Otra cosa" ar="شيء آخر"
Option pick-list: fr="Rien de tout cela" en="None of these" es="Nada de esto" ar="لا شيء من هذا"

Option duration: fr="Minutes" en="Minutes" es="Minutos" ar="دقائق"
Option duration: fr="Heures" en="Hours" es="Horas" ar="ساعات"
Option duration, age: fr="Jours" en="Days" es="Días" ar="أيام"
Option duration, age, weeks: fr="Semaines" en="Weeks" es="Semanas" ar="أسابيع"
Option duration, age: fr="Mois" en="Months" es="Meses" ar="أشهر"
Option duration, age: fr="Ans" en="Years" es="Años" ar="سنوات"

Option date: fr="Jour" en="Day" es="Día" ar="اليوم"
Option date: fr="Mois de l'année" en="Month of the year" es="Mes del año" ar="الشهر من السنة"
Option date: fr="Année" en="Year" es="Año" ar="السنة"

Option weight: fr="Kilos" en="Kilograms" es="Kilos" ar="كيلوغرام"

Option height: fr="Centimètres" en="Centimetres" es="Centímetros" ar="سنتيمتر"

Option temperature: fr="Degrés Celsius (°C)" en="Degrees Celsius (°C)" es="Grados Celsius (°C)" ar="درجة مئوية"

Option pain scale: fr="Aucune douleur" en="No pain" es="Sin dolor" ar="لا ألم"
Option pain scale: fr="Douleur légère" en="Mild pain" es="Dolor leve" ar="ألم خفيف"
Option pain scale: fr="Douleur moyenne" en="Moderate pain" es="Dolor moderado" ar="ألم متوسط"
Option pain scale: fr="Douleur forte" en="Severe pain" es="Dolor fuerte" ar="ألم شديد"
Option pain scale: fr="La pire douleur possible" en="The worst possible pain" es="El peor dolor posible" ar="أشد ألم ممكن"

Option body map: fr="Devant" en="Front of the body" es="Por delante" ar="من الأمام"
Option body map: fr="Derrière" en="Back of the body" es="Por detrás" ar="من الخلف"
Option body map, sides: fr="Côté gauche" en="Left side" es="Lado izquierdo" ar="الجهة اليسرى"
Option body map, sides: fr="Côté droit" en="Right side" es="Lado derecho" ar="الجهة اليمنى"
Option body map: fr="Tête" en="Head" es="Cabeza" ar="الرأس"
Option body map: fr="Cou" en="Neck" es="Cuello" ar="الرقبة"
Option body map: fr="Poitrine" en="Chest" es="Pecho" ar="الصدر"
Option body map: fr="Haut du ventre" en="Upper belly" es="Parte alta del abdomen" ar="أعلى البطن"
Option body map: fr="Bas du ventre" en="Lower belly" es="Parte baja del abdomen" ar="أسفل البطن"
Option body map: fr="Dos" en="Back" es="Espalda" ar="الظهر"
Option body map: fr="Parties intimes" en="Private parts" es="Partes íntimas" ar="الأعضاء التناسلية"
Option body map: fr="Bras" en="Arm" es="Brazo" ar="الذراع"
Option body map: fr="Main" en="Hand" es="Mano" ar="اليد"
Option body map: fr="Jambe" en="Leg" es="Pierna" ar="الساق"
Option body map: fr="Pied" en="Foot" es="Pie" ar="القدم"
Option body map: fr="Partout" en="Everywhere" es="En todo el cuerpo" ar="في كل الجسم"

Option sides: fr="Des deux côtés" en="Both sides" es="Ambos lados" ar="الجهتان"
Option sides: fr="Au milieu" en="In the middle" es="En el centro" ar="في الوسط"

# The page's own words

Option screen: fr="Choisissez votre langue." en="Choose your language." es="Elija su idioma." ar="يُرجى اختيار اللغة."
Option screen: fr="Patientez, s'il vous plaît." en="Please wait." es="Espere, por favor." ar="يُرجى الانتظار."
Option screen: fr="Écouter à nouveau" en="Listen again" es="Volver a escuchar" ar="إعادة الاستماع"
Option screen: fr="Envoyer ma réponse" en="Send my answer" es="Enviar mi respuesta" ar="إرسال إجابتي"
Option screen: fr="Changer ma réponse" en="Change my answer" es="Cambiar mi respuesta" ar="تغيير إجابتي"
Option screen: fr="Votre réponse a été transmise." en="Your answer has been sent." es="Su respuesta se ha enviado." ar="تم إرسال الإجابة."
Option screen: fr="Il n'y a pas de son dans cette langue." en="There is no sound in this language." es="No hay sonido en este idioma." ar="لا يتوفر صوت بهذه اللغة."
Option screen: fr="La connexion est perdue." en="The connection is lost." es="Se ha perdido la conexión." ar="انقطع الاتصال."
Option screen: fr="La consultation est terminée." en="The consultation has ended." es="La consulta ha terminado." ar="انتهت الاستشارة."
