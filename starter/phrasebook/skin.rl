# Rashes, itching, bites and stings.
# Every line is model-written. No interpreter or clinician has reviewed it.

Origin model-written

Domain
Name skin
SourceLanguage fr en
TargetLanguages fr en es ar
EndDomain

# Symptoms

TrLex $$skin source/fr="$des (boutons ?(ou des plaques) | plaques ?rouges) ?(sur la peau) | $une éruption ?cutanée | un rash | des (taches | petits points) rouges sur (la peau | le corps) | des (boutons | plaques) (sur le corps | quelque part) | des éruptions ?cutanées | un exanthème" source/en="$a ?skin rash ?(anywhere | on your (skin | body)) | $any (rashes | spots | blotches | skin changes) ?(anywhere | on your (skin | body)) | $any (rashes or spots | spots or rashes | red (spots | patches | blotches) | skin (rashes | eruptions | lesions)) ?(on your (skin | body)) | any (sort | kind) of rash" fr="des boutons ou des plaques sur la peau" en="a rash" es="una erupción en la piel" ar="طفح جلدي"
TrLex $$skin source/fr="$des démangeaisons | $un prurit | la peau qui (gratte | démange) | envie de vous gratter" source/en="$any (itching | itchiness | itch | pruritus) | $any (itchy skin | itching of $your skin) | an itch" fr="des démangeaisons" en="itching" es="picor" ar="حكة"
TrLex $$skin source/fr="$des rougeurs | $une rougeur | $un érythème | des rougeurs sur (la peau | le corps)" source/en="$any (redness | erythema) | $any (redness (of | on) $your skin | reddening)" fr="des rougeurs" en="redness" es="enrojecimiento" ar="احمرار"
TrLex $$skin source/fr="la peau (sèche | qui pèle) | une sécheresse (cutanée | de la peau) | une xérose | la peau qui desquame" source/en="$any (dry | flaky | scaly) (skin | patches) | $any (skin dryness | dryness of $your skin | peeling skin)" fr="la peau sèche" en="dry skin" es="la piel seca" ar="جفاف الجلد"
TrLex $$skin source/fr="$des (cloques | ampoules | bulles) | $des (vésicules | phlyctènes) | des boutons remplis de liquide" source/en="$any (blisters | blistering) | $any (fluid-filled (spots | bumps) | vesicles)" fr="des cloques" en="blisters" es="ampollas" ar="فقاعات جلدية"
TrLex $$skin source/fr="?(de l' | une) urticaire | des plaques (d'urticaire | comme des piqûres d'ortie)" source/en="$any (hives | urticaria | welts) | $any (wheals | weals | nettle rash)" fr="de l'urticaire" en="hives" es="ronchas" ar="الشرى (الأرتيكاريا)"
TrLex $$skin source/fr="$des (bleus | hématomes | ecchymoses) | un (bleu | hématome) | des bleus sur (la peau | le corps)" source/en="$any (bruises | bruising) | $any (black and blue marks | bruise marks) | a bruise" fr="des bleus" en="bruises" es="moratones" ar="كدمات"
TrLex $$skin source/fr="$une (chute | perte) de cheveux | les cheveux qui tombent | une alopécie" source/en="$any hair loss | $any (hair (falling out | thinning) | thinning hair | loss of hair | alopecia)" fr="une chute de cheveux" en="hair loss" es="caída del cabello" ar="تساقط الشعر"

ApplyTemplate symptom_now "$$skin"
ApplyTemplate symptom_lately "$$skin"
ApplyTemplate symptom_since "$$skin"
ApplyTemplate symptom_before "$$skin"

Utterance
Source/fr ?$avez_vous des lésions (cutanées | sur la peau)
Source/fr $est_ce_que (des boutons sont (apparus | sortis) | des plaques sont apparues) ?(sur (la peau | le corps))
Source/fr $avez_vous (vu | vu apparaître) (des boutons | des plaques | une éruption) ?(sur (la peau | le corps))
Source/fr ?$avez_vous ?remarqué quelque chose ?(d'anormal) (sur | au niveau de) la peau
Source/fr ?$y_a_t_il des signes cutanés
Source/en $have_you (come out | broken out) in a rash
Source/en has (a rash | any rash | anything) (come up | appeared | broken out) on your (skin | body)
Source/en $have_you (seen | spotted | developed) (a | any) (rash | rashes) ?(anywhere | at all)
Source/en ?($have_you noticed) anything (unusual | new) on your skin ?(like a rash)
Source/en $have_you (come out | broken out) in (spots | blotches)
Source/en has your skin (come up | broken out) in blotches
Source/en have you broken out in anything
Target/fr Avez-vous des boutons ou des plaques sur la peau ?
Target/en Do you have a rash?
Target/es ¿Tiene una erupción en la piel?
Target/ar هل تعاني من طفح جلدي؟
Target/ar/female هل تعانين من طفح جلدي؟
Target/fa آیا روی پوستتان دانه یا لکه زده است؟
Target/sq A keni puçrra ose njolla në lëkurë?
Target/ti ኣብ ቆርበትካ ነድሪ ወይ ሽፍታ ኣለካ ድዩ?
Target/ti/female ኣብ ቆርበትኪ ነድሪ ወይ ሽፍታ ኣለኪ ድዩ?
Target/uk У вас є висип на шкірі?
Answer yes/no
Key
EndUtterance

# What it looks and feels like

Utterance
Source/fr où (sont (les boutons | les plaques) | est l'éruption)
Source/fr (à quel endroit | sur quelle partie du corps) ($avez_vous (des | ces) (boutons | plaques) | se situe l'éruption)
Source/fr (où (se trouvent | sont localisées) les (plaques | lésions) | les boutons sont où | vous avez des (boutons | plaques) où)
Source/en (where | whereabouts) ?(on your body) is (the | your) (rash | eczema)
Source/en (which | what) (part | parts | areas) of your (body | skin) (is the rash on | does the rash (affect | cover))
Source/en (where | whereabouts) (are the (spots | patches | blotches) | have you got the rash | is the rash on your body)
Source/en (can | could) you (show | tell) me where the (rash is | spots are)
Source/en where has the rash come up
Target/fr Où sont les boutons ou les plaques ?
Target/en Where is the rash?
Target/es ¿Dónde está la erupción?
Target/ar أين يوجد الطفح؟
Answer body map
EndUtterance

Utterance
Source/fr $ça ?vous (gratte | démange)
Source/fr $est_ce prurigineux
Source/fr $est_ce_que (les (boutons | plaques) ?vous (grattent | démangent) | l'éruption ?vous (gratte | démange))
Source/fr $ça (vous donne envie de vous gratter | provoque des démangeaisons | gratouille)
Source/fr $ça ?vous (gratte | démange) (beaucoup | un peu)
Source/en ($is_it | is (the rash | your skin) | are they) ?(very | quite) (itchy | itching) ?(at all)
Source/en does (it | the rash) itch
Source/en does (it | the rash | the area | your skin) feel itchy
Source/en (do (they | the spots | the patches) itch | are the (spots | patches) itchy | has it been (itchy | itching))
Source/en does it make you (want to scratch | itch)
Source/en itchy at all
Target/fr Est-ce que cela gratte ?
Target/en Is it itchy?
Target/es ¿Le pica?
Target/ar هل يسبب لكَ حكة؟
Target/ar/female هل يسبب لكِ حكة؟
Answer yes/no
EndUtterance

Utterance
Source/fr (vous grattez-vous | $est_ce_que vous vous grattez) ?beaucoup
Source/fr ($est_ce_que vous vous êtes (gratté | grattée) | $avez_vous (gratté (les boutons | la zone) | tendance à vous gratter))
Source/en ($have_you been | $are_you) scratching ?(it | a lot | much)
Source/en do you scratch ?it
Source/en (do you (keep | find yourself) | $have_you been) scratching (at it | the (area | rash | spots) | yourself)
Source/en $have_you scratched (it | the (area | rash))
Source/en have you been clawing at it
Target/fr Vous grattez-vous ?
Target/en Have you been scratching it?
Target/es ¿Se rasca?
Target/ar هل تحك المكان؟
Target/ar/female هل تحكين المكان؟
Answer yes/no
EndUtterance

TrLex $$look source/fr="rouge | inflammatoire" source/en="red | inflamed | reddened | red and angry | angry-looking" fr="rouge" en="red" es="rojo" ar="أحمر"
TrLex $$look source/fr="gonflé | enflé | tuméfié | boursouflé" source/en="swollen | puffy | puffed up" fr="gonflé" en="swollen" es="hinchado" ar="متورم"
TrLex $$look source/fr="chaud ?(au toucher) | plus chaud qu'autour" source/en="(hot | warm) ?(to ?the touch) | (hotter | warmer) than the (surrounding skin | skin around it)" fr="chaud au toucher" en="hot to the touch" es="caliente al tacto" ar="ساخن عند اللمس"
TrLex $$look source/fr="en relief | surélevé | saillant" source/en="raised | bumpy | raised (up | above the skin)" fr="en relief" en="raised" es="abultado" ar="بارز عن الجلد"
TrLex $$look source/fr="sec | squameux | desséché" source/en="dry | flaky | scaly | dry and flaky | dry or flaky" fr="sec" en="dry" es="seco" ar="جاف"
TrLex $$look source/fr="fissuré | craquelé | crevassé | gercé" source/en="cracked | split | chapped" fr="fissuré" en="cracked" es="agrietado" ar="متشقق"
TrLex $$look source/fr="dur | induré" source/en="hard | firm" fr="dur" en="hard" es="duro" ar="قاسٍ"
TrLex $$look source/fr="engourdi | endormi | insensible" source/en="numb" fr="engourdi" en="numb" es="adormecido" ar="خَدِر"
TrLex $$look source/fr="raide" source/en="stiff" fr="raide" en="stiff" es="rígido" ar="متيبس"

Utterance
Source/fr (l'endroit est-il | $est_ce_que (l'endroit | la peau | la zone) est) $$look
Source/fr $est_ce $$look (à cet endroit | autour | à ce niveau)
Ellipsis/fr ?($est_ce | et | ou) $$look
Ellipsis/fr $ça (a l'air | vous paraît) $$look
Source/en (is the (area | skin | rash | joint) | does the (skin | area) (look | feel)) ?(very | quite) $$look ?(at all)
Source/en (has the (skin | area) (become | been | gone) | would you say the (skin | area) is | is the skin (there | around it | over it)) $$look
Ellipsis/en ?($is_it | does it (look | feel) | and | or) ?(very | quite) $$look ?(at all)
Ellipsis/en (has it (become | gone | been) | would you say it's | are they) $$look
Target/fr L'endroit est-il $$look ?
Target/en Is the area $$look?
Target/es ¿Ese sitio está $$look?
Target/ar هل المكان $$look؟
Answer yes/no
EndUtterance

Utterance
Source/fr ?$y_a_t_il (du pus | un écoulement)
Source/fr $ça (coule | suinte | suppure)
Source/fr ($y_a_t_il (du liquide | du pus | quelque chose) qui (sort | s'écoule | suinte) | $est_ce (purulent | suintant))
Source/en ?(is there | $have_you_had) any (pus | oozing | weeping | (pus | fluid | discharge) coming (out | from it | out of it))
Source/en $is_it (oozing | weeping | leaking | discharging) ?(at all)
Source/en is (anything | any (pus | fluid | liquid)) (coming | oozing | leaking | draining) (out ?(of it) | from it)
Source/en (does it (ooze | weep | drain ?pus) | has it been (oozing | weeping | draining) | $is_it (weepy | wet or weeping))
Source/en is anything seeping out
Target/fr Y a-t-il du pus ou du liquide qui coule ?
Target/en Is pus or fluid coming out of it?
Target/es ¿Sale pus o líquido?
Target/ar هل يخرج منه قيح أو سائل؟
Answer yes/no
EndUtterance

Utterance
Source/fr $ça (saigne | a saigné) ?encore
Source/fr ($y_a_t_il du sang qui (en sort | coule) | $est_ce_que (la lésion | la plaque | le bouton) saigne)
Source/en ($is_it ?still | has it been) bleeding ?(at all)
Source/en (does | did) it ?ever bleed
Source/en (has it bled | is the (area | skin | rash | mole) bleeding | ?(is there) any (blood coming | bleeding) from it)
Target/fr Est-ce que cela saigne ?
Target/en Is it bleeding?
Target/es ¿Sangra?
Target/ar هل ينزف؟
Answer yes/no
EndUtterance

Utterance
Source/fr $ça (s'étale | gagne du terrain)
Source/fr $est_ce_que (l'éruption | la rougeur) (s'étend | s'est étendue)
Source/fr $est_ce_que les (boutons | plaques | rougeurs) (s'étendent | se propagent | gagnent d'autres (zones | parties du corps))
Source/fr $ça (s'étend | se propage | se répand) sur (la peau | le corps)
Source/en (is the (rash | redness) spreading | has the (rash | redness) spread) ?(anywhere ?else | at all)
Source/en is the (rash | redness) (moving | extending | creeping) (to other (areas | parts of your body) | further)
Source/en (are the (spots | patches) spreading | is the rash covering more of your (skin | body) | are new (spots | patches) (appearing | coming up))
Source/en is the redness (tracking | creeping) ?up
Ellipsis/en ($is_it spreading | has it spread) ?(anywhere ?else | at all)
Target/fr Est-ce que cela gagne du terrain sur la peau ?
Target/en Is it spreading on your skin?
Target/es ¿Se está extendiendo por la piel?
Target/ar هل ينتشر على الجلد؟
Answer yes/no
EndUtterance

Utterance
Source/fr $ça (a grossi | grossit | a augmenté de (taille | volume))
Source/fr ($est_ce plus gros qu'(avant | au début) | $ça (s'est agrandi | a pris du volume) | $est_ce_que la (boule | grosseur) a grossi)
Source/en has it (got bigger | gotten bigger | grown | increased in size)
Source/en $is_it (getting bigger | growing)
Source/en ($is_it (bigger | larger) than (before | it was) | has the (lump | swelling | patch) (grown | got (bigger | larger)) | ?(has there been) any increase in size)
Source/en is the patch growing
Target/fr Cela a-t-il grossi ?
Target/en Has it got bigger?
Target/es ¿Ha aumentado de tamaño?
Target/ar هل كبر حجمه؟
Answer yes/no
EndUtterance

Utterance
Source/fr (quelle est sa taille | c'est gros comment | ça fait quelle taille)
Source/fr ((c'est | elle est | il est) de quelle (taille | grosseur) | c'est gros comme quoi | quelle est la taille de la (boule | plaque | lésion))
Source/en how (big | large) is (it | the (lump | area | rash | swelling))
Source/en what size is it
Source/en (how big would you say it is | what sort of size is (it | the lump) | (can | could) you describe the size)
Target/fr Quelle est sa taille ?
Target/en How big is it?
Target/es ¿De qué tamaño es?
Target/ar ما حجمه؟
Answer pick-list sizes
EndUtterance

Option sizes: fr="Comme un petit pois" en="Like a pea" es="Como un guisante" ar="بحجم حبة البازلاء"
Option sizes: fr="Comme une pièce de monnaie" en="Like a coin" es="Como una moneda" ar="بحجم قطعة النقود"
Option sizes: fr="Comme un œuf" en="Like an egg" es="Como un huevo" ar="بحجم البيضة"
Option sizes: fr="Comme la paume de la main, ou plus" en="Like the palm of a hand, or bigger" es="Como la palma de la mano o más" ar="بحجم راحة اليد أو أكبر"

Utterance
Source/fr $est_ce_que (les taches s'effacent | ça s'efface) (quand on appuie ?dessus | à la (pression | vitropression))
Source/fr $est_ce_que (les (taches | boutons | rougeurs) (disparaissent | blanchissent) | l'éruption (disparaît | blanchit)) (quand vous appuyez ?dessus | au test du verre | à la pression)
Source/en (do the spots | does (the rash | it)) (fade | blanch) ?(when you press ?(on (them | it)))
Source/en (do (they | the spots) | does (it | the rash)) (disappear | go away | go white | fade) (with the (glass | tumbler) test | under pressure)
Source/en (does the rash | do the spots) (disappear | go (away | white | pale)) (when you (press | push) ?(on (it | them)) | with pressure)
Source/fr ça blanchit à la pression
Target/fr Les taches s'effacent-elles quand on appuie dessus ?
Target/en Do the spots fade when you press on them?
Target/es ¿Las manchas desaparecen al presionarlas?
Target/ar هل تختفي البقع عند الضغط عليها؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr $avez_vous un grain de beauté qui a changé
Source/fr $est_ce_que (un | le) grain de beauté a changé
Source/fr $est_ce_qu un (grain | de vos grains) de beauté (a changé (de (couleur | forme | taille) | d'aspect) | a évolué | s'est modifié)
Source/en has (a | the) mole changed ?(colour | shape | size)
Source/en ?$have_you_had any (change | changes) (in | to) (a mole | your moles)
Source/en (have any of your moles (changed | grown | got darker) | does (the | a | any) mole look different | any moles that have changed)
Target/fr Un grain de beauté a-t-il changé ?
Target/en Has a mole changed?
Target/es ¿Le ha cambiado algún lunar?
Target/ar هل تغيرت شامة لديكَ؟
Target/ar/female هل تغيرت شامة لديكِ؟
Answer yes/no
EndUtterance

# Causes and care

Utterance
Source/fr $avez_vous (changé de (savon | crème | lessive | gel douche | shampoing) | utilisé un nouveau produit) ?$récemment
Source/fr ?($avez_vous (utilisé | essayé) | $est_ce_que vous utilisez) (un nouveau (savon | gel douche | cosmétique | parfum) | une nouvelle (crème | lessive)) ?$récemment
Source/fr $avez_vous changé (de | vos) (produits (de toilette | d'hygiène | de beauté) | cosmétiques) ?$récemment
Source/en ?($have_you (used | tried | been using | started using)) (a | any) (new | different) (soap | soaps | cream | creams | washing (powder | powders) | detergent | detergents | shower (gel | gels) | shampoo | shampoos | products | cosmetics) ?$recently
Source/en $have_you changed ?(your | any) (soap | soaps | washing powder | detergent | detergents | shower gel | shampoo | products) ?$recently
Source/en $have_you (switched | changed) ?(to a (new | different) | your) (laundry detergent | fabric softener | body wash | skincare | toiletries | deodorant) ?$recently
Source/en ?$have_you_had any (change | changes) (in | to) ?your (soap | soaps | washing powder | detergent | skin products | toiletries)
Source/en ($have_you (put | used) | $are_you using) anything (new | different) on your skin
Source/en any new (soaps | creams | products) or (detergents | shower gels | washing powders | cosmetics)
Source/en any new (toiletries | fabric softener)
Source/en have you switched detergent
Target/fr Avez-vous changé de savon, de crème ou de lessive ?
Target/en Have you used a new soap, cream or washing powder?
Target/es ¿Ha usado algún jabón, crema o detergente nuevo?
Target/ar هل استخدمتَ صابونًا أو كريمًا أو مسحوق غسيل جديدًا؟
Target/ar/female هل استخدمتِ صابونًا أو كريمًا أو مسحوق غسيل جديدًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (touché | manipulé | été en contact avec) (des produits (chimiques | irritants) | quelque chose d'irritant)
Source/fr ($est_ce_que votre peau a | $avez_vous) été en contact avec (un irritant | des (produits ménagers | solvants | plantes irritantes))
Source/en $have_you (touched | been in contact with | come into contact with | been handling) any (chemicals | irritants)
Source/en (has your skin | $have_you) (been exposed to | come into contact with) (anything (irritating | harsh | that could irritate it) | (harsh | cleaning) (chemicals | products))
Target/fr Avez-vous touché quelque chose qui irrite la peau ?
Target/en Have you touched anything that irritates the skin?
Target/es ¿Ha tocado algo que irrite la piel?
Target/ar هل لمستَ شيئًا يهيّج الجلد؟
Target/ar/female هل لمستِ شيئًا يهيّج الجلد؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($avez_vous (mis | appliqué | essayé) | (mettez-vous | $est_ce_que vous mettez)) ((une | de la) (crème | pommade) ?dessus | quelque chose dessus)
Source/fr $avez_vous (appliqué | passé | utilisé) (un traitement local | une crème hydratante | une lotion | un produit dessus)
Source/fr (appliquez-vous | $est_ce_que vous appliquez) (une crème | une pommade | quelque chose) (dessus | sur (la peau | les plaques))
Source/en ($have_you (put | used | tried | applied | been using) | $are_you using | do you use) ((a | any | some) (cream | creams | ointment | ointments | moisturiser | moisturisers | emollient | emollients | lotion | lotions) ?(on it | for it) | anything on it)
Source/en ($are_you | $have_you been) (putting | applying | rubbing) (anything | any (cream | creams | ointment)) on (it | the (rash | skin | area))
Source/en ($have_you been moisturising ?(it | your skin) | $have_you tried (anything topical | any creams or ointments))
Target/fr Avez-vous mis une crème dessus ?
Target/en Have you put any cream on it?
Target/es ¿Se ha puesto alguna crema?
Target/ar هل وضعتَ عليه كريمًا؟
Target/ar/female هل وضعتِ عليه كريمًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (utilisé | mis | essayé) (une crème à la cortisone | un dermocorticoïde | des dermocorticoïdes)
Source/fr $avez_vous (appliqué | mis) (une (crème | pommade) (aux corticoïdes | à base de cortisone) | des corticoïdes locaux | du Diprosone)
Source/en ($have_you (used | tried | been using) | $are_you using) (a | any | some) (steroid (cream | creams) | hydrocortisone | topical (steroid | steroids))
Source/en $have_you (used | tried | put on) ?(a | any) (cortisone cream | hydrocortisone cream | steroid ointment | Betnovate | Eumovate)
Target/fr Avez-vous utilisé une crème à la cortisone ?
Target/en Have you used a steroid cream?
Target/es ¿Ha usado una crema con corticoides?
Target/ar هل استخدمتَ كريم كورتيزون؟
Target/ar/female هل استخدمتِ كريم كورتيزون؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($avez_vous été (piqué | piquée) | (vous êtes-vous | $est_ce_que vous vous êtes) fait piquer) ?(par (un insecte | un moustique | une guêpe | une abeille | quelque chose))
Source/fr ?$avez_vous des piqûres d'insectes
Source/fr ($est_ce_qu (un insecte | une guêpe | un moustique | une bestiole) vous a (piqué | piquée) | $ça (peut | pourrait) être des piqûres d'insectes)
Source/en ($have_you been | were you | did you get) (bitten or stung | stung | bitten) ?(by (an insect | anything | something | mosquitoes | a (bee | wasp)))
Source/en ?$have_you_had any ?(insect | mosquito) (bites | stings)
Source/en (could (it | this) be | do you think it's | was it) (an insect bite | a (bug | mosquito) bite | a (bee | wasp) sting)
Source/en (did (an insect | a bug | a wasp | a bee) (bite | sting) you | ?$have_you_had any (bug bites | bites or stings))
Target/fr Avez-vous été piqué par un insecte ?
Target/fr/female Avez-vous été piquée par un insecte ?
Target/en Have you been bitten or stung by an insect?
Target/es ¿Le ha picado un insecto?
Target/ar هل لدغتكَ حشرة؟
Target/ar/female هل لدغتكِ حشرة؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous été (piqué | piquée | mordu | mordue) par une tique
Source/fr $avez_vous (vu | retiré | enlevé) une tique
Source/fr (?$avez_vous ?eu (une morsure | des (morsures | piqûres)) de tique | $avez_vous trouvé une tique sur vous)
Source/en ($have_you been | were you) bitten by a tick
Source/en ?$have_you_had (a tick bite | any (ticks | tick bites))
Source/en did you (see | remove | find) a tick
Source/en ($have_you (found | seen | pulled off | removed) (a tick | any ticks) ?(on (you | your skin)) | could (it | this) be a tick bite)
Target/fr Avez-vous été piqué par une tique ?
Target/fr/female Avez-vous été piquée par une tique ?
Target/en Have you been bitten by a tick?
Target/es ¿Le ha picado una garrapata?
Target/ar هل لدغتكَ قرادة؟
Target/ar/female هل لدغتكِ قرادة؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($êtes_vous (allé | allée) | (vous êtes-vous | $est_ce_que vous vous êtes) (promené | promenée)) (en forêt | à la campagne | dans les herbes hautes) ?$récemment
Source/fr $avez_vous (fait (une (randonnée | balade en forêt) | du camping) | marché dans les (bois | hautes herbes)) ?$récemment
Source/en ($have_you been | did you go | were you) (?(walking | out) in ?the (woods | forest | countryside | long grass) | hiking | camping) ?$recently
Source/en ($have_you spent | did you spend) ?any time in (wooded | grassy | rural) areas
Source/en ?($have_you been on) any (country | woodland) walks ?$recently
Target/fr Êtes-vous allé en forêt ou à la campagne ?
Target/fr/female Êtes-vous allée en forêt ou à la campagne ?
Target/en Have you been in woods or the countryside?
Target/es ¿Ha estado en el bosque o en el campo?
Target/ar هل ذهبتَ إلى غابة أو إلى الريف؟
Target/ar/female هل ذهبتِ إلى غابة أو إلى الريف؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($avez_vous été | $êtes_vous (resté | restée) | (vous êtes-vous | $est_ce_que vous vous êtes) (exposé | exposée)) ?longtemps au soleil
Source/fr ($avez_vous (pris (beaucoup le soleil | un bain de soleil) | passé beaucoup de temps au soleil) | ?$y_a_t_il une exposition (solaire | au soleil) prolongée)
Source/en $have_you been ?out in the sun ?(for long | a lot)
Source/en ?$have_you_had any sun exposure
Source/en $have_you (been sunbathing | spent (a lot of | much | a long) time in the sun | had a lot of sun) ?$recently
Target/fr Avez-vous été longtemps au soleil ?
Target/en Have you been in the sun for long?
Target/es ¿Ha estado mucho tiempo al sol?
Target/ar هل بقيتَ طويلًا تحت الشمس؟
Target/ar/female هل بقيتِ طويلًا تحت الشمس؟
Answer yes/no
EndUtterance

# More ways to say sentences that a variable gives

Utterance
Source/en when did the rash come up
Source/en when did you spot the rash
Target/fr Depuis combien de temps avez-vous des boutons ou des plaques sur la peau ?
Target/en How long have you had a rash?
EndUtterance

Utterance
Source/en how long has the skin been itchy
Target/fr Depuis combien de temps avez-vous des démangeaisons ?
Target/en How long have you had itching?
EndUtterance

Utterance
Source/en is it red and angry
Source/en does it look red and angry
Target/fr L'endroit est-il rouge ?
Target/en Is the area red?
EndUtterance

Utterance
Source/en is it bumpy
Source/en does it stick up from the skin
Target/fr L'endroit est-il en relief ?
Target/en Is the area raised?
EndUtterance

Utterance
Source/en is it warm to touch
Source/en is it warm to ?the touch
Target/fr L'endroit est-il chaud au toucher ?
Target/en Is the area hot to the touch?
EndUtterance

Utterance
Source/en has the skin split
Target/fr L'endroit est-il fissuré ?
Target/en Is the area cracked?
EndUtterance

Utterance
Source/en any ?little fluid-filled bumps
Target/fr Avez-vous des cloques ?
Target/en Do you have blisters?
EndUtterance

Utterance
Source/en any midge or mosquito bites
Target/fr Avez-vous été piqué par un insecte ?
Target/en Have you been bitten or stung by an insect?
EndUtterance

Utterance
Source/fr ça a enflé
Source/en is it puffed up
Source/en has it swollen up
Target/fr L'endroit est-il gonflé ?
Target/en Is the area swollen?
EndUtterance

Utterance
Source/en is it black and blue
Target/fr Avez-vous des bleus ?
Target/en Do you have bruises?
EndUtterance

Utterance
Source/en have you (broken | come) out in hives
Target/fr Avez-vous de l'urticaire ?
Target/en Do you have hives?
EndUtterance

Utterance
Source/fr vous avez (eu | attrapé) une tique
Target/fr Avez-vous été piqué par une tique ?
Target/en Have you been bitten by a tick?
EndUtterance

Utterance
Source/fr vous vous êtes (baladé | promené) dans les bois
Target/fr Êtes-vous allé en forêt ou à la campagne ?
Target/en Have you been in woods or the countryside?
EndUtterance

Utterance
Source/fr vous perdez vos cheveux
Target/fr Avez-vous une chute de cheveux ?
Target/en Do you have hair loss?
EndUtterance
