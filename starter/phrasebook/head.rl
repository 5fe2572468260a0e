# Headache, the nerves, the eyes, the ears and the mouth.
# Every line is model-written. No interpreter or clinician has reviewed it.

Origin model-written

Domain
Name head
SourceLanguage fr en
TargetLanguages fr en es ar
EndDomain

# Symptoms

TrLex $$head source/fr="$des (maux de tête | céphalées) | des maux de crâne" source/en="$any headaches" fr="des maux de tête" en="headaches" es="dolores de cabeza" ar="صداع"
TrLex $$head source/fr="$des (vertiges | étourdissements) | la tête qui tourne | des (sensations vertigineuses | sensations de vertige) | le tournis" source/en="$any (dizziness | dizzy spells | vertigo | light-headedness | lightheadedness | giddiness) | $any (dizzy (turns | episodes) | wooziness)" fr="des vertiges" en="dizziness" es="mareos" ar="دوخة"
TrLex $$head source/fr="(la nuque | le cou) raide | $une raideur (de | dans) ?la nuque | une raideur (cervicale | du cou | au niveau de la nuque)" source/en="$a stiff neck | $any (neck stiffness | stiffness (in | of) $your neck) | $any neck rigidity" fr="la nuque raide" en="a stiff neck" es="rigidez de cuello" ar="تيبس في الرقبة"
TrLex $$head source/fr="$des (fourmillements | fourmis | picotements | paresthésies) | une sensation de (fourmillement | picotement)" source/en="$any (tingling ?(feeling | sensation) | pins and needles | paraesthesia) | $any (prickling | paresthesia) | a (tingly | prickly | tingling) (feeling | sensation)" fr="des fourmillements" en="tingling" es="hormigueo" ar="وخز وتنميل"
TrLex $$head source/fr="$des engourdissements | $une perte de sensibilité | une (baisse | diminution) de ?la sensibilité | une hypoesthésie | des zones engourdies" source/en="$any (numbness | loss of (sensation | feeling)) | $any (numb (patches | areas) | reduced sensation) | a numb feeling" fr="des engourdissements" en="numbness" es="entumecimiento" ar="خدر"
TrLex $$head source/fr="$une (faiblesse | perte de force) dans (un bras ou une jambe | un membre | les membres | les bras ou les jambes) | un déficit moteur | (un manque | une baisse) de force dans (un membre | les bras ou les jambes)" source/en="$any weakness (in (an arm or ?a leg | $your (arms (or | and) ?your legs | limbs)) | anywhere) | any weakness | $any (limb weakness | (arm or leg | leg or arm) weakness | loss of (power | strength) in $your (limbs | arms or legs))" fr="une faiblesse dans un bras ou une jambe" en="weakness in an arm or leg" es="debilidad en un brazo o una pierna" ar="ضعف في ذراع أو ساق"
TrLex $$head source/fr="$du_mal_à (parler | articuler | trouver vos mots) | $des troubles de la parole | $une (aphasie | dysarthrie) | des (troubles | difficultés) (d'élocution | du langage) | $du_mal_à vous exprimer" source/en="$trouble (speaking | talking | finding ?your words) | $problems with ?your speech | $any (slurred speech | slurring ?(of your (speech | words)) | speech (problems | changes)) | $trouble getting your words out | $any (speech (difficulty | difficulties | disturbance) | garbled speech | word-finding (difficulty | difficulties))" fr="du mal à parler" en="trouble speaking" es="dificultad para hablar" ar="صعوبة في الكلام"
TrLex $$head source/fr="$des (pertes d' | troubles de l') équilibre | $du_mal_à (garder l'équilibre | tenir en équilibre) | des problèmes d'équilibre | une instabilité à la marche" source/en="$problems with ?your (balance | coordination) | $any (loss of balance | unsteadiness | balance problems) | $trouble keeping your balance | $any (unsteadiness on your feet | wobbliness | balance issues)" fr="des pertes d'équilibre" en="trouble with your balance" es="problemas de equilibrio" ar="اختلال في التوازن"
TrLex $$head source/fr="$des tremblements | les mains qui tremblent | la tremblote" source/en="$any (shaking | trembling | tremor | tremors) | $any shakiness | (shaky | trembling) hands" fr="des tremblements" en="shaking" es="temblores" ar="رعشة"
TrLex $$head source/fr="$des convulsions | une crise convulsive | des crises convulsives | une crise (comitiale | tonico-clonique)" source/en="$any (seizures | fits | convulsions) | a (seizure | fit) | $any (fitting | seizure activity | fits or seizures)" fr="des convulsions" en="seizures" es="convulsiones" ar="نوبات تشنج (اختلاجات)"
TrLex $$head source/fr="$des (trous | pertes | troubles | problèmes) de mémoire | des (oublis | troubles mnésiques) | la mémoire qui flanche" source/en="$any memory (problems | loss) | $problems with your memory | $any (forgetfulness | memory (lapses | issues)) | $trouble remembering things" fr="des trous de mémoire" en="memory problems" es="problemas de memoria" ar="مشاكل في الذاكرة"
TrLex $$head source/fr="$des_problèmes (de ?la (vue | vision) | visuel | visuels) | $du_mal_à voir | une (baisse de ?la (vue | vision) | gêne visuelle | baisse d'acuité visuelle)" source/en="$problems with $your (sight | vision | eyesight | eyes) | $any (visual (problems | symptoms | disturbance | disturbances | changes) | (change | changes) (in | to) ?your (vision | eyesight | sight)) | $trouble seeing | $any ((vision | eyesight | sight) (problems | changes | issues) | disturbance (in | of) your vision)" fr="des problèmes de vue" en="problems with your sight" es="problemas de visión" ar="مشاكل في النظر"
TrLex $$head source/fr="(la | une) (vue | vision) (floue | trouble) | la vue (brouillée | qui se brouille | qui se trouble) | un flou visuel" source/en="$any ((blurred | blurry) vision | blurring ?(of ?your vision)) | $any ((fuzzy | hazy | misty) vision | blurriness ?(in your vision))" fr="la vue floue" en="blurred vision" es="visión borrosa" ar="تشوش في الرؤية"
TrLex $$head source/fr="$des (éclairs | flashs | points lumineux) ?(devant les yeux) | $des phosphènes | une aura | des (scintillements | flashs lumineux | zigzags lumineux)" source/en="$any (flashes ?(of light) | flashing lights | zigzag lines) ?(in your vision) | $an aura | $any ((flickering | sparkling | shimmering) lights | zigzags) ?(in front of your eyes)" fr="des éclairs devant les yeux" en="flashes of light in your vision" es="destellos de luz en la visión" ar="رؤية ومضات ضوئية"
TrLex $$head source/fr="les yeux rouges | l'œil rouge | les yeux injectés de sang | une rougeur (des yeux | de l'œil | oculaire)" source/en="$any (red (eye | eyes) | redness (of | in) $your (eye | eyes)) | $any (bloodshot eyes | eye redness)" fr="les yeux rouges" en="red eyes" es="los ojos rojos" ar="احمرار في العينين"
TrLex $$head source/fr="les yeux qui (coulent | pleurent) | $un larmoiement | les yeux (larmoyants | qui larmoient) | l'œil qui (pleure | coule)" source/en="$any (watery | runny | watering) eyes | $any (streaming | teary) eyes | $any watering of $your eyes" fr="les yeux qui coulent" en="watery eyes" es="los ojos llorosos" ar="كثرة الدموع في العينين"
TrLex $$head source/fr="$mal (aux yeux | à l'œil) | (une douleur oculaire | des douleurs oculaires) | les yeux douloureux" source/en="$any (pain in $your (eye | eyes) | eye pain | sore eyes) | $any (painful | aching) eyes | a (sore | painful) eye" fr="mal aux yeux" en="pain in your eyes" es="dolor de ojos" ar="ألم في العينين"
TrLex $$head source/fr="$mal (à l'oreille | aux oreilles) | $une otalgie | (une douleur | des douleurs) (dans l'oreille | dans les oreilles | d'oreille) | des maux d'oreille" source/en="$any (ear pain | earache | ear ache | pain in $your (ear | ears) | sore (ear | ears)) | an earache | a (sore | painful) ear | $any (otalgia | earaches)" fr="mal à l'oreille" en="ear pain" es="dolor de oído" ar="ألم في الأذن"
TrLex $$head source/fr="un écoulement de l'oreille | l'oreille qui coule | $une otorrhée | du (liquide | pus) qui (sort | coule) de l'oreille | les oreilles qui coulent" source/en="$any ((fluid | discharge | pus | liquid) ?coming (from | out of) $your (ear | ears) | ear discharge) | a (runny | leaking | weeping) ear | $any (discharge from $your (ear | ears) | ear drainage | otorrhoea)" fr="un écoulement de l'oreille" en="fluid coming from your ear" es="salida de líquido por el oído" ar="خروج سائل من الأذن"
TrLex $$head source/fr="$des (bourdonnements ?(d'oreille | d'oreilles) | acouphènes | sifflements dans les oreilles) | les oreilles qui (sifflent | bourdonnent) | des bruits dans les oreilles" source/en="$any ((ringing | buzzing) ?(noise | sound) in $your (ear | ears) | tinnitus) | $any (humming | hissing | whistling | noises) in $your (ear | ears)" fr="des bourdonnements d'oreille" en="ringing in your ears" es="zumbidos en los oídos" ar="طنين في الأذنين"
TrLex $$head source/fr="$du_mal_à entendre | $une (baisse | perte) (de l' | d') audition | des (troubles | problèmes) (auditifs | d'audition | de l'audition) | une (hypoacousie | surdité)" source/en="$trouble hearing | $problems with your hearing | $any (hearing (loss | problems) | (loss of | (change | changes) (in | to)) ?your hearing) | $any (muffled hearing | reduced hearing | deafness | hearing difficulties)" fr="du mal à entendre" en="trouble hearing" es="dificultad para oír" ar="صعوبة في السمع"
TrLex $$head source/fr="l'oreille bouchée | les oreilles bouchées | une sensation d'oreille (bouchée | pleine)" source/en="$a blocked ear | $any (blocked ears | (fullness | pressure) in $your (ear | ears)) | $a (clogged | plugged) ear | a (blocked | full) feeling in $your (ear | ears)" fr="l'oreille bouchée" en="a blocked ear" es="el oído tapado" ar="انسداد في الأذن"
TrLex $$head source/fr="$des saignements de nez | $une épistaxis | le nez qui saigne | du sang qui coule du nez" source/en="$any (nosebleed | nosebleeds | nose (bleed | bleeds) | epistaxis) | a (nosebleed | bloody nose) | $any bleeding from $your nose" fr="des saignements de nez" en="nosebleeds" es="sangrado por la nariz" ar="نزيف من الأنف"
TrLex $$head source/fr="mal autour du nez et du front | $mal (aux | au niveau des) sinus | (une pression | des douleurs) dans les sinus | des douleurs sinusiennes" source/en="pain around your nose and forehead | $any (sinus (pain | pressure) | pain (in | around) $your sinuses) | $any ((pressure | tenderness | pain) over $your sinuses | (sore | painful) sinuses)" fr="mal autour du nez et du front" en="pain around your nose and forehead" es="dolor alrededor de la nariz y la frente" ar="ألم حول الأنف والجبهة"
TrLex $$head source/fr="$mal (aux dents | à une dent) | une (rage de dents | douleur dentaire) | (un mal | des maux) de dents | des douleurs dentaires | une dent qui fait mal" source/en="$any (toothache | (tooth | dental) pain | pain in $your teeth) | a (toothache | sore tooth | painful tooth) | $any (aching | sore) teeth" fr="mal aux dents" en="toothache" es="dolor de muelas" ar="ألم في الأسنان"
TrLex $$head source/fr="$des (aphtes | plaies dans la bouche) | des (ulcérations | ulcères) dans la bouche" source/en="$any (mouth ulcers | (ulcers | sores) in $your mouth) | $any (canker sores | mouth sores | oral ulcers)" fr="des aphtes" en="mouth ulcers" es="llagas en la boca" ar="تقرحات في الفم"

ApplyTemplate symptom_now "$$head"
ApplyTemplate symptom_lately "$$head"
ApplyTemplate symptom_since "$$head"
ApplyTemplate symptom_before "$$head"

# Headache

Utterance
Source/fr ?$présentez_vous (un mal de tête | une céphalée)
Source/fr ?$avez_vous (un mal de crâne | mal de tête | mal au niveau de la tête)
Source/fr $est_ce_que (la | votre) tête vous fait mal
Source/fr $ça vous (donne | fait) mal à la tête
Source/en ?($do_you_have | $have_you_had) (a | any) headache ?($at_the_moment | at all | with it)
Source/en (is your head | has your head been) (hurting | aching | sore) ?(at all)
Source/en $do_you_have a (sore | bad) head
Source/en ($are_you | $do_you_feel) headachy
Source/en (does your head ache | any headache (with that | as well | or anything))
Source/en have you got a splitting head
Source/en have you (had | got) a sore head
Source/en is your head (pounding | banging | thumping)
Source/en has your head been giving you grief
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
Source/fr $depuis_quand ($avez_vous | dure) ce mal de (tête | crâne)
Source/fr (le | ce) mal de tête (a commencé quand | date de quand | dure depuis combien de temps | c'est depuis quand)
Source/en $how_long have you had (the | this | your | a) headache ?for
Source/en when did (the | this | your) headache (start | begin | come on)
Source/en how long has (your head been (hurting | aching | sore) | (the | this) headache been (going on | there)) ?for
Source/en when did (you (notice | start getting) (the | this) headache | your head start (hurting | to hurt))
Source/en how long has your head been (bad | sore)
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
Source/fr où (se situe | se trouve | siège | est localisé) (le | ce | votre) mal de tête
Source/fr (le mal de tête c'est | dans la tête vous avez mal) (où | à quel endroit | à quel niveau)
Source/fr quelle partie (de la tête | du crâne) vous fait mal
Source/en (where | whereabouts) ?exactly ((in | on) (your | the) head ?(is ($the_pain | it | the headache) | does it hurt) | is (the | your) headache)
Source/en (which | what) (part | area | bit) of (your | the) head (hurts | is sore | is painful)
Source/en (where | whereabouts) do you (feel | get) (the | this | these) (headache | headaches)
Source/en can you (show me | point to | tell me) where (the headache is | your head hurts)
Target/fr À quel endroit de la tête avez-vous mal ?
Target/en Where in your head is the pain?
Target/es ¿En qué parte de la cabeza le duele?
Target/ar في أي مكان من الرأس تشعر بالألم؟
Target/ar/female في أي مكان من الرأس تشعرين بالألم؟
Answer body map
EndUtterance

TrLex $$skull source/fr="au (front | niveau du front) | (sur le | dans le) front | (à l'avant | sur le devant) de la tête" source/en="(at | in | across) the front of (your | the) head | (in | across) your forehead | (over | on | around) (your | the) forehead" fr="au front" en="at the front of your head" es="en la frente" ar="في مقدمة الرأس"
TrLex $$skull source/fr="(à l'arrière de | derrière) la tête | à l'arrière du crâne | (à | au niveau de) l'occiput" source/en="(at | in | around) the back of (your | the) head | at the (base | back) of (your | the) skull" fr="à l'arrière de la tête" en="at the back of your head" es="en la parte de atrás de la cabeza" ar="في مؤخرة الرأس"
TrLex $$skull source/fr="aux tempes | à la tempe | (au niveau des | sur les | dans les) tempes" source/en="(at | in | around) (your | the) (temple | temples) | (over | across) (your | the) temples" fr="aux tempes" en="at your temples" es="en las sienes" ar="في الصدغين"
TrLex $$skull source/fr="derrière (l'œil | les yeux) | (en arrière | au fond) de l'œil" source/en="behind (your | the) (eye | eyes) | at the back of (your | the) (eye | eyes)" fr="derrière l'œil" en="behind your eye" es="detrás del ojo" ar="خلف العين"
TrLex $$skull source/fr="dans toute la tête | en casque | (partout dans la tête | sur tout le crâne)" source/en="all (over | around) (your | the) head | (across | in) (your | the) whole head" fr="dans toute la tête" en="all over your head" es="en toda la cabeza" ar="في الرأس كله"

Utterance
Source/fr ($avez_vous mal | $la_douleur_est) ?plutôt $$skull
Source/fr ($ça fait mal | $est_ce_que le mal de tête (est | se situe)) ?surtout $$skull
Ellipsis/fr ?(et | ou) $$skull
Source/en (does it hurt | is ($the_pain | the headache | it) | ?$do_you_have any pain) $$skull
Source/en (do you feel (it | the headache | the pain) | is the (pain | headache) (mainly | mostly | more)) $$skull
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
Source/fr $est_ce_que (le | ce) mal de tête (a commencé | a débuté | est arrivé) (d'un coup | brutalement | brusquement | soudainement)
Source/fr $est_ce un mal de tête (brutal | soudain | explosif)
Source/en did (the | this | your) headache (come on | start) (suddenly | all of a sudden)
Source/en was it a (sudden | thunderclap) headache
Source/en did (the | this) headache (come out of the blue | hit you (all at once | like a thunderclap) | start abruptly)
Source/en was (the headache sudden | the onset of the headache sudden)
Source/fr le mal de tête est venu comme un coup de tonnerre
Source/en did (it | the headache) come on like a thunderclap
Source/en did the headache come on like a thunderclap
Source/en did the headache hit you like a bolt from the blue
Target/fr Le mal de tête est-il venu d'un coup ?
Target/en Did the headache come on suddenly?
Target/es ¿El dolor de cabeza apareció de repente?
Target/ar هل جاء الصداع فجأة؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr $est_ce le (pire | plus fort) mal de tête (de votre vie | que vous ayez eu)
Source/fr $est_ce (le mal de tête le plus (intense | violent) de votre vie)
Source/en $is_it the worst headache (of your life | (you've | you have) ever had)
Source/en would you (say (it's | this is) | call it) the (worst | most severe | most painful) headache (you've ever had | of your life)
Source/en $is_it worse than any headache you've ?ever had ?before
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
Source/fr $ça vous est déjà arrivé d'avoir (mal à la tête comme ça | ce genre de maux de tête)
Source/fr $avez_vous déjà eu des (maux de tête | céphalées) (similaires | semblables | comme ça | de ce type)
Source/en ($have_you | $have_you_ever) had (a headache like (this | that) | headaches like this | this (kind | type | sort) of headache | a similar headache) ?$before
Source/en $have_you ?ever (had | experienced) (similar headaches | these headaches | the same (kind | sort) of headache) $before
Source/en has (a headache like this | this kind of headache) ?ever happened ?(to you) before
Target/fr Avez-vous déjà eu un mal de tête comme celui-ci ?
Target/en Have you had a headache like this before?
Target/es ¿Había tenido antes un dolor de cabeza como este?
Target/ar هل أصابكَ صداع مثل هذا من قبل؟
Target/ar/female هل أصابكِ صداع مثل هذا من قبل؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce_que le mal de tête (s'aggrave | augmente | empire)
Source/fr $avez_vous de plus en plus mal à la tête
Source/fr $est_ce_que (le mal de tête (s'intensifie | est de plus en plus fort) | les maux de tête (s'aggravent | empirent))
Source/en (is (the | your) headache | are (the | your) headaches) getting worse
Source/en (has (the | your) headache (got | gotten | become) | is (the | your) headache becoming) (worse | stronger | more (severe | intense))
Source/en is (the | your) headache (worsening | building up | intensifying)
Source/en are the headaches ramping up
Target/fr Le mal de tête s'aggrave-t-il ?
Target/en Is the headache getting worse?
Target/es ¿El dolor de cabeza va a peor?
Target/ar هل يزداد الصداع؟
Answer yes/no
EndUtterance

Utterance
Source/fr (sentez-vous | $est_ce_que vous sentez) venir le mal de tête
Source/fr ($avez_vous | $y_a_t_il) des (signes | prodromes | symptômes) (avant le | qui annoncent le) mal de tête
Ellipsis/fr $avez_vous des signes (annonciateurs | avant-coureurs)
Source/en (can you tell | do you know) when (a | the) headache is (coming | going to come)
Source/en (do you get | is there) any warning ?(signs | symptoms) before (the | a) headache ?(starts | comes on)
Source/en can you feel (a | the) headache coming ?on
Source/fr vous avez une aura avant (la migraine | le mal de tête)
Source/en do you get any warning before (a | the) headache
Source/en can you feel a headache brewing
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
Source/fr $avez_vous du mal à (supporter | regarder) la lumière
Source/fr $est_ce_que la lumière (vous fait mal aux yeux | est (gênante | pénible | insupportable))
Source/fr ?$avez_vous une (gêne | sensibilité | intolérance) à la lumière
Source/en (does ?(the | bright) light | do bright lights) (bother you | hurt ?(your eyes))
Source/en ($are_you | $do_you_feel) ?more sensitive to ?(the | bright) (light | lights)
Source/en ?($do_you_have | $have_you_had) $any (photophobia | (sensitivity to | problems with) ?(the | bright) (light | lights))
Source/en does it hurt to look at ?(the | bright) (light | lights)
Source/en (do you find | $are_you finding) ?(the | bright) (light | lights) (uncomfortable | painful | hard to (bear | tolerate))
Source/en (is ?(the | bright) light | are ?(the | bright) lights) (bothering you | hurting your eyes)
Source/en are your eyes ?more sensitive to ?the light
Source/en ?$do_you_have any (light sensitivity | (aversion to | dislike of) ?bright (light | lights))
Source/en does the light bother your eyes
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
Source/fr $avez_vous du mal à supporter (le bruit | les bruits | les sons forts)
Source/fr ?$avez_vous une (gêne | sensibilité | intolérance) au bruit
Source/en (does ?loud noise | do loud (noises | sounds)) bother you
Source/en $are_you sensitive to ?loud (noise | noises | sound | sounds)
Source/en ?$do_you_have $any (phonophobia | sensitivity to (noise | sound))
Source/en (do you find | $are_you finding) ?loud (noise | noises | sounds) (uncomfortable | painful | hard to (bear | tolerate))
Source/en (is ?the noise | are ?loud (sounds | noises)) bothering you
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
Source/fr $avez_vous (tourné de l'œil | fait un malaise avec perte de connaissance)
Source/fr ($avez_vous été | $êtes_vous (resté | restée)) (inconscient | inconsciente)
Source/fr ?$avez_vous_eu (un évanouissement | des évanouissements | des pertes de connaissance | une perte de conscience)
Source/en (did you (pass out | faint | black out | lose consciousness) | $have_you (passed out | fainted | blacked out | lost consciousness) | were you knocked out) ?(at all)
Source/en ?$have_you_had any (loss of consciousness | blackouts | fainting | faints | syncope)
Source/en (did you | at any point did you) (go unconscious | faint or pass out | faint or black out)
Source/en (were you | $have_you been) (unconscious | out cold) ?(at any point)
Source/en ?$have_you_had any (fainting (episodes | spells) | episodes of (passing out | blacking out) | faints or blackouts)
Source/en did you (pass out | black out | lose consciousness) (at any point | even briefly)
Source/fr vous avez été assommé par le choc
Source/en did you keel over
Source/en have you collapsed
Source/en did you (keel over | flake out | conk out)
Source/en have you keeled over
Source/en did you (keel over | go out cold)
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
Source/fr ($ça vous (donne des vertiges | fait tourner la tête) | $est_ce_que la tête vous tourne)
Source/fr (vous arrive-t-il | $ça vous arrive) d'avoir (des vertiges | la tête qui tourne)
Source/en ?($do_you_feel | $are_you | feeling) (dizzy | light-headed | lightheaded | giddy | woozy) ?(at all | $at_the_moment)
Source/en ($do_you_feel | $are_you | do you get) ?(a bit) (dizzy or light-headed | light-headed or dizzy | dizzy or lightheaded)
Source/en (do you ?ever (get | go) | does it make you ?feel) (dizzy | giddy | light-headed)
Source/en (is your head | does your head feel) (swimming | swimmy | woozy)
Source/en do you feel light in the head
Source/en do you come over (lightheaded | dizzy | giddy)
Source/en does your head swim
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
Source/fr $avez_vous (la sensation | l'impression) (que (les murs | les objets | les choses) tournent | d'être (sur | dans) un manège)
Source/en ((does it | do you) feel (as if | like | as though) (the room | everything) is | is (the room | everything)) (spinning | moving | going round) ?(around you)
Source/en $is_it a spinning (feeling | sensation)
Source/en (does the room | do things | does everything) ?(seem to) (spin | go round | go round and round) ?(around you)
Source/en $is_it like (being on a (merry-go-round | roundabout) | the (room | world) is spinning)
Source/fr ça tourne comme un manège
Source/en is everything going round and round
Source/en do things whirl around you
Target/fr Avez-vous l'impression que tout tourne ?
Target/en Does it feel as if the room is spinning?
Target/es ¿Siente que todo da vueltas?
Target/ar هل تشعر بأن المكان يدور من حولكَ؟
Target/ar/female هل تشعرين بأن المكان يدور من حولكِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (l'impression que vous allez | failli) vous évanouir
Source/fr ?$avez_vous (des lipothymies | une sensation de malaise)
Source/fr (vous sentez-vous | $est_ce_que vous vous sentez) (partir | sur le point de vous évanouir | au bord du malaise)
Source/fr $avez_vous (l'impression que vous allez | failli) (tomber dans les pommes | perdre connaissance)
Source/en $do_you_feel (faint | (as if | like) (you might | you're going to | you were going to) (faint | pass out | collapse)) ?(at all)
Source/en $do_you_feel (close to (fainting | passing out) | (like | as though) you're about to (faint | pass out | black out))
Source/en (did you (nearly | almost) (faint | pass out) | $have_you (nearly | almost) (fainted | passed out))
Source/fr vous vous sentez partir
Source/en do you feel you're going to keel over
Source/en did you feel you were going to keel over
Source/en do you come over faint
Target/fr Vous sentez-vous près de vous évanouir ?
Target/en Do you feel as if you might faint?
Target/es ¿Siente que se va a desmayar?
Target/ar هل تشعر بأنه سيُغمى عليكَ؟
Target/ar/female هل تشعرين بأنه سيُغمى عليكِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (des vertiges | la tête qui tourne) (en vous levant | quand vous vous levez)
Source/fr $est_ce_que (ça | la tête) tourne (quand vous vous (levez | mettez debout) | au lever)
Source/fr ?$avez_vous des (vertiges | étourdissements) (au lever | en vous mettant debout | orthostatiques)
Source/en ($do_you_feel | do you get) (dizzy | faint | light-headed | lightheaded) (when you (stand | get) up | when you stand | on standing)
Source/en does (standing | getting) up ?(quickly | too fast) make you ?feel (dizzy | light-headed | giddy)
Source/en ?$do_you_have (any (dizziness | light-headedness) | a head rush) (on standing | when you (stand | get) up)
Source/fr vous avez la tête qui tourne au lever
Source/en do you get a head rush (getting | standing) up
Source/en do you feel (woozy | wobbly) (on standing | when you get up)
Source/en do you go (giddy | woozy | dizzy) (getting out of a chair | on standing)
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
Source/fr $est_ce_que vous (manquez de force | êtes faible) d'un seul côté
Source/fr ?$avez_vous ((une faiblesse | moins de force | perdu de la force) d'un seul côté)
Source/en ?($do_you_have | $have_you_had) $any (weakness (on | down) one side ?(of (your | the) body) | (one-sided | unilateral) weakness)
Source/en (does one side ?(of your body) feel | is one side ?(of your body)) (weak | weaker ?(than the other))
Source/en $have_you lost ?(the | any) (strength | power) (on | down) one side
Source/en ($are_you | $do_you_feel) (weak | weaker) (on | down) one side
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
Source/fr $avez_vous (le visage qui tombe | le visage (de travers | asymétrique) | la bouche (tordue | qui tombe))
Source/en (has your (face | mouth) (drooped | dropped) | did your (face | mouth) droop)
Source/en ?($do_you_have | $have_you_had) $any (facial (droop | drooping | asymmetry) | drooping of your face)
Source/en (does your (face | smile | mouth) look | is your (face | smile | mouth)) (lopsided | droopy | crooked | uneven)
Source/en (is your face (drooping | sagging) | does your face look like it has dropped)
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
Source/fr ?$présentez_vous des (fourmis | picotements) ou ?(des | un) (engourdissement | engourdissements) ?(quelque part)
Source/fr ?$présentez_vous des engourdissements ou ?des (fourmillements | picotements)
Source/en ?($do_you_have | $have_you_had) $any ((tingling | pins and needles) (or | and) ?any numbness | numbness (or | and) ?any (tingling | pins and needles) | ((change | changes) in | altered) sensation) ?(anywhere | at all)
Source/en does (anywhere | any part of your body) feel (numb or tingly | tingly or numb)
Source/en ?$have_you_had any (funny | odd | strange) sensations like (pins and needles | tingling) or numbness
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
Source/fr $ça (fourmille | picote) $$numb
Source/fr ($présentez_vous des engourdissements | $avez_vous (moins de | perdu de la) sensibilité) $$numb
Ellipsis/fr ?et $$numb
Source/en ?($do_you_have | $have_you_had) $any (tingling ?(or numbness) | numbness ?(or tingling) | pins and needles | loss of (feeling | sensation)) $$numb
Source/en ?$do_you_have (a (numb | tingly | prickly) feeling | any (pins and needles or numbness | numbness or pins and needles | (reduced | altered) sensation)) $$numb
Source/en $have_you lost ?any (feeling | sensation) $$numb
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
Source/fr ($est_ce_que vous manquez de force | $avez_vous (perdu de la force | une baisse de force)) $$numb
Ellipsis/fr ?et $$numb
Source/en ?($do_you_have | $have_you_had) $any (weakness | loss of (power | strength)) $$numb
Source/en ($have_you lost ?any (strength | power) | $do_you_have less (strength | power) | $do_you_feel weak) $$numb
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
Source/fr $est_ce_que (la | votre) (marche | démarche) est (normale | stable)
Source/fr (marchez-vous | $est_ce_que vous marchez) (comme d'habitude | correctement)
Source/en ($can_you walk | $are_you walking) (normally | OK | okay | fine | steadily | in a straight line)
Source/en $are_you steady on your feet
Source/en (how is | how's) your walking
Source/en (is your walking | has your walking been) (OK | normal | all right | steady)
Source/en ($can_you walk | $are_you walking) (properly | as usual | straight | as you normally do)
Target/fr Marchez-vous normalement ?
Target/en Can you walk normally?
Target/es ¿Camina con normalidad?
Target/ar هل تمشي بشكل طبيعي؟
Target/ar/female هل تمشين بشكل طبيعي؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((vous sentez-vous | $est_ce_que vous vous sentez) | $êtes_vous | $avez_vous été) (confus | confuse | désorienté | désorientée)
Source/fr $avez_vous (les idées (confuses | embrouillées) | l'esprit (confus | embrouillé) | eu des (moments | épisodes) de confusion)
Source/en ($do_you_feel | $have_you been | $are_you) (confused | muddled | disorientated | disoriented) ?(at all)
Source/en ?$have_you_had any confusion
Source/en ($do_you_feel | $have_you been ?getting) (mixed up | more confused than usual | confused or disorientated)
Source/en is your thinking (muddled | jumbled | confused)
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
Source/fr $avez_vous (tendance à (somnoler | vous assoupir) | du mal à rester (éveillé | éveillée) | tout le temps envie de dormir)
Source/en ($are_you | $do_you_feel | $have_you been) ?more (sleepy | drowsy) ?(than usual)
Source/en ?$have_you_had any drowsiness
Source/en (do you keep (dozing | nodding) off | ($are_you struggling | $is_it hard) to stay awake)
Source/en ($are_you | $do_you_feel) (unusually (sleepy | drowsy) | sleepier than (usual | normal))
Target/fr Avez-vous plus sommeil que d'habitude ?
Target/en Are you more sleepy than usual?
Target/es ¿Tiene más sueño de lo normal?
Target/ar هل تشعر بالنعاس أكثر من المعتاد؟
Target/ar/female هل تشعرين بالنعاس أكثر من المعتاد؟
Answer yes/no
EndUtterance

Utterance
Source/fr (savez-vous | $est_ce_que vous savez) où (vous êtes | nous sommes | on est)
Source/fr (savez-vous | $est_ce_que vous savez) (où vous vous trouvez | dans quel endroit nous sommes)
Source/en (do you know | can you tell me) where (you are | we are) ?now
Source/en do you know (what this place is | what place this is | what building we're in)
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
Source/fr ($dites_moi la date d'aujourd'hui | (nous sommes le combien | on est quelle date) ?aujourd'hui)
Source/en $what_is (today's date | the date ?today)
Source/en do you know (the date | what the date is)
Source/en (what date is it ?today | can you tell me (today's date | what the date is today))
Source/en can you tell me what date it is
Target/fr Quelle est la date d'aujourd'hui ?
Target/en What is today's date?
Target/es ¿Qué fecha es hoy?
Target/ar ما تاريخ اليوم؟
Answer date
EndUtterance

Utterance
Source/fr (vous êtes-vous | $est_ce_que vous vous êtes) mordu la langue
Source/fr ?$y_a_t_il une morsure de langue
Source/fr ($avez_vous mordu votre langue | $avez_vous_eu une morsure de la langue)
Source/en did you bite your tongue
Source/en any tongue biting
Source/en ($have_you bitten ?(the side of) your tongue | was your tongue bitten)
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
Source/fr (vous êtes-vous | $est_ce_que vous vous êtes) (uriné | fait pipi) dessus
Source/fr ?$avez_vous_eu (des pertes d'urines ou de selles | une incontinence urinaire ou fécale)
Source/en ($have_you lost | did you lose) control of your (bladder ?(or (bowel | bowels)) | bowel | bowels)
Source/en did you wet yourself
Source/en ?$have_you_had any loss of bladder or bowel control
Source/en ($have_you (wet or soiled | soiled) yourself | did you (soil | wet or soil) yourself)
Source/en ?$have_you_had any ((bladder or bowel | bowel or bladder) (incontinence | accidents) | incontinence of urine or stool)
Source/en have you lost control of your waterworks or bowels
Source/en any incontinence of wee or poo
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
Source/fr ?$avez_vous une perte de sensibilité (entre les jambes | au niveau (du périnée | des parties génitales))
Source/en ?$do_you_have $any (numbness (between your legs | around your (bottom | back passage | genitals) | in the saddle area) | saddle (anaesthesia | numbness))
Source/en (does it feel | $is_it | $are_you) numb (around your (bottom | back passage | private parts | anus) | when you wipe ?yourself)
Source/en ?$have_you_had any loss of (feeling | sensation) (between your legs | around your (back passage | genitals) | in the saddle area)
Source/fr vous avez le périnée (endormi | engourdi)
Source/en any numbness (round | around) your back passage
Source/en any numbness down below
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
Source/fr ($avez_vous perdu la vision | $est_ce_que votre vue a disparu) ?(même (un instant | brièvement))
Source/fr ?$avez_vous_eu une (amaurose | cécité) ?transitoire
Source/en $have_you lost ?(any of) your (sight | vision)
Source/en ?($have_you_had | $do_you_have) any (loss of ?your (vision | sight) | (vision | visual | sight) loss)
Source/en (did your (vision | sight) go | has your (vision | sight) gone) (black | dark | completely) ?(at any point)
Source/en (did you lose your (sight | vision) | did you go blind) ?(even for a moment | temporarily)
Source/en did your vision black out
Source/en has your vision blacked out at any point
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
Source/fr (voyez-vous | $est_ce_que vous voyez) (?(les choses | tout) en double)
Source/en (?do you see | $are_you seeing) double
Source/en ?($do_you_have | $have_you_had) $any (double vision | diplopia)
Source/en ($have_you been seeing double | do things look double)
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
Source/fr (voyez-vous | $est_ce_que vous voyez) (correctement | clair | net | comme d'habitude)
Source/fr ((au niveau de la | côté) (vue | vision) ça va | $est_ce_que (la | votre) (vue | vision) est (normale | bonne))
Source/en $can_you see (normally | OK | okay | clearly | properly)
Source/en is your (vision | eyesight | sight) (OK | okay | normal | fine | all right)
Source/en (how is | how's) your (vision | eyesight)
Source/en (has your (vision | eyesight) been | is your (vision | eyesight) still) (OK | normal | all right | clear)
Source/en (what's your (vision | eyesight) like | (everything | all) (OK | fine) with your (vision | eyesight))
Source/fr la vue ça va
Target/fr Voyez-vous normalement ?
Target/en Can you see normally?
Target/es ¿Ve con normalidad?
Target/ar هل ترى بشكل طبيعي؟
Target/ar/female هل ترين بشكل طبيعي؟
Answer yes/no
EndUtterance

Utterance
Source/fr (portez-vous | $est_ce_que vous portez) (des lunettes ?(ou des lentilles) | des lentilles)
Source/fr $avez_vous (des lunettes ?(de vue) | des (lentilles | verres) de contact | une correction visuelle)
Source/en ?do you (wear | use | need) (glasses ?(or (contact lenses | contacts)) | contact lenses | contacts)
Source/en (do you ?(normally | usually) wear | $do_you_have) (specs | spectacles | eyeglasses | reading glasses | lenses | glasses or lenses)
Target/fr Portez-vous des lunettes ou des lentilles ?
Target/en Do you wear glasses or contact lenses?
Target/es ¿Usa gafas o lentes de contacto?
Target/ar هل تستخدم نظارة أو عدسات لاصقة؟
Target/ar/female هل تستخدمين نظارة أو عدسات لاصقة؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (fait contrôler votre vue | vu un (ophtalmologue | ophtalmo)) ?$récemment
Source/fr $avez_vous (fait | eu) un (contrôle de la vue | bilan ophtalmologique | examen de la vue) ?$récemment
Source/en $have_you (had (your eyes (tested | checked) | (an | a recent | any) eye (test | check)) | (seen | been to) (an | the) optician) ?$recently
Source/en $have_you (had (a sight test | an eye exam | your (vision | eyesight) checked) | seen an (optometrist | eye doctor)) $recently
Source/en have you been to (specsavers | the optician) (lately | recently)
Target/fr Avez-vous fait contrôler votre vue récemment ?
Target/en Have you had your eyes tested recently?
Target/es ¿Le han revisado la vista últimamente?
Target/ar هل فحصتَ نظركَ مؤخرًا؟
Target/ar/female هل فحصتِ نظركِ مؤخرًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (reçu quelque chose | un corps étranger | reçu un produit) dans l'œil
Source/fr ($est_ce_que quelque chose est (entré | rentré) | $avez_vous (eu | reçu) une (poussière | projection)) dans l'œil
Source/en (did (something | anything) (get | go) | $have_you got (something | anything)) (in | into) your eye
Source/en did you get (anything | something | any (dust | grit | chemicals)) in your eye
Source/en (did anything (splash | fly) | could something have got) (in | into) your eye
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
Source/fr ((au niveau de l' | côté) audition ça va | $est_ce_que votre audition est (normale | bonne) | $est_ce_que vous entendez comme d'habitude)
Source/en $can_you hear (normally | properly)
Source/en is your hearing (OK | okay | normal | fine | all right)
Source/en (how is | how's) your hearing
Source/en (has your hearing been (OK | normal | all right) | what's your hearing like | is your hearing the same as usual)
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
Source/fr $avez_vous (introduit | enfoncé) (quelque chose | un objet) dans (l'oreille | vos oreilles)
Source/en $have_you put (anything | something) (in | into) your (ear | ears)
Source/en (do you use | $have_you (used | been using)) ?any (cotton buds | Q-tips)
Source/en ($have_you (stuck | poked | been poking | inserted) | did you (put | stick)) (anything | something) (in | into) your (ear | ears)
Target/fr Avez-vous mis quelque chose dans votre oreille ?
Target/en Have you put anything in your ear?
Target/es ¿Se ha metido algo en el oído?
Target/ar هل أدخلتَ شيئًا في أذنكَ؟
Target/ar/female هل أدخلتِ شيئًا في أذنكِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((vous êtes-vous | $est_ce_que vous vous êtes) (baigné | baignée) | $êtes_vous (allé | allée) à la piscine | $avez_vous nagé) ?$récemment
Source/fr $avez_vous (fait de la natation | été à la piscine) ?$récemment
Source/en ($have_you been | did you go) swimming ?$recently
Source/en $have_you (been in (a pool | a swimming pool | the sea) | done any swimming | had a swim) ?$recently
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
Source/fr (allez-vous | $est_ce_que vous allez) (régulièrement | souvent) chez le dentiste
Source/en do you (see | go to) (a | the | your) dentist ?regularly
Source/en (do you (have | go for) regular dental (check-ups | checks) | $are_you up to date with the dentist)
Target/fr Voyez-vous régulièrement un dentiste ?
Target/en Do you see a dentist regularly?
Target/es ¿Va al dentista con regularidad?
Target/ar هل تراجع طبيب الأسنان بانتظام؟
Target/ar/female هل تراجعين طبيب الأسنان بانتظام؟
Answer yes/no
EndUtterance

# More ways to say sentences that a variable gives

Utterance
Source/en are your sinuses (painful | sore)
Target/fr Avez-vous mal autour du nez et du front ?
Target/en Do you have pain around your nose and forehead?
EndUtterance

Utterance
Source/en are your ears sore
Source/en is your ear throbbing
Target/fr Avez-vous mal à l'oreille ?
Target/en Do you have ear pain?
EndUtterance

Utterance
Source/en anything leaking from (the | your) ear
Source/en any gunk coming out of your ear
Source/en is your ear (runny | weeping)
Source/en any gunk coming out of (the | your) ear
Target/fr Avez-vous un écoulement de l'oreille ?
Target/en Do you have fluid coming from your ear?
EndUtterance

Utterance
Source/en do your ears feel (blocked | full)
Source/en are your ears bunged up
Source/en do your ears feel blocked
Target/fr Avez-vous l'oreille bouchée ?
Target/en Do you have a blocked ear?
EndUtterance

Utterance
Source/fr vous êtes (dur | dure) d'oreille
Source/en is your hearing muffled
Source/en have you gone a bit deaf
Source/en are you hard of hearing
Source/en have you gone ?(a bit) deaf
Target/fr Avez-vous du mal à entendre ?
Target/en Do you have trouble hearing?
EndUtterance

Utterance
Source/fr ça tangue quand vous marchez
Source/fr vous titubez
Source/en are you (off balance | unsteady | wobbly on your feet)
Source/en are you (wobbly on your feet | off balance)
Source/en (are you | do you feel) (wobbly | unsteady) on your (feet | pins)
Source/en how's your balance
Source/en do you feel off balance
Source/en are you staggering
Target/fr Avez-vous des pertes d'équilibre ?
Target/en Do you have trouble with your balance?
EndUtterance

Utterance
Source/en are your eyes streaming
Target/fr Avez-vous les yeux qui coulent ?
Target/en Do you have watery eyes?
EndUtterance

Utterance
Source/fr vous avez des zones endormies
Source/en has anything gone numb
Target/fr Avez-vous des engourdissements ?
Target/en Do you have numbness?
EndUtterance

Utterance
Source/fr vous cherchez vos mots
Source/fr vous avez la parole pâteuse
Source/fr vous bafouillez
Source/en (has your speech been | is your speech) (slurry | garbled)
Source/en how's your speech
Source/en are you struggling to get your words out
Source/en are your words coming out jumbled
Source/en is your speech garbled
Target/fr Avez-vous du mal à parler ?
Target/en Do you have trouble speaking?
EndUtterance

Utterance
Source/fr vous perdez la mémoire
Source/en is your memory patchy
Source/en how's your memory
Source/en are you ?more forgetful
Source/en do things slip your mind
Target/fr Avez-vous des trous de mémoire ?
Target/en Do you have memory problems?
EndUtterance

Utterance
Source/fr vous voyez trouble
Source/fr vous voyez comme dans le brouillard
Source/en has your (vision | sight | eyesight) gone (fuzzy | misty | hazy)
Source/en are things blurry
Source/en is your (sight | vision) misty
Source/en is everything out of focus
Target/fr Avez-vous la vue floue ?
Target/en Do you have blurred vision?
EndUtterance

Utterance
Source/fr vous voyez des (flashs | zigzags lumineux)
Source/en any sparkles or shimmering in your vision
Target/fr Avez-vous des éclairs devant les yeux ?
Target/en Do you have flashes of light in your vision?
EndUtterance

Utterance
Source/fr vous avez convulsé
Target/fr Avez-vous eu des convulsions récemment ?
Target/en Have you had seizures recently?
EndUtterance

Utterance
Source/en do you suffer with headaches
Source/en are you a headachy person
Target/fr Avez-vous des maux de tête ?
Target/en Do you have headaches?
EndUtterance

Utterance
Source/en any tingling anywhere
Source/en any (prickling | prickly) (feeling | sensation)
Target/fr Avez-vous des fourmillements ?
Target/en Do you have tingling?
EndUtterance

Utterance
Source/en does your arm (feel | go) dead
Target/fr Avez-vous des fourmillements ou un engourdissement dans les bras ?
Target/en Do you have tingling or numbness in your arms?
EndUtterance

Utterance
Source/en do your hands go (to sleep | dead)
Target/fr Avez-vous des fourmillements ou un engourdissement dans les mains ?
Target/en Do you have tingling or numbness in your hands?
EndUtterance

Utterance
Source/en do your feet go (to sleep | dead)
Target/fr Avez-vous des fourmillements ou un engourdissement dans les pieds ?
Target/en Do you have tingling or numbness in your feet?
EndUtterance

Utterance
Source/en does your face feel numb ?(like after the dentist)
Target/fr Avez-vous des fourmillements ou un engourdissement dans le visage ?
Target/en Do you have tingling or numbness in your face?
EndUtterance

Utterance
Source/en have you lost any (power | strength) in your limbs
Target/fr Avez-vous une faiblesse dans un bras ou une jambe ?
Target/en Do you have weakness in an arm or leg?
EndUtterance

Utterance
Source/en is (it | the pain) (round | around) the temples
Target/fr Avez-vous mal aux tempes ?
Target/en Does it hurt at your temples?
EndUtterance

Utterance
Source/en is the pain above the eyebrows
Target/fr Avez-vous mal au front ?
Target/en Does it hurt at the front of your head?
EndUtterance

Utterance
Source/en is it your whole head
Target/fr Avez-vous mal dans toute la tête ?
Target/en Does it hurt all over your head?
EndUtterance

Utterance
Source/en have you got a crick in your neck
Target/fr Avez-vous la nuque raide ?
Target/en Do you have a stiff neck?
EndUtterance

Utterance
Source/en any (whistling | hissing | whistling or hissing) in your ears
Target/fr Avez-vous des bourdonnements d'oreille ?
Target/en Do you have ringing in your ears?
EndUtterance

Utterance
Source/en do your legs feel like jelly
Source/en have your legs lost their strength
Target/fr Avez-vous moins de force dans les jambes ?
Target/en Do you have weakness in your legs?
EndUtterance

Utterance
Source/en do you feel befuddled
Target/fr Vous sentez-vous confus ?
Target/en Do you feel confused?
EndUtterance

Utterance
Source/en (are you | do you feel) trembly
Target/fr Avez-vous des tremblements ?
Target/en Do you have shaking?
EndUtterance
