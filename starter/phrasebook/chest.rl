# The heart and the lungs, colds, and allergic reactions.
# Every line is model-written. No interpreter or clinician has reviewed it.

Origin model-written

Domain
Name chest and breathing
SourceLanguage fr en
TargetLanguages fr en es ar
EndDomain

# Symptoms

TrLex $$chest source/fr="($de_la | une) toux" source/en="$a cough | any coughing" fr="de la toux" en="a cough" es="tos" ar="سعال"
TrLex $$chest source/fr="$du_mal_à respirer | $une (dyspnée | gêne respiratoire) | $des difficultés respiratoires | le souffle court | $un essoufflement" source/en="$trouble breathing | $problems with your breathing | $any (shortness of breath | breathlessness | dyspnoea | dyspnea | breathing (difficulties | difficulty | problems))" fr="du mal à respirer" en="trouble breathing" es="dificultad para respirar" ar="صعوبة في التنفس"
TrLex $$chest source/fr="une respiration (qui siffle | sifflante) | $des (sifflements ?(en respirant | dans la poitrine) | sibilants)" source/en="$any (wheezing | wheeze | wheeziness) | a wheeze" fr="une respiration qui siffle" en="wheezing" es="silbidos al respirar" ar="صفير عند التنفس"
TrLex $$chest source/fr="la poitrine serrée | $une oppression ?(thoracique | dans la poitrine) | un (poids sur | serrement dans) la poitrine" source/en="$any ((tightness | pressure | heaviness) (in | on | across) $your chest | chest tightness) | a tight chest" fr="la poitrine serrée" en="tightness in your chest" es="opresión en el pecho" ar="إحساس بالضغط أو الشد في الصدر"
TrLex $$chest source/fr="$des palpitations | le cœur qui (bat (vite | fort) | s'emballe) | $une tachycardie" source/en="a racing or pounding heart | $any (palpitations | (funny | skipped | missed) (beats | heartbeats) | fluttering in your chest) | a (racing | pounding | fast) (heart | heartbeat)" fr="des palpitations" en="a racing or pounding heart" es="palpitaciones" ar="خفقان في القلب"
TrLex $$chest source/fr="les chevilles (gonflées | enflées | qui gonflent) | $des œdèmes (des membres inférieurs | aux chevilles)" source/en="$any (swollen ankles | ankle (swelling | oedema))" fr="les chevilles gonflées" en="swollen ankles" es="los tobillos hinchados" ar="تورم في الكاحلين"
TrLex $$chest source/fr="$des (crachats | expectorations | glaires)" source/en="$any (phlegm | sputum)" fr="des crachats" en="phlegm" es="flemas" ar="بلغم"
TrLex $$chest source/fr="$un rhume | $une rhinopharyngite" source/en="a cold | $any (cold | coryzal | cold-like) symptoms" fr="un rhume" en="a cold" es="un resfriado" ar="زكام"
TrLex $$chest source/fr="le nez qui coule | $une rhinorrhée | $un écoulement nasal" source/en="$a runny nose | $any (nasal discharge | rhinorrhoea)" fr="le nez qui coule" en="a runny nose" es="goteo nasal" ar="سيلان الأنف"
TrLex $$chest source/fr="le nez (bouché | pris) | $une (congestion | obstruction) nasale" source/en="$a (blocked | stuffy) nose | $any ?nasal congestion" fr="le nez bouché" en="a blocked nose" es="la nariz tapada" ar="انسداد الأنف"
TrLex $$chest source/fr="$des éternuements" source/en="$any sneezing" fr="des éternuements" en="sneezing" es="estornudos" ar="عطاس"
TrLex $$chest source/fr="mal (à la | de) gorge | $des maux de gorge | $une odynophagie" source/en="$a sore throat | $any (sore throats | throat pain | pain in $your throat)" fr="mal à la gorge" en="a sore throat" es="dolor de garganta" ar="ألم في الحلق"
TrLex $$chest source/fr="la voix (enrouée | cassée | rauque) | $une dysphonie" source/en="$a (hoarse | croaky) voice | $any (hoarseness | (change | changes) (in | to) your voice)" fr="la voix enrouée" en="a hoarse voice" es="la voz ronca" ar="بحة في الصوت"

ApplyTemplate symptom_now "$$chest"
ApplyTemplate symptom_lately "$$chest"
ApplyTemplate symptom_since "$$chest"
ApplyTemplate symptom_before "$$chest"

# The heart

Utterance
Source/fr ?($présentez_vous | $avez_vous_eu) ($une douleur thoracique | $des (douleurs thoraciques | précordialgies))
Source/en ?($do_you_have | $have_you_had) $any (chest discomfort | (pain | pains) across your chest)
Target/fr Avez-vous mal à la poitrine ?
Target/en Do you have pain in your chest?
Target/es ¿Tiene dolor en el pecho?
Target/ar هل تشعر بألم في الصدر؟
Target/ar/female هل تشعرين بألم في الصدر؟
Target/fa آیا قفسهٔ سینه‌تان درد می‌کند؟
Target/sq A keni dhimbje në kraharor?
Target/ti ኣብ ኣፍልብኻ ቃንዛ ኣለካ ድዩ?
Target/ti/female ኣብ ኣፍልብኺ ቃንዛ ኣለኪ ድዩ?
Target/uk У вас болить у грудях?
Answer yes/no
Urgent
Key
EndUtterance

Utterance
Source/fr (où | à quel endroit) (dans | de) la poitrine ?($avez_vous mal)
Source/fr où $avez_vous mal dans la poitrine
Source/en (where | whereabouts) ?exactly (in | on) (your | the) chest ?(is ($the_pain | it) | does it hurt)
Target/fr À quel endroit de la poitrine avez-vous mal ?
Target/en Where in your chest is the pain?
Target/es ¿En qué parte del pecho le duele?
Target/ar في أي مكان من الصدر تشعر بالألم؟
Target/ar/female في أي مكان من الصدر تشعرين بالألم؟
Answer body map
EndUtterance

Utterance
Source/fr $la_douleur_est (au (milieu | centre) de la poitrine | rétrosternale | derrière le sternum)
Source/en is ($the_pain | it) (in the (middle | centre) of (your | the) chest | retrosternal | behind (your | the) breastbone)
Target/fr La douleur est-elle au milieu de la poitrine ?
Target/en Is the pain in the middle of your chest?
Target/es ¿El dolor está en el centro del pecho?
Target/ar هل الألم في وسط الصدر؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr (votre cœur bat-il | $est_ce_que (votre | le) cœur bat | (sentez-vous | $est_ce_que vous sentez) votre cœur battre) ?plus vite ?(que d'habitude)
Source/en (is your heart | (do | can) you feel your heart | $have_you (noticed | felt) your heart) (beating (faster | fast | quickly) | racing) ?(than (usual | normal))
Target/fr Votre cœur bat-il plus vite que d'habitude ?
Target/en Is your heart beating faster than usual?
Target/es ¿El corazón le late más rápido de lo normal?
Target/ar هل ينبض قلبكَ أسرع من المعتاد؟
Target/ar/female هل ينبض قلبكِ أسرع من المعتاد؟
Answer yes/no
EndUtterance

Utterance
Source/fr (votre cœur bat-il | $est_ce_que (votre | le) cœur bat) (régulièrement | de façon régulière)
Source/en (is your (heartbeat | pulse | heart rhythm) | does your (heartbeat | pulse) feel) (regular | steady)
Target/fr Votre cœur bat-il régulièrement ?
Target/en Is your heartbeat regular?
Target/es ¿El corazón le late de forma regular?
Target/ar هل نبض قلبكَ منتظم؟
Target/ar/female هل نبض قلبكِ منتظم؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($avez_vous | (portez-vous | $est_ce_que vous portez)) (un (stimulateur ?cardiaque | pacemaker) | une pile cardiaque)
Source/en $do_you_have a pacemaker
Target/fr Avez-vous un stimulateur cardiaque ?
Target/en Do you have a pacemaker?
Target/es ¿Lleva marcapasos?
Target/ar هل لديكَ جهاز مزروع لتنظيم ضربات القلب؟
Target/ar/female هل لديكِ جهاز مزروع لتنظيم ضربات القلب؟
Answer yes/no
EndUtterance

# Breathing

Utterance
Source/fr ($êtes_vous | (vous sentez-vous | $est_ce_que vous vous sentez)) ?plus (essoufflé | essoufflée | dyspnéique | à bout de souffle | (gêné | gênée) pour respirer)
Source/fr ((respirez-vous | $est_ce_que vous respirez) mal | (manquez-vous | $est_ce_que vous manquez) d'air)
Source/en ?($are_you | $do_you_feel | $have_you been | do you get) ?more (short of breath | breathless | out of breath) ?(at all | $at_the_moment | than usual)
Source/en ($are_you struggling | $is_it (hard | difficult) | $are_you finding it (hard | difficult)) to (breathe | catch your breath)
Source/en is your breathing (laboured | labored | difficult)
Target/fr Avez-vous du mal à respirer ?
Target/en Do you have trouble breathing?
Target/es ¿Tiene dificultad para respirar?
Target/ar هل تعاني من صعوبة في التنفس؟
Target/ar/female هل تعانين من صعوبة في التنفس؟
Target/fa آیا نفس کشیدن برایتان سخت است؟
Target/sq A keni vështirësi në frymëmarrje?
Target/ti ናይ ምስትንፋስ ጸገም ኣለካ ድዩ?
Target/ti/female ናይ ምስትንፋስ ጸገም ኣለኪ ድዩ?
Target/uk Вам важко дихати?
Answer yes/no
Urgent
Key
EndUtterance

Utterance
Source/fr (respirez-vous | est-ce que vous respirez | vous respirez) (normalement | bien)
Source/fr ?(comment (est | va)) (la | votre) respiration
Source/en $are_you breathing (normally | OK | okay | all right | fine)
Source/en $can_you breathe (OK | okay | all right)
Source/en (how is | how's | what about) your breathing
Source/en (how has | how's) your breathing been
Source/en is your breathing (OK | okay | normal | fine | all right)
Target/fr Respirez-vous normalement ?
Target/en Are you breathing normally?
Target/es ¿Respira con normalidad?
Target/ar هل تتنفس بشكل طبيعي؟
Target/ar/female هل تتنفسين بشكل طبيعي؟
Answer yes/no
EndUtterance

TrLex $$effort source/fr="?même au repos" source/en="?even (at rest | (when | while) (you're | you are) (resting | sitting ?(still | down)) | sitting still)" fr="au repos" en="at rest" es="en reposo" ar="أثناء الراحة"
TrLex $$effort source/fr="en marchant | quand vous marchez | à la marche" source/en="when (you walk | you're walking | walking) ?around" fr="en marchant" en="when you walk" es="al caminar" ar="عند المشي"
TrLex $$effort source/fr="(en montant | quand vous montez) (un escalier | les escaliers) | dans les escaliers" source/en="(when you (climb | go up) | going up | climbing | on) ?the stairs" fr="en montant un escalier" en="when you climb stairs" es="al subir escaleras" ar="عند صعود الدرج"
TrLex $$effort source/fr="à l'effort | quand vous faites (un effort | du sport)" source/en="when (you exert yourself | you exercise | you're exercising) | (on | with) (exertion | exercise)" fr="à l'effort" en="when you exert yourself" es="al hacer un esfuerzo" ar="عند بذل مجهود"
TrLex $$effort source/fr="en position (couchée | allongée) | quand vous (êtes (couché | couchée | allongé | allongée) | vous allongez)" source/en="(when you lie | when you're lying | lying) (flat | down)" fr="en position couchée" en="when you lie flat" es="al estar acostado" es/female="al estar acostada" ar="عند الاستلقاء"
TrLex $$effort source/fr="?pendant la nuit" source/en="(at | in the | during the) night" fr="la nuit" en="at night" es="por la noche" ar="في الليل"
TrLex $$effort source/fr="en parlant | quand vous parlez" source/en="when (you (talk | speak) | talking | you're talking)" fr="en parlant" en="when you talk" es="al hablar" ar="عند الكلام"

Utterance
Source/fr (($êtes_vous | (vous sentez-vous | $est_ce_que vous vous sentez)) (essoufflé | essoufflée) | $avez_vous ($du_mal_à respirer | une dyspnée)) $$effort
Ellipsis/fr ?et $$effort
Source/en ($are_you | $do_you_feel | do you get) ?more (short of breath | breathless | out of breath) $$effort
Source/en (is your breathing worse | ?$do_you_have any (shortness of breath | breathlessness)) $$effort
Ellipsis/en ?(and | or | what about | how about) $$effort
Target/fr Êtes-vous essoufflé $$effort ?
Target/fr/female Êtes-vous essoufflée $$effort ?
Target/en Are you short of breath $$effort?
Target/es ¿Le cuesta respirar $$effort?
Target/ar هل يضيق نفَسكَ $$effort؟
Target/ar/female هل يضيق نفَسكِ $$effort؟
Answer yes/no
EndUtterance

Utterance
Source/fr $pouvez_vous (faire des phrases complètes | finir vos phrases | dire une phrase entière)
Source/en $can_you ((speak | talk) in (full | whole | complete) sentences | (finish | complete) (a sentence | your sentences))
Target/fr Pouvez-vous dire une phrase entière d'une traite ?
Target/en Can you say a whole sentence in a single breath?
Target/es ¿Puede decir una frase entera de un tirón?
Target/ar هل تستطيع قول جملة كاملة بنفَس واحد؟
Target/ar/female هل تستطيعين قول جملة كاملة بنفَس واحد؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr $pouvez_vous monter (un escalier | les escaliers | un étage)
Source/en $can_you (climb | manage | (go | get | walk) up ?(and down)) (?the stairs | a flight of stairs) ?(OK | okay)
Target/fr Pouvez-vous monter un escalier ?
Target/en Can you climb stairs?
Target/es ¿Puede subir escaleras?
Target/ar هل تستطيع صعود الدرج؟
Target/ar/female هل تستطيعين صعود الدرج؟
Answer yes/no
EndUtterance

Utterance
Source/fr combien de temps $pouvez_vous marcher
Source/fr quel est votre périmètre de marche
Source/en how (long | far) (can you | are you able to) walk ?for ?(before you get (breathless | short of breath))
Target/fr Combien de temps pouvez-vous marcher ?
Target/en How long can you walk for?
Target/es ¿Cuánto tiempo puede caminar?
Target/ar كم من الوقت تستطيع المشي؟
Target/ar/female كم من الوقت تستطيعين المشي؟
Answer duration
EndUtterance

Utterance
Source/fr avec combien d'oreillers (dormez-vous | $est_ce_que vous dormez)
Source/fr vous dormez avec combien d'oreillers
Source/en how many pillows do you (sleep (on | with) | use | need)
Target/fr Avec combien d'oreillers dormez-vous ?
Target/en How many pillows do you sleep on?
Target/es ¿Con cuántas almohadas duerme?
Target/ar على كم وسادة تنام؟
Target/ar/female على كم وسادة تنامين؟
Answer number
EndUtterance

# Cough

Utterance
Source/fr (toussez-vous | $est_ce_que vous toussez) ?(beaucoup | un peu)
Source/fr $avez_vous toussé
Source/en ($are_you | $have_you been) coughing ?(at all | a lot | much)
Source/en do you cough
Target/fr Avez-vous de la toux ?
Target/en Do you have a cough?
Target/es ¿Tiene tos?
Target/ar هل تعاني من سعال؟
Target/ar/female هل تعانين من سعال؟
Target/fa آیا سرفه می‌کنید؟
Target/sq A keni kollë?
Target/ti ሰዓል ኣለካ ድዩ?
Target/ti/female ሰዓል ኣለኪ ድዩ?
Target/uk У вас є кашель?
Answer yes/no
Key
EndUtterance

Utterance
Source/fr (crachez-vous | $est_ce_que vous crachez) ?(quand vous toussez | quelque chose)
Source/fr ($est_ce_que (la | votre) toux est | $est_ce une toux | $avez_vous une toux) (grasse | productive)
Source/en (($are_you | $have_you been) (coughing | bringing) | ?do you (cough | bring) | $have_you coughed) (up (anything | ?any (phlegm | sputum | mucus)) | (anything | any phlegm) up) ?(at all | when you cough)
Source/en is (the | your) cough (productive | chesty | wet)
Source/en $is_it a (productive | chesty | wet) cough
Target/fr Crachez-vous quand vous toussez ?
Target/en Do you cough up phlegm?
Target/es ¿Expulsa flemas al toser?
Target/ar هل يخرج بلغم عندما تسعل؟
Target/ar/female هل يخرج بلغم عندما تسعلين؟
Answer yes/no
EndUtterance

Utterance
Source/fr (votre toux est-elle | $est_ce_que (la | votre) toux est | ($est_ce | $avez_vous) une toux) sèche
Source/en is (the | your) cough dry
Source/en ($is_it | $do_you_have) a (dry | tickly) cough
Target/fr Votre toux est-elle sèche ?
Target/en Is your cough dry?
Target/es ¿Su tos es seca?
Target/ar هل سعالكَ جاف؟
Target/ar/female هل سعالكِ جاف؟
Answer yes/no
EndUtterance

Utterance
Source/fr (de quelle couleur | comment) sont (vos | les) (crachats | expectorations)
Source/en what (colour | color) is $your (phlegm | sputum | mucus)
Target/fr De quelle couleur sont vos crachats ?
Target/en What colour is your phlegm?
Target/es ¿De qué color son sus flemas?
Target/ar ما لون البلغم؟
Answer pick-list colours
EndUtterance

Utterance
Source/fr ((crachez-vous | $est_ce_que vous crachez) | (toussez-vous | $est_ce_que vous toussez) | $avez_vous craché) du sang
Source/fr ?($y_a_t_il | $avez_vous_eu) (du sang dans (les | vos) crachats | une hémoptysie)
Source/en ($are_you coughing | $have_you (coughed | been coughing) | coughing) up ?any blood
Source/en ?($do_you_have | $have_you_had) $any (blood (in $your (phlegm | sputum) | when you cough) | haemoptysis | hemoptysis)
Target/fr Crachez-vous du sang ?
Target/en Are you coughing up blood?
Target/es ¿Tose sangre?
Target/ar هل تسعل دمًا؟
Target/ar/female هل تسعلين دمًا؟
Target/fa آیا خون سرفه می‌کنید؟
Target/sq A nxirrni gjak kur kolliteni?
Target/ti ክትስዕል ከለኻ ደም ይወጽእ ዶ?
Target/ti/female ክትስዕሊ ከለኺ ደም ይወጽእ ዶ?
Target/uk Ви кашляєте кров'ю?
Answer yes/no
Urgent
Key
EndUtterance

Utterance
Source/fr $ça siffle ?(quand vous respirez)
Source/fr (sifflez-vous | $est_ce_que vous sifflez)
Source/en ($are_you | $do_you_feel | $have_you been) (wheezy | wheezing) ?(in your chest | at all)
Target/fr Avez-vous une respiration qui siffle ?
Target/en Do you have wheezing?
Target/es ¿Tiene silbidos al respirar?
Target/ar هل تعاني من صفير عند التنفس؟
Target/ar/female هل تعانين من صفير عند التنفس؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous perdu (le goût ?(ou l'odorat) | l'odorat)
Source/fr ?$avez_vous une (anosmie | agueusie | perte (du goût | de l'odorat))
Source/en $have_you lost your ?(sense of) (taste ?(or smell) | smell ?(or taste))
Source/en ?($have_you_had | $do_you_have) any ((loss of | (change | changes) (in | to)) ?your ?(sense of) (taste ?(or smell) | smell ?(or taste)) | anosmia)
Target/fr Avez-vous perdu le goût ou l'odorat ?
Target/en Have you lost your taste or smell?
Target/es ¿Ha perdido el gusto o el olfato?
Target/ar هل فقدتَ حاسة التذوق أو الشم؟
Target/ar/female هل فقدتِ حاسة التذوق أو الشم؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($avez_vous ?vu | $y_a_t_il) des (points blancs | taches blanches | dépôts blancs) (dans (votre | la) gorge | sur les amygdales)
Source/en ?($have_you seen | can you see | $have_you_had) any (white (spots | patches) | pus) (in | on | at the back of) $your (throat | tonsils)
Target/fr Avez-vous vu des points blancs dans votre gorge ?
Target/en Have you seen white spots in your throat?
Target/es ¿Se ha visto puntos blancos en la garganta?
Target/ar هل رأيتَ بقعًا بيضاء في حلقكَ؟
Target/ar/female هل رأيتِ بقعًا بيضاء في حلقكِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous regardé votre gorge ?(dans un miroir)
Source/en $have_you (looked | had a look) (at | in) ?(the back of) your throat ?(in (a | the) mirror)
Target/fr Avez-vous regardé votre gorge dans un miroir ?
Target/en Have you looked at your throat in a mirror?
Target/es ¿Se ha mirado la garganta en un espejo?
Target/ar هل نظرتَ إلى حلقكَ في المرآة؟
Target/ar/female هل نظرتِ إلى حلقكِ في المرآة؟
Answer yes/no
EndUtterance

TrLex $$infection source/fr="la tuberculose" source/en="tuberculosis | TB" fr="la tuberculose" en="tuberculosis" es="tuberculosis" ar="السل"
TrLex $$infection source/fr="(le | la) (COVID | coronavirus)" source/en="COVID | coronavirus" fr="le COVID" en="COVID" es="COVID" ar="كوفيد"
TrLex $$infection source/fr="la grippe" source/en="?the flu | influenza" fr="la grippe" en="flu" es="gripe" ar="الإنفلونزا"
TrLex $$infection source/fr="la rougeole" source/en="measles" fr="la rougeole" en="measles" es="sarampión" ar="الحصبة"
TrLex $$infection source/fr="la varicelle" source/en="chickenpox | chicken pox" fr="la varicelle" en="chickenpox" es="varicela" ar="جدري الماء"

Utterance
Source/fr $avez_vous (côtoyé | été en contact avec) (une personne | quelqu'un) qui (a | avait) $$infection
Source/en $have_you been ((near | around | in contact with) (someone | anyone) (who (has | had) | with) | exposed to) $$infection
Source/en any contact with $$infection
Target/fr Avez-vous côtoyé une personne qui a $$infection ?
Target/en Have you been near someone who has $$infection?
Target/es ¿Ha estado cerca de alguien que tenga $$infection?
Target/ar هل خالطتَ شخصًا يعاني من $$infection؟
Target/ar/female هل خالطتِ شخصًا يعاني من $$infection؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous fait un test ?(pour le) COVID
Source/en $have_you (done | had | taken) a (COVID | lateral flow) test
Source/en $have_you ?been tested for COVID
Target/fr Avez-vous fait un test pour le COVID ?
Target/en Have you done a COVID test?
Target/es ¿Se ha hecho una prueba de COVID?
Target/ar هل أجريتَ فحص كوفيد؟
Target/ar/female هل أجريتِ فحص كوفيد؟
Answer yes/no
EndUtterance

# Asthma

Utterance
Source/fr ((utilisez-vous | $est_ce_que vous utilisez) | $prenez_vous) (un (inhalateur | aérosol | bronchodilatateur) | de la ventoline)
Source/en (do you ?(normally | usually) (use | take) | $are_you (using | on | taking) | $have_you been using) (an | any | your) ?(asthma | blue | brown | preventer | reliever) (inhaler | inhalers) ?(at all)
Target/fr Utilisez-vous un inhalateur ?
Target/en Do you use an inhaler?
Target/es ¿Usa un inhalador?
Target/ar هل تستخدم بخاخًا للتنفس؟
Target/ar/female هل تستخدمين بخاخًا للتنفس؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (votre | un) inhalateur ?(avec vous | sur vous)
Source/en $do_you_have (your | an) ?asthma inhaler ?(with you | to hand)
Target/fr Avez-vous votre inhalateur avec vous ?
Target/en Do you have your inhaler with you?
Target/es ¿Lleva consigo su inhalador?
Target/ar هل بخاخكَ معكَ؟
Target/ar/female هل بخاخكِ معكِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr combien de fois par jour ((utilisez-vous | $est_ce_que vous utilisez) | $prenez_vous) (votre inhalateur | la ventoline)
Source/en how many times a day (do you (use | need | take) | are you using) $your ?blue inhaler
Target/fr Combien de fois par jour utilisez-vous votre inhalateur ?
Target/en How many times a day do you use your inhaler?
Target/es ¿Cuántas veces al día usa su inhalador?
Target/ar كم مرة في اليوم تستخدم البخاخ؟
Target/ar/female كم مرة في اليوم تستخدمين البخاخ؟
Answer number
EndUtterance

Utterance
Source/fr à quelle fréquence ((utilisez-vous | $est_ce_que vous utilisez) | $prenez_vous) (votre inhalateur | la ventoline)
Source/en how often (do you ?normally (use | need | take) | are you (using | needing)) $your ?(blue | reliever) (inhaler | inhalers)
Target/fr À quelle fréquence utilisez-vous votre inhalateur ?
Target/en How often do you use your inhaler?
Target/es ¿Con qué frecuencia usa su inhalador?
Target/ar كم يتكرر استخدامكَ للبخاخ؟
Target/ar/female كم يتكرر استخدامكِ للبخاخ؟
Answer pick-list frequency
EndUtterance

Utterance
Source/fr $est_ce_que (l'inhalateur | la ventoline) vous (soulage | aide)
Source/en ((does | did) $your inhaler (help | work) | is $your inhaler (helping | working))
Target/fr L'inhalateur vous soulage-t-il ?
Target/en Does the inhaler help?
Target/es ¿El inhalador le alivia?
Target/ar هل يفيدكَ البخاخ؟
Target/ar/female هل يفيدكِ البخاخ؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($avez_vous | (utilisez-vous | $est_ce_que vous utilisez)) une chambre d'inhalation
Source/en ($do_you_have | do you use) a spacer ?(at home | for your inhaler)
Target/fr Avez-vous une chambre d'inhalation ?
Target/en Do you have a spacer for your inhaler?
Target/es ¿Tiene una cámara de inhalación?
Target/ar هل لديكَ حجرة استنشاق للبخاخ؟
Target/ar/female هل لديكِ حجرة استنشاق للبخاخ؟
Answer yes/no
EndUtterance

Utterance
Source/fr (mesurez-vous | $est_ce_que vous mesurez) votre (souffle | débit de pointe | peak flow) ?(à la maison)
Source/fr $avez_vous un (débitmètre | peak flow)
Source/en do you (measure | check | do) (your | a) peak (flow | flows) ?(meter | reading | readings) ?(at home)
Source/en $do_you_have a peak flow meter ?(at home)
Target/fr Mesurez-vous votre souffle à la maison avec un appareil ?
Target/en Do you measure your breathing at home with a peak flow meter?
Target/es ¿Se mide el soplido en casa con un medidor de flujo?
Target/ar هل تقيس قوة الزفير في البيت بجهاز؟
Target/ar/female هل تقيسين قوة الزفير في البيت بجهاز؟
Answer yes/no
EndUtterance

Utterance
Source/fr quel (chiffre | résultat) indique l'appareil
Source/fr à combien est votre (débit de pointe | glycémie | saturation)
Source/en ($what_is | what was) (the | your) (reading | peak flow ?reading | blood sugar)
Source/en what does (it | the meter) (say | show | read)
Target/fr Quel chiffre l'appareil indique-t-il ?
Target/en What number does the meter show?
Target/es ¿Qué cifra marca el aparato?
Target/ar ما الرقم الذي يظهره الجهاز؟
Answer number
EndUtterance

Utterance
Source/fr (à quand remonte | c'était quand | de quand date) votre dernière crise d'asthme
Source/en when (was your last | did you last have an | was the last time you had an) asthma (attack | flare-up | exacerbation)
Target/fr Quand avez-vous eu votre dernière crise d'asthme ?
Target/en When was your last asthma attack?
Target/es ¿Cuándo tuvo su última crisis de asma?
Target/ar متى كانت آخر نوبة ربو لديكَ؟
Target/ar/female متى كانت آخر نوبة ربو لديكِ؟
Answer duration
EndUtterance

Utterance
Source/fr ($avez_vous de l' | $êtes_vous sous | (utilisez-vous | $est_ce_que vous utilisez) de l') oxygène (à la maison | à domicile)
Source/en (do you (use | have) | $are_you on) (oxygen at home | home oxygen)
Target/fr Utilisez-vous de l'oxygène à la maison ?
Target/en Do you use oxygen at home?
Target/es ¿Usa oxígeno en casa?
Target/ar هل تستخدم الأكسجين في البيت؟
Target/ar/female هل تستخدمين الأكسجين في البيت؟
Answer yes/no
EndUtterance

# Allergic reaction and choking

Utterance
Source/fr $avez_vous (les lèvres ?(ou la langue) (gonflées | enflées) | la langue (gonflée | enflée))
Source/fr ?$avez_vous un (œdème de Quincke | gonflement (des lèvres | de la langue))
Source/en (are your lips ?(or tongue) | is your tongue) (swollen | swelling)
Source/en ?($do_you_have | $have_you_had) $any (swelling (of | in | around) $your (lips ?(or ?your (tongue | mouth)) | tongue | mouth) | (lip | tongue | lip or tongue) swelling | angioedema)
Target/fr Avez-vous les lèvres ou la langue gonflées ?
Target/en Are your lips or tongue swollen?
Target/es ¿Tiene los labios o la lengua hinchados?
Target/ar هل لديكَ تورم في الشفتين أو اللسان؟
Target/ar/female هل لديكِ تورم في الشفتين أو اللسان؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr (sentez-vous | $est_ce_que vous sentez) votre gorge se (serrer | fermer)
Source/fr $avez_vous la gorge (serrée | qui gonfle | qui se serre)
Source/en (does your throat feel (tight | like (it is | it's) closing ?up) | do you feel ?like your throat is closing ?up | is your throat (closing ?up | swelling | tight))
Source/en ?$do_you_have any (throat tightness | tightness in your throat)
Target/fr Sentez-vous votre gorge se serrer ?
Target/en Does your throat feel like it is closing?
Target/es ¿Nota que se le cierra la garganta?
Target/ar هل تشعر بأن حلقكَ ينغلق؟
Target/ar/female هل تشعرين بأن حلقكِ ينغلق؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr $avez_vous (un | votre) (stylo d'adrénaline | EpiPen | Anapen | auto-injecteur) ?(sur vous)
Source/en ($do_you_have | do you carry) (an | your) (adrenaline (pen | auto-injector) | EpiPen | epi pen) ?(with you | at home)
Target/fr Avez-vous un stylo d'adrénaline ?
Target/en Do you have an adrenaline pen?
Target/es ¿Tiene un autoinyector de adrenalina?
Target/ar هل لديكَ قلم أدرينالين؟
Target/ar/female هل لديكِ قلم أدرينالين؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr $avez_vous (avalé de travers | fait une fausse route)
Source/en (did you choke | $have_you choked) ?(on (something | anything))
Target/fr Vous êtes-vous étouffé avec quelque chose ?
Target/fr/female Vous êtes-vous étouffée avec quelque chose ?
Target/en Did you choke on something?
Target/es ¿Se ha atragantado con algo?
Target/ar هل غصصتَ بشيء؟
Target/ar/female هل غصصتِ بشيء؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr $avez_vous (respiré | inhalé) (de la fumée | un produit chimique | du gaz | des produits toxiques)
Source/en ($have_you (breathed in | inhaled) | did you (breathe in | inhale)) ?any (smoke | fumes | chemicals | gas)
Target/fr Avez-vous respiré de la fumée ou un produit chimique ?
Target/en Have you breathed in smoke or a chemical?
Target/es ¿Ha respirado humo o algún producto químico?
Target/ar هل استنشقتَ دخانًا أو مادة كيميائية؟
Target/ar/female هل استنشقتِ دخانًا أو مادة كيميائية؟
Answer yes/no
EndUtterance
