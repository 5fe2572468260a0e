# The heart and the lungs, colds, and allergic reactions.
# Every line is model-written. No interpreter or clinician has reviewed it.

Origin model-written

Domain
Name chest and breathing
SourceLanguage fr en
TargetLanguages fr en es ar
EndDomain

# Symptoms

TrLex $$chest source/fr="($de_la | une) toux | des quintes de toux" source/en="$a cough | any coughing | a bit of a cough | $any (coughs | coughing fits)" fr="de la toux" en="a cough" es="tos" ar="سعال"
TrLex $$chest source/fr="$du_mal_à respirer | $une (dyspnée | gêne respiratoire) | $des difficultés respiratoires | le souffle court | $un essoufflement | $des_problèmes (de respiration | de souffle | pour respirer) | $du_mal_à reprendre votre souffle | des essoufflements" source/en="$trouble breathing | $problems with your breathing | $any (shortness of breath | breathlessness | dyspnoea | dyspnea | breathing (difficulties | difficulty | problems)) | $trouble (catching | getting) your breath | $any (difficulty in breathing | breathing (issues | trouble))" fr="du mal à respirer" en="trouble breathing" es="dificultad para respirar" ar="صعوبة في التنفس"
TrLex $$chest source/fr="une respiration (qui siffle | sifflante) | $des (sifflements ?(en respirant | dans la poitrine) | sibilants) | la (poitrine | respiration) qui siffle | des sifflements (à la respiration | quand vous respirez)" source/en="$any (wheezing | wheeze | wheeziness) | a wheeze | a wheezy chest | $any whistling (in your chest | when you breathe)" fr="une respiration qui siffle" en="wheezing" es="silbidos al respirar" ar="صفير عند التنفس"
TrLex $$chest source/fr="la poitrine serrée | $une oppression ?(thoracique | dans la poitrine) | un (poids sur | serrement dans) la poitrine | une sensation (d'oppression | de serrement dans la poitrine | de poids sur la poitrine)" source/en="$any ((tightness | pressure | heaviness) (in | on | across) $your chest | chest tightness) | a tight chest | $any chest (pressure | heaviness) | a (tight | heavy) feeling in your chest" fr="la poitrine serrée" en="tightness in your chest" es="opresión en el pecho" ar="إحساس بالضغط أو الشد في الصدر"
TrLex $$chest source/fr="$des palpitations | le cœur qui (bat (vite | fort) | s'emballe) | $une tachycardie | le cœur qui (palpite | cogne | s'accélère | bat la chamade)" source/en="a racing or pounding heart | $any (palpitations | (funny | skipped | missed) (beats | heartbeats) | fluttering in your chest) | a (racing | pounding | fast) (heart | heartbeat) | $any (heart (palpitations | flutters) | thumping in your chest) | a (thumping | rapid) (heart | heartbeat)" fr="des palpitations" en="a racing or pounding heart" es="palpitaciones" ar="خفقان في القلب"
TrLex $$chest source/fr="les chevilles (gonflées | enflées | qui gonflent) | $des œdèmes (des membres inférieurs | aux chevilles) | les chevilles qui enflent | des œdèmes des chevilles" source/en="$any (swollen ankles | ankle (swelling | oedema)) | $any (puffy ankles | ankle edema | puffiness around your ankles)" fr="les chevilles gonflées" en="swollen ankles" es="los tobillos hinchados" ar="تورم في الكاحلين"
TrLex $$chest source/fr="$des (crachats | expectorations | glaires) | des (sécrétions bronchiques | mucosités)" source/en="$any (phlegm | sputum) | $any (mucus | gunk) on your chest" fr="des crachats" en="phlegm" es="flemas" ar="بلغم"
TrLex $$chest source/fr="$un rhume | $une rhinopharyngite | un (coryza | petit rhume) | des symptômes de rhume" source/en="a cold | $any (cold | coryzal | cold-like) symptoms | a (head | bit of a) cold | the sniffles" fr="un rhume" en="a cold" es="un resfriado" ar="زكام"
TrLex $$chest source/fr="le nez qui coule | $une rhinorrhée | $un écoulement nasal | la goutte au nez | des écoulements (de | du) nez" source/en="$a runny nose | $any (nasal discharge | rhinorrhoea) | $a (streaming | dripping | snotty | running) nose | $any rhinorrhea" fr="le nez qui coule" en="a runny nose" es="goteo nasal" ar="سيلان الأنف"
TrLex $$chest source/fr="le nez (bouché | pris) | $une (congestion | obstruction) nasale | le nez (encombré | congestionné) | les narines bouchées" source/en="$a (blocked | stuffy) nose | $any ?nasal congestion | $a (bunged up | congested | stuffed up) nose | $any nasal (blockage | stuffiness | obstruction)" fr="le nez bouché" en="a blocked nose" es="la nariz tapada" ar="انسداد الأنف"
TrLex $$chest source/fr="$des éternuements | des crises d'éternuements" source/en="$any sneezing | $any (sneezes | sneezing fits)" fr="des éternuements" en="sneezing" es="estornudos" ar="عطاس"
TrLex $$chest source/fr="mal (à la | de) gorge | $des maux de gorge | $une odynophagie | la gorge (irritée | douloureuse | en feu) | (une douleur | des douleurs) (à la | dans la | de) gorge | un mal de gorge" source/en="$a sore throat | $any (sore throats | throat pain | pain in $your throat) | $a (scratchy | painful | raw) throat | a bit of a sore throat | $any soreness in $your throat" fr="mal à la gorge" en="a sore throat" es="dolor de garganta" ar="ألم في الحلق"
TrLex $$chest source/fr="la voix (enrouée | cassée | rauque) | $une dysphonie | un enrouement | la voix (éraillée | voilée)" source/en="$a (hoarse | croaky) voice | $any (hoarseness | (change | changes) (in | to) your voice) | $a (husky | raspy | gravelly) voice" fr="la voix enrouée" en="a hoarse voice" es="la voz ronca" ar="بحة في الصوت"

ApplyTemplate symptom_now "$$chest"
ApplyTemplate symptom_lately "$$chest"
ApplyTemplate symptom_since "$$chest"
ApplyTemplate symptom_before "$$chest"

# The heart

Utterance
Source/fr ?($présentez_vous | $avez_vous_eu) ($une douleur thoracique | $des (douleurs thoraciques | précordialgies))
Source/fr (la | votre) poitrine vous fait mal
Source/fr ?$présentez_vous (une gêne ou une douleur | une douleur ou une gêne) dans la poitrine
Source/fr ?$avez_vous $mal (au niveau du thorax | au niveau thoracique | de poitrine)
Source/fr (souffrez-vous | $est_ce_que vous souffrez) de (la poitrine | douleurs thoraciques)
Source/en ?($do_you_have | $have_you_had) $any (chest discomfort | (pain | pains) across your chest)
Source/en (is your chest | has your chest been) (hurting | sore | painful | aching) ?(at all)
Source/en ?$have_you_had any (pain or discomfort | aches or pains) in $your chest
Source/en $do_you_have any chest (pain | pains) (or discomfort | or anything like that | with that)
Source/en is your chest giving you any pain
Source/fr vous avez (une barre | un point) dans la poitrine
Source/en any (discomfort across | twinges in) your chest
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
Source/fr où (se situe | se trouve | siège | est localisée) (la douleur thoracique | la douleur dans la poitrine)
Source/fr (c'est | vous avez mal) (où | à quel niveau) ?exactement dans (la poitrine | le thorax)
Source/fr montrez-moi où (ça fait | vous avez) mal dans la poitrine
Source/en (where | whereabouts) ?exactly (in | on) (your | the) chest ?(is ($the_pain | it) | does it hurt)
Source/en (which | what) (part | bit | area) of (your | the) chest (hurts | is sore | is painful)
Source/en (where | whereabouts) ?exactly (is | do you feel | do you get) the chest pain
Source/en can you (show me | point to) where (your chest hurts | the chest pain is)
Target/fr À quel endroit de la poitrine avez-vous mal ?
Target/en Where in your chest is the pain?
Target/es ¿En qué parte del pecho le duele?
Target/ar في أي مكان من الصدر تشعر بالألم؟
Target/ar/female في أي مكان من الصدر تشعرين بالألم؟
Answer body map
EndUtterance

Utterance
Source/fr $la_douleur_est (au (milieu | centre) de la poitrine | rétrosternale | derrière le sternum)
Source/fr ($ça fait | vous avez) mal (en plein milieu de la poitrine | derrière le sternum | au centre du thorax)
Source/fr $la_douleur_est médiothoracique
Source/en is ($the_pain | it) (in the (middle | centre) of (your | the) chest | retrosternal | behind (your | the) breastbone)
Source/en $is_it ?a (central | substernal) chest pain
Source/en (does it hurt | do you feel it) (in the (middle | centre | center) of your chest | behind the (sternum | breastbone))
Target/fr La douleur est-elle au milieu de la poitrine ?
Target/en Is the pain in the middle of your chest?
Target/es ¿El dolor está en el centro del pecho?
Target/ar هل الألم في وسط الصدر؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr (votre cœur bat-il | $est_ce_que (votre | le) cœur bat | (sentez-vous | $est_ce_que vous sentez) votre cœur battre) ?plus vite ?(que d'habitude)
Source/fr $avez_vous l'impression que votre cœur (bat ?trop vite | s'accélère | s'emballe)
Source/fr $est_ce_que votre pouls est (rapide | plus rapide que d'habitude)
Source/en (is your heart | (do | can) you feel your heart | $have_you (noticed | felt) your heart) (beating (faster | fast | quickly) | racing) ?(than (usual | normal))
Source/en does (your heart | your pulse) (feel | seem) (fast | quick | faster) ?(than (usual | normal))
Source/en (do you | does it) feel like your heart is (racing | going too fast | speeding up)
Source/en does your heart ?ever race
Source/fr vous faites de la tachycardie
Target/fr Votre cœur bat-il plus vite que d'habitude ?
Target/en Is your heart beating faster than usual?
Target/es ¿El corazón le late más rápido de lo normal?
Target/ar هل ينبض قلبكَ أسرع من المعتاد؟
Target/ar/female هل ينبض قلبكِ أسرع من المعتاد؟
Answer yes/no
EndUtterance

Utterance
Source/fr (votre cœur bat-il | $est_ce_que (votre | le) cœur bat) (régulièrement | de façon régulière)
Source/fr $est_ce_que (votre pouls | votre rythme cardiaque) est régulier
Source/fr $est_ce_que les battements ?(du cœur) sont réguliers
Source/en (is your (heartbeat | pulse | heart rhythm) | does your (heartbeat | pulse) feel) (regular | steady)
Source/en is your heart beating (regularly | evenly | steadily)
Source/en does (the rhythm of your heart | your heart rhythm) (feel | seem) (regular | even)
Target/fr Votre cœur bat-il régulièrement ?
Target/en Is your heartbeat regular?
Target/es ¿El corazón le late de forma regular?
Target/ar هل نبض قلبكَ منتظم؟
Target/ar/female هل نبض قلبكِ منتظم؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($avez_vous | (portez-vous | $est_ce_que vous portez)) (un (stimulateur ?cardiaque | pacemaker) | une pile cardiaque)
Source/fr $êtes_vous (porteur | porteuse) d'un (pacemaker | stimulateur cardiaque)
Source/fr on vous a (posé | mis) (un pacemaker | une pile au cœur)
Source/en $do_you_have a pacemaker
Source/en $have_you (had a pacemaker (fitted | put in | implanted) | been fitted with a pacemaker)
Source/fr vous avez une pile (au cœur | cardiaque | pour le cœur)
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
Source/fr $avez_vous l'impression (de manquer d'air | d'étouffer | de mal respirer | de chercher votre souffle)
Source/fr $est_ce (difficile | dur | pénible) de respirer
Source/fr (respirez-vous | $est_ce_que vous respirez) (difficilement | avec difficulté | moins bien)
Source/fr (vous essoufflez-vous | $est_ce_que vous vous essoufflez) ?(vite | facilement)
Source/fr $êtes_vous (gêné | gênée) (au niveau de la respiration | sur le plan respiratoire)
Source/fr $est_ce_que vous (manquez de souffle | cherchez votre air)
Source/en ?($are_you | $do_you_feel | $have_you been | do you get) ?more (short of breath | breathless | out of breath) ?(at all | $at_the_moment | than usual)
Source/en ($are_you struggling | $is_it (hard | difficult) | $are_you finding it (hard | difficult)) to (breathe | catch your breath)
Source/en is your breathing (laboured | labored | difficult)
Source/en ($are_you | $do_you_feel | do you get) (puffed | puffed out | winded | short of air | short-winded)
Source/en $are_you (gasping | fighting | struggling) for (breath | air)
Source/en (do you find | are you finding) (yourself (short of breath | breathless) | it hard to get your breath | it harder to breathe)
Source/en $is_it (an effort | a struggle) to breathe
Source/en ?$do_you_have any (shortness of breath or difficulty breathing | difficulty breathing or shortness of breath)
Source/en would you say you're (short of breath | breathless)
Source/en $are_you struggling with your breathing
Source/fr vous avez de la peine à souffler
Source/fr vous êtes court d'haleine
Source/fr vous avez la respiration courte
Source/en any bother with your breathing
Source/en do you get out of puff
Source/en is it hard to get enough air in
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
Source/fr $pouvez_vous respirer (normalement | correctement | facilement)
Source/fr (au niveau de la | côté | pour la) respiration ça va
Source/fr $est_ce_que (la | votre) respiration est (normale | bonne)
Source/fr (ça va le souffle | comment (respirez-vous | vous respirez))
Source/en $are_you breathing (normally | OK | okay | all right | fine)
Source/en $can_you breathe (OK | okay | all right)
Source/en (how is | how's | what about) your breathing
Source/en (how has | how's) your breathing been
Source/en is your breathing (OK | okay | normal | fine | all right)
Source/en (does your breathing feel | has your breathing been) (normal | OK | all right | fine | comfortable)
Source/en $can_you breathe (normally | properly | easily | comfortably)
Source/en $what_is your breathing like
Source/en (everything | all) (OK | fine) with your breathing
Target/fr Respirez-vous normalement ?
Target/en Are you breathing normally?
Target/es ¿Respira con normalidad?
Target/ar هل تتنفس بشكل طبيعي؟
Target/ar/female هل تتنفسين بشكل طبيعي؟
Answer yes/no
EndUtterance

TrLex $$effort source/fr="?même au repos | ?même quand vous vous reposez" source/en="?even (at rest | (when | while) (you're | you are) (resting | sitting ?(still | down)) | sitting still) | ?even when resting | just sitting there" fr="au repos" en="at rest" es="en reposo" ar="أثناء الراحة"
TrLex $$effort source/fr="en marchant | quand vous marchez | à la marche | en marchant à plat | pendant la marche" source/en="when (you walk | you're walking | walking) ?around | walking (around | about | on the flat) | when you go for a walk" fr="en marchant" en="when you walk" es="al caminar" ar="عند المشي"
TrLex $$effort source/fr="(en montant | quand vous montez) (un escalier | les escaliers) | dans les escaliers | à la montée des escaliers | en montant (les étages | des marches)" source/en="(when you (climb | go up) | going up | climbing | on) ?the stairs | (going | walking) upstairs | (walking up | after) a flight of stairs" fr="en montant un escalier" en="when you climb stairs" es="al subir escaleras" ar="عند صعود الدرج"
TrLex $$effort source/fr="à l'effort | quand vous faites (un effort | du sport) | (pendant | lors d') un effort | en faisant (du sport | un effort) | pendant l'activité physique" source/en="when (you exert yourself | you exercise | you're exercising) | (on | with) (exertion | exercise) | (with | during) physical (activity | effort) | when you're active | when you (work out | do sport)" fr="à l'effort" en="when you exert yourself" es="al hacer un esfuerzo" ar="عند بذل مجهود"
TrLex $$effort source/fr="en position (couchée | allongée) | quand vous (êtes (couché | couchée | allongé | allongée) | vous allongez) | en décubitus | à plat sur le dos" source/en="(when you lie | when you're lying | lying) (flat | down) | (when lying | when you lay) (flat | down) | flat on your back" fr="en position couchée" en="when you lie flat" es="al estar acostado" es/female="al estar acostada" ar="عند الاستلقاء"
TrLex $$effort source/fr="?pendant la nuit | (en pleine | durant la) nuit" source/en="(at | in the | during the) night | overnight | at night time" fr="la nuit" en="at night" es="por la noche" ar="في الليل"
TrLex $$effort source/fr="en parlant | quand vous parlez" source/en="when (you (talk | speak) | talking | you're talking)" fr="en parlant" en="when you talk" es="al hablar" ar="عند الكلام"

Utterance
Source/fr (($êtes_vous | (vous sentez-vous | $est_ce_que vous vous sentez)) (essoufflé | essoufflée) | $avez_vous ($du_mal_à respirer | une dyspnée)) $$effort
Source/fr (vous essoufflez-vous | $est_ce_que vous vous essoufflez | $est_ce_que vous manquez (d'air | de souffle)) $$effort
Source/fr $est_ce_que (l'essoufflement | la gêne respiratoire) (survient | apparaît) $$effort
Source/fr $êtes_vous (gêné | gênée) pour respirer $$effort
Ellipsis/fr ?et $$effort
Source/en ($are_you | $do_you_feel | do you get) ?more (short of breath | breathless | out of breath) $$effort
Source/en (is your breathing worse | ?$do_you_have any (shortness of breath | breathlessness)) $$effort
Source/en do you (get (puffed | winded) | struggle (to breathe | for breath)) $$effort
Source/en ($is_it | do you find it) (hard | harder | difficult) to (breathe | catch your breath) $$effort
Source/en does the (breathlessness | shortness of breath) (come on | happen) $$effort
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
Source/fr $pouvez_vous (finir | dire) une phrase d'une traite
Source/en $can_you ((speak | talk) in (full | whole | complete) sentences | (finish | complete) (a sentence | your sentences))
Source/en $can_you (get through | get to the end of | finish) a ?whole sentence in one breath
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
Source/fr $pouvez_vous (prendre les escaliers | monter (des marches | à l'étage | des escaliers))
Source/en $can_you (climb | manage | (go | get | walk) up ?(and down)) (?the stairs | a flight of stairs) ?(OK | okay)
Source/en $can_you (get upstairs | do ?the stairs | make it up the stairs)
Source/en $are_you (managing | OK with | all right on) ?the stairs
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
Source/fr vous (pouvez | arrivez à) marcher combien de temps
Source/en how (long | far) (can you | are you able to) walk ?for ?(before you get (breathless | short of breath))
Source/en how long can you manage to walk ?for
Source/en how long can you (keep walking | walk) before you need a rest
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
Source/fr combien d'oreillers (vous faut-il | il vous faut | utilisez-vous | vous mettez) ?(pour dormir | la nuit)
Source/en how many pillows do you (sleep (on | with) | use | need)
Source/en how many pillows (do you prop yourself up (on | with) | (do you need | are you using) (at night | in bed))
Source/fr vous dormez avec combien de coussins
Source/en how many pillows are you propped up on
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
Source/fr (vous arrive-t-il | $ça vous arrive) de tousser
Source/fr (toussez-vous | $est_ce_que vous toussez) ($en_ce_moment | souvent | aussi | ou pas)
Source/fr $ça vous fait tousser
Source/fr $est_ce_que vous toussotez
Source/en ($are_you | $have_you been) coughing ?(at all | a lot | much)
Source/en do you cough
Source/en $have_you (got | picked up) a cough
Source/en do you (find yourself | keep) coughing
Source/en (are you troubled by | are you bothered by) a cough
Source/en any cough (or anything | to speak of | with that)
Source/fr vous avez des quintes
Source/fr vous avez des quintes de toux
Source/en are you coughing and spluttering
Source/en has a cough come with it
Source/en have you been hacking away
Source/en are you hacking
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
Source/fr $est_ce_que (la toux | ça) ramène (des crachats | des glaires | quelque chose)
Source/fr (crachez-vous | $est_ce_que vous crachez) (des glaires | des sécrétions | en toussant)
Source/fr (expectorez-vous | $est_ce_que vous expectorez)
Source/fr $y_a_t_il quelque chose qui (sort | remonte) quand vous toussez
Source/fr $est_ce_que vous toussez gras
Source/en (($are_you | $have_you been) (coughing | bringing) | ?do you (cough | bring) | $have_you coughed) (up (anything | ?any (phlegm | sputum | mucus)) | (anything | any phlegm) up) ?(at all | when you cough)
Source/en is (the | your) cough (productive | chesty | wet)
Source/en $is_it a (productive | chesty | wet) cough
Source/en (does anything | is anything) (come | coming) up (when you cough | with the cough)
Source/en (do you produce | $are_you producing) any (phlegm | sputum | mucus)
Source/en ($are_you | $have_you been) (hacking | coughing) up any (gunk | muck | stuff | catarrh)
Source/en (does the cough bring | is the cough bringing) (anything | any phlegm) up
Source/en $is_it a (loose | phlegmy | mucusy) cough
Source/fr vous ramenez quelque chose en toussant
Source/en any gunk coming off your chest
Source/en are you hawking anything up
Source/en are you shifting any phlegm
Source/en are you getting anything off your chest when you cough
Source/en are you spitting any mucus out
Source/en is the cough fruity
Target/fr Crachez-vous quand vous toussez ?
Target/en Do you cough up phlegm?
Target/es ¿Expulsa flemas al toser?
Target/ar هل يخرج بلغم عندما تسعل؟
Target/ar/female هل يخرج بلغم عندما تسعلين؟
Answer yes/no
EndUtterance

Utterance
Source/fr (votre toux est-elle | $est_ce_que (la | votre) toux est | ($est_ce | $avez_vous) une toux) sèche
Source/fr $est_ce (plutôt | juste) une toux sèche
Source/fr $est_ce une toux (d'irritation | irritative)
Source/fr $est_ce_que vous toussez sec
Source/en is (the | your) cough dry
Source/en ($is_it | $do_you_have) a (dry | tickly) cough
Source/en would you (say it's | call it | describe it as) a dry cough
Source/en $is_it (just | more of | mainly) a dry ?(tickly | hacking) cough
Source/en is (the | your) cough unproductive
Source/en is it just a dry tickle
Target/fr Votre toux est-elle sèche ?
Target/en Is your cough dry?
Target/es ¿Su tos es seca?
Target/ar هل سعالكَ جاف؟
Target/ar/female هل سعالكِ جاف؟
Answer yes/no
EndUtterance

Utterance
Source/fr (de quelle couleur | comment) sont (vos | les) (crachats | expectorations)
Source/fr (vos | les) (crachats | glaires) sont de quelle couleur
Source/fr (vous crachez de quelle couleur | de quelle couleur est ce que vous crachez)
Source/fr quel est l'aspect (des | de vos) (crachats | expectorations)
Source/en what (colour | color) is $your (phlegm | sputum | mucus)
Source/en what (colour | color) is (the stuff | it that) you're (coughing | bringing) up
Source/en what (colour | color) (phlegm | sputum | mucus) are you (coughing | bringing) up
Source/en what does the (phlegm | sputum) look like
Source/en is the (phlegm | sputum) (clear yellow or green | yellow or green | green or yellow)
Source/en what colour is the (muck | gunk) you cough up
Source/en what shade is the mucus
Source/en is your sputum clear or coloured
Target/fr De quelle couleur sont vos crachats ?
Target/en What colour is your phlegm?
Target/es ¿De qué color son sus flemas?
Target/ar ما لون البلغم؟
Answer pick-list colours
EndUtterance

Utterance
Source/fr ((crachez-vous | $est_ce_que vous crachez) | (toussez-vous | $est_ce_que vous toussez) | $avez_vous craché) du sang
Source/fr ?($y_a_t_il | $avez_vous_eu) (du sang dans (les | vos) crachats | une hémoptysie)
Source/fr ?$y_a_t_il (du sang | des filets de sang | des traces de sang) (quand vous toussez | dans ce que vous crachez | dans les expectorations)
Source/fr ?$avez_vous des crachats (sanglants | de sang | hémoptoïques)
Source/fr (vous arrive-t-il | $ça vous arrive) de cracher du sang
Source/en ($are_you coughing | $have_you (coughed | been coughing) | coughing) up ?any blood
Source/en ?($do_you_have | $have_you_had) $any (blood (in $your (phlegm | sputum) | when you cough) | haemoptysis | hemoptysis)
Source/en (do you ?ever cough | did you cough) up ?any blood
Source/en ?$have_you_had any (streaks | specks | flecks) of blood (in $your (phlegm | sputum) | when you cough)
Source/en is $your (phlegm | sputum) (bloody | blood-stained | blood-streaked)
Source/en ?(is there) any blood in what you (cough | are coughing) up
Source/fr il y a des filets de sang dans les crachats
Source/fr vous crachez rouge
Source/en any (flecks | specks) of blood in what you cough up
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
Source/fr (entendez-vous | $est_ce_que vous entendez) (un sifflement | des sifflements) (quand vous respirez | à l'expiration)
Source/fr $est_ce_que (votre respiration (siffle | est sifflante) | ça siffle dans (la poitrine | les bronches))
Source/en ($are_you | $do_you_feel | $have_you been) (wheezy | wheezing) ?(in your chest | at all)
Source/en do you ?ever (wheeze | get wheezy)
Source/en (does your chest (whistle | sound wheezy | feel wheezy) | is your (chest | breathing) wheezy)
Source/en (do | can) you hear a (whistle | whistling (sound | noise) | wheeze) when you breathe ?out
Source/en any whistling from your chest
Source/en any squeaking when you breathe
Source/en is your chest whistling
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
Source/fr $avez_vous $du_mal_à sentir (les odeurs | le goût des aliments)
Source/fr ?$avez_vous_eu une perte (de goût ou d'odorat | d'odorat | de goût)
Source/en $have_you lost your ?(sense of) (taste ?(or smell) | smell ?(or taste))
Source/en ?($have_you_had | $do_you_have) any ((loss of | (change | changes) (in | to)) ?your ?(sense of) (taste ?(or smell) | smell ?(or taste)) | anosmia)
Source/en has your ?(sense of) (taste or smell | smell or taste | smell | taste) (gone | disappeared)
Source/en ?$do_you_have $trouble (tasting or smelling | smelling or tasting) ?things
Target/fr Avez-vous perdu le goût ou l'odorat ?
Target/en Have you lost your taste or smell?
Target/es ¿Ha perdido el gusto o el olfato?
Target/ar هل فقدتَ حاسة التذوق أو الشم؟
Target/ar/female هل فقدتِ حاسة التذوق أو الشم؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($avez_vous ?vu | $y_a_t_il) des (points blancs | taches blanches | dépôts blancs) (dans (votre | la) gorge | sur les amygdales)
Source/fr ($avez_vous ?vu | $y_a_t_il) (du blanc | du pus | des points blancs) au fond de la gorge
Source/en ?($have_you seen | can you see | $have_you_had) any (white (spots | patches) | pus) (in | on | at the back of) $your (throat | tonsils)
Source/en (are there | can you see) any white (bits | dots | marks) (on your tonsils | at the back of your throat)
Source/en do your tonsils have (white spots | pus) on them
Target/fr Avez-vous vu des points blancs dans votre gorge ?
Target/en Have you seen white spots in your throat?
Target/es ¿Se ha visto puntos blancos en la garganta?
Target/ar هل رأيتَ بقعًا بيضاء في حلقكَ؟
Target/ar/female هل رأيتِ بقعًا بيضاء في حلقكِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous regardé votre gorge ?(dans un miroir)
Source/fr $avez_vous (regardé | pu regarder) (le fond de votre gorge | vos amygdales) dans (la glace | un miroir)
Source/en $have_you (looked | had a look) (at | in) ?(the back of) your throat ?(in (a | the) mirror)
Source/en $have_you (checked | been able to look at | managed to see) your (throat | tonsils) ?(in the mirror)
Source/en have you had a peek at your throat
Target/fr Avez-vous regardé votre gorge dans un miroir ?
Target/en Have you looked at your throat in a mirror?
Target/es ¿Se ha mirado la garganta en un espejo?
Target/ar هل نظرتَ إلى حلقكَ في المرآة؟
Target/ar/female هل نظرتِ إلى حلقكِ في المرآة؟
Answer yes/no
EndUtterance

TrLex $$infection source/fr="la tuberculose" source/en="tuberculosis | TB" fr="la tuberculose" en="tuberculosis" es="tuberculosis" ar="السل"
TrLex $$infection source/fr="(le | la) (COVID | coronavirus)" source/en="COVID | coronavirus | corona" fr="le COVID" en="COVID" es="COVID" ar="كوفيد"
TrLex $$infection source/fr="la grippe | une grippe" source/en="?the flu | influenza" fr="la grippe" en="flu" es="gripe" ar="الإنفلونزا"
TrLex $$infection source/fr="la rougeole" source/en="measles" fr="la rougeole" en="measles" es="sarampión" ar="الحصبة"
TrLex $$infection source/fr="la varicelle" source/en="chickenpox | chicken pox" fr="la varicelle" en="chickenpox" es="varicela" ar="جدري الماء"

Utterance
Source/fr $avez_vous (côtoyé | été en contact avec) (une personne | quelqu'un) qui (a | avait) $$infection
Source/fr $est_ce_que quelqu'un (de votre entourage | autour de vous) a ?eu $$infection
Source/fr $avez_vous (fréquenté | approché) (quelqu'un | des gens) ayant $$infection
Source/en $have_you been ((near | around | in contact with) (someone | anyone) (who (has | had) | with) | exposed to) $$infection
Source/en any contact with $$infection
Source/en $have_you (come into contact | had ?any ?close contact | spent time) with (anyone | anybody | someone) (with | who has) $$infection
Source/en has (anyone | anybody) (around you | close to you | you've been with) (had | got | been diagnosed with) $$infection
Target/fr Avez-vous côtoyé une personne qui a $$infection ?
Target/en Have you been near someone who has $$infection?
Target/es ¿Ha estado cerca de alguien que tenga $$infection?
Target/ar هل خالطتَ شخصًا يعاني من $$infection؟
Target/ar/female هل خالطتِ شخصًا يعاني من $$infection؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous fait un test ?(pour le) COVID
Source/fr ($avez_vous été (testé | testée | dépisté | dépistée) | $est_ce_que vous vous êtes fait tester) pour le COVID
Source/fr $avez_vous fait (un autotest | une PCR | un test antigénique) ?(pour le) COVID
Source/en $have_you (done | had | taken) a (COVID | lateral flow) test
Source/en $have_you ?been tested for COVID
Source/en did you (do | take | get) a (COVID | coronavirus) (test | swab)
Source/en $have_you (tested yourself | been swabbed) for (COVID | coronavirus)
Source/fr vous avez fait un autotest covid
Source/en have you done a lateral flow ?test
Source/en have you swabbed yourself for covid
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
Source/fr ($prenez_vous | $avez_vous) (un traitement inhalé | un spray pour (l'asthme | respirer) | une pompe pour l'asthme)
Source/fr (vous servez-vous | $est_ce_que vous vous servez) d'un inhalateur
Source/fr $êtes_vous sous (ventoline | salbutamol | bronchodilatateur)
Source/en (do you ?(normally | usually) (use | take) | $are_you (using | on | taking) | $have_you been using) (an | any | your) ?(asthma | blue | brown | preventer | reliever) (inhaler | inhalers) ?(at all)
Source/en (do you use | $are_you (using | on)) (a puffer | any puffers | an asthma pump | Ventolin | salbutamol | albuterol)
Source/en do you (ever use | need | have to use) (an inhaler | inhalers)
Source/en $do_you_have any inhalers ?(for your (asthma | chest | breathing))
Source/en have you been given a pump for your chest
Target/fr Utilisez-vous un inhalateur ?
Target/en Do you use an inhaler?
Target/es ¿Usa un inhalador?
Target/ar هل تستخدم بخاخًا للتنفس؟
Target/ar/female هل تستخدمين بخاخًا للتنفس؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (votre | un) inhalateur ?(avec vous | sur vous)
Source/fr $avez_vous ((apporté | amené) votre (inhalateur | ventoline) | (votre | la) ventoline (sur vous | avec vous | sous la main))
Source/en $do_you_have (your | an) ?asthma inhaler ?(with you | to hand)
Source/en (did you bring | $have_you brought) your (inhaler | puffer | Ventolin)
Source/en (is your | have you got your) (inhaler | puffer) (handy | nearby | on you)
Source/fr vous avez votre (pompe pour l'asthme | puff) sur vous
Target/fr Avez-vous votre inhalateur avec vous ?
Target/en Do you have your inhaler with you?
Target/es ¿Lleva consigo su inhalador?
Target/ar هل بخاخكَ معكَ؟
Target/ar/female هل بخاخكِ معكِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr combien de fois par jour ((utilisez-vous | $est_ce_que vous utilisez) | $prenez_vous) (votre inhalateur | la ventoline)
Source/fr vous (prenez | utilisez) (la ventoline | votre inhalateur) combien de fois (par jour | dans la journée)
Source/en how many times a day (do you (use | need | take) | are you using) $your ?blue inhaler
Source/en how many times (in a day | each day | per day) (do you (need | reach for) | are you taking) $your (inhaler | puffer | Ventolin)
Source/en how many times a day are you on the blue (inhaler | puffer)
Target/fr Combien de fois par jour utilisez-vous votre inhalateur ?
Target/en How many times a day do you use your inhaler?
Target/es ¿Cuántas veces al día usa su inhalador?
Target/ar كم مرة في اليوم تستخدم البخاخ؟
Target/ar/female كم مرة في اليوم تستخدمين البخاخ؟
Answer number
EndUtterance

Utterance
Source/fr à quelle fréquence ((utilisez-vous | $est_ce_que vous utilisez) | $prenez_vous) (votre inhalateur | la ventoline)
Source/fr vous (prenez | utilisez) (la ventoline | votre inhalateur) (tous les combien | à quelle fréquence)
Source/en how often (do you ?normally (use | need | take) | are you (using | needing)) $your ?(blue | reliever) (inhaler | inhalers)
Source/en how (often | frequently) (are you having to use | do you have to use | do you reach for | have you been using) $your (inhaler | puffer | Ventolin)
Source/en how often are you needing your (ventolin | reliever)
Source/en how often are you needing your (ventolin | puffer)
Target/fr À quelle fréquence utilisez-vous votre inhalateur ?
Target/en How often do you use your inhaler?
Target/es ¿Con qué frecuencia usa su inhalador?
Target/ar كم يتكرر استخدامكَ للبخاخ؟
Target/ar/female كم يتكرر استخدامكِ للبخاخ؟
Answer pick-list frequency
EndUtterance

Utterance
Source/fr $est_ce_que (l'inhalateur | la ventoline) vous (soulage | aide)
Source/fr $ça va mieux (avec | après) (la ventoline | l'inhalateur)
Source/fr $est_ce_que (la ventoline | l'inhalateur) (fait effet | est efficace | marche)
Source/en ((does | did) $your inhaler (help | work) | is $your inhaler (helping | working))
Source/en (does | did) $your (inhaler | puffer | Ventolin) (make (a | any) difference | ease it | give you any relief)
Source/en (is your breathing | do you feel) ?any better after ?using $your (inhaler | puffer)
Source/en does the (pump | puffer) help
Source/en is the inhaler doing anything
Source/en does the blue inhaler do anything
Target/fr L'inhalateur vous soulage-t-il ?
Target/en Does the inhaler help?
Target/es ¿El inhalador le alivia?
Target/ar هل يفيدكَ البخاخ؟
Target/ar/female هل يفيدكِ البخاخ؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($avez_vous | (utilisez-vous | $est_ce_que vous utilisez)) une chambre d'inhalation
Source/fr $est_ce_que vous prenez (la ventoline | votre inhalateur) avec une chambre ?d'inhalation
Source/en ($do_you_have | do you use) a spacer ?(at home | for your inhaler)
Source/en do you (take | use) your inhaler (with | through) a (spacer | chamber | Volumatic | AeroChamber)
Source/en have you got (an aerochamber | a volumatic)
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
Source/fr (surveillez-vous | $est_ce_que vous (surveillez | contrôlez)) votre (débit expiratoire de pointe | peak flow | DEP)
Source/en do you (measure | check | do) (your | a) peak (flow | flows) ?(meter | reading | readings) ?(at home)
Source/en $do_you_have a peak flow meter ?(at home)
Source/en ($are_you | $have_you been) (monitoring | checking | recording | keeping track of) your peak (flow | flows)
Source/fr vous faites votre peak flow
Source/en do you keep an eye on your peak flow
Source/en have you checked your peak flow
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
Source/fr (qu'est-ce qu'affiche l'appareil | l'appareil (affiche | indique | marque) combien)
Source/en ($what_is | what was) (the | your) (reading | peak flow ?reading | blood sugar)
Source/en what does (it | the meter) (say | show | read)
Source/en what (number | reading) (comes up | do you see | is showing) on the (meter | machine | monitor)
Source/en what are you blowing on the peak flow
Target/fr Quel chiffre l'appareil indique-t-il ?
Target/en What number does the meter show?
Target/es ¿Qué cifra marca el aparato?
Target/ar ما الرقم الذي يظهره الجهاز؟
Answer number
EndUtterance

Utterance
Source/fr (à quand remonte | c'était quand | de quand date) votre dernière crise d'asthme
Source/fr votre dernière crise d'asthme (remonte à quand | date de quand | c'était quand)
Source/fr quand $avez_vous fait une crise d'asthme pour la dernière fois
Source/en when (was your last | did you last have an | was the last time you had an) asthma (attack | flare-up | exacerbation)
Source/en (how long ago was | how long is it since) your (last | most recent) asthma attack
Source/en when did your asthma last (flare up | play up)
Target/fr Quand avez-vous eu votre dernière crise d'asthme ?
Target/en When was your last asthma attack?
Target/es ¿Cuándo tuvo su última crisis de asma?
Target/ar متى كانت آخر نوبة ربو لديكَ؟
Target/ar/female متى كانت آخر نوبة ربو لديكِ؟
Answer duration
EndUtterance

Utterance
Source/fr ($avez_vous de l' | $êtes_vous sous | (utilisez-vous | $est_ce_que vous utilisez) de l') oxygène (à la maison | à domicile)
Source/fr $avez_vous (une oxygénothérapie | un concentrateur d'oxygène | une bouteille d'oxygène) (à domicile | chez vous)
Source/en (do you (use | have) | $are_you on) (oxygen at home | home oxygen)
Source/en ($do_you_have | do you need) (an oxygen (cylinder | tank | concentrator) | oxygen therapy) at home
Source/fr vous avez un (extracteur | concentrateur) d'oxygène
Source/en are you on oxygen cylinders at home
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
Source/fr $est_ce_que (vos lèvres ont | votre langue a | vos lèvres ou votre langue ont) (gonflé | enflé)
Source/fr ?$avez_vous (les lèvres qui gonflent | la langue qui gonfle | un œdème (des lèvres | de la langue) | un angio-œdème)
Source/en (are your lips ?(or tongue) | is your tongue) (swollen | swelling)
Source/en ?($do_you_have | $have_you_had) $any (swelling (of | in | around) $your (lips ?(or ?your (tongue | mouth)) | tongue | mouth) | (lip | tongue | lip or tongue) swelling | angioedema)
Source/en (have your lips ?(or tongue) | has your tongue) (swollen up | swelled up | puffed up)
Source/en (do your lips ?(or tongue) | does your tongue) (feel | look) (swollen | puffy | bigger than usual)
Source/fr vous avez les lèvres qui ont gonflé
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
Source/fr $avez_vous l'impression que (votre | la) gorge (se ferme | se resserre | gonfle | enfle)
Source/fr ?$avez_vous une sensation de (gorge serrée | serrement dans la gorge)
Source/en (does your throat feel (tight | like (it is | it's) closing ?up) | do you feel ?like your throat is closing ?up | is your throat (closing ?up | swelling | tight))
Source/en ?$do_you_have any (throat tightness | tightness in your throat)
Source/en (do you | does it) feel (like | as if | as though) your (throat | airway) is (tightening | narrowing | swelling up | getting tighter)
Source/en ?$do_you_have any (constriction | tight feeling) in $your throat
Source/en is your throat tightening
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
Source/fr $avez_vous (de l'adrénaline (sur vous | injectable) | un stylo (auto-injecteur | pour l'allergie))
Source/en ($do_you_have | do you carry) (an | your) (adrenaline (pen | auto-injector) | EpiPen | epi pen) ?(with you | at home)
Source/en ($do_you_have | do you carry) (an (epinephrine (pen | auto-injector) | allergy pen | Emerade) | a Jext)
Source/en have you got a jext ?pen
Source/en have you been given an ?adrenaline auto-injector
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
Source/fr (vous êtes-vous | $est_ce_que vous vous êtes) (étouffé | étouffée | étranglé | étranglée) en mangeant
Source/fr $est_ce_que quelque chose est passé de travers
Source/en (did you choke | $have_you choked) ?(on (something | anything))
Source/en (did | has) (something | anything | any food) (go | gone) down the wrong way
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
Source/fr $avez_vous été (exposé | exposée) à des (fumées | vapeurs toxiques | émanations)
Source/en ($have_you (breathed in | inhaled) | did you (breathe in | inhale)) ?any (smoke | fumes | chemicals | gas)
Source/en (were you | $have_you been) (exposed to | breathing in) ?any (fumes | toxic fumes | chemical vapours | smoke from a fire)
Target/fr Avez-vous respiré de la fumée ou un produit chimique ?
Target/en Have you breathed in smoke or a chemical?
Target/es ¿Ha respirado humo o algún producto químico?
Target/ar هل استنشقتَ دخانًا أو مادة كيميائية؟
Target/ar/female هل استنشقتِ دخانًا أو مادة كيميائية؟
Answer yes/no
EndUtterance

# More ways to say sentences that a variable gives

Utterance
Source/en how long have you been coughing for
Source/en how long has (the | this) cough been (hanging around | dragging on)
Source/en when did the cough set in
Target/fr Depuis combien de temps avez-vous de la toux ?
Target/en How long have you had a cough?
EndUtterance

Utterance
Source/fr vous ramenez des crachats
Source/en any catarrh
Target/fr Avez-vous des crachats ?
Target/en Do you have phlegm?
EndUtterance

Utterance
Source/en are you (congested | all stuffed up)
Source/en is your nose bunged up
Target/fr Avez-vous le nez bouché ?
Target/en Do you have a blocked nose?
EndUtterance

Utterance
Source/fr vous vous mouchez beaucoup
Source/en is your nose (streaming | running like a tap)
Source/en are you snotty
Target/fr Avez-vous le nez qui coule ?
Target/en Do you have a runny nose?
EndUtterance

Utterance
Source/en have you been full of cold
Source/en have you come down with a cold
Target/fr Avez-vous eu un rhume récemment ?
Target/en Have you had a cold recently?
EndUtterance

Utterance
Source/en have you been sneezy
Target/fr Avez-vous des éternuements ?
Target/en Do you have sneezing?
EndUtterance

Utterance
Source/en ?(have you) been in contact with anyone covid positive
Target/fr Avez-vous côtoyé une personne qui a le COVID ?
Target/en Have you been near someone who has COVID?
EndUtterance

Utterance
Source/en how long have you been (puffed | out of puff)
Target/fr Depuis combien de temps avez-vous du mal à respirer ?
Target/en How long have you had trouble breathing?
EndUtterance

Utterance
Source/en are you (puffed | breathless) even sitting still
Target/fr Êtes-vous essoufflé au repos ?
Target/en Are you short of breath at rest?
EndUtterance

Utterance
Source/en are you breathless walking on the flat
Target/fr Êtes-vous essoufflé en marchant ?
Target/en Are you short of breath when you walk?
EndUtterance

Utterance
Source/fr vous soufflez dans les escaliers
Source/en do the stairs leave you (breathless | puffed)
Target/fr Êtes-vous essoufflé en montant un escalier ?
Target/en Are you short of breath when you climb stairs?
EndUtterance

Utterance
Source/en does lying down make you breathless
Target/fr Êtes-vous essoufflé en position couchée ?
Target/en Are you short of breath when you lie flat?
EndUtterance

Utterance
Source/fr vous (suffoquez | étouffez) la nuit
Source/en do you wake up gasping ?(for air)
Source/en does your breathing wake you up
Target/fr Êtes-vous essoufflé la nuit ?
Target/en Are you short of breath at night?
EndUtterance

Utterance
Source/en do you run out of breath when speaking
Target/fr Êtes-vous essoufflé en parlant ?
Target/en Are you short of breath when you talk?
EndUtterance

Utterance
Source/fr vous vous sentez oppressé
Source/fr vous vous sentez oppressé dans la poitrine
Source/fr vous avez comme un poids sur la poitrine
Source/en does your chest feel (tight | constricted)
Source/en are you tight-chested
Source/en does it feel like a band (round | around) your chest
Target/fr Avez-vous la poitrine serrée ?
Target/en Do you have tightness in your chest?
EndUtterance

Utterance
Source/fr vous avez les chevilles comme des poteaux
Source/en are your ankles puffy
Source/en any fluid (round | around) your ankles
Target/fr Avez-vous les chevilles gonflées ?
Target/en Do you have swollen ankles?
EndUtterance

Utterance
Source/fr votre cœur fait des ratés
Source/fr le cœur s'emballe
Source/en is your heart hammering
Source/en are you aware of your heartbeat
Source/en is your heart going like the clappers
Target/fr Avez-vous des palpitations ?
Target/en Do you have a racing or pounding heart?
EndUtterance

Utterance
Source/en is your throat (scratchy | raw | killing you)
Source/en how's your throat
Source/en is your throat scratchy
Target/fr Avez-vous mal à la gorge ?
Target/en Do you have a sore throat?
EndUtterance

Utterance
Source/fr vous êtes (enroué | enrouée)
Source/fr vous avez une extinction de voix
Source/en is your voice (croaky | husky)
Source/en do you sound husky
Source/en have you lost your voice
Target/fr Avez-vous la voix enrouée ?
Target/en Do you have a hoarse voice?
EndUtterance

Utterance
Source/en did (it | something) go down the wrong way
Source/en did something get stuck in your windpipe
Target/fr Vous êtes-vous étouffé avec quelque chose ?
Target/en Did you choke on something?
EndUtterance

Utterance
Source/fr vous êtes (enrhumé | enrhumée)
Target/fr Avez-vous un rhume ?
Target/en Do you have a cold?
EndUtterance
