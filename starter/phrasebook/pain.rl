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
Source/fr $est_ce_que quelque chose vous fait (mal | souffrir)
Source/fr ($êtes_vous (douloureux | douloureuse | algique) | $ça s'accompagne de douleurs | $avez_vous des douleurs (particulières | associées))
Source/en $are_you in ?any pain ?$at_the_moment
Source/en ?($do_you_have | $have_you_had) ?any pain ?(anywhere | $at_the_moment | at all | with it)
Source/en (does anything hurt | is anything (hurting | sore | painful) | $are_you hurting ?anywhere | $are_you sore anywhere) ?$at_the_moment
Source/en (do you feel | $are_you (feeling | suffering)) any pain ?(at all | anywhere)
Source/en ?$do_you_have any (pain or discomfort | pains anywhere | associated pain)
Source/en $are_you in any (discomfort | kind of pain)
Source/en are you in ?much discomfort
Source/en is anything giving you grief
Source/en are you in pain as we speak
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
Source/fr $ça (vous fait souffrir | vous (donne | cause) des douleurs | provoque des douleurs)
Source/fr (c'était douloureux | $est_ce (douloureux ou pas | quelque chose de douloureux))
Source/en does (it | that) hurt ?you ?(at all)
Source/en ($is_it | are they | was it) (painful | sore) ?(at all)
Source/en (is it (hurting ?you | causing you ?any pain | giving you ?any pain) | does it (ache | cause you ?any pain | feel (sore | painful)) | do they hurt) ?(at all)
Source/en (has it been | would you say it's) (painful | sore)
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
Source/fr (quel est (le siège | l'endroit) | quelle est la localisation) de $la_douleur
Source/fr (c'est | $dites_moi) (où | à quel endroit) ?(que) (vous avez mal | ça fait mal)
Source/fr (où (ressentez-vous | $est_ce_que vous (ressentez | sentez)) $la_douleur | $la_douleur vous la (sentez | ressentez) où)
Source/fr (où (sont | se situent) (les | vos) douleurs | (elle est | c'est) où $la_douleur | $la_douleur (c'est | elle est localisée) où)
Source/fr (quelle (partie du corps | zone) (vous fait mal | est douloureuse) | vous avez mal à quel niveau | où souffrez-vous)
Source/en (where | whereabouts) ?exactly (does it hurt | is $the_pain | is it (sore | painful | hurting) | do you (feel | have | get) $the_pain | are you (sore | in pain)) ?exactly
Source/en $tell_me (where | whereabouts) (it hurts | $the_pain is)
Source/en (where | whereabouts) ?exactly (are you (getting | having | feeling | experiencing) $the_pain | is $the_pain (located | situated | coming from) | are you hurting | does it ache)
Source/en (which | what) (part | bit | area) ?(of your body) (hurts | is (painful | sore | hurting))
Source/en (where | whereabouts) (would you say $the_pain is | is the (ache | discomfort | soreness) | was $the_pain | did it hurt)
Source/en (where's $the_pain | $what_is the (site | location) of $the_pain | can you (locate | pinpoint | localise) $the_pain) ?(for me)
Source/en $tell_me (exactly where (it hurts | $the_pain is) | where you (feel | get | have) $the_pain)
Source/fr c'est à quel niveau la douleur
Source/fr ça vous prend où
Source/fr où se situe le maximum de la douleur
Source/en which bit is giving you grief
Source/en where's it sorest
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
Source/fr $veuillez (mettre (le doigt | la main) | pointer du doigt) (là où (ça fait mal | vous avez mal) | sur la zone douloureuse)
Source/fr ((mettez | posez) (le doigt | la main) là où | faites-moi voir où | vous me montrez où) (ça fait mal | vous avez mal)
Source/fr (montrez-moi | désignez) (la zone douloureuse | le point douloureux | où est la douleur)
Source/en $please (point to | show me | put your finger on) (where (it hurts | $the_pain is | it is) | $the_pain | the ?sore spot)
Source/en $please (point out | put your hand on | show me with your finger | show me exactly) (where it hurts | where $the_pain is | the painful (area | spot))
Source/fr pointez du doigt où ça fait mal
Source/fr pointez du doigt là où ça fait mal
Source/en put a finger on the (worst | sore) spot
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
Source/fr (quel côté (vous fait mal | est douloureux) | ça fait mal de quel côté | de quel côté $ça fait mal)
Source/en ?on (which | what) side (is $the_pain ?on | does it hurt | hurts)
Source/en (which side (is (sore | painful | hurting) | do you (feel | get) $the_pain ?on) | which is the (painful | sore | bad) side)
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
Source/fr (souffrez-vous de douleurs | $est_ce douloureux | $ça vous lance | $est_ce_que vous sentez une douleur) $$part
Source/fr $$part vous avez $mal
Ellipsis/fr ?et ?c'est $$part
Source/en ?($do_you_have | $have_you_had) ($some_pain in $your $$part | ?any $$part (pain | pains)) ?(at all | $at_the_moment)
Source/en (does your $$part hurt | is your $$part (sore | painful | hurting) | does it hurt in $your $$part | is $the_pain in $your $$part)
Source/en (does your $$part ache | is your $$part (aching | giving you ?any pain) | has your $$part been (hurting | aching | sore | painful)) ?(at all)
Source/en (do your $$part (hurt | ache) | are your $$part (sore | painful | aching | hurting))
Source/en (do you feel | $are_you feeling) $some_pain (in | around) your $$part
Source/en ?$do_you_have any (pain or discomfort | aches or pains | aching) in (your | the) $$part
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
Source/fr ($la_douleur $$part ?elle a commencé quand | $depuis_quand $ça ?vous fait mal $$part | $la_douleur $$part (c'est | ça dure) depuis (quand | combien de temps))
Source/en $how_long (have you (had | been having) (?(the | this) pain in $your $$part | ?(the | this) $$part pain) | has your $$part been (hurting | sore | painful)) ?for
Source/en when did (the $$part pain | $the_pain in your $$part) (start | begin)
Source/en when did your $$part (start (hurting | to hurt | aching) | become (painful | sore))
Source/en how long (has (the | this | your) $$part pain | has $the_pain in your $$part) been (going on | there) ?for
Source/en when did you (notice | start getting | start feeling) (the $$part pain | $the_pain in your $$part)
Target/fr Depuis combien de temps avez-vous mal $$part ?
Target/en How long have you had pain in your $$part?
Target/es ¿Desde hace cuánto tiempo tiene dolor en $$part?
Target/ar منذ متى تشعر بألم في $$part؟
Target/ar/female منذ متى تشعرين بألم في $$part؟
Answer duration
EndUtterance

Utterance
Source/fr ($avez_vous $mal | $ça fait mal | $est_ce_que $la_douleur (est | se situe)) ?plutôt $$side
Source/fr ($est_ce douloureux | vous sentez $la_douleur | $la_douleur ?elle est surtout) $$side
Source/en (does it hurt | $do_you_have ?any pain | is $the_pain) ?(more | mainly) $$side
Source/en (is it (sore | painful) | do you feel $the_pain | is $the_pain (mostly | located)) $$side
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
Source/fr ($est_ce (douloureux ici | bien (ici | là) que vous avez mal) | $est_ce_que la douleur est ici)
Source/en is (this | that) where (it hurts | $the_pain is)
Source/en does it hurt (here | there)
Source/en (is this the (sore | painful | tender) (spot | area | bit) | is it (sore | painful) ?just here | is $the_pain ?just here)
Target/fr Est-ce ici que vous avez mal ?
Target/en Is this where it hurts?
Target/es ¿Es aquí donde le duele?
Target/ar هل هذا هو مكان الألم؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($avez_vous | (aviez-vous | $est_ce_que vous aviez)) ($mal (ailleurs | autre part | à un autre endroit | à d'autres endroits) | d'autres douleurs)
Source/fr $y_a_t_il d'autres endroits (douloureux | où vous avez mal | qui font mal)
Source/fr ($ça ?vous fait mal (ailleurs | autre part | à un autre endroit) | $y_a_t_il d'autres (douleurs | zones douloureuses))
Source/fr ((à part ça | en dehors de ça) vous avez mal (ailleurs | quelque part) | $avez_vous mal quelque part d'autre)
Source/en (does it hurt | ?($do_you_have | $have_you_had) ?any (pain | pains)) (anywhere else | elsewhere)
Source/en ?$do_you_have any other (pain | pains)
Source/en (does anything else hurt | is anywhere else (sore | painful | hurting) | $are_you (sore | in pain | hurting) anywhere else)
Source/en ?$do_you_have ?any (pain | aches or pains) in any other (part of your body | area | place)
Source/en (where else (does it hurt | do you have pain) | (apart from | other than) that any pain anywhere)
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
Source/fr ($ça fait mal (partout | dans tout le corps) | $avez_vous (des douleurs (diffuses | généralisées) | mal un peu partout))
Source/en (does it hurt | do you ache | is $the_pain | $are_you aching) (all over | everywhere)
Source/en ($are_you (sore | achy | in pain) (all over | everywhere) | does (your whole body | everything) (hurt | ache) | is $the_pain (widespread | generalised))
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
Source/fr ($la_douleur_ou_elle reste (sur place) | $avez_vous toujours mal au même endroit)
Source/en (does ($the_pain | it) stay | is ($the_pain | it) always) (in the same (place | spot) | where it is)
Source/en is ($the_pain | it) (localised | localized)
Source/en (does ($the_pain | it) (stay put))
Source/en does the pain stay in the same spot
Source/en does the pain stay put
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
Source/fr $la_douleur_ou_elle (se balade | se promène | se diffuse | rayonne | voyage) ?(ailleurs | un peu)
Source/fr $la_douleur_ou_elle (irradie | part | se propage) (à un autre endroit | vers d'autres endroits | dans d'autres parties du corps)
Source/fr ($est_ce une douleur qui (irradie | se propage | se déplace) | vous sentez $la_douleur (partir | irradier | se propager) ailleurs)
Source/en (does | did) $the_pain (spread | radiate | move | travel | go | shoot) (anywhere ?else | elsewhere | around | at all)
Source/en does it (radiate | move | travel | go | shoot) anywhere ?else
Source/en does ($the_pain | it) radiate
Source/en is $the_pain (spreading | moving | radiating | going) ?(anywhere ?else)
Source/en any radiation
Source/en does $the_pain (spread | extend | seem to (spread | travel | move)) ?(to (any other (part of your body | area) | other (areas | places)))
Source/en do you feel $the_pain (spreading | travelling | shooting | going | moving) (anywhere ?else | elsewhere)
Source/en does ($the_pain | it) (move around | shoot off anywhere | radiate (out | elsewhere) | travel to other parts of your body)
Source/en ?(is there) any (radiation | spread) of $the_pain
Source/en does $the_pain (move | spread | go) ?(anywhere ?else) or ?(does it) stay (put | where it is)
Source/fr ça diffuse (quelque part | ailleurs)
Source/fr ça diffuse ailleurs
Source/en does (it | the pain) travel at all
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
Source/fr (dans quelle direction (part | irradie) $la_douleur | quel est le trajet de $la_douleur | $la_douleur ?elle (se propage | s'étend | diffuse) ?(vers | jusqu') où)
Source/en where does ($the_pain | it) (spread | radiate | move | go | travel) ?to
Source/en (where else does $the_pain (go | travel) | whereabouts does ($the_pain | it) (spread | radiate | shoot) to | (in which direction | how far) does $the_pain (spread | travel | go))
Target/fr Vers où la douleur s'étend-elle ?
Target/en Where does the pain spread to?
Target/es ¿Hacia dónde se extiende el dolor?
Target/ar إلى أين ينتشر الألم؟
Answer body map
EndUtterance

Utterance
Source/fr (($la_douleur_ou_elle irradie | ?$la_douleur irradie-t-elle) | ($la_douleur_ou_elle s'étend | ?$la_douleur s'étend-elle) | ($la_douleur_ou_elle se propage | ?$la_douleur se propage-t-elle) | ($la_douleur_ou_elle va | ?$la_douleur va-t-elle) | ($la_douleur_ou_elle descend | ?$la_douleur descend-elle) | ($la_douleur_ou_elle remonte | ?$la_douleur remonte-t-elle) | ($la_douleur_ou_elle part | ?$la_douleur part-elle)) $$part
Source/fr ($la_douleur_ou_elle (diffuse | se diffuse | se prolonge | monte) | $est_ce une douleur qui (irradie | descend | remonte) | $y_a_t_il une irradiation) $$part
Ellipsis/fr ?et jusque $$part
Source/en (does | did) ($the_pain | it) (spread | radiate | move | travel | go | shoot) (?(up | down | through | round) (to | into | towards) | down | up) $your $$part
Source/en (is $the_pain (spreading | going | radiating | shooting | travelling) | do you feel it (going | spreading | shooting)) (?(up | down | through) (to | into) | down) your $$part
Source/en (does $the_pain (reach | extend (to | into) | run (down | into)) | any radiation (to | into | down)) (your | the) $$part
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
Source/fr (au (début | départ) ($la_douleur était | vous aviez mal) (ailleurs | à un autre endroit) | $la_douleur_ou_elle a changé de localisation)
Source/en has ($the_pain | it) (moved | shifted | migrated) ?(since it (began | started) | at all)
Source/en (has $the_pain changed (position | place | location) | did $the_pain start (somewhere else | in a different place) | is $the_pain in a different place now)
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
Source/fr (de quand date $la_douleur | à quand remonte ?(le début de) $la_douleur | $la_douleur ?elle (date de | remonte à) quand)
Source/fr ($la_douleur ?(elle | ça) | ces douleurs ça) (dure | évolue) depuis (quand | combien de temps)
Source/fr ($depuis_quand (souffrez-vous | $est_ce_que vous (souffrez | ressentez cette douleur) | $est_ce douloureux) | ça fait longtemps que vous avez mal)
Source/fr (quand $avez_vous commencé à avoir mal | vous avez commencé à avoir mal quand | quand sont apparues (les | ces) douleurs)
Source/en $how_long (have you (had | been having | been getting) $the_pain | has it been (hurting | painful | sore) | have you been in pain | has $the_pain been (there | going on)) ?for
Source/en when did ($the_pain (start | begin | come on) | it start (hurting | to hurt))
Source/en when did you (notice | start to feel | begin to get) $the_pain
Source/en when did ($the_pain (start | appear | come on) | you start (getting | having | feeling) $the_pain | it (become | get) (painful | sore) | the (ache | pains | discomfort) (start | begin))
Source/en (how long ago did $the_pain (start | begin | come on))
Source/en how long (has $the_pain been (bothering | troubling) you | have you been (suffering with | experiencing | putting up with) $the_pain | has it been (aching | hurting you)) ?for
Source/en ($tell_me | do you remember) (when $the_pain (started | began) | how long you've had $the_pain)
Source/fr vous dérouillez depuis quand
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
Source/fr ($avez_vous commencé à avoir mal | $la_douleur ?elle vous a pris | $est_ce_que les douleurs (ont commencé | sont apparues)) $$when
Ellipsis/fr ?c'était $$when
Source/en (did $the_pain (start | begin | come on) | $the_pain (started | came on)) $$when
Source/en (did you start (feeling | getting) $the_pain | did it start (hurting | to hurt) | did $the_pain (appear | start)) $$when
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
Source/fr (comment (est apparue | s'est installée | a débuté) $la_douleur | $la_douleur ?elle (est (apparue | venue) | s'est installée) (progressivement | petit à petit) ou (d'un coup | brutalement))
Source/en how did $the_pain (start | begin | come on)
Source/en did $the_pain (start | come on) ?quite (suddenly or (gradually | slowly | was it ?more gradual) | gradually or suddenly)
Source/en (did $the_pain build up (slowly | gradually) or ?(did it) (come on | start | hit you) (suddenly | all at once) | was the onset of $the_pain sudden or gradual | $tell_me how $the_pain (started | came on))
Target/fr Comment la douleur a-t-elle commencé ?
Target/en How did the pain start?
Target/es ¿Cómo empezó el dolor?
Target/ar كيف بدأ الألم؟
Answer pick-list onset
EndUtterance

Utterance
Source/fr (($est_ce_que $la_douleur ?elle a | $la_douleur a-t-elle) (commencé | débuté) | ($est_ce_que $la_douleur ?elle est | $la_douleur est-elle) (apparue | venue | arrivée)) (?tout d'un coup | brutalement | brusquement | soudainement)
Source/fr ($la_douleur ?elle (a été | était) (brutale | soudaine | d'apparition brutale) | $avez_vous eu mal ?tout d'un coup | $la_douleur ?elle est (apparue | survenue) (subitement | de façon brutale))
Source/en did $the_pain (start | come on) ?(quite | very) (suddenly | all of a sudden | quickly)
Source/en (did $the_pain (come out of the blue | hit you (suddenly | all at once) | (start | come on) (abruptly | all at once)) | was it a sudden ?onset pain | was $the_pain sudden)
Source/fr la douleur a été d'emblée maximale
Target/fr La douleur est-elle venue d'un coup ?
Target/en Did the pain come on suddenly?
Target/es ¿El dolor apareció de repente?
Target/ar هل جاء الألم فجأة؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr ?(c'était | $est_ce | $ça a commencé | ($est_ce_que $la_douleur ?elle a | $la_douleur a-t-elle) commencé) (avant ou après | après ou avant) (le repas | un repas | les repas | manger)
Source/fr (c'est (venu | arrivé) | vous avez eu mal) avant ou après (avoir mangé | le repas)
Source/en (was it | $is_it | did ($the_pain | it) start) before or after (a meal | meals | eating | food | you ate)
Source/en did it (come on | happen) before or after (you'd eaten | you had eaten | eating | your meal)
Source/fr c'était avant ou après être passé à table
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
Source/fr ($la_douleur est (apparue | venue) combien de temps après (le repas | avoir mangé) | quel délai entre le repas et $la_douleur)
Source/en how (long | soon) after (the meal | eating | you ate | food) ?(did it start | was (it | that))
Source/en how (long | soon | quickly) after (you'd eaten | your meal | eating) did (it | $the_pain) (come on | begin)
Target/fr Combien de temps après le repas ?
Target/en How long after the meal?
Target/es ¿Cuánto tiempo después de comer?
Target/ar بعد الأكل بكم من الوقت؟
Answer duration
EndUtterance

Utterance
Source/fr ($avez_vous (encore | toujours) mal | ($est_ce_que $la_douleur ?elle est | $la_douleur est-elle) (encore | toujours) (là | présente) | $ça fait (encore | toujours) mal | ($est_ce_que $la_douleur ?elle persiste | $la_douleur persiste-t-elle)) ?$en_ce_moment
Source/fr ($est_ce (encore | toujours) douloureux | $est_ce_que vous (ressentez | sentez | avez) (encore | toujours) $la_douleur | vous souffrez (encore | toujours)) ?$en_ce_moment
Source/en (do you still have $the_pain | is $the_pain still (there | present) | does it still hurt | are you still in pain | is it still (hurting | painful | sore)) ?$at_the_moment
Source/en (can you still feel | $are_you still (getting | having | feeling) | have you still got) $the_pain ?$at_the_moment
Source/en (is $the_pain (there $at_the_moment | ongoing | persisting) | is it still aching | are you still (sore | hurting))
Source/fr vous êtes encore (douloureux | douloureuse)
Source/en have you got the pain as we speak
Source/en is the pain still hanging around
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
Source/fr ($la_douleur ?elle (est complètement (partie | passée)))
Source/en has $the_pain (gone ?away | settled | eased off) ?now
Source/en did $the_pain (go away | settle)
Source/en (has $the_pain (disappeared | resolved | worn off | passed | gone completely) | is $the_pain gone) ?now
Source/fr la douleur a complètement disparu
Target/fr La douleur est-elle passée ?
Target/en Has the pain gone?
Target/es ¿Se le ha pasado el dolor?
Target/ar هل زال الألم؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($est_ce_que $la_douleur ?elle est | $la_douleur est-elle) (continue | constante | permanente | là tout le temps) ou (par moments | par crises | intermittente | ?elle va et vient)
Source/fr $avez_vous mal (tout le temps | en permanence | en continu) ou (par moments | par crises | de temps en temps | ça va et ça vient)
Source/fr $est_ce une douleur (continue | permanente | constante) ou (intermittente | par crises | qui va et ?qui vient)
Source/fr $la_douleur ?elle (va et vient | vient par crises) ou ?(elle est) (continue | permanente | toujours là)
Source/en is $the_pain ?there (constant | all the time | constantly | continuous) or (does it come and go | intermittent | on and off)
Source/en does $the_pain come and go or $is_it ?there (constant | constantly | all the time)
Source/en (is $the_pain (always there | persistent | steady | there the whole time) | does it hurt all the time | are you in pain all the time) or (does it come (and go | in waves) | only (sometimes | at times))
Source/en (is it a constant (pain | ache) or (does it come and go) | is $the_pain (intermittent | on and off) or (constant | continuous))
Source/en does $the_pain come in waves or is it (constant | steady | there all the time)
Target/fr La douleur est-elle continue ou par moments ?
Target/en Is the pain constant, or does it come and go?
Target/es ¿El dolor es continuo o va y viene?
Target/ar هل الألم مستمر أم يأتي ويذهب؟
Answer pick-list pattern
EndUtterance

Utterance
Source/fr ($est_ce_que $la_douleur ?elle est | $la_douleur est-elle) (continue | constante | permanente | là tout le temps)
Source/fr $avez_vous (mal tout le temps | tout le temps mal | mal en permanence)
Source/fr ($est_ce une douleur (continue | permanente | constante) | $ça fait mal (tout le temps | en permanence | en continu))
Source/fr $avez_vous mal (en continu | constamment)
Source/en (is $the_pain | $the_pain is) (constant | continuous | there (all the time | constantly) | always there)
Source/en does it hurt all the time
Source/en ($are_you in (constant pain | pain (all the time | constantly)) | is it a (constant | continuous | persistent) (pain | ache) | is $the_pain (persistent | there the whole time))
Source/en do you (have | feel | get) $the_pain (all the time | constantly)
Source/en is the pain relentless
Source/en is the pain niggling away all the time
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
Source/fr ($avez_vous mal | $ça fait mal) (par (moments | crises | intermittence | à-coups) | de temps en temps)
Source/fr ($est_ce une douleur (intermittente | qui va et ?qui vient | paroxystique) | $la_douleur ?elle part et ?elle revient)
Source/en does $the_pain come (and go | in waves)
Source/en is $the_pain (intermittent | on and off | coming and going)
Source/en (does $the_pain come in (bouts | spasms | attacks | episodes) | is it (an intermittent pain | a pain that comes and goes) | does it hurt on and off | do you get waves of pain)
Source/fr la douleur évolue par à-coups
Source/en does the pain ebb and flow
Target/fr La douleur vient-elle par crises ?
Target/en Does the pain come and go?
Target/es ¿El dolor va y viene?
Target/ar هل يأتي الألم على شكل نوبات؟
Answer yes/no
EndUtterance

Utterance
Source/fr combien de temps ((dure | a duré) $la_douleur | ($est_ce_que $la_douleur ?elle dure | $la_douleur dure-t-elle) | ($est_ce_que $la_douleur ?elle a | $la_douleur a-t-elle) duré)
Source/fr $la_douleur ?elle (dure | a duré) combien de temps
Source/fr (quelle est la durée de $la_douleur | (les douleurs ?elles durent | quand vous avez mal ça dure | vous avez mal pendant) combien de temps)
Source/en how long (does | did) $the_pain ?usually last ?for
Source/en (how long does (each (bout | episode | attack | wave) of pain | $the_pain tend to) last | how long does (it hurt | $the_pain (go on | stay)) for | when you get $the_pain how long does it last)
Source/en how long does each (spasm | wave of pain) last
Target/fr Combien de temps dure la douleur ?
Target/en How long does the pain last?
Target/es ¿Cuánto tiempo dura el dolor?
Target/ar كم يستمر الألم؟
Answer duration
EndUtterance

Utterance
Source/fr (($est_ce_que $la_douleur ?elle augmente | $la_douleur augmente-t-elle) | ($est_ce_que $la_douleur ?elle s'aggrave | $la_douleur s'aggrave-t-elle) | ($est_ce_que $la_douleur ?elle empire | $la_douleur empire-t-elle) | ($est_ce_que $la_douleur ?elle a | $la_douleur a-t-elle) (augmenté | empiré))
Source/fr $avez_vous de plus en plus mal
Source/fr ($la_douleur ?elle (est de plus en plus (forte | intense) | s'intensifie | s'accentue | s'est aggravée | va crescendo) | $ça fait de plus en plus mal)
Source/en is $the_pain getting ?any (worse | stronger)
Source/en has $the_pain (got | gotten | been getting | become) worse
Source/en (is $the_pain (worsening | increasing | building ?up | intensifying | getting more (intense | severe)) | has $the_pain (worsened | increased) | is it getting more painful | is it hurting more and more)
Source/en (would you say | do you think) $the_pain is (getting worse | worse now)
Source/fr la douleur monte en puissance
Source/en is the pain ramping up
Target/fr La douleur augmente-t-elle ?
Target/en Is the pain getting worse?
Target/es ¿El dolor va en aumento?
Target/ar هل يزداد الألم؟
Answer yes/no
EndUtterance

Utterance
Source/fr (($est_ce_que $la_douleur ?elle diminue | $la_douleur diminue-t-elle) | ($est_ce_que $la_douleur ?elle se calme | $la_douleur se calme-t-elle) | ($est_ce_que $la_douleur ?elle a | $la_douleur a-t-elle) diminué)
Source/fr $avez_vous moins mal
Source/fr ($la_douleur ?elle (s'atténue | s'estompe | est moins forte | va mieux | s'améliore) | $ça fait moins mal) ?$en_ce_moment
Source/en is $the_pain (?getting ?any better | easing | improving)
Source/en has $the_pain (improved | got better | eased)
Source/en (is $the_pain (easing off | settling ?down | subsiding | dying down | wearing off | letting up) | is it (less painful | hurting less) ?now | are you in less pain ?now)
Target/fr La douleur diminue-t-elle ?
Target/en Is the pain getting better?
Target/es ¿El dolor va disminuyendo?
Target/ar هل يخف الألم؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous déjà (eu | ressenti) (cette douleur | ces douleurs | la même douleur | ce (type | genre) de (douleur | douleurs) | (une | des) (douleur | douleurs) (comme ça | pareille | pareilles | similaire | similaires | comme celle-ci) | mal comme ça) ?$avant
Source/fr ($est_ce_que $la_douleur ?elle est | $la_douleur est-elle) déjà (apparue | survenue) ?$avant
Source/fr ($ça vous est déjà arrivé d'avoir (mal comme ça | cette douleur | ce genre de douleur) | $ça vous a déjà fait mal comme ça)
Source/fr ($est_ce une douleur que vous (connaissez | avez déjà eue) | $avez_vous déjà (connu | présenté) (cette douleur | ce type de douleur | des épisodes douloureux similaires))
Source/en ($have_you | $have_you_ever) (had | felt | experienced) (this pain | this (kind | type | sort) of pain | ?a pain like (this | that) | ?a similar pain | the same pain) $before
Source/en $have_you_ever had (this pain | ?a pain like this)
Source/en (has it ?ever hurt like this | have you (had | felt) anything like this pain | any (similar | previous episodes of this) pain | have you had (pains like this | these pains | similar pains)) $before
Source/en (is this a pain you've had before | $have_you_ever (felt | experienced | had) (this (kind | sort | type) of pain | a similar pain) | has this pain ?ever (happened | come on) before)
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
Source/fr ($êtes_vous (réveillé | réveillée) par $la_douleur | vous vous réveillez à cause de $la_douleur | $est_ce_que les douleurs vous (réveillent | empêchent de dormir)) ?(la nuit)
Source/en (does | did) $the_pain (wake you ?up | keep you awake) ?(at night | from sleep)
Source/en (is $the_pain (waking you ?up | keeping you (up | awake) | disturbing your sleep) | has $the_pain (woken you ?up | kept you awake) | does $the_pain (disturb your sleep))
Source/en (do you wake up | were you woken ?up) (with | by | because of) $the_pain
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
Source/fr $avez_vous du mal à (manger | vous alimenter) à cause de $la_douleur
Source/en does $the_pain (make it hard to eat | put you off ?your food | affect your eating)
Source/en (is it (hard | difficult) to eat because of $the_pain)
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
Source/fr ($y_a_t_il quelque chose qui (déclenche | a déclenché | provoque) $la_douleur | $la_douleur ?elle est (déclenchée | provoquée) par quelque chose | $la_douleur est (venue | apparue) (suite à | après) quelque chose)
Source/en (did | does) (anything | something) (set $the_pain off | trigger $the_pain | bring $the_pain on | bring on $the_pain)
Source/en what (brings on | triggers | brought on) $the_pain
Source/en (can you think of | was there | is there) anything that (brought $the_pain on | brings $the_pain on | triggered $the_pain | might have (triggered | started) $the_pain)
Source/en (what sets $the_pain off | any ?obvious (trigger | triggers) for $the_pain)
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
Source/fr ($la_douleur ?(ça | elle) ressemble à quoi | ça fait quoi comme douleur | c'est quoi comme (douleur | type de douleur | genre de douleur) | c'est une douleur de quel type)
Source/fr (quelle (sorte de douleur ?(est-ce) | est la nature de $la_douleur) | quelles sont les caractéristiques de $la_douleur | de quel type est $la_douleur | elle est comment $la_douleur)
Source/fr (comment vous (décririez | qualifieriez | définiriez) | $pouvez_vous (caractériser | qualifier) | essayez de me décrire) $la_douleur
Source/fr (ça (brûle | pique) ?ou ça (serre | tire) ou ça (lance | tape) | $est_ce ?plutôt ?(comme) une brûlure ?ou une crampe ou un coup de (poignard | couteau))
Source/en (what is | what's) $the_pain like
Source/en what does ($the_pain | it) feel like
Source/en ($please describe | how would you describe) ($the_pain | it) ?(to me | for me)
Source/en what (kind | type | sort) of pain ?(is it | is that | do you have)
Source/en $is_the_pain sharp ?pain or ?a dull ?(pain | ache)
Source/en (what (kind | type | sort) of (a pain is it | pain (are you (having | getting) | would you say it is | was it) | ache is it) | how does $the_pain feel)
Source/en $what_is the (character | nature | quality) of $the_pain
Source/en ($tell_me | can you (describe | explain)) (what $the_pain (is | feels) like | what (kind | sort | type) of pain it is)
Source/en (what words would you use to describe | if you had to describe | how would you characterise | can you try ?(and | to) describe) $the_pain
Source/en (would you say it's | $is_the_pain) (sharp | stabbing) ?or (dull | aching | burning) or (crampy | throbbing)
Source/en ($is_the_pain ?(more of a) (dull ?ache or ?(more of) ?a sharp | sharp ?stabbing pain or more of a dull | stabbing or ?a burning | burning or ?a stabbing) ?pain)
Source/en (how would you | can you) describe $the_pain (is it sharp or dull | sharp dull burning | in your own words)
Source/fr ça ressemble à quoi comme douleur
Source/fr mettez des mots sur cette douleur
Source/fr ça serre ça brûle ou ça pique
Source/en how would you put the pain into words
Source/en is the pain sharp or more of an ache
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

TrLex $$quality source/fr="(comme | à type de) ?(une | des) (brûlure | brûlures) | une brûlure | brûlante | cuisante | qui brûle" source/en="burning | stinging | like a burn | searing" fr="comme une brûlure" en="burning" es="como una quemazón" ar="حارق"
TrLex $$quality source/fr="(comme un | à type de | en) coup de (couteau | poignard) | transfixiante | comme des coups de (couteau | poignard) | comme un coup de poignard" source/en="stabbing | like a knife | knife-like | like being stabbed | piercing" fr="comme un coup de couteau" en="stabbing" es="como una puñalada" ar="مثل الطعنة"
TrLex $$quality source/fr="vive | aiguë | piquante" source/en="sharp" fr="vive" en="sharp" es="agudo" ar="حاد"
TrLex $$quality source/fr="sourde | lancinante et sourde" source/en="dull | aching | achy | dull ache | dull aching" fr="sourde" en="dull" es="sordo" ar="مكتوم وغير حاد"
TrLex $$quality source/fr="(comme | à type de) ?(une | des) (crampe | crampes | colique | coliques | spasme | spasmes) | spasmodique" source/en="like ?a (cramp | cramps) | crampy | cramping | colicky | cramp-like | spasmodic | griping | like a spasm" fr="comme une crampe" en="like a cramp" es="como un calambre o retortijón" ar="مثل التقلص أو المغص"
TrLex $$quality source/fr="(comme un | à type de) poids | à type de pesanteur | pesante | qui (pèse | appuie) | comme une (pesanteur | lourdeur)" source/en="like a weight | heavy | pressure | pressing | pressure-like | like ?a pressure | like something (heavy | pressing on you)" fr="comme un poids" en="like a weight" es="como un peso" ar="مثل الثقل"
TrLex $$quality source/fr="comme un (serrement | étau) | en étau | constrictive | oppressante | qui serre | à type de (serrement | constriction)" source/en="squeezing | tight | crushing | gripping | like a ?tight band | vice-like | like a vice | constricting | band-like" fr="comme un serrement" en="squeezing" es="opresivo" ar="عاصر"
TrLex $$quality source/fr="comme des battements | pulsatile | battante | qui (bat | tape | pulse)" source/en="throbbing | pulsating | pounding | pulsing | thumping | pulsatile" fr="comme des battements" en="throbbing" es="pulsátil, como latidos" ar="نابض"
TrLex $$quality source/fr="comme (une décharge ?électrique | de l'électricité) | électrique | comme des décharges ?électriques | à type de décharge ?électrique" source/en="like an electric shock | shooting | electric | like electricity" fr="comme une décharge électrique" en="like an electric shock" es="como una descarga eléctrica" ar="مثل صعقة كهربائية"
TrLex $$quality source/fr="comme une déchirure | déchirante | à type de déchirure | comme un déchirement" source/en="tearing | ripping | like something (tearing | ripping)" fr="comme une déchirure" en="tearing" es="como un desgarro" ar="مثل التمزق"

Utterance
Source/fr $la_douleur_est ?plutôt $$quality
Source/fr (vous diriez que (la douleur est | c'est une douleur) | $la_douleur ?elle était | c'était une douleur | $avez_vous une douleur) $$quality
Ellipsis/fr ?(ou | plutôt) $$quality
Source/en ($is_the_pain ?(more of a | more | kind of) | does it feel | would you say it's ?a) $$quality ?pain
Source/en (would you (describe (it | $the_pain) as | call it) ?a | does $the_pain feel | was ($the_pain | it) ?a) $$quality
Source/en is it a $$quality (kind | sort | type) of pain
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
Source/fr ($ça (vous fait | fait) comme une brûlure | vous sentez que ça brûle | $ça vous cuit)
Source/en does it (burn | sting)
Source/en ?$do_you_have (a | any) burning ?(feeling | sensation)
Source/en (is it (burning | stinging) you | do you (feel | get) a (burning | stinging) (feeling | sensation))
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
Source/fr ($pouvez_vous (évaluer | noter | chiffrer | quantifier | coter) $la_douleur | quelle note (donnez-vous | vous donneriez | vous mettriez) à $la_douleur)
Source/fr (quel est (le | votre) (niveau | degré) de douleur | $la_douleur ?elle est (forte | intense) (comment | à quel point) | ça fait mal à quel point)
Source/fr (vous (l'évaluez | la cotez | la notez | l'estimez) à combien $la_douleur | vous (évaluez | estimez | cotez | situez) $la_douleur à combien | $la_douleur est de quelle intensité)
Source/en how (strong | bad | severe | intense) (is | was) $the_pain ?$at_the_moment
Source/en how (much does it hurt | painful is it)
Source/en how would you (rate | score) ($the_pain | it)
Source/en $what_is (your pain score | the severity)
Source/en how (bad | severe | intense | strong) (would you say $the_pain is | does $the_pain get | has $the_pain been)
Source/en (how much pain are you in | how (badly does it hurt | sore is it) | what level of pain (are you in | do you have) | $what_is your pain level) ?$at_the_moment
Source/en ((can | could) you (rate | score | grade | put a number on) $the_pain ?(for me) | what (number | score) would you give $the_pain)
Source/en ($what_is the (intensity | severity) of $the_pain | $tell_me how (bad | severe) $the_pain is)
Source/fr vous (mettez | donnez) quelle note à la douleur
Source/fr vous mettez quelle note à la douleur
Source/fr vous cotez la douleur à combien
Source/en what would you score the pain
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
Source/fr ?(sur une échelle) $$scale (vous (la mettez | la mettriez | l'évaluez | la situez | diriez) ?à combien | $la_douleur ?elle est à combien | c'est combien | quelle note vous lui donnez)
Source/fr ?(sur une échelle) $$scale (vous êtes à combien | vous situez $la_douleur à combien)
Source/fr ($pouvez_vous (évaluer | noter | coter | situer) | si vous deviez (noter | évaluer) | donnez une note à) $la_douleur ?(sur une échelle) $$scale
Source/en ?(on a scale) $$scale ?(how (bad | severe | strong) is ($the_pain | it) | (how | what) would you (rate | score | give) ($the_pain | it))
Source/en (how (bad | severe | strong) (is ($the_pain | it) | would you say ($the_pain | it | that) (is | was)) | (how | what) would you (rate | score) ($the_pain | it) | what would you say it is) ?(on a scale) $$scale
Source/en ?(if I asked you) on a scale $$scale (how (bad | severe) (was it | does it get) | where would you put it | what would you (give | score) it)
Source/en ?(on a scale) $$scale (where (would you put (it | $the_pain) | is your pain) | what number (would you give it | is $the_pain) | how (painful is it | much does it hurt) | how bad would you say it is)
Source/en ((can | could) you (rate | score | grade) | if you had to (rate | score) | where would you put) ($the_pain | it) ?(for me) ?(on a scale) $$scale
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
Source/fr (vous (la mettez | la mettriez | l'évaluez | la notez | diriez) ?à combien | quelle note ?(vous donneriez à $la_douleur) | $pouvez_vous (noter | évaluer) $la_douleur | si vous deviez noter $la_douleur) sur 10
Source/fr sur 10 (vous avez mal à combien | $la_douleur ?elle est à combien | vous (diriez | mettriez) combien)
Source/en out of 10 ?(how (bad | severe | strong) is ($the_pain | it) | (how | what) would you (rate | score | give) ($the_pain | it))
Source/en (how (bad | severe) is ($the_pain | it) | (how | what) would you (rate | score | give) ($the_pain | it)) out of 10
Source/en if 10 is the worst ?pain ?(you've ever (had | felt) | imaginable) how bad is (it | $the_pain)
Source/en ((can | could) you (rate | score) | if you had to (rate | score) | what (number | score | mark) would you give) ($the_pain | it) out of 10
Source/en ($what_is (your pain ?score | $the_pain) | how (painful is it | many | bad would you say it is | much does it hurt) | give me a (score | number)) out of 10
Source/en out of 10 (how bad does it get | where would you put it | what would you say it is)
Source/fr vous (la cotez | cotez la douleur) à combien sur dix
Source/en marks out of ten for the pain
Source/en how many marks out of ten would you give the pain
Target/fr Sur 10, à combien est la douleur ?
Target/en Out of 10, how strong is the pain?
Target/es Sobre 10, ¿cuánto le duele?
Target/ar من 10، كم شدة الألم؟
Answer pain scale
EndUtterance

Utterance
Source/fr ($est_ce_que $la_douleur ?elle est | $la_douleur est-elle) ?très (forte | intense | violente | importante)
Source/fr ($avez_vous | $ça fait) très mal
Source/fr (souffrez-vous beaucoup | $est_ce_que vous souffrez beaucoup | $est_ce (très douloureux | une (forte | grosse) douleur | une douleur (intense | forte | sévère)) | $avez_vous (vraiment ?très | beaucoup) mal)
Ellipsis/fr (est-elle | $est_ce_qu elle est | $est_ce) ?très (fort | forte | intense)
Source/en is $the_pain ?(very | really) (severe | bad | strong | intense)
Source/en does it hurt (a lot | badly)
Source/en ($are_you in (a lot of | severe | terrible | much) pain | is it (very | really | extremely) (painful | sore) | is it a (severe | bad | strong) pain | does it really hurt)
Source/fr ça fait un mal de chien
Source/en is the pain excruciating
Source/en is (it | the pain) (agony | excruciating)
Source/en is the pain killing you
Source/en is the pain (excruciating | agonising)
Source/en are you doubled (up | over) (with | in) pain
Source/en is (it | the pain) (excruciating | agony)
Ellipsis/en $is_it ?(very | really) (severe | bad | strong)
Target/fr La douleur est-elle forte ?
Target/en Is the pain severe?
Target/es ¿El dolor es fuerte?
Target/ar هل الألم شديد؟
Answer yes/no
EndUtterance

Utterance
Source/fr $la_douleur_est (supportable | tolérable)
Source/fr ($pouvez_vous supporter $la_douleur | $est_ce_que vous supportez $la_douleur | $est_ce (tenable | gérable) comme douleur | $ça reste supportable)
Source/en can you (bear | cope with | manage | tolerate) $the_pain
Source/en is ($the_pain | it) (bearable | manageable | tolerable)
Source/en (can you (stand | put up with | handle | live with) $the_pain | $are_you (coping with | managing ?with | able to tolerate) $the_pain)
Source/fr la douleur est tenable
Target/fr La douleur est-elle supportable ?
Target/en Can you bear the pain?
Target/es ¿El dolor es soportable?
Target/ar هل يمكنكَ تحمل الألم؟
Target/ar/female هل يمكنكِ تحمل الألم؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce la (pire | plus forte) douleur (de votre vie | que vous ayez eue)
Source/fr $est_ce la douleur la plus (forte | intense | violente) (de votre vie | que vous ayez (connue | ressentie | eue))
Source/en $is_it the worst pain (of your life | (you've | you have | you) ever (had | felt))
Source/en (would you say (it's | this is) | is this) the (worst | most (severe | intense)) pain (you've ever (had | experienced | known) | ever)
Source/fr c'est la douleur la plus atroce que vous ayez connue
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
Source/fr ($la_douleur ?elle est (aggravée | augmentée | majorée | accentuée) par (quoi | quelque chose) | qu'est-ce qui (vous fait | fait) (plus | le plus) mal)
Source/fr ($y_a_t_il des (choses | gestes | facteurs) qui (aggravent | augmentent | réveillent) | qu'est-ce qui (fait empirer | intensifie | réveille)) $la_douleur
Source/en (what makes | does anything make | ?(is there) anything ?that makes) $the_pain ?any worse
Source/en what (aggravates | worsens) $the_pain
Source/en ($have_you noticed anything that | is there anything you do that | what (kind | sort) of thing) (makes $the_pain worse | aggravates $the_pain)
Source/en (does anything (aggravate | worsen | exacerbate | increase) $the_pain | what (tends to | seems to) make $the_pain worse | (what makes | does anything make) it (hurt more | more painful))
Target/fr Qu'est-ce qui aggrave la douleur ?
Target/en What makes the pain worse?
Target/es ¿Qué empeora el dolor?
Target/ar ما الذي يزيد الألم؟
Answer pick-list pain factors
EndUtterance

Utterance
Source/fr (qu'est-ce qui | ?$y_a_t_il quelque chose qui | $est_ce_que quelque chose) (soulage | calme | diminue | atténue | va calmer) $la_douleur
Source/fr ($la_douleur ?elle est (soulagée | calmée) par (quoi | quelque chose) | qu'est-ce qui (fait passer | apaise | fait diminuer) $la_douleur)
Source/fr ($y_a_t_il des choses qui (soulagent | calment) | $avez_vous trouvé quelque chose qui (soulage | calme) | que faites-vous pour (soulager | calmer)) $la_douleur
Source/en (what makes | does anything make | ?(is there) anything ?that makes) $the_pain ?any better
Source/en (what (eases | relieves | helps) | does anything (ease | relieve | help ?with)) $the_pain
Source/en ($have_you (found | noticed) | is there) anything that (eases | relieves | helps ?with | settles | takes away) $the_pain
Source/en ((what | does anything) (take | takes) (the edge off $the_pain | $the_pain away) | what do you do to (ease | relieve) $the_pain | what makes (it hurt less | $the_pain go away))
Source/en what settles the pain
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
Source/fr ($pouvez_vous trouver une position (qui ?vous soulage | confortable) | $êtes_vous (mieux | soulagé | soulagée) dans une ?certaine position | $est_ce_que certaines positions vous soulagent)
Source/en (is there (a | any) position ?that (eases | helps | relieves) | does any position (ease | help | relieve)) ?($the_pain | it)
Source/en is (it | $the_pain) better in (any | a) ?(particular | certain) position
Source/en (can you (find | get into) a comfortable position | is there (a | any) position (that's more comfortable | where it hurts less | that makes it better) | are you more comfortable in (any | a) ?(particular | certain) position)
Source/fr vous trouvez une position qui vous calme
Source/en can you find a (comfy | comfortable) position
Target/fr Y a-t-il une position qui soulage la douleur ?
Target/en Is there a position that eases the pain?
Target/es ¿Hay alguna postura que alivie el dolor?
Target/ar هل هناك وضعية تخفف الألم؟
Answer yes/no
EndUtterance

TrLex $$circumstance source/fr="quand vous bougez | en bougeant | (au | avec le) mouvement | à la mobilisation | (lorsque | si | dès que) vous bougez | lors des mouvements" source/en="when you move ?(it | around) | (on | with) (movement | moving) | (if you move | when you're moving) ?(around | about) | when moving" fr="quand vous bougez" en="when you move" es="al moverse" ar="عند الحركة"
TrLex $$circumstance source/fr="quand vous marchez | en marchant | à la marche | (lorsque | si) vous marchez | pendant la marche" source/en="when (you walk | you're walking) | (on | with | when) walking | if you walk | when you walk (around | about) | while ?(you're) walking" fr="quand vous marchez" en="when you walk" es="al caminar" ar="عند المشي"
TrLex $$circumstance source/fr="quand vous faites (un effort | du sport) | à l'effort | (pendant | lors d') un effort | quand vous forcez | en faisant du sport" source/en="when (you exert yourself | you exercise | you're exercising) | (on | with) (exertion | exercise | activity) | when you're (physically active | exerting yourself) | during (exercise | physical activity) | with (effort | physical activity)" fr="quand vous faites un effort" en="when you exert yourself" es="al hacer un esfuerzo" ar="عند بذل مجهود"
TrLex $$circumstance source/fr="quand vous vous reposez | au repos | avec le repos | en vous reposant" source/en="when (you rest | you're resting) | (at | with) rest | if you rest | (when | while) resting" fr="quand vous vous reposez" en="when you rest" es="al descansar" ar="عند الراحة"
TrLex $$circumstance source/fr="quand vous (respirez | inspirez) ?(fort | à fond | profondément) | à l'inspiration ?profonde | en respirant | quand vous prenez une grande (inspiration | respiration) | en inspirant ?(à fond | profondément)" source/en="when you (breathe ?in ?deeply | take a ?deep breath ?in) | on (inspiration | ?deep breathing) | if you take a (deep | big) breath ?in | when you take a big breath ?in | with ?a deep (breath | breaths) | (when | on) breathing in" fr="quand vous respirez à fond" en="when you breathe in deeply" es="al respirar hondo" ar="عند التنفس بعمق"
TrLex $$circumstance source/fr="quand vous toussez | en toussant | à la toux | (lorsque | si) vous toussez" source/en="when you cough | (on | with | when) coughing | if you cough | when you're coughing" fr="quand vous toussez" en="when you cough" es="al toser" ar="عند السعال"
TrLex $$circumstance source/fr="quand vous (vous allongez | vous couchez | êtes (allongé | allongée | couché | couchée)) | en position (allongée | couchée) | en vous allongeant | en décubitus" source/en="when (you lie | you're lying) (down | flat) | ?(on | when) lying (down | flat) | if you lie (down | flat) | when you (lay down | are lying down)" fr="quand vous vous allongez" en="when you lie down" es="al estar acostado" es/female="al estar acostada" ar="عند الاستلقاء"
TrLex $$circumstance source/fr="quand vous (vous levez | êtes debout) | debout | au lever | en vous levant | en position debout | quand vous vous mettez debout" source/en="when you (stand ?up | get up) | (on | when) standing ?up | if you stand up | when you're (standing ?up | on your feet)" fr="quand vous vous levez" en="when you stand up" es="al ponerse de pie" ar="عند الوقوف"
TrLex $$circumstance source/fr="quand vous (vous asseyez | êtes (assis | assise)) | en position assise | en vous asseyant" source/en="when (you sit | you're sitting) ?(down | up) | when sitting | if you sit ?down | (on | while) sitting ?down" fr="quand vous vous asseyez" en="when you sit" es="al sentarse" ar="عند الجلوس"
TrLex $$circumstance source/fr="quand vous vous penchez ?(en avant) | (penché | penchée) en avant | en vous penchant ?(en avant) | quand vous vous baissez" source/en="when you (bend | lean) ?(forward | forwards | over | down) | (on | when) (bending | leaning) ?(forward | forwards | over) | if you (bend | lean) (forward | over) | when you stoop" fr="quand vous vous penchez en avant" en="when you bend forward" es="al inclinarse hacia delante" ar="عند الانحناء إلى الأمام"
TrLex $$circumstance source/fr="quand vous changez de position | aux changements de position" source/en="when you change position | with ?a (change | changes) (of | in) position" fr="quand vous changez de position" en="when you change position" es="al cambiar de postura" ar="عند تغيير الوضعية"
TrLex $$circumstance source/fr="quand vous (tournez | bougez) la tête" source/en="when you (turn | move) your head | with head (movement | movements)" fr="quand vous tournez la tête" en="when you turn your head" es="al girar la cabeza" ar="عند الالتفات بالرأس"
TrLex $$circumstance source/fr="quand vous (portez | soulevez) (une charge | quelque chose) | au port de charges | en (portant | soulevant) (une charge | quelque chose)" source/en="when you (lift | carry) ?(something | things) | (on | with) lifting | when you pick (something | things) up | when lifting ?things" fr="quand vous portez une charge" en="when you lift something" es="al levantar peso" ar="عند رفع شيء ثقيل"
TrLex $$circumstance source/fr="quand (on appuie | vous appuyez | on touche) ?dessus | à la (pression | palpation) | au toucher | si (on appuie | vous appuyez) dessus | en appuyant dessus" source/en="when (it is pressed | you (press | touch) ?on it) | to ?the touch | on palpation | (if you (press | push) | when you push) on it | if you (touch | press) it | to touch" fr="quand on appuie dessus" en="when it is pressed" es="al presionar" ar="عند الضغط"
TrLex $$circumstance source/fr="après (les repas | chaque repas | manger | avoir mangé) | quand vous mangez | en postprandial | après (le | un) repas | pendant la digestion" source/en="after (meals | eating | food | you eat) | when you eat | with (food | eating) | after (a meal | you've eaten | you have eaten)" fr="après les repas" en="after meals" es="después de las comidas" ar="بعد الوجبات"
TrLex $$circumstance source/fr="après (un repas gras | avoir mangé gras) | avec les aliments gras | quand vous mangez gras | après les repas gras" source/en="(after | with) ?eating (fatty | greasy | oily) (food | foods | meals) | after (a (fatty | greasy) meal | fried food)" fr="après un repas gras" en="after fatty food" es="después de una comida grasa" ar="بعد الأكل الدسم"
TrLex $$circumstance source/fr="quand vous avez le ventre vide | à jeun | avant les repas" source/en="when your stomach is empty | on an empty stomach | before meals | when you're hungry" fr="quand vous avez le ventre vide" en="when your stomach is empty" es="con el estómago vacío" ar="عندما تكون المعدة فارغة"
TrLex $$circumstance source/fr="quand vous avalez | en avalant | à la déglutition | lorsque vous avalez | pour avaler" source/en="when you swallow | (on | with | when) swallowing | if you swallow | to swallow" fr="quand vous avalez" en="when you swallow" es="al tragar" ar="عند البلع"
TrLex $$circumstance source/fr="après (être (allé | allée) à la selle | les selles | la défécation)" source/en="after (you (pass stool | open your bowels | poo) | opening your bowels | a bowel movement)" fr="après être allé à la selle" fr/female="après être allée à la selle" en="after you pass stool" es="después de defecar" ar="بعد التبرز"
TrLex $$circumstance source/fr="?pendant la nuit | (durant | dans) la nuit" source/en="(at | in the | during the) (night | night-time) | overnight | at nighttime" fr="la nuit" en="at night" es="por la noche" ar="في الليل"
TrLex $$circumstance source/fr="le matin | au réveil | en matinée | le matin au réveil" source/en="in the (morning | mornings) | when you wake up | on waking | early in the morning" fr="le matin" en="in the morning" es="por la mañana" ar="في الصباح"
TrLex $$circumstance source/fr="le soir | en soirée | dans la soirée" source/en="in the (evening | evenings) | towards the evening" fr="le soir" en="in the evening" es="al anochecer" ar="في المساء"
TrLex $$circumstance source/fr="quand vous êtes (stressé | stressée) | avec le stress | en période de stress | quand vous stressez" source/en="when (you are | you're) stressed | with stress | (when you're under | at times of) stress" fr="quand vous êtes stressé" fr/female="quand vous êtes stressée" en="when you are stressed" es="cuando está estresado" es/female="cuando está estresada" ar="عند التوتر"
TrLex $$circumstance source/fr="au travail | quand vous travaillez" source/en="at work | when you're (at work | working)" fr="au travail" en="at work" es="en el trabajo" ar="في العمل"

Utterance
Source/fr (($est_ce_que $la_douleur ?elle augmente | $la_douleur augmente-t-elle) | ($est_ce_que $la_douleur ?elle s'aggrave | $la_douleur s'aggrave-t-elle) | ($est_ce_que $la_douleur ?elle est | $la_douleur est-elle) (pire | plus forte | majorée | augmentée) | ($avez_vous | $ça fait) plus mal) $$circumstance
Source/fr ($est_ce plus douloureux | $la_douleur ?elle (s'accentue | s'intensifie | empire | est (aggravée | accentuée | plus intense)) | $ça vous fait plus mal) $$circumstance
Ellipsis/fr ?et $$circumstance
Source/en (is $the_pain ?any worse | does $the_pain (get worse | increase) | does it hurt more) $$circumstance
Source/en (is it more (painful | sore) | does $the_pain (worsen | flare up | intensify | feel worse | tend to be worse) | is $the_pain (stronger | aggravated) | do you find $the_pain gets worse) $$circumstance
Ellipsis/en ?(and | or | what about | how about) $$circumstance
Target/fr La douleur augmente-t-elle $$circumstance ?
Target/en Is the pain worse $$circumstance?
Target/es ¿El dolor aumenta $$circumstance?
Target/ar هل يزداد الألم $$circumstance؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($avez_vous $mal | $ça ?vous fait mal | $est_ce douloureux | ($est_ce_que $la_douleur ?elle survient | $la_douleur survient-elle) | ($est_ce_que $la_douleur ?elle apparaît | $la_douleur apparaît-elle) | ($est_ce_que $la_douleur ?elle vient | $la_douleur vient-elle)) $$circumstance
Source/fr ($est_ce_que vous (ressentez | sentez) (une | la) douleur | $la_douleur ?elle se déclenche | $y_a_t_il (une douleur | des douleurs)) $$circumstance
Ellipsis/fr ?et $$circumstance
Source/en (does it hurt | $is_it (painful | sore | tender) | ?$do_you_have ?any pain | do you get $the_pain | does $the_pain come on) $$circumstance
Source/en (do you (feel | notice) ?any pain | does it (ache | cause ?you pain) | $are_you in pain | do you feel $the_pain | is there any discomfort) $$circumstance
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
Source/fr ($est_ce (plus marqué | aggravé | majoré | plus gênant) | $ça s'accentue | $est_ce_que les symptômes (s'aggravent | augmentent)) $$circumstance
Ellipsis/fr ?et $$circumstance
Source/en (?$is_it ?any worse | does (it | that) (get worse | ?mainly happen | come on)) $$circumstance
Source/en (does it (seem | feel | tend to be | tend to get) worse | do you (find | notice) it's worse | do you notice it more | are (the | your) symptoms worse | does it flare up) $$circumstance
Ellipsis/en ?(and | or | what about | how about) $$circumstance
Target/fr Est-ce pire $$circumstance ?
Target/en Is it worse $$circumstance?
Target/es ¿Es peor $$circumstance?
Target/ar هل يسوء الأمر $$circumstance؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($ça (va mieux | se calme | passe | diminue | soulage) | $est_ce mieux | ($est_ce_que $la_douleur ?elle diminue | $la_douleur diminue-t-elle) | ($est_ce_que $la_douleur ?elle se calme | $la_douleur se calme-t-elle) | $avez_vous moins mal) $$circumstance
Source/fr ($ça (s'améliore | s'atténue | vous soulage | fait moins mal) | $êtes_vous (soulagé | soulagée) | vous vous sentez mieux) $$circumstance
Ellipsis/fr ?et $$circumstance
Source/en (($is_it | is $the_pain) ?any (better | easier | relieved) | does (it | $the_pain) (get better | ease ?off | improve | settle | go away)) $$circumstance
Source/en (does it (feel | seem) ?any better | do you (feel better | get ?any relief) | does it (hurt less | calm down | ease up) | do (the | your) symptoms (improve | ease)) $$circumstance
Ellipsis/en ?(and | or | what about | how about) $$circumstance
Target/fr Cela va-t-il mieux $$circumstance ?
Target/en Is it better $$circumstance?
Target/es ¿Mejora $$circumstance?
Target/ar هل يتحسن الأمر $$circumstance؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (pris | essayé ?(de prendre)) ((quelque chose | $médicaments) (contre | pour ?(soulager | calmer)) $la_douleur | (un | des) (antalgique | antalgiques | antidouleur | antidouleurs | calmant | calmants))
Source/fr (pour | contre) $la_douleur vous avez pris (quelque chose | un médicament | des médicaments)
Source/fr ($avez_vous ?déjà pris | $prenez_vous) (des (anti-douleurs | analgésiques) | un anti-douleur | quelque chose pour faire passer $la_douleur)
Source/en ($have_you (taken | tried | been taking | had) | did you (take | try) | $are_you taking) ((anything | something | $medicines) for $the_pain | $any (painkiller | painkillers | pain relief | analgesia)) ?(yet | so far | already | for (it | this))
Source/en ($have_you (taken | used | tried) | did you (take | use)) (anything | something) (to (ease | relieve | help with | kill) $the_pain | for pain relief)
Source/en ($have_you (needed | used | been using) any | any) (painkillers | pain killers | pain (medication | meds | relievers) | analgesics) (so far | yet | for it)
Source/en ($have_you taken | $are_you taking) any (pain killers | pain (medication | medicine | meds | relievers) | analgesics)
Source/fr vous vous êtes automédiqué pour la douleur
Source/en have you had any painkillers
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
Source/fr $est_ce_que (les (antalgiques | antidouleurs | calmants) (ont (fait effet | marché | été efficaces) | vous (soulagent | ont soulagé)) | l'antidouleur a (fait effet | marché))
Source/fr ($la_douleur ?elle (a (cédé | diminué) | est passée | s'est calmée) | vous avez moins mal) (avec | après) (le médicament | les médicaments | les antalgiques | le traitement)
Source/en (did | does | do) (the (medicine | medication | painkillers) | it | that | painkillers) (ease | help ?with | relieve | take away) $the_pain
Source/en (did | do) the painkillers (help | work)
Source/en (have the (painkillers | pain killers) (helped | worked | made any difference) | are the painkillers (helping | working) | did the (painkillers | pain relief) (take the edge off | do anything | kick in))
Source/en did $the_pain (ease | settle | improve | get better) (with | after) the (medicine | medication | painkillers)
Source/en did the painkillers touch (it | the pain)
Target/fr Le médicament a-t-il soulagé la douleur ?
Target/en Did the medicine ease the pain?
Target/es ¿El medicamento le alivió el dolor?
Target/ar هل خفف الدواء الألم؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((voulez-vous | $est_ce_que vous voulez) | (souhaitez-vous | $est_ce_que vous souhaitez) | $avez_vous besoin d') ((un médicament | quelque chose) (contre | pour) la douleur | un (antalgique | antidouleur | calmant))
Source/fr ($est_ce_que vous voulez | voulez-vous | souhaitez-vous) (qu'on | que je) vous donne (quelque chose (pour | contre) la douleur | un (antalgique | antidouleur | calmant))
Source/fr (il vous faut | vous voudriez | vous aimeriez) (quelque chose pour (calmer | soulager) la douleur | un (antidouleur | calmant))
Source/en (do you (want | need) | would you like) (($medicines | something | anything) for $the_pain | $any (painkiller | painkillers | pain relief))
Source/en (shall I | can I | would you like me to | do you want me to) (get | give) you (something for $the_pain | some (painkillers | pain relief) | a painkiller)
Source/en (do you (want | need) | would you like) (something to (ease | help with) $the_pain | ?(any | some) (pain (medication | medicine | killers) | analgesia))
Source/fr vous voulez qu'on vous soulage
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

# More ways to say sentences that a variable gives

Utterance
Source/fr vous avez le mollet douloureux
Source/en are your calves (tender | sore)
Source/en any tenderness in your calves
Target/fr Avez-vous mal au mollet ?
Target/en Do you have pain in your calf?
EndUtterance

Utterance
Source/en (is it | does it feel) like (a weight | someone sitting) on your chest
Source/en is (it | the pain) like an elephant sitting on (you | your chest)
Target/fr La douleur est-elle comme un poids ?
Target/en Is the pain like a weight?
EndUtterance

Utterance
Source/en is it a nagging ache
Target/fr La douleur est-elle sourde ?
Target/en Is the pain dull?
EndUtterance

Utterance
Source/fr ça fait mal quand vous gonflez les poumons
Source/en does it catch when you breathe in
Source/en does taking a (big | deep) breath hurt
Source/en does it catch you when you breathe in
Target/fr Avez-vous mal quand vous respirez à fond ?
Target/en Does it hurt when you breathe in deeply?
EndUtterance

Utterance
Source/fr la douleur résonne quand vous toussez
Source/en does coughing set the pain off
Target/fr Avez-vous mal quand vous toussez ?
Target/en Does it hurt when you cough?
EndUtterance

Utterance
Source/en is it tender to press
Source/en is it sore if you (prod | poke) it
Target/fr Avez-vous mal quand on appuie dessus ?
Target/en Does it hurt when it is pressed?
EndUtterance

Utterance
Source/en is it better leaning forward
Source/en is it easier leaning forward
Target/fr Cela va-t-il mieux quand vous vous penchez en avant ?
Target/en Is it better when you bend forward?
EndUtterance

Utterance
Source/fr ça cède au repos
Source/fr le repos vous soulage
Source/en does ?(sitting down and) resting settle it
Source/en does it (go off | wear off) when you rest
Target/fr Cela va-t-il mieux quand vous vous reposez ?
Target/en Is it better when you rest?
EndUtterance

Utterance
Source/en does the pain creep up your neck
Target/fr La douleur s'étend-elle jusqu'au cou ?
Target/en Does the pain spread to your neck?
EndUtterance

Utterance
Source/fr ça transperce ?jusque dans le dos
Source/fr ça vous transperce jusque dans le dos
Source/fr la douleur gagne le dos
Source/en does the pain go through to between your shoulder blades
Source/en does (it | the pain) bore through to your back
Target/fr La douleur s'étend-elle jusqu'au dos ?
Target/en Does the pain spread to your back?
EndUtterance

Utterance
Source/en does it feel like swallowing razor blades
Target/fr Avez-vous mal quand vous avalez ?
Target/en Does it hurt when you swallow?
EndUtterance

Utterance
Source/en does (it | the pain) run down your arm
Target/fr La douleur s'étend-elle jusqu'au bras ?
Target/en Does the pain spread to your arm?
EndUtterance

Utterance
Source/en is it worse on moving about
Source/en does moving (about | around) make it worse
Source/en is it worse when you move about
Target/fr Est-ce pire quand vous bougez ?
Target/en Is it worse when you move?
EndUtterance

Utterance
Source/fr ça fait comme des coups de jus
Source/en does it zap like electricity
Target/fr La douleur est-elle comme une décharge électrique ?
Target/en Is the pain like an electric shock?
EndUtterance

Utterance
Source/fr la douleur tape comme un pouls
Source/en is (it | the pain) pulsing like a heartbeat
Target/fr La douleur est-elle comme des battements ?
Target/en Is the pain throbbing?
EndUtterance

Utterance
Source/fr ça serre comme un étau
Source/en is (it | the pain) like a tight band ?(round your head)
Target/fr La douleur est-elle comme un serrement ?
Target/en Is the pain squeezing?
EndUtterance

Utterance
Source/fr la douleur vient quand vous forcez
Target/fr Avez-vous mal quand vous faites un effort ?
Target/en Does it hurt when you exert yourself?
EndUtterance

Utterance
Source/fr la douleur tire jusque dans la jambe
Target/fr La douleur s'étend-elle jusqu'à la jambe ?
Target/en Does the pain spread to your leg?
EndUtterance

Utterance
Source/fr ça vous lance jusque dans l'épaule
Target/fr La douleur s'étend-elle jusqu'à l'épaule ?
Target/en Does the pain spread to your shoulder?
EndUtterance

Utterance
Source/fr vous avez un lumbago
Source/fr des douleurs lombaires
Source/en any pain in the small of your back
Source/en is the pain in the small of your back
Source/en any lumbago
Target/fr Avez-vous mal au bas du dos ?
Target/en Do you have pain in your lower back?
EndUtterance

Utterance
Source/fr aller à la selle vous soulage
Source/en does the pain ease after a poo
Source/en does opening your bowels (relieve | ease) it
Target/fr Cela va-t-il mieux après être allé à la selle ?
Target/en Is it better after you pass stool?
EndUtterance

Utterance
Source/en (any | do you have) backache
Source/en any backache
Source/en is your back playing up
Source/en do you suffer with a bad back
Source/en any twinges in your back
Target/fr Avez-vous mal au dos ?
Target/en Do you have pain in your back?
EndUtterance

Utterance
Source/en any pain (around | over) (the | your) kidneys
Target/fr Avez-vous mal au flanc ?
Target/en Do you have pain in your side?
EndUtterance

Utterance
Source/en does (greasy | rich) food bring the pain on
Target/fr Avez-vous mal après un repas gras ?
Target/en Does it hurt after fatty food?
EndUtterance

Utterance
Source/en does (rich | greasy) food make it worse
Source/en is it worse after a fry-up
Target/fr Est-ce pire après un repas gras ?
Target/en Is it worse after fatty food?
EndUtterance

Utterance
Source/fr manger vous (calme | soulage)
Source/en does (eating | food) settle it
Target/fr Cela va-t-il mieux après les repas ?
Target/en Is it better after meals?
EndUtterance

Utterance
Source/en is it worse on an empty tummy
Target/fr Est-ce pire quand vous avez le ventre vide ?
Target/en Is it worse when your stomach is empty?
EndUtterance

Utterance
Source/en is it worse bending (forward | over)
Target/fr Est-ce pire quand vous vous penchez en avant ?
Target/en Is it worse when you bend forward?
EndUtterance

Utterance
Source/en is your shoulder achy
Target/fr Avez-vous mal à l'épaule ?
Target/en Do you have pain in your shoulder?
EndUtterance

Utterance
Source/en how long has your back been playing up
Target/fr Depuis combien de temps avez-vous mal au dos ?
Target/en How long have you had pain in your back?
EndUtterance

Utterance
Source/en does it ease when you get moving
Target/fr Cela va-t-il mieux quand vous bougez ?
Target/en Is it better when you move?
EndUtterance

Utterance
Source/fr ça tire jusque dans les lombaires
Target/fr La douleur s'étend-elle jusqu'au bas du dos ?
Target/en Does the pain spread to your lower back?
EndUtterance

Utterance
Source/fr ça file vers l'aine
Target/fr La douleur s'étend-elle jusqu'à l'aine ?
Target/en Does the pain spread to your groin?
EndUtterance

Utterance
Source/fr ça fait comme des spasmes
Target/fr La douleur est-elle comme une crampe ?
Target/en Is the pain like a cramp?
EndUtterance

Utterance
Source/fr ça vous fait mal quand vous avez faim
Target/fr Avez-vous mal quand vous avez le ventre vide ?
Target/en Does it hurt when your stomach is empty?
EndUtterance

Utterance
Source/fr des douleurs postprandiales
Source/fr la douleur se déclenche après avoir mangé
Target/fr Avez-vous mal après les repas ?
Target/en Does it hurt after meals?
EndUtterance

Utterance
Source/fr le mal de ventre (date de | remonte à) quand
Target/fr Depuis combien de temps avez-vous mal au ventre ?
Target/en How long have you had pain in your belly?
EndUtterance
