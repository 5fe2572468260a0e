# Going home: advice, warning signs, follow-up, referral, the pharmacy and papers.
# Every line is model-written. No interpreter or clinician has reviewed it.

Origin model-written

Domain
Name discharge
SourceLanguage fr en
TargetLanguages fr en es ar
EndDomain

# Going home

Utterance
Source/fr vous (pouvez | allez pouvoir) (rentrer ?(chez vous | à la maison) | sortir ?(de l'hôpital) | partir) ?(maintenant | aujourd'hui)
Source/fr (on vous laisse | je vous laisse | je vous autorise à) (rentrer ?(chez vous) | sortir de l'hôpital)
Source/en (you can | you may | you are (OK | ready) to) (go home | leave) ?(now | today)
Source/en (we are | we're) (discharging you | sending you home)
Source/en (you're (free | good | fine) to go ?home | I'm happy (for you to go | to let you go) home | we can discharge you)
Source/fr je vous laisse repartir
Source/en you're free to head off
Target/fr Vous pouvez rentrer chez vous.
Target/en You can go home.
Target/es Puede irse a casa.
Target/ar يمكنكَ العودة إلى البيت.
Target/ar/female يمكنكِ العودة إلى البيت.
Target/fa می‌توانید به خانه بروید.
Target/sq Mund të shkoni në shtëpi.
Target/ti ናብ ገዛኻ ክትከይድ ትኽእል ኢኻ።
Target/ti/female ናብ ገዛኺ ክትከዲ ትኽእሊ ኢኺ።
Target/uk Ви можете йти додому.
Key
EndUtterance

Utterance
Source/fr (quelqu'un peut-il | $est_ce_que quelqu'un peut | $avez_vous quelqu'un pour) (vous (ramener | raccompagner) ?(chez vous | à la maison) | venir vous chercher)
Source/fr $y_a_t_il (quelqu'un | un proche) (pour | qui peut) vous (reconduire | récupérer | ramener)
Source/en (can (someone | anyone) | (is there | do you have) (someone | anyone) (who can | to)) ((take | drive) you home | pick you up | collect you)
Source/en (have you got a (lift | ride) home | can (someone | anyone) (give you a (lift | ride) ?home | come and get you))
Source/fr quelqu'un peut venir vous récupérer
Target/fr Quelqu'un peut-il vous ramener chez vous ?
Target/en Can someone take you home?
Target/es ¿Puede alguien llevarlo a casa?
Target/es/female ¿Puede alguien llevarla a casa?
Target/ar هل يمكن لأحد أن يوصلكَ إلى البيت؟
Target/ar/female هل يمكن لأحد أن يوصلكِ إلى البيت؟
Answer yes/no
EndUtterance

Utterance
Source/fr (quelqu'un peut-il | $est_ce_que quelqu'un peut | $avez_vous quelqu'un pour) (rester (avec | auprès de) vous | veiller sur vous)
Source/fr $y_a_t_il (quelqu'un | un proche) (pour | qui peut) (vous surveiller | rester à vos côtés)
Source/en (can (someone | anyone) | (is there | do you have) (someone | anyone) (who can | to)) (stay with | keep an eye on | look after) you ?(at home)
Source/en (have you got (someone | anyone) who could | could a friend or relative) (be with | stay with | watch over) you
Target/fr Quelqu'un peut-il rester avec vous ?
Target/en Can someone stay with you?
Target/es ¿Puede alguien quedarse con usted?
Target/ar هل يمكن لأحد أن يبقى معكَ؟
Target/ar/female هل يمكن لأحد أن يبقى معكِ؟
Answer yes/no
EndUtterance

# Advice

Utterance
Source/fr reposez-vous ?bien
Source/fr $il_faut vous reposer
Source/fr (prenez | il vous faut) du repos
Source/fr (ménagez-vous | restez au repos | je vous (conseille | recommande) du repos)
Source/en $you_should (rest ?up | get (some | plenty of | lots of) rest | take it easy)
Source/en (I'd recommend | you need | the main thing is) ?(plenty of | lots of) rest
Source/en $you_should (take things easy | put your feet up | rest as much as you can)
Source/en take it easy
Target/fr Reposez-vous.
Target/en Get some rest.
Target/es Descanse.
Target/ar خذ قسطًا من الراحة.
Target/ar/female خذي قسطًا من الراحة.
EndUtterance

Utterance
Source/fr (buvez | $il_faut boire) beaucoup ?d'eau
Source/fr hydratez-vous ?bien
Source/fr $il_faut ?bien vous hydrater
Source/fr (pensez à | c'est important de) (bien vous hydrater | boire beaucoup ?d'eau | boire abondamment)
Source/en $you_should (drink (plenty | lots | a lot) ?(of (water | fluids)) | (stay | keep) ?well hydrated | keep your fluids up)
Source/en (push ?the fluids | keep yourself ?well hydrated | make sure you're drinking (plenty | lots) ?(of (water | fluids)))
Source/en (it's ?really important | the main thing is) to (stay hydrated | drink (plenty | lots) of (fluids | water))
Source/en keep topping up your fluids
Target/fr Buvez beaucoup d'eau.
Target/en Drink plenty of water.
Target/es Beba mucha agua.
Target/ar اشرب الكثير من الماء.
Target/ar/female اشربي الكثير من الماء.
EndUtterance

Utterance
Source/fr (mangez | $il_faut manger) léger ?(en petites quantités)
Source/fr faites des repas légers
Source/fr (privilégiez | prenez) (des petits repas légers | une alimentation légère)
Source/en $you_should (eat | stick to) (light | plain | bland) (food | foods | meals) ?(in small amounts)
Source/en $you_should (have small light meals | eat little and light | keep to simple foods | keep your diet (light | bland))
Source/en eat plain things like toast
Source/en keep ?your meals small and light
Target/fr Mangez léger, en petites quantités.
Target/en Eat light food, in small amounts.
Target/es Coma alimentos ligeros, en pequeñas cantidades.
Target/ar تناول طعامًا خفيفًا بكميات صغيرة.
Target/ar/female تناولي طعامًا خفيفًا بكميات صغيرة.
EndUtterance

Utterance
Source/fr (mettez | appliquez | $il_faut mettre) (de la glace | une poche de glace) ?dessus
Source/fr (glacez la zone | (mettez | posez) des glaçons dans un (linge | torchon) dessus)
Source/en $you_should (put (?some ice | an ice pack) on it | (apply | use) (ice | an ice pack) | ice it)
Source/en $you_should (wrap some (ice | frozen peas) in a (towel | cloth) and (put | hold) it on | ice the area)
Source/fr mettez du froid ?dessus
Source/fr glacez
Source/en put a bag of frozen peas in a towel on it
Source/en pop some ice on it
Target/fr Mettez dessus de la glace enveloppée dans un linge.
Target/en Put ice wrapped in a cloth on it.
Target/es Póngase en la zona hielo envuelto en un paño.
Target/ar ضع على المكان ثلجًا ملفوفًا بقطعة قماش.
Target/ar/female ضعي على المكان ثلجًا ملفوفًا بقطعة قماش.
EndUtterance

Utterance
Source/fr (gardez | $il_faut garder) la plaie (propre et sèche | ?(propre et) au sec)
Source/fr (la plaie doit rester | veillez à ce que la plaie reste) propre et sèche
Source/en $you_should keep the (wound | cut) ?(clean and) dry
Source/en make sure the (wound | cut) stays clean and dry
Target/fr Gardez la plaie propre et sèche.
Target/en Keep the wound clean and dry.
Target/es Mantenga la herida limpia y seca.
Target/ar حافظ على الجرح نظيفًا وجافًا.
Target/ar/female حافظي على الجرح نظيفًا وجافًا.
EndUtterance

Utterance
Source/fr (lavez-vous | $il_faut vous laver) ?(souvent | bien | régulièrement) les mains
Source/fr (pensez à ?bien vous laver les mains | ayez une bonne hygiène des mains)
Source/en $you_should wash your hands ?(often | regularly | well | frequently)
Source/en (keep washing your hands | be (careful | strict) (with | about) (hand washing | hand hygiene))
Target/fr Lavez-vous souvent les mains.
Target/en Wash your hands often.
Target/es Lávese las manos a menudo.
Target/ar اغسل يديكَ بشكل متكرر.
Target/ar/female اغسلي يديكِ بشكل متكرر.
EndUtterance

Utterance
Source/fr (il ne faut pas | vous ne devez pas | évitez de) (conduire | prendre le volant)
Source/fr ne prenez pas le volant
Source/fr (ne conduisez pas | la conduite est interdite | vous n'avez pas le droit de conduire)
Source/en (please do not | you (must | should) not) drive
Source/en avoid driving
Source/en (do not get behind the wheel | it's not safe for you to drive)
Source/en don't drive yourself
Source/en stay off (the road | driving) for now
Target/fr Ne conduisez pas.
Target/en Do not drive.
Target/es No conduzca.
Target/ar لا تقد السيارة.
Target/ar/female لا تقودي السيارة.
EndUtterance

Utterance
Source/fr (il ne faut pas | vous ne devez pas | évitez de) boire d'alcool
Source/fr évitez l'alcool
Source/fr (ne (buvez | consommez) pas d'alcool | évitez les boissons alcoolisées)
Source/en (do not | you (must | should) not) (drink | have) ?any alcohol
Source/en avoid ?drinking alcohol
Source/en (stay off ?the (alcohol | booze) | do not touch alcohol | no alcohol for you)
Source/en avoid booze
Target/fr Ne buvez pas d'alcool.
Target/en Do not drink alcohol.
Target/es No beba alcohol.
Target/ar لا تشرب الكحول.
Target/ar/female لا تشربي الكحول.
EndUtterance

Utterance
Source/fr ((ne faites pas | il ne faut pas faire) de sport | évitez le sport) ?(pour (le moment | l'instant))
Source/fr (ne reprenez pas le sport | évitez les activités sportives) ?(pour l'instant)
Source/en ((do not | you (must | should) not) (exercise | (do | play) ?any (sport | sports)) | avoid (sport | sports | exercise)) ?(for now | for the moment)
Source/en (avoid any | do not do any) (sport | exercise | training | the gym) ?(for now | for a while)
Target/fr Ne faites pas de sport pour le moment.
Target/en Do not do any sport for now.
Target/es No haga deporte por ahora.
Target/ar لا تمارس الرياضة في الوقت الحالي.
Target/ar/female لا تمارسي الرياضة في الوقت الحالي.
EndUtterance

Utterance
Source/fr (ne (portez | soulevez) pas | évitez de porter | il ne faut pas porter) de (charges | choses) lourdes
Source/fr (évitez le port de charges ?lourdes | ne (portez | soulevez) rien de lourd)
Source/en (do not | you (must | should) not) (lift | carry) (anything heavy | heavy (things | objects))
Source/en avoid (heavy lifting | lifting anything heavy)
Source/en (do not do any heavy lifting | do not pick up anything heavy | avoid carrying heavy loads)
Source/en no heavy lifting
Target/fr Ne portez pas de choses lourdes.
Target/en Do not lift heavy things.
Target/es No levante cosas pesadas.
Target/ar لا تحمل أشياء ثقيلة.
Target/ar/female لا تحملي أشياء ثقيلة.
EndUtterance

Utterance
Source/fr (évitez de | il ne faut pas | essayez de ne pas) ?vous gratter
Source/fr (ne ?vous grattez ?surtout pas | évitez le grattage)
Source/en (do not | try not to) scratch ?(it | your skin)
Source/en avoid scratching
Source/en (do your best not to scratch | you must not scratch) ?it
Target/fr Ne vous grattez pas.
Target/en Do not scratch.
Target/es No se rasque.
Target/ar لا تحُكّ جلدكَ.
Target/ar/female لا تحُكّي جلدكِ.
EndUtterance

Utterance
Source/fr (arrêtez | (il faut | il faudrait | vous devez) arrêter | (essayez | je vous conseille) d'arrêter) (de fumer | le tabac | la cigarette)
Source/fr (je vous recommande d'arrêter (le tabac | de fumer) | il ne faut plus fumer)
Source/en $you_should (stop | quit | give up) smoking
Source/en (I'd ?strongly (recommend | advise) (quitting | stopping | giving up) smoking | you need to (come off | give up) the cigarettes)
Target/fr Arrêtez de fumer.
Target/en Stop smoking.
Target/es Deje de fumar.
Target/ar توقف عن التدخين.
Target/ar/female توقفي عن التدخين.
EndUtterance

Utterance
Source/fr (n'allez pas au travail | ne travaillez pas | il ne faut pas travailler | arrêtez le travail) pendant quelques jours
Source/fr (ne retournez pas travailler avant quelques jours)
Source/en ?(please | you should) (stay off | avoid) work for a few days
Source/en (do not | you should not) work for a few days
Source/en (do not go (in | back) to work | you shouldn't be working) for (a few | the next few) days
Source/fr je vous arrête quelques jours
Source/en stay off work for a few days
Target/fr N'allez pas travailler pendant quelques jours.
Target/en Do not go to work for a few days.
Target/es No vaya a trabajar durante unos días.
Target/ar لا تذهب إلى العمل لبضعة أيام.
Target/ar/female لا تذهبي إلى العمل لبضعة أيام.
EndUtterance

Utterance
Source/fr (notez | $il_faut noter) vos symptômes
Source/fr tenez un (journal | carnet) de vos symptômes
Source/fr (écrivez | consignez | notez) vos symptômes dans un (cahier | carnet | agenda)
Source/en $you_should keep a (symptom diary | (diary | record | log) of your symptoms | diary)
Source/en $you_should (keep track of | make a note of | jot down | log) your symptoms
Source/en jot your symptoms down in a diary
Source/en keep a symptom diary
Target/fr Notez vos symptômes dans un carnet.
Target/en Write down your symptoms in a diary.
Target/es Anote sus síntomas en un cuaderno.
Target/ar سجل أعراضكَ في دفتر.
Target/ar/female سجلي أعراضكِ في دفتر.
EndUtterance

Utterance
Source/fr ((pourrez-vous | $est_ce_que vous pourrez) | (pourriez-vous | $est_ce_que vous pourriez) | (pensez-vous | $est_ce_que vous pensez) pouvoir) (le faire | faire (ça | cela))
Source/fr $est_ce (possible | faisable) pour vous
Source/fr (vous pensez y arriver | $ça vous (paraît | semble) (faisable | réalisable))
Source/en ((will | would) you be able to | do you think you (can | could)) (do | manage) (that | this | it)
Source/en (is that | would that be) (possible | doable | manageable) ?(for you)
Source/en is that something you (can | could) do
Source/en (does that sound (doable | manageable | realistic) | is that feasible ?(for you) | can you manage that)
Target/fr Pourrez-vous le faire ?
Target/en Will you be able to do that?
Target/es ¿Podrá hacerlo?
Target/ar هل ستتمكن من فعل ذلك؟
Target/ar/female هل ستتمكنين من فعل ذلك؟
Answer yes/no
EndUtterance

# Warning signs

TrLex $$warning source/fr="vous (avez | faites) de la (fièvre | température) | la fièvre apparaît" source/en="you (have | get | develop) a (fever | ?high temperature) | you (spike | start running) a (fever | temperature) | you become feverish" fr="vous avez de la fièvre" en="you have a fever" es="tiene fiebre" ar="أصابتكَ حمى" ar/female="أصابتكِ حمى"
TrLex $$warning source/fr="vous (avez du mal à respirer | êtes (essoufflé | essoufflée)) | vous (respirez mal | manquez d'air)" source/en="you (have (trouble | difficulty) breathing | (get | are | become) short of breath) | you (are struggling to breathe | become breathless)" fr="vous avez du mal à respirer" en="you have trouble breathing" es="le cuesta respirar" ar="شعرتَ بصعوبة في التنفس" ar/female="شعرتِ بصعوبة في التنفس"
TrLex $$warning source/fr="vous avez (mal à la poitrine | une douleur (dans la poitrine | thoracique))" source/en="you (have | get | develop) ?any chest pain" fr="vous avez mal à la poitrine" en="you have chest pain" es="tiene dolor en el pecho" ar="شعرتَ بألم في الصدر" ar/female="شعرتِ بألم في الصدر"
TrLex $$warning source/fr="la douleur (augmente | s'aggrave | empire) | la douleur (s'intensifie | devient plus forte)" source/en="(the | your) pain (gets worse | worsens | increases) | the pain (is getting worse | intensifies)" fr="la douleur augmente" en="the pain gets worse" es="el dolor empeora" ar="اشتد الألم"
TrLex $$warning source/fr="vous (vomissez (de façon répétée | beaucoup) | continuez à vomir)" source/en="you keep (vomiting | being sick | throwing up)" fr="vous vomissez de façon répétée" en="you keep vomiting" es="vomita repetidamente" ar="تقيأتَ بشكل متكرر" ar/female="تقيأتِ بشكل متكرر"
TrLex $$warning source/fr="vous (n'arrivez (pas | plus) à | ne pouvez (pas | plus)) boire" source/en="you (cannot | can't) (drink | keep fluids down)" fr="vous n'arrivez pas à boire" en="you cannot drink" es="no puede beber" ar="لم تستطع الشرب" ar/female="لم تستطيعي الشرب"
TrLex $$warning source/fr="vous (saignez | avez des saignements)" source/en="you (have any bleeding | bleed | start bleeding)" fr="vous saignez" en="you have any bleeding" es="tiene sangrado" ar="حدث لكَ نزيف" ar/female="حدث لكِ نزيف"
TrLex $$warning source/fr="vous (voyez | avez) du sang dans (vos | les) selles ou (vos | les) vomissements" source/en="you (see | notice | have) ?any blood in your ((stool | stools | poo) or vomit | vomit or (stool | stools | poo))" fr="vous voyez du sang dans vos selles ou vos vomissements" en="you see blood in your stool or vomit" es="ve sangre en las heces o en el vómito" ar="رأيتَ دمًا في البراز أو القيء" ar/female="رأيتِ دمًا في البراز أو القيء"
TrLex $$warning source/fr="vous vous sentez près de vous évanouir | vous faites un malaise" source/en="you feel (faint | about to (faint | pass out))" fr="vous vous sentez près de vous évanouir" en="you feel about to faint" es="siente que se va a desmayar" ar="شعرتَ بأنه سيُغمى عليكَ" ar/female="شعرتِ بأنه سيُغمى عليكِ"
TrLex $$warning source/fr="vous avez (un (très fort | violent) mal de tête | très mal à la tête)" source/en="you (have | get | develop) a (very bad | severe) headache" fr="vous avez un très fort mal de tête" en="you have a very bad headache" es="tiene un dolor de cabeza muy fuerte" ar="أصابكَ صداع شديد جدًا" ar/female="أصابكِ صداع شديد جدًا"
TrLex $$warning source/fr="vous (avez | sentez) une faiblesse dans un bras ou une jambe" source/en="you (have | get | notice) ?any weakness in (an arm or ?a leg | your arms or legs)" fr="vous avez une faiblesse dans un bras ou une jambe" en="you have weakness in an arm or a leg" es="nota debilidad en un brazo o una pierna" ar="شعرتَ بضعف في ذراع أو ساق" ar/female="شعرتِ بضعف في ذراع أو ساق"
TrLex $$warning source/fr="vous avez (du mal | des difficultés) à parler" source/en="you have (trouble | difficulty) (speaking | talking) | your speech (is | becomes) slurred" fr="vous avez du mal à parler" en="you have trouble speaking" es="le cuesta hablar" ar="وجدتَ صعوبة في الكلام" ar/female="وجدتِ صعوبة في الكلام"
TrLex $$warning source/fr="votre (vue | vision) (change | se trouble)" source/en="your (eyesight | vision) changes | you notice any (change | changes) in your vision" fr="votre vue change" en="your eyesight changes" es="nota cambios en la vista" ar="تغير نظركَ" ar/female="تغير نظركِ"
TrLex $$warning source/fr="vos lèvres ou votre langue (gonflent | enflent)" source/en="your lips or ?your tongue swell ?up" fr="vos lèvres ou votre langue gonflent" en="your lips or tongue swell" es="se le hinchan los labios o la lengua" ar="تورمت شفتاكَ أو لسانكَ" ar/female="تورمت شفتاكِ أو لسانكِ"
TrLex $$warning source/fr="des (taches | boutons) apparaissent ?(sur votre peau) | vous avez une éruption" source/en="you (get | develop | notice) a rash" fr="des taches ou des boutons apparaissent sur votre peau" en="you get a rash" es="le sale un sarpullido" ar="ظهر عليكَ طفح جلدي" ar/female="ظهر عليكِ طفح جلدي"
TrLex $$warning source/fr="la plaie (devient rouge | rougit) ou (coule | suinte)" source/en="the wound (turns | becomes | gets) red or (oozes | weeps)" fr="la plaie devient rouge ou coule" en="the wound turns red or oozes" es="la herida se pone roja o supura" ar="احمرّ الجرح أو خرجت منه إفرازات"

Utterance
Source/fr (revenez | il faut revenir) ?(immédiatement | tout de suite | en urgence) si $$warning
Source/fr si $$warning revenez ?(immédiatement | tout de suite)
Source/fr (reconsultez | revenez nous voir) (en urgence | au plus vite) si $$warning
Source/en ?please come back ?(at once | immediately | straight away | urgently) if $$warning
Source/en if $$warning come back ?(at once | immediately | straight away)
Source/en (come straight back | I want to see you straight away | you must return immediately) if $$warning
Source/en if $$warning (come straight back | you need to come back (right away | urgently))
Target/fr Revenez immédiatement si $$warning.
Target/en Come back at once if $$warning.
Target/es Vuelva de inmediato si $$warning.
Target/ar عد إلينا فورًا إذا $$warning.
Target/ar/female عودي إلينا فورًا إذا $$warning.
EndUtterance

Utterance
Source/fr appelez (le numéro d'urgence | les secours | le SAMU | une ambulance) si $$warning
Source/fr si $$warning appelez (les secours | le SAMU)
Source/fr si $$warning (composez le numéro d'urgence | il faut appeler (les secours | le SAMU))
Source/en ?please (call | ring) (the emergency (number | services) | an ambulance) if $$warning
Source/en if $$warning call (the emergency (number | services) | an ambulance)
Source/en if $$warning (ring | phone for | you need to call) an ambulance ?(straight away)
Source/en (dial the emergency number | call for an ambulance) if $$warning
Target/fr Appelez le numéro d'urgence si $$warning.
Target/en Call the emergency number if $$warning.
Target/es Llame al número de emergencias si $$warning.
Target/ar اتصل برقم الطوارئ إذا $$warning.
Target/ar/female اتصلي برقم الطوارئ إذا $$warning.
EndUtterance

Utterance
Source/fr (appelez | il faut appeler) (le numéro d'urgence | les secours | le SAMU | une ambulance) ?(maintenant | tout de suite | immédiatement)
Source/fr (composez le numéro d'urgence | contactez les secours | téléphonez au SAMU) (tout de suite | immédiatement)
Source/en ?(please | you need to | you must) (call | ring | phone) (the emergency (number | services) | an ambulance) ?(now | immediately | straight away)
Source/en (dial the emergency number | (call | ring | phone) for an ambulance) (right now | right away | as soon as we hang up)
Source/fr faites le samu tout de suite
Target/fr Appelez le numéro d'urgence maintenant.
Target/en Call the emergency number now.
Target/es Llame ahora al número de emergencias.
Target/ar اتصل برقم الطوارئ الآن.
Target/ar/female اتصلي برقم الطوارئ الآن.
Urgent
EndUtterance

Utterance
Source/fr (revenez | il faut revenir) ?(nous voir | me voir) (si (ça | cela | votre état) (s'aggrave | empire) | en cas d'aggravation)
Source/fr si (ça | cela) (s'aggrave | empire) revenez
Source/fr (repassez nous voir | reconsultez) si (ça se dégrade | ça s'aggrave | les symptômes s'aggravent | ça va plus mal)
Source/en ?please come back ?(and see (us | me)) if (you (get | feel) | it gets | things get | your symptoms get) ?any worse
Source/en if (it gets | things get | you get) ?any worse ?please come back
Source/en if (things | your symptoms) (worsen | deteriorate | are getting worse) (come back ?in | we need to see you again)
Source/fr reconsultez si ça empire
Target/fr Revenez si votre état s'aggrave.
Target/en Come back if you get worse.
Target/es Vuelva si empeora.
Target/ar عد إلينا إذا ساءت حالتكَ.
Target/ar/female عودي إلينا إذا ساءت حالتكِ.
Target/fa اگر حالتان بدتر شد، دوباره مراجعه کنید.
Target/sq Kthehuni nëse përkeqësoheni.
Target/ti እንተ ገዲዱካ ተመለስ።
Target/ti/female እንተ ገዲዱኪ ተመለሲ።
Target/uk Поверніться, якщо вам стане гірше.
Key
EndUtterance

Utterance
Source/fr (contactez-nous | appelez-nous | rappelez-nous | rappelez-moi) si (ça | cela | votre état) (s'aggrave | empire)
Source/fr (prévenez-nous | téléphonez-nous) (si ça (se dégrade | s'aggrave) | en cas d'aggravation)
Source/en ?please (get ?back in touch | (call | ring) us ?back | contact us | let us know) if (you (get | feel) | it gets | things get) ?any worse
Source/en if (it gets | things get | you get) ?any worse (get ?back in touch | call us ?back | let us know)
Source/en if (things | your symptoms) (worsen | deteriorate | are getting worse | get worse) give us a (call | ring) ?back
Source/en give us a (call | ring) ?back if (you feel | it gets | things get) ?any worse
Source/en let us know if you take a turn for the worse
Source/en give us a bell if things get worse
Source/en give us a (shout | bell) if things get worse
Target/fr Contactez-nous si votre état s'aggrave.
Target/en Get in touch with us if you get worse.
Target/es Póngase en contacto con nosotros si empeora.
Target/ar اتصل بنا إذا ساءت حالتكَ.
Target/ar/female اتصلي بنا إذا ساءت حالتكِ.
EndUtterance

Utterance
Source/fr (recontactez-nous | rappelez-nous | rappelez-moi) si (ça ne (va pas mieux | s'améliore pas | passe pas) | vous n'allez pas mieux)
Source/fr (téléphonez-nous | recontactez-moi | prévenez-nous) (si ça ne s'arrange pas | s'il n'y a pas d'amélioration)
Source/en ?please (get ?back in touch | call us ?back | let us know) if ((you are | you're | it's | it is) (no | not ?getting ?any) better | it does not (improve | settle))
Source/en if (things (aren't improving | don't settle ?down) | it doesn't clear up | you're no better) (give us a (call | ring) | get back in touch | let us know)
Source/en get back in touch if it's not settling
Source/en call us back if it doesn't shift
Source/en give us a ring if it's no better
Source/en (call | ring) back if it hasn't cleared up
Source/en if it doesn't settle get back in touch
Source/en give us a (bell | shout) if it's no better
Target/fr Recontactez-nous si vous n'allez pas mieux.
Target/en Get in touch with us again if you are not better.
Target/es Vuelva a contactarnos si no mejora.
Target/ar اتصل بنا مجددًا إذا لم تتحسن حالتكَ.
Target/ar/female اتصلي بنا مجددًا إذا لم تتحسن حالتكِ.
EndUtterance

Utterance
Source/fr (revenez | reconsultez) si (ça ne (va pas mieux | s'améliore pas | passe pas) | vous n'allez pas mieux)
Source/fr (revenez ?(me voir) | il faudra reconsulter) (si ça ne s'arrange pas | s'il n'y a pas d'amélioration)
Source/en ?please come back if ((you are | you're | it's | it is) (no | not ?getting ?any) better | it does not (improve | settle))
Source/en if (things (aren't improving | don't settle ?down) | it doesn't clear up | you're no better) come back ?(and see (us | me))
Source/en pop back if it doesn't settle
Target/fr Revenez si vous n'allez pas mieux.
Target/en Come back if you are not better.
Target/es Vuelva si no mejora.
Target/ar عد إلينا إذا لم تتحسن حالتكَ.
Target/ar/female عودي إلينا إذا لم تتحسن حالتكِ.
EndUtterance

# Follow-up and referral

TrLex $$follow_up source/fr="demain" source/en="tomorrow" fr="demain" en="tomorrow" es="mañana" ar="غدًا"
TrLex $$follow_up source/fr="dans deux jours | d'ici deux jours" source/en="in two days | in two days' time" fr="dans deux jours" en="in two days" es="dentro de dos días" ar="بعد يومين"
TrLex $$follow_up source/fr="dans trois jours" source/en="in three days" fr="dans trois jours" en="in three days" es="dentro de tres días" ar="بعد ثلاثة أيام"
TrLex $$follow_up source/fr="dans cinq jours" source/en="in five days" fr="dans cinq jours" en="in five days" es="dentro de cinco días" ar="بعد خمسة أيام"
TrLex $$follow_up source/fr="dans dix jours" source/en="in ten days" fr="dans dix jours" en="in ten days" es="dentro de diez días" ar="بعد عشرة أيام"
TrLex $$follow_up source/fr="dans une semaine | d'ici une semaine" source/en="in (one | a) week | in a week's time" fr="dans une semaine" en="in one week" es="dentro de una semana" ar="بعد أسبوع واحد"
TrLex $$follow_up source/fr="dans deux semaines | d'ici deux semaines" source/en="in two weeks | in a fortnight | in two weeks' time" fr="dans deux semaines" en="in two weeks" es="dentro de dos semanas" ar="بعد أسبوعين"
TrLex $$follow_up source/fr="dans six semaines" source/en="in six weeks" fr="dans six semaines" en="in six weeks" es="dentro de seis semanas" ar="بعد ستة أسابيع"
TrLex $$follow_up source/fr="dans un mois" source/en="in (one | a) month" fr="dans un mois" en="in one month" es="dentro de un mes" ar="بعد شهر واحد"

Utterance
Source/fr (revenez ?(me voir | nous voir | pour un contrôle) | je vous revois | on se revoit | $je_vais vous revoir) $$follow_up
Source/fr (on refait le point | on prévoit une visite de contrôle | repassez me voir) $$follow_up
Source/en (?please come back ?(for a (check-up | review | follow-up) | and see (me | us)) | $we_will (see you again | review you | follow up)) $$follow_up
Source/en (I'd like to see you back | I want to see you again | let's book ?you a (follow-up | review) | pop back in) $$follow_up
Target/fr Revenez pour un contrôle $$follow_up.
Target/en Come back for a check-up $$follow_up.
Target/es Vuelva para una revisión $$follow_up.
Target/ar عد إلينا للمتابعة $$follow_up.
Target/ar/female عودي إلينا للمتابعة $$follow_up.
EndUtterance

Utterance
Source/fr (prenez rendez-vous (avec | chez) | consultez | allez voir | $il_faut (voir | consulter)) votre (médecin ?traitant | généraliste)
Source/fr (il faudra | pensez à) (revoir | prendre rendez-vous avec) votre médecin (traitant | de famille | habituel)
Source/en $you_should (?(go and) see | (make | book) an appointment with | follow up with) your ?(own | usual | regular) (doctor | GP)
Source/en $you_should (book in with | arrange to see | get seen by | schedule a visit with) your (GP | family doctor | primary care doctor)
Source/fr revoyez votre généraliste
Source/fr refaites le point avec votre médecin traitant
Source/en get yourself booked in with your gp
Target/fr Prenez rendez-vous avec votre médecin.
Target/en Make an appointment with your own doctor.
Target/es Pida cita con su médico.
Target/ar احجز موعدًا مع طبيبكَ.
Target/ar/female احجزي موعدًا مع طبيبكِ.
Target/fa از پزشک خودتان وقت بگیرید.
Target/sq Lini një takim me mjekun tuaj të familjes.
Target/ti ምስ ናይ ገዛእ ርእስኻ ሓኪም ቆጸራ ሓዝ።
Target/ti/female ምስ ናይ ገዛእ ርእስኺ ሓኪም ቆጸራ ሓዚ።
Target/uk Запишіться на прийом до свого сімейного лікаря.
Key
EndUtterance

Utterance
Source/fr (vous devez être (vu | vue | examiné | examinée) | (il faut | je dois | j'aimerais) vous (voir | examiner)) (en personne | au cabinet | en présentiel)
Source/fr il faut une consultation (en présentiel | au cabinet)
Source/fr (un médecin doit vous examiner sur place | il faut que vous veniez pour qu'on vous examine)
Source/en (you (need to | should) be (seen | examined) | (I | we) need to (see | examine) you | I'd like to see you) (in person | face to face)
Source/en you need (a face-to-face | an in-person) (appointment | consultation | examination)
Source/en (I think | I'd like) (someone | a doctor) (should | to) (examine | have a look at | see) you (in person | face to face)
Source/en (we need to (bring | get) you in | you need to come in) (for an examination | to be examined)
Source/en ?(I think) you need to be seen face to face
Source/en someone needs to have a look at you
Source/en someone needs to see you in the flesh
Source/en we need to get you seen face to face
Target/fr Il faut qu'un médecin vous examine en personne.
Target/en A doctor needs to examine you in person.
Target/es Es necesario que un médico lo examine en persona.
Target/es/female Es necesario que un médico la examine en persona.
Target/ar يجب أن يفحصكَ طبيب وجهًا لوجه.
Target/ar/female يجب أن يفحصكِ طبيب وجهًا لوجه.
EndUtterance

Utterance
Source/fr ((pourriez-vous | $est_ce_que vous pourriez) | $pouvez_vous) (venir | passer | vous déplacer) (en consultation | au cabinet | nous voir | me voir)
Source/fr (ça vous serait possible | vous avez la possibilité) de (venir | passer) (au cabinet | sur place | en consultation)
Source/en ((would | will) you be (able | happy) to | are you able to) come (in ?(to be seen | and see (us | me) | for an (examination | appointment)) | (to | into) the (clinic | surgery | practice))
Source/en (can | could) you come (to | into) the (clinic | surgery | practice)
Source/en (can | could) you (pop in | come in | make it in | get down here) (to see (us | me) | so we can examine you | to be seen)
Source/en (can | could) you (pop into | come down to) the (surgery | practice)
Source/en can you pop (down | in) to the surgery
Source/en (can | could) you (pop into | make it down to) the (surgery | practice)
Target/fr Pourriez-vous venir en consultation ?
Target/en Would you be able to come in to be seen?
Target/es ¿Podría venir a la consulta?
Target/ar هل يمكنكَ الحضور إلى العيادة؟
Target/ar/female هل يمكنكِ الحضور إلى العيادة؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((pourriez-vous | $est_ce_que vous pourriez) | $pouvez_vous) (prendre | fixer) ?un rendez-vous
Source/fr (vous pouvez | pourriez-vous) (appeler | voir avec) le secrétariat pour ?prendre ?un rendez-vous
Source/en ((would | will) you be (able | happy) to | are you able to | can you | could you | would it be possible to) ?(call and | ring and) (book | make | arrange) (an | that | the) appointment
Source/en (can | could) you ((call | ring) reception (to | and) book ?(yourself) in | (schedule | set up) an appointment)
Source/en can you book in with reception
Target/fr Pourriez-vous prendre un rendez-vous ?
Target/en Would you be able to book an appointment?
Target/es ¿Podría pedir una cita?
Target/ar هل يمكنكَ حجز موعد؟
Target/ar/female هل يمكنكِ حجز موعد؟
Answer yes/no
EndUtterance

Utterance
Source/fr (allez | rendez-vous | (il faut | vous devez) aller) (aux urgences | à l'hôpital) ?(maintenant | tout de suite | immédiatement)
Source/fr (il faut que vous alliez | présentez-vous | filez) aux urgences ?(dès maintenant)
Source/en ?(please | you need to | you must | you should | I want you to) go ?straight to (the emergency (department | room) | A and E | the ER | ?the hospital) ?(now | immediately | straight away)
Source/en (you need to get | get yourself | head straight | make your way) to (A and E | casualty | the emergency room | hospital) ?(right away | right now)
Source/en get yourself to casualty now
Target/fr Allez aux urgences maintenant.
Target/en Go to the emergency department now.
Target/es Vaya a urgencias ahora.
Target/ar اذهب إلى قسم الطوارئ الآن.
Target/ar/female اذهبي إلى قسم الطوارئ الآن.
Urgent
EndUtterance

Utterance
Source/fr (j'appelle | on appelle | nous appelons | $je_vais appeler) (une ambulance | le SAMU | les secours)
Source/fr je vous envoie une ambulance
Source/fr (je fais venir | je demande | on vous envoie) (une ambulance | les secours)
Source/en ((I am | we are | we're) (calling | sending) | $we_will (call | send | get)) ?you an ambulance
Source/en (I'm (ringing | phoning) for | I'm (arranging | organising) | I'll ring for) an ambulance ?(for you | now)
Source/en I'm going to get an ambulance out to you
Source/en I'm sending the paramedics
Target/fr J'appelle une ambulance.
Target/en I am calling an ambulance.
Target/es Voy a llamar a una ambulancia.
Target/ar سأتصل بالإسعاف.
Urgent
EndUtterance

TrLex $$specialist source/fr="un spécialiste" source/en="a specialist" fr="un spécialiste" en="a specialist" es="un especialista" ar="طبيب مختص"
TrLex $$specialist source/fr="un (spécialiste du cœur | cardiologue) | un cardio" source/en="a (heart (specialist | doctor) | cardiologist) | cardiology | the (cardiologists | heart team)" fr="un spécialiste du cœur" en="a heart specialist" es="un especialista del corazón" ar="طبيب قلب"
TrLex $$specialist source/fr="un (spécialiste des poumons | pneumologue)" source/en="a ((lung | chest | respiratory) specialist | pulmonologist)" fr="un spécialiste des poumons" en="a lung specialist" es="un especialista del pulmón" ar="طبيب أمراض صدرية"
TrLex $$specialist source/fr="un (spécialiste de la peau | dermatologue) | un dermato" source/en="a (skin (specialist | doctor) | dermatologist) | dermatology | the dermatologists" fr="un spécialiste de la peau" en="a skin specialist" es="un especialista de la piel" ar="طبيب أمراض جلدية"
TrLex $$specialist source/fr="un neurologue" source/en="a (brain and nerve specialist | neurologist) | neurology" fr="un neurologue" en="a brain and nerve specialist" es="un neurólogo" ar="طبيب أعصاب"
TrLex $$specialist source/fr="un (spécialiste de l'appareil digestif | gastro-entérologue)" source/en="a (stomach and bowel specialist | gastroenterologist) | gastroenterology" fr="un spécialiste de l'appareil digestif" en="a stomach and bowel specialist" es="un especialista del aparato digestivo" ar="طبيب جهاز هضمي"
TrLex $$specialist source/fr="un (spécialiste des yeux | ophtalmologue | ophtalmo)" source/en="an (eye (specialist | doctor) | ophthalmologist)" fr="un spécialiste des yeux" en="an eye specialist" es="un especialista de los ojos" ar="طبيب عيون"
TrLex $$specialist source/fr="un (ORL | oto-rhino)" source/en="an (ear nose and throat | ENT) (specialist | doctor) | ENT" fr="un spécialiste du nez, de la gorge et des oreilles" en="an ear, nose and throat specialist" es="un especialista de oído, nariz y garganta" ar="طبيب أنف وأذن وحنجرة"
TrLex $$specialist source/fr="un (spécialiste des os ?(et des articulations) | orthopédiste)" source/en="a bone ?(and joint) specialist | an orthopaedic specialist | orthopaedics" fr="un spécialiste des os et des articulations" en="a bone and joint specialist" es="un especialista en huesos y articulaciones" ar="طبيب عظام ومفاصل"
TrLex $$specialist source/fr="(un | une) gynécologue | (un | une) gynéco" source/en="a gynaecologist | gynaecology | a gynecologist" fr="un gynécologue" en="a gynaecologist" es="un especialista en ginecología" ar="طبيب أمراض نسائية"
TrLex $$specialist source/fr="un chirurgien" source/en="a surgeon | the (surgeons | surgical team)" fr="un chirurgien" en="a surgeon" es="un cirujano" ar="طبيب جراح"
TrLex $$specialist source/fr="un (kinésithérapeute | kiné | physiothérapeute)" source/en="a (physiotherapist | physio) | physiotherapy | a physical therapist | physical therapy" fr="un kinésithérapeute" en="a physiotherapist" es="un fisioterapeuta" ar="أخصائي علاج طبيعي"
TrLex $$specialist source/fr="un psychologue" source/en="a psychologist" fr="un psychologue" en="a psychologist" es="un psicólogo" ar="أخصائي نفسي"
TrLex $$specialist source/fr="un psychiatre" source/en="a psychiatrist" fr="un psychiatre" en="a psychiatrist" es="un psiquiatra" ar="طبيب نفسي"
TrLex $$specialist source/fr="un dentiste" source/en="a dentist" fr="un dentiste" en="a dentist" es="un dentista" ar="طبيب أسنان"

Utterance
Source/fr (je vous (adresse à | envoie (chez | voir) | oriente vers) | $je_vais vous (adresser à | envoyer (chez | voir) | orienter vers)) $$specialist
Source/fr (je vous fais (un courrier | une lettre) pour | j'aimerais que vous (voyiez | consultiez)) $$specialist
Source/en (I am referring you | $we_will (refer you | send you | make a referral)) to $$specialist
Source/en (I'll (put in | arrange | write | do) a referral to | I'd like you to (see | be seen by) | we'll get you seen by) $$specialist
Target/fr Je vous adresse à $$specialist.
Target/en I am referring you to $$specialist.
Target/es Voy a derivarlo a $$specialist.
Target/es/female Voy a derivarla a $$specialist.
Target/ar سأحيلكَ إلى $$specialist.
Target/ar/female سأحيلكِ إلى $$specialist.
EndUtterance

Utterance
Source/fr (nous vous (appellerons | rappellerons) | on vous (appellera | rappellera) | je vous (appellerai | rappellerai | appelle)) (pour ?(vous donner) | avec) (les | vos) résultats
Source/fr (on vous téléphone | je vous rappelle) (dès qu'on a | dès que j'ai | quand on aura) les résultats
Source/en (we will | we'll | I will | I'll) (call | ring | phone) you (with | about) (the | your) results
Source/en (we'll | I'll) (give you a (call | ring) | phone you) (when | as soon as) the results (are back | come through | are in)
Source/en we'll be in touch with the results
Target/fr Nous vous appellerons pour vous donner les résultats.
Target/en We will call you with the results.
Target/es Lo llamaremos para darle los resultados.
Target/es/female La llamaremos para darle los resultados.
Target/ar سنتصل بكَ لإبلاغكَ بالنتائج.
Target/ar/female سنتصل بكِ لإبلاغكِ بالنتائج.
EndUtterance

# The pharmacy and papers

Utterance
Source/fr (voici | voilà) (votre | l') ordonnance
Source/fr (présentez | apportez) cette ordonnance à la pharmacie
Source/fr allez à la pharmacie avec cette ordonnance
Source/fr (je vous (donne | remets) | tenez voici) (votre | l') ordonnance ?(pour la pharmacie)
Source/en (here is | here's | this is) your prescription
Source/en ?please take (this | your | the) prescription to (the | a) (pharmacy | chemist)
Source/en (hand this prescription in | get this prescription filled) at (the | any) (pharmacy | chemist | drugstore)
Target/fr Voici votre ordonnance, à présenter à la pharmacie.
Target/en Here is your prescription, to take to the pharmacy.
Target/es Aquí tiene su receta, para llevarla a la farmacia.
Target/ar هذه وصفتكَ الطبية، خذها إلى الصيدلية.
Target/ar/female هذه وصفتكِ الطبية، خذيها إلى الصيدلية.
Target/fa این نسخهٔ شماست. آن را به داروخانه ببرید.
Target/sq Kjo është receta juaj, për ta çuar në farmaci.
Target/ti እዚ ናይ መድሃኒት ትእዛዝካ እዩ፣ ናብ ፋርማሲ ውሰዶ።
Target/ti/female እዚ ናይ መድሃኒት ትእዛዝኪ እዩ፣ ናብ ፋርማሲ ውሰድዮ።
Target/uk Ось ваш рецепт, віднесіть його до аптеки.
Key
EndUtterance

Utterance
Source/fr (j'envoie | $je_vais (envoyer | transmettre)) (votre | l') ordonnance à (la | votre) pharmacie
Source/fr (l'ordonnance (part | sera envoyée) | je transmets l'ordonnance) ?directement (à la pharmacie | à votre pharmacien)
Source/en $we_will send (your | the | a) prescription to (the | your) (pharmacy | chemist)
Source/en (the | your) prescription will (go ?straight | be sent ?electronically) to (the | your) (pharmacy | chemist)
Source/en I'll (send | ping) (a script | the prescription) ?over to the (chemist | pharmacy)
Source/en I'll (send | ping) (a | the) (script | prescription) ?over to your chemist
Source/en I'll ping the (script | prescription) over to the (pharmacy | chemist)
Target/fr J'envoie votre ordonnance à la pharmacie.
Target/en I will send your prescription to the pharmacy.
Target/es Enviaré su receta a la farmacia.
Target/ar سأرسل وصفتكَ الطبية إلى الصيدلية.
Target/ar/female سأرسل وصفتكِ الطبية إلى الصيدلية.
EndUtterance

Utterance
Source/fr (quelle est | écrivez le nom de) votre pharmacie
Source/fr (à | dans) quelle pharmacie (allez-vous | $est_ce_que vous allez)
Source/fr (comment s'appelle votre pharmacie | vous allez dans quelle pharmacie ?d'habitude | c'est quoi votre pharmacie habituelle)
Source/en (which | what) (pharmacy | chemist) (do you ?usually (use | go to) | would you like ?(to use) | shall I send it to)
Source/en $what_is your ?(usual | nearest | local) pharmacy
Source/en (where do you ?(usually | normally) (pick up | collect | get) your prescriptions | which (pharmacy | chemist) is (best | easiest | closest) for you)
Source/en what's your nominated pharmacy
Target/fr Écrivez le nom de votre pharmacie.
Target/en Please write down the name of your pharmacy.
Target/es Escriba el nombre de su farmacia.
Target/ar اكتب اسم الصيدلية التي تتعامل معها.
Target/ar/female اكتبي اسم الصيدلية التي تتعاملين معها.
EndUtterance

Utterance
Source/fr ($pouvez_vous | (pourrez-vous | $est_ce_que vous pourrez)) (aller | vous rendre | passer) (à (une | la) | en) pharmacie
Source/fr (vous avez (la possibilité | un moyen) d'aller | ça vous est possible d'aller) (à la pharmacie | chez le pharmacien)
Source/en ($can_you | (will | would) you be able to) (get | go) to (a | the | your) (pharmacy | chemist)
Source/en (can | could) you (pop | make it | get down | nip) to (a | the | your local) (pharmacy | chemist | drugstore)
Target/fr Pouvez-vous aller à une pharmacie ?
Target/en Can you get to a pharmacy?
Target/es ¿Puede ir a una farmacia?
Target/ar هل يمكنكَ الذهاب إلى صيدلية؟
Target/ar/female هل يمكنكِ الذهاب إلى صيدلية؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($avez_vous besoin d' | (voulez-vous | $est_ce_que vous voulez) | vous faut-il) un (arrêt (de travail | maladie) | certificat ?médical ?(pour (le | votre) travail))
Source/fr (je vous fais un arrêt ?(de travail) | vous voulez que je vous fasse un arrêt | il vous faut un justificatif pour votre employeur)
Source/en (?do you (need | want) | would you like | will you need) a ((sick | fit | doctor's) note | medical certificate | note for work) ?(from me)
Source/en (do you (need | want) (me to sign you off ?work | signing off ?work | a letter for your employer) | shall I (write | do) you a sick note)
Source/fr il vous faut un certificat d'incapacité
Target/fr Avez-vous besoin d'un certificat médical pour le travail ?
Target/en Do you need a sick note for work?
Target/es ¿Necesita un justificante médico para el trabajo?
Target/ar هل تحتاج إلى شهادة إجازة مرضية للعمل؟
Target/ar/female هل تحتاجين إلى شهادة إجازة مرضية للعمل؟
Answer yes/no
EndUtterance

Utterance
Source/fr (voici | voilà) votre (arrêt (de travail | maladie) | certificat ?médical)
Source/fr je vous (remets | donne) (votre arrêt ?(de travail) | le certificat pour votre employeur)
Source/en (here is | here's | this is) (your | a) ((sick | fit) note | medical certificate) ?(for work)
Source/en (here's | this is) (the note | the certificate) (for | to give to) your (employer | boss)
Source/en here's a doctor's note for work
Source/en I'll do you a (fit | sick) note
Target/fr Voici votre certificat médical pour le travail.
Target/en Here is your sick note for work.
Target/es Aquí tiene su justificante médico para el trabajo.
Target/ar هذه شهادة الإجازة المرضية لتقديمها إلى عملكَ.
Target/ar/female هذه شهادة الإجازة المرضية لتقديمها إلى عملكِ.
EndUtterance

# More ways to say sentences that a variable gives

Utterance
Source/fr je vous envoie chez le pneumo
Source/en I'll refer you to the (chest | respiratory) clinic
Target/fr Je vous adresse à un spécialiste des poumons.
Target/en I am referring you to a lung specialist.
EndUtterance

Utterance
Source/en I'll get the surgeons to see you
Target/fr Je vous adresse à un chirurgien.
Target/en I am referring you to a surgeon.
EndUtterance

Utterance
Source/en I'll refer you to (ortho | orthopaedics)
Target/fr Je vous adresse à un spécialiste des os et des articulations.
Target/en I am referring you to a bone and joint specialist.
EndUtterance

Utterance
Source/fr je vous envoie chez le (physio | physiothérapeute)
Source/fr je vous prescris de la (kiné | physio)
Source/en I'll get you some physio
Source/en I'll put you forward for physio
Target/fr Je vous adresse à un kinésithérapeute.
Target/en I am referring you to a physiotherapist.
EndUtterance

Utterance
Source/fr revenez en cas de fièvre
Source/en come straight back if you spike a (temp | fever)
Target/fr Revenez immédiatement si vous avez de la fièvre.
Target/en Come back at once if you have a fever.
EndUtterance

Utterance
Source/en I'll refer you to (gynae | gynaecology)
Target/fr Je vous adresse à un gynécologue.
Target/en I am referring you to a gynaecologist.
EndUtterance

Utterance
Source/fr je vous adresse à un gastro
Source/en I'll refer you to (gastro | gastroenterology)
Target/fr Je vous adresse à un spécialiste de l'appareil digestif.
Target/en I am referring you to a stomach and bowel specialist.
EndUtterance

Utterance
Source/en let's catch up in a week
Source/en let's touch base in a week
Target/fr Revenez pour un contrôle dans une semaine.
Target/en Come back for a check-up in one week.
EndUtterance

Utterance
Source/en I'll get you in with neurology
Target/fr Je vous adresse à un neurologue.
Target/en I am referring you to a brain and nerve specialist.
EndUtterance

Utterance
Source/fr reconsultez si la douleur se majore
Target/fr Revenez immédiatement si la douleur augmente.
Target/en Come back at once if the pain gets worse.
EndUtterance
