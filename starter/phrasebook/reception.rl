# Greeting, identity, the reason for the visit, and keeping the conversation going.
# Every line is model-written. No interpreter or clinician has reviewed it.

Origin model-written

Domain
Name reception
SourceLanguage fr en
TargetLanguages fr en es ar
EndDomain

# Greeting

Utterance
Source/fr (bonjour | bonsoir | salut | bienvenue) ?(madame | monsieur)
Source/en (hello | hi | welcome | good (morning | afternoon | evening)) ?(there | sir | madam)
Target/fr Bonjour.
Target/en Hello.
Target/es Hola.
Target/ar مرحبًا.
Target/fa سلام.
Target/sq Përshëndetje.
Target/ti ሰላም።
Target/uk Вітаю.
Key
EndUtterance

Utterance
Source/fr je suis ?(le | la | votre) (médecin | docteur | interne | urgentiste) ?(de garde | des urgences)
Source/en (I am | I'm) (a | the | your) ?(duty | emergency | on-call) (doctor | GP | physician)
Target/fr Je suis médecin.
Target/en I am a doctor.
Target/es Soy médico.
Target/ar أنا من الأطباء.
Target/fa من پزشک هستم.
Target/sq Jam nga ekipi i mjekëve.
Target/ti ኣነ ሓኪም እየ።
Target/uk Я лікар.
Key
EndUtterance

Utterance
Source/fr je suis ?(l' | votre) (infirmier | infirmière)
Source/en (I am | I'm) (a | the | your) ?(triage | staff | practice) nurse
Target/fr Je fais partie de l'équipe infirmière.
Target/en I am a nurse.
Target/es Soy del equipo de enfermería.
Target/ar أنا من فريق التمريض.
Target/fa من پرستار هستم.
Target/sq Jam nga ekipi i infermierëve.
Target/ti ኣነ ነርስ እየ።
Target/uk Я з медсестринського персоналу.
Key
EndUtterance

Utterance
Source/fr (on va s' | nous allons nous | je vais m') occuper de vous
Source/fr (on va | nous allons | je vais) vous (aider | prendre en charge)
Source/en (we are | we're | I am | I'm) (going | here) to (take care of | look after | help) you
Source/en (we will | we'll | I'll) (take care of | look after | help) you
Target/fr Nous allons nous occuper de vous.
Target/en We are going to take care of you.
Target/es Vamos a cuidar de usted.
Target/ar سنعتني بكَ.
Target/ar/female سنعتني بكِ.
Target/fa ما از شما مراقبت می‌کنیم.
Target/sq Do të kujdesemi për ju.
Target/ti ክንከናኸነካ ኢና።
Target/ti/female ክንከናኸነኪ ኢና።
Target/uk Ми подбаємо про вас.
Urgent
Key
EndUtterance

Utterance
Source/fr vous êtes en sécurité ?ici
Source/fr ici vous êtes à l'abri
Source/en (you are | you're) (safe ?here | in safe hands | in a safe place)
Target/fr Vous êtes en sécurité ici.
Target/en You are safe here.
Target/es Aquí está a salvo.
Target/ar أنتَ في أمان هنا.
Target/ar/female أنتِ في أمان هنا.
EndUtterance

Utterance
Source/fr (ne vous inquiétez pas | ne vous en faites pas | n'ayez pas peur | pas d'inquiétude)
Source/en ?(please | try) (do not | not to) (worry | be afraid | be scared)
Target/fr Ne vous inquiétez pas.
Target/en Do not worry.
Target/es No se preocupe.
Target/ar لا تقلق.
Target/ar/female لا تقلقي.
EndUtterance

Utterance
Source/fr (tout ce que vous dites | ce que vous me dites | tout | ça | cela) (est | reste) (confidentiel | entre nous)
Source/fr je suis (tenu | tenue | soumis | soumise) au secret ?(médical | professionnel)
Source/en (everything ?(you say | you tell me) | what you tell me | this | this conversation) (is | stays) (confidential | private | between us)
Target/fr Ce que vous me dites reste confidentiel.
Target/en What you tell me stays confidential.
Target/es Lo que me diga es confidencial.
Target/ar ما تقوله لي يبقى سريًا.
Target/ar/female ما تقولينه لي يبقى سريًا.
Target/fa آنچه به من می‌گویید محرمانه می‌ماند.
Target/sq Ajo që më thoni mbetet konfidenciale.
Target/ti እትነግረኒ ኩሉ ብምስጢር ይተሓዝ።
Target/ti/female እትነግርኒ ኩሉ ብምስጢር ይተሓዝ።
Target/uk Усе, що ви мені скажете, залишиться конфіденційним.
Key
EndUtterance

Utterance
Source/fr entrez $svp
Source/fr vous pouvez entrer
Source/en $please come (in | through)
Target/fr Entrez, s'il vous plaît.
Target/en Please come in.
Target/es Pase, por favor.
Target/ar تفضل بالدخول.
Target/ar/female تفضلي بالدخول.
EndUtterance

Utterance
Source/fr (asseyez-vous | installez-vous | prenez place) ?(ici | là) $svp
Source/fr $veuillez vous asseoir
Source/en $please (sit down | sit here | have a seat | take a seat) ?please
Target/fr Asseyez-vous, s'il vous plaît.
Target/en Please sit down.
Target/es Siéntese, por favor.
Target/ar اجلس من فضلكَ.
Target/ar/female اجلسي من فضلكِ.
Target/fa لطفاً بنشینید.
Target/sq Ju lutem, uluni.
Target/ti በጃኻ ኮፍ በል።
Target/ti/female በጃኺ ኮፍ በሊ።
Target/uk Сідайте, будь ласка.
Key
EndUtterance

Utterance
Source/fr (attendez | patientez | restez) (ici | là) $svp
Source/fr $veuillez (attendre | patienter) ?ici
Source/en $please (wait | stay) here ?(for me) ?please
Target/fr Attendez ici, s'il vous plaît.
Target/en Please wait here.
Target/es Espere aquí, por favor.
Target/ar انتظر هنا من فضلكَ.
Target/ar/female انتظري هنا من فضلكِ.
Target/fa لطفاً اینجا منتظر بمانید.
Target/sq Ju lutem, prisni këtu.
Target/ti በጃኻ ኣብዚ ተጸበ።
Target/ti/female በጃኺ ኣብዚ ተጸበዪ።
Target/uk Зачекайте тут, будь ласка.
Key
EndUtterance

Utterance
Source/fr (attendez | patientez | allez | retournez) (dans la | en) salle d'attente $svp
Source/en $please (wait in | go to | take a seat in | go back to) the waiting (room | area)
Target/fr Attendez dans la salle d'attente.
Target/en Please wait in the waiting room.
Target/es Espere en la sala de espera.
Target/ar انتظر في قاعة الانتظار.
Target/ar/female انتظري في قاعة الانتظار.
EndUtterance

Utterance
Source/fr (suivez-moi | venez avec moi | venez par ici) $svp
Source/fr $veuillez me suivre
Source/en $please (follow me | come with me | come this way) ?please
Target/fr Suivez-moi, s'il vous plaît.
Target/en Please follow me.
Target/es Sígame, por favor.
Target/ar اتبعني من فضلكَ.
Target/ar/female اتبعيني من فضلكِ.
EndUtterance

Utterance
Source/fr je reviens ?(bientôt | tout de suite | dans un instant | vous voir)
Source/en (I will | I'll) (be | come) back ?(soon | shortly | in a moment)
Target/fr Je reviens bientôt.
Target/en I will be back soon.
Target/es Vuelvo enseguida.
Target/ar سأعود قريبًا.
EndUtterance

Utterance
Source/fr (un | le) (médecin | docteur) (va venir | va passer | arrive | va) ?(vous voir)
Source/en (a | the) doctor (will come ?(to see you) | will see you | is coming | will be with you) ?(soon | shortly)
Target/fr Un médecin va venir vous voir.
Target/en A doctor will come to see you.
Target/es Un médico vendrá a verlo.
Target/es/female Un médico vendrá a verla.
Target/ar سيأتي طبيب لرؤيتكَ.
Target/ar/female سيأتي طبيب لرؤيتكِ.
EndUtterance

Utterance
Source/fr (désolé | désolée | pardon | excusez-nous | excusez-moi) (pour l'attente | pour le retard | de vous avoir fait attendre)
Source/en ?(I am | I'm) sorry (for the (wait | delay) | to keep you waiting | about the wait)
Target/fr Nous regrettons cette attente.
Target/en I am sorry for the wait.
Target/es Disculpe la espera.
Target/ar نعتذر عن الانتظار.
EndUtterance

Utterance
Source/fr merci ?(beaucoup | bien) ?(madame | monsieur)
Source/fr je vous remercie
Source/en (thank you | thanks) ?(very much | so much)
Target/fr Merci.
Target/en Thank you.
Target/es Gracias.
Target/ar شكرًا.
EndUtterance

Utterance
Source/fr au revoir ?(madame | monsieur)
Source/fr bon rétablissement
Source/fr prenez soin de vous
Source/en (goodbye | bye | bye bye | get well soon | take care | I hope you feel better soon)
Target/fr Au revoir, et bon rétablissement.
Target/en Goodbye, and get well soon.
Target/es Adiós, y que se mejore.
Target/ar مع السلامة، وأتمنى لكَ الشفاء.
Target/ar/female مع السلامة، وأتمنى لكِ الشفاء.
EndUtterance

# Understanding each other

Utterance
Source/fr cette traduction n'a pas été (vérifiée | relue) ?(par un interprète)
Source/en this translation has not been (checked | reviewed) ?(by an interpreter)
Target/fr Cette traduction n'a pas été vérifiée par un interprète.
Target/en This translation has not been checked by an interpreter.
Target/es Esta traducción no ha sido revisada por un intérprete.
Target/ar لم يراجع مترجم هذه الترجمة.
Target/fa این ترجمه را مترجم بررسی نکرده است.
Target/sq Ky përkthim nuk është kontrolluar nga një përkthyes.
Target/ti እዚ ትርጉም እዚ ብተርጓሚ ኣይተረጋገጸን።
Target/uk Цей переклад не перевірено перекладачем.
Key
EndUtterance

Utterance
Source/fr $je_vais vous poser (des | quelques) questions ?(avec (cet appareil | cette tablette))
Source/en $i_will ask you (some | a few) ?more questions ?(with this device)
Source/en (can | may) I ask you (some | a few) ?more questions
Target/fr Je vais vous poser des questions avec cet appareil.
Target/en I am going to ask you questions with this device.
Target/es Voy a hacerle preguntas con este aparato.
Target/ar سأطرح عليكَ أسئلة باستخدام هذا الجهاز.
Target/ar/female سأطرح عليكِ أسئلة باستخدام هذا الجهاز.
EndUtterance

Utterance
Source/fr (touchez | utilisez | appuyez sur) l'écran ?(pour répondre)
Source/fr répondez (sur l'écran | en touchant l'écran)
Source/en $please (touch | tap | use) the screen ?(to answer)
Source/en $please answer on the screen
Target/fr Touchez l'écran pour répondre.
Target/en Touch the screen to answer.
Target/es Toque la pantalla para responder.
Target/ar المس الشاشة للإجابة.
Target/ar/female المسي الشاشة للإجابة.
Target/fa برای پاسخ دادن، صفحه را لمس کنید.
Target/sq Prekni ekranin për t'u përgjigjur.
Target/ti ንምምላስ ነቲ ስክሪን ተንክፎ።
Target/ti/female ንምምላስ ነቲ ስክሪን ተንክፍዮ።
Target/uk Щоб відповісти, торкніться екрана.
Key
EndUtterance

Utterance
Source/fr ((voulez-vous | $est_ce_que vous voulez) | (souhaitez-vous | $est_ce_que vous souhaitez) | $avez_vous besoin d') un (interprète | traducteur)
Source/en (?do you (need | want) | would you like) (an interpreter | a translator)
Target/fr Avez-vous besoin d'un interprète ?
Target/en Do you need an interpreter?
Target/es ¿Necesita un intérprete?
Target/ar هل تحتاج إلى مترجم؟
Target/ar/female هل تحتاجين إلى مترجم؟
Target/fa آیا به مترجم نیاز دارید؟
Target/sq A keni nevojë për përkthyes?
Target/ti ተርጓሚ የድልየካ ድዩ?
Target/ti/female ተርጓሚ የድልየኪ ድዩ?
Target/uk Вам потрібен перекладач?
Answer yes/no
Urgent
Key
EndUtterance

Utterance
Source/fr (nous appelons | on appelle | j'appelle | $nous_allons (appeler | faire venir)) un (interprète | traducteur)
Source/en (we are calling | we're calling | $we_will (call | get | book)) ?you (an interpreter | a translator)
Target/fr Nous appelons un interprète.
Target/en We are calling an interpreter.
Target/es Estamos llamando a un intérprete.
Target/ar نحن نتصل بمترجم.
Target/fa داریم با مترجم تماس می‌گیریم.
Target/sq Po thërrasim një përkthyes.
Target/ti ተርጓሚ ንጽውዕ ኣለና።
Target/uk Ми викликаємо перекладача.
Key
EndUtterance

Utterance
Source/fr $avez_vous ?(bien | tout) compris
Source/fr ((comprenez-vous | $est_ce_que vous comprenez) | (me comprenez-vous | $est_ce_que vous me comprenez))
Source/fr $est_ce ?(bien | tout) clair ?(pour vous)
Source/en ?do you understand ?(me | that | everything | the plan)
Source/en (does | did) ?all (that | this | it) ?all make sense ?(to you)
Source/en is (that | everything | the ?treatment plan) ?all clear
Source/en are you clear (on | about) (that | the plan)
Target/fr Avez-vous compris ?
Target/en Do you understand?
Target/es ¿Lo ha entendido?
Target/ar هل فهمتَ؟
Target/ar/female هل فهمتِ؟
Target/fa آیا متوجه شدید؟
Target/sq A e kuptuat?
Target/ti ተረዲኡካ ዶ?
Target/ti/female ተረዲኡኪ ዶ?
Target/uk Ви зрозуміли?
Answer yes/no
Key
EndUtterance

Utterance
Source/fr (m'entendez-vous | $est_ce_que vous m'entendez) ?bien
Source/en (can | do) you ?still hear me ?(well | OK | okay | all right | alright | clearly | now)
Target/fr M'entendez-vous bien ?
Target/en Can you hear me well?
Target/es ¿Me oye bien?
Target/ar هل تسمعني جيدًا؟
Target/ar/female هل تسمعينني جيدًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr (me voyez-vous | $est_ce_que vous me voyez) ?bien
Source/en can you see me ?(well | OK | okay | all right | clearly)
Target/fr Me voyez-vous bien ?
Target/en Can you see me well?
Target/es ¿Me ve bien?
Target/ar هل تراني جيدًا؟
Target/ar/female هل ترينني جيدًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((savez-vous | $est_ce_que vous savez) | $pouvez_vous) lire ?(ceci | votre langue)
Source/en $can_you read ?(this | your language)
Target/fr Savez-vous lire ?
Target/en Can you read?
Target/es ¿Sabe leer?
Target/ar هل تستطيع القراءة؟
Target/ar/female هل تستطيعين القراءة؟
Answer yes/no
EndUtterance

TrLex $$language source/fr="?le français" source/en="French" fr="français" en="French" es="francés" ar="الفرنسية"
TrLex $$language source/fr="?l' anglais" source/en="English" fr="anglais" en="English" es="inglés" ar="الإنجليزية"

Utterance
Source/fr ((parlez-vous | $est_ce_que vous parlez) | (comprenez-vous | $est_ce_que vous comprenez)) ?(un peu) $$language
Source/en (?do you | can you) (speak | understand) ?(any | some) $$language
Target/fr Parlez-vous $$language ?
Target/en Do you speak $$language?
Target/es ¿Habla $$language?
Target/ar هل تتكلم $$language؟
Target/ar/female هل تتكلمين $$language؟
Answer yes/no
EndUtterance

Utterance
Source/fr ?pardon (répétez | $veuillez répéter) $svp
Source/fr $qu_est_ce_que vous avez dit
Source/en ?sorry $please (repeat ?that | say that again) ?please
Source/en what did you say
Source/en pardon
Source/en say again
Target/fr Répétez, s'il vous plaît.
Target/en Please repeat that.
Target/es Repítalo, por favor.
Target/ar كرر ذلك من فضلكَ.
Target/ar/female كرري ذلك من فضلكِ.
EndUtterance

Utterance
Source/fr $est_ce ?bien (exact | ça | correct | juste)
Source/fr $est_ce_que j'ai bien compris
Source/en is (that | this) ?all correct
Source/en is that right
Source/en have I (got that | understood) (correct | correctly)
Target/fr Est-ce bien exact ?
Target/en Is that correct?
Target/es ¿Es correcto?
Target/ar هل هذا صحيح؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($êtes_vous | (en êtes-vous | $est_ce_que vous en êtes)) ?bien (sûr | sûre | certain | certaine)
Source/en $are_you ?quite (sure | certain) ?(about that)
Target/fr En êtes-vous sûr ?
Target/fr/female En êtes-vous sûre ?
Target/en Are you sure?
Target/es ¿Está seguro?
Target/es/female ¿Está segura?
Target/ar هل أنتَ متأكد؟
Target/ar/female هل أنتِ متأكدة؟
Answer yes/no
EndUtterance

Utterance
Source/fr $êtes_vous d'accord ?(avec ça)
Source/fr $ça vous (va | convient)
Source/fr $est_ce bon pour vous
Source/fr qu'en pensez-vous
Source/en ?do you agree
Source/en (is | would) that ?be (OK | okay | all right | alright | fine) ?(with you)
Source/en $are_you (happy | OK | okay) with (that | the plan | that plan)
Source/en (how does | how's) that sound
Source/en does that sound (OK | okay | all right | alright | good | reasonable | like a plan)
Source/en how do you feel about that
Target/fr Êtes-vous d'accord ?
Target/en Do you agree?
Target/es ¿Está de acuerdo?
Target/ar هل توافق؟
Target/ar/female هل توافقين؟
Target/fa آیا موافق هستید؟
Target/sq A jeni dakord?
Target/ti ትሰማማዕ ዶ?
Target/ti/female ትሰማምዒ ዶ?
Target/uk Ви згодні?
Answer yes/no
Key
EndUtterance

Utterance
Source/fr ?($avez_vous | $y_a_t_il) (des | d'autres) questions ?(à me poser)
Source/fr $avez_vous une question
Source/fr (voulez-vous | $est_ce_que vous voulez) me demander quelque chose
Source/en ?($do_you_have | did you have) any ?(other | more | further) questions ?(for me | at all | ?that you (wanted | want | would like) to ask ?me)
Source/en ?(is there) anything ?else you (want | wanted | would like | 'd like) to ask ?me
Target/fr Avez-vous des questions ?
Target/en Do you have any questions?
Target/es ¿Tiene alguna pregunta?
Target/ar هل لديكَ أي أسئلة؟
Target/ar/female هل لديكِ أي أسئلة؟
Target/fa آیا سؤالی دارید؟
Target/sq A keni ndonjë pyetje?
Target/ti ሕቶ ኣለካ ድዩ?
Target/ti/female ሕቶ ኣለኪ ድዩ?
Target/uk У вас є запитання?
Answer yes/no
Key
EndUtterance

Utterance
Source/fr ((voulez-vous | $est_ce_que vous voulez) | (souhaitez-vous | $est_ce_que vous souhaitez)) (me dire autre chose | ajouter quelque chose)
Source/fr ?($avez_vous | $y_a_t_il) (autre chose | quelque chose d'autre) ?(à (me dire | ajouter | signaler))
Source/en ?(is there) anything else ?(at all | ?that (you (want | would like | 'd like) to (tell me | add | mention | talk about | discuss) | I should (know ?about | be aware of) | comes to mind | I can help ?you with))
Source/en is that (all | everything)
Target/fr Voulez-vous me dire autre chose ?
Target/en Is there anything else you want to tell me?
Target/es ¿Quiere decirme algo más?
Target/ar هل تريد إخباري بشيء آخر؟
Target/ar/female هل تريدين إخباري بشيء آخر؟
Answer yes/no
EndUtterance

Utterance
Source/fr (pouvons-nous | $est_ce_qu on peut | peut-on) commencer
Source/fr $êtes_vous (prêt | prête)
Source/en (can | shall | should) we (start | begin | get started)
Source/en $are_you (ready | OK | happy) to (start | begin | go ahead | continue | chat | talk)
Source/en are you ready
Target/fr Pouvons-nous commencer ?
Target/en Can we start?
Target/es ¿Podemos empezar?
Target/ar هل يمكننا أن نبدأ؟
Answer yes/no
EndUtterance

Utterance
Source/fr $pouvez_vous parler (librement | en privé | tranquillement) ?ici
Source/fr $êtes_vous dans un endroit (calme | tranquille | privé)
Source/en $can_you (talk | speak) (freely | in private | privately) ?here
Source/en $are_you (in a | somewhere) (private | quiet | confidential | secure) ?(place | space | location | room) ?((where | so) (you can | you're OK to | you are OK to) (speak | talk | have a consultation) ?freely) ?($at_the_moment | today)
Target/fr Pouvez-vous parler en privé ici ?
Target/en Can you talk in private here?
Target/es ¿Puede hablar en privado aquí?
Target/ar هل يمكنكَ التحدث بخصوصية هنا؟
Target/ar/female هل يمكنكِ التحدث بخصوصية هنا؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((préférez-vous | $est_ce_que vous préférez) | (voulez-vous | $est_ce_que vous voulez)) (me parler | me voir | être) (seul | seule | en privé)
Source/en would you (prefer to | rather | like to) (talk to | speak to | see) me (alone | on your own | in private)
Target/fr Préférez-vous me parler seul ?
Target/fr/female Préférez-vous me parler seule ?
Target/en Would you prefer to talk to me alone?
Target/es ¿Prefiere hablar conmigo a solas?
Target/ar هل تفضل التحدث معي على انفراد؟
Target/ar/female هل تفضلين التحدث معي على انفراد؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((préférez-vous | $est_ce_que vous préférez) | (voulez-vous | $est_ce_que vous voulez)) (être (examiné | examinée) par une femme | une femme médecin | une soignante)
Source/en would you (prefer | like | rather see) (a woman ?(to examine you) | a female (doctor | nurse | clinician))
Target/fr Préférez-vous être examiné par une femme ?
Target/fr/female Préférez-vous être examinée par une femme ?
Target/en Would you prefer a woman to examine you?
Target/es ¿Prefiere que lo examine una mujer?
Target/es/female ¿Prefiere que la examine una mujer?
Target/ar هل تفضل أن تفحصكَ امرأة؟
Target/ar/female هل تفضلين أن تفحصكِ امرأة؟
Answer yes/no
EndUtterance

# Identity

Utterance
Source/fr (écrivez | $dites_moi | quel est | c'est quoi | donnez-moi | rappelez-moi) votre (nom ?(complet | de famille | et ?votre prénom) | prénom) $svp
Source/fr votre nom ?(et ?votre prénom)
Source/fr comment (vous appelez-vous | $est_ce_que vous vous appelez)
Source/fr vous vous appelez comment
Source/en ($please (write ?down | confirm | give me | tell me | state) | $what_is | (can | could | may) I ?(just | please) (have | take | get | confirm | check)) your ?full name ?(for me) ?please
Source/en your ?full name ?is
Target/fr Écrivez votre nom complet, s'il vous plaît.
Target/en Please write down your full name.
Target/es Escriba su nombre completo, por favor.
Target/ar اكتب اسمكَ الكامل من فضلكَ.
Target/ar/female اكتبي اسمكِ الكامل من فضلكِ.
Target/fa لطفاً نام و نام خانوادگی خود را بنویسید.
Target/sq Ju lutem, shkruani emrin dhe mbiemrin tuaj.
Target/ti በጃኻ ምሉእ ስምካ ጽሓፍ።
Target/ti/female በጃኺ ምሉእ ስምኪ ጽሓፊ።
Target/uk Напишіть, будь ласка, своє ім'я та прізвище.
Key
EndUtterance

Utterance
Source/fr (écrivez | $dites_moi | donnez-moi | confirmez | $veuillez confirmer) (votre nom ?(et prénom) et ?votre date de naissance | votre identité)
Source/en ($please ?just (write ?down | confirm | give me | tell me) | $what_is | (can | could | may) I ?(just | please) (have | take | get | confirm | check | get you to confirm)) your ?full name and ?your (date of birth | DOB) ?(for me) ?please
Target/fr Écrivez votre nom et votre date de naissance.
Target/en Please write down your name and date of birth.
Target/es Escriba su nombre y su fecha de nacimiento.
Target/ar اكتب اسمكَ وتاريخ ميلادكَ.
Target/ar/female اكتبي اسمكِ وتاريخ ميلادكِ.
EndUtterance

Utterance
Source/fr (écrivez | $dites_moi | donnez-moi) votre nom et votre âge
Source/en ($please (write ?down | confirm | tell me) | (can | could) I ?just (have | take | confirm | check)) your ?full name and ?your age ?please
Target/fr Écrivez votre nom et votre âge.
Target/en Please write down your name and age.
Target/es Escriba su nombre y su edad.
Target/ar اكتب اسمكَ وعمركَ.
Target/ar/female اكتبي اسمكِ وعمركِ.
EndUtterance

Utterance
Source/fr ?(écrivez | $dites_moi | quelle est | donnez-moi) votre (adresse | code postal) $svp
Source/en ?($please ?just (write ?down | confirm | give me | tell me) | $what_is | (can | could) I ?just (have | take | confirm | check)) your (?home address | postcode) ?(for me) ?please
Target/fr Écrivez votre adresse, s'il vous plaît.
Target/en Please write down your address.
Target/es Escriba su dirección, por favor.
Target/ar اكتب عنوانكَ من فضلكَ.
Target/ar/female اكتبي عنوانكِ من فضلكِ.
EndUtterance

Utterance
Source/fr ?(écrivez | $dites_moi | quel est | donnez-moi) votre numéro de (téléphone | portable)
Source/fr à quel numéro peut-on vous joindre
Source/en ($please (write ?down | confirm | give me) | $what_is | can I (have | take | confirm)) your (phone | telephone | mobile | contact) number
Target/fr Écrivez votre numéro de téléphone, s'il vous plaît.
Target/en Please write down your phone number.
Target/es Escriba su número de teléfono, por favor.
Target/ar اكتب رقم هاتفكَ من فضلكَ.
Target/ar/female اكتبي رقم هاتفكِ من فضلكِ.
EndUtterance

Utterance
Source/fr (écrivez | quelle est | donnez-moi) votre adresse (e-mail | mail | électronique)
Source/en ($please (write ?down | confirm | give me) | $what_is | can I (have | confirm)) your email ?address
Target/fr Écrivez votre adresse e-mail, s'il vous plaît.
Target/en Please write down your email address.
Target/es Escriba su correo electrónico, por favor.
Target/ar اكتب بريدكَ الإلكتروني من فضلكَ.
Target/ar/female اكتبي بريدكِ الإلكتروني من فضلكِ.
EndUtterance

Utterance
Source/fr (écrivez-le | notez-le) ?ici $svp
Source/fr $veuillez (l'écrire | me l'écrire | l'épeler)
Source/fr comment ça s'écrit
Source/en $please (write (it | that) down ?(here | for me) | spell (it | that) ?(for me))
Source/en how do you spell (it | that)
Target/fr Écrivez-le ici, s'il vous plaît.
Target/en Please write it down here.
Target/es Escríbalo aquí, por favor.
Target/ar اكتب ذلك هنا من فضلكَ.
Target/ar/female اكتبي ذلك هنا من فضلكِ.
EndUtterance

Utterance
Source/fr ?(quelle est | c'est quoi | $dites_moi) votre date de naissance
Source/fr quand $êtes_vous (né | née)
Source/fr vous êtes (né | née) quand
Source/en ?($what_is | $please (confirm | tell me) | (can | could) I ?just (have | take | confirm | check)) ?your date of birth ?(for me) ?please
Source/en when were you born
Target/fr Quelle est votre date de naissance ?
Target/en What is your date of birth?
Target/es ¿Cuál es su fecha de nacimiento?
Target/ar ما تاريخ ميلادكَ؟
Target/ar/female ما تاريخ ميلادكِ؟
Target/fa تاریخ تولد شما به میلادی چیست؟
Target/sq Cila është data juaj e lindjes?
Target/ti ዕለት ልደትካ መዓስ እዩ?
Target/ti/female ዕለት ልደትኪ መዓስ እዩ?
Target/uk Яка ваша дата народження?
Answer date
Key
EndUtterance

Utterance
Source/fr quel âge $avez_vous
Source/fr vous avez quel âge
Source/fr ?(quel est | c'est quoi | $dites_moi) votre âge
Source/en how old are you ?(now | please)
Source/en ($tell_me | can I ?just (ask | check | confirm)) how old you are ?please
Source/en ?($what_is | $please confirm | can I ?just (have | confirm | check)) your age ?please
Target/fr Quel âge avez-vous ?
Target/en How old are you?
Target/es ¿Qué edad tiene?
Target/ar كم عمركَ؟
Target/ar/female كم عمركِ؟
Target/fa چند سال دارید؟
Target/sq Sa vjeç jeni?
Target/sq/female Sa vjeçe jeni?
Target/ti ዕድመኻ ክንደይ እዩ?
Target/ti/female ዕድመኺ ክንደይ እዩ?
Target/uk Скільки вам років?
Answer number age
Key
EndUtterance

Utterance
Source/fr $avez_vous (une (pièce | carte) d'identité | un passeport | vos papiers) ?(sur vous)
Source/en $do_you_have (?(any | some | your) (ID | identification) | a passport | an identity (document | card)) ?(with you | on you)
Target/fr Avez-vous une pièce d'identité ?
Target/en Do you have an identity document?
Target/es ¿Tiene un documento de identidad?
Target/ar هل معكَ وثيقة هوية؟
Target/ar/female هل معكِ وثيقة هوية؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (une (assurance ?maladie | mutuelle | couverture sociale) | (une | votre) carte (vitale | d'assurance))
Source/fr $êtes_vous (assuré | assurée)
Source/en $do_you_have ?(any | an | your) ?(health | medical) insurance ?card
Source/en $are_you insured
Target/fr Avez-vous une assurance maladie ?
Target/en Do you have health insurance?
Target/es ¿Tiene seguro médico?
Target/ar هل لديكَ تأمين صحي؟
Target/ar/female هل لديكِ تأمين صحي؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous un (médecin (traitant | de famille | habituel) | généraliste)
Source/fr qui est votre médecin ?traitant
Source/en $do_you_have a (GP | (regular | family | usual) (doctor | GP))
Source/en $are_you registered with a (GP | doctor | practice)
Source/en who is your (GP | doctor)
Target/fr Avez-vous un médecin habituel ?
Target/en Do you have a regular doctor?
Target/es ¿Tiene médico de cabecera?
Target/ar هل لديكَ طبيب تراجعه عادةً؟
Target/ar/female هل لديكِ طبيب تراجعينه عادةً؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous ?(un | pris) rendez-vous
Source/en $do_you_have an appointment
Source/en did you (book | make) an appointment
Target/fr Avez-vous un rendez-vous ?
Target/en Do you have an appointment?
Target/es ¿Tiene cita?
Target/ar هل لديكَ موعد؟
Target/ar/female هل لديكِ موعد؟
Answer yes/no
EndUtterance

Utterance
Source/fr $êtes_vous déjà (venu | venue) (ici | chez nous | dans cet hôpital)
Source/en ($have_you | $have_you_ever) been (here | to this (hospital | clinic)) ?before
Target/fr Êtes-vous déjà venu ici ?
Target/fr/female Êtes-vous déjà venue ici ?
Target/en Have you been here before?
Target/es ¿Ha venido aquí antes?
Target/ar هل جئتَ إلى هنا من قبل؟
Target/ar/female هل جئتِ إلى هنا من قبل؟
Answer yes/no
EndUtterance

Utterance
Source/fr $êtes_vous ?(venu | venue) (accompagné | accompagnée)
Source/fr ($est_ce_que quelqu'un (vous accompagne | est avec vous) | $y_a_t_il quelqu'un avec vous)
Source/en is ?there (someone | anyone | anybody) ?else ?(here | there) with you ?$at_the_moment
Source/en did (someone | anyone) come with you
Target/fr Quelqu'un vous accompagne-t-il ?
Target/en Is someone here with you?
Target/es ¿Lo acompaña alguien?
Target/es/female ¿La acompaña alguien?
Target/ar هل يرافقكَ أحد؟
Target/ar/female هل يرافقكِ أحد؟
Answer yes/no
EndUtterance

Utterance
Source/fr (voulez-vous | $est_ce_que vous voulez) (que nous prévenions | qu'on prévienne | qu'on appelle | que j'appelle) (un proche | quelqu'un | votre famille)
Source/fr $avez_vous une personne (à prévenir | de confiance)
Source/en (do you want | would you like) (us | me) to (call | contact | phone) (someone | anyone | your family | your next of kin)
Source/en who is your (next of kin | emergency contact)
Target/fr Voulez-vous que nous prévenions un proche ?
Target/en Do you want us to call a relative or friend?
Target/es ¿Quiere que avisemos a un familiar o amigo?
Target/ar هل تريد أن نتصل بقريب أو صديق؟
Target/ar/female هل تريدين أن نتصل بقريب أو صديق؟
Answer yes/no
EndUtterance

Utterance
Source/fr $êtes_vous (chez vous | à la maison) ?$en_ce_moment
Source/en $are_you at home ?$at_the_moment
Source/en where are you $at_the_moment
Target/fr Êtes-vous chez vous en ce moment ?
Target/en Are you at home now?
Target/es ¿Está en casa ahora?
Target/ar هل أنتَ في البيت الآن؟
Target/ar/female هل أنتِ في البيت الآن؟
Answer yes/no
EndUtterance

# The reason for the visit

Utterance
Source/fr qu'est-ce qui vous (amène | arrive) ?(ici | aujourd'hui | aux urgences | à l'hôpital | chez nous)
Source/fr (qu'est-ce qui se passe | que se passe-t-il | qu'est-ce qu'il y a | que vous arrive-t-il)
Source/fr pourquoi ((venez-vous | $est_ce_que vous venez) | (consultez-vous | $est_ce_que vous consultez) | $êtes_vous ?(venu | venue) | $êtes_vous là) ?(ici | aujourd'hui | aux urgences | me voir)
Source/fr vous (venez | consultez | êtes là) (pour quoi | pourquoi | pour quelle raison)
Source/fr (quel est | c'est quoi) (votre problème | le problème | le (motif | but) de votre (consultation | visite | venue))
Source/fr (que puis-je | $qu_est_ce_que je peux) faire pour vous
Source/fr comment (puis-je | je peux) vous aider
Source/fr (de quoi ((souffrez-vous | $est_ce_que vous souffrez) | (vous plaignez-vous | $est_ce_que vous vous plaignez)) | vous souffrez de quoi)
Source/en what (brings | brought | has brought) you ?(here | in | to hospital | to see me) ?today
Source/en (how (can | may) I help ?you | what can I do for you) ?(today | this (morning | afternoon | evening))
Source/en ($what_is | what seems to be) the (problem | matter | trouble | main problem) ?today
Source/en ?$tell_me ?(a bit about) (what's | what has) been (going on | happening | bothering you | troubling you)
Source/en what's (wrong | going on)
Source/en why have you come ?(in | today)
Target/fr Qu'est-ce qui vous amène ?
Target/en What brings you here?
Target/es ¿Cuál es el motivo de su consulta?
Target/ar ما سبب زيارتكَ؟
Target/ar/female ما سبب زيارتكِ؟
Target/fa علت مراجعهٔ شما چیست؟
Target/sq Për çfarë keni ardhur?
Target/ti ብምንታይ ምኽንያት መጺእካ?
Target/ti/female ብምንታይ ምኽንያት መጺእኪ?
Target/uk Що вас турбує?
Answer pick-list complaints
Key
EndUtterance

Utterance
Source/fr qu'est-ce qui vous (gêne | dérange) le plus
Source/fr quel est (le | votre) (symptôme | problème) principal
Source/en (what | which) (bothers | is bothering | troubles) you ?the most
Source/en $what_is (the | your) (main | worst) symptom
Target/fr Qu'est-ce qui vous gêne le plus ?
Target/en What bothers you most?
Target/es ¿Qué es lo que más le molesta?
Target/ar ما أكثر ما يزعجكَ؟
Target/ar/female ما أكثر ما يزعجكِ؟
Answer pick-list complaints
EndUtterance

Utterance
Source/fr comment ((vous sentez-vous | $est_ce_que vous vous sentez) | (allez-vous | $est_ce_que vous allez) | ça va) ?($en_ce_moment | aujourd'hui)
Source/fr vous vous sentez comment
Source/fr ça va
Source/en how (are you ?(feeling | doing) | do you feel | have you been ?feeling) ?(today | $at_the_moment | in yourself | generally | overall)
Target/fr Comment vous sentez-vous ?
Target/en How are you feeling?
Target/es ¿Cómo se encuentra?
Target/ar كيف تشعر؟
Target/ar/female كيف تشعرين؟
Answer pick-list wellbeing
EndUtterance

Utterance
Source/fr $êtes_vous (inquiet | inquiète)
Source/fr ?$y_a_t_il quelque chose ?qui vous inquiète ?(en particulier)
Source/fr qu'est-ce qui vous inquiète
Source/en $are_you (worried | concerned) ?(about (anything | something | this | it)) ?(in particular)
Source/en ?(is there | was there) anything ?(in particular | specific) ?that (you are | you're | you were) ?particularly (worried | concerned) about
Source/en ?$do_you_have any ?particular (worries | concerns)
Source/en what are you (worried | concerned) about
Target/fr Êtes-vous inquiet ?
Target/fr/female Êtes-vous inquiète ?
Target/en Are you worried?
Target/es ¿Está preocupado?
Target/es/female ¿Está preocupada?
Target/ar هل أنتَ قلق؟
Target/ar/female هل أنتِ قلقة؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($avez_vous peur | (craignez-vous | $est_ce_que vous craignez)) (d'avoir une maladie grave | que ce soit grave)
Source/en $are_you (afraid | worried | scared) (?that (it's | it is | it could be) | about) something serious
Target/fr Avez-vous peur d'avoir une maladie grave ?
Target/en Are you afraid that you have a serious illness?
Target/es ¿Teme tener una enfermedad grave?
Target/ar هل تخشى أن يكون لديكَ مرض خطير؟
Target/ar/female هل تخشين أن يكون لديكِ مرض خطير؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous une idée de (la cause | ce que c'est | ce qui se passe)
Source/fr (à votre avis | selon vous) (c'est dû à quoi | d'où ça vient)
Source/fr (savez-vous | $est_ce_que vous savez) (pourquoi | d'où ça vient)
Source/en ?$do_you_have any (idea | ideas | thoughts) ?(as to | about | of | on) what (could | might) be (causing (it | this | your symptoms) | going on | the cause)
Source/en what (do you think | were you thinking) (is | might be | could be) (going on | causing (it | this) | the cause)
Source/en what do you think (it | this) (is | might be | could be)
Source/en do you know what (caused | is causing) (it | this)
Target/fr Avez-vous une idée de la cause ?
Target/en Do you have an idea of the cause?
Target/es ¿Tiene idea de cuál es la causa?
Target/ar هل لديكَ فكرة عن السبب؟
Target/ar/female هل لديكِ فكرة عن السبب؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (cherché des informations | regardé sur internet) ?(à ce sujet)
Source/en $have_you (looked (it | anything | your symptoms) up | read (anything | about it)) ?(online | on the internet)
Target/fr Avez-vous cherché des informations à ce sujet ?
Target/en Have you looked up information about it?
Target/es ¿Ha buscado información sobre esto?
Target/ar هل بحثتَ عن معلومات حول هذا؟
Target/ar/female هل بحثتِ عن معلومات حول هذا؟
Answer yes/no
EndUtterance

Utterance
Source/fr (qu'attendez-vous | $qu_est_ce_que vous attendez) de (cette consultation | moi | nous)
Source/en what (are | were) you hoping (for | to get | I could do ?(for you)) ?((from | out of) (this | today's) (visit | consultation) | today)
Source/en ?(is there | was there) anything ?(in particular) you were hoping (for | I could do ?(for you)) ?today
Target/fr Qu'attendez-vous de cette consultation ?
Target/en What are you hoping for from this visit?
Target/es ¿Qué espera de esta consulta?
Target/ar ماذا تنتظر من هذه الزيارة؟
Target/ar/female ماذا تنتظرين من هذه الزيارة؟
Answer pick-list hopes
EndUtterance

Option complaints: fr="Une douleur" en="Pain" es="Dolor" ar="ألم" fa="درد" sq="Dhimbje" ti="ቃንዛ" uk="Біль"
Option complaints: fr="De la fièvre" en="Fever" es="Fiebre" ar="حمى" fa="تب" sq="Temperaturë" ti="ረስኒ" uk="Підвищена температура"
Option complaints: fr="Du mal à respirer" en="Trouble breathing" es="Dificultad para respirar" ar="صعوبة في التنفس" fa="سختی در نفس کشیدن" sq="Vështirësi në frymëmarrje" ti="ጸገም ምስትንፋስ" uk="Важко дихати"
Option complaints: fr="De la toux" en="Cough" es="Tos" ar="سعال" fa="سرفه" sq="Kollë" ti="ሰዓል" uk="Кашель"
Option complaints: fr="Des vomissements" en="Vomiting" es="Vómitos" ar="قيء" fa="استفراغ" sq="Të vjella" ti="ተምላስ" uk="Блювання"
Option complaints: fr="De la diarrhée" en="Diarrhoea" es="Diarrea" ar="إسهال" fa="اسهال" sq="Diarre" ti="ውጽኣት" uk="Пронос"
Option complaints: fr="Un saignement" en="Bleeding" es="Sangrado" ar="نزيف" fa="خونریزی" sq="Gjakderdhje" ti="መድመይቲ" uk="Кровотеча"
Option complaints: fr="Une blessure" en="An injury" es="Una lesión" ar="إصابة" fa="آسیب‌دیدگی" sq="Lëndim" ti="መጉዳእቲ" uk="Травма"
Option complaints: fr="Des vertiges" en="Dizziness" es="Mareo" ar="دوخة" fa="سرگیجه" sq="Marrje mendsh" ti="ምንጽርራው" uk="Запаморочення"
Option complaints: fr="De la faiblesse" en="Weakness" es="Debilidad" ar="ضعف" fa="ضعف" sq="Dobësi" ti="ድኻም" uk="Слабкість"
Option complaints: fr="Un problème de peau" en="A skin problem" es="Un problema de la piel" ar="مشكلة جلدية" fa="مشکل پوستی" sq="Problem i lëkurës" ti="ጸገም ቆርበት" uk="Проблема зі шкірою"
Option complaints: fr="Un problème pour uriner" en="A problem passing urine" es="Un problema al orinar" ar="مشكلة في التبول" fa="مشکل در ادرار کردن" sq="Problem me urinimin" ti="ጸገም ምሻን" uk="Проблема із сечовипусканням"
Option complaints: fr="Une grossesse" en="Pregnancy" es="Embarazo" ar="حَمْل" fa="بارداری" sq="Shtatzëni" ti="ጥንሲ" uk="Вагітність"
Option complaints: fr="De la tristesse ou de l'angoisse" en="Sadness or anxiety" es="Tristeza o ansiedad" ar="حزن أو قلق" fa="غم یا اضطراب" sq="Trishtim ose ankth" ti="ሓዘን ወይ ጭንቀት" uk="Смуток або тривога"

Option wellbeing: fr="Bien" en="Well" es="Bien" ar="بخير"
Option wellbeing: fr="Moyennement" en="So-so" es="Regular" ar="بين بين"
Option wellbeing: fr="Mal" en="Bad" es="Mal" ar="في حال سيئة"
Option wellbeing: fr="Très mal" en="Very bad" es="Muy mal" ar="في حال سيئة جدًا"

Option hopes: fr="Savoir ce que j'ai" en="To know what I have" es="Saber qué tengo" ar="أن أعرف ما بي"
Option hopes: fr="Un médicament" en="A medicine" es="Un medicamento" ar="دواء"
Option hopes: fr="Des examens" en="Tests" es="Pruebas" ar="فحوصات"
Option hopes: fr="Voir un spécialiste" en="To see a specialist" es="Ver a un especialista" ar="مراجعة طبيب مختص"
Option hopes: fr="Un certificat médical" en="A medical certificate" es="Un certificado médico" ar="شهادة طبية"
