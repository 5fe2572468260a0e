# The belly: nausea and vomiting, stools, eating and drinking.
# Every line is model-written. No interpreter or clinician has reviewed it.

Origin model-written

Domain
Name abdomen
SourceLanguage fr en
TargetLanguages fr en es ar
EndDomain

# Symptoms

TrLex $$digestive source/fr="$des nausées | $de_la nausée | envie de vomir | des envies de vomir | une sensation de nausée" source/en="$any (nausea | sickness | queasiness) | (a | any) (sick | queasy) feeling | $any (feelings | waves) of (nausea | sickness)" fr="des nausées" en="nausea" es="náuseas" ar="غثيان"
TrLex $$digestive source/fr="$des vomissements | des épisodes de vomissement | un vomissement" source/en="$any (vomiting | emesis) | $any (episodes | bouts) of vomiting | any (throwing up | puking)" fr="des vomissements" en="vomiting" es="vómitos" ar="قيء"
TrLex $$digestive source/fr="$de_la diarrhée | $des (diarrhées | selles (liquides | molles)) | la (courante | chiasse) | un transit accéléré | des épisodes de diarrhée" source/en="$any (diarrhoea | diarrhea | loose (stool | stools | motions)) | $any (runny (poo | poop | stools) | loose (bowels | bowel movements | poo) | diarrhoea or loose stools | (bouts | episodes) of (diarrhoea | diarrhea))" fr="la diarrhée" en="diarrhoea" es="diarrea" ar="إسهال"
TrLex $$digestive source/fr="$de_la constipation | un transit (ralenti | paresseux) | $des_problèmes de constipation" source/en="$any constipation | $problems with constipation" fr="de la constipation" en="constipation" es="estreñimiento" ar="إمساك"
TrLex $$digestive source/fr="$des ballonnements | le ventre (gonflé | ballonné) | un météorisme | une sensation de ballonnement | une distension abdominale" source/en="$any (bloating | abdominal distension) | a (swollen | bloated) (belly | tummy) | (a | any) bloated feeling | $any (tummy | stomach | abdominal) bloating" fr="des ballonnements" en="bloating" es="hinchazón abdominal" ar="انتفاخ في البطن"
TrLex $$digestive source/fr="$des (brûlures d'estomac | aigreurs) | $un pyrosis | des (aigreurs d'estomac | brûlures gastriques)" source/en="$any (heartburn | indigestion | dyspepsia) | $any (heartburn or indigestion | indigestion or heartburn | acid indigestion)" fr="des brûlures d'estomac" en="heartburn" es="ardor de estómago" ar="حرقة في المعدة"
TrLex $$digestive source/fr="$des (remontées acides | régurgitations) | ?(du | un | des) (reflux ?(gastrique | gastro-œsophagien) | RGO) | des (renvois | reflux) acides | de l'acidité qui remonte ?(dans la gorge)" source/en="acid coming up into your throat | $any (?acid reflux | regurgitation) | $any (acid coming (up | back up) | waterbrash)" fr="des remontées acides" en="acid coming up into your throat" es="reflujo ácido" ar="ارتجاع حمضي"
TrLex $$digestive source/fr="$des (crampes (au ventre | abdominales | d'estomac) | coliques) | des (spasmes | crampes) (dans le ventre | à l'estomac)" source/en="$any (belly | tummy | stomach | abdominal) (cramps | cramping) | $any (cramps | cramping | griping | spasms) in $your (tummy | belly | stomach | abdomen)" fr="des crampes au ventre" en="belly cramps" es="retortijones" ar="مغص"
TrLex $$digestive source/fr="$du_mal_à (avaler | déglutir) | $une dysphagie | $des troubles de la déglutition | des problèmes (pour avaler | de déglutition) | des blocages en avalant" source/en="$trouble swallowing | $any dysphagia | $any swallowing (problems | difficulties) | $any food (sticking | getting stuck) when you swallow" fr="du mal à avaler" en="trouble swallowing" es="dificultad para tragar" ar="صعوبة في البلع"
TrLex $$digestive source/fr="$du sang dans (les | vos) selles | $des (rectorragies | selles sanglantes) | du sang (dans le caca | quand vous allez à la selle | en allant à la selle) | des saignements (par l'anus | rectaux)" source/en="$any (blood in $your (stool | stools | poo | motions | diarrhoea | diarrhea) | rectal bleeding | bleeding from $your (bottom | back passage) | blood when you (pass stool | wipe | open your bowels)) | $any (bloody (stools | bowel movements) | blood (in | mixed in with) $your (poop | faeces | feces | bowel movements) | PR bleeding | blood from $your (back passage | rectum))" fr="du sang dans les selles" en="blood in your stool" es="sangre en las heces" ar="وجود دم في البراز"
TrLex $$digestive source/fr="$des selles noires | $du méléna | des selles (noirâtres | noires comme du goudron) | du sang (noir | digéré) dans les selles" source/en="$any ((black | tarry | dark) (stool | stools | poo) | melaena | melena) | $any (black (tarry | sticky) (stools | poo) | black (poop | motions | bowel movements) | (stools | poo) like tar)" fr="des selles noires" en="black stools" es="heces negras" ar="براز أسود"
TrLex $$digestive source/fr="($des glaires | $du mucus) dans (les | vos) selles | $des selles glaireuses | des glaires quand vous allez à la selle" source/en="$any (slime | mucus) in $your (stool | stools | poo) | $any (slimy (stools | poo) | mucus (in your (motions | poop | bowel movements) | from your back passage | when you open your bowels))" fr="des glaires dans les selles" en="slime in your stool" es="moco en las heces" ar="وجود مخاط في البراز"
TrLex $$digestive source/fr="la peau ou les yeux jaunes | la peau jaune | les yeux jaunes | $une jaunisse | $un ictère | le (teint | blanc des yeux) jaune | un jaunissement (de la peau | des yeux)" source/en="$any (yellow (skin ?(or eyes) | eyes) | jaundice | yellowing of $your (skin | eyes)) | (a | any) yellow (tinge | colour) (to | in) $your (skin | eyes) | $any yellowing of the whites of your eyes" fr="la peau ou les yeux jaunes" en="yellow skin or eyes" es="la piel o los ojos amarillos" ar="اصفرار الجلد أو العينين"

ApplyTemplate symptom_now "$$digestive"
ApplyTemplate symptom_lately "$$digestive"
ApplyTemplate symptom_since "$$digestive"
ApplyTemplate symptom_before "$$digestive"

Utterance
Source/fr ?($présentez_vous | $avez_vous_eu) ($des douleurs abdominales | $une douleur abdominale | $des maux de ventre)
Source/fr $est_ce_que le ventre ?vous fait mal
Source/fr (votre ventre est-il | $est_ce_que (le | votre) ventre est | $avez_vous le ventre) douloureux
Source/fr (souffrez-vous | $est_ce_que vous souffrez) (du ventre | de maux de ventre | de douleurs abdominales)
Source/fr $avez_vous mal au (bide | bidon)
Source/fr ?$avez_vous des douleurs (au niveau (abdominal | de l'abdomen) | digestives)
Source/fr $ça vous (fait mal | lance) (au | dans le) ventre
Source/en ?($do_you_have | $have_you_had) ($any abdominal (pain | pains | discomfort) | $a (tummy | belly | stomach) ache | $a stomachache)
Source/en (does your (tummy | belly | stomach) (hurt | ache) | is your (tummy | belly | stomach) (hurting | aching | sore | painful)) ?(at all)
Source/en ?($do_you_have | $have_you_had) (a sore (tummy | stomach | belly) | a bellyache | any (tummy | belly | stomach) (aches | discomfort))
Source/en has your (tummy | belly | stomach) been (sore | hurting | painful | aching)
Source/en any (aches or pains | pain or discomfort) in your (tummy | belly | abdomen | stomach)
Source/en any pain in your (gut | guts)
Source/en is your (stomach | tummy) giving you grief
Target/fr Avez-vous mal au ventre ?
Target/en Do you have pain in your belly?
Target/es ¿Tiene dolor en el abdomen?
Target/ar هل تشعر بألم في البطن؟
Target/ar/female هل تشعرين بألم في البطن؟
Target/fa آیا شکمتان درد می‌کند؟
Target/sq A keni dhimbje barku?
Target/ti ኣብ ከብድኻ ቃንዛ ኣለካ ድዩ?
Target/ti/female ኣብ ከብድኺ ቃንዛ ኣለኪ ድዩ?
Target/uk У вас болить живіт?
Answer yes/no
Key
EndUtterance

Utterance
Source/fr ($êtes_vous | (vous sentez-vous | $est_ce_que vous vous sentez)) (nauséeux | nauséeuse | barbouillé | barbouillée)
Source/fr ($ça | $est_ce_que $la_douleur) vous donne (la nausée | des nausées | envie de vomir | mal au cœur)
Source/fr $avez_vous (l'impression que vous allez vomir | la sensation de devoir vomir | envie de rendre)
Source/fr $avez_vous (l'estomac (barbouillé | retourné) | le cœur au bord des lèvres)
Source/fr (vous sentez-vous | $est_ce_que vous vous sentez) (écœuré | écœurée | sur le point de vomir)
Source/en ?($do_you_feel | feeling) (nauseous | nauseated | queasy) ?(at all | with it)
Source/en ($do_you_feel | feeling) (sick | like (you want to vomit | vomiting | throwing up)) ?(at all | with it)
Source/en $are_you (nauseous | nauseated)
Source/en ($do_you_feel | $are_you) (sick to your stomach | sickly | a bit (queasy | nauseous))
Source/en $do_you_feel (like | as if | as though) (you're going to | you might | you could | you need to) (be sick | throw up | vomit | puke)
Source/en (does it make | has it been making) you ?feel (nauseous | queasy | nauseated)
Source/en does (it | $the_pain) make you feel sick
Source/en do you (get | ever feel) (queasy | nauseous | the urge to vomit)
Source/fr vous avez des haut-le-cœur
Source/en do you feel like you're going to (hurl | spew)
Source/en (are you feeling | do you feel) sick to your stomach
Source/en do you feel sicky
Target/fr Avez-vous des nausées ?
Target/en Do you have nausea?
Target/es ¿Tiene náuseas?
Target/ar هل تعاني من غثيان؟
Target/ar/female هل تعانين من غثيان؟
Target/fa آیا حالت تهوع دارید؟
Target/sq A keni të përziera?
Target/ti ዕግርግር ይብለካ ዶ?
Target/ti/female ዕግርግር ይብለኪ ዶ?
Target/uk Вас нудить?
Answer yes/no
Key
EndUtterance

Utterance
Source/fr ?($présentez_vous | $avez_vous_eu) ($des nausées ?(ou | et) $des vomissements | $des vomissements ?(ou | et) $des nausées)
Source/fr $avez_vous (envie de vomir | des nausées | la nausée) ou $avez_vous vomi
Source/fr $avez_vous vomi ou eu (des nausées | envie de vomir | mal au cœur)
Source/fr ($ça s'accompagne | $est_ce accompagné) de nausées (ou | et) ?de vomissements
Source/fr ?$avez_vous des nausées (ou | et) ?des vomissements (associés | avec ça)
Source/fr ?$avez_vous envie de vomir ou des vomissements
Source/en ?($do_you_have | $have_you_had) $any ((nausea | sickness) ?(or | and) ?any vomiting | vomiting ?(or | and) ?any (nausea | feeling (sick | nauseous))) ?(at all | with it)
Source/en $have_you (felt sick or ?actually been sick | been sick or felt sick | been feeling sick or vomiting)
Source/en ?$are_you feeling (sick | nauseous | queasy) or (being sick | vomiting | throwing up)
Source/en $have_you (vomited | thrown up) or felt (sick | nauseous | like vomiting)
Source/en ?$have_you_had $problems with (nausea | sickness | feeling sick) or (vomiting | being sick)
Source/en ?$have_you_had any (nausea or throwing up | vomiting or sickness | queasiness or vomiting)
Target/fr Avez-vous des nausées ou des vomissements ?
Target/en Do you have nausea or vomiting?
Target/es ¿Tiene náuseas o vómitos?
Target/ar هل تعاني من غثيان أو قيء؟
Target/ar/female هل تعانين من غثيان أو قيء؟
Answer yes/no
EndUtterance

# Where in the belly

TrLex $$belly source/fr="(en | dans le) haut du ventre | (à | au niveau de | au creux de) l'estomac | (à | dans) l'épigastre | au-dessus du nombril | (au | dans le) creux épigastrique | dans la partie haute (du ventre | de l'abdomen)" source/en="(in | at) (the | your) (upper (belly | tummy | abdomen) | top of (the | your) (belly | tummy | stomach) | epigastrium) | in the (upper part of your (tummy | belly | stomach | abdomen) | pit of your stomach | epigastric (area | region)) | high up in your (tummy | belly) | above (the | your) belly button" fr="en haut du ventre" en="in the upper belly" es="en la parte alta del abdomen" ar="في أعلى البطن"
TrLex $$belly source/fr="(en | dans le | au) bas ?du ventre | dans (l'hypogastre | le pelvis) | (sous le | en dessous du) nombril | au-dessus du pubis | au niveau du bas-ventre | dans la partie basse (du ventre | de l'abdomen)" source/en="(in | at) (the | your) (lower (belly | tummy | abdomen) | bottom of (the | your) (belly | tummy) | pelvis) | low down in your tummy | in the (lower part of your (tummy | belly | stomach | abdomen) | suprapubic (area | region)) | below (the | your) belly button" fr="en bas du ventre" en="in the lower belly" es="en la parte baja del abdomen" ar="في أسفل البطن"
TrLex $$belly source/fr="(autour | au niveau) (du nombril | de l'ombilic) | (près du | vers le) nombril | en péri-ombilical" source/en="(around | near) (the | your) (navel | belly button | umbilicus) | around (the | your) tummy button | in the periumbilical (area | region)" fr="autour du nombril" en="around the navel" es="alrededor del ombligo" ar="حول السرة"
TrLex $$belly source/fr="au (milieu | centre) du ventre" source/en="in the (middle | centre) of (the | your) (belly | tummy | abdomen)" fr="au milieu du ventre" en="in the middle of the belly" es="en el centro del abdomen" ar="في وسط البطن"
TrLex $$belly source/fr="en haut à droite ?(du ventre) | (à | dans) l'hypochondre droit | sous les côtes à droite | à droite sous les côtes" source/en="in the (upper right ?(belly | tummy | abdomen) | right upper quadrant) | under (the | your) right ribs | (at | in) the top right of your (tummy | belly | stomach) | under (the | your) ribs on the right" fr="en haut à droite du ventre" en="in the upper right belly" es="en la parte alta derecha del abdomen" ar="في أعلى البطن من الجهة اليمنى"
TrLex $$belly source/fr="en haut à gauche ?(du ventre) | (à | dans) l'hypochondre gauche | sous les côtes à gauche | à gauche sous les côtes" source/en="in the (upper left ?(belly | tummy | abdomen) | left upper quadrant) | under (the | your) left ribs | (at | in) the top left of your (tummy | belly | stomach) | under (the | your) ribs on the left" fr="en haut à gauche du ventre" en="in the upper left belly" es="en la parte alta izquierda del abdomen" ar="في أعلى البطن من الجهة اليسرى"
TrLex $$belly source/fr="en bas à droite ?(du ventre) | (en | dans la) fosse iliaque droite | dans le bas-ventre à droite" source/en="in the (lower right ?(belly | tummy | abdomen) | right (lower quadrant | iliac fossa)) | (at | in) the bottom right of your (tummy | belly | stomach) | low down on the right of your tummy" fr="en bas à droite du ventre" en="in the lower right belly" es="en la parte baja derecha del abdomen" ar="في أسفل البطن من الجهة اليمنى"
TrLex $$belly source/fr="en bas à gauche ?(du ventre) | (en | dans la) fosse iliaque gauche | dans le bas-ventre à gauche" source/en="in the (lower left ?(belly | tummy | abdomen) | left (lower quadrant | iliac fossa)) | (at | in) the bottom left of your (tummy | belly | stomach) | low down on the left of your tummy" fr="en bas à gauche du ventre" en="in the lower left belly" es="en la parte baja izquierda del abdomen" ar="في أسفل البطن من الجهة اليسرى"

Utterance
Source/fr ($avez_vous $mal | $ça fait mal | ($est_ce_que $la_douleur ?elle est | $la_douleur est-elle) ?(située | localisée) | ($est_ce_que $la_douleur ?elle se situe | $la_douleur se situe-t-elle) | $est_ce) ?plutôt $$belly
Source/fr $est_ce (surtout | douloureux) $$belly
Source/fr c'est $$belly que (vous avez mal | ça fait mal)
Source/fr (ressentez-vous | $est_ce_que vous (sentez | ressentez)) $la_douleur $$belly
Ellipsis/fr ?(et | ou | plutôt) $$belly
Source/en (does it hurt | $do_you_have ?any pain | is $the_pain | $is_it) ?(more | mainly) $$belly
Source/en (do you feel | are you feeling | do you get) $the_pain $$belly
Source/en ($is_it (sore | painful) | any (pain | soreness | discomfort)) $$belly
Source/en would you say ($the_pain is | it's) ?mostly $$belly
Ellipsis/en ?(and | or) $$belly
Target/fr Avez-vous mal $$belly ?
Target/en Does it hurt $$belly?
Target/es ¿Le duele $$belly?
Target/ar هل تشعر بألم $$belly؟
Target/ar/female هل تشعرين بألم $$belly؟
Answer yes/no
EndUtterance

Utterance
Source/fr (où | à quel endroit) ($avez_vous mal (au | dans le) ventre | du ventre $avez_vous mal)
Source/fr vous avez mal (où (au | dans le) ventre | au ventre (où | à quel endroit))
Source/fr où dans le ventre
Source/fr (dans quelle (partie | zone | région) | à quel niveau) (du ventre | de l'abdomen) ?($avez_vous mal | se situe la douleur)
Source/fr (montrez-moi | $pouvez_vous me montrer) où vous avez mal (au | dans le) ventre
Source/fr où (se situe | est localisée | se trouve) $la_douleur (abdominale | dans le ventre | au ventre)
Source/fr $est_ce ?plutôt en haut ou en bas du ventre
Source/en (where | whereabouts) ?exactly in (your | the) (belly | tummy | abdomen | stomach) ?(is ($the_pain | it) | does it hurt) ?exactly
Source/en which (part | bit | area) of (your | the) (belly | tummy | abdomen | stomach) ?(hurts | is it)
Source/en (where | whereabouts) (is | do you feel | do you get) (the | this) (tummy | belly | stomach | abdominal) (pain | ache) ?exactly
Source/en (can you | could you) (show me | point to | tell me) where (your (tummy | belly | stomach) hurts | in your (tummy | belly) (it hurts | the pain is))
Source/en (where | whereabouts) (does your (tummy | belly | stomach) hurt | is the pain in your (tummy | belly | stomach | abdomen))
Source/en is (it | the pain) (at the top or the bottom of | high up or low down in) your (tummy | belly | stomach)
Source/fr c'est dans quel coin du ventre
Target/fr À quel endroit du ventre avez-vous mal ?
Target/en Where in your belly is the pain?
Target/es ¿En qué parte del abdomen le duele?
Target/ar في أي مكان من البطن تشعر بالألم؟
Target/ar/female في أي مكان من البطن تشعرين بالألم؟
Answer body map
EndUtterance

Utterance
Source/fr (votre ventre est-il | $est_ce_que (votre | le) ventre est | $avez_vous le ventre) (dur | tendu)
Source/fr $avez_vous (un ventre de bois | le ventre (contracté | dur comme du bois))
Source/en (is your (belly | tummy | abdomen) | does your (belly | tummy | abdomen) feel) (hard | rigid | tense)
Source/en (is your (stomach | tummy) | does your (stomach | tummy) feel) (firm | rock hard | stiff | hard like a board)
Source/en has your (tummy | belly | stomach) gone (hard | rigid)
Source/fr le ventre est dur comme du bois
Target/fr Votre ventre est-il dur ?
Target/en Is your belly hard?
Target/es ¿Tiene el abdomen duro?
Target/ar هل بطنكَ قاسٍ؟
Target/ar/female هل بطنكِ قاسٍ؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($êtes_vous | (vous sentez-vous | $est_ce_que vous vous sentez)) (ballonné | ballonnée)
Source/fr (vous sentez-vous | $est_ce_que vous vous sentez) (gonflé | gonflée) (du | au niveau du) ventre
Source/fr $avez_vous l'impression d'(être (ballonné | ballonnée) | avoir le ventre plein d'air)
Source/en ($do_you_feel | $are_you) bloated
Source/en (does your (tummy | belly | stomach) feel | is your (tummy | belly | stomach)) (bloated | blown up | full of (gas | wind))
Source/en do you (get bloated | tend to bloat)
Target/fr Vous sentez-vous ballonné ?
Target/fr/female Vous sentez-vous ballonnée ?
Target/en Do you feel bloated?
Target/es ¿Nota el abdomen hinchado?
Target/ar هل تشعر بانتفاخ في البطن؟
Target/ar/female هل تشعرين بانتفاخ في البطن؟
Answer yes/no
EndUtterance

# Vomiting

Utterance
Source/fr $avez_vous vomi ?$récemment
Source/fr (vomissez-vous | $est_ce_que vous vomissez)
Source/fr ($ça | $est_ce_que $la_douleur) vous a fait vomir
Source/fr $avez_vous (rendu | dégobillé | gerbé)
Source/fr ($ça vous est arrivé | vous est-il arrivé) de vomir
Source/fr $avez_vous vomi (depuis ?(le début | que ça a commencé) | avec ça | aussi)
Source/fr $êtes_vous (allé | allée) jusqu'à vomir
Source/en ($have_you ?actually (vomited | been vomiting | thrown up | been throwing up | been sick) | did you ?actually (vomit | throw up) | $are_you (vomiting | being sick | throwing up)) ?(at all)
Source/en ($have_you (puked | been puking | barfed) | did you puke) ?(at all)
Source/en has (it | $the_pain) made you (vomit | throw up | physically sick)
Source/en ($have_you been | were you) (physically | actually) sick ?(at all)
Source/en $have_you (vomited | thrown up | been sick) (with (it | this) | since (it | this) started | $recently)
Source/en (did you end up | have you ended up) (vomiting | being sick | throwing up)
Source/fr vous avez remis votre repas
Source/fr vous avez rendu votre repas
Source/en have you been (spewing | hurling)
Source/en have you been (chucking up | spewing)
Source/en have you (spewed | chucked up)
Target/fr Avez-vous vomi ?
Target/en Have you vomited?
Target/es ¿Ha vomitado?
Target/ar هل تقيأتَ؟
Target/ar/female هل تقيأتِ؟
Target/fa آیا استفراغ کرده‌اید؟
Target/sq A keni vjellë?
Target/ti ኣምሊስካ ዶ?
Target/ti/female ኣምሊስኪ ዶ?
Target/uk Ви блювали?
Answer yes/no
Key
EndUtterance

Utterance
Source/fr combien de fois $avez_vous vomi
Source/fr vous avez vomi combien de fois
Source/fr combien de vomissements
Source/fr ?(vous avez eu) combien d'épisodes de (vomissement | vomissements)
Source/fr (à combien de reprises $avez_vous vomi | vous avez vomi à combien de reprises)
Source/en how many times (have you (vomited | been sick | thrown up | been vomiting) | did you (vomit | throw up))
Source/en how many (episodes | bouts) of vomiting ?(have you had)
Source/en how many times (were you sick | have you puked | would you say you've (vomited | been sick))
Source/en (you've been sick | you vomited | you threw up) how many times
Source/fr vous avez rendu combien de fois
Source/en how many times have you (chucked up | spewed)
Source/en how many bouts of (sickness | vomiting) ?(have you had)
Target/fr Combien de fois avez-vous vomi ?
Target/en How many times have you vomited?
Target/es ¿Cuántas veces ha vomitado?
Target/ar كم مرة تقيأتَ؟
Target/ar/female كم مرة تقيأتِ؟
Answer number
EndUtterance

Utterance
Source/fr quand $avez_vous vomi ?(pour la dernière fois)
Source/fr vous avez vomi quand
Source/fr (à quand remonte | de quand date | c'était quand) (le | votre) dernier vomissement
Source/fr c'était quand la dernière fois que vous avez vomi
Source/en when did you ?last (vomit | throw up)
Source/en when (was the last time you (vomited | were sick) | were you last sick)
Source/en when was the last time you (threw up | puked)
Source/en (how long ago did you last (vomit | throw up) | how long is it since you ?last (vomited | were sick))
Source/en when did you last (spew | hurl)
Target/fr Quand avez-vous vomi pour la dernière fois ?
Target/en When did you last vomit?
Target/es ¿Cuándo vomitó por última vez?
Target/ar متى تقيأتَ آخر مرة؟
Target/ar/female متى تقيأتِ آخر مرة؟
Answer duration
EndUtterance

Utterance
Source/fr $avez_vous vomi du sang
Source/fr ?($y_a_t_il | y avait-il | $avez_vous_eu) du sang dans (le vomi | (les | vos) vomissements)
Source/fr ?$avez_vous_eu une hématémèse
Source/fr ?(y avait-il | $est_ce_qu il y avait | $avez_vous vu) du sang (quand vous avez vomi | dans ce que vous avez vomi | dans votre vomi)
Source/fr $est_ce_que (les | vos) vomissements (étaient | sont) (sanglants | teintés de sang)
Source/fr ?$avez_vous_eu des vomissements (de sang | sanglants)
Source/en ($have_you (vomited | thrown up) | did you vomit) ?any blood
Source/en ?($have_you_had | is there) $any (blood in $your (vomit | sick) | haematemesis | hematemesis)
Source/en ($are_you | $have_you been) (vomiting | throwing up | puking) ?up ?any blood
Source/en (was there | did you see | have you seen) ?any blood (when you (vomited | were sick | threw up) | in what you (vomited | threw up))
Source/en (was | is) $your (vomit | sick) (bloody | bloodstained | streaked with blood)
Source/fr des (filets | traces) de sang dans le vomi
Source/en have you been retching up blood
Source/en have you brought up any blood when being sick
Target/fr Avez-vous vomi du sang ?
Target/en Have you vomited blood?
Target/es ¿Ha vomitado sangre?
Target/ar هل تقيأتَ دمًا؟
Target/ar/female هل تقيأتِ دمًا؟
Target/fa آیا خون استفراغ کرده‌اید؟
Target/sq A keni vjellë gjak?
Target/ti ደም ኣምሊስካ ዶ?
Target/ti/female ደም ኣምሊስኪ ዶ?
Target/uk Ви блювали кров'ю?
Answer yes/no
Urgent
Key
EndUtterance

Utterance
Source/fr (de quelle couleur | comment) (était le vomi | (étaient | sont) (les | vos) vomissements)
Source/fr quel est l'aspect des vomissements
Source/fr (le vomi était | (les | vos) vomissements étaient | vous avez vomi) de quelle couleur
Source/fr à quoi (ressemblait le vomi | ressemblaient les vomissements)
Source/en what (colour | color) (was | is) $your vomit
Source/en what (did | does) $your vomit look like
Source/en what (colour | color) (was it when you (were sick | threw up) | is the stuff you're (vomiting | throwing up) | was the sick)
Source/en (can | could) you describe $your vomit
Source/en what colour (is | was) the sick
Target/fr De quelle couleur était le vomi ?
Target/en What colour was the vomit?
Target/es ¿De qué color era el vómito?
Target/ar ما كان لون القيء؟
Answer pick-list colours
EndUtterance

Utterance
Source/fr $avez_vous vomi (de la nourriture | des aliments | votre repas)
Source/fr $est_ce_que les vomissements étaient alimentaires
Source/fr ?(c'était | $avez_vous eu) des vomissements alimentaires
Source/fr $avez_vous (vomi | rendu) ce que vous (avez | aviez) mangé
Source/en did you (vomit | bring up) ?(just | your) food
Source/en (was | is) the vomit ?just food
Source/en (was it ?just food that (came up | you (threw | brought) up) | was there ?undigested food in $your vomit)
Source/en is it undigested food you're (vomiting | throwing up)
Target/fr Avez-vous vomi de la nourriture ?
Target/en Did you vomit food?
Target/es ¿Vomitó comida?
Target/ar هل تقيأتَ طعامًا؟
Target/ar/female هل تقيأتِ طعامًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((vomissez-vous | $est_ce_que vous vomissez) | $avez_vous vomi) ?juste après (avoir mangé | manger | le repas | les repas)
Source/fr ((vomissez-vous | $est_ce_que vous vomissez) (dès que | quand) vous mangez | $est_ce_que manger vous fait vomir)
Source/en (do you vomit | did you vomit | are you sick) ?straight after (eating | meals | food | you eat)
Source/en does (eating | food) make you (vomit | throw up)
Source/en do you (throw up | vomit) (when | whenever | as soon as) you eat
Source/fr ça ressort dès que vous mangez
Target/fr Vomissez-vous après avoir mangé ?
Target/en Do you vomit after eating?
Target/es ¿Vomita después de comer?
Target/ar هل تتقيأ بعد الأكل؟
Target/ar/female هل تتقيئين بعد الأكل؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce_que (vomir | le fait de vomir) (a soulagé | soulage | a calmé) $la_douleur
Source/fr $avez_vous (eu moins mal | moins mal) après avoir vomi
Source/fr $ça vous a (soulagé | soulagée) de vomir
Source/en (did | does) (vomiting | being sick) (ease | relieve | help) $the_pain
Source/en (was | is) $the_pain ?any better after (vomiting | being sick | you (threw up | vomited))
Source/fr la douleur va mieux après avoir vomi
Source/fr ça va mieux après avoir vomi
Target/fr Vomir a-t-il soulagé la douleur ?
Target/en Did vomiting ease the pain?
Target/es ¿Vomitar le alivió el dolor?
Target/ar هل خفف القيء الألم؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((gardez-vous | $est_ce_que vous gardez) | $pouvez_vous garder) (ce que vous buvez | les liquides | l'eau | les boissons)
Source/fr $est_ce_que (l'eau passe | les liquides passent | ce que vous buvez reste dans l'estomac)
Source/fr (tolérez-vous | $est_ce_que vous (tolérez | supportez)) (les liquides | les boissons)
Source/en ($can_you keep | $are_you (keeping | managing to keep) | $have_you (kept | been able to keep)) ?(your | any) (drinks | fluids | liquids | water) down
Source/en ($can_you | $are_you managing to) (keep | hold) down ?any (fluids | liquids | water | drinks | sips of water)
Source/en ($can_you tolerate | $are_you tolerating) ?(any | oral) (fluids | liquids)
Source/en (does (water | what you drink) stay | are (fluids | drinks) staying) down
Source/en do sips stay down
Source/en are you holding down (water | fluids | liquids)
Target/fr Ce que vous buvez reste-t-il dans votre estomac ?
Target/en Can you keep drinks down?
Target/es ¿Consigue mantener en el estómago lo que bebe?
Target/ar هل يبقى ما تشربه في معدتكَ؟
Target/ar/female هل يبقى ما تشربينه في معدتكِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((gardez-vous | $est_ce_que vous gardez) | $pouvez_vous garder) (ce que vous mangez | la nourriture | les aliments)
Source/fr $est_ce_que (la nourriture passe | les (aliments | repas) restent dans l'estomac)
Source/en ($can_you keep | $are_you (keeping | managing to keep) | $have_you (kept | been able to keep)) (?(your | any) food | anything | solids) down
Source/en ($can_you | $are_you managing to) (keep | hold) down ?(any | your) (food | solids | meals)
Source/en (is (food | what you eat) staying | does (food | what you eat) stay) down
Source/en $are_you tolerating (food | solids)
Target/fr Ce que vous mangez reste-t-il dans votre estomac ?
Target/en Can you keep food down?
Target/es ¿Consigue mantener en el estómago lo que come?
Target/ar هل يبقى ما تأكله في معدتكَ؟
Target/ar/female هل يبقى ما تأكلينه في معدتكِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr ?(c'est | c'était) de quelle couleur
Source/fr (quelle est la couleur | ça a quelle couleur | de quelle couleur (est-ce | c'est | c'était))
Source/en (what | which) (colour | color) ?((is | was) (it | that) | are they)
Source/en (can | could) you (describe the | tell me the) (colour | color)
Source/en what (sort | kind) of (colour | color) ?(is it | was it)
Target/fr De quelle couleur ?
Target/en What colour is it?
Target/es ¿De qué color es?
Target/ar ما لونه؟
Answer pick-list colours
EndUtterance

Option colours: fr="Transparent" en="Clear" es="Transparente" ar="شفاف"
Option colours: fr="Blanc" en="White" es="Blanco" ar="أبيض"
Option colours: fr="Jaune" en="Yellow" es="Amarillo" ar="أصفر"
Option colours: fr="Vert" en="Green" es="Verde" ar="أخضر"
Option colours: fr="Rouge" en="Red" es="Rojo" ar="أحمر"
Option colours: fr="Marron" en="Brown" es="Marrón" ar="بني"
Option colours: fr="Noir" en="Black" es="Negro" ar="أسود"
Option colours: fr="Bleu ou violet" en="Blue or purple" es="Azul o morado" ar="أزرق أو بنفسجي"

# Stools

Utterance
Source/fr (faites-vous | $est_ce_que vous faites) (de la diarrhée | des diarrhées)
Source/fr $est_ce_que (vos | les) selles sont molles
Source/fr $est_ce_que (vos | les) selles sont (plus (molles | liquides) ?(que d'habitude) | diarrhéiques)
Source/fr $est_ce_que (votre | le) transit est accéléré
Source/fr $avez_vous des selles diarrhéiques
Source/fr (souffrez-vous | $est_ce_que vous souffrez) de (diarrhée | diarrhées)
Source/en $do_you_have the runs
Source/en (are | is) $your (stool | stools | poo | motions | bowels) ?more (loose | looser | runny)
Source/en (have | has) $your (stools | poo | poop | motions | bowels | bowel movements) been (loose | runny | looser than (usual | normal))
Source/en ($are_you passing (loose | runny) (stools | motions) | $do_you_have the trots)
Source/en $is_it (loose | runny) when you (open your bowels | poo | poop)
Source/en (are | is) $your (poop | bowel movements | stools) (runny | looser than (usual | normal))
Source/en have you had the runs
Source/en have you (had | got) the (runs | squits)
Source/en have you (had | got) the (runs | trots | squits)
Source/en any looseness of the bowels
Source/en are things loose at the other end
Source/en are your bowels on the loose side
Source/en are your (stools | motions) sloppy
Target/fr Avez-vous la diarrhée ?
Target/en Do you have diarrhoea?
Target/es ¿Tiene diarrea?
Target/ar هل تعاني من إسهال؟
Target/ar/female هل تعانين من إسهال؟
Target/fa آیا اسهال دارید؟
Target/sq A keni diarre?
Target/ti ውጽኣት ኣለካ ድዩ?
Target/ti/female ውጽኣት ኣለኪ ድዩ?
Target/uk У вас є пронос?
Answer yes/no
Key
EndUtterance

Utterance
Source/fr $avez_vous vu du sang dans (les | vos) selles
Source/fr (saignez-vous | $est_ce_que vous saignez) (par l'anus | en allant à la selle)
Source/fr $est_ce_que (vos selles sont (sanglantes | teintées de sang) | la diarrhée est sanglante)
Source/fr $est_ce_que (vos | les) selles contiennent du sang
Source/fr ($ça saigne | (saignez-vous | $est_ce_que vous saignez)) quand vous (allez à la selle | faites caca)
Source/fr ?$avez_vous ?vu (des traces | des filets) de sang dans (les | vos) selles
Source/en ($have_you seen | $are_you passing | $have_you passed) ?any blood in $your (stool | stools | poo)
Source/en $are_you bleeding from your (bottom | back passage)
Source/en (do you see | did you see | $have_you seen) ?any blood when you (poo | poop | open your bowels | have a bowel movement)
Source/en (is | are) $your (stool | stools | poo | diarrhoea | diarrhea) (bloody | bloodstained)
Source/en ?(is there | $have_you seen) any blood on the toilet paper after (a poo | opening your bowels | a bowel movement)
Source/en $are_you (pooing | pooping) blood
Source/en $have_you passed ?any blood from your (back passage | bottom | rectum)
Source/fr du sang dans la cuvette après la selle
Source/en any blood in the toilet bowl when you poo
Source/en any blood mixed in with (the | your) (poo | motions)
Source/en are you passing blood with your motions
Source/en any ?(streaks of) blood in the diarrhoea
Target/fr Avez-vous du sang dans les selles ?
Target/en Do you have blood in your stool?
Target/es ¿Tiene sangre en las heces?
Target/ar هل تعاني من وجود دم في البراز؟
Target/ar/female هل تعانين من وجود دم في البراز؟
Target/fa آیا در مدفوعتان خون هست؟
Target/sq A keni gjak në jashtëqitje?
Target/ti ኣብ ቀልቀልካ ደም ኣሎ ድዩ?
Target/ti/female ኣብ ቀልቀልኪ ደም ኣሎ ድዩ?
Target/uk У вас є кров у калі?
Answer yes/no
Urgent
Key
EndUtterance

Utterance
Source/fr ?($y_a_t_il | y avait-il | $est_ce_qu il y avait | $avez_vous vu) du sang ?dedans
Source/fr ?($y_a_t_il | $avez_vous vu) des (traces | filets) de sang ?dedans
Source/fr ($est_ce | c'était) (sanglant | teinté de sang)
Source/en ?(is there | was there | $have_you (seen | noticed) | did you (see | notice)) any blood ?(in (it | there | that)) ?(at all)
Source/en ?(is there | was there | $have_you seen) any (sign | trace | traces | streaks | specks) of blood ?(in it)
Source/en ($is_it | was it) (bloody | bloodstained)
Target/fr Y a-t-il du sang ?
Target/en Is there any blood?
Target/es ¿Hay sangre?
Target/ar هل يوجد دم؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($êtes_vous | $avez_vous été) (constipé | constipée)
Source/fr $avez_vous $du_mal_à aller à la selle
Source/fr $avez_vous $du_mal_à (faire caca | évacuer les selles | déféquer)
Source/fr (devez-vous | $est_ce_que vous devez) (forcer | pousser fort) pour aller à la selle
Source/fr (vous sentez-vous | $est_ce_que vous vous sentez | $êtes_vous plutôt) (constipé | constipée)
Source/en ($are_you | $have_you been) constipated ?(at all)
Source/en $do_you_have $trouble (opening your bowels | passing (stool | stools))
Source/en ($are_you | $do_you_feel) (backed up | a bit constipated)
Source/en (do you (struggle | strain | have to strain) | $are_you (struggling | straining)) to (poo | poop | open your bowels | pass stool | have a bowel movement)
Source/en $is_it (hard | difficult) to (poo | poop | open your bowels | pass a motion)
Source/en $do_you_feel constipated
Target/fr Êtes-vous constipé ?
Target/fr/female Êtes-vous constipée ?
Target/en Are you constipated?
Target/es ¿Está estreñido?
Target/es/female ¿Está estreñida?
Target/ar هل لديكَ إمساك؟
Target/ar/female هل لديكِ إمساك؟
Answer yes/no
EndUtterance

Utterance
Source/fr (allez-vous | $est_ce_que vous allez) ?bien à la selle ?normalement
Source/fr $est_ce_que ((le | votre) transit est (normal | bon) | (les | vos) selles sont normales)
Source/fr ?(comment (est | va)) (le | votre) transit
Source/fr au niveau du transit
Source/fr (le | votre) transit ?ça (va | se passe bien | fonctionne bien)
Source/fr (comment ça (va | se passe) | ça va | tout va bien) (au niveau du transit | côté transit | au niveau des selles | pour aller à la selle)
Source/fr (faites-vous | $est_ce_que vous faites) caca (normalement | comme d'habitude)
Source/fr $avez_vous (un transit (normal | régulier) | un bon transit | des selles (normales | régulières))
Source/fr (allez-vous | $est_ce_que vous allez) à la selle (comme d'habitude | régulièrement)
Source/en $are_you (passing (stool | stools) | opening your bowels | pooing) (normally | OK | okay | regularly | as normal)
Source/en $have_you (opened | been opening) your bowels ?(normally | OK)
Source/en are your (bowels ?(working | moving | opening) | stools) (OK | okay | normal | normally | regular | all right | fine)
Source/en (how are | what about) your bowels
Source/en how have your bowels been
Source/en (is everything | everything | is it all) (OK | okay | all right | normal | fine) with your (bowels | poo | bowel movements)
Source/en (are your (bowel movements | motions | poos) | have your (bowel movements | motions | bowels) been) (normal | regular | the same as usual | alright)
Source/en (bowels | bowel movements) (OK | okay | normal | all right | regular | working normally)
Source/en $are_you (pooping | moving your bowels | going for a poo) (normally | OK | regularly | as usual)
Source/en how (is your (poo | bowel habit) | are your bowel movements | are things with your bowels)
Source/en $are_you having (normal | regular) bowel movements
Source/fr côté selles ça se passe comment
Source/fr les intestins fonctionnent bien
Source/fr le transit est (conservé | régulier)
Source/en are your bowels behaving ?themselves
Source/en are you going for a poo as you normally would
Source/en are your number twos ?all okay
Source/en ?is everything alright in the bowel department
Source/en how are your number twos
Target/fr Allez-vous à la selle normalement ?
Target/en Are you passing stool normally?
Target/es ¿Defeca con normalidad?
Target/ar هل تتبرز بشكل طبيعي؟
Target/ar/female هل تتبرزين بشكل طبيعي؟
Answer yes/no
EndUtterance

Utterance
Source/fr (vos selles ont-elles | $est_ce_que (vos selles ont | votre transit a)) changé
Source/fr ?($avez_vous | $avez_vous_eu) ($des_problèmes | une modification | un changement) (du | de) transit
Source/fr $est_ce_que (votre | le) transit (est (perturbé | différent ?(de d'habitude) | modifié) | s'est modifié)
Source/fr ?$avez_vous_eu (un changement | des changements | quelque chose (d'anormal | de différent)) (dans vos | au niveau des) selles
Source/fr (allez-vous | $est_ce_que vous allez) à la selle différemment ?$récemment
Source/en (have | has) your (bowel (habit | habits) | stool | stools | bowels) changed
Source/en ?($have_you_had | $do_you_have) (any (change | changes) (in | to | with) ?your (bowel (habit | habits) | bowels | stool | stools) | $problems with your bowels | any bowel (symptoms | changes))
Source/en ?($have_you noticed) anything (different | unusual) (about | with) your (bowels | poo | stools | bowel movements)
Source/en ?$have_you_had (a | any) ?recent (change | difference | alteration) in your (poo | poop | motions | bowel movements | bowel pattern | bowel habit)
Source/en (are your (bowels | bowel movements | stools) | have your (bowels | bowel movements | stools) been) ?any different ?(from (usual | normal) | $recently)
Source/en ?$have_you_had any (change in how often you (open your bowels | poo) | altered bowel habit)
Source/en have your (toilet | bowel) habits altered
Target/fr Vos selles ont-elles changé ?
Target/en Have your bowel habits changed?
Target/es ¿Han cambiado sus deposiciones?
Target/ar هل تغيرت عادات التبرز لديكَ؟
Target/ar/female هل تغيرت عادات التبرز لديكِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr quand $êtes_vous (allé | allée) à la selle ?(pour la dernière fois)
Source/fr (à quand remontent | de quand datent | c'était quand) (les | vos) dernières selles
Source/fr quand $avez_vous fait caca ?(pour la dernière fois)
Source/fr c'était quand la dernière fois que vous êtes (allé | allée) à la selle
Source/fr (vos | les) dernières selles (remontent à | datent de | c'était) quand
Source/en when did you last (pass stool | open your bowels | have a (poo | bowel movement) | poo)
Source/en when was (your last bowel (movement | motion) | the last time you opened your bowels)
Source/en when did you last (poop | move your bowels | go for a poo | pass a motion | do a poo)
Source/en when was (your last (poo | poop | stool) | the last time you (had a (poo | bowel movement) | pooped | passed stool))
Source/en (how long is it since you ?last (opened your bowels | had a poo) | when were your bowels last open)
Target/fr Quand êtes-vous allé à la selle pour la dernière fois ?
Target/fr/female Quand êtes-vous allée à la selle pour la dernière fois ?
Target/en When did you last pass stool?
Target/es ¿Cuándo defecó por última vez?
Target/ar متى تبرزتَ آخر مرة؟
Target/ar/female متى تبرزتِ آخر مرة؟
Answer duration
EndUtterance

Utterance
Source/fr combien de fois par jour ((allez-vous | $est_ce_que vous allez) à la selle | $avez_vous la diarrhée)
Source/fr ?(vous avez) combien de selles par jour
Source/fr vous allez à la selle combien de fois par jour
Source/fr ?(vous avez | vous faites) combien de (diarrhées | selles liquides) par jour
Source/fr vous (faites caca | avez la diarrhée) combien de fois (par jour | dans la journée)
Source/fr quel est le nombre de selles par jour
Source/en how many times (a | per) day (do you (pass stool | open your bowels) | are you (passing stool | opening your bowels))
Source/en how many times are you opening your bowels (a | per) day
Source/en how many (bowel movements | poos | stools | motions) ?(do you have | are you having | are you passing) (a | per | each) day
Source/en how many times (a | per) day (do you (poo | poop | move your bowels) | are you (pooing | pooping | having (diarrhoea | diarrhea)))
Source/en how many episodes of (diarrhoea | diarrhea) ?(are you having) (a | per) day
Source/en how many times a day are your bowels going
Target/fr Combien de fois par jour allez-vous à la selle ?
Target/en How many times a day do you pass stool?
Target/es ¿Cuántas veces al día defeca?
Target/ar كم مرة في اليوم تتبرز؟
Target/ar/female كم مرة في اليوم تتبرزين؟
Answer number
EndUtterance

Utterance
Source/fr combien de fois par jour (allez-vous | $est_ce_que vous allez) aux toilettes
Source/fr vous allez aux toilettes combien de fois par jour
Source/fr vous (allez | devez aller) (aux WC | au petit coin | aux toilettes) combien de fois dans la journée
Source/en how many times (a | per) day (do you go | are you going) ?(to the (toilet | loo))
Source/en how many times (do you go | are you going) ?(to the (toilet | loo)) (a | per) day
Source/en how many (trips | visits) to the (toilet | loo | bathroom) ?(are you making) (a | per) day
Source/en how many times (a | in a) day (do you need | are you using | are you running to) the (toilet | loo | bathroom)
Target/fr Combien de fois par jour allez-vous aux toilettes ?
Target/en How many times a day do you go to the toilet?
Target/es ¿Cuántas veces al día va al baño?
Target/ar كم مرة في اليوم تذهب إلى الحمام؟
Target/ar/female كم مرة في اليوم تذهبين إلى الحمام؟
Answer number
EndUtterance

Utterance
Source/fr (allez-vous | $est_ce_que vous allez) à la selle (tous les jours | chaque jour)
Source/fr ($avez_vous des selles | $est_ce_que vous faites caca) (tous les jours | quotidiennement)
Source/en (do you (pass stool | open your bowels) | $are_you opening your bowels) (every day | daily)
Source/en do you (poo | poop | have a (poo | bowel movement)) (every day | daily)
Source/fr vos selles sont quotidiennes
Target/fr Allez-vous à la selle tous les jours ?
Target/en Do you pass stool every day?
Target/es ¿Defeca todos los días?
Target/ar هل تتبرز كل يوم؟
Target/ar/female هل تتبرزين كل يوم؟
Answer yes/no
EndUtterance

Utterance
Source/fr (allez-vous | $est_ce_que vous allez) (aux toilettes plus souvent | plus souvent aux toilettes) ?(que d'habitude)
Source/fr (devez-vous | $est_ce_que vous devez) aller plus (souvent | fréquemment) (aux toilettes | aux WC)
Source/en ($are_you (going | having to go) | do you go) to the (toilet | loo | bathroom) more ?(often | frequently) ?(than (usual | normal))
Source/en (do you need | $are_you (needing | using | running to)) the (toilet | loo | bathroom) more ?often ?(than (usual | normal))
Source/fr vous allez plus souvent au petit coin
Target/fr Allez-vous aux toilettes plus souvent ?
Target/en Are you going to the toilet more often?
Target/es ¿Va al baño más a menudo?
Target/ar هل تذهب إلى الحمام أكثر من المعتاد؟
Target/ar/female هل تذهبين إلى الحمام أكثر من المعتاد؟
Answer yes/no
EndUtterance

Utterance
Source/fr (comment sont | quel est l'aspect de | quelle est la consistance de) vos selles
Source/fr (vos | les) selles sont comment
Source/fr ?$avez_vous (de la diarrhée ou de la constipation | de la constipation ou de la diarrhée)
Source/fr ($pouvez_vous me décrire | décrivez-moi | à quoi ressemblent) (vos | les) selles
Source/fr $est_ce_que (vos | les) selles sont ?plutôt (dures ou (molles | liquides) | (molles | liquides) ou dures | moulées ou liquides)
Source/fr ?(vous êtes) plutôt (diarrhée ou constipation | (constipé | constipée) ou en diarrhée)
Source/en what (is your (stool | poo) | are your stools) like
Source/en what (does | do) $your (stool | stools | poo | diarrhoea | diarrhea) look like
Source/en $what_is the consistency ?(of your (stool | stools))
Source/en $is_it (watery | like water) or ?just loose
Source/en ?$do_you_have any (diarrhoea or constipation | constipation or diarrhoea)
Source/en (can you | could you | how would you) describe $your (stool | stools | poo | poop | motions | diarrhoea | diarrhea)
Source/en (is | are) $your (stool | stools | poo) (hard or (soft | loose) | (loose | runny) or (solid | formed) | (solid | formed) or (loose | runny | watery))
Source/en what (are your (bowel movements | motions) | is the (diarrhoea | diarrhea)) like
Source/en $have_you been constipated or had (diarrhoea | diarrhea)
Source/fr les selles sont moulées ou molles
Source/fr les selles sont comment en consistance
Source/en what's the consistency of your (poo | motions)
Target/fr Comment sont vos selles ?
Target/en What is your stool like?
Target/es ¿Cómo son sus heces?
Target/ar كيف هو برازكَ؟
Target/ar/female كيف هو برازكِ؟
Answer pick-list stools
EndUtterance

Option stools: fr="Dures" en="Hard" es="Duras" ar="قاسٍ"
Option stools: fr="Normales" en="Normal" es="Normales" ar="طبيعي"
Option stools: fr="Molles" en="Loose" es="Blandas" ar="ليّن"
Option stools: fr="Comme de l'eau" en="Like water" es="Como agua" ar="مثل الماء"

Utterance
Source/fr (vos selles sont-elles | $est_ce_que (vos | les) selles sont) (comme de l'eau | liquides)
Source/fr $est_ce_que (la diarrhée est (aqueuse | très liquide | comme de l'eau) | les selles sont (aqueuses | complètement liquides))
Ellipsis/fr $est_ce (comme de l'eau | liquide)
Source/en (is | are) $your (stool | stools | diarrhoea | diarrhea | poo) ?(very | completely) (like water | watery | liquid)
Source/en ($are_you passing | $do_you_have) watery (stools | diarrhoea | diarrhea | motions)
Source/en (is | are) $your (poop | motions | bowel movements | poo) (just | pure | completely) (water | liquid)
Source/en is your poo running out of you like water
Source/en is it like water when you poo
Source/en is the diarrhoea (pure | just) liquid
Source/en is it just liquid coming out of your bottom
Ellipsis/en $is_it (like water | watery)
Target/fr Vos selles sont-elles comme de l'eau ?
Target/en Is your stool like water?
Target/es ¿Sus heces son como agua?
Target/ar هل برازكَ مثل الماء؟
Target/ar/female هل برازكِ مثل الماء؟
Answer yes/no
EndUtterance

Utterance
Source/fr (de quelle couleur sont | quelle est la couleur de) vos selles
Source/fr (vos | les) selles sont de quelle couleur
Source/fr quelle est la couleur des selles
Source/fr (quelle couleur ont (vos | les) selles | (vos | les) selles ont quelle couleur | de quelle couleur est (la diarrhée | votre caca))
Source/en what (colour | color) (is | are) $your (stool | stools | poo)
Source/en what (colour | color) (is $your (poop | diarrhoea | diarrhea) | are your (motions | bowel movements) | has your poo been)
Source/fr le caca est de quelle couleur
Target/fr De quelle couleur sont vos selles ?
Target/en What colour is your stool?
Target/es ¿De qué color son sus heces?
Target/ar ما لون برازكَ؟
Target/ar/female ما لون برازكِ؟
Answer pick-list colours
EndUtterance

Utterance
Source/fr (vos selles sont-elles | $est_ce_que (vos | les) selles sont | $avez_vous (des | les) selles) (?très claires | décolorées | blanches | pâles)
Source/fr $est_ce_que (vos | les) selles sont (couleur mastic | blanchâtres | plus claires que d'habitude)
Source/en (is | are) $your (stool | stools | poo) ?very (pale | light | clay-coloured)
Source/en ?$have_you_had any pale (stool | stools)
Source/en (has | have) your (poo | stool | stools) (gone | turned | been) (pale | chalky | white | putty-coloured)
Source/fr des selles couleur mastic
Source/en is your poo (putty | clay) coloured
Source/en is your (poo | stool) (putty | clay) coloured
Target/fr Vos selles sont-elles très pâles ?
Target/en Is your stool very pale?
Target/es ¿Sus heces son de color muy claro?
Target/ar هل لون برازكَ فاتح جدًا؟
Target/ar/female هل لون برازكِ فاتح جدًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($avez_vous ?encore | (faites-vous | $est_ce_que vous faites) | (émettez-vous | $est_ce_que vous émettez)) des (gaz | vents)
Source/fr ($pouvez_vous (péter | émettre des gaz | évacuer les gaz) | $est_ce_que (les gaz passent | vous pétez ?encore))
Source/en ($are_you ?still passing | $can_you pass | $have_you passed) ?any (wind | gas | flatus)
Source/en ($can_you ?still (fart | break wind) | $are_you ?still (farting | breaking wind) | $have_you been able to pass (wind | gas))
Source/en have you broken wind
Source/en any (gas | wind) coming out ?of the bottom end
Target/fr Arrivez-vous à évacuer des gaz ?
Target/en Are you passing wind?
Target/es ¿Expulsa gases?
Target/ar هل تُخرج غازات؟
Target/ar/female هل تُخرجين غازات؟
Answer yes/no
EndUtterance

# Eating and drinking

Utterance
Source/fr $avez_vous ?(toujours | encore) (de l'appétit | bon appétit | faim)
Source/fr ?(comment (est | va)) (l' | votre) appétit
Source/fr (l' | votre) appétit (ça va | est (bon | conservé | normal))
Source/fr $avez_vous ?(toujours | encore) envie de manger
Source/fr (comment ça va | ça va) (au niveau de l' | côté) appétit
Source/fr (mangez-vous | $est_ce_que vous mangez) (de bon | avec) appétit
Source/en ?do you ?still have (an | a good | your) appetite
Source/en (how is | how's | what about) your appetite
Source/en how has your appetite been
Source/en is your appetite (OK | okay | good | normal | all right)
Source/en $are_you hungry
Source/en (what is your appetite | what's your appetite ?been) like
Source/en (appetite (OK | okay | all right | good | normal) | has your appetite been (OK | okay | good | normal | all right))
Source/en do you ?still (feel like eating | fancy food | feel hungry | get hungry)
Source/en how's your appetite been ?$recently
Source/en are you fancying food
Target/fr Avez-vous de l'appétit ?
Target/en Do you have an appetite?
Target/es ¿Tiene apetito?
Target/ar هل لديكَ شهية للأكل؟
Target/ar/female هل لديكِ شهية للأكل؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (perdu l'appétit | moins (faim | d'appétit))
Source/fr ?$avez_vous une (perte d'appétit | anorexie)
Source/fr $est_ce_que (votre | l') appétit a (diminué | baissé | disparu)
Source/fr $ça vous (coupe | a coupé) l'appétit
Source/fr ?$avez_vous (une (baisse | diminution) (d' | de l') appétit | un manque d'appétit | moins envie de manger)
Source/en $have_you (lost your appetite | gone off your food)
Source/en ?($have_you_had | $do_you_have) any loss of appetite
Source/en $are_you off your food
Source/en (has your appetite (gone ?down | dropped | decreased | been affected) | is your appetite (reduced | poor | down))
Source/en (has it | has this) (put you off your food | affected your appetite)
Source/en ($are_you | $do_you_feel) less hungry than (usual | normal)
Source/en ?$do_you_have (a (poor | reduced) appetite | any appetite loss)
Source/en have you gone off your grub
Source/en has it put you off (eating | your food)
Target/fr Avez-vous perdu l'appétit ?
Target/en Have you lost your appetite?
Target/es ¿Ha perdido el apetito?
Target/ar هل فقدتَ شهيتكَ؟
Target/ar/female هل فقدتِ شهيتكِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr (mangez-vous | $est_ce_que vous mangez) et ?vous buvez (normalement | bien | comme d'habitude)
Source/fr $pouvez_vous manger et boire
Source/fr $pouvez_vous (vous alimenter et ?à vous hydrater | boire et ?à manger) ?(normalement | correctement)
Source/fr (l'alimentation et l'hydratation | pour manger et boire) ça (va | se passe bien)
Source/fr $est_ce_que vous buvez et ?vous mangez (normalement | correctement | comme d'habitude)
Source/en ($are_you | $have_you been) ?still eating and drinking ?(normally | OK | okay | well | all right | as normal)
Source/en ($can_you | $have_you been able to | $are_you (still able | managing) to) eat and drink ?(normally | OK | okay | anything)
Source/en (how is | how's | what about) your eating and drinking ?been
Source/en (eating and drinking | is your (eating and drinking | oral intake | food and fluid intake)) (OK | okay | all right | normal | as usual)
Source/en $are_you managing ?your (food and (drink | fluids) | meals and drinks) ?(OK | okay)
Source/en ($have_you managed to eat and drink | $are_you drinking and eating) ?(OK | normally | as usual)
Target/fr Mangez-vous et buvez-vous normalement ?
Target/en Are you eating and drinking normally?
Target/es ¿Come y bebe con normalidad?
Target/ar هل تأكل وتشرب بشكل طبيعي؟
Target/ar/female هل تأكلين وتشربين بشكل طبيعي؟
Answer yes/no
EndUtterance

Utterance
Source/fr $pouvez_vous (manger | vous alimenter) ?normalement
Source/fr (mangez-vous | $est_ce_que vous mangez) (normalement | bien)
Source/fr (vous alimentez-vous | $est_ce_que vous vous alimentez) (normalement | correctement | encore)
Source/fr ($pouvez_vous (vous nourrir | prendre vos repas | manger un peu) | $est_ce_que vous réussissez à manger)
Source/en ($can_you | $have_you (been able | managed) to) eat ?(anything | normally | OK)
Source/en $are_you eating ?(OK | okay | normally | anything)
Source/en $are_you (managing ?(to eat | any) (food | meals | solids) | (managing | still able) to eat)
Source/en $have_you been eating (OK | okay | normally | all right)
Source/en $can_you (manage | face) ?any (food | solids)
Source/en can you stomach (food | anything to eat)
Target/fr Arrivez-vous à manger ?
Target/en Are you able to eat?
Target/es ¿Puede comer?
Target/ar هل تستطيع الأكل؟
Target/ar/female هل تستطيعين الأكل؟
Answer yes/no
EndUtterance

Utterance
Source/fr $pouvez_vous (boire | vous hydrater)
Source/fr ($pouvez_vous (boire | prendre) (de l'eau | des liquides | quelques gorgées | un peu d'eau) | $est_ce_que vous réussissez à boire)
Source/en ($can_you | $have_you (been able | managed) to | are you still able to) drink ?(fluids | water | anything | OK)
Source/en ($are_you managing | $can_you manage) ?(any | some) (fluids | liquids | sips ?(of water))
Source/en ($can_you | $are_you managing to) (get ?some fluids (in | down you) | take ?(in | any) fluids | sip water)
Target/fr Arrivez-vous à boire ?
Target/en Are you able to drink?
Target/es ¿Puede beber?
Target/ar هل تستطيع الشرب؟
Target/ar/female هل تستطيعين الشرب؟
Target/fa آیا می‌توانید مایعات بنوشید؟
Target/sq A mund të pini lëngje?
Target/ti ፈሳሲ ክትሰቲ ትኽእል ዶ?
Target/ti/female ፈሳሲ ክትሰትዪ ትኽእሊ ዶ?
Target/uk Ви можете пити рідину?
Answer yes/no
Key
EndUtterance

Utterance
Source/fr (buvez-vous | $est_ce_que vous buvez) (assez | suffisamment) ?(d'eau)
Source/fr (vous hydratez-vous | $est_ce_que vous vous hydratez) bien
Source/fr (buvez-vous | $est_ce_que vous buvez) (assez | suffisamment) de liquides
Source/fr (vous hydratez-vous | $est_ce_que vous vous hydratez) (assez | suffisamment | correctement)
Source/en (($are_you | $have_you been) drinking | do you drink) (enough ?(water | fluids) | (plenty | lots) of (water | fluids))
Source/en $are_you (keeping | staying) ?well hydrated
Source/en $are_you (getting | taking in) (enough | plenty of) (fluids | water | liquids)
Source/en ($are_you | $have_you been) (keeping your fluids up | keeping up with your fluids | keeping yourself hydrated)
Source/en (how is | how's) your (fluid | water) intake
Target/fr Buvez-vous assez d'eau ?
Target/en Are you drinking enough water?
Target/es ¿Bebe suficiente agua?
Target/ar هل تشرب ما يكفي من الماء؟
Target/ar/female هل تشربين ما يكفي من الماء؟
Answer yes/no
EndUtterance

Utterance
Source/fr (quand | à quel moment) $avez_vous mangé ?(pour la dernière fois)
Source/fr (à quand remonte | c'était quand | de quand date) (votre | le) dernier repas
Source/fr $depuis_quand $êtes_vous à jeun
Source/fr c'était quand la dernière fois que vous avez mangé
Source/fr (votre | le) dernier repas (remonte à | date de | c'était) quand
Source/fr (quand $avez_vous pris votre dernier repas | vous avez mangé quand ?(pour la dernière fois))
Source/en when did you last (eat ?anything | have (something | anything) to eat)
Source/en when was (your last meal | the last time you (ate | had (something | anything) to eat))
Source/en (how long ago did you ?last eat | how long (is it | has it been) since you ?last (ate | had any food))
Source/en when did you last have (a meal | ?any food | a bite to eat | anything solid)
Source/en when's the last time you (ate ?anything | had (food | a meal))
Source/en when did any food last pass your lips
Target/fr Quand avez-vous mangé pour la dernière fois ?
Target/en When did you last eat?
Target/es ¿Cuándo comió por última vez?
Target/ar متى أكلتَ آخر مرة؟
Target/ar/female متى أكلتِ آخر مرة؟
Target/fa آخرین بار کی غذا خوردید؟
Target/sq Kur keni ngrënë për herë të fundit?
Target/ti ንመወዳእታ ግዜ መዓስ በሊዕካ?
Target/ti/female ንመወዳእታ ግዜ መዓስ በሊዕኪ?
Target/uk Коли ви востаннє їли?
Answer duration
Urgent
Key
EndUtterance

Utterance
Source/fr quand $avez_vous bu ?(pour la dernière fois)
Source/fr (c'était quand la dernière fois que vous avez bu (quelque chose | de l'eau) | à quand remonte votre dernière boisson)
Source/en when did you last (drink (something | anything) | have (something | anything) to drink)
Source/en (when did you last have (any fluids | some water | a sip of water) | when was the last time you (drank anything | had (anything | something) to drink))
Target/fr Quand avez-vous bu pour la dernière fois ?
Target/en When did you last drink something?
Target/es ¿Cuándo bebió algo por última vez?
Target/ar متى شربتَ شيئًا آخر مرة؟
Target/ar/female متى شربتِ شيئًا آخر مرة؟
Answer duration
EndUtterance

Utterance
Source/fr $êtes_vous à jeun
Source/fr ($avez_vous (l'estomac | le ventre) vide | $êtes_vous (resté | restée | venu | venue) à jeun)
Source/en $are_you (fasted | starved)
Source/en ($have_you been fasting | $are_you on an empty stomach)
Source/en are you (fasting | fasted)
Target/fr Avez-vous l'estomac vide ?
Target/en Is your stomach empty?
Target/es ¿Está en ayunas?
Target/ar هل معدتكَ فارغة؟
Target/ar/female هل معدتكِ فارغة؟
Answer yes/no
EndUtterance

TrLex $$meal source/fr="aujourd'hui" source/en="today" fr="aujourd'hui" en="today" es="hoy" ar="اليوم"
TrLex $$meal source/fr="ce matin" source/en="this morning" fr="ce matin" en="this morning" es="esta mañana" ar="هذا الصباح"
TrLex $$meal source/fr="hier soir" source/en="yesterday evening | last night" fr="hier soir" en="yesterday evening" es="ayer por la noche" ar="مساء أمس"

Utterance
Source/fr $avez_vous (mangé | pu manger) ?(quelque chose) $$meal
Source/fr $avez_vous (pris un repas | avalé quelque chose) $$meal
Source/fr $$meal $avez_vous mangé
Source/en (did you eat | $have_you eaten) ?anything $$meal
Source/en ($have_you had | did you have) ((anything | something) to eat | any food | a meal) $$meal
Source/en ($have_you managed | did you manage) to eat ?anything $$meal
Target/fr Avez-vous mangé $$meal ?
Target/en Did you eat $$meal?
Target/es ¿Comió $$meal?
Target/ar هل أكلتَ $$meal؟
Target/ar/female هل أكلتِ $$meal؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (mangé | remangé | pu manger) depuis ?(que (ça | cela) a commencé)
Source/fr $avez_vous (pris un repas | mangé quelque chose) depuis ?(le début)
Source/en $have_you eaten ?anything since ?(it started | then)
Source/en $have_you had (anything to eat | any food | a meal) since ?((it | this) (started | began) | then)
Target/fr Avez-vous mangé depuis que cela a commencé ?
Target/en Have you eaten since it started?
Target/es ¿Ha comido desde que empezó?
Target/ar هل أكلتَ منذ أن بدأ ذلك؟
Target/ar/female هل أكلتِ منذ أن بدأ ذلك؟
Answer yes/no
EndUtterance

Utterance
Source/fr (qu'avez-vous | $qu_est_ce_que vous avez | $qu_est_ce_que vous aviez) mangé ?(avant | au repas)
Source/fr vous avez mangé quoi
Source/fr (qu'avez-vous | $qu_est_ce_que vous avez) (pris | mangé) (au | pour le) (dîner | déjeuner | dernier repas)
Source/fr ($dites_moi | vous souvenez-vous de) ce que vous avez mangé
Source/fr (c'était quoi | de quoi était composé) (votre | le) ?dernier repas
Source/en what ?((kind | sort) of (food | foods)) (did you (eat | have to eat) | have you (eaten | been eating | had to eat | managed to eat))
Source/en ($tell_me | do you remember) what you (ate | had to eat | have eaten)
Source/en what (food did you have | was your last meal | did you have for (dinner | lunch | breakfast))
Source/fr c'était quoi le menu
Target/fr Qu'avez-vous mangé ?
Target/en What did you eat?
Target/es ¿Qué comió?
Target/ar ماذا أكلتَ؟
Target/ar/female ماذا أكلتِ؟
Answer pick-list foods
EndUtterance

Option foods: fr="De la viande" en="Meat" es="Carne" ar="لحم"
Option foods, allergies: fr="Du poisson ou des fruits de mer" en="Fish or seafood" es="Pescado o marisco" ar="سمك أو مأكولات بحرية" fa="ماهی یا غذاهای دریایی" sq="Peshk ose fruta deti" ti="ዓሳ ወይ ምግቢ ባሕሪ" uk="Риба або морепродукти"
Option foods, allergies: fr="Des œufs" en="Eggs" es="Huevos" ar="بيض" fa="تخم‌مرغ" sq="Vezë" ti="እንቋቑሖ" uk="Яйця"
Option foods, allergies: fr="Du lait ou du fromage" en="Milk or cheese" es="Leche o queso" ar="حليب أو جبن" fa="شیر یا پنیر" sq="Qumësht ose djathë" ti="ጸባ ወይ ፎርማጆ" uk="Молоко або сир"
Option foods, allergies: fr="Des cacahuètes ou des noix" en="Peanuts or nuts" es="Cacahuetes o frutos secos" ar="فول سوداني أو مكسرات" fa="بادام‌زمینی یا آجیل" sq="Kikirikë ose arra" ti="ፉል ወይ ለውዝ" uk="Арахіс або горіхи"
Option foods: fr="Du pain, du riz ou des pâtes" en="Bread, rice or pasta" es="Pan, arroz o pasta" ar="خبز أو أرز أو معكرونة"
Option foods: fr="Des fruits ou des légumes" en="Fruit or vegetables" es="Fruta o verdura" ar="فواكه أو خضار"
Option foods: fr="De la soupe" en="Soup" es="Sopa" ar="حساء"
Option foods: fr="Un plat gras ou frit" en="Fatty or fried food" es="Comida grasa o frita" ar="طعام دسم أو مقلي"

Utterance
Source/fr $avez_vous mangé (quelque chose (de (différent | particulier | spécial | nouveau | suspect) | d'inhabituel) | un aliment (nouveau | suspect)) ?$récemment
Source/fr $avez_vous mangé quelque chose (d'avarié | de périmé | de bizarre | de douteux | de mal cuit | qui sort de l'ordinaire)
Source/fr $avez_vous changé (d'alimentation | vos habitudes alimentaires | quelque chose dans votre alimentation) ?$récemment
Source/fr ?$avez_vous ?fait un repas (inhabituel | suspect | particulier)
Source/en ($have_you eaten | did you eat) (anything | something | any food) (different | unusual | new | dodgy | out of the ordinary) ?$recently
Source/en ?$have_you_had any (change | changes) (in | to) your diet
Source/en (could it be | was it) something you ate
Source/en ($have_you eaten | did you eat) anything (that (was | tasted | might have been) off | suspicious | undercooked | out of date | strange | funny)
Source/en ?($have_you (had | tried)) any (new | unusual | different | dodgy) (food | foods | meals) ?$recently
Source/en ?(have you) eaten anything (out of the ordinary | that tasted off)
Target/fr Avez-vous mangé quelque chose d'inhabituel ?
Target/en Have you eaten anything unusual?
Target/es ¿Ha comido algo inusual?
Target/ar هل أكلتَ شيئًا غير معتاد؟
Target/ar/female هل أكلتِ شيئًا غير معتاد؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous mangé (à l'extérieur | au restaurant | dehors | un plat à emporter) ?$récemment
Source/fr ($êtes_vous (allé | allée) au (restaurant | resto | fast-food) | $avez_vous pris un repas à l'extérieur) ?$récemment
Source/en ($have_you (eaten | been eating) | did you eat) (out | at a restaurant) ?$recently
Source/en ?($have_you (had | eaten) | did you have) (a | any | some) (takeaway | takeaways | takeout) ?food ?$recently
Source/en ?($have_you had) any (meals out | restaurant meals | street food | fast food | takeaways or meals out) ?$recently
Source/en $have_you (been (to a restaurant | out for a meal) | ordered food in) ?$recently
Source/fr vous avez été au resto récemment
Source/en ?(have you) been to any restaurants (lately | recently)
Target/fr Avez-vous mangé à l'extérieur récemment ?
Target/en Have you eaten out recently?
Target/es ¿Ha comido fuera de casa últimamente?
Target/ar هل أكلتَ خارج البيت مؤخرًا؟
Target/ar/female هل أكلتِ خارج البيت مؤخرًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous mangé (chez vous | à la maison)
Source/fr où $avez_vous mangé
Source/fr c'était (un repas | un plat) pris à la maison
Source/en did you eat at home
Source/en where did you eat
Source/en was (it | the (food | meal)) eaten at home
Source/en was the (meal | food) home-cooked
Target/fr Avez-vous mangé chez vous ?
Target/en Did you eat at home?
Target/es ¿Comió en casa?
Target/ar هل أكلتَ في البيت؟
Target/ar/female هل أكلتِ في البيت؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce_que (d'autres | les) personnes qui ont mangé (la même chose | avec vous) sont malades
Source/fr $est_ce_que quelqu'un qui a mangé (la même chose | avec vous) (est | a été) malade
Source/fr $est_ce_que (ceux | les gens) qui ont (partagé (le | votre) repas | mangé pareil) (sont | ont été) malades ?aussi
Source/en (is | was) anyone ?else who ate (the same ?(food | thing) | with you) (ill | unwell | sick)
Source/en did anyone ?else who (ate | had | shared) the ?same (meal | food) (get | fall) (ill | sick)
Source/en are the (people | others) you ate with (ill | unwell | sick) ?(too | as well)
Source/fr ceux qui ont mangé avec vous sont malades
Source/fr les autres convives sont malades
Source/en did anyone who (ate the same | shared the meal) get (ill | poorly)
Target/fr D'autres personnes qui ont mangé la même chose sont-elles malades ?
Target/en Are other people who ate the same food ill?
Target/es ¿Han enfermado otras personas que comieron lo mismo?
Target/ar هل مرض آخرون أكلوا الطعام نفسه؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous bu de l'eau (sale | contaminée | d'un puits | d'une rivière)
Source/fr $avez_vous (bu | consommé) de l'eau (douteuse | souillée | croupie | d'un ruisseau)
Source/en ($have_you drunk | did you drink) ?any (dirty | contaminated | river | untreated) water
Source/en ($have_you (drunk | been drinking) | did you drink) (from a (stream | well | lake) | ?any (unsafe | unfiltered | unclean) water)
Source/en did you drink any dodgy water
Target/fr Avez-vous bu de l'eau qui pouvait être sale ?
Target/en Have you drunk water that may have been dirty?
Target/es ¿Ha bebido agua que pudiera estar sucia?
Target/ar هل شربتَ ماءً قد يكون ملوثًا؟
Target/ar/female هل شربتِ ماءً قد يكون ملوثًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous la bouche sèche
Source/fr ($est_ce_que votre bouche est sèche | ?$avez_vous une sécheresse (de la bouche | buccale))
Source/en (is your mouth | does your mouth feel) dry
Source/en ?$do_you_have a dry mouth
Source/en (has your mouth been (dry | parched) | any dryness (in | of) your mouth)
Source/fr vous avez la bouche pâteuse
Source/en does your (tongue | mouth) feel dry
Target/fr Avez-vous la bouche sèche ?
Target/en Is your mouth dry?
Target/es ¿Tiene la boca seca?
Target/ar هل فمكَ جاف؟
Target/ar/female هل فمكِ جاف؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous soif
Source/fr $avez_vous (plus soif que d'habitude | une sensation de soif)
Source/en ($do_you_feel | $are_you) ?more thirsty ?(than usual)
Source/en ($have_you been | $are_you) (thirstier than (usual | normal) | (very | really | unusually) thirsty)
Source/en are you parched
Source/en do you feel parched
Source/en are you gasping for a drink
Target/fr Avez-vous soif ?
Target/en Are you thirsty?
Target/es ¿Tiene sed?
Target/ar هل تشعر بالعطش؟
Target/ar/female هل تشعرين بالعطش؟
Answer yes/no
EndUtterance

# More ways to say sentences that a variable gives

Utterance
Source/fr les aliments coincent quand vous avalez
Source/en does food stick on the way down
Source/en does food stick going down
Source/en does food (get stuck | stick) (going down | on the way down)
Target/fr Avez-vous du mal à avaler ?
Target/en Do you have trouble swallowing?
EndUtterance

Utterance
Source/en are you (blocked | bunged) up in the bowels
Source/en are your bowels (sluggish | bunged up | blocked up)
Target/fr Êtes-vous constipé ?
Target/en Are you constipated?
EndUtterance

Utterance
Source/fr vous avez jauni
Source/fr on vous a trouvé jaune
Source/en have you gone yellow
Source/en have you (gone | turned) yellow
Source/en do you look jaundiced
Target/fr Avez-vous la peau ou les yeux jaunes ?
Target/en Do you have yellow skin or eyes?
EndUtterance

Utterance
Source/fr vous avez pris votre petit déjeuner
Source/en have you had (brekkie | brekky)
Source/en have you had ?any breakfast ?today
Target/fr Avez-vous mangé ce matin ?
Target/en Did you eat this morning?
EndUtterance

Utterance
Source/fr vous avez le brûlant
Source/fr ça vous brûle l'œsophage
Source/en any burning behind the breastbone after eating
Target/fr Avez-vous des brûlures d'estomac ?
Target/en Do you have heartburn?
EndUtterance

Utterance
Source/fr la diarrhée (date de | remonte à) quand
Source/en how long have you had the (runs | trots | squits)
Source/en how long have your (bowels | motions) been loose
Target/fr Depuis combien de temps avez-vous la diarrhée ?
Target/en How long have you had diarrhoea?
EndUtterance

Utterance
Source/en any jelly-like stuff in (the | your) (stool | poo)
Source/en any (mucus | slime) in the diarrhoea
Target/fr Avez-vous des glaires dans les selles ?
Target/en Do you have slime in your stool?
EndUtterance

Utterance
Source/fr les selles sont couleur charbon
Source/en is your poo black like tar
Source/en any tarry (motions | stools | poo)
Target/fr Avez-vous des selles noires ?
Target/en Do you have black stools?
EndUtterance

Utterance
Source/fr vous vomissez depuis quand
Source/en how long have you been (throwing up | being sick | puking)
Target/fr Depuis combien de temps avez-vous des vomissements ?
Target/en How long have you had vomiting?
EndUtterance

Utterance
Source/en how long have you (felt | been feeling) (queasy | sicky)
Target/fr Depuis combien de temps avez-vous des nausées ?
Target/en How long have you had nausea?
EndUtterance

Utterance
Source/fr des régurgitations acides
Source/en any (acid | sour) taste in the back of your throat
Target/fr Avez-vous des remontées acides ?
Target/en Do you have acid coming up into your throat?
EndUtterance

Utterance
Source/en does your (belly | tummy | stomach) feel (distended | puffed up)
Source/en do you feel full of (gas | wind)
Target/fr Vous sentez-vous ballonné ?
Target/en Do you feel bloated?
EndUtterance

Utterance
Source/fr ça vous tire dans le bas-ventre
Source/fr vous avez des douleurs pelviennes
Source/fr vous avez mal au-dessus du pubis
Source/en any pain over (the | your) bladder
Source/en any pelvic pain
Target/fr Avez-vous mal en bas du ventre ?
Target/en Does it hurt in the lower belly?
EndUtterance

Utterance
Source/fr des douleurs épigastriques
Target/fr Avez-vous mal en haut du ventre ?
Target/en Does it hurt in the upper belly?
EndUtterance

Utterance
Source/fr vous avez mal en fosse iliaque droite
Target/fr Avez-vous mal en bas à droite du ventre ?
Target/en Does it hurt in the lower right belly?
EndUtterance

Utterance
Source/fr vous avez mal en fosse iliaque gauche
Target/fr Avez-vous mal en bas à gauche du ventre ?
Target/en Does it hurt in the lower left belly?
EndUtterance

Utterance
Source/fr vous avez mal à l'hypochondre droit
Target/fr Avez-vous mal en haut à droite du ventre ?
Target/en Does it hurt in the upper right belly?
EndUtterance

Utterance
Source/fr vous avez mal à l'hypochondre gauche
Target/fr Avez-vous mal en haut à gauche du ventre ?
Target/en Does it hurt in the upper left belly?
EndUtterance

Utterance
Source/fr des douleurs péri-ombilicales
Target/fr Avez-vous mal autour du nombril ?
Target/en Does it hurt around the navel?
EndUtterance

Utterance
Source/fr ça vous tord le ventre
Source/fr ça vous (tord | tortille) les boyaux
Target/fr Avez-vous des crampes au ventre ?
Target/en Do you have belly cramps?
EndUtterance

Utterance
Source/fr vous avez pu manger quelque chose aujourd'hui
Target/fr Avez-vous mangé aujourd'hui ?
Target/en Did you eat today?
EndUtterance

Utterance
Source/fr vous avez dîné hier
Target/fr Avez-vous mangé hier soir ?
Target/en Did you eat yesterday evening?
EndUtterance

Utterance
Source/fr la grosse commission c'était quand la dernière fois
Target/fr Quand êtes-vous allé à la selle pour la dernière fois ?
Target/en When did you last pass stool?
EndUtterance

Utterance
Source/fr vous êtes (constipé | constipée) depuis quand
Target/fr Depuis combien de temps avez-vous de la constipation ?
Target/en How long have you had constipation?
EndUtterance
