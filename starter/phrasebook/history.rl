# Past medical history, medicines, allergies, and family and social history.
# Every line is model-written. No interpreter or clinician has reviewed it.

Origin model-written

Domain
Name history
SourceLanguage fr en
TargetLanguages fr en es ar
EndDomain

Phrase
PhraseId $antécédents
Source/fr ?(des | un) (antécédent | antécédents)
EndPhrase

Phrase
PhraseId $maladies
Source/fr ?(des | une) (maladie | maladies | pathologie | pathologies)
Source/fr ?(des | un) (problème | problèmes | souci | soucis) de santé
Source/fr ?(des) problèmes médicaux
EndPhrase

Phrase
PhraseId $dans_la_famille
Source/fr (dans | de) (votre | la) famille
EndPhrase

Phrase
PhraseId $illnesses
Source/en (medical | health) (problem | problems | condition | conditions | issues)
Source/en (illnesses | diseases | conditions)
EndPhrase

Phrase
PhraseId $in_the_family
Source/en in (your | the) family
EndPhrase

Phrase
PhraseId $do_you_take
Source/en do you ?(normally | usually | currently) (take | use)
Source/en $are_you ?currently (taking | on | using)
EndPhrase

# Conditions that last. An Arabic value follows a preposition.

TrLex $$condition source/fr="?(du | un | de) diabète | du sucre dans le sang" source/en="diabetes ?mellitus | sugar diabetes" fr="du diabète" en="diabetes" es="diabetes" ar="مرض السكري"
TrLex $$condition source/fr="?(de l' | une | d') (hypertension ?artérielle | HTA) | de la tension | $des_problèmes de tension | ?(une | de) tension (élevée | trop haute) | trop de tension" source/en="high blood pressure | hypertension | blood pressure problems | problems with your blood pressure | raised blood pressure | elevated blood pressure | high BP" fr="de l'hypertension" en="high blood pressure" es="la presión arterial alta" ar="ارتفاع ضغط الدم"
TrLex $$condition source/fr="?(trop de | du | de) cholestérol | ?(une | d') (hypercholestérolémie | dyslipidémie) | ?(un | de) cholestérol (élevé | trop haut)" source/en="(high | raised) cholesterol | cholesterol problems | elevated cholesterol | hyperlipidaemia | hypercholesterolaemia | problems with your cholesterol" fr="trop de cholestérol" en="high cholesterol" es="el colesterol alto" ar="ارتفاع الكوليسترول"
TrLex $$condition source/fr="?(une | des | de) ((maladie | maladies) (du cœur | de cœur | cardiaque | cardiaques) | cardiopathie) | $des_problèmes (de cœur | au cœur | cardiaque | cardiaques) | ?(une | de) pathologie cardiaque" source/en="(heart | cardiac) (disease | problems | trouble | conditions) | a heart (condition | problem) | problems with your heart | heart issues | trouble with your heart" fr="une maladie du cœur" en="heart disease" es="una enfermedad del corazón" ar="مرض في القلب"
TrLex $$condition source/fr="?(un | des | de) (trouble | troubles) du rythme ?cardiaque | ?(une | de l' | d') arythmie" source/en="?a heart rhythm (problem | problems) | ?an arrhythmia | ?an abnormal heart rhythm" fr="un trouble du rythme cardiaque" en="a heart rhythm problem" es="una arritmia del corazón" ar="اضطراب في ضربات القلب"
TrLex $$condition source/fr="?(de l' | un | d') asthme" source/en="asthma" fr="de l'asthme" en="asthma" es="asma" ar="الربو"
TrLex $$condition source/fr="?(une | de) (BPCO | bronchite chronique | maladie chronique des bronches) | ?(une | de) bronchopneumopathie chronique ?obstructive" source/en="COPD | chronic bronchitis | chronic obstructive pulmonary disease | chronic obstructive airways disease" fr="une maladie chronique des bronches (BPCO)" en="chronic lung disease (COPD)" es="enfermedad pulmonar crónica (EPOC)" ar="مرض الانسداد الرئوي المزمن"
TrLex $$condition source/fr="?(une | des | de) (maladie | maladies) (des poumons | pulmonaire | pulmonaires) | $des_problèmes (pulmonaires | de poumons) | ?(une | de) (maladie respiratoire | pathologie pulmonaire)" source/en="lung (disease | problems | conditions) | a lung condition | problems with your lungs | (respiratory | pulmonary) (disease | conditions)" fr="une maladie des poumons" en="lung disease" es="una enfermedad de los pulmones" ar="مرض في الرئتين"
TrLex $$condition source/fr="?(de l' | un | d') eczéma | ?(une | de) dermatite atopique" source/en="eczema | atopic dermatitis | atopic eczema" fr="de l'eczéma" en="eczema" es="eccema" ar="الإكزيما"
TrLex $$condition source/fr="?(le | un | de) rhume des foins | ?(une | de) rhinite (saisonnière | pollinique)" source/en="hay fever | hayfever | seasonal (allergies | allergic rhinitis)" fr="le rhume des foins" en="hay fever" es="alergia al polen" ar="حساسية غبار الطلع (حبوب اللقاح)"
TrLex $$condition source/fr="?(du | un | de) psoriasis" source/en="psoriasis" fr="du psoriasis" en="psoriasis" es="psoriasis" ar="الصدفية"
TrLex $$condition source/fr="?(une | des | de) (maladie | maladies) de ?la peau | $des_problèmes de peau | $des_problèmes dermatologiques" source/en="?a skin (disease | diseases | condition | conditions | problem | problems) | dermatological (problems | conditions)" fr="une maladie de peau" en="a skin disease" es="una enfermedad de la piel" ar="مرض جلدي"
TrLex $$condition source/fr="?(des | la | de) (migraine | migraines) | ?(des | de) crises de migraine" source/en="?a migraine | migraines | migraine (headaches | attacks)" fr="des migraines" en="migraines" es="migrañas" ar="الصداع النصفي"
TrLex $$condition source/fr="?(de l' | une | d') épilepsie" source/en="epilepsy | ?a seizure disorder" fr="de l'épilepsie" en="epilepsy" es="epilepsia" ar="الصرع"
TrLex $$condition source/fr="?(une | de la | de) dépression | ?(un | de) (syndrome | épisode) dépressif" source/en="depression | clinical depression | ?a depressive illness" fr="une dépression" en="depression" es="depresión" ar="الاكتئاب"
TrLex $$condition source/fr="?(un | des | de) (trouble | troubles) anxieux" source/en="?an anxiety disorder | anxiety" fr="un trouble anxieux" en="an anxiety disorder" es="un trastorno de ansiedad" ar="اضطراب القلق"
TrLex $$condition source/fr="$des_problèmes (de santé mentale | psychiatrique | psychiatriques | psychologique | psychologiques) | ?(une | de) maladie (mentale | psychiatrique)" source/en="(mental health | psychiatric) (problems | conditions | issues) | (mental | psychiatric) illness | psychological problems | mental health difficulties | problems with your mental health" fr="des problèmes de santé mentale" en="mental health problems" es="problemas de salud mental" ar="مشاكل في الصحة النفسية"
TrLex $$condition source/fr="?(une | de) maladie de la thyroïde | $des_problèmes (de thyroïde | thyroïdien | thyroïdiens) | $des_problèmes à la thyroïde | ?(une | de) dysthyroïdie" source/en="thyroid (disease | problems | trouble) | problems with your thyroid | a thyroid (condition | problem | disorder) | thyroid issues" fr="une maladie de la thyroïde" en="thyroid disease" es="una enfermedad de la tiroides" ar="مرض في الغدة الدرقية"
TrLex $$condition source/fr="?(une | des | de) (maladie | maladies) (des reins | rénale | rénales) | $des_problèmes (de reins | rénaux) | $des_problèmes aux reins" source/en="(kidney | renal) (disease | problems | trouble) | problems with your kidneys | a kidney (condition | problem) | kidney issues" fr="une maladie des reins" en="kidney disease" es="una enfermedad de los riñones" ar="مرض في الكلى"
TrLex $$condition source/fr="?(une | des | de) (maladie | maladies) (du foie | hépatique | hépatiques) | $des_problèmes (de foie | au foie | hépatiques) | ?(une | d') hépatopathie" source/en="liver (disease | problems | trouble) | problems with your liver | a liver (condition | problem) | liver issues" fr="une maladie du foie" en="liver disease" es="una enfermedad del hígado" ar="مرض في الكبد"
TrLex $$condition source/fr="$des_problèmes (de | à la) vésicule ?biliaire" source/en="(gallbladder | gall bladder) (problems | disease | trouble) | problems with your gallbladder" fr="des problèmes de vésicule biliaire" en="gallbladder problems" es="problemas de la vesícula biliar" ar="مشاكل في المرارة"
TrLex $$condition source/fr="?(un | des | d') (ulcère | ulcères) ?(de l'estomac | à l'estomac | gastrique) | ?(un | d') ulcère (d'estomac | gastro-duodénal)" source/en="?a (stomach | gastric | peptic) (ulcer | ulcers) | ?an (ulcer | ulcers) in your stomach" fr="un ulcère de l'estomac" en="a stomach ulcer" es="una úlcera de estómago" ar="قرحة في المعدة"
TrLex $$condition source/fr="?(une | des | de) (maladie | maladies) (des intestins | de l'intestin | intestinale | intestinales) | $des_problèmes intestinaux" source/en="bowel (disease | problems | conditions) | a bowel condition | (intestinal | gut) (disease | conditions)" fr="une maladie des intestins" en="bowel disease" es="una enfermedad del intestino" ar="مرض في الأمعاء"
TrLex $$condition source/fr="?(un | le | des | de) (cancer | cancers) | ?(une | de) tumeur (maligne | cancéreuse)" source/en="(cancer | cancers) | a malignancy" fr="un cancer" en="cancer" es="cáncer" ar="السرطان"
TrLex $$condition source/fr="?(une | de) maladie (des articulations | articulaire | rhumatismale) | ?(des | de) rhumatismes | ?(de l' | d') (arthrite | arthrose)" source/en="arthritis | joint disease | rheumatism" fr="une maladie des articulations" en="arthritis" es="artritis o artrosis" ar="التهاب المفاصل"
TrLex $$condition source/fr="?(de l' | une | d') anémie" source/en="anaemia | anemia | ?a low haemoglobin" fr="de l'anémie" en="anaemia" es="anemia" ar="فقر الدم"
TrLex $$condition source/fr="?(la | une | de) drépanocytose" source/en="sickle cell ?(disease | anaemia)" fr="la drépanocytose" en="sickle cell disease" es="anemia falciforme" ar="فقر الدم المنجلي"
TrLex $$condition source/fr="$des_problèmes de ?la coagulation | ?(une | de) maladie de la coagulation" source/en="?a (?blood clotting | bleeding) (disorder | disorders) | clotting problems | problems with blood clotting" fr="un trouble de la coagulation" en="a blood clotting disorder" es="un trastorno de la coagulación" ar="اضطراب في تخثر الدم"
TrLex $$condition source/fr="?(le | de) VIH" source/en="HIV" fr="le VIH" en="HIV" es="VIH" ar="فيروس نقص المناعة البشرية"
TrLex $$condition source/fr="?(une | d') hépatite" source/en="hepatitis" fr="une hépatite" en="hepatitis" es="hepatitis" ar="التهاب الكبد"
TrLex $$condition source/fr="?(la | une | de) tuberculose" source/en="tuberculosis | TB" fr="la tuberculose" en="tuberculosis" es="tuberculosis" ar="مرض السل"
TrLex $$condition source/fr="?des varices" source/en="varicose veins" fr="des varices" en="varicose veins" es="várices" ar="الدوالي"
TrLex $$condition source/fr="?(un | du | de) glaucome" source/en="glaucoma" fr="un glaucome" en="glaucoma" es="glaucoma" ar="المياه الزرقاء في العين"
TrLex $$condition source/fr="?(de l' | une | d') ostéoporose" source/en="osteoporosis | thinning of the bones" fr="de l'ostéoporose" en="osteoporosis" es="osteoporosis" ar="هشاشة العظام"

# Illnesses that are asked of the past only

TrLex $$past_illness source/fr="?(une | de) crise cardiaque | ?(un | des | d') infarctus ?(du myocarde) | ?(une | d') attaque cardiaque" source/en="?a (heart (attack | attacks) | myocardial infarction) | an MI | a coronary" fr="une crise cardiaque" en="a heart attack" es="un infarto de corazón" ar="نوبة قلبية"
TrLex $$past_illness source/fr="?(un | des | d') (AVC | accident vasculaire cérébral) | une attaque cérébrale" source/en="?a (stroke | strokes | CVA) | ?a cerebrovascular accident" fr="un accident vasculaire cérébral" en="a stroke" es="un derrame o infarto cerebral (ictus)" ar="سكتة دماغية"
TrLex $$past_illness source/fr="?(un | des | de) (caillot | caillots) ?(de sang) | ?(une | de) thrombose" source/en="?a ?blood (clot | clots) | ?a thrombosis" fr="un caillot de sang" en="a blood clot" es="un coágulo de sangre" ar="جلطة دموية"
TrLex $$past_illness source/fr="?(une | des | de) (phlébite | phlébites | thrombose veineuse ?profonde) | ?(un | de) caillot dans (la jambe | les jambes)" source/en="?a (?blood (clot | clots) in (the | your) (leg | legs) | DVT | deep vein thrombosis) | ?a deep venous thrombosis" fr="une phlébite" en="a blood clot in the leg" es="una trombosis en la pierna" ar="جلطة في الساق"
TrLex $$past_illness source/fr="?(une | d') embolie pulmonaire | ?(un | de) caillot dans (le poumon | les poumons)" source/en="?a (?blood (clot | clots) (in | on) (the | your) (lung | lungs) | pulmonary embolism) | a PE | ?a pulmonary embolus" fr="une embolie pulmonaire" en="a blood clot in the lung" es="un coágulo en el pulmón" ar="جلطة في الرئة"
TrLex $$past_illness source/fr="?(des | de) (calculs (dans les reins | aux reins | rénaux) | coliques néphrétiques) | ?(une | de) colique néphrétique | ?(un | de) calcul rénal | ?(une | de) lithiase rénale" source/en="(kidney | renal) stones | renal colic | a kidney stone | stones in your kidneys" fr="des calculs dans les reins" en="kidney stones" es="piedras en los riñones" ar="حصى في الكلى"
TrLex $$past_illness source/fr="?(des | de) calculs (dans la vésicule | biliaires) | ?(une | de) (colique hépatique | lithiase biliaire) | ?(un | de) calcul biliaire" source/en="gallstones | gall stones | biliary colic | stones in your gallbladder" fr="des calculs dans la vésicule" en="gallstones" es="piedras en la vesícula" ar="حصى في المرارة"
TrLex $$past_illness source/fr="?(une | des | d') (infection | infections) (urinaire | urinaires) | ?(une | des | de) (cystite | cystites) | ?(une | d') infection de la vessie" source/en="?a ((urine | urinary | urinary tract | water) (infection | infections) | UTI | UTIs) | cystitis | ?a (bladder | waterworks) (infection | infections)" fr="une infection urinaire" en="a urine infection" es="una infección de orina" ar="التهاب في المسالك البولية"
TrLex $$past_illness source/fr="?(une | des | d') ((infection | infections) sexuellement (transmissible | transmissibles) | IST) | ?(une | de) MST | ?(une | des | de) (maladie | maladies) sexuellement (transmissible | transmissibles)" source/en="?a sexually transmitted (infection | infections | disease | diseases) | ?an (STI | STIs | STD | STDs) | ?a venereal disease" fr="une infection sexuellement transmissible" en="a sexually transmitted infection" es="una infección de transmisión sexual" ar="عدوى منقولة جنسيًا"
TrLex $$past_illness source/fr="?(des | une | d') (otite | otites) | ?(des | d') infections (de l'oreille | des oreilles)" source/en="?an ear (infection | infections) | otitis" fr="des otites" en="ear infections" es="infecciones de oído" ar="التهابات في الأذن"
TrLex $$past_illness source/fr="?(une | de) (pneumonie | pneumopathie)" source/en="?a pneumonia" fr="une pneumonie" en="pneumonia" es="neumonía" ar="التهاب رئوي"
TrLex $$past_illness source/fr="?(le | de) (paludisme | palu) | ?(la | de) malaria" source/en="malaria" fr="le paludisme" en="malaria" es="malaria" ar="الملاريا"

Utterance
Source/fr ?($avez_vous | (faites-vous | $est_ce_que vous faites) | (souffrez-vous | $est_ce_que vous souffrez)) $$condition
Source/fr $êtes_vous (suivi | suivie | connu | connue) pour $$condition
Source/fr (savez-vous | $est_ce_que vous savez) si vous avez $$condition
Source/fr $êtes_vous (atteint | atteinte) $$condition
Source/fr $avez_vous un suivi pour $$condition
Source/fr à votre connaissance $avez_vous $$condition
Source/en ?(do you (have | suffer (from | with)) | have you got | you have | $are_you known to have) ?any $$condition ?(at all)
Source/en (what | how) about $$condition
Source/en (are you being | are you currently) (treated | followed up | monitored) for $$condition
Source/en do you know (if | whether) you (have | suffer from) $$condition
Source/en (I understand | I gather) you (have | suffer from) $$condition
Source/en $are_you living with $$condition
Source/en do you have a diagnosis of $$condition
Target/fr Avez-vous $$condition ?
Target/en Do you have $$condition?
Target/es ¿Tiene $$condition?
Target/ar هل تعاني من $$condition؟
Target/ar/female هل تعانين من $$condition؟
Answer yes/no
EndUtterance

UtteranceTemplate history_ever ILLNESS
Source/fr $avez_vous ?déjà (eu | fait) ILLNESS ?$avant
Source/fr ?$avez_vous $antécédents ILLNESS
Source/fr ($est_ce_que on vous a | vous a-t-on) ?déjà (diagnostiqué | trouvé) ILLNESS
Source/fr ($est_ce_que on vous a | vous a-t-on) déjà dit que vous aviez ILLNESS
Source/fr $avez_vous déjà (souffert | été (soigné | soignée | traité | traitée) pour) ILLNESS
Source/fr $ça vous est déjà arrivé (d'avoir | de faire) ILLNESS
Source/fr (dans votre vie | vous personnellement | vous-même) $avez_vous déjà (eu | fait) ILLNESS
Source/fr ILLNESS dans vos antécédents
Source/en ($have_you_ever | $have_you) (had | suffered from | been diagnosed with | been told you have) ?any ILLNESS ?$before
Source/en ?(do you have | have you got | is there) (a | any) ?(past | previous) history of ILLNESS
Source/en ?any ILLNESS $before
Source/en did you ever have ILLNESS
Source/en has (a doctor | anyone | anybody) ever (told you | said) ?that you (have | had) ILLNESS
Source/en (were you ever | $have_you_ever been) treated for ILLNESS
Source/en (have you yourself | have you personally) ?ever had ILLNESS
Source/en (any | ever had ?any) previous ILLNESS
Source/en ever (had | suffered with | been diagnosed with) ILLNESS
Source/en do you have a background of ILLNESS
Source/en (have you had | did you have) ILLNESS at any (point | time) in your life
Target/fr Avez-vous déjà eu ILLNESS ?
Target/en Have you ever had ILLNESS?
Target/es ¿Ha tenido alguna vez ILLNESS?
Target/ar هل سبق أن عانيتَ من ILLNESS؟
Target/ar/female هل سبق أن عانيتِ من ILLNESS؟
Answer yes/no
EndUtteranceTemplate

UtteranceTemplate history_family ILLNESS
Source/fr $est_ce_que quelqu'un $dans_la_famille (a | a eu | a fait) ILLNESS
Source/fr ?$y_a_t_il ILLNESS dans (votre | la) famille
Source/fr $est_ce_que dans (votre | la) famille il y a ILLNESS
Source/fr ?($avez_vous | $y_a_t_il) ?des antécédents familiaux ILLNESS
Source/fr $y_a_t_il (quelqu'un | des gens | des personnes) $dans_la_famille qui (a | ont | a eu | ont eu | a fait) ILLNESS
Source/fr $est_ce_qu un (membre de votre famille | de vos proches parents) (a | a eu | souffre) ILLNESS
Source/fr ?$y_a_t_il des (cas | antécédents) ILLNESS dans (votre | la) famille
Source/fr dans (votre | la) famille (quelqu'un a ?eu | vous avez | y a-t-il) ILLNESS
Source/fr (côté famille | sur le plan familial | au niveau familial) $y_a_t_il ILLNESS
Source/en (does (anyone | anybody) ?else $in_the_family (have | get | suffer from) | has (anyone | anybody) ?else $in_the_family ?ever (had | got) | anyone $in_the_family with) ?any ILLNESS
Source/en ?(do you have | is there) (a | any) family history of ILLNESS
Source/en ?(is there) ?any ILLNESS $in_the_family
Source/en (does | do) ILLNESS run $in_the_family
Source/en (do | did) any of your (relatives | family members | close family) (have | suffer from) ILLNESS
Source/en (has | have) any of your (relatives | blood relatives | family) (had | been diagnosed with) ILLNESS
Source/en is there (anyone | anybody) in your ?(close | immediate) family (with | who has | who's had | who suffers from) ILLNESS
Source/en (anyone | anybody) $in_the_family (had | have | got | suffer from) ILLNESS
Source/en any (relatives | family members) with ILLNESS
Source/en ?(is there) any history of ILLNESS $in_the_family
Source/en $in_the_family (is there any | has anyone had) ILLNESS
Target/fr Quelqu'un de votre famille a-t-il eu ILLNESS ?
Target/en Has anyone in your family had ILLNESS?
Target/es ¿Alguien de su familia ha tenido ILLNESS?
Target/ar هل عانى أحد أفراد عائلتكَ من ILLNESS؟
Target/ar/female هل عانى أحد أفراد عائلتكِ من ILLNESS؟
Answer yes/no
EndUtteranceTemplate

ApplyTemplate history_ever "$$condition"
ApplyTemplate history_ever "$$past_illness"
ApplyTemplate history_family "$$condition"
ApplyTemplate history_family "$$past_illness"

# Past history

Utterance
Source/fr ?$avez_vous $maladies ?(particuliers | particulières | connus | connues | chroniques | en particulier)
Source/fr ?$avez_vous ?des antécédents ?médicaux ?(particuliers | notables)
Source/fr quels sont vos (antécédents ?médicaux | problèmes de santé)
Source/fr $avez_vous ?déjà eu $maladies ?$avant
Source/fr $êtes_vous (suivi | suivie) pour (quelque chose | une maladie)
Source/fr ?$avez_vous $maladies (comme | par exemple | type) ?(du | le) diabète ?ou ?(de l' | l') (hypertension | asthme)
Source/fr (souffrez-vous | $est_ce_que vous souffrez) (d'une maladie | de maladies | d'une pathologie) ?(chronique | chroniques | particulière | quelconque)
Source/fr $êtes_vous (soigné | soignée | traité | traitée) pour (une maladie | quelque chose) ?(en particulier)
Source/fr (parlez-moi de | $dites_moi | on va parler de | j'aimerais connaître) vos antécédents ?(médicaux | personnels)
Source/fr ($qu_est_ce_que vous avez | vous avez quoi) comme (antécédents | maladies | problèmes de santé)
Source/fr (côté santé | sur le plan médical | au niveau de la santé | dans vos antécédents) ?$y_a_t_il quelque chose ?(de particulier | à signaler)
Source/fr $avez_vous déjà (eu | fait) (des maladies (graves | importantes) | de gros (problèmes | soucis | ennuis | pépins) de santé)
Source/fr ?$avez_vous (des antécédents personnels | des comorbidités | des ennuis de santé | une affection de longue durée)
Source/fr (voyez-vous | $est_ce_que vous voyez) $médecin régulièrement pour (quelque chose | une maladie)
Source/fr ($est_ce_que on vous a | vous a-t-on) déjà (diagnostiqué | découvert) (une maladie | quelque chose)
Source/en ?(do you (have | suffer from) | have you got) any ?(long-term | ongoing | chronic | underlying | known) $illnesses ?(at all | I should know about)
Source/en ?(do you have | is there) any ?(significant | relevant) ?(past | previous) medical history
Source/en ?($have_you had | $have_you_ever had) any $illnesses $before
Source/en ($what_is | $tell_me about) your ?past medical history
Source/en what $illnesses do you have
Source/en do you see $doctor for anything ?regularly
Source/en ?(do you have | have you got) any $illnesses (like | such as | for example) (diabetes | high blood pressure) or (asthma | heart disease | epilepsy | anything like that)
Source/en ?(is there) anything ?(significant | important | of note) in your ?past medical (history | background)
Source/en (are there | do you have) any $illnesses (that | which) (I | we) (should | need to | ought to) (know about | be aware of)
Source/en $have_you_ever (been diagnosed with (anything | any $illnesses) | had any (serious | major | significant) (illnesses | illness | health problems))
Source/en $are_you (being treated | under the doctor | seeing a doctor regularly) for anything
Source/en ?(do you have | have you got) any (pre-existing | existing | background | diagnosed | long-standing | major | serious | significant | past | previous) $illnesses
Source/en (can I ask | I'd like to ask you | can we talk | what) about your ?past medical (history | background)
Source/en (in terms of | with regard to | as for) your ?past medical history ?(is there) anything ?(significant | I should know)
Source/en do you suffer (from | with) anything ?(medically | long-term | normally)
Source/en ?(is there) anything you ?(normally | regularly) see $doctor (for | about)
Source/en ?(do you have) any (comorbidities | problems with your health)
Source/fr vous avez des pépins de santé
Source/fr vous êtes (connu | connue) pour des maladies
Source/fr sur le plan médical vous avez quoi
Target/fr Avez-vous des problèmes de santé ?
Target/en Do you have any medical problems?
Target/es ¿Tiene algún problema de salud?
Target/ar هل لديكَ مشاكل صحية؟
Target/ar/female هل لديكِ مشاكل صحية؟
Target/fa آیا بیماری خاصی دارید؟
Target/sq A keni ndonjë problem shëndetësor?
Target/ti ዝኾነ ናይ ጥዕና ጸገም ኣለካ ድዩ?
Target/ti/female ዝኾነ ናይ ጥዕና ጸገም ኣለኪ ድዩ?
Target/uk У вас є якісь захворювання?
Answer pick-list conditions
Urgent
Key
EndUtterance

Utterance
Source/fr ?(à part ça | en dehors de ça) ?($avez_vous ?eu) d'autres (maladies | pathologies | (problèmes | soucis) de santé | problèmes médicaux | antécédents ?médicaux)
Source/fr (à part | en dehors de | mis à part) (le diabète | l'asthme | la tension | l'hypertension) ?$avez_vous d'autres (maladies | problèmes de santé | antécédents)
Source/fr $êtes_vous (suivi | suivie | soigné | soignée | traité | traitée) pour (autre chose | une autre maladie)
Source/fr ?$y_a_t_il autre chose dans vos antécédents ?médicaux
Source/fr (souffrez-vous | $est_ce_que vous souffrez) (d'une autre maladie | d'autres maladies)
Source/fr ?$avez_vous d'autres (maladies | antécédents | ennuis de santé) (à signaler | que je devrais connaître)
Source/en ?((apart from | other than | besides) that) ?(do you have | have you got | $have_you had) any other ($illnesses | ?past medical history) ?(at all | $before | I should know about)
Source/en ?(do you have | have you got) any other $illnesses (like | such as | for example) (diabetes | high blood pressure) or (asthma | heart disease | anything like that)
Source/en ?(is there) anything else in your ?past medical (history | background)
Source/en (apart from | other than | aside from) (the | your) (asthma | diabetes | blood pressure | eczema) ?(do you have) any other $illnesses
Source/en ?(are there | do you have) any other ?(significant | ongoing | long-term | underlying) $illnesses ?that (I | we) (should | need to) (be aware of | know about)
Source/en (do you see $doctor | $are_you being treated) for anything else
Source/en $have_you been diagnosed with anything else
Source/en do you suffer from any other $illnesses
Source/en any other ailments
Ellipsis/en anything else (medically | health-wise)
Target/fr Avez-vous d'autres problèmes de santé ?
Target/en Do you have any other medical problems?
Target/es ¿Tiene algún otro problema de salud?
Target/ar هل لديكَ مشاكل صحية أخرى؟
Target/ar/female هل لديكِ مشاكل صحية أخرى؟
Answer pick-list conditions
EndUtterance

Option conditions: fr="Du diabète" en="Diabetes" es="Diabetes" ar="السكري" fa="دیابت (بیماری قند)" sq="Diabet" ti="ሕማም ሽኮር" uk="Цукровий діабет"
Option conditions: fr="De l'hypertension" en="High blood pressure" es="Presión arterial alta" ar="ارتفاع ضغط الدم" fa="فشار خون بالا" sq="Tension i lartë" ti="ልዑል ጸቕጢ ደም" uk="Високий тиск"
Option conditions: fr="Une maladie du cœur" en="Heart disease" es="Una enfermedad del corazón" ar="مرض في القلب" fa="بیماری قلبی" sq="Sëmundje zemre" ti="ሕማም ልቢ" uk="Хвороба серця"
Option conditions: fr="De l'asthme ou une maladie des poumons" en="Asthma or lung disease" es="Asma o una enfermedad de los pulmones" ar="الربو أو مرض في الرئتين" fa="آسم یا بیماری ریه" sq="Astmë ose sëmundje mushkërish" ti="ኣዝማ ወይ ሕማም ሳንቡእ" uk="Астма або хвороба легень"
Option conditions: fr="Une maladie des reins" en="Kidney disease" es="Una enfermedad de los riñones" ar="مرض في الكلى" fa="بیماری کلیه" sq="Sëmundje veshkash" ti="ሕማም ኩሊት" uk="Хвороба нирок"
Option conditions: fr="Un accident vasculaire cérébral" en="A stroke" es="Un derrame o infarto cerebral (ictus)" ar="سكتة دماغية" fa="سکتهٔ مغزی" sq="Goditje në tru" ti="ወቕዒ ሓንጎል (ስትሮክ)" uk="Інсульт"
Option conditions: fr="De l'épilepsie" en="Epilepsy" es="Epilepsia" ar="الصرع" fa="صرع" sq="Epilepsi" ti="ሕማም ትግርትያ (ኤፒለፕሲ)" uk="Епілепсія"
Option conditions: fr="Un cancer" en="Cancer" es="Cáncer" ar="السرطان" fa="سرطان" sq="Kancer" ti="መንሽሮ" uk="Рак"
Option conditions: fr="Un problème de santé mentale" en="A mental health problem" es="Un problema de salud mental" ar="مشكلة في الصحة النفسية" fa="مشکل سلامت روان" sq="Problem i shëndetit mendor" ti="ናይ ኣእምሮ ጥዕና ጸገም" uk="Проблема з психічним здоров'ям"

Utterance
Source/fr $êtes_vous en bonne (santé | forme) (d'habitude | habituellement | en général | en temps normal)
Source/fr $êtes_vous en bonne santé
Source/fr (d'habitude | en général | en temps normal | globalement | d'ordinaire) $êtes_vous ?plutôt en bonne santé
Source/fr $êtes_vous quelqu'un (en bonne santé | de bien portant)
Source/fr $avez_vous ?plutôt une bonne santé ?(d'habitude | en général)
Source/fr comment (est | va) votre (santé | état de santé) (en général | d'habitude | habituellement)
Source/fr (vous portez-vous | $est_ce_que vous vous portez) bien (d'habitude | en général)
Source/en $are_you ?(normally | usually | generally | otherwise) (fit and (well | healthy) | healthy | in good health) ?(otherwise | normally | in general)
Source/en $are_you (normally | usually | generally) well
Source/en (how is | how's) your (general | overall) health
Source/en would you (say you're | say you are | consider yourself | describe yourself as) ?(generally | normally) (healthy | fit and well | in good health)
Source/en $are_you ?(normally | generally) a ?(fairly | pretty) (healthy | fit and healthy) person
Source/en (normally | usually | generally | in general) $are_you ?(quite | pretty | fairly) (fit and well | healthy)
Source/en ((how is | how's) your health | how has your health been) (normally | generally | in general | usually)
Source/en (is your health | has your health been) (generally | usually | always) good
Source/en do you (usually | normally | generally) (keep well | keep in good health | enjoy good health)
Source/en (normally | usually | generally | otherwise) fit and (well | healthy)
Source/fr vous êtes en bonne santé habituelle
Source/en do you keep well generally
Target/fr Êtes-vous en bonne santé d'habitude ?
Target/en Are you normally in good health?
Target/es ¿Normalmente tiene buena salud?
Target/ar هل صحتكَ جيدة في العادة؟
Target/ar/female هل صحتكِ جيدة في العادة؟
Answer yes/no
EndUtterance

Utterance
Source/fr ?$êtes_vous diabétique
Source/fr $êtes_vous (connu | connue) ?comme diabétique
Source/fr (savez-vous | $est_ce_que vous savez) si vous êtes diabétique
Source/en ?($are_you ?a) diabetic
Source/en $are_you a known diabetic
Source/en do you know if you're diabetic
Source/fr vous avez du sucre
Source/en do you have sugar problems
Target/fr Avez-vous du diabète ?
Target/en Do you have diabetes?
Target/es ¿Tiene diabetes?
Target/ar هل تعاني من مرض السكري؟
Target/ar/female هل تعانين من مرض السكري؟
Target/fa آیا دیابت (بیماری قند) دارید؟
Target/sq A keni diabet (sëmundjen e sheqerit)?
Target/ti ሕማም ሽኮር ኣለካ ድዩ?
Target/ti/female ሕማም ሽኮር ኣለኪ ድዩ?
Target/uk У вас є цукровий діабет?
Answer yes/no
Urgent
Key
EndUtterance

Utterance
Source/fr $êtes_vous (cardiaque | malade du cœur)
Source/fr ?$avez_vous ?des antécédents (cardiaques | cardiologiques)
Source/fr $avez_vous le cœur (malade | fragile)
Source/fr $êtes_vous (suivi | suivie) pour le cœur
Source/fr ?$avez_vous des (soucis | problèmes | antécédents) (au niveau du cœur | sur le plan cardiaque)
Source/en ?(do you have) any cardiac history
Source/en is there anything wrong with your heart
Source/en $are_you a (heart | cardiac) patient
Source/en ?(do you have) any known (heart | cardiac) (issues | condition | history)
Source/en do you have a bad heart
Source/en any trouble with your ticker
Target/fr Avez-vous une maladie du cœur ?
Target/en Do you have heart disease?
Target/es ¿Tiene una enfermedad del corazón?
Target/ar هل تعاني من مرض في القلب؟
Target/ar/female هل تعانين من مرض في القلب؟
Target/fa آیا بیماری قلبی دارید؟
Target/sq A keni sëmundje zemre?
Target/ti ሕማም ልቢ ኣለካ ድዩ?
Target/ti/female ሕማም ልቢ ኣለኪ ድዩ?
Target/uk У вас є хвороба серця?
Answer yes/no
Urgent
Key
EndUtterance

Utterance
Source/fr $êtes_vous (hypertendu | hypertendue)
Source/fr ($est_ce_que votre tension est | votre tension est-elle) (souvent | habituellement) (trop haute | élevée)
Source/en $are_you hypertensive
Source/en (is | does) your blood pressure (normally high | usually high | run high | tend to be high)
Source/en any blood pressure trouble
Source/en is your blood pressure on the high side
Source/en any trouble with ?your blood pressure
Source/en any trouble with your blood pressure
Target/fr Avez-vous de l'hypertension ?
Target/en Do you have high blood pressure?
Target/es ¿Tiene la presión arterial alta?
Target/ar هل تعاني من ارتفاع ضغط الدم؟
Target/ar/female هل تعانين من ارتفاع ضغط الدم؟
Answer yes/no
EndUtterance

Utterance
Source/fr $êtes_vous asthmatique
Source/fr $êtes_vous (connu | connue) ?comme asthmatique
Source/en $are_you ?an asthmatic
Source/en $are_you (a known asthmatic | an asthma sufferer)
Target/fr Avez-vous de l'asthme ?
Target/en Do you have asthma?
Target/es ¿Tiene asma?
Target/ar هل تعاني من الربو؟
Target/ar/female هل تعانين من الربو؟
Answer yes/no
EndUtterance

Utterance
Source/fr $êtes_vous (immunodéprimé | immunodéprimée)
Source/fr $avez_vous un déficit immunitaire
Source/fr $avez_vous (des défenses immunitaires (faibles | affaiblies) | une immunodépression | une baisse de l'immunité)
Source/en $are_you (immunocompromised | immunosuppressed)
Source/en do you have (a (weak | weakened) | $problems with your) immune system
Source/en ?(do you have) (anything | any condition) that (weakens | affects | suppresses) your immune system
Source/en is your (immune system | immunity) (weak | low | suppressed | compromised)
Source/en any problems with your immune system
Target/fr Vos défenses immunitaires sont-elles affaiblies ?
Target/en Do you have a weak immune system?
Target/es ¿Tiene las defensas bajas?
Target/ar هل لديكَ ضعف في المناعة؟
Target/ar/female هل لديكِ ضعف في المناعة؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr ?(c'est | vous avez) quel type de diabète
Source/fr votre diabète est de quel type
Source/fr (savez-vous | $est_ce_que vous savez) quel type de diabète vous avez
Source/en (what | which) (type | kind | sort) of diabetes ?(do you have | is it | have you got)
Source/en do you know (what | which) (type | kind) of diabetes you have
Target/fr Quel type de diabète avez-vous ?
Target/en Which type of diabetes do you have?
Target/es ¿Qué tipo de diabetes tiene?
Target/ar ما نوع السكري لديكَ؟
Target/ar/female ما نوع السكري لديكِ؟
Answer pick-list diabetes types
EndUtterance

Option diabetes types: fr="Type 1" en="Type 1" es="Tipo 1" ar="النوع 1"
Option diabetes types: fr="Type 2" en="Type 2" es="Tipo 2" ar="النوع 2"
Option diabetes types: fr="Un diabète de grossesse" en="Diabetes of pregnancy" es="Diabetes del embarazo" ar="سكري الحمل"

Utterance
Source/fr ?($est_ce ?(un diabète) de) type 1 ou ?de ?type 2
Source/fr $êtes_vous diabétique de type 1 ou ?de ?type 2
Source/en ?($is_it | do you have) type 1 or ?type 2 ?diabetes
Source/en $are_you ?a type 1 or ?a type 2 ?diabetic
Target/fr Est-ce un diabète de type 1 ou de type 2 ?
Target/en Is it type 1 or type 2 diabetes?
Target/es ¿Es diabetes de tipo 1 o de tipo 2?
Target/ar هل السكري لديكَ من النوع 1 أم من النوع 2؟
Target/ar/female هل السكري لديكِ من النوع 1 أم من النوع 2؟
Answer pick-list diabetes types
EndUtterance

Utterance
Source/fr $est_ce ?bien (contrôlé | équilibré | stabilisé)
Source/fr $est_ce_que (la | cette | votre) maladie est ?bien (contrôlée | équilibrée | stable)
Source/fr $est_ce_que (la | cette | votre) maladie est (bien prise en charge | sous contrôle | maîtrisée | stabilisée)
Source/en ($is_it | is (the | that | your) condition) ?(normally | usually) (well controlled | well-controlled | under ?good control)
Source/en (is that | is the condition) ?(all | quite | fairly) (stable | well managed | kept in check)
Source/en how well controlled is (it | that)
Target/fr Cette maladie est-elle bien contrôlée ?
Target/en Is that condition well controlled?
Target/es ¿Esa enfermedad está bien controlada?
Target/ar هل هذا المرض تحت السيطرة؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($est_ce_que votre diabète est | votre diabète est-il) ?bien (contrôlé | équilibré)
Source/fr $est_ce_que vos glycémies sont (bonnes | stables | équilibrées)
Source/fr comment (va | se porte) votre diabète
Source/en (is your diabetes | are your ?blood sugars) ?(normally | usually) (well controlled | under ?good control)
Source/en (how is | how's) your (diabetes | diabetic | blood sugar | sugar) control
Source/en how (are your ?blood sugars | have your ?blood sugars been)
Source/en is your diabetes (stable | well managed)
Target/fr Votre diabète est-il bien contrôlé ?
Target/en Is your diabetes well controlled?
Target/es ¿Su diabetes está bien controlada?
Target/ar هل السكري لديكَ تحت السيطرة؟
Target/ar/female هل السكري لديكِ تحت السيطرة؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($est_ce_que votre asthme est | votre asthme est-il) ?bien (contrôlé | équilibré)
Source/fr ($est_ce_que votre asthme est | votre asthme est-il) (stable | stabilisé | sous contrôle | maîtrisé)
Source/en (is your asthma | your asthma is) ?(normally | usually) (well controlled | under ?good control)
Source/en (how is | how's) your asthma (control | normally | generally)
Source/en how well (controlled | managed) is your asthma
Source/en is your asthma (stable | well managed)
Source/en is your asthma behaving itself
Source/en how's your asthma been
Target/fr Votre asthme est-il bien contrôlé ?
Target/en Is your asthma well controlled?
Target/es ¿Su asma está bien controlada?
Target/ar هل الربو لديكَ تحت السيطرة؟
Target/ar/female هل الربو لديكِ تحت السيطرة؟
Answer yes/no
EndUtterance

Utterance
Source/fr quand ($ça a | cela a-t-il) été diagnostiqué
Source/fr (de quand date | à quand remonte) le diagnostic
Source/fr $depuis_quand $avez_vous cette maladie
Source/fr ($est_ce_que on vous l'a | ça a été) (diagnostiqué | découvert) (quand | il y a combien de temps)
Source/fr quand $est_ce_que le diagnostic a été posé
Source/en (when | how long ago) (were you | was (it | that)) diagnosed ?(with (it | that))
Source/en $how_long have you had (that | this | the) condition
Source/en when did (they | the doctors) (diagnose | pick up on) (it | that)
Source/en when (did you get the diagnosis | was the diagnosis made)
Target/fr Depuis combien de temps cette maladie est-elle connue ?
Target/en How long ago was that condition diagnosed?
Target/es ¿Hace cuánto tiempo le diagnosticaron esa enfermedad?
Target/ar منذ متى تم تشخيص هذا المرض؟
Answer duration
EndUtterance

Utterance
Source/fr ($êtes_vous (suivi | suivie) par | (voyez-vous | $est_ce_que vous voyez)) un ?autre spécialiste ?(pour ça)
Source/fr $avez_vous un suivi (spécialisé | à l'hôpital)
Source/fr ($est_ce_qu un spécialiste vous suit | $êtes_vous (suivi | suivie) à l'hôpital) ?(pour ça)
Source/en (do you see | $are_you (seeing | under ?(the care of) | followed ?up by)) (a | any) (specialist | specialists | consultant | hospital (doctor | doctors)) ?(for (it | that))
Source/en $are_you under (the hospital | a hospital team | a specialist clinic) ?(for (it | that))
Source/en (does a specialist | do the hospital) (look after | keep an eye on | follow) (you | that)
Target/fr Êtes-vous suivi par un spécialiste ?
Target/fr/female Êtes-vous suivie par un spécialiste ?
Target/en Are you under the care of a specialist?
Target/es ¿Le hace seguimiento algún especialista?
Target/ar هل يتابع حالتكَ طبيب مختص؟
Target/ar/female هل يتابع حالتكِ طبيب مختص؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($êtes_vous (suivi | suivie) par | (voyez-vous | $est_ce_que vous voyez) | $avez_vous) un cardiologue
Source/fr $avez_vous un suivi cardiologique
Source/fr $êtes_vous (suivi | suivie) en (cardiologie | cardio)
Source/en (do you (see | have) | $are_you (seeing | under ?(the care of))) a (cardiologist | heart (doctor | specialist))
Source/en ($are_you under | do you see | $are_you known to) (cardiology | the heart clinic | the cardiac team)
Target/fr Êtes-vous suivi par un cardiologue ?
Target/fr/female Êtes-vous suivie par un cardiologue ?
Target/en Are you under the care of a heart doctor?
Target/es ¿Le hace seguimiento un cardiólogo?
Target/ar هل يتابع حالتكَ طبيب قلب؟
Target/ar/female هل يتابع حالتكِ طبيب قلب؟
Answer yes/no
EndUtterance

Utterance
Source/fr (à quand remonte | de quand date | c'était quand) votre (dernier (contrôle ?médical | bilan de santé) | dernière (consultation | visite médicale))
Source/fr quand $avez_vous vu $médecin pour la dernière fois
Source/fr la dernière fois que vous avez (vu $médecin | consulté) c'était quand
Source/fr ça fait combien de temps depuis votre (dernier contrôle | dernière consultation)
Source/en (when was your last | when did you last have a) (check-up | checkup | review)
Source/en when did you last see $doctor
Source/en when was the last time you (saw $doctor | had a (check-up | health check | physical))
Source/en how long (is it | has it been) since your last (check-up | health check | medical | review)
Source/fr votre dernier check-up (date de | remonte à) quand
Target/fr À quand remonte votre dernier contrôle médical ?
Target/en How long ago was your last check-up?
Target/es ¿Hace cuánto tiempo fue su última revisión médica?
Target/ar منذ متى كان آخر فحص طبي لكَ؟
Target/ar/female منذ متى كان آخر فحص طبي لكِ؟
Answer duration
EndUtterance

Utterance
Source/fr (vous a-t-on | $est_ce_que on vous a) (pris | mesuré | contrôlé) la tension ?$récemment
Source/fr $avez_vous (fait contrôler | mesuré | pris) votre tension ?$récemment
Source/fr $est_ce_que votre tension a été (prise | vérifiée | contrôlée) $récemment
Source/en ($have_you had your blood pressure | has your blood pressure been) (checked | measured | taken) ?$recently
Source/en has (anyone | a nurse | your GP) (checked | taken | measured) your blood pressure $recently
Source/en any recent (blood pressure | BP) (checks | readings)
Source/en has anyone checked your bp (lately | recently)
Target/fr Vous a-t-on mesuré la tension récemment ?
Target/en Has your blood pressure been checked recently?
Target/es ¿Le han medido la presión arterial últimamente?
Target/ar هل تم قياس ضغط دمكَ مؤخرًا؟
Target/ar/female هل تم قياس ضغط دمكِ مؤخرًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (fait | eu) (une prise de sang | un bilan sanguin | des analyses de sang) ?$récemment
Source/fr ($est_ce_que on vous a | vous a-t-on) fait (une prise de sang | un bilan biologique) ?$récemment
Source/fr ?$avez_vous (une prise de sang récente | un bilan sanguin récent)
Source/en $have_you had (a blood test | any (blood tests | bloods)) ?done ?$recently
Source/en any recent (blood tests | bloods)
Source/en $have_you had (your bloods (checked | taken | done) | any blood (taken | work ?done)) ?$recently
Source/en has anyone (taken | checked | tested) your (blood | bloods) $recently
Target/fr Avez-vous fait une prise de sang récemment ?
Target/en Have you had a blood test recently?
Target/es ¿Le han hecho un análisis de sangre últimamente?
Target/ar هل أجريتَ تحليل دم مؤخرًا؟
Target/ar/female هل أجريتِ تحليل دم مؤخرًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous ?déjà été (opéré | opérée) ?(de quelque chose | $avant)
Source/fr $avez_vous ?déjà (eu | subi) (une | des) (opération | opérations | chirurgie | chirurgies | (intervention | interventions) ?(chirurgicale | chirurgicales))
Source/fr ?$avez_vous ?des antécédents chirurgicaux
Source/fr (vous a-t-on | $est_ce_que on vous a) déjà (opéré | opérée)
Source/fr $êtes_vous déjà (passé | passée) (sur le billard | au bloc ?opératoire)
Source/fr (vous êtes-vous | $est_ce_que vous vous êtes) déjà fait opérer ?(de quelque chose)
Source/fr $ça vous est déjà arrivé (d'être (opéré | opérée) | de vous faire opérer)
Source/fr des (opérations | chirurgies | interventions chirurgicales) ?($avant | dans votre vie)
Source/fr (sur le plan chirurgical | côté chirurgie | au niveau chirurgical) ?$avez_vous (des antécédents | quelque chose)
Source/fr déjà (opéré | opérée)
Source/en ($have_you_ever | $have_you) had (an operation | ?any (operations | surgery | surgeries)) ?$before
Source/en any ?(previous | past) (operations | surgery | surgeries | surgical history) ?$before
Source/en $have_you_ever been operated on
Source/en do you have any ?past surgical history
Source/en $have_you_ever (undergone | needed | had to have) (surgery | an operation | any surgical procedures)
Source/en $have_you_ever (been | gone) under the knife
Source/en ?($have_you had) any (ops | surgical procedures | major operations | major surgery) ?$before
Source/en ever had (an operation | any operations | surgery | anything operated on)
Source/en (what | how) about (operations | surgery | surgeries) ?$before
Source/en $have_you had any (kind | sort | type) of (surgery | operation) ?(in your life | $before)
Source/en did you ever have (an operation | surgery)
Target/fr Avez-vous déjà été opéré ?
Target/fr/female Avez-vous déjà été opérée ?
Target/en Have you ever had an operation?
Target/es ¿Lo han operado alguna vez?
Target/es/female ¿La han operado alguna vez?
Target/ar هل سبق أن أُجريت لكَ عملية جراحية؟
Target/ar/female هل سبق أن أُجريت لكِ عملية جراحية؟
Target/fa آیا تا به حال عمل جراحی شده‌اید؟
Target/sq A jeni operuar ndonjëherë?
Target/ti መጥባሕቲ ተገይሩልካ ይፈልጥ ዶ?
Target/ti/female መጥባሕቲ ተገይሩልኪ ይፈልጥ ዶ?
Target/uk Вам коли-небудь робили операцію?
Answer yes/no
Urgent
Key
EndUtterance

Utterance
Source/fr ?($avez_vous (eu | subi)) d'autres (opérations | chirurgies | interventions)
Source/fr $avez_vous été (opéré | opérée) d'autre chose
Source/fr (à part ça | en dehors de ça) $avez_vous déjà été (opéré | opérée)
Source/fr ?$avez_vous d'autres antécédents chirurgicaux
Source/en ?($have_you had) any other (operations | surgery | surgeries)
Source/en (apart from | other than | besides) that ?($have_you had) any ?other (operations | surgery | ops)
Source/en $have_you (had anything else operated on | been operated on for anything else)
Source/fr d'autres interventions chirurgicales
Target/fr Avez-vous eu d'autres opérations ?
Target/en Have you had any other operations?
Target/es ¿Le han hecho otras operaciones?
Target/ar هل أُجريت لكَ عمليات جراحية أخرى؟
Target/ar/female هل أُجريت لكِ عمليات جراحية أخرى؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (été (opéré | opérée) | (eu | subi) une (opération | chirurgie | intervention)) $récemment
Source/fr ?une (chirurgie | opération) récente
Source/fr ($est_ce_que on vous a (opéré | opérée) | $est_ce_que vous vous êtes fait opérer) ($récemment | il y a peu ?(de temps))
Source/en $have_you had (an operation | ?any (operations | surgery)) $recently
Source/en ?($have_you had) any recent (operations | surgery)
Source/en $have_you (been operated on | undergone surgery | had any (ops | surgical procedures)) $recently
Source/en $have_you (just | recently) had (an operation | surgery)
Target/fr Avez-vous été opéré récemment ?
Target/fr/female Avez-vous été opérée récemment ?
Target/en Have you had an operation recently?
Target/es ¿Lo han operado recientemente?
Target/es/female ¿La han operado recientemente?
Target/ar هل أُجريت لكَ عملية جراحية مؤخرًا؟
Target/ar/female هل أُجريت لكِ عملية جراحية مؤخرًا؟
Answer yes/no
Urgent
EndUtterance

TrLex $$operated source/fr="du ventre | de l'abdomen | au ventre | à l'abdomen" source/en="belly | tummy | abdomen | stomach area" fr="du ventre" en="belly" es="del abdomen" ar="البطن"
TrLex $$operated source/fr="du cœur | au cœur" source/en="heart" fr="du cœur" en="heart" es="del corazón" ar="القلب"
TrLex $$operated source/fr="du dos | de la colonne | au dos | de la colonne vertébrale | du rachis" source/en="back | spine" fr="du dos" en="back" es="de la espalda" ar="الظهر"
TrLex $$operated source/fr="de la vésicule ?biliaire" source/en="gallbladder | gall bladder" fr="de la vésicule biliaire" en="gallbladder" es="de la vesícula biliar" ar="المرارة"

Utterance
Source/fr $avez_vous ?déjà (été (opéré | opérée) | eu une (opération | chirurgie)) $$operated
Source/fr ($est_ce_que on vous a | vous a-t-on) déjà (opéré | opérée) $$operated
Source/fr $avez_vous déjà subi une (intervention | opération) $$operated
Source/en ?(($have_you_ever | $have_you) had) (an operation | ?any (operations | surgery)) (on | to) your $$operated ?$before
Source/en ($have_you_ever | $have_you) had ?any $$operated surgery
Source/en has your $$operated ever been operated on
Source/en any (previous | past) $$operated (surgery | operations)
Target/fr Avez-vous déjà été opéré $$operated ?
Target/fr/female Avez-vous déjà été opérée $$operated ?
Target/en Have you ever had an operation on your $$operated?
Target/es ¿Lo han operado alguna vez $$operated?
Target/es/female ¿La han operado alguna vez $$operated?
Target/ar هل سبق أن أُجريت لكَ عملية جراحية في $$operated؟
Target/ar/female هل سبق أن أُجريت لكِ عملية جراحية في $$operated؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous ?déjà (été (opéré | opérée) de (l'appendicite | l'appendice) | eu une appendicectomie)
Source/fr $est_ce_que on vous a (enlevé | retiré) l'appendice
Source/fr (vous êtes-vous | $est_ce_que vous vous êtes) fait (opérer de l'appendicite | enlever l'appendice)
Source/fr $êtes_vous (appendicectomisé | appendicectomisée)
Source/en $have_you had (your appendix (out | removed | taken out) | an (appendicectomy | appendectomy))
Source/en (has your appendix been | was your appendix) (removed | taken out)
Source/en (did they take out your appendix | $have_you been operated on for appendicitis)
Source/en have you had your appendix whipped out
Target/fr Vous a-t-on enlevé l'appendice ?
Target/en Have you had your appendix removed?
Target/es ¿Le han quitado el apéndice?
Target/ar هل استُؤصلت لديكَ الزائدة الدودية؟
Target/ar/female هل استُؤصلت لديكِ الزائدة الدودية؟
Answer yes/no
EndUtterance

Utterance
Source/fr (vous a-t-on | $est_ce_que on vous a) (enlevé | retiré) la vésicule ?biliaire
Source/fr $avez_vous eu une cholécystectomie
Source/fr (vous êtes-vous | $est_ce_que vous vous êtes) fait (enlever | retirer) la vésicule ?biliaire
Source/en $have_you had (your (gallbladder | gall bladder) (out | removed | taken out) | a cholecystectomy)
Source/en (has your gallbladder been | was your gallbladder) (removed | taken out)
Target/fr Vous a-t-on enlevé la vésicule biliaire ?
Target/en Have you had your gallbladder removed?
Target/es ¿Le han quitado la vesícula biliar?
Target/ar هل استُؤصلت لديكَ المرارة؟
Target/ar/female هل استُؤصلت لديكِ المرارة؟
Answer yes/no
EndUtterance

Utterance
Source/fr de quoi $avez_vous été (opéré | opérée)
Source/fr ?(vous avez été) (opéré | opérée) de quoi
Source/fr ?(c'était) quelle opération
Source/fr ($qu_est_ce_que vous avez eu | c'était quoi) comme (opération | intervention | chirurgie)
Source/fr on vous a (opéré | opérée) de quoi
Source/en (what | which) (operation | operations | surgery) (did you have | have you had | was it)
Source/en (what was the (operation | surgery) for | where was the operation)
Source/en what (did they operate on | were you operated on for)
Source/en what (kind | sort | type) of (operation | surgery) (was (it | that) | did you have)
Target/fr De quelle partie du corps avez-vous été opéré ?
Target/fr/female De quelle partie du corps avez-vous été opérée ?
Target/en Which part of your body was operated on?
Target/es ¿De qué parte del cuerpo lo operaron?
Target/es/female ¿De qué parte del cuerpo la operaron?
Target/ar في أي جزء من جسمكَ أُجريت العملية؟
Target/ar/female في أي جزء من جسمكِ أُجريت العملية؟
Answer body map
EndUtterance

Utterance
Source/fr $avez_vous ?déjà été (hospitalisé | hospitalisée) ?$avant
Source/fr ?($avez_vous ?déjà eu) des hospitalisations
Source/fr $avez_vous déjà (fait un séjour | séjourné) à l'hôpital
Source/fr $ça vous est déjà arrivé d'être (hospitalisé | hospitalisée)
Source/fr ?$avez_vous des antécédents d'hospitalisation
Source/fr ($est_ce_que on vous a | vous a-t-on) déjà (gardé | gardée) à l'hôpital
Source/en ($have_you_ever | $have_you) been (admitted ?((to | in) ?the hospital) | in ?the hospital | hospitalised) ?$before
Source/en any ?previous hospital (admissions | stays)
Source/en $have_you_ever (stayed | had to stay | been kept) in ?the hospital ?overnight
Source/en $have_you_ever (been an inpatient | been hospitalized | ended up in hospital | needed admitting)
Source/en ?($have_you had) any (hospitalisations | hospitalizations | admissions to hospital | stays in hospital) ?$before
Source/en ever been (admitted to | in) hospital ?(for anything)
Target/fr Avez-vous déjà été hospitalisé ?
Target/fr/female Avez-vous déjà été hospitalisée ?
Target/en Have you ever been admitted to hospital?
Target/es ¿Ha estado hospitalizado alguna vez?
Target/es/female ¿Ha estado hospitalizada alguna vez?
Target/ar هل سبق أن أقمتَ في المستشفى للعلاج؟
Target/ar/female هل سبق أن أقمتِ في المستشفى للعلاج؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous ?déjà été (hospitalisé | hospitalisée) (pour | à cause de) (ça | cela)
Source/fr $ça a déjà nécessité une hospitalisation
Source/fr $avez_vous déjà (séjourné | dû rester) à l'hôpital (pour | à cause de) ça
Source/en ($have_you_ever (been (admitted ?(to hospital) | in hospital) | had to stay in hospital) | did you ?ever (need | have) to stay in hospital) (for | with | because of) (it | this | that)
Source/en has (it | this | that) ever (put | landed) you in hospital
Source/en $have_you_ever (been hospitalised | ended up in hospital | needed admitting) (for | with | because of) (it | this | that)
Target/fr Avez-vous déjà été hospitalisé pour cela ?
Target/fr/female Avez-vous déjà été hospitalisée pour cela ?
Target/en Have you ever been admitted to hospital for this?
Target/es ¿Ha estado hospitalizado alguna vez por esto?
Target/es/female ¿Ha estado hospitalizada alguna vez por esto?
Target/ar هل سبق أن أقمتَ في المستشفى بسبب هذا؟
Target/ar/female هل سبق أن أقمتِ في المستشفى بسبب هذا؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous été (hospitalisé | hospitalisée) $récemment
Source/fr ?une hospitalisation récente
Source/fr (sortez-vous | $est_ce_que vous sortez) (de l'hôpital | d'une hospitalisation)
Source/fr $avez_vous (séjourné | fait un séjour) à l'hôpital $récemment
Source/en $have_you been (in | admitted to) hospital $recently
Source/en any recent ?hospital admissions
Source/en $have_you (just | recently) (come out of | been discharged from | been in) hospital
Source/en any recent (hospital stays | stays in hospital | hospitalisations)
Target/fr Avez-vous été hospitalisé récemment ?
Target/fr/female Avez-vous été hospitalisée récemment ?
Target/en Have you been in hospital recently?
Target/es ¿Ha estado hospitalizado recientemente?
Target/es/female ¿Ha estado hospitalizada recientemente?
Target/ar هل أقمتَ في المستشفى للعلاج مؤخرًا؟
Target/ar/female هل أقمتِ في المستشفى للعلاج مؤخرًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous ?déjà été ?(hospitalisé | hospitalisée) en (soins intensifs | réanimation | réa)
Source/fr $avez_vous déjà fait un séjour en (réanimation | réa | soins intensifs)
Source/en ($have_you_ever (been (in | to | admitted to) | needed) | did you ever (need | go to)) (intensive care | the intensive care unit | ICU | ITU)
Source/en any ?previous (ICU | ITU | intensive care | critical care) (admissions | stays)
Source/en $have_you_ever ended up in (intensive care | ICU | ITU)
Source/fr vous êtes déjà allé en réa
Source/en ?(have you) ever ended up in intensive care
Source/en ever been in (icu | itu)
Target/fr Avez-vous déjà été en soins intensifs ?
Target/en Have you ever been in intensive care?
Target/es ¿Ha estado alguna vez en cuidados intensivos?
Target/ar هل سبق أن دخلتَ العناية المركزة؟
Target/ar/female هل سبق أن دخلتِ العناية المركزة؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((aviez-vous | $est_ce_que vous aviez) | $avez_vous eu) (ça | cela) (dans (votre | l') enfance | étant enfant | quand vous étiez (enfant | petit | petite))
Source/fr (petit | petite | enfant) vous aviez déjà ça
Source/en (did you (have | get) | $have_you had) (it | this | that) (as a (child | kid) | in childhood | when you were (a child | young | little))
Source/en did you (suffer from | use to get) (it | this) (as a child | growing up | as a youngster)
Target/fr Aviez-vous cela dans votre enfance ?
Target/en Did you have this as a child?
Target/es ¿Tuvo esto en su infancia?
Target/ar هل عانيتَ من هذا في طفولتكَ؟
Target/ar/female هل عانيتِ من هذا في طفولتكِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce_que vos (vaccins | vaccinations) sont à jour
Source/fr $êtes_vous à jour (de | dans) vos (vaccins | vaccinations)
Source/fr ($est_ce_que votre carnet de vaccination est | les vaccins sont) à jour
Source/fr $avez_vous ?bien fait tous vos (vaccins | rappels)
Source/fr (côté | au niveau des | pour les) vaccins $êtes_vous à jour
Source/en are your (vaccinations | vaccines | jabs | immunisations) up to date
Source/en $are_you up to date with ?all your (vaccinations | vaccines | jabs | immunisations)
Source/en $have_you had all ?of your ?(routine | usual | childhood) (vaccinations | vaccines | jabs | shots | immunisations)
Source/en ?all up to date (with | on) your (vaccinations | jabs | shots | immunizations | boosters)
Source/fr vous êtes en ordre de (vaccination | vaccins)
Target/fr Vos vaccins sont-ils à jour ?
Target/en Are your vaccinations up to date?
Target/es ¿Tiene las vacunas actualizadas?
Target/ar هل تلقيتَ كل التطعيمات اللازمة؟
Target/ar/female هل تلقيتِ كل التطعيمات اللازمة؟
Answer yes/no
EndUtterance

Utterance
Source/fr combien (pesez-vous | $est_ce_que vous pesez)
Source/fr vous pesez combien
Source/fr (quel est | (connaissez-vous | $est_ce_que vous connaissez)) votre poids
Source/fr vous faites quel poids
Source/fr quel poids (pesez-vous | faites-vous)
Source/fr $dites_moi (votre poids | combien vous pesez)
Source/en (how much | what) do you weigh
Source/en ($what_is | do you know) your weight
Source/en (do you know | $tell_me) ?roughly (how much | what) you weigh
Source/en how heavy are you
Source/en $what_is your (current | approximate) weight
Source/fr vous pesez dans les combien
Target/fr Combien pesez-vous ?
Target/en How much do you weigh?
Target/es ¿Cuánto pesa?
Target/ar كم وزنكَ؟
Target/ar/female كم وزنكِ؟
Answer number weight
EndUtterance

Utterance
Source/fr combien (mesurez-vous | $est_ce_que vous mesurez)
Source/fr vous mesurez combien
Source/fr quelle est votre taille
Source/fr (vous faites quelle taille | $dites_moi (votre taille | combien vous mesurez))
Source/fr (connaissez-vous | $est_ce_que vous connaissez) votre taille
Source/en ($what_is | do you know) your height
Source/en do you know how tall you are
Source/en (what height are you | roughly how tall are you | $tell_me (your height | how tall you are))
Source/fr vous êtes (grand | grande) comment
Target/fr Combien mesurez-vous ?
Target/en How tall are you?
Target/es ¿Cuánto mide?
Target/ar كم طولكَ؟
Target/ar/female كم طولكِ؟
Answer number height
EndUtterance

# Medicines

Utterance
Source/fr $prenez_vous (des médicaments | un traitement | des traitements) ?(régulièrement | habituellement | d'habitude | $en_ce_moment | à la maison | au long cours | particuliers)
Source/fr ($avez_vous | (suivez-vous | $est_ce_que vous suivez)) (un traitement | des traitements) ?(habituel | habituels | de fond | en cours | au long cours | $en_ce_moment)
Source/fr $êtes_vous sous traitement
Source/fr des (médicaments | traitements) ?habituels
Source/fr $prenez_vous des médocs ?(régulièrement | $en_ce_moment)
Source/fr $prenez_vous (des médicaments | un traitement | quelque chose) (de façon régulière | de manière habituelle)
Source/fr $avez_vous (des médicaments | un traitement) (à prendre | que vous prenez) ?(régulièrement)
Source/fr $avez_vous un traitement (régulier | chronique | particulier | médical | médicamenteux | à la maison | personnel)
Source/fr ($est_ce_que votre médecin vous prescrit | $est_ce_que on vous prescrit) (des médicaments | un traitement) ?régulièrement
Source/fr (côté | au niveau des | question | pour les) (médicaments | traitements) vous (prenez | avez) quelque chose
Source/fr $êtes_vous sous (médicaments | médication | traitement médical) ?$en_ce_moment
Source/fr $y_a_t_il des médicaments que vous prenez (régulièrement | habituellement)
Source/fr (d'habitude | en ce moment | actuellement) $prenez_vous (des médicaments | un traitement)
Source/en $do_you_take ?any ?(regular | prescribed | prescription | long-term) (medicine | medicines | medication | medications | meds) ?(at all | regularly | on a regular basis | $at_the_moment)
Source/en (any ?regular | regular) (medicine | medicines | medication | medications | meds)
Source/en do you take anything regularly
Source/en $do_you_take any ?(regular | prescribed) pills ?(at all | regularly | $at_the_moment)
Source/en $do_you_take any (medicines | medication | medications) (prescribed by | from) $doctor
Source/en $do_you_take any (pills | medication | medicines) (or inhalers | inhalers or creams | or injections | of any kind | for anything)
Source/en (do you have | have you got | $are_you on) (any repeat prescriptions | anything on repeat ?prescription | anything on prescription)
Source/en ($are_you prescribed | does $doctor prescribe you) (anything | any medication) ?regularly
Source/en (is there anything | are there any (medicines | medications)) ?that you take (regularly | on a regular basis)
Source/en (what about | how about | in terms of) ?regular (medication | medications | medicines | meds) ?(do you take any)
Source/en (medication-wise | medication wise) (do you take | are you on) anything
Source/en (on | taking) any ?regular (medication | medications | meds) ?(at all | $at_the_moment)
Source/en can I ?just (ask | check) (if | whether) (you take | you're on | you're taking) any ?regular (medication | medications | medicines)
Source/en $are_you on any ?(regular | long-term) treatment ?$at_the_moment
Source/fr vous avez une médication habituelle
Source/fr vous avez des médocs à prendre
Source/en anything on repeat prescription
Source/en ?(are you on) anything on repeat prescription
Source/en do you take anything day to day
Target/fr Prenez-vous des médicaments ?
Target/en Do you take any medicines?
Target/es ¿Toma algún medicamento?
Target/ar هل تأخذ أي أدوية؟
Target/ar/female هل تأخذين أي أدوية؟
Target/fa آیا دارویی مصرف می‌کنید؟
Target/sq A merrni ndonjë ilaç?
Target/ti ዝኾነ መድሃኒት ትወስድ ዶ?
Target/ti/female ዝኾነ መድሃኒት ትወስዲ ዶ?
Target/uk Ви приймаєте якісь ліки?
Answer yes/no
Urgent
Key
EndUtterance

Utterance
Source/fr ?(à part ça) ?$prenez_vous d'autres (médicaments | traitements)
Source/fr $prenez_vous autre chose
Source/fr (en dehors de ça | en plus de ça | mis à part ça) $prenez_vous (des médicaments | autre chose | un autre traitement)
Source/fr $avez_vous (un autre traitement | d'autres traitements | d'autres médicaments) ?(en cours | à côté)
Source/fr $prenez_vous (autre chose | quelque chose d'autre) comme (médicament | médicaments | traitement)
Source/en ?((apart from | other than) that) ?$do_you_take any other ?regular (medicine | medicines | medication | medications | meds) ?(at all)
Source/en ($do_you_take | taking) anything else ?(at all)
Source/en (apart from | other than | aside from | besides) (that | those | the inhalers | the pill | the painkillers) $do_you_take any ?other (pills | medicines)
Source/en ?$do_you_take any other ?(regular | prescribed) (pills | prescriptions)
Source/en is there anything else ?that you (take | are taking | are prescribed) ?regularly
Source/en $are_you (on | prescribed) anything else ?(regularly | from $doctor)
Source/en $do_you_take any (medication | medicines) (apart from | besides | on top of | as well as) (that | those)
Target/fr Prenez-vous d'autres médicaments ?
Target/en Do you take any other medicines?
Target/es ¿Toma algún otro medicamento?
Target/ar هل تأخذ أدوية أخرى؟
Target/ar/female هل تأخذين أدوية أخرى؟
Answer yes/no
EndUtterance

Utterance
Source/fr (quels (médicaments | traitements) | quel traitement) $prenez_vous
Source/fr (quel est votre traitement ?habituel | quels sont vos (médicaments | traitements))
Source/fr ($qu_est_ce_que vous prenez | vous prenez quoi) comme (médicament | médicaments | traitement | traitements)
Source/fr $dites_moi (quels médicaments vous prenez | ce que vous prenez comme (traitement | médicaments))
Source/fr (c'est quoi | en quoi consiste) votre traitement ?(habituel | actuel | de fond)
Source/fr (pouvez-vous | $est_ce_que vous pouvez) me (citer | énumérer | donner la liste de) vos (médicaments | traitements)
Source/fr ($qu_est_ce_que vous avez | vous avez quoi) comme (traitement | traitements | médicaments)
Source/fr vous (prenez quels médicaments | êtes sous quel traitement)
Source/fr $qu_est_ce_que vous prenez (d'habitude | habituellement)
Source/en (what | which) ?regular (medicine | medicines | medication | medications | meds) (do you take | are you (on | taking)) ?(regularly | $at_the_moment)
Source/en what do you ?(normally | usually) take
Source/en (what | which) pills (do you take | are you on | are you taking) ?(regularly | $at_the_moment)
Source/en (can | could) you (list | name | run me through | talk me through | go through) your ?(regular | current) (medicines | medication | medications)
Source/en $tell_me (what | which) (medicines | medication | medications) (you take | you're on | you're taking)
Source/en what (are you | have you been) prescribed ?(regularly | $at_the_moment)
Source/en what are your (regular | current | usual) (medicines | medications | meds)
Source/en $what_is on your repeat prescription
Source/fr c'est quoi la liste de vos médicaments
Source/en what are you on at the moment
Ellipsis/fr ?et (lesquels | lequel | quoi comme médicaments)
Ellipsis/en ?and which ?(one | ones)
Target/fr Quels médicaments prenez-vous ?
Target/en Which medicines do you take?
Target/es ¿Qué medicamentos toma?
Target/ar ما الأدوية التي تأخذها؟
Target/ar/female ما الأدوية التي تأخذينها؟
Answer pick-list medicines
Urgent
EndUtterance

Utterance
Source/fr ($qu_est_ce_que vous avez pris | vous avez pris quoi) ?(comme médicament)
Source/fr (quel médicament | lequel) $avez_vous pris
Source/fr $qu_est_ce_que vous avez (essayé | pris) comme (antidouleur | traitement)
Source/fr vous avez pris (quel médicament | quels médicaments | lequel)
Source/fr c'est quoi (que | le médicament que) vous avez pris
Source/en (what | which) ?(medicine | medication) (did you (take | try) | have you (taken | tried | been taking)) ?(for (it | this | that) | so far)
Source/en what (exactly did you take | was it ?that you took | have you been using for it)
Source/en (what | which) (pills | painkiller | painkillers) (did you take | have you (taken | tried))
Source/en $tell_me what (you took | you've taken)
Target/fr Qu'avez-vous pris ?
Target/en What did you take?
Target/es ¿Qué tomó?
Target/ar ماذا أخذتَ؟
Target/ar/female ماذا أخذتِ؟
Answer pick-list medicines
EndUtterance

Option medicines: fr="Du paracétamol" en="Paracetamol" es="Paracetamol" ar="الباراسيتامول"
Option medicines: fr="De l'aspirine ou de l'ibuprofène" en="Aspirin or ibuprofen" es="Aspirina o ibuprofeno" ar="الأسبرين أو الإيبوبروفين"
Option medicines: fr="Un antibiotique" en="An antibiotic" es="Un antibiótico" ar="مضاد حيوي"
Option medicines: fr="Un médicament qui fluidifie le sang" en="A blood thinner" es="Un anticoagulante" ar="دواء مميع للدم"
Option medicines: fr="Un médicament pour le cœur ou la tension" en="Medicine for the heart or blood pressure" es="Un medicamento para el corazón o la presión arterial" ar="دواء للقلب أو لضغط الدم"
Option medicines: fr="Un médicament pour le diabète" en="Medicine for diabetes" es="Un medicamento para la diabetes" ar="دواء للسكري"
Option medicines: fr="Un médicament pour l'asthme" en="Medicine for asthma" es="Un medicamento para el asma" ar="دواء للربو"
Option medicines: fr="Un médicament pour l'estomac" en="Medicine for the stomach" es="Un medicamento para el estómago" ar="دواء للمعدة"
Option medicines: fr="Un médicament pour l'allergie" en="Medicine for allergy" es="Un medicamento para la alergia" ar="دواء للحساسية"
Option medicines: fr="Un médicament pour le moral ou le sommeil" en="Medicine for mood or sleep" es="Un medicamento para el ánimo o para dormir" ar="دواء للحالة النفسية أو للنوم"

Utterance
Source/fr (montrez-moi | (pouvez-vous | $est_ce_que vous pouvez) me montrer | $est_ce_que je peux voir) (vos médicaments | votre ordonnance | la boîte | les boîtes | la liste de vos médicaments) $svp
Source/fr (faites-moi voir | je peux regarder | je peux jeter un œil à) (votre ordonnance | vos médicaments | vos boîtes)
Source/en ($please show me | (can | could | may) I see) (your (medicines | medication | medications | prescription | medication list) | the (box | boxes | packet) | a list of your (medicines | medication | medications))
Source/en (can | could) I (have | take) a look at your (medication | prescription | pill boxes)
Source/fr vous avez l'ordonnance sur vous
Target/fr Montrez-moi vos médicaments ou votre ordonnance.
Target/en Please show me your medicines or your prescription.
Target/es Muéstreme sus medicamentos o su receta, por favor.
Target/ar أرني أدويتكَ أو وصفتكَ الطبية من فضلكَ.
Target/ar/female أريني أدويتكِ أو وصفتكِ الطبية من فضلكِ.
Target/fa لطفاً داروها یا نسخه‌تان را به من نشان دهید.
Target/sq Ju lutem, më tregoni ilaçet ose recetën tuaj.
Target/ti በጃኻ መድሃኒትካ ወይ ናይ መድሃኒት ትእዛዝ ወረቐትካ ኣርእየኒ።
Target/ti/female በጃኺ መድሃኒትኪ ወይ ናይ መድሃኒት ትእዛዝ ወረቐትኪ ኣርእይኒ።
Target/uk Покажіть мені, будь ласка, свої ліки або рецепт.
Urgent
Key
EndUtterance

Utterance
Source/fr $avez_vous (vos médicaments (avec | sur) vous | apporté vos médicaments)
Source/fr $avez_vous (amené | emporté) (vos médicaments | votre traitement | vos boîtes)
Source/en (do you have | have you got) your (medicines | medication | medications) (with | on) you
Source/en (did you bring | have you brought) your (medicines | medication | medications)
Source/en (do you have | have you got) your (pills | meds) (with you | on you | to hand | handy)
Target/fr Avez-vous vos médicaments avec vous ?
Target/en Do you have your medicines with you?
Target/es ¿Trae sus medicamentos?
Target/ar هل أدويتكَ معكَ؟
Target/ar/female هل أدويتكِ معكِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr (pourquoi | pour quelle (raison | maladie)) $prenez_vous ($ce_médicament | ça)
Source/fr à quoi sert $ce_médicament
Source/fr (vous le prenez | on vous l'a prescrit) pour (quoi | quelle raison | quelle maladie)
Source/fr c'est pour (soigner | traiter) quoi
Source/en what (do you take | are you taking) (it | that | them | $the_medicine) for
Source/en why (do you take | are you (taking | on)) (it | that | them | $the_medicine)
Source/en $what_is $the_medicine for
Source/en what (were you prescribed | are you on | did they give you) (it | that | them | those) for
Source/en what are (those | the | these) pills for
Source/fr vous le prenez pour quelle indication
Target/fr Pour quelle maladie prenez-vous ce médicament ?
Target/en What do you take that medicine for?
Target/es ¿Para qué enfermedad toma ese medicamento?
Target/ar لأي مرض تأخذ هذا الدواء؟
Target/ar/female لأي مرض تأخذين هذا الدواء؟
Answer pick-list conditions
EndUtterance

Utterance
Source/fr ($prenez_vous (quelque chose | $médicaments) | $avez_vous un traitement | $êtes_vous (traité | traitée)) pour (ça | cela)
Source/fr ($êtes_vous sous traitement | $est_ce_que vous suivez un traitement | $avez_vous des médicaments) pour ça
Source/fr $est_ce traité ?(par des médicaments)
Source/en $do_you_take (anything | $medicines | ?any treatment) for (it | that | this)
Source/en $do_you_take any pills for (it | that)
Source/en $are_you (being treated | having treatment | getting treatment | medicated) for (it | that)
Source/en (is that | is it) (treated | controlled | managed) with medication
Source/en do you (need | have to take) (medication | anything) for that
Target/fr Prenez-vous un médicament pour cela ?
Target/en Do you take medicine for that?
Target/es ¿Toma algún medicamento para eso?
Target/ar هل تأخذ دواءً لذلك؟
Target/ar/female هل تأخذين دواءً لذلك؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous ?déjà (pris | essayé) (quelque chose | $médicaments) (pour | contre) (ça | cela)
Source/fr $avez_vous (pris | essayé) quelque chose ?(pour vous soulager)
Source/fr $avez_vous (pris | essayé) (quelque chose | un médicament) pour (calmer | soulager | faire passer) (ça | les symptômes)
Source/fr $avez_vous (essayé | tenté) de (prendre quelque chose | vous soigner ?vous-même | prendre un médicament)
Source/fr $avez_vous pris quelque chose de la pharmacie pour ça
Source/fr $avez_vous pris un remède pour ça
Source/en ($have_you (taken | tried | been taking | tried taking) | did you (take | try)) (anything ?(at all) ?(for (it | this | that | them) | to help) | $medicines for (it | this | that)) ?(yet | so far | already)
Source/en $have_you (taken | tried) any (pills | remedies) for (it | this | that)
Source/en $have_you (taken | tried | used) anything (to (ease | relieve | settle | help with | treat) (it | this | the symptoms) | for (the | your) symptoms)
Source/en $have_you (taken | tried) anything (from the (chemist | pharmacy | drugstore) | over the counter) for (it | this)
Source/en $have_you (tried treating | treated) (it | this) (yourself | with anything)
Source/en (taken | tried) anything for (it | this | that) ?(at all | yet)
Source/en $have_you (taken | tried) anything for it (like | such as) paracetamol or ibuprofen
Source/fr vous avez pris un truc pour calmer
Source/en have you dosed yourself up with anything
Target/fr Avez-vous pris quelque chose pour cela ?
Target/en Have you taken anything for it?
Target/es ¿Ha tomado algo para esto?
Target/ar هل أخذتَ شيئًا لعلاج ذلك؟
Target/ar/female هل أخذتِ شيئًا لعلاج ذلك؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous pris (un médicament | des médicaments | un traitement) ?$récemment
Source/fr $avez_vous (suivi un traitement | été sous traitement) $récemment
Source/fr ?$y_a_t_il une prise (récente de médicaments | médicamenteuse récente)
Source/fr $récemment $avez_vous pris (des médicaments | un traitement)
Source/en ($have_you taken | did you take) $medicines ?($recently | at all)
Source/en $have_you (taken | been on | been given) any (pills | treatment) $recently
Source/en $have_you (recently taken | recently been on) any (medicines | medication)
Source/en any recent (medication | medicines | courses of medication)
Source/fr vous avez pris des médocs récemment
Target/fr Avez-vous pris des médicaments récemment ?
Target/en Have you taken any medicines recently?
Target/es ¿Ha tomado algún medicamento últimamente?
Target/ar هل أخذتَ أي أدوية مؤخرًا؟
Target/ar/female هل أخذتِ أي أدوية مؤخرًا؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr ?$prenez_vous des médicaments (en vente libre | en automédication)
Source/fr (faites-vous | $est_ce_que vous faites) de l'automédication
Source/fr (achetez-vous | $est_ce_que vous achetez) des médicaments (vous-même | en vente libre)
Source/fr $prenez_vous des médicaments (de vous-même | de votre propre initiative)
Source/en ?$do_you_take (anything over the counter | any over the counter (medicines | medication | medications | remedies))
Source/en $do_you_take anything ?that you (buy | get) (yourself | over the counter | from the (chemist | pharmacy | drugstore) yourself)
Source/en ?$do_you_take any (OTC | shop-bought | over-the-counter) (medicines | medication | drugs)
Source/en do you buy any (medicines | medication) (yourself | from the chemist | at the supermarket)
Source/en anything you buy (over the counter | from the chemist | off the shelf)
Source/en do you take anything you buy from the chemist
Source/en do you (take | buy) anything from the chemist
Source/en do you (buy | take) anything ?yourself from (the chemist | boots)
Target/fr Prenez-vous des médicaments en vente libre ?
Target/en Do you take any over-the-counter medicines?
Target/es ¿Toma medicamentos de venta libre?
Target/ar هل تأخذ أدوية دون وصفة طبية؟
Target/ar/female هل تأخذين أدوية دون وصفة طبية؟
Answer yes/no
EndUtterance

Utterance
Source/fr $prenez_vous (des plantes ?médicinales | des compléments ?alimentaires | de la phytothérapie)
Source/fr $prenez_vous (des produits naturels | des remèdes à base de plantes | des vitamines ou des compléments)
Source/en ($do_you_take ?any | any) (herbal (remedies | medicines) | ?(vitamins or) supplements)
Source/en ?$do_you_take any (natural | alternative | complementary | traditional | Chinese herbal) (remedies | medicines)
Source/en $do_you_take (anything herbal | any (dietary | herbal | health) supplements | any vitamins or minerals)
Source/en any herbal bits or supplements
Source/en any vitamins or alternative remedies
Target/fr Prenez-vous des plantes médicinales ou des compléments ?
Target/en Do you take herbal remedies or supplements?
Target/es ¿Toma plantas medicinales o suplementos?
Target/ar هل تأخذ أعشابًا طبية أو مكملات غذائية؟
Target/ar/female هل تأخذين أعشابًا طبية أو مكملات غذائية؟
Answer yes/no
EndUtterance

Utterance
Source/fr ?($avez_vous (commencé | débuté) | $prenez_vous) (un nouveau (médicament | traitement) | de nouveaux médicaments) ?$récemment
Source/fr ($est_ce_que on vous a | vous a-t-on) (prescrit | donné | ajouté) un nouveau (médicament | traitement) ?$récemment
Source/fr $y_a_t_il eu (une introduction | un début) de traitement $récemment
Source/en ?($have_you started ?(taking | on) | $are_you (on | taking)) (a | any) new (medicine | medicines | medication | medications | meds) ?$recently
Source/en $have_you (been (put on | started on | prescribed) | recently started) (anything new | any new (pills | medication))
Source/en (is any of your medication | are any of your medicines) new
Source/en any new (pills | prescriptions) ?$recently
Target/fr Avez-vous commencé un nouveau médicament récemment ?
Target/en Have you started a new medicine recently?
Target/es ¿Ha empezado a tomar algún medicamento nuevo últimamente?
Target/ar هل بدأتَ دواءً جديدًا مؤخرًا؟
Target/ar/female هل بدأتِ دواءً جديدًا مؤخرًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr (($est_ce_que votre traitement a | votre traitement a-t-il) (changé | été modifié) | $avez_vous changé de (traitement | médicament | médicaments)) ?$récemment
Source/fr ($est_ce_que on a | $est_ce_que votre médecin a) (modifié | changé | ajusté) votre (traitement | ordonnance) ?$récemment
Source/fr ?(il y a eu) (un changement | des changements | une modification) (de | dans votre) traitement ?$récemment
Source/en (has your medication | have your (medicines | medications)) ?been changed ?$recently
Source/en ?(have there been) any ?recent (change | changes) (to | in) your (medicines | medication | medications)
Source/en has (anyone | $doctor) (changed | adjusted | switched | altered) your (medication | prescription) ?$recently
Source/en any ?recent (medication | dose) changes
Source/en have you had any changes to your meds
Source/en any changes to your pills lately
Source/en any changes to your meds
Target/fr Votre traitement a-t-il changé récemment ?
Target/en Have your medicines changed recently?
Target/es ¿Le han cambiado los medicamentos últimamente?
Target/ar هل تغيرت أدويتكَ مؤخرًا؟
Target/ar/female هل تغيرت أدويتكِ مؤخرًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($prenez_vous | (suivez-vous | $est_ce_que vous suivez)) ?bien (vos médicaments | votre traitement) ?(comme prescrit | régulièrement | correctement)
Source/fr $est_ce_que vous le prenez régulièrement
Source/fr (respectez-vous | $est_ce_que vous respectez) ?bien (l'ordonnance | la prescription | les doses prescrites)
Source/fr ($êtes_vous (observant | observante) | $est_ce_que vous pensez bien à prendre vos médicaments)
Source/en (do you take | $are_you taking | $have_you been taking) your (medicine | medicines | medication | medications) ?(as prescribed | regularly | properly)
Source/en do you take (it | that | them) (regularly | as prescribed)
Source/en (do you remember | $are_you remembering) to take (them | your (medicine | medicines | medication | medications))
Source/en $are_you (good at | good about) taking your (medication | pills)
Source/en $are_you (compliant with | sticking to | keeping up with) your (medication | treatment)
Source/en (do you take | $are_you taking) (them | it) (as directed | as you should | the way you're supposed to)
Target/fr Prenez-vous vos médicaments comme prescrit ?
Target/en Do you take your medicines as prescribed?
Target/es ¿Toma sus medicamentos como se los recetaron?
Target/ar هل تأخذ أدويتكَ كما وصفها الطبيب؟
Target/ar/female هل تأخذين أدويتكِ كما وصفها الطبيب؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((vous arrive-t-il | $ça vous arrive) d'oublier | (oubliez-vous | $est_ce_que vous oubliez) ?parfois | $avez_vous oublié) ?(de prendre) (vos médicaments | votre traitement)
Source/fr (vous arrive-t-il | $ça vous arrive) de (sauter | rater | manquer) (une prise | des prises)
Source/fr $y_a_t_il des oublis (de traitement | de médicaments | dans les prises)
Source/en do you ?(ever | sometimes) (forget ?(to take) | miss) your (medicine | medicines | medication | medications)
Source/en $have_you (missed | forgotten) any ?(of your) (medicines | medication | medications)
Target/fr Vous arrive-t-il d'oublier vos médicaments ?
Target/en Do you sometimes forget your medicines?
Target/es ¿A veces se olvida de tomar sus medicamentos?
Target/ar هل تنسى أخذ أدويتكَ أحيانًا؟
Target/ar/female هل تنسين أخذ أدويتكِ أحيانًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr $prenez_vous (toujours | encore) $ce_médicament
Source/fr $est_ce_que vous (le | les | en) prenez (toujours | encore)
Source/fr (continuez-vous | $est_ce_que vous continuez) $ce_médicament
Source/fr $êtes_vous (toujours | encore) sous ce (traitement | médicament)
Source/fr (continuez-vous | $est_ce_que vous continuez) à (le | les) prendre
Source/en ($are_you still (taking | on) | do you still take) (it | that | them | $the_medicine) ?$at_the_moment
Source/en ($are_you still (taking | on | using) | do you still (take | use)) those
Source/en $have_you (carried on | continued | kept) taking (it | them)
Target/fr Prenez-vous encore ce médicament ?
Target/en Are you still taking that medicine?
Target/es ¿Sigue tomando ese medicamento?
Target/ar هل ما زلتَ تأخذ هذا الدواء؟
Target/ar/female هل ما زلتِ تأخذين هذا الدواء؟
Answer yes/no
EndUtterance

Utterance
Source/fr quand (l'avez-vous | $est_ce_que vous l'avez) pris ?(pour la dernière fois)
Source/fr vous l'avez pris quand
Source/fr (à quand remonte | c'était quand) la dernière prise
Source/fr quand $avez_vous pris la dernière dose
Source/fr la dernière (prise | fois que vous en avez pris) c'était quand
Source/en (when | how long ago) did you ?last take (it | that | them | $the_medicine | your medication)
Source/en when was (your last dose | the last time you took (it | them))
Source/en (what time was | how long since | how long ago was) (your | the) last dose
Source/en when did you (have | take) (your | the) last (dose | pill)
Source/fr la dernière prise remonte à quand
Target/fr Quand l'avez-vous pris pour la dernière fois ?
Target/en When did you last take it?
Target/es ¿Cuándo lo tomó por última vez?
Target/ar متى أخذتَه آخر مرة؟
Target/ar/female متى أخذتِه آخر مرة؟
Answer duration
Urgent
EndUtterance

Utterance
Source/fr $depuis_quand ((le prenez-vous | $est_ce_que vous le prenez) | $prenez_vous $ce_médicament)
Source/fr vous le prenez depuis (quand | combien de temps)
Source/fr $depuis_quand $êtes_vous sous ce (traitement | médicament)
Source/fr quand $avez_vous (commencé | débuté) $ce_médicament
Source/en $how_long have you been (taking | on | using) (it | that | them | $the_medicine) ?for
Source/en when did you start (taking | using) (it | that | them | $the_medicine)
Source/en $how_long have you been (taking | on) those ?for
Source/en when were you (put on | started on) (it | that | them)
Ellipsis/fr ?et (depuis quand | depuis combien de temps)
Ellipsis/en ?and (?for how long | since when)
Target/fr Depuis combien de temps le prenez-vous ?
Target/en How long have you been taking it?
Target/es ¿Desde hace cuánto tiempo lo toma?
Target/ar منذ متى تتناوله؟
Target/ar/female منذ متى تتناولينه؟
Answer duration
EndUtterance

Utterance
Source/fr ((le prenez-vous | $est_ce_que vous le prenez) | $prenez_vous $ce_médicament) (tous les jours | chaque jour)
Source/fr ($est_ce un traitement quotidien | $est_ce_que vous (en | les) prenez tous les jours)
Source/en $do_you_take (it | that | them | $the_medicine) (every day | daily)
Source/en (is it | is that) (a daily medication | something you take (every day | daily))
Target/fr Le prenez-vous tous les jours ?
Target/en Do you take it every day?
Target/es ¿Lo toma todos los días?
Target/ar هل تتناوله كل يوم؟
Target/ar/female هل تتناولينه كل يوم؟
Answer yes/no
EndUtterance

Utterance
Source/fr combien de fois par jour (le prenez-vous | $est_ce_que vous le prenez)
Source/fr vous le prenez combien de fois par jour
Source/fr (combien de prises par jour | vous en prenez combien de fois (par jour | dans la journée))
Source/en how many times (a | per) day $do_you_take (it | that | them | $the_medicine)
Source/en how many doses (a | per) day do you take
Target/fr Combien de fois par jour le prenez-vous ?
Target/en How many times a day do you take it?
Target/es ¿Cuántas veces al día lo toma?
Target/ar كم مرة في اليوم تتناوله؟
Target/ar/female كم مرة في اليوم تتناولينه؟
Answer number
EndUtterance

Utterance
Source/fr à quelle fréquence ((le prenez-vous | $est_ce_que vous le prenez) | (en prenez-vous | $est_ce_que vous en prenez))
Source/fr vous (le | en) prenez (tous les combien | à quel rythme | à quelle fréquence)
Source/en how often ($do_you_take | do you ?normally need) (it | that | them | $the_medicine)
Source/en how (frequently | regularly) (do you take | are you taking | do you have to take) (it | that | them)
Source/en how often have you been taking (it | that | them)
Target/fr À quelle fréquence le prenez-vous ?
Target/en How often do you take it?
Target/es ¿Con qué frecuencia lo toma?
Target/ar كم يتكرر تناولكَ له؟
Target/ar/female كم يتكرر تناولكِ له؟
Answer pick-list frequency
EndUtterance

Utterance
Source/fr ?à (quelle dose | quel dosage) ?$prenez_vous
Source/fr (quelle est la posologie | $est_ce_que vous connaissez (la dose | le dosage) | c'est dosé à combien)
Source/en what (dose | dosage | strength) ?($do_you_take | is it | did you take)
Source/en (do you know | can you remember) (the | what) (dose | dosage | strength) ?(it is)
Source/en $what_is the (dose | dosage | strength)
Source/fr c'est quoi la posologie
Target/fr Quelle dose prenez-vous ?
Target/en What dose do you take?
Target/es ¿Qué dosis toma?
Target/ar ما الجرعة التي تتناولها؟
Target/ar/female ما الجرعة التي تتناولينها؟
Answer number milligrams
EndUtterance

Option milligrams: fr="Milligrammes (mg)" en="Milligrams (mg)" es="Miligramos (mg)" ar="مليغرام"

Utterance
Source/fr (écrivez | quel est | (connaissez-vous | $est_ce_que vous connaissez)) le nom (du | de ce) médicament
Source/fr comment s'appelle $ce_médicament
Source/fr (vous souvenez-vous | $est_ce_que vous vous (souvenez | rappelez)) du nom (du médicament | du traitement)
Source/fr $ce_médicament ?il s'appelle comment
Source/en ($please write down | $what_is | do you (know | remember)) the name of ($the_medicine | it)
Source/en ($what_is $the_medicine | do you (know | remember) what (it's | it is | it was)) called
Source/en (what are (the | those) pills called | can you (remember | spell) the name of the medication)
Target/fr Écrivez le nom du médicament, s'il vous plaît.
Target/en Please write down the name of the medicine.
Target/es Escriba el nombre del medicamento, por favor.
Target/ar اكتب اسم الدواء من فضلكَ.
Target/ar/female اكتبي اسم الدواء من فضلكِ.
EndUtterance

Utterance
Source/fr combien de comprimés $avez_vous pris
Source/fr ?(vous avez pris) combien de comprimés
Source/fr (combien de cachets $avez_vous (pris | avalé) | vous avez (pris | avalé) combien de cachets)
Source/en how many tablets ?(did you take | have you (taken | had))
Source/en how many of the tablets (did you (take | swallow) | have you (taken | swallowed))
Target/fr Combien de comprimés avez-vous pris ?
Target/en How many tablets did you take?
Target/es ¿Cuántos comprimidos tomó?
Target/ar كم قرصًا أخذتَ؟
Target/ar/female كم قرصًا أخذتِ؟
Answer number
Urgent
EndUtterance

Utterance
Source/fr combien de comprimés ?$prenez_vous par jour
Source/fr vous prenez combien de comprimés par jour
Source/fr vous prenez combien de cachets (par jour | dans la journée)
Source/en how many tablets ?(do you take | are you taking) (a | per | each) day
Source/en how many tablets (do you take | are you on) (daily | in a day)
Target/fr Combien de comprimés prenez-vous par jour ?
Target/en How many tablets do you take a day?
Target/es ¿Cuántos comprimidos toma al día?
Target/ar كم قرصًا تأخذ في اليوم؟
Target/ar/female كم قرصًا تأخذين في اليوم؟
Answer number
EndUtterance

Utterance
Source/fr ?($avez_vous ?eu) des effets (secondaires | indésirables) ?(avec $ce_médicament)
Source/fr ($ça | $est_ce_que $ce_médicament) vous (donne | provoque | fait) des effets (secondaires | indésirables)
Source/en ?($do_you_have | $have_you_had) any side effects ?((from | with) (it | them | $the_medicine))
Source/en (does (it | $the_medicine) | do they) (give you | cause) any (side effects | unwanted effects)
Source/en ?($have_you had) any (problems | ill effects | adverse effects) (with | from) $the_medicine
Source/fr vous tolérez mal le traitement
Target/fr Ce médicament vous donne-t-il des effets indésirables ?
Target/en Does that medicine give you any side effects?
Target/es ¿Ese medicamento le causa efectos secundarios?
Target/ar هل يسبب لكَ هذا الدواء آثارًا جانبية؟
Target/ar/female هل يسبب لكِ هذا الدواء آثارًا جانبية؟
Answer yes/no
EndUtterance

TrLex $$treated source/fr="(le | votre) diabète" source/en="?your diabetes" fr="le diabète" en="diabetes" es="la diabetes" ar="السكري"
TrLex $$treated source/fr="(la | votre) tension | l'hypertension | (la | votre) (tension | pression) artérielle | votre hypertension" source/en="?(your | high) blood pressure | hypertension | ?your BP" fr="la tension" en="blood pressure" es="la presión arterial" ar="ضغط الدم"
TrLex $$treated source/fr="(le | votre) cholestérol" source/en="?(your | high) cholesterol" fr="le cholestérol" en="cholesterol" es="el colesterol" ar="الكوليسترول"
TrLex $$treated source/fr="(le | votre) cœur" source/en="(your | the) heart" fr="le cœur" en="your heart" es="el corazón" ar="القلب"
TrLex $$treated source/fr="(l' | votre) asthme" source/en="?your asthma" fr="l'asthme" en="asthma" es="el asma" ar="الربو"
TrLex $$treated source/fr="(la | votre) thyroïde" source/en="?(your | the) thyroid" fr="la thyroïde" en="your thyroid" es="la tiroides" ar="الغدة الدرقية"
TrLex $$treated source/fr="(l' | votre) épilepsie" source/en="?your epilepsy" fr="l'épilepsie" en="epilepsy" es="la epilepsia" ar="الصرع"
TrLex $$treated source/fr="la migraine | (les | vos) migraines" source/en="?your (migraine | migraines)" fr="la migraine" en="migraine" es="la migraña" ar="الصداع النصفي"
TrLex $$treated source/fr="(l' | votre) allergie | (les | vos) allergies" source/en="?your (allergy | allergies)" fr="l'allergie" en="allergy" es="la alergia" ar="الحساسية"

Utterance
Source/fr ($prenez_vous (quelque chose | $médicaments) | $avez_vous (un traitement | des traitements) | $êtes_vous (traité | traitée)) (pour | contre) $$treated
Source/fr ($êtes_vous sous traitement | $est_ce_que vous suivez un traitement | $avez_vous des médicaments) pour $$treated
Source/en $do_you_take (anything | $medicines | ?any treatment) for $$treated
Source/en $do_you_take any pills for $$treated
Source/en $are_you (having | getting | receiving) treatment for $$treated
Source/en is $$treated (treated | controlled | managed) with medication
Target/fr Prenez-vous un médicament pour $$treated ?
Target/en Do you take medicine for $$treated?
Target/es ¿Toma algún medicamento para $$treated?
Target/ar هل تأخذ دواءً لعلاج $$treated؟
Target/ar/female هل تأخذين دواءً لعلاج $$treated؟
Answer yes/no
EndUtterance

# The Arabic values are definite, so they are spelt the same in every case.

TrLex $$medicine source/fr="?(du | le) (paracétamol | Doliprane | Dafalgan | Efferalgan)" source/en="paracetamol | acetaminophen | Panadol | Tylenol" fr="du paracétamol" en="paracetamol" es="paracetamol" ar="الباراسيتامول"
TrLex $$medicine source/fr="?(de l' | l') (ibuprofène | Advil) | (du | le) Nurofen | (du | le) (Spedifen | Algifor)" source/en="ibuprofen | Nurofen | Advil | Brufen | Motrin" fr="de l'ibuprofène" en="ibuprofen" es="ibuprofeno" ar="الإيبوبروفين"
TrLex $$medicine source/fr="?(des | un | les) (anti-inflammatoire | anti-inflammatoires | AINS)" source/en="anti-inflammatories | an anti-inflammatory | NSAIDs | anti-inflammatory (painkillers | drugs | medication)" fr="des anti-inflammatoires" en="anti-inflammatories" es="antiinflamatorios" ar="المسكنات المضادة للالتهاب"
TrLex $$medicine source/fr="?(de l' | l') (aspirine | Aspégic) | (du | le) Kardégic" source/en="aspirin" fr="de l'aspirine" en="aspirin" es="aspirina" ar="الأسبرين"
TrLex $$medicine source/fr="?(de la | la) codéine" source/en="codeine" fr="de la codéine" en="codeine" es="codeína" ar="الكوديين"
TrLex $$medicine source/fr="?(du | le) tramadol | (du | le) (Topalgic | Contramal | Tramal)" source/en="tramadol | Zydol" fr="du tramadol" en="tramadol" es="tramadol" ar="الترامادول"
TrLex $$medicine source/fr="?(de la | la) morphine | (du | le) Skenan | de l'Actiskenan" source/en="morphine | Oramorph" fr="de la morphine" en="morphine" es="morfina" ar="المورفين"
TrLex $$medicine source/fr="?(des | un | les) (antibiotique | antibiotiques) | ?(des | un | les) (antibio | antibios) | un traitement antibiotique" source/en="antibiotics | an antibiotic" fr="des antibiotiques" en="antibiotics" es="antibióticos" ar="المضادات الحيوية"
TrLex $$medicine source/fr="?(des | un | les) (anticoagulant | anticoagulants)" source/en="?a blood (thinner | thinners) | ?an (anticoagulant | anticoagulants)" fr="des anticoagulants" en="blood thinners" es="anticoagulantes" ar="الأدوية المميعة للدم"
TrLex $$medicine source/fr="?(de la | la) cortisone | ?(des | les) corticoïdes | ?(des | les) corticostéroïdes" source/en="?oral steroids | corticosteroids | cortisone | steroid pills" fr="de la cortisone" en="steroids" es="corticoides" ar="الكورتيزون"
TrLex $$medicine source/fr="?(des | un | les) (antihistaminique | antihistaminiques)" source/en="?an (antihistamine | antihistamines) | antihistamines like (Piriton | cetirizine | loratadine)" fr="des antihistaminiques" en="antihistamines" es="antihistamínicos (antialérgicos)" ar="مضادات الهيستامين (أدوية الحساسية)"
TrLex $$medicine source/fr="?(des | un | les) (antidépresseur | antidépresseurs) | un traitement antidépresseur" source/en="?an (antidepressant | antidepressants) | antidepressant medication" fr="des antidépresseurs" en="antidepressants" es="antidepresivos" ar="مضادات الاكتئاب"
TrLex $$medicine source/fr="?(des | un | les) (tranquillisant | tranquillisants | anxiolytique | anxiolytiques)" source/en="tranquillisers | sedatives | tranquilizers | anxiolytics" fr="des tranquillisants" en="tranquillisers" es="tranquilizantes" ar="المهدئات"
TrLex $$medicine source/fr="?(des | un | les) (somnifère | somnifères) | des médicaments pour dormir | des hypnotiques" source/en="sleeping (pills | medication) | sleep aids" fr="des somnifères" en="sleeping pills" es="medicamentos para dormir" ar="الأدوية المنومة"
TrLex $$medicine source/fr="?(des | un | les) (antiacide | antiacides) | (du | le) (Gaviscon | Maalox) | (un | des) (pansement gastrique | pansements gastriques) | (du | le) Rennie" source/en="?an (antacid | antacids) | Gaviscon | Rennies | Tums | indigestion remedies" fr="des antiacides" en="antacids" es="antiácidos" ar="مضادات الحموضة"
TrLex $$medicine source/fr="?(de l' | l') oméprazole | (du | le) Mopral" source/en="omeprazole | Losec | Prilosec" fr="de l'oméprazole" en="omeprazole" es="omeprazol" ar="الأوميبرازول"
TrLex $$medicine source/fr="?(des | un | les) (laxatif | laxatifs) | (quelque chose | des médicaments) (contre | pour) la constipation" source/en="?a (laxative | laxatives) | (anything | medicine | medication) for ?the constipation" fr="des laxatifs" en="laxatives" es="laxantes" ar="الملينات"
TrLex $$medicine source/fr="(des | un) ((médicament | médicaments) (contre | pour) la diarrhée | antidiarrhéique | antidiarrhéiques) | quelque chose (contre | pour) la diarrhée" source/en="(medicine | medication | anything) for ?the (diarrhoea | diarrhea)" fr="des médicaments contre la diarrhée" en="medicine for diarrhoea" es="medicamentos para la diarrea" ar="أدوية الإسهال"
TrLex $$medicine source/fr="?(des | un | les) (diurétique | diurétiques)" source/en="?a (diuretic | diuretics) | water pills" fr="des diurétiques" en="diuretics" es="diuréticos" ar="مدرات البول"
TrLex $$medicine source/fr="?(de la | la) metformine | (du | le) Glucophage | (du | le) Stagid" source/en="metformin | Glucophage" fr="de la metformine" en="metformin" es="metformina" ar="الميتفورمين"
TrLex $$medicine source/fr="?(de la | la) lévothyroxine | (du | le) Lévothyrox | de l'Euthyrox" source/en="levothyroxine | thyroxine | Synthroid | Eltroxin" fr="de la lévothyroxine" en="levothyroxine" es="levotiroxina" ar="الليفوثيروكسين"
TrLex $$medicine source/fr="(des médicaments | un traitement) (pour prévenir | préventif contre) le paludisme | une prophylaxie antipaludique | une chimioprophylaxie antipaludique" source/en="(medicine | medication | anything) to prevent malaria | malaria (prophylaxis | prevention ?medication) | antimalarial prophylaxis" fr="des médicaments pour prévenir le paludisme" en="medicine to prevent malaria" es="medicamentos para prevenir la malaria" ar="أدوية الوقاية من الملاريا"

Utterance
Source/fr $prenez_vous $$medicine ?($en_ce_moment | régulièrement)
Source/fr $êtes_vous sous $$medicine
Source/fr $y_a_t_il $$medicine dans (votre traitement | vos médicaments)
Source/fr ((vous arrive-t-il | $ça vous arrive) de prendre | $est_ce_que vous consommez) $$medicine
Source/en $do_you_take ?any $$medicine ?($at_the_moment | regularly | at all)
Source/en ($are_you prescribed | do you have to take | do you regularly take) $$medicine
Source/en (do your medicines | does your medication) include $$medicine
Source/en (on | taking) ?any $$medicine ?$at_the_moment
Target/fr Prenez-vous $$medicine ?
Target/en Do you take $$medicine?
Target/es ¿Toma $$medicine?
Target/ar هل تأخذ $$medicine؟
Target/ar/female هل تأخذين $$medicine؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous ?déjà (pris | essayé ?(de prendre)) $$medicine ?(pour ça)
Source/fr $avez_vous (tenté | testé | utilisé | avalé) $$medicine
Source/en ($have_you (taken | tried ?taking | had | been taking) | did you (take | try)) ?(any | some) $$medicine ?(for (it | this | that) | yet | at all)
Source/en $have_you (used | tried using | already taken | already tried) ?(any | some) $$medicine
Source/en $have_you given $$medicine a (go | try)
Source/en (tried | taken) ?any $$medicine ?(at all | yet | for it)
Target/fr Avez-vous pris $$medicine ?
Target/en Have you taken $$medicine?
Target/es ¿Ha tomado $$medicine?
Target/ar هل أخذتَ $$medicine؟
Target/ar/female هل أخذتِ $$medicine؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (pris | eu | été sous) $$medicine $récemment
Source/fr $avez_vous (reçu | consommé) $$medicine $récemment
Source/fr $récemment $avez_vous pris $$medicine
Source/en $have_you (taken | had | been on) ?any $$medicine $recently
Source/en $have_you (had a course of | been given | been prescribed) $$medicine $recently
Source/en ($have_you recently (taken | been on | finished) | any recent) $$medicine
Target/fr Avez-vous pris $$medicine récemment ?
Target/en Have you taken $$medicine recently?
Target/es ¿Ha tomado $$medicine últimamente?
Target/ar هل أخذتَ $$medicine مؤخرًا؟
Target/ar/female هل أخذتِ $$medicine مؤخرًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr quand $avez_vous pris $$medicine ?(pour la dernière fois)
Source/fr vous avez pris $$medicine quand
Source/fr vous l'avez pris quand $$medicine
Source/fr la dernière fois que vous avez pris $$medicine c'était quand
Source/en (when | how long ago) did you ?last (take | have) ?(the | your | any) $$medicine
Source/en when was the last time you took $$medicine
Source/en (when | what time) was your last dose of $$medicine
Target/fr Quand avez-vous pris $$medicine pour la dernière fois ?
Target/en When did you last take $$medicine?
Target/es ¿Cuándo tomó $$medicine por última vez?
Target/ar متى أخذتَ $$medicine آخر مرة؟
Target/ar/female متى أخذتِ $$medicine آخر مرة؟
Answer duration
EndUtterance

Utterance
Source/fr $est_ce_que $$medicine ?ça (?vous (a (soulagé | soulagée) | soulage) | a (fait ?(de l') effet | marché))
Source/fr $ça (va | allait) mieux (avec | après) $$medicine
Source/fr $est_ce_que $$medicine ?ça (a été efficace | vous a fait du bien | a calmé un peu | vous a (aidé | aidée))
Source/fr $avez_vous été (soulagé | soulagée) par $$medicine
Source/en (did | does | do) ?(the | taking) $$medicine (help | work | make (a | any) difference) ?(at all)
Source/en (has | have) ?the $$medicine helped
Source/en did ?the $$medicine (do any good | take the edge off | ease it | have any effect | give you any relief)
Source/en (did you (feel better | get any relief) | was it any better) (with | after) ?(the | taking) $$medicine
Source/en (is | are) the $$medicine (helping | working)
Target/fr Prendre $$medicine vous a-t-il soulagé ?
Target/fr/female Prendre $$medicine vous a-t-il soulagée ?
Target/en Did taking $$medicine help?
Target/es ¿Sintió alivio al tomar $$medicine?
Target/ar هل شعرتَ بتحسن بعد أخذ $$medicine؟
Target/ar/female هل شعرتِ بتحسن بعد أخذ $$medicine؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous $$medicine (à la maison | chez vous)
Source/fr ($est_ce_qu il vous reste $$medicine | $avez_vous $$medicine dans votre (pharmacie | armoire à pharmacie))
Source/en (do you have | have you got) ?(any | some) $$medicine (at home | in the house)
Source/en (do you have | have you got | do you keep | is there) ?any $$medicine in the (cupboard | medicine cabinet)
Target/fr Avez-vous $$medicine à la maison ?
Target/en Do you have $$medicine at home?
Target/es ¿Tiene $$medicine en casa?
Target/ar هل لديكَ $$medicine في البيت؟
Target/ar/female هل لديكِ $$medicine في البيت؟
Answer yes/no
EndUtterance

Utterance
Source/fr $prenez_vous (quelque chose | $médicaments) (pour fluidifier | qui fluidifie) le sang
Source/fr $êtes_vous (anticoagulé | anticoagulée)
Source/fr $prenez_vous (un fluidifiant sanguin | un traitement anticoagulant | quelque chose pour (éclaircir | liquéfier) le sang)
Source/fr $prenez_vous des anticoagulants (comme | type | par exemple) (Eliquis | Xarelto | Préviscan | Coumadine)
Source/en $do_you_take (anything | $medicines) (to thin | that thins) (your | the) blood
Source/en $are_you anticoagulated
Source/en any (blood thinners | anticoagulants)
Source/en $do_you_take any blood-thinning (medication | medicines)
Source/en $do_you_take ?any (blood thinners | anticoagulants) (like | such as) (warfarin | apixaban) ?(or (rivaroxaban | apixaban | heparin))
Source/en $are_you on anticoagulation
Source/fr vous (êtes sous | prenez du) (sintrom | xarelto)
Source/fr vous êtes sous eliquis ou xarelto
Source/fr vous êtes sous (previscan | eliquis | xarelto)
Source/en are you on (warfarin or eliquis | apixaban or warfarin)
Source/en are you on warfarin or anything like (it | that)
Target/fr Prenez-vous des anticoagulants ?
Target/en Do you take blood thinners?
Target/es ¿Toma anticoagulantes?
Target/ar هل تأخذ الأدوية المميعة للدم؟
Target/ar/female هل تأخذين الأدوية المميعة للدم؟
Target/fa آیا داروی رقیق‌کنندهٔ خون مصرف می‌کنید؟
Target/sq A merrni ilaçe për hollimin e gjakut?
Target/ti ደም ዘቕጥን መድሃኒት ትወስድ ዶ?
Target/ti/female ደም ዘቕጥን መድሃኒት ትወስዲ ዶ?
Target/uk Ви приймаєте ліки, що розріджують кров?
Answer yes/no
Urgent
Key
EndUtterance

Utterance
Source/fr ((utilisez-vous | $est_ce_que vous utilisez) | $prenez_vous | (faites-vous | $est_ce_que vous faites)) de l'insuline
Source/fr $êtes_vous (sous | (traité | traitée) par) insuline
Source/fr ((vous faites-vous | $est_ce_que vous vous faites) des (piqûres | injections) d'insuline | $êtes_vous (insulinodépendant | insulinodépendante))
Source/en ($do_you_take | do you inject) insulin
Source/en (do you (need | have | give yourself) insulin (injections | shots | jabs) | $are_you insulin dependent)
Source/fr vous vous piquez à l'insuline
Target/fr Utilisez-vous de l'insuline ?
Target/en Do you use insulin?
Target/es ¿Usa insulina?
Target/ar هل تستخدم الأنسولين؟
Target/ar/female هل تستخدمين الأنسولين؟
Answer yes/no
Urgent
EndUtterance

# Allergies

Utterance
Source/fr ?$avez_vous (des allergies | une allergie) ?(connues | particulières)
Source/fr $êtes_vous allergique ?(à quelque chose)
Source/fr allergies
Source/fr (vous connaissez-vous | $est_ce_que vous vous connaissez | $est_ce_que on vous connaît) des allergies
Source/fr $y_a_t_il (des allergies ?(connues | à signaler) | quelque chose (à quoi | auquel) vous êtes allergique)
Source/fr $avez_vous déjà (fait | eu) (une allergie | des allergies | une réaction allergique) ?(à quelque chose)
Source/fr ?$avez_vous (un terrain allergique | des antécédents (allergiques | d'allergie))
Source/fr (côté | au niveau des | question) allergies ?(vous en avez | quelque chose)
Source/fr $avez_vous des allergies (alimentaires ou médicamenteuses | médicamenteuses ou autres | aux médicaments ou autre chose | à votre connaissance)
Source/fr (savez-vous | $est_ce_que vous savez) si vous êtes allergique à quelque chose
Source/en ?(do you have | have you got) any ?known allergies ?(at all | to anything | that you know of)
Source/en $are_you allergic to anything ?(at all)
Source/en ?(what about) allergies
Source/en (is there anything | anything) ?that (you're | you are) allergic to ?(at all)
Source/en ?(do you have | are there) any allergies ?that (I | we) (should | need to) (know about | be aware of)
Source/en (are you aware of | do you know of | do you suffer from) any allergies
Source/en (do you know | can I ?just check) if you (have any allergies | are allergic to anything)
Source/en ?(do you have) any allergies to (medicines | medication) or (anything else | food | anything)
Source/en $have_you_ever had an allergic reaction ?(to anything)
Source/en (allergic to anything | how about allergies | any history of allergies | any allergies of any kind)
Source/en (allergy-wise | in terms of allergies) (anything | do you have any)
Target/fr Avez-vous des allergies ?
Target/en Do you have any allergies?
Target/es ¿Tiene alguna alergia?
Target/ar هل لديكَ حساسية من أي شيء؟
Target/ar/female هل لديكِ حساسية من أي شيء؟
Target/fa آیا به چیزی حساسیت دارید؟
Target/sq A keni ndonjë alergji?
Target/ti ዝኾነ ኣለርጂ (ቁጥዐ) ኣለካ ድዩ?
Target/ti/female ዝኾነ ኣለርጂ (ቁጥዐ) ኣለኪ ድዩ?
Target/uk У вас є алергія на щось?
Answer yes/no
Urgent
Key
EndUtterance

Utterance
Source/fr ?$êtes_vous allergique (à un médicament | à (des | certains) médicaments | aux médicaments)
Source/fr ?$avez_vous (des | une) (allergie | allergies) (médicamenteuse | médicamenteuses | aux médicaments | à (des | un) (médicament | médicaments))
Source/fr $y_a_t_il (des médicaments auxquels | un médicament auquel) vous êtes allergique
Source/fr $avez_vous déjà (fait | eu) une (allergie | réaction allergique) (à | après | avec) un médicament
Source/fr ?$avez_vous des allergies (médicamenteuses connues | connues (à des | aux) médicaments | à certains (médicaments | traitements))
Source/fr $êtes_vous allergique à (des médicaments | un médicament) (comme | par exemple) la pénicilline
Source/fr (savez-vous | $est_ce_que vous savez) si vous êtes allergique à (un médicament | des médicaments)
Source/en $are_you allergic to ?any (medicine | medicines | medication | medications | drugs) ?(at all | that you know of)
Source/en ?(do you have | have you got) ?any ?known ((drug | medication) allergies | allergies to ?any (medicine | medicines | medication | medications | drugs))
Source/en are there any (medicines | medications | drugs) ?that (you're | you are) allergic to
Source/en ?$are_you allergic to any (pills | meds) ?(at all)
Source/en $have_you_ever had an allergic reaction to (a | any) (medicine | medication | drug)
Source/en ?(do you have) any (drug allergies | allergies to (medication | medicines)) (like | such as | for example) penicillin
Source/en (are you aware of | do you know of) any (drug allergies | allergies to (medicines | medication))
Source/en ?(do you have) any (medicine allergies | allergies to (meds | drugs you know of))
Source/en allergic to any (medicines | medication | medications | drugs)
Source/fr vous avez des intolérances médicamenteuses
Source/en do any medicines disagree with you
Source/en ?(have you) ever reacted badly to a (drug | medicine)
Source/en any drug sensitivities
Source/en any (medicines | tablets) (that disagree with you | you react badly to)
Source/en ?(have you) ever reacted badly to a medicine
Target/fr Êtes-vous allergique à un médicament ?
Target/en Are you allergic to any medicine?
Target/es ¿Tiene alergia a algún medicamento?
Target/ar هل لديكَ حساسية من أي دواء؟
Target/ar/female هل لديكِ حساسية من أي دواء؟
Target/fa آیا به دارویی حساسیت دارید؟
Target/sq A keni alergji nga ndonjë ilaç?
Target/ti ንዝኾነ መድሃኒት ኣለርጂ (ቁጥዐ) ኣለካ ድዩ?
Target/ti/female ንዝኾነ መድሃኒት ኣለርጂ (ቁጥዐ) ኣለኪ ድዩ?
Target/uk У вас є алергія на якісь ліки?
Answer yes/no
Urgent
Key
EndUtterance

Utterance
Source/fr ?$avez_vous d'autres allergies
Source/fr $êtes_vous allergique à autre chose
Source/fr (à part ça | en dehors de ça | à part la pénicilline) ?$avez_vous (d'autres | des) allergies
Source/fr $y_a_t_il (d'autres allergies ?connues | autre chose à quoi vous êtes allergique)
Source/en ?(do you have | have you got) any other allergies ?(at all)
Source/en $are_you allergic to anything else
Source/en (is there anything else | anything else) ?that (you're | you are) allergic to
Source/en (apart from | other than | besides) (that | penicillin | hay fever) ?(do you have) any ?other allergies
Source/en any other (known allergies | allergies (that you know of | I should know about))
Target/fr Avez-vous d'autres allergies ?
Target/en Do you have any other allergies?
Target/es ¿Tiene alguna otra alergia?
Target/ar هل لديكَ حساسية من شيء آخر؟
Target/ar/female هل لديكِ حساسية من شيء آخر؟
Answer yes/no
EndUtterance

Utterance
Source/fr à quoi $êtes_vous allergique
Source/fr ?(vous êtes) allergique à quoi
Source/fr quelles sont vos allergies
Source/fr (c'est une allergie à quoi | $qu_est_ce_que vous avez comme (allergie | allergies) | vous avez quoi comme (allergie | allergies))
Source/fr (à quel médicament $êtes_vous allergique | vous êtes allergique à quel médicament)
Source/en (what | which (medicine | medicines | medication | medications)) are you allergic to
Source/en what (allergies do you have | are your allergies)
Source/en allergic to what
Source/en (what is it | $tell_me what) ?that (you're | you are) allergic to
Source/en (what | which) (allergies have you got | (drug | drugs) are you allergic to)
Source/en $what_is the allergy to
Target/fr À quoi êtes-vous allergique ?
Target/en What are you allergic to?
Target/es ¿A qué tiene alergia?
Target/ar من أي شيء لديكَ حساسية؟
Target/ar/female من أي شيء لديكِ حساسية؟
Target/fa به چه چیزی حساسیت دارید؟
Target/sq Nga çfarë keni alergji?
Target/ti ናይ ምንታይ ኣለርጂ (ቁጥዐ) ኣለካ?
Target/ti/female ናይ ምንታይ ኣለርጂ (ቁጥዐ) ኣለኪ?
Target/uk На що у вас алергія?
Answer pick-list allergies
Urgent
Key
EndUtterance

Option allergies: fr="La pénicilline" en="Penicillin" es="La penicilina" ar="البنسلين" fa="پنی‌سیلین" sq="Penicilinë" ti="ፐኒሲሊን" uk="Пеніцилін"
Option allergies: fr="L'aspirine ou les anti-inflammatoires" en="Aspirin or anti-inflammatories" es="La aspirina o los antiinflamatorios" ar="الأسبرين أو المسكنات المضادة للالتهاب" fa="آسپرین یا داروهای ضدالتهاب" sq="Aspirinë ose antiinflamatorë" ti="ኣስፒሪን ወይ ጸረ-ነድሪ መድሃኒት" uk="Аспірин або протизапальні ліки"
Option allergies: fr="Un autre médicament" en="Another medicine" es="Otro medicamento" ar="دواء آخر" fa="داروی دیگر" sq="Një ilaç tjetër" ti="ካልእ መድሃኒት" uk="Інші ліки"
Option allergies: fr="Le produit de contraste des scanners" en="Contrast dye for scans" es="El contraste de las tomografías" ar="صبغة الأشعة" fa="مادهٔ حاجب برای اسکن" sq="Lëndë kontrasti për skaner" ti="ንስካን ዝውጋእ ሕብሪ (ኮንትራስት)" uk="Контрастна речовина для томографії"
Option allergies: fr="Le latex" en="Latex" es="El látex" ar="اللاتكس (المطاط)" fa="لاتکس" sq="Lateks" ti="ላቴክስ (ጎማ)" uk="Латекс"

TrLex $$allergen source/fr="(à la | aux) (pénicilline | pénicillines)" source/en="penicillin" fr="à la pénicilline" en="penicillin" es="a la penicilina" ar="البنسلين"
TrLex $$allergen source/fr="à l'amoxicilline | au Clamoxyl" source/en="amoxicillin | Amoxil" fr="à l'amoxicilline" en="amoxicillin" es="a la amoxicilina" ar="الأموكسيسيلين"
TrLex $$allergen source/fr="(à des | à un | aux) (antibiotique | antibiotiques)" source/en="?any (antibiotic | antibiotics)" fr="à des antibiotiques" en="any antibiotics" es="a algún antibiótico" ar="أي مضاد حيوي"
TrLex $$allergen source/fr="à l'aspirine | à l'Aspégic" source/en="aspirin" fr="à l'aspirine" en="aspirin" es="a la aspirina" ar="الأسبرين"
TrLex $$allergen source/fr="à l'ibuprofène | à l'Advil | au Nurofen" source/en="ibuprofen | Nurofen | Advil | Brufen" fr="à l'ibuprofène" en="ibuprofen" es="al ibuprofeno" ar="الإيبوبروفين"
TrLex $$allergen source/fr="aux (anti-inflammatoires | AINS)" source/en="anti-inflammatories | NSAIDs" fr="aux anti-inflammatoires" en="anti-inflammatories" es="a los antiinflamatorios" ar="المسكنات المضادة للالتهاب"
TrLex $$allergen source/fr="au (paracétamol | Doliprane) | au (Dafalgan | Efferalgan)" source/en="paracetamol | acetaminophen | Tylenol | Panadol" fr="au paracétamol" en="paracetamol" es="al paracetamol" ar="الباراسيتامول"
TrLex $$allergen source/fr="à la morphine" source/en="morphine" fr="à la morphine" en="morphine" es="a la morfina" ar="المورفين"
TrLex $$allergen source/fr="à la codéine" source/en="codeine" fr="à la codéine" en="codeine" es="a la codeína" ar="الكوديين"
TrLex $$allergen source/fr="aux anesthésiques | à l'anesthésie | aux produits (anesthésiants | d'anesthésie)" source/en="(anaesthetic | anaesthetics) | anesthetic | anesthetics | anaesthesia | anesthesia" fr="aux anesthésiques" en="anaesthetics" es="a la anestesia" ar="أدوية التخدير"
TrLex $$allergen source/fr="à l'iode" source/en="iodine" fr="à l'iode" en="iodine" es="al yodo" ar="اليود"
TrLex $$allergen source/fr="(aux | au) (produit | produits) de contraste" source/en="contrast ?dye | contrast (medium | media | agents) | x-ray dye" fr="aux produits de contraste" en="contrast dye" es="a los medios de contraste" ar="صبغة الأشعة"
TrLex $$allergen source/fr="au latex" source/en="latex" fr="au latex" en="latex" es="al látex" ar="اللاتكس (المطاط)"
TrLex $$allergen source/fr="aux pansements ?adhésifs | au sparadrap" source/en="?sticking plasters | Band-Aids | adhesive (dressings | tape) | Elastoplast" fr="aux pansements adhésifs" en="sticking plasters" es="a los apósitos adhesivos" ar="اللاصقات الطبية"
TrLex $$allergen source/fr="à (des | un | certains) (aliment | aliments)" source/en="?any (food | foods)" fr="à des aliments" en="any foods" es="a algún alimento" ar="أي طعام"
TrLex $$allergen source/fr="aux cacahuètes | à l'arachide | aux arachides" source/en="(peanut | peanuts) | groundnuts" fr="aux cacahuètes" en="peanuts" es="al maní (cacahuete)" ar="الفول السوداني"
TrLex $$allergen source/fr="aux fruits à coque" source/en="nuts | tree nuts" fr="aux fruits à coque" en="nuts" es="a los frutos secos" ar="المكسرات"
TrLex $$allergen source/fr="aux œufs | à l'œuf" source/en="(egg | eggs)" fr="aux œufs" en="eggs" es="al huevo" ar="البيض"
TrLex $$allergen source/fr="aux (fruits de mer | crustacés)" source/en="shellfish | seafood" fr="aux fruits de mer" en="shellfish" es="a los mariscos" ar="المأكولات البحرية"
TrLex $$allergen source/fr="(au | aux) (pollen | pollens)" source/en="pollen" fr="au pollen" en="pollen" es="al polen" ar="غبار الطلع (حبوب اللقاح)"

Utterance
Source/fr ?$êtes_vous allergique $$allergen
Source/fr ?$avez_vous (une | des) (allergie | allergies) $$allergen
Source/fr $avez_vous déjà (fait | eu) une (allergie | réaction allergique) $$allergen
Source/fr (savez-vous | $est_ce_que vous savez) si vous êtes allergique $$allergen
Source/fr ?$avez_vous une allergie connue $$allergen
Source/en ?$are_you allergic to $$allergen
Source/en ?(do you have | have you got) (an | any) (allergy | allergies) to $$allergen
Source/en ?(do you have) (a | any) $$allergen (allergy | allergies)
Source/en $have_you_ever had an allergic reaction to $$allergen
Source/en do you know (if | whether) (you're | you are) allergic to $$allergen
Source/en (do you have | any) ?a known allergy to $$allergen
Target/fr Êtes-vous allergique $$allergen ?
Target/en Are you allergic to $$allergen?
Target/es ¿Tiene alergia $$allergen?
Target/ar هل لديكَ حساسية من $$allergen؟
Target/ar/female هل لديكِ حساسية من $$allergen؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr ($qu_est_ce_que ça vous fait | que se passe-t-il | ça vous fait quoi) quand vous en prenez
Source/fr quel (type | genre) de réaction ?($avez_vous ?eu)
Source/fr quelle réaction $avez_vous (eue | faite)
Source/fr (comment se manifeste | comment s'est manifestée) (votre | cette | l') allergie
Source/fr (ça vous (fait | a fait | donne) quoi | $qu_est_ce_que vous avez eu) comme réaction
Source/en what (happens | happened) (when | if) you (take | took | have | had) (it | that | them)
Source/en what ?((kind | sort | type) of) reaction (do you (get | have) | did you (get | have) | was it)
Source/en (how do you react | how did you react) to (it | that | them)
Source/en what does (it | that) do to you when you take it
Source/en ($what_is | what was | can you describe) (the | your) ?allergic reaction ?like
Target/fr Quelle réaction cela vous donne-t-il ?
Target/en What reaction does it give you?
Target/es ¿Qué reacción le produce?
Target/ar ما الأعراض التي يسببها لكَ؟
Target/ar/female ما الأعراض التي يسببها لكِ؟
Answer pick-list allergic reactions
Urgent
EndUtterance

Option allergic reactions: fr="Des boutons ou des démangeaisons" en="A rash or itching" es="Sarpullido o picazón" ar="طفح جلدي أو حكة"
Option allergic reactions: fr="Le visage ou la gorge qui gonfle" en="Swelling of the face or throat" es="Hinchazón de la cara o la garganta" ar="تورم في الوجه أو الحلق"
Option allergic reactions: fr="Une gêne pour respirer" en="Difficulty in breathing" es="Me cuesta respirar" ar="صعوبة في التنفس"
Option allergic reactions: fr="Un évanouissement" en="Passing out" es="Un desmayo" ar="إغماء"
Option allergic reactions: fr="Des vomissements ou de la diarrhée" en="Vomiting or diarrhoea" es="Vómitos o diarrea" ar="قيء أو إسهال"

# Family

Utterance
Source/fr ?$y_a_t_il ($maladies | d'autres maladies | des antécédents) ?(particuliers | particulières | héréditaires) dans (votre | la) famille
Source/fr $est_ce_que dans (votre | la) famille il y a $maladies
Source/fr ?($avez_vous | $y_a_t_il) ?(des | d'autres) antécédents familiaux
Source/fr ?$y_a_t_il des maladies (héréditaires | génétiques | familiales) ?connues
Source/fr $y_a_t_il des maladies qui (reviennent | courent | se transmettent) dans (votre | la) famille
Source/fr (côté famille | sur le plan familial | au niveau familial | du côté de votre famille) ?$y_a_t_il (des maladies | des antécédents | quelque chose de particulier)
Source/fr (quels sont | parlez-moi de) vos antécédents familiaux
Source/fr $est_ce_que quelqu'un $dans_la_famille (a | a eu) (une maladie (grave | chronique | particulière) | des problèmes de santé)
Source/fr dans (votre | la) famille ?(y a-t-il | vous avez | il y a) des (antécédents | soucis de santé) ?(particuliers | connus)
Source/fr ?$y_a_t_il des (maladies | antécédents) chez vos (parents ou vos frères et sœurs | proches parents)
Source/en ?(are there) any ?other $illnesses ?(that run) $in_the_family
Source/en ?(do you have | is there | what about) any ?other ?(significant | relevant) family history ?(of $illnesses)
Source/en does anything run $in_the_family
Source/en (does anyone $in_the_family have | has anyone $in_the_family had) any $illnesses
Source/en ?(is there) anything ?(significant | important) (that runs $in_the_family | in your family history)
Source/en ?(are there) any (hereditary | inherited | genetic | familial) (conditions | illnesses | diseases)
Source/en do any $illnesses run $in_the_family
Source/en ?(are there) any $illnesses $in_the_family (like | such as) (diabetes | heart disease) or (cancer | anything like that)
Source/en ?(is there) any family history (of note | of anything | at all | that you know of | I need to know about)
Source/en (can I ask about | $tell_me about | what about | how about) your ?(family medical | family's medical | family) history
Source/en do any of your (relatives | close family | family members) (have | suffer from) any $illnesses
Source/en (is there | are there) (anyone | anybody) $in_the_family with ?any (serious illnesses | $illnesses)
Source/en ?(are there) any $illnesses (among your relatives | in your (close | immediate) family)
Source/en any illnesses in your parents or siblings
Source/en anything hereditary
Source/en anything hereditary in the family
Target/fr Y a-t-il des maladies dans votre famille ?
Target/en Are there any illnesses in your family?
Target/es ¿Hay enfermedades en su familia?
Target/ar هل توجد أمراض في عائلتكَ؟
Target/ar/female هل توجد أمراض في عائلتكِ؟
Answer pick-list conditions
EndUtterance

Utterance
Source/fr $est_ce_que quelqu'un $dans_la_famille a déjà eu (ça | cela)
Source/fr $y_a_t_il des cas dans (votre | la) famille
Source/fr $est_ce_que quelqu'un $dans_la_famille a déjà eu (la même chose | ce problème | ce genre de problème | quelque chose de semblable)
Source/fr ($est_ce de famille | $y_a_t_il des antécédents familiaux (de ça | similaires | de ce type))
Source/en does (it | this | that) run $in_the_family
Source/en ?does (anyone | anybody) $in_the_family have (it | this | that)
Source/en ?(is there) any family history of (it | this | that)
Source/en has (anyone | anybody) $in_the_family ?ever (had | suffered from) (anything like this | anything similar | this problem | this condition) ?before
Source/en have any of your relatives ever had (this | anything like this)
Source/en ?(is there) any family history of (anything similar | similar problems | this sort of thing)
Source/en is (it | this) something that runs $in_the_family
Target/fr Quelqu'un de votre famille a-t-il déjà eu cela ?
Target/en Has anyone in your family ever had this?
Target/es ¿Alguien de su familia ha tenido esto alguna vez?
Target/ar هل سبق أن عانى أحد أفراد عائلتكَ من هذا؟
Target/ar/female هل سبق أن عانى أحد أفراد عائلتكِ من هذا؟
Answer yes/no
EndUtterance

Option relatives: fr="Ma mère" en="My mother" es="Mi madre" ar="أمي"
Option relatives: fr="Mon père" en="My father" es="Mi padre" ar="أبي"
Option relatives: fr="Mon frère ou ma sœur" en="My brother or sister" es="Mi hermano o mi hermana" ar="أخي أو أختي"
Option relatives: fr="Mon conjoint ou ma conjointe" en="My partner" es="Mi pareja" ar="زوجي أو زوجتي أو شريك حياتي"
Option relatives: fr="Mon enfant ou mes enfants" en="My child or children" es="Mi hijo, mi hija o mis hijos" ar="ابني أو ابنتي أو أولادي"
Option relatives: fr="Mon grand-père ou ma grand-mère" en="My grandfather or grandmother" es="Mi abuelo o mi abuela" ar="جدي أو جدتي"
Option relatives: fr="Quelqu'un d'autre de ma famille" en="Another relative" es="Otro familiar" ar="قريب آخر"
Option relatives: fr="Des amis ou des collègues" en="Friends or colleagues" es="Amigos o compañeros" ar="أصدقاء أو زملاء"

Utterance
Source/fr ($est_ce_que vos parents sont | vos parents sont-ils) ?(encore | toujours) (en vie | vivants)
Source/fr $avez_vous (encore | toujours) vos parents
Source/fr $est_ce_que votre père et votre mère sont (toujours | encore) (en vie | là | de ce monde)
Source/en are your parents ?still (alive | living | with us)
Source/en are (both ?of your parents | your (mum | mom | mother) and (dad | father)) still (alive | around | living)
Source/fr vos parents sont (toujours | encore) de ce monde
Source/fr vos parents sont (toujours de ce monde | encore là)
Source/en are your mum and dad still with us
Source/en are your folks still living
Target/fr Vos parents sont-ils en vie ?
Target/en Are your parents alive?
Target/es ¿Sus padres viven?
Target/ar هل والداكَ على قيد الحياة؟
Target/ar/female هل والداكِ على قيد الحياة؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce_que vos parents (sont en bonne santé | vont bien)
Source/fr comment vont vos parents
Source/fr $est_ce_que (votre père et votre mère | vos parents) (se portent bien | ont une bonne santé)
Source/en are your parents (well | healthy | fit and well)
Source/en (how is | how's) your parents' health
Source/en are your (mum | mom | mother) and (dad | father) ?both (well | healthy | in good health)
Source/en are your (folks | mum and dad) keeping well
Target/fr Vos parents sont-ils en bonne santé ?
Target/en Are your parents in good health?
Target/es ¿Sus padres tienen buena salud?
Target/ar هل والداكَ بصحة جيدة؟
Target/ar/female هل والداكِ بصحة جيدة؟
Answer yes/no
EndUtterance

Utterance
Source/fr ?$avez_vous des frères (et | ou) ?des (sœurs | soeurs)
Source/fr $avez_vous (une fratrie | un frère ou une sœur)
Source/en (do you have ?any | have you got ?any | any) (brothers (or | and) sisters | siblings)
Source/en (have you got | do you have) a brother or ?a sister
Source/fr vous avez une fratrie
Target/fr Avez-vous des frères ou des sœurs ?
Target/en Do you have brothers or sisters?
Target/es ¿Tiene hermanos o hermanas?
Target/ar هل لديكَ إخوة أو أخوات؟
Target/ar/female هل لديكِ إخوة أو أخوات؟
Answer yes/no
EndUtterance

Utterance
Source/fr de quoi (est-il (mort | décédé) | est-elle (morte | décédée))
Source/fr (il est (mort | décédé) | elle est (morte | décédée)) de quoi
Source/fr quelle était la cause du décès
Source/fr (qu'est-ce qui a causé son décès | (savez-vous | vous savez) de quoi (il est (mort | décédé) | elle est (morte | décédée)))
Source/en what did (he | she | they) die (of | from)
Source/en what was the cause of death
Source/en (how did (he | she | they) (die | pass away) | what did (he | she | they) pass away (from | of) | do you know what (he | she) died of)
Target/fr De quoi cette personne est-elle décédée ?
Target/en What did that person die of?
Target/es ¿De qué falleció esa persona?
Target/ar ما سبب وفاة ذلك الشخص؟
Answer pick-list conditions
EndUtterance

# Home

Utterance
Source/fr ((vivez-vous | $est_ce_que vous vivez) | (habitez-vous | $est_ce_que vous habitez)) (?tout seul | ?toute seule) ?(à la maison)
Source/fr $êtes_vous (seul | seule) à (vivre chez vous | votre domicile)
Source/fr $est_ce_que vous (logez | résidez) (seul | seule)
Source/fr (à la maison | chez vous) vous vivez (seul | seule)
Source/en (?do you live | $are_you living) (alone | on your own | by yourself)
Source/en (is it | it's) (just | only) you (at home | in the house | living there)
Source/en $are_you the only person (living at home | in your household | living there)
Source/en (live | living) (alone | on your own | by yourself)
Target/fr Vivez-vous seul ?
Target/fr/female Vivez-vous seule ?
Target/en Do you live alone?
Target/es ¿Vive solo?
Target/es/female ¿Vive sola?
Target/ar هل تعيش وحدكَ؟
Target/ar/female هل تعيشين وحدكِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr avec qui ((vivez-vous | $est_ce_que vous vivez) | (habitez-vous | $est_ce_que vous habitez))
Source/fr vous (vivez | habitez) avec qui
Source/fr qui (vit | habite) avec vous
Source/fr ((vivez-vous | $est_ce_que vous vivez) | (habitez-vous | $est_ce_que vous habitez)) avec quelqu'un
Source/fr (qui est-ce qui | qui d'autre) (vit | habite) (avec vous | chez vous | à la maison | sous votre toit)
Source/fr $est_ce_que vous (vivez | habitez) (seul | seule) ou (avec quelqu'un | en couple | en famille | accompagné | accompagnée)
Source/fr (il y a qui | qui y a-t-il) (avec vous à la maison | dans votre foyer)
Source/fr $y_a_t_il (quelqu'un qui vit | d'autres personnes qui vivent) (avec vous | chez vous)
Source/fr (de qui se compose votre foyer | avec qui partagez-vous votre logement)
Source/en who (do you live | are you living) with ?(at home)
Source/en (who ?else (lives | is) | who's) (at home ?(with you) | with you at home)
Source/en who ?else lives with you
Source/en (do you live with anyone | does anyone ?else live with you)
Source/en ?is anyone else at home ?(with you)
Source/en (who | who else) (is | lives) in (your household | the house ?(with you) | your home)
Source/en who (have you got | do you have) (at home ?(with you) | living with you)
Source/en who do you share (your home | the house | your flat | your place) with
Source/en (can I ask | $tell_me) who (you live with | lives with you | is at home with you)
Source/en do you live (alone | on your own | by yourself) or with (someone | other people | family | a partner)
Source/en (is there anyone | is anybody | anyone) ?else living (with you | at home ?(with you))
Source/en do you live with (anybody | someone | other people | anyone else) ?(at home)
Source/en (who's | who is) (living with you | in the house with you | there at home with you)
Source/en what's your home set-up
Target/fr Avec qui vivez-vous ?
Target/en Who do you live with?
Target/es ¿Con quién vive?
Target/ar مع من تعيش؟
Target/ar/female مع من تعيشين؟
Answer pick-list relatives
EndUtterance

Utterance
Source/fr ((vivez-vous | $est_ce_que vous vivez) | (habitez-vous | $est_ce_que vous habitez)) (avec votre | en) famille
Source/fr $est_ce_que votre famille (vit | habite) (avec vous | sous le même toit)
Source/en ?do you live with ?your family
Source/en ($are_you living | do you live at home) with ?your family
Source/en does your family live with you
Target/fr Vivez-vous avec votre famille ?
Target/en Do you live with your family?
Target/es ¿Vive con su familia?
Target/ar هل تعيش مع عائلتكَ؟
Target/ar/female هل تعيشين مع عائلتكِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($êtes_vous | (vivez-vous | $est_ce_que vous vivez)) en couple
Source/fr $avez_vous (un (conjoint | compagnon) | une (conjointe | compagne))
Source/fr $avez_vous (quelqu'un dans votre vie | un copain ou une copine | un petit ami | une petite amie)
Source/fr $êtes_vous (marié | mariée | pacsé | pacsée) ou en (couple | concubinage)
Source/en $are_you in a relationship
Source/en (do you have | have you got) a partner
Source/en (do you have | have you got) a (boyfriend or ?a girlfriend | husband or partner | wife or partner | significant other)
Source/en $are_you (in a (steady | long-term) relationship | married or (with someone | living with a partner))
Target/fr Êtes-vous marié ou en couple ?
Target/fr/female Êtes-vous mariée ou en couple ?
Target/en Are you married or in a relationship?
Target/es ¿Está casado o tiene pareja?
Target/es/female ¿Está casada o tiene pareja?
Target/ar هل أنتَ متزوج أو مرتبط؟
Target/ar/female هل أنتِ متزوجة أو مرتبطة؟
Answer yes/no
EndUtterance

Utterance
Source/fr ?$êtes_vous (marié | mariée)
Source/fr $avez_vous (un mari | une épouse | un époux)
Source/en ?$are_you married
Source/en (do you have | have you got) a (wife | husband | spouse)
Target/fr Êtes-vous marié ?
Target/fr/female Êtes-vous mariée ?
Target/en Are you married?
Target/es ¿Está casado?
Target/es/female ¿Está casada?
Target/ar هل أنتَ متزوج؟
Target/ar/female هل أنتِ متزوجة؟
Answer yes/no
EndUtterance

Utterance
Source/fr ?$avez_vous des enfants
Source/fr $êtes_vous (papa | maman | père de famille | mère de famille)
Source/en (?do you have ?any | have you got ?any | any) (children | kids)
Source/en (do you have ?any | have you got ?any | any) (little ones | children of your own | kids of your own | sons or daughters)
Source/en $are_you a (parent | mum | dad | mother | father)
Source/fr vous avez des (gamins | gosses)
Source/en ?(have you got) any little ones ?(at home)
Target/fr Avez-vous des enfants ?
Target/en Do you have children?
Target/es ¿Tiene hijos?
Target/ar هل لديكَ أبناء أو بنات؟
Target/ar/female هل لديكِ أبناء أو بنات؟
Answer yes/no
EndUtterance

Utterance
Source/fr combien d'enfants ?$avez_vous
Source/fr $est_ce_que vous avez combien d'enfants
Source/fr vous êtes (papa | maman | père | mère) de combien d'enfants
Source/en how many (children | kids) ?(do you have | have you got)
Source/en how many (little ones | sons and daughters) (do you have | have you got)
Target/fr Combien d'enfants avez-vous ?
Target/en How many children do you have?
Target/es ¿Cuántos hijos tiene?
Target/ar كم عدد أبنائكَ وبناتكَ؟
Target/ar/female كم عدد أبنائكِ وبناتكِ؟
Answer number
EndUtterance

Utterance
Source/fr où ((vivez-vous | $est_ce_que vous vivez) | (habitez-vous | $est_ce_que vous habitez))
Source/fr vous (vivez | habitez) où
Source/fr ((vivez-vous | $est_ce_que vous vivez) | (habitez-vous | $est_ce_que vous habitez)) en (maison ou en appartement | appartement ou en maison)
Source/fr quel type de logement $avez_vous
Source/fr (dans quel (type | genre) de logement (vivez-vous | habitez-vous) | vous (vivez | habitez) dans quel (type | genre) de logement)
Source/fr (comment $êtes_vous (logé | logée) | où (logez-vous | résidez-vous) | vous logez où)
Source/en (where | whereabouts) (do you live | are you (living | staying))
Source/en do you live in a (house or ?a flat | flat or ?a house)
Source/en $what_is your (living | housing) situation
Source/en what (kind | sort | type) of (accommodation | housing | place | home) do you live in
Source/en (what are | $tell_me about) your (living arrangements | housing arrangements)
Source/en (is it | are you in | do you live in) a house or an apartment
Target/fr Où vivez-vous ?
Target/en Where do you live?
Target/es ¿Dónde vive?
Target/ar أين تسكن؟
Target/ar/female أين تسكنين؟
Answer pick-list homes
EndUtterance

Option homes: fr="Dans une maison" en="In a house" es="En una casa" ar="في منزل"
Option homes: fr="Dans un appartement" en="In a flat" es="En un apartamento" ar="في شقة"
Option homes: fr="Chez des proches" en="With relatives or friends" es="En casa de familiares o amigos" ar="عند أقارب أو أصدقاء"
Option homes: fr="Dans un centre d'hébergement" en="In a hostel or shelter" es="En un albergue" ar="في مركز إيواء"
Option homes: fr="Dans une maison de retraite" en="In a care home" es="En una residencia de mayores" ar="في دار لرعاية المسنين"
Option homes: fr="Dans la rue" en="On the street" es="En la calle" ar="في الشارع"

Utterance
Source/fr $êtes_vous sans (domicile ?fixe | abri | logement)
Source/en $are_you ?currently homeless ?$at_the_moment
Source/en are you sleeping rough
Target/fr Êtes-vous sans domicile ?
Target/en Are you homeless?
Target/es ¿Está sin hogar?
Target/ar هل أنتَ بلا مأوى؟
Target/ar/female هل أنتِ بلا مأوى؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous un (domicile ?fixe | hébergement | endroit où dormir)
Source/fr $avez_vous (un toit | un logement ?stable | un endroit où (vivre | loger))
Source/en (do you have | have you got) (somewhere | a place) to (live | stay | sleep)
Source/en (do you have | have you got) (a roof over your head | stable (housing | accommodation) | a fixed address)
Target/fr Avez-vous un logement ?
Target/en Do you have somewhere to live?
Target/es ¿Tiene dónde vivir?
Target/ar هل لديكَ مكان تسكن فيه؟
Target/ar/female هل لديكِ مكان تسكنين فيه؟
Answer yes/no
EndUtterance

Utterance
Source/fr ?$avez_vous (des animaux | un animal) ?(à la maison | chez vous | de compagnie | domestique | domestiques)
Source/fr ($y_a_t_il des animaux (à la maison | chez vous) | $avez_vous un chien ou un chat)
Source/en (do you have ?any | have you got ?any | any) (pets ?(at home) | animals at home)
Source/en (do you (keep | own) | are there) any (pets | animals) ?(in the house | at home)
Source/en ?(do you have) any (cats or dogs | pets like cats or dogs) ?(at home)
Source/fr vous avez des bêtes à la maison
Source/en any furry friends
Target/fr Avez-vous des animaux à la maison ?
Target/en Do you have any pets?
Target/es ¿Tiene mascotas?
Target/ar هل لديكَ حيوانات أليفة؟
Target/ar/female هل لديكِ حيوانات أليفة؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($avez_vous (de l'aide | des aides | une aide) | $est_ce_que quelqu'un vous aide) (à la maison | à domicile | chez vous)
Source/fr $avez_vous (une aide-ménagère | une auxiliaire de vie | quelqu'un (qui vous aide | pour vous aider) à la maison)
Source/fr $est_ce_que quelqu'un (passe | vient) vous aider ?(chez vous)
Source/en do you (have | get) ?any (help | support | carers) at home
Source/en does anyone (help | look after) you ?(at home)
Source/en (do you have | have you got) (a carer | a home help | a care package | a caregiver | anyone who helps you at home)
Source/en (do carers | does anyone) come in to help ?you
Source/fr le cms passe chez vous
Source/en have you got anyone to look after you
Source/en do you (have carers coming in | get home help)
Source/en have you got ?any support at home
Source/en do you have carers coming in
Target/fr Quelqu'un vous aide-t-il à la maison ?
Target/en Does someone help you at home?
Target/es ¿Alguien le ayuda en casa?
Target/ar هل يساعدكَ أحد في البيت؟
Target/ar/female هل يساعدكِ أحد في البيت؟
Answer yes/no
EndUtterance

Utterance
Source/fr $êtes_vous autonome ?(à la maison)
Source/fr (vous débrouillez-vous | $est_ce_que vous vous débrouillez) à la maison
Source/fr $est_ce_que vous (vous en sortez | arrivez à vous débrouiller) ?(seul | seule) (à la maison | chez vous)
Source/en ?how $are_you (managing | coping) at home
Source/en $can_you look after yourself
Source/en $are_you (independent | self-caring) ?(at home)
Source/en $can_you (manage | cope) (on your own | by yourself) at home
Source/fr vous vous débrouillez seul à la maison
Source/en can you manage around the house
Source/en how do you manage at home
Source/en are you managing around the house
Target/fr Arrivez-vous à vous débrouiller à la maison ?
Target/en Are you managing at home?
Target/es ¿Puede arreglárselas en casa?
Target/ar هل تستطيع تدبير أموركَ في البيت؟
Target/ar/female هل تستطيعين تدبير أموركِ في البيت؟
Answer yes/no
EndUtterance

# Work

Utterance
Source/fr (travaillez-vous | $est_ce_que vous travaillez) ?$en_ce_moment
Source/fr $avez_vous (un (travail | emploi) | une activité professionnelle)
Source/fr $êtes_vous en activité
Source/fr (exercez-vous | $est_ce_que vous exercez) (un métier | une profession | une activité professionnelle) ?$en_ce_moment
Source/fr $avez_vous un (boulot | job | métier) ?$en_ce_moment
Source/fr $êtes_vous (dans la vie active | en emploi | toujours en activité | en poste)
Source/fr ($est_ce_que vous bossez | $en_ce_moment vous travaillez)
Source/en (do you work | $are_you ?currently (working | employed | in work) | do you have a job) ?$at_the_moment
Source/en $are_you in (employment | paid work | a job) ?$at_the_moment
Source/en (have you got | do you currently have) (a job | any work) ?$at_the_moment
Source/en do you (currently work | work at all | do any paid work | go out to work)
Source/en working $at_the_moment
Source/en can I ask (if | whether) (you work | you're working)
Target/fr Travaillez-vous ?
Target/en Do you work?
Target/es ¿Trabaja?
Target/ar هل تعمل؟
Target/ar/female هل تعملين؟
Answer yes/no
EndUtterance

Utterance
Source/fr (quel est votre (travail | métier | emploi) | quelle est votre profession)
Source/fr ($qu_est_ce_que vous faites | que faites-vous | vous faites quoi) (dans la vie | comme (travail | métier))
Source/fr quel (métier | travail) ((faites-vous | $est_ce_que vous faites) | (exercez-vous | $est_ce_que vous exercez))
Source/fr vous travaillez (dans quoi | dans quel domaine | où)
Source/fr (où | dans quel domaine) (travaillez-vous | $est_ce_que vous travaillez)
Source/fr (c'est quoi | $dites_moi) votre (métier | travail | profession | boulot)
Source/fr (quelle profession exercez-vous | vous exercez (quelle profession | quel métier) | vous faites quel (métier | travail))
Source/fr ($qu_est_ce_que vous faites | vous faites quoi) (comme (boulot | profession | activité professionnelle) | professionnellement)
Source/fr (quelle est votre (activité | situation) professionnelle | en quoi consiste votre (travail | métier))
Source/fr (vous (êtes | travaillez) dans (quel secteur | quelle branche) | quel poste occupez-vous)
Source/fr $dites_moi ce que vous faites (dans la vie | comme (travail | métier))
Source/en $what_is your (job | occupation | profession | line of work)
Source/en what (do | is it) you do (for (work | a living | a job) | at work)
Source/en what ?((kind | sort | type) of) (work | job) do you do
Source/en what do you work as
Source/en where do you work
Source/en (can | may) I ask what you do (for a living | for work | as a job)
Source/en what (line of work | field | industry | business) (are you in | do you work in)
Source/en how do you (earn | make) (a | your) living
Source/en $tell_me (about your (job | work) | what your job is | what you do for (work | a living))
Source/en (what do you do (workwise | work-wise | professionally | as a job | for your job) | work-wise what do you do)
Source/en $what_is your (current job | role at work | job title | trade)
Source/en (what are you (employed | working) as | what does your (job | work) involve)
Source/fr vous bossez dans quoi
Source/fr c'est quoi votre gagne-pain
Source/en what do you do for a crust
Source/en how do you earn your keep
Source/en what keeps you busy work-wise
Ellipsis/en what do you do
Target/fr Quel est votre travail ?
Target/en What is your job?
Target/es ¿En qué trabaja?
Target/ar ما عملكَ؟
Target/ar/female ما عملكِ؟
Answer pick-list jobs
EndUtterance

Option jobs: fr="Dans un bureau" en="Office work" es="En una oficina" ar="عمل مكتبي"
Option jobs: fr="Le bâtiment ou l'usine" en="Building or factory work" es="Construcción o fábrica" ar="البناء أو المصانع"
Option jobs: fr="L'agriculture" en="Farming" es="Agricultura" ar="الزراعة"
Option jobs: fr="Le ménage" en="Cleaning" es="Limpieza" ar="التنظيف"
Option jobs: fr="La restauration" en="Kitchen or restaurant work" es="Cocina o restaurante" ar="المطابخ أو المطاعم"
Option jobs: fr="Le commerce" en="Shop work" es="Comercio" ar="البيع والتجارة"
Option jobs: fr="Le transport" en="Driving or transport" es="Transporte" ar="النقل"
Option jobs: fr="La santé ou les soins" en="Health or care work" es="Salud o cuidados" ar="الصحة أو الرعاية"
Option jobs: fr="L'enseignement ou la garde d'enfants" en="Teaching or childcare" es="Enseñanza o cuidado de niños" ar="التعليم أو رعاية الأطفال"
Option jobs: fr="Je fais des études" en="I am a student" es="Estudio" ar="أنا طالب" ar/female="أنا طالبة"
Option jobs: fr="Je suis à la retraite" en="I am retired" es="Estoy jubilado" es/female="Estoy jubilada" ar="أنا متقاعد" ar/female="أنا متقاعدة"
Option jobs: fr="Je ne travaille pas" en="I do not work" es="No trabajo" ar="لا أعمل"

Utterance
Source/fr $est_ce_que votre (travail | métier) est physique
Source/fr ($avez_vous | $est_ce | (faites-vous | $est_ce_que vous faites)) un (travail | métier) physique
Source/fr $est_ce_que votre (travail | métier) (demande des efforts physiques | est (manuel | pénible physiquement))
Source/en is your (work | job) ?very (physical | manual)
Source/en (do you have | $is_it) a (physical | manual) job
Source/en do you do (?any (physical | manual) work | anything physical at work)
Source/en does your (job | work) involve (manual labour | physical work | a lot of physical effort)
Source/en is your (job | work) (physically demanding | strenuous | quite active)
Target/fr Votre travail est-il physique ?
Target/en Is your work physical?
Target/es ¿Su trabajo requiere esfuerzo físico?
Target/ar هل يتطلب عملكَ جهدًا بدنيًا؟
Target/ar/female هل يتطلب عملكِ جهدًا بدنيًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr (travaillez-vous | $est_ce_que vous travaillez) ?beaucoup (sur | devant) ?un (écran | ordinateur)
Source/fr $êtes_vous (devant un écran | sur l'ordinateur) au travail
Source/en do you work (at | on | with | in front of) (a (screen | computer) | screens | computers) ?(a lot)
Source/en does your (job | work) involve (a lot of | much) (screen time | computer work)
Source/en $are_you (at | on | in front of) a (computer | screen) (for work | at work)
Target/fr Travaillez-vous sur un écran ?
Target/en Do you work at a screen?
Target/es ¿Trabaja frente a una pantalla?
Target/ar هل تعمل أمام شاشة؟
Target/ar/female هل تعملين أمام شاشة؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (manqué le | dû vous absenter du) travail
Source/fr $avez_vous été en (arrêt | congé) (maladie | de travail)
Source/fr $avez_vous dû vous mettre en arrêt ?(à cause de ça)
Source/fr $ça vous a (empêché | empêchée) d'aller (travailler | au travail)
Source/en $have_you (missed ?any | been off | (had | taken | had to take) ?any time off) work ?(because of (it | this) | with (it | this))
Source/en has (it | this) (kept you off | made you miss) work
Source/en $have_you (had to | needed to) (call in sick | go off sick)
Source/en $have_you been (off sick | signed off ?work | on sick leave) ?(with (it | this))
Source/en have you had to take time off
Source/en have you had to take time off ?work
Target/fr Avez-vous manqué le travail à cause de cela ?
Target/en Have you missed work because of this?
Target/es ¿Ha faltado al trabajo por esto?
Target/ar هل تغيبتَ عن العمل بسبب هذا؟
Target/ar/female هل تغيبتِ عن العمل بسبب هذا؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($êtes_vous (allé | allée) | $avez_vous (pu ?aller | continué à)) travailler ?$récemment
Source/fr $est_ce_que vous (allez (toujours | encore) au travail | continuez à aller (travailler | au travail))
Source/en $have_you been (going (to | into) | at | able to ?(go to)) work ?($recently | as (usual | normal))
Source/en $are_you still going (to | into) work
Source/en $have_you (managed to | still been able to) (go to | get to | get into) work
Source/en $have_you (carried on | kept on) working
Target/fr Êtes-vous allé travailler ces derniers temps ?
Target/fr/female Êtes-vous allée travailler ces derniers temps ?
Target/en Have you been going to work recently?
Target/es ¿Ha ido a trabajar últimamente?
Target/ar هل ذهبتَ إلى العمل مؤخرًا؟
Target/ar/female هل ذهبتِ إلى العمل مؤخرًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr vous avez manqué combien de jours ?(de travail)
Source/fr (combien de jours $avez_vous été (absent | absente) du travail | vous avez eu combien de jours d'arrêt)
Source/en how many days ?(of work) have you (missed | had off | been off | taken off)
Source/en how many days have you (missed | had off | been off | taken off) work
Source/en how many days have you been off sick
Source/en how many sick days have you (had | taken) off work
Target/fr Combien de jours de travail avez-vous manqués ?
Target/en How many days of work have you missed?
Target/es ¿Cuántos días ha faltado al trabajo?
Target/ar كم يومًا تغيبتَ عن العمل؟
Target/ar/female كم يومًا تغيبتِ عن العمل؟
Answer number
EndUtterance

Utterance
Source/fr $êtes_vous (étudiant | étudiante | à l'université)
Source/fr (faites-vous | $est_ce_que vous faites) des études
Source/fr $êtes_vous (à la fac | en études | encore dans les études)
Source/en $are_you (a student | studying | at (university | college))
Source/en ($are_you (at uni | in full-time education | still studying) | do you go to (university | uni | college))
Source/fr vous êtes aux études
Target/fr Faites-vous des études ?
Target/en Are you a student?
Target/es ¿Es estudiante?
Target/ar هل أنتَ طالب؟
Target/ar/female هل أنتِ طالبة؟
Answer yes/no
EndUtterance

Utterance
Source/fr $êtes_vous (à la retraite | retraité | retraitée)
Source/fr ($avez_vous pris votre retraite | $êtes_vous (en retraite | pensionné | pensionnée))
Source/en ($are_you | have you) retired
Source/en ($have_you taken retirement | $are_you (a pensioner | in retirement | retired now))
Target/fr Êtes-vous à la retraite ?
Target/en Are you retired?
Target/es ¿Está jubilado?
Target/es/female ¿Está jubilada?
Target/ar هل أنتَ متقاعد؟
Target/ar/female هل أنتِ متقاعدة؟
Answer yes/no
EndUtterance

Utterance
Source/fr (conduisez-vous | $est_ce_que vous conduisez) ?(une voiture)
Source/fr ($est_ce_que vous prenez le volant | $êtes_vous (conducteur | conductrice))
Source/en do you drive ?(a car | at all)
Source/en ($are_you a driver | do you (drive a vehicle | do any driving))
Target/fr Conduisez-vous ?
Target/en Do you drive?
Target/es ¿Conduce?
Target/ar هل تقود سيارة؟
Target/ar/female هل تقودين سيارة؟
Answer yes/no
EndUtterance

# Tobacco, alcohol and drugs

Utterance
Source/fr (fumez-vous | $est_ce_que vous fumez) ?($en_ce_moment | du tabac | des cigarettes)
Source/fr $êtes_vous (fumeur | fumeuse)
Source/fr ?(le | du) tabac
Source/fr (consommez-vous | $est_ce_que vous consommez) du tabac
Source/fr (vous arrive-t-il | $ça vous arrive) de fumer
Source/fr (côté | au niveau du | question | concernant le) tabac ?(vous fumez)
Source/fr ?$avez_vous (une consommation de tabac | un tabagisme ?actif)
Source/fr (fumeur | fumeuse | la cigarette)
Source/fr $est_ce_que vous fumez (un peu | de temps en temps | la cigarette | des clopes | toujours | encore)
Source/fr je peux vous demander si vous fumez
Source/en ?do you ?currently smoke ?(at all | cigarettes | tobacco)
Source/en $are_you (a smoker | smoking) ?(at all | $at_the_moment)
Source/en ?(what about | how about | any) smoking
Source/en (can I ask | may I ask | can I ?just check) (if | whether) you smoke
Source/en (smoker ?(at all) | $are_you a current smoker)
Source/en do you (use | smoke) any (tobacco | cigarettes | tobacco products)
Source/en do you smoke (cigarettes or (roll-ups | cigars | anything else) | $at_the_moment | yourself)
Source/en do you (ever smoke | smoke anything)
Source/en ((what | how) about (cigarettes | tobacco) | any (cigarettes | tobacco ?use) | $what_is your smoking status)
Source/en (smoking-wise | in terms of smoking) do you smoke
Source/fr vous êtes tabagique
Source/fr vous clopez
Source/en do you touch cigarettes
Source/en do you have the odd cigarette
Target/fr Fumez-vous ?
Target/en Do you smoke?
Target/es ¿Fuma?
Target/ar هل تدخن؟
Target/ar/female هل تدخنين؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous ?déjà fumé ?$avant
Source/fr (fumiez-vous | $est_ce_que vous fumiez) ?avant
Source/fr $êtes_vous (un ancien fumeur | une ancienne fumeuse)
Source/fr $avez_vous ?déjà été (fumeur | fumeuse) ?$avant
Source/fr $avez_vous ?déjà fumé (dans votre vie | à une époque | quand vous étiez (jeune | plus jeune))
Source/fr ?$avez_vous (des antécédents de tabagisme | un tabagisme (ancien | sevré))
Source/en ($have_you_ever smoked | did you ?(ever | use to) smoke | $have_you smoked) ?$before
Source/en $are_you (an ex-smoker | a former smoker)
Source/en ($have_you_ever been | were you ever | did you use to be) a smoker
Source/en (ever smoked ?$before | $have_you smoked at any (point | time) in your life)
Source/en ?(do you have) any (smoking history | history of smoking)
Source/en did you (used to smoke | smoke when you were younger)
Source/en ?(have you) ever been a smoker
Target/fr Avez-vous déjà fumé ?
Target/en Have you ever smoked?
Target/es ¿Ha fumado alguna vez?
Target/ar هل سبق أن دخنتَ؟
Target/ar/female هل سبق أن دخنتِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr combien de cigarettes ?(fumez-vous | $est_ce_que vous fumez) par jour
Source/fr vous fumez combien ?(de cigarettes) par jour
Source/fr combien (fumez-vous | $est_ce_que vous fumez) par jour
Source/fr vous (êtes à | en êtes à | fumez à peu près | fumez environ) combien de cigarettes par jour
Source/fr (ça fait | ça représente | en moyenne | à peu près) combien de (cigarettes | clopes) par jour
Source/fr combien de cigarettes ?(fumez-vous | vous fumez) (dans la journée | dans une journée | quotidiennement)
Source/en how many cigarettes ?(do you smoke) (a | per | each) day
Source/en how (many | much) do you smoke (a | per | each) day
Source/en (roughly | about | on average) how many cigarettes (a | per) day
Source/en how many (cigarettes | cigs | fags | roll-ups | smokes) (do you (get through | have) | would you smoke | are you smoking) (a | in a | per) day
Source/en how many ?cigarettes do you smoke (daily | in a day | on an average day | in a typical day)
Source/en how many would you say you smoke (a | in a) day
Source/fr vous grillez combien de cigarettes par jour
Source/fr vous en grillez combien par jour
Source/fr combien de clopes par jour
Source/en how many (fags | ciggies) a day
Source/en how many (ciggies | smokes) a day
Source/en how many fags a day
Target/fr Combien de cigarettes fumez-vous par jour ?
Target/en How many cigarettes do you smoke a day?
Target/es ¿Cuántos cigarrillos fuma al día?
Target/ar كم سيجارة تدخن في اليوم؟
Target/ar/female كم سيجارة تدخنين في اليوم؟
Answer number
EndUtterance

Utterance
Source/fr combien (fumez-vous | $est_ce_que vous fumez)
Source/fr vous fumez combien
Source/fr (fumez-vous | $est_ce_que vous fumez) beaucoup
Source/fr (quelle est | c'est quoi) votre consommation de (tabac | cigarettes)
Source/fr $êtes_vous (un gros fumeur | une grosse fumeuse)
Source/fr vous fumez (quelle quantité | à peu près combien | combien de cigarettes)
Source/en how (much | heavily) (do you smoke | are you smoking)
Source/en do you smoke (a lot | much | heavily)
Source/en (roughly | about) how much do you smoke
Source/en how much (would you say you smoke | tobacco do you (use | get through))
Source/en $are_you a (heavy | light or ?a heavy) smoker
Source/en how many (do you smoke | cigarettes do you smoke)
Target/fr Fumez-vous un peu ou beaucoup ?
Target/en How much do you smoke?
Target/es ¿Cuánto fuma?
Target/ar ما مقدار تدخينكَ؟
Target/ar/female ما مقدار تدخينكِ؟
Answer pick-list amounts
EndUtterance

Utterance
Source/fr $depuis_quand (fumez-vous | $est_ce_que vous fumez)
Source/fr vous fumez depuis (quand | combien de temps)
Source/fr quand $avez_vous commencé à fumer
Source/fr $depuis_quand $êtes_vous (fumeur | fumeuse)
Source/en $how_long have you (smoked | been smoking | been a smoker) ?for
Source/en when did you start smoking
Source/en (when did you take up smoking | how long ago did you start smoking)
Ellipsis/fr ?et (depuis quand | depuis combien de temps)
Ellipsis/en ?and (?for how long | since when)
Target/fr Depuis combien de temps fumez-vous ?
Target/en How long have you been smoking?
Target/es ¿Desde hace cuánto tiempo fuma?
Target/ar منذ متى تدخن؟
Target/ar/female منذ متى تدخنين؟
Answer duration
EndUtterance

Utterance
Source/fr (quand | $depuis_quand) $avez_vous arrêté (de fumer | le tabac)
Source/fr vous avez arrêté (de fumer | le tabac) ?depuis quand
Source/fr vous avez arrêté (la cigarette (quand | depuis quand) | de fumer il y a combien de temps)
Source/en (when | how long ago) did you (stop | quit | give up) smoking
Source/en how long (is it | has it been) since you (stopped | quit | gave up) smoking
Source/en when did you (give up | quit | come off) ?the cigarettes
Source/en when did you give up the smokes
Target/fr Quand avez-vous arrêté de fumer ?
Target/en When did you stop smoking?
Target/es ¿Cuándo dejó de fumar?
Target/ar متى توقفتَ عن التدخين؟
Target/ar/female متى توقفتِ عن التدخين؟
Answer duration
EndUtterance

Utterance
Source/fr (vapotez-vous | $est_ce_que vous vapotez)
Source/fr ((utilisez-vous | $est_ce_que vous utilisez) | (fumez-vous | $est_ce_que vous fumez)) la cigarette électronique
Source/fr ($avez_vous | $est_ce_que vous utilisez) une (vapoteuse | vape | e-cigarette | puff)
Source/en do you (vape | use (a vape | e-cigarettes)) ?(at all)
Source/en any vaping
Source/en ($are_you (vaping | a vaper) | (what | how) about (vaping | vapes | e-cigarettes))
Source/en do you (use | smoke) (an e-cigarette | e-cigs | vapes | electronic cigarettes)
Source/en any e-cigs
Target/fr Utilisez-vous la cigarette électronique ?
Target/en Do you use an electronic cigarette?
Target/es ¿Usa cigarrillo electrónico?
Target/ar هل تستخدم سيجارة إلكترونية؟
Target/ar/female هل تستخدمين سيجارة إلكترونية؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((buvez-vous | $est_ce_que vous buvez) | (consommez-vous | $est_ce_que vous consommez) | $prenez_vous) de l'alcool ?(de temps en temps)
Source/fr ?(de l' | l') alcool
Source/fr (vous arrive-t-il | $ça vous arrive) de boire de l'alcool
Source/fr (côté | au niveau de l' | question | concernant l') alcool ?(vous en buvez | vous buvez)
Source/fr (buvez-vous | $est_ce_que vous (buvez | consommez)) (un peu d'alcool | parfois de l'alcool | des boissons alcoolisées)
Source/fr $est_ce_que vous buvez de l'alcool (comme du vin ou de la bière | à l'occasion | parfois)
Source/fr (vous arrive-t-il | $ça vous arrive) de (prendre l'apéritif | prendre l'apéro | consommer de l'alcool)
Source/fr ?$avez_vous une consommation d'alcool
Source/fr l'alcool vous en (buvez | consommez | prenez)
Source/en ?do you ?ever drink ?any alcohol ?(at all)
Source/en do you drink ?(at all)
Source/en ?(what about | how about | any) alcohol
Source/en (can I ask | may I ask | can I ?just check) (if | whether) you drink alcohol
Source/en do you (consume | take | have | ever touch) ?any alcohol
Source/en do you (ever have | have | like | enjoy) (an alcoholic drink | the odd drink | a tipple | a drink now and (then | again))
Source/en $are_you a drinker ?(at all)
Source/en do you drink ?any (alcohol like beer or wine | alcoholic (drinks | beverages) | booze)
Source/en (alcohol-wise | in terms of alcohol) do you drink ?(at all)
Source/en (any alcohol (use | intake | at all) | (what | how) about (drinking alcohol | booze))
Source/en do you drink alcohol (occasionally | now and then | $at_the_moment)
Source/fr vous picolez
Source/fr ça vous arrive de boire un coup
Source/en do you like a drink
Source/en do you have the odd tipple
Source/en do you take a drink
Source/en are you fond of a drink
Source/en do you have the odd (tipple | drink)
Target/fr Buvez-vous de l'alcool ?
Target/en Do you drink alcohol?
Target/es ¿Bebe alcohol?
Target/ar هل تشرب الكحول؟
Target/ar/female هل تشربين الكحول؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((buvez-vous | $est_ce_que vous buvez) | (consommez-vous | $est_ce_que vous consommez)) (de l'alcool (régulièrement | souvent) | (régulièrement | souvent) de l'alcool)
Source/fr ?$avez_vous une consommation (régulière d'alcool | d'alcool régulière)
Source/fr $est_ce_que vous (buvez | consommez) de l'alcool (de façon régulière | de manière habituelle | fréquemment)
Source/en do you (drink ?(alcohol | any alcohol) (regularly | often) | (regularly | often) drink alcohol)
Source/en $are_you a regular drinker
Source/en do you drink ?alcohol (on a regular basis | frequently)
Source/en (would you say you | do you tend to) drink ?alcohol regularly
Target/fr Buvez-vous de l'alcool régulièrement ?
Target/en Do you drink alcohol regularly?
Target/es ¿Bebe alcohol con regularidad?
Target/ar هل تشرب الكحول بانتظام؟
Target/ar/female هل تشربين الكحول بانتظام؟
Answer yes/no
EndUtterance

Utterance
Source/fr quelle est votre consommation d'alcool
Source/fr ((buvez-vous | $est_ce_que vous buvez) | (consommez-vous | $est_ce_que vous consommez)) beaucoup d'alcool
Source/fr (vous buvez | vous consommez) (combien | quelle quantité) d'alcool ?(à peu près | en moyenne)
Source/fr à combien (estimez-vous | vous estimez) votre consommation d'alcool
Source/fr (c'est quoi | parlez-moi de | pouvez-vous quantifier) votre consommation d'alcool
Source/fr $êtes_vous (un gros buveur | une grosse buveuse)
Source/en how much ?alcohol do you ?(usually | normally) drink
Source/en do you drink (much | a lot of) alcohol
Source/en $what_is your alcohol (intake | consumption)
Source/en (roughly | about | on average) how much ?alcohol do you drink
Source/en how much alcohol (would you say you (drink | have) | do you (have | consume | get through | tend to drink) | are you drinking)
Source/en $are_you a (heavy | big) drinker
Source/en ($tell_me about | how would you describe) your (drinking habits | alcohol (intake | use | consumption))
Source/en $what_is your alcohol (intake | consumption) like
Source/en do you drink (heavily | a great deal of alcohol | quite a bit of alcohol)
Source/en how much booze do you get through
Source/en how much grog do you get through
Source/en are you much of a drinker
Source/en how much do you put away drink-wise
Target/fr Quelle quantité d'alcool buvez-vous ?
Target/en How much alcohol do you drink?
Target/es ¿Cuánto alcohol bebe?
Target/ar ما كمية الكحول التي تشربها؟
Target/ar/female ما كمية الكحول التي تشربينها؟
Answer pick-list amounts
EndUtterance

Utterance
Source/fr combien de verres ?(d'alcool) ?(buvez-vous | $est_ce_que vous buvez) par semaine
Source/fr vous buvez combien ?(de verres) par semaine
Source/fr (sur | dans | en) une semaine vous buvez combien de verres ?(d'alcool)
Source/fr (ça fait | ça représente | en moyenne | à peu près) combien de verres ?(d'alcool) (par | dans la) semaine
Source/fr quelle est votre consommation (hebdomadaire d'alcool | d'alcool par semaine)
Source/en how many ?alcoholic drinks ?(do you have) (a | per | in a) week
Source/en how much ?alcohol (do | would) you drink (a | per | in a | in an average) week
Source/en how many (drinks | glasses of wine or beer | beers or glasses of wine) (would you have | do you get through | do you drink) in (a | an average | a typical | a normal) week
Source/en in (a | an average | a typical | a normal) week how (much alcohol | many drinks) (do | would) you (drink | have)
Source/en $what_is your weekly alcohol (intake | consumption)
Source/en how much alcohol (a | per) week
Source/en how much alcohol do you (get through | have | consume) (weekly | each week)
Source/en how much booze ?(do you get through) in a week
Source/en how much booze in a typical week
Target/fr Combien de verres d'alcool buvez-vous par semaine ?
Target/en How many alcoholic drinks do you have a week?
Target/es ¿Cuántas bebidas alcohólicas toma por semana?
Target/ar كم مشروبًا كحوليًا تشرب في الأسبوع؟
Target/ar/female كم مشروبًا كحوليًا تشربين في الأسبوع؟
Answer number
EndUtterance

Utterance
Source/fr combien de verres d'alcool ?(buvez-vous | $est_ce_que vous buvez) par jour
Source/fr vous buvez combien d'alcool par jour
Source/fr quelle est votre consommation (quotidienne d'alcool | d'alcool par jour)
Source/fr vous (buvez | êtes à) combien de verres d'alcool (par jour | dans la journée)
Source/en how many alcoholic drinks ?(do you have) (a | per | in a) day
Source/en how much alcohol do you drink (a | per | in a) day
Source/en in (a | an average | a typical) day how (much alcohol | many alcoholic drinks) (do | would) you (drink | have)
Source/en $what_is your daily alcohol (intake | consumption)
Source/fr ça fait combien de verres d'alcool par jour
Target/fr Combien de verres d'alcool buvez-vous par jour ?
Target/en How many alcoholic drinks do you have a day?
Target/es ¿Cuántas bebidas alcohólicas toma al día?
Target/ar كم مشروبًا كحوليًا تشرب في اليوم؟
Target/ar/female كم مشروبًا كحوليًا تشربين في اليوم؟
Answer number
EndUtterance

Utterance
Source/fr à quelle fréquence ((buvez-vous | $est_ce_que vous buvez) | (consommez-vous | $est_ce_que vous consommez)) de l'alcool
Source/fr vous buvez de l'alcool tous les combien
Source/fr vous (buvez | consommez) de l'alcool à (quelle fréquence | quel rythme)
Source/en how often do you (drink ?alcohol | have a drink)
Source/en how (frequently | regularly) do you (drink alcohol | have an alcoholic drink)
Source/en how often (would you say you drink | do you (have | consume) alcohol)
Target/fr À quelle fréquence buvez-vous de l'alcool ?
Target/en How often do you drink alcohol?
Target/es ¿Con qué frecuencia bebe alcohol?
Target/ar كم يتكرر شربكَ للكحول؟
Target/ar/female كم يتكرر شربكِ للكحول؟
Answer pick-list frequency
EndUtterance

Utterance
Source/fr ($qu_est_ce_que vous buvez | vous buvez quoi) comme alcool
Source/fr quel (type | genre) d'alcool
Source/fr (c'est | vous buvez) plutôt (du vin de la bière ou des alcools forts | du vin ou de la bière)
Source/en what (kind | sort | type) of alcohol ?(do you drink)
Source/en ?($is_it) beer wine or spirits
Source/en what (alcohol | alcoholic drinks) do you (usually | normally | tend to) (drink | have)
Source/en ($what_is your (usual tipple | drink of choice) | is it mainly (beer or wine | wine or spirits))
Source/en what's your tipple
Source/en what's your ?usual tipple
Target/fr Quel type d'alcool buvez-vous ?
Target/en What kind of alcohol do you drink?
Target/es ¿Qué tipo de alcohol bebe?
Target/ar ما نوع الكحول الذي تشربه؟
Target/ar/female ما نوع الكحول الذي تشربينه؟
Answer pick-list alcohols
EndUtterance

Option alcohols: fr="De la bière" en="Beer" es="Cerveza" ar="البيرة"
Option alcohols: fr="Du vin" en="Wine" es="Vino" ar="النبيذ"
Option alcohols: fr="Des alcools forts" en="Spirits" es="Licores fuertes" ar="مشروبات كحولية قوية"

Utterance
Source/fr (buvez-vous | $est_ce_que vous buvez) (seulement | uniquement) (en soirée | entre amis | aux grandes occasions)
Source/fr $est_ce ?(seulement | uniquement) (une consommation (festive | sociale) | de l'alcool festif)
Source/fr $est_ce_que vous buvez (juste | seulement) (pour les fêtes | quand vous sortez)
Source/en do you (only | just) drink socially
Source/en $are_you ?(only | just) a social drinker
Source/en (only | just) socially
Source/en do you (only | just) drink (on special occasions | at parties | with friends | when you go out)
Source/en is (it | your drinking) (just | only | purely) (social | social drinking)
Source/fr vous buvez seulement en festif
Target/fr Buvez-vous de l'alcool seulement lors de fêtes ou entre amis ?
Target/en Do you drink alcohol only on social occasions?
Target/es ¿Bebe alcohol solo en ocasiones sociales?
Target/ar هل تشرب الكحول في المناسبات الاجتماعية فقط؟
Target/ar/female هل تشربين الكحول في المناسبات الاجتماعية فقط؟
Answer yes/no
EndUtterance

Utterance
Source/fr (fumez-vous | $est_ce_que vous fumez) ou (buvez-vous | $est_ce_que vous buvez) ?(de l'alcool)
Source/fr (tabac ?(ou | et) alcool | alcool ?(ou | et) tabac)
Source/fr (côté | au niveau | question) (tabac ?et alcool | alcool ?et tabac)
Source/fr $est_ce_que vous (fumez vous buvez ?(de l'alcool) | buvez ?(de l'alcool) ou vous fumez)
Source/fr ?$avez_vous une consommation (de tabac ou d'alcool | d'alcool ou de tabac | alcoolo-tabagique)
Source/en do you (smoke or ?(do you) drink ?alcohol | drink ?alcohol or smoke) ?(at all)
Source/en ?(what about | how about | any) (smoking (and | or) (alcohol | drinking) | alcohol (and | or) smoking)
Source/en $are_you a (smoker or ?a drinker | drinker or ?a smoker)
Source/en ?(do you use) ?any (tobacco or alcohol | alcohol or tobacco | cigarettes or alcohol | alcohol or cigarettes)
Source/en (can I ask | I need to ask) about (smoking and (drinking | alcohol) | alcohol and smoking)
Source/en do you smoke ?cigarettes (and | or) do you drink ?any alcohol
Target/fr Consommez-vous du tabac ou de l'alcool ?
Target/en Do you smoke or drink alcohol?
Target/es ¿Fuma o bebe alcohol?
Target/ar هل تدخن أو تشرب الكحول؟
Target/ar/female هل تدخنين أو تشربين الكحول؟
Answer pick-list habits
EndUtterance

Option habits: fr="Je fume" en="I smoke" es="Fumo" ar="أدخن"
Option habits: fr="Je bois de l'alcool" en="I drink alcohol" es="Bebo alcohol" ar="أشرب الكحول"
Option habits: fr="Je fume et je bois de l'alcool" en="I smoke and drink alcohol" es="Fumo y bebo alcohol" ar="أدخن وأشرب الكحول"

Utterance
Source/fr ?((consommez-vous | $est_ce_que vous consommez) | $prenez_vous) (des drogues | de la drogue | d'autres drogues | des stupéfiants | des toxiques | des substances illicites)
Source/fr (vous droguez-vous | $est_ce_que vous vous droguez)
Source/fr (vous arrive-t-il | $ça vous arrive) de (prendre | consommer) (de la drogue | des drogues | des stupéfiants)
Source/fr $est_ce_que vous (consommez | prenez) des (drogues | substances | produits) (comme | type | par exemple) ?(du | le) cannabis ?(ou ?(de la | la) cocaïne)
Source/fr ?$avez_vous une consommation de (drogue | drogues | stupéfiants | toxiques)
Source/fr $est_ce_que vous consommez (des drogues (récréatives | douces ou dures) | des produits illicites | d'autres substances)
Source/en ?(do you ?ever (use | take | do)) ?any ?other (recreational | illicit | illegal | street) (drugs | substances) ?(at all)
Source/en do you (do | use) ?any drugs
Source/en any drug use
Source/en do you (use | take) (any drugs | anything) recreationally
Source/en ?(do you (use | take)) any ?recreational drugs (like | such as | for example) (cannabis | weed | marijuana) or (cocaine | anything like that)
Source/en (what | how) about (recreational | street | illegal | party) drugs
Source/en any (recreational drug use | illicit drug use | substance (use | misuse | abuse))
Source/en (can I ask (if | whether) you (use | take) | $are_you (using | taking)) ?any (recreational | illegal | party) drugs
Source/en do you (dabble in | ever use) drugs ?(at all)
Source/fr vous touchez à la drogue
Source/en do you use any party drugs
Target/fr Consommez-vous des drogues ?
Target/en Do you use recreational drugs?
Target/es ¿Consume drogas?
Target/ar هل تتعاطى المخدرات؟
Target/ar/female هل تتعاطين المخدرات؟
Answer yes/no
Urgent
EndUtterance

TrLex $$street_drug source/fr="du (cannabis | haschich) | du (shit | hasch) | de (l'herbe | la marijuana | la beuh) | des joints" source/en="cannabis | marijuana | weed | pot | hash" fr="du cannabis" en="cannabis" es="cannabis" ar="الحشيش"
TrLex $$street_drug source/fr="de la cocaïne | de la coke" source/en="cocaine" fr="de la cocaïne" en="cocaine" es="cocaína" ar="الكوكايين"
TrLex $$street_drug source/fr="de l'héroïne | de l'héro" source/en="heroin | smack" fr="de l'héroïne" en="heroin" es="heroína" ar="الهيروين"

Utterance
Source/fr ?((consommez-vous | $est_ce_que vous consommez) | $prenez_vous) $$street_drug
Source/fr (vous arrive-t-il | $ça vous arrive) de (prendre | consommer) $$street_drug
Source/fr (fumez-vous | $est_ce_que vous fumez) $$street_drug
Source/en (do you ?ever (use | take) ?any | any) $$street_drug
Source/en ($are_you (using | taking) | do you (do | smoke | ever do)) $$street_drug
Source/en (what | how) about $$street_drug
Target/fr Consommez-vous $$street_drug ?
Target/en Do you use $$street_drug?
Target/es ¿Consume $$street_drug?
Target/ar هل تتعاطى $$street_drug؟
Target/ar/female هل تتعاطين $$street_drug؟
Answer yes/no
EndUtterance

# Way of life

Utterance
Source/fr ((buvez-vous | $est_ce_que vous buvez) | (consommez-vous | $est_ce_que vous consommez)) beaucoup de (café ?(ou de thé) | caféine)
Source/fr $êtes_vous (un gros buveur | une grosse buveuse) de café
Source/en do you (drink | have) (much | a lot of) (coffee ?(or tea) | tea or coffee | caffeine)
Source/en $are_you a (big | heavy) (coffee | tea or coffee) drinker
Source/en (do you get through | do you consume) (a lot of | much | lots of) (caffeine | coffee)
Target/fr Buvez-vous beaucoup de café ou de thé ?
Target/en Do you drink a lot of coffee or tea?
Target/es ¿Bebe mucho café o té?
Target/ar هل تشرب الكثير من القهوة أو الشاي؟
Target/ar/female هل تشربين الكثير من القهوة أو الشاي؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((faites-vous | $est_ce_que vous faites) | (pratiquez-vous | $est_ce_que vous pratiquez)) (du sport | un sport | de l'exercice | une activité (physique | sportive)) ?régulièrement
Source/fr $êtes_vous (sportif | sportive)
Source/fr (faites-vous | $est_ce_que vous faites) un peu (de sport | d'exercice | d'activité physique)
Source/fr $avez_vous une activité (physique | sportive) ?régulière
Source/fr (côté | au niveau du | question) sport ?(vous en faites)
Source/fr $êtes_vous (actif | active) physiquement
Source/en do you (exercise | work out | (do | get | take) (any | much) ?physical exercise | (do | play) any (sport | sports)) ?(regularly | at all)
Source/en $are_you physically active
Source/en do you (keep (fit | active) | go to the gym or ?do anything like that | manage to exercise | do any (physical activity | form of exercise | kind of sport))
Source/en $are_you (an active person | quite active | sporty | doing any exercise | getting any exercise)
Source/en ((what | how) about | any regular) (exercise | physical activity)
Source/en would you say (you're | you are) ?physically active
Source/en do you get to the gym
Source/en do you go to the gym
Target/fr Faites-vous du sport ?
Target/en Do you exercise?
Target/es ¿Hace ejercicio?
Target/ar هل تمارس الرياضة؟
Target/ar/female هل تمارسين الرياضة؟
Answer yes/no
EndUtterance

Utterance
Source/fr (faites-vous | $est_ce_que vous faites) (souvent du | beaucoup de) sport
Source/fr vous faites du sport tous les combien
Source/fr vous (faites du sport | vous entraînez) à (quelle fréquence | quel rythme)
Source/en how often do you (exercise | work out | do sport)
Source/en how much ?physical exercise do you ?(normally | usually) (do | get)
Source/en how (frequently | regularly) do you (exercise | train | play sport)
Source/en how often do you (go to the gym | get some exercise | do any physical activity)
Target/fr À quelle fréquence faites-vous du sport ?
Target/en How often do you exercise?
Target/es ¿Con qué frecuencia hace ejercicio?
Target/ar كم تتكرر ممارستكَ للرياضة؟
Target/ar/female كم تتكرر ممارستكِ للرياضة؟
Answer pick-list frequency
EndUtterance

Utterance
Source/fr (mangez-vous | $est_ce_que vous mangez) (équilibré | sainement)
Source/fr $avez_vous une alimentation (saine | équilibrée)
Source/fr comment est votre alimentation
Source/fr $est_ce_que votre alimentation est (équilibrée | variée | saine)
Source/fr (quelles sont vos habitudes alimentaires | $est_ce_que vous faites attention à ce que vous mangez)
Source/en do you (eat healthily | (eat | have) a (healthy | balanced | good) diet)
Source/en (how is | how's) your diet
Source/en $what_is your diet like
Source/en would you say (you eat healthily | your diet is (healthy | balanced | good))
Source/en (what are your eating habits like | $tell_me about your diet | how would you describe your diet)
Source/en do you (eat | get) (a varied diet | plenty of fruit and (veg | vegetables))
Source/en do you ?generally eat well and get your fruit and veg
Source/en do you eat sensibly
Target/fr Mangez-vous équilibré ?
Target/en Do you eat a healthy diet?
Target/es ¿Lleva una alimentación saludable?
Target/ar هل طعامكَ صحي ومتوازن؟
Target/ar/female هل طعامكِ صحي ومتوازن؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((suivez-vous | $est_ce_que vous suivez) | (faites-vous | $est_ce_que vous faites) | $avez_vous) un régime ?(particulier | alimentaire | spécial)
Source/fr $êtes_vous au régime
Source/fr $avez_vous des restrictions alimentaires
Source/en ($are_you on | do you follow) (a | any) ?(special | particular) diet
Source/en ?(do you have) any dietary (restrictions | requirements)
Source/en ($are_you (dieting | following (a | any) (special | restricted) diet) | do you have to stick to a special diet)
Target/fr Suivez-vous un régime particulier ?
Target/en Are you on a special diet?
Target/es ¿Sigue alguna dieta especial?
Target/ar هل تتبع حمية غذائية خاصة؟
Target/ar/female هل تتبعين حمية غذائية خاصة؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous des (hobbies | passe-temps)
Source/fr (quels sont vos loisirs | que faites-vous de votre temps libre)
Source/fr ($qu_est_ce_que vous aimez faire (pendant votre temps libre | en dehors du travail) | $avez_vous des (passions | activités de loisir))
Source/en ?(have you got) any hobbies
Source/en what (are your hobbies | do you do in your spare time)
Source/en what do you (do for fun | like doing in your free time | do outside of work)
Target/fr Avez-vous des loisirs ?
Target/en Do you have any hobbies?
Target/es ¿Tiene algún pasatiempo?
Target/ar هل لديكَ هوايات؟
Target/ar/female هل لديكِ هوايات؟
Answer yes/no
EndUtterance

# Travel

Utterance
Source/fr ($avez_vous voyagé ?(à l'étranger) | $avez_vous (été | séjourné) à l'étranger | $êtes_vous (parti | partie | allé | allée) (à l'étranger | en voyage)) ?$récemment
Source/fr ?($avez_vous fait) un voyage (récent | à l'étranger)
Source/fr (revenez-vous | $est_ce_que vous revenez) de voyage
Source/fr $êtes_vous (parti | partie) en vacances à l'étranger ?$récemment
Source/fr (rentrez-vous | $est_ce_que vous (rentrez | revenez)) (de l'étranger | d'un voyage | d'un séjour à l'étranger | d'un pays étranger)
Source/fr $avez_vous (quitté le pays | voyagé hors (de France | de Suisse | du pays) | visité un autre pays) $récemment
Source/fr ?($avez_vous fait) (des voyages | un séjour à l'étranger | un voyage | des déplacements à l'étranger) $récemment
Source/fr (des voyages récents | ?une notion de voyage ?récent | un séjour récent à l'étranger)
Source/en $have_you (been (abroad | overseas | out of the country | travelling) | travelled ?(abroad | overseas)) ?anywhere ?$recently
Source/en any ?recent ?(foreign | overseas) travel ?$recently
Source/en $have_you been (on holiday | on vacation | on a trip | away) (abroad | overseas) ?$recently
Source/en $have_you (been to | visited | travelled to) (another country | any other countries | any foreign countries) ?$recently
Source/en $have_you (just | recently) (come back | got back | returned) from (abroad | overseas | another country)
Source/en $have_you (traveled ?(abroad | internationally | overseas) | been outside the (country | UK | US)) ?$recently
Source/en ?($have_you had) any ?recent (trips | holidays | travel | travels) (abroad | overseas) ?$recently
Source/en ?(is there) any ?recent (travel history | international travel | history of foreign travel)
Source/en (been | $have_you been) anywhere (abroad | foreign | overseas) $recently
Source/en $have_you done any (travelling | traveling) ?abroad $recently
Source/fr vous rentrez de voyage
Source/fr vous avez quitté la france ces derniers temps
Source/en ?(have you) been anywhere exotic
Source/en any foreign holidays lately
Source/en ?(have you) been abroad lately
Source/en have you been away anywhere
Source/en ?(have you) been anywhere exotic ?recently
Source/en any ?recent trips outside the uk
Source/en been abroad lately
Target/fr Avez-vous voyagé à l'étranger récemment ?
Target/en Have you travelled abroad recently?
Target/es ¿Ha viajado al extranjero últimamente?
Target/ar هل سافرتَ إلى الخارج مؤخرًا؟
Target/ar/female هل سافرتِ إلى الخارج مؤخرًا؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr (où | dans quel pays) ($avez_vous voyagé | $êtes_vous (parti | partie | allé | allée))
Source/fr ?(c'était) dans quel pays
Source/fr (vous êtes (parti | partie) | vous avez voyagé) (où | dans quel pays | dans quelle région)
Source/fr (quelle était votre destination | vous revenez de quel pays)
Source/en where (did you (travel | go) ?to | have you travelled)
Source/en (which | what) (country | countries) ?(did you (visit | go to) | was that)
Source/en (whereabouts | where exactly | where abroad) did you (travel | go on holiday) ?to
Source/en (what was your destination | (which | what) (country | part of the world) (were you in | have you been to))
Target/fr Dans quelle région du monde avez-vous voyagé ?
Target/en Which part of the world did you travel to?
Target/es ¿A qué parte del mundo viajó?
Target/ar إلى أي منطقة من العالم سافرتَ؟
Target/ar/female إلى أي منطقة من العالم سافرتِ؟
Answer pick-list regions
EndUtterance

Option regions: fr="Europe" en="Europe" es="Europa" ar="أوروبا"
Option regions: fr="Afrique du Nord" en="North Africa" es="Norte de África" ar="شمال أفريقيا"
Option regions: fr="Afrique au sud du Sahara" en="Africa south of the Sahara" es="África al sur del Sahara" ar="أفريقيا جنوب الصحراء"
Option regions: fr="Moyen-Orient" en="Middle East" es="Oriente Medio" ar="الشرق الأوسط"
Option regions: fr="Asie" en="Asia" es="Asia" ar="آسيا"
Option regions: fr="Amérique latine ou Caraïbes" en="Latin America or the Caribbean" es="América Latina o el Caribe" ar="أمريكا اللاتينية أو الكاريبي"
Option regions: fr="États-Unis ou Canada" en="United States or Canada" es="Estados Unidos o Canadá" ar="الولايات المتحدة أو كندا"
Option regions: fr="Océanie" en="Oceania" es="Oceanía" ar="أوقيانوسيا"

Utterance
Source/fr combien de temps ?y $êtes_vous (resté | restée) ?là-bas
Source/fr vous ?y êtes (resté | restée) combien de temps
Source/fr (combien de temps a duré (votre | le) (voyage | séjour) | (votre | le) (voyage | séjour) a duré combien de temps)
Source/en how long (did you stay | were you) (there | away) ?for
Source/en how long (was (the | your) (trip | holiday | stay) | were you (abroad | out there | overseas) ?for)
Target/fr Combien de temps y êtes-vous resté ?
Target/fr/female Combien de temps y êtes-vous restée ?
Target/en How long did you stay there?
Target/es ¿Cuánto tiempo estuvo allí?
Target/ar كم بقيتَ هناك؟
Target/ar/female كم بقيتِ هناك؟
Answer duration
EndUtterance

Utterance
Source/fr (quand | $depuis_quand) $êtes_vous (rentré | rentrée | revenu | revenue) ?(de voyage)
Source/fr vous êtes (rentré | rentrée | revenu | revenue) ?depuis quand
Source/fr ((à quand remonte | de quand date) votre retour | vous êtes de retour depuis (quand | combien de temps))
Source/en (when | how long ago) did you (get back | come back | return) ?(from (your trip | abroad))
Source/en how long have you been back
Source/en when did you (fly back | fly home | arrive back | get home from (your trip | holiday))
Target/fr Quand êtes-vous rentré de voyage ?
Target/fr/female Quand êtes-vous rentrée de voyage ?
Target/en When did you get back from your trip?
Target/es ¿Cuándo volvió del viaje?
Target/ar متى عدتَ من السفر؟
Target/ar/female متى عدتِ من السفر؟
Answer duration
EndUtterance

Utterance
Source/fr $avez_vous (pris l'avion | voyagé en avion) ?$récemment
Source/fr $avez_vous (fait un (trajet | voyage) en avion | pris un vol) ?$récemment
Source/en $have_you (flown ?anywhere | been on a (plane | flight)) ?$recently
Source/en any recent flights
Source/en $have_you (done any flying | travelled by (air | plane) | taken (a flight | any flights)) ?$recently
Target/fr Avez-vous pris l'avion récemment ?
Target/en Have you been on a plane recently?
Target/es ¿Ha viajado en avión últimamente?
Target/ar هل سافرتَ بالطائرة مؤخرًا؟
Target/ar/female هل سافرتِ بالطائرة مؤخرًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr ?($avez_vous fait) un (long (trajet | voyage | vol) | vol long-courrier) ?$récemment
Source/fr $avez_vous fait (de longs trajets | une longue route) $récemment
Source/en ?($have_you (had | been on)) (a | any) ?recent (long | long-haul) (flight | flights | journey | journeys) ?$recently
Source/en ?($have_you (had | done)) any long (car journeys | drives | car trips | flights or car journeys) ?$recently
Source/en $have_you travelled a long distance $recently
Source/fr vous avez pris un long-courrier récemment
Target/fr Avez-vous fait un long trajet en avion ou en voiture récemment ?
Target/en Have you had a long flight or car journey recently?
Target/es ¿Ha hecho un viaje largo en avión o en automóvil últimamente?
Target/ar هل قمتَ برحلة طويلة بالطائرة أو بالسيارة مؤخرًا؟
Target/ar/female هل قمتِ برحلة طويلة بالطائرة أو بالسيارة مؤخرًا؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr $avez_vous (été (vacciné | vaccinée) | fait (des | les | vos) vaccins) avant (le voyage | de partir)
Source/fr (vous êtes-vous | $est_ce_que vous vous êtes) fait vacciner (avant le départ | pour ce voyage)
Source/en did you (have | get) (any | your) (travel (vaccines | vaccinations | jabs) | (vaccines | vaccinations | jabs) before (the trip | you went | travelling))
Source/en (were you (immunised | vaccinated) | did you get your shots) before (you travelled | going away)
Target/fr Avez-vous été vacciné avant le voyage ?
Target/fr/female Avez-vous été vaccinée avant le voyage ?
Target/en Were you vaccinated before the trip?
Target/es ¿Se vacunó antes del viaje?
Target/ar هل تلقيتَ تطعيمات قبل السفر؟
Target/ar/female هل تلقيتِ تطعيمات قبل السفر؟
Answer yes/no
EndUtterance

# More ways to say sentences that a variable gives

Utterance
Source/fr vous avez pris du solupred
Source/en have you needed steroids
Target/fr Avez-vous pris de la cortisone ?
Target/en Have you taken steroids?
EndUtterance

Utterance
Source/en have you had prednisolone (lately | recently)
Target/fr Avez-vous pris de la cortisone récemment ?
Target/en Have you taken steroids recently?
EndUtterance

Utterance
Source/en do you have copd or emphysema
Source/en do you have emphysema
Target/fr Avez-vous une maladie chronique des bronches (BPCO) ?
Target/en Do you have chronic lung disease (COPD)?
EndUtterance

Utterance
Source/en have you got a bad chest normally
Target/fr Avez-vous une maladie des poumons ?
Target/en Do you have lung disease?
EndUtterance

Utterance
Source/fr vous (prenez une | êtes sous) statine
Source/en are you on (a statin | statins)
Source/en are you on a statin
Target/fr Prenez-vous un médicament pour le cholestérol ?
Target/en Do you take medicine for cholesterol?
EndUtterance

Utterance
Source/en have you taken (piriton | cetirizine)
Source/en have you (had | taken) ?any (benadryl | zyrtec)
Target/fr Avez-vous pris des antihistaminiques ?
Target/en Have you taken antihistamines?
EndUtterance

Utterance
Source/en did the (piriton | cetirizine) help
Target/fr Prendre des antihistaminiques vous a-t-il soulagé ?
Target/en Did taking antihistamines help?
EndUtterance

Utterance
Source/en do you have dermatitis
Target/fr Avez-vous de l'eczéma ?
Target/en Do you have eczema?
EndUtterance

Utterance
Source/en are you under the hospital for anything
Target/fr Êtes-vous suivi par un spécialiste ?
Target/en Are you under the care of a specialist?
EndUtterance

Utterance
Source/en ?(have you) ever been under the knife
Source/en ever (been | gone) under the knife
Target/fr Avez-vous déjà été opéré ?
Target/en Have you ever had an operation?
EndUtterance

Utterance
Source/en ?(have you) ever (had to stay in hospital | been kept in overnight | been an inpatient)
Source/en ever been kept in hospital
Source/en ?(have you) ever been kept in hospital
Target/fr Avez-vous déjà été hospitalisé ?
Target/en Have you ever been admitted to hospital?
EndUtterance

Utterance
Source/en how's your cholesterol
Target/fr Avez-vous trop de cholestérol ?
Target/en Do you have high cholesterol?
EndUtterance

Utterance
Source/fr vous avez pris du perdolan
Source/en have you had any calpol
Source/en have you (had | taken) any calpol
Target/fr Avez-vous pris du paracétamol ?
Target/en Have you taken paracetamol?
EndUtterance

Utterance
Source/en does penicillin disagree with you
Target/fr Êtes-vous allergique à la pénicilline ?
Target/en Are you allergic to penicillin?
EndUtterance

Utterance
Source/en do any foods bring you out in a reaction
Target/fr Êtes-vous allergique à des aliments ?
Target/en Are you allergic to any foods?
EndUtterance

Utterance
Source/en any close relatives with heart attacks
Target/fr Quelqu'un de votre famille a-t-il eu une crise cardiaque ?
Target/en Has anyone in your family had a heart attack?
EndUtterance

Utterance
Source/en are you on your own at home
Source/en do you live at home on your own
Source/en (are you | do you live) on your own at home
Target/fr Vivez-vous seul ?
Target/en Do you live alone?
EndUtterance

Utterance
Source/fr vous avez pris (de l'irfen | du brufen)
Source/en have you had any (advil | motrin | advil or motrin)
Target/fr Avez-vous pris de l'ibuprofène ?
Target/en Have you taken ibuprofen?
EndUtterance

Utterance
Source/en has the morphine (kicked in | helped)
Target/fr Prendre de la morphine vous a-t-il soulagé ?
Target/en Did taking morphine help?
EndUtterance

Utterance
Source/fr on vous a déjà ouvert le ventre
Source/fr des chirurgies abdominales
Source/en any ops on your (tummy | belly)
Source/en (any | have you had any) abdominal surgery
Target/fr Avez-vous déjà été opéré du ventre ?
Target/en Have you ever had an operation on your belly?
EndUtterance

Utterance
Source/fr vous êtes insuffisant rénal
Source/en any bother with your kidneys
Target/fr Avez-vous une maladie des reins ?
Target/en Do you have kidney disease?
EndUtterance

Utterance
Source/en ever reacted to contrast dye
Target/fr Êtes-vous allergique aux produits de contraste ?
Target/en Are you allergic to contrast dye?
EndUtterance

Utterance
Source/en do you react to band-aids
Target/fr Êtes-vous allergique aux pansements adhésifs ?
Target/en Are you allergic to sticking plasters?
EndUtterance

Utterance
Source/en any problems with latex gloves
Target/fr Êtes-vous allergique au latex ?
Target/en Are you allergic to latex?
EndUtterance

Utterance
Source/en do you (do | snort) coke
Target/fr Consommez-vous de la cocaïne ?
Target/en Do you use cocaine?
EndUtterance

Utterance
Source/en is your heart rhythm all over the place
Target/fr Avez-vous un trouble du rythme cardiaque ?
Target/en Do you have a heart rhythm problem?
EndUtterance

Utterance
Source/fr vous prenez du solupred
Source/en are you on (prednisolone | prednisone)
Target/fr Prenez-vous de la cortisone ?
Target/en Do you take steroids?
EndUtterance

Utterance
Source/en are you a bleeder
Target/fr Avez-vous un trouble de la coagulation ?
Target/en Do you have a blood clotting disorder?
EndUtterance

Utterance
Source/en have you got brittle bones
Target/fr Avez-vous de l'ostéoporose ?
Target/en Do you have osteoporosis?
EndUtterance

Utterance
Source/en have you had the big c
Target/fr Avez-vous déjà eu un cancer ?
Target/en Have you ever had cancer?
EndUtterance

Utterance
Source/en are you on anything for your ticker
Target/fr Prenez-vous un médicament pour le cœur ?
Target/en Do you take medicine for your heart?
EndUtterance

Utterance
Source/fr vous avez pris (de l'imodium | du smecta | du tiorfan)
Source/en have you taken ?any imodium
Source/en have you (tried | taken) ?any (imodium | loperamide)
Target/fr Avez-vous pris des médicaments contre la diarrhée ?
Target/en Have you taken medicine for diarrhoea?
EndUtterance

Utterance
Source/en when was your last (panadol | tylenol)
Target/fr Quand avez-vous pris du paracétamol pour la dernière fois ?
Target/en When did you last take paracetamol?
EndUtterance

Utterance
Source/fr vous êtes (migraineux | migraineuse)
Source/en are you prone to migraines
Source/en are you a migraine sufferer
Target/fr Avez-vous des migraines ?
Target/en Do you have migraines?
EndUtterance

Utterance
Source/fr vous êtes épileptique
Target/fr Avez-vous de l'épilepsie ?
Target/en Do you have epilepsy?
EndUtterance

Utterance
Source/fr vous avez déjà fait une attaque cérébrale
Target/fr Avez-vous déjà eu un accident vasculaire cérébral ?
Target/en Have you ever had a stroke?
EndUtterance

Utterance
Source/fr vous avez déjà fait un infar
Target/fr Avez-vous déjà eu une crise cardiaque ?
Target/en Have you ever had a heart attack?
EndUtterance

Utterance
Source/fr il y a des cardiaques dans la famille
Target/fr Quelqu'un de votre famille a-t-il eu une maladie du cœur ?
Target/en Has anyone in your family had heart disease?
EndUtterance

Utterance
Source/fr vous touchez au shit
Source/fr vous fumez des pétards
Target/fr Consommez-vous du cannabis ?
Target/en Do you use cannabis?
EndUtterance

Utterance
Source/fr vous voyez un cardio
Target/fr Êtes-vous suivi par un cardiologue ?
Target/en Are you under the care of a heart doctor?
EndUtterance

Utterance
Source/fr vous prenez des calmants comme le (xanax | temesta | lexomil)
Target/fr Prenez-vous des tranquillisants ?
Target/en Do you take tranquillisers?
EndUtterance

Utterance
Source/fr vous prenez de quoi dormir comme du (stilnox | imovane)
Source/en do you take anything to help you sleep
Target/fr Prenez-vous des somnifères ?
Target/en Do you take sleeping pills?
EndUtterance

Utterance
Source/fr vous êtes sous (antihypertenseur | antihypertenseurs)
Target/fr Prenez-vous un médicament pour la tension ?
Target/en Do you take medicine for blood pressure?
EndUtterance

Utterance
Source/fr vous (prenez du | êtes sous) (lasilix | lasix)
Source/fr vous prenez du lasilix
Target/fr Prenez-vous des diurétiques ?
Target/en Do you take diuretics?
EndUtterance

Utterance
Source/fr vous avez pris du voltarène
Source/fr vous avez pris du voltarène ou du kétoprofène
Target/fr Avez-vous pris des anti-inflammatoires ?
Target/en Have you taken anti-inflammatories?
EndUtterance

Utterance
Source/fr vous prenez de l'asaflow
Target/fr Prenez-vous de l'aspirine ?
Target/en Do you take aspirin?
EndUtterance

Utterance
Source/fr vous avez pris un antibio comme l'augmentin
Target/fr Avez-vous pris des antibiotiques ?
Target/en Have you taken antibiotics?
EndUtterance

Utterance
Source/en any (trouble | bother) with your gallbladder
Target/fr Avez-vous des problèmes de vésicule biliaire ?
Target/en Do you have gallbladder problems?
EndUtterance

Utterance
Source/en have you got a (regular | steady) partner
Target/fr Êtes-vous marié ou en couple ?
Target/en Are you married or in a relationship?
EndUtterance

Utterance
Source/en when did you land back in the (uk | country)
Target/fr Quand êtes-vous rentré de voyage ?
Target/en When did you get back from your trip?
EndUtterance

Utterance
Source/en did you (get | have) your injections before you went away
Target/fr Avez-vous été vacciné avant le voyage ?
Target/en Were you vaccinated before the trip?
EndUtterance

Utterance
Source/en any antibiotics lately
Target/fr Avez-vous pris des antibiotiques récemment ?
Target/en Have you taken antibiotics recently?
EndUtterance

Utterance
Source/en did the (imodium | loperamide) (work | help)
Target/fr Prendre des médicaments contre la diarrhée vous a-t-il soulagé ?
Target/en Did taking medicine for diarrhoea help?
EndUtterance

Utterance
Source/fr vous avez pris du (forlax | movicol)
Source/en have you (tried | taken) ?any (senna | movicol | lactulose)
Target/fr Avez-vous pris des laxatifs ?
Target/en Have you taken laxatives?
EndUtterance

Utterance
Source/en have you ever been on antidepressants
Target/fr Avez-vous pris des antidépresseurs ?
Target/en Have you taken antidepressants?
EndUtterance

Utterance
Source/en ?(have you) ever been anaemic
Target/fr Avez-vous déjà eu de l'anémie ?
Target/en Have you ever had anaemia?
EndUtterance

Utterance
Source/en have you (tried | taken) co-codamol
Target/fr Avez-vous pris de la codéine ?
Target/en Have you taken codeine?
EndUtterance

Utterance
Source/en any paracetamol in the house
Target/fr Avez-vous du paracétamol à la maison ?
Target/en Do you have paracetamol at home?
EndUtterance

Utterance
Source/fr vous avez pris des ains récemment
Target/fr Avez-vous pris des anti-inflammatoires récemment ?
Target/en Have you taken anti-inflammatories recently?
EndUtterance

Utterance
Source/fr le (doliprane | dafalgan | paracétamol) a (agi | changé quelque chose)
Target/fr Prendre du paracétamol vous a-t-il soulagé ?
Target/en Did taking paracetamol help?
EndUtterance

Utterance
Source/fr (l'advil | le nurofen) vous a calmé
Target/fr Prendre de l'ibuprofène vous a-t-il soulagé ?
Target/en Did taking ibuprofen help?
EndUtterance

Utterance
Source/fr vous prenez du (forlax | movicol)
Target/fr Prenez-vous des laxatifs ?
Target/en Do you take laxatives?
EndUtterance

Utterance
Source/fr vous avez pris de la malarone
Source/fr vous avez pris un traitement préventif contre le palu
Target/fr Avez-vous pris des médicaments pour prévenir le paludisme ?
Target/en Have you taken medicine to prevent malaria?
EndUtterance

Utterance
Source/fr des antécédents de lithiase urinaire
Source/fr vous avez déjà eu des cailloux dans les reins
Target/fr Avez-vous déjà eu des calculs dans les reins ?
Target/en Have you ever had kidney stones?
EndUtterance

Utterance
Source/fr vous avez déjà attrapé une mst
Target/fr Avez-vous déjà eu une infection sexuellement transmissible ?
Target/en Have you ever had a sexually transmitted infection?
EndUtterance

Utterance
Source/fr des cancers chez vos proches
Target/fr Quelqu'un de votre famille a-t-il eu un cancer ?
Target/en Has anyone in your family had cancer?
EndUtterance

Utterance
Source/fr des diabétiques dans la famille
Target/fr Quelqu'un de votre famille a-t-il eu du diabète ?
Target/en Has anyone in your family had diabetes?
EndUtterance
