# Pain: site, onset, character, radiation, time course, what changes it, and severity.
# Every line is model-written. No interpreter or clinician has reviewed it.

Origin model-written

Domain
Name pain
SourceLanguage fr en
TargetLanguages fr en es ar
EndDomain

# Site

Utterance
Source/fr $présentez_vous $mal ?(quelque part | $en_ce_moment)
Source/fr (souffrez-vous | $est_ce_que vous souffrez)
Source/fr (des douleurs | une douleur)
Source/en $are_you in ?any pain ?$at_the_moment
Source/en ?($do_you_have | $have_you_had) ?any pain ?(anywhere | $at_the_moment | at all | with it)
Target/fr Avez-vous mal ?
Target/en Are you in pain?
Target/es ¿Tiene dolor?
Target/ar هل تشعر بألم؟
Target/ar/female هل تشعرين بألم؟
Target/fa آیا درد دارید؟
Target/sq A keni dhimbje?
Target/ti ቃንዛ ኣለካ ድዩ?
Target/ti/female ቃንዛ ኣለኪ ድዩ?
Target/uk У вас щось болить?
Answer yes/no
Urgent
Key
EndUtterance

Utterance
Source/fr $est_ce (douloureux | sensible)
Source/fr $ça ?vous fait mal
Source/en does (it | that) hurt ?you ?(at all)
Source/en ($is_it | are they | was it) (painful | sore) ?(at all)
Target/fr Est-ce douloureux ?
Target/en Does it hurt?
Target/es ¿Le duele?
Target/ar هل يؤلمكَ ذلك؟
Target/ar/female هل يؤلمكِ ذلك؟
Answer yes/no
EndUtterance

Utterance
Source/fr ?$dites_moi (où | à quel endroit | à quel niveau) ($avez_vous mal | $ça ?vous fait mal) ?exactement
Source/fr (vous avez mal | ça ?vous fait mal | $la_douleur ?elle (est | se situe | se trouve)) (où | à quel endroit) ?exactement
Source/fr où ?(est-ce que) ((est | se situe | se trouve | siège | est localisée | est située) $la_douleur | $la_douleur ?elle (est | se situe | se trouve | est localisée | est située)) ?exactement
Source/fr $pouvez_vous ?me (situer | localiser) $la_douleur ?précisément
Source/en (where | whereabouts) ?exactly (does it hurt | is $the_pain | is it (sore | painful | hurting) | do you (feel | have | get) $the_pain | are you (sore | in pain)) ?exactly
Source/en $tell_me (where | whereabouts) (it hurts | $the_pain is)
Target/fr Où avez-vous mal ?
Target/en Where does it hurt?
Target/es ¿Dónde le duele?
Target/ar أين تشعر بالألم؟
Target/ar/female أين تشعرين بالألم؟
Target/fa کجای بدنتان درد می‌کند؟
Target/sq Ku ju dhemb?
Target/ti ኣበይ የሕመካ ኣሎ?
Target/ti/female ኣበይ የሕመኪ ኣሎ?
Target/uk Де у вас болить?
Answer body map
Urgent
Key
EndUtterance

Utterance
Source/fr (montrez-moi | montrez | indiquez-moi | $veuillez me montrer) ?(avec le doigt | du doigt) (où vous avez mal | où ça fait mal | l'endroit ?douloureux | où)
Source/en $please (point to | show me | put your finger on) (where (it hurts | $the_pain is | it is) | $the_pain | the ?sore spot)
Target/fr Montrez-moi avec le doigt où vous avez mal.
Target/en Point to where it hurts.
Target/es Señale con el dedo dónde le duele.
Target/ar أشر بإصبعكَ إلى مكان الألم.
Target/ar/female أشيري بإصبعكِ إلى مكان الألم.
Target/fa با انگشت جای درد را نشان دهید.
Target/sq Tregoni me gisht ku ju dhemb.
Target/ti ነቲ ዘሕመካ ቦታ ብኣጻብዕትኻ ኣርእየኒ።
Target/ti/female ነቲ ዘሕመኪ ቦታ ብኣጻብዕትኺ ኣርእይኒ።
Target/uk Покажіть пальцем, де болить.
Key
EndUtterance

Utterance
Source/fr ?c'est de quel côté ($avez_vous mal | (est | se trouve | se situe) $la_douleur)
Source/fr (vous avez mal | $la_douleur est) de quel côté
Source/en ?on (which | what) side (is $the_pain ?on | does it hurt | hurts)
Target/fr De quel côté avez-vous mal ?
Target/en On which side is the pain?
Target/es ¿En qué lado le duele?
Target/ar في أي جهة تشعر بالألم؟
Target/ar/female في أي جهة تشعرين بالألم؟
Answer pick-list sides
EndUtterance

Utterance
Source/fr ?($présentez_vous | $avez_vous_eu) $mal $$part ?$en_ce_moment
Source/fr $ça ?vous fait mal $$part
Source/fr $est_ce_que $la_douleur (est | se situe | se trouve) $$part
Ellipsis/fr ?et ?c'est $$part
Source/en ?($do_you_have | $have_you_had) ($some_pain in $your $$part | ?any $$part (pain | pains)) ?(at all | $at_the_moment)
Source/en (does your $$part hurt | is your $$part (sore | painful | hurting) | does it hurt in $your $$part | is $the_pain in $your $$part)
Ellipsis/en ?(and | what about) ?in (your | the) $$part
Target/fr Avez-vous mal $$part ?
Target/en Do you have pain in your $$part?
Target/es ¿Tiene dolor en $$part?
Target/ar هل تشعر بألم في $$part؟
Target/ar/female هل تشعرين بألم في $$part؟
Answer yes/no
EndUtterance

Utterance
Source/fr $depuis_quand $avez_vous $mal $$part
Source/fr vous avez $mal $$part depuis (quand | combien de temps)
Source/fr quand a commencé $la_douleur $$part
Source/en $how_long (have you (had | been having) (?(the | this) pain in $your $$part | ?(the | this) $$part pain) | has your $$part been (hurting | sore | painful)) ?for
Source/en when did (the $$part pain | $the_pain in your $$part) (start | begin)
Target/fr Depuis combien de temps avez-vous mal $$part ?
Target/en How long have you had pain in your $$part?
Target/es ¿Desde hace cuánto tiempo tiene dolor en $$part?
Target/ar منذ متى تشعر بألم في $$part؟
Target/ar/female منذ متى تشعرين بألم في $$part؟
Answer duration
EndUtterance

Utterance
Source/fr ($avez_vous $mal | $ça fait mal | $est_ce_que $la_douleur (est | se situe)) ?plutôt $$side
Source/en (does it hurt | $do_you_have ?any pain | is $the_pain) ?(more | mainly) $$side
Target/fr Avez-vous mal $$side ?
Target/en Does it hurt $$side?
Target/es ¿Le duele $$side?
Target/ar هل تشعر بألم $$side؟
Target/ar/female هل تشعرين بألم $$side؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce (ici | là) que (vous avez mal | ça fait mal)
Source/fr ($avez_vous | $ça fait) mal ici
Source/en is (this | that) where (it hurts | $the_pain is)
Source/en does it hurt (here | there)
Target/fr Est-ce ici que vous avez mal ?
Target/en Is this where it hurts?
Target/es ¿Es aquí donde le duele?
Target/ar هل هذا هو مكان الألم؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($avez_vous | (aviez-vous | $est_ce_que vous aviez)) ($mal (ailleurs | autre part | à un autre endroit | à d'autres endroits) | d'autres douleurs)
Source/fr $y_a_t_il d'autres endroits (douloureux | où vous avez mal | qui font mal)
Source/en (does it hurt | ?($do_you_have | $have_you_had) ?any (pain | pains)) (anywhere else | elsewhere)
Source/en ?$do_you_have any other (pain | pains)
Target/fr Avez-vous mal ailleurs ?
Target/en Does it hurt anywhere else?
Target/es ¿Le duele en algún otro sitio?
Target/ar هل تشعر بألم في مكان آخر؟
Target/ar/female هل تشعرين بألم في مكان آخر؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous $mal (partout | dans tout le corps)
Source/fr $la_douleur_est diffuse
Source/en (does it hurt | do you ache | is $the_pain | $are_you aching) (all over | everywhere)
Target/fr Avez-vous mal partout ?
Target/en Does it hurt all over?
Target/es ¿Le duele todo el cuerpo?
Target/ar هل تشعر بألم في كل جسمكَ؟
Target/ar/female هل تشعرين بألم في كل جسمكِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($la_douleur_ou_elle reste | ?$la_douleur reste-t-elle) ?toujours (au même endroit | fixe | localisée)
Source/fr $la_douleur_est (fixe | ?bien localisée | toujours au même endroit)
Source/en (does ($the_pain | it) stay | is ($the_pain | it) always) (in the same (place | spot) | where it is)
Source/en is ($the_pain | it) (localised | localized)
Target/fr La douleur reste-t-elle au même endroit ?
Target/en Does the pain stay in the same place?
Target/es ¿El dolor se queda en el mismo sitio?
Target/ar هل يبقى الألم في المكان نفسه؟
Answer yes/no
EndUtterance

# Radiation

Utterance
Source/fr (($la_douleur_ou_elle irradie | ?$la_douleur irradie-t-elle) | ($la_douleur_ou_elle se propage | ?$la_douleur se propage-t-elle) | ($la_douleur_ou_elle s'étend | ?$la_douleur s'étend-elle) | ($la_douleur_ou_elle se déplace | ?$la_douleur se déplace-t-elle) | ($est_ce_que $la_douleur ?elle diffuse | $la_douleur diffuse-t-elle)) ?(quelque part | ailleurs | autre part)
Source/fr (($la_douleur_ou_elle va | ?$la_douleur va-t-elle) | ($la_douleur_ou_elle part | ?$la_douleur part-elle)) (quelque part | ailleurs | autre part)
Source/fr ($est_ce_que $la_douleur ?elle bouge | $la_douleur bouge-t-elle)
Source/fr ?$y_a_t_il (des irradiations | une irradiation)
Source/en (does | did) $the_pain (spread | radiate | move | travel | go | shoot) (anywhere ?else | elsewhere | around | at all)
Source/en does it (radiate | move | travel | go | shoot) anywhere ?else
Source/en does ($the_pain | it) radiate
Source/en is $the_pain (spreading | moving | radiating | going) ?(anywhere ?else)
Source/en any radiation
Ellipsis/en (does | did) it spread
Ellipsis/fr (elle | $ça) (se propage | s'étend)
Target/fr La douleur s'étend-elle ailleurs ?
Target/en Does the pain spread anywhere else?
Target/es ¿El dolor se extiende a otra parte?
Target/ar هل ينتشر الألم إلى مكان آخر؟
Target/fa آیا درد به جای دیگری هم می‌زند؟
Target/sq A përhapet dhimbja diku tjetër?
Target/ti እቲ ቃንዛ ናብ ካልእ ቦታ ይዝርጋሕ ዶ?
Target/uk Біль віддає кудись іще?
Answer yes/no
Key
EndUtterance

Utterance
Source/fr ?(vers | jusqu') où (($la_douleur_ou_elle irradie | ?$la_douleur irradie-t-elle) | ($la_douleur_ou_elle s'étend | ?$la_douleur s'étend-elle) | ($la_douleur_ou_elle se propage | ?$la_douleur se propage-t-elle))
Source/fr ($la_douleur | elle | ça) (irradie | va | part) ?(vers | jusqu') où
Source/en where does ($the_pain | it) (spread | radiate | move | go | travel) ?to
Target/fr Vers où la douleur s'étend-elle ?
Target/en Where does the pain spread to?
Target/es ¿Hacia dónde se extiende el dolor?
Target/ar إلى أين ينتشر الألم؟
Answer body map
EndUtterance

Utterance
Source/fr (($la_douleur_ou_elle irradie | ?$la_douleur irradie-t-elle) | ($la_douleur_ou_elle s'étend | ?$la_douleur s'étend-elle) | ($la_douleur_ou_elle se propage | ?$la_douleur se propage-t-elle) | ($la_douleur_ou_elle va | ?$la_douleur va-t-elle) | ($la_douleur_ou_elle descend | ?$la_douleur descend-elle) | ($la_douleur_ou_elle remonte | ?$la_douleur remonte-t-elle) | ($la_douleur_ou_elle part | ?$la_douleur part-elle)) $$part
Ellipsis/fr ?et jusque $$part
Source/en (does | did) ($the_pain | it) (spread | radiate | move | travel | go | shoot) (?(up | down | through | round) (to | into | towards) | down | up) $your $$part
Ellipsis/en ?(and | or) (to | into | down) (your | the) $$part
Target/fr La douleur s'étend-elle jusqu'$$part ?
Target/en Does the pain spread to your $$part?
Target/es ¿El dolor se extiende hacia $$part?
Target/ar هل ينتشر الألم إلى $$part؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($la_douleur_ou_elle a | ?$la_douleur a-t-elle) (changé (de place | d'endroit) | migré | bougé)
Source/fr ($est_ce_que $la_douleur ?elle s'est | $la_douleur s'est-elle) déplacée
Source/en has ($the_pain | it) (moved | shifted | migrated) ?(since it (began | started) | at all)
Target/fr La douleur a-t-elle changé de place depuis le début ?
Target/en Has the pain moved since it began?
Target/es ¿El dolor ha cambiado de sitio desde que empezó?
Target/ar هل تغير مكان الألم منذ أن بدأ؟
Answer yes/no
EndUtterance

# Onset and time course

Utterance
Source/fr $depuis_quand ($avez_vous (mal | cette douleur | ces douleurs) | $ça fait mal)
Source/fr (vous avez (mal | cette douleur | ces douleurs) | ça fait mal | $la_douleur ?(est là)) depuis (quand | combien de temps)
Source/fr quand (($est_ce_que $la_douleur ?elle a | $la_douleur a-t-elle) (commencé | débuté) | ($est_ce_que $la_douleur ?elle est | $la_douleur est-elle) apparue | ?(est-ce qu') (a | ont) (commencé | débuté) ($la_douleur | (les | vos | ces) douleurs))
Source/fr ($la_douleur ?elle (a (commencé | débuté) | est apparue) | (les | vos | ces) douleurs ?elles (ont commencé | sont apparues)) quand
Source/en $how_long (have you (had | been having | been getting) $the_pain | has it been (hurting | painful | sore) | have you been in pain | has $the_pain been (there | going on)) ?for
Source/en when did ($the_pain (start | begin | come on) | it start (hurting | to hurt))
Target/fr Depuis combien de temps avez-vous mal ?
Target/en How long have you had the pain?
Target/es ¿Desde hace cuánto tiempo le duele?
Target/ar منذ متى تشعر بالألم؟
Target/ar/female منذ متى تشعرين بالألم؟
Target/fa چه مدت است که درد دارید؟
Target/sq Prej sa kohësh keni dhimbje?
Target/ti እቲ ቃንዛ ካብ ዝጅምረካ ክንደይ ግዜ ኮይኑ?
Target/ti/female እቲ ቃንዛ ካብ ዝጅምረኪ ክንደይ ግዜ ኮይኑ?
Target/uk Як давно у вас болить?
Answer duration
Key
EndUtterance

Utterance
Source/fr (($est_ce_que $la_douleur ?elle a | $la_douleur a-t-elle) (commencé | débuté) | ($est_ce_que $la_douleur ?elle est | $la_douleur est-elle) (apparue | venue | survenue)) $$when
Ellipsis/fr ?c'était $$when
Source/en (did $the_pain (start | begin | come on) | $the_pain (started | came on)) $$when
Ellipsis/en ?(was it) $$when
Target/fr La douleur a-t-elle commencé $$when ?
Target/en Did the pain start $$when?
Target/es ¿El dolor empezó $$when?
Target/ar هل بدأ الألم $$when؟
Answer yes/no
EndUtterance

Utterance
Source/fr comment (($est_ce_que $la_douleur ?elle a | $la_douleur a-t-elle) (commencé | débuté) | a commencé $la_douleur)
Source/fr (($est_ce_que $la_douleur ?elle a | $la_douleur a-t-elle) commencé | ($est_ce_que $la_douleur ?elle est | $la_douleur est-elle) (apparue | venue)) (comment | (brutalement | d'un coup) ou (progressivement | petit à petit))
Source/en how did $the_pain (start | begin | come on)
Source/en did $the_pain (start | come on) ?quite (suddenly or (gradually | slowly | was it ?more gradual) | gradually or suddenly)
Target/fr Comment la douleur a-t-elle commencé ?
Target/en How did the pain start?
Target/es ¿Cómo empezó el dolor?
Target/ar كيف بدأ الألم؟
Answer pick-list onset
EndUtterance

Utterance
Source/fr (($est_ce_que $la_douleur ?elle a | $la_douleur a-t-elle) (commencé | débuté) | ($est_ce_que $la_douleur ?elle est | $la_douleur est-elle) (apparue | venue | arrivée)) (?tout d'un coup | brutalement | brusquement | soudainement)
Source/en did $the_pain (start | come on) ?(quite | very) (suddenly | all of a sudden | quickly)
Target/fr La douleur est-elle venue d'un coup ?
Target/en Did the pain come on suddenly?
Target/es ¿El dolor apareció de repente?
Target/ar هل جاء الألم فجأة؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr ?(c'était | $est_ce | $ça a commencé | ($est_ce_que $la_douleur ?elle a | $la_douleur a-t-elle) commencé) (avant ou après | après ou avant) (le repas | un repas | les repas | manger)
Source/en (was it | $is_it | did ($the_pain | it) start) before or after (a meal | meals | eating | food | you ate)
Target/fr Était-ce avant ou après le repas ?
Target/en Was it before or after a meal?
Target/es ¿Fue antes o después de comer?
Target/ar هل كان ذلك قبل الأكل أم بعده؟
Answer pick-list mealtime
EndUtterance

Option mealtime: fr="Avant de manger" en="Before eating" es="Antes de comer" ar="قبل الأكل"
Option mealtime: fr="En mangeant" en="While eating" es="Mientras comía" ar="أثناء الأكل"
Option mealtime: fr="Après avoir mangé" en="After eating" es="Después de comer" ar="بعد الأكل"

Utterance
Source/fr ?(c'était | ça a commencé | c'est venu) combien de temps après (le repas | manger | avoir mangé)
Source/en how (long | soon) after (the meal | eating | you ate | food) ?(did it start | was (it | that))
Target/fr Combien de temps après le repas ?
Target/en How long after the meal?
Target/es ¿Cuánto tiempo después de comer?
Target/ar بعد الأكل بكم من الوقت؟
Answer duration
EndUtterance

Utterance
Source/fr ($avez_vous (encore | toujours) mal | ($est_ce_que $la_douleur ?elle est | $la_douleur est-elle) (encore | toujours) (là | présente) | $ça fait (encore | toujours) mal | ($est_ce_que $la_douleur ?elle persiste | $la_douleur persiste-t-elle)) ?$en_ce_moment
Source/en (do you still have $the_pain | is $the_pain still (there | present) | does it still hurt | are you still in pain | is it still (hurting | painful | sore)) ?$at_the_moment
Target/fr Avez-vous encore mal maintenant ?
Target/en Do you still have the pain now?
Target/es ¿Todavía le duele ahora?
Target/ar هل ما زلتَ تشعر بالألم الآن؟
Target/ar/female هل ما زلتِ تشعرين بالألم الآن؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($est_ce_que $la_douleur ?elle est | $la_douleur est-elle) (passée | partie)
Source/fr ($est_ce_que $la_douleur ?elle a | $la_douleur a-t-elle) (disparu | cédé)
Source/fr ($est_ce_que $la_douleur ?elle s'est | $la_douleur s'est-elle) calmée
Source/en has $the_pain (gone ?away | settled | eased off) ?now
Source/en did $the_pain (go away | settle)
Target/fr La douleur est-elle passée ?
Target/en Has the pain gone?
Target/es ¿Se le ha pasado el dolor?
Target/ar هل زال الألم؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($est_ce_que $la_douleur ?elle est | $la_douleur est-elle) (continue | constante | permanente | là tout le temps) ou (par moments | par crises | intermittente | ?elle va et vient)
Source/en is $the_pain ?there (constant | all the time | constantly | continuous) or (does it come and go | intermittent | on and off)
Source/en does $the_pain come and go or $is_it ?there (constant | constantly | all the time)
Target/fr La douleur est-elle continue ou par moments ?
Target/en Is the pain constant, or does it come and go?
Target/es ¿El dolor es continuo o va y viene?
Target/ar هل الألم مستمر أم يأتي ويذهب؟
Answer pick-list pattern
EndUtterance

Utterance
Source/fr ($est_ce_que $la_douleur ?elle est | $la_douleur est-elle) (continue | constante | permanente | là tout le temps)
Source/fr $avez_vous (mal tout le temps | tout le temps mal | mal en permanence)
Source/en (is $the_pain | $the_pain is) (constant | continuous | there (all the time | constantly) | always there)
Source/en does it hurt all the time
Target/fr La douleur est-elle là tout le temps ?
Target/en Is the pain there all the time?
Target/es ¿El dolor es continuo?
Target/ar هل الألم موجود طوال الوقت؟
Target/fa آیا درد همیشه هست؟
Target/sq A është dhimbja gjatë gjithë kohës?
Target/ti እቲ ቃንዛ ኩሉ ግዜ ድዩ ዘሎ?
Target/uk Біль постійний?
Answer yes/no
Key
EndUtterance

Utterance
Source/fr (($est_ce_que $la_douleur ?elle vient | $la_douleur vient-elle) | ($est_ce_que $la_douleur ?elle survient | $la_douleur survient-elle) | ($est_ce_que $la_douleur ?elle évolue | $la_douleur évolue-t-elle)) par (crises | vagues | moments)
Source/fr ($est_ce_que $la_douleur ?elle est | $la_douleur est-elle) intermittente
Source/fr ($est_ce_que $la_douleur ?elle va | $la_douleur va-t-elle) et vient
Source/en does $the_pain come (and go | in waves)
Source/en is $the_pain (intermittent | on and off | coming and going)
Target/fr La douleur vient-elle par crises ?
Target/en Does the pain come and go?
Target/es ¿El dolor va y viene?
Target/ar هل يأتي الألم على شكل نوبات؟
Answer yes/no
EndUtterance

Utterance
Source/fr combien de temps ((dure | a duré) $la_douleur | ($est_ce_que $la_douleur ?elle dure | $la_douleur dure-t-elle) | ($est_ce_que $la_douleur ?elle a | $la_douleur a-t-elle) duré)
Source/fr $la_douleur ?elle (dure | a duré) combien de temps
Source/en how long (does | did) $the_pain ?usually last ?for
Target/fr Combien de temps dure la douleur ?
Target/en How long does the pain last?
Target/es ¿Cuánto tiempo dura el dolor?
Target/ar كم يستمر الألم؟
Answer duration
EndUtterance

Utterance
Source/fr (($est_ce_que $la_douleur ?elle augmente | $la_douleur augmente-t-elle) | ($est_ce_que $la_douleur ?elle s'aggrave | $la_douleur s'aggrave-t-elle) | ($est_ce_que $la_douleur ?elle empire | $la_douleur empire-t-elle) | ($est_ce_que $la_douleur ?elle a | $la_douleur a-t-elle) (augmenté | empiré))
Source/fr $avez_vous de plus en plus mal
Source/en is $the_pain getting ?any (worse | stronger)
Source/en has $the_pain (got | gotten | been getting | become) worse
Target/fr La douleur augmente-t-elle ?
Target/en Is the pain getting worse?
Target/es ¿El dolor va en aumento?
Target/ar هل يزداد الألم؟
Answer yes/no
EndUtterance

Utterance
Source/fr (($est_ce_que $la_douleur ?elle diminue | $la_douleur diminue-t-elle) | ($est_ce_que $la_douleur ?elle se calme | $la_douleur se calme-t-elle) | ($est_ce_que $la_douleur ?elle a | $la_douleur a-t-elle) diminué)
Source/fr $avez_vous moins mal
Source/en is $the_pain (?getting ?any better | easing | improving)
Source/en has $the_pain (improved | got better | eased)
Target/fr La douleur diminue-t-elle ?
Target/en Is the pain getting better?
Target/es ¿El dolor va disminuyendo?
Target/ar هل يخف الألم؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous déjà (eu | ressenti) (cette douleur | ces douleurs | la même douleur | ce (type | genre) de (douleur | douleurs) | (une | des) (douleur | douleurs) (comme ça | pareille | pareilles | similaire | similaires | comme celle-ci) | mal comme ça) ?$avant
Source/fr ($est_ce_que $la_douleur ?elle est | $la_douleur est-elle) déjà (apparue | survenue) ?$avant
Source/en ($have_you | $have_you_ever) (had | felt | experienced) (this pain | this (kind | type | sort) of pain | ?a pain like (this | that) | ?a similar pain | the same pain) $before
Source/en $have_you_ever had (this pain | ?a pain like this)
Target/fr Avez-vous déjà eu cette douleur ?
Target/en Have you had this pain before?
Target/es ¿Había tenido este dolor antes?
Target/ar هل شعرتَ بهذا الألم من قبل؟
Target/ar/female هل شعرتِ بهذا الألم من قبل؟
Target/fa آیا قبلاً هم این درد را داشته‌اید؟
Target/sq A e keni pasur këtë dhimbje më parë?
Target/ti እዚ ቃንዛ ቅድሚ ሕጂ ነይሩካ ድዩ?
Target/ti/female እዚ ቃንዛ ቅድሚ ሕጂ ነይሩኪ ድዩ?
Target/uk Чи був у вас такий біль раніше?
Answer yes/no
Key
EndUtterance

Utterance
Source/fr (($est_ce_que $la_douleur ?elle vous réveille | $la_douleur vous réveille-t-elle) | ($est_ce_que $la_douleur ?elle vous a | $la_douleur vous a-t-elle) (réveillé | réveillée) | ($est_ce_que $la_douleur ?elle vous empêche | $la_douleur vous empêche-t-elle) de dormir) ?(la nuit)
Source/fr ($est_ce_que $la_douleur ?elle est | $la_douleur est-elle) insomniante
Source/en (does | did) $the_pain (wake you ?up | keep you awake) ?(at night | from sleep)
Target/fr La douleur vous réveille-t-elle ?
Target/en Does the pain wake you up?
Target/es ¿El dolor lo despierta?
Target/es/female ¿El dolor la despierta?
Target/ar هل يوقظكَ الألم؟
Target/ar/female هل يوقظكِ الألم؟
Answer yes/no
EndUtterance

Utterance
Source/fr (($est_ce_que $la_douleur ?elle vous empêche | $la_douleur vous empêche-t-elle) | ($est_ce_que $la_douleur ?elle vous a | $la_douleur vous a-t-elle) (empêché | empêchée) | $ça vous (empêche | a (empêché | empêchée))) de manger
Source/fr ($est_ce_que $la_douleur ?elle vous gêne | $la_douleur vous gêne-t-elle) pour manger
Source/en does $the_pain (make it hard to eat | put you off ?your food | affect your eating)
Target/fr La douleur vous gêne-t-elle pour manger ?
Target/en Does the pain make it hard to eat?
Target/es ¿El dolor le dificulta comer?
Target/ar هل يصعّب الألم عليكَ الأكل؟
Target/ar/female هل يصعّب الألم عليكِ الأكل؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($est_ce_que quelque chose | qu'est-ce qui) (a déclenché | déclenche | a provoqué | provoque) $la_douleur
Source/fr ($y_a_t_il | $avez_vous_eu) un facteur déclenchant (à | pour) $la_douleur
Source/en (did | does) (anything | something) (set $the_pain off | trigger $the_pain | bring $the_pain on | bring on $the_pain)
Source/en what (brings on | triggers | brought on) $the_pain
Target/fr Quelque chose a-t-il déclenché la douleur ?
Target/en Did something set the pain off?
Target/es ¿Algo desencadenó el dolor?
Target/ar هل تسبب شيء معين في الألم؟
Answer yes/no
EndUtterance

# Character

Utterance
Source/fr (comment est $la_douleur | $la_douleur ?(elle est | c'est | est) comment | vous avez mal comment | $la_douleur ça fait quoi)
Source/fr ?(c'est | vous avez | $dites_moi) (quel | le) (type | genre) de douleur
Source/fr (décrivez-moi | décrivez | $veuillez ?me décrire | comment (décririez-vous | $est_ce_que vous décririez)) ($la_douleur | vos douleurs)
Source/fr à quoi ressemble $la_douleur
Source/en (what is | what's) $the_pain like
Source/en what does ($the_pain | it) feel like
Source/en ($please describe | how would you describe) ($the_pain | it) ?(to me | for me)
Source/en what (kind | type | sort) of pain ?(is it | is that | do you have)
Source/en $is_the_pain sharp ?pain or ?a dull ?(pain | ache)
Target/fr Comment est la douleur ?
Target/en What is the pain like?
Target/es ¿Cómo es el dolor?
Target/ar كيف هو الألم؟
Target/fa درد چگونه است؟
Target/sq Si është dhimbja?
Target/ti እቲ ቃንዛ ከመይ ዝበለ እዩ?
Target/uk Який це біль?
Answer pick-list pain kinds
Key
EndUtterance

Option pain kinds: fr="Cela brûle" en="Burning" es="Quema" ar="حارق" fa="سوزشی" sq="Djegëse" ti="ዘቃጽል" uk="Пекучий"
Option pain kinds: fr="Comme un coup de couteau" en="Like a stab" es="Como una puñalada" ar="مثل الطعنة" fa="مثل ضربهٔ چاقو" sq="Si therje me thikë" ti="ከም ብካራ ዝወግእ" uk="Як удар ножем"
Option pain kinds: fr="Cela serre ou cela pèse" en="Tight or heavy" es="Aprieta o pesa" ar="ضاغط أو ثقيل" fa="فشارنده یا سنگین" sq="Shtrënguese ose si peshë" ti="ዝጸቕጥ ወይ ዝኸብድ" uk="Стискає або тисне"
Option pain kinds: fr="Comme des crampes" en="Like cramps" es="Como retortijones o calambres" ar="مثل التقلصات أو المغص" fa="مثل گرفتگی و پیچش" sq="Si ngërçe" ti="ከም ቅርጸት" uk="Як спазми"
Option pain kinds: fr="Cela bat comme le cœur" en="Throbbing" es="Late como el corazón" ar="نابض" fa="ضربان‌دار" sq="Pulsuese" ti="ትርግ ትርግ ዝብል" uk="Пульсівний"
Option pain kinds: fr="Une douleur sourde" en="A dull ache" es="Un dolor sordo" ar="وجع غير حاد" fa="درد مبهم و گنگ" sq="Dhimbje e topitur" ti="ዘይበልሕ ቃንዛ" uk="Тупий, ниючий"
Option pain kinds: fr="Comme une décharge électrique" en="Like an electric shock" es="Como una descarga eléctrica" ar="مثل صعقة كهربائية" fa="مثل برق‌گرفتگی" sq="Si goditje elektrike" ti="ከም ናይ ኤለክትሪክ ህራመት" uk="Як удар струмом"

TrLex $$quality source/fr="(comme | à type de) ?(une | des) (brûlure | brûlures) | une brûlure | brûlante" source/en="burning | stinging" fr="comme une brûlure" en="burning" es="como una quemazón" ar="حارق"
TrLex $$quality source/fr="(comme un | à type de | en) coup de (couteau | poignard) | transfixiante" source/en="stabbing | like a knife" fr="comme un coup de couteau" en="stabbing" es="como una puñalada" ar="مثل الطعنة"
TrLex $$quality source/fr="vive | aiguë | piquante" source/en="sharp" fr="vive" en="sharp" es="agudo" ar="حاد"
TrLex $$quality source/fr="sourde | lancinante et sourde" source/en="dull | aching | achy | dull ache" fr="sourde" en="dull" es="sordo" ar="مكتوم وغير حاد"
TrLex $$quality source/fr="(comme | à type de) ?(une | des) (crampe | crampes | colique | coliques | spasme | spasmes) | spasmodique" source/en="like ?a (cramp | cramps) | crampy | cramping | colicky | cramp-like" fr="comme une crampe" en="like a cramp" es="como un calambre o retortijón" ar="مثل التقلص أو المغص"
TrLex $$quality source/fr="(comme un | à type de) poids | à type de pesanteur | pesante" source/en="like a weight | heavy | pressure | pressing" fr="comme un poids" en="like a weight" es="como un peso" ar="مثل الثقل"
TrLex $$quality source/fr="comme un (serrement | étau) | en étau | constrictive | oppressante" source/en="squeezing | tight | crushing | gripping | like a ?tight band" fr="comme un serrement" en="squeezing" es="opresivo" ar="عاصر"
TrLex $$quality source/fr="comme des battements | pulsatile | battante" source/en="throbbing | pulsating | pounding | pulsing" fr="comme des battements" en="throbbing" es="pulsátil, como latidos" ar="نابض"
TrLex $$quality source/fr="comme (une décharge ?électrique | de l'électricité) | électrique" source/en="like an electric shock | shooting" fr="comme une décharge électrique" en="like an electric shock" es="como una descarga eléctrica" ar="مثل صعقة كهربائية"
TrLex $$quality source/fr="comme une déchirure | déchirante" source/en="tearing | ripping" fr="comme une déchirure" en="tearing" es="como un desgarro" ar="مثل التمزق"

Utterance
Source/fr $la_douleur_est ?plutôt $$quality
Ellipsis/fr ?(ou | plutôt) $$quality
Source/en ($is_the_pain ?(more of a | more | kind of) | does it feel | would you say it's ?a) $$quality ?pain
Ellipsis/en ?or $$quality
Target/fr La douleur est-elle $$quality ?
Target/en Is the pain $$quality?
Target/es ¿El dolor es $$quality?
Target/ar هل الألم $$quality؟
Answer yes/no
EndUtterance

Utterance
Source/fr $ça ?vous brûle
Source/fr ((ressentez-vous | $est_ce_que vous ressentez) | $avez_vous) (des brûlures | une sensation de brûlure)
Source/en does it (burn | sting)
Source/en ?$do_you_have (a | any) burning ?(feeling | sensation)
Target/fr Est-ce que cela brûle ?
Target/en Does it burn?
Target/es ¿Le arde?
Target/ar هل تشعر بحرقة؟
Target/ar/female هل تشعرين بحرقة؟
Answer yes/no
EndUtterance

# Severity

Utterance
Source/fr ?(quelle est l' | quelle) intensité ?(de $la_douleur)
Source/fr (à combien | comment) ((évaluez-vous | $est_ce_que vous évaluez) | (estimez-vous | $est_ce_que vous estimez) | (notez-vous | $est_ce_que vous notez) | (cotez-vous | $est_ce_que vous cotez)) $la_douleur
Source/fr ($la_douleur est | vous avez mal) à combien
Source/fr à quel point $avez_vous mal
Source/en how (strong | bad | severe | intense) (is | was) $the_pain ?$at_the_moment
Source/en how (much does it hurt | painful is it)
Source/en how would you (rate | score) ($the_pain | it)
Source/en $what_is (your pain score | the severity)
Target/fr Quelle est l'intensité de la douleur ?
Target/en How strong is the pain?
Target/es ¿Qué intensidad tiene el dolor?
Target/ar ما شدة الألم؟
Target/fa شدت درد چقدر است؟
Target/sq Sa e fortë është dhimbja?
Target/ti እቲ ቃንዛ ክሳብ ክንደይ ብርቱዕ እዩ?
Target/uk Наскільки сильний біль?
Answer pain scale
Urgent
Key
EndUtterance

TrLex $$scale source/fr="de 0 à 10 | entre 0 et 10" source/en="?(from | of) 0 to 10 | between 0 and 10" fr="de 0 à 10" en="from 0 to 10" es="del 0 al 10" ar="من 0 إلى 10"
TrLex $$scale source/fr="de 1 à 10 | entre 1 et 10" source/en="?(from | of) 1 to 10 | between 1 and 10" fr="de 1 à 10" en="from 1 to 10" es="del 1 al 10" ar="من 1 إلى 10"

Utterance
Source/fr ?(sur une échelle) $$scale ?(?à combien ((évaluez-vous | $est_ce_que vous évaluez) | (estimez-vous | $est_ce_que vous estimez) | (notez-vous | $est_ce_que vous notez) | est | (mettez-vous | $est_ce_que vous mettez)) $la_douleur | vous avez mal à combien)
Source/fr (à combien ((évaluez-vous | $est_ce_que vous évaluez) | (estimez-vous | $est_ce_que vous estimez) | est) $la_douleur | $la_douleur est à combien | notez $la_douleur) ?(sur une échelle) $$scale
Source/en ?(on a scale) $$scale ?(how (bad | severe | strong) is ($the_pain | it) | (how | what) would you (rate | score | give) ($the_pain | it))
Source/en (how (bad | severe | strong) (is ($the_pain | it) | would you say ($the_pain | it | that) (is | was)) | (how | what) would you (rate | score) ($the_pain | it) | what would you say it is) ?(on a scale) $$scale
Target/fr Sur une échelle $$scale, quelle est l'intensité de la douleur ?
Target/en On a scale $$scale, how strong is the pain?
Target/es En una escala $$scale, ¿qué intensidad tiene el dolor?
Target/ar على مقياس $$scale، ما شدة الألم؟
Answer pain scale
EndUtterance

Utterance
Source/fr sur 10 ?à combien ((évaluez-vous | $est_ce_que vous évaluez) | (estimez-vous | $est_ce_que vous estimez) | (notez-vous | $est_ce_que vous notez) | est | (mettez-vous | $est_ce_que vous mettez)) $la_douleur
Source/fr ?($la_douleur est à | vous avez mal à | c'est) combien sur 10
Source/fr ?à combien ((évaluez-vous | $est_ce_que vous évaluez) | (notez-vous | $est_ce_que vous notez)) $la_douleur sur 10
Source/en out of 10 ?(how (bad | severe | strong) is ($the_pain | it) | (how | what) would you (rate | score | give) ($the_pain | it))
Source/en (how (bad | severe) is ($the_pain | it) | (how | what) would you (rate | score | give) ($the_pain | it)) out of 10
Source/en if 10 is the worst ?pain ?(you've ever (had | felt) | imaginable) how bad is (it | $the_pain)
Target/fr Sur 10, à combien est la douleur ?
Target/en Out of 10, how strong is the pain?
Target/es Sobre 10, ¿cuánto le duele?
Target/ar من 10، كم شدة الألم؟
Answer pain scale
EndUtterance

Utterance
Source/fr ($est_ce_que $la_douleur ?elle est | $la_douleur est-elle) ?très (forte | intense | violente | importante)
Source/fr ($avez_vous | $ça fait) très mal
Ellipsis/fr (est-elle | $est_ce_qu elle est | $est_ce) ?très (fort | forte | intense)
Source/en is $the_pain ?(very | really) (severe | bad | strong | intense)
Source/en does it hurt (a lot | badly)
Ellipsis/en $is_it ?(very | really) (severe | bad | strong)
Target/fr La douleur est-elle forte ?
Target/en Is the pain severe?
Target/es ¿El dolor es fuerte?
Target/ar هل الألم شديد؟
Answer yes/no
EndUtterance

Utterance
Source/fr $la_douleur_est (supportable | tolérable)
Source/en can you (bear | cope with | manage | tolerate) $the_pain
Source/en is ($the_pain | it) (bearable | manageable | tolerable)
Target/fr La douleur est-elle supportable ?
Target/en Can you bear the pain?
Target/es ¿El dolor es soportable?
Target/ar هل يمكنكَ تحمل الألم؟
Target/ar/female هل يمكنكِ تحمل الألم؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce la (pire | plus forte) douleur (de votre vie | que vous ayez eue)
Source/en $is_it the worst pain (of your life | (you've | you have | you) ever (had | felt))
Target/fr Est-ce la pire douleur de votre vie ?
Target/en Is it the worst pain of your life?
Target/es ¿Es el peor dolor de su vida?
Target/ar هل هو أشد ألم في حياتكَ؟
Target/ar/female هل هو أشد ألم في حياتكِ؟
Answer yes/no
Urgent
EndUtterance

# What changes it

Utterance
Source/fr (qu'est-ce qui | ?$y_a_t_il quelque chose qui | $est_ce_que quelque chose) (aggrave | augmente | accentue | majore | va aggraver) $la_douleur
Source/en (what makes | does anything make | ?(is there) anything ?that makes) $the_pain ?any worse
Source/en what (aggravates | worsens) $the_pain
Target/fr Qu'est-ce qui aggrave la douleur ?
Target/en What makes the pain worse?
Target/es ¿Qué empeora el dolor?
Target/ar ما الذي يزيد الألم؟
Answer pick-list pain factors
EndUtterance

Utterance
Source/fr (qu'est-ce qui | ?$y_a_t_il quelque chose qui | $est_ce_que quelque chose) (soulage | calme | diminue | atténue | va calmer) $la_douleur
Source/en (what makes | does anything make | ?(is there) anything ?that makes) $the_pain ?any better
Source/en (what (eases | relieves | helps) | does anything (ease | relieve | help ?with)) $the_pain
Target/fr Qu'est-ce qui soulage la douleur ?
Target/en What makes the pain better?
Target/es ¿Qué alivia el dolor?
Target/ar ما الذي يخفف الألم؟
Answer pick-list pain factors
EndUtterance

Option pain factors: fr="Bouger" en="Moving" es="Moverme" ar="الحركة"
Option pain factors: fr="Me reposer" en="Resting" es="Descansar" ar="الراحة"
Option pain factors: fr="Manger" en="Eating" es="Comer" ar="الأكل"
Option pain factors: fr="M'allonger" en="Lying down" es="Acostarme" ar="الاستلقاء"
Option pain factors: fr="Respirer à fond ou tousser" en="Breathing deeply or coughing" es="Respirar hondo o toser" ar="التنفس العميق أو السعال"
Option pain factors: fr="Prendre un médicament" en="Taking a medicine" es="Tomar un medicamento" ar="تناول دواء"

Utterance
Source/fr ?($y_a_t_il | $avez_vous) une position (antalgique | qui ?vous (soulage | calme) ?$la_douleur | (où | dans laquelle) (ça fait | vous avez) moins mal)
Source/en (is there (a | any) position ?that (eases | helps | relieves) | does any position (ease | help | relieve)) ?($the_pain | it)
Source/en is (it | $the_pain) better in (any | a) ?(particular | certain) position
Target/fr Y a-t-il une position qui soulage la douleur ?
Target/en Is there a position that eases the pain?
Target/es ¿Hay alguna postura que alivie el dolor?
Target/ar هل هناك وضعية تخفف الألم؟
Answer yes/no
EndUtterance

TrLex $$circumstance source/fr="quand vous bougez | en bougeant | (au | avec le) mouvement | à la mobilisation" source/en="when you move ?(it | around) | (on | with) (movement | moving)" fr="quand vous bougez" en="when you move" es="al moverse" ar="عند الحركة"
TrLex $$circumstance source/fr="quand vous marchez | en marchant | à la marche" source/en="when (you walk | you're walking) | (on | with | when) walking" fr="quand vous marchez" en="when you walk" es="al caminar" ar="عند المشي"
TrLex $$circumstance source/fr="quand vous faites (un effort | du sport) | à l'effort" source/en="when (you exert yourself | you exercise | you're exercising) | (on | with) (exertion | exercise | activity)" fr="quand vous faites un effort" en="when you exert yourself" es="al hacer un esfuerzo" ar="عند بذل مجهود"
TrLex $$circumstance source/fr="quand vous vous reposez | au repos" source/en="when (you rest | you're resting) | (at | with) rest" fr="quand vous vous reposez" en="when you rest" es="al descansar" ar="عند الراحة"
TrLex $$circumstance source/fr="quand vous (respirez | inspirez) ?(fort | à fond | profondément) | à l'inspiration ?profonde | en respirant" source/en="when you (breathe ?in ?deeply | take a ?deep breath ?in) | on (inspiration | ?deep breathing)" fr="quand vous respirez à fond" en="when you breathe in deeply" es="al respirar hondo" ar="عند التنفس بعمق"
TrLex $$circumstance source/fr="quand vous toussez | en toussant | à la toux" source/en="when you cough | (on | with | when) coughing" fr="quand vous toussez" en="when you cough" es="al toser" ar="عند السعال"
TrLex $$circumstance source/fr="quand vous (vous allongez | vous couchez | êtes (allongé | allongée | couché | couchée)) | en position (allongée | couchée)" source/en="when (you lie | you're lying) (down | flat) | ?(on | when) lying (down | flat)" fr="quand vous vous allongez" en="when you lie down" es="al estar acostado" es/female="al estar acostada" ar="عند الاستلقاء"
TrLex $$circumstance source/fr="quand vous (vous levez | êtes debout) | debout | au lever" source/en="when you (stand ?up | get up) | (on | when) standing ?up" fr="quand vous vous levez" en="when you stand up" es="al ponerse de pie" ar="عند الوقوف"
TrLex $$circumstance source/fr="quand vous (vous asseyez | êtes (assis | assise)) | en position assise" source/en="when (you sit | you're sitting) ?(down | up) | when sitting" fr="quand vous vous asseyez" en="when you sit" es="al sentarse" ar="عند الجلوس"
TrLex $$circumstance source/fr="quand vous vous penchez ?(en avant) | (penché | penchée) en avant" source/en="when you (bend | lean) ?(forward | forwards | over | down) | (on | when) (bending | leaning) ?(forward | forwards | over)" fr="quand vous vous penchez en avant" en="when you bend forward" es="al inclinarse hacia delante" ar="عند الانحناء إلى الأمام"
TrLex $$circumstance source/fr="quand vous changez de position | aux changements de position" source/en="when you change position | with ?a (change | changes) (of | in) position" fr="quand vous changez de position" en="when you change position" es="al cambiar de postura" ar="عند تغيير الوضعية"
TrLex $$circumstance source/fr="quand vous (tournez | bougez) la tête" source/en="when you (turn | move) your head | with head (movement | movements)" fr="quand vous tournez la tête" en="when you turn your head" es="al girar la cabeza" ar="عند الالتفات بالرأس"
TrLex $$circumstance source/fr="quand vous (portez | soulevez) (une charge | quelque chose)" source/en="when you (lift | carry) ?(something | things) | (on | with) lifting" fr="quand vous portez une charge" en="when you lift something" es="al levantar peso" ar="عند رفع شيء ثقيل"
TrLex $$circumstance source/fr="quand (on appuie | vous appuyez | on touche) ?dessus | à la (pression | palpation) | au toucher" source/en="when (it is pressed | you (press | touch) ?on it) | to ?the touch | on palpation" fr="quand on appuie dessus" en="when it is pressed" es="al presionar" ar="عند الضغط"
TrLex $$circumstance source/fr="après (les repas | chaque repas | manger | avoir mangé) | quand vous mangez | en postprandial" source/en="after (meals | eating | food | you eat) | when you eat | with (food | eating)" fr="après les repas" en="after meals" es="después de las comidas" ar="بعد الوجبات"
TrLex $$circumstance source/fr="après (un repas gras | avoir mangé gras) | avec les aliments gras" source/en="(after | with) ?eating (fatty | greasy | oily) (food | foods | meals)" fr="après un repas gras" en="after fatty food" es="después de una comida grasa" ar="بعد الأكل الدسم"
TrLex $$circumstance source/fr="quand vous avez le ventre vide | à jeun | avant les repas" source/en="when your stomach is empty | on an empty stomach | before meals | when you're hungry" fr="quand vous avez le ventre vide" en="when your stomach is empty" es="con el estómago vacío" ar="عندما تكون المعدة فارغة"
TrLex $$circumstance source/fr="quand vous avalez | en avalant | à la déglutition" source/en="when you swallow | (on | with | when) swallowing" fr="quand vous avalez" en="when you swallow" es="al tragar" ar="عند البلع"
TrLex $$circumstance source/fr="après (être (allé | allée) à la selle | les selles | la défécation)" source/en="after (you (pass stool | open your bowels | poo) | opening your bowels | a bowel movement)" fr="après être allé à la selle" fr/female="après être allée à la selle" en="after you pass stool" es="después de defecar" ar="بعد التبرز"
TrLex $$circumstance source/fr="?pendant la nuit" source/en="(at | in the | during the) (night | night-time)" fr="la nuit" en="at night" es="por la noche" ar="في الليل"
TrLex $$circumstance source/fr="le matin | au réveil" source/en="in the (morning | mornings) | when you wake up | on waking" fr="le matin" en="in the morning" es="por la mañana" ar="في الصباح"
TrLex $$circumstance source/fr="le soir | en soirée" source/en="in the (evening | evenings)" fr="le soir" en="in the evening" es="al anochecer" ar="في المساء"
TrLex $$circumstance source/fr="quand vous êtes (stressé | stressée) | avec le stress" source/en="when (you are | you're) stressed | with stress" fr="quand vous êtes stressé" fr/female="quand vous êtes stressée" en="when you are stressed" es="cuando está estresado" es/female="cuando está estresada" ar="عند التوتر"
TrLex $$circumstance source/fr="au travail | quand vous travaillez" source/en="at work | when you're (at work | working)" fr="au travail" en="at work" es="en el trabajo" ar="في العمل"

Utterance
Source/fr (($est_ce_que $la_douleur ?elle augmente | $la_douleur augmente-t-elle) | ($est_ce_que $la_douleur ?elle s'aggrave | $la_douleur s'aggrave-t-elle) | ($est_ce_que $la_douleur ?elle est | $la_douleur est-elle) (pire | plus forte | majorée | augmentée) | ($avez_vous | $ça fait) plus mal) $$circumstance
Ellipsis/fr ?et $$circumstance
Source/en (is $the_pain ?any worse | does $the_pain (get worse | increase) | does it hurt more) $$circumstance
Ellipsis/en ?(and | or | what about | how about) $$circumstance
Target/fr La douleur augmente-t-elle $$circumstance ?
Target/en Is the pain worse $$circumstance?
Target/es ¿El dolor aumenta $$circumstance?
Target/ar هل يزداد الألم $$circumstance؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($avez_vous $mal | $ça ?vous fait mal | $est_ce douloureux | ($est_ce_que $la_douleur ?elle survient | $la_douleur survient-elle) | ($est_ce_que $la_douleur ?elle apparaît | $la_douleur apparaît-elle) | ($est_ce_que $la_douleur ?elle vient | $la_douleur vient-elle)) $$circumstance
Ellipsis/fr ?et $$circumstance
Source/en (does it hurt | $is_it (painful | sore | tender) | ?$do_you_have ?any pain | do you get $the_pain | does $the_pain come on) $$circumstance
Ellipsis/en ?(and | or | what about | how about) $$circumstance
Target/fr Avez-vous mal $$circumstance ?
Target/en Does it hurt $$circumstance?
Target/es ¿Le duele $$circumstance?
Target/ar هل تشعر بألم $$circumstance؟
Target/ar/female هل تشعرين بألم $$circumstance؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($est_ce (pire | plus fort) | $ça (s'aggrave | augmente | empire)) $$circumstance
Ellipsis/fr ?et $$circumstance
Source/en (?$is_it ?any worse | does (it | that) (get worse | ?mainly happen | come on)) $$circumstance
Ellipsis/en ?(and | or | what about | how about) $$circumstance
Target/fr Est-ce pire $$circumstance ?
Target/en Is it worse $$circumstance?
Target/es ¿Es peor $$circumstance?
Target/ar هل يسوء الأمر $$circumstance؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($ça (va mieux | se calme | passe | diminue | soulage) | $est_ce mieux | ($est_ce_que $la_douleur ?elle diminue | $la_douleur diminue-t-elle) | ($est_ce_que $la_douleur ?elle se calme | $la_douleur se calme-t-elle) | $avez_vous moins mal) $$circumstance
Ellipsis/fr ?et $$circumstance
Source/en (($is_it | is $the_pain) ?any (better | easier | relieved) | does (it | $the_pain) (get better | ease ?off | improve | settle | go away)) $$circumstance
Ellipsis/en ?(and | or | what about | how about) $$circumstance
Target/fr Cela va-t-il mieux $$circumstance ?
Target/en Is it better $$circumstance?
Target/es ¿Mejora $$circumstance?
Target/ar هل يتحسن الأمر $$circumstance؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (pris | essayé ?(de prendre)) ((quelque chose | $médicaments) (contre | pour ?(soulager | calmer)) $la_douleur | (un | des) (antalgique | antalgiques | antidouleur | antidouleurs | calmant | calmants))
Source/en ($have_you (taken | tried | been taking | had) | did you (take | try) | $are_you taking) ((anything | something | $medicines) for $the_pain | $any (painkiller | painkillers | pain relief | analgesia)) ?(yet | so far | already | for (it | this))
Target/fr Avez-vous pris quelque chose contre la douleur ?
Target/en Have you taken anything for the pain?
Target/es ¿Ha tomado algo para el dolor?
Target/ar هل تناولتَ شيئًا للألم؟
Target/ar/female هل تناولتِ شيئًا للألم؟
Target/fa آیا برای درد دارویی خورده‌اید؟
Target/sq A keni marrë diçka për dhimbjen?
Target/ti ንቃንዛ ዝኸውን መድሃኒት ወሲድካ ዶ?
Target/ti/female ንቃንዛ ዝኸውን መድሃኒት ወሲድኪ ዶ?
Target/uk Ви приймали щось від болю?
Answer yes/no
Key
EndUtterance

Utterance
Source/fr ($est_ce_que (le médicament | l'antalgique | le traitement | ça) (a (soulagé | calmé) | soulage | calme) | le médicament a-t-il (soulagé | calmé)) ($la_douleur | vos douleurs)
Source/en (did | does | do) (the (medicine | medication | painkillers) | it | that | painkillers) (ease | help ?with | relieve | take away) $the_pain
Source/en (did | do) the painkillers (help | work)
Target/fr Le médicament a-t-il soulagé la douleur ?
Target/en Did the medicine ease the pain?
Target/es ¿El medicamento le alivió el dolor?
Target/ar هل خفف الدواء الألم؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((voulez-vous | $est_ce_que vous voulez) | (souhaitez-vous | $est_ce_que vous souhaitez) | $avez_vous besoin d') ((un médicament | quelque chose) (contre | pour) la douleur | un (antalgique | antidouleur | calmant))
Source/en (do you (want | need) | would you like) (($medicines | something | anything) for $the_pain | $any (painkiller | painkillers | pain relief))
Target/fr Voulez-vous un médicament contre la douleur ?
Target/en Do you want medicine for the pain?
Target/es ¿Quiere un medicamento para el dolor?
Target/ar هل تريد دواءً للألم؟
Target/ar/female هل تريدين دواءً للألم؟
Target/fa آیا برای درد دارو می‌خواهید؟
Target/sq A doni ilaç për dhimbjen?
Target/ti ንቃንዛ ዝኸውን መድሃኒት ትደሊ ዶ?
Target/ti/female ንቃንዛ ዝኸውን መድሃኒት ትደልዪ ዶ?
Target/uk Хочете ліки від болю?
Answer yes/no
Urgent
Key
EndUtterance
