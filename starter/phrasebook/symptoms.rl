# Fever and other general symptoms, and the questions that follow any complaint.
# Every line is model-written. No interpreter or clinician has reviewed it.

Origin model-written

Domain
Name symptoms
SourceLanguage fr en
TargetLanguages fr en es ar
EndDomain

# General symptoms

TrLex $$general source/fr="$de_la (fièvre | température) | un état fébrile" source/en="$a (fever | ?high temperature | pyrexia) | $any (fevers | temperatures | (fevers | fever) or (temperature | temperatures) | (temperature | temperatures) or (fever | fevers))" fr="de la fièvre" en="a fever" es="fiebre" ar="حمى"
TrLex $$general source/fr="$des frissons" source/en="$any (chills | shivers | shivering | rigors | shakes)" fr="des frissons" en="chills" es="escalofríos" ar="قشعريرة"
TrLex $$general source/fr="$des (sueurs | transpirations) | une transpiration excessive" source/en="$any (sweats | sweating | sweatiness)" fr="des sueurs" en="sweats" es="sudores" ar="تعرق"
TrLex $$general source/fr="$des (sueurs | transpirations) (nocturnes | la nuit)" source/en="$any (night sweats | (sweats | sweating) at night)" fr="des sueurs la nuit" en="night sweats" es="sudores nocturnos" ar="تعرق ليلي"
TrLex $$general source/fr="$de_la fatigue | $une asthénie" source/en="$any (tiredness | fatigue | lethargy | exhaustion)" fr="de la fatigue" en="tiredness" es="cansancio" ar="تعب"
TrLex $$general source/fr="$des (courbatures | myalgies | douleurs musculaires)" source/en="$any (aching muscles | (muscle | body) (aches | pain | pains) | myalgia | aches and pains)" fr="des courbatures" en="aching muscles" es="dolores musculares" ar="آلام في العضلات"
TrLex $$general source/fr="$des (douleurs (aux articulations | articulaires) | arthralgies) | mal aux articulations" source/en="$any (joint (pain | pains | aches) | (pain | pains) in $your joints | (sore | painful | aching) joints | arthralgia)" fr="des douleurs aux articulations" en="joint pain" es="dolor en las articulaciones" ar="ألم في المفاصل"
TrLex $$general source/fr="$des articulations (gonflées | enflées)" source/en="$any (swollen joints | joint swelling | swelling (of | in) $your joints)" fr="des articulations gonflées" en="swollen joints" es="las articulaciones hinchadas" ar="تورم في المفاصل"
TrLex $$general source/fr="$des raideurs ?articulaires | $une raideur" source/en="$any ?(joint | muscle) stiffness" fr="des raideurs" en="stiffness" es="rigidez" ar="تيبس"
TrLex $$general source/fr="$des (ganglions ?(gonflés | enflés) | adénopathies)" source/en="$any ((swollen | enlarged) (glands | lymph nodes) | lymphadenopathy | lumps in your neck)" fr="des ganglions gonflés" en="swollen glands" es="los ganglios inflamados" ar="تورم في الغدد اللمفاوية"
TrLex $$general source/fr="$une (grosseur | boule | masse)" source/en="$a (lump | mass) | $any lumps ?((or | and) bumps)" fr="une grosseur" en="a lump" es="un bulto" ar="وجود كتلة في الجسم"
TrLex $$general source/fr="$un (gonflement | œdème | oedème) | une enflure" source/en="$any (swelling | oedema | edema)" fr="un gonflement" en="swelling" es="hinchazón" ar="تورم"
TrLex $$general source/fr="$des saignements | $un saignement | une hémorragie" source/en="$any (bleeding | haemorrhage | blood loss)" fr="des saignements" en="bleeding" es="sangrado" ar="نزيف"
TrLex $$general source/fr="(très | tout le temps) soif | $une (grande soif | polydipsie)" source/en="$any ((strong | increased | excessive) thirst | polydipsia)" fr="une grande soif" en="strong thirst" es="mucha sed" ar="عطش شديد"
TrLex $$general source/fr="$des des bouffées de chaleur" source/en="$any hot (flushes | flashes)" fr="des bouffées de chaleur" en="hot flushes" es="sofocos" ar="هبّات ساخنة"
TrLex $$general source/fr="$des symptômes (de grippe | grippaux) | un (syndrome | état) grippal" source/en="$any (flu | flu-like | fluey | viral) symptoms" fr="des symptômes de grippe" en="flu symptoms" es="síntomas de gripe" ar="أعراض الإنفلونزا"

ApplyTemplate symptom_now "$$general"
ApplyTemplate symptom_lately "$$general"
ApplyTemplate symptom_since "$$general"
ApplyTemplate symptom_before "$$general"

Utterance
Source/fr ($êtes_vous | (vous sentez-vous | $est_ce_que vous vous sentez)) (fébrile | fiévreux | fiévreuse)
Source/fr (faites-vous | $est_ce_que vous faites) de la (fièvre | température)
Source/en ?($are_you | $do_you_feel) (feverish | febrile) ?(at all)
Source/en $are_you running a (fever | temperature)
Target/fr Avez-vous de la fièvre ?
Target/en Do you have a fever?
Target/es ¿Tiene fiebre?
Target/ar هل تعاني من حمى؟
Target/ar/female هل تعانين من حمى؟
Target/fa آیا تب دارید؟
Target/sq A keni temperaturë?
Target/ti ረስኒ ኣለካ ድዩ?
Target/ti/female ረስኒ ኣለኪ ድዩ?
Target/uk У вас підвищена температура?
Answer yes/no
Key
EndUtterance

Utterance
Source/fr $avez_vous (chaud et froid | des chauds et froids | chaud puis froid)
Source/en ?($do_you_feel | feeling) (hot and cold | hot and shivery | shivery | hot)
Target/fr Avez-vous tantôt chaud, tantôt froid ?
Target/en Do you feel hot and cold?
Target/es ¿Siente a ratos calor y a ratos frío?
Target/ar هل تشعر بالحر تارة وبالبرد تارة؟
Target/ar/female هل تشعرين بالحر تارة وبالبرد تارة؟
Answer yes/no
EndUtterance

Utterance
Source/fr (transpirez-vous | $est_ce_que vous transpirez) ?beaucoup
Source/en ?($are_you | $do_you_feel | $have_you been) (sweaty | clammy)
Source/en ($are_you | $have_you been) sweating ?(a lot | more than usual)
Target/fr Transpirez-vous beaucoup ?
Target/en Are you sweating a lot?
Target/es ¿Suda mucho?
Target/ar هل تتعرق كثيرًا؟
Target/ar/female هل تتعرقين كثيرًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (pris | mesuré | contrôlé) (votre | la) (température | fièvre)
Source/en ($have_you ?(been able to | managed to) (taken | measured | checked | take | measure | check) | did you (take | measure | check)) your temperature ?(at all | at home)
Target/fr Avez-vous pris votre température ?
Target/en Have you taken your temperature?
Target/es ¿Se ha tomado la temperatura?
Target/ar هل قستَ حرارتكَ؟
Target/ar/female هل قستِ حرارتكِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous un thermomètre ?(à la maison | chez vous)
Source/en $do_you_have a thermometer ?(at home | there)
Target/fr Avez-vous un thermomètre ?
Target/en Do you have a thermometer?
Target/es ¿Tiene un termómetro?
Target/ar هل لديكَ ميزان حرارة؟
Target/ar/female هل لديكِ ميزان حرارة؟
Answer yes/no
EndUtterance

Utterance
Source/fr (quelle était | à combien était | à combien est montée) (votre | la) (température | fièvre)
Source/fr (vous aviez | vous avez | vous avez eu) combien de (fièvre | température)
Source/fr combien de (fièvre | température)
Source/en (what | how high) (was | is | has been) (your | the) ?highest (temperature | fever)
Source/en how high did (your temperature | the fever) (go | get)
Target/fr Quelle était votre température ?
Target/en What was your temperature?
Target/es ¿Qué temperatura tenía?
Target/ar كم كانت درجة حرارتكَ؟
Target/ar/female كم كانت درجة حرارتكِ؟
Answer number temperature
EndUtterance

Utterance
Source/fr ($est_ce_que (la | votre) fièvre ?elle est | (la | votre) fièvre est-elle) ?très (forte | élevée | haute)
Source/fr $avez_vous (beaucoup de | une forte) fièvre
Ellipsis/fr (est-elle | $est_ce_qu elle est | $est_ce) ?très (fort | forte | élevée | haute)
Source/en is (the | your) (fever | temperature) ?(very | really) high
Source/en $do_you_have a high fever
Ellipsis/en $is_it ?(very | really) (high | bad)
Target/fr La fièvre est-elle forte ?
Target/en Is the fever high?
Target/es ¿La fiebre es alta?
Target/ar هل الحمى شديدة؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($est_ce_que la (fièvre | température) (baisse | descend | tombe) | la fièvre baisse-t-elle) ?(avec les médicaments)
Source/en does (the | your) (fever | temperature) (come | go) down ?(with $medicines)
Source/en (is it bringing | does it bring) (the | your) (fever | temperature) down
Target/fr La fièvre baisse-t-elle avec les médicaments ?
Target/en Does the fever come down with medicine?
Target/es ¿Baja la fiebre con los medicamentos?
Target/ar هل تنخفض الحمى مع الدواء؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($êtes_vous | (vous sentez-vous | $est_ce_que vous vous sentez)) ?(très | plus) (fatigué | fatiguée | épuisé | épuisée)
Source/en ($do_you_feel | $are_you) ?(more | very) (tired | exhausted | run down | lethargic | fatigued | drained) ?(than usual | all the time)
Source/en (how are | how's | how is) your energy ?(level | levels)
Target/fr Vous sentez-vous fatigué ?
Target/fr/female Vous sentez-vous fatiguée ?
Target/en Do you feel tired?
Target/es ¿Se siente cansado?
Target/es/female ¿Se siente cansada?
Target/ar هل تشعر بالتعب؟
Target/ar/female هل تشعرين بالتعب؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($êtes_vous | (vous sentez-vous | $est_ce_que vous vous sentez)) (faible | affaibli | affaiblie)
Source/en $do_you_feel ?generally (weak | shaky) ?(all over)
Target/fr Vous sentez-vous faible ?
Target/en Do you feel weak?
Target/es ¿Se siente débil?
Target/ar هل تشعر بالضعف؟
Target/ar/female هل تشعرين بالضعف؟
Answer yes/no
EndUtterance

Utterance
Source/fr (vous sentez-vous | $est_ce_que vous vous sentez) (malade | mal | patraque)
Source/en $do_you_feel ?generally (ill | unwell | poorly) ?(in yourself | generally)
Target/fr Vous sentez-vous malade ?
Target/en Do you feel ill?
Target/es ¿Se siente enfermo?
Target/es/female ¿Se siente enferma?
Target/ar هل تشعر بأنكَ مريض؟
Target/ar/female هل تشعرين بأنكِ مريضة؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((vous sentez-vous | $est_ce_que vous vous sentez) | (allez-vous | $est_ce_que vous allez)) bien (par ailleurs | à part ça | sinon)
Source/fr à part ça ?tout (ça va | va bien)
Source/en ($do_you_feel | $are_you) (well | OK | okay | fine | all right) (otherwise | in yourself | apart from that)
Source/en otherwise $do_you_feel (well | OK | fine)
Target/fr Vous sentez-vous bien par ailleurs ?
Target/en Do you feel well otherwise?
Target/es ¿Por lo demás se encuentra bien?
Target/ar هل تشعر بأنكَ بخير فيما عدا ذلك؟
Target/ar/female هل تشعرين بأنكِ بخير فيما عدا ذلك؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((alliez-vous | $est_ce_que vous alliez) | (vous sentiez-vous | $est_ce_que vous vous sentiez)) bien avant ?(ça | cela)
Source/fr tout allait bien avant
Source/en were you ?(completely | feeling) (well | fine | OK) before ?(this | that | all this | it started)
Source/en before (this | that) were you ?completely (well | fine | OK)
Target/fr Alliez-vous bien avant cela ?
Target/en Were you well before this?
Target/es ¿Estaba bien antes de esto?
Target/ar هل كنتَ بخير قبل هذا؟
Target/ar/female هل كنتِ بخير قبل هذا؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (été malade | eu une infection | eu un virus) $récemment
Source/en $have_you been (ill | unwell) $recently
Source/en ?$have_you_had any recent (illness | illnesses | infection | infections | viral illness)
Target/fr Avez-vous été malade récemment ?
Target/en Have you been ill recently?
Target/es ¿Ha estado enfermo últimamente?
Target/es/female ¿Ha estado enferma últimamente?
Target/ar هل مرضتَ مؤخرًا؟
Target/ar/female هل مرضتِ مؤخرًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (perdu du poids | maigri) ?$récemment
Source/fr ?$avez_vous_eu (?une perte de poids | un amaigrissement)
Source/en ($have_you (lost | been losing) | $are_you losing | did you lose) ?any weight ?($recently | at all)
Source/en ?$have_you_had $any weight loss
Source/en (are | do) your clothes (feel | feeling) (looser | loose)
Target/fr Avez-vous perdu du poids ?
Target/en Have you lost weight?
Target/es ¿Ha perdido peso?
Target/ar هل نقص وزنكَ؟
Target/ar/female هل نقص وزنكِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (pris du poids | grossi) ?$récemment
Source/fr ?une prise de poids
Source/en $have_you (gained | put on) ?any weight ?$recently
Source/en ?$have_you_had $any weight gain
Target/fr Avez-vous pris du poids ?
Target/en Have you gained weight?
Target/es ¿Ha ganado peso?
Target/ar هل زاد وزنكَ؟
Target/ar/female هل زاد وزنكِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($est_ce_que votre poids a | votre poids a-t-il) (changé | varié | bougé)
Source/en has your weight changed ?$recently
Source/en ?$have_you_had any (change | changes) (in | to) ?your weight
Source/en (how is | how's) your weight
Target/fr Votre poids a-t-il changé ?
Target/en Has your weight changed?
Target/es ¿Ha cambiado su peso?
Target/ar هل تغير وزنكَ؟
Target/ar/female هل تغير وزنكِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr combien ?(de poids) $avez_vous perdu
Source/fr vous avez (perdu | maigri de) combien
Source/en how much ?weight (have you lost | did you lose)
Source/en do you (know | remember) how much ?weight (you've | you have) lost
Target/fr Combien de poids avez-vous perdu ?
Target/en How much weight have you lost?
Target/es ¿Cuánto peso ha perdido?
Target/ar كم نقص وزنكَ؟
Target/ar/female كم نقص وزنكِ؟
Answer number weight
EndUtterance

Utterance
Source/fr ((cherchiez-vous | $est_ce_que vous cherchiez) à | (vouliez-vous | $est_ce_que vous vouliez)) (perdre du poids | maigrir)
Source/fr $est_ce_que (cette | la) perte de poids (est | était) volontaire
Source/en (were you | $are_you | $have_you been) trying to lose weight
Source/en (was | is) the weight loss (intentional | deliberate)
Target/fr Cherchiez-vous à perdre du poids ?
Target/en Were you trying to lose weight?
Target/es ¿Intentaba perder peso?
Target/ar هل كنتَ تحاول إنقاص وزنكَ؟
Target/ar/female هل كنتِ تحاولين إنقاص وزنكِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr comment (cela évolue-t-il | ça évolue | ça a évolué)
Source/fr $ça (s'améliore ou ?ça (s'aggrave | empire) | va mieux ou moins bien)
Source/en ($is_it | has it been | are things) getting (better or worse | worse or better) ?(or ?staying the same)
Source/en how has (it | that) (changed | progressed | developed | been) ?(since | since then | over time | $recently)
Source/en has it changed ?(at all | since it started)
Target/fr Comment cela évolue-t-il ?
Target/en Is it getting better or worse?
Target/es ¿Va a mejor o a peor?
Target/ar هل الأمر يتحسن أم يسوء؟
Answer pick-list trend
EndUtterance

Option trend: fr="Cela s'améliore" en="It is getting better" es="Va mejorando" ar="يتحسن"
Option trend: fr="C'est pareil" en="It is the same" es="Sigue igual" ar="كما هو"
Option trend: fr="Cela s'aggrave" en="It is getting worse" es="Va empeorando" ar="يزداد سوءًا"

# Questions that follow any complaint. They name none, so the patient takes them as the clinician meant them.

Utterance
Source/fr ?(c'est | ça dure | vous avez ça | c'est comme ça) depuis (quand | combien de temps)
Source/fr $depuis_quand ($avez_vous (ça | cela | ce problème | ces symptômes) | $ça dure | $êtes_vous (malade | comme ça))
Source/fr ça fait combien de temps
Source/fr quand ($ça a | cela a-t-il | $est_ce_que les symptômes ont) (commencé | débuté)
Source/fr ça a (commencé | débuté) (quand | il y a combien de temps)
Source/fr (quand $est_ce apparu | c'est apparu quand)
Source/en $how_long (has (this | that | it) ?all been (going on | happening | there | like (this | that) | the case | a problem | bothering you) | have you (had | been having) (it | this | that | them | this problem | (these | the | your) symptoms) | have you (felt | been feeling | been) (like this | this way | unwell | ill)) ?for ?now
Source/en when ?exactly did (it | this | that | (your | the | these) symptoms | the problem) ?all (start | begin | come on) ?exactly
Source/en when did you notice (it | this | that)
Source/en (since when | for how long | how long for | how long)
Target/fr Depuis combien de temps avez-vous ce problème ?
Target/en How long have you had this problem?
Target/es ¿Desde hace cuánto tiempo tiene este problema?
Target/ar منذ متى لديكَ هذه المشكلة؟
Target/ar/female منذ متى لديكِ هذه المشكلة؟
Target/fa چه مدت است که این مشکل را دارید؟
Target/sq Prej sa kohësh e keni këtë problem?
Target/ti እዚ ጸገም ካብ ዝጅምረካ ክንደይ ግዜ ኮይኑ?
Target/ti/female እዚ ጸገም ካብ ዝጅምረኪ ክንደይ ግዜ ኮይኑ?
Target/uk Як давно у вас ця проблема?
Answer duration
Key
EndUtterance

Utterance
Source/fr ?(c'était | ça remonte à | c'est arrivé | ça s'est passé) (quand | il y a combien de temps)
Source/fr quand (était-ce | $est_ce_que c'était | $est_ce arrivé)
Source/fr à quand ça remonte
Source/en how long ago ?(was (that | it | this) | did (it | that | this) happen)
Source/en when (was (that | it | this) | did (it | that | this) happen)
Source/en when
Target/fr C'était il y a combien de temps ?
Target/en How long ago was that?
Target/es ¿Hace cuánto tiempo fue?
Target/ar منذ متى كان ذلك؟
Target/fa چند وقت پیش بود؟
Target/sq Sa kohë më parë ka ndodhur?
Target/ti ቅድሚ ክንደይ ግዜ እዩ ነይሩ?
Target/uk Як давно це було?
Answer duration
Key
EndUtterance

Utterance
Source/fr (c'était quand | quand $est_ce arrivé ?pour | à quand remonte) la dernière fois
Source/fr à quand remonte (la dernière crise | le dernier épisode)
Source/en when did (it | that | this) last happen
Source/en when was (the | your) last (time ?((it | that | this) happened | you had (it | that | this)) | episode | attack | flare-up)
Target/fr Quand est-ce arrivé pour la dernière fois ?
Target/en When did it last happen?
Target/es ¿Cuándo ocurrió por última vez?
Target/ar متى حدث ذلك آخر مرة؟
Answer duration
EndUtterance

Utterance
Source/fr combien de temps ($ça dure | cela dure-t-il | durent les (crises | épisodes))
Source/fr ça dure combien de temps
Source/en how long (does (it | that | each episode | an episode) | do (they | the episodes | the attacks)) ?(usually | normally | tend to) last ?for
Target/fr Combien de temps cela dure-t-il ?
Target/en How long does it last?
Target/es ¿Cuánto tiempo dura?
Target/ar كم يستمر ذلك؟
Answer duration
EndUtterance

Utterance
Source/fr combien de temps ($ça a | cela a-t-il) duré
Source/fr ça a duré combien de temps
Source/fr c'est passé (en | au bout de) combien de temps
Source/fr pendant combien de temps
Source/en how long did (it | that | this | they) (last | go on) ?for
Source/en how long did it take to (settle | go away | get better)
Target/fr Combien de temps cela a-t-il duré ?
Target/en How long did it last?
Target/es ¿Cuánto tiempo duró?
Target/ar كم استمر ذلك؟
Answer duration
EndUtterance

Utterance
Source/fr (à quelle fréquence | tous les combien) ?($ça (arrive | vous arrive | revient))
Source/fr $ça (arrive | vous arrive | revient) souvent
Source/fr $est_ce (fréquent | souvent)
Source/en how (often | frequently) ?(does (it | that | this) (happen | come | occur) | do you (get | have | do) (it | that | this | them) | is (it | that) | is (it | that | this) happening | are you getting (it | them))
Source/en does (it | that | this) happen (often | a lot)
Target/fr À quelle fréquence ?
Target/en How often?
Target/es ¿Con qué frecuencia?
Target/ar كم يتكرر ذلك؟
Answer pick-list frequency
EndUtterance

Option frequency: fr="Plusieurs fois par jour" en="Several times a day" es="Varias veces al día" ar="عدة مرات في اليوم"
Option frequency: fr="Tous les jours" en="Every day" es="Todos los días" ar="كل يوم"
Option frequency: fr="Toutes les semaines" en="Every week" es="Todas las semanas" ar="كل أسبوع"
Option frequency: fr="Tous les mois" en="Every month" es="Todos los meses" ar="كل شهر"
Option frequency: fr="Rarement" en="Rarely" es="Rara vez" ar="نادرًا"
Option frequency: fr="Jamais" en="Never" es="Nunca" ar="أبدًا"

Utterance
Source/fr combien de fois ?($est_ce arrivé | en tout)
Source/fr c'est arrivé combien de fois
Source/en how many (times | episodes) ?(has (it | that | this) happened | did (it | that) happen | have you had | in total)
Target/fr Combien de fois ?
Target/en How many times?
Target/es ¿Cuántas veces?
Target/ar كم مرة؟
Answer number
EndUtterance

Utterance
Source/fr ?(ça arrive) combien de fois (par jour | dans la journée)
Source/en how many times (a | per | in a | each) day ?(does (it | that) happen | is that | roughly)
Target/fr Combien de fois par jour ?
Target/en How many times a day?
Target/es ¿Cuántas veces al día?
Target/ar كم مرة في اليوم؟
Answer number
EndUtterance

Utterance
Source/fr ?(à peu près | environ) combien ?(à peu près | environ | en tout)
Source/en ?(roughly | about) how many ?(roughly | in total)
Target/fr Combien ?
Target/en How many?
Target/es ¿Cuántos?
Target/ar كم العدد؟
Answer number
EndUtterance

Utterance
Source/fr ?en quelle quantité
Source/fr (beaucoup ou un peu | un peu ou beaucoup)
Source/en ?(roughly | about) how much ?(was there | is there | roughly)
Source/en ?($is_it | was it) (a lot or a little | a little or a lot)
Target/fr En quelle quantité ?
Target/en How much?
Target/es ¿En qué cantidad?
Target/ar ما الكمية؟
Answer pick-list amounts
EndUtterance

Option amounts: fr="Très peu" en="Very little" es="Muy poco" ar="قليل جدًا"
Option amounts: fr="Un peu" en="Some" es="Algo" ar="بعض الشيء"
Option amounts: fr="Beaucoup" en="A lot" es="Mucho" ar="كثير"

Utterance
Source/fr ?c'était (à | vers) quel âge
Source/fr quel âge (avait-il | avait-elle | (aviez-vous | $est_ce_que vous aviez)) ?(à ce moment-là)
Source/fr (il | elle) avait quel âge
Source/en at what age ?(was that)
Source/en how old (was he | was she | were they | were you) ?(then | at the time | when (that | it) (happened | started))
Target/fr À quel âge ?
Target/en At what age?
Target/es ¿A qué edad?
Target/ar في أي عمر؟
Answer number age
EndUtterance

Utterance
Source/fr ?c'est (où | à quel endroit | à quel niveau) ?(exactement | à peu près | ça)
Source/fr où ($est_ce | $ça se (situe | trouve)) ?exactement
Source/en (where | whereabouts) ?exactly ?(is (it | that | this) | do you (feel | get | have) (it | that)) ?(on your body | exactly)
Source/en which (part | parts | area | areas) ?(of your body) ?((is | are) affected)
Target/fr À quel endroit ?
Target/en Where on your body?
Target/es ¿En qué parte del cuerpo?
Target/ar في أي مكان من جسمكَ؟
Target/ar/female في أي مكان من جسمكِ؟
Answer body map
EndUtterance

Utterance
Source/fr ?c'est de quel côté
Source/en ?on (which | what) side ?(is (it | that) ?on)
Target/fr De quel côté ?
Target/en Which side?
Target/es ¿En qué lado?
Target/ar في أي جهة؟
Answer pick-list sides
EndUtterance

TrLex $$either source/fr="à gauche ou à droite" source/en="?(on the | the) left or ?(on the | the) right ?side" fr="à gauche ou à droite" en="on the left or on the right" es="a la izquierda o a la derecha" ar="في الجهة اليسرى أم اليمنى"
TrLex $$either source/fr="à droite ou à gauche" source/en="?(on the | the) right or ?(on the | the) left ?side" fr="à droite ou à gauche" en="on the right or on the left" es="a la derecha o a la izquierda" ar="في الجهة اليمنى أم اليسرى"

Utterance
Source/fr ?($est_ce | $avez_vous mal | ($est_ce_que $la_douleur ?elle est | $la_douleur est-elle)) ?plutôt $$either
Source/en ?($is_it | is $the_pain | was it) $$either
Target/fr Est-ce $$either ?
Target/en Is it $$either?
Target/es ¿Es $$either?
Target/ar هل هو $$either؟
Answer pick-list sides
EndUtterance

Utterance
Source/fr $est_ce ?plutôt au (milieu | centre)
Source/en $is_it ?more (in the (middle | centre) | central)
Target/fr Est-ce au milieu ?
Target/en Is it in the middle?
Target/es ¿Es en el centro?
Target/ar هل هو في الوسط؟
Answer yes/no
EndUtterance

Utterance
Source/fr où ($ça a | cela a-t-il) commencé
Source/fr ça a commencé (où | à quel endroit)
Source/en (where | whereabouts) did (it | $the_pain | the rash) (start | begin)
Target/fr Où cela a-t-il commencé ?
Target/en Where did it start?
Target/es ¿Dónde empezó?
Target/ar أين بدأ ذلك؟
Answer body map
EndUtterance

Utterance
Source/fr ?$est_ce (des deux côtés | bilatéral)
Source/en ?$is_it (?on both sides | bilateral | ?in both (ears | eyes | hands | legs | arms))
Target/fr Est-ce des deux côtés ?
Target/en Is it on both sides?
Target/es ¿Es en ambos lados?
Target/ar هل هو في الجهتين؟
Answer yes/no
EndUtterance

Utterance
Source/fr ?$est_ce (d'un seul côté | unilatéral)
Source/en (is it | it's) ?(just | only) (?(on | to) one side ?only | one-sided | unilateral)
Target/fr Est-ce d'un seul côté ?
Target/en Is it on one side only?
Target/es ¿Es en un solo lado?
Target/ar هل هو في جهة واحدة فقط؟
Answer yes/no
EndUtterance

TrLex $$side source/fr="à gauche | (du | sur le) côté gauche" source/en="on (the | your) left ?(side | hand side) | the left side" fr="à gauche" en="on the left" es="a la izquierda" ar="في الجهة اليسرى"
TrLex $$side source/fr="à droite | (du | sur le) côté droit" source/en="on (the | your) right ?(side | hand side) | the right side" fr="à droite" en="on the right" es="a la derecha" ar="في الجهة اليمنى"

Utterance
Source/fr ?$est_ce ?plutôt $$side
Source/en ?$is_it ?(more | mainly) $$side
Target/fr Est-ce $$side ?
Target/en Is it $$side?
Target/es ¿Es $$side?
Target/ar هل هو $$side؟
Answer yes/no
EndUtterance

Utterance
Source/fr ?$est_ce (seulement | uniquement | juste | que) $$side
Source/en ?$is_it (only | just) $$side
Target/fr Est-ce seulement $$side ?
Target/en Is it only $$side?
Target/es ¿Es solo $$side?
Target/ar هل هو $$side فقط؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((en avez-vous | $est_ce_que vous en avez) | $est_ce aussi) (ailleurs | autre part) ?(sur le corps)
Source/fr ailleurs
Source/en ?($do_you_have (it | that | this) | $is_it | $have_you noticed it) anywhere else ?((on | in) (your | the) body)
Target/fr En avez-vous ailleurs sur le corps ?
Target/en Do you have it anywhere else on your body?
Target/es ¿Lo tiene en alguna otra parte del cuerpo?
Target/ar هل يوجد ذلك في مكان آخر من جسمكَ؟
Target/ar/female هل يوجد ذلك في مكان آخر من جسمكِ؟
Answer yes/no
EndUtterance

TrLex $$when source/fr="aujourd'hui" source/en="today" fr="aujourd'hui" en="today" es="hoy" ar="اليوم"
TrLex $$when source/fr="ce matin" source/en="this morning" fr="ce matin" en="this morning" es="esta mañana" ar="هذا الصباح"
TrLex $$when source/fr="(cette | dans la | pendant la) nuit" source/en="(during | in) the night | overnight" fr="pendant la nuit" en="during the night" es="durante la noche" ar="أثناء الليل"
TrLex $$when source/fr="hier" source/en="yesterday" fr="hier" en="yesterday" es="ayer" ar="أمس"
TrLex $$when source/fr="hier ?au soir" source/en="yesterday evening | last night" fr="hier soir" en="yesterday evening" es="ayer por la noche" ar="مساء أمس"
TrLex $$when source/fr="il y a quelques heures" source/en="(a few | several | some) hours ago" fr="il y a quelques heures" en="a few hours ago" es="hace unas horas" ar="قبل بضع ساعات"
TrLex $$when source/fr="il y a (quelques | plusieurs) jours" source/en="(a few | several | some) days ago" fr="il y a quelques jours" en="a few days ago" es="hace unos días" ar="قبل بضعة أيام"
TrLex $$when source/fr="il y a plus d'une semaine" source/en="(more than | over) a week ago" fr="il y a plus d'une semaine" en="more than a week ago" es="hace más de una semana" ar="قبل أكثر من أسبوع"
TrLex $$when source/fr="il y a plus d'un mois" source/en="(more than | over) a month ago" fr="il y a plus d'un mois" en="more than a month ago" es="hace más de un mes" ar="قبل أكثر من شهر"
TrLex $$when source/fr="?juste après (un repas | le repas | ?avoir mangé | manger)" source/en="?(just | straight) after (a meal | eating | you ate | food)" fr="après un repas" en="after a meal" es="después de una comida" ar="بعد الأكل"
TrLex $$when source/fr="(pendant | lors d') un effort | à l'effort | en faisant du sport" source/en="(during | with | on) (physical effort | exercise | exertion) | while exercising" fr="pendant un effort" en="during physical effort" es="durante un esfuerzo" ar="أثناء مجهود بدني"
TrLex $$when source/fr="au repos" source/en="at rest | while ?(you were) resting" fr="au repos" en="at rest" es="en reposo" ar="أثناء الراحة"
TrLex $$when source/fr="après (un choc | un coup | un traumatisme)" source/en="after (an injury | a knock | a blow)" fr="après un coup" en="after an injury" es="después de un golpe o una lesión" ar="بعد إصابة"

Utterance
Source/fr (($ça a | cela a-t-il) (commencé | débuté) | $est_ce (venu | apparu | arrivé) | ça s'est passé) $$when
Ellipsis/fr ?c'était $$when
Source/en (did (it | this | that) ?all (start | begin | come on | happen) | (it | this) ?all (started | began | came on)) $$when
Ellipsis/en ?(was it) $$when
Target/fr Cela a-t-il commencé $$when ?
Target/en Did it start $$when?
Target/es ¿Empezó $$when?
Target/ar هل بدأ ذلك $$when؟
Answer yes/no
EndUtterance

Utterance
Source/fr comment ($ça a | cela a-t-il) (commencé | débuté)
Source/fr ça a (commencé | débuté) (comment | de quelle (façon | manière))
Source/fr ($ça a commencé | $est_ce (venu | apparu) | le début (était | a été)) (brutalement | d'un coup | brutal) ou (progressivement | petit à petit | progressif)
Source/en how did (it | this | that) ?all (start | begin | come on)
Source/en did (it | this | that) (start | come on) ?quite (suddenly or (gradually | slowly | was it ?more gradual) | gradually or suddenly)
Source/en was it (sudden or gradual | gradual or sudden)
Target/fr Comment cela a-t-il commencé ?
Target/en How did it start?
Target/es ¿Cómo empezó?
Target/ar كيف بدأ ذلك؟
Answer pick-list onset
EndUtterance

Option onset: fr="D'un coup" en="Suddenly" es="De repente" ar="فجأة"
Option onset: fr="Petit à petit" en="Little by little" es="Poco a poco" ar="بالتدريج"

Utterance
Source/fr (($ça a | cela a-t-il) (commencé | débuté) | $est_ce (venu | apparu | arrivé) | $ça vous est arrivé) (?tout d'un coup | brutalement | brusquement | soudainement)
Source/fr le début (a été | était) brutal
Source/en did (it | this | that) (start | come on | happen) ?(quite | very) (suddenly | all of a sudden | out of the blue | quickly)
Source/en was (it | the onset) ?a sudden ?onset
Target/fr Cela a-t-il commencé d'un coup ?
Target/en Did it start suddenly?
Target/es ¿Empezó de repente?
Target/ar هل بدأ ذلك فجأة؟
Target/fa آیا ناگهان شروع شد؟
Target/sq A filloi papritur?
Target/ti ብሃንደበት ድዩ ጀሚሩ?
Target/uk Це почалося раптово?
Answer yes/no
Urgent
Key
EndUtterance

Utterance
Source/fr ($ça a commencé | $est_ce (venu | apparu)) (petit à petit | progressivement | peu à peu)
Source/en did (it | this | that) (start | come on | build up) (gradually | slowly)
Source/en was it ?more gradual
Target/fr Cela est-il venu petit à petit ?
Target/en Did it come on gradually?
Target/es ¿Apareció poco a poco?
Target/ar هل ظهر ذلك بالتدريج؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce (continu | constant | permanent | tout le temps) ou (par moments | par crises | intermittent | ça va et ça vient)
Source/en ($is_it | has it been) ?there (constant | all the time | constantly | continuous) or (does it come and go | intermittent | ?$is_it coming and going | on and off)
Source/en does it come and go or $is_it ?there (constant | constantly | all the time)
Target/fr Est-ce continu ou par moments ?
Target/en Is it constant, or does it come and go?
Target/es ¿Es continuo o va y viene?
Target/ar هل هو مستمر أم يأتي ويذهب؟
Answer pick-list pattern
EndUtterance

Option pattern: fr="Tout le temps" en="All the time" es="Todo el tiempo" ar="طوال الوقت"
Option pattern: fr="Cela va et vient" en="It comes and goes" es="Va y viene" ar="يأتي ويذهب"

Utterance
Source/fr $est_ce (?là tout le temps | continu | constant | permanent | en permanence)
Source/en ($is_it | has it been) (?there (all the time | constantly | the whole time) | constant | continuous | always there)
Target/fr Est-ce là tout le temps ?
Target/en Is it there all the time?
Target/es ¿Lo tiene todo el tiempo?
Target/ar هل هو موجود طوال الوقت؟
Answer yes/no
EndUtterance

Utterance
Source/fr $ça (va et ?ça vient | part et ?ça revient | vient par (crises | moments | vagues))
Source/fr $est_ce (intermittent | par moments | par crises)
Source/en does (it | that) come (and go | in waves)
Source/en $is_it (coming and going | intermittent | on and off)
Target/fr Cela va-t-il et vient-il ?
Target/en Does it come and go?
Target/es ¿Va y viene?
Target/ar هل يأتي ويذهب؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce (encore | toujours) (là | présent | le cas) ?$en_ce_moment
Source/fr $ça (continue | persiste)
Source/fr c'est resté
Source/en $is_it still (there | present | going on | ongoing | happening) ?$at_the_moment
Source/en (do you still have | have you still got) (it | that) ?$at_the_moment
Source/en $is_it there $at_the_moment
Target/fr Est-ce encore là maintenant ?
Target/en Is it still there now?
Target/es ¿Lo sigue teniendo ahora?
Target/ar هل ما زال موجودًا الآن؟
Answer yes/no
EndUtterance

Utterance
Source/fr $ça (s'aggrave | empire | augmente | s'est aggravé | a empiré)
Source/fr $est_ce (de pire en pire | pire qu'avant)
Source/en ($is_it | has it been | are things | are (your | the) symptoms) getting ?any worse
Source/en has (it | that) (got | gotten | become) ?any worse
Source/en do you ?(think | feel) it's getting worse
Target/fr Cela s'aggrave-t-il ?
Target/en Is it getting worse?
Target/es ¿Está empeorando?
Target/ar هل يزداد سوءًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr $ça (va mieux | s'améliore | s'est amélioré | diminue) ?$en_ce_moment
Source/fr ((allez-vous | $est_ce_que vous allez) | (vous sentez-vous | $est_ce_que vous vous sentez)) mieux
Source/en ($is_it | are things) (?getting ?any better | improving | settling ?down | easing) ?$at_the_moment
Source/en has (it | that) (improved | got ?any better | settled ?down) ?(at all)
Source/en $do_you_feel ?any better
Target/fr Cela va-t-il mieux ?
Target/en Is it getting better?
Target/es ¿Está mejorando?
Target/ar هل يتحسن؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce (passé | parti) ?(tout seul | spontanément)
Source/fr $ça (a disparu | passe tout seul)
Source/en (did | does) (it | that) (go away | settle ?down | clear up | resolve | get better) ?(by itself | on its own | completely)
Source/en has (it | that) (gone ?away | cleared up | resolved) ?now
Target/fr Est-ce passé tout seul ?
Target/en Did it go away by itself?
Target/es ¿Se pasó solo?
Target/ar هل زال من تلقاء نفسه؟
Answer yes/no
EndUtterance

Utterance
Source/fr quand $est_ce (parti | passé)
Source/fr c'est (parti | passé) quand
Source/en when did (it | that) (go away | settle ?down | clear up | get better)
Target/fr Quand est-ce parti ?
Target/en When did it go away?
Target/es ¿Cuándo se le pasó?
Target/ar متى زال ذلك؟
Answer duration
EndUtterance

Utterance
Source/fr $est_ce revenu
Source/fr $ça a recommencé
Source/en (has (it | that) (come back | happened again | recurred) | did (it | that) (come back | happen again)) ?since
Target/fr Est-ce revenu ?
Target/en Has it come back?
Target/es ¿Le ha vuelto?
Target/ar هل عاد من جديد؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce (pire | plus fort) que (d'habitude | les autres fois)
Source/en $is_it (worse | more severe) than (usual | normal | before | last time)
Target/fr Est-ce pire que d'habitude ?
Target/en Is it worse than usual?
Target/es ¿Es peor de lo habitual?
Target/ar هل هو أسوأ من المعتاد؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce différent ?(de d'habitude | des autres fois)
Source/en ($is_it | does (it | this) feel) ?any different ?((from | to) (usual | normal | before | last time))
Target/fr Est-ce différent de d'habitude ?
Target/en Is it different from usual?
Target/es ¿Es distinto de lo habitual?
Target/ar هل هو مختلف عن المعتاد؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($ça ?vous arrive | $est_ce) (tous les jours | chaque jour)
Source/en (does (it | that | this) happen | do you get (it | that | them) | $is_it ?happening) (every day | daily | most days)
Target/fr Cela arrive-t-il tous les jours ?
Target/en Does it happen every day?
Target/es ¿Le pasa todos los días?
Target/ar هل يحدث ذلك كل يوم؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce_que (d'autres personnes l'ont | votre entourage l'a | quelqu'un l'a) remarqué
Source/en (have (other people | your (family | friends)) | has anyone ?else) (noticed ?(it | anything) | commented ?(on it))
Target/fr D'autres personnes l'ont-elles remarqué ?
Target/en Have other people noticed it?
Target/es ¿Lo han notado otras personas?
Target/ar هل لاحظ الآخرون ذلك؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($ça vous est | cela vous est-il | $est_ce) déjà arrivé ?$avant
Source/fr $avez_vous déjà eu (ça | cela | la même chose | ce problème | ces symptômes | des symptômes (pareils | similaires) | un épisode (pareil | similaire)) ?$avant
Source/en has (this | that | it | anything like this) ?ever happened ?(to you) $before
Source/en ($have_you | $have_you_ever) (had | experienced) (this | that | it | this problem | (anything | something) (like (this | that | it) | similar) | (these | ?any similar | the same) (symptoms | episodes | problems)) $before
Source/en $have_you_ever had (this | (anything | something) (like (this | that) | similar) | similar symptoms)
Source/en any (similar | previous) (episodes | symptoms) ?$before
Target/fr Cela vous est-il déjà arrivé ?
Target/en Has this happened to you before?
Target/es ¿Le había pasado esto antes?
Target/ar هل حدث لكَ هذا من قبل؟
Target/ar/female هل حدث لكِ هذا من قبل؟
Target/fa آیا قبلاً هم این اتفاق برایتان افتاده است؟
Target/sq A ju ka ndodhur kjo më parë?
Target/ti ቅድሚ ሕጂ ከምዚ ኣጋጢሙካ ይፈልጥ ዶ?
Target/ti/female ቅድሚ ሕጂ ከምዚ ኣጋጢሙኪ ይፈልጥ ዶ?
Target/uk Чи траплялося таке з вами раніше?
Answer yes/no
Key
EndUtterance

Utterance
Source/fr $est_ce la première fois ?(que (ça vous arrive | vous avez ça))
Source/en $is_it the first time ?((you've | you have) (had | noticed) (this | it | that) | (it's | this has) happened)
Target/fr Est-ce la première fois ?
Target/en Is this the first time?
Target/es ¿Es la primera vez?
Target/ar هل هذه أول مرة؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce (comme | pareil que | la même chose que) (la dernière fois | les autres fois | avant)
Source/en ($is_it | does (it | this) feel) (the same as | similar to | like) (last time | before | what you had before | previous episodes)
Target/fr Est-ce comme la dernière fois ?
Target/en Is it the same as last time?
Target/es ¿Es igual que la última vez?
Target/ar هل هو مثل المرة السابقة؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce (habituel | normal | comme d'habitude) ?((chez | pour) vous)
Source/en $is_it (usual | normal | typical) for you
Source/en do you (normally | usually) (get | have) (this | that | it)
Target/fr Est-ce habituel chez vous ?
Target/en Is that usual for you?
Target/es ¿Es habitual en usted?
Target/ar هل هذا معتاد بالنسبة لكَ؟
Target/ar/female هل هذا معتاد بالنسبة لكِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce (nouveau | récent)
Source/en $is_it (?something new | a change | a new thing | recent) ?(for you)
Target/fr Est-ce nouveau ?
Target/en Is that new?
Target/es ¿Es algo nuevo?
Target/ar هل هذا جديد؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($est_ce_que tout a | tout cela a-t-il | $ça a) commencé en même temps
Source/en did (it | they | that | everything | the symptoms) ?all (start | come on) (together | at the same time | around the same time)
Target/fr Tout cela a-t-il commencé en même temps ?
Target/en Did it all start together?
Target/es ¿Empezó todo a la vez?
Target/ar هل بدأ كل ذلك في الوقت نفسه؟
Answer yes/no
EndUtterance

Utterance
Source/fr ?($y_a_t_il | $avez_vous_eu) un (facteur | élément) (déclenchant | déclencheur)
Source/fr $est_ce_que quelque chose (l'a déclenché | a déclenché ça | le déclenche)
Source/fr qu'est-ce qui (l'a déclenché | a déclenché ça | le déclenche)
Source/en (did | does) (anything | something) ?(in particular) (set (it | this) off | trigger (it | this) | bring (it | this) on | cause (it | this))
Source/en ?($have_you_had | are you aware of | are there) any ?(obvious | particular) (trigger | triggers)
Source/en what (brings it on | sets it off | triggers it | brought it on)
Source/en ?(is there | was there) anything that (triggers | triggered | brings | brought) it ?on
Target/fr Quelque chose l'a-t-il déclenché ?
Target/en Did something set it off?
Target/es ¿Hubo algo que lo desencadenara?
Target/ar هل تسبب شيء معين في حدوثه؟
Answer yes/no
EndUtterance

Utterance
Source/fr (que faisiez-vous | $qu_est_ce_que vous faisiez | vous faisiez quoi) ?(quand (ça | cela) a commencé | à ce moment-là)
Source/en what were you doing ?(when (it | this | the pain) (started | happened | came on) | at the time)
Source/en were you doing anything ?(in particular) (when it (started | came on) | at the time)
Target/fr Que faisiez-vous quand cela a commencé ?
Target/en What were you doing when it started?
Target/es ¿Qué estaba haciendo cuando empezó?
Target/ar ماذا كنتَ تفعل عندما بدأ ذلك؟
Target/ar/female ماذا كنتِ تفعلين عندما بدأ ذلك؟
Answer pick-list activities
EndUtterance

Option activities: fr="Je dormais" en="I was sleeping" es="Estaba durmiendo" ar="كنت نائمًا" ar/female="كنت نائمة"
Option activities: fr="Je me reposais" en="I was resting" es="Estaba descansando" ar="كنت أستريح"
Option activities: fr="Je mangeais" en="I was eating" es="Estaba comiendo" ar="كنت آكل"
Option activities: fr="Je marchais" en="I was walking" es="Estaba caminando" ar="كنت أمشي"
Option activities: fr="Je travaillais" en="I was working" es="Estaba trabajando" ar="كنت أعمل"
Option activities: fr="Je faisais du sport" en="I was doing sport" es="Estaba haciendo deporte" ar="كنت أمارس الرياضة"
Option activities: fr="Je portais une charge" en="I was lifting something" es="Estaba levantando peso" ar="كنت أرفع شيئًا ثقيلًا"

Utterance
Source/fr ?c'était à quel moment
Source/fr à quel moment ($est_ce arrivé | $ça a commencé)
Source/en ?at what time ?(did (it | that | this) (happen | start) | was (that | it))
Target/fr À quel moment est-ce arrivé ?
Target/en At what time did it happen?
Target/es ¿En qué momento ocurrió?
Target/ar في أي وقت حدث ذلك؟
Answer pick-list moments
EndUtterance

Utterance
Source/fr à quel moment de la journée ?($est_ce ?le pire | $ça arrive)
Source/fr $est_ce pire à un moment de la journée
Source/en ?at what time of ?the day ?($is_it (worst | worse) | does it happen)
Source/en $is_it worse at (any | a) ?(particular | certain) time of ?the day
Target/fr À quel moment de la journée est-ce le pire ?
Target/en At what time of day is it worst?
Target/es ¿En qué momento del día es peor?
Target/ar في أي وقت من اليوم يكون أسوأ؟
Answer pick-list moments
EndUtterance

Option moments: fr="Le matin" en="In the morning" es="Por la mañana" ar="في الصباح"
Option moments: fr="L'après-midi" en="In the afternoon" es="Por la tarde" ar="بعد الظهر"
Option moments: fr="Le soir" en="In the evening" es="Al anochecer" ar="في المساء"
Option moments: fr="La nuit" en="At night" es="Por la noche" ar="في الليل"

Utterance
Source/fr ?$y_a_t_il quelque chose qui (l'aggrave | aggrave ça | aggrave les symptômes)
Source/fr qu'est-ce qui (l'aggrave | aggrave les symptômes)
Source/fr ?$y_a_t_il des facteurs aggravants
Source/en (does anything ?(in particular) make | ?(is there) anything ?that makes | what makes) (it | that | this | them | things | the symptoms) ?any worse
Source/en any (aggravating | exacerbating) factors
Target/fr Y a-t-il quelque chose qui l'aggrave ?
Target/en Does anything make it worse?
Target/es ¿Hay algo que lo empeore?
Target/ar هل هناك شيء يزيده سوءًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr ?$y_a_t_il quelque chose qui (le | la | vous) (soulage | calme)
Source/fr qu'est-ce qui (le | la | vous) (soulage | calme)
Source/en (does anything ?(in particular) make | ?(is there) anything ?that makes | what makes | has anything made) (it | that | this | them | things | the symptoms) ?any better
Source/en (does anything | what) (help | helps | (relieve | relieves) it | (ease | eases) it)
Source/en any relieving factors
Target/fr Y a-t-il quelque chose qui le soulage ?
Target/en Does anything make it better?
Target/es ¿Hay algo que lo alivie?
Target/ar هل هناك شيء يخففه؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce (léger ?(moyen | modéré) ou (fort | sévère) | important | gênant à quel point)
Source/en how (bad | severe) (is | was) (it | that)
Source/en $is_it mild ?moderate or severe
Target/fr Est-ce léger, moyen ou fort ?
Target/en Is it mild, moderate or severe?
Target/es ¿Es leve, moderado o fuerte?
Target/ar هل هو خفيف أم متوسط أم شديد؟
Answer pick-list severity
EndUtterance

Option severity: fr="Léger" en="Mild" es="Leve" ar="خفيف"
Option severity: fr="Moyen" en="Moderate" es="Moderado" ar="متوسط"
Option severity: fr="Fort" en="Severe" es="Fuerte" ar="شديد"

Utterance
Source/fr $ça vous (réveille | a (réveillé | réveillée) | empêche de dormir | gêne pour dormir) ?(la nuit)
Source/en ((does | did) (it | that | this) (wake you ?up | keep you (awake | up)) | $is_it (waking you ?up | keeping you (awake | up)) | $have_you been (woken | waking) up) ?((at | in the | during the) (night | night-time))
Source/en ($is_it affecting | does it affect) your sleep
Target/fr Cela vous réveille-t-il la nuit ?
Target/en Does it wake you at night?
Target/es ¿Eso lo despierta por la noche?
Target/es/female ¿Eso la despierta por la noche?
Target/ar هل يوقظكَ ذلك في الليل؟
Target/ar/female هل يوقظكِ ذلك في الليل؟
Answer yes/no
EndUtterance

Utterance
Source/fr $ça vous (gêne | limite | handicape) (dans vos activités | dans votre vie | pour travailler | au travail)
Source/en ?how ($is_it | has (it | this) been) affecting (you | your (life | work | activities))
Source/en ?how (does | has) (it | this) (affect | affected | interfere with | impact) your (life | work | ?usual activities)
Target/fr Cela vous gêne-t-il dans vos activités ?
Target/en Does it get in the way of your usual activities?
Target/es ¿Le dificulta sus actividades habituales?
Target/ar هل يعيق ذلك أنشطتكَ المعتادة؟
Target/ar/female هل يعيق ذلك أنشطتكِ المعتادة؟
Answer yes/no
EndUtterance

Utterance
Source/fr ?($présentez_vous | $avez_vous_eu) (d'autres (symptômes | signes | plaintes) | des (symptômes | signes) associés)
Source/fr $avez_vous (remarqué | ressenti) autre chose
Source/fr quels sont vos ?autres symptômes
Source/en ?($do_you_have | $have_you_had) any (other | associated) symptoms ?(at all | with it | with that | along with (it | that) | at the same time)
Source/en $have_you noticed anything else
Source/en what ?other symptoms (do you have | have you (got | had | noticed) | are you (having | getting))
Target/fr Avez-vous d'autres symptômes ?
Target/en Do you have any other symptoms?
Target/es ¿Tiene otros síntomas?
Target/ar هل لديكَ أعراض أخرى؟
Target/ar/female هل لديكِ أعراض أخرى؟
Answer pick-list complaints
EndUtterance

Utterance
Source/fr ($est_ce_que | $y_a_t_il) (quelqu'un ?(d'autre) | d'autres (personnes | gens)) ?(dans votre entourage | autour de vous | à la maison | de votre famille) ?qui (a | ont) (la même chose | les mêmes symptômes | été (malade | malades))
Source/fr ($est_ce_que | $y_a_t_il) (quelqu'un | d'autres (personnes | gens) | des (personnes | gens)) ?(de | est | sont) (malade | malades) (dans votre entourage | autour de vous | à la maison)
Source/fr ?une notion de contage
Source/en ?(is | has) (anyone | anybody) ?else ?(at home | around you | in the (family | house) | at work) (?been (unwell | ill | sick | poorly) ?(with (similar | the same) symptoms) | (got | had | with) (the same | similar) (symptoms | thing))
Source/en $have_you been (around | in contact with | near) (anyone | anybody | someone) ?else ?(who is | who's | who was) (ill | unwell | sick | with similar symptoms)
Source/en any (sick | ill | unwell) contacts
Target/fr Une personne de votre entourage a-t-elle la même chose ?
Target/en Does anyone around you have the same symptoms?
Target/es ¿Alguien de su entorno tiene los mismos síntomas?
Target/ar هل لدى أحد ممن حولكَ الأعراض نفسها؟
Target/ar/female هل لدى أحد ممن حولكِ الأعراض نفسها؟
Answer yes/no
EndUtterance

Utterance
Source/fr (qui ?ça | chez qui | de qui s'agit-il | c'est qui) ?(dans votre famille)
Source/en who ?(is that | was that | has it | had it | in your family)
Source/en which (relative | family member)
Target/fr De qui s'agit-il ?
Target/en Who is that?
Target/es ¿De quién se trata?
Target/ar من هو هذا الشخص؟
Answer pick-list relatives
EndUtterance

Utterance
Source/fr $est_ce_qu (il va | elle va | ils vont | elles vont) (bien | mieux) ?maintenant
Source/fr comment (va-t-il | va-t-elle | vont-ils)
Source/en (is (he | she) | are they) (well | OK | okay | better | all right) ?now
Source/en how (is (he | she) | are they) ?(doing | now)
Target/fr Cette personne va-t-elle bien maintenant ?
Target/en Is that person well now?
Target/es ¿Esa persona está bien ahora?
Target/ar هل ذلك الشخص بخير الآن؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($avez_vous ?déjà (consulté ?$médecin | vu $médecin) | ($êtes_vous | (étiez-vous | $est_ce_que vous étiez)) ?déjà (allé | allée) voir $médecin) ?(pour (ça | cela | ce problème))
Source/fr (en avez-vous | $est_ce_que vous en avez) parlé à $médecin
Source/en (($have_you | $have_you_ever) (seen | been to ?see | spoken to) | did you (see | go to | speak to)) ($doctor | anyone | anybody) ?((about | for | with) (this | that | it)) ?$before
Target/fr Avez-vous déjà consulté pour cela ?
Target/en Have you seen a doctor about this?
Target/es ¿Ya ha consultado a un médico por esto?
Target/ar هل راجعتَ طبيبًا بسبب هذا؟
Target/ar/female هل راجعتِ طبيبًا بسبب هذا؟
Answer yes/no
EndUtterance

Utterance
Source/fr (vous a-t-on | $est_ce_qu on vous a) (dit ce que c'était | donné un diagnostic)
Source/fr qu'a dit le médecin
Source/fr quel était le diagnostic
Source/en (were you told | did they (say | tell you)) what it was
Source/en (did they give you | were you given | have they given you | did you get) (a | any) diagnosis
Source/en what did (they | $doctor) say ?(it was)
Target/fr Vous a-t-on dit ce que c'était ?
Target/en Were you told what it was?
Target/es ¿Le dijeron qué era?
Target/ar هل أخبروكَ ما هو؟
Target/ar/female هل أخبروكِ ما هو؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous ?déjà (fait | eu | passé) (des examens | un bilan | des analyses) ?(pour (ça | cela) | $avant | $récemment)
Source/en ($have_you had | $have_you_ever had | did you have | did they do) $any (tests | investigations | scans) ?done ?(for (this | that | it))
Source/en has (it | this) ?ever been investigated
Target/fr Avez-vous déjà fait des examens pour cela ?
Target/en Have you had tests for this?
Target/es ¿Le han hecho pruebas por esto?
Target/ar هل أجريتَ فحوصات بسبب هذا؟
Target/ar/female هل أجريتِ فحوصات بسبب هذا؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($est_ce_que (le résultat était | les résultats étaient | c'était | tout était) | le résultat était-il) (normal | normaux)
Source/fr qu'est-ce que ça a (donné | montré)
Source/en (was (it | that | the result | everything) | were (they | the results)) ?all (normal | OK | fine)
Source/en what (was the result | were the results | did (it | they) show)
Target/fr Le résultat était-il normal ?
Target/en Was the result normal?
Target/es ¿El resultado fue normal?
Target/ar هل كانت النتيجة طبيعية؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (reçu un traitement | eu un traitement | été (traité | traitée | soigné | soignée)) ?(pour (ça | cela))
Source/fr comment ça a été (traité | soigné)
Source/en (were you treated | (did you (have | get | need) | $have_you had | were you given) ?any treatment) ?(for (it | that | this))
Source/en how was (it | that) treated
Source/en (what did (they | $doctor) | did they) (give you | prescribe) ?anything ?(for (it | that))
Target/fr Avez-vous reçu un traitement pour cela ?
Target/en Were you treated for it?
Target/es ¿Recibió tratamiento para eso?
Target/ar هل تلقيتَ علاجًا لذلك؟
Target/ar/female هل تلقيتِ علاجًا لذلك؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (essayé | pris) autre chose
Source/en ($have_you (tried | taken) | did you (try | take)) anything else ?(for it | at all)
Target/fr Avez-vous essayé autre chose ?
Target/en Have you tried anything else?
Target/es ¿Ha probado algo más?
Target/ar هل جربتَ شيئًا آخر؟
Target/ar/female هل جربتِ شيئًا آخر؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($ça | cela) (vous a (soulagé | soulagée | aidé | aidée | fait du bien) | a (marché | fait ?(de l') effet | aidé | été efficace) | vous soulage | marche | aide)
Source/en (did | does) (it | that | they | any of that) (help ?you | work | make (a | any) difference) ?(at all)
Source/en (has (it | that) | have they) (helped | worked | been helping | made (a | any) difference) ?(at all)
Source/en $is_it (helping | working)
Target/fr Cela vous a-t-il soulagé ?
Target/fr/female Cela vous a-t-il soulagée ?
Target/en Did that help?
Target/es ¿Le sirvió?
Target/ar هل أفادكَ ذلك؟
Target/ar/female هل أفادكِ ذلك؟
Answer yes/no
EndUtterance

Utterance
Source/fr (montrez-moi | faites-moi voir | faites voir | $veuillez me montrer) ?(ça) $svp
Source/fr (je peux | puis-je) (voir | regarder)
Source/en $please show (me ?(it | that) | it to me) ?please
Source/en (can | could | may) I (see | have a look ?at | take a look ?at) ?(it | that)
Target/fr Montrez-moi, s'il vous plaît.
Target/en Please show me.
Target/es Muéstremelo, por favor.
Target/ar أرِني من فضلكَ.
Target/ar/female أريني من فضلكِ.
EndUtterance

Utterance
Source/fr $avez_vous ?pris (une | des) (photo | photos)
Source/fr $pouvez_vous m'envoyer une photo
Source/en ($do_you_have | $have_you taken | did you take | (can | could) you send ?(me | us)) (a | any) (photo | photos | picture | pictures) ?(of (it | that))
Target/fr Avez-vous une photo ?
Target/en Do you have a photo of it?
Target/es ¿Tiene una foto?
Target/ar هل لديكَ صورة له؟
Target/ar/female هل لديكِ صورة له؟
Answer yes/no
EndUtterance
