# A small phrasebook for a first consultation, for clinicians who speak French.
# Every line is model-written. No interpreter has reviewed the translations.

Phrase
PhraseId $avez_vous
Source avez-vous
Source ?(est-ce que) vous avez
EndPhrase

Phrase
PhraseId $êtes_vous
Source êtes-vous
Source ?(est-ce que) vous êtes
EndPhrase

Phrase
PhraseId $pouvez_vous
Source (pouvez-vous | pourriez-vous | arrivez-vous à)
Source ?(est-ce que) vous (pouvez | pourriez | arrivez à)
EndPhrase

Phrase
PhraseId $prenez_vous
Source prenez-vous
Source ?(est-ce que) vous prenez
EndPhrase

Phrase
PhraseId $mal
Source (mal | une douleur | des douleurs)
EndPhrase

Phrase
PhraseId $svp
Source s'il vous plaît
EndPhrase

# Reception

Utterance
Source cette traduction n'a pas été vérifiée ?(par un interprète)
Target/french Cette traduction n'a pas été vérifiée par un interprète.
Target/english This translation has not been checked by an interpreter.
Target/spanish Esta traducción no ha sido revisada por un intérprete.
Target/arabic لم يراجع مترجم هذه الترجمة.
EndUtterance

Utterance
Source (bonjour | bonsoir) ?(madame | monsieur)
Target/french Bonjour.
Target/english Hello.
Target/spanish Hola.
Target/arabic مرحبًا.
EndUtterance

Utterance
Source ?(est-ce que) vous ?(me | m'avez) (comprenez | compris)
Source (comprenez-vous | me comprenez-vous | $avez_vous compris | c'est clair)
Target/french Avez-vous compris ?
Target/english Have you understood?
Target/spanish ¿Lo ha entendido?
Target/arabic هل فهمتَ؟
Target/arabic/female هل فهمتِ؟
EndUtterance

Utterance
Source (voulez-vous | souhaitez-vous | ?(est-ce que) vous voulez | $avez_vous besoin d') un (interprète | traducteur)
Target/french Avez-vous besoin d'un interprète ?
Target/english Do you need an interpreter?
Target/spanish ¿Necesita un intérprete?
Target/arabic هل تحتاج إلى مترجم؟
Target/arabic/female هل تحتاجين إلى مترجم؟
EndUtterance

Utterance
Source (attendez | patientez | restez | veuillez patienter | veuillez attendre) ici ?$svp
Target/french Attendez ici, s'il vous plaît.
Target/english Please wait here.
Target/spanish Espere aquí, por favor.
Target/arabic انتظر هنا من فضلك.
Target/arabic/female انتظري هنا من فضلك.
EndUtterance

# Pain

TrLex $$où source="(au ventre | à l'abdomen | dans le ventre | abdominale | abdominales)" french="au ventre" english="in your belly" spanish="en el abdomen" arabic="في البطن"
TrLex $$où source="(à la tête | de tête | au crâne)" french="à la tête" english="in your head" spanish="en la cabeza" arabic="في الرأس"
TrLex $$où source="((à | dans) la poitrine | au thorax | thoracique | thoraciques)" french="à la poitrine" english="in your chest" spanish="en el pecho" arabic="في الصدر"
TrLex $$où source="(au | dans le) dos" french="au dos" english="in your back" spanish="en la espalda" arabic="في الظهر"
TrLex $$où source="(à la | de) gorge" french="à la gorge" english="in your throat" spanish="en la garganta" arabic="في الحلق"
TrLex $$où source="(au | dans le) bras gauche" french="au bras gauche" english="in your left arm" spanish="en el brazo izquierdo" arabic="في الذراع اليسرى"
TrLex $$où source="(au | dans le) bras droit" french="au bras droit" english="in your right arm" spanish="en el brazo derecho" arabic="في الذراع اليمنى"
TrLex $$où source="(à | dans) la jambe gauche" french="à la jambe gauche" english="in your left leg" spanish="en la pierna izquierda" arabic="في الساق اليسرى"
TrLex $$où source="(à | dans) la jambe droite" french="à la jambe droite" english="in your right leg" spanish="en la pierna derecha" arabic="في الساق اليمنى"

Utterance
Source ($avez_vous | ?(est-ce que) vous ressentez | ressentez-vous) $mal ?$$où
Source ?(est-ce que) ça ?vous fait mal ?$$où
Target/french Avez-vous mal ?$$où ?
Target/english Do you have pain ?$$où?
Target/spanish ¿Tiene dolor ?$$où?
Target/arabic هل تشعر بألم ?$$où؟
Target/arabic/female هل تشعرين بألم ?$$où؟
EndUtterance

Utterance
Source ?(montrez-moi | $pouvez_vous me montrer) où ($avez_vous mal | ça ?vous fait mal | est la douleur | se situe la douleur)
Source (vous avez | ça fait) mal où
Target/french Montrez-moi où vous avez mal.
Target/english Show me where it hurts.
Target/spanish Muéstreme dónde le duele.
Target/arabic أرِني مكان الألم.
Target/arabic/female أريني مكان الألم.
EndUtterance

Utterance
Source ?(est-ce que) (la douleur est | c'est) ?très (forte | fort | intense)
Source la douleur est-elle ?très (forte | intense)
Target/french La douleur est-elle forte ?
Target/english Is the pain severe?
Target/spanish ¿El dolor es fuerte?
Target/arabic هل الألم شديد؟
EndUtterance

TrLex $$quand source="aujourd'hui" french="aujourd'hui" english="today" spanish="hoy" arabic="اليوم"
TrLex $$quand source="hier" french="hier" english="yesterday" spanish="ayer" arabic="أمس"
TrLex $$quand source="il y a plus d'une semaine" french="il y a plus d'une semaine" english="more than a week ago" spanish="hace más de una semana" arabic="قبل أكثر من أسبوع"

Utterance
Source ?(est-ce que) (la douleur | ça) a (commencé | débuté) $$quand
Target/french La douleur a-t-elle commencé $$quand ?
Target/english Did the pain start $$quand?
Target/spanish ¿El dolor empezó $$quand?
Target/arabic هل بدأ الألم $$quand؟
EndUtterance

# Symptoms

TrLex $$symptôme source="(de la fièvre | de la température)" french="de la fièvre" english="a fever" spanish="fiebre" arabic="الحمى"
TrLex $$symptôme source="(de la toux | une toux)" french="de la toux" english="a cough" spanish="tos" arabic="السعال"
TrLex $$symptôme source="(des nausées | la nausée | envie de vomir)" french="des nausées" english="nausea" spanish="náuseas" arabic="الغثيان"
TrLex $$symptôme source="(?de la diarrhée | des diarrhées | des selles liquides)" french="la diarrhée" english="diarrhoea" spanish="diarrea" arabic="الإسهال"
TrLex $$symptôme source="(des vertiges | la tête qui tourne)" french="des vertiges" english="dizziness" spanish="mareos" arabic="الدوخة"
TrLex $$symptôme source="(du mal | de la peine | des difficultés) à respirer | une dyspnée | le souffle court" french="du mal à respirer" english="difficulty breathing" spanish="dificultad para respirar" arabic="صعوبة في التنفس"

Utterance
Source $avez_vous $$symptôme
Source $$symptôme
Target/french Avez-vous $$symptôme ?
Target/english Do you have $$symptôme?
Target/spanish ¿Tiene $$symptôme?
Target/arabic هل تعاني من $$symptôme؟
Target/arabic/female هل تعانين من $$symptôme؟
EndUtterance

Utterance
Source $avez_vous (vomi | eu des vomissements)
Source des vomissements
Target/french Avez-vous vomi ?
Target/english Have you vomited?
Target/spanish ¿Ha vomitado?
Target/arabic هل تقيأتَ؟
Target/arabic/female هل تقيأتِ؟
EndUtterance

Utterance
Source $avez_vous (perdu connaissance | fait une syncope)
Source ?(est-ce que) vous vous êtes (évanoui | évanouie)
Target/french Avez-vous perdu connaissance ?
Target/english Did you lose consciousness?
Target/spanish ¿Ha perdido el conocimiento?
Target/arabic هل فقدتَ الوعي؟
Target/arabic/female هل فقدتِ الوعي؟
EndUtterance

# History

Utterance
Source $prenez_vous (des médicaments | un médicament | un traitement) ?(régulièrement | en ce moment | à la maison)
Source $avez_vous un traitement ?(habituel | en cours)
Target/french Prenez-vous des médicaments ?
Target/english Do you take any medicines?
Target/spanish ¿Toma algún medicamento?
Target/arabic هل تتناول أدوية؟
Target/arabic/female هل تتناولين أدوية؟
EndUtterance

Utterance
Source $êtes_vous allergique (à un médicament | à des médicaments | aux médicaments)
Source $avez_vous (une allergie | des allergies) (médicamenteuse | médicamenteuses | aux médicaments)
Target/french Êtes-vous allergique à un médicament ?
Target/english Are you allergic to any medicine?
Target/spanish ¿Es alérgico a algún medicamento?
Target/spanish/female ¿Es alérgica a algún medicamento?
Target/arabic هل لديكَ حساسية من أي دواء؟
Target/arabic/female هل لديكِ حساسية من أي دواء؟
EndUtterance

Utterance
Source $êtes_vous enceinte
Source ?(est-ce que) vous attendez un (enfant | bébé)
Target/french Êtes-vous enceinte ?
Target/english Are you pregnant?
Target/spanish ¿Está embarazada?
Target/arabic هل أنتِ حامل؟
EndUtterance

Utterance
Source (fumez-vous | ?(est-ce que) vous fumez | $êtes_vous (fumeur | fumeuse))
Target/french Fumez-vous ?
Target/english Do you smoke?
Target/spanish ¿Fuma?
Target/arabic هل تدخن؟
Target/arabic/female هل تدخنين؟
EndUtterance

Utterance
Source $avez_vous ?déjà (été (opéré | opérée) | (eu | subi) une (opération | intervention chirurgicale))
Target/french Avez-vous déjà été opéré ?
Target/english Have you ever had an operation?
Target/spanish ¿Ha tenido alguna operación?
Target/arabic هل سبق أن خضعتَ لعملية جراحية؟
Target/arabic/female هل سبق أن خضعتِ لعملية جراحية؟
EndUtterance

# Examination

Utterance
Source (respirez | inspirez | $pouvez_vous respirer) (profondément | à fond | fort | bien fort) ?$svp
Target/french Respirez profondément.
Target/english Breathe deeply.
Target/spanish Respire hondo.
Target/arabic تنفّس بعمق.
Target/arabic/female تنفّسي بعمق.
EndUtterance

Utterance
Source (allongez-vous | couchez-vous | $pouvez_vous vous allonger) ?$svp
Target/french Allongez-vous, s'il vous plaît.
Target/english Please lie down.
Target/spanish Acuéstese, por favor.
Target/arabic استلقِ من فضلك.
Target/arabic/female استلقي من فضلك.
EndUtterance

Utterance
Source (je vais | on va | nous allons) ?vous (faire une prise de sang | prélever du sang | prendre du sang)
Target/french Nous allons vous faire une prise de sang.
Target/english We are going to take a blood sample.
Target/spanish Vamos a sacarle una muestra de sangre.
Target/arabic سنأخذ عينة من الدم.
EndUtterance

# Treatment

TrLex $$dose source="un (comprimé | cachet)" french="un comprimé" english="one tablet" spanish="un comprimido" arabic="قرصًا واحدًا"
TrLex $$dose source="deux (comprimés | cachets)" french="deux comprimés" english="two tablets" spanish="dos comprimidos" arabic="قرصين"

TrLex $$rythme source="une fois par jour" french="une fois par jour" english="once a day" spanish="una vez al día" arabic="مرة واحدة في اليوم"
TrLex $$rythme source="deux fois par jour" french="deux fois par jour" english="twice a day" spanish="dos veces al día" arabic="مرتين في اليوم"
TrLex $$rythme source="trois fois par jour" french="trois fois par jour" english="three times a day" spanish="tres veces al día" arabic="ثلاث مرات في اليوم"

Utterance
Source (prenez | vous prendrez | (il faut | il faudra | vous devez | vous allez) prendre) $$dose $$rythme
Target/french Prenez $$dose $$rythme.
Target/english Take $$dose $$rythme.
Target/spanish Tome $$dose $$rythme.
Target/arabic تناول $$dose $$rythme.
Target/arabic/female تناولي $$dose $$rythme.
EndUtterance

Utterance
Source (arrêtez | cessez | (il faut | vous devez) arrêter) ?(de prendre) ce (médicament | traitement)
Source ne prenez plus ce médicament
Target/french Arrêtez de prendre ce médicament.
Target/english Stop taking this medicine.
Target/spanish Deje de tomar este medicamento.
Target/arabic توقّف عن تناول هذا الدواء.
Target/arabic/female توقّفي عن تناول هذا الدواء.
EndUtterance

Utterance
Source (revenez | il faut revenir | il faudra revenir) ?(nous voir) si (la douleur | ça) (augmente | s'aggrave | empire)
Target/french Revenez si la douleur augmente.
Target/english Come back if the pain gets worse.
Target/spanish Vuelva si el dolor aumenta.
Target/arabic عُد إلينا إذا اشتد الألم.
Target/arabic/female عودي إلينا إذا اشتد الألم.
EndUtterance
