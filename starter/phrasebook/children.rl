# Questions to a parent. The female variant follows the child, and no wording depends on the parent's gender.
# Every line is model-written. No interpreter or clinician has reviewed it.

Origin model-written

Domain
Name children
SourceLanguage fr en
TargetLanguages fr en es ar
EndDomain

# Symptoms

TrLex $$child source/fr="de la (fièvre | température)" source/en="(a | any) (fever | ?high temperature)" fr="de la fièvre" en="a fever" es="fiebre" ar="حمى"
TrLex $$child source/fr="(de la | une) toux" source/en="(a | any) cough" fr="de la toux" en="a cough" es="tos" ar="سعال"
TrLex $$child source/fr="$du_mal_à respirer | une gêne respiratoire" source/en="$trouble breathing | any breathing difficulties" fr="du mal à respirer" en="trouble breathing" es="dificultad para respirar" ar="صعوبة في التنفس"
TrLex $$child source/fr="une respiration (qui siffle | sifflante)" source/en="?any wheezing | a wheeze" fr="une respiration qui siffle" en="wheezing" es="silbidos al respirar" ar="صفير عند التنفس"
TrLex $$child source/fr="le nez qui coule | un écoulement nasal" source/en="a runny nose | a (snotty | streaming) nose" fr="le nez qui coule" en="a runny nose" es="mocos" ar="سيلان الأنف"
TrLex $$child source/fr="?de la diarrhée | des selles liquides | des diarrhées" source/en="?any (diarrhoea | diarrhea | loose stools) | (runny | watery) (poo | poos | stools)" fr="la diarrhée" en="diarrhoea" es="diarrea" ar="إسهال"
TrLex $$child source/fr="des vomissements" source/en="?any vomiting" fr="des vomissements" en="vomiting" es="vómitos" ar="قيء"
TrLex $$child source/fr="de la constipation" source/en="?any constipation" fr="de la constipation" en="constipation" es="estreñimiento" ar="إمساك"
TrLex $$child source/fr="du sang dans les selles" source/en="?any blood in (the | his | her) (stool | stools | poo)" fr="du sang dans les selles" en="blood in the stool" es="sangre en las heces" ar="وجود دم في البراز"
TrLex $$child source/fr="des (boutons | plaques) ?(sur la peau) | une éruption" source/en="(a | any) rash | any spots" fr="des boutons ou des plaques sur la peau" en="a rash" es="una erupción en la piel" ar="طفح جلدي"
TrLex $$child source/fr="mal | des douleurs" source/en="?any pain" fr="mal" en="pain" es="dolor" ar="ألم"
TrLex $$child source/fr="mal au ventre | des (maux de ventre | douleurs abdominales)" source/en="?(any | a) (belly | tummy | stomach) (pain | ache) | a sore tummy | ?any abdominal pain" fr="mal au ventre" en="belly pain" es="dolor de barriga" ar="ألم في البطن"
TrLex $$child source/fr="mal à la tête | des maux de tête" source/en="a headache | a sore head | ?any headaches" fr="mal à la tête" en="a headache" es="dolor de cabeza" ar="صداع"
TrLex $$child source/fr="mal à la gorge" source/en="a sore throat" fr="mal à la gorge" en="a sore throat" es="dolor de garganta" ar="ألم في الحلق"
TrLex $$child source/fr="mal (à l'oreille | aux oreilles) | une douleur à l'oreille" source/en="?any (ear pain | earache) | a sore ear | an earache" fr="mal à l'oreille" en="ear pain" es="dolor de oído" ar="ألم في الأذن"
TrLex $$child source/fr="la nuque raide | une raideur de la nuque" source/en="a stiff neck | ?any neck stiffness" fr="la nuque raide" en="a stiff neck" es="rigidez de cuello" ar="تيبس في الرقبة"

Utterance
Source/fr ($est_ce_que $votre_enfant a | $est_ce_qu (il | elle) a | ?$votre_enfant (a-t-il | a-t-elle)) ?eu $$child
Source/fr ($avez_vous (remarqué | l'impression) (qu'il | qu'elle | que $votre_enfant) a | ($est_ce_que $votre_enfant présente | $est_ce_qu (il | elle) présente | ?$votre_enfant (présente-t-il | présente-t-elle))) $$child
Ellipsis/fr et $$child
Source/en (does $your_child have | has $your_child (got | had)) $$child
Source/en (has $your_child been (having | getting) | does $your_child seem to have | have you noticed (him | her | your child) having) $$child
Ellipsis/en (and | or | what about) $$child
Target/fr Votre enfant a-t-il $$child ?
Target/fr/female Votre enfant a-t-elle $$child ?
Target/en Does your child have $$child?
Target/es ¿Su hijo tiene $$child?
Target/es/female ¿Su hija tiene $$child?
Target/ar هل يعاني الطفل من $$child؟
Target/ar/female هل تعاني الطفلة من $$child؟
Answer yes/no
EndUtterance

Utterance
Source/fr $depuis_quand ($est_ce_que $votre_enfant a | $est_ce_qu (il | elle) a | ?$votre_enfant (a-t-il | a-t-elle)) $$child
Source/fr ($votre_enfant | il | elle) a $$child depuis (quand | combien de temps)
Source/fr (ça fait combien de temps (qu'il | qu'elle) a | quand ($est_ce_que $votre_enfant a | $est_ce_qu (il | elle) a | ?$votre_enfant (a-t-il | a-t-elle)) commencé à avoir) $$child
Source/en $how_long has $your_child had $$child ?for
Source/en (when did $your_child (start having | start getting) | how long has $your_child been having) $$child
Target/fr Depuis combien de temps votre enfant a-t-il $$child ?
Target/fr/female Depuis combien de temps votre enfant a-t-elle $$child ?
Target/en How long has your child had $$child?
Target/es ¿Desde hace cuánto tiempo tiene su hijo $$child?
Target/es/female ¿Desde hace cuánto tiempo tiene su hija $$child?
Target/ar منذ متى يعاني الطفل من $$child؟
Target/ar/female منذ متى تعاني الطفلة من $$child؟
Answer duration
EndUtterance

Utterance
Source/fr ($est_ce_que $votre_enfant est | $est_ce_qu (il | elle) est | ?$votre_enfant (est-il | est-elle)) (fébrile | fiévreux | fiévreuse)
Source/fr ($est_ce_que $votre_enfant fait | $est_ce_qu (il | elle) fait | ?$votre_enfant (fait-il | fait-elle)) de la fièvre
Source/fr ($est_ce_que $votre_enfant fait | $est_ce_qu (il | elle) fait | ?$votre_enfant (fait-il | fait-elle)) de la température
Source/en (is $your_child | has $your_child been) (feverish | febrile)
Source/en (is $your_child (running a (temperature | fever) | burning up) | has $your_child been running a (temperature | fever))
Target/fr Votre enfant a-t-il de la fièvre ?
Target/fr/female Votre enfant a-t-elle de la fièvre ?
Target/en Does your child have a fever?
Target/es ¿Su hijo tiene fiebre?
Target/es/female ¿Su hija tiene fiebre?
Target/ar هل يعاني الطفل من حمى؟
Target/ar/female هل تعاني الطفلة من حمى؟
Target/fa آیا فرزندتان تب دارد؟
Target/sq A ka fëmija juaj temperaturë?
Target/ti ውላድኩም ረስኒ ኣለዎ ድዩ?
Target/ti/female ውላድኩም ረስኒ ኣለዋ ድዩ?
Target/uk У вашої дитини підвищена температура?
Answer yes/no
Key
EndUtterance

Utterance
Source/fr ($est_ce_que $votre_enfant respire | $est_ce_qu (il | elle) respire | ?$votre_enfant (respire-t-il | respire-t-elle)) (mal | difficilement)
Source/fr ($est_ce_que $votre_enfant est | $est_ce_qu (il | elle) est | ?$votre_enfant (est-il | est-elle)) (essoufflé | essoufflée)
Source/fr (($est_ce_que $votre_enfant cherche | $est_ce_qu (il | elle) cherche | ?$votre_enfant (cherche-t-il | cherche-t-elle)) son souffle | ($est_ce_que $votre_enfant peine | $est_ce_qu (il | elle) peine | ?$votre_enfant (peine-t-il | peine-t-elle)) à respirer)
Source/en is $your_child (struggling to breathe | short of breath | working hard to breathe)
Source/en (does $your_child seem (breathless | out of breath) | is (his | her) breathing (laboured | difficult))
Target/fr Votre enfant a-t-il du mal à respirer ?
Target/fr/female Votre enfant a-t-elle du mal à respirer ?
Target/en Does your child have trouble breathing?
Target/es ¿Su hijo tiene dificultad para respirar?
Target/es/female ¿Su hija tiene dificultad para respirar?
Target/ar هل يعاني الطفل من صعوبة في التنفس؟
Target/ar/female هل تعاني الطفلة من صعوبة في التنفس؟
Target/fa آیا نفس کشیدن برای فرزندتان سخت است؟
Target/sq A ka fëmija juaj vështirësi në frymëmarrje?
Target/ti ውላድኩም ናይ ምስትንፋስ ጸገም ኣለዎ ድዩ?
Target/ti/female ውላድኩም ናይ ምስትንፋስ ጸገም ኣለዋ ድዩ?
Target/uk Вашій дитині важко дихати?
Answer yes/no
Urgent
Key
EndUtterance

# The child

Utterance
Source/fr $êtes_vous (le père | la mère | le papa | la maman | sa mère | son père | le parent) ?(de (cet | l') enfant)
Source/fr $est_ce votre (enfant | fils | fille)
Source/fr c'est ?bien vous (la maman | le papa | la mère | le père)
Source/en $are_you (this child's | the child's | his | her | the) (parent | mother | father | mum | dad)
Source/en is this your (child | son | daughter | baby)
Source/en (are you | you must be | and you're) (mum | mom | dad | (his | her) mom)
Target/fr Êtes-vous le père ou la mère de cet enfant ?
Target/fr/female Êtes-vous le père ou la mère de cette enfant ?
Target/en Are you this child's parent?
Target/es ¿Es usted el padre o la madre de este niño?
Target/es/female ¿Es usted el padre o la madre de esta niña?
Target/ar هل هذا الطفل ابنك؟
Target/ar/female هل هذه الطفلة ابنتك؟
Answer yes/no
EndUtterance

Utterance
Source/fr quel âge a $votre_enfant
Source/fr $votre_enfant a quel âge
Source/fr quel est l'âge de votre (enfant | fils | fille | bébé)
Ellipsis/fr (quel âge (a-t-il | a-t-elle) | (il | elle) a quel âge)
Ellipsis/fr ça lui fait quel âge
Source/en how old is (your | the) (child | son | daughter | baby)
Source/en (what age is (your | the) (child | son | daughter | baby) | how old is (your | the) little (one | boy | girl))
Ellipsis/en how old is (he | she)
Ellipsis/en what age is (he | she)
Target/fr Quel âge a votre enfant ?
Target/en How old is your child?
Target/es ¿Qué edad tiene su hijo?
Target/es/female ¿Qué edad tiene su hija?
Target/ar كم عمر الطفل؟
Target/ar/female كم عمر الطفلة؟
Target/fa سن فرزندتان چقدر است؟
Target/sq Ç'moshë ka fëmija juaj?
Target/ti ዕድመ ውላድኩም ክንደይ እዩ?
Target/uk Якого віку ваша дитина?
Answer number age
Key
EndUtterance

Utterance
Source/fr combien (pèse $votre_enfant | pèse-t-il | pèse-t-elle)
Source/fr ($votre_enfant | il | elle) pèse combien
Source/fr quel est (son poids | le poids de votre enfant)
Source/fr (($est_ce_que $votre_enfant fait | $est_ce_qu (il | elle) fait | ?$votre_enfant (fait-il | fait-elle)) quel poids | vous connaissez son poids)
Source/en how (much does $your_child weigh | heavy is $your_child)
Source/en $what_is (his | her | your child's) weight
Source/en (what does $your_child weigh | do you know (his | her) ?current weight)
Target/fr Combien pèse votre enfant ?
Target/en How much does your child weigh?
Target/es ¿Cuánto pesa su hijo?
Target/es/female ¿Cuánto pesa su hija?
Target/ar كم وزن الطفل؟
Target/ar/female كم وزن الطفلة؟
Target/fa وزن فرزندتان چقدر است؟
Target/sq Sa peshon fëmija juaj?
Target/ti ክብደት ውላድኩም ክንደይ እዩ?
Target/uk Скільки важить ваша дитина?
Answer number weight
Key
EndUtterance

Utterance
Source/fr $depuis_quand ($est_ce_que $votre_enfant est | $est_ce_qu (il | elle) est | ?$votre_enfant (est-il | est-elle)) malade
Source/fr ($votre_enfant | il | elle) est malade depuis (quand | combien de temps)
Source/fr (quand ($est_ce_que $votre_enfant est | $est_ce_qu (il | elle) est | ?$votre_enfant (est-il | est-elle)) (tombé | tombée) malade | ça fait combien de temps (qu'il | qu'elle) est malade)
Source/en $how_long has $your_child been (ill | unwell | sick | poorly | like this) ?for
Source/en when did $your_child (get sick | become unwell | fall ill | start feeling poorly)
Target/fr Depuis combien de temps votre enfant est-il malade ?
Target/fr/female Depuis combien de temps votre enfant est-elle malade ?
Target/en How long has your child been ill?
Target/es ¿Desde hace cuánto tiempo está enfermo su hijo?
Target/es/female ¿Desde hace cuánto tiempo está enferma su hija?
Target/ar منذ متى والطفل مريض؟
Target/ar/female منذ متى والطفلة مريضة؟
Answer duration
EndUtterance

Utterance
Source/fr où ($est_ce_que $votre_enfant a | $est_ce_qu (il | elle) a | ?$votre_enfant (a-t-il | a-t-elle)) mal
Source/fr ($votre_enfant | il | elle) a mal où
Source/fr à quel endroit (($est_ce_que $votre_enfant a | $est_ce_qu (il | elle) a | ?$votre_enfant (a-t-il | a-t-elle)) mal | ($est_ce_que $votre_enfant dit | $est_ce_qu (il | elle) dit | ?$votre_enfant (dit-il | dit-elle)) avoir mal)
Source/en where (does $your_child (have pain | hurt) | is $your_child (sore | in pain | hurting))
Source/en (where does $your_child say it hurts | whereabouts is (his | her) pain)
Target/fr Où votre enfant a-t-il mal ?
Target/fr/female Où votre enfant a-t-elle mal ?
Target/en Where does your child have pain?
Target/es ¿Dónde le duele a su hijo?
Target/es/female ¿Dónde le duele a su hija?
Target/ar أين يشعر الطفل بالألم؟
Target/ar/female أين تشعر الطفلة بالألم؟
Answer body map
EndUtterance

Utterance
Source/fr (($est_ce_que $votre_enfant boit | $est_ce_qu (il | elle) boit | ?$votre_enfant (boit-il | boit-elle)) | ($est_ce_que $votre_enfant tète | $est_ce_qu (il | elle) tète | ?$votre_enfant (tète-t-il | tète-t-elle))) (normalement | bien | comme d'habitude)
Source/fr ($est_ce_que $votre_enfant prend | $est_ce_qu (il | elle) prend | ?$votre_enfant (prend-il | prend-elle)) ?bien ses biberons
Source/fr (($est_ce_que $votre_enfant boit | $est_ce_qu (il | elle) boit | ?$votre_enfant (boit-il | boit-elle)) autant que d'habitude | ($est_ce_que $votre_enfant finit | $est_ce_qu (il | elle) finit | ?$votre_enfant (finit-il | finit-elle)) ses biberons)
Source/en is $your_child ?still (drinking | feeding | taking fluids) ?(normally | OK | okay | well | as usual)
Source/en is $your_child (taking (his | her) (bottles | milk | feeds) as (usual | normal) | drinking as much as usual)
Target/fr Votre enfant boit-il normalement ?
Target/fr/female Votre enfant boit-elle normalement ?
Target/en Is your child drinking normally?
Target/es ¿Su hijo bebe con normalidad?
Target/es/female ¿Su hija bebe con normalidad?
Target/ar هل يشرب الطفل بشكل طبيعي؟
Target/ar/female هل تشرب الطفلة بشكل طبيعي؟
Target/fa آیا فرزندتان مثل همیشه مایعات می‌نوشد؟
Target/sq A pi fëmija juaj lëngje si zakonisht?
Target/ti ውላድኩም ከም ንቡር ይሰቲ ዶ?
Target/ti/female ውላድኩም ከም ንቡር ትሰቲ ዶ?
Target/uk Ваша дитина п'є як зазвичай?
Answer yes/no
Key
EndUtterance

Utterance
Source/fr ($est_ce_que $votre_enfant mange | $est_ce_qu (il | elle) mange | ?$votre_enfant (mange-t-il | mange-t-elle)) ?(normalement | bien | comme d'habitude)
Source/fr ($est_ce_que $votre_enfant a | $est_ce_qu (il | elle) a | ?$votre_enfant (a-t-il | a-t-elle)) de l'appétit
Source/fr (($est_ce_que $votre_enfant mange | $est_ce_qu (il | elle) mange | ?$votre_enfant (mange-t-il | mange-t-elle)) autant que d'habitude | ($est_ce_que $votre_enfant garde | $est_ce_qu (il | elle) garde | ?$votre_enfant (garde-t-il | garde-t-elle)) bon appétit)
Source/en is $your_child ?still eating ?(normally | OK | okay | well | as usual)
Source/en (how is | how's) (his | her) appetite
Source/en (is $your_child eating as much as usual | has $your_child got (his | her) (usual | normal) appetite)
Target/fr Votre enfant mange-t-il normalement ?
Target/fr/female Votre enfant mange-t-elle normalement ?
Target/en Is your child eating normally?
Target/es ¿Su hijo come con normalidad?
Target/es/female ¿Su hija come con normalidad?
Target/ar هل يأكل الطفل بشكل طبيعي؟
Target/ar/female هل تأكل الطفلة بشكل طبيعي؟
Answer yes/no
EndUtterance

Utterance
Source/fr (($est_ce_que $votre_enfant fait | $est_ce_qu (il | elle) fait | ?$votre_enfant (fait-il | fait-elle)) pipi | ($est_ce_que $votre_enfant urine | $est_ce_qu (il | elle) urine | ?$votre_enfant (urine-t-il | urine-t-elle))) ?(normalement | comme d'habitude)
Source/fr ($est_ce_que $votre_enfant mouille | $est_ce_qu (il | elle) mouille | ?$votre_enfant (mouille-t-il | mouille-t-elle)) ?bien ses couches
Source/fr $est_ce_que (ses | les) couches sont (bien mouillées | mouillées comme d'habitude)
Source/en is $your_child (passing urine | weeing | peeing) ?(normally | OK | as usual)
Source/en is $your_child ?still having wet (nappies | diapers)
Source/en (is $your_child (weeing | peeing | wetting (nappies | diapers)) as (much | often) as usual | are (his | her) (nappies | diapers) as wet as usual)
Target/fr Votre enfant fait-il pipi normalement ?
Target/fr/female Votre enfant fait-elle pipi normalement ?
Target/en Is your child passing urine normally?
Target/es ¿Su hijo orina con normalidad?
Target/es/female ¿Su hija orina con normalidad?
Target/ar هل يتبول الطفل بشكل طبيعي؟
Target/ar/female هل تتبول الطفلة بشكل طبيعي؟
Answer yes/no
EndUtterance

Utterance
Source/fr combien de couches ?mouillées ?aujourd'hui
Source/fr (($est_ce_que $votre_enfant a | $est_ce_qu (il | elle) a | ?$votre_enfant (a-t-il | a-t-elle)) mouillé combien de couches | vous avez changé combien de couches mouillées) aujourd'hui
Source/en how many wet (nappies | diapers) ?(has $your_child had) ?today
Source/en how many (wet (nappies | diapers) have you changed | times has $your_child wet (his | her) (nappy | diaper)) today
Source/fr combien de langes mouillés aujourd'hui
Target/fr Combien de couches mouillées aujourd'hui ?
Target/en How many wet nappies today?
Target/es ¿Cuántos pañales ha mojado hoy?
Target/ar كم حفاضًا مبللًا اليوم؟
Answer number
EndUtterance

Utterance
Source/fr ($est_ce_que $votre_enfant a | $est_ce_qu (il | elle) a | ?$votre_enfant (a-t-il | a-t-elle)) vomi
Source/fr ($est_ce_que $votre_enfant vomit | $est_ce_qu (il | elle) vomit | ?$votre_enfant (vomit-il | vomit-elle))
Source/fr ($est_ce_que $votre_enfant a | $est_ce_qu (il | elle) a | ?$votre_enfant (a-t-il | a-t-elle)) (rendu son repas | vomi ses repas)
Source/en has $your_child (vomited | been vomiting | thrown up)
Source/en is $your_child vomiting
Source/en (has $your_child been (throwing up | puking) | did $your_child (vomit | throw up))
Target/fr Votre enfant a-t-il vomi ?
Target/fr/female Votre enfant a-t-elle vomi ?
Target/en Has your child vomited?
Target/es ¿Su hijo ha vomitado?
Target/es/female ¿Su hija ha vomitado?
Target/ar هل تقيأ الطفل؟
Target/ar/female هل تقيأت الطفلة؟
Answer yes/no
EndUtterance

Utterance
Source/fr (($est_ce_que $votre_enfant joue | $est_ce_qu (il | elle) joue | ?$votre_enfant (joue-t-il | joue-t-elle)) | ($est_ce_que $votre_enfant se comporte | $est_ce_qu (il | elle) se comporte | ?$votre_enfant (se comporte-t-il | se comporte-t-elle))) (comme d'habitude | normalement)
Source/fr (($est_ce_que $votre_enfant est | $est_ce_qu (il | elle) est | ?$votre_enfant (est-il | est-elle)) aussi (actif | active | vif | vive) que d'habitude | ($est_ce_que $votre_enfant continue | $est_ce_qu (il | elle) continue | ?$votre_enfant (continue-t-il | continue-t-elle)) à jouer)
Source/en is $your_child ?still (playing | behaving | acting) (as usual | normally)
Source/en is $your_child (his | her) usual self
Source/en is $your_child (as (active | playful | lively) as usual | running around as normal)
Target/fr Votre enfant joue-t-il comme d'habitude ?
Target/fr/female Votre enfant joue-t-elle comme d'habitude ?
Target/en Is your child playing as usual?
Target/es ¿Su hijo juega como de costumbre?
Target/es/female ¿Su hija juega como de costumbre?
Target/ar هل يلعب الطفل كالمعتاد؟
Target/ar/female هل تلعب الطفلة كالمعتاد؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($est_ce_que $votre_enfant est | $est_ce_qu (il | elle) est | ?$votre_enfant (est-il | est-elle)) (difficile à réveiller | somnolent | somnolente | léthargique)
Source/fr $avez_vous du mal à (le réveiller | la réveiller | réveiller $votre_enfant)
Source/en is $your_child ((hard | difficult) to (wake ?up | rouse) | drowsy | lethargic)
Source/en (do you have (trouble | difficulty) | are you struggling with) (waking | rousing) (him | her | your child)
Target/fr Votre enfant est-il difficile à réveiller ?
Target/fr/female Votre enfant est-elle difficile à réveiller ?
Target/en Is your child hard to wake?
Target/es ¿Cuesta despertar a su hijo?
Target/es/female ¿Cuesta despertar a su hija?
Target/ar هل يصعب إيقاظ الطفل؟
Target/ar/female هل يصعب إيقاظ الطفلة؟
Target/fa آیا بیدار کردن فرزندتان سخت است؟
Target/sq A është e vështirë ta zgjoni fëmijën tuaj?
Target/ti ንውላድኩም ካብ ድቃስ ምብርባር የጸግም ድዩ?
Target/uk Вашу дитину важко розбудити?
Answer yes/no
Urgent
Key
EndUtterance

Utterance
Source/fr ($est_ce_que $votre_enfant est | $est_ce_qu (il | elle) est | ?$votre_enfant (est-il | est-elle)) (?tout mou | ?toute molle | hypotonique)
Source/fr (($est_ce_que $votre_enfant manque | $est_ce_qu (il | elle) manque | ?$votre_enfant (manque-t-il | manque-t-elle)) de tonus | ($est_ce_que $votre_enfant est | $est_ce_qu (il | elle) est | ?$votre_enfant (est-il | est-elle)) comme une poupée de chiffon)
Source/en (is $your_child | has $your_child been) (floppy | limp)
Source/en does $your_child (feel | seem) (floppy | limp | like a rag doll)
Target/fr Votre enfant est-il tout mou ?
Target/fr/female Votre enfant est-elle toute molle ?
Target/en Is your child floppy?
Target/es ¿Su hijo está flácido, como un muñeco de trapo?
Target/es/female ¿Su hija está flácida, como un muñeco de trapo?
Target/ar هل جسم الطفل مرتخٍ؟
Target/ar/female هل جسم الطفلة مرتخٍ؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr ($est_ce_que $votre_enfant a | $est_ce_qu (il | elle) a | ?$votre_enfant (a-t-il | a-t-elle)) (eu des convulsions | convulsé | fait une crise convulsive)
Source/fr ($est_ce_que $votre_enfant a | $est_ce_qu (il | elle) a | ?$votre_enfant (a-t-il | a-t-elle)) fait (des convulsions | une convulsion)
Source/en (has $your_child had | did $your_child have) (a (seizure | fit | convulsion) | any (seizures | fits | convulsions))
Source/en (has $your_child been (fitting | convulsing | seizing) | did $your_child convulse)
Target/fr Votre enfant a-t-il eu des convulsions ?
Target/fr/female Votre enfant a-t-elle eu des convulsions ?
Target/en Has your child had a seizure?
Target/es ¿Su hijo ha tenido convulsiones?
Target/es/female ¿Su hija ha tenido convulsiones?
Target/ar هل أصيب الطفل بنوبة تشنج (اختلاج)؟
Target/ar/female هل أصيبت الطفلة بنوبة تشنج (اختلاج)؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr ($est_ce_que $votre_enfant est | $est_ce_qu (il | elle) est | ?$votre_enfant (est-il | est-elle)) (devenu bleu | devenue bleue | cyanosé | cyanosée)
Source/fr ($est_ce_que $votre_enfant a | $est_ce_qu (il | elle) a | ?$votre_enfant (a-t-il | a-t-elle)) ?eu les lèvres bleues
Source/fr $est_ce_que ses lèvres (ont bleui | sont devenues (bleues | violettes))
Source/en (have (your child's | his | her) lips | has $your_child) (turned | gone) blue
Source/en did ((your child's | his | her) lips | $your_child) (turn | go) blue
Source/en (has $your_child (gone | looked) | did $your_child (go | look)) (blue | bluish) around the (lips | mouth)
Target/fr Les lèvres de votre enfant sont-elles devenues bleues ?
Target/en Have your child's lips turned blue?
Target/es ¿A su hijo se le han puesto los labios azules?
Target/es/female ¿A su hija se le han puesto los labios azules?
Target/ar هل ازرقّت شفتا الطفل؟
Target/ar/female هل ازرقّت شفتا الطفلة؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr ($est_ce_que $votre_enfant a | $est_ce_qu (il | elle) a | ?$votre_enfant (a-t-il | a-t-elle)) avalé (quelque chose | un objet | un produit | une pile)
Source/fr ($est_ce_que $votre_enfant a | $est_ce_qu (il | elle) a | ?$votre_enfant (a-t-il | a-t-elle)) (pu avaler | ingéré) (quelque chose | un objet | un produit)
Source/en (has $your_child swallowed | did $your_child swallow | could $your_child have swallowed) (something | anything | an object | a battery)
Source/en (is there any chance $your_child swallowed | has $your_child ingested) (something | anything)
Target/fr Votre enfant a-t-il avalé un objet ou un produit ?
Target/fr/female Votre enfant a-t-elle avalé un objet ou un produit ?
Target/en Has your child swallowed an object or a substance?
Target/es ¿Su hijo se ha tragado algún objeto o producto?
Target/es/female ¿Su hija se ha tragado algún objeto o producto?
Target/ar هل ابتلع الطفل جسمًا أو مادة ما؟
Target/ar/female هل ابتلعت الطفلة جسمًا أو مادة ما؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr ($est_ce_que $votre_enfant pleure | $est_ce_qu (il | elle) pleure | ?$votre_enfant (pleure-t-il | pleure-t-elle)) (plus que d'habitude | beaucoup)
Source/fr ($est_ce_que $votre_enfant est | $est_ce_qu (il | elle) est | ?$votre_enfant (est-il | est-elle)) (grognon | irritable)
Source/fr ($est_ce_que $votre_enfant est | $est_ce_qu (il | elle) est | ?$votre_enfant (est-il | est-elle)) plus (grognon | pleurnicheur | grincheux) que d'habitude
Source/en is $your_child (crying (more ?(than usual) | a lot) | irritable | unsettled)
Source/en (has $your_child been crying more ?(than usual) | is $your_child more (fussy | grizzly | tearful | cranky) than usual)
Target/fr Votre enfant pleure-t-il plus que d'habitude ?
Target/fr/female Votre enfant pleure-t-elle plus que d'habitude ?
Target/en Is your child crying more than usual?
Target/es ¿Su hijo llora más de lo habitual?
Target/es/female ¿Su hija llora más de lo habitual?
Target/ar هل يبكي الطفل أكثر من المعتاد؟
Target/ar/female هل تبكي الطفلة أكثر من المعتاد؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($est_ce_que $votre_enfant dort | $est_ce_qu (il | elle) dort | ?$votre_enfant (dort-il | dort-elle)) (bien | normalement)
Source/fr (($est_ce_que $votre_enfant passe | $est_ce_qu (il | elle) passe | ?$votre_enfant (passe-t-il | passe-t-elle)) de bonnes nuits | ($est_ce_que $votre_enfant a | $est_ce_qu (il | elle) a | ?$votre_enfant (a-t-il | a-t-elle)) un bon sommeil)
Source/en is $your_child sleeping (well | OK | normally)
Source/en (does $your_child sleep (well | OK) | has $your_child been sleeping (well | all right))
Target/fr Votre enfant dort-il bien ?
Target/fr/female Votre enfant dort-elle bien ?
Target/en Is your child sleeping well?
Target/es ¿Su hijo duerme bien?
Target/es/female ¿Su hija duerme bien?
Target/ar هل ينام الطفل جيدًا؟
Target/ar/female هل تنام الطفلة جيدًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($est_ce_que $votre_enfant est | $est_ce_qu (il | elle) est | ?$votre_enfant (est-il | est-elle)) (tombé | tombée)
Source/fr ($est_ce_que $votre_enfant a | $est_ce_qu (il | elle) a | ?$votre_enfant (a-t-il | a-t-elle)) fait une chute
Source/fr ($est_ce_que $votre_enfant a | $est_ce_qu (il | elle) a | ?$votre_enfant (a-t-il | a-t-elle)) chuté
Source/en (did $your_child (fall | have a fall) | has $your_child (fallen | had a fall))
Source/en (did $your_child (take a tumble | fall (over | down)) | has $your_child had a tumble)
Target/fr Votre enfant est-il tombé ?
Target/fr/female Votre enfant est-elle tombée ?
Target/en Did your child fall?
Target/es ¿Su hijo se ha caído?
Target/es/female ¿Su hija se ha caído?
Target/ar هل سقط الطفل؟
Target/ar/female هل سقطت الطفلة؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($est_ce_que $votre_enfant s'est | $est_ce_qu (il | elle) s'est | ?$votre_enfant (s'est-il | s'est-elle)) (cogné | tapé) la tête
Source/fr ($est_ce_que $votre_enfant a | $est_ce_qu (il | elle) a | ?$votre_enfant (a-t-il | a-t-elle)) (reçu | pris) un (coup | choc) (sur | à) la tête
Source/en did $your_child (hit | bump | bang) (their | his | her) head
Source/en (has $your_child (knocked | banged | bumped) (his | her | their) head | did $your_child get a (knock | bump | blow) (on | to) the head)
Target/fr Votre enfant s'est-il cogné la tête ?
Target/fr/female Votre enfant s'est-elle cogné la tête ?
Target/en Did your child hit their head?
Target/es ¿Su hijo se golpeó la cabeza?
Target/es/female ¿Su hija se golpeó la cabeza?
Target/ar هل ارتطم رأس الطفل بشيء؟
Target/ar/female هل ارتطم رأس الطفلة بشيء؟
Answer yes/no
EndUtterance

# Background

Utterance
Source/fr ($est_ce_que $votre_enfant a | $est_ce_qu (il | elle) a | ?$votre_enfant (a-t-il | a-t-elle)) (reçu | eu | fait) ?tous ses vaccins
Source/fr ($est_ce_que $votre_enfant est | $est_ce_qu (il | elle) est | ?$votre_enfant (est-il | est-elle)) (vacciné | vaccinée | à jour (de | dans) ses vaccins)
Source/fr $est_ce_que ses vaccins sont à jour
Source/fr $est_ce_que (son carnet de vaccination | son calendrier vaccinal) est à jour
Source/en has $your_child had ?all (their | his | her) (vaccines | vaccinations | jabs | immunisations)
Source/en is $your_child up to date with ?(their | his | her) (vaccines | vaccinations | jabs | immunisations)
Source/en (are (his | her | your child's) (shots | jabs | immunisations | vaccinations) ?all up to date | is $your_child fully (vaccinated | immunised))
Target/fr Votre enfant a-t-il reçu tous ses vaccins ?
Target/fr/female Votre enfant a-t-elle reçu tous ses vaccins ?
Target/en Has your child had all their vaccines?
Target/es ¿Su hijo ha recibido todas sus vacunas?
Target/es/female ¿Su hija ha recibido todas sus vacunas?
Target/ar هل تلقى الطفل كل لقاحاته؟
Target/ar/female هل تلقت الطفلة كل لقاحاتها؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (son | le) carnet de santé
Source/fr (vous avez (apporté | pensé à prendre) | je peux voir) (son | le) carnet de santé
Source/en $do_you_have (your child's | his | her | the) (health record | red book)
Source/en (did you bring | have you brought) (his | her | the) (red book | child health record)
Target/fr Avez-vous son carnet de santé ?
Target/en Do you have your child's health record?
Target/es ¿Tiene la cartilla de salud de su hijo?
Target/es/female ¿Tiene la cartilla de salud de su hija?
Target/ar هل الدفتر الصحي للطفل متوفر الآن؟
Target/ar/female هل الدفتر الصحي للطفلة متوفر الآن؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($est_ce_que $votre_enfant a | $est_ce_qu (il | elle) a | ?$votre_enfant (a-t-il | a-t-elle)) des allergies
Source/fr ($est_ce_que $votre_enfant est | $est_ce_qu (il | elle) est | ?$votre_enfant (est-il | est-elle)) allergique ?(à quelque chose)
Source/fr (on lui connaît des allergies | ($est_ce_que $votre_enfant a | $est_ce_qu (il | elle) a | ?$votre_enfant (a-t-il | a-t-elle)) des allergies connues)
Source/en does $your_child have any allergies
Source/en is $your_child allergic to anything
Source/en has $your_child (got any ?known allergies | any allergies ?(that) you know of)
Target/fr Votre enfant a-t-il des allergies ?
Target/fr/female Votre enfant a-t-elle des allergies ?
Target/en Does your child have any allergies?
Target/es ¿Su hijo tiene alguna alergia?
Target/es/female ¿Su hija tiene alguna alergia?
Target/ar هل لدى الطفل أي حساسية؟
Target/ar/female هل لدى الطفلة أي حساسية؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($est_ce_que $votre_enfant a | $est_ce_qu (il | elle) a | ?$votre_enfant (a-t-il | a-t-elle)) (une maladie ?(connue | chronique) | des (problèmes de santé | antécédents))
Source/fr (($est_ce_que $votre_enfant est | $est_ce_qu (il | elle) est | ?$votre_enfant (est-il | est-elle)) (suivi | suivie) pour une maladie | ($est_ce_que $votre_enfant a | $est_ce_qu (il | elle) a | ?$votre_enfant (a-t-il | a-t-elle)) des soucis de santé ?particuliers)
Source/en does $your_child have (a known illness | any (medical (problems | conditions) | health problems))
Source/en (has $your_child (got any (long-term | underlying | ongoing) (conditions | illnesses) | been diagnosed with anything))
Target/fr Votre enfant a-t-il une maladie connue ?
Target/fr/female Votre enfant a-t-elle une maladie connue ?
Target/en Does your child have a known illness?
Target/es ¿Su hijo tiene alguna enfermedad conocida?
Target/es/female ¿Su hija tiene alguna enfermedad conocida?
Target/ar هل لدى الطفل مرض معروف؟
Target/ar/female هل لدى الطفلة مرض معروف؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($est_ce_que $votre_enfant prend | $est_ce_qu (il | elle) prend | ?$votre_enfant (prend-il | prend-elle)) $médicaments
Source/fr (($est_ce_que $votre_enfant a | $est_ce_qu (il | elle) a | ?$votre_enfant (a-t-il | a-t-elle)) un traitement (habituel | de fond | en cours) | ($est_ce_que $votre_enfant est | $est_ce_qu (il | elle) est | ?$votre_enfant (est-il | est-elle)) sous traitement)
Source/en (does $your_child take | is $your_child (on | taking)) $medicines
Source/en (is $your_child on | do you give (him | her)) any regular (medication | medicines | treatment)
Target/fr Votre enfant prend-il des médicaments ?
Target/fr/female Votre enfant prend-elle des médicaments ?
Target/en Does your child take any medicines?
Target/es ¿Su hijo toma algún medicamento?
Target/es/female ¿Su hija toma algún medicamento?
Target/ar هل يتناول الطفل أي أدوية؟
Target/ar/female هل تتناول الطفلة أي أدوية؟
Answer yes/no
EndUtterance

Utterance
Source/fr (lui avez-vous donné | $est_ce_que vous lui avez donné | ($est_ce_que $votre_enfant a | $est_ce_qu (il | elle) a | ?$votre_enfant (a-t-il | a-t-elle)) (reçu | eu | pris)) (un médicament | quelque chose) (contre | pour) la fièvre
Source/fr (vous lui avez donné | lui avez-vous donné) (quelque chose pour faire (baisser | tomber) la fièvre | un antipyrétique)
Source/en ($have_you given (him | her | your child) | has $your_child had) (anything | $medicines) for the fever
Source/en (did you give | have you given) (him | her) (anything | something) (to bring (the | his | her) (temperature | fever) down | for (his | her) temperature)
Target/fr Votre enfant a-t-il reçu un médicament contre la fièvre ?
Target/fr/female Votre enfant a-t-elle reçu un médicament contre la fièvre ?
Target/en Has your child had medicine for the fever?
Target/es ¿Su hijo ha tomado algo para la fiebre?
Target/es/female ¿Su hija ha tomado algo para la fiebre?
Target/ar هل أخذ الطفل دواءً للحمى؟
Target/ar/female هل أخذت الطفلة دواءً للحمى؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($est_ce_que $votre_enfant est | $est_ce_qu (il | elle) est | ?$votre_enfant (est-il | est-elle)) ((né | née) (avant terme | en avance | prématurément) | prématuré | prématurée)
Source/fr (($est_ce_que $votre_enfant est | $est_ce_qu (il | elle) est | ?$votre_enfant (est-il | est-elle)) (arrivé | arrivée) avant (le terme | terme) | c'était un (prématuré | bébé prématuré))
Source/en was $your_child (born (early | prematurely | preterm) | premature)
Source/en (did $your_child (come | arrive) (early | before term) | was $your_child a (premature baby | preemie))
Target/fr Votre enfant est-il né avant terme ?
Target/fr/female Votre enfant est-elle née avant terme ?
Target/en Was your child born early?
Target/es ¿Su hijo nació antes de tiempo?
Target/es/female ¿Su hija nació antes de tiempo?
Target/ar هل وُلد الطفل قبل الموعد؟
Target/ar/female هل وُلدت الطفلة قبل الموعد؟
Answer yes/no
EndUtterance

Utterance
Source/fr ?($y_a_t_il eu) des (problèmes | complications) à (la | sa) naissance
Source/fr ($y_a_t_il eu des (soucis | difficultés) quand (il est né | elle est née) | la naissance a été compliquée)
Source/en ?(were there) ?any (problems | complications) (at | during the | with the) birth
Source/en (did anything go wrong | were there any (difficulties | concerns | issues)) when $your_child was born
Target/fr Y a-t-il eu des problèmes à la naissance ?
Target/en Were there problems at birth?
Target/es ¿Hubo problemas en el parto?
Target/ar هل حدثت مشاكل عند الولادة؟
Answer yes/no
EndUtterance

Utterance
Source/fr comment ($est_ce_que $votre_enfant est | $est_ce_qu (il | elle) est | ?$votre_enfant (est-il | est-elle)) (nourri | nourrie)
Source/fr ($est_ce_que $votre_enfant est | $est_ce_qu (il | elle) est | ?$votre_enfant (est-il | est-elle)) (allaité | allaitée | (nourri | nourrie) au sein) ?(ou au biberon)
Source/fr (sein ou biberon | au sein ou au biberon)
Source/fr (($est_ce_que $votre_enfant prend | $est_ce_qu (il | elle) prend | ?$votre_enfant (prend-il | prend-elle)) le sein ou le biberon | lait maternel ou lait (artificiel | en poudre))
Source/en how is $your_child fed
Source/en is $your_child (breastfed ?(or bottle-fed) | breast or bottle fed)
Source/en (is $your_child on breast milk or formula | breast or bottle | how are you feeding (him | her | the baby))
Source/en is ?your baby on breast or bottle
Target/fr Comment votre bébé est-il nourri ?
Target/en How is your baby fed?
Target/es ¿Cómo se alimenta su bebé?
Target/ar كيف يتغذى الرضيع؟
Target/ar/female كيف تتغذى الرضيعة؟
Answer pick-list feeding
EndUtterance

Option feeding: fr="Au sein" en="Breast milk" es="Leche materna" ar="حليب الأم"
Option feeding: fr="Avec du lait en poudre" en="Formula milk" es="Leche de fórmula" ar="حليب صناعي"
Option feeding: fr="Avec des aliments solides" en="Solid food" es="Alimentos sólidos" ar="طعام صلب"

Utterance
Source/fr ($est_ce_que $votre_enfant va | $est_ce_qu (il | elle) va | ?$votre_enfant (va-t-il | va-t-elle)) (à la crèche | à l'école | en collectivité)
Source/fr ($est_ce_que $votre_enfant est | $est_ce_qu (il | elle) est | ?$votre_enfant (est-il | est-elle)) (scolarisé | scolarisée | en crèche | à la maternelle | à la garderie)
Source/en does $your_child (go to | attend) (nursery | school | daycare)
Source/en is $your_child (at | in) (nursery | daycare | preschool | kindergarten | playgroup) ?(or school)
Target/fr Votre enfant va-t-il à la crèche ou à l'école ?
Target/fr/female Votre enfant va-t-elle à la crèche ou à l'école ?
Target/en Does your child go to nursery or school?
Target/es ¿Su hijo va a la guardería o a la escuela?
Target/es/female ¿Su hija va a la guardería o a la escuela?
Target/ar هل يذهب الطفل إلى الحضانة أو المدرسة؟
Target/ar/female هل تذهب الطفلة إلى الحضانة أو المدرسة؟
Answer yes/no
EndUtterance

# Care

Utterance
Source/fr $je_vais (examiner | ausculter) $votre_enfant
Source/fr (j'examine | $je_vais regarder) $votre_enfant
Source/en $i_will (examine | have a look at | check) (your (child | son | daughter | baby) | him | her)
Source/en (let's (have | take) a look at (him | her | your little one) | $i_will check (him | her | your child) over)
Target/fr Je vais examiner votre enfant.
Target/en I am going to examine your child.
Target/es Voy a examinar a su hijo.
Target/es/female Voy a examinar a su hija.
Target/ar سأفحص الطفل.
Target/ar/female سأفحص الطفلة.
EndUtterance

Utterance
Source/fr (prenez | gardez | tenez | $veuillez prendre) $votre_enfant sur vos genoux
Source/fr (installez-le | installez-la | prenez-le | prenez-la | asseyez-le) sur vos genoux
Source/en $please (hold | sit | keep) (your (child | son | daughter | baby) | him | her) on your (lap | knee)
Source/en ($please pop (him | her) | (he | she) can sit) on your (lap | knee)
Source/en give (him | her) a cuddle on your lap
Target/fr Prenez votre enfant sur vos genoux.
Target/en Hold your child on your lap.
Target/es Siente a su hijo en su regazo.
Target/es/female Siente a su hija en su regazo.
Target/ar يُرجى حمل الطفل في الحضن.
Target/ar/female يُرجى حمل الطفلة في الحضن.
EndUtterance

Utterance
Source/fr (déshabillez | $veuillez déshabiller) $votre_enfant $svp
Source/fr (enlevez-lui ses (vêtements | habits) | je vous laisse (le | la) déshabiller)
Source/en $please (undress (your (child | son | daughter | baby) | him | her) | take (his | her) clothes off)
Source/en $please (get (him | her | the baby) undressed | strip (him | her | the baby) ?(off | down))
Source/fr mettez le bébé en couche
Target/fr Déshabillez votre enfant, s'il vous plaît.
Target/en Please take your child's clothes off.
Target/es Quítele la ropa a su hijo, por favor.
Target/es/female Quítele la ropa a su hija, por favor.
Target/ar يُرجى خلع ملابس الطفل.
Target/ar/female يُرجى خلع ملابس الطفلة.
EndUtterance

Utterance
Source/fr vous pouvez rester (avec $votre_enfant | auprès de (votre enfant | lui))
Source/fr (restez | vous avez le droit de rester) (près | à côté) (de lui | d'elle | de $votre_enfant)
Source/en you (can | may) stay with (your (child | son | daughter | baby) | him | her)
Source/en (you're welcome to | feel free to) stay (with | next to | beside) (him | her | your child)
Target/fr Vous pouvez rester avec votre enfant.
Target/en You can stay with your child.
Target/es Puede quedarse con su hijo.
Target/es/female Puede quedarse con su hija.
Target/ar البقاء مع الطفل مسموح.
Target/ar/female البقاء مع الطفلة مسموح.
EndUtterance

Utterance
Source/fr (faites boire $votre_enfant | faites-le boire | faites-la boire | donnez-lui à boire) (souvent | régulièrement) ?(par petites quantités)
Source/fr (proposez-lui à boire | hydratez-le | hydratez-la) (souvent | régulièrement) ?(par petites gorgées)
Source/en (give | offer) (your child | him | her) (small drinks often | frequent sips)
Source/en keep (your child | him | her) ?well hydrated
Source/en (give | offer) (him | her | your child) (fluids | drinks | water) little and often
Source/fr fractionnez les boissons de votre enfant
Source/en offer (him | her) sips little and often
Target/fr Faites boire votre enfant souvent, par petites quantités.
Target/en Give your child small drinks often.
Target/es Dé de beber a su hijo a menudo, en pequeñas cantidades.
Target/es/female Dé de beber a su hija a menudo, en pequeñas cantidades.
Target/ar يُرجى إعطاء الطفل كميات صغيرة من السوائل بشكل متكرر.
Target/ar/female يُرجى إعطاء الطفلة كميات صغيرة من السوائل بشكل متكرر.
EndUtterance

Utterance
Source/fr gardez $votre_enfant à la maison ?(jusqu'à sa guérison)
Source/fr (il | elle | $votre_enfant) doit rester à la maison (jusqu'à la guérison | le temps de guérir)
Source/en keep (your child | him | her) (at home | home | off school) ?(until (they are | he is | she is) (well | better))
Source/en $your_child (should | needs to) stay (home | at home) until (fully recovered | (he's | she's) better)
Target/fr Gardez votre enfant à la maison jusqu'à sa guérison.
Target/en Keep your child at home until they are well.
Target/es Mantenga a su hijo en casa hasta que se recupere.
Target/es/female Mantenga a su hija en casa hasta que se recupere.
Target/ar يُرجى إبقاء الطفل في البيت حتى الشفاء.
Target/ar/female يُرجى إبقاء الطفلة في البيت حتى الشفاء.
EndUtterance

Utterance
Source/fr (revenez | ramenez-le | ramenez-la) ?(tout de suite) si (votre enfant | elle) (respire mal | refuse de boire | est difficile à réveiller)
Source/fr (reconsultez | revenez) en urgence si $votre_enfant (a du mal à respirer | refuse le biberon | se réveille difficilement)
Source/en (come | bring (him | her)) back ?(at once | straight away) if $your_child (struggles to breathe | refuses to drink | is hard to wake)
Source/en bring (him | her) straight back if $your_child (has trouble breathing | refuses fluids | is difficult to wake)
Target/fr Revenez tout de suite si votre enfant respire mal, refuse de boire ou est difficile à réveiller.
Target/en Come back at once if your child struggles to breathe, refuses to drink or is hard to wake.
Target/es Vuelva enseguida si su hijo respira con dificultad, se niega a beber o es difícil despertarlo.
Target/es/female Vuelva enseguida si su hija respira con dificultad, se niega a beber o es difícil despertarla.
Target/ar يجب العودة فورًا إذا واجه الطفل صعوبة في التنفس أو رفض الشرب أو صعب إيقاظه.
Target/ar/female يجب العودة فورًا إذا واجهت الطفلة صعوبة في التنفس أو رفضت الشرب أو صعب إيقاظها.
Urgent
EndUtterance

# More ways to say sentences that a variable gives

Utterance
Source/en is (she taking her | he taking his) bottles
Target/fr Votre enfant boit-il normalement ?
Target/en Is your child drinking normally?
EndUtterance

Utterance
Source/fr (le petit | votre enfant | le bébé) est inconsolable
Source/en has (he | she | baby) been ?more (grizzly | unsettled)
Target/fr Votre enfant pleure-t-il plus que d'habitude ?
Target/en Is your child crying more than usual?
EndUtterance

Utterance
Source/fr ses vaccins sont en ordre
Source/en is (she up to date with her | he up to date with his) (shots | needles)
Source/en has (he had all his | she had all her) needles
Target/fr Votre enfant a-t-il reçu tous ses vaccins ?
Target/en Has your child had all their vaccines?
EndUtterance

Utterance
Source/fr vous lui avez (mis un suppo | donné du doliprane) pour la fièvre
Source/en have you given ?(him | her) any calpol for the (fever | temperature)
Target/fr Votre enfant a-t-il reçu un médicament contre la fièvre ?
Target/en Has your child had medicine for the fever?
EndUtterance

Utterance
Source/en is (he | she) still playing
Target/fr Votre enfant joue-t-il comme d'habitude ?
Target/en Is your child playing as usual?
EndUtterance

Utterance
Source/fr (le petit | votre enfant | le bébé) est (chaud | brûlant)
Source/en has (bub | the little one) (had a temp | been burning up)
Target/fr Votre enfant a-t-il de la fièvre ?
Target/en Does your child have a fever?
EndUtterance

Utterance
Source/en has your (daughter | son) got the runs
Target/fr Votre enfant a-t-il la diarrhée ?
Target/en Does your child have diarrhoea?
EndUtterance

Utterance
Source/fr (le bébé | le petit) tire pour respirer
Source/en is your little (boy | girl) working hard to breathe
Target/fr Votre enfant a-t-il du mal à respirer ?
Target/en Does your child have trouble breathing?
EndUtterance

Utterance
Source/en is (the wee one | the little one | your child) snotty
Target/fr Votre enfant a-t-il le nez qui coule ?
Target/en Does your child have a runny nose?
EndUtterance

Utterance
Source/en has your (kiddo | little one) come out in spots
Target/fr Votre enfant a-t-il des boutons ou des plaques sur la peau ?
Target/en Does your child have a rash?
EndUtterance

Utterance
Source/fr (le petit | votre enfant | le bébé) est amorphe
Source/en is your (little girl | little boy | baby) like a rag doll
Target/fr Votre enfant est-il tout mou ?
Target/en Is your child floppy?
EndUtterance

Utterance
Source/en was (bub | your baby) prem
Target/fr Votre enfant est-il né avant terme ?
Target/en Was your child born early?
EndUtterance

Utterance
Source/en is your kid on any meds
Target/fr Votre enfant prend-il des médicaments ?
Target/en Does your child take any medicines?
EndUtterance

Utterance
Source/fr il est gardé en collectivité
Source/fr le petit est gardé en collectivité
Source/en does your little one go to creche
Target/fr Votre enfant va-t-il à la crèche ou à l'école ?
Target/en Does your child go to nursery or school?
EndUtterance

Utterance
Source/fr il mouille bien ses langes
Target/fr Votre enfant fait-il pipi normalement ?
Target/en Is your child passing urine normally?
EndUtterance

Utterance
Source/fr (le petit | votre enfant | le bébé) a rendu
Target/fr Votre enfant a-t-il vomi ?
Target/en Has your child vomited?
EndUtterance

Utterance
Source/fr (votre petit | votre bébé) fait ses nuits
Target/fr Votre enfant dort-il bien ?
Target/en Is your child sleeping well?
EndUtterance
