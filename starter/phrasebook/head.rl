# Headache, the nerves, the eyes, the ears and the mouth.
# Every line is model-written. No interpreter or clinician has reviewed it.

Origin model-written

Domain
Name head
SourceLanguage fr en
TargetLanguages fr en es ar
EndDomain

# Symptoms

TrLex $$head source/fr="$des (maux de tête | céphalées)" source/en="$any headaches" fr="des maux de tête" en="headaches" es="dolores de cabeza" ar="صداع"
TrLex $$head source/fr="$des (vertiges | étourdissements) | la tête qui tourne" source/en="$any (dizziness | dizzy spells | vertigo | light-headedness | lightheadedness | giddiness)" fr="des vertiges" en="dizziness" es="mareos" ar="دوخة"
TrLex $$head source/fr="(la nuque | le cou) raide | $une raideur (de | dans) ?la nuque" source/en="$a stiff neck | $any (neck stiffness | stiffness (in | of) $your neck)" fr="la nuque raide" en="a stiff neck" es="rigidez de cuello" ar="تيبس في الرقبة"
TrLex $$head source/fr="$des (fourmillements | fourmis | picotements | paresthésies)" source/en="$any (tingling ?(feeling | sensation) | pins and needles | paraesthesia)" fr="des fourmillements" en="tingling" es="hormigueo" ar="وخز وتنميل"
TrLex $$head source/fr="$des engourdissements | $une perte de sensibilité" source/en="$any (numbness | loss of (sensation | feeling))" fr="des engourdissements" en="numbness" es="entumecimiento" ar="خدر"
TrLex $$head source/fr="$une (faiblesse | perte de force) dans (un bras ou une jambe | un membre | les membres | les bras ou les jambes) | un déficit moteur" source/en="$any weakness (in (an arm or ?a leg | $your (arms (or | and) ?your legs | limbs)) | anywhere) | any weakness" fr="une faiblesse dans un bras ou une jambe" en="weakness in an arm or leg" es="debilidad en un brazo o una pierna" ar="ضعف في ذراع أو ساق"
TrLex $$head source/fr="$du_mal_à (parler | articuler | trouver vos mots) | $des troubles de la parole | $une (aphasie | dysarthrie)" source/en="$trouble (speaking | talking | finding ?your words) | $problems with ?your speech | $any (slurred speech | slurring ?(of your (speech | words)) | speech (problems | changes))" fr="du mal à parler" en="trouble speaking" es="dificultad para hablar" ar="صعوبة في الكلام"
TrLex $$head source/fr="$des (pertes d' | troubles de l') équilibre" source/en="$problems with ?your (balance | coordination) | $any (loss of balance | unsteadiness | balance problems)" fr="des pertes d'équilibre" en="trouble with your balance" es="problemas de equilibrio" ar="اختلال في التوازن"
TrLex $$head source/fr="$des tremblements" source/en="$any (shaking | trembling | tremor | tremors)" fr="des tremblements" en="shaking" es="temblores" ar="رعشة"
TrLex $$head source/fr="$des convulsions | une crise convulsive" source/en="$any (seizures | fits | convulsions) | a (seizure | fit)" fr="des convulsions" en="seizures" es="convulsiones" ar="نوبات تشنج (اختلاجات)"
TrLex $$head source/fr="$des (trous | pertes | troubles | problèmes) de mémoire" source/en="$any memory (problems | loss) | $problems with your memory" fr="des trous de mémoire" en="memory problems" es="problemas de memoria" ar="مشاكل في الذاكرة"
TrLex $$head source/fr="$des_problèmes (de ?la (vue | vision) | visuel | visuels)" source/en="$problems with $your (sight | vision | eyesight | eyes) | $any (visual (problems | symptoms | disturbance | disturbances | changes) | (change | changes) (in | to) ?your (vision | eyesight | sight))" fr="des problèmes de vue" en="problems with your sight" es="problemas de visión" ar="مشاكل في النظر"
TrLex $$head source/fr="(la | une) (vue | vision) (floue | trouble)" source/en="$any ((blurred | blurry) vision | blurring ?(of ?your vision))" fr="la vue floue" en="blurred vision" es="visión borrosa" ar="تشوش في الرؤية"
TrLex $$head source/fr="$des (éclairs | flashs | points lumineux) ?(devant les yeux) | $des phosphènes | une aura" source/en="$any (flashes ?(of light) | flashing lights | zigzag lines) ?(in your vision) | $an aura" fr="des éclairs devant les yeux" en="flashes of light in your vision" es="destellos de luz en la visión" ar="رؤية ومضات ضوئية"
TrLex $$head source/fr="les yeux rouges | l'œil rouge" source/en="$any (red (eye | eyes) | redness (of | in) $your (eye | eyes))" fr="les yeux rouges" en="red eyes" es="los ojos rojos" ar="احمرار في العينين"
TrLex $$head source/fr="les yeux qui (coulent | pleurent) | $un larmoiement" source/en="$any (watery | runny | watering) eyes" fr="les yeux qui coulent" en="watery eyes" es="los ojos llorosos" ar="كثرة الدموع في العينين"
TrLex $$head source/fr="$mal (aux yeux | à l'œil)" source/en="$any (pain in $your (eye | eyes) | eye pain | sore eyes)" fr="mal aux yeux" en="pain in your eyes" es="dolor de ojos" ar="ألم في العينين"
TrLex $$head source/fr="$mal (à l'oreille | aux oreilles) | $une otalgie" source/en="$any (ear pain | earache | ear ache | pain in $your (ear | ears) | sore (ear | ears))" fr="mal à l'oreille" en="ear pain" es="dolor de oído" ar="ألم في الأذن"
TrLex $$head source/fr="un écoulement de l'oreille | l'oreille qui coule | $une otorrhée" source/en="$any ((fluid | discharge | pus | liquid) ?coming (from | out of) $your (ear | ears) | ear discharge)" fr="un écoulement de l'oreille" en="fluid coming from your ear" es="salida de líquido por el oído" ar="خروج سائل من الأذن"
TrLex $$head source/fr="$des (bourdonnements ?(d'oreille | d'oreilles) | acouphènes | sifflements dans les oreilles)" source/en="$any ((ringing | buzzing) ?(noise | sound) in $your (ear | ears) | tinnitus)" fr="des bourdonnements d'oreille" en="ringing in your ears" es="zumbidos en los oídos" ar="طنين في الأذنين"
TrLex $$head source/fr="$du_mal_à entendre | $une (baisse | perte) (de l' | d') audition" source/en="$trouble hearing | $problems with your hearing | $any (hearing (loss | problems) | (loss of | (change | changes) (in | to)) ?your hearing)" fr="du mal à entendre" en="trouble hearing" es="dificultad para oír" ar="صعوبة في السمع"
TrLex $$head source/fr="l'oreille bouchée | les oreilles bouchées" source/en="$a blocked ear | $any (blocked ears | (fullness | pressure) in $your (ear | ears))" fr="l'oreille bouchée" en="a blocked ear" es="el oído tapado" ar="انسداد في الأذن"
TrLex $$head source/fr="$des saignements de nez | $une épistaxis" source/en="$any (nosebleed | nosebleeds | nose (bleed | bleeds) | epistaxis)" fr="des saignements de nez" en="nosebleeds" es="sangrado por la nariz" ar="نزيف من الأنف"
TrLex $$head source/fr="mal autour du nez et du front | $mal (aux | au niveau des) sinus" source/en="pain around your nose and forehead | $any (sinus (pain | pressure) | pain (in | around) $your sinuses)" fr="mal autour du nez et du front" en="pain around your nose and forehead" es="dolor alrededor de la nariz y la frente" ar="ألم حول الأنف والجبهة"
TrLex $$head source/fr="$mal (aux dents | à une dent) | une (rage de dents | douleur dentaire)" source/en="$any (toothache | (tooth | dental) pain | pain in $your teeth)" fr="mal aux dents" en="toothache" es="dolor de muelas" ar="ألم في الأسنان"
TrLex $$head source/fr="$des (aphtes | plaies dans la bouche)" source/en="$any (mouth ulcers | (ulcers | sores) in $your mouth)" fr="des aphtes" en="mouth ulcers" es="llagas en la boca" ar="تقرحات في الفم"

ApplyTemplate symptom_now "$$head"
ApplyTemplate symptom_lately "$$head"
ApplyTemplate symptom_since "$$head"
ApplyTemplate symptom_before "$$head"

# Headache

Utterance
Source/fr ?$présentez_vous (un mal de tête | une céphalée)
Source/en ?($do_you_have | $have_you_had) (a | any) headache ?($at_the_moment | at all | with it)
Target/fr Avez-vous mal à la tête ?
Target/en Do you have pain in your head?
Target/es ¿Tiene dolor en la cabeza?
Target/ar هل تشعر بألم في الرأس؟
Target/ar/female هل تشعرين بألم في الرأس؟
Target/fa آیا سردرد دارید؟
Target/sq A keni dhimbje koke?
Target/ti ቃንዛ ርእሲ ኣለካ ድዩ?
Target/ti/female ቃንዛ ርእሲ ኣለኪ ድዩ?
Target/uk У вас болить голова?
Answer yes/no
Key
EndUtterance

Utterance
Source/fr quand a commencé (le | ce) mal de tête
Source/en $how_long have you had (the | this | your | a) headache ?for
Source/en when did (the | this | your) headache (start | begin | come on)
Target/fr Depuis combien de temps avez-vous mal à la tête ?
Target/en How long have you had pain in your head?
Target/es ¿Desde hace cuánto tiempo tiene dolor en la cabeza?
Target/ar منذ متى تشعر بألم في الرأس؟
Target/ar/female منذ متى تشعرين بألم في الرأس؟
Answer duration
EndUtterance

Utterance
Source/fr (où | à quel endroit) (de | dans) la tête ?($avez_vous mal)
Source/fr où $avez_vous mal à la tête
Source/en (where | whereabouts) ?exactly ((in | on) (your | the) head ?(is ($the_pain | it | the headache) | does it hurt) | is (the | your) headache)
Target/fr À quel endroit de la tête avez-vous mal ?
Target/en Where in your head is the pain?
Target/es ¿En qué parte de la cabeza le duele?
Target/ar في أي مكان من الرأس تشعر بالألم؟
Target/ar/female في أي مكان من الرأس تشعرين بالألم؟
Answer body map
EndUtterance

TrLex $$skull source/fr="au (front | niveau du front)" source/en="(at | in | across) the front of (your | the) head | (in | across) your forehead" fr="au front" en="at the front of your head" es="en la frente" ar="في مقدمة الرأس"
TrLex $$skull source/fr="(à l'arrière de | derrière) la tête" source/en="(at | in | around) the back of (your | the) head" fr="à l'arrière de la tête" en="at the back of your head" es="en la parte de atrás de la cabeza" ar="في مؤخرة الرأس"
TrLex $$skull source/fr="aux tempes | à la tempe" source/en="(at | in | around) (your | the) (temple | temples)" fr="aux tempes" en="at your temples" es="en las sienes" ar="في الصدغين"
TrLex $$skull source/fr="derrière (l'œil | les yeux)" source/en="behind (your | the) (eye | eyes)" fr="derrière l'œil" en="behind your eye" es="detrás del ojo" ar="خلف العين"
TrLex $$skull source/fr="dans toute la tête | en casque" source/en="all (over | around) (your | the) head" fr="dans toute la tête" en="all over your head" es="en toda la cabeza" ar="في الرأس كله"

Utterance
Source/fr ($avez_vous mal | $la_douleur_est) ?plutôt $$skull
Ellipsis/fr ?(et | ou) $$skull
Source/en (does it hurt | is ($the_pain | the headache | it) | ?$do_you_have any pain) $$skull
Ellipsis/en ?(and | or) $$skull
Target/fr Avez-vous mal $$skull ?
Target/en Does it hurt $$skull?
Target/es ¿Le duele $$skull?
Target/ar هل تشعر بألم $$skull؟
Target/ar/female هل تشعرين بألم $$skull؟
Answer yes/no
EndUtterance

Utterance
Source/fr (le mal de tête est-il | $est_ce_que le mal de tête est) (venu | apparu) (d'un coup | brutalement)
Source/fr $est_ce une céphalée (brutale | en coup de tonnerre)
Source/en did (the | this | your) headache (come on | start) (suddenly | all of a sudden)
Source/en was it a (sudden | thunderclap) headache
Target/fr Le mal de tête est-il venu d'un coup ?
Target/en Did the headache come on suddenly?
Target/es ¿El dolor de cabeza apareció de repente?
Target/ar هل جاء الصداع فجأة؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr $est_ce le (pire | plus fort) mal de tête (de votre vie | que vous ayez eu)
Source/en $is_it the worst headache (of your life | (you've | you have) ever had)
Target/fr Est-ce le pire mal de tête de votre vie ?
Target/en Is it the worst headache of your life?
Target/es ¿Es el peor dolor de cabeza de su vida?
Target/ar هل هو أشد صداع في حياتكَ؟
Target/ar/female هل هو أشد صداع في حياتكِ؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr $avez_vous déjà eu (un mal de tête (comme (celui-ci | ça) | pareil) | ce (type | genre) de mal de tête)
Source/en ($have_you | $have_you_ever) had (a headache like (this | that) | headaches like this | this (kind | type | sort) of headache | a similar headache) ?$before
Target/fr Avez-vous déjà eu un mal de tête comme celui-ci ?
Target/en Have you had a headache like this before?
Target/es ¿Había tenido antes un dolor de cabeza como este?
Target/ar هل أصابكَ صداع مثل هذا من قبل؟
Target/ar/female هل أصابكِ صداع مثل هذا من قبل؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce_que le mal de tête (s'aggrave | augmente | empire)
Source/en (is (the | your) headache | are (the | your) headaches) getting worse
Target/fr Le mal de tête s'aggrave-t-il ?
Target/en Is the headache getting worse?
Target/es ¿El dolor de cabeza va a peor?
Target/ar هل يزداد الصداع؟
Answer yes/no
EndUtterance

Utterance
Source/fr (sentez-vous | $est_ce_que vous sentez) venir le mal de tête
Ellipsis/fr $avez_vous des signes (annonciateurs | avant-coureurs)
Source/en (can you tell | do you know) when (a | the) headache is (coming | going to come)
Ellipsis/en ?(do you get | are there) any warning ?(signs | symptoms)
Target/fr Sentez-vous venir le mal de tête à l'avance ?
Target/en Can you tell when a headache is coming?
Target/es ¿Nota de antemano que va a dolerle la cabeza?
Target/ar هل تشعر بقدوم الصداع قبل أن يبدأ؟
Target/ar/female هل تشعرين بقدوم الصداع قبل أن يبدأ؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce_que la lumière vous (gêne | dérange | fait mal)
Source/fr $êtes_vous ((gêné | gênée) par | sensible à) la lumière
Source/fr ?$avez_vous une photophobie
Source/en (does ?(the | bright) light | do bright lights) (bother you | hurt ?(your eyes))
Source/en ($are_you | $do_you_feel) ?more sensitive to ?(the | bright) (light | lights)
Source/en ?($do_you_have | $have_you_had) $any (photophobia | (sensitivity to | problems with) ?(the | bright) (light | lights))
Source/en does it hurt to look at ?(the | bright) (light | lights)
Target/fr La lumière vous gêne-t-elle ?
Target/en Does light bother you?
Target/es ¿Le molesta la luz?
Target/ar هل يزعجكَ الضوء؟
Target/ar/female هل يزعجكِ الضوء؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce_que le bruit vous (gêne | dérange)
Source/fr $êtes_vous ((gêné | gênée) par le | sensible au) bruit
Source/fr ?$avez_vous une phonophobie
Source/en (does ?loud noise | do loud (noises | sounds)) bother you
Source/en $are_you sensitive to ?loud (noise | noises | sound | sounds)
Source/en ?$do_you_have $any (phonophobia | sensitivity to (noise | sound))
Target/fr Le bruit vous gêne-t-il ?
Target/en Does noise bother you?
Target/es ¿Le molesta el ruido?
Target/ar هل يزعجكَ الضجيج؟
Target/ar/female هل يزعجكِ الضجيج؟
Answer yes/no
EndUtterance

# The nerves

Utterance
Source/fr $avez_vous (perdu (connaissance | conscience) | fait une syncope)
Source/fr (vous êtes-vous | $est_ce_que vous vous êtes) (évanoui | évanouie)
Source/fr $êtes_vous (tombé | tombée) dans les pommes
Source/fr ?$avez_vous_eu une perte de connaissance
Source/en (did you (pass out | faint | black out | lose consciousness) | $have_you (passed out | fainted | blacked out | lost consciousness) | were you knocked out) ?(at all)
Source/en ?$have_you_had any (loss of consciousness | blackouts | fainting | faints | syncope)
Target/fr Avez-vous perdu connaissance ?
Target/en Did you pass out?
Target/es ¿Perdió el conocimiento?
Target/ar هل فقدتَ الوعي؟
Target/ar/female هل فقدتِ الوعي؟
Target/fa آیا بیهوش شدید؟
Target/sq A e humbët vetëdijen?
Target/ti ሃለዋትካ ኣጥፊእካ ነይርካ ዶ?
Target/ti/female ሃለዋትኪ ኣጥፊእኪ ነይርኪ ዶ?
Target/uk Ви втрачали свідомість?
Answer yes/no
Urgent
Key
EndUtterance

Utterance
Source/fr (vous sentez-vous | $est_ce_que vous vous sentez) (étourdi | étourdie)
Source/fr $est_ce_que (la | votre) tête tourne
Source/en ?($do_you_feel | $are_you | feeling) (dizzy | light-headed | lightheaded | giddy | woozy) ?(at all | $at_the_moment)
Target/fr Avez-vous des vertiges ?
Target/en Do you have dizziness?
Target/es ¿Tiene mareos?
Target/ar هل تعاني من دوخة؟
Target/ar/female هل تعانين من دوخة؟
Target/fa آیا سرگیجه دارید؟
Target/sq A keni marrje mendsh?
Target/ti የንጸራርወካ ዶ?
Target/ti/female የንጸራርወኪ ዶ?
Target/uk У вас паморочиться в голові?
Answer yes/no
Key
EndUtterance

Utterance
Source/fr $avez_vous l'impression que (tout | la pièce | ça) tourne
Source/fr $est_ce_que (tout | la pièce | ça) tourne ?(autour de vous)
Source/fr $est_ce un vertige rotatoire
Source/en ((does it | do you) feel (as if | like | as though) (the room | everything) is | is (the room | everything)) (spinning | moving | going round) ?(around you)
Source/en $is_it a spinning (feeling | sensation)
Target/fr Avez-vous l'impression que tout tourne ?
Target/en Does it feel as if the room is spinning?
Target/es ¿Siente que todo da vueltas?
Target/ar هل تشعر بأن المكان يدور من حولكَ؟
Target/ar/female هل تشعرين بأن المكان يدور من حولكِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (l'impression que vous allez | failli) vous évanouir
Source/fr ?$avez_vous (des lipothymies | une sensation de malaise | fait un malaise)
Source/en $do_you_feel (faint | (as if | like) (you might | you're going to | you were going to) (faint | pass out | collapse)) ?(at all)
Target/fr Vous sentez-vous près de vous évanouir ?
Target/en Do you feel as if you might faint?
Target/es ¿Siente que se va a desmayar?
Target/ar هل تشعر بأنه سيُغمى عليكَ؟
Target/ar/female هل تشعرين بأنه سيُغمى عليكِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (des vertiges | la tête qui tourne) (en vous levant | quand vous vous levez)
Source/en ($do_you_feel | do you get) (dizzy | faint | light-headed | lightheaded) (when you (stand | get) up | when you stand | on standing)
Target/fr Avez-vous des vertiges en vous levant ?
Target/en Do you feel dizzy when you stand up?
Target/es ¿Se marea al ponerse de pie?
Target/ar هل تشعر بدوخة عند الوقوف؟
Target/ar/female هل تشعرين بدوخة عند الوقوف؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (une (faiblesse | paralysie | perte de force) | moins de force) d'un seul côté ?(du corps)
Source/fr $avez_vous un déficit unilatéral
Source/en ?($do_you_have | $have_you_had) $any (weakness (on | down) one side ?(of (your | the) body) | (one-sided | unilateral) weakness)
Target/fr Avez-vous une faiblesse d'un seul côté du corps ?
Target/en Do you have weakness on one side of your body?
Target/es ¿Tiene debilidad en un solo lado del cuerpo?
Target/ar هل لديكَ ضعف في جهة واحدة من الجسم؟
Target/ar/female هل لديكِ ضعف في جهة واحدة من الجسم؟
Target/fa آیا در یک طرف بدنتان ضعف دارید؟
Target/sq A keni dobësi në njërën anë të trupit?
Target/ti ኣብ ሓደ ሸነኽ ኣካላትካ ድኻም ኣለካ ድዩ?
Target/ti/female ኣብ ሓደ ሸነኽ ኣካላትኪ ድኻም ኣለኪ ድዩ?
Target/uk У вас є слабкість з одного боку тіла?
Answer yes/no
Urgent
Key
EndUtterance

Utterance
Source/fr $avez_vous (la bouche (déviée | de travers) | une (paralysie | asymétrie) faciale)
Source/fr $est_ce_que votre visage s'est affaissé
Source/en (has your (face | mouth) (drooped | dropped) | did your (face | mouth) droop)
Source/en ?($do_you_have | $have_you_had) $any (facial (droop | drooping | asymmetry) | drooping of your face)
Target/fr Votre visage s'est-il affaissé ?
Target/en Has your face drooped?
Target/es ¿Se le ha torcido la cara?
Target/ar هل تدلّى جزء من وجهكَ؟
Target/ar/female هل تدلّى جزء من وجهكِ؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr ?$avez_vous (des fourmillements ou des engourdissements | des troubles (sensitifs | de la sensibilité))
Source/en ?($do_you_have | $have_you_had) $any ((tingling | pins and needles) (or | and) ?any numbness | numbness (or | and) ?any (tingling | pins and needles) | ((change | changes) in | altered) sensation) ?(anywhere | at all)
Target/fr Avez-vous des fourmillements ou un engourdissement ?
Target/en Do you have tingling or numbness?
Target/es ¿Tiene hormigueo o entumecimiento?
Target/ar هل لديكَ تنميل أو خدر؟
Target/ar/female هل لديكِ تنميل أو خدر؟
Answer yes/no
EndUtterance

TrLex $$numb source/fr="dans (les mains | la main | les doigts)" source/en="in $your (hand | hands | fingers)" fr="dans les mains" en="in your hands" es="en las manos" ar="في اليدين"
TrLex $$numb source/fr="dans (les | le) bras" source/en="(in | down) $your (arm | arms)" fr="dans les bras" en="in your arms" es="en los brazos" ar="في الذراعين"
TrLex $$numb source/fr="dans (les jambes | la jambe)" source/en="(in | down) $your (leg | legs)" fr="dans les jambes" en="in your legs" es="en las piernas" ar="في الساقين"
TrLex $$numb source/fr="dans (les pieds | le pied | les orteils)" source/en="in $your (feet | foot | toes)" fr="dans les pieds" en="in your feet" es="en los pies" ar="في القدمين"
TrLex $$numb source/fr="(dans le | au | du) visage" source/en="(in | on | of) $your face" fr="dans le visage" en="in your face" es="en la cara" ar="في الوجه"

Utterance
Source/fr ?$avez_vous (des (fourmillements | fourmis | picotements | paresthésies) | un engourdissement | une perte de sensibilité) $$numb
Ellipsis/fr ?et $$numb
Source/en ?($do_you_have | $have_you_had) $any (tingling ?(or numbness) | numbness ?(or tingling) | pins and needles | loss of (feeling | sensation)) $$numb
Ellipsis/en ?(and | or | what about) $$numb
Target/fr Avez-vous des fourmillements ou un engourdissement $$numb ?
Target/en Do you have tingling or numbness $$numb?
Target/es ¿Tiene hormigueo o entumecimiento $$numb?
Target/ar هل لديكَ تنميل أو خدر $$numb؟
Target/ar/female هل لديكِ تنميل أو خدر $$numb؟
Answer yes/no
EndUtterance

Utterance
Source/fr ?$avez_vous (moins de force | une (faiblesse | perte de force)) $$numb
Ellipsis/fr ?et $$numb
Source/en ?($do_you_have | $have_you_had) $any (weakness | loss of (power | strength)) $$numb
Ellipsis/en ?(and | or | what about) $$numb
Target/fr Avez-vous moins de force $$numb ?
Target/en Do you have weakness $$numb?
Target/es ¿Tiene debilidad $$numb?
Target/ar هل لديكَ ضعف $$numb؟
Target/ar/female هل لديكِ ضعف $$numb؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((marchez-vous | $est_ce_que vous marchez) | $pouvez_vous marcher) (normalement | bien | tout droit)
Source/en ($can_you walk | $are_you walking) (normally | OK | okay | fine | steadily | in a straight line)
Source/en $are_you steady on your feet
Source/en (how is | how's) your walking
Target/fr Marchez-vous normalement ?
Target/en Can you walk normally?
Target/es ¿Camina con normalidad?
Target/ar هل تمشي بشكل طبيعي؟
Target/ar/female هل تمشين بشكل طبيعي؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((vous sentez-vous | $est_ce_que vous vous sentez) | $êtes_vous | $avez_vous été) (confus | confuse | désorienté | désorientée)
Source/en ($do_you_feel | $have_you been | $are_you) (confused | muddled | disorientated | disoriented) ?(at all)
Source/en ?$have_you_had any confusion
Target/fr Vous sentez-vous confus ?
Target/fr/female Vous sentez-vous confuse ?
Target/en Do you feel confused?
Target/es ¿Se siente confundido?
Target/es/female ¿Se siente confundida?
Target/ar هل تشعر بتشوش في الذهن؟
Target/ar/female هل تشعرين بتشوش في الذهن؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($êtes_vous | (vous sentez-vous | $est_ce_que vous vous sentez)) ?plus (somnolent | somnolente)
Source/fr ?$avez_vous une somnolence
Source/en ($are_you | $do_you_feel | $have_you been) ?more (sleepy | drowsy) ?(than usual)
Source/en ?$have_you_had any drowsiness
Target/fr Avez-vous plus sommeil que d'habitude ?
Target/en Are you more sleepy than usual?
Target/es ¿Tiene más sueño de lo normal?
Target/ar هل تشعر بالنعاس أكثر من المعتاد؟
Target/ar/female هل تشعرين بالنعاس أكثر من المعتاد؟
Answer yes/no
EndUtterance

Utterance
Source/fr (savez-vous | $est_ce_que vous savez) où (vous êtes | nous sommes | on est)
Source/en (do you know | can you tell me) where (you are | we are) ?now
Target/fr Savez-vous où vous êtes ?
Target/en Do you know where you are?
Target/es ¿Sabe dónde está?
Target/ar هل تعرف أين أنتَ؟
Target/ar/female هل تعرفين أين أنتِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr quelle (est la date ?(d'aujourd'hui) | date sommes-nous)
Source/fr on est le combien
Source/en $what_is (today's date | the date ?today)
Source/en do you know (the date | what the date is)
Target/fr Quelle est la date d'aujourd'hui ?
Target/en What is today's date?
Target/es ¿Qué fecha es hoy?
Target/ar ما تاريخ اليوم؟
Answer date
EndUtterance

Utterance
Source/fr (vous êtes-vous | $est_ce_que vous vous êtes) mordu la langue
Source/fr ?$y_a_t_il une morsure de langue
Source/en did you bite your tongue
Source/en any tongue biting
Target/fr Vous êtes-vous mordu la langue ?
Target/en Did you bite your tongue?
Target/es ¿Se mordió la lengua?
Target/ar هل عضضتَ لسانكَ؟
Target/ar/female هل عضضتِ لسانكِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous perdu (vos urines | vos selles | le contrôle de vos (urines | sphincters))
Source/fr ?$avez_vous des troubles sphinctériens
Source/en ($have_you lost | did you lose) control of your (bladder ?(or (bowel | bowels)) | bowel | bowels)
Source/en did you wet yourself
Source/en ?$have_you_had any loss of bladder or bowel control
Target/fr Avez-vous perdu le contrôle de vos urines ou de vos selles ?
Target/en Have you lost control of your bladder or bowels?
Target/es ¿Ha perdido el control de la orina o de las heces?
Target/ar هل فقدتَ السيطرة على البول أو البراز؟
Target/ar/female هل فقدتِ السيطرة على البول أو البراز؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr ?$avez_vous une anesthésie en selle
Source/fr $avez_vous un engourdissement (entre les jambes | du périnée | autour de l'anus)
Source/en ?$do_you_have $any (numbness (between your legs | around your (bottom | back passage | genitals) | in the saddle area) | saddle (anaesthesia | numbness))
Target/fr Avez-vous un engourdissement entre les jambes ?
Target/en Do you have numbness between your legs?
Target/es ¿Tiene entumecimiento entre las piernas?
Target/ar هل لديكَ خدر بين الفخذين؟
Target/ar/female هل لديكِ خدر بين الفخذين؟
Answer yes/no
Urgent
EndUtterance

# Eyes, ears and teeth

Utterance
Source/fr $avez_vous perdu la vue
Source/fr ?$avez_vous_eu une perte de ?la (vue | vision)
Source/en $have_you lost ?(any of) your (sight | vision)
Source/en ?($have_you_had | $do_you_have) any (loss of ?your (vision | sight) | (vision | visual | sight) loss)
Target/fr Avez-vous perdu la vue, même un instant ?
Target/en Have you lost your sight, even briefly?
Target/es ¿Ha perdido la vista, aunque sea un momento?
Target/ar هل فقدتَ البصر ولو للحظة؟
Target/ar/female هل فقدتِ البصر ولو للحظة؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr (voyez-vous | $est_ce_que vous voyez) double
Source/fr ?$avez_vous une (diplopie | vision double)
Source/en (?do you see | $are_you seeing) double
Source/en ?($do_you_have | $have_you_had) $any (double vision | diplopia)
Target/fr Voyez-vous double ?
Target/en Do you see double?
Target/es ¿Ve doble?
Target/ar هل ترى الأشياء مزدوجة؟
Target/ar/female هل ترين الأشياء مزدوجة؟
Answer yes/no
EndUtterance

Utterance
Source/fr (voyez-vous | $est_ce_que vous voyez) (normalement | bien)
Source/fr comment est votre vue
Source/en $can_you see (normally | OK | okay | clearly | properly)
Source/en is your (vision | eyesight | sight) (OK | okay | normal | fine | all right)
Source/en (how is | how's) your (vision | eyesight)
Target/fr Voyez-vous normalement ?
Target/en Can you see normally?
Target/es ¿Ve con normalidad?
Target/ar هل ترى بشكل طبيعي؟
Target/ar/female هل ترين بشكل طبيعي؟
Answer yes/no
EndUtterance

Utterance
Source/fr (portez-vous | $est_ce_que vous portez) (des lunettes ?(ou des lentilles) | des lentilles)
Source/en ?do you (wear | use | need) (glasses ?(or (contact lenses | contacts)) | contact lenses | contacts)
Target/fr Portez-vous des lunettes ou des lentilles ?
Target/en Do you wear glasses or contact lenses?
Target/es ¿Usa gafas o lentes de contacto?
Target/ar هل تستخدم نظارة أو عدسات لاصقة؟
Target/ar/female هل تستخدمين نظارة أو عدسات لاصقة؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (fait contrôler votre vue | vu un (ophtalmologue | ophtalmo)) ?$récemment
Source/en $have_you (had (your eyes (tested | checked) | (an | a recent | any) eye (test | check)) | (seen | been to) (an | the) optician) ?$recently
Target/fr Avez-vous fait contrôler votre vue récemment ?
Target/en Have you had your eyes tested recently?
Target/es ¿Le han revisado la vista últimamente?
Target/ar هل فحصتَ نظركَ مؤخرًا؟
Target/ar/female هل فحصتِ نظركِ مؤخرًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (reçu quelque chose | un corps étranger | reçu un produit) dans l'œil
Source/en (did (something | anything) (get | go) | $have_you got (something | anything)) (in | into) your eye
Target/fr Avez-vous reçu quelque chose dans l'œil ?
Target/en Did something get into your eye?
Target/es ¿Le ha entrado algo en el ojo?
Target/ar هل دخل شيء في عينكَ؟
Target/ar/female هل دخل شيء في عينكِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr (entendez-vous | $est_ce_que vous entendez) (normalement | bien)
Source/fr comment est votre audition
Source/en $can_you hear (normally | properly)
Source/en is your hearing (OK | okay | normal | fine | all right)
Source/en (how is | how's) your hearing
Target/fr Entendez-vous normalement ?
Target/en Can you hear normally?
Target/es ¿Oye con normalidad?
Target/ar هل تسمع بشكل طبيعي؟
Target/ar/female هل تسمعين بشكل طبيعي؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous mis (quelque chose | un coton-tige) dans (votre | l') oreille
Source/fr (utilisez-vous | $est_ce_que vous utilisez) des cotons-tiges
Source/en $have_you put (anything | something) (in | into) your (ear | ears)
Source/en (do you use | $have_you (used | been using)) ?any (cotton buds | Q-tips)
Target/fr Avez-vous mis quelque chose dans votre oreille ?
Target/en Have you put anything in your ear?
Target/es ¿Se ha metido algo en el oído?
Target/ar هل أدخلتَ شيئًا في أذنكَ؟
Target/ar/female هل أدخلتِ شيئًا في أذنكِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((vous êtes-vous | $est_ce_que vous vous êtes) (baigné | baignée) | $êtes_vous (allé | allée) à la piscine | $avez_vous nagé) ?$récemment
Source/en ($have_you been | did you go) swimming ?$recently
Target/fr Vous êtes-vous baigné récemment ?
Target/fr/female Vous êtes-vous baignée récemment ?
Target/en Have you been swimming recently?
Target/es ¿Ha nadado últimamente?
Target/ar هل سبحتَ مؤخرًا؟
Target/ar/female هل سبحتِ مؤخرًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((voyez-vous | $est_ce_que vous voyez) ?régulièrement | $êtes_vous (suivi | suivie) par) un dentiste
Source/fr $avez_vous un suivi dentaire
Source/en do you (see | go to) (a | the | your) dentist ?regularly
Target/fr Voyez-vous régulièrement un dentiste ?
Target/en Do you see a dentist regularly?
Target/es ¿Va al dentista con regularidad?
Target/ar هل تراجع طبيب الأسنان بانتظام؟
Target/ar/female هل تراجعين طبيب الأسنان بانتظام؟
Answer yes/no
EndUtterance
