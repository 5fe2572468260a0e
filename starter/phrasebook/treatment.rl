# The diagnosis, prescriptions and doses, care given on the spot, and admission.
# Every line is model-written. No interpreter or clinician has reviewed it.

Origin model-written

Domain
Name treatment
SourceLanguage fr en
TargetLanguages fr en es ar
EndDomain

# The diagnosis. An Arabic value follows a preposition.

TrLex $$diagnosis source/fr="une (gastro-entérite | gastro) | une infection intestinale" source/en="gastroenteritis | a (stomach | tummy) bug | ?the stomach flu | viral gastroenteritis | a gut infection" fr="une gastro-entérite" en="a stomach and bowel infection (gastroenteritis)" es="una gastroenteritis" ar="التهاب في المعدة والأمعاء"
TrLex $$diagnosis source/fr="une intoxication alimentaire" source/en="food poisoning" fr="une intoxication alimentaire" en="food poisoning" es="una intoxicación alimentaria" ar="تسمم غذائي"
TrLex $$diagnosis source/fr="des remontées acides | un (reflux | RGO) | un reflux gastro-œsophagien" source/en="?acid reflux | GERD | GORD" fr="des remontées acides" en="acid reflux" es="reflujo ácido" ar="ارتجاع حمض المعدة"
TrLex $$diagnosis source/fr="(de la | une) constipation" source/en="constipation" fr="de la constipation" en="constipation" es="estreñimiento" ar="إمساك"
TrLex $$diagnosis source/fr="(une | l') appendicite" source/en="appendicitis" fr="une appendicite" en="appendicitis" es="apendicitis" ar="التهاب الزائدة الدودية"
TrLex $$diagnosis source/fr="des calculs (dans la vésicule ?biliaire | biliaires) | une colique hépatique" source/en="gallstones | biliary colic" fr="des calculs dans la vésicule biliaire" en="gallstones" es="cálculos en la vesícula" ar="حصى في المرارة"
TrLex $$diagnosis source/fr="un calcul (rénal | au rein) | une colique néphrétique | des calculs rénaux" source/en="a kidney stone | renal colic | kidney stones" fr="un calcul rénal" en="a kidney stone" es="un cálculo en el riñón" ar="حصاة في الكلية"
TrLex $$diagnosis source/fr="une (infection urinaire | cystite)" source/en="a (urine | urinary ?tract | bladder | water) infection | a UTI | cystitis" fr="une infection urinaire" en="a urine infection" es="una infección de orina" ar="التهاب في المسالك البولية"
TrLex $$diagnosis source/fr="une (infection (du rein | rénale) | pyélonéphrite)" source/en="a kidney infection | pyelonephritis" fr="une infection du rein" en="a kidney infection" es="una infección del riñón" ar="عدوى في الكلية"
TrLex $$diagnosis source/fr="une (infection virale | virose) | un virus | quelque chose de viral" source/en="a (viral (infection | illness) | virus) | something viral | a viral bug" fr="une infection virale" en="a viral infection" es="una infección por un virus" ar="عدوى فيروسية"
TrLex $$diagnosis source/fr="un rhume | une rhinopharyngite | une rhino" source/en="a ?common cold | a head cold" fr="un rhume" en="a cold" es="un resfriado" ar="زكام"
TrLex $$diagnosis source/fr="(la | une) grippe" source/en="?the flu | influenza" fr="la grippe" en="the flu" es="gripe" ar="الإنفلونزا"
TrLex $$diagnosis source/fr="(le | la) Covid" source/en="Covid | coronavirus" fr="le Covid" en="Covid" es="covid" ar="مرض كوفيد"
TrLex $$diagnosis source/fr="une (angine | pharyngite | infection de la gorge)" source/en="a throat infection | tonsillitis | pharyngitis" fr="une angine" en="a throat infection" es="una infección de garganta" ar="التهاب في الحلق"
TrLex $$diagnosis source/fr="une (otite | infection de l'oreille)" source/en="an ear infection | otitis" fr="une otite" en="an ear infection" es="una infección de oído" ar="التهاب في الأذن"
TrLex $$diagnosis source/fr="une sinusite" source/en="sinusitis | a sinus infection" fr="une sinusite" en="sinusitis" es="sinusitis" ar="التهاب الجيوب الأنفية"
TrLex $$diagnosis source/fr="une bronchite" source/en="bronchitis" fr="une bronchite" en="bronchitis" es="bronquitis" ar="التهاب الشعب الهوائية"
TrLex $$diagnosis source/fr="une (pneumonie | pneumopathie | infection pulmonaire)" source/en="pneumonia | a lung infection" fr="une pneumonie" en="pneumonia" es="neumonía" ar="التهاب رئوي"
TrLex $$diagnosis source/fr="une (crise | exacerbation) d'asthme" source/en="an asthma (flare-up | flare | attack | exacerbation) | (a flare-up | an exacerbation) of ?your asthma" fr="une crise d'asthme" en="an asthma flare-up" es="una crisis de asma" ar="نوبة ربو"
TrLex $$diagnosis source/fr="une migraine" source/en="?a migraine" fr="une migraine" en="a migraine" es="migraña" ar="صداع نصفي"
TrLex $$diagnosis source/fr="(un mal de tête | une céphalée) de tension" source/en="a (tension | tension-type) headache" fr="un mal de tête dû à une tension des muscles" en="a tension headache" es="un dolor de cabeza tensional (por tensión muscular)" ar="صداع التوتر"
TrLex $$diagnosis source/fr="une commotion ?cérébrale" source/en="?a concussion" fr="une commotion cérébrale" en="concussion" es="una conmoción cerebral" ar="ارتجاج في المخ"
TrLex $$diagnosis source/fr="un (trouble | problème) de l'oreille interne" source/en="an inner ear problem | a problem (in | with) your inner ear" fr="un trouble de l'oreille interne" en="an inner ear problem" es="un problema del oído interno" ar="مشكلة في الأذن الداخلية"
TrLex $$diagnosis source/fr="(de l' | un) eczéma | une poussée d'eczéma" source/en="?(a flare-up of) eczema | atopic dermatitis" fr="de l'eczéma" en="eczema" es="eccema" ar="إكزيما"
TrLex $$diagnosis source/fr="une infection (de la peau | cutanée) | un érysipèle" source/en="a skin infection | cellulitis" fr="une infection de la peau" en="a skin infection" es="una infección de la piel" ar="عدوى جلدية"
TrLex $$diagnosis source/fr="une (réaction allergique | allergie)" source/en="an (allergic reaction | allergy)" fr="une réaction allergique" en="an allergic reaction" es="una reacción alérgica" ar="رد فعل تحسسي"
TrLex $$diagnosis source/fr="une fracture | un os cassé" source/en="a (broken bone | fracture) | a fractured bone" fr="une fracture" en="a broken bone" es="una fractura" ar="كسر في العظم"
TrLex $$diagnosis source/fr="une (entorse | foulure)" source/en="a sprain" fr="une entorse" en="a sprain" es="un esguince" ar="التواء في المفصل"
TrLex $$diagnosis source/fr="une élongation ?musculaire | un muscle froissé" source/en="a (pulled muscle | muscle strain) | a strained muscle" fr="une élongation musculaire" en="a pulled muscle" es="una distensión muscular" ar="شد عضلي"
TrLex $$diagnosis source/fr="de l'anxiété | un trouble anxieux" source/en="anxiety | an anxiety disorder" fr="de l'anxiété" en="anxiety" es="ansiedad" ar="القلق"
TrLex $$diagnosis source/fr="une dépression" source/en="depression" fr="une dépression" en="depression" es="depresión" ar="اكتئاب"
TrLex $$diagnosis source/fr="une déshydratation" source/en="dehydration" fr="une déshydratation" en="dehydration" es="deshidratación" ar="جفاف"
TrLex $$diagnosis source/fr="(une | de l') anémie" source/en="anaemia | anemia" fr="une anémie" en="anaemia" es="anemia" ar="فقر الدم"
TrLex $$diagnosis source/fr="un caillot dans une veine | une (phlébite | thrombose veineuse)" source/en="a ?blood clot in a vein | a (DVT | deep vein thrombosis)" fr="un caillot dans une veine" en="a blood clot in a vein" es="un coágulo en una vena" ar="جلطة في وريد"
TrLex $$diagnosis source/fr="un (AVC | accident vasculaire cérébral)" source/en="a stroke" fr="un accident vasculaire cérébral (AVC)" en="a stroke" es="un derrame o infarto cerebral (ictus)" ar="سكتة دماغية"
TrLex $$diagnosis source/fr="une crise cardiaque | un infarctus ?(du myocarde)" source/en="a (heart attack | myocardial infarction)" fr="une crise cardiaque" en="a heart attack" es="un infarto de corazón" ar="نوبة قلبية"

Utterance
Source/fr (je (pense | crois) que (vous avez | c'est) | (vous avez | c'est) probablement | ça ressemble à) $$diagnosis
Source/fr (je (suspecte | soupçonne | penche pour) | ça (me fait penser à | évoque | m'a tout l'air d'être)) $$diagnosis
Source/fr ((à mon avis | a priori) (c'est | vous avez | vous faites) | c'est sans doute | le plus probable c'est) $$diagnosis
Source/en (I (think | suspect) (you have | you've got | you may have | you might have | it's | this is) | (it | this) (sounds | looks) like ?(you have) | (you probably have | it's probably | it's most likely)) $$diagnosis
Source/en (my (feeling | impression | best guess) is ?that (it's | you have) | what you're describing sounds like | the most likely (cause | explanation | diagnosis) is) $$diagnosis
Source/en (your symptoms (suggest | point to | fit with | are consistent with) | I reckon (it's | you've got) | this seems to be) $$diagnosis
Target/fr Je pense que vous avez $$diagnosis.
Target/en I think you have $$diagnosis.
Target/es Creo que tiene $$diagnosis.
Target/ar أعتقد أنكَ تعاني من $$diagnosis.
Target/ar/female أعتقد أنكِ تعانين من $$diagnosis.
EndUtterance

Utterance
Source/fr (en avez-vous | $est_ce_que vous en avez) ?déjà entendu parler
Source/fr ((connaissez-vous | $est_ce_que vous connaissez) | (savez-vous | $est_ce_que vous savez) ce que c'est)
Source/fr $ça vous dit quelque chose
Source/fr (ce (nom | mot | terme) vous (parle | dit quelque chose) | vous voyez de quoi il s'agit)
Source/en ($have_you | $have_you_ever) (heard (of | about) | come across) (it | that | this) ?before
Source/en do you know what (that | this) is
Source/en $are_you familiar with (it | that)
Source/en is (that | this) something (you know about | you have heard of)
Source/en (does that ?(name | term) (ring a bell | mean anything to you) | do you know (anything | much) about (it | that))
Target/fr En avez-vous déjà entendu parler ?
Target/en Have you heard of it?
Target/es ¿Ha oído hablar de eso?
Target/ar هل سمعتَ بهذا من قبل؟
Target/ar/female هل سمعتِ بهذا من قبل؟
Answer yes/no
EndUtterance

Utterance
Source/fr (ce n'est | c'est) (pas | rien de) grave
Source/fr il n'y a rien de grave
Source/fr (c'est sans gravité | ce n'est (rien de méchant | pas dangereux))
Source/en (it is | it's | this is) (not ?anything | nothing) serious
Source/en (it's | this is) (nothing (dangerous | major) | not dangerous)
Target/fr Ce n'est pas grave.
Target/en It is not serious.
Target/es No es grave.
Target/ar الأمر ليس خطيرًا.
EndUtterance

Utterance
Source/fr votre état est (grave | sérieux)
Source/fr la situation est grave
Source/fr (c'est quelque chose de (grave | sérieux) | votre état est préoccupant)
Source/en (it's | this is | your condition is) serious
Source/en (I'm afraid (it's | this is) | this is quite) serious
Target/fr C'est grave.
Target/en It is serious.
Target/es Es grave.
Target/ar الأمر خطير.
Urgent
EndUtterance

Utterance
Source/fr (nous ne savons | on ne sait | je ne sais) pas encore ?(ce que (vous avez | c'est) | d'où ça vient)
Source/fr (on ne peut pas encore dire ce que c'est | on n'a pas encore (de diagnostic | trouvé la cause))
Source/en (we | I) do not know yet ?(what (it is | is causing (it | this)))
Source/en (we | I) do not know what (it is | is causing (it | this)) yet
Source/en ((we | I) can't (say | tell) yet | (we're | I'm) not sure yet) what (it is | is wrong | is going on)
Source/en I'm not sure yet what's behind it
Target/fr Nous ne savons pas encore ce que vous avez.
Target/en We do not know yet what you have.
Target/es Todavía no sabemos qué tiene.
Target/ar لا نعرف بعد ما الذي لديكَ.
Target/ar/female لا نعرف بعد ما الذي لديكِ.
EndUtterance

Utterance
Source/fr vous êtes (contagieux | contagieuse)
Source/fr (ça | cela) (se transmet | peut se transmettre) aux autres
Source/fr (vous (pouvez | risquez de) contaminer (votre entourage | les autres) | c'est transmissible)
Source/en (it is | it's | this is | you are) (contagious | infectious | catching)
Source/en you can pass it on ?(to others)
Source/en (other people (can | could) catch (it | this) ?(from you) | you could (spread it | give it) to (others | other people))
Source/fr ça s'attrape
Source/en you could pass it on
Target/fr C'est contagieux.
Target/en It is contagious.
Target/es Es contagioso.
Target/ar هذا المرض مُعدٍ.
EndUtterance

# Prescriptions. An Arabic value is the object of a verb.

TrLex $$prescription source/fr="un antibiotique | des antibiotiques | des antibios | un traitement antibiotique" source/en="an antibiotic | ?(some | a course of) antibiotics" fr="un antibiotique" en="an antibiotic" es="un antibiótico" ar="مضادًا حيويًا"
TrLex $$prescription source/fr="un (médicament contre la douleur | antidouleur | antalgique) | des (antidouleurs | antalgiques)" source/en="a painkiller | ?some (painkillers | pain relief) | something for the pain" fr="un médicament contre la douleur" en="a painkiller" es="un medicamento para el dolor" ar="مسكنًا للألم"
TrLex $$prescription source/fr="du (paracétamol | Doliprane) | du (Dafalgan | Efferalgan)" source/en="?some (paracetamol | acetaminophen) | Tylenol | Panadol" fr="du paracétamol" en="paracetamol" es="paracetamol" ar="الباراسيتامول"
TrLex $$prescription source/fr="de l'ibuprofène | de l'Advil | du Nurofen" source/en="?some ibuprofen | Nurofen | Advil" fr="de l'ibuprofène" en="ibuprofen" es="ibuprofeno" ar="الإيبوبروفين"
TrLex $$prescription source/fr="un anti-inflammatoire | des anti-inflammatoires | un AINS" source/en="an anti-inflammatory | ?some anti-inflammatories | an NSAID" fr="un anti-inflammatoire" en="an anti-inflammatory" es="un antiinflamatorio" ar="مسكنًا مضادًا للالتهاب"
TrLex $$prescription source/fr="un (médicament contre l'allergie | antihistaminique)" source/en="an (allergy medicine | antihistamine) | ?some antihistamines" fr="un médicament contre l'allergie" en="an allergy medicine" es="un medicamento para la alergia" ar="دواءً للحساسية"
TrLex $$prescription source/fr="un (médicament contre les nausées | antiémétique)" source/en="(a medicine | something) for ?the (nausea | sickness) | an (anti-sickness medicine | antiemetic)" fr="un médicament contre les nausées" en="a medicine for nausea" es="un medicamento para las náuseas" ar="دواءً للغثيان"
TrLex $$prescription source/fr="un (médicament contre l'acidité ?(de l'estomac) | antiacide)" source/en="a medicine for stomach acid | an antacid" fr="un médicament contre l'acidité de l'estomac" en="a medicine for stomach acid" es="un medicamento para la acidez de estómago" ar="دواءً لحموضة المعدة"
TrLex $$prescription source/fr="un laxatif | quelque chose contre la constipation" source/en="a laxative | ?some laxatives | something for ?the constipation" fr="un laxatif" en="a laxative" es="un laxante" ar="ملينًا للأمعاء"
TrLex $$prescription source/fr="de la cortisone | des corticoïdes" source/en="a steroid medicine | ?(some | a course of) steroids" fr="de la cortisone" en="a steroid medicine" es="un corticoide" ar="دواء كورتيزون"
TrLex $$prescription source/fr="une (crème | pommade) à la cortisone | un dermocorticoïde" source/en="a steroid (cream | ointment) | a topical steroid" fr="une crème à la cortisone" en="a steroid cream" es="una crema con corticoide" ar="كريم كورتيزون"
TrLex $$prescription source/fr="une crème hydratante | un émollient" source/en="a (moisturising cream | moisturiser) | an emollient | ?some emollients" fr="une crème hydratante" en="a moisturising cream" es="una crema hidratante" ar="كريمًا مرطبًا"
TrLex $$prescription source/fr="un inhalateur" source/en="an inhaler | a puffer" fr="un inhalateur" en="an inhaler" es="un inhalador" ar="بخاخًا للاستنشاق"
TrLex $$prescription source/fr="(une solution | un soluté) de réhydratation" source/en="a rehydration (drink | solution) | ?oral rehydration salts" fr="une solution de réhydratation" en="a rehydration drink" es="suero oral" ar="محلولًا يُشرب لمعالجة الجفاف"

Utterance
Source/fr (je vous prescris | $je_vais vous prescrire | je vous fais une ordonnance pour) $$prescription
Source/fr (je vous mets sur l'ordonnance | je vous ai prescrit | on va (vous prescrire | traiter ça avec)) $$prescription
Source/en ((I am | I'm) prescribing ?you | $i_will (prescribe ?you | give you a prescription for | start you on)) $$prescription
Source/en ($i_will (put you on | write you a (prescription | script) for) | I've prescribed ?you | we'll treat (it | this) with) $$prescription
Target/fr Je vous prescris $$prescription.
Target/en I am prescribing $$prescription.
Target/es Le voy a recetar $$prescription.
Target/ar سأصف لكَ $$prescription.
Target/ar/female سأصف لكِ $$prescription.
EndUtterance

Utterance
Source/fr (((accepteriez-vous | $est_ce_que vous accepteriez) | (acceptez-vous | $est_ce_que vous acceptez)) (d'essayer | de prendre) | ($êtes_vous | (seriez-vous | $est_ce_que vous seriez)) d'accord pour (essayer | prendre)) $$prescription
Source/fr (ça vous irait | ça vous dirait | que diriez-vous) d'essayer $$prescription
Source/en (would you be | $are_you) (willing | happy | OK) to (try | take | use | start) $$prescription
Source/en (how (would | do) you feel about (trying | taking) | would you (consider | be open to) (trying | taking)) $$prescription
Target/fr Accepteriez-vous d'essayer $$prescription ?
Target/en Would you be willing to try $$prescription?
Target/es ¿Aceptaría probar $$prescription?
Target/ar هل تقبل أن تجرب $$prescription؟
Target/ar/female هل تقبلين أن تجربي $$prescription؟
Answer yes/no
EndUtterance

Utterance
Source/fr (((accepteriez-vous | $est_ce_que vous accepteriez) | (acceptez-vous | $est_ce_que vous acceptez)) de | ($êtes_vous | (seriez-vous | $est_ce_que vous seriez)) d'accord pour) (prendre $ce_médicament | le prendre)
Source/fr (vous voulez bien | vous seriez (prêt | prête) à) (prendre | essayer | commencer) $ce_médicament
Source/en (would you be | $are_you) (willing | happy | OK) to (take | try | start) ($the_medicine | it | that | them)
Source/en (how (would | do) you feel about | would you (consider | be open to)) (taking | starting) $the_medicine
Target/fr Accepteriez-vous de prendre ce médicament ?
Target/en Would you be willing to take this medicine?
Target/es ¿Aceptaría tomar este medicamento?
Target/ar هل تقبل أن تأخذ هذا الدواء؟
Target/ar/female هل تقبلين أن تأخذي هذا الدواء؟
Answer yes/no
EndUtterance

# Doses. An Arabic dose is the object of a verb, and a length of time follows a noun.

TrLex $$dose source/fr="un demi-comprimé | la moitié d'un comprimé" source/en="half a (tablet | pill)" fr="un demi-comprimé" en="half a tablet" es="medio comprimido" ar="نصف قرص"
TrLex $$dose source/fr="un (comprimé | cachet)" source/en="(one | a) (tablet | pill)" fr="un comprimé" en="one tablet" es="un comprimido" ar="قرصًا واحدًا"
TrLex $$dose source/fr="deux (comprimés | cachets)" source/en="two (tablets | pills)" fr="deux comprimés" en="two tablets" es="dos comprimidos" ar="قرصين"
TrLex $$dose source/fr="trois (comprimés | cachets)" source/en="three (tablets | pills)" fr="trois comprimés" en="three tablets" es="tres comprimidos" ar="ثلاثة أقراص"
TrLex $$dose source/fr="une gélule" source/en="(one | a) capsule" fr="une gélule" en="one capsule" es="una cápsula" ar="كبسولة واحدة"
TrLex $$dose source/fr="deux gélules" source/en="two capsules" fr="deux gélules" en="two capsules" es="dos cápsulas" ar="كبسولتين"
TrLex $$dose source/fr="un sachet" source/en="(one | a) sachet" fr="un sachet" en="one sachet" es="un sobre" ar="كيسًا واحدًا"
TrLex $$dose source/fr="cinq (millilitres | ml)" source/en="five (millilitres | ml)" fr="cinq millilitres" en="five millilitres" es="cinco mililitros" ar="خمسة مليلترات"
TrLex $$dose source/fr="dix (millilitres | ml)" source/en="ten (millilitres | ml)" fr="dix millilitres" en="ten millilitres" es="diez mililitros" ar="عشرة مليلترات"

TrLex $$schedule source/fr="une fois par jour" source/en="once (a day | daily | per day)" fr="une fois par jour" en="once a day" es="una vez al día" ar="مرة واحدة في اليوم"
TrLex $$schedule source/fr="deux fois par jour" source/en="(twice | two times) (a day | daily | per day)" fr="deux fois par jour" en="twice a day" es="dos veces al día" ar="مرتين في اليوم"
TrLex $$schedule source/fr="trois fois par jour" source/en="three times (a day | daily | per day)" fr="trois fois par jour" en="three times a day" es="tres veces al día" ar="ثلاث مرات في اليوم"
TrLex $$schedule source/fr="quatre fois par jour" source/en="four times (a day | daily | per day)" fr="quatre fois par jour" en="four times a day" es="cuatro veces al día" ar="أربع مرات في اليوم"
TrLex $$schedule source/fr="toutes les quatre heures" source/en="every four hours" fr="toutes les quatre heures" en="every four hours" es="cada cuatro horas" ar="كل أربع ساعات"
TrLex $$schedule source/fr="toutes les six heures" source/en="every six hours" fr="toutes les six heures" en="every six hours" es="cada seis horas" ar="كل ست ساعات"
TrLex $$schedule source/fr="toutes les huit heures" source/en="every eight hours" fr="toutes les huit heures" en="every eight hours" es="cada ocho horas" ar="كل ثماني ساعات"
TrLex $$schedule source/fr="toutes les douze heures" source/en="every twelve hours" fr="toutes les douze heures" en="every twelve hours" es="cada doce horas" ar="كل اثنتي عشرة ساعة"
TrLex $$schedule source/fr="(le | chaque) matin" source/en="(in the | every | each) morning" fr="le matin" en="in the morning" es="por la mañana" ar="في الصباح"
TrLex $$schedule source/fr="(le | chaque) soir" source/en="(in the | every | each) evening" fr="le soir" en="in the evening" es="por la noche" ar="في المساء"
TrLex $$schedule source/fr="au coucher | avant de (dormir | vous coucher)" source/en="at bedtime | before ?(you go to) bed" fr="au coucher" en="at bedtime" es="al acostarse" ar="قبل النوم"

Utterance
Source/fr (prenez | (il faut | il faudra | vous devez) prendre) $$dose $$schedule
Source/fr (la (dose | posologie) (est de | c'est) | vous (prendrez | allez prendre)) $$dose $$schedule
Source/en ?(please | you should | you need to | I'd like you to) take $$dose $$schedule
Source/en (the dose is | you'll be taking | I want you to take) $$dose $$schedule
Target/fr Prenez $$dose $$schedule.
Target/en Take $$dose $$schedule.
Target/es Tome $$dose $$schedule.
Target/ar تناول $$dose $$schedule.
Target/ar/female تناولي $$dose $$schedule.
EndUtterance

TrLex $$puffs source/fr="une bouffée" source/en="(one | a) puff" fr="une bouffée" en="one puff" es="una inhalación con el inhalador" ar="بخة واحدة"
TrLex $$puffs source/fr="deux bouffées" source/en="two puffs" fr="deux bouffées" en="two puffs" es="dos inhalaciones con el inhalador" ar="بختين"

Utterance
Source/fr (inhalez | prenez | (il faut | il faudra) prendre) $$puffs $$schedule
Source/fr (faites | vous ferez | vous prendrez) $$puffs $$schedule
Source/en ?(please | you should) (inhale | take | use) $$puffs ?(of (the | your) inhaler) $$schedule
Source/en (have | I want you to take | the dose is) $$puffs $$schedule
Target/fr Inhalez $$puffs $$schedule.
Target/en Inhale $$puffs $$schedule.
Target/es Haga $$puffs $$schedule.
Target/ar استنشق $$puffs $$schedule.
Target/ar/female استنشقي $$puffs $$schedule.
EndUtterance

TrLex $$drops source/fr="une goutte" source/en="one drop" fr="une goutte" en="one drop" es="una gota" ar="قطرة واحدة"
TrLex $$drops source/fr="deux gouttes" source/en="two drops" fr="deux gouttes" en="two drops" es="dos gotas" ar="قطرتين"

TrLex $$drop_site source/fr="l'(œil | oeil) (atteint | malade)" source/en="the (affected | bad | sore) eye" fr="l'œil atteint" en="the affected eye" es="el ojo afectado" ar="العين المصابة"
TrLex $$drop_site source/fr="l'oreille (atteinte | malade)" source/en="the (affected | bad | sore) ear" fr="l'oreille atteinte" en="the affected ear" es="el oído afectado" ar="الأذن المصابة"

Utterance
Source/fr (mettez | instillez | il faut mettre) $$drops dans $$drop_site $$schedule
Source/fr (vous mettrez | déposez | versez) $$drops dans $$drop_site $$schedule
Source/en ?please (put | use) $$drops (in | into) $$drop_site $$schedule
Source/en (apply | instil | you need to put) $$drops (in | into) $$drop_site $$schedule
Target/fr Mettez $$drops dans $$drop_site $$schedule.
Target/en Put $$drops in $$drop_site $$schedule.
Target/es Póngase $$drops en $$drop_site $$schedule.
Target/ar ضع $$drops في $$drop_site $$schedule.
Target/ar/female ضعي $$drops في $$drop_site $$schedule.
EndUtterance

Utterance
Source/fr (appliquez | mettez | il faut (appliquer | mettre)) la (crème | pommade) $$schedule
Source/fr (étalez | passez | vous appliquerez) la (crème | pommade) $$schedule
Source/en ?(please | you should) (apply | use | put on | rub in) the (cream | ointment) $$schedule
Source/en (put | rub | spread) the (cream | ointment) on ?(the area) $$schedule
Target/fr Appliquez la crème $$schedule.
Target/en Apply the cream $$schedule.
Target/es Aplíquese la crema $$schedule.
Target/ar ضع الكريم على الجلد $$schedule.
Target/ar/female ضعي الكريم على الجلد $$schedule.
EndUtterance

TrLex $$course source/fr="deux jours" source/en="two days" fr="deux jours" en="two days" es="dos días" ar="يومين"
TrLex $$course source/fr="trois jours" source/en="three days" fr="trois jours" en="three days" es="tres días" ar="ثلاثة أيام"
TrLex $$course source/fr="cinq jours" source/en="five days" fr="cinq jours" en="five days" es="cinco días" ar="خمسة أيام"
TrLex $$course source/fr="sept jours" source/en="seven days" fr="sept jours" en="seven days" es="siete días" ar="سبعة أيام"
TrLex $$course source/fr="dix jours" source/en="ten days" fr="dix jours" en="ten days" es="diez días" ar="عشرة أيام"
TrLex $$course source/fr="une semaine" source/en="(one | a) week" fr="une semaine" en="one week" es="una semana" ar="أسبوع واحد"
TrLex $$course source/fr="deux semaines" source/en="two weeks" fr="deux semaines" en="two weeks" es="dos semanas" ar="أسبوعين"
TrLex $$course source/fr="un mois" source/en="(one | a) month" fr="un mois" en="one month" es="un mes" ar="شهر واحد"

Utterance
Source/fr ((suivez | prenez | continuez) $ce_médicament | prenez-le | prenez-les) pendant $$course
Source/fr le traitement dure $$course
Source/fr (c'est un traitement (de | sur) | c'est à prendre pendant | vous le prendrez pendant) $$course
Source/en ?(please | you should) (take | use | continue) ($the_medicine | it | them) for $$course
Source/en the (course | treatment) (lasts | is for) $$course
Source/en ((stay on | keep going with | carry on with) (it | them) | you'll be on (it | them | this)) for $$course
Target/fr Suivez ce traitement pendant $$course.
Target/en Take this treatment for $$course.
Target/es Siga este tratamiento durante $$course.
Target/ar استعمل هذا العلاج لمدة $$course.
Target/ar/female استعملي هذا العلاج لمدة $$course.
EndUtterance

Utterance
Source/fr (prenez $ce_médicament | prenez-le | prenez-les | à prendre) (en mangeant | (pendant | avec) (le | les) repas | au cours du repas)
Source/fr (il faut le prendre | ça se prend | vous le prendrez) (au moment des repas | au milieu du repas | avec de la nourriture)
Source/en $you_should take ($the_medicine | it | them) with (food | meals | a meal)
Source/en ((have | take) (it | them) (at mealtimes | with something to eat) | (it | they) should be taken with food)
Target/fr Prenez ce médicament en mangeant.
Target/en Take this medicine with food.
Target/es Tome este medicamento con comida.
Target/ar تناول هذا الدواء مع الطعام.
Target/ar/female تناولي هذا الدواء مع الطعام.
EndUtterance

Utterance
Source/fr (prenez $ce_médicament | prenez-le | prenez-les | à prendre) (à jeun | l'estomac vide)
Source/fr (il faut le prendre | ça se prend | vous le prendrez) (à jeun | le ventre vide)
Source/en $you_should take ($the_medicine | it | them) on an empty stomach
Source/en ((it | they) (should | must) be taken | have them) on an empty stomach
Target/fr Prenez ce médicament à jeun.
Target/en Take this medicine on an empty stomach.
Target/es Tome este medicamento con el estómago vacío.
Target/ar تناول هذا الدواء على معدة فارغة.
Target/ar/female تناولي هذا الدواء على معدة فارغة.
EndUtterance

Utterance
Source/fr (prenez $ce_médicament | prenez-le | prenez-les | à prendre) ?(seulement | uniquement) (si besoin | en cas de besoin | si nécessaire)
Source/fr (c'est à prendre | ça se prend | prenez-le) (à la demande | au besoin | seulement si vous en avez besoin)
Source/en ?only take ($the_medicine | it | them) ((if | when) you need (it | to) | (if | as | when) (needed | required))
Source/en take ($the_medicine | it | them) only (if | when) (needed | you need to)
Source/en (?just (use | take) (it | them) as and when ?(you need (it | them)) | it's only for when you need it)
Source/en only take them as and when
Target/fr Prenez ce médicament seulement si vous en avez besoin.
Target/en Take this medicine only if you need it.
Target/es Tome este medicamento solo si lo necesita.
Target/ar تناول هذا الدواء عند الحاجة فقط.
Target/ar/female تناولي هذا الدواء عند الحاجة فقط.
EndUtterance

TrLex $$daily_limit source/fr="deux (comprimés | cachets)" source/en="two (tablets | pills)" fr="deux comprimés" en="two tablets" es="dos comprimidos" ar="قرصين"
TrLex $$daily_limit source/fr="trois (comprimés | cachets)" source/en="three (tablets | pills)" fr="trois comprimés" en="three tablets" es="tres comprimidos" ar="ثلاثة أقراص"
TrLex $$daily_limit source/fr="quatre (comprimés | cachets)" source/en="four (tablets | pills)" fr="quatre comprimés" en="four tablets" es="cuatro comprimidos" ar="أربعة أقراص"
TrLex $$daily_limit source/fr="six (comprimés | cachets)" source/en="six (tablets | pills)" fr="six comprimés" en="six tablets" es="seis comprimidos" ar="ستة أقراص"
TrLex $$daily_limit source/fr="huit (comprimés | cachets)" source/en="eight (tablets | pills)" fr="huit comprimés" en="eight tablets" es="ocho comprimidos" ar="ثمانية أقراص"

Utterance
Source/fr (ne prenez (pas | jamais) | il ne faut pas prendre) plus de $$daily_limit par jour
Source/fr (pas plus de | vous ne devez pas prendre plus de) $$daily_limit par jour
Source/en ((do not | never | you must not) take | take no) more than $$daily_limit (a | per | in a) day
Source/en (you (should not | cannot) take | do not have) more than $$daily_limit (a | per) day
Target/fr Ne prenez pas plus de $$daily_limit par jour.
Target/en Do not take more than $$daily_limit a day.
Target/es No tome más de $$daily_limit al día.
Target/ar لا تتناول أكثر من $$daily_limit في اليوم.
Target/ar/female لا تتناولي أكثر من $$daily_limit في اليوم.
EndUtterance

Utterance
Source/fr ((prenez | suivez) (le traitement | les antibiotiques) jusqu'au bout | (terminez | finissez) ?tout le traitement) ?(même si vous (allez | vous sentez) mieux)
Source/fr (allez | il faut aller) (au bout | jusqu'à la fin) du traitement ?(même si ça va mieux)
Source/en $you_should (finish | complete) the ?(whole | full) (course ?(of antibiotics) | treatment) ?(even if you feel better)
Source/en (take (them | the antibiotics) (to the end | until they're all gone) | see the ?whole course through) ?(even if you feel better)
Source/fr allez au bout des antibiotiques
Target/fr Prenez le traitement jusqu'au bout, même si vous allez mieux.
Target/en Finish the whole treatment, even if you feel better.
Target/es Complete todo el tratamiento, aunque se sienta mejor.
Target/ar أكمل العلاج كله حتى لو شعرتَ بتحسن.
Target/ar/female أكملي العلاج كله حتى لو شعرتِ بتحسن.
EndUtterance

Utterance
Source/fr (arrêtez | (il faut | vous devez) arrêter) ?(de prendre) $ce_médicament
Source/fr cessez de prendre $ce_médicament
Source/fr (ne prenez plus | on arrête | interrompez | stoppez) $ce_médicament
Source/en ?(please | you should | you need to | you must) (stop ?taking | discontinue) $the_medicine
Source/en (I want you to | I'd like you to) (come off | stop ?taking) $the_medicine
Target/fr Arrêtez de prendre ce médicament.
Target/en Stop taking this medicine.
Target/es Deje de tomar este medicamento.
Target/ar توقف عن تناول هذا الدواء.
Target/ar/female توقفي عن تناول هذا الدواء.
EndUtterance

Utterance
Source/fr (continuez | (il faut | vous devez) continuer) ?((à | de) prendre) $ce_médicament
Source/fr poursuivez $ce_médicament
Source/fr (on (maintient | garde | continue) | gardez) $ce_médicament
Source/en $you_should (keep taking | carry on (taking | with) | continue ?(taking | with)) $the_medicine
Source/en $you_should (stay on | stick with | keep going with) $the_medicine
Target/fr Continuez à prendre ce médicament.
Target/en Keep taking this medicine.
Target/es Siga tomando este medicamento.
Target/ar استمر في تناول هذا الدواء.
Target/ar/female استمري في تناول هذا الدواء.
EndUtterance

Utterance
Source/fr (n'arrêtez ?surtout pas | il ne faut pas arrêter) ?(de prendre) $ce_médicament
Source/fr (n'interrompez pas | ne stoppez pas | vous ne devez pas arrêter) $ce_médicament
Source/en (?please do not | you (must | should) not) stop ?taking $the_medicine
Source/en (do not (come off | discontinue) | it's important not to stop) $the_medicine
Target/fr N'arrêtez pas ce médicament.
Target/en Do not stop taking this medicine.
Target/es No deje de tomar este medicamento.
Target/ar لا تتوقف عن تناول هذا الدواء.
Target/ar/female لا تتوقفي عن تناول هذا الدواء.
EndUtterance

Utterance
Source/fr ne prenez pas (d'ibuprofène (ni | ou) d'aspirine | d'aspirine (ni | ou) d'ibuprofène)
Source/fr évitez l'ibuprofène et l'aspirine
Source/fr (ne prenez | il ne faut prendre) ni (ibuprofène ni aspirine | aspirine ni ibuprofène)
Source/en (do not | you (must | should) not) take (ibuprofen or aspirin | aspirin or ibuprofen)
Source/en avoid (ibuprofen and aspirin | aspirin and ibuprofen)
Source/en do not (use | have) any (ibuprofen or aspirin | aspirin or ibuprofen)
Source/en avoid nurofen and aspirin
Target/fr Ne prenez ni ibuprofène ni aspirine.
Target/en Do not take ibuprofen or aspirin.
Target/es No tome ibuprofeno ni aspirina.
Target/ar لا تتناول الإيبوبروفين ولا الأسبرين.
Target/ar/female لا تتناولي الإيبوبروفين ولا الأسبرين.
EndUtterance

Utterance
Source/fr ($ce_médicament | ça) peut (?vous donner (envie de dormir | sommeil) | vous faire somnoler | (provoquer | entraîner) une somnolence)
Source/fr ($ce_médicament | ça) risque de vous (endormir | rendre (somnolent | somnolente) | assommer un peu)
Source/en ($the_medicine | it | they) (may | can | might) (make you ?feel (sleepy | drowsy) | cause drowsiness)
Source/en (you (may | might) feel ?(a bit) (drowsy | sleepy | groggy) (on | with) (it | them | $the_medicine) | drowsiness is a possible side effect)
Source/fr ce médicament peut vous assommer
Source/en these can make you drowsy
Target/fr Ce médicament peut donner envie de dormir.
Target/en This medicine may make you sleepy.
Target/es Este medicamento puede darle sueño.
Target/ar قد يسبب لكَ هذا الدواء النعاس.
Target/ar/female قد يسبب لكِ هذا الدواء النعاس.
EndUtterance

# Care given on the spot

Utterance
Source/fr $je_vais (vous donner (quelque chose (contre | pour) la douleur | un (antidouleur | antalgique)) | (soulager | calmer) (votre | la) douleur)
Source/fr (je vous donne | on vous donne | on va vous administrer) (un antalgique | de quoi soulager la douleur | quelque chose pour la douleur)
Source/en $we_will ((give | get) you (?some (pain relief | painkillers) | something for the pain) | (treat | ease) (your | the) pain)
Source/en $we_will (give | get) you (something to (help with | ease | take the edge off) the pain | some (analgesia | pain medication))
Source/fr on va vous passer un antalgique
Target/fr Je vais vous donner un médicament contre la douleur.
Target/en I am going to give you a medicine for the pain.
Target/es Voy a darle un medicamento para el dolor.
Target/ar سأعطيكَ دواءً لتخفيف الألم.
Target/ar/female سأعطيكِ دواءً لتخفيف الألم.
Target/fa به شما دارویی برای درد می‌دهم.
Target/sq Do t'ju jap një ilaç për dhimbjen.
Target/ti ንቃንዛ ዝኸውን መድሃኒት ክህበካ እየ።
Target/ti/female ንቃንዛ ዝኸውን መድሃኒት ክህበኪ እየ።
Target/uk Я дам вам ліки від болю.
Key
EndUtterance

Utterance
Source/fr $je_vais vous faire une (piqûre | injection)
Source/fr (je vous fais | on vous fait | vous allez avoir) une (piqûre | injection)
Source/en $we_will give you an injection
Source/en (you're going to | you'll) (have | get) an injection
Target/fr Je vais vous faire une piqûre.
Target/en I am going to give you an injection.
Target/es Voy a ponerle una inyección.
Target/ar سأعطيكَ حقنة.
Target/ar/female سأعطيكِ حقنة.
Target/fa به شما یک آمپول می‌زنم.
Target/sq Do t'ju bëj një injeksion.
Target/ti መርፍእ ክወግኣካ እየ።
Target/ti/female መርፍእ ክወግኣኪ እየ።
Target/uk Я зроблю вам укол.
Key
EndUtterance

Utterance
Source/fr $nous_allons vous ((poser | mettre) une (perfusion | perf) | perfuser | mettre sous perfusion)
Source/fr (on vous (pose | met) | vous allez avoir) une (perfusion | perf) ?(dans le bras)
Source/en $we_will (put you on a drip | (start | put up | set up) a drip | give you ?some (fluids through a drip | intravenous fluids))
Source/en $we_will (hook you up to a drip | get a drip going | run some fluids into your vein)
Source/fr on va vous poser une voie ?veineuse
Source/fr on va vous mettre un (baxter | venflon)
Source/fr on va vous brancher une perf
Source/en I'll pop a cannula in
Target/fr Nous allons vous poser une perfusion.
Target/en We are going to put a drip in your vein.
Target/es Vamos a ponerle suero en la vena.
Target/ar سنركّب لكَ محلولًا في الوريد.
Target/ar/female سنركّب لكِ محلولًا في الوريد.
Target/fa به رگ شما سِرُم وصل می‌کنیم.
Target/sq Do t'ju vendosim një serum në venë.
Target/ti ብሰራውር ደምካ ዝኣቱ ፈሳሲ ክንገብረልካ ኢና።
Target/ti/female ብሰራውር ደምኪ ዝኣቱ ፈሳሲ ክንገብረልኪ ኢና።
Target/uk Ми поставимо вам крапельницю у вену.
Urgent
Key
EndUtterance

Utterance
Source/fr $nous_allons vous (donner de l'oxygène | mettre (sous oxygène | de l'oxygène | un masque à oxygène))
Source/fr (on vous met | vous allez recevoir) (un peu d'oxygène | de l'oxygène)
Source/en $we_will (give you ?some | put you on) oxygen
Source/en $we_will (put an oxygen mask on ?you | start you on ?some oxygen)
Source/en I'll pop you on some oxygen
Target/fr Nous allons vous donner de l'oxygène.
Target/en We are going to give you oxygen.
Target/es Vamos a ponerle oxígeno.
Target/ar سنعطيكَ الأكسجين.
Target/ar/female سنعطيكِ الأكسجين.
Urgent
EndUtterance

Utterance
Source/fr $nous_allons ((recoudre | suturer) ?(la plaie) | ?vous faire des points ?(de suture))
Source/fr (il va falloir (recoudre | suturer | faire des points) | la plaie (doit être recousue | nécessite des points))
Source/en (you ?will need | (the wound | the cut | it) needs) ?some (stitches | sutures)
Source/en $we_will (stitch | suture) (the (wound | cut) | it)
Source/en (this is going to need (stitching | a few stitches) | $we_will (put in a few stitches | sew it up))
Source/en it needs a few sutures
Source/en I need to stitch you up
Target/fr Il faut recoudre la plaie.
Target/en The wound needs stitches.
Target/es Hay que coser la herida.
Target/ar الجرح يحتاج إلى خياطة.
EndUtterance

Utterance
Source/fr $je_vais (nettoyer | désinfecter) ?(la plaie) et (mettre | faire) un pansement
Source/fr je (nettoie | désinfecte | lave) ?(la plaie) et je ?vous (mets | fais) un pansement
Source/en $we_will clean (and dress the (wound | cut) | (the wound | the cut | it) and (dress it | put a dressing on))
Source/en $we_will (wash | clean) (it | the wound | the cut) ?(out | up) and (cover it ?(with a dressing) | bandage it)
Target/fr Je vais nettoyer la plaie et mettre un pansement.
Target/en I am going to clean the wound and put on a dressing.
Target/es Voy a limpiar la herida y poner un apósito.
Target/ar سأنظف الجرح وأضع عليه ضمادة.
EndUtterance

Utterance
Source/fr $nous_allons (?vous (mettre | poser | faire) un plâtre | vous plâtrer)
Source/fr (il va falloir plâtrer | vous allez avoir un plâtre | on va immobiliser ça avec un plâtre)
Source/en $we_will (put on a | put it in a | apply a) ?plaster cast
Source/en you ?will need a ?plaster cast
Source/en (it needs to go | we'll put it) in (plaster | a cast)
Source/fr on va ?vous plâtrer
Source/en we'll put a backslab on
Target/fr Nous allons vous mettre un plâtre.
Target/en We are going to put on a cast.
Target/es Vamos a ponerle un yeso.
Target/ar سنضع لكَ جبيرة من الجبس.
Target/ar/female سنضع لكِ جبيرة من الجبس.
EndUtterance

Utterance
Source/fr $je_vais ((endormir | anesthésier) (la zone | la peau) | ?vous faire une anesthésie locale)
Source/fr $je_vais (insensibiliser la zone | injecter un anesthésiant local | endormir localement)
Source/en $we_will (numb the (area | skin) | (give you | use) ?(a | some) local (anaesthetic | anesthetic))
Source/en $we_will (numb it ?(up | first) | put in some local | inject something to numb it)
Source/en I'll freeze the area
Target/fr Je vais endormir la zone avec un anesthésique.
Target/en I am going to numb the area with an anaesthetic.
Target/es Voy a dormirle la zona con anestesia.
Target/ar سأخدّر المكان بمخدر موضعي.
EndUtterance

# Operation and admission

Utterance
Source/fr ((il ne faut | vous ne devez) ni (manger ni boire | boire ni manger)) ?(pour (le moment | l'instant))
Source/fr (vous ne pouvez | il ne faudra) ni (manger ni boire | boire ni manger) ?(pour (le moment | l'instant))
Source/en (?please do not | you must not) (eat or drink ?anything | have anything to eat or drink) ?(for now | for the moment)
Source/en nothing to eat or drink ?(for now)
Source/en (no food or drink for now | you can't have anything to eat or drink for now)
Source/fr rien par la bouche pour l'instant
Source/en nothing to eat or drink for the moment
Target/fr Vous ne devez ni manger ni boire pour le moment.
Target/en Do not eat or drink for now.
Target/es No coma ni beba por ahora.
Target/ar لا تأكل ولا تشرب في الوقت الحالي.
Target/ar/female لا تأكلي ولا تشربي في الوقت الحالي.
Target/fa فعلاً چیزی نخورید و ننوشید.
Target/sq Tani për tani mos hani dhe mos pini asgjë.
Target/ti ንግዚኡ ኣይትብላዕ ኣይትስተ።
Target/ti/female ንግዚኡ ኣይትብልዒ ኣይትስተዪ።
Target/uk Поки що нічого не їжте і не пийте.
Urgent
Key
EndUtterance

Utterance
Source/fr $nous_allons vous opérer
Source/fr vous devez être (opéré | opérée)
Source/fr il faut une (opération | intervention ?chirurgicale)
Source/fr (il va falloir ?vous opérer | ça nécessite une (chirurgie | opération) | vous devez passer au bloc)
Source/en you ?will need ?(to have) (an operation | surgery)
Source/en we (need | have) to operate
Source/en (this (needs | requires) (surgery | an operation) | we need to take you to (theatre | the operating room))
Source/fr il faut passer au bloc
Source/fr il va falloir passer au bloc
Source/fr vous allez devoir être (opéré | opérée)
Source/en you need to go to theatre
Target/fr Vous avez besoin d'une opération.
Target/en You need an operation.
Target/es Necesita una operación.
Target/ar تحتاج إلى عملية جراحية.
Target/ar/female تحتاجين إلى عملية جراحية.
Urgent
EndUtterance

Utterance
Source/fr $nous_allons vous (hospitaliser | garder ?(à l'hôpital | en observation))
Source/fr vous (devez | allez) être (hospitalisé | hospitalisée)
Source/fr (une hospitalisation est nécessaire | on vous garde à l'hôpital | il va falloir rester à l'hôpital)
Source/en you (must | need to | have to | will need to) (stay in ?the hospital | be admitted)
Source/en (we need | we are going | we'd like) to (admit you | keep you in ?(hospital | for observation))
Source/en (we're (admitting you | keeping you in) | you need to be (kept in | hospitalised) | we need to bring you onto the ward)
Source/fr on vous garde à l'hôpital
Source/fr on vous garde en surveillance
Source/en we'll keep you in ?overnight
Source/en we're going to find you a bed on the ward
Target/fr Vous devez rester à l'hôpital.
Target/en You need to stay in hospital.
Target/es Tiene que quedarse en el hospital.
Target/ar يجب أن تبقى في المستشفى.
Target/ar/female يجب أن تبقَي في المستشفى.
Target/fa باید در بیمارستان بمانید.
Target/sq Duhet të qëndroni në spital.
Target/ti ኣብ ሆስፒታል ክትጸንሕ የድልየካ።
Target/ti/female ኣብ ሆስፒታል ክትጸንሒ የድልየኪ።
Target/uk Вам потрібно залишитися в лікарні.
Key
EndUtterance

Utterance
Source/fr $nous_allons vous (transférer | envoyer) (dans | vers) un autre (hôpital | établissement)
Source/fr (vous allez être (transféré | transférée) | on organise votre transfert) (dans | vers) un autre hôpital
Source/en $we_will (transfer | move | send) you to (another | a different) hospital
Source/en (you'll be | you're being | you need to be) (transferred | taken | moved) to (another | a different) hospital
Source/en we're shipping you to another hospital
Target/fr Nous allons vous transférer dans un autre hôpital.
Target/en We are going to transfer you to another hospital.
Target/es Vamos a trasladarlo a otro hospital.
Target/es/female Vamos a trasladarla a otro hospital.
Target/ar سننقلكَ إلى مستشفى آخر.
Target/ar/female سننقلكِ إلى مستشفى آخر.
Urgent
EndUtterance

Utterance
Source/fr (signez | $veuillez signer) (le | ce) ?(formulaire de) consentement $svp
Source/fr si vous êtes d'accord signez ici
Source/fr (si vous acceptez | pour donner votre accord) (il me faut votre signature | signez ce (document | formulaire))
Source/en $please sign (the | this) consent ?form
Source/en if you agree ?please sign here
Source/en if you're happy to go ahead (I need your signature on | please sign) (this | the) ?consent form
Target/fr Si vous êtes d'accord, signez ce formulaire de consentement.
Target/en If you agree, please sign this consent form.
Target/es Si está de acuerdo, firme este formulario de consentimiento.
Target/ar إذا كنتَ موافقًا، فوقّع على استمارة الموافقة هذه.
Target/ar/female إذا كنتِ موافقة، فوقّعي على استمارة الموافقة هذه.
EndUtterance

# More ways to say sentences that a variable gives

Utterance
Source/fr c'est viral
Source/en it sounds viral
Source/en it's (most likely | probably) viral
Target/fr Je pense que vous avez une infection virale.
Target/en I think you have a viral infection.
EndUtterance

Utterance
Source/en it sounds like a flare of ?your eczema
Target/fr Je pense que vous avez de l'eczéma.
Target/en I think you have eczema.
EndUtterance

Utterance
Source/en it sounds like your asthma is playing up
Target/fr Je pense que vous avez une crise d'asthme.
Target/en I think you have an asthma flare-up.
EndUtterance

Utterance
Source/en it sounds muscular
Target/fr Je pense que vous avez une élongation musculaire.
Target/en I think you have a pulled muscle.
EndUtterance

Utterance
Source/en it sounds like your sinuses are infected
Target/fr Je pense que vous avez une sinusite.
Target/en I think you have sinusitis.
EndUtterance

Utterance
Source/en I'll give you an emollient
Target/fr Je vous prescris une crème hydratante.
Target/en I am prescribing a moisturising cream.
EndUtterance

Utterance
Source/en I'll prescribe some hydrocortisone cream
Target/fr Je vous prescris une crème à la cortisone.
Target/en I am prescribing a steroid cream.
EndUtterance

Utterance
Source/en I'll give you some antihistamines
Target/fr Je vous prescris un médicament contre l'allergie.
Target/en I am prescribing an allergy medicine.
EndUtterance

Utterance
Source/en I'll (pop | put) you on some prednisolone
Target/fr Je vous prescris de la cortisone.
Target/en I am prescribing a steroid medicine.
EndUtterance

Utterance
Source/en I'll give you a puffer
Target/fr Je vous prescris un inhalateur.
Target/en I am prescribing an inhaler.
EndUtterance

Utterance
Source/en you've got a fracture
Target/fr Je pense que vous avez une fracture.
Target/en I think you have a broken bone.
EndUtterance

Utterance
Source/en it's just a sprain
Target/fr Je pense que vous avez une entorse.
Target/en I think you have a sprain.
EndUtterance

Utterance
Source/en ?it looks like gastro
Source/en I think you've picked up a (stomach | tummy) bug
Source/en it sounds like a bout of (gastro | gastroenteritis)
Source/en this (looks | sounds) like a sickness and diarrhoea bug
Target/fr Je pense que vous avez une gastro-entérite.
Target/en I think you have a stomach and bowel infection (gastroenteritis).
EndUtterance

Utterance
Source/en you're a bit dried out
Source/en I think you're a bit dry
Target/fr Je pense que vous avez une déshydratation.
Target/en I think you have dehydration.
EndUtterance

Utterance
Source/en you're concussed
Target/fr Je pense que vous avez une commotion cérébrale.
Target/en I think you have concussion.
EndUtterance

Utterance
Source/fr je vous mets sous antibiotiques
Source/fr je vous mets sous antibios
Source/en I'll pop you on ?some antibiotics
Target/fr Je vous prescris un antibiotique.
Target/en I am prescribing an antibiotic.
EndUtterance

Utterance
Source/en I think the infection has reached your kidneys
Target/fr Je pense que vous avez une infection du rein.
Target/en I think you have a kidney infection.
EndUtterance

Utterance
Source/en I think your bowels are bunged up
Target/fr Je pense que vous avez de la constipation.
Target/en I think you have constipation.
EndUtterance

Utterance
Source/fr on suspecte une appendicite
Source/en I think it's your appendix
Target/fr Je pense que vous avez une appendicite.
Target/en I think you have appendicitis.
EndUtterance

Utterance
Source/fr je vous donne un truc contre les nausées
Source/fr je vous prescris du (primpéran | vogalène)
Source/en I'll give you something for the (sickness | nausea)
Target/fr Je vous prescris un médicament contre les nausées.
Target/en I am prescribing a medicine for nausea.
EndUtterance

Utterance
Source/en I'll give you something to get your bowels moving
Target/fr Je vous prescris un laxatif.
Target/en I am prescribing a laxative.
EndUtterance

Utterance
Source/fr je vous mets sous ipp
Source/en I'll give you something to reduce the acid
Target/fr Je vous prescris un médicament contre l'acidité de l'estomac.
Target/en I am prescribing a medicine for stomach acid.
EndUtterance

Utterance
Source/en it sounds like an inner ear (thing | problem)
Target/fr Je pense que vous avez un trouble de l'oreille interne.
Target/en I think you have an inner ear problem.
EndUtterance

Utterance
Source/fr c'est sûrement une cystite
Target/fr Je pense que vous avez une infection urinaire.
Target/en I think you have a urine infection.
EndUtterance

Utterance
Source/fr ça m'a tout l'air d'une colique néphrétique
Target/fr Je pense que vous avez un calcul rénal.
Target/en I think you have a kidney stone.
EndUtterance

Utterance
Source/fr je vous marque du doliprane
Target/fr Je vous prescris du paracétamol.
Target/en I am prescribing paracetamol.
EndUtterance
