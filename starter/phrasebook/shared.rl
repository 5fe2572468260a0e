# What the domains share: turns of phrase, parts of the body, and the questions that are asked of every symptom.
# Every line is model-written. No interpreter or clinician has reviewed it.

Origin model-written

# French turns of phrase

Phrase
PhraseId $est_ce_que
Source/fr ?(est-ce que)
EndPhrase

Phrase
PhraseId $est_ce_qu
Source/fr ?(est-ce qu')
EndPhrase

Phrase
PhraseId $avez_vous
Source/fr avez-vous
Source/fr $est_ce_que vous avez
EndPhrase

Phrase
PhraseId $êtes_vous
Source/fr êtes-vous
Source/fr $est_ce_que vous êtes
EndPhrase

Phrase
PhraseId $pouvez_vous
Source/fr pouvez-vous
Source/fr arrivez-vous à
Source/fr $est_ce_que vous (pouvez | arrivez à)
Source/fr $êtes_vous capable de
EndPhrase

Phrase
PhraseId $prenez_vous
Source/fr prenez-vous
Source/fr $est_ce_que vous prenez
EndPhrase

Phrase
PhraseId $y_a_t_il
Source/fr y a-t-il
Source/fr $est_ce_qu (il y a | y a)
EndPhrase

Phrase
PhraseId $est_ce
Source/fr est-ce
Source/fr $est_ce_que c'est
EndPhrase

Phrase
PhraseId $ça
Source/fr $est_ce_que (ça | cela)
EndPhrase

Phrase
PhraseId $qu_est_ce_que
Source/fr qu'est-ce que
EndPhrase

Phrase
PhraseId $présentez_vous
Source/fr $avez_vous
Source/fr (ressentez-vous | $est_ce_que vous ressentez)
Source/fr (présentez-vous | $est_ce_que vous présentez)
Source/fr $y_a_t_il
EndPhrase

Phrase
PhraseId $avez_vous_eu
Source/fr $avez_vous (eu | remarqué | constaté | ressenti | noté)
Source/fr (aviez-vous | $est_ce_que vous aviez)
Source/fr $est_ce_qu il y a eu
Source/fr y a-t-il eu
EndPhrase

Phrase
PhraseId $depuis_quand
Source/fr depuis (quand | combien de temps)
Source/fr (ça | cela) fait combien de temps que
EndPhrase

Phrase
PhraseId $dites_moi
Source/fr dites-moi
Source/fr (pouvez-vous | pourriez-vous | $est_ce_que vous pouvez) me (dire | préciser | indiquer)
EndPhrase

Phrase
PhraseId $veuillez
Source/fr ?(veuillez | pouvez-vous | pourriez-vous | $est_ce_que vous pouvez | je vais vous demander de | merci de)
EndPhrase

Phrase
PhraseId $svp
Source/fr ?(s'il vous plaît)
EndPhrase

Phrase
PhraseId $je_vais
Source/fr (je vais | on va | nous allons | j'aimerais | je voudrais | je dois)
EndPhrase

Phrase
PhraseId $nous_allons
Source/fr (nous allons | on va | je vais | il faut | on doit | nous devons)
EndPhrase

Phrase
PhraseId $il_faut
Source/fr (il faut | il faudra | vous devez | je vous conseille de | essayez de)
EndPhrase

Phrase
PhraseId $récemment
Source/fr (récemment | dernièrement | ces derniers temps | ces temps-ci)
EndPhrase

Phrase
PhraseId $en_ce_moment
Source/fr (en ce moment | actuellement | maintenant | là)
EndPhrase

Phrase
PhraseId $avant
Source/fr (auparavant | avant | par le passé | dans le passé)
EndPhrase

Phrase
PhraseId $un
Source/fr ?(un | ce | le)
EndPhrase

Phrase
PhraseId $une
Source/fr ?(une | cette | la)
EndPhrase

Phrase
PhraseId $du
Source/fr ?(du | ce | le)
EndPhrase

Phrase
PhraseId $de_la
Source/fr ?(de la | la | cette)
EndPhrase

Phrase
PhraseId $des
Source/fr ?(des | ces | les)
EndPhrase

Phrase
PhraseId $des_problèmes
Source/fr ?(des | un) (problème | problèmes | souci | soucis | trouble | troubles)
EndPhrase

Phrase
PhraseId $du_mal_à
Source/fr (du mal | de la peine | ?des difficultés | une gêne) (à | pour)
EndPhrase

Phrase
PhraseId $mal
Source/fr (mal | une douleur | des douleurs)
EndPhrase

Phrase
PhraseId $la_douleur
Source/fr (la | cette | votre) douleur
EndPhrase

Phrase
PhraseId $la_douleur_ou_elle
Source/fr $est_ce_que ($la_douleur ?elle | ça)
Source/fr $est_ce_qu elle
EndPhrase

Phrase
PhraseId $la_douleur_est
Source/fr ?$la_douleur est-elle
Source/fr $est_ce_que $la_douleur (est | elle est | c'est)
Source/fr $est_ce_qu elle est
Source/fr $est_ce ?(une douleur)
EndPhrase

Phrase
PhraseId $médicaments
Source/fr ?(des | un) (médicament | médicaments | traitement | traitements)
EndPhrase

Phrase
PhraseId $ce_médicament
Source/fr (ce médicament | ce traitement | le médicament | le traitement)
EndPhrase

Phrase
PhraseId $médecin
Source/fr (un médecin | un docteur | votre médecin ?traitant | votre généraliste)
EndPhrase

Phrase
PhraseId $votre_enfant
Source/fr (votre | l') enfant
Source/fr votre (fils | fille | bébé)
Source/fr le (bébé | petit)
Source/fr la petite
EndPhrase

# English turns of phrase

Phrase
PhraseId $do_you_have
Source/en ?do you have
Source/en have you got
Source/en you've got
Source/en ?are you (having | getting | experiencing)
Source/en do you (get | suffer from)
Source/en (is | are) there
EndPhrase

Phrase
PhraseId $have_you_had
Source/en $have_you (had | noticed | experienced | been having | been getting)
Source/en did you (have | notice | get)
Source/en (has | have) there been
Source/en (was | were) there
EndPhrase

Phrase
PhraseId $have_you
Source/en (have you | you've | you have | you)
EndPhrase

Phrase
PhraseId $have_you_ever
Source/en (have you ever | you've ever | have you previously)
EndPhrase

Phrase
PhraseId $are_you
Source/en (are you | you're | you are | you)
EndPhrase

Phrase
PhraseId $can_you
Source/en (can you | are you able to | you can | you're able to | do you manage to)
EndPhrase

Phrase
PhraseId $do_you_feel
Source/en ?do you feel
Source/en $are_you feeling
Source/en $have_you (felt | been feeling)
Source/en did you feel
EndPhrase

Phrase
PhraseId $is_it
Source/en (is it | it's | it is | is that | is this)
EndPhrase

Phrase
PhraseId $how_long
Source/en (?for how long | since when)
EndPhrase

Phrase
PhraseId $tell_me
Source/en ?((can | could) you) tell me
EndPhrase

Phrase
PhraseId $what_is
Source/en (what is | what's)
EndPhrase

Phrase
PhraseId $please
Source/en ?(please | (can | could | would) you ?please | (I'd like | I need | I want) you to | can I (ask | get) you to)
EndPhrase

Phrase
PhraseId $i_will
Source/en (I will | I'll | I'm going to | I am going to | I'd like to | I need to | let me)
EndPhrase

Phrase
PhraseId $we_will
Source/en (we will | we'll | we're going to | we are going to | we need to | I will | I'll | I'm going to | I'd like to | let's)
EndPhrase

Phrase
PhraseId $you_should
Source/en ?(please | you should | you need to | you must | make sure you | try to | I'd advise you to)
EndPhrase

Phrase
PhraseId $recently
Source/en (recently | lately)
EndPhrase

Phrase
PhraseId $at_the_moment
Source/en (at the moment | now | right now | currently | at present)
EndPhrase

Phrase
PhraseId $before
Source/en (before | in the past | previously | before in the past)
EndPhrase

Phrase
PhraseId $a
Source/en ?(a | any | the | this)
EndPhrase

Phrase
PhraseId $an
Source/en ?(an | any | the | this)
EndPhrase

Phrase
PhraseId $any
Source/en ?(any | some | the)
EndPhrase

Phrase
PhraseId $your
Source/en ?(your | the)
EndPhrase

Phrase
PhraseId $problems
Source/en ?(any | a) (problem | problems | trouble | issue | issues)
EndPhrase

Phrase
PhraseId $trouble
Source/en ?any (trouble | difficulty | difficulties | problem | problems) ?with
EndPhrase

Phrase
PhraseId $the_pain
Source/en (the | this | your | that) pain
EndPhrase

Phrase
PhraseId $some_pain
Source/en ?(a | any | some) (pain | pains | ache | discomfort | soreness)
EndPhrase

Phrase
PhraseId $is_the_pain
Source/en (is $the_pain | $the_pain is | $is_it) ?a
EndPhrase

Phrase
PhraseId $medicines
Source/en ?(any | some) (medicine | medicines | medication | medications | meds)
EndPhrase

Phrase
PhraseId $the_medicine
Source/en (this | the | that) (medicine | medication | treatment)
EndPhrase

Phrase
PhraseId $doctor
Source/en (a doctor | the doctor | your doctor | a GP | your GP | the GP)
EndPhrase

Phrase
PhraseId $your_child
Source/en (your | the) (child | son | daughter | baby | little one)
Source/en he
Source/en she
EndPhrase

# Where it hurts. The French value carries its preposition.

TrLex $$part source/fr="(à | dans) la tête | au crâne" source/en="head" fr="à la tête" en="head" es="la cabeza" ar="الرأس"
TrLex $$part source/fr="(au | dans le | au niveau du) visage | à la figure" source/en="face" fr="au visage" en="face" es="la cara" ar="الوجه"
TrLex $$part source/fr="(à | dans) la mâchoire | au niveau de la mâchoire | aux mâchoires" source/en="jaw | jawbone" fr="à la mâchoire" en="jaw" es="la mandíbula" ar="الفك"
TrLex $$part source/fr="(au | dans le) cou | (à | dans) la nuque | aux cervicales | au niveau (du cou | de la nuque)" source/en="neck" fr="au cou" en="neck" es="el cuello" ar="الرقبة"
TrLex $$part source/fr="(à | dans | au niveau de) la poitrine | (au | dans le) thorax | au niveau (du thorax | thoracique)" source/en="chest" fr="à la poitrine" en="chest" es="el pecho" ar="الصدر"
TrLex $$part source/fr="(aux | dans les | au niveau des) côtes" source/en="(rib | ribs) | rib cage | ribcage" fr="aux côtes" en="ribs" es="las costillas" ar="الأضلاع"
TrLex $$part source/fr="(au | dans le | au niveau du) ventre | (à | dans) l'abdomen | au niveau (de l'abdomen | abdominal) | au bide" source/en="belly | tummy | abdomen | stomach" fr="au ventre" en="belly" es="el abdomen" ar="البطن"
TrLex $$part source/fr="(au | dans le | au niveau du | vers le) dos" source/en="back" fr="au dos" en="back" es="la espalda" ar="الظهر"
TrLex $$part source/fr="(au | dans le | en) bas du dos | (aux | dans les) (lombaires | reins) | au niveau (lombaire | des lombaires | du bas du dos)" source/en="(lower | low) back | lumbar (region | spine)" fr="au bas du dos" en="lower back" es="la parte baja de la espalda" ar="أسفل الظهر"
TrLex $$part source/fr="(au | dans le) flanc | (aux | dans les) flancs | dans la fosse lombaire" source/en="side | flank | flanks | (loin | loins)" fr="au flanc" en="side" es="el costado" ar="الخاصرة"
TrLex $$part source/fr="(à | dans) l'aine | au pli inguinal | au niveau de l'aine" source/en="groin | groins" fr="à l'aine" en="groin" es="la ingle" ar="أصل الفخذ"
TrLex $$part source/fr="(à | dans) l'épaule | (aux | dans les) épaules | au niveau de l'épaule" source/en="(shoulder | shoulders) | shoulder tip" fr="à l'épaule" en="shoulder" es="el hombro" ar="الكتف"
TrLex $$part source/fr="(au | dans le | aux | dans les) bras | au niveau (du | des) bras" source/en="(arm | arms)" fr="au bras" en="arm" es="el brazo" ar="الذراع"
TrLex $$part source/fr="(au | dans le) coude | au niveau du coude | aux coudes" source/en="(elbow | elbows)" fr="au coude" en="elbow" es="el codo" ar="المرفق"
TrLex $$part source/fr="(au | dans le) poignet | au niveau du poignet | aux poignets" source/en="(wrist | wrists)" fr="au poignet" en="wrist" es="la muñeca" ar="المعصم"
TrLex $$part source/fr="(à | dans) la main | (aux | dans les) mains | au niveau (de la main | des mains)" source/en="(hand | hands)" fr="à la main" en="hand" es="la mano" ar="اليد"
TrLex $$part source/fr="(aux | dans les) doigts" source/en="(finger | fingers)" fr="aux doigts" en="fingers" es="los dedos de la mano" ar="أصابع اليد"
TrLex $$part source/fr="(à | dans) la hanche | aux hanches | au niveau de la hanche" source/en="(hip | hips)" fr="à la hanche" en="hip" es="la cadera" ar="الورك"
TrLex $$part source/fr="(à | dans) la jambe | (aux | dans les) jambes | au niveau (de la jambe | des jambes) | (aux | dans les) membres inférieurs" source/en="(leg | legs)" fr="à la jambe" en="leg" es="la pierna" ar="الساق"
TrLex $$part source/fr="(au | dans le) genou | aux genoux | au niveau (du genou | des genoux)" source/en="(knee | knees)" fr="au genou" en="knee" es="la rodilla" ar="الركبة"
TrLex $$part source/fr="(au | dans le) mollet | (aux | dans les) mollets | au niveau (du mollet | des mollets)" source/en="calf | calves | calf (muscle | muscles)" fr="au mollet" en="calf" es="la pantorrilla" ar="بطة الساق"
TrLex $$part source/fr="(à | dans) la cheville | aux chevilles | au niveau de la cheville" source/en="(ankle | ankles)" fr="à la cheville" en="ankle" es="el tobillo" ar="الكاحل"
TrLex $$part source/fr="(au | dans le) pied | (aux | dans les) pieds | au niveau (du pied | des pieds)" source/en="foot | feet" fr="au pied" en="foot" es="el pie" ar="القدم"
TrLex $$part source/fr="(à | dans) l'épaule gauche" source/en="left shoulder" fr="à l'épaule gauche" en="left shoulder" es="el hombro izquierdo" ar="الكتف الأيسر"
TrLex $$part source/fr="(à | dans) l'épaule droite" source/en="right shoulder" fr="à l'épaule droite" en="right shoulder" es="el hombro derecho" ar="الكتف الأيمن"
TrLex $$part source/fr="(au | dans le) bras gauche" source/en="left arm" fr="au bras gauche" en="left arm" es="el brazo izquierdo" ar="الذراع اليسرى"
TrLex $$part source/fr="(au | dans le) bras droit" source/en="right arm" fr="au bras droit" en="right arm" es="el brazo derecho" ar="الذراع اليمنى"
TrLex $$part source/fr="(à | dans) la main gauche" source/en="left hand" fr="à la main gauche" en="left hand" es="la mano izquierda" ar="اليد اليسرى"
TrLex $$part source/fr="(à | dans) la main droite" source/en="right hand" fr="à la main droite" en="right hand" es="la mano derecha" ar="اليد اليمنى"
TrLex $$part source/fr="(à | dans) la hanche gauche" source/en="left hip" fr="à la hanche gauche" en="left hip" es="la cadera izquierda" ar="الورك الأيسر"
TrLex $$part source/fr="(à | dans) la hanche droite" source/en="right hip" fr="à la hanche droite" en="right hip" es="la cadera derecha" ar="الورك الأيمن"
TrLex $$part source/fr="(à | dans) la jambe gauche" source/en="left leg" fr="à la jambe gauche" en="left leg" es="la pierna izquierda" ar="الساق اليسرى"
TrLex $$part source/fr="(à | dans) la jambe droite" source/en="right leg" fr="à la jambe droite" en="right leg" es="la pierna derecha" ar="الساق اليمنى"
TrLex $$part source/fr="(au | dans le) genou gauche" source/en="left knee" fr="au genou gauche" en="left knee" es="la rodilla izquierda" ar="الركبة اليسرى"
TrLex $$part source/fr="(au | dans le) genou droit" source/en="right knee" fr="au genou droit" en="right knee" es="la rodilla derecha" ar="الركبة اليمنى"
TrLex $$part source/fr="(à | dans) la cheville gauche" source/en="left ankle" fr="à la cheville gauche" en="left ankle" es="el tobillo izquierdo" ar="الكاحل الأيسر"
TrLex $$part source/fr="(à | dans) la cheville droite" source/en="right ankle" fr="à la cheville droite" en="right ankle" es="el tobillo derecho" ar="الكاحل الأيمن"
TrLex $$part source/fr="(au | dans le) pied gauche" source/en="left foot" fr="au pied gauche" en="left foot" es="el pie izquierdo" ar="القدم اليسرى"
TrLex $$part source/fr="(au | dans le) pied droit" source/en="right foot" fr="au pied droit" en="right foot" es="el pie derecho" ar="القدم اليمنى"

# What can be moved, shown and examined

TrLex $$limb source/fr="(l' | votre) épaule" source/en="shoulder" fr="l'épaule" en="shoulder" es="el hombro" ar="الكتف"
TrLex $$limb source/fr="(l' | votre) épaule gauche" source/en="left shoulder" fr="l'épaule gauche" en="left shoulder" es="el hombro izquierdo" ar="الكتف الأيسر"
TrLex $$limb source/fr="(l' | votre) épaule droite" source/en="right shoulder" fr="l'épaule droite" en="right shoulder" es="el hombro derecho" ar="الكتف الأيمن"
TrLex $$limb source/fr="(le | votre) bras" source/en="arm" fr="le bras" en="arm" es="el brazo" ar="الذراع"
TrLex $$limb source/fr="(le | votre) bras gauche" source/en="left arm" fr="le bras gauche" en="left arm" es="el brazo izquierdo" ar="الذراع اليسرى"
TrLex $$limb source/fr="(le | votre) bras droit" source/en="right arm" fr="le bras droit" en="right arm" es="el brazo derecho" ar="الذراع اليمنى"
TrLex $$limb source/fr="(la | votre) main" source/en="hand" fr="la main" en="hand" es="la mano" ar="اليد"
TrLex $$limb source/fr="(la | votre) main gauche" source/en="left hand" fr="la main gauche" en="left hand" es="la mano izquierda" ar="اليد اليسرى"
TrLex $$limb source/fr="(la | votre) main droite" source/en="right hand" fr="la main droite" en="right hand" es="la mano derecha" ar="اليد اليمنى"
TrLex $$limb source/fr="(la | votre) hanche" source/en="hip" fr="la hanche" en="hip" es="la cadera" ar="الورك"
TrLex $$limb source/fr="(la | votre) hanche gauche" source/en="left hip" fr="la hanche gauche" en="left hip" es="la cadera izquierda" ar="الورك الأيسر"
TrLex $$limb source/fr="(la | votre) hanche droite" source/en="right hip" fr="la hanche droite" en="right hip" es="la cadera derecha" ar="الورك الأيمن"
TrLex $$limb source/fr="(la | votre) jambe" source/en="leg" fr="la jambe" en="leg" es="la pierna" ar="الساق"
TrLex $$limb source/fr="(la | votre) jambe gauche" source/en="left leg" fr="la jambe gauche" en="left leg" es="la pierna izquierda" ar="الساق اليسرى"
TrLex $$limb source/fr="(la | votre) jambe droite" source/en="right leg" fr="la jambe droite" en="right leg" es="la pierna derecha" ar="الساق اليمنى"
TrLex $$limb source/fr="(le | votre) genou" source/en="knee" fr="le genou" en="knee" es="la rodilla" ar="الركبة"
TrLex $$limb source/fr="(le | votre) genou gauche" source/en="left knee" fr="le genou gauche" en="left knee" es="la rodilla izquierda" ar="الركبة اليسرى"
TrLex $$limb source/fr="(le | votre) genou droit" source/en="right knee" fr="le genou droit" en="right knee" es="la rodilla derecha" ar="الركبة اليمنى"
TrLex $$limb source/fr="(la | votre) cheville" source/en="ankle" fr="la cheville" en="ankle" es="el tobillo" ar="الكاحل"
TrLex $$limb source/fr="(la | votre) cheville gauche" source/en="left ankle" fr="la cheville gauche" en="left ankle" es="el tobillo izquierdo" ar="الكاحل الأيسر"
TrLex $$limb source/fr="(la | votre) cheville droite" source/en="right ankle" fr="la cheville droite" en="right ankle" es="el tobillo derecho" ar="الكاحل الأيمن"
TrLex $$limb source/fr="(le | votre) pied" source/en="foot" fr="le pied" en="foot" es="el pie" ar="القدم"
TrLex $$limb source/fr="(le | votre) pied gauche" source/en="left foot" fr="le pied gauche" en="left foot" es="el pie izquierdo" ar="القدم اليسرى"
TrLex $$limb source/fr="(le | votre) pied droit" source/en="right foot" fr="le pied droit" en="right foot" es="el pie derecho" ar="القدم اليمنى"
TrLex $$limb source/fr="(le | votre) coude" source/en="elbow" fr="le coude" en="elbow" es="el codo" ar="المرفق"
TrLex $$limb source/fr="(le | votre) coude gauche" source/en="left elbow" fr="le coude gauche" en="left elbow" es="el codo izquierdo" ar="المرفق الأيسر"
TrLex $$limb source/fr="(le | votre) coude droit" source/en="right elbow" fr="le coude droit" en="right elbow" es="el codo derecho" ar="المرفق الأيمن"
TrLex $$limb source/fr="(le | votre) poignet" source/en="wrist" fr="le poignet" en="wrist" es="la muñeca" ar="المعصم"
TrLex $$limb source/fr="(le | votre) poignet gauche" source/en="left wrist" fr="le poignet gauche" en="left wrist" es="la muñeca izquierda" ar="المعصم الأيسر"
TrLex $$limb source/fr="(le | votre) poignet droit" source/en="right wrist" fr="le poignet droit" en="right wrist" es="la muñeca derecha" ar="المعصم الأيمن"

# A domain applies these to its own symptoms. An Arabic value follows a preposition.

UtteranceTemplate symptom_now SYMPTOM
Source/fr $présentez_vous ?(toujours | encore) SYMPTOM ?($en_ce_moment | avec ça | associés)
Source/fr ?avec SYMPTOM
Source/fr ($avez_vous (aussi | également | en plus) | vous diriez que vous avez | $dites_moi si vous avez) SYMPTOM
Source/fr $avez_vous SYMPTOM (aussi | en plus | ou pas | par hasard | en même temps)
Source/en $do_you_have SYMPTOM ?($at_the_moment | at all | with it)
Source/en ?do you still have SYMPTOM
Source/en ?(what about | how about) SYMPTOM ?(at all)
Source/en ($are_you (suffering (from | with) | troubled by | bothered by | noticing) | are you still (getting | having) | have you still got) SYMPTOM
Source/en (would you say | do you think | can I ?just check if) (you have | you've got) SYMPTOM
Source/en $do_you_have SYMPTOM (as well | too | with that | with this | along with it | or anything like that)
Target/fr Avez-vous SYMPTOM ?
Target/en Do you have SYMPTOM?
Target/es ¿Tiene SYMPTOM?
Target/ar هل تعاني من SYMPTOM؟
Target/ar/female هل تعانين من SYMPTOM؟
Answer yes/no
EndUtteranceTemplate

UtteranceTemplate symptom_lately SYMPTOM
Source/fr $avez_vous_eu SYMPTOM ?($récemment | à la maison | avec ça)
Source/fr SYMPTOM $récemment
Source/fr $avez_vous_eu SYMPTOM (aussi | ou pas | par hasard)
Source/fr $avez_vous (présenté | récemment eu | aussi eu | observé) SYMPTOM
Source/en $have_you_had SYMPTOM ?($recently | at all | with it | with this)
Source/en SYMPTOM $recently
Source/en $have_you (been (suffering (from | with) | troubled by | bothered by | experiencing | noticing) | developed | recently had) SYMPTOM
Source/en $have_you_had SYMPTOM (of late | as well | with that | or anything like that)
Target/fr Avez-vous eu SYMPTOM récemment ?
Target/en Have you had SYMPTOM recently?
Target/es ¿Ha tenido SYMPTOM últimamente?
Target/ar هل عانيتَ من SYMPTOM مؤخرًا؟
Target/ar/female هل عانيتِ من SYMPTOM مؤخرًا؟
Answer yes/no
EndUtteranceTemplate

UtteranceTemplate symptom_since SYMPTOM
Source/fr $depuis_quand $avez_vous SYMPTOM
Source/fr ?(vous avez) SYMPTOM depuis (quand | combien de temps)
Source/fr quand (a | ont) commencé SYMPTOM
Source/fr (ça fait longtemps que vous avez | quand $avez_vous commencé à avoir) SYMPTOM
Source/fr SYMPTOM (ça a commencé quand | (c'est | ça dure) depuis (quand | combien de temps) | ça fait combien de temps)
Source/en $how_long have you (had | been having | been getting) SYMPTOM ?for
Source/en when did SYMPTOM (start | begin | come on)
Source/en how long (has | have) SYMPTOM been (going on | there) ?for
Source/en when did you (notice | start (having | getting | noticing) | develop) SYMPTOM
Source/en (how long ago did SYMPTOM (start | begin) | when did SYMPTOM appear)
Source/en how long have you been (suffering (from | with) | experiencing | troubled by | noticing) SYMPTOM ?for
Target/fr Depuis combien de temps avez-vous SYMPTOM ?
Target/en How long have you had SYMPTOM?
Target/es ¿Desde hace cuánto tiempo tiene SYMPTOM?
Target/ar منذ متى تعاني من SYMPTOM؟
Target/ar/female منذ متى تعانين من SYMPTOM؟
Answer duration
EndUtteranceTemplate

UtteranceTemplate symptom_before SYMPTOM
Source/fr $avez_vous déjà eu SYMPTOM ?$avant
Source/fr $avez_vous eu SYMPTOM $avant
Source/fr ($ça vous est déjà arrivé d'avoir | $avez_vous déjà (présenté | connu) | aviez-vous déjà eu | vous aviez déjà eu) SYMPTOM ?$avant
Source/en $have_you_ever had SYMPTOM ?$before
Source/en ?($have_you had | did you have | did you get) SYMPTOM $before
Source/en ($have_you_ever (suffered (from | with) | experienced) | did you ever (have | get) | ever had) SYMPTOM ?$before
Target/fr Avez-vous déjà eu SYMPTOM par le passé ?
Target/en Have you had SYMPTOM in the past?
Target/es ¿Ha tenido SYMPTOM en el pasado?
Target/ar هل عانيتَ من SYMPTOM في الماضي؟
Target/ar/female هل عانيتِ من SYMPTOM في الماضي؟
Answer yes/no
EndUtteranceTemplate
