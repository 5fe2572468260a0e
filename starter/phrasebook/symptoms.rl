# Fever and other general symptoms, and the questions that follow any complaint.
# Every line is model-written. No interpreter or clinician has reviewed it.

Origin model-written

Domain
Name symptoms
SourceLanguage fr en
TargetLanguages fr en es ar
EndDomain

# General symptoms

TrLex $$general source/fr="$de_la (fièvre | température) | un état fébrile | $des (poussées | pics | accès) de fièvre | une hyperthermie" source/en="$a (fever | ?high temperature | pyrexia) | $any (fevers | temperatures | (fevers | fever) or (temperature | temperatures) | (temperature | temperatures) or (fever | fevers)) | $a (raised temperature | ?high temp) | $any (high temperatures | feverishness)" fr="de la fièvre" en="a fever" es="fiebre" ar="حمى"
TrLex $$general source/fr="$des frissons | $des (frissonnements | grelottements)" source/en="$any (chills | shivers | shivering | rigors | shakes) | $any (shaking chills | shivering (attacks | fits) | shivers or shakes | chills or shivers)" fr="des frissons" en="chills" es="escalofríos" ar="قشعريرة"
TrLex $$general source/fr="$des (sueurs | transpirations) | une transpiration excessive | $des (suées | sueurs abondantes) | $de_la transpiration" source/en="$any (sweats | sweating | sweatiness) | $any (perspiration | (excessive | heavy) sweating | bouts of sweating)" fr="des sueurs" en="sweats" es="sudores" ar="تعرق"
TrLex $$general source/fr="$des (sueurs | transpirations) (nocturnes | la nuit) | $des (suées (nocturnes | la nuit) | sueurs pendant (la nuit | le sommeil))" source/en="$any (night sweats | (sweats | sweating) at night) | $any (drenching ?night sweats | (sweats | sweating) (in | during) the night | sweating in your sleep | night-time (sweats | sweating))" fr="des sueurs la nuit" en="night sweats" es="sudores nocturnos" ar="تعرق ليلي"
TrLex $$general source/fr="$de_la fatigue | $une asthénie | $une (fatigue (inhabituelle | anormale) | fatigabilité) | $un épuisement" source/en="$any (tiredness | fatigue | lethargy | exhaustion) | $any (weariness | (unusual | extreme) (tiredness | fatigue) | tiredness or fatigue) | low energy" fr="de la fatigue" en="tiredness" es="cansancio" ar="تعب"
TrLex $$general source/fr="$des (courbatures | myalgies | douleurs musculaires) | mal (aux | dans les) muscles | $des douleurs dans les muscles" source/en="$any (aching muscles | (muscle | body) (aches | pain | pains) | myalgia | aches and pains) | $any (sore muscles | achy muscles | muscle soreness | muscular (aches | pain | pains) | (aches | aching | pain) in $your muscles | achiness)" fr="des courbatures" en="aching muscles" es="dolores musculares" ar="آلام في العضلات"
TrLex $$general source/fr="$des (douleurs (aux articulations | articulaires) | arthralgies) | mal aux articulations | $mal (dans les | au niveau des) articulations | $des articulations douloureuses" source/en="$any (joint (pain | pains | aches) | (pain | pains) in $your joints | (sore | painful | aching) joints | arthralgia) | $any (achy joints | (aches | aching | soreness) in $your joints | pain in any of your joints)" fr="des douleurs aux articulations" en="joint pain" es="dolor en las articulaciones" ar="ألم في المفاصل"
TrLex $$general source/fr="$des articulations (gonflées | enflées) | $un gonflement (articulaire | des articulations) | les articulations qui (gonflent | enflent)" source/en="$any (swollen joints | joint swelling | swelling (of | in) $your joints) | $any (puffy joints | swelling (of | in) any ?(of your) joints)" fr="des articulations gonflées" en="swollen joints" es="las articulaciones hinchadas" ar="تورم في المفاصل"
TrLex $$general source/fr="$des raideurs ?articulaires | $une raideur | les articulations raides | $un enraidissement" source/en="$any ?(joint | muscle) stiffness | $any (stiff (joints | muscles) | stiffness in $your (joints | muscles))" fr="des raideurs" en="stiffness" es="rigidez" ar="تيبس"
TrLex $$general source/fr="$des (ganglions ?(gonflés | enflés) | adénopathies) | de gros ganglions | les ganglions qui ont (gonflé | grossi)" source/en="$any ((swollen | enlarged) (glands | lymph nodes) | lymphadenopathy | lumps in your neck) | $any (raised glands | swelling (of | in) $your glands | enlarged nodes | swollen nodes)" fr="des ganglions gonflés" en="swollen glands" es="los ganglios inflamados" ar="تورم في الغدد اللمفاوية"
TrLex $$general source/fr="$une (grosseur | boule | masse) | $un nodule | $des (grosseurs | boules) | une tuméfaction" source/en="$a (lump | mass) | $any lumps ?((or | and) bumps) | $a (growth | nodule)" fr="une grosseur" en="a lump" es="un bulto" ar="وجود كتلة في الجسم"
TrLex $$general source/fr="$un (gonflement | œdème | oedème) | une enflure | $des (gonflements | œdèmes)" source/en="$any (swelling | oedema | edema) | $any puffiness" fr="un gonflement" en="swelling" es="hinchazón" ar="تورم"
TrLex $$general source/fr="$des saignements | $un saignement | une hémorragie | $des hémorragies" source/en="$any (bleeding | haemorrhage | blood loss) | $any (hemorrhage | loss of blood)" fr="des saignements" en="bleeding" es="sangrado" ar="نزيف"
TrLex $$general source/fr="(très | tout le temps) soif | $une (grande soif | polydipsie) | une soif (intense | excessive | inhabituelle) | anormalement soif" source/en="$any ((strong | increased | excessive) thirst | polydipsia) | $any (unusual | constant | extreme) thirst" fr="une grande soif" en="strong thirst" es="mucha sed" ar="عطش شديد"
TrLex $$general source/fr="$des bouffées (de chaleur | vasomotrices)" source/en="$any hot (flushes | flashes)" fr="des bouffées de chaleur" en="hot flushes" es="sofocos" ar="هبّات ساخنة"
TrLex $$general source/fr="$des symptômes (de grippe | grippaux) | un (syndrome | état) grippal | $des signes de grippe | un syndrome pseudo-grippal" source/en="$any (flu | flu-like | fluey | viral) symptoms | $any (symptoms of ?the flu | influenza symptoms | flu type symptoms) | a flu-like illness" fr="des symptômes de grippe" en="flu symptoms" es="síntomas de gripe" ar="أعراض الإنفلونزا"

ApplyTemplate symptom_now "$$general"
ApplyTemplate symptom_lately "$$general"
ApplyTemplate symptom_since "$$general"
ApplyTemplate symptom_before "$$general"

Utterance
Source/fr ($êtes_vous | (vous sentez-vous | $est_ce_que vous vous sentez)) (fébrile | fiévreux | fiévreuse)
Source/fr (faites-vous | $est_ce_que vous faites) de la (fièvre | température)
Source/fr (pensez-vous | vous pensez | vous avez l'impression d') avoir de la (fièvre | température)
Source/fr ($avez_vous | $est_ce_que vous faites) un peu de (fièvre | température)
Source/fr $ça s'accompagne de fièvre
Source/fr (au niveau de la | côté | question) fièvre
Source/en ?($are_you | $do_you_feel) (feverish | febrile) ?(at all)
Source/en $are_you running a (fever | temperature)
Source/en $are_you (burning up | pyrexial | running a high temperature | spiking (a temperature | temperatures | fevers))
Source/en is your temperature (up | raised)
Source/en do you (think | feel like) (you have | you've got | you might have) a (fever | temperature)
Source/en (have you been | do you think you're) (feverish | running a temperature) ?(with it | with this)
Source/en ?$do_you_have any (fever | temperature) or (feeling feverish | feverishness)
Source/fr vous avez une sensation de fièvre
Source/fr une notion de fièvre
Source/fr des pics fébriles
Source/en have you been (burning up | spiking temperatures | boiling hot)
Source/en are you running hot
Source/en has your temperature been (up | raised)
Source/en have you been burning up
Source/en have you been spiking (fevers | temperatures)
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
Source/fr (passez-vous | $est_ce_que vous passez) du chaud au froid
Source/fr $avez_vous (des coups de chaud et de froid | une sensation de chaud et froid | tantôt chaud tantôt froid)
Source/en ?($do_you_feel | feeling) (hot and cold | hot and shivery | shivery | hot)
Source/en ($are_you | $have_you been) going hot and cold
Source/en ?$have_you_had any hot and cold (spells | flushes | feelings)
Source/en are you boiling and then freezing
Target/fr Avez-vous tantôt chaud, tantôt froid ?
Target/en Do you feel hot and cold?
Target/es ¿Siente a ratos calor y a ratos frío?
Target/ar هل تشعر بالحر تارة وبالبرد تارة؟
Target/ar/female هل تشعرين بالحر تارة وبالبرد تارة؟
Answer yes/no
EndUtterance

Utterance
Source/fr (transpirez-vous | $est_ce_que vous transpirez) ?beaucoup
Source/fr (suez-vous | $est_ce_que vous suez) ?beaucoup
Source/fr $êtes_vous (en sueur | en nage)
Source/fr $avez_vous (beaucoup transpiré | tendance à transpirer)
Source/en ?($are_you | $do_you_feel | $have_you been) (sweaty | clammy)
Source/en ($are_you | $have_you been) sweating ?(a lot | more than usual)
Source/en ($are_you | $have_you been) (perspiring ?(a lot | heavily) | sweating (heavily | buckets | profusely) | (drenched in | dripping with) sweat)
Source/en do you (sweat | perspire) (a lot | much | more than usual | excessively)
Source/fr vous êtes en nage
Target/fr Transpirez-vous beaucoup ?
Target/en Are you sweating a lot?
Target/es ¿Suda mucho?
Target/ar هل تتعرق كثيرًا؟
Target/ar/female هل تتعرقين كثيرًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (pris | mesuré | contrôlé) (votre | la) (température | fièvre)
Source/fr $avez_vous (pu | pensé à) (prendre | mesurer | vérifier) (votre | la) température
Source/fr $avez_vous (vérifié avec | utilisé) un thermomètre
Source/fr (votre | la) (température | fièvre) vous l'avez (prise | mesurée)
Source/fr $est_ce_qu on vous a pris la température
Ellipsis/fr (vous l'avez | l'avez-vous) (prise | mesurée)
Source/en ($have_you ?(been able to | managed to) (taken | measured | checked | take | measure | check) | did you (take | measure | check)) your temperature ?(at all | at home)
Source/en $have_you had a chance to (take | check | measure) your temperature
Source/en did you (manage to | actually | happen to) (take | check | measure) your temperature
Source/en ($have_you used | did you use) a thermometer
Source/en ($have_you (measured | checked) | did you (measure | check)) it with a thermometer
Source/en (has anyone (taken | checked) | $have_you been (checking | monitoring | recording)) your temperature
Source/fr vous avez chiffré la fièvre
Source/en have you checked your temp
Ellipsis/en ($have_you ?actually (measured | checked) | did you ?actually (measure | check)) it
Target/fr Avez-vous pris votre température ?
Target/en Have you taken your temperature?
Target/es ¿Se ha tomado la temperatura?
Target/ar هل قستَ حرارتكَ؟
Target/ar/female هل قستِ حرارتكِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous un thermomètre ?(à la maison | chez vous)
Source/fr $avez_vous (de quoi (prendre | mesurer) (votre | la) température | un thermomètre sous la main)
Source/en $do_you_have a thermometer ?(at home | there)
Source/en do you (own | have access to) a thermometer
Source/en $do_you_have (a thermometer (handy | to hand | in the house) | anything to (take | measure) your temperature with)
Source/en have you ?got any way of measuring your temperature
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
Source/fr (la | votre) (fièvre | température) ?elle (était à | est montée (à | jusqu'à) | est à) combien
Source/fr (le thermomètre (indiquait | affichait | marquait) combien | qu'indiquait le thermomètre)
Source/fr (vous aviez quelle température | combien aviez-vous de (fièvre | température) | de la fièvre à combien)
Ellipsis/fr (elle est montée | c'est monté) (à | jusqu'à) combien
Source/en (what | how high) (was | is | has been) (your | the) ?highest (temperature | fever)
Source/en how high did (your temperature | the fever) (go | get)
Source/en what did the thermometer (say | read | show)
Source/en what (was the temperature reading | temperature did you (get | have | record) | did your temperature go up to | has your temperature been)
Source/en do you (know | remember) (what | how high) (your | the) temperature was
Source/en what's the highest your (temperature | fever) has been
Source/fr la fièvre a grimpé jusqu'à combien
Source/en what was your temp
Ellipsis/en (how high (was it | did it (go | get)) | what was the reading)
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
Source/fr ($est_ce une (grosse | forte) fièvre | $est_ce_que la fièvre monte ?très haut)
Ellipsis/fr (est-elle | $est_ce_qu elle est | $est_ce) ?très (fort | forte | élevée | haute)
Source/en is (the | your) (fever | temperature) ?(very | really) high
Source/en $do_you_have a high fever
Source/en ($is_it | was it | has it been) a ?(very | really) (high | raging | bad) (fever | temperature)
Ellipsis/en $is_it ?(very | really) (high | bad)
Target/fr La fièvre est-elle forte ?
Target/en Is the fever high?
Target/es ¿La fiebre es alta?
Target/ar هل الحمى شديدة؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($est_ce_que la (fièvre | température) (baisse | descend | tombe) | la fièvre baisse-t-elle) ?(avec les médicaments)
Source/fr $est_ce_que (les médicaments font | le traitement fait | ça fait) (baisser | tomber) la (fièvre | température)
Source/fr $est_ce_que la fièvre (cède | répond) (aux médicaments | au traitement | aux antipyrétiques)
Source/en does (the | your) (fever | temperature) (come | go) down ?(with $medicines)
Source/en (is it bringing | does it bring) (the | your) (fever | temperature) down
Source/en does (the | your) (fever | temperature) (respond to | settle with | drop with | break with) (medicine | medication)
Source/en (does | did) the (medicine | medication) (lower | control | bring down) (the | your) (fever | temperature)
Source/fr la fièvre tombe avec le doliprane
Source/fr la fièvre cède sous antipyrétiques
Target/fr La fièvre baisse-t-elle avec les médicaments ?
Target/en Does the fever come down with medicine?
Target/es ¿Baja la fiebre con los medicamentos?
Target/ar هل تنخفض الحمى مع الدواء؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($êtes_vous | (vous sentez-vous | $est_ce_que vous vous sentez)) ?(très | plus) (fatigué | fatiguée | épuisé | épuisée)
Source/fr ($êtes_vous | vous vous sentez) (crevé | crevée | à plat | vidé | vidée | asthénique | à bout de forces)
Source/fr (manquez-vous | $est_ce_que vous manquez) (d'énergie | de tonus)
Source/fr (vous fatiguez-vous | $est_ce_que vous vous fatiguez) ?plus (vite | facilement)
Source/fr ($êtes_vous | vous vous sentez) plus (fatigué | fatiguée) que d'habitude
Source/fr $avez_vous (une baisse d'énergie | des coups de (fatigue | barre))
Source/en ($do_you_feel | $are_you) ?(more | very) (tired | exhausted | run down | lethargic | fatigued | drained) ?(than usual | all the time)
Source/en (how are | how's | how is) your energy ?(level | levels)
Source/en ($do_you_feel | $are_you) (worn out | wiped out | washed out | shattered | knackered | sluggish | weary)
Source/en ($are_you (lacking | low on | low in) | do you lack | ?$have_you_had any (lack | loss) of) energy
Source/en do you (tire | get tired) ?more (easily | quickly)
Source/en ($have_you been | do you find you're) ?(more | unusually) (tired | exhausted) ?(than usual | than normal)
Source/en what (are your energy levels | is your energy) like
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
Source/fr $présentez_vous (une faiblesse générale | une sensation de faiblesse)
Source/fr (manquez-vous | $est_ce_que vous manquez) de forces
Source/en $do_you_feel ?generally (weak | shaky) ?(all over)
Source/en ?$do_you_have ?any (general | generalised | overall) weakness
Source/en $do_you_feel (feeble | weak in yourself | weaker than usual | like your strength has gone)
Source/fr vous vous sentez flagada
Source/en do you feel weak as a kitten
Target/fr Vous sentez-vous faible ?
Target/en Do you feel weak?
Target/es ¿Se siente débil?
Target/ar هل تشعر بالضعف؟
Target/ar/female هل تشعرين بالضعف؟
Answer yes/no
EndUtterance

Utterance
Source/fr (vous sentez-vous | $est_ce_que vous vous sentez) (malade | mal | patraque)
Source/fr (vous sentez-vous | $est_ce_que vous vous sentez) (souffrant | souffrante | mal fichu | mal fichue | mal en point)
Source/en $do_you_feel ?generally (ill | unwell | poorly) ?(in yourself | generally)
Source/en $do_you_feel (under the weather | rough | lousy | off colour | out of sorts | rotten)
Source/en ($are_you | $do_you_feel) (systemically | quite | really) unwell
Source/en ?$do_you_have any ?general malaise
Source/fr vous (êtes | vous sentez) (patraque | mal fichu)
Source/fr vous êtes patraque
Source/en have you been off colour
Source/en are you feeling crook
Source/en (are you feeling | do you feel) grotty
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
Source/fr (en dehors de ça | à part ça | pour le reste) vous vous sentez (bien | en forme)
Source/fr (tout le reste va bien | pour le reste ça va)
Source/en ($do_you_feel | $are_you) (well | OK | okay | fine | all right) (otherwise | in yourself | apart from that)
Source/en otherwise $do_you_feel (well | OK | fine)
Source/en (apart from | other than | aside from | besides) (that | this) $do_you_feel (well | OK | fine | all right)
Source/en $do_you_feel (otherwise | generally) (well | OK | all right) ?(in yourself)
Source/en is everything else (OK | fine | all right)
Source/fr à part ça la forme
Source/fr le reste ça va
Source/en are you fine in yourself otherwise
Source/en apart from that are you alright
Source/en are you otherwise well in yourself
Source/en apart from that you're (ok | alright) in yourself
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
Source/fr (étiez-vous | $est_ce_que vous étiez) en (forme | bonne santé) (avant ?ça | jusque-là | avant que ça commence)
Source/fr (avant ça | jusque-là) (tout allait | vous alliez | ça allait) bien
Source/en were you ?(completely | feeling) (well | fine | OK) before ?(this | that | all this | it started)
Source/en before (this | that) were you ?completely (well | fine | OK)
Source/en were you (your (usual | normal) self | fit and well | in good health | all right) (before this ?started | beforehand | until this started | up until then)
Source/en was everything (fine | normal | OK) (before ?all this ?started | beforehand | prior to this)
Source/en were you fine beforehand
Target/fr Alliez-vous bien avant cela ?
Target/en Were you well before this?
Target/es ¿Estaba bien antes de esto?
Target/ar هل كنتَ بخير قبل هذا؟
Target/ar/female هل كنتِ بخير قبل هذا؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (été malade | eu une infection | eu un virus) $récemment
Source/fr $avez_vous (attrapé | fait) (un virus | une infection | un microbe) $récemment
Source/fr ?$avez_vous_eu (un épisode infectieux récent | une (infection | maladie) récente)
Source/fr $êtes_vous (tombé | tombée) malade $récemment
Source/en $have_you been (ill | unwell) $recently
Source/en ?$have_you_had any recent (illness | illnesses | infection | infections | viral illness)
Source/en $have_you (had | caught | picked up | come down with) (a bug | a virus | any bugs | an infection | any illnesses) $recently
Source/en $have_you (recently been (ill | unwell | poorly) | been poorly $recently | just got over an illness)
Source/en have you been laid low with anything lately
Source/en have you been under the weather lately
Source/en any recent bugs or viruses
Source/en have you been under the weather (lately | recently)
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
Source/fr $avez_vous (minci | fondu | perdu un peu de poids) ?$récemment
Source/fr $est_ce_que votre poids a (baissé | diminué | chuté)
Source/fr (pensez-vous | vous pensez | vous avez l'impression d') avoir (maigri | perdu du poids)
Source/fr (perdez-vous du poids | $est_ce_que vous (perdez du poids | maigrissez | flottez dans vos vêtements))
Source/en ($have_you (lost | been losing) | $are_you losing | did you lose) ?any weight ?($recently | at all)
Source/en ?$have_you_had $any weight loss
Source/en (are | do) your clothes (feel | feeling) (looser | loose)
Source/en has your weight (gone down | dropped | been (dropping | going down | falling)) ?($recently | at all)
Source/en $have_you (noticed | found) ?that (you're losing | you've lost) ?any weight
Source/en $have_you (dropped | shed) (any weight)
Source/en ($have_you (got | gotten) | $are_you getting) ?any thinner
Source/en do you think you've lost ?(any | some) weight
Source/fr un amaigrissement récent
Source/en has the weight been dropping off
Source/en have you shed any weight
Source/en has the weight (dropped | fallen) off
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
Source/fr ($est_ce_que votre poids a augmenté | $est_ce_que vous prenez du poids)
Source/en $have_you (gained | put on) ?any weight ?$recently
Source/en ?$have_you_had $any weight gain
Source/en has your weight (gone up | increased | crept up)
Source/en ($are_you | $have_you been) (putting on | gaining) ?any weight
Source/en have you piled on ?any weight
Source/en have you piled on (any weight | the weight)
Target/fr Avez-vous pris du poids ?
Target/en Have you gained weight?
Target/es ¿Ha ganado peso?
Target/ar هل زاد وزنكَ؟
Target/ar/female هل زاد وزنكِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($est_ce_que votre poids a | votre poids a-t-il) (changé | varié | bougé)
Source/fr $avez_vous (pris ou perdu du poids | perdu ou pris du poids | maigri ou grossi | grossi ou maigri)
Source/fr ?$avez_vous_eu (une variation | un changement | une modification) (de | du) poids
Source/fr (au niveau du | côté) poids
Source/en has your weight changed ?$recently
Source/en ?$have_you_had any (change | changes) (in | to) ?your weight
Source/en (how is | how's) your weight
Source/en $have_you (lost or gained | gained or lost | lost or put on) ?any weight
Source/en has your weight (gone up or down | fluctuated | been changing)
Source/en ?$have_you_had any (weight (change | changes) | weight loss or ?weight gain)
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
Source/fr (vous avez perdu combien de poids | de combien $avez_vous maigri)
Source/en how much ?weight (have you lost | did you lose)
Source/en do you (know | remember) how much ?weight (you've | you have) lost
Source/en how much ?weight (do you think | would you say) you've lost
Source/en how much has your weight (dropped | gone down) ?by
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
Source/fr $avez_vous (fait un régime pour | essayé de | cherché à) (maigrir | perdre du poids)
Source/fr $avez_vous (maigri | perdu du poids) (volontairement | exprès)
Ellipsis/fr (c'était | $est_ce) (voulu | volontaire)
Source/en (were you | $are_you | $have_you been) trying to lose weight
Source/en (was | is) the weight loss (intentional | deliberate)
Source/en (did you (mean | intend | want | set out) to lose ?the weight | did you lose ?the weight on purpose)
Source/en $have_you been dieting to lose weight
Source/fr c'était voulu cette perte de poids
Source/fr vous avez fait exprès de maigrir
Source/en have you been dieting
Ellipsis/en was (that | it) (intentional | deliberate | on purpose)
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
Source/fr (comment (évoluent | ont évolué) (les | vos) symptômes | ça (évolue | a évolué) comment) ?(depuis | depuis le début)
Source/fr quelle ?(est | a été) l'évolution ?depuis
Source/fr $est_ce (mieux ou ?(c'est) (pire | moins bien) | mieux pareil ou pire | stable ou ça s'aggrave)
Source/fr $ça (augmente ou ?ça diminue | s'arrange ou ?ça (empire | se dégrade) | va en s'améliorant ou en s'aggravant)
Source/en ($is_it | has it been | are things) getting (better or worse | worse or better) ?(or ?staying the same)
Source/en how has (it | that) (changed | progressed | developed | been) ?(since | since then | over time | $recently)
Source/en has it changed ?(at all | since it started)
Source/en (would you say | do you think | do you feel) (it's | things are) (getting better or ?getting worse | improving or ?getting worse)
Source/en ($is_it | are (your | the) symptoms) (improving or (worsening | getting worse | deteriorating) | better worse or ?about the same)
Source/en has it (got | gotten) (better or worse | worse or better) ?(since it started | over time | since then)
Source/en how (are things | is it | have (your | the) symptoms been) (progressing | developing | evolving)
Source/en $is_it getting worse or ?is it ?(staying | about) the same
Source/fr ça évolue dans quel sens
Source/en is it better worse or much the same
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
Source/fr (ça | cela) (dure | traîne | évolue) depuis longtemps
Source/fr (ça | cela) (traîne | évolue | vous gêne | vous embête) depuis (quand | combien de temps)
Source/fr (à quand (remonte le début | remontent les symptômes) | de quand (ça date | datent (les | vos) symptômes) | ça date de quand)
Source/fr quand (sont apparus | ont (commencé | débuté)) (les | vos | ces) (symptômes | signes | troubles)
Source/fr (les | vos | ces) (symptômes | troubles) ?ils (ont (commencé | débuté) | sont apparus) quand
Source/fr $depuis_quand (vous vous sentez | vous sentez-vous) (mal | comme ça | malade)
Source/fr ($dites_moi | vous vous souvenez | vous savez) (quand ?(est-ce que) ça a (commencé | débuté) | depuis quand (ça dure | vous avez ça))
Source/fr (quand $avez_vous remarqué ça | ça vous a pris quand)
Source/en $how_long (has (this | that | it) ?all been (going on | happening | there | like (this | that) | the case | a problem | bothering you) | have you (had | been having) (it | this | that | them | this problem | (these | the | your) symptoms) | have you (felt | been feeling | been) (like this | this way | unwell | ill)) ?for ?now
Source/en when ?exactly did (it | this | that | (your | the | these) symptoms | the problem) ?all (start | begin | come on) ?exactly
Source/en when did you notice (it | this | that)
Source/en (since when | for how long | how long for | how long)
Source/en when did you (notice (it | this | that | them | (the | these | your) symptoms) | become aware of (it | this) | (fall | become) ill | become unwell)
Source/en when did you (start | begin) (feeling (unwell | ill | poorly | like this | this way) | to feel (unwell | ill) | noticing (it | this) | having (this | symptoms | these symptoms))
Source/en when did (it | this | that | (the | your | these) symptoms) (start | appear | come on | show up | develop)
Source/en $how_long have you been (suffering (with | from) | struggling with | dealing with | putting up with | troubled by | experiencing | noticing) (it | this | that | these symptoms) ?for
Source/en how long (has (it | this | that) been (troubling you | an issue | present | for) | have (the | your | these) symptoms been (going on | there | present)) ?now
Source/en ($tell_me | do you (know | remember) | can you remember) (when (it | this | the symptoms) ?all (started | began) | how long (this has | it's) been going on | how long you've had (it | this))
Source/en how long ago did (it | this | that | (the | your) symptoms) ?all (start | begin | come on)
Source/en (when was the onset ?(of ?the symptoms) | when did all ?of this (start | begin | kick off) | how far back does (it | this) go)
Source/fr ça fait longtemps que ça traîne
Source/fr vous traînez ça depuis (quand | combien de temps)
Source/fr ça a démarré quand
Source/fr ça fait un bail que vous avez ça
Source/fr les (signes | symptômes) datent de quand
Source/fr depuis quand ça vous travaille
Source/fr vous traînez ça depuis quand
Source/en how long have you been (poorly | under the weather)
Source/en when were you last your normal self
Source/en how long has (it | this) been (playing up | grumbling on)
Source/en how long have you been (poorly | feeling rough | under the weather)
Source/en how long has (this | it) been (rumbling on | dragging on | playing up | niggling)
Source/en when did you first notice it
Source/en when did things start going wrong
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
Source/fr (vous vous souvenez | vous vous rappelez | vous savez) quand (c'était | c'est arrivé | ça s'est passé)
Source/fr (c'était quand (exactement | à peu près | environ) | ça remonte à (combien de temps | longtemps) | quand $ça (s'est produit | a eu lieu))
Source/en how long ago ?(was (that | it | this) | did (it | that | this) happen)
Source/en when (was (that | it | this) | did (it | that | this) happen)
Source/en when
Source/en (roughly | approximately | about) (when | how long ago) was (that | it | this)
Source/en (do you | can you) (remember | recall) (when | how long ago) (that | it) (was | happened)
Source/en (how far back was that | when did (that | it) (occur | take place) | when would that have been | how long is it since that happened)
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
Source/fr (la dernière (fois | crise) | le dernier épisode) (c'était | ça remonte à) quand
Source/fr de quand date (la dernière crise | le dernier épisode)
Source/en when did (it | that | this) last happen
Source/en when was (the | your) last (time ?((it | that | this) happened | you had (it | that | this)) | episode | attack | flare-up)
Source/en when was (the | your) (most recent | latest) (episode | attack | bout)
Source/en (when did you last (get | experience | notice) (it | this) | how long ago was the last (episode | attack | bout))
Target/fr Quand est-ce arrivé pour la dernière fois ?
Target/en When did it last happen?
Target/es ¿Cuándo ocurrió por última vez?
Target/ar متى حدث ذلك آخر مرة؟
Answer duration
EndUtterance

Utterance
Source/fr combien de temps ($ça dure | cela dure-t-il | durent les (crises | épisodes))
Source/fr ça dure combien de temps
Source/fr (chaque | une) crise ?(ça | elle) dure combien de temps
Source/fr quelle est la durée (des (crises | épisodes) | d'une crise)
Source/fr (ça met combien de temps à passer | quand ça (arrive | vous prend) ça dure combien de temps | ça dure combien de temps (à chaque fois | en général))
Source/en how long (does (it | that | each episode | an episode) | do (they | the episodes | the attacks)) ?(usually | normally | tend to) last ?for
Source/en how long does (each | a typical | an) (attack | bout | spell | episode) (last | go on) ?for
Source/en (when (it happens | you get it | it comes on) how long does it (last | stay) | how long does it go on for) ?(each time)
Source/en (how long does it take to (pass | wear off | settle | go away))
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
Source/fr (la crise | l'épisode) a duré combien de temps
Source/fr (ça a mis combien de temps à (passer | partir) | combien de temps a duré (la crise | l'épisode) | ça a duré longtemps)
Source/en how long did (it | that | this | they) (last | go on) ?for
Source/en how long did it take to (settle | go away | get better)
Source/en how long (did (the | that) (episode | attack) (last | go on) | was it there | were you like that | did you have it) ?for
Source/en how long (was it before | until | before) it (passed | wore off | settled)
Ellipsis/fr ?pendant combien de temps
Ellipsis/en ?for how long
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
Source/fr ça (vous arrive | vous prend | revient | se produit) (tous les combien | à quelle fréquence | à quel rythme)
Source/fr quelle est la fréquence ?(des (crises | épisodes))
Source/fr $avez_vous (souvent ça | ça souvent | ça régulièrement)
Source/en how (often | frequently) ?(does (it | that | this) (happen | come | occur) | do you (get | have | do) (it | that | this | them) | is (it | that) | is (it | that | this) happening | are you getting (it | them))
Source/en does (it | that | this) happen (often | a lot)
Source/en how often (would you say | do you think) (it happens | you get (it | this | them))
Source/en how (regularly | often) (do (they | the episodes | the attacks) (come | happen | occur) | has (it | this | that) been happening | have you been getting (it | them))
Source/en (how frequent (is it | are they | are the (episodes | attacks)) | $is_it a (frequent | regular) (thing | occurrence))
Source/fr ça vous prend souvent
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
Source/fr (ça vous est arrivé | ça s'est produit | vous avez eu ça) combien de fois
Source/fr (vous avez (eu | fait) combien (de crises | d'épisodes) | combien (de crises | d'épisodes) $avez_vous eu)
Source/en how many (times | episodes) ?(has (it | that | this) happened | did (it | that) happen | have you had | in total)
Source/en (how many (attacks | bouts | spells) have you had | on how many occasions) ?(altogether | so far)
Source/en (roughly | about) how many times ?(altogether | would you say | has it happened)
Target/fr Combien de fois ?
Target/en How many times?
Target/es ¿Cuántas veces?
Target/ar كم مرة؟
Answer number
EndUtterance

Utterance
Source/fr ?(ça arrive) combien de fois (par jour | dans la journée)
Source/fr (ça vous (arrive | prend) combien de fois par jour | combien d'épisodes par jour)
Source/en how many times (a | per | in a | each) day ?(does (it | that) happen | is that | roughly)
Source/en how many (times | episodes) (over the course of a day | in a typical day | daily | a day would you say | a day on average)
Target/fr Combien de fois par jour ?
Target/en How many times a day?
Target/es ¿Cuántas veces al día?
Target/ar كم مرة في اليوم؟
Answer number
EndUtterance

Utterance
Source/fr ?(à peu près | environ) combien ?(à peu près | environ | en tout)
Source/fr (quel nombre ?environ | vous diriez combien | combien (au total | approximativement))
Source/en ?(roughly | about) how many ?(roughly | in total)
Source/en (approximately how many | how many (would you say | altogether | do you think) | can you give me a rough number)
Target/fr Combien ?
Target/en How many?
Target/es ¿Cuántos?
Target/ar كم العدد؟
Answer number
EndUtterance

Utterance
Source/fr ?en quelle quantité
Source/fr (beaucoup ou un peu | un peu ou beaucoup)
Source/fr (quelle quantité (à peu près | environ) | c'était en petite ou en grande quantité | il y en avait beaucoup ou un peu)
Source/en ?(roughly | about) how much ?(was there | is there | roughly)
Source/en ?($is_it | was it) (a lot or a little | a little or a lot)
Source/en (what sort of (amount | quantity) | how much (would you say | are we talking about) | was it a (small or a large | large or a small) amount)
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
Source/fr (vous aviez quel âge ?(à l'époque | à ce moment-là) | c'est (arrivé | survenu) à quel âge | ils avaient quel âge)
Source/en at what age ?(was that)
Source/en how old (was he | was she | were they | were you) ?(then | at the time | when (that | it) (happened | started))
Source/en (what age (were you | was he | was she | were they) ?(then | at the time) | do you know how old (he was | she was | they were))
Target/fr À quel âge ?
Target/en At what age?
Target/es ¿A qué edad?
Target/ar في أي عمر؟
Answer number age
EndUtterance

Utterance
Source/fr ?c'est (où | à quel endroit | à quel niveau) ?(exactement | à peu près | ça)
Source/fr où ($est_ce | $ça se (situe | trouve)) ?exactement
Source/fr (sur | dans) quelle (partie | zone | région) du corps
Source/fr (ça se (situe | trouve) | c'est (situé | localisé)) (où | à quel (endroit | niveau))
Source/fr (quelle est la localisation | quelles sont les zones (touchées | atteintes))
Source/en (where | whereabouts) ?exactly ?(is (it | that | this) | do you (feel | get | have) (it | that)) ?(on your body | exactly)
Source/en which (part | parts | area | areas) ?(of your body) ?((is | are) affected)
Source/en (where | whereabouts) on (your | the) body (is it | do you (have | get) it | have you (got | noticed) it)
Source/en ($tell_me (where | whereabouts) ?exactly it is | where is it located | which bit of you is affected | what part of (your | the) body ?(is it))
Target/fr À quel endroit ?
Target/en Where on your body?
Target/es ¿En qué parte del cuerpo?
Target/ar في أي مكان من جسمكَ؟
Target/ar/female في أي مكان من جسمكِ؟
Answer body map
EndUtterance

Utterance
Source/fr ?c'est de quel côté
Source/fr (c'est quel côté | quel côté ?(est (touché | atteint)) | ça se (situe | trouve) de quel côté)
Source/en ?on (which | what) side ?(is (it | that) ?on)
Source/en (which side (is affected | was (it | that) ?on | are we talking about | do you (get | feel) it ?on) | $tell_me which side ?(it is))
Ellipsis/fr (lequel | laquelle)
Ellipsis/en which one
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
Source/fr (ça se (situe | trouve) | vous le sentez | c'était) ?plutôt $$either
Source/en ?($is_it | is $the_pain | was it) $$either
Source/en (would you say it's | is it (more | mainly) | do you feel it) $$either
Target/fr Est-ce $$either ?
Target/en Is it $$either?
Target/es ¿Es $$either?
Target/ar هل هو $$either؟
Answer pick-list sides
EndUtterance

Utterance
Source/fr $est_ce ?plutôt au (milieu | centre)
Source/fr $est_ce (en plein milieu | central | médian | bien au centre)
Source/en $is_it ?more (in the (middle | centre) | central)
Source/en $is_it (bang | mainly) in the (middle | centre | center)
Target/fr Est-ce au milieu ?
Target/en Is it in the middle?
Target/es ¿Es en el centro?
Target/ar هل هو في الوسط؟
Answer yes/no
EndUtterance

Utterance
Source/fr où ($ça a | cela a-t-il) commencé
Source/fr ça a commencé (où | à quel endroit)
Source/fr (c'est (apparu | parti d') où ?(au début) | (au début | au départ) c'était (où | à quel endroit))
Source/en (where | whereabouts) did (it | $the_pain | the rash) (start | begin)
Source/en (where did (it start (off | out) | it originate | you (notice | feel) it (initially | to begin with)) | where was it (to begin with | initially))
Source/fr ça a débuté à quel endroit
Target/fr Où cela a-t-il commencé ?
Target/en Where did it start?
Target/es ¿Dónde empezó?
Target/ar أين بدأ ذلك؟
Answer body map
EndUtterance

Utterance
Source/fr ?$est_ce (des deux côtés | bilatéral)
Source/fr ($ça (touche | prend) les deux côtés | $avez_vous ça des deux côtés)
Source/en ?$is_it (?on both sides | bilateral | ?in both (ears | eyes | hands | legs | arms))
Source/en (are both sides affected | does it affect both sides | do you (get | feel | have) it on both sides | is it both sides)
Target/fr Est-ce des deux côtés ?
Target/en Is it on both sides?
Target/es ¿Es en ambos lados?
Target/ar هل هو في الجهتين؟
Answer yes/no
EndUtterance

Utterance
Source/fr ?$est_ce (d'un seul côté | unilatéral)
Source/fr ($ça (touche | prend) un seul côté)
Source/en (is it | it's) ?(just | only) (?(on | to) one side ?only | one-sided | unilateral)
Source/en (does it ?(only | just) affect one side | is (only | just) one side affected | is it (confined | limited) to one side | is it just the one side)
Source/en is it just the one side of your head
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
Source/fr (ça se (situe | trouve) | c'est surtout | c'était | vous le sentez) $$side
Source/en ?$is_it ?(more | mainly) $$side
Source/en (would you say it's | do you feel it | was it | is it mostly | is it over) $$side
Target/fr Est-ce $$side ?
Target/en Is it $$side?
Target/es ¿Es $$side?
Target/ar هل هو $$side؟
Answer yes/no
EndUtterance

Utterance
Source/fr ?$est_ce (seulement | uniquement | juste | que) $$side
Source/fr ($ça reste | $est_ce exclusivement) $$side
Source/en ?$is_it (only | just) $$side
Source/en (is it all | do you only (get | feel) it | does it stay) $$side
Target/fr Est-ce seulement $$side ?
Target/en Is it only $$side?
Target/es ¿Es solo $$side?
Target/ar هل هو $$side فقط؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((en avez-vous | $est_ce_que vous en avez) | $est_ce aussi) (ailleurs | autre part) ?(sur le corps)
Source/fr ailleurs
Source/fr ($y_a_t_il d'autres (zones | parties du corps) (touchées | atteintes) | $avez_vous (ça | la même chose) (ailleurs | à d'autres endroits))
Source/en ?($do_you_have (it | that | this) | $is_it | $have_you noticed it) anywhere else ?((on | in) (your | the) body)
Source/en (are any other (areas | parts of your body) | is anywhere else) affected
Source/en (has it (appeared | come up | shown up) | do you get it) (anywhere else | elsewhere | on any other part of your body)
Source/en have you got it elsewhere
Target/fr En avez-vous ailleurs sur le corps ?
Target/en Do you have it anywhere else on your body?
Target/es ¿Lo tiene en alguna otra parte del cuerpo?
Target/ar هل يوجد ذلك في مكان آخر من جسمكَ؟
Target/ar/female هل يوجد ذلك في مكان آخر من جسمكِ؟
Answer yes/no
EndUtterance

TrLex $$when source/fr="aujourd'hui" source/en="today | earlier today" fr="aujourd'hui" en="today" es="hoy" ar="اليوم"
TrLex $$when source/fr="ce matin | dans la matinée" source/en="this morning | earlier this morning" fr="ce matin" en="this morning" es="esta mañana" ar="هذا الصباح"
TrLex $$when source/fr="(cette | dans la | pendant la) nuit | en pleine nuit | au milieu de la nuit" source/en="(during | in) the night | overnight | in the middle of the night" fr="pendant la nuit" en="during the night" es="durante la noche" ar="أثناء الليل"
TrLex $$when source/fr="hier" source/en="yesterday" fr="hier" en="yesterday" es="ayer" ar="أمس"
TrLex $$when source/fr="hier ?au soir | hier dans la soirée" source/en="yesterday evening | last night" fr="hier soir" en="yesterday evening" es="ayer por la noche" ar="مساء أمس"
TrLex $$when source/fr="il y a quelques heures" source/en="(a few | several | some) hours ago" fr="il y a quelques heures" en="a few hours ago" es="hace unas horas" ar="قبل بضع ساعات"
TrLex $$when source/fr="il y a (quelques | plusieurs) jours" source/en="(a few | several | some) days ago" fr="il y a quelques jours" en="a few days ago" es="hace unos días" ar="قبل بضعة أيام"
TrLex $$when source/fr="il y a plus d'une semaine" source/en="(more than | over) a week ago" fr="il y a plus d'une semaine" en="more than a week ago" es="hace más de una semana" ar="قبل أكثر من أسبوع"
TrLex $$when source/fr="il y a plus d'un mois" source/en="(more than | over) a month ago" fr="il y a plus d'un mois" en="more than a month ago" es="hace más de un mes" ar="قبل أكثر من شهر"
TrLex $$when source/fr="?juste après (un repas | le repas | ?avoir mangé | manger) | en sortant de table" source/en="?(just | straight) after (a meal | eating | you ate | food) | after (you'd eaten | you had eaten | your meal) | shortly after eating" fr="après un repas" en="after a meal" es="después de una comida" ar="بعد الأكل"
TrLex $$when source/fr="(pendant | lors d') un effort | à l'effort | en faisant du sport | en plein effort | pendant le sport" source/en="(during | with | on) (physical effort | exercise | exertion) | while exercising | while you were (exercising | exerting yourself)" fr="pendant un effort" en="during physical effort" es="durante un esfuerzo" ar="أثناء مجهود بدني"
TrLex $$when source/fr="au repos | (quand | pendant que) vous vous reposiez" source/en="at rest | while ?(you were) resting | when you were (resting | at rest)" fr="au repos" en="at rest" es="en reposo" ar="أثناء الراحة"
TrLex $$when source/fr="après (un choc | un coup | un traumatisme) | (suite à | à la suite d') un (choc | coup | traumatisme)" source/en="after (an injury | a knock | a blow) | after (you (hurt | injured) yourself | a bang | some trauma)" fr="après un coup" en="after an injury" es="después de un golpe o una lesión" ar="بعد إصابة"

Utterance
Source/fr (($ça a | cela a-t-il) (commencé | débuté) | $est_ce (venu | apparu | arrivé) | ça s'est passé) $$when
Source/fr ($ça vous a pris | $est_ce survenu | $est_ce_que les symptômes (ont commencé | sont apparus) | tout a commencé) $$when
Ellipsis/fr ?c'était $$when
Source/en (did (it | this | that) ?all (start | begin | come on | happen) | (it | this) ?all (started | began | came on)) $$when
Source/en (did you start (noticing | getting) (it | this) | did (it | this) appear | did (the | your) symptoms (start | begin) | (you said | you say) it started) $$when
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
Source/fr (quel a été le mode (de début | d'apparition) | c'est (venu | apparu) comment | comment $est_ce (venu | apparu))
Source/fr (c'est (venu | apparu | arrivé) | ça s'est installé) ((progressivement | petit à petit) ou (d'un coup | brutalement) | d'un coup ou (doucement | progressivement))
Source/fr (racontez-moi | expliquez-moi) comment ça a (commencé | débuté)
Source/en how did (it | this | that) ?all (start | begin | come on)
Source/en did (it | this | that) (start | come on) ?quite (suddenly or (gradually | slowly | was it ?more gradual) | gradually or suddenly)
Source/en was it (sudden or gradual | gradual or sudden)
Source/en did (it | this) (build up | come on | develop) (slowly | gradually | over time) or ?(did it (start | come on)) (suddenly | all at once | all of a sudden)
Source/en was (the onset | it a) (sudden or ?a gradual | gradual or ?a sudden) ?(thing | onset)
Source/en $tell_me how (it | this) ?all (started | began | came on)
Source/fr c'est venu crescendo ou d'un coup
Source/en did it hit you all at once or build up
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
Source/fr ($ça vous a pris | $est_ce survenu) (d'un coup | brutalement | subitement)
Source/fr ($est_ce (venu | apparu | arrivé) | $ça a commencé) (subitement | de (façon | manière) (brutale | soudaine) | tout à coup)
Source/fr (c'était | ça a été) (brutal | soudain)
Source/en did (it | this | that) (start | come on | happen) ?(quite | very) (suddenly | all of a sudden | out of the blue | quickly)
Source/en was (it | the onset) ?a sudden ?onset
Source/en did (it | this | that) (come out of the blue | hit you (suddenly | all at once) | (start | come on | appear) (abruptly | all at once | just like that))
Source/en (was it (quite | very | fairly) sudden | was the onset (abrupt | acute) | did the symptoms (start | come on) suddenly | it (came on | started) (suddenly | all of a sudden))
Source/fr ça vous est tombé dessus d'un coup
Source/en did it hit you out of the blue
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
Source/fr $ça s'est installé (progressivement | doucement | lentement | petit à petit)
Source/fr (le début (a été | était) | c'était | ça a été) progressif
Source/en did (it | this | that) (start | come on | build up) (gradually | slowly)
Source/en was it ?more gradual
Source/en (did it (creep up on you | develop (gradually | slowly | over time) | come on (bit by bit | little by little)) | has it (built up | been building up) (gradually | slowly | over time))
Source/en (was the onset (gradual | slow | insidious) | was it a gradual (thing | onset))
Source/fr c'est (apparu | venu) insidieusement
Source/en did it sneak up on you
Source/en has it been a slow burner
Target/fr Cela est-il venu petit à petit ?
Target/en Did it come on gradually?
Target/es ¿Apareció poco a poco?
Target/ar هل ظهر ذلك بالتدريج؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce (continu | constant | permanent | tout le temps) ou (par moments | par crises | intermittent | ça va et ça vient)
Source/fr $avez_vous ça (tout le temps | en permanence) ou (de temps en temps | ?seulement par moments)
Source/fr ($ça va et ?ça vient | $est_ce par (moments | crises)) ou ?(c'est) (continu | permanent | tout le temps)
Source/fr $est_ce (en continu | toujours là | en permanence) ou (ça part et ça revient | par intermittence | il y a des pauses)
Source/en ($is_it | has it been) ?there (constant | all the time | constantly | continuous) or (does it come and go | intermittent | ?$is_it coming and going | on and off)
Source/en does it come and go or $is_it ?there (constant | constantly | all the time)
Source/en (do you (have | get | feel) it | is it there) all the time or (just (sometimes | at times) | only (sometimes | now and then) | does it come in (waves | episodes | bouts))
Source/en are (the | your) symptoms (constant | there all the time) or (do they come and go | intermittent)
Source/en ($is_it (intermittent | on and off) or (constant | continuous | there all the time) | $is_it (persistent | always there) or does it come and go)
Source/en would you say it's constant or ?it (comes and goes | intermittent)
Source/fr c'est en continu ou par à-coups
Source/en is it constant or does it wax and wane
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
Source/fr $avez_vous ça (tout le temps | en permanence | en continu | du matin au soir)
Source/fr $est_ce (en continu | présent en permanence)
Source/en ($is_it | has it been) (?there (all the time | constantly | the whole time) | constant | continuous | always there)
Source/en do you (have | get | feel) (it | this) (all the time | constantly)
Source/en ($is_it (persistent | with you all the time) | are (the | your) symptoms (constant | there all the time))
Source/fr c'est là du matin au soir
Target/fr Est-ce là tout le temps ?
Target/en Is it there all the time?
Target/es ¿Lo tiene todo el tiempo?
Target/ar هل هو موجود طوال الوقت؟
Answer yes/no
EndUtterance

Utterance
Source/fr $ça (va et ?ça vient | part et ?ça revient | vient par (crises | moments | vagues))
Source/fr $est_ce (intermittent | par moments | par crises)
Source/fr ($ça (s'en va et ?ça revient | survient par (épisodes | périodes | poussées)) | $est_ce (épisodique | par intermittence))
Source/en does (it | that) come (and go | in waves)
Source/en $is_it (coming and going | intermittent | on and off)
Source/en (does it come in (bouts | episodes | spells | attacks) | do (they | the symptoms) come and go | has it been (coming and going | on and off))
Source/en ($is_it (episodic | off and on | only there some of the time) | it comes and goes | do you get it on and off)
Source/fr ça vous laisse des moments de répit
Source/fr il y a des (moments de répit | accalmies)
Source/en does it (ebb and flow | wax and wane)
Source/en (is it | does it come) in fits and starts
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
Source/fr ($avez_vous (encore | toujours) (ça | ces symptômes) | $est_ce_que vous le (sentez | ressentez) (encore | toujours)) ?$en_ce_moment
Source/fr ($ça dure (encore | toujours) | $est_ce_que les symptômes (persistent | sont toujours là))
Source/en $is_it still (there | present | going on | ongoing | happening) ?$at_the_moment
Source/en (do you still have | have you still got) (it | that) ?$at_the_moment
Source/en $is_it there $at_the_moment
Source/en ($are_you still (getting | having | experiencing) | can you still feel) (it | that | this | (the | these) symptoms) ?$at_the_moment
Source/en (are (the | your) symptoms still (there | present) | has it (persisted | carried on) | is it (persisting | continuing) | is that still the case)
Target/fr Est-ce encore là maintenant ?
Target/en Is it still there now?
Target/es ¿Lo sigue teniendo ahora?
Target/ar هل ما زال موجودًا الآن؟
Answer yes/no
EndUtterance

Utterance
Source/fr $ça (s'aggrave | empire | augmente | s'est aggravé | a empiré)
Source/fr $est_ce (de pire en pire | pire qu'avant)
Source/fr $ça (se dégrade | s'accentue | s'intensifie | va en (s'aggravant | empirant) | va de plus en plus mal | s'est dégradé)
Source/fr (avez-vous l'impression | vous avez l'impression | vous trouvez) que ça (s'aggrave | empire)
Source/fr ($est_ce_que (les | vos) symptômes (s'aggravent | ont empiré | se sont aggravés) | $y_a_t_il une aggravation)
Source/en ($is_it | has it been | are things | are (your | the) symptoms) getting ?any worse
Source/en has (it | that) (got | gotten | become) ?any worse
Source/en do you ?(think | feel) it's getting worse
Source/en ($is_it | are things | are (the | your) symptoms) (worsening | deteriorating | going downhill | getting (progressively | gradually | steadily) worse)
Source/en (has it | have things | have (the | your) symptoms) (worsened | deteriorated | got worse | gotten worse) ?(since it started | since then | over time)
Source/en (would you say | do you feel like) (it's | things are) (getting worse | worse now)
Source/en $are_you (getting | feeling) ?any worse
Source/fr ça va de mal en pis
Source/fr ça (s'est péjoré | se péjore)
Source/fr ça va crescendo
Source/en is it ramping up
Source/en has it ramped up
Source/en has it been creeping up in severity
Target/fr Cela s'aggrave-t-il ?
Target/en Is it getting worse?
Target/es ¿Está empeorando?
Target/ar هل يزداد سوءًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr $ça (va mieux | s'améliore | s'est amélioré | diminue) ?$en_ce_moment
Source/fr ((allez-vous | $est_ce_que vous allez) | (vous sentez-vous | $est_ce_que vous vous sentez)) mieux
Source/fr $ça (s'arrange | s'atténue | commence à aller mieux | va un peu mieux | va en s'améliorant | régresse)
Source/fr ($y_a_t_il | $avez_vous_eu) (une amélioration | du mieux)
Source/fr (vous avez l'impression | vous trouvez) que ça (va mieux | s'améliore)
Source/en ($is_it | are things) (?getting ?any better | improving | settling ?down | easing) ?$at_the_moment
Source/en has (it | that) (improved | got ?any better | settled ?down) ?(at all)
Source/en $do_you_feel ?any better
Source/en ?($have_you_had | is there) any improvement ?(at all | so far | since then)
Source/en ($are_you | do you think you're) (on the mend | improving | getting ?any better | picking up)
Source/en (are (the | your) symptoms | would you say it's | do you think it's) (improving | getting better | easing off | calming down)
Source/en is it starting to (improve | clear up | ease | settle)
Source/fr ça s'est (tassé | estompé)
Source/fr ça s'est (tassé | calmé) ?depuis
Source/en is it easing off
Source/en is it on the mend
Source/en has it eased off
Source/en have you turned a corner
Source/en are things picking up
Target/fr Cela va-t-il mieux ?
Target/en Is it getting better?
Target/es ¿Está mejorando?
Target/ar هل يتحسن؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce (passé | parti) ?(tout seul | spontanément)
Source/fr $ça (a disparu | passe tout seul)
Source/fr $ça (a cédé | s'est calmé | est rentré dans l'ordre | a disparu) (tout seul | spontanément)
Source/en (did | does) (it | that) (go away | settle ?down | clear up | resolve | get better) ?(by itself | on its own | completely)
Source/en has (it | that) (gone ?away | cleared up | resolved) ?now
Source/en did (it | that) (pass | disappear | wear off | sort itself out) (by itself | on its own | spontaneously)
Source/en has it cleared up on its own
Target/fr Est-ce passé tout seul ?
Target/en Did it go away by itself?
Target/es ¿Se pasó solo?
Target/ar هل زال من تلقاء نفسه؟
Answer yes/no
EndUtterance

Utterance
Source/fr quand $est_ce (parti | passé)
Source/fr c'est (parti | passé) quand
Source/fr (ça (a disparu) quand | quand $ça (a disparu))
Source/en when did (it | that) (go away | settle ?down | clear up | get better)
Source/en (when did (it | that) (disappear | resolve | wear off) | how long ago did it (go away | clear up))
Target/fr Quand est-ce parti ?
Target/en When did it go away?
Target/es ¿Cuándo se le pasó?
Target/ar متى زال ذلك؟
Answer duration
EndUtterance

Utterance
Source/fr $est_ce revenu
Source/fr $ça a recommencé
Source/fr ($ça (a repris | a récidivé | s'est reproduit | vous a repris) | $est_ce réapparu | $avez_vous_eu une récidive)
Source/en (has (it | that) (come back | happened again | recurred) | did (it | that) (come back | happen again)) ?since
Source/en (has it (returned | flared up again | started ?up again) | $have_you had (it again | any ?(more | further) episodes since | a recurrence) | is it back ?again)
Source/en has it reared its head again
Target/fr Est-ce revenu ?
Target/en Has it come back?
Target/es ¿Le ha vuelto?
Target/ar هل عاد من جديد؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce (pire | plus fort) que (d'habitude | les autres fois)
Source/fr $est_ce plus (intense | violent | marqué | important) que (d'habitude | d'ordinaire | les autres fois)
Source/en $is_it (worse | more severe) than (usual | normal | before | last time)
Source/en ($is_it | does it feel) (stronger | more intense | worse) than (it (usually | normally) is | what you (normally | usually) get | the other times)
Target/fr Est-ce pire que d'habitude ?
Target/en Is it worse than usual?
Target/es ¿Es peor de lo habitual?
Target/ar هل هو أسوأ من المعتاد؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce différent ?(de d'habitude | des autres fois)
Source/fr ($ça change (de | par rapport à) d'habitude | $est_ce différent (cette fois | de ce que vous avez d'habitude))
Source/en ($is_it | does (it | this) feel) ?any different ?((from | to) (usual | normal | before | last time))
Source/en ($is_it | does (it | this) (feel | seem)) different (this time | (from | to) what you (normally | usually) (get | have))
Source/en is this different from your usual headaches
Target/fr Est-ce différent de d'habitude ?
Target/en Is it different from usual?
Target/es ¿Es distinto de lo habitual?
Target/ar هل هو مختلف عن المعتاد؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($ça ?vous arrive | $est_ce) (tous les jours | chaque jour)
Source/fr ($est_ce quotidien | $avez_vous ça tous les jours | $ça (revient | se produit | vous prend) (tous les jours | quotidiennement))
Source/en (does (it | that | this) happen | do you get (it | that | them) | $is_it ?happening) (every day | daily | most days)
Source/en ($is_it a daily (thing | occurrence) | do you (have | get) (it | this) (on a daily basis | every single day) | has it been ?happening every day)
Target/fr Cela arrive-t-il tous les jours ?
Target/en Does it happen every day?
Target/es ¿Le pasa todos los días?
Target/ar هل يحدث ذلك كل يوم؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce_que (d'autres personnes l'ont | votre entourage l'a | quelqu'un l'a) remarqué
Source/fr ($est_ce_qu on vous (l'a fait remarquer | en a fait la remarque) | $est_ce_que vos proches (l'ont remarqué | s'en sont aperçus))
Source/en (have (other people | your (family | friends)) | has anyone ?else) (noticed ?(it | anything) | commented ?(on it))
Source/en has (anybody | someone | anyone at home | anyone close to you) (noticed it | pointed it out | remarked on it | picked up on it)
Target/fr D'autres personnes l'ont-elles remarqué ?
Target/en Have other people noticed it?
Target/es ¿Lo han notado otras personas?
Target/ar هل لاحظ الآخرون ذلك؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($ça vous est | cela vous est-il | $est_ce) déjà arrivé ?$avant
Source/fr $avez_vous déjà eu (ça | cela | la même chose | ce problème | ces symptômes | des symptômes (pareils | similaires) | un épisode (pareil | similaire)) ?$avant
Source/fr $avez_vous déjà (connu | vécu | ressenti | présenté) (ça | la même chose | ce genre de (symptômes | problème | chose)) ?$avant
Source/fr $avez_vous déjà (eu | fait) (quelque chose de (pareil | similaire | semblable) | (des épisodes | des crises | une crise) (comme ça | de ce (type | genre)) | les mêmes symptômes) ?$avant
Source/fr ($ça s'est déjà produit | $ça vous (a | avait) déjà fait ça | ça vous était déjà arrivé) ?$avant
Source/fr ?$y_a_t_il des (antécédents | épisodes) similaires
Source/en has (this | that | it | anything like this) ?ever happened ?(to you) $before
Source/en ($have_you | $have_you_ever) (had | experienced) (this | that | it | this problem | (anything | something) (like (this | that | it) | similar) | (these | ?any similar | the same) (symptoms | episodes | problems)) $before
Source/en $have_you_ever had (this | (anything | something) (like (this | that) | similar) | similar symptoms)
Source/en any (similar | previous) (episodes | symptoms) ?$before
Source/en $is_it something (you've (had | experienced) | that's happened | that has happened) $before
Source/en $have_you_ever (felt (like this | this way) | been like this | suffered (from | with) (this | anything like this)) ?before
Source/en ?$have_you_had any (previous | past | prior) (history of (this | the same | anything similar) | (attacks | bouts) like this | similar (episodes | problems))
Source/en (has (anything | something) similar ?ever happened | did you ever (have | get) (this | anything like this)) ?$before
Source/en (have you had | ever had) (the same thing | this (sort | kind) of thing | an episode like this | symptoms like (this | these) | anything like it) $before
Source/fr vous avez déjà (fait | eu) ce genre d'épisode
Source/fr des épisodes similaires par le passé
Source/en ?(have you) ever had anything along these lines
Source/en have you had a reaction like this before
Source/en ever had the likes of this before
Source/en ?(have you) ever had anything along these lines before
Source/en ever had anything like it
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
Source/fr $est_ce (la toute première fois)
Source/fr $est_ce la première fois que (ça vous (fait ça | prend) | vous ressentez ça | ça se produit)
Source/en $is_it the first time ?((you've | you have) (had | noticed) (this | it | that) | (it's | this has) happened)
Source/en $is_it the first time (you've (felt like this | experienced this | had anything like this) | anything like this has happened)
Target/fr Est-ce la première fois ?
Target/en Is this the first time?
Target/es ¿Es la primera vez?
Target/ar هل هذه أول مرة؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce (comme | pareil que | la même chose que) (la dernière fois | les autres fois | avant)
Source/fr $ça (ressemble à | vous rappelle) (la dernière (fois | crise) | ce que vous avez déjà eu | l'épisode précédent)
Source/fr (ce sont | $est_ce) les mêmes symptômes que la dernière fois
Source/en ($is_it | does (it | this) feel) (the same as | similar to | like) (last time | before | what you had before | previous episodes)
Source/en (does (it | this) (remind you of | resemble | match) | is it ?(just | exactly) like) (the last (episode | time) | what you had last time | your previous (episode | attacks))
Source/en (are (they | these) the same symptoms | is it the same (thing | feeling)) as (before | last time)
Target/fr Est-ce comme la dernière fois ?
Target/en Is it the same as last time?
Target/es ¿Es igual que la última vez?
Target/ar هل هو مثل المرة السابقة؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce (habituel | normal | comme d'habitude) ?((chez | pour) vous)
Source/fr ($avez_vous toujours été comme ça | $ça a toujours été comme ça | $est_ce (comme ça d'habitude | votre état habituel))
Source/en $is_it (usual | normal | typical) for you
Source/en do you (normally | usually) (get | have) (this | that | it)
Source/en (is that (your normal | your baseline | how it (normally | usually) is | what you're normally like) | has it always been (like that | that way))
Source/en is that par for the course for you
Target/fr Est-ce habituel chez vous ?
Target/en Is that usual for you?
Target/es ¿Es habitual en usted?
Target/ar هل هذا معتاد بالنسبة لكَ؟
Target/ar/female هل هذا معتاد بالنسبة لكِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce (nouveau | récent)
Source/fr ($est_ce (quelque chose de nouveau | un nouveau symptôme | tout récent | nouveau pour vous) | $ça vient d'apparaître)
Source/en $is_it (?something new | a change | a new thing | recent) ?(for you)
Source/en ($is_it a (new (symptom | problem) | recent (thing | change | development)) | has (that | this) only just started)
Target/fr Est-ce nouveau ?
Target/en Is that new?
Target/es ¿Es algo nuevo?
Target/ar هل هذا جديد؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($est_ce_que tout a | tout cela a-t-il | $ça a) commencé en même temps
Source/fr $est_ce_que (tout est (apparu | venu) | (les | tous les) symptômes sont apparus) (en même temps | ensemble | au même moment)
Source/en did (it | they | that | everything | the symptoms) ?all (start | come on) (together | at the same time | around the same time)
Source/en did (all the symptoms | they both | both) (begin | appear | start) (together | at once | at the same time | simultaneously)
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
Source/fr ($y_a_t_il | $avez_vous_eu) quelque chose qui (a déclenché | déclenche | a provoqué | a pu déclencher) (ça | les symptômes | la crise)
Source/fr $est_ce (arrivé | venu | survenu) (à la suite de | suite à | après) quelque chose ?(de particulier | en particulier)
Source/fr (qu'est-ce qui (a provoqué | provoque | a pu déclencher) ça | $y_a_t_il des (facteurs | circonstances) (déclenchants | déclenchantes))
Source/en (did | does) (anything | something) ?(in particular) (set (it | this) off | trigger (it | this) | bring (it | this) on | cause (it | this))
Source/en ?($have_you_had | are you aware of | are there) any ?(obvious | particular) (trigger | triggers)
Source/en what (brings it on | sets it off | triggers it | brought it on)
Source/en ?(is there | was there) anything that (triggers | triggered | brings | brought) it ?on
Source/en can you think of anything that (might | could | may) have (triggered (it | this) | set (it | this) off | brought (it | this) on)
Source/en (does | did) anything seem to (bring it on | set it off | trigger it | provoke it)
Source/en $have_you noticed (anything that (sets it off | brings it on | triggers it) | what (triggers it | sets it off))
Source/en (was there (a trigger | a precipitating event | anything that (set | started | kicked) it off) | any (precipitating | provoking | triggering) factors)
Source/en can you think of anything that brought it on
Source/en did anything spark it off
Target/fr Quelque chose l'a-t-il déclenché ?
Target/en Did something set it off?
Target/es ¿Hubo algo que lo desencadenara?
Target/ar هل تسبب شيء معين في حدوثه؟
Answer yes/no
EndUtterance

Utterance
Source/fr (que faisiez-vous | $qu_est_ce_que vous faisiez | vous faisiez quoi) ?(quand (ça | cela) a commencé | à ce moment-là)
Source/fr (vous étiez en train de faire quoi | $qu_est_ce_que vous étiez en train de faire) ?(quand (c'est arrivé | ça a commencé | ça vous a pris))
Source/fr (que faisiez-vous | vous faisiez quoi) quand (c'est (arrivé | apparu) | ça vous a pris | la douleur (a commencé | est apparue))
Source/fr dans quelles circonstances $est_ce (apparu | survenu)
Source/en what were you doing ?(when (it | this | the pain) (started | happened | came on) | at the time)
Source/en were you doing anything ?(in particular) (when it (started | came on) | at the time)
Source/en ($tell_me | do you remember | can you remember) what you were doing (when it (started | began | came on) | at the time)
Source/en what were you (up to | in the middle of | doing) when (it (began | hit you) | you (noticed | felt) it | the symptoms started)
Source/en what were you up to when it came on
Source/en what were you up to (at the time | when it started)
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
Source/fr (ça a commencé | c'est arrivé) à quel moment
Source/en ?at what time ?(did (it | that | this) (happen | start) | was (that | it))
Source/en (roughly | around | about) what time (was (it | that) | did it (start | come on | begin | happen))
Target/fr À quel moment est-ce arrivé ?
Target/en At what time did it happen?
Target/es ¿En qué momento ocurrió?
Target/ar في أي وقت حدث ذلك؟
Answer pick-list moments
EndUtterance

Utterance
Source/fr à quel moment de la journée ?($est_ce ?le pire | $ça arrive)
Source/fr $est_ce pire à un moment de la journée
Source/fr $y_a_t_il un moment (de | dans) la journée où c'est (pire | plus fort | plus marqué)
Source/en ?at what time of ?the day ?($is_it (worst | worse) | does it happen)
Source/en $is_it worse at (any | a) ?(particular | certain) time of ?the day
Source/en is there (a | any) ?(particular | specific) time of ?the day (when | that) it's (worse | worst | at its worst)
Source/en (when in the day is it (worst | at its worst))
Source/en is it worse at any point in the day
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
Source/fr (qu'est-ce qui | $est_ce_que quelque chose | $y_a_t_il quelque chose qui) (fait empirer | accentue | majore | augmente) (ça | les symptômes | les choses)
Source/fr ($y_a_t_il | $avez_vous remarqué) des (choses | situations) qui (l'aggravent | aggravent (ça | les symptômes))
Source/fr $est_ce (aggravé | majoré) par quelque chose
Source/en (does anything ?(in particular) make | ?(is there) anything ?that makes | what makes) (it | that | this | them | things | the symptoms) ?any worse
Source/en any (aggravating | exacerbating) factors
Source/en (does anything ?(seem to) | is there anything that seems to) (aggravate | worsen | exacerbate) (it | the symptoms)
Source/en ($have_you (noticed | found) anything that | is there anything you do that) (makes it worse | aggravates it | makes it flare up)
Source/en (what (tends to | seems to) make it worse | what (aggravates | worsens | exacerbates) it | has anything made it worse)
Source/fr il y a des choses qui l'accentuent
Source/en anything that makes it flare up
Source/en does anything wind it up
Target/fr Y a-t-il quelque chose qui l'aggrave ?
Target/en Does anything make it worse?
Target/es ¿Hay algo que lo empeore?
Target/ar هل هناك شيء يزيده سوءًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr ?$y_a_t_il quelque chose qui (le | la | vous) (soulage | calme)
Source/fr qu'est-ce qui (le | la | vous) (soulage | calme)
Source/fr (qu'est-ce qui | $est_ce_que quelque chose | $y_a_t_il quelque chose qui) (vous fait du bien | (améliore | atténue | apaise) (ça | les symptômes) | fait passer ça)
Source/fr ($avez_vous trouvé quelque chose qui vous soulage | $y_a_t_il des choses qui vous soulagent | $y_a_t_il des facteurs (calmants | d'amélioration))
Source/fr $est_ce (soulagé | calmé | amélioré) par quelque chose
Source/en (does anything ?(in particular) make | ?(is there) anything ?that makes | what makes | has anything made) (it | that | this | them | things | the symptoms) ?any better
Source/en (does anything | what) (help | helps | (relieve | relieves) it | (ease | eases) it)
Source/en any relieving factors
Source/en ($have_you (found | noticed) | is there) anything that (helps | eases it | relieves it | settles it | gives you ?any relief)
Source/en does anything (seem to help | settle it ?down | calm it down | improve it | alleviate it | bring ?you relief | make it go away)
Source/en (what (tends to | seems to) (help | make it better) | any alleviating factors | is there anything you ?can do (to ease it | that makes it better))
Source/en does anything (take the edge off | settle it)
Source/en does anything take the edge off
Target/fr Y a-t-il quelque chose qui le soulage ?
Target/en Does anything make it better?
Target/es ¿Hay algo que lo alivie?
Target/ar هل هناك شيء يخففه؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce (léger ?(moyen | modéré) ou (fort | sévère) | important | gênant à quel point)
Source/fr (vous diriez que c'est (léger | faible) ?(moyen | modéré) ou (fort | intense | sévère) | c'est (fort | sévère) à quel point)
Source/en how (bad | severe) (is | was) (it | that)
Source/en $is_it mild ?moderate or severe
Source/en (would you (say it's | call it | describe it as) mild ?moderate or severe | how (bad | severe) (are (the | your) symptoms | does it get | has it been))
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
Source/fr $ça (perturbe | gêne | trouble) votre sommeil
Source/fr ($êtes_vous (réveillé | réveillée) la nuit | vous vous réveillez ?(la nuit)) (à cause de | par) ça
Source/fr ($ça vous tient (éveillé | éveillée) | $est_ce insomniant)
Source/en ((does | did) (it | that | this) (wake you ?up | keep you (awake | up)) | $is_it (waking you ?up | keeping you (awake | up)) | $have_you been (woken | waking) up) ?((at | in the | during the) (night | night-time))
Source/en ($is_it affecting | does it affect) your sleep
Source/en (does it (disturb | interrupt | disrupt | break) | is it (disturbing | interrupting | disrupting)) your sleep
Source/en (has it (woken you ?up | been waking you ?up | kept you (up | awake)) | does it ever wake you ?up | is it bad enough to wake you ?up) ?(at night | from sleep)
Source/en (do you wake up | are you losing sleep) (because of | with) (it | this)
Source/fr ça vous tire du sommeil
Source/en does it (wake you from sleep | rouse you at night)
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
Source/fr $ça vous (gêne | handicape | limite) (dans la vie courante)
Source/fr $ça vous empêche de (faire (vos activités ?habituelles | des choses | certaines choses) | vivre normalement)
Source/fr ($ça a | $y_a_t_il) (un retentissement | un impact | des répercussions) sur (votre vie | vos activités)
Source/en ?how ($is_it | has (it | this) been) affecting (you | your (life | work | activities))
Source/en ?how (does | has) (it | this) (affect | affected | interfere with | impact) your (life | work | ?usual activities)
Source/en (does it (keep | prevent) | is it (keeping | preventing)) you ?from (doing (things | anything | what you normally do | your ?(normal | usual | everyday) activities))
Source/en ($is_it (affecting | interfering with | impacting) | does it (affect | interfere with | limit | get in the way of)) your everyday (life | activities | routine)
Source/en (is it having | does it have | has it had) (an | any | much) (impact | effect) on your ?everyday life
Source/en (does it (limit | restrict) what you can do | is it holding you back)
Source/en is it holding you back day to day
Source/en is it holding you back from your normal routine
Source/en is it affecting your day to day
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
Source/fr (à part | en dehors de | en plus de) (ça | la douleur) (vous avez | il y a) d'autres (symptômes | signes)
Source/fr $ça s'accompagne (d'autre chose | d'autres (symptômes | signes))
Source/fr ($est_ce_que vous ressentez | ressentez-vous) (autre chose | quelque chose d'autre) ?(en plus | avec ça)
Source/fr ($présentez_vous | $avez_vous_eu) (d'autres (manifestations | symptômes (associés | particuliers | en même temps | avec ça)) | des signes d'accompagnement)
Source/fr $avez_vous (remarqué | constaté) (quelque chose d'autre | d'autres choses) ?(d'anormal | d'inhabituel)
Source/en ?($do_you_have | $have_you_had) any (other | associated) symptoms ?(at all | with it | with that | along with (it | that) | at the same time)
Source/en $have_you noticed anything else
Source/en what ?other symptoms (do you have | have you (got | had | noticed) | are you (having | getting))
Source/en (apart from | other than | aside from | besides | along with) (that | this | the pain) ?$do_you_have any other symptoms
Source/en ?(is there) anything else (you've (noticed | been (feeling | experiencing)) | going on with it | that comes with it | alongside (it | that))
Source/en ($are_you (experiencing | noticing | feeling) | $have_you (felt | experienced | been experiencing)) anything else ?(with it | unusual | out of the ordinary)
Source/en ?$do_you_have any (additional | accompanying | further | more) symptoms
Source/en any other symptoms (that you've noticed | you can think of | I should know about | to go with it | besides that | apart from that)
Source/en (does it come | is it associated | did it come on) with (anything else | any other symptoms)
Source/fr d'autres signes associés
Source/en any other symptoms alongside ?it
Source/en anything else come along with it
Source/en any other niggles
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
Source/fr $avez_vous (été en contact avec | côtoyé | fréquenté) (quelqu'un de malade | des (personnes | gens) malades | des malades)
Source/fr ($y_a_t_il | $avez_vous_eu) (d'autres cas | des cas (similaires | semblables) | des malades) (dans votre entourage | autour de vous | à la maison | au travail)
Source/fr $est_ce_que vos (proches | collègues) (sont malades aussi | ont (la même chose | les mêmes symptômes))
Source/fr (dans votre entourage | autour de vous | à la maison) (quelqu'un (est malade | a la même chose | a les mêmes symptômes) | il y a des gens malades)
Source/en ?(is | has) (anyone | anybody) ?else ?(at home | around you | in the (family | house) | at work) (?been (unwell | ill | sick | poorly) ?(with (similar | the same) symptoms) | (got | had | with) (the same | similar) (symptoms | thing))
Source/en $have_you been (around | in contact with | near) (anyone | anybody | someone) ?else ?(who is | who's | who was) (ill | unwell | sick | with similar symptoms)
Source/en any (sick | ill | unwell) contacts
Source/en (has | is) (anyone | anybody) (you live with | you know | close to you | in your household | you work with) ((had | got | having) (the same thing | similar symptoms | anything similar) | ?been (ill | unwell | poorly))
Source/en (does | do you know if) (anyone | anybody) else ?(at home | around you | at work) (have | has) (it | this | the same (thing | symptoms) | similar symptoms)
Source/en (is there (a bug | anything | something similar) going around | has anyone else (come down with | caught) (it | this | the same thing)) ?(at home | at work)
Source/en ?$have_you_had any contact with (anyone | people | someone) (who's (ill | unwell | sick) | with (the same | similar) symptoms)
Source/en are (other people | others | any of your (friends | colleagues | housemates)) ?(around you | at home) (ill | unwell | sick) (too | as well)
Source/fr quelqu'un a la même chose à la maison
Source/en has anybody else come down with it
Source/en have you been around anyone with the same thing
Source/en anyone else crook at home
Source/en is anyone else in the house affected
Source/en ?is anyone at work off with the same ?thing
Target/fr Une personne de votre entourage a-t-elle la même chose ?
Target/en Does anyone around you have the same symptoms?
Target/es ¿Alguien de su entorno tiene los mismos síntomas?
Target/ar هل لدى أحد ممن حولكَ الأعراض نفسها؟
Target/ar/female هل لدى أحد ممن حولكِ الأعراض نفسها؟
Answer yes/no
EndUtterance

Utterance
Source/fr (qui ?ça | chez qui | de qui s'agit-il | c'est qui) ?(dans votre famille)
Source/fr (quel membre de (la | votre) famille | c'était (qui | chez qui) | qui est (concerné | touché))
Source/en who ?(is that | was that | has it | had it | in your family)
Source/en which (relative | family member)
Source/en (who (would that be | was affected | in the family (has | had) it) | which (member of ?(the | your) family | of your relatives) ?(was (it | that)))
Target/fr De qui s'agit-il ?
Target/en Who is that?
Target/es ¿De quién se trata?
Target/ar من هو هذا الشخص؟
Answer pick-list relatives
EndUtterance

Utterance
Source/fr $est_ce_qu (il va | elle va | ils vont | elles vont) (bien | mieux) ?maintenant
Source/fr comment (va-t-il | va-t-elle | vont-ils)
Source/fr $est_ce_qu (il est (guéri | rétabli) | elle est (guérie | rétablie) | il s'en est remis | elle s'en est remise)
Source/en (is (he | she) | are they) (well | OK | okay | better | all right) ?now
Source/en how (is (he | she) | are they) ?(doing | now)
Source/en ((has (he | she) | have they) (recovered | got over it) | (is (he | she) | are they) (doing (OK | well | better) | on the mend))
Target/fr Cette personne va-t-elle bien maintenant ?
Target/en Is that person well now?
Target/es ¿Esa persona está bien ahora?
Target/ar هل ذلك الشخص بخير الآن؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($avez_vous ?déjà (consulté ?$médecin | vu $médecin) | ($êtes_vous | (étiez-vous | $est_ce_que vous étiez)) ?déjà (allé | allée) voir $médecin) ?(pour (ça | cela | ce problème))
Source/fr (en avez-vous | $est_ce_que vous en avez) parlé à $médecin
Source/fr $est_ce_qu un médecin vous a ?déjà (vu | vue | examiné | examinée) pour (ça | ce problème)
Source/fr $avez_vous ?déjà (demandé | pris | eu) un avis médical
Source/fr $avez_vous ?déjà ((vu | consulté) quelqu'un pour ça | montré ça à $médecin)
Source/en (($have_you | $have_you_ever) (seen | been to ?see | spoken to) | did you (see | go to | speak to)) ($doctor | anyone | anybody) ?((about | for | with) (this | that | it)) ?$before
Source/en $have_you (had (it | this | that) (looked at | checked ?out | seen to) | sought ?any medical (advice | help | attention)) ?(before | already | yet)
Source/en has (a doctor | anyone | your GP | another doctor) (looked at (it | this) | seen you (for | about) (it | this))
Source/en $have_you (consulted | talked to | already seen | been seen by) ($doctor | another doctor | a healthcare professional) (about | for) (it | this | that)
Source/en $have_you (mentioned (it | this) to | discussed (it | this) with) $doctor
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
Source/fr ($est_ce_qu on a (trouvé (la cause | ce que c'était) | posé un diagnostic) | on vous a expliqué ce que vous aviez)
Source/fr ($qu_est_ce_que le médecin ?vous a dit | le médecin ?vous a dit quoi | qu'est-ce qu'on vous a (diagnostiqué | trouvé))
Source/en (were you told | did they (say | tell you)) what it was
Source/en (did they give you | were you given | have they given you | did you get) (a | any) diagnosis
Source/en what did (they | $doctor) say ?(it was)
Source/en (did they (find out | work out | explain) what (was wrong | was causing it | it was) | what did they (put it down to | think it was | diagnose))
Source/en (what was the diagnosis | was a diagnosis ?ever made | has anyone told you what it is)
Source/en did they put a name to it
Target/fr Vous a-t-on dit ce que c'était ?
Target/en Were you told what it was?
Target/es ¿Le dijeron qué era?
Target/ar هل أخبروكَ ما هو؟
Target/ar/female هل أخبروكِ ما هو؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous ?déjà (fait | eu | passé) (des examens | un bilan | des analyses) ?(pour (ça | cela) | $avant | $récemment)
Source/fr $est_ce_qu on vous a ?déjà (fait ?passer | prescrit) (des examens ?complémentaires | un bilan) ?(pour ça)
Source/fr $ça a ?déjà été (exploré | bilanté)
Source/en ($have_you had | $have_you_ever had | did you have | did they do) $any (tests | investigations | scans) ?done ?(for (this | that | it))
Source/en has (it | this) ?ever been investigated
Source/en (have they | has anyone) (run | done | arranged) any (tests | investigations) ?(for (it | this))
Source/en (were you (sent | referred) for any (tests | investigations) | $have_you had (a work-up | it investigated | it looked into))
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
Source/fr ($est_ce_que (les examens | les analyses | les résultats) étaient (bons | bonnes | rassurants) | $est_ce_que le bilan était (normal | bon) | c'est revenu normal | ça a donné quoi)
Source/en (was (it | that | the result | everything) | were (they | the results)) ?all (normal | OK | fine)
Source/en what (was the result | were the results | did (it | they) show)
Source/en did (it | they | everything | the (test | tests | results)) come back (normal | clear | OK | fine)
Source/en (was (it | the test) ?all clear | did you get the all clear)
Source/en did it all come back clear
Target/fr Le résultat était-il normal ?
Target/en Was the result normal?
Target/es ¿El resultado fue normal?
Target/ar هل كانت النتيجة طبيعية؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (reçu un traitement | eu un traitement | été (traité | traitée | soigné | soignée)) ?(pour (ça | cela))
Source/fr comment ça a été (traité | soigné)
Source/fr $est_ce_qu on vous a (donné | prescrit) (un traitement | quelque chose) (pour ça | à l'époque)
Source/fr ($ça a été (traité | soigné | pris en charge) | $est_ce_qu on vous a (traité | traitée | soigné | soignée) pour ça)
Source/en (were you treated | (did you (have | get | need) | $have_you had | were you given) ?any treatment) ?(for (it | that | this))
Source/en how was (it | that) treated
Source/en (what did (they | $doctor) | did they) (give you | prescribe) ?anything ?(for (it | that))
Source/en (did they (treat (it | you) | put you on anything) | were you (prescribed | put on | given) anything | did you receive ?any treatment) ?(for it | at the time)
Source/en what treatment (did you (have | get) | were you given)
Target/fr Avez-vous reçu un traitement pour cela ?
Target/en Were you treated for it?
Target/es ¿Recibió tratamiento para eso?
Target/ar هل تلقيتَ علاجًا لذلك؟
Target/ar/female هل تلقيتِ علاجًا لذلك؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (essayé | pris) autre chose
Source/fr ($avez_vous (tenté | testé | utilisé) autre chose | $avez_vous essayé d'autres (choses | remèdes | traitements) | qu'avez-vous essayé d'autre)
Source/en ($have_you (tried | taken) | did you (try | take)) anything else ?(for it | at all)
Source/en (what else have you tried | ?(is there) anything else you've tried | $have_you (tried | used) any other (remedies | treatments) | $have_you (used | done) anything else for it)
Source/en what else have you had a go with
Target/fr Avez-vous essayé autre chose ?
Target/en Have you tried anything else?
Target/es ¿Ha probado algo más?
Target/ar هل جربتَ شيئًا آخر؟
Target/ar/female هل جربتِ شيئًا آخر؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($ça | cela) (vous a (soulagé | soulagée | aidé | aidée | fait du bien) | a (marché | fait ?(de l') effet | aidé | été efficace) | vous soulage | marche | aide)
Source/fr $ça (a fonctionné | a servi à quelque chose | a changé quelque chose | a amélioré les choses | vous a fait de l'effet | a eu un effet)
Source/fr ($est_ce | c'était) efficace
Source/fr $avez_vous (été (soulagé | soulagée) | (senti | vu) une différence) ?(avec ça)
Source/en (did | does) (it | that | they | any of that) (help ?you | work | make (a | any) difference) ?(at all)
Source/en (has (it | that) | have they) (helped | worked | been helping | made (a | any) difference) ?(at all)
Source/en $is_it (helping | working)
Source/en (did | has) (it | that) (do | done) (any good | the trick | anything for you)
Source/en did (it | that | they) (give you any relief | take the edge off | have any effect | ease (it | things) | make it ?any better | seem to (help | work))
Source/en (did you (find | feel) (it | that) (helped | helpful | useful | worked) | was (it | that) (any help | helpful | effective | any good))
Source/en did you (get any (relief | benefit) from | feel ?any better (after | with) | notice any difference with) (it | that)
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
Source/fr (laissez-moi (voir | regarder) | (je peux | puis-je) (jeter un œil | jeter un coup d'œil) | vous me montrez | vous voulez bien me montrer)
Source/en $please show (me ?(it | that) | it to me) ?please
Source/en (can | could | may) I (see | have a look ?at | take a look ?at) ?(it | that)
Source/en (let me (see | have a look | take a look) | let's (have | take) a look | (do | would) you mind showing me | $can_you let me see) ?(it | at it)
Source/en could you hold it up to the camera
Target/fr Montrez-moi, s'il vous plaît.
Target/en Please show me.
Target/es Muéstremelo, por favor.
Target/ar أرِني من فضلكَ.
Target/ar/female أريني من فضلكِ.
EndUtterance

Utterance
Source/fr $avez_vous ?pris (une | des) (photo | photos)
Source/fr $pouvez_vous m'envoyer une photo
Source/fr ($est_ce_que vous l'avez (pris en photo | photographié) | $avez_vous (une photo | des photos) (sur votre (téléphone | portable) | à me montrer))
Source/en ($do_you_have | $have_you taken | did you take | (can | could) you send ?(me | us)) (a | any) (photo | photos | picture | pictures) ?(of (it | that))
Source/en ($have_you (photographed it | got (a photo | a picture | any pictures) on your phone) | did you manage to (get | take) a (photo | picture))
Target/fr Avez-vous une photo ?
Target/en Do you have a photo of it?
Target/es ¿Tiene una foto?
Target/ar هل لديكَ صورة له؟
Target/ar/female هل لديكِ صورة له؟
Answer yes/no
EndUtterance

# More ways to say sentences that a variable gives

Utterance
Source/fr vous êtes (grippé | grippée)
Source/en do you feel fluey
Source/en does it feel like flu
Target/fr Avez-vous des symptômes de grippe ?
Target/en Do you have flu symptoms?
EndUtterance

Utterance
Source/fr vous (êtes | vous sentez) moulu
Source/fr vous êtes (courbaturé | courbaturée)
Source/en are your muscles sore
Source/en are your limbs aching
Source/en do your muscles ache
Target/fr Avez-vous des courbatures ?
Target/en Do you have aching muscles?
EndUtterance

Utterance
Source/fr vous grelottez
Source/fr vous claquez des dents
Source/fr vous (grelottez | frissonnez | claquez des dents)
Source/en have you been (shivery | feeling chilly)
Source/en have your teeth been chattering
Target/fr Avez-vous des frissons ?
Target/en Do you have chills?
EndUtterance

Utterance
Source/fr vous transpirez à tremper les draps la nuit
Source/fr vous trempez les draps de sueur la nuit
Source/en do you wake up drenched ?(in sweat)
Source/en are you soaking the sheets with sweat at night
Source/en any drenching sweats at night
Source/en (are you waking | do you wake) up drenched ?(in sweat)
Source/en do you wake up (soaked | drenched) in sweat
Target/fr Avez-vous des sueurs la nuit ?
Target/en Do you have night sweats?
EndUtterance

Utterance
Source/fr vous avez des sueurs froides
Source/en have you been breaking out in sweats
Target/fr Avez-vous des sueurs ?
Target/en Do you have sweats?
EndUtterance

Utterance
Source/fr vous êtes (sur les rotules | lessivé | lessivée)
Source/fr vous avez des coups de pompe
Source/fr vous êtes (lessivé | lessivée)
Source/en are you (lacking in energy | flagging)
Source/en (are you feeling | do you feel) wiped out
Source/en have you lost your get up and go
Source/en do you feel done in
Source/en are you (running on empty | flagging)
Target/fr Vous sentez-vous fatigué ?
Target/en Do you feel tired?
EndUtterance

Utterance
Source/fr vous avez senti des ganglions
Source/en are your glands up
Target/fr Avez-vous des ganglions gonflés ?
Target/en Do you have swollen glands?
EndUtterance

Utterance
Source/en are your joints achy
Source/en are your joints (playing up | giving you gyp)
Target/fr Avez-vous des douleurs aux articulations ?
Target/en Do you have joint pain?
EndUtterance

Utterance
Source/fr le médicament a fait effet
Target/fr Cela vous a-t-il soulagé ?
Target/en Did that help?
EndUtterance

Utterance
Source/fr vous faites de l'œdème
Target/fr Avez-vous un gonflement ?
Target/en Do you have swelling?
EndUtterance

Utterance
Source/fr vous vous sentez rouillé
Source/en do your joints seize up
Target/fr Avez-vous des raideurs ?
Target/en Do you have stiffness?
EndUtterance

Utterance
Source/fr vous avez senti une masse
Target/fr Avez-vous une grosseur ?
Target/en Do you have a lump?
EndUtterance

Utterance
Source/en how long have you been feeling (worn out | exhausted | shattered)
Target/fr Depuis combien de temps avez-vous de la fatigue ?
Target/en How long have you had tiredness?
EndUtterance

Utterance
Source/en are you parched all the time
Target/fr Avez-vous une grande soif ?
Target/en Do you have strong thirst?
EndUtterance
