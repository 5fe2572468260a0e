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
Source/en ($have_you (been injured | (injured | hurt) yourself | (injured | hurt | banged | knocked) it) | did you ((injure | hurt) yourself | (injure | hurt | bang | knock) it) | $are_you injured) ?($recently | at all)
Source/en ?($have_you_had | $do_you_have) (any ?(kind of | recent) (injury | injuries | trauma) | an injury) ?($recently | at all | to it)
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
Source/en where (are you (injured | hurt) | did you hurt yourself | is the (injury | wound))
Target/fr Où êtes-vous blessé ?
Target/fr/female Où êtes-vous blessée ?
Target/en Where are you injured?
Target/es ¿Dónde se ha lastimado?
Target/ar أين الإصابة؟
Answer body map
EndUtterance

Utterance
Source/fr ((vous êtes-vous | $est_ce_que vous vous êtes) (blessé | blessée | fait mal) | $avez_vous (reçu | pris | eu) un (coup | choc)) $$part
Ellipsis/fr ?et $$part
Source/en ($have_you (injured | hurt | banged | knocked) | did you (injure | hurt | bang | knock)) (your | the | that) $$part ?($recently | at all)
Source/en ?$have_you_had any (injury | injuries | trauma) to $your $$part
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
Ellipsis/fr (que s'est-il | qu'est-ce qui s'est) passé
Ellipsis/fr (c'est arrivé comment | comment $est_ce arrivé)
Source/en how did (you (get hurt | (hurt | injure) (yourself | it)) | the (injury | accident) happen)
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
Source/en when did (you (get hurt | (hurt | injure) (yourself | it)) | the (injury | accident) happen)
Target/fr Quand vous êtes-vous blessé ?
Target/fr/female Quand vous êtes-vous blessée ?
Target/en When did you get hurt?
Target/es ¿Cuándo se lastimó?
Target/ar متى حدثت الإصابة؟
Answer duration
EndUtterance

Utterance
Source/fr ($êtes_vous (tombé | tombée) | $avez_vous (fait une chute | chuté)) ?$récemment
Source/en (did you (fall ?down | have a fall) | $have_you (fallen | had a fall) | ?$have_you_had any falls) ?$recently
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
Source/en did you fall (from a height | off a ladder)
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
Source/en (could you | were you able to) get ?back up (by yourself | on your own | afterwards)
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
Source/en (did you (hit | bump) | $have_you (hit | bumped)) your head ?($recently | at all)
Source/en ?$have_you_had (any ?recent | a) head (injury | injuries | trauma) ?($recently | at all)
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
Source/en (do | can) you remember (what happened | everything | the (accident | fall))
Target/fr Vous souvenez-vous de ce qui s'est passé ?
Target/en Do you remember what happened?
Target/es ¿Recuerda lo que pasó?
Target/ar هل تتذكر ما حدث؟
Target/ar/female هل تتذكرين ما حدث؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous eu un (accident de (la route | voiture | moto | vélo | la circulation) | AVP)
Source/en (were you | $have_you been) ?involved in (a (road ?traffic | car | bike | motorbike) (accident | crash | collision) | an RTC)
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
Source/en (were you wearing | did you have) (a | your) (seat belt | seatbelt) ?on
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
Source/en (were you wearing | did you have) (a | your) helmet ?on
Target/fr Portiez-vous un casque ?
Target/en Were you wearing a helmet?
Target/es ¿Llevaba casco?
Target/ar هل كنتَ ترتدي خوذة؟
Target/ar/female هل كنتِ ترتدين خوذة؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce (arrivé au travail | un accident (de | du) travail)
Source/en did (it | this | that) happen at work
Source/en was it (a work | an occupational) (accident | injury)
Target/fr Est-ce arrivé au travail ?
Target/en Did it happen at work?
Target/es ¿Ocurrió en el trabajo?
Target/ar هل حدث ذلك في العمل؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (soulevé | porté) (quelque chose de lourd | une charge ?lourde | des charges ?lourdes) ?$récemment
Source/en (did you lift | $have_you (lifted | been lifting)) (something | anything) heavy
Source/en ?($have_you (done | been doing)) any heavy lifting ?$recently
Target/fr Avez-vous soulevé quelque chose de lourd ?
Target/en Did you lift something heavy?
Target/es ¿Levantó algo pesado?
Target/ar هل رفعتَ شيئًا ثقيلًا؟
Target/ar/female هل رفعتِ شيئًا ثقيلًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous fait (plus d'efforts que d'habitude | un effort (important | particulier | intense))
Source/en $have_you (been more active than usual | (done | been doing) (anything strenuous | any (new | strenuous | extra) (exercise | activity | activities))) ?$recently
Target/fr Avez-vous fait plus d'efforts que d'habitude ?
Target/en Have you been more active than usual?
Target/es ¿Ha hecho más esfuerzo de lo habitual?
Target/ar هل بذلتَ مجهودًا أكبر من المعتاد؟
Target/ar/female هل بذلتِ مجهودًا أكبر من المعتاد؟
Answer yes/no
EndUtterance

Utterance
Source/fr (faites-vous | $est_ce_que vous faites) (souvent les mêmes gestes | des (gestes | mouvements) répétitifs)
Source/en ?(do you (do | make)) ?(any | a lot of) repetitive (movements | work | activities)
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
Source/en did you (twist | roll | sprain) (it | your (ankle | knee | wrist))
Target/fr Vous êtes-vous tordu l'articulation ?
Target/en Did you twist it?
Target/es ¿Se lo torció?
Target/ar هل التوى المفصل؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (entendu | senti) un (craquement | claquement)
Source/fr $ça a craqué
Source/en did you (hear | feel) a (crack | pop | snap | click)
Target/fr Avez-vous entendu un craquement ?
Target/en Did you hear a crack?
Target/es ¿Oyó un crujido?
Target/ar هل سمعتَ صوت طقطقة؟
Target/ar/female هل سمعتِ صوت طقطقة؟
Answer yes/no
EndUtterance

Utterance
Source/fr $pouvez_vous (marcher | vous déplacer)
Source/en $can_you (walk | get around | walk on it)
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
Source/en $can_you (put ?(any | your) weight on (it | your (leg | foot)) | bear weight | weight bear | stand on it)
Target/fr Pouvez-vous vous appuyer dessus ?
Target/en Can you put weight on it?
Target/es ¿Puede apoyar su peso sobre esa parte?
Target/ar هل تستطيع تحميل وزنكَ عليه؟
Target/ar/female هل تستطيعين تحميل وزنكِ عليه؟
Answer yes/no
EndUtterance

Utterance
Source/fr $pouvez_vous (le | la) (bouger | plier | tendre) ?normalement
Source/en $can_you (move | bend | straighten | bend and straighten) it ?(normally | OK | okay | fully | at all)
Source/en $do_you_have ?a full range of (movement | motion)
Target/fr Pouvez-vous le bouger normalement ?
Target/en Can you move it normally?
Target/es ¿Puede moverlo con normalidad?
Target/ar هل تستطيع تحريكه بشكل طبيعي؟
Target/ar/female هل تستطيعين تحريكه بشكل طبيعي؟
Answer yes/no
EndUtterance

Utterance
Source/fr $pouvez_vous (bouger | remuer | mobiliser) $$limb ?normalement
Ellipsis/fr ?et $$limb
Source/en $can_you move $your $$limb ?(normally | OK | at all)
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
Ellipsis/fr ?et $$part
Source/en ?($do_you_have | $have_you_had) $any swelling (of | in | around | on) (your | the) $$part
Source/en is your $$part swollen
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
Source/en does (the joint | it | your knee) ?ever (lock ?(or give way) | give way)
Source/en ?$have_you_had any (locking | giving way)
Target/fr L'articulation se bloque-t-elle ou lâche-t-elle ?
Target/en Does the joint lock or give way?
Target/es ¿La articulación se bloquea o le falla?
Target/ar هل يعلق المفصل أو يفقد ثباته فجأة؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous $du_mal_à (tenir | saisir | serrer) (les | des) objets
Source/fr (lâchez-vous | $est_ce_que vous lâchez) des objets
Source/en ?$do_you_have $trouble (gripping | holding) ?things
Source/en ($are_you | $have_you been) dropping things
Source/en is your grip weak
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
Source/en which hand do you (write with | use ?most)
Source/en which is your dominant hand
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
Source/en $are_you ?still bleeding ?(anywhere | $at_the_moment)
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
Source/en ($have_you lost | did you lose) (a lot of | much) blood
Source/en did it bleed (a lot | much)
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
Source/en ?$do_you_have (a (wound | cut | graze) | any (wound | wounds | cuts | grazes | (break | breaks) in the skin))
Source/en did you cut yourself
Target/fr Avez-vous une plaie ?
Target/en Do you have a wound?
Target/es ¿Tiene alguna herida?
Target/ar هل لديكَ جرح؟
Target/ar/female هل لديكِ جرح؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($est_ce_qu il reste | $y_a_t_il) (quelque chose | un corps étranger | du verre) dans la plaie
Source/en (is there | could there be) (anything | something | any glass | a foreign body) ?still in the wound
Target/fr Reste-t-il quelque chose dans la plaie ?
Target/en Is there anything still in the wound?
Target/es ¿Queda algo dentro de la herida?
Target/ar هل بقي شيء داخل الجرح؟
Answer yes/no
EndUtterance

Utterance
Source/fr (vous êtes-vous | $est_ce_que vous vous êtes) (brûlé | brûlée | ébouillanté | ébouillantée)
Source/en did you (get (burnt | burned) | (burn | scald) yourself)
Source/en $have_you been (burnt | burned | scalded)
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
Source/en what (burnt | burned) you
Source/en what (caused the burn | did you burn yourself (on | with))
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
TrLex $$animal source/fr="un chien" source/en="a dog" fr="un chien" en="a dog" es="un perro" ar="كلب"
TrLex $$animal source/fr="un chat" source/en="a cat" fr="un chat" en="a cat" es="un gato" ar="قط"
TrLex $$animal source/fr="un serpent" source/en="a snake" fr="un serpent" en="a snake" es="una serpiente" ar="ثعبان"

Utterance
Source/fr ($avez_vous été (mordu | mordue) | (vous êtes-vous | $est_ce_que vous vous êtes) fait mordre) par $$animal
Ellipsis/fr ?par $$animal
Source/en (were you | $have_you been | did you get) bitten by $$animal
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
Source/en $are_you (vaccinated against | up to date with ?your) tetanus
Source/en $have_you had (a | your) tetanus (jab | shot | vaccine | booster)
Source/en is your tetanus ?(jab | vaccine) up to date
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
Source/en ($have_you (swallowed | ingested) | did you swallow) ((something | anything) (harmful | poisonous | toxic) | ?any (poison | chemicals))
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
Source/en ($have_you taken | did you take) (too much (medicine | medication) | an overdose | too many pills)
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
