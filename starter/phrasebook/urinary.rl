# Passing urine, periods, sexual health and pregnancy.
# Every line is model-written. No interpreter or clinician has reviewed it.

Origin model-written

Domain
Name urinary and pregnancy
SourceLanguage fr en
TargetLanguages fr en es ar
EndDomain

# Passing urine

TrLex $$urinary source/fr="$des brûlures (en urinant | quand vous urinez | mictionnelles | urinaires) | $des (brûlures | picotements) (à la miction | quand vous faites pipi | en faisant pipi) | une sensation de brûlure (en urinant | quand vous urinez)" source/en="$any (burning | stinging | burning or stinging) ?sensation (when you (pass (urine | water) | pee | wee | urinate) | (on | when) (passing urine | urination | urinating)) | (a | any) (burning | stinging) (feeling | sensation) (when you (go for a wee | have a wee) | (when | while) (peeing | weeing)) | $any (burning | stinging | stinging or burning) (with urination | on passing water | when peeing)" fr="des brûlures en urinant" en="burning when you pass urine" es="ardor al orinar" ar="حرقة عند التبول"
TrLex $$urinary source/fr="$mal (en urinant | quand vous (urinez | faites pipi) | à la miction) | des douleurs (mictionnelles | pour uriner | en faisant pipi) | des mictions douloureuses" source/en="$any (pain (when you (pass (urine | water) | pee | wee | urinate) | ?(on | when) (passing (urine | water) | urination | urinating)) | dysuria | painful urination) | $any (discomfort | soreness | pain or discomfort) (when you (pass (urine | water) | pee | wee) | ?on passing (urine | water)) | $any pain (when | while) (peeing | weeing)" fr="mal en urinant" en="pain when you pass urine" es="dolor al orinar" ar="ألم عند التبول"
TrLex $$urinary source/fr="$du sang dans (les | vos) urines | $une hématurie | $des urines rouges | du sang (dans l'urine | dans le pipi | quand vous urinez | en urinant) | des urines sanglantes" source/en="$any (blood (in $your (urine | wee | pee | water) | when you (pass urine | pee | wee)) | haematuria | hematuria) | $any (bloody | bloodstained) urine | $any (traces | signs) of blood in your (urine | wee | pee) | $any blood when you (urinate | pass water)" fr="du sang dans les urines" en="blood in your urine" es="sangre en la orina" ar="وجود دم في البول"
TrLex $$urinary source/fr="$du_mal_à (uriner | faire pipi) | $une dysurie | $du_mal_à (commencer à uriner | évacuer l'urine) | des difficultés (à la miction | mictionnelles)" source/en="$trouble (passing (urine | water) | urinating | peeing | weeing) | $trouble (starting to (pee | wee) | getting the (urine | wee) out | voiding) | $any urinary hesitancy" fr="du mal à uriner" en="trouble passing urine" es="dificultad para orinar" ar="صعوبة في التبول"
TrLex $$urinary source/fr="$des fuites (d'urine | urinaires) | $une incontinence ?urinaire | des pertes d'urine | $du_mal_à retenir (vos | les) urines" source/en="$any ((leaks | leaking | leakage) of urine | ?urinary incontinence) | $any (urine (leaks | leakage) | bladder leaks | (wee | pee) leaking out) | $any (episodes of wetting | accidents where you wet) yourself" fr="des fuites d'urine" en="leaks of urine" es="pérdidas de orina" ar="تسرب البول"
TrLex $$urinary source/fr="$des (envies pressantes ?(d'uriner) | impériosités | urgenturies) | des (envies (urgentes | soudaines) | besoins urgents) (d'uriner | de faire pipi) | des mictions impérieuses" source/en="a sudden need to pass urine | $any ?urinary urgency | (a | any) (sudden | urgent | strong) (urge | need) to (pee | wee | urinate | pass water) | any urgency (to pass urine | with your waterworks)" fr="des envies pressantes d'uriner" en="a sudden need to pass urine" es="ganas urgentes de orinar" ar="حاجة ملحة للتبول"
TrLex $$urinary source/fr="?(les | des) urines (foncées | sombres | brunes) | ?(les | des) urines (plus foncées ?(que d'habitude) | couleur (thé | coca))" source/en="$any dark urine | $any (dark (wee | pee) | darker urine ?(than usual) | (tea-coloured | brown) urine)" fr="les urines foncées" en="dark urine" es="la orina oscura" ar="بول داكن"
TrLex $$urinary source/fr="?(les | des) urines troubles | ?(les | des) urines (opaques | laiteuses)" source/en="$any cloudy urine | $any (cloudy (wee | pee) | murky urine | cloudiness (in | of) your urine)" fr="les urines troubles" en="cloudy urine" es="la orina turbia" ar="بول عكر"
TrLex $$urinary source/fr="$des_problèmes (pour uriner | urinaire | urinaires) | $des (signes | symptômes) ?fonctionnels urinaires | $des_problèmes (au niveau (urinaire | des urines) | de vessie | mictionnels | quand vous urinez) | une gêne urinaire" source/en="$problems with your (urine | waterworks | bladder) | $any (urinary | waterworks | bladder) (symptoms | problems) | $problems with (your (wee | pee) | the waterworks) | $any (water works (problems | trouble) | waterworks (trouble | issues) | urine (symptoms | problems) | symptoms when you pass urine)" fr="des problèmes urinaires" en="problems with your urine" es="problemas urinarios" ar="مشاكل بولية"

ApplyTemplate symptom_now "$$urinary"
ApplyTemplate symptom_lately "$$urinary"
ApplyTemplate symptom_since "$$urinary"
ApplyTemplate symptom_before "$$urinary"

Utterance
Source/fr $ça ?vous (brûle | pique) (quand vous (urinez | faites pipi) | en urinant)
Source/fr quand vous (urinez | faites pipi) $ça ?vous (brûle | pique | chauffe)
Source/fr $ça ?vous (brûle | pique) (pour uriner | en faisant pipi | à la miction | au moment d'uriner)
Source/fr (sentez-vous | $est_ce_que vous sentez) (que ça brûle | une brûlure | comme des lames de rasoir) (en urinant | quand vous urinez)
Source/en does it (burn | sting | burn or sting) (when you | to) (pass (urine | water) | pee | wee | urinate)
Source/en $is_it (burning | stinging) when you (pass (urine | water) | pee | wee | go for a wee)
Source/en when you (pass (urine | water) | pee | wee) does it (burn | sting | sting or burn)
Source/en does (your (urine | wee | pee) | passing (urine | water) | peeing) (burn | sting) ?(at all)
Source/en does it (sting or burn | feel like (razor blades | it's burning)) when you (pass (urine | water) | pee | wee)
Source/fr ça chauffe quand vous urinez
Source/fr comme des lames de rasoir en urinant
Source/en is it like (peeing | weeing) razor blades
Source/en is it like (peeing | weeing | passing) razor blades
Source/en is it stingy when you (pee | wee)
Source/en any scalding when you (pass urine | pass water | wee)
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
Source/fr $est_ce douloureux (quand vous (urinez | faites pipi) | d'uriner | de faire pipi)
Source/fr quand vous (urinez | faites pipi) ($ça ?vous fait mal | $avez_vous mal)
Source/fr $est_ce_que (la miction est douloureuse | uriner vous fait mal)
Source/en (does it hurt | $is_it (painful | sore)) (when you | to) (pass (urine | water) | pee | wee | urinate)
Source/en is (passing (urine | water) | peeing | weeing | urinating) (painful | sore | uncomfortable)
Source/en when you (pass (urine | water) | pee | wee) (does it hurt | is it (painful | sore))
Source/en (does it hurt | $is_it (uncomfortable | painful)) (when you go for a (wee | pee) | passing (urine | water))
Source/fr les mictions sont douloureuses
Source/en is it (sore | painful) to spend a penny
Source/en is it uncomfortable to (wee | pee | pass water)
Target/fr Avez-vous mal en urinant ?
Target/en Do you have pain when you pass urine?
Target/es ¿Tiene dolor al orinar?
Target/ar هل تعاني من ألم عند التبول؟
Target/ar/female هل تعانين من ألم عند التبول؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($avez_vous (vu du sang dans (les | vos) urines | uriné du sang) | (urinez-vous | $est_ce_que vous urinez) du sang)
Source/fr $est_ce_que (vos | les) urines (sont (sanglantes | rouges ou rosées | teintées de sang) | contiennent du sang)
Source/fr ((faites-vous | $est_ce_que vous faites) pipi | $est_ce_que vous pissez) du sang
Source/fr ?$avez_vous ?vu des traces de sang dans (les | vos) urines
Source/en $have_you seen ?any blood in your (urine | wee | pee)
Source/en $are_you (peeing | weeing) blood
Source/en ($are_you passing | $have_you passed) ?any blood in your (urine | wee | water)
Source/en (is your (urine | wee | pee) | has your (urine | wee | pee) been) (bloody | bloodstained | red or pink | pink or red)
Source/en (do you see | $have_you seen) ?any blood when you (pee | wee | pass (urine | water))
Source/fr vous avez pissé du sang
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
Source/fr (faites-vous | $est_ce_que vous faites) pipi (normalement | comme d'habitude)
Source/fr (urinez-vous | $est_ce_que vous urinez) (comme d'habitude | correctement)
Source/fr (ça va | tout va bien | comment ça se passe) (pour uriner | côté urinaire | au niveau urinaire | sur le plan urinaire)
Source/fr (les urines ça va | $est_ce_que les mictions sont normales)
Source/en (($are_you | $have_you been) (passing (urine | water) | peeing | weeing | urinating) | ($can_you | $have_you been able to) (pass (urine | water) | pee | wee)) ?(normally | OK | okay | all right | as normal)
Source/en (how are | what about) (your | the) waterworks
Source/en are your waterworks (OK | okay | normal | fine | all right)
Source/en (waterworks | water works | passing (urine | water) | weeing | peeing) (OK | okay | all right | fine)
Source/en ?is everything (OK | okay | all right | normal | fine) with (your | the) (waterworks | water works | bladder | urine)
Source/en (how have your (waterworks | water works) been | how's your (bladder | urination | peeing) | how are things with your waterworks)
Source/en $are_you (going for a (wee | pee) | voiding | managing to (pass urine | wee | pee)) (normally | OK | as usual)
Source/en is your (urine output | urination) (normal | OK | okay | as usual)
Source/fr côté urines ça va
Source/en ?(are your) waterworks all okay
Source/en is everything okay with your (wee | pee)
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
Source/fr $avez_vous (plus souvent | tout le temps) (envie | besoin) (d'uriner | de faire pipi)
Source/fr (faites-vous | $est_ce_que vous faites) pipi plus (souvent | fréquemment) ?(que d'habitude | qu'avant)
Source/fr ?$avez_vous des (envies fréquentes d'uriner | mictions plus fréquentes)
Source/en (($are_you | $have_you been) (passing (urine | water) | peeing | weeing | urinating) | do you ?(need to) (pass urine | pee | wee)) more ?(often | frequently) ?(than (usual | normal))
Source/en ?$do_you_have any ?(urinary | increased) frequency
Source/en ($are_you (needing | having) to | do you have to) (pee | wee | pass (urine | water) | urinate) (more ?(often | frequently) | a lot | all the time)
Source/en $are_you going for a (wee | pee) (more ?often | a lot) ?(than (usual | normal))
Source/en do you keep (needing | having) to (pee | wee | pass (urine | water))
Source/en ?$have_you_had any (frequent urination | increase in how often you (pee | wee | pass urine))
Source/en are you back and forth to the loo for a wee
Source/en are you (peeing | weeing) more than you normally would
Target/fr Urinez-vous plus souvent que d'habitude ?
Target/en Are you passing urine more often than usual?
Target/es ¿Orina más a menudo de lo habitual?
Target/ar هل تتبول مرات أكثر من المعتاد؟
Target/ar/female هل تتبولين مرات أكثر من المعتاد؟
Answer yes/no
EndUtterance

Utterance
Source/fr (urinez-vous | $est_ce_que vous urinez) moins ?(que d'habitude)
Source/fr ($est_ce_que vous faites moins pipi ?(que d'habitude) | $est_ce_que la quantité d'urine a diminué)
Source/en $are_you (passing less urine | (peeing | weeing) less) ?(than (usual | normal))
Source/en has (your urine output | the amount you (pee | wee)) (dropped | gone down | decreased)
Source/en $have_you been (passing less (urine | water) | (peeing | weeing | urinating) less) ?(than (usual | normal))
Source/en has your wee dropped off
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
Source/fr ($est_ce_que l'envie d'uriner vous réveille | (urinez-vous | $est_ce_que vous urinez)) ?pendant la nuit
Source/fr (devez-vous | $est_ce_que vous devez) vous lever la nuit pour (uriner | aller aux toilettes)
Source/en (do you ?(have to) get | $are_you getting) up (at | in the) night to (pass urine | pee | wee | go to the toilet)
Source/en ?$do_you_have any nocturia
Source/en (do you wake | $are_you waking) ?up (at night | in the night | during the night) (to (pee | wee | urinate | pass water) | for a (wee | pee))
Source/en (do you need | $are_you needing) to (pee | wee | pass urine) (at night | during the night | overnight)
Source/fr vous vous relevez la nuit pour uriner
Source/fr vous vous relevez la nuit pour pisser
Source/en are you up in the night (to | for a) (wee | pee)
Source/en does your bladder wake you ?up at night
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
Source/fr c'était quand la dernière fois que vous avez (uriné | fait pipi)
Source/en when did you last (pass (urine | water) | pee | wee | urinate)
Source/en when was (your last (wee | pee) | the last time you (passed (urine | water) | peed | had a wee | emptied your bladder))
Source/en how long (is it | has it been) since you ?last (passed urine | peed | had a wee)
Source/fr à quand remonte le dernier pipi
Source/fr la dernière miction c'était quand
Source/en when did you last empty your bladder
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
Source/fr ((vos | les) urines (ont quelle couleur | sont comment) | quel est l'aspect (de vos | des) urines | de quelle couleur est votre (urine | pipi))
Source/fr $est_ce_que (vos | les) urines sont (claires ou foncées | foncées ou claires)
Source/en what (colour | color) is $your (urine | wee | pee)
Source/en what does your urine look like
Source/en (is your (urine | wee | pee) (dark or (light | pale | clear) | (light | pale | clear) or dark) | what does your (wee | pee) look like)
Source/en (what (colour | color) has your (urine | wee) been | (can | could) you describe the (colour | color) of your urine)
Source/fr le pipi est de quelle couleur
Target/fr De quelle couleur sont vos urines ?
Target/en What colour is your urine?
Target/es ¿De qué color es su orina?
Target/ar ما لون بولكَ؟
Target/ar/female ما لون بولكِ؟
Answer pick-list colours
EndUtterance

Utterance
Source/fr $est_ce_que (vos | les) urines (sentent (mauvais | fort) | sont malodorantes)
Source/fr $est_ce_que (vos | les) urines ont une (mauvaise odeur | odeur (forte | inhabituelle | bizarre))
Source/fr ?$avez_vous des urines (malodorantes | nauséabondes | qui sentent (mauvais | fort))
Source/en does $your (urine | wee) smell ?(bad | strong | different | funny)
Source/en is $your urine (smelly | foul-smelling | offensive)
Source/en ?$have_you_had any (strong | bad | funny) smell (to | from) your urine
Source/en (is your (wee | pee) (smelly | strong-smelling) | does your (pee | urine | wee) (stink | have (a strong | an unusual | a bad) (smell | odour | odor)))
Source/en ?$have_you_had any (smelly | foul-smelling | strong-smelling) (urine | wee)
Source/en does your (wee | pee) (pong | stink)
Target/fr Vos urines sentent-elles mauvais ?
Target/en Does your urine smell bad?
Target/es ¿Su orina huele mal?
Target/ar هل رائحة بولكَ كريهة؟
Target/ar/female هل رائحة بولكِ كريهة؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($avez_vous l'impression de ?bien vider | (videz-vous | $est_ce_que vous videz) ?bien) (votre | la) vessie
Source/fr ($pouvez_vous vider ?complètement (votre | la) vessie | $est_ce_que (la | votre) vessie se vide (bien | complètement))
Source/en (do you feel ?(like | that) you | $can_you) ?fully empty your bladder ?(completely | properly)
Source/en (does it feel like you've (emptied your bladder | got it all out when you pee) | is your bladder emptying (fully | properly | completely))
Source/en do you feel you empty your bladder (fully | completely)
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
Source/fr ($est_ce_que vos testicules (sont douloureux | vous font mal) | ?$avez_vous des douleurs (dans les (testicules | bourses) | scrotales))
Source/en ?($do_you_have | $have_you_had) $any (pain in your (testicle | testicles) | testicular pain)
Source/en (do your (testicles | balls | testes) (hurt | ache) | are your testicles (sore | painful) | any (pain | ache) in (your | the) (scrotum | balls | testes))
Target/fr Avez-vous mal aux testicules ?
Target/en Do you have pain in your testicles?
Target/es ¿Le duelen los testículos?
Target/ar هل تشعر بألم في الخصيتين؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr ?$avez_vous un écoulement (au bout du pénis | par la verge | urétral)
Source/fr ?$avez_vous (du pus | un liquide anormal) qui (coule | sort) (du pénis | de la verge)
Source/en ?($do_you_have | $have_you_had) $any (discharge from (your | the) penis | (penile | urethral) discharge)
Source/en ?(is there) (any (pus | discharge) | anything unusual) (coming | leaking) (from | out of) ?(the (tip | end) of) your penis
Source/fr un écoulement au bout de la verge
Target/fr Avez-vous un écoulement au bout du pénis ?
Target/en Do you have discharge from your penis?
Target/es ¿Tiene secreción por el pene?
Target/ar هل لديكَ إفرازات من القضيب؟
Answer yes/no
EndUtterance

Utterance
Source/fr ?$avez_vous $des_problèmes (d' | de l') érection
Source/fr ($avez_vous $du_mal_à (avoir | garder | maintenir) une érection | ?$avez_vous (une dysfonction érectile | des pannes sexuelles))
Source/en ?($do_you_have | $have_you_had) ($problems (with ?your erections | getting an erection) | any erectile (dysfunction | problems))
Source/en (?$do_you_have $trouble | do you struggle with) (keeping | maintaining | getting or keeping) an erection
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
Source/fr (vos | les) dernières règles (remontent à | datent de | c'était | ont commencé) quand
Source/fr (quelle est | vous souvenez-vous de) la date de début (de vos | des) dernières règles
Source/fr (quand $avez_vous eu vos règles | vous avez eu vos règles quand) ?(pour la dernière fois)
Source/fr (à quand remontent | de quand datent) vos dernières menstruations
Source/fr (vous souvenez-vous de | $est_ce_que vous connaissez) la date de vos dernières règles
Source/en when (did your last period (start | begin) | was your last ?menstrual period | did you (last have your | have your last) period | was your LMP)
Source/en (what was | when was | do you remember) the (start date | date) of your last ?menstrual period
Source/en (how long ago was | when was | when did you have) your (last | most recent) period
Source/en ($tell_me | do you (know | remember)) when your last period (was | started)
Source/en (when did you last (menstruate | have a period | come on your period) | when was the last time you had (a | your) period)
Source/en (last ?menstrual period | date of last period)
Source/fr vous avez été réglée quand la dernière fois
Source/fr c'est quand votre ddr
Source/fr vous avez été réglée quand pour la dernière fois
Source/en when did you last come on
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
Source/fr $avez_vous (encore | toujours) (vos menstruations | des cycles ?menstruels)
Source/en (do you ?still (have | get) | $are_you ?still (having | getting)) ?your periods
Source/en $are_you still menstruating
Source/en (do you ?still menstruate | $are_you still (having | getting) menstrual (cycles | periods))
Source/en are you still (getting | having) your monthlies
Target/fr Avez-vous encore des règles ?
Target/en Do you still have periods?
Target/es ¿Todavía tiene la regla?
Target/ar هل ما زالت تأتيكِ الدورة الشهرية؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($est_ce_que vos (règles sont régulières | cycles sont réguliers) | $avez_vous des (règles régulières | cycles réguliers))
Source/fr ($êtes_vous (bien réglée | réglée régulièrement) | $est_ce_que votre cycle est régulier)
Source/fr $est_ce_que vos règles (viennent | arrivent | reviennent) (régulièrement | à date fixe)
Source/en (are your (periods | cycles) | is your cycle) ?(usually | normally) regular
Source/en $do_you_have regular periods
Source/en how are your periods
Source/en (do your periods come | do you get your period) (regularly | on time | like clockwork)
Source/en ($do_you_have a regular ?menstrual cycle | have your periods been regular | periods regular)
Source/fr vos règles tombent à date fixe
Source/en are your periods like clockwork
Target/fr Vos règles sont-elles régulières ?
Target/en Are your periods regular?
Target/es ¿Sus reglas son regulares?
Target/ar هل دورتكِ الشهرية منتظمة؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce_que vos dernières règles étaient (normales | comme d'habitude)
Source/fr $est_ce_que (vos | les) dernières règles (se sont passées normalement | étaient habituelles)
Source/en was your last period (normal | the same as usual)
Source/en (was your last period (as usual | normal for you | typical for you) | was it a normal period)
Target/fr Vos dernières règles étaient-elles normales ?
Target/en Was your last period normal?
Target/es ¿Su última regla fue normal?
Target/ar هل كانت آخر دورة لكِ طبيعية؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous vos règles ?$en_ce_moment
Source/fr $êtes_vous indisposée
Source/fr ($êtes_vous en période de règles | $avez_vous vos règles aujourd'hui)
Source/en $are_you (on | having) your period ?$at_the_moment
Source/en ($are_you menstruating (now | today | at the moment) | $are_you currently on your period)
Source/fr vous êtes indisposée en ce moment
Source/fr vous avez vos ragnagnas
Source/en are you menstruating (at present | at the moment)
Target/fr Avez-vous vos règles en ce moment ?
Target/en Are you having your period now?
Target/es ¿Tiene la regla ahora?
Target/ar هل لديكِ الدورة الشهرية الآن؟
Answer yes/no
EndUtterance

Utterance
Source/fr ?$avez_vous (un retard de règles | du retard dans vos règles)
Source/fr ($est_ce_que vos règles (sont en retard | ont du retard) | $avez_vous sauté un cycle)
Source/en is your period (late | overdue)
Source/en $have_you missed (a period | any periods)
Source/en ($are_you late (for | with) your period | any (missed | late) periods | $have_you skipped a period)
Target/fr Avez-vous un retard de règles ?
Target/en Is your period late?
Target/es ¿Tiene un retraso de la regla?
Target/ar هل تأخرت دورتكِ الشهرية؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($est_ce_que vos règles sont | $avez_vous des règles) ?très abondantes
Source/fr ?$avez_vous des ménorragies
Source/fr ($est_ce_que vous (saignez beaucoup | perdez beaucoup de sang) pendant (les | vos) règles | $est_ce_que votre flux est abondant)
Source/en are your periods ?(very | quite) heavy
Source/en ?$do_you_have ?any (heavy periods | menorrhagia)
Source/en (do you (bleed heavily | lose a lot of blood) (during | with | on) your (period | periods) | is your menstrual flow heavy)
Target/fr Vos règles sont-elles abondantes ?
Target/en Are your periods heavy?
Target/es ¿Sus reglas son abundantes?
Target/ar هل دورتكِ الشهرية غزيرة؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($est_ce_que vos règles sont | $avez_vous des règles) douloureuses
Source/fr ($avez_vous $mal pendant (les | vos) règles | ?$avez_vous (des douleurs de règles | une dysménorrhée))
Source/en are your periods painful
Source/en ?$do_you_have ?any (painful periods | period (pain | pains))
Source/en (do your periods hurt | ?(do you get) ?(any | bad) (period cramps | menstrual cramps | dysmenorrhoea) | do you get pain (with | during) your periods)
Source/en do you get ?bad period (pains | cramps)
Source/en do you get cramps with your periods
Target/fr Vos règles sont-elles douloureuses ?
Target/en Are your periods painful?
Target/es ¿Sus reglas son dolorosas?
Target/ar هل دورتكِ الشهرية مؤلمة؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce (lié à | en rapport avec) (vos règles | votre cycle)
Source/fr $ça arrive pendant (les | vos) règles
Source/fr ($est_ce rythmé par | $ça (coïncide avec | a un (lien | rapport) avec)) (les règles | vos règles | votre cycle)
Source/en $is_it (linked | related | connected) to your (period | periods | ?menstrual cycle)
Source/en does it (happen | come) (around | with | during) your (period | periods)
Source/en (does it (follow | vary with | tie in with) your ?menstrual cycle | ?(is there) any (link | connection | relation) (to | with) your (periods | cycle))
Target/fr Est-ce lié à vos règles ?
Target/en Is it linked to your periods?
Target/es ¿Está relacionado con la regla?
Target/ar هل لذلك علاقة بدورتكِ الشهرية؟
Answer yes/no
EndUtterance

Utterance
Source/fr $êtes_vous ménopausée
Source/fr $avez_vous ?déjà (eu | fait) (la | votre) ménopause
Source/fr ($avez_vous passé la ménopause | $êtes_vous (en | à la) ménopause)
Source/en $have_you (been through | gone through | reached) ?the menopause
Source/en $are_you (menopausal | postmenopausal)
Source/en ($are_you past ?the menopause | $have_you (had ?(the | your) menopause | been through the change))
Source/en are you post-menopausal
Target/fr Êtes-vous ménopausée ?
Target/en Have you been through the menopause?
Target/es ¿Ha pasado la menopausia?
Target/ar هل بلغتِ سن انقطاع الطمث؟
Answer yes/no
EndUtterance

Utterance
Source/fr (saignez-vous | $est_ce_que vous saignez) par le vagin
Source/fr ?($avez_vous | $avez_vous_eu) des (saignements (vaginaux | gynécologiques) | pertes de sang | métrorragies)
Source/fr (perdez-vous | $est_ce_que vous perdez) du sang par (le vagin | voie vaginale)
Source/fr ?$y_a_t_il (un saignement vaginal | des saignements (au niveau du | par le) vagin)
Source/en $are_you bleeding (from your vagina | vaginally)
Source/en ?($do_you_have | $have_you_had) $any ((vaginal | PV) bleeding | spotting)
Source/en ?($do_you_have | $have_you_had) any (bleeding | blood | blood loss) (from (the | your) vagina | vaginally)
Source/en $are_you (losing | passing) ?any blood (vaginally | from (the | your) vagina)
Source/fr des pertes de sang par le vagin
Source/en any vaginal spotting
Source/en any bleeding from the front passage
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
Source/fr ?$avez_vous (des pertes de sang | du spotting) (entre les règles | en dehors des règles | en milieu de cycle)
Source/en (do you bleed | ?($do_you_have | $have_you_had) any bleeding) ?in between ?your periods
Source/en any intermenstrual bleeding
Source/en ?(do you get | $have_you_had) any (spotting ?in between ?your periods | (bleeding | spotting) outside ?of your periods | mid-cycle bleeding)
Source/en any breakthrough bleeding
Target/fr Saignez-vous entre les règles ?
Target/en Do you bleed between periods?
Target/es ¿Sangra entre reglas?
Target/ar هل تنزفين بين الدورات الشهرية؟
Answer yes/no
EndUtterance

Utterance
Source/fr ?($avez_vous | $avez_vous_eu) des (pertes (vaginales | blanches) ?(anormales | inhabituelles) | pertes (anormales | inhabituelles) | leucorrhées)
Source/fr (?$avez_vous (un écoulement vaginal ?anormal | des pertes (bizarres | différentes de d'habitude | gynécologiques)) | $est_ce_que vos pertes ont changé)
Source/en ?($do_you_have | $have_you_had) $any (?(unusual | abnormal) vaginal discharge | discharge down below | change in your discharge)
Source/en ?($do_you_have | $have_you_had) any ?(unusual | abnormal | new) discharge from (the | your) vagina
Source/en (is your vaginal discharge (unusual | abnormal) | has your vaginal discharge changed)
Source/fr des pertes vaginales bizarres
Source/en any change in your vaginal discharge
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
Source/fr $avez_vous (une vie sexuelle active | (un | une) partenaire (sexuel | sexuelle) | des rapports ?sexuels $en_ce_moment)
Source/fr $êtes_vous (actif | active) (sexuellement | sur le plan sexuel)
Source/en $are_you ?currently (sexually active | having (sex | ?sexual intercourse)) ?($at_the_moment | regularly)
Source/en (can | may | could) I ask (if | whether) (you are | you're) sexually active
Source/en ($are_you in a sexual relationship | $do_you_have (a sexual partner | an active sex life)) ?$at_the_moment
Source/en (sexually active ?(at all) | $are_you (sleeping | having sex) with anyone ?$at_the_moment)
Target/fr Avez-vous des rapports sexuels ?
Target/en Are you sexually active?
Target/es ¿Tiene relaciones sexuales?
Target/ar هل تمارس العلاقة الجنسية (الجماع)؟
Target/ar/female هل تمارسين العلاقة الجنسية (الجماع)؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous eu (un rapport ?sexuel | des rapports ?sexuels) ?$récemment
Source/fr ($avez_vous (eu des relations sexuelles | fait l'amour) $récemment | ?$y_a_t_il des rapports ?sexuels récents)
Source/en $have_you had (sex | ?sexual intercourse) ?$recently
Source/en ($have_you (slept with anyone | been sexually active) $recently | any recent (sex | intercourse | sexual (contact | activity)))
Target/fr Avez-vous eu un rapport sexuel récemment ?
Target/en Have you had sex recently?
Target/es ¿Ha tenido relaciones sexuales últimamente?
Target/ar هل مارستَ علاقة جنسية مؤخرًا؟
Target/ar/female هل مارستِ علاقة جنسية مؤخرًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous eu (un rapport ?sexuel (sans (préservatif | protection) | non protégé) | des rapports ?sexuels (sans (préservatif | protection) | non protégés)) ?$récemment
Source/fr $avez_vous (eu des relations ?sexuelles (non protégées | sans préservatif | sans capote) | eu des rapports sans vous protéger)
Source/en $have_you had (sex | intercourse) without (a condom | protection) ?$recently
Source/en ?($have_you had) ?any unprotected (sex | intercourse) ?$recently
Source/en ($have_you been having | did you have | $are_you having) (unprotected sex | sex without (a condom | condoms))
Source/fr vous avez eu des rapports non protégés
Target/fr Avez-vous eu un rapport sexuel sans préservatif ?
Target/en Have you had sex without a condom?
Target/es ¿Ha tenido relaciones sexuales sin preservativo?
Target/ar هل مارستَ علاقة جنسية دون واقٍ ذكري؟
Target/ar/female هل مارستِ علاقة جنسية دون واقٍ ذكري؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous ?eu (un nouveau partenaire ?sexuel | une nouvelle partenaire | changé de partenaire) ?$récemment
Source/fr ($avez_vous eu (de nouveaux partenaires | des rapports avec une nouvelle personne) | ?$y_a_t_il un changement de partenaire) ?$récemment
Source/en ?($do_you_have | $have_you had) (a | any) new ?sexual (partner | partners) ?$recently
Source/en any ?recent change (in | of) partner
Source/en $have_you (changed ?sexual partners | (slept | had sex) with (anyone | someone) new) ?$recently
Source/en have you had a change of partner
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
Source/fr ($est_ce_que les rapports ?sexuels (sont douloureux | vous font mal) | $avez_vous mal quand vous faites l'amour)
Source/en (?($do_you_have | $have_you_had) ?any pain | does it hurt) (during | with | when you have) (sex | intercourse)
Source/en any dyspareunia
Source/en (is (sex | intercourse | having sex) (painful | uncomfortable | sore) | does (sex | intercourse) hurt)
Source/en any pain (on | with) intercourse
Source/en does it hurt when you make love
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
Source/fr $avez_vous (moins de (désir sexuel | libido) | moins envie de faire l'amour | une perte de libido)
Source/en has your (interest in sex | sex drive | libido) (gone down | dropped | been (low | lower))
Source/en (how is | how's) your (sex drive | libido)
Source/en ?$have_you_had any loss of (sex drive | libido)
Source/en ($have_you (lost interest in | gone off) sex | $are_you less interested in sex | is your (sex drive | libido) (low | reduced | lower than usual))
Target/fr Votre désir sexuel a-t-il baissé ?
Target/en Has your interest in sex gone down?
Target/es ¿Ha disminuido su deseo sexual?
Target/ar هل قلّت رغبتكَ الجنسية؟
Target/ar/female هل قلّت رغبتكِ الجنسية؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous ?déjà fait un (dépistage | test) (des (infections sexuelles | IST | MST) | IST)
Source/fr $avez_vous ?déjà été (dépisté | dépistée | testé | testée) pour les (IST | MST | (infections | maladies) sexuellement transmissibles)
Source/en ($have_you | $have_you_ever) (been (tested | checked | screened) for (sexual infections | STIs | STDs) | had (an STI | a sexual health) (test | check | screen)) ?$recently
Source/en ($have_you | $have_you_ever) (been (tested | screened) for sexually transmitted (infections | diseases) | had an STD (test | check | screen))
Source/en have you been to the (gum | sexual health) clinic for a (check | check-up)
Target/fr Avez-vous fait un dépistage des infections sexuelles ?
Target/en Have you been tested for sexual infections?
Target/es ¿Se ha hecho pruebas de infecciones de transmisión sexual?
Target/ar هل أجريتَ فحصًا للأمراض المنقولة جنسيًا؟
Target/ar/female هل أجريتِ فحصًا للأمراض المنقولة جنسيًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr ?((utilisez-vous | $est_ce_que vous utilisez) | $avez_vous | $prenez_vous) (un (moyen de contraception | contraceptif) | une contraception)
Source/fr ($êtes_vous sous (contraception | contraceptif) | $avez_vous une méthode (de contraception | contraceptive))
Source/fr ($prenez_vous | $est_ce_que vous (utilisez | faites)) quelque chose comme contraception
Source/fr ?$avez_vous une contraception comme la pilule ou (un | le) stérilet
Source/en ?(do you (use | take) | $are_you (using | on | taking)) ?(any ?(form of)) (contraception | birth control) ?(at all | $at_the_moment)
Source/en (do you use | $are_you (using | taking | doing)) anything to prevent (pregnancy | getting pregnant)
Source/en (do you use | $are_you (using | on)) any ((kind | sort | type | method) of (contraception | birth control) | contraceptives)
Source/en ?$are_you ?using any contraception (like | such as) the pill or (condoms | the coil)
Source/fr vous avez un moyen contraceptif
Target/fr Utilisez-vous un moyen de contraception ?
Target/en Do you use contraception?
Target/es ¿Usa algún método anticonceptivo?
Target/ar هل تستخدم وسيلة لمنع الحمل؟
Target/ar/female هل تستخدمين وسيلة لمنع الحمل؟
Answer yes/no
EndUtterance

Utterance
Source/fr (quel moyen de | quelle) contraception ?((utilisez-vous | $est_ce_que vous utilisez) | $avez_vous | $prenez_vous)
Source/fr ($qu_est_ce_que vous (utilisez | prenez | avez) | vous (utilisez | prenez | avez) quoi) comme ?(moyen de) contraception
Source/fr quel (est votre (moyen | mode) de | type de) contraception
Source/en (which | what) ?((kind | type | form) of) (contraception | birth control) ?(do you use | are you (using | on))
Source/en what (do you use | are you using | are you on) (for (contraception | birth control) | to prevent pregnancy)
Source/en (which | what) (contraceptive ?method | method of contraception) (do you use | are you (using | on))
Ellipsis/fr ?et (lequel | laquelle)
Ellipsis/en ?and (which ?one | what kind)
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
Source/fr ($prenez_vous (une contraception orale | un contraceptif oral) | $êtes_vous sous contraception orale)
Source/en (do you take | $are_you (on | taking)) the ?(contraceptive | combined | birth control) pill
Source/en (do you take | $are_you (on | taking)) (the (mini pill | oral contraceptive ?pill) | oral (contraceptives | contraception) | birth control pills)
Target/fr Prenez-vous la pilule contraceptive ?
Target/en Do you take the contraceptive pill?
Target/es ¿Toma la píldora anticonceptiva?
Target/ar هل تتناولين حبوب منع الحمل؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($avez_vous | (portez-vous | $est_ce_que vous portez)) un (stérilet | implant contraceptif | DIU)
Source/fr ($est_ce_qu on vous a posé un (stérilet | implant contraceptif) | $avez_vous un (dispositif intra-utérin | stérilet ou un implant))
Source/en $do_you_have (a coil | an IUD | a contraceptive implant | the (coil | implant)) ?(fitted | in)
Source/en ($have_you had (a coil | an IUD | a contraceptive implant) (fitted | put in) | $do_you_have (a Mirena | a Nexplanon | an intrauterine device | a copper coil))
Target/fr Avez-vous un stérilet ou un implant ?
Target/en Do you have a coil or an implant?
Target/es ¿Lleva un DIU o un implante?
Target/ar هل لديكِ لولب أو غرسة لمنع الحمل؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((utilisez-vous | $est_ce_que vous utilisez) | (mettez-vous | $est_ce_que vous mettez)) (des préservatifs | (un | le) préservatif)
Source/fr ($est_ce_que vous vous protégez avec (un préservatif | des préservatifs) | $est_ce_que vous mettez des capotes)
Source/en (do you ?always use | $are_you using) condoms
Source/en do you ?(and your partner) (use | normally use | usually use) (a condom | barrier (protection | contraception))
Source/fr vous vous protégez pendant les rapports
Target/fr Utilisez-vous des préservatifs ?
Target/en Do you use condoms?
Target/es ¿Usa preservativos?
Target/ar هل تستخدم الواقي الذكري؟
Target/ar/female هل تستخدمين الواقي الذكري؟
Answer yes/no
EndUtterance

Utterance
Source/fr (quand $avez_vous fait | à quand remonte | de quand date) votre dernier frottis
Source/fr votre dernier (frottis | dépistage du col) (remonte à | date de | c'était) quand
Source/en when was your last ?(cervical | pap) smear ?test
Source/en (when did you last have (a smear ?test | a pap (smear | test) | cervical screening) | how long ago was your last smear)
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
Source/fr (savez-vous | $est_ce_que vous savez | puis-je vous demander) si vous êtes enceinte
Source/fr ($êtes_vous (actuellement enceinte | en cours de grossesse | enceinte à votre connaissance) | $avez_vous une grossesse en cours)
Source/en $are_you ?currently (pregnant | expecting) ?$at_the_moment
Source/en $are_you (expecting | carrying | having) a (baby | child)
Source/en ((can | may) I ask | do you know) (if | whether) (you're | you are) pregnant
Source/en $are_you pregnant (as far as you know | at all)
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
Source/fr ($est_ce_qu une grossesse est (possible | envisageable) | une grossesse est-elle possible)
Source/fr ($est_ce_qu il (se peut | se pourrait | est possible) | se pourrait-il | $y_a_t_il des chances) que vous soyez enceinte
Source/fr ($êtes_vous (susceptible d'être | peut-être) | $est_ce_que vous risquez d'être) enceinte
Source/en (could | might) you ?possibly be pregnant
Source/en (?(is there) (a | any) (chance | possibility) | is it possible | do you think) ?that you (could | might | may) ?possibly be pregnant
Source/en ?(is there) any (chance | possibility | risk) of pregnancy
Source/en ?(is there) any (way | chance | possibility) ?(at all) ?that (you're | you are | you could potentially be) pregnant
Source/en (is pregnancy (possible | a possibility) | could (this | it) be a pregnancy)
Source/en (do you (think | suspect) | is it possible) ?that (you're | you are) pregnant
Source/en ?(is there) any (chance | possibility) of ?you being pregnant
Source/en any chance you could be expecting
Source/en any chance you're expecting
Source/en could you be in the family way
Source/en could you be expecting
Source/en (might | could) you have fallen pregnant
Source/en any chance you might be in the family way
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
Source/fr $avez_vous (réalisé un test de grossesse | fait un test pour savoir si vous êtes enceinte)
Source/en ($have_you (done | taken) | did you (do | take)) a pregnancy test ?$recently
Source/en ($have_you (done | taken | tried) a home pregnancy test | $have_you (tested | checked) (for pregnancy | to see if you're pregnant))
Source/en have you peed on a stick
Target/fr Avez-vous fait un test de grossesse ?
Target/en Have you done a pregnancy test?
Target/es ¿Se ha hecho una prueba de embarazo?
Target/ar هل أجريتِ اختبار حمل؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($est_ce_que le test était | le test était-il | $est_ce_qu il était) positif
Source/fr $est_ce_que (le test est (revenu | ressorti) | le résultat était) positif
Source/en was (the test | it) positive
Source/en (did (the test | it) (come back | come up | show) positive | was the result positive)
Target/fr Le test était-il positif ?
Target/en Was the test positive?
Target/es ¿La prueba dio positivo?
Target/ar هل كانت نتيجة الاختبار إيجابية؟
Answer yes/no
EndUtterance

Utterance
Source/fr (de | à) combien de semaines ($êtes_vous enceinte | de grossesse | d'aménorrhée)
Source/fr vous êtes (enceinte de | à) combien de semaines
Source/fr (vous en êtes à combien de semaines ?(de grossesse) | la grossesse est de combien de semaines)
Source/en how many weeks ?(pregnant | along | gone) are you
Source/en (how many weeks (in | on) are you | how many weeks into (the | your) pregnancy are you | $what_is your gestation in weeks)
Source/fr vous êtes à combien de semaines d'aménorrhée
Ellipsis/fr de combien ?(de semaines)
Ellipsis/en how far ?along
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
Source/fr ((l'accouchement | le terme | le bébé) est prévu ?pour quand | vous devez accoucher quand)
Source/en when (is (the | your) baby | are you) due
Source/en $what_is your due date
Source/en (when's (the baby due | your due date) | when are you (expecting the baby | due to give birth) | $what_is your (expected | estimated) delivery date)
Target/fr Quelle est la date prévue de l'accouchement ?
Target/en When is the baby due?
Target/es ¿Cuál es la fecha prevista del parto?
Target/ar ما الموعد المتوقع للولادة؟
Answer date
EndUtterance

Utterance
Source/fr ($avez_vous déjà été | $êtes_vous déjà tombée) enceinte
Source/fr $avez_vous ?déjà eu (des grossesses | une grossesse)
Source/fr (?$avez_vous ?eu (des grossesses (antérieures | précédentes) | d'autres grossesses) | $avez_vous été enceinte $avant)
Source/en ($have_you been pregnant $before | $have_you_ever been pregnant)
Source/en ?($have_you had) any ?previous pregnancies
Source/en (?($have_you had) any (pregnancies $before | (past | prior | other) pregnancies) | were you ever pregnant)
Source/fr vous avez déjà porté un enfant
Target/fr Avez-vous déjà été enceinte ?
Target/en Have you been pregnant before?
Target/es ¿Ha estado embarazada antes?
Target/ar هل حملتِ من قبل؟
Answer yes/no
EndUtterance

Utterance
Source/fr combien de (fois $avez_vous été enceinte | grossesses ?($avez_vous eu))
Source/fr vous avez eu combien de grossesses
Source/fr (vous avez été enceinte combien de fois | quel est le nombre de grossesses)
Source/en how many (times have you been pregnant | pregnancies ?(have you had))
Source/en (how many pregnancies (in total | altogether) | you've been pregnant how many times)
Target/fr Combien de fois avez-vous été enceinte ?
Target/en How many times have you been pregnant?
Target/es ¿Cuántas veces ha estado embarazada?
Target/ar كم مرة حملتِ؟
Answer number
EndUtterance

Utterance
Source/fr quand $avez_vous (accouché ?(pour la dernière fois) | eu votre dernier (enfant | bébé))
Source/fr (à quand remonte | de quand date) votre (dernier accouchement | dernière grossesse)
Source/fr (quand est né votre dernier (enfant | bébé) | vous avez accouché quand)
Source/en when did you (?last give birth | have your ?last baby)
Source/en when was your last (pregnancy | delivery)
Source/en (when was your (last | youngest) (baby | child) born | how long ago did you (give birth | deliver))
Target/fr Quand avez-vous accouché pour la dernière fois ?
Target/en When did you last give birth?
Target/es ¿Cuándo dio a luz por última vez?
Target/ar متى كانت آخر ولادة لكِ؟
Answer duration
EndUtterance

Utterance
Source/fr $est_ce_que vos grossesses se sont bien passées
Source/fr comment se sont passées vos grossesses
Source/fr $est_ce_que (tout s'est bien passé pendant vos grossesses | vos grossesses (se sont déroulées normalement | étaient normales))
Source/en did your (pregnancies | pregnancy) go (well | OK | smoothly)
Source/en were your pregnancies (normal | straightforward)
Source/en (was everything (OK | fine | all right) (with | during) your (pregnancy | pregnancies) | were your pregnancies uncomplicated | how did your pregnancies go)
Source/fr vos grossesses se sont déroulées normalement
Target/fr Vos grossesses se sont-elles bien passées ?
Target/en Did your pregnancies go well?
Target/es ¿Sus embarazos fueron bien?
Target/ar هل مرت فترات حملكِ بسلام؟
Answer yes/no
EndUtterance

TrLex $$birth source/fr="une césarienne | un accouchement par césarienne | des césariennes" source/en="a ((caesarean | cesarean) ?section | C-section) | a baby by (caesarean | C-section) | any (caesareans | C-sections)" fr="une césarienne" en="a caesarean" es="una cesárea" ar="ولادة قيصرية"
TrLex $$birth source/fr="une fausse couche | des fausses couches | un avortement spontané" source/en="a miscarriage | any miscarriages | (a | any) pregnancy loss" fr="une fausse couche" en="a miscarriage" es="un aborto espontáneo" ar="إجهاض تلقائي"
TrLex $$birth source/fr="un avortement | une IVG | une interruption ?volontaire de grossesse" source/en="an abortion | a termination | any (abortions | terminations) | a termination of pregnancy" fr="un avortement" en="an abortion" es="un aborto voluntario" ar="إجهاض متعمد"
TrLex $$birth source/fr="une grossesse (hors de l'utérus | extra-utérine) | une GEU | une grossesse (dans la trompe | ectopique)" source/en="a pregnancy outside the womb | an ectopic ?pregnancy | a tubal pregnancy | any ectopic pregnancies" fr="une grossesse hors de l'utérus" en="a pregnancy outside the womb" es="un embarazo fuera del útero" ar="حمل خارج الرحم"

Utterance
Source/fr $avez_vous ?déjà (eu | fait) $$birth
Source/fr (vous est-il | $est_ce_qu il vous est) ?déjà arrivé d'avoir $$birth
Ellipsis/fr ?(et | ou) $$birth
Source/en ($have_you_ever had | $have_you had | did you have) $$birth ?$before
Source/en (any history of | $have_you_ever been through) $$birth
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
Source/fr ((sentez-vous | $est_ce_que vous (sentez | percevez)) les (mouvements (du bébé | fœtaux) | coups du bébé) | $avez_vous senti (le bébé bouger | bouger le bébé))
Source/en (can | do) you feel (the | your) baby (moving | move | kicking)
Source/en is (the | your) baby moving ?(normally | as usual)
Source/en (?($are_you feeling | $have_you felt) ?(any | the) (fetal | foetal | baby's) movements | (is ?the baby | has ?the baby been) (kicking | active) | $have_you felt ?the baby (move | kick))
Source/fr vous sentez des mouvements fœtaux
Source/en is (bub | bubs) moving
Target/fr Sentez-vous le bébé bouger ?
Target/en Can you feel the baby moving?
Target/es ¿Nota que el bebé se mueve?
Target/ar هل تشعرين بحركة الجنين؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr ?$présentez_vous des contractions
Source/fr ($est_ce_que les contractions ont commencé | $est_ce_que vous (contractez | sentez des contractions))
Source/en ?$do_you_have ?any (contractions | labour pains | tightenings)
Source/en (have ?(the | your) contractions started | $are_you contracting | $do_you_feel any (contractions | labor pains))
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
Source/fr (les contractions (sont espacées de combien | reviennent tous les combien) | quel est l'intervalle entre les contractions)
Source/en how (far apart | often | frequent) are (the | your) contractions ?coming
Source/en (how long ?(is there) between ?(the | your) contractions | how often are you (contracting | getting contractions))
Target/fr Combien de temps y a-t-il entre les contractions ?
Target/en How far apart are the contractions?
Target/es ¿Cada cuánto tiempo tiene contracciones?
Target/ar كم من الوقت بين الطلقة والأخرى؟
Answer duration
EndUtterance

Utterance
Source/fr $avez_vous perdu les eaux
Source/fr $est_ce_que la poche des eaux (est | s'est) rompue
Source/fr $avez_vous (rompu la poche des eaux | perdu du liquide amniotique)
Source/en (have your waters (broken | gone) | did your waters break | has your water broken)
Source/en (did your water break | have your membranes ruptured | do you think your waters have (gone | broken))
Target/fr Avez-vous perdu les eaux ?
Target/en Have your waters broken?
Target/es ¿Se le ha roto la fuente (la bolsa de las aguas)?
Target/ar هل نزل ماء الجنين؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr $avez_vous (envie | besoin) de pousser
Source/fr (ressentez-vous | $est_ce_que vous (sentez | ressentez)) (le besoin | l'envie) de pousser
Source/en do you (feel (the (need | urge) to push | like pushing) | (need | want) to push)
Source/en ?$do_you_have (an | any | the) urge to (push | bear down)
Source/en do you feel like bearing down
Target/fr Avez-vous envie de pousser ?
Target/en Do you feel the need to push?
Target/es ¿Tiene ganas de pujar (empujar)?
Target/ar هل تشعرين بحاجة إلى الدفع؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr ((allaitez-vous | $est_ce_que vous allaitez) | (donnez-vous | $est_ce_que vous donnez) le sein) ?$en_ce_moment
Source/fr ($êtes_vous en (période d' | cours d') allaitement | $est_ce_que vous nourrissez votre (bébé | enfant) au sein)
Source/en $are_you (breastfeeding | breast feeding) ?$at_the_moment
Source/en (do you breastfeed | $are_you (still breastfeeding | nursing ?(a | your) baby) | breastfeeding at all)
Target/fr Allaitez-vous ?
Target/en Are you breastfeeding?
Target/es ¿Está dando el pecho?
Target/ar هل ترضعين رضاعة طبيعية؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous ?(senti | remarqué) une (boule | grosseur | masse) (dans (un | le) | au) sein
Source/fr $avez_vous (palpé | trouvé | senti) (un nodule | une bosse | une boule) (dans le | au niveau du) sein
Source/en ?($have_you (felt | noticed | found) | $do_you_have) (a | any) ((lump | lumps) in your (breast | breasts) | breast (lump | lumps))
Source/en (can you feel | $have_you (felt | found) | ?$have_you noticed) (a | any) (mass | lumps or bumps | lump) in (either breast | your breasts)
Target/fr Avez-vous senti une boule dans un sein ?
Target/en Have you felt a lump in your breast?
Target/es ¿Se ha notado un bulto en un pecho?
Target/ar هل لاحظتَ كتلة في الثدي؟
Target/ar/female هل لاحظتِ كتلة في الثدي؟
Answer yes/no
EndUtterance

# More ways to say sentences that a variable gives

Utterance
Source/en is your (pee | wee) cloudy
Source/en is your (wee | pee) (cloudy | murky)
Source/en is your urine murky
Target/fr Avez-vous les urines troubles ?
Target/en Do you have cloudy urine?
EndUtterance

Utterance
Source/fr les urines sont foncées comme du thé
Source/fr les urines sont (concentrées | couleur coca)
Source/en is your (wee | pee) like tea
Source/en is your (wee | pee) darker than usual
Source/en (is your urine | does your wee look) concentrated
Source/en is your (wee | urine) the colour of tea
Target/fr Avez-vous les urines foncées ?
Target/en Do you have dark urine?
EndUtterance

Utterance
Source/fr vous avez du mal à vous retenir d'uriner
Source/en are you bursting to (wee | pee) all of a sudden
Source/en do you have to (dash | rush | run) for a (wee | pee)
Source/en any urgency with your (urine | waterworks)
Source/en do you get caught short for a wee
Source/en are you bursting for a wee all of a sudden
Source/en is it hard to hold your (wee | pee)
Target/fr Avez-vous des envies pressantes d'uriner ?
Target/en Do you have a sudden need to pass urine?
EndUtterance

Utterance
Source/fr vous devez (forcer | pousser) pour uriner
Source/fr le pipi a du mal à sortir
Source/en are you struggling to (wee | pee)
Source/en any trouble getting going when you (wee | pee)
Source/en are you struggling to (wee | pee | pass water)
Source/en do you have to (push | strain) to get the wee out
Target/fr Avez-vous du mal à uriner ?
Target/en Do you have trouble passing urine?
EndUtterance

Utterance
Source/fr vous avez des fuites urinaires
Source/en any dribbling or accidents with urine
Source/en have you (wet | been wetting) yourself
Source/en any accidents with your (wee | bladder | waterworks)
Target/fr Avez-vous des fuites d'urine ?
Target/en Do you have leaks of urine?
EndUtterance

Utterance
Source/fr vous avez des soucis côté urinaire
Source/fr des soucis pour faire pipi
Source/fr des soucis sur le plan urinaire
Source/en any bother (passing water | with your waterworks)
Source/en any bladder (trouble | problems)
Target/fr Avez-vous des problèmes urinaires ?
Target/en Do you have problems with your urine?
EndUtterance

Utterance
Source/en (any | have you had any) miscarriages
Source/en have you ever miscarried
Target/fr Avez-vous déjà eu une fausse couche ?
Target/en Have you ever had a miscarriage?
EndUtterance

Utterance
Source/en (any | have you had any) terminations
Target/fr Avez-vous déjà eu un avortement ?
Target/en Have you ever had an abortion?
EndUtterance

Utterance
Source/fr un antécédent de geu
Source/en ?(have you) ever had an ectopic
Target/fr Avez-vous déjà eu une grossesse hors de l'utérus ?
Target/en Have you ever had a pregnancy outside the womb?
EndUtterance

Utterance
Source/fr vous avez ?déjà été césarisée
Source/en ?(have you) ever had a c-section
Target/fr Avez-vous déjà eu une césarienne ?
Target/en Have you ever had a caesarean?
EndUtterance
