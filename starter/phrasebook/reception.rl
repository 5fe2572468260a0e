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
Source/fr ?bonjour (enchanté | enchantée) ?(madame | monsieur)
Source/fr (ravi | ravie) de (vous rencontrer | faire votre connaissance | vous revoir)
Source/fr (rebonjour | bonjour mademoiselle | bonjour à vous | soyez (le bienvenu | la bienvenue))
Source/en (hello | hi | welcome | good (morning | afternoon | evening)) ?(there | sir | madam)
Source/en ?(hello | hi) (nice | good | lovely | pleased) to (meet you | see you ?again)
Source/en (hiya | hey there | hello again | hi again | morning sir | morning madam)
Source/en (hello | hi) good (morning | afternoon | evening)
Source/en welcome to (the | our) (clinic | surgery | practice | hospital)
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
Source/fr ?bonjour je suis (le médecin | l'interne) qui (va s'occuper | s'occupe) de vous ?aujourd'hui
Source/fr je me présente je suis (le médecin | l'interne) ?(de garde | du service)
Source/fr je suis (un des médecins du service | interne en médecine | médecin généraliste | le médecin remplaçant)
Source/fr c'est moi le (médecin | docteur)
Source/en (I am | I'm) (a | the | your) ?(duty | emergency | on-call) (doctor | GP | physician)
Source/en ?(hello | hi) I'm one of the (doctors | GPs | physicians | registrars) ?(here | on duty | working) ?today
Source/en I'm the (doctor | GP) (on call | on duty | looking after you | who will be seeing you) ?today
Source/en (you're (speaking | talking) to | this is) (the doctor | one of the doctors)
Source/en I'm (a | the) (junior doctor | registrar | consultant | attending physician | resident)
Source/fr je suis (le médecin assistant | la médecin assistante)
Source/en I'm one of the emergency (docs | doctors)
Source/en I'm one of the gps at the (surgery | practice)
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
Source/fr je suis (l'infirmier | l'infirmière) (d'accueil | de garde | du service | qui s'occupe de vous)
Source/fr je me présente je suis (l'infirmier | l'infirmière)
Source/en (I am | I'm) (a | the | your) ?(triage | staff | practice) nurse
Source/en ?(hello | hi) I'm one of the nurses ?(here | on duty) ?today
Source/en I'm the nurse (looking after you | in charge | on duty) ?today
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
Source/fr on va (bien s'occuper de vous | prendre soin de vous | vous soigner)
Source/fr (on est | nous sommes | je suis) là pour vous aider
Source/en (we are | we're | I am | I'm) (going | here) to (take care of | look after | help) you
Source/en (we will | we'll | I'll) (take care of | look after | help) you
Source/en (we'll | we're going to) (take good care of you | get you sorted ?out | do our best for you)
Source/en (I'll | we'll) be looking after you
Source/en you're in good hands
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
Source/fr vous êtes (en lieu sûr | entre de bonnes mains) ?ici
Source/en (you are | you're) (safe ?here | in safe hands | in a safe place)
Source/en you're (perfectly | completely | quite) safe (here | with us)
Source/en this is a safe (place | space)
Target/fr Vous êtes en sécurité ici.
Target/en You are safe here.
Target/es Aquí está a salvo.
Target/ar أنتَ في أمان هنا.
Target/ar/female أنتِ في أمان هنا.
EndUtterance

Utterance
Source/fr (ne vous inquiétez pas | ne vous en faites pas | n'ayez pas peur | pas d'inquiétude)
Source/fr (pas de panique | ne vous tracassez pas | ne paniquez pas)
Source/fr il ne faut pas (vous inquiéter | avoir peur)
Source/en ?(please | try) (do not | not to) (worry | be afraid | be scared)
Source/en ?(there's) no need to (worry | panic | be frightened)
Source/en ?please do not (panic | be alarmed | be frightened)
Source/en it's nothing to be alarmed about
Source/en try not to fret
Target/fr Ne vous inquiétez pas.
Target/en Do not worry.
Target/es No se preocupe.
Target/ar لا تقلق.
Target/ar/female لا تقلقي.
EndUtterance

Utterance
Source/fr (tout ce que vous dites | ce que vous me dites | tout | ça | cela) (est | reste) (confidentiel | entre nous)
Source/fr je suis (tenu | tenue | soumis | soumise) au secret ?(médical | professionnel)
Source/fr (ça | tout ça) (restera entre nous | reste dans cette pièce)
Source/fr (tout ce qu'on se dit | notre entretien) (est couvert par le secret médical | restera confidentiel)
Source/en (everything ?(you say | you tell me) | what you tell me | this | this conversation) (is | stays) (confidential | private | between us)
Source/en (anything | whatever) (you say | you tell me | we discuss) (is | will be kept | remains) ?(strictly | completely) confidential
Source/en (this | everything) stays (in this room | between you and me)
Source/en you can (speak to me | tell me) in confidence
Source/fr c'est couvert par le secret médical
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
Source/fr (entrez | rentrez) (je vous en prie | donc)
Source/fr je vous en prie entrez
Source/en $please come (in | through)
Source/en (come on in | do come in | step inside)
Source/en come on through
Target/fr Entrez, s'il vous plaît.
Target/en Please come in.
Target/es Pase, por favor.
Target/ar تفضل بالدخول.
Target/ar/female تفضلي بالدخول.
EndUtterance

Utterance
Source/fr (asseyez-vous | installez-vous | prenez place) ?(ici | là) $svp
Source/fr $veuillez vous asseoir
Source/fr (je vous en prie | allez-y) (asseyez-vous | installez-vous)
Source/fr (je vous laisse | vous pouvez) (vous installer | prendre place | prendre une chaise)
Source/en $please (sit down | sit here | have a seat | take a seat) ?please
Source/en (grab a (seat | chair) | pull up a chair | sit yourself down | do sit down)
Source/en would you like to (sit down | take a seat | have a seat)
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
Source/fr je (vous laisse | vais vous faire) patienter ici ?(un instant)
Source/fr attendez-moi (ici | là)
Source/en $please (wait | stay) here ?(for me) ?please
Source/en (hang on | hold on | wait) here (a moment | for a bit)
Source/en would you mind waiting here
Source/en (sit | hang) tight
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
Source/fr (je vous laisse | vous pouvez) (patienter | vous installer | retourner) (en | dans la) salle d'attente
Source/en $please (wait in | go to | take a seat in | go back to) the waiting (room | area)
Source/en ?(could you | if you could) (have a seat | sit | pop back) ?out in the waiting (room | area)
Target/fr Attendez dans la salle d'attente.
Target/en Please wait in the waiting room.
Target/es Espere en la sala de espera.
Target/ar انتظر في قاعة الانتظار.
Target/ar/female انتظري في قاعة الانتظار.
EndUtterance

Utterance
Source/fr (suivez-moi | venez avec moi | venez par ici) $svp
Source/fr $veuillez me suivre
Source/fr (par ici s'il vous plaît | je vous invite à me suivre | vous venez avec moi)
Source/en $please (follow me | come with me | come this way) ?please
Source/en (this way please | if you'd like to follow me | come along with me)
Target/fr Suivez-moi, s'il vous plaît.
Target/en Please follow me.
Target/es Sígame, por favor.
Target/ar اتبعني من فضلكَ.
Target/ar/female اتبعيني من فضلكِ.
EndUtterance

Utterance
Source/fr je reviens ?(bientôt | tout de suite | dans un instant | vous voir)
Source/fr (je m'absente un instant | je repasse vous voir tout à l'heure)
Source/en (I will | I'll) (be | come) back ?(soon | shortly | in a moment)
Source/en (I'll be straight back | back in a (moment | bit))
Source/en I'm just (popping | stepping) out for a moment
Source/fr je repasse vous voir
Source/fr j'en ai pour un instant
Source/en I'll be back in a (tick | jiffy)
Target/fr Je reviens bientôt.
Target/en I will be back soon.
Target/es Vuelvo enseguida.
Target/ar سأعود قريبًا.
EndUtterance

Utterance
Source/fr (un | le) (médecin | docteur) (va venir | va passer | arrive | va) ?(vous voir)
Source/fr vous allez être (vu | vue) par (un | le) médecin
Source/fr le (médecin | docteur) (va vous recevoir | passera vous voir)
Source/en (a | the) doctor (will come ?(to see you) | will see you | is coming | will be with you) ?(soon | shortly)
Source/en (one of the doctors | the doctor) (will be (along | in | round) shortly | is on the way)
Source/en you'll be seen by a doctor ?(soon | shortly)
Target/fr Un médecin va venir vous voir.
Target/en A doctor will come to see you.
Target/es Un médico vendrá a verlo.
Target/es/female Un médico vendrá a verla.
Target/ar سيأتي طبيب لرؤيتكَ.
Target/ar/female سيأتي طبيب لرؤيتكِ.
EndUtterance

Utterance
Source/fr (désolé | désolée | pardon | excusez-nous | excusez-moi) (pour l'attente | pour le retard | de vous avoir fait attendre)
Source/fr (toutes mes excuses | je m'excuse | je suis (désolé | désolée | navré)) pour (l'attente | le retard)
Source/fr (excusez-moi | désolé | désolée) (j'ai | on a) pris du retard
Source/en ?(I am | I'm) sorry (for the (wait | delay) | to keep you waiting | about the wait)
Source/en (apologies | I apologise) for (the wait | the delay | keeping you waiting | running late)
Source/en sorry (I'm running late | we're running behind | you've had to wait ?(so long) | to have kept you)
Source/en sorry to keep you hanging around
Source/en sorry to keep you hanging on
Target/fr Nous regrettons cette attente.
Target/en I am sorry for the wait.
Target/es Disculpe la espera.
Target/ar نعتذر عن الانتظار.
EndUtterance

Utterance
Source/fr merci ?(beaucoup | bien) ?(madame | monsieur)
Source/fr je vous remercie
Source/fr merci (à vous | infiniment | pour (vos réponses | ces informations | ces précisions) | d'avoir répondu à mes questions)
Source/fr je vous remercie (beaucoup | madame | monsieur | pour vos réponses)
Source/en (thank you | thanks) ?(very much | so much)
Source/en (thank you | thanks) for (that | confirming ?that | telling me ?that | letting me know | sharing that | your time | answering my questions)
Source/en (many thanks | thanks a lot | much appreciated | I appreciate (it | that))
Source/en that's ?(really | very) (helpful | great) (thank you | thanks)
Target/fr Merci.
Target/en Thank you.
Target/es Gracias.
Target/ar شكرًا.
EndUtterance

Utterance
Source/fr au revoir ?(madame | monsieur)
Source/fr bon rétablissement
Source/fr prenez soin de vous
Source/fr ?(au revoir) (bonne continuation | bon retour) ?(madame | monsieur)
Source/fr (soignez-vous bien | portez-vous bien | remettez-vous vite | rentrez bien)
Source/fr je vous souhaite un (bon | prompt) rétablissement
Source/fr merci au revoir
Source/en (goodbye | bye | bye bye | get well soon | take care | I hope you feel better soon)
Source/en have a (good | nice | lovely | great) (evening | afternoon) ?(bye | goodbye)
Source/en (all the best | look after yourself | take care of yourself | take care now | bye for now | bye now | cheerio)
Source/en (take care | all the best | thank you | thanks) (bye | bye bye | goodbye)
Source/en ?I hope you (feel | get | are feeling) better ?soon
Source/en ?I wish you a (speedy | quick) recovery
Source/en feel better soon
Source/en mind yourself
Source/en mind how you go
Target/fr Au revoir, et bon rétablissement.
Target/en Goodbye, and get well soon.
Target/es Adiós, y que se mejore.
Target/ar مع السلامة، وأتمنى لكَ الشفاء.
Target/ar/female مع السلامة، وأتمنى لكِ الشفاء.
EndUtterance

# Understanding each other

Utterance
Source/fr cette traduction n'a pas été (vérifiée | relue) ?(par un interprète)
Source/fr cette traduction n'a pas été (validée | contrôlée) par un (interprète | traducteur)
Source/en this translation has not been (checked | reviewed) ?(by an interpreter)
Source/en no interpreter has (checked | verified) this translation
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
Source/fr j'ai ?encore quelques ?petites questions à vous poser
Source/fr $je_vais vous (interroger | poser (une série de | plusieurs | d'autres) questions)
Source/fr on va commencer par quelques questions
Source/en $i_will ask you (some | a few) ?more questions ?(with this device)
Source/en (can | may) I ask you (some | a few) ?more questions
Source/en (is it OK if | do you mind if) I ask ?you (some | a few) ?more questions
Source/en (I've got | I have) (a few | some) ?(more | other | quick | routine) questions ?(for you | to ask you)
Source/en $i_will ?just (go | run) through (some | a few) questions ?(with you)
Source/en just a few more questions
Target/fr Je vais vous poser des questions avec cet appareil.
Target/en I am going to ask you questions with this device.
Target/es Voy a hacerle preguntas con este aparato.
Target/ar سأطرح عليكَ أسئلة باستخدام هذا الجهاز.
Target/ar/female سأطرح عليكِ أسئلة باستخدام هذا الجهاز.
EndUtterance

Utterance
Source/fr (touchez | utilisez | appuyez sur) l'écran ?(pour répondre)
Source/fr répondez (sur l'écran | en touchant l'écran)
Source/fr (choisissez | sélectionnez | indiquez) votre réponse sur (l'écran | la tablette)
Source/en $please (touch | tap | use) the screen ?(to answer)
Source/en $please answer on the screen
Source/en $please (press | pick | choose | select) your answer on the screen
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
Source/fr (il vous faut | vous faut-il | vous aimeriez avoir) un (interprète | traducteur)
Source/fr $avez_vous besoin de quelqu'un pour traduire
Source/en (?do you (need | want) | would you like) (an interpreter | a translator)
Source/en (would it help to have | shall I get ?you | do you require) (an interpreter | a translator)
Source/en (do you need | would you like) someone to (translate | interpret) ?(for you)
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
Source/fr (on contacte | je fais venir | on fait appel à) un (interprète | traducteur)
Source/en (we are calling | we're calling | $we_will (call | get | book)) ?you (an interpreter | a translator)
Source/en (I'm | we're) (arranging | getting | phoning | trying to reach) (an interpreter | a translator)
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
Source/fr $est_ce_que vous me suivez
Source/fr $est_ce_que (tout est clair | j'ai été (clair | claire) | mes explications sont claires)
Source/fr $avez_vous ?bien (compris | saisi) (ce que je vous ai (dit | expliqué) | mes explications)
Source/fr (c'est ?bien compris | vous voyez ce que je veux dire)
Source/en ?do you understand ?(me | that | everything | the plan)
Source/en (does | did) ?all (that | this | it) ?all make sense ?(to you)
Source/en is (that | everything | the ?treatment plan) ?all clear
Source/en are you clear (on | about) (that | the plan)
Source/en (are you following ?me | do you follow ?me | are you with me so far)
Source/en (am I making sense | ?that make sense | is that making sense)
Source/en (have I (explained | made) that (clearly | clear) | was that clear | all clear so far)
Source/en (did you | have you) (get | got) all ?of that
Source/en (have you understood | did you understand) ?(everything | what I said)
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
Source/fr $pouvez_vous m'entendre ?correctement
Source/fr ?allô vous m'entendez (correctement | mieux | toujours)
Source/fr $est_ce_que (le son est bon | je parle assez fort)
Source/en (can | do) you ?still hear me ?(well | OK | okay | all right | alright | clearly | now)
Source/en are you (able to hear | hearing) me ?(OK | all right | properly)
Source/en (am I coming through | is the sound) (OK | clearly | all right)
Source/en (hello | hi) can you hear me ?(OK | all right)
Source/en (am I speaking loudly enough | can you hear what I'm saying)
Source/en is the line clear enough
Source/en is the line clear
Source/en is the (line | sound) (ok | alright) ?at your end
Target/fr M'entendez-vous bien ?
Target/en Can you hear me well?
Target/es ¿Me oye bien?
Target/ar هل تسمعني جيدًا؟
Target/ar/female هل تسمعينني جيدًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr (me voyez-vous | $est_ce_que vous me voyez) ?bien
Source/fr ($pouvez_vous me voir | $est_ce_que l'image est bonne)
Source/en can you see me ?(well | OK | okay | all right | clearly)
Source/en (is (my | the) (video | picture | camera) (working | coming through | clear) | are you able to see me)
Source/en has the (picture | video) come through (ok | alright)
Target/fr Me voyez-vous bien ?
Target/en Can you see me well?
Target/es ¿Me ve bien?
Target/ar هل تراني جيدًا؟
Target/ar/female هل ترينني جيدًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((savez-vous | $est_ce_que vous savez) | $pouvez_vous) lire ?(ceci | votre langue)
Source/fr $avez_vous appris à lire
Source/en $can_you read ?(this | your language)
Source/en (do you know how | did you learn) to read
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
Source/fr $est_ce_que (vous vous débrouillez | vous pouvez vous exprimer | on peut parler) en $$language
Source/fr (savez-vous | vous savez) parler $$language
Source/en (?do you | can you) (speak | understand) ?(any | some) $$language
Source/en ?(do you) (know | speak) (a little | a bit of) $$language
Source/en can you (get by | manage | talk to me) in $$language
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
Source/fr ?(pardon | excusez-moi) j'ai mal (entendu | compris) ?(vous pouvez répéter)
Source/fr (vous pouvez | pouvez-vous) (me redire ça | le redire | répéter ce que vous venez de dire)
Source/fr (vous disiez | vous avez dit quoi | redites-moi ça)
Source/en ?sorry $please (repeat ?that | say that again) ?please
Source/en what did you say
Source/en pardon
Source/en say again
Source/en ?sorry I missed (what you said | the last bit)
Source/en ?sorry (what was that | come again | I missed that | I beg your pardon)
Source/en (would you mind | do you mind) (repeating that | saying that again)
Source/en ?sorry (you're breaking up | you cut out | the line broke up) ?(can you say that again)
Source/en $please repeat (the last bit | what you just said)
Source/en say that again
Source/en (could | can) you run that (by | past) me again
Source/en you cut out there say that again
Target/fr Répétez, s'il vous plaît.
Target/en Please repeat that.
Target/es Repítalo, por favor.
Target/ar كرر ذلك من فضلكَ.
Target/ar/female كرري ذلك من فضلكِ.
EndUtterance

Utterance
Source/fr $est_ce ?bien (exact | ça | correct | juste)
Source/fr $est_ce_que j'ai bien compris
Source/fr (vous confirmez | vous me le confirmez)
Source/fr $est_ce (bien cela | un bon résumé)
Source/fr $est_ce_que ces informations sont (exactes | correctes)
Source/en is (that | this) ?all correct
Source/en is that right
Source/en have I (got that | understood) (correct | correctly)
Source/en (have I got | did I get) that right
Source/en (is that accurate | is that a fair summary | did I understand ?you correctly)
Source/en are (those | these) details correct
Target/fr Est-ce bien exact ?
Target/en Is that correct?
Target/es ¿Es correcto?
Target/ar هل هذا صحيح؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($êtes_vous | (en êtes-vous | $est_ce_que vous en êtes)) ?bien (sûr | sûre | certain | certaine)
Source/fr (sûr et certain | sûre et certaine | vous en avez la certitude)
Source/fr $êtes_vous (vraiment | absolument) (sûr | sûre) ?(de ça | de vous)
Source/en $are_you ?quite (sure | certain) ?(about that)
Source/en $are_you (absolutely | completely) (sure | certain) ?(of that)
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
Source/fr (on fait comme ça | on part là-dessus | ça marche pour vous | ça vous irait)
Source/fr $ça vous (paraît | semble) (bien | raisonnable | acceptable)
Source/fr ($êtes_vous | seriez-vous) (OK | d'accord | partant | partante) avec (ce plan | ce que je vous propose)
Source/fr $est_ce_que j'ai votre accord
Source/en ?do you agree
Source/en (is | would) that ?be (OK | okay | all right | alright | fine) ?(with you)
Source/en $are_you (happy | OK | okay) with (that | the plan | that plan)
Source/en (how does | how's) that sound
Source/en does that sound (OK | okay | all right | alright | good | reasonable | like a plan)
Source/en how do you feel about that
Source/en (does | would) that (work for | suit) you
Source/en (would you be | are you) happy (with that | to go ahead with that | to go with that)
Source/en (is that acceptable ?(to you) | are you on board with that | are you comfortable with that)
Source/en (sound | sounds) (good | OK | reasonable | fair) to you
Source/en (shall we (do | go with) that | happy with that | does that seem (reasonable | sensible | fair))
Source/fr ça vous va comme ça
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
Source/fr $avez_vous des (interrogations | questions (particulières | supplémentaires | là-dessus | avant de partir))
Source/fr $y_a_t_il (quelque chose | des points) que vous (voulez | aimeriez) (me demander | que je réexplique | éclaircir)
Source/fr (il vous reste des questions | besoin de précisions | des questions de votre côté)
Source/en ?($do_you_have | did you have) any ?(other | more | further) questions ?(for me | at all | ?that you (wanted | want | would like) to ask ?me)
Source/en ?(is there) anything ?else you (want | wanted | would like | 'd like) to ask ?me
Source/en ?(do you have) any questions (about (that | any of that | the plan | what I've said) | so far | before (we finish | you go))
Source/en ?(is there) anything (you'd like | you want) me to (explain | clarify | go over) ?again
Source/en (did you want | do you want | would you like) to ask ?me (anything | something) ?else
Source/en ?(do you have) any (queries | questions from your (side | end))
Source/fr vous avez des interrogations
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
Source/fr $avez_vous (quelque chose | d'autres choses) à (ajouter | rajouter | me signaler | préciser)
Source/fr $y_a_t_il (autre chose | quelque chose) (que je devrais savoir | dont vous voulez me parler)
Source/fr $est_ce_que (j'ai oublié quelque chose | vous voyez autre chose à me dire)
Source/fr vous (vouliez | souhaitez) (aborder | me parler d') autre chose
Source/en ?(is there) anything else ?(at all | ?that (you (want | would like | 'd like) to (tell me | add | mention | talk about | discuss) | I should (know ?about | be aware of) | comes to mind | I can help ?you with))
Source/en ?(is there) anything ?else (I've missed | I should have asked ?(you) ?about | we should (cover | talk about))
Source/en ?(is there) anything else (you think | you feel) (is | might be) (important | relevant)
Source/en (was there | is there) (anything | something) else you wanted to (mention | bring up | raise | discuss | say) ?today
Source/en (anything to add | anything else I need to know | anything else on your mind)
Source/fr vous avez des choses à rajouter
Source/en anything else you want to get off your chest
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
Source/fr (on y va | on commence | on peut démarrer | on peut y aller)
Source/fr $est_ce le bon moment pour (commencer | parler)
Source/en (can | shall | should) we (start | begin | get started)
Source/en $are_you (ready | OK | happy) to (start | begin | go ahead | continue | chat | talk)
Source/en are you ready
Source/en (shall we | can we) (make a start | get going | crack on | proceed)
Source/en is (now | this) ?still a (good | convenient) time ?(to talk | for you)
Source/en (are you all set | ready to (start | begin) | is it OK if we (start | begin))
Target/fr Pouvons-nous commencer ?
Target/en Can we start?
Target/es ¿Podemos empezar?
Target/ar هل يمكننا أن نبدأ؟
Answer yes/no
EndUtterance

Utterance
Source/fr $pouvez_vous parler (librement | en privé | tranquillement) ?ici
Source/fr $êtes_vous dans un endroit (calme | tranquille | privé)
Source/fr $pouvez_vous (me parler | discuter) (en toute confidentialité | à l'abri des oreilles)
Source/fr $êtes_vous au calme pour (parler | discuter)
Source/en $can_you (talk | speak) (freely | in private | privately) ?here
Source/en $are_you (in a | somewhere) (private | quiet | confidential | secure) ?(place | space | location | room) ?((where | so) (you can | you're OK to | you are OK to) (speak | talk | have a consultation) ?freely) ?($at_the_moment | today)
Source/en $are_you somewhere (you can | where you can | you're able to) (talk | speak) (privately | openly | in confidence)
Source/en do you have (some | enough) privacy ?(where you are | to talk)
Source/en is this a private (enough place | place) to talk
Source/en are you somewhere you can (talk | speak) freely
Target/fr Pouvez-vous parler en privé ici ?
Target/en Can you talk in private here?
Target/es ¿Puede hablar en privado aquí?
Target/ar هل يمكنكَ التحدث بخصوصية هنا؟
Target/ar/female هل يمكنكِ التحدث بخصوصية هنا؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((préférez-vous | $est_ce_que vous préférez) | (voulez-vous | $est_ce_que vous voulez)) (me parler | me voir | être) (seul | seule | en privé)
Source/fr (vous préférez | vous aimeriez mieux) qu'on (se parle | se voie | discute) (en tête à tête | seul à seul)
Source/en would you (prefer to | rather | like to) (talk to | speak to | see) me (alone | on your own | in private)
Source/en would (it be easier | you feel more comfortable) (to talk | talking) (by yourself | on your own | privately)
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
Source/fr (vous préférez | vous aimeriez mieux) que ce soit une femme ?(qui vous examine)
Source/en would you (prefer | like | rather see) (a woman ?(to examine you) | a female (doctor | nurse | clinician))
Source/en would you (be more comfortable with | rather have | rather be examined by) a (female | lady | woman) doctor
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
Source/fr (puis-je | je peux) (avoir | connaître | vous demander) votre nom ?(et ?votre prénom)
Source/fr (pouvez-vous | vous pouvez) me (donner | rappeler | confirmer) (votre nom ?(de famille) | vos nom et prénom)
Source/fr (c'est à quel nom | à qui ai-je l'honneur | nom et prénom s'il vous plaît | quels sont vos nom et prénom)
Source/en ($please (write ?down | confirm | give me | tell me | state) | $what_is | (can | could | may) I ?(just | please) (have | take | get | confirm | check)) your ?full name ?(for me) ?please
Source/en your ?full name ?is
Source/en who am I (speaking | talking) (to | with) ?(today | please)
Source/en (can | could | may) I ?just ask (your name | what your name is | who I'm speaking to)
Source/en ($what_is | can I have | could you confirm) your (surname | last name | family name)
Source/en (what was | remind me of) your name ?again
Source/en (can we | let's) start (with | by confirming) your ?full name
Source/fr vous êtes (madame | monsieur) comment
Source/en can I grab your full name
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
Source/fr (pouvez-vous | vous pouvez) me (donner | rappeler | confirmer) (votre nom | vos nom prénom | votre nom votre prénom) et ?votre date de naissance
Source/fr nom prénom ?et date de naissance $svp
Source/fr ($je_vais vérifier | pouvez-vous décliner) votre identité
Source/en ($please ?just (write ?down | confirm | give me | tell me) | $what_is | (can | could | may) I ?(just | please) (have | take | get | confirm | check | get you to confirm)) your ?full name and ?your (date of birth | DOB) ?(for me) ?please
Source/en before we (start | begin | go any further) (can | could) (I | you) ?just confirm your ?full name and ?your date of birth
Source/en (can we | let's | can I) start (with | by (confirming | checking | taking)) your ?full name and ?your date of birth
Source/en (would you mind (confirming | telling me | giving me) | I ?just need to (confirm | check) | if you could ?just confirm) your ?full name and ?your date of birth
Source/en ?your ?full name and ?your (date of birth | birth date | birthday) ?please
Source/en (can | could) (I | you) ?just (confirm | verify) your (identity | date of birth and ?your ?full name)
Target/fr Écrivez votre nom et votre date de naissance.
Target/en Please write down your name and date of birth.
Target/es Escriba su nombre y su fecha de nacimiento.
Target/ar اكتب اسمكَ وتاريخ ميلادكَ.
Target/ar/female اكتبي اسمكِ وتاريخ ميلادكِ.
EndUtterance

Utterance
Source/fr (écrivez | $dites_moi | donnez-moi) votre nom et votre âge
Source/fr comment vous appelez-vous et quel âge avez-vous
Source/fr (pouvez-vous | vous pouvez) me (donner | rappeler) votre nom et votre âge
Source/en ($please (write ?down | confirm | tell me) | (can | could) I ?just (have | take | confirm | check)) your ?full name and ?your age ?please
Source/en ($what_is | can I (get | ask) | could you give me) your ?full name and (?your age | how old you are | how old are you)
Source/en ?your name and ?your age please
Target/fr Écrivez votre nom et votre âge.
Target/en Please write down your name and age.
Target/es Escriba su nombre y su edad.
Target/ar اكتب اسمكَ وعمركَ.
Target/ar/female اكتبي اسمكِ وعمركِ.
EndUtterance

Utterance
Source/fr ?(écrivez | $dites_moi | quelle est | donnez-moi) votre (adresse | code postal) $svp
Source/fr (pouvez-vous | vous pouvez) me (donner | confirmer | rappeler) votre adresse ?postale
Source/fr (vous habitez à quelle adresse | à quelle adresse habitez-vous | c'est quoi votre adresse)
Source/en ?($please ?just (write ?down | confirm | give me | tell me) | $what_is | (can | could) I ?just (have | take | confirm | check)) your (?home address | postcode) ?(for me) ?please
Source/en (can | could) (you | I) ?just (confirm | check) your address and ?your postcode
Source/en ($what_is | can I get) your (street address | current address | mailing address | zip code)
Source/fr vous êtes domicilié (où | à quelle adresse)
Target/fr Écrivez votre adresse, s'il vous plaît.
Target/en Please write down your address.
Target/es Escriba su dirección, por favor.
Target/ar اكتب عنوانكَ من فضلكَ.
Target/ar/female اكتبي عنوانكِ من فضلكِ.
EndUtterance

Utterance
Source/fr ?(écrivez | $dites_moi | quel est | donnez-moi) votre numéro de (téléphone | portable)
Source/fr à quel numéro peut-on vous joindre
Source/fr (vous avez | laissez-moi) un numéro (où | auquel) on peut vous (joindre | rappeler)
Source/fr (pouvez-vous | vous pouvez) me (donner | laisser | confirmer) votre (numéro de téléphone | portable | téléphone)
Source/en ($please (write ?down | confirm | give me) | $what_is | can I (have | take | confirm)) your (phone | telephone | mobile | contact) number
Source/en (what's the best number | what number can we use | is there a number) to (reach | call | contact) you ?on
Source/en ($what_is | can I get) your (cell ?phone number | callback number)
Source/fr c'est quoi votre numéro de (natel | gsm)
Source/en what's the best number to (ring | call | reach) you on
Source/en what's the best number to (get | reach) you on
Target/fr Écrivez votre numéro de téléphone, s'il vous plaît.
Target/en Please write down your phone number.
Target/es Escriba su número de teléfono, por favor.
Target/ar اكتب رقم هاتفكَ من فضلكَ.
Target/ar/female اكتبي رقم هاتفكِ من فضلكِ.
EndUtterance

Utterance
Source/fr (écrivez | quelle est | donnez-moi) votre adresse (e-mail | mail | électronique)
Source/fr (vous pouvez me (donner | laisser) | c'est quoi | quel est) votre (mail | e-mail | courriel)
Source/en ($please (write ?down | confirm | give me) | $what_is | can I (have | confirm)) your email ?address
Source/en (what's the best email ?address for you | what email ?address (shall | can) we use | could I take your email)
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
Source/fr (comment vous l'écrivez | ça s'écrit comment | vous pouvez me le (noter | marquer) ?ici)
Source/en $please (write (it | that) down ?(here | for me) | spell (it | that) ?(for me))
Source/en how do you spell (it | that)
Source/en (how is (it | that) (spelt | spelled) | $please (jot (it | that) down | put (it | that) in writing))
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
Source/fr (pouvez-vous | vous pouvez) me (donner | rappeler | confirmer) votre date de naissance
Source/fr (rappelez-moi | donnez-moi | je peux avoir) votre date de naissance $svp
Source/fr vous êtes (né | née) (à quelle date | le combien)
Source/fr date de naissance $svp
Source/en ?($what_is | $please (confirm | tell me) | (can | could) I ?just (have | take | confirm | check)) ?your date of birth ?(for me) ?please
Source/en when were you born
Source/en ($what_is | can I get | may I have | could you give me | remind me of) your (birth date | DOB)
Source/en (would you mind confirming | I ?just need to check | can I ?just (ask | get) | could you ?just (give me | verify)) your date of birth
Source/en (when is your birthday | what date were you born ?on | you were born when)
Source/fr redonnez-moi votre date de naissance
Source/en could you give me your date of birth for the records
Source/en can I grab your date of birth
Source/en can you confirm your dob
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
Source/fr (pouvez-vous | vous pouvez) me (donner | rappeler) votre âge
Source/fr (puis-je | je peux) (vous demander | connaître | savoir) (votre âge | quel âge vous avez)
Source/fr (ça vous fait quel âge | vous êtes (âgé | âgée) de combien | rappelez-moi votre âge)
Source/fr (quel âge avez-vous | vous avez quel âge) (madame | monsieur | exactement | s'il vous plaît)
Source/en how old are you ?(now | please)
Source/en ($tell_me | can I ?just (ask | check | confirm)) how old you are ?please
Source/en ?($what_is | $please confirm | can I ?just (have | confirm | check)) your age ?please
Source/en (what age are you | you're how old)
Source/en (may I ask | do you mind me asking | remind me) (how old you are | your age)
Source/en how old (did you say you (are | were) | does that make you)
Source/en (can | could) (you tell me | I get | I take) your age
Source/en what age are you these days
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
Source/fr (vous avez apporté | je peux voir) (une pièce d'identité | un document d'identité | vos papiers d'identité)
Source/en $do_you_have (?(any | some | your) (ID | identification) | a passport | an identity (document | card)) ?(with you | on you)
Source/en (did you bring | can I see | have you brought) ?(some | any) (photo ID | ID | proof of identity)
Source/en have you got photo id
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
Source/fr ($avez_vous (la sécurité sociale | la sécu | une caisse maladie) | $êtes_vous (affilié | affiliée) à la sécurité sociale)
Source/en $do_you_have ?(any | an | your) ?(health | medical) insurance ?card
Source/en $are_you insured
Source/en (are you covered by ?any (insurance | a health plan) | do you have ?any (health | medical) (cover | coverage))
Source/fr vous êtes affilié à une (mutuelle | caisse maladie)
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
Source/fr $êtes_vous (suivi | suivie) par un (médecin traitant | ?médecin généraliste)
Source/fr $avez_vous (déclaré un médecin traitant | un médecin que vous voyez d'habitude)
Source/en $do_you_have a (GP | (regular | family | usual) (doctor | GP))
Source/en $are_you registered with a (GP | doctor | practice)
Source/en who is your (GP | doctor)
Source/en $do_you_have (a primary care (doctor | physician | provider) | your own (GP | doctor))
Source/en is there a (doctor | GP) ?that you (normally | usually) see
Source/fr vous avez un médecin qui vous suit en ville
Source/en are you registered with a (surgery | practice)
Source/en do you have a primary care (provider | physician)
Target/fr Avez-vous un médecin habituel ?
Target/en Do you have a regular doctor?
Target/es ¿Tiene médico de cabecera?
Target/ar هل لديكَ طبيب تراجعه عادةً؟
Target/ar/female هل لديكِ طبيب تراجعينه عادةً؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous ?(un | pris) rendez-vous
Source/fr (vous aviez rendez-vous | vous venez sur rendez-vous | vous avez rendez-vous aujourd'hui)
Source/en $do_you_have an appointment
Source/en did you (book | make) an appointment
Source/en (are you booked in | have you (booked | scheduled) ?(an appointment)) ?(for today)
Target/fr Avez-vous un rendez-vous ?
Target/en Do you have an appointment?
Target/es ¿Tiene cita?
Target/ar هل لديكَ موعد؟
Target/ar/female هل لديكِ موعد؟
Answer yes/no
EndUtterance

Utterance
Source/fr $êtes_vous déjà (venu | venue) (ici | chez nous | dans cet hôpital)
Source/fr $avez_vous déjà (consulté | été (soigné | soignée)) (ici | chez nous | dans le service)
Source/en ($have_you | $have_you_ever) been (here | to this (hospital | clinic)) ?before
Source/en (have we seen you | have you been (a patient | seen | treated)) here before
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
Source/fr $êtes_vous (venu | venue) avec (quelqu'un | un proche)
Source/fr ($avez_vous un accompagnant | quelqu'un est venu avec vous)
Source/en is ?there (someone | anyone | anybody) ?else ?(here | there) with you ?$at_the_moment
Source/en did (someone | anyone) come with you
Source/en (have you got | do you have | did you bring) (anyone | someone | somebody) with you ?(today | $at_the_moment)
Source/en (has (anyone | anybody) come ?in with you | did you come with (anyone | someone))
Source/en have you got (anyone | somebody) here with you
Source/en is (anyone | anybody) in the room with you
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
Source/fr $y_a_t_il quelqu'un (à prévenir | à contacter | qu'on doit avertir)
Source/fr (souhaitez-vous | vous souhaitez) qu'on (contacte | avertisse) (vos proches | quelqu'un de votre famille)
Source/en (do you want | would you like) (us | me) to (call | contact | phone) (someone | anyone | your family | your next of kin)
Source/en who is your (next of kin | emergency contact)
Source/en is there (anyone | someone) (you'd like us to | we should) (call | ring | contact | notify) ?(for you)
Source/en (shall | should) (I | we) (ring | call | tell) (your family | a relative | a friend)
Source/en shall we phone your family
Target/fr Voulez-vous que nous prévenions un proche ?
Target/en Do you want us to call a relative or friend?
Target/es ¿Quiere que avisemos a un familiar o amigo?
Target/ar هل تريد أن نتصل بقريب أو صديق؟
Target/ar/female هل تريدين أن نتصل بقريب أو صديق؟
Answer yes/no
EndUtterance

Utterance
Source/fr $êtes_vous (chez vous | à la maison) ?$en_ce_moment
Source/fr (vous m'appelez de chez vous | $êtes_vous à votre domicile ?$en_ce_moment)
Source/en $are_you at home ?$at_the_moment
Source/en where are you $at_the_moment
Source/en are you (calling | ringing | speaking to me) from home ?today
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
Source/fr bonjour ?(madame | monsieur) (qu'est-ce qui vous amène | que puis-je faire pour vous | qu'est-ce qui vous arrive) ?aujourd'hui
Source/fr (il vous arrive quoi | c'est quoi le souci) ?aujourd'hui
Source/fr ($dites_moi | expliquez-moi | racontez-moi) ?(un peu) (ce qui vous (amène | arrive) | ce qui se passe | pourquoi vous (êtes là | venez))
Source/fr pour (quelle raison | quel motif | quel problème) (venez-vous | consultez-vous | vous venez | vous consultez | $êtes_vous (là | venu | venue)) ?(aujourd'hui | aux urgences)
Source/fr qu'est-ce qui vous (a (amené | amenée | poussé | poussée) à | amène à) (consulter | venir) ?(aujourd'hui | aux urgences)
Source/fr (quelle est la raison de votre (venue | visite | consultation) | quel est ?(le | votre) motif de consultation)
Source/fr (en quoi (puis-je | je peux) vous (aider | être utile) | qu'est-ce qu'on peut faire pour vous)
Source/fr vous venez (me voir | nous voir | aux urgences | aujourd'hui) (pour quoi | pourquoi | à quel sujet)
Source/en what (brings | brought | has brought) you ?(here | in | to hospital | to see me) ?today
Source/en (how (can | may) I help ?you | what can I do for you) ?(today | this (morning | afternoon | evening))
Source/en ($what_is | what seems to be) the (problem | matter | trouble | main problem) ?today
Source/en ?$tell_me ?(a bit about) (what's | what has) been (going on | happening | bothering you | troubling you)
Source/en what's (wrong | going on)
Source/en why have you come ?(in | today)
Source/en (hello | hi | good (morning | afternoon)) (how can I help ?you | what can I do for you | what brings you in) ?today
Source/en (what can I help ?you with | how can I be of (help | assistance) | how can we help ?you | what can we do for you) ?today
Source/en what (did you want | would you like | do you want) to (talk about | discuss | see me about) ?today
Source/en ($what_is | $tell_me) the reason (for your (visit | call | appointment) | you've come in | you're here) ?today
Source/en (what are you here (for | about) | why are you here | what are you calling about | what are we seeing you for) ?today
Source/en what (made you | prompted you to) (come in | call | book ?(this | the) appointment) ?today
Source/en $tell_me (what the (problem | matter | trouble) is | what's brought you ?(in | here) | why you've come | how I can help) ?today
Source/en (what's been the (problem | trouble | matter) | what seems to be (wrong | bothering you | the issue) | what's brought you ?(in | here | along)) ?today
Source/fr qu'est-ce qui cloche
Source/fr quel bon vent vous amène
Source/fr qu'est-ce qui (nous | me) vaut votre visite
Source/fr qu'est-ce qui vous fait venir (aux urgences | au cabinet)
Source/fr qu'est-ce qui vous a (fait | décidé à) venir
Source/fr qu'est-ce qui vous a fait venir aux urgences
Source/fr qu'est-ce qui nous vaut votre visite
Source/fr vous consultez pour quel motif
Source/fr on vous voit pour quoi
Source/en what's prompted the call
Source/en what did you want to chat about
Source/en what are you ringing about
Source/en what's brought you ?up to (a and e | emergency | urgent care)
Source/en what's the story today
Source/en how did you end up in here
Source/en what landed you in (the er | hospital)
Source/en fill me in on what's been going on
Source/en what's got you in here
Source/en why have you come to (emergency | the er | a and e)
Source/en what's the matter with you
Source/en what's ailing you
Source/en what made you (ring | call) the ambulance
Source/en what's prompted the call ?today
Source/en what did you want to (chat | talk) about
Source/en talk me through what's been (happening | going on)
Source/en what prompted (the | your) call
Source/en what's led you to (ring | call) us
Source/en what have you booked in about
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
Source/fr (qu'est-ce qui est | c'est quoi) le plus (gênant | pénible | difficile à supporter) ?(pour vous)
Source/fr (quel symptôme | qu'est-ce qui) vous (embête | handicape | pèse) le plus
Source/fr quelle est votre (plainte | gêne) principale
Source/en (what | which) (bothers | is bothering | troubles) you ?the most
Source/en $what_is (the | your) (main | worst) symptom
Source/en (what's | what is) (the worst (thing | part) ?(for you) | troubling you ?the most | giving you the most trouble)
Source/en (of all ?(of) (these | those | your symptoms) which is the worst | which symptom (is the worst | bothers you ?the most))
Source/en what would you say is the (biggest | main) (problem | issue) for you
Source/fr c'est quoi qui vous embête le plus
Source/en what's bugging you the most
Source/en what's getting to you the most
Source/en which bit is the most troublesome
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
Source/fr bonjour ?(madame | monsieur) comment (allez-vous | ça va | vous allez)
Source/fr (ça va comment | vous allez comment | comment vous portez-vous) ?(aujourd'hui | ce matin)
Source/fr comment (vous sentez-vous | vous vous sentez) (globalement | dans l'ensemble | ce matin | de manière générale)
Source/fr $dites_moi comment vous vous sentez
Source/en how (are you ?(feeling | doing) | do you feel | have you been ?feeling) ?(today | $at_the_moment | in yourself | generally | overall)
Source/en (how are things ?(with you) | how's it going | how are you (getting on | keeping | holding up)) ?today
Source/en (hello | hi | good (morning | afternoon)) how are you ?(doing | feeling) ?today
Source/en $tell_me how (you feel | you're feeling | you've been feeling) ?(in yourself | today)
Source/en how (are you feeling | do you feel) (in general | this (morning | afternoon | evening))
Source/en how have you been keeping
Source/en how are you bearing up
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
Source/fr $ça vous (inquiète | préoccupe | tracasse | fait peur)
Source/fr $avez_vous des (inquiétudes | craintes | préoccupations) ?(particulières | à ce sujet)
Source/fr $est_ce_que vous vous (faites du souci | inquiétez)
Source/en $are_you (worried | concerned) ?(about (anything | something | this | it)) ?(in particular)
Source/en ?(is there | was there) anything ?(in particular | specific) ?that (you are | you're | you were) ?particularly (worried | concerned) about
Source/en ?$do_you_have any ?particular (worries | concerns)
Source/en what are you (worried | concerned) about
Source/en is (anything | something | this | that) (worrying | concerning) you ?(in particular)
Source/en (does | did) (it | this | that) (worry | concern | frighten) you
Source/en (what's | what is) (worrying you | your (main | biggest) (worry | concern))
Source/en (did you have | have you got) any (specific | particular) (worries | concerns | fears) ?(about (it | this))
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
Source/fr ($ça vous fait craindre | vous redoutez | vous avez peur de) quelque chose de grave
Source/en $are_you (afraid | worried | scared) (?that (it's | it is | it could be) | about) something serious
Source/en (do you (fear | worry) | are you (frightened | concerned)) ?that (it | this) (might | could) be ?something (serious | nasty)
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
Source/fr ((d'après vous | pour vous) (ça vient de quoi | c'est lié à quoi | qu'est-ce que c'est) | vous pensez que c'est dû à quoi)
Source/fr (à quoi (attribuez-vous | vous attribuez) (ça | vos symptômes) | vous mettez ça sur le compte de quoi)
Source/fr $avez_vous (une explication | une hypothèse | une idée de ce que ça (peut | pourrait) être)
Source/en ?$do_you_have any (idea | ideas | thoughts) ?(as to | about | of | on) what (could | might) be (causing (it | this | your symptoms) | going on | the cause)
Source/en what (do you think | were you thinking) (is | might be | could be) (going on | causing (it | this) | the cause)
Source/en what do you think (it | this) (is | might be | could be)
Source/en do you know what (caused | is causing) (it | this)
Source/en what do you (put (it | this) down to | reckon (it is | is causing it) | think is behind (it | this))
Source/en (do you have | have you got | have you had) any (theories | thoughts | ideas) ?(yourself | of your own) (about | on | as to) (the cause | what (it | this) (is | might be | could be))
Source/en any idea (why this is happening | what's causing (it | this) | where (it | this) (came | comes) from)
Source/fr vous pensez que ça vient de quoi
Source/fr vous pensez à quoi comme cause
Source/en any thoughts on what it might be
Source/en what's your gut feeling about it
Source/en any theories about what's behind it
Source/en can you put it down to anything
Source/en any thoughts on what's behind it
Source/en what do you reckon is going on
Source/en what's your gut feeling about the cause
Source/en any theories ?(about the cause)
Target/fr Avez-vous une idée de la cause ?
Target/en Do you have an idea of the cause?
Target/es ¿Tiene idea de cuál es la causa?
Target/ar هل لديكَ فكرة عن السبب؟
Target/ar/female هل لديكِ فكرة عن السبب؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (cherché des informations | regardé sur internet) ?(à ce sujet)
Source/fr ($avez_vous fait des recherches ?(sur internet | là-dessus) | vous vous êtes (renseigné | renseignée) ?(sur internet | là-dessus))
Source/en $have_you (looked (it | anything | your symptoms) up | read (anything | about it)) ?(online | on the internet)
Source/en (have you googled | did you google | did you look up) (it | this | your symptoms)
Source/en $have_you done any (research | reading) ?(about (it | this) | online)
Target/fr Avez-vous cherché des informations à ce sujet ?
Target/en Have you looked up information about it?
Target/es ¿Ha buscado información sobre esto?
Target/ar هل بحثتَ عن معلومات حول هذا؟
Target/ar/female هل بحثتِ عن معلومات حول هذا؟
Answer yes/no
EndUtterance

Utterance
Source/fr (qu'attendez-vous | $qu_est_ce_que vous attendez) de (cette consultation | moi | nous)
Source/fr quelles sont vos attentes ?(aujourd'hui | pour cette consultation)
Source/fr $qu_est_ce_que vous (espérez de cette consultation | aimeriez qu'on fasse ?(pour vous))
Source/en what (are | were) you hoping (for | to get | I could do ?(for you)) ?((from | out of) (this | today's) (visit | consultation) | today)
Source/en ?(is there | was there) anything ?(in particular) you were hoping (for | I could do ?(for you)) ?today
Source/en what would you like (to get out of (today | this (appointment | consultation)) | (me | us) to do ?(for you | about it) today)
Source/en (what are your expectations ?(for today) | what were you expecting ?(from) today | how were you hoping I could help)
Source/fr vous attendez quoi de moi
Source/fr vous espérez quoi en venant ici
Source/en what were you hoping to get out of today
Source/en what would you like to come out of this
Source/en what were you hoping we'd do
Source/en what were you hoping to get out of (today | this call)
Source/en what were you hoping to get out of (today | this appointment)
Source/en what would you like to come away with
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

# More ways to say sentences that a variable gives

Utterance
Source/fr vous vous faites du mauvais sang
Source/fr ça vous tracasse
Source/fr ça vous (angoisse | tracasse)
Source/en is anything playing on your mind
Source/en is it playing on your mind
Source/en ?(is there) anything in particular worrying you
Source/en is anything in particular worrying you
Source/en is it preying on your mind
Target/fr Êtes-vous inquiet ?
Target/en Are you worried?
EndUtterance

Utterance
Source/fr vous avez déjà un dossier chez nous
Target/fr Êtes-vous déjà venu ici ?
Target/en Have you been here before?
EndUtterance
