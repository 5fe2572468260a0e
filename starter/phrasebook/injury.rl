# Falls, accidents, wounds, burns, bites and poisoning.
# Every line is model-written. No interpreter or clinician has reviewed it.

Origin model-written

Domain
Name injury
SourceLanguage fr en
TargetLanguages fr en es ar
EndDomain

# What happened

Utterance
Source/fr ((vous êtes-vous | $est_ce_que vous vous êtes) (blessé | blessée | fait mal | cogné | cognée) | $êtes_vous (blessé | blessée)) ?$récemment
Source/fr ?$avez_vous_eu un (traumatisme | choc) ?$récemment
Source/fr $avez_vous (pris | reçu) un (coup | choc) ?(dessus | quelque part)
Source/fr ($avez_vous été (blessé | blessée) | $avez_vous (une blessure | des blessures))
Source/fr ?$y_a_t_il (une notion de | un contexte de) (traumatisme | choc)
Source/en ($have_you (been injured | (injured | hurt) yourself | (injured | hurt | banged | knocked) it) | did you ((injure | hurt) yourself | (injure | hurt | bang | knock) it) | $are_you injured) ?($recently | at all)
Source/en ?($have_you_had | $do_you_have) (any ?(kind of | recent) (injury | injuries | trauma) | an injury) ?($recently | at all | to it)
Source/en ?$have_you_had any (knocks | bumps | bangs | knocks or bumps | accidents or injuries) ?$recently
Source/en ($have_you done | did you do) (yourself an injury | anything to (injure | hurt) it)
Source/en (did you get (hurt | injured) | were you (hurt | injured) | $are_you hurt)
Source/en ($have_you sustained an injury | any history of (trauma | injury))
Target/fr Vous êtes-vous blessé ?
Target/fr/female Vous êtes-vous blessée ?
Target/en Have you been injured?
Target/es ¿Se ha lastimado?
Target/ar هل تعرضتَ لإصابة؟
Target/ar/female هل تعرضتِ لإصابة؟
Target/fa آیا آسیب دیده‌اید؟
Target/sq A jeni lënduar?
Target/ti መጉዳእቲ በጺሑካ ድዩ?
Target/ti/female መጉዳእቲ በጺሑኪ ድዩ?
Target/uk Ви травмувалися?
Answer yes/no
Key
EndUtterance

Utterance
Source/fr où ($êtes_vous (blessé | blessée) | (vous êtes-vous | $est_ce_que vous vous êtes) (blessé | blessée | fait mal) | est la (blessure | plaie))
Source/fr (vous vous êtes | vous êtes) (blessé | blessée) (où | à quel endroit)
Source/fr (quelle partie du corps est (blessée | touchée par l'accident) | où se (trouve | situe) la blessure)
Source/en where (are you (injured | hurt) | did you hurt yourself | is the (injury | wound))
Source/en (which | what) part of your body (did you (hurt | injure) | is injured | got hurt)
Source/en (whereabouts (are you | did you get) (hurt | injured) | show me where you (got hurt | hurt yourself))
Target/fr Où êtes-vous blessé ?
Target/fr/female Où êtes-vous blessée ?
Target/en Where are you injured?
Target/es ¿Dónde se ha lastimado?
Target/ar أين الإصابة؟
Answer body map
EndUtterance

Utterance
Source/fr ((vous êtes-vous | $est_ce_que vous vous êtes) (blessé | blessée | fait mal) | $avez_vous (reçu | pris | eu) un (coup | choc)) $$part
Source/fr (?$avez_vous_eu (un traumatisme | une blessure) | $avez_vous été (blessé | blessée)) $$part
Ellipsis/fr ?et $$part
Source/en ($have_you (injured | hurt | banged | knocked) | did you (injure | hurt | bang | knock)) (your | the | that) $$part ?($recently | at all)
Source/en ?$have_you_had any (injury | injuries | trauma) to $your $$part
Source/en (did you (take | get) | $have_you (taken | had)) a (knock | blow | bang) (to | on) (your | the) $$part
Source/en ($have_you (bashed | damaged) | did you (bash | damage)) your $$part
Ellipsis/en ?(and | what about) your $$part
Target/fr Vous êtes-vous blessé $$part ?
Target/fr/female Vous êtes-vous blessée $$part ?
Target/en Have you injured your $$part?
Target/es ¿Se ha lastimado en $$part?
Target/ar هل تعرضتَ لإصابة في $$part؟
Target/ar/female هل تعرضتِ لإصابة في $$part؟
Answer yes/no
EndUtterance

Utterance
Source/fr comment ((vous êtes-vous | $est_ce_que vous vous êtes) (blessé | blessée | fait ça | fait mal) | l'accident est-il arrivé)
Source/fr (vous vous êtes (blessé | blessée | fait mal | fait ça) comment | comment s'est (passé | produit) l'accident)
Source/fr (racontez-moi | décrivez-moi | quelles sont les circonstances de) l'accident
Ellipsis/fr (que s'est-il | qu'est-ce qui s'est) passé
Ellipsis/fr (c'est arrivé comment | comment $est_ce arrivé)
Source/en how did (you (get hurt | (hurt | injure) (yourself | it)) | the (injury | accident) happen)
Source/en (how did you (manage to (hurt | injure) | come to hurt) (yourself | it) | what caused the injury)
Source/en (talk me through | tell me about | can you describe) (the accident | how you (got hurt | injured it))
Ellipsis/en (?$tell_me what happened | how did (it | that) happen)
Target/fr Comment vous êtes-vous blessé ?
Target/fr/female Comment vous êtes-vous blessée ?
Target/en How did you get hurt?
Target/es ¿Cómo se lastimó?
Target/ar كيف حدثت الإصابة؟
Answer pick-list accidents
EndUtterance

Option accidents: fr="Une chute" en="A fall" es="Una caída" ar="سقوط"
Option accidents: fr="Un accident de la route" en="A road accident" es="Un accidente de tráfico" ar="حادث سير"
Option accidents: fr="Un accident au travail" en="An accident at work" es="Un accidente de trabajo" ar="حادث في العمل"
Option accidents: fr="En faisant du sport" en="While doing sport" es="Haciendo deporte" ar="أثناء الرياضة"
Option accidents: fr="Quelqu'un m'a frappé" fr/female="Quelqu'un m'a frappée" en="Someone hit me" es="Alguien me golpeó" ar="ضربني أحد"
Option accidents: fr="Une coupure" en="A cut" es="Un corte" ar="جرح قطعي"
Option accidents: fr="Une brûlure" en="A burn" es="Una quemadura" ar="حرق"
Option accidents: fr="Une morsure" en="A bite" es="Una mordedura" ar="عضة"

Utterance
Source/fr quand ((vous êtes-vous | $est_ce_que vous vous êtes) (blessé | blessée | fait mal) | a eu lieu l'accident)
Source/fr de quand date (la blessure | l'accident)
Source/fr (l'accident | la blessure) (c'était quand | remonte à quand | date de quand)
Source/fr vous vous êtes (blessé | blessée | fait mal) (quand | il y a combien de temps)
Source/en when did (you (get hurt | (hurt | injure) (yourself | it)) | the (injury | accident) happen)
Source/en (how long ago (was the (accident | injury) | did you (hurt | injure) (yourself | it)) | when was the (accident | injury))
Target/fr Quand vous êtes-vous blessé ?
Target/fr/female Quand vous êtes-vous blessée ?
Target/en When did you get hurt?
Target/es ¿Cuándo se lastimó?
Target/ar متى حدثت الإصابة؟
Answer duration
EndUtterance

Utterance
Source/fr ($êtes_vous (tombé | tombée) | $avez_vous (fait une chute | chuté)) ?$récemment
Source/fr $êtes_vous (tombé | tombée) (par terre | au sol | de votre hauteur)
Source/fr (y a-t-il eu une chute | il y a eu une chute | $avez_vous fait des chutes | $est_ce une chute)
Source/en (did you (fall ?down | have a fall) | $have_you (fallen | had a fall) | ?$have_you_had any falls) ?$recently
Source/en did you (fall over | take a (tumble | fall) | (trip | slip) and fall | fall to the (ground | floor))
Source/en $have_you (fallen (over | down) | had a tumble | taken a fall) ?(at all)
Target/fr Êtes-vous tombé ?
Target/fr/female Êtes-vous tombée ?
Target/en Did you fall?
Target/es ¿Se ha caído?
Target/ar هل سقطتَ؟
Target/ar/female هل سقطتِ؟
Target/fa آیا زمین خوردید؟
Target/sq A jeni rrëzuar?
Target/ti ወዲቕካ ዶ?
Target/ti/female ወዲቕኪ ዶ?
Target/uk Ви впали?
Answer yes/no
Key
EndUtterance

Utterance
Source/fr $êtes_vous (tombé | tombée) (d'une (hauteur | échelle) | de haut)
Source/fr ($êtes_vous (tombé | tombée) | $avez_vous chuté) (d'un toit | d'un échafaudage)
Source/en did you fall (from a height | off a ladder)
Source/en (was it a fall from ?a height | did you fall (from high up | off (a roof | scaffolding | something high)))
Target/fr Êtes-vous tombé d'une hauteur ?
Target/fr/female Êtes-vous tombée d'une hauteur ?
Target/en Did you fall from a height?
Target/es ¿Se cayó desde una altura?
Target/ar هل سقطتَ من مكان مرتفع؟
Target/ar/female هل سقطتِ من مكان مرتفع؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (pu | réussi à) vous relever ?(?tout seul | ?toute seule)
Source/fr (vous êtes-vous | $est_ce_que vous vous êtes) (relevé | relevée) (par vous-même | tout seul | toute seule)
Source/en (could you | were you able to) get ?back up (by yourself | on your own | afterwards)
Source/en (did you manage to | could you) (get (up off the floor | back on your feet) | pick yourself up | stand up again) (unaided | by yourself)
Target/fr Avez-vous pu vous relever seul ?
Target/fr/female Avez-vous pu vous relever seule ?
Target/en Could you get up by yourself?
Target/es ¿Pudo levantarse solo?
Target/es/female ¿Pudo levantarse sola?
Target/ar هل استطعتَ النهوض وحدكَ؟
Target/ar/female هل استطعتِ النهوض وحدكِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr (vous êtes-vous | $est_ce_que vous vous êtes) (cogné | tapé) la tête
Source/fr $est_ce_que (la | votre) tête a (tapé | heurté) ?(le sol)
Source/fr ?$avez_vous_eu un (traumatisme crânien | TC)
Source/fr $êtes_vous (tombé | tombée) sur la tête
Source/fr $avez_vous (cogné | heurté | tapé) (la | votre) tête ?(en tombant)
Source/fr $avez_vous_eu un (choc | impact) (crânien | sur la tête)
Source/en (did you (hit | bump) | $have_you (hit | bumped)) your head ?($recently | at all)
Source/en ?$have_you_had (any ?recent | a) head (injury | injuries | trauma) ?($recently | at all)
Source/en did your head (hit | strike) (the (ground | floor) | anything)
Source/en (did you (hit | bump | bang) your head when you fell | did you (land on | whack | smack) your head)
Source/en ?$have_you_had any (knocks | blows | bumps | bangs) to (the | your) head
Source/fr vous avez (reçu | pris) un coup sur la tête
Source/en did you crack your head
Source/en any bangs (on | to) the head
Source/en did you crack your head on anything
Target/fr Vous êtes-vous cogné la tête ?
Target/en Did you hit your head?
Target/es ¿Se golpeó la cabeza?
Target/ar هل ارتطم رأسكَ بشيء؟
Target/ar/female هل ارتطم رأسكِ بشيء؟
Target/fa آیا سرتان ضربه خورد؟
Target/sq A e keni goditur kokën?
Target/ti ርእስኻ ተሃሪምካ ዶ?
Target/ti/female ርእስኺ ተሃሪምኪ ዶ?
Target/uk Ви вдарилися головою?
Answer yes/no
Urgent
Key
EndUtterance

Utterance
Source/fr ((vous souvenez-vous | $est_ce_que vous vous souvenez) | (vous rappelez-vous | $est_ce_que vous vous rappelez)) (de ce qui s'est passé | de l'accident | de tout | de la chute)
Source/fr $avez_vous (le souvenir | des souvenirs) de (l'accident | la chute | ce qui s'est passé)
Source/en (do | can) you remember (what happened | everything | the (accident | fall))
Source/en (can | do) you recall (what happened | the (accident | fall) | how it happened)
Source/en $do_you_have any (memory | recollection) of (the (accident | fall) | what happened)
Target/fr Vous souvenez-vous de ce qui s'est passé ?
Target/en Do you remember what happened?
Target/es ¿Recuerda lo que pasó?
Target/ar هل تتذكر ما حدث؟
Target/ar/female هل تتذكرين ما حدث؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous eu un (accident de (la route | voiture | moto | vélo | la circulation) | AVP)
Source/fr $est_ce un accident (de la route | de voiture | de scooter | de la voie publique)
Source/en (were you | $have_you been) ?involved in (a (road ?traffic | car | bike | motorbike) (accident | crash | collision) | an RTC)
Source/en (was it | $have_you had | did you have) a (car (crash | accident | wreck) | traffic accident | motor vehicle accident | motorcycle accident)
Source/fr vous avez eu un accrochage en voiture
Source/en did you have a prang
Source/en were you in a (car wreck | fender bender)
Target/fr Avez-vous eu un accident de la route ?
Target/en Were you in a road accident?
Target/es ¿Ha tenido un accidente de tráfico?
Target/ar هل تعرضتَ لحادث سير؟
Target/ar/female هل تعرضتِ لحادث سير؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((portiez-vous | $est_ce_que vous portiez) | (aviez-vous | $est_ce_que vous aviez)) (la | votre) ceinture ?(de sécurité)
Source/fr (étiez-vous | $est_ce_que vous étiez) (attaché | attachée | ceinturé | ceinturée)
Source/fr (aviez-vous | $est_ce_que vous aviez) (mis | bouclé | attaché) (la | votre) ceinture
Source/en (were you wearing | did you have) (a | your) (seat belt | seatbelt) ?on
Source/en (were you (strapped in | belted in | buckled up | buckled in) | was your (seat belt | seatbelt) (on | fastened))
Target/fr Portiez-vous la ceinture de sécurité ?
Target/en Were you wearing a seat belt?
Target/es ¿Llevaba el cinturón de seguridad?
Target/ar هل كنتَ تضع حزام الأمان؟
Target/ar/female هل كنتِ تضعين حزام الأمان؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((portiez-vous | $est_ce_que vous portiez) | (aviez-vous | $est_ce_que vous aviez)) (un | votre) casque
Source/fr (étiez-vous | $est_ce_que vous étiez) (casqué | casquée)
Source/fr (aviez-vous | $est_ce_que vous aviez) mis (un | votre) casque
Source/en (were you wearing | did you have) (a | your) helmet ?on
Source/en (were you wearing | did you have) a (crash | cycle | bike) helmet ?on
Target/fr Portiez-vous un casque ?
Target/en Were you wearing a helmet?
Target/es ¿Llevaba casco?
Target/ar هل كنتَ ترتدي خوذة؟
Target/ar/female هل كنتِ ترتدين خوذة؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce (arrivé au travail | un accident (de | du) travail)
Source/fr ($ça s'est passé | $est_ce_que vous vous êtes (blessé | blessée)) (au travail | au boulot | sur votre lieu de travail)
Source/en did (it | this | that) happen at work
Source/en was it (a work | an occupational) (accident | injury)
Source/en (did you (get hurt | injure yourself | hurt it) (at work | on the job) | (is | was) (it | this) a (workplace | work-related) (injury | accident))
Source/fr c'est arrivé au boulot
Source/en did it happen on the job
Target/fr Est-ce arrivé au travail ?
Target/en Did it happen at work?
Target/es ¿Ocurrió en el trabajo?
Target/ar هل حدث ذلك في العمل؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (soulevé | porté) (quelque chose de lourd | une charge ?lourde | des charges ?lourdes) ?$récemment
Source/fr $avez_vous (fait un effort de soulèvement | (porté | soulevé | déplacé) (du lourd | des objets lourds | un poids))
Source/en (did you lift | $have_you (lifted | been lifting)) (something | anything) heavy
Source/en ?($have_you (done | been doing)) any heavy lifting ?$recently
Source/en ($have_you been (carrying | moving | shifting) | did you (carry | pick up | move)) (anything heavy | something heavy | any heavy (loads | boxes | objects))
Source/en have you been lugging anything heavy
Target/fr Avez-vous soulevé quelque chose de lourd ?
Target/en Did you lift something heavy?
Target/es ¿Levantó algo pesado?
Target/ar هل رفعتَ شيئًا ثقيلًا؟
Target/ar/female هل رفعتِ شيئًا ثقيلًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous fait (plus d'efforts que d'habitude | un effort (important | particulier | intense))
Source/fr $avez_vous (forcé plus que d'habitude | fait (un effort inhabituel | plus de sport que d'habitude))
Source/en $have_you (been more active than usual | (done | been doing) (anything strenuous | any (new | strenuous | extra) (exercise | activity | activities))) ?$recently
Source/en $have_you (been overdoing it | overexerted yourself | been (exercising | training) (more | harder) than usual)
Target/fr Avez-vous fait plus d'efforts que d'habitude ?
Target/en Have you been more active than usual?
Target/es ¿Ha hecho más esfuerzo de lo habitual?
Target/ar هل بذلتَ مجهودًا أكبر من المعتاد؟
Target/ar/female هل بذلتِ مجهودًا أكبر من المعتاد؟
Answer yes/no
EndUtterance

Utterance
Source/fr (faites-vous | $est_ce_que vous faites) (souvent les mêmes gestes | des (gestes | mouvements) répétitifs)
Source/fr ((répétez-vous | $est_ce_que vous répétez) ?souvent les mêmes (gestes | mouvements) | $est_ce_que votre travail demande des gestes répétitifs)
Source/en ?(do you (do | make)) ?(any | a lot of) repetitive (movements | work | activities)
Source/en (do you (do | make) the same (movement | movements | motion) (over and over | again and again) | does your (job | work) involve repetitive movements)
Target/fr Faites-vous souvent les mêmes gestes ?
Target/en Do you often repeat the same movements?
Target/es ¿Repite a menudo los mismos movimientos?
Target/ar هل تكرر الحركات نفسها كثيرًا؟
Target/ar/female هل تكررين الحركات نفسها كثيرًا؟
Answer yes/no
EndUtterance

# Bones and joints

Utterance
Source/fr (vous êtes-vous | $est_ce_que vous vous êtes) tordu (l'articulation | la cheville | le genou | le poignet | le pied)
Source/fr ($est_ce_que (la cheville | le genou | le pied) a tourné | $y_a_t_il eu (une | un mouvement de) torsion)
Source/en did you (twist | roll | sprain) (it | your (ankle | knee | wrist))
Source/en (did you (go over on | turn) your ankle | $have_you (twisted | wrenched) it | was it a twisting injury)
Source/fr vous vous êtes foulé quelque chose
Source/en did you wrench it
Target/fr Vous êtes-vous tordu l'articulation ?
Target/en Did you twist it?
Target/es ¿Se lo torció?
Target/ar هل التوى المفصل؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (entendu | senti) un (craquement | claquement)
Source/fr $ça a craqué
Source/fr ($avez_vous (entendu | senti) (craquer | claquer | un crac) | $ça a fait crac)
Source/en did you (hear | feel) a (crack | pop | snap | click)
Source/en (was there a (cracking | popping | snapping) (sound | noise) | did you hear (it | anything | something) (crack | snap | pop))
Source/en did it go snap
Target/fr Avez-vous entendu un craquement ?
Target/en Did you hear a crack?
Target/es ¿Oyó un crujido?
Target/ar هل سمعتَ صوت طقطقة؟
Target/ar/female هل سمعتِ صوت طقطقة؟
Answer yes/no
EndUtterance

Utterance
Source/fr $pouvez_vous (marcher | vous déplacer)
Source/fr ($pouvez_vous (encore | quand même) marcher | $est_ce_que la marche est possible | $avez_vous pu marcher ?depuis)
Source/en $can_you (walk | get around | walk on it)
Source/en ($can_you (still walk | walk at all | get about on foot) | $have_you been able to walk ?since)
Source/en $are_you managing to walk
Target/fr Pouvez-vous marcher ?
Target/en Can you walk?
Target/es ¿Puede caminar?
Target/ar هل تستطيع المشي؟
Target/ar/female هل تستطيعين المشي؟
Target/fa آیا می‌توانید راه بروید؟
Target/sq A mund të ecni?
Target/ti ብእግርኻ ክትከይድ ትኽእል ዶ?
Target/ti/female ብእግርኺ ክትከዲ ትኽእሊ ዶ?
Target/uk Ви можете ходити?
Answer yes/no
Key
EndUtterance

Utterance
Source/fr $pouvez_vous (vous appuyer dessus | poser le pied ?(par terre) | prendre appui)
Source/fr ($pouvez_vous (mettre du poids dessus | vous appuyer sur (cette jambe | ce pied)) | $est_ce_que l'appui est possible)
Source/en $can_you (put ?(any | your) weight on (it | your (leg | foot)) | bear weight | weight bear | stand on it)
Source/en ($can_you (take your weight on it | bear ?any weight on it | stand on that (leg | foot)) | (will | does) it (take | hold) your weight)
Source/en $are_you weight bearing
Source/fr vous pouvez prendre appui dessus
Target/fr Pouvez-vous vous appuyer dessus ?
Target/en Can you put weight on it?
Target/es ¿Puede apoyar su peso sobre esa parte?
Target/ar هل تستطيع تحميل وزنكَ عليه؟
Target/ar/female هل تستطيعين تحميل وزنكِ عليه؟
Answer yes/no
EndUtterance

Utterance
Source/fr $pouvez_vous (le | la) (bouger | plier | tendre) ?normalement
Source/fr ($ça bouge (normalement | bien) | $est_ce_que la mobilité est (normale | conservée) | $pouvez_vous (le | la) mobiliser ?normalement)
Source/en $can_you (move | bend | straighten | bend and straighten) it ?(normally | OK | okay | fully | at all)
Source/en $do_you_have ?a full range of (movement | motion)
Source/en (does it (move | bend) (normally | freely | as usual) | $can_you move it (properly | freely | all the way) | is the movement normal)
Source/en have you got full movement in it
Target/fr Pouvez-vous le bouger normalement ?
Target/en Can you move it normally?
Target/es ¿Puede moverlo con normalidad?
Target/ar هل تستطيع تحريكه بشكل طبيعي؟
Target/ar/female هل تستطيعين تحريكه بشكل طبيعي؟
Answer yes/no
EndUtterance

Utterance
Source/fr $pouvez_vous (bouger | remuer | mobiliser) $$limb ?normalement
Source/fr ($pouvez_vous (encore bouger | faire bouger) | $est_ce possible de bouger) $$limb
Ellipsis/fr ?et $$limb
Source/en $can_you move $your $$limb ?(normally | OK | at all)
Source/en ($can_you still move | $have_you been able to move | $do_you_have any movement in) your $$limb
Ellipsis/en ?(and | what about) (your | the) $$limb
Target/fr Pouvez-vous bouger $$limb ?
Target/en Can you move your $$limb?
Target/es ¿Puede mover $$limb?
Target/ar هل تستطيع تحريك $$limb؟
Target/ar/female هل تستطيعين تحريك $$limb؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($présentez_vous un (gonflement | œdème) | $est_ce (gonflé | enflé)) $$part
Source/fr $ça (a (gonflé | enflé) | gonfle | enfle) $$part
Ellipsis/fr ?et $$part
Source/en ?($do_you_have | $have_you_had) $any swelling (of | in | around | on) (your | the) $$part
Source/en is your $$part swollen
Source/en (has your $$part (swollen | puffed) up | does your $$part look (swollen | puffy))
Ellipsis/en ?(and | what about) your $$part
Target/fr Avez-vous un gonflement $$part ?
Target/en Do you have swelling of your $$part?
Target/es ¿Tiene hinchazón en $$part?
Target/ar هل لديكَ تورم في $$part؟
Target/ar/female هل لديكِ تورم في $$part؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce_que (l'articulation | le genou | ça) (se bloque | lâche | se dérobe)
Source/fr ?$avez_vous des (blocages | dérobements) (du genou | de l'articulation)
Source/en does (the joint | it | your knee) ?ever (lock ?(or give way) | give way)
Source/en ?$have_you_had any (locking | giving way)
Source/en does (the joint | your knee | the knee) ?ever (buckle | get stuck | seize up | give out | lock up)
Source/en does the joint catch or lock
Target/fr L'articulation se bloque-t-elle ou lâche-t-elle ?
Target/en Does the joint lock or give way?
Target/es ¿La articulación se bloquea o le falla?
Target/ar هل يعلق المفصل أو يفقد ثباته فجأة؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous $du_mal_à (tenir | saisir | serrer) (les | des) objets
Source/fr (lâchez-vous | $est_ce_que vous lâchez) des objets
Source/fr ($est_ce_que les objets vous (échappent | tombent) des mains | $avez_vous des difficultés de préhension)
Source/en ?$do_you_have $trouble (gripping | holding) ?things
Source/en ($are_you | $have_you been) dropping things
Source/en is your grip weak
Source/en (do you (struggle | find it hard) to (grip | hold ?(on to)) things | do things slip out of your (hand | hands))
Source/en how's your grip
Target/fr Avez-vous du mal à tenir les objets ?
Target/en Do you have trouble gripping things?
Target/es ¿Le cuesta agarrar las cosas?
Target/ar هل تجد صعوبة في إمساك الأشياء؟
Target/ar/female هل تجدين صعوبة في إمساك الأشياء؟
Answer yes/no
EndUtterance

Utterance
Source/fr avec quelle main (écrivez-vous | $est_ce_que vous écrivez)
Source/fr $êtes_vous (droitier ou gaucher | droitière ou gauchère)
Source/fr quelle est votre main dominante
Source/fr (vous écrivez (de | avec) quelle main | $êtes_vous (gaucher ou droitier | gauchère ou droitière))
Source/en which hand do you (write with | use ?most)
Source/en which is your dominant hand
Source/en (what hand do you write with | which is your (writing | stronger) hand)
Source/en are you a (righty or a lefty | lefty or a righty)
Target/fr Avec quelle main écrivez-vous ?
Target/en Which hand do you write with?
Target/es ¿Con qué mano escribe?
Target/ar بأي يد تكتب؟
Target/ar/female بأي يد تكتبين؟
Answer pick-list hands
EndUtterance

Option hands: fr="La main gauche" en="The left hand" es="La mano izquierda" ar="اليد اليسرى"
Option hands: fr="La main droite" en="The right hand" es="La mano derecha" ar="اليد اليمنى"

# Wounds, burns, bites and poison

Utterance
Source/fr (saignez-vous | $est_ce_que vous saignez) ?(encore | quelque part | $en_ce_moment)
Source/fr ((perdez-vous | $est_ce_que vous perdez) du sang | $y_a_t_il un saignement actif | $êtes_vous en train de saigner)
Source/en $are_you ?still bleeding ?(anywhere | $at_the_moment)
Source/en ($are_you (losing ?any blood | bleeding from anywhere) | is there any active bleeding)
Target/fr Saignez-vous ?
Target/en Are you bleeding?
Target/es ¿Está sangrando?
Target/ar هل تنزف؟
Target/ar/female هل تنزفين؟
Target/fa آیا خونریزی دارید؟
Target/sq A keni gjakderdhje?
Target/ti ደም ይፈሰካ ኣሎ ድዩ?
Target/ti/female ደም ይፈሰኪ ኣሎ ድዩ?
Target/uk У вас є кровотеча?
Answer yes/no
Urgent
Key
EndUtterance

Utterance
Source/fr $avez_vous (perdu beaucoup de sang | beaucoup saigné)
Source/fr ($ça a saigné abondamment | $ça a beaucoup saigné | $est_ce_que le saignement était (abondant | important) | il y avait beaucoup de sang)
Source/en ($have_you lost | did you lose) (a lot of | much) blood
Source/en did it bleed (a lot | much)
Source/en (was there (a lot of | much) (blood | bleeding) | was the bleeding heavy | $have_you (bled | been bleeding) (a lot | heavily))
Target/fr Avez-vous perdu beaucoup de sang ?
Target/en Have you lost a lot of blood?
Target/es ¿Ha perdido mucha sangre?
Target/ar هل فقدتَ دمًا كثيرًا؟
Target/ar/female هل فقدتِ دمًا كثيرًا؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr $avez_vous une (plaie | coupure)
Source/fr (vous êtes-vous | $est_ce_que vous vous êtes) (coupé | coupée)
Source/fr (?$avez_vous (une (entaille | écorchure | plaie ouverte) | des (plaies | coupures)) | $est_ce_que la peau est (ouverte | entaillée))
Source/en ?$do_you_have (a (wound | cut | graze) | any (wound | wounds | cuts | grazes | (break | breaks) in the skin))
Source/en did you cut yourself
Source/en (is the skin broken | did (it | you) break the skin | $have_you cut yourself)
Source/en ?$do_you_have any (open wounds | lacerations | gashes | cuts or grazes | scrapes)
Source/en have you got a gash
Target/fr Avez-vous une plaie ?
Target/en Do you have a wound?
Target/es ¿Tiene alguna herida?
Target/ar هل لديكَ جرح؟
Target/ar/female هل لديكِ جرح؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($est_ce_qu il reste | $y_a_t_il) (quelque chose | un corps étranger | du verre) dans la plaie
Source/fr $est_ce_que quelque chose est (resté | coincé | planté) dans la (plaie | coupure | blessure)
Source/en (is there | could there be) (anything | something | any glass | a foreign body) ?still in the wound
Source/en (is | could there be) (anything | something | any (dirt | grit | gravel)) (stuck | lodged | embedded) in the (wound | cut)
Target/fr Reste-t-il quelque chose dans la plaie ?
Target/en Is there anything still in the wound?
Target/es ¿Queda algo dentro de la herida?
Target/ar هل بقي شيء داخل الجرح؟
Answer yes/no
EndUtterance

Utterance
Source/fr (vous êtes-vous | $est_ce_que vous vous êtes) (brûlé | brûlée | ébouillanté | ébouillantée)
Source/fr $avez_vous été (brûlé | brûlée | ébouillanté | ébouillantée)
Source/en did you (get (burnt | burned) | (burn | scald) yourself)
Source/en $have_you been (burnt | burned | scalded)
Source/en ($have_you (burnt | burned | scalded) yourself | $do_you_have any (burns | scalds))
Target/fr Vous êtes-vous brûlé ?
Target/fr/female Vous êtes-vous brûlée ?
Target/en Did you get burnt?
Target/es ¿Se ha quemado?
Target/ar هل أصبتَ بحرق؟
Target/ar/female هل أصبتِ بحرق؟
Answer yes/no
EndUtterance

Utterance
Source/fr (avec quoi | comment) (vous êtes-vous | $est_ce_que vous vous êtes) (brûlé | brûlée)
Source/fr (qu'est-ce qui (vous a (brûlé | brûlée) | a causé la brûlure) | vous vous êtes (brûlé | brûlée) (avec quoi | comment))
Source/en what (burnt | burned) you
Source/en what (caused the burn | did you burn yourself (on | with))
Source/en (how did you (get (burnt | burned | the burn) | (burn | scald) yourself) | what were you (burnt | burned) (by | with))
Target/fr Avec quoi vous êtes-vous brûlé ?
Target/fr/female Avec quoi vous êtes-vous brûlée ?
Target/en What burnt you?
Target/es ¿Con qué se quemó?
Target/ar ما سبب الحرق؟
Answer pick-list burns
EndUtterance

Option burns: fr="Du feu" en="Fire" es="Fuego" ar="نار"
Option burns: fr="Un liquide chaud" en="A hot liquid" es="Un líquido caliente" ar="سائل ساخن"
Option burns: fr="Un objet chaud" en="A hot object" es="Un objeto caliente" ar="جسم ساخن"
Option burns: fr="Un produit chimique" en="A chemical" es="Un producto químico" ar="مادة كيميائية"
Option burns: fr="De l'électricité" en="Electricity" es="Electricidad" ar="كهرباء"

TrLex $$animal source/fr="un animal | une bête" source/en="an animal" fr="un animal" en="an animal" es="un animal" ar="حيوان"
TrLex $$animal source/fr="un chien | le chien" source/en="a dog | the dog" fr="un chien" en="a dog" es="un perro" ar="كلب"
TrLex $$animal source/fr="un chat | le chat" source/en="a cat | the cat" fr="un chat" en="a cat" es="un gato" ar="قط"
TrLex $$animal source/fr="un serpent" source/en="a snake" fr="un serpent" en="a snake" es="una serpiente" ar="ثعبان"

Utterance
Source/fr ($avez_vous été (mordu | mordue) | (vous êtes-vous | $est_ce_que vous vous êtes) fait mordre) par $$animal
Source/fr ($est_ce $$animal qui vous a (mordu | mordue) | $$animal vous a (mordu | mordue))
Ellipsis/fr ?par $$animal
Source/en (were you | $have_you been | did you get) bitten by $$animal
Source/en (did $$animal bite you | has $$animal bitten you | (is | was) it a bite from $$animal)
Ellipsis/en ?(by | was it) $$animal
Target/fr Avez-vous été mordu par $$animal ?
Target/fr/female Avez-vous été mordue par $$animal ?
Target/en Were you bitten by $$animal?
Target/es ¿Le ha mordido $$animal?
Target/ar هل عضكَ $$animal؟
Target/ar/female هل عضكِ $$animal؟
Answer yes/no
EndUtterance

Utterance
Source/fr $êtes_vous ((vacciné | vaccinée) contre | à jour pour) le tétanos
Source/fr $est_ce_que votre vaccin (contre le tétanos | antitétanique) est à jour
Source/fr ($avez_vous (fait | eu) (le | votre) (rappel | vaccin) (du tétanos | contre le tétanos | antitétanique) | (le | pour le) tétanos (c'est | vous êtes) à jour)
Source/en $are_you (vaccinated against | up to date with ?your) tetanus
Source/en $have_you had (a | your) tetanus (jab | shot | vaccine | booster)
Source/en is your tetanus ?(jab | vaccine) up to date
Source/en ($are_you (covered for | protected against | immunised against) tetanus | are your tetanus (jabs | shots | injections) up to date)
Source/en $have_you had (a | your) tetanus (injection | vaccination)
Target/fr Êtes-vous vacciné contre le tétanos ?
Target/fr/female Êtes-vous vaccinée contre le tétanos ?
Target/en Are you vaccinated against tetanus?
Target/es ¿Está vacunado contra el tétanos?
Target/es/female ¿Está vacunada contra el tétanos?
Target/ar هل تلقيتَ لقاح الكزاز (التيتانوس)؟
Target/ar/female هل تلقيتِ لقاح الكزاز (التيتانوس)؟
Target/fa آیا واکسن کزاز زده‌اید؟
Target/sq A jeni vaksinuar kundër tetanozit?
Target/ti ናይ ቴታኑስ ክታበት ወሲድካ ዶ?
Target/ti/female ናይ ቴታኑስ ክታበት ወሲድኪ ዶ?
Target/uk Ви щеплені від правця?
Answer yes/no
Key
EndUtterance

Utterance
Source/fr $avez_vous (avalé | ingéré | bu) (un produit ?(dangereux | toxique | ménager) | du poison | quelque chose de (dangereux | toxique))
Source/fr $avez_vous (avalé | bu | absorbé) (un produit (chimique | d'entretien) | une substance toxique)
Source/en ($have_you (swallowed | ingested) | did you swallow) ((something | anything) (harmful | poisonous | toxic) | ?any (poison | chemicals))
Source/en (did you (drink | swallow) | $have_you (drunk | swallowed)) (any household chemicals | (anything | something) dangerous)
Source/en did you drink anything poisonous
Target/fr Avez-vous avalé un produit dangereux ?
Target/en Have you swallowed something harmful?
Target/es ¿Ha tragado algo peligroso?
Target/ar هل ابتلعتَ شيئًا ضارًا؟
Target/ar/female هل ابتلعتِ شيئًا ضارًا؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr $avez_vous (pris trop de médicaments | fait (un surdosage | une overdose))
Source/fr $avez_vous (dépassé la dose ?(prescrite | recommandée) | (pris | avalé) une trop forte dose | pris plus de médicaments que prévu)
Source/en ($have_you taken | did you take) (too much (medicine | medication) | an overdose | too many pills)
Source/en ($have_you overdosed | did you overdose)
Source/en ($have_you taken | did you take) (more (pills | medicine | medication) than (you should | prescribed) | more than the (recommended | prescribed) dose)
Target/fr Avez-vous pris un médicament en trop grande quantité ?
Target/en Have you taken too much medicine?
Target/es ¿Ha tomado una cantidad excesiva de algún medicamento?
Target/ar هل تناولتَ كمية زائدة من الدواء؟
Target/ar/female هل تناولتِ كمية زائدة من الدواء؟
Target/fa آیا بیش از حد دارو خورده‌اید؟
Target/sq A keni marrë më shumë ilaçe sesa duhet?
Target/ti ካብ ዓቐን ንላዕሊ መድሃኒት ወሲድካ ዶ?
Target/ti/female ካብ ዓቐን ንላዕሊ መድሃኒት ወሲድኪ ዶ?
Target/uk Ви прийняли забагато ліків?
Answer yes/no
Urgent
Key
EndUtterance

# More ways to say sentences that a variable gives

Utterance
Source/fr les jambes ont enflé
Source/en are your legs (puffed up | puffy)
Target/fr Avez-vous un gonflement à la jambe ?
Target/en Do you have swelling of your leg?
EndUtterance

Utterance
Source/en is your face puffy
Target/fr Avez-vous un gonflement au visage ?
Target/en Do you have swelling of your face?
EndUtterance

Utterance
Source/en any knocks to the chest
Target/fr Vous êtes-vous blessé à la poitrine ?
Target/en Have you injured your chest?
EndUtterance

Utterance
Source/en could you get yourself up
Source/en could you pick yourself up
Target/fr Avez-vous pu vous relever seul ?
Target/en Could you get up by yourself?
EndUtterance

Utterance
Source/fr vous vous êtes cassé la figure
Source/en did you take a spill
Source/en (have you taken | did you have | did you take) a tumble
Target/fr Êtes-vous tombé ?
Target/en Did you fall?
EndUtterance

Utterance
Source/en did a dog get you
Target/fr Avez-vous été mordu par un chien ?
Target/en Were you bitten by a dog?
EndUtterance

Utterance
Source/en have you (done your back in | put your back out)
Source/en have you put your back out
Source/en did you wrench your back
Target/fr Vous êtes-vous blessé au dos ?
Target/en Have you injured your back?
EndUtterance

Utterance
Source/en have you done your knee ?in
Target/fr Vous êtes-vous blessé au genou ?
Target/en Have you injured your knee?
EndUtterance

Utterance
Source/en when did you do the damage
Target/fr Quand vous êtes-vous blessé ?
Target/en When did you get hurt?
EndUtterance

Utterance
Source/en what bits have you hurt
Source/en where's the damage
Target/fr Où êtes-vous blessé ?
Target/en Where are you injured?
EndUtterance

Utterance
Source/fr vous êtes en ordre (de | pour le) tétanos
Target/fr Êtes-vous vacciné contre le tétanos ?
Target/en Are you vaccinated against tetanus?
EndUtterance

Utterance
Source/fr quel est le mécanisme de l'accident
Target/fr Comment vous êtes-vous blessé ?
Target/en How did you get hurt?
EndUtterance

Utterance
Source/en has your knee (ballooned | puffed up)
Target/fr Avez-vous un gonflement au genou ?
Target/en Do you have swelling of your knee?
EndUtterance

Utterance
Source/en is your ankle puffed up
Target/fr Avez-vous un gonflement à la cheville ?
Target/en Do you have swelling of your ankle?
EndUtterance

Utterance
Source/fr votre ventre a pris du volume
Target/fr Avez-vous un gonflement au ventre ?
Target/en Do you have swelling of your belly?
EndUtterance

Utterance
Source/fr vous avez senti une boule à l'aine
Target/fr Avez-vous un gonflement à l'aine ?
Target/en Do you have swelling of your groin?
EndUtterance
