# The physical examination: consent, positions, instructions, vital signs, tests and results.
# Every line is model-written. No interpreter or clinician has reviewed it.

Origin model-written

Domain
Name examination
SourceLanguage fr en
TargetLanguages fr en es ar
EndDomain

# "Can you move your arm?" and "Can you walk?" are questions of the history, so these instructions do without "can you".

Phrase
PhraseId $merci_de
Source/fr ?(veuillez | je vais vous demander de | merci de | essayez de)
EndPhrase

Phrase
PhraseId $merci_d
Source/fr ?(veuillez | pouvez-vous | pourriez-vous | je vais vous demander d' | merci d')
EndPhrase

Phrase
PhraseId $kindly
Source/en ?(please | (I'd like | I need | I want) you to | try to)
EndPhrase

# Consent

Utterance
Source/fr (puis-je | $est_ce_que je peux | me permettez-vous de) vous (examiner | ausculter)
Source/fr ((acceptez-vous | $est_ce_que vous acceptez) | $êtes_vous d'accord pour) (que je vous examine | être (examiné | examinée) | un examen clinique)
Source/fr vous (permettez | voulez bien) que je vous (examine | ausculte)
Source/en (may | can | could) I examine you
Source/en (is it | would it be) (OK | okay | all right) (if I examine | to examine) you
Source/en (would you be | $are_you) (happy | willing) to (be examined | have (an | a physical) examination)
Source/en (is it (OK | all right) if I | can I) (have | take) a ?quick look at you
Source/en mind if I take a look at you
Target/fr Puis-je vous examiner ?
Target/en May I examine you?
Target/es ¿Puedo examinarlo?
Target/es/female ¿Puedo examinarla?
Target/ar هل تسمح لي بفحصكَ؟
Target/ar/female هل تسمحين لي بفحصكِ؟
Target/fa اجازه می‌دهید شما را معاینه کنم؟
Target/sq A mund t'ju ekzaminoj?
Target/ti ክምርምረካ ይኽእል ዶ?
Target/ti/female ክምርምረኪ ይኽእል ዶ?
Target/uk Можна вас оглянути?
Answer yes/no
Key
EndUtterance

Utterance
Source/fr $je_vais vous (examiner | ausculter) ?maintenant
Source/fr (on passe | passons | $je_vais passer) à l'examen ?(clinique | physique)
Source/fr (je vais (procéder à l'examen | vous faire un examen) ?clinique | on va faire un petit examen clinique)
Source/en $i_will (examine you | (have | take) a look at you | check you over | do a physical examination) ?now
Source/en (let's (have | take) a look at you | $i_will (give you a ?quick check-over | do a quick (exam | examination)))
Source/fr je vais jeter un coup d'œil
Target/fr Je vais vous examiner.
Target/en I am going to examine you.
Target/es Voy a examinarlo.
Target/es/female Voy a examinarla.
Target/ar سأفحصكَ.
Target/ar/female سأفحصكِ.
EndUtterance

Utterance
Source/fr ((voulez-vous | $est_ce_que vous voulez) | (souhaitez-vous | $est_ce_que vous souhaitez)) (un chaperon | la présence d'un tiers | que quelqu'un soit présent) ?(pendant l'examen)
Source/fr (vous préférez | vous aimeriez) qu'une autre personne (assiste à | soit là pendant) l'examen
Source/en (would you like | do you want) (a chaperone ?present | someone ?else (present | in the room)) ?((during | for) the examination)
Source/en (would you feel more comfortable with | shall I get) a chaperone
Target/fr Voulez-vous qu'une autre personne soit présente pendant l'examen ?
Target/en Would you like another person to be present during the examination?
Target/es ¿Quiere que otra persona esté presente durante la exploración?
Target/ar هل تريد حضور شخص آخر أثناء الفحص؟
Target/ar/female هل تريدين حضور شخص آخر أثناء الفحص؟
Answer yes/no
EndUtterance

Utterance
Source/fr (faites-moi signe | dites-moi | prévenez-moi) si (ça ?vous fait mal | je vous fais mal | vous avez mal | c'est douloureux)
Source/fr (si ça fait mal (vous me le dites | dites-le-moi) | signalez-moi si c'est douloureux)
Source/en ?please (tell me | let me know | give me a sign) if (it hurts | anything hurts | I hurt you | it's (painful | sore) | you feel any pain)
Source/en (?just (shout | say | signal) if (it's | anything is) (tender | sore | painful) | if it hurts ?just (let me know | tell me))
Source/en (shout | holler | yell) if it hurts
Target/fr Faites-moi signe si cela fait mal.
Target/en Give me a sign if it hurts.
Target/es Hágame una señal si le duele.
Target/ar أشر إليّ إذا شعرتَ بألم.
Target/ar/female أشيري إليّ إذا شعرتِ بألم.
Target/fa اگر درد داشت، به من اشاره کنید.
Target/sq Më bëni shenjë nëse ju dhemb.
Target/ti እንተ ኣሕሚሙካ ምልክት ሃበኒ።
Target/ti/female እንተ ኣሕሚሙኪ ምልክት ሃብኒ።
Target/uk Подайте мені знак, якщо буде боляче.
Key
EndUtterance

Utterance
Source/fr ((acceptez-vous | $est_ce_que vous acceptez) | $êtes_vous d'accord pour | (puis-je | $est_ce_que je peux) ?vous faire) un (toucher | examen) rectal
Source/fr (vous m'autorisez à faire | vous consentez à) un toucher rectal
Source/en (do you (agree | consent) to | (may | can) I do | would you be happy to have) a ?digital (rectal | PR | back passage) (examination | exam)
Source/en (may | can) I examine your (back passage | rectum)
Source/en is it (OK | all right) if I (check | examine) (your back passage | inside your bottom) with a ?gloved finger
Source/fr je vais devoir faire un toucher rectal
Target/fr Acceptez-vous que je vous examine avec un doigt dans l'anus ?
Target/en Do you agree to an examination with a finger in your anus?
Target/es ¿Acepta que lo examine introduciendo un dedo en el ano?
Target/es/female ¿Acepta que la examine introduciendo un dedo en el ano?
Target/ar هل توافق على فحص بإدخال الإصبع في فتحة الشرج؟
Target/ar/female هل توافقين على فحص بإدخال الإصبع في فتحة الشرج؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((acceptez-vous | $est_ce_que vous acceptez) | $êtes_vous d'accord pour | (puis-je | $est_ce_que je peux) ?vous faire) un (toucher vaginal | examen (vaginal | gynécologique))
Source/fr (vous m'autorisez à faire | vous consentez à) un (toucher vaginal | examen gynéco)
Source/en (do you (agree | consent) to | (may | can) I do | would you be happy to have) (a vaginal | a pelvic | an internal vaginal) (examination | exam)
Source/en is it (OK | all right) if I (do a (vaginal | pelvic) (exam | examination) | examine inside your vagina)
Source/fr je vais faire un toucher vaginal
Target/fr Acceptez-vous un examen de l'intérieur du vagin ?
Target/en Do you agree to an examination inside your vagina?
Target/es ¿Acepta una exploración del interior de la vagina?
Target/ar هل توافقين على فحص داخل المهبل؟
Answer yes/no
EndUtterance

# Clothes and positions

Utterance
Source/fr (enlevez | retirez | $veuillez retirer | $merci_d enlever) (le haut | votre (haut | chemise | pull | tee-shirt)) $svp
Source/fr mettez-vous torse nu
Source/fr (je vous laisse | vous pouvez) (enlever | ôter | retirer) (le haut | votre (tee-shirt | chemisier))
Source/en $please ((take off | remove) your (top | shirt) | take your (top | shirt) off) ?please
Source/en $please ((slip | pop) your (top | shirt | T-shirt | blouse) off | undress (to the waist | from the waist up))
Target/fr Enlevez le haut, s'il vous plaît.
Target/en Please take off your top.
Target/es Quítese la ropa de arriba, por favor.
Target/ar اخلع ملابسكَ العلوية من فضلكَ.
Target/ar/female اخلعي ملابسكِ العلوية من فضلكِ.
EndUtterance

Utterance
Source/fr mettez-vous en sous-vêtements $svp
Source/fr $veuillez vous mettre en sous-vêtements
Source/fr déshabillez-vous (en gardant | et gardez | mais gardez) (vos | les) sous-vêtements
Source/fr (gardez juste vos sous-vêtements | je vous laisse vous mettre en sous-vêtements)
Source/en $please (take off your clothes | take your clothes off | strip) (?down to your underwear | (and | but) (keep | leave) your underwear on)
Source/en $please (undress ?down to | get undressed down to) your underwear
Source/fr mettez-vous en slip
Source/en strip down to your undies
Target/fr Déshabillez-vous en gardant vos sous-vêtements.
Target/en Please take off your clothes and keep your underwear on.
Target/es Quítese la ropa y quédese en ropa interior.
Target/ar اخلع ملابسكَ وابقَ بالملابس الداخلية.
Target/ar/female اخلعي ملابسكِ وابقي بالملابس الداخلية.
EndUtterance

Utterance
Source/fr rhabillez-vous $svp
Source/fr vous pouvez remettre vos vêtements
Source/fr (je vous laisse vous rhabiller | remettez vos (habits | vêtements))
Source/en (you can | you may | please) (get dressed | put your clothes back on) ?(now | again)
Source/en (go ahead and get dressed | you can pop your (clothes | things) back on)
Target/fr Vous pouvez vous rhabiller.
Target/en You can get dressed.
Target/es Ya puede vestirse.
Target/ar يمكنكَ ارتداء ملابسكَ.
Target/ar/female يمكنكِ ارتداء ملابسكِ.
EndUtterance

Utterance
Source/fr (allongez-vous | couchez-vous | $veuillez vous allonger) ?(sur le dos | ici | sur (la table | le lit | le brancard)) $svp
Source/fr mettez-vous sur le dos
Source/fr (je vous laisse vous allonger | étendez-vous) ?(sur le dos | sur la table d'examen)
Source/en $please lie (down | flat | back | ?down on (your back | the (couch | bed | trolley))) ?(for me | please)
Source/en $please ((hop | pop) up on the (couch | bed) and lie (down | back) | lie face up | roll onto your back)
Source/fr mettez-vous à plat dos
Source/en lie flat on the couch
Target/fr Allongez-vous sur le dos, s'il vous plaît.
Target/en Please lie down on your back.
Target/es Acuéstese boca arriba, por favor.
Target/ar استلقِ على ظهركَ من فضلكَ.
Target/ar/female استلقي على ظهركِ من فضلكِ.
Target/fa لطفاً به پشت دراز بکشید.
Target/sq Ju lutem, shtrihuni në shpinë.
Target/ti በጃኻ ብሕቖኻ በጥ በል።
Target/ti/female በጃኺ ብሕቖኺ በጥ በሊ።
Target/uk Ляжте, будь ласка, на спину.
Key
EndUtterance

Utterance
Source/fr (allongez-vous | mettez-vous | tournez-vous | $veuillez vous mettre) (sur le | à plat) ventre $svp
Source/fr (couchez-vous | retournez-vous | étendez-vous) sur le ventre
Source/en $please ((lie ?down on | (turn | roll) ?over onto) your (front | stomach | tummy) | lie face down) ?please
Source/en $please ((flip | turn) over (face down | onto your belly) | lie on your belly)
Source/en flip onto your tummy
Target/fr Allongez-vous sur le ventre.
Target/en Lie on your front.
Target/es Acuéstese boca abajo.
Target/ar استلقِ على بطنكَ.
Target/ar/female استلقي على بطنكِ.
EndUtterance

TrLex $$flank source/fr="le côté" source/en="side" fr="le côté" en="side" es="de lado" ar="جانبكَ" ar/female="جانبكِ"
TrLex $$flank source/fr="(le | votre) côté gauche" source/en="left side" fr="le côté gauche" en="left side" es="sobre el lado izquierdo" ar="جانبكَ الأيسر" ar/female="جانبكِ الأيسر"
TrLex $$flank source/fr="(le | votre) côté droit" source/en="right side" fr="le côté droit" en="right side" es="sobre el lado derecho" ar="جانبكَ الأيمن" ar/female="جانبكِ الأيمن"

Utterance
Source/fr (allongez-vous | tournez-vous | mettez-vous | $veuillez vous (tourner | mettre)) sur $$flank $svp
Source/fr (couchez-vous | roulez | basculez) sur $$flank
Source/en $please (lie on | (turn | roll) ?over (on | onto)) your $$flank ?(for me | please)
Source/en $please (lie (down | over) on | shift onto | get onto) your $$flank
Target/fr Allongez-vous sur $$flank.
Target/en Lie on your $$flank.
Target/es Acuéstese $$flank.
Target/ar استلقِ على $$flank.
Target/ar/female استلقي على $$flank.
EndUtterance

Utterance
Source/fr (redressez-vous | $veuillez vous redresser) $svp
Source/fr asseyez-vous (dans le | au bord du) lit
Source/fr (remettez-vous en position assise | vous pouvez vous redresser)
Source/en $please sit (up | upright) ?(for me | please)
Source/en $please (sit (yourself | back) up | sit up straight | come up to sitting)
Target/fr Redressez-vous en position assise.
Target/en Please sit up.
Target/es Incorpórese y quédese sentado.
Target/es/female Incorpórese y quédese sentada.
Target/ar ارفع ظهركَ واجلس.
Target/ar/female ارفعي ظهركِ واجلسي.
EndUtterance

Utterance
Source/fr (levez-vous | mettez-vous debout | $merci_de vous (lever | mettre debout)) $svp
Source/fr (je vous laisse vous (lever | mettre debout) | debout s'il vous plaît)
Source/en $kindly (stand | get) up ?(for me | please)
Source/en $kindly (get (on | onto | to) your feet | stand for me | come up to standing)
Source/en up on your feet
Target/fr Levez-vous, s'il vous plaît.
Target/en Please stand up.
Target/es Póngase de pie, por favor.
Target/ar قف من فضلكَ.
Target/ar/female قفي من فضلكِ.
EndUtterance

Utterance
Source/fr (détendez-vous | relâchez-vous | relâchez vos muscles | décontractez-vous | $merci_de vous détendre) $svp
Source/fr (laissez-vous aller | restez bien (détendu | détendue))
Source/en $kindly (relax ?(your muscles) | go floppy) ?(for me | please)
Source/en (?just let (yourself | everything) go (loose | limp) | nice and relaxed | loosen up)
Source/fr laissez-vous tout mou
Source/en go nice and floppy
Target/fr Détendez-vous.
Target/en Try to relax.
Target/es Relájese.
Target/ar استرخِ.
Target/ar/female استرخي.
EndUtterance

Utterance
Source/fr ?surtout ne bougez (pas | plus) $svp
Source/fr restez sans bouger
Source/fr il ne faut pas bouger
Source/fr (on ne bouge (pas | plus) | évitez de bouger | ne faites aucun mouvement)
Source/en ?please (do not | try not to) move
Source/en (no moving | you must not move | do not move (a muscle | at all))
Target/fr Ne bougez pas.
Target/en Do not move.
Target/es No se mueva.
Target/ar لا تتحرك.
Target/ar/female لا تتحركي.
Target/fa تکان نخورید.
Target/sq Mos lëvizni.
Target/ti ኣይትንቀሳቐስ።
Target/ti/female ኣይትንቀሳቐሲ።
Target/uk Не рухайтеся.
Urgent
Key
EndUtterance

Utterance
Source/fr (restez dans | gardez | tenez) (cette | la) position
Source/fr restez comme ça
Source/fr (maintenez (la | cette) position | restez bien comme vous êtes)
Source/en $kindly ((keep | stay | hold | lie) still ?(for me | please) | hold (this | that) position | stay like that)
Source/en (hold it there | stay just as you are | keep nice and still)
Target/fr Restez dans cette position.
Target/en Keep still in this position.
Target/es Quédese quieto en esta posición.
Target/es/female Quédese quieta en esta posición.
Target/ar ابقَ ثابتًا على هذه الوضعية.
Target/ar/female ابقي ثابتة على هذه الوضعية.
EndUtterance

# Breathing, mouth and throat

Utterance
Source/fr (respirez | $veuillez respirer) (profondément | ?bien fort | à fond) ?(par la bouche | la bouche ouverte) $svp
Source/fr (prenez | faites) de grandes respirations ?(par la bouche)
Source/en $please (take ?(some | a few) (deep | big) breaths | breathe ?(in and out) deeply) ?(through your mouth | for me)
Source/en deep breaths ?(in and out)
Source/en (?nice big breaths ?(in and out) ?(through your mouth) | breathe deeply with your mouth open)
Target/fr Respirez profondément par la bouche.
Target/en Take deep breaths through your mouth.
Target/es Respire hondo por la boca.
Target/ar تنفس بعمق من فمكَ.
Target/ar/female تنفسي بعمق من فمكِ.
Target/fa از راه دهان نفس‌های عمیق بکشید.
Target/sq Merrni frymë thellë me gojë.
Target/ti ብኣፍካ ዓሚቝ ትንፋስ ኣስተንፍስ።
Target/ti/female ብኣፍኪ ዓሚቝ ትንፋስ ኣስተንፍሲ።
Target/uk Глибоко дихайте ротом.
Key
EndUtterance

Utterance
Source/fr inspirez ?(profondément | à fond | fort)
Source/fr prenez une grande inspiration
Source/fr gonflez les poumons
Source/fr (remplissez vos poumons | une grande inspiration | on inspire ?(bien fort))
Source/en $please (take a (deep | big) breath ?in | breathe in | inhale) ?(for me)
Source/en (?nice (big | deep) breath in | fill your lungs | breathe all the way in)
Target/fr Inspirez profondément.
Target/en Take a deep breath in.
Target/es Tome aire profundamente.
Target/ar خذ نفسًا عميقًا.
Target/ar/female خذي نفسًا عميقًا.
EndUtterance

Utterance
Source/fr (soufflez | expirez | videz vos poumons) $svp
Source/fr ((soufflez | expirez) (à fond | tout l'air) | on (souffle | expire) | relâchez l'air)
Source/en $please (breathe out | exhale) ?(for me)
Source/en (let (your breath | the air) out | breathe all the way out | empty your lungs)
Source/en blow it all out
Target/fr Soufflez.
Target/en Breathe out.
Target/es Suelte el aire.
Target/ar أخرج النَّفَس.
Target/ar/female أخرجي النَّفَس.
EndUtterance

Utterance
Source/fr (retenez | bloquez | $veuillez (retenir | bloquer)) (votre respiration | la respiration | votre souffle)
Source/fr (restez en apnée | on bloque la respiration)
Source/en $please hold your breath ?(for me | please)
Source/en (hold that breath ?in | keep holding your breath)
Target/fr Retenez votre respiration.
Target/en Hold your breath.
Target/es Aguante la respiración.
Target/ar احبس نَفَسكَ.
Target/ar/female احبسي نَفَسكِ.
EndUtterance

Utterance
Source/fr respirez (normalement | comme d'habitude)
Source/fr (reprenez (une respiration normale | votre respiration habituelle) | respirez naturellement)
Source/en ?please breathe (normally | as usual) ?(now | again)
Source/en (go back to (normal breathing | breathing normally) | just normal breaths | breathe as you normally would)
Source/en breathe away normally
Target/fr Respirez normalement.
Target/en Breathe normally.
Target/es Respire con normalidad.
Target/ar تنفس بشكل طبيعي.
Target/ar/female تنفسي بشكل طبيعي.
EndUtterance

Utterance
Source/fr (respirez | essayez de respirer) (lentement | doucement | calmement)
Source/fr (ralentissez votre respiration | respirez (tranquillement | moins vite))
Source/en $kindly (breathe (slowly | gently | calmly) | slow your breathing ?down | take slow breaths)
Source/en (nice slow breaths | breathe nice and slowly | slow steady breaths)
Target/fr Respirez lentement.
Target/en Breathe slowly.
Target/es Respire despacio.
Target/ar تنفس ببطء.
Target/ar/female تنفسي ببطء.
Urgent
EndUtterance

Utterance
Source/fr toussez ?fort $svp
Source/fr (veuillez | je vais vous demander de) tousser
Source/fr (toussez (un coup | un bon coup) | allez-y toussez)
Source/en $please (cough (for me | please) | give ?me a ?big cough)
Source/en (?nice big cough ?(for me) | go ahead and cough)
Target/fr Toussez, s'il vous plaît.
Target/en Please cough.
Target/es Tosa, por favor.
Target/ar اسعل من فضلكَ.
Target/ar/female اسعلي من فضلكِ.
EndUtterance

Utterance
Source/fr (ouvrez | $merci_d ouvrir) ?grand la bouche $svp
Source/fr (on ouvre ?grand la bouche | ouvrez (bien la bouche | votre bouche))
Source/en $please open (your mouth ?wide | wide) ?(for me | please)
Source/en (open nice and wide | open up wide | mouth wide open ?please)
Source/fr ouvrez grand
Target/fr Ouvrez la bouche.
Target/en Open your mouth.
Target/es Abra la boca.
Target/ar افتح فمكَ.
Target/ar/female افتحي فمكِ.
Target/fa دهانتان را باز کنید.
Target/sq Hapni gojën.
Target/ti ኣፍካ ክፈት።
Target/ti/female ኣፍኪ ክፈቲ።
Target/uk Відкрийте рот.
Key
EndUtterance

Utterance
Source/fr (tirez | sortez | $veuillez tirer) la langue $svp
Source/fr (montrez-moi | faites-moi voir) (votre | la) langue
Source/en $please ((stick | put) (out your tongue | your tongue out) | show me your tongue) ?(for me | please)
Source/en ($please poke your tongue out | (let me | can I) see your tongue)
Target/fr Tirez la langue.
Target/en Stick out your tongue.
Target/es Saque la lengua.
Target/ar أخرج لسانكَ.
Target/ar/female أخرجي لسانكِ.
EndUtterance

Utterance
Source/fr (dites | faites) (ah | aah) $svp
Source/fr (faites-moi | dites) un grand (ah | aah)
Source/en $please say (ah | aah) ?(for me | please)
Source/en give me a ?big (ah | aah)
Target/fr Dites « ah ».
Target/en Say “ah”.
Target/es Diga «ah».
Target/ar قل «آه».
Target/ar/female قولي «آه».
EndUtterance

# Nerves and limbs

Utterance
Source/fr (suivez | $veuillez suivre) mon doigt ?(des yeux | du regard | avec les yeux) $svp
Source/fr regardez mon doigt et suivez-le
Source/en $please (follow | watch) my finger ?(with your eyes)
Source/en (keep your eyes on | track) my finger
Target/fr Suivez mon doigt des yeux.
Target/en Follow my finger with your eyes.
Target/es Siga mi dedo con los ojos.
Target/ar تابع إصبعي بعينيكَ.
Target/ar/female تابعي إصبعي بعينيكِ.
EndUtterance

Utterance
Source/fr (fermez | $veuillez fermer) (les | vos) yeux $svp
Source/fr (gardez les yeux fermés | on ferme les yeux | fermez les paupières)
Source/en $please (close | shut) your eyes ?(for me | please)
Source/en (eyes (closed | shut) ?please | keep your eyes (closed | shut))
Source/en screw your eyes up tight
Target/fr Fermez les yeux.
Target/en Close your eyes.
Target/es Cierre los ojos.
Target/ar أغمض عينيكَ.
Target/ar/female أغمضي عينيكِ.
EndUtterance

Utterance
Source/fr (ouvrez | $merci_d ouvrir) (les | vos) yeux $svp
Source/fr (rouvrez les yeux | on ouvre les yeux | vous pouvez rouvrir les yeux)
Source/en $please open your eyes ?(for me | please)
Source/en (eyes open ?please | you can open your eyes ?(now | again))
Source/en open those eyes
Target/fr Ouvrez les yeux.
Target/en Open your eyes.
Target/es Abra los ojos.
Target/ar افتح عينيكَ.
Target/ar/female افتحي عينيكِ.
Urgent
EndUtterance

Utterance
Source/fr $je_vais (éclairer vos yeux | vous mettre (de la | une) lumière dans les yeux | (regarder | examiner) vos pupilles)
Source/fr $je_vais (regarder vos yeux avec une lampe | vous éblouir un peu avec ma lampe)
Source/en $i_will (shine a (light | torch) (in | into) your eyes | (check | look at) your pupils)
Source/en ($i_will (point | flash) a (penlight | flashlight | bright light) (in | at) your eyes | bright light coming in your eyes)
Target/fr Je vais éclairer vos yeux avec une lampe.
Target/en I am going to shine a light in your eyes.
Target/es Voy a iluminarle los ojos con una luz.
Target/ar سأسلط ضوءًا على عينيكَ.
Target/ar/female سأسلط ضوءًا على عينيكِ.
EndUtterance

Utterance
Source/fr (souriez | (faites | faites-moi) un ?grand sourire | montrez-moi (vos | les) dents | $veuillez sourire) $svp
Source/fr (souriez en montrant les dents | un grand sourire $svp)
Source/en $please (smile | give me a ?big smile | show me your teeth) ?(for me | please)
Source/en (big smile ?(for me) | $please (grin | bare your teeth))
Source/fr faites une grimace en montrant les dents
Source/en give me a big grin
Target/fr Souriez en montrant les dents.
Target/en Smile and show your teeth.
Target/es Sonría mostrando los dientes.
Target/ar ابتسم وأظهر أسنانكَ.
Target/ar/female ابتسمي وأظهري أسنانكِ.
Urgent
EndUtterance

Utterance
Source/fr (levez | $merci_de lever) les deux bras ?(devant vous) $svp
Source/fr gardez les deux bras (en l'air | levés)
Source/fr (levez | montez) les deux bras et (tenez | gardez-les en l'air | maintenez-les)
Source/en $kindly ((raise | lift ?up) both arms | (hold | keep | put) both arms up) ?(for me | please)
Source/en $kindly (put | lift | hold) both arms (in the air | up) and keep them there
Target/fr Levez les deux bras et gardez-les en l'air.
Target/en Raise both arms and hold them up.
Target/es Levante ambos brazos y manténgalos arriba.
Target/ar ارفع ذراعيكَ وأبقِهما مرفوعتين.
Target/ar/female ارفعي ذراعيكِ وأبقيهما مرفوعتين.
Urgent
EndUtterance

Utterance
Source/fr (serrez | $veuillez serrer) ?fort (mes doigts | ma main | mes mains) $svp
Source/fr serrez-moi ?fort (les doigts | la main | les mains)
Source/fr (prenez mes doigts et serrez | serrez mes doigts (le plus fort possible | de toutes vos forces))
Source/en $please (squeeze | grip) my (fingers | hand | hands) ?(hard | tight | as hard as you can)
Source/en (give my (fingers | hand | hands) a ?good squeeze | grab my fingers and squeeze)
Target/fr Serrez mes doigts.
Target/en Squeeze my fingers.
Target/es Apriete mis dedos.
Target/ar اضغط على أصابعي بقبضتكَ.
Target/ar/female اضغطي على أصابعي بقبضتكِ.
Target/fa انگشتان مرا فشار دهید.
Target/sq Shtrëngoni gishtat e mi.
Target/ti ኣጻብዕተይ ጨብጥ።
Target/ti/female ኣጻብዕተይ ጨብጢ።
Target/uk Стисніть мої пальці.
Urgent
Key
EndUtterance

Utterance
Source/fr (poussez | $veuillez pousser) ?fort contre (ma main | mes mains | moi)
Source/fr (repoussez | appuyez contre | forcez contre) (ma main | mes mains)
Source/en $please (push | press) ?hard against (my (hand | hands) | me)
Source/en push me away
Source/en (push (back against | into) my (hand | hands) | push my hand away)
Target/fr Poussez contre ma main.
Target/en Push against my hand.
Target/es Empuje contra mi mano.
Target/ar ادفع يدي.
Target/ar/female ادفعي يدي.
EndUtterance

Utterance
Source/fr (faites quelques pas | marchez ?(un peu) | $merci_de faire quelques pas) $svp
Source/fr (montrez-moi comment vous marchez | marchez jusqu'à la porte | avancez de quelques pas)
Source/en $kindly (walk | take) a few steps ?(for me | please)
Source/en $kindly walk (for me | across the room)
Source/en (let me (see | watch) you walk | $kindly walk (up and down | to the door and back))
Target/fr Faites quelques pas.
Target/en Walk a few steps.
Target/es Camine unos pasos.
Target/ar امشِ بضع خطوات.
Target/ar/female امشي بضع خطوات.
EndUtterance

Utterance
Source/fr (touchez | $veuillez toucher) (votre nez | le bout de votre nez) ?(avec (le | votre) doigt)
Source/fr mettez (le | votre) doigt sur (le | votre) nez
Source/fr (posez | amenez) (l' | votre) index sur ?(le bout de) votre nez
Source/en $please (touch your nose ?(with your finger) | put your finger on your nose)
Source/en (finger to your nose | $please (touch | tap) the (tip | end) of your nose)
Target/fr Touchez votre nez avec le doigt.
Target/en Touch your nose with your finger.
Target/es Tóquese la nariz con el dedo.
Target/ar المس أنفكَ بإصبعكَ.
Target/ar/female المسي أنفكِ بإصبعكِ.
EndUtterance

Utterance
Source/fr (mettez | posez | $merci_de mettre) (le | votre) menton (sur | contre) (la | votre) poitrine
Source/fr (baissez le menton (vers | sur) la poitrine | touchez votre poitrine avec le menton)
Source/en $kindly (put | bring | touch) your chin ?down (to | on) your chest
Source/en (chin ?down to ?your chest | $kindly (tuck | drop | lower) your chin (into | onto | to) your chest)
Source/fr mettez le menton sur le sternum
Source/en can you get your chin down to your chest
Target/fr Baissez le menton jusqu'à la poitrine.
Target/en Bring your chin down to your chest.
Target/es Baje la barbilla hasta el pecho.
Target/ar أنزل ذقنكَ إلى صدركَ.
Target/ar/female أنزلي ذقنكِ إلى صدركِ.
EndUtterance

Utterance
Source/fr (levez | soulevez | $merci_de lever) $$limb $svp
Source/fr (montez | on lève | essayez de soulever) $$limb
Source/en $kindly (raise | lift ?up) your $$limb ?(for me | please)
Source/en $kindly (lift | bring | put) your $$limb up ?(in the air)
Target/fr Levez $$limb.
Target/en Raise your $$limb.
Target/es Levante $$limb.
Target/ar ارفع $$limb.
Target/ar/female ارفعي $$limb.
EndUtterance

Utterance
Source/fr (bougez | remuez | $merci_de bouger) $$limb $svp
Source/fr (faites bouger | mobilisez | on bouge) $$limb
Source/en $kindly move your $$limb ?(for me | please)
Source/en (try moving | $kindly wiggle | let me see you move) your $$limb
Target/fr Bougez $$limb.
Target/en Move your $$limb.
Target/es Mueva $$limb.
Target/ar حرك $$limb.
Target/ar/female حركي $$limb.
EndUtterance

TrLex $$hinge source/fr="(le | votre) bras" source/en="arm" fr="le bras" en="arm" es="el brazo" ar="الذراع"
TrLex $$hinge source/fr="(le | votre) bras gauche" source/en="left arm" fr="le bras gauche" en="left arm" es="el brazo izquierdo" ar="الذراع اليسرى"
TrLex $$hinge source/fr="(le | votre) bras droit" source/en="right arm" fr="le bras droit" en="right arm" es="el brazo derecho" ar="الذراع اليمنى"
TrLex $$hinge source/fr="(la | votre) jambe" source/en="leg" fr="la jambe" en="leg" es="la pierna" ar="الساق"
TrLex $$hinge source/fr="(la | votre) jambe gauche" source/en="left leg" fr="la jambe gauche" en="left leg" es="la pierna izquierda" ar="الساق اليسرى"
TrLex $$hinge source/fr="(la | votre) jambe droite" source/en="right leg" fr="la jambe droite" en="right leg" es="la pierna derecha" ar="الساق اليمنى"
TrLex $$hinge source/fr="(le | votre) genou" source/en="knee" fr="le genou" en="knee" es="la rodilla" ar="الركبة"
TrLex $$hinge source/fr="(le | votre) genou gauche" source/en="left knee" fr="le genou gauche" en="left knee" es="la rodilla izquierda" ar="الركبة اليسرى"
TrLex $$hinge source/fr="(le | votre) genou droit" source/en="right knee" fr="le genou droit" en="right knee" es="la rodilla derecha" ar="الركبة اليمنى"
TrLex $$hinge source/fr="(le | votre) coude" source/en="elbow" fr="le coude" en="elbow" es="el codo" ar="المرفق"
TrLex $$hinge source/fr="(le | votre) coude gauche" source/en="left elbow" fr="le coude gauche" en="left elbow" es="el codo izquierdo" ar="المرفق الأيسر"
TrLex $$hinge source/fr="(le | votre) coude droit" source/en="right elbow" fr="le coude droit" en="right elbow" es="el codo derecho" ar="المرفق الأيمن"
TrLex $$hinge source/fr="(le | votre) poignet" source/en="wrist" fr="le poignet" en="wrist" es="la muñeca" ar="المعصم"
TrLex $$hinge source/fr="(le | votre) poignet gauche" source/en="left wrist" fr="le poignet gauche" en="left wrist" es="la muñeca izquierda" ar="المعصم الأيسر"
TrLex $$hinge source/fr="(le | votre) poignet droit" source/en="right wrist" fr="le poignet droit" en="right wrist" es="la muñeca derecha" ar="المعصم الأيمن"

Utterance
Source/fr (pliez | fléchissez | $merci_de plier) $$hinge $svp
Source/fr (repliez | on plie | essayez de fléchir) $$hinge
Source/en $kindly (bend | flex) your $$hinge ?(for me | please)
Source/en (try bending | let me see you bend) your $$hinge
Target/fr Pliez $$hinge.
Target/en Bend your $$hinge.
Target/es Doble $$hinge.
Target/ar اثنِ $$hinge.
Target/ar/female اثني $$hinge.
EndUtterance

Utterance
Source/fr (tendez | étendez | dépliez | $merci_de tendre) $$hinge $svp
Source/fr (on tend | essayez de déplier | redressez) $$hinge
Source/en $kindly (straighten | extend | stretch out) your $$hinge ?(for me | please)
Source/en $kindly (straighten | stretch) your $$hinge out
Target/fr Tendez $$hinge.
Target/en Straighten your $$hinge.
Target/es Estire $$hinge.
Target/ar افرد $$hinge.
Target/ar/female افردي $$hinge.
EndUtterance

Utterance
Source/fr (montrez-moi | faites-moi voir | $veuillez me montrer | (puis-je | je peux) voir) $$limb $svp
Source/fr (faites voir | laissez-moi voir | montrez) $$limb
Source/en ($please show me | (can | may) I (see | have a look at)) your $$limb ?please
Source/en (let me | could I) see your $$limb
Target/fr Montrez-moi $$limb.
Target/en Show me your $$limb.
Target/es Muéstreme $$limb.
Target/ar أرِني $$limb.
Target/ar/female أريني $$limb.
EndUtterance

# Looking, listening and feeling

Utterance
Source/fr $je_vais (examiner | regarder | palper) $$limb
Source/fr (j'examine | je regarde | $je_vais (tester | inspecter)) $$limb
Source/en $i_will (examine | check | feel | ?(have a | take a) look at) your $$limb
Source/en (let's (have | take) a look at | $i_will (assess | have a feel of)) your $$limb
Target/fr Je vais examiner $$limb.
Target/en I am going to examine your $$limb.
Target/es Voy a examinarle $$limb.
Target/ar سأفحص $$limb.
EndUtterance

TrLex $$examined source/fr="(votre | le) ventre | (votre | l') abdomen" source/en="belly | tummy | abdomen | stomach" fr="votre ventre" en="belly" es="el abdomen" ar="بطنكَ" ar/female="بطنكِ"
TrLex $$examined source/fr="(vos | les) (oreilles | tympans)" source/en="(ear | ears) | eardrums" fr="vos oreilles" en="ears" es="los oídos" ar="أذنيكَ" ar/female="أذنيكِ"
TrLex $$examined source/fr="(votre | la) gorge | vos amygdales" source/en="throat | tonsils" fr="votre gorge" en="throat" es="la garganta" ar="حلقكَ" ar/female="حلقكِ"
TrLex $$examined source/fr="(vos | les) yeux" source/en="(eye | eyes)" fr="vos yeux" en="eyes" es="los ojos" ar="عينيكَ" ar/female="عينيكِ"
TrLex $$examined source/fr="(votre | la) peau" source/en="skin" fr="votre peau" en="skin" es="la piel" ar="جلدكَ" ar/female="جلدكِ"
TrLex $$examined source/fr="(votre | la) tête | votre crâne" source/en="head | scalp" fr="votre tête" en="head" es="la cabeza" ar="رأسكَ" ar/female="رأسكِ"
TrLex $$examined source/fr="(votre | le) cou | (votre | la) nuque" source/en="neck" fr="votre cou" en="neck" es="el cuello" ar="رقبتكَ" ar/female="رقبتكِ"
TrLex $$examined source/fr="(votre | le) dos | votre colonne" source/en="back | spine" fr="votre dos" en="back" es="la espalda" ar="ظهركَ" ar/female="ظهركِ"
TrLex $$examined source/fr="(votre | la) (plaie | blessure)" source/en="wound | cut" fr="votre plaie" en="wound" es="la herida" ar="جرحكَ" ar/female="جرحكِ"
TrLex $$examined source/fr="(vos | les) réflexes" source/en="reflexes" fr="vos réflexes" en="reflexes" es="los reflejos" ar="منعكساتكَ العصبية" ar/female="منعكساتكِ العصبية"

Utterance
Source/fr $je_vais (examiner | regarder | vérifier) $$examined
Source/fr (j'examine | je regarde | $je_vais contrôler) $$examined
Source/en $i_will (examine | check | ?(have a | take a) look at) your $$examined
Source/en (let's (have | take) a look at | $i_will (have a quick look at | assess)) your $$examined
Target/fr Je vais examiner $$examined.
Target/en I am going to examine your $$examined.
Target/es Voy a examinarle $$examined.
Target/ar سأفحص $$examined.
EndUtterance

Utterance
Source/fr $je_vais (palper | toucher | appuyer sur) (votre (ventre | abdomen) | le ventre)
Source/fr $je_vais vous palper le ventre
Source/fr (je vous palpe le ventre | $je_vais (vous appuyer ?doucement sur le | tâter votre) ventre)
Source/en $i_will (feel | press on | palpate | have a feel of) your (belly | tummy | abdomen | stomach)
Source/en $i_will (gently press | press gently | push | lay my hands) on your (tummy | belly | stomach)
Source/en (can I | let me) have a feel of your tummy
Target/fr Je vais palper votre ventre.
Target/en I am going to feel your belly.
Target/es Voy a palparle el abdomen.
Target/ar سأفحص بطنكَ بيدي.
Target/ar/female سأفحص بطنكِ بيدي.
EndUtterance

Utterance
Source/fr $je_vais (écouter | ausculter) (votre | le) (cœur | coeur) et (vos | les) poumons
Source/fr (j'écoute (le | votre) cœur et (les | vos) poumons | $je_vais faire une auscultation cardio-pulmonaire)
Source/en $i_will (listen | have a listen) to your (heart and ?your lungs | chest)
Source/en (let's have a listen to your chest | $i_will listen to your (chest | heart and lungs) with (my | the) stethoscope)
Target/fr Je vais écouter votre cœur et vos poumons.
Target/en I am going to listen to your heart and lungs.
Target/es Voy a escucharle el corazón y los pulmones.
Target/ar سأستمع إلى قلبكَ ورئتيكَ.
Target/ar/female سأستمع إلى قلبكِ ورئتيكِ.
EndUtterance

Utterance
Source/fr $je_vais (écouter | ausculter) (votre | le) (cœur | coeur)
Source/fr (j'écoute (le | votre) cœur | $je_vais écouter (les battements de votre | les bruits du) cœur)
Source/en $i_will (listen | have a listen) to your (heart | heartbeat)
Source/en (let's have a listen to your heart | $i_will check your heart sounds)
Target/fr Je vais écouter votre cœur.
Target/en I am going to listen to your heart.
Target/es Voy a escucharle el corazón.
Target/ar سأستمع إلى قلبكَ.
Target/ar/female سأستمع إلى قلبكِ.
EndUtterance

Utterance
Source/fr $je_vais (écouter | ausculter) (vos poumons | les poumons | votre respiration)
Source/fr (j'écoute (les | vos) poumons | $je_vais (écouter comment vous respirez | faire une auscultation pulmonaire))
Source/en $i_will (listen | have a listen) to your (lungs | breathing)
Source/en (let's have a listen to your (lungs | breathing) | $i_will check your breath sounds)
Target/fr Je vais écouter vos poumons.
Target/en I am going to listen to your lungs.
Target/es Voy a escucharle los pulmones.
Target/ar سأستمع إلى رئتيكَ.
Target/ar/female سأستمع إلى رئتيكِ.
EndUtterance

Utterance
Source/fr ($avez_vous mal | $ça ?vous fait mal | $est_ce (douloureux | sensible)) (quand | si | lorsque) (j'appuie | je palpe | je touche) ?(ici | là)
Source/fr ?et (quand | si) j'appuie (ici | là) ?(ça fait mal)
Source/fr ($est_ce (sensible | douloureux) là où j'appuie | je vous fais mal (en appuyant | quand j'appuie) ?(ici | là))
Source/en (does (it | this | that) hurt | $is_it (sore | painful | tender) | any pain) (when | if) I (press | push | touch) ?(here | there)
Source/en (any tenderness (here | where I'm pressing) | (when | if) I (press | push) here (does it hurt | is it (sore | tender)))
Target/fr Avez-vous mal quand j'appuie ici ?
Target/en Does it hurt when I press here?
Target/es ¿Le duele cuando aprieto aquí?
Target/ar هل تشعر بألم عندما أضغط هنا؟
Target/ar/female هل تشعرين بألم عندما أضغط هنا؟
Target/fa وقتی اینجا را فشار می‌دهم درد دارد؟
Target/sq A ju dhemb kur shtyp këtu?
Target/ti ኣብዚ ክጸቕጥ ከለኹ የሕመካ ዶ?
Target/ti/female ኣብዚ ክጸቕጥ ከለኹ የሕመኪ ዶ?
Target/uk Боляче, коли я тут натискаю?
Answer yes/no
Key
EndUtterance

Utterance
Source/fr ($avez_vous mal | $ça ?vous fait mal | $est_ce douloureux) (quand | lorsque) (je (relâche | lâche) | j'enlève (la | ma) main)
Source/fr ($ça fait mal (au relâchement | quand je retire ma main) | quand je relâche ça fait mal)
Source/en (does it hurt | $is_it (sore | painful) | any pain) when I (let go | release | take my hand away)
Source/en (is it (sore | painful) as I (lift my hand ?off | release the pressure) | when I let go does it hurt)
Source/fr ça fait mal à la décompression
Target/fr Avez-vous mal quand je relâche ?
Target/en Does it hurt when I let go?
Target/es ¿Le duele cuando suelto?
Target/ar هل تشعر بألم عندما أرفع يدي؟
Target/ar/female هل تشعرين بألم عندما أرفع يدي؟
Answer yes/no
EndUtterance

Utterance
Source/fr (sentez-vous | $est_ce_que vous sentez) (quand je ?vous touche ?(ici | là) | mon doigt | ma main | ça)
Source/fr (vous sentez (que je vous touche | là où je touche) | quand je touche (ici | là) vous le sentez)
Source/en (do | can) you feel (this | that | me touching ?you ?here | ?it when I touch ?you ?here)
Source/en (can | do) you feel (my (finger | hand | touch) ?(here | there) | where I'm touching)
Target/fr Sentez-vous quand je touche ici ?
Target/en Do you feel it when I touch here?
Target/es ¿Nota cuando toco aquí?
Target/ar هل تشعر بلمستي هنا؟
Target/ar/female هل تشعرين بلمستي هنا؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($est_ce | (sentez-vous | $est_ce_que vous sentez)) (pareil | la même chose) (des deux côtés | de chaque côté)
Source/fr (la sensation est (la même | identique) | vous sentez pareil) des deux côtés
Source/en (does (it | this | that) feel | $is_it) the same on (both sides | each side)
Source/en (is the (feeling | sensation) (equal | the same) | does that feel equal) on both sides
Target/fr La sensation est-elle la même des deux côtés ?
Target/en Does it feel the same on both sides?
Target/es ¿Lo nota igual en ambos lados?
Target/ar هل الإحساس نفسه في الجهتين؟
Answer yes/no
EndUtterance

# What patients can check for themselves

Utterance
Source/fr (appuyez | $merci_d appuyer) ?doucement (dessus | sur la zone | à cet endroit) $svp
Source/fr (faites une légère pression | pressez légèrement) dessus ?(avec les doigts)
Source/en $please ?gently (press | push) ?down on (it | the area | that area | the spot) ?gently ?(for me)
Source/en (give it a gentle (press | prod) | try pressing ?lightly on it) ?(with your fingers)
Target/fr Appuyez doucement dessus avec les doigts.
Target/en Press on it gently with your fingers.
Target/es Presione suavemente esa zona con los dedos.
Target/ar اضغط على المكان برفق بأصابعكَ.
Target/ar/female اضغطي على المكان برفق بأصابعكِ.
EndUtterance

Utterance
Source/fr (comptez | prenez | $veuillez (compter | prendre)) votre pouls pendant une minute
Source/fr comptez (vos pulsations | les battements) (pendant | sur) une minute
Source/en $please (count | take | check) your (pulse | heartbeats | heart rate) for (one | a) minute
Source/en $please (find | feel) your pulse and count ?(the beats) for (a | one) minute
Target/fr Comptez les battements de votre pouls pendant une minute.
Target/en Count your pulse for one minute.
Target/es Cuente sus pulsaciones durante un minuto.
Target/ar عُدّ نبضاتكَ لمدة دقيقة.
Target/ar/female عُدّي نبضاتكِ لمدة دقيقة.
EndUtterance

Utterance
Source/fr combien de (battements | pulsations) ?($avez_vous comptés)
Source/fr (à combien | quel) est votre pouls
Source/fr vous (avez compté | trouvez | comptez) combien de (battements | pulsations)
Source/en how many beats ?(did you (count | get) | was that)
Source/en $what_is your (pulse | heart rate)
Source/en (what did your pulse come to | what pulse did you get)
Target/fr Combien de battements avez-vous comptés ?
Target/en How many beats did you count?
Target/es ¿Cuántas pulsaciones ha contado?
Target/ar كم نبضة عددتَ؟
Target/ar/female كم نبضة عددتِ؟
Answer number
EndUtterance

Utterance
Source/fr (prenez | mesurez | $veuillez (prendre | mesurer)) votre température ?maintenant $svp
Source/fr (je vous laisse prendre | contrôlez | vérifiez) votre température ?(avec le thermomètre)
Source/en $please (take | check | measure) your temperature ?(now | for me | please)
Source/en $please (get | grab | use) (a | the | your) thermometer (and | to) (check | take) your temperature
Target/fr Prenez votre température, s'il vous plaît.
Target/en Please take your temperature.
Target/es Tómese la temperatura, por favor.
Target/ar قس حرارتكَ من فضلكَ.
Target/ar/female قيسي حرارتكِ من فضلكِ.
EndUtterance

# Vital signs and tests. An Arabic value is the object of a verb.

TrLex $$vital source/fr="(votre | la) (tension ?artérielle | pression artérielle)" source/en="blood pressure | BP" fr="votre tension" en="blood pressure" es="la presión arterial" ar="ضغط دمكَ" ar/female="ضغط دمكِ"
TrLex $$vital source/fr="(votre | la) température" source/en="temperature" fr="votre température" en="temperature" es="la temperatura" ar="حرارتكَ" ar/female="حرارتكِ"
TrLex $$vital source/fr="(votre | le) pouls | votre fréquence cardiaque" source/en="pulse | heart rate" fr="votre pouls" en="pulse" es="el pulso" ar="نبضكَ" ar/female="نبضكِ"
TrLex $$vital source/fr="votre (taux d'oxygène | oxygène) | (votre | la) saturation | votre saturation en oxygène" source/en="oxygen ?(level | levels | saturation) | sats | blood oxygen" fr="votre taux d'oxygène" en="oxygen level" es="el nivel de oxígeno" ar="نسبة الأكسجين في دمكَ" ar/female="نسبة الأكسجين في دمكِ"
TrLex $$vital source/fr="votre (taux de sucre ?(dans le sang) | sucre) | (votre | la) glycémie" source/en="blood (sugar | glucose) | sugar (level | levels)" fr="votre taux de sucre dans le sang" en="blood sugar" es="el azúcar en la sangre" ar="نسبة السكر في دمكَ" ar/female="نسبة السكر في دمكِ"
TrLex $$vital source/fr="votre poids" source/en="weight" fr="votre poids" en="weight" es="el peso" ar="وزنكَ" ar/female="وزنكِ"
TrLex $$vital source/fr="vos (signes vitaux | constantes | paramètres)" source/en="vital signs | vitals | observations | obs" fr="vos signes vitaux" en="vital signs" es="los signos vitales" ar="علاماتكَ الحيوية" ar/female="علاماتكِ الحيوية"

Utterance
Source/fr $je_vais (mesurer | ?vous prendre | contrôler | vérifier) $$vital
Source/fr (je ?vous prends | je (contrôle | mesure) | $je_vais relever) $$vital
Source/en ($i_will | we'll | we need to) (measure | take | check) your $$vital
Source/en (let's (check | do | get) | $i_will (get a reading of | record)) your $$vital
Target/fr Je vais mesurer $$vital.
Target/en I am going to measure your $$vital.
Target/es Voy a medirle $$vital.
Target/ar سأقيس $$vital.
EndUtterance

TrLex $$test source/fr="une (prise de sang | analyse de sang) | un bilan sanguin | un bilan (biologique | de sang) | des analyses de sang" source/en="a blood test | ?some (blood tests | bloods | blood work) | a blood draw | some lab work" fr="une prise de sang" en="a blood test" es="un análisis de sangre" ar="تحليل دم"
TrLex $$test source/fr="une (radiographie | radio)" source/en="an X-ray" fr="une radiographie" en="an X-ray" es="una radiografía" ar="صورة بالأشعة السينية"
TrLex $$test source/fr="une (radiographie | radio) (des poumons | du thorax | pulmonaire) | une radio thoracique" source/en="a chest X-ray | an X-ray of your (chest | lungs)" fr="une radiographie des poumons" en="a chest X-ray" es="una radiografía de tórax" ar="صورة أشعة للصدر"
TrLex $$test source/fr="un scanner | une tomodensitométrie" source/en="a (CT ?scan | CAT scan)" fr="un scanner" en="a CT scan" es="una tomografía (TAC)" ar="تصويرًا مقطعيًا"
TrLex $$test source/fr="une (échographie | écho)" source/en="an ultrasound ?scan | a sonogram" fr="une échographie" en="an ultrasound scan" es="una ecografía" ar="تصويرًا بالموجات فوق الصوتية"
TrLex $$test source/fr="une IRM" source/en="an MRI ?scan" fr="une IRM" en="an MRI scan" es="una resonancia magnética" ar="تصويرًا بالرنين المغناطيسي"
TrLex $$test source/fr="un (électrocardiogramme | ECG | électro)" source/en="an (ECG | EKG | electrocardiogram) | a (heart tracing | tracing of your heart)" fr="un électrocardiogramme" en="a heart tracing (ECG)" es="un electrocardiograma" ar="تخطيطًا للقلب"
TrLex $$test source/fr="une (analyse d'urine | bandelette urinaire) | un (ECBU | examen d'urine) | une analyse des urines" source/en="a urine (test | dip | dipstick | culture) | a urinalysis | a urine analysis" fr="une analyse d'urine" en="a urine test" es="un análisis de orina" ar="تحليل بول"
TrLex $$test source/fr="un test de grossesse" source/en="a pregnancy test" fr="un test de grossesse" en="a pregnancy test" es="una prueba de embarazo" ar="اختبار حمل"
TrLex $$test source/fr="un (prélèvement avec un coton-tige | écouvillonnage)" source/en="a swab ?test" fr="un prélèvement avec un coton-tige" en="a swab" es="una toma de muestra con hisopo" ar="مسحة"
TrLex $$test source/fr="une (analyse de selles | coproculture) | un examen des selles" source/en="a stool (test | sample | culture) | a poo (test | sample)" fr="une analyse de selles" en="a stool test" es="un análisis de heces" ar="تحليل براز"
TrLex $$test source/fr="un test (de respiration | du souffle) | une spirométrie | des EFR" source/en="a (breathing | lung function | peak flow) test | spirometry" fr="un test de respiration" en="a breathing test" es="una prueba de respiración" ar="اختبارًا للتنفس"

Utterance
Source/fr $nous_allons ?vous (faire ?passer | demander) $$test
Source/fr vous allez (avoir | passer) $$test
Source/fr (je vous (prescris | envoie faire) | il (va falloir | faudrait) faire | on va (programmer | réaliser | compléter par)) $$test
Source/en $we_will (do | arrange | order | organise | get) $$test
Source/en you ?will need $$test
Source/en ($we_will (send you for | book you in for | request) | I think (we should (do | get) | you need) | the next step is) $$test
Target/fr Nous allons vous faire $$test.
Target/en We are going to do $$test.
Target/es Vamos a hacerle $$test.
Target/ar سنجري لكَ $$test.
Target/ar/female سنجري لكِ $$test.
EndUtterance

Utterance
Source/fr ($avez_vous déjà (eu | passé) | (vous a-t-on | $est_ce_qu on vous a) déjà fait) $$test ?$avant
Source/fr ($avez_vous déjà (fait | bénéficié d') | ça vous est déjà arrivé de passer) $$test
Source/en $have_you had $$test ?done $before
Source/en $have_you_ever had $$test ?done
Source/en (has anyone ever (done | sent you for) | did you ever have | have you ever been for) $$test
Target/fr Vous a-t-on déjà fait $$test ?
Target/en Have you had $$test before?
Target/es ¿Le han hecho alguna vez $$test?
Target/ar هل سبق أن أجريتَ $$test؟
Target/ar/female هل سبق أن أجريتِ $$test؟
Answer yes/no
EndUtterance

Utterance
Source/fr (urinez | faites pipi | $merci_d uriner) dans (ce | le) (pot | flacon | gobelet) $svp
Source/fr (il me faut | il nous faut | j'ai besoin d') un échantillon d'urine
Source/fr (recueillez vos urines | je vous laisse uriner | il faudrait faire pipi) dans ce (pot | flacon)
Source/en $please (pass ?some urine | pee | wee) (in | into) this (pot | cup | container)
Source/en ((I | we) need | $please (give ?(me | us) | provide)) a urine sample
Source/en $please (do | leave ?us) a (wee | urine) (sample | specimen) ?(in this (pot | cup))
Target/fr Urinez dans ce pot, s'il vous plaît.
Target/en Please pass some urine into this pot.
Target/es Orine en este recipiente, por favor.
Target/ar تبول في هذا الوعاء من فضلكَ.
Target/ar/female تبولي في هذا الوعاء من فضلكِ.
EndUtterance

Utterance
Source/fr ($avez_vous | (portez-vous | $est_ce_que vous portez)) (du métal | un implant métallique | des implants métalliques) ?(dans le corps)
Source/fr $avez_vous (des (broches | plaques) ou des vis | du matériel métallique | un appareil implanté) dans le corps
Source/en $do_you_have any (metal ?(or implants) (in your body | inside you) | metal implants | metalwork)
Source/en ?$do_you_have any (metal (plates | pins) or screws | implanted devices | shrapnel or implants) ?(in your body)
Source/en any metalwork in your body
Target/fr Avez-vous du métal ou un appareil implanté dans le corps ?
Target/en Do you have any metal or an implanted device in your body?
Target/es ¿Tiene algo de metal o algún aparato implantado en el cuerpo?
Target/ar هل يوجد في جسمكَ معدن أو جهاز مزروع؟
Target/ar/female هل يوجد في جسمكِ معدن أو جهاز مزروع؟
Answer yes/no
EndUtterance

Utterance
Source/fr (nous attendons | on attend | j'attends | il faut attendre) (les | vos) résultats
Source/fr (les résultats sont ?encore en attente | on attend le retour du (labo | laboratoire))
Source/en ((we are | we're | I'm) ?still waiting | we need to wait) for (the | your) ?test results
Source/en (the | your) results are still (pending | to come | at the lab)
Source/fr on attend le labo
Source/fr on attend le retour du bilan
Source/en we're waiting on your (labs | bloods)
Target/fr Nous attendons les résultats.
Target/en We are waiting for the results.
Target/es Estamos esperando los resultados.
Target/ar نحن ننتظر النتائج.
EndUtterance

Utterance
Source/fr (vos | les) (résultats | analyses | examens) sont (normaux | normales | bons | bonnes)
Source/fr (votre | le) bilan est normal
Source/fr (les (résultats | examens) sont revenus normaux | vos résultats sont dans les normes)
Source/en (your | the) (?test results | tests) (are | came back | look) ?all (normal | fine)
Source/en (the tests were all (clear | normal) | everything came back (normal | fine | clear))
Source/fr le bilan est rassurant
Source/fr tout est dans les normes
Source/en your (bloods | labs) (came back fine | look good)
Target/fr Vos résultats sont normaux.
Target/en Your results are normal.
Target/es Sus resultados son normales.
Target/ar نتائجكَ طبيعية.
Target/ar/female نتائجكِ طبيعية.
EndUtterance

Utterance
Source/fr l'examen est (terminé | fini)
Source/fr j'ai (terminé | fini) (l'examen | de vous examiner)
Source/fr (c'est (fini | terminé | tout) pour l'examen | on a (fini | terminé) l'examen)
Source/en the (examination | exam) is (over | finished | done)
Source/en (I have | I've) finished (the examination | examining you)
Source/en (that's the (examination | exam) (done | finished) | (we're | I'm) ?all done with the (examination | exam))
Source/en that's me done examining you
Target/fr L'examen est terminé.
Target/en The examination is over.
Target/es La exploración ha terminado.
Target/ar انتهى الفحص.
EndUtterance

# More ways to say sentences that a variable gives

Utterance
Source/en ?(have you) ever had spirometry
Target/fr Vous a-t-on déjà fait un test de respiration ?
Target/en Have you had a breathing test before?
EndUtterance

Utterance
Source/en ?(have you) ever had an ecg
Target/fr Vous a-t-on déjà fait un électrocardiogramme ?
Target/en Have you had a heart tracing (ECG) before?
EndUtterance

Utterance
Source/fr on va doser les troponines
Source/fr on va vous piquer pour un bilan
Source/en we'll get some bloods done
Source/en I'm going to take some bloods
Source/en we'll (run some labs | draw some blood)
Source/en we'll run some bloods
Source/en (we'll | let's) get some bloods done
Target/fr Nous allons vous faire une prise de sang.
Target/en We are going to do a blood test.
EndUtterance

Utterance
Source/fr on va faire un tracé du cœur
Source/en we need a tracing of your heart
Target/fr Nous allons vous faire un électrocardiogramme.
Target/en We are going to do a heart tracing (ECG).
EndUtterance

Utterance
Source/fr on va faire un frottis dans (le nez | la gorge)
Source/en I'll take a swab
Source/en I'm going to swab your throat
Source/en we'll take some swabs
Target/fr Nous allons vous faire un prélèvement avec un coton-tige.
Target/en We are going to do a swab.
EndUtterance

Utterance
Source/en I'm going to do your (obs | observations)
Source/en let me grab your vitals
Target/fr Je vais mesurer vos signes vitaux.
Target/en I am going to measure your vital signs.
EndUtterance

Utterance
Source/fr on va faire un dextro
Source/en I need a finger prick for your sugar
Target/fr Je vais mesurer votre taux de sucre dans le sang.
Target/en I am going to measure your blood sugar.
EndUtterance

Utterance
Source/en I'll pop this probe on your finger for oxygen
Target/fr Je vais mesurer votre taux d'oxygène.
Target/en I am going to measure your oxygen level.
EndUtterance

Utterance
Source/en let me take your temp
Target/fr Je vais mesurer votre température.
Target/en I am going to measure your temperature.
EndUtterance

Utterance
Source/fr montez sur la balance
Source/en I'll pop you on the scales
Target/fr Je vais mesurer votre poids.
Target/en I am going to measure your weight.
EndUtterance

Utterance
Source/fr on va faire (une bandelette | un stix) ?urinaire
Source/fr on va faire une (bandelette | bu)
Source/en we need to dip your urine
Source/en we'll dip your (wee | urine)
Source/en we'll send your (urine | wee) off to the lab
Target/fr Nous allons vous faire une analyse d'urine.
Target/en We are going to do a urine test.
EndUtterance

Utterance
Source/fr on va faire (un cliché | des clichés)
Source/en we'll send you round for an x-ray
Target/fr Nous allons vous faire une radiographie.
Target/en We are going to do an X-ray.
EndUtterance

Utterance
Source/en we'll (shoot | get) a chest film
Target/fr Nous allons vous faire une radiographie des poumons.
Target/en We are going to do a chest X-ray.
EndUtterance

Utterance
Source/fr on va faire un ultrason
Source/en we'll do a jelly scan
Source/en I'll book you ?(in for) an ultrasound
Target/fr Nous allons vous faire une échographie.
Target/en We are going to do an ultrasound scan.
EndUtterance

Utterance
Source/fr je vais taper les réflexes
Source/en I'm going to tap your reflexes
Target/fr Je vais examiner vos réflexes.
Target/en I am going to examine your reflexes.
EndUtterance

Utterance
Source/en I'll have a peek in your ears
Target/fr Je vais examiner vos oreilles.
Target/en I am going to examine your ears.
EndUtterance

Utterance
Source/fr mettez-vous sur le flanc
Source/fr tournez-vous sur le flanc
Target/fr Allongez-vous sur le côté.
Target/en Lie on your side.
EndUtterance

Utterance
Source/fr vous allez passer un (scan | ct)
Source/fr on va faire un (scan | ct)
Source/fr vous allez passer un scan
Target/fr Nous allons vous faire un scanner.
Target/en We are going to do a CT scan.
EndUtterance

Utterance
Source/fr on va faire une résonance ?magnétique
Target/fr Nous allons vous faire une IRM.
Target/en We are going to do an MRI scan.
EndUtterance

Utterance
Source/fr on va faire une (copro | coproculture)
Source/en we'll (need | send off) a (poo | stool) sample
Target/fr Nous allons vous faire une analyse de selles.
Target/en We are going to do a stool test.
EndUtterance

Utterance
Source/fr je vais jeter un œil à votre ventre
Target/fr Je vais examiner votre ventre.
Target/en I am going to examine your belly.
EndUtterance

Utterance
Source/fr on va doser les bêta hcg
Target/fr Nous allons vous faire un test de grossesse.
Target/en We are going to do a pregnancy test.
EndUtterance
