# Passing urine, periods, sexual health and pregnancy.
# Every line is model-written. No interpreter or clinician has reviewed it.

Origin model-written

Domain
Name urinary and pregnancy
SourceLanguage fr en
TargetLanguages fr en es ar
EndDomain

# Passing urine

TrLex $$urinary source/fr="$des brûlures (en urinant | quand vous urinez | mictionnelles | urinaires)" source/en="$any (burning | stinging | burning or stinging) ?sensation (when you (pass (urine | water) | pee | wee | urinate) | (on | when) (passing urine | urination | urinating))" fr="des brûlures en urinant" en="burning when you pass urine" es="ardor al orinar" ar="حرقة عند التبول"
TrLex $$urinary source/fr="$mal (en urinant | quand vous (urinez | faites pipi) | à la miction)" source/en="$any (pain (when you (pass (urine | water) | pee | wee | urinate) | ?(on | when) (passing (urine | water) | urination | urinating)) | dysuria | painful urination)" fr="mal en urinant" en="pain when you pass urine" es="dolor al orinar" ar="ألم عند التبول"
TrLex $$urinary source/fr="$du sang dans (les | vos) urines | $une hématurie | $des urines rouges" source/en="$any (blood (in $your (urine | wee | pee | water) | when you (pass urine | pee | wee)) | haematuria | hematuria)" fr="du sang dans les urines" en="blood in your urine" es="sangre en la orina" ar="وجود دم في البول"
TrLex $$urinary source/fr="$du_mal_à (uriner | faire pipi) | $une dysurie" source/en="$trouble (passing (urine | water) | urinating | peeing | weeing)" fr="du mal à uriner" en="trouble passing urine" es="dificultad para orinar" ar="صعوبة في التبول"
TrLex $$urinary source/fr="$des fuites (d'urine | urinaires) | $une incontinence ?urinaire" source/en="$any ((leaks | leaking | leakage) of urine | ?urinary incontinence)" fr="des fuites d'urine" en="leaks of urine" es="pérdidas de orina" ar="تسرب البول"
TrLex $$urinary source/fr="$des (envies pressantes ?(d'uriner) | impériosités | urgenturies)" source/en="a sudden need to pass urine | $any ?urinary urgency" fr="des envies pressantes d'uriner" en="a sudden need to pass urine" es="ganas urgentes de orinar" ar="حاجة ملحة للتبول"
TrLex $$urinary source/fr="?(les | des) urines (foncées | sombres | brunes)" source/en="$any dark urine" fr="les urines foncées" en="dark urine" es="la orina oscura" ar="بول داكن"
TrLex $$urinary source/fr="?(les | des) urines troubles" source/en="$any cloudy urine" fr="les urines troubles" en="cloudy urine" es="la orina turbia" ar="بول عكر"
TrLex $$urinary source/fr="$des_problèmes (pour uriner | urinaire | urinaires) | $des (signes | symptômes) ?fonctionnels urinaires" source/en="$problems with your (urine | waterworks | bladder) | $any (urinary | waterworks | bladder) (symptoms | problems)" fr="des problèmes urinaires" en="problems with your urine" es="problemas urinarios" ar="مشاكل بولية"

ApplyTemplate symptom_now "$$urinary"
ApplyTemplate symptom_lately "$$urinary"
ApplyTemplate symptom_since "$$urinary"
ApplyTemplate symptom_before "$$urinary"

Utterance
Source/fr $ça ?vous (brûle | pique) (quand vous (urinez | faites pipi) | en urinant)
Source/en does it (burn | sting | burn or sting) (when you | to) (pass (urine | water) | pee | wee | urinate)
Target/fr Avez-vous des brûlures en urinant ?
Target/en Do you have burning when you pass urine?
Target/es ¿Tiene ardor al orinar?
Target/ar هل تعاني من حرقة عند التبول؟
Target/ar/female هل تعانين من حرقة عند التبول؟
Target/fa آیا هنگام ادرار کردن سوزش دارید؟
Target/sq A keni djegie kur urinoni?
Target/ti ክትሸይን ከለኻ የቃጽለካ ዶ?
Target/ti/female ክትሸኒ ከለኺ የቃጽለኪ ዶ?
Target/uk У вас пече під час сечовипускання?
Answer yes/no
Key
EndUtterance

Utterance
Source/fr $ça ?vous fait mal (quand vous (urinez | faites pipi) | en urinant | d'uriner)
Source/en (does it hurt | $is_it (painful | sore)) (when you | to) (pass (urine | water) | pee | wee | urinate)
Target/fr Avez-vous mal en urinant ?
Target/en Do you have pain when you pass urine?
Target/es ¿Tiene dolor al orinar?
Target/ar هل تعاني من ألم عند التبول؟
Target/ar/female هل تعانين من ألم عند التبول؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($avez_vous (vu du sang dans (les | vos) urines | uriné du sang) | (urinez-vous | $est_ce_que vous urinez) du sang)
Source/en $have_you seen ?any blood in your (urine | wee | pee)
Source/en $are_you (peeing | weeing) blood
Target/fr Avez-vous du sang dans les urines ?
Target/en Do you have blood in your urine?
Target/es ¿Tiene sangre en la orina?
Target/ar هل تعاني من وجود دم في البول؟
Target/ar/female هل تعانين من وجود دم في البول؟
Target/fa آیا در ادرارتان خون هست؟
Target/sq A keni gjak në urinë?
Target/ti ኣብ ሽንትኻ ደም ኣሎ ድዩ?
Target/ti/female ኣብ ሽንትኺ ደም ኣሎ ድዩ?
Target/uk У вас є кров у сечі?
Answer yes/no
Key
EndUtterance

Utterance
Source/fr ((urinez-vous | $est_ce_que vous urinez) | $pouvez_vous uriner) (normalement | bien)
Source/fr arrivez-vous à uriner
Source/fr ?(comment ça va) (au niveau des | pour les) urines
Source/en (($are_you | $have_you been) (passing (urine | water) | peeing | weeing | urinating) | ($can_you | $have_you been able to) (pass (urine | water) | pee | wee)) ?(normally | OK | okay | all right | as normal)
Source/en (how are | what about) (your | the) waterworks
Source/en are your waterworks (OK | okay | normal | fine | all right)
Target/fr Urinez-vous normalement ?
Target/en Are you passing urine normally?
Target/es ¿Orina con normalidad?
Target/ar هل تتبول بشكل طبيعي؟
Target/ar/female هل تتبولين بشكل طبيعي؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((urinez-vous | $est_ce_que vous urinez) | (allez-vous | $est_ce_que vous allez) (uriner | faire pipi)) ?plus souvent ?(que d'habitude)
Source/fr ?$avez_vous une pollakiurie
Source/en (($are_you | $have_you been) (passing (urine | water) | peeing | weeing | urinating) | do you ?(need to) (pass urine | pee | wee)) more ?(often | frequently) ?(than (usual | normal))
Source/en ?$do_you_have any ?(urinary | increased) frequency
Target/fr Urinez-vous plus souvent que d'habitude ?
Target/en Are you passing urine more often than usual?
Target/es ¿Orina más a menudo de lo habitual?
Target/ar هل تتبول مرات أكثر من المعتاد؟
Target/ar/female هل تتبولين مرات أكثر من المعتاد؟
Answer yes/no
EndUtterance

Utterance
Source/fr (urinez-vous | $est_ce_que vous urinez) moins ?(que d'habitude)
Source/en $are_you (passing less urine | (peeing | weeing) less) ?(than (usual | normal))
Target/fr Urinez-vous moins que d'habitude ?
Target/en Are you passing less urine than usual?
Target/es ¿Orina menos de lo habitual?
Target/ar هل كمية بولكَ أقل من المعتاد؟
Target/ar/female هل كمية بولكِ أقل من المعتاد؟
Answer yes/no
EndUtterance

Utterance
Source/fr (vous levez-vous | $est_ce_que vous vous levez) la nuit pour (uriner | faire pipi)
Source/fr ?$avez_vous une nycturie
Source/en (do you ?(have to) get | $are_you getting) up (at | in the) night to (pass urine | pee | wee | go to the toilet)
Source/en ?$do_you_have any nocturia
Target/fr Vous levez-vous la nuit pour uriner ?
Target/en Do you get up at night to pass urine?
Target/es ¿Se levanta por la noche a orinar?
Target/ar هل تستيقظ ليلًا للتبول؟
Target/ar/female هل تستيقظين ليلًا للتبول؟
Answer yes/no
EndUtterance

Utterance
Source/fr quand $avez_vous (uriné | fait pipi) ?(pour la dernière fois)
Source/fr à quand remonte (la | votre) dernière miction
Source/en when did you last (pass (urine | water) | pee | wee | urinate)
Target/fr Quand avez-vous uriné pour la dernière fois ?
Target/en When did you last pass urine?
Target/es ¿Cuándo orinó por última vez?
Target/ar متى تبولتَ آخر مرة؟
Target/ar/female متى تبولتِ آخر مرة؟
Answer duration
EndUtterance

Utterance
Source/fr (de quelle couleur | comment) sont (vos | les) urines
Source/fr quelle est la couleur (de vos | des) urines
Source/fr (vos | les) urines sont de quelle couleur
Source/en what (colour | color) is $your (urine | wee | pee)
Source/en what does your urine look like
Target/fr De quelle couleur sont vos urines ?
Target/en What colour is your urine?
Target/es ¿De qué color es su orina?
Target/ar ما لون بولكَ؟
Target/ar/female ما لون بولكِ؟
Answer pick-list colours
EndUtterance

Utterance
Source/fr $est_ce_que (vos | les) urines (sentent (mauvais | fort) | sont malodorantes)
Source/en does $your (urine | wee) smell ?(bad | strong | different | funny)
Source/en is $your urine (smelly | foul-smelling | offensive)
Source/en ?$have_you_had any (strong | bad | funny) smell (to | from) your urine
Target/fr Vos urines sentent-elles mauvais ?
Target/en Does your urine smell bad?
Target/es ¿Su orina huele mal?
Target/ar هل رائحة بولكَ كريهة؟
Target/ar/female هل رائحة بولكِ كريهة؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($avez_vous l'impression de ?bien vider | (videz-vous | $est_ce_que vous videz) ?bien) (votre | la) vessie
Source/en (do you feel ?(like | that) you | $can_you) ?fully empty your bladder ?(completely | properly)
Target/fr Avez-vous l'impression de bien vider votre vessie ?
Target/en Does your bladder feel empty after you pass urine?
Target/es ¿Siente que vacía bien la vejiga?
Target/ar هل تشعر بأن مثانتكَ تفرغ تمامًا؟
Target/ar/female هل تشعرين بأن مثانتكِ تفرغ تمامًا؟
Answer yes/no
EndUtterance

# Men

Utterance
Source/fr $avez_vous $mal (aux testicules | à un testicule | aux bourses)
Source/fr ?$avez_vous une douleur testiculaire
Source/en ?($do_you_have | $have_you_had) $any (pain in your (testicle | testicles) | testicular pain)
Target/fr Avez-vous mal aux testicules ?
Target/en Do you have pain in your testicles?
Target/es ¿Le duelen los testículos?
Target/ar هل تشعر بألم في الخصيتين؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr ?$avez_vous un écoulement (au bout du pénis | par la verge | urétral)
Source/en ?($do_you_have | $have_you_had) $any (discharge from (your | the) penis | (penile | urethral) discharge)
Target/fr Avez-vous un écoulement au bout du pénis ?
Target/en Do you have discharge from your penis?
Target/es ¿Tiene secreción por el pene?
Target/ar هل لديكَ إفرازات من القضيب؟
Answer yes/no
EndUtterance

Utterance
Source/fr ?$avez_vous $des_problèmes (d' | de l') érection
Source/en ?($do_you_have | $have_you_had) ($problems (with ?your erections | getting an erection) | any erectile (dysfunction | problems))
Target/fr Avez-vous des problèmes d'érection ?
Target/en Do you have problems with erections?
Target/es ¿Tiene problemas de erección?
Target/ar هل لديكَ مشاكل في الانتصاب؟
Answer yes/no
EndUtterance

# Periods. Here and under Pregnancy, every variant addresses a woman.

Utterance
Source/fr (quand (ont commencé | étaient | $avez_vous eu) | à quand remontent | de quand datent | c'était quand) (vos | les) dernières règles
Source/fr ?(quelle est) ?la date (de vos | des) dernières règles
Source/en when (did your last period (start | begin) | was your last ?menstrual period | did you (last have your | have your last) period | was your LMP)
Target/fr Quand ont commencé vos dernières règles ?
Target/en When did your last period start?
Target/es ¿Cuándo empezó su última regla?
Target/ar متى بدأت آخر دورة شهرية لكِ؟
Target/fa آخرین قاعدگی شما کی شروع شد؟
Target/sq Kur ju filluan menstruacionet e fundit?
Target/ti ናይ መወዳእታ ወርሓዊ ጽግያትኪ መዓስ ጀሚሩ?
Target/uk Коли почалися ваші останні місячні?
Answer duration
Key
EndUtterance

Utterance
Source/fr $avez_vous (encore | toujours) (des | vos) règles
Source/fr $êtes_vous ?(encore | toujours) réglée
Source/en (do you ?still (have | get) | $are_you ?still (having | getting)) ?your periods
Source/en $are_you still menstruating
Target/fr Avez-vous encore des règles ?
Target/en Do you still have periods?
Target/es ¿Todavía tiene la regla?
Target/ar هل ما زالت تأتيكِ الدورة الشهرية؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($est_ce_que vos (règles sont régulières | cycles sont réguliers) | $avez_vous des (règles régulières | cycles réguliers))
Source/en (are your (periods | cycles) | is your cycle) ?(usually | normally) regular
Source/en $do_you_have regular periods
Source/en how are your periods
Target/fr Vos règles sont-elles régulières ?
Target/en Are your periods regular?
Target/es ¿Sus reglas son regulares?
Target/ar هل دورتكِ الشهرية منتظمة؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce_que vos dernières règles étaient (normales | comme d'habitude)
Source/en was your last period (normal | the same as usual)
Target/fr Vos dernières règles étaient-elles normales ?
Target/en Was your last period normal?
Target/es ¿Su última regla fue normal?
Target/ar هل كانت آخر دورة لكِ طبيعية؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous vos règles ?$en_ce_moment
Source/fr $êtes_vous indisposée
Source/en $are_you (on | having) your period ?$at_the_moment
Target/fr Avez-vous vos règles en ce moment ?
Target/en Are you having your period now?
Target/es ¿Tiene la regla ahora?
Target/ar هل لديكِ الدورة الشهرية الآن؟
Answer yes/no
EndUtterance

Utterance
Source/fr ?$avez_vous (un retard de règles | du retard dans vos règles)
Source/en is your period (late | overdue)
Source/en $have_you missed (a period | any periods)
Target/fr Avez-vous un retard de règles ?
Target/en Is your period late?
Target/es ¿Tiene un retraso de la regla?
Target/ar هل تأخرت دورتكِ الشهرية؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($est_ce_que vos règles sont | $avez_vous des règles) ?très abondantes
Source/fr ?$avez_vous des ménorragies
Source/en are your periods ?(very | quite) heavy
Source/en ?$do_you_have ?any (heavy periods | menorrhagia)
Target/fr Vos règles sont-elles abondantes ?
Target/en Are your periods heavy?
Target/es ¿Sus reglas son abundantes?
Target/ar هل دورتكِ الشهرية غزيرة؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($est_ce_que vos règles sont | $avez_vous des règles) douloureuses
Source/en are your periods painful
Source/en ?$do_you_have ?any (painful periods | period (pain | pains))
Target/fr Vos règles sont-elles douloureuses ?
Target/en Are your periods painful?
Target/es ¿Sus reglas son dolorosas?
Target/ar هل دورتكِ الشهرية مؤلمة؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce (lié à | en rapport avec) (vos règles | votre cycle)
Source/fr $ça arrive pendant (les | vos) règles
Source/en $is_it (linked | related | connected) to your (period | periods | ?menstrual cycle)
Source/en does it (happen | come) (around | with | during) your (period | periods)
Target/fr Est-ce lié à vos règles ?
Target/en Is it linked to your periods?
Target/es ¿Está relacionado con la regla?
Target/ar هل لذلك علاقة بدورتكِ الشهرية؟
Answer yes/no
EndUtterance

Utterance
Source/fr $êtes_vous ménopausée
Source/fr $avez_vous ?déjà (eu | fait) (la | votre) ménopause
Source/en $have_you (been through | gone through | reached) ?the menopause
Source/en $are_you (menopausal | postmenopausal)
Target/fr Êtes-vous ménopausée ?
Target/en Have you been through the menopause?
Target/es ¿Ha pasado la menopausia?
Target/ar هل بلغتِ سن انقطاع الطمث؟
Answer yes/no
EndUtterance

Utterance
Source/fr (saignez-vous | $est_ce_que vous saignez) par le vagin
Source/fr ?($avez_vous | $avez_vous_eu) des (saignements (vaginaux | gynécologiques) | pertes de sang | métrorragies)
Source/en $are_you bleeding (from your vagina | vaginally)
Source/en ?($do_you_have | $have_you_had) $any ((vaginal | PV) bleeding | spotting)
Target/fr Saignez-vous par le vagin ?
Target/en Are you bleeding from your vagina?
Target/es ¿Tiene sangrado vaginal?
Target/ar هل لديكِ نزيف من المهبل؟
Target/fa آیا خونریزی از واژن دارید؟
Target/sq A keni gjakderdhje nga vagina?
Target/ti ካብ ብልዕትኺ ደም ይፈሰኪ ኣሎ ድዩ?
Target/uk У вас є кровотеча з піхви?
Answer yes/no
Urgent
Key
EndUtterance

Utterance
Source/fr ((saignez-vous | $est_ce_que vous saignez) | $avez_vous des saignements) (entre les | en dehors des) règles
Source/en (do you bleed | ?($do_you_have | $have_you_had) any bleeding) ?in between ?your periods
Source/en any intermenstrual bleeding
Target/fr Saignez-vous entre les règles ?
Target/en Do you bleed between periods?
Target/es ¿Sangra entre reglas?
Target/ar هل تنزفين بين الدورات الشهرية؟
Answer yes/no
EndUtterance

Utterance
Source/fr ?($avez_vous | $avez_vous_eu) des (pertes (vaginales | blanches) ?(anormales | inhabituelles) | pertes (anormales | inhabituelles) | leucorrhées)
Source/en ?($do_you_have | $have_you_had) $any (?(unusual | abnormal) vaginal discharge | discharge down below | change in your discharge)
Target/fr Avez-vous des pertes vaginales inhabituelles ?
Target/en Do you have unusual vaginal discharge?
Target/es ¿Tiene un flujo vaginal inusual?
Target/ar هل لديكِ إفرازات مهبلية غير معتادة؟
Answer yes/no
EndUtterance

# Sexual health

Utterance
Source/fr $avez_vous (des (rapports ?sexuels | relations sexuelles) | une (vie | activité) sexuelle)
Source/fr $êtes_vous sexuellement (actif | active)
Source/en $are_you ?currently (sexually active | having (sex | ?sexual intercourse)) ?($at_the_moment | regularly)
Target/fr Avez-vous des rapports sexuels ?
Target/en Are you sexually active?
Target/es ¿Tiene relaciones sexuales?
Target/ar هل تمارس العلاقة الجنسية (الجماع)؟
Target/ar/female هل تمارسين العلاقة الجنسية (الجماع)؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous eu (un rapport ?sexuel | des rapports ?sexuels) ?$récemment
Source/en $have_you had (sex | ?sexual intercourse) ?$recently
Target/fr Avez-vous eu un rapport sexuel récemment ?
Target/en Have you had sex recently?
Target/es ¿Ha tenido relaciones sexuales últimamente?
Target/ar هل مارستَ علاقة جنسية مؤخرًا؟
Target/ar/female هل مارستِ علاقة جنسية مؤخرًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous eu (un rapport ?sexuel (sans (préservatif | protection) | non protégé) | des rapports ?sexuels (sans (préservatif | protection) | non protégés)) ?$récemment
Source/en $have_you had (sex | intercourse) without (a condom | protection) ?$recently
Source/en ?($have_you had) ?any unprotected (sex | intercourse) ?$recently
Target/fr Avez-vous eu un rapport sexuel sans préservatif ?
Target/en Have you had sex without a condom?
Target/es ¿Ha tenido relaciones sexuales sin preservativo?
Target/ar هل مارستَ علاقة جنسية دون واقٍ ذكري؟
Target/ar/female هل مارستِ علاقة جنسية دون واقٍ ذكري؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous ?eu (un nouveau partenaire ?sexuel | une nouvelle partenaire | changé de partenaire) ?$récemment
Source/en ?($do_you_have | $have_you had) (a | any) new ?sexual (partner | partners) ?$recently
Source/en any ?recent change (in | of) partner
Target/fr Avez-vous un nouveau partenaire sexuel ?
Target/en Do you have a new sexual partner?
Target/es ¿Tiene una nueva pareja sexual?
Target/ar هل لديكَ شريك جنسي جديد؟
Target/ar/female هل لديكِ شريك جنسي جديد؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous $mal (pendant les | lors des) rapports ?sexuels
Source/fr ?$avez_vous une dyspareunie
Source/en (?($do_you_have | $have_you_had) ?any pain | does it hurt) (during | with | when you have) (sex | intercourse)
Source/en any dyspareunia
Target/fr Avez-vous mal pendant les rapports sexuels ?
Target/en Do you have pain during sex?
Target/es ¿Tiene dolor durante las relaciones sexuales?
Target/ar هل تشعر بألم أثناء الجماع؟
Target/ar/female هل تشعرين بألم أثناء الجماع؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce_que (votre désir ?sexuel | votre libido) a (baissé | diminué)
Source/fr ?$avez_vous une baisse de ?la libido
Source/en has your (interest in sex | sex drive | libido) (gone down | dropped | been (low | lower))
Source/en (how is | how's) your (sex drive | libido)
Source/en ?$have_you_had any loss of (sex drive | libido)
Target/fr Votre désir sexuel a-t-il baissé ?
Target/en Has your interest in sex gone down?
Target/es ¿Ha disminuido su deseo sexual?
Target/ar هل قلّت رغبتكَ الجنسية؟
Target/ar/female هل قلّت رغبتكِ الجنسية؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous ?déjà fait un (dépistage | test) (des (infections sexuelles | IST | MST) | IST)
Source/en ($have_you | $have_you_ever) (been (tested | checked | screened) for (sexual infections | STIs | STDs) | had (an STI | a sexual health) (test | check | screen)) ?$recently
Target/fr Avez-vous fait un dépistage des infections sexuelles ?
Target/en Have you been tested for sexual infections?
Target/es ¿Se ha hecho pruebas de infecciones de transmisión sexual?
Target/ar هل أجريتَ فحصًا للأمراض المنقولة جنسيًا؟
Target/ar/female هل أجريتِ فحصًا للأمراض المنقولة جنسيًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr ?((utilisez-vous | $est_ce_que vous utilisez) | $avez_vous | $prenez_vous) (un (moyen de contraception | contraceptif) | une contraception)
Source/en ?(do you (use | take) | $are_you (using | on | taking)) ?(any ?(form of)) (contraception | birth control) ?(at all | $at_the_moment)
Target/fr Utilisez-vous un moyen de contraception ?
Target/en Do you use contraception?
Target/es ¿Usa algún método anticonceptivo?
Target/ar هل تستخدم وسيلة لمنع الحمل؟
Target/ar/female هل تستخدمين وسيلة لمنع الحمل؟
Answer yes/no
EndUtterance

Utterance
Source/fr (quel moyen de | quelle) contraception ?((utilisez-vous | $est_ce_que vous utilisez) | $avez_vous | $prenez_vous)
Source/en (which | what) ?((kind | type | form) of) (contraception | birth control) ?(do you use | are you (using | on))
Target/fr Quel moyen de contraception utilisez-vous ?
Target/en Which contraception do you use?
Target/es ¿Qué método anticonceptivo usa?
Target/ar ما وسيلة منع الحمل التي تستخدمها؟
Target/ar/female ما وسيلة منع الحمل التي تستخدمينها؟
Answer pick-list contraceptives
EndUtterance

Option contraceptives: fr="La pilule" en="The pill" es="La píldora" ar="حبوب منع الحمل"
Option contraceptives: fr="Le préservatif" en="Condoms" es="El preservativo" ar="الواقي الذكري"
Option contraceptives: fr="Le stérilet" en="A coil (IUD)" es="El DIU" ar="اللولب"
Option contraceptives: fr="L'implant" en="An implant" es="El implante" ar="الغرسة تحت الجلد"
Option contraceptives: fr="L'injection" en="The injection" es="La inyección" ar="الحقنة"

Utterance
Source/fr (?$prenez_vous la | $êtes_vous sous) pilule ?contraceptive
Source/en (do you take | $are_you (on | taking)) the ?(contraceptive | combined | birth control) pill
Target/fr Prenez-vous la pilule contraceptive ?
Target/en Do you take the contraceptive pill?
Target/es ¿Toma la píldora anticonceptiva?
Target/ar هل تتناولين حبوب منع الحمل؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($avez_vous | (portez-vous | $est_ce_que vous portez)) un (stérilet | implant contraceptif | DIU)
Source/en $do_you_have (a coil | an IUD | a contraceptive implant | the (coil | implant)) ?(fitted | in)
Target/fr Avez-vous un stérilet ou un implant ?
Target/en Do you have a coil or an implant?
Target/es ¿Lleva un DIU o un implante?
Target/ar هل لديكِ لولب أو غرسة لمنع الحمل؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((utilisez-vous | $est_ce_que vous utilisez) | (mettez-vous | $est_ce_que vous mettez)) (des préservatifs | (un | le) préservatif)
Source/en (do you ?always use | $are_you using) condoms
Target/fr Utilisez-vous des préservatifs ?
Target/en Do you use condoms?
Target/es ¿Usa preservativos?
Target/ar هل تستخدم الواقي الذكري؟
Target/ar/female هل تستخدمين الواقي الذكري؟
Answer yes/no
EndUtterance

Utterance
Source/fr (quand $avez_vous fait | à quand remonte | de quand date) votre dernier frottis
Source/en when was your last ?(cervical | pap) smear ?test
Target/fr Quand avez-vous fait votre dernier frottis ?
Target/en When was your last cervical smear?
Target/es ¿Cuándo fue su última citología (Papanicolaou)?
Target/ar متى كانت آخر مسحة لعنق الرحم لكِ؟
Answer duration
EndUtterance

# Pregnancy

Utterance
Source/fr $êtes_vous enceinte ?$en_ce_moment
Source/fr (attendez-vous | $est_ce_que vous attendez) un (enfant | bébé)
Source/fr ?$y_a_t_il une grossesse en cours
Source/en $are_you ?currently (pregnant | expecting) ?$at_the_moment
Target/fr Êtes-vous enceinte ?
Target/en Are you pregnant?
Target/es ¿Está embarazada?
Target/ar هل أنتِ حامل؟
Target/fa آیا باردار هستید؟
Target/sq A jeni shtatzënë?
Target/ti ጥንስቲ ዲኺ?
Target/uk Ви вагітні?
Answer yes/no
Urgent
Key
EndUtterance

Utterance
Source/fr ((pourriez-vous | $est_ce_que vous pourriez) | (pensez-vous | $est_ce_que vous pensez)) être enceinte
Source/fr (?$y_a_t_il (une (chance | possibilité) | un risque) | $est_ce possible | se peut-il) que vous soyez enceinte
Source/fr ?$y_a_t_il (un risque | une possibilité) de grossesse
Source/en (could | might) you ?possibly be pregnant
Source/en (?(is there) (a | any) (chance | possibility) | is it possible | do you think) ?that you (could | might | may) ?possibly be pregnant
Source/en ?(is there) any (chance | possibility | risk) of pregnancy
Target/fr Pourriez-vous être enceinte ?
Target/en Could you be pregnant?
Target/es ¿Podría estar embarazada?
Target/ar هل يمكن أن تكوني حاملًا؟
Target/fa آیا ممکن است باردار باشید؟
Target/sq A ka mundësi të jeni shtatzënë?
Target/ti ጥንስቲ ክትኮኒ ትኽእሊ ዶ?
Target/uk Чи можливо, що ви вагітні?
Answer yes/no
Key
EndUtterance

Utterance
Source/fr $avez_vous fait un test de grossesse ?$récemment
Source/en ($have_you (done | taken) | did you (do | take)) a pregnancy test ?$recently
Target/fr Avez-vous fait un test de grossesse ?
Target/en Have you done a pregnancy test?
Target/es ¿Se ha hecho una prueba de embarazo?
Target/ar هل أجريتِ اختبار حمل؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($est_ce_que le test était | le test était-il | $est_ce_qu il était) positif
Source/en was (the test | it) positive
Target/fr Le test était-il positif ?
Target/en Was the test positive?
Target/es ¿La prueba dio positivo?
Target/ar هل كانت نتيجة الاختبار إيجابية؟
Answer yes/no
EndUtterance

Utterance
Source/fr (de | à) combien de semaines ($êtes_vous enceinte | de grossesse | d'aménorrhée)
Source/fr vous êtes (enceinte de | à) combien de semaines
Source/en how many weeks ?(pregnant | along | gone) are you
Target/fr De combien de semaines êtes-vous enceinte ?
Target/en How many weeks pregnant are you?
Target/es ¿De cuántas semanas está embarazada?
Target/ar في أي أسبوع من الحمل أنتِ؟
Target/fa در هفتهٔ چندم بارداری هستید؟
Target/sq Sa javë shtatzënë jeni?
Target/ti ናይ ክንደይ ሰሙን ጥንስቲ ኢኺ?
Target/uk На якому ви тижні вагітності?
Answer number weeks
Key
EndUtterance

Utterance
Source/fr quelle est la date (prévue de l'accouchement | du terme)
Source/fr c'est prévu pour quand
Source/fr quand (devez-vous | $est_ce_que vous devez) accoucher
Source/en when (is (the | your) baby | are you) due
Source/en $what_is your due date
Target/fr Quelle est la date prévue de l'accouchement ?
Target/en When is the baby due?
Target/es ¿Cuál es la fecha prevista del parto?
Target/ar ما الموعد المتوقع للولادة؟
Answer date
EndUtterance

Utterance
Source/fr ($avez_vous déjà été | $êtes_vous déjà tombée) enceinte
Source/fr $avez_vous ?déjà eu (des grossesses | une grossesse)
Source/en ($have_you been pregnant $before | $have_you_ever been pregnant)
Source/en ?($have_you had) any ?previous pregnancies
Target/fr Avez-vous déjà été enceinte ?
Target/en Have you been pregnant before?
Target/es ¿Ha estado embarazada antes?
Target/ar هل حملتِ من قبل؟
Answer yes/no
EndUtterance

Utterance
Source/fr combien de (fois $avez_vous été enceinte | grossesses ?($avez_vous eu))
Source/fr vous avez eu combien de grossesses
Source/en how many (times have you been pregnant | pregnancies ?(have you had))
Target/fr Combien de fois avez-vous été enceinte ?
Target/en How many times have you been pregnant?
Target/es ¿Cuántas veces ha estado embarazada?
Target/ar كم مرة حملتِ؟
Answer number
EndUtterance

Utterance
Source/fr quand $avez_vous (accouché ?(pour la dernière fois) | eu votre dernier (enfant | bébé))
Source/fr (à quand remonte | de quand date) votre (dernier accouchement | dernière grossesse)
Source/en when did you (?last give birth | have your ?last baby)
Source/en when was your last (pregnancy | delivery)
Target/fr Quand avez-vous accouché pour la dernière fois ?
Target/en When did you last give birth?
Target/es ¿Cuándo dio a luz por última vez?
Target/ar متى كانت آخر ولادة لكِ؟
Answer duration
EndUtterance

Utterance
Source/fr $est_ce_que vos grossesses se sont bien passées
Source/fr comment se sont passées vos grossesses
Source/en did your (pregnancies | pregnancy) go (well | OK | smoothly)
Source/en were your pregnancies (normal | straightforward)
Target/fr Vos grossesses se sont-elles bien passées ?
Target/en Did your pregnancies go well?
Target/es ¿Sus embarazos fueron bien?
Target/ar هل مرت فترات حملكِ بسلام؟
Answer yes/no
EndUtterance

TrLex $$birth source/fr="une césarienne" source/en="a ((caesarean | cesarean) ?section | C-section)" fr="une césarienne" en="a caesarean" es="una cesárea" ar="ولادة قيصرية"
TrLex $$birth source/fr="une fausse couche | des fausses couches" source/en="a miscarriage | any miscarriages" fr="une fausse couche" en="a miscarriage" es="un aborto espontáneo" ar="إجهاض تلقائي"
TrLex $$birth source/fr="un avortement | une IVG" source/en="an abortion | a termination" fr="un avortement" en="an abortion" es="un aborto voluntario" ar="إجهاض متعمد"
TrLex $$birth source/fr="une grossesse (hors de l'utérus | extra-utérine) | une GEU" source/en="a pregnancy outside the womb | an ectopic ?pregnancy" fr="une grossesse hors de l'utérus" en="a pregnancy outside the womb" es="un embarazo fuera del útero" ar="حمل خارج الرحم"

Utterance
Source/fr $avez_vous ?déjà (eu | fait) $$birth
Ellipsis/fr ?(et | ou) $$birth
Source/en ($have_you_ever had | $have_you had | did you have) $$birth ?$before
Ellipsis/en ?(and | or) $$birth
Target/fr Avez-vous déjà eu $$birth ?
Target/en Have you ever had $$birth?
Target/es ¿Ha tenido alguna vez $$birth?
Target/ar هل سبق أن مررتِ بتجربة $$birth؟
Answer yes/no
EndUtterance

Utterance
Source/fr (sentez-vous | $est_ce_que vous sentez) ?bien (le bébé bouger | bouger (le | votre) bébé)
Source/fr $est_ce_que (le | votre) bébé bouge ?(bien | normalement)
Source/en (can | do) you feel (the | your) baby (moving | move | kicking)
Source/en is (the | your) baby moving ?(normally | as usual)
Target/fr Sentez-vous le bébé bouger ?
Target/en Can you feel the baby moving?
Target/es ¿Nota que el bebé se mueve?
Target/ar هل تشعرين بحركة الجنين؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr ?$présentez_vous des contractions
Source/en ?$do_you_have ?any (contractions | labour pains | tightenings)
Target/fr Avez-vous des contractions ?
Target/en Are you having contractions?
Target/es ¿Tiene contracciones?
Target/ar هل لديكِ تقلصات الولادة (الطلق)؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr vous avez des contractions tous les combien
Source/fr combien de temps entre les contractions
Source/en how (far apart | often | frequent) are (the | your) contractions ?coming
Target/fr Combien de temps y a-t-il entre les contractions ?
Target/en How far apart are the contractions?
Target/es ¿Cada cuánto tiempo tiene contracciones?
Target/ar كم من الوقت بين الطلقة والأخرى؟
Answer duration
EndUtterance

Utterance
Source/fr $avez_vous perdu les eaux
Source/fr $est_ce_que la poche des eaux (est | s'est) rompue
Source/en (have your waters (broken | gone) | did your waters break | has your water broken)
Target/fr Avez-vous perdu les eaux ?
Target/en Have your waters broken?
Target/es ¿Se le ha roto la fuente (la bolsa de las aguas)?
Target/ar هل نزل ماء الجنين؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr $avez_vous (envie | besoin) de pousser
Source/en do you (feel (the (need | urge) to push | like pushing) | (need | want) to push)
Target/fr Avez-vous envie de pousser ?
Target/en Do you feel the need to push?
Target/es ¿Tiene ganas de pujar (empujar)?
Target/ar هل تشعرين بحاجة إلى الدفع؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr ((allaitez-vous | $est_ce_que vous allaitez) | (donnez-vous | $est_ce_que vous donnez) le sein) ?$en_ce_moment
Source/en $are_you (breastfeeding | breast feeding) ?$at_the_moment
Target/fr Allaitez-vous ?
Target/en Are you breastfeeding?
Target/es ¿Está dando el pecho?
Target/ar هل ترضعين رضاعة طبيعية؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous ?(senti | remarqué) une (boule | grosseur | masse) (dans (un | le) | au) sein
Source/en ?($have_you (felt | noticed | found) | $do_you_have) (a | any) ((lump | lumps) in your (breast | breasts) | breast (lump | lumps))
Target/fr Avez-vous senti une boule dans un sein ?
Target/en Have you felt a lump in your breast?
Target/es ¿Se ha notado un bulto en un pecho?
Target/ar هل لاحظتَ كتلة في الثدي؟
Target/ar/female هل لاحظتِ كتلة في الثدي؟
Answer yes/no
EndUtterance
