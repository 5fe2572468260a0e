# Mood, anxiety, sleep, self-harm and safety at home.
# Every line is model-written. No interpreter or clinician has reviewed it.

Origin model-written

Domain
Name mood
SourceLanguage fr en
TargetLanguages fr en es ar
EndDomain

# Mood

Utterance
Source/fr ?(comment (va | est)) (votre | le) moral
Source/fr comment (est | va) votre humeur
Source/fr (et | côté | niveau | au niveau du) moral ?(ça va | comment ça va)
Source/fr (moralement | psychologiquement) (ça va | comment ça va | comment vous sentez-vous | vous vous sentez comment)
Source/fr comment (vous sentez-vous | vous vous sentez | allez-vous) (moralement | psychologiquement | sur le plan du moral)
Source/fr (ça va le moral | $avez_vous (le | bon) moral)
Source/fr comment décririez-vous votre (humeur | moral)
Source/en (how is | how's | what about) your mood ?($at_the_moment | generally)
Source/en (how has | how's) your mood been ?$recently
Source/en how would you (describe | rate) your mood
Source/en $what_is your mood like
Source/en how (are you | have you been) (feeling | doing) (mood-wise | emotionally | mentally | in terms of ?your mood)
Source/en how (are | have) your spirits ?been
Source/en (what's | what has) your mood been like ?$recently
Source/en $tell_me ?(a bit) about your mood
Source/en (is your mood | has your mood been) (OK | all right | good)
Source/en where's your mood at
Source/en how have you been mentally
Source/en how are you feeling in your mind
Target/fr Comment va votre moral ?
Target/en How is your mood?
Target/es ¿Cómo está de ánimo?
Target/ar كيف حالتكَ النفسية؟
Target/ar/female كيف حالتكِ النفسية؟
Answer pick-list wellbeing
EndUtterance

Utterance
Source/fr ((vous sentez-vous | $est_ce_que vous vous sentez) | $êtes_vous) (triste | déprimé | déprimée)
Source/fr $avez_vous (le moral bas | le cafard)
Source/fr $avez_vous (le moral (dans les chaussettes | en berne) | une baisse de moral | le blues)
Source/fr (vous sentez-vous | $est_ce_que vous vous sentez) (abattu | abattue | malheureux | malheureuse | démoralisé | démoralisée)
Source/fr ?$présentez_vous (de la tristesse | une humeur (triste | dépressive))
Source/fr (déprimez-vous | $est_ce_que vous déprimez) ?(un peu)
Source/en ($do_you_feel | $are_you | $have_you been) (sad | low | down | depressed | tearful) ?(or (depressed | down | low)) ?($recently | at all | in mood)
Source/en (is your mood | has your mood been) low
Source/en ?$do_you_have any low mood
Source/en $do_you_feel (miserable | unhappy | blue | down in the dumps | low in yourself)
Source/en $have_you been ?feeling (a bit (down | low) | down depressed or hopeless)
Source/en (would you say | do you think) (you're | you are | you might be) (depressed | low in mood)
Source/en has your mood (dropped | dipped | been down | been lower than usual)
Source/en ?$have_you_had any feelings of (sadness | depression)
Target/fr Vous sentez-vous triste ou déprimé ?
Target/fr/female Vous sentez-vous triste ou déprimée ?
Target/en Do you feel sad or depressed?
Target/es ¿Se siente triste o deprimido?
Target/es/female ¿Se siente triste o deprimida?
Target/ar هل تشعر بالحزن أو الاكتئاب؟
Target/ar/female هل تشعرين بالحزن أو الاكتئاب؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((vous sentez-vous | $est_ce_que vous vous sentez) | $êtes_vous) (anxieux | anxieuse | angoissé | angoissée | nerveux | nerveuse)
Source/fr ?$avez_vous des angoisses
Source/fr (ressentez-vous | $est_ce_que vous ressentez) (de l'anxiété | de l'angoisse | de la nervosité)
Source/fr (vous arrive-t-il | $ça vous arrive) d'(angoisser | être (angoissé | angoissée))
Source/fr (vous sentez-vous | $est_ce_que vous vous sentez) (tendu | tendue | à cran)
Source/en ($do_you_feel | $are_you | $have_you been) ?more (anxious | nervous | on edge | panicky) ?($at_the_moment | $recently | at all)
Source/en (how is | how's) your anxiety
Source/en $do_you_feel (tense | jittery | wound up | keyed up | nervous anxious or on edge)
Source/en would you say you're (anxious | feeling anxious)
Source/en (do you get | do you tend to get) (anxious | nervous | worked up)
Source/en ?$have_you_had any feelings of (anxiety | nervousness | dread)
Target/fr Vous sentez-vous anxieux ?
Target/fr/female Vous sentez-vous anxieuse ?
Target/en Do you feel anxious?
Target/es ¿Siente ansiedad?
Target/ar هل تشعر بالقلق؟
Target/ar/female هل تشعرين بالقلق؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($êtes_vous | (vous sentez-vous | $est_ce_que vous vous sentez)) (stressé | stressée | sous pression) ?$en_ce_moment
Source/fr ?$avez_vous (du | beaucoup de) stress ?$en_ce_moment
Source/fr (traversez-vous | $est_ce_que vous (traversez | vivez)) une période (de stress | stressante)
Source/fr $y_a_t_il (quelque chose qui vous stresse | des (sources | facteurs) de stress) ?$en_ce_moment
Source/fr $êtes_vous (surmené | surmenée | sous tension | plus (stressé | stressée) que d'habitude)
Source/fr (stressez-vous | $est_ce_que vous stressez) ?beaucoup
Source/en ($are_you | $have_you been) under ?(any | a lot of | more | any particular) (stress | pressure) ?($at_the_moment | $recently)
Source/en ($are_you | $do_you_feel | $have_you been) ?(more | very) stressed ?($at_the_moment | $recently | at all)
Source/en ?$do_you_have any (stress | stresses) ?($at_the_moment | in your life)
Source/en (are things | is life | have things been | has life been) ?(quite | particularly) stressful ?($at_the_moment | $recently)
Source/en is (anything | there anything) (stressing you ?out | causing you stress)
Source/en ($are_you | $do_you_feel) (stressed out | overwhelmed | under strain)
Source/en (how are | what about) your stress levels
Source/en $are_you going through a stressful (time | period | patch)
Target/fr Êtes-vous stressé en ce moment ?
Target/fr/female Êtes-vous stressée en ce moment ?
Target/en Are you under stress at the moment?
Target/es ¿Está estresado en este momento?
Target/es/female ¿Está estresada en este momento?
Target/ar هل تعاني من ضغط نفسي حاليًا؟
Target/ar/female هل تعانين من ضغط نفسي حاليًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce_que (votre | le) travail est stressant
Source/fr $êtes_vous (stressé | stressée) au travail
Source/fr $avez_vous (un (travail | métier | boulot) stressant | (beaucoup de | de la) pression au (travail | boulot))
Source/fr ($y_a_t_il du stress | $est_ce stressant) au (travail | boulot)
Source/en (is ?your (work | job) | has ?your (work | job) been) stressful
Source/en ($are_you | $do_you_feel | $have_you been) ?more stressed at work
Source/en $do_you_have a (stressful | high-pressure | high-stress) job
Source/en ($are_you under | is there) (a lot of | much | any) (pressure | stress) at work
Source/en (do you find your (job | work) stressful | does ?your (work | job) stress you ?out)
Source/en is (your job | work) getting on top of you
Source/en is work full on
Target/fr Votre travail est-il stressant ?
Target/en Is your work stressful?
Target/es ¿Su trabajo es estresante?
Target/ar هل عملكَ يسبب لكَ التوتر؟
Target/ar/female هل عملكِ يسبب لكِ التوتر؟
Answer yes/no
EndUtterance

Utterance
Source/fr ?($avez_vous ?(déjà eu) | (faites-vous | $est_ce_que vous faites)) des (crises (de panique | d'angoisse) | attaques de panique)
Source/fr (vous arrive-t-il | $ça vous arrive) (de paniquer d'un coup | de faire des crises d'angoisse)
Source/fr $avez_vous ?déjà fait une (crise d'angoisse | attaque de panique)
Source/en ?($do_you_have | $have_you_had | $have_you_ever had) ($any panic attacks | a panic attack)
Source/en ?($do_you_have | $have_you_had) $any (anxiety attacks | (episodes | attacks | bouts) of ?sudden panic)
Source/en do you ever (suddenly panic | go into a panic | have panic attacks)
Target/fr Avez-vous des crises de panique ?
Target/en Do you have panic attacks?
Target/es ¿Tiene ataques de pánico?
Target/ar هل تصيبكَ نوبات هلع؟
Target/ar/female هل تصيبكِ نوبات هلع؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($prenez_vous | $avez_vous) ?(encore | toujours) ?du plaisir (à | dans) (vos activités | faire les choses)
Source/fr $avez_vous (encore | toujours) (goût aux choses | de l'intérêt pour vos (activités | loisirs) | envie de faire des choses)
Source/fr $est_ce_que vos (loisirs | activités) vous (plaisent | intéressent | font plaisir) (encore | toujours)
Source/en (do you | $can_you) ?still (enjoy | get ?any (enjoyment | pleasure) (from | out of)) (things | the things you ?(usually | normally | used to) (do | enjoy) | your ?usual (activities | hobbies))
Source/en $are_you still enjoying things
Source/en $are_you still (interested in | getting pleasure from | enjoying) (your hobbies | the things you used to | your usual activities)
Source/en do (things | your hobbies) still (give you pleasure | bring you joy | interest you)
Source/en do you still (look forward to things | enjoy life | have fun)
Source/en do you still get a kick out of things
Target/fr Prenez-vous encore plaisir à vos activités ?
Target/en Do you still enjoy the things you do?
Target/es ¿Sigue disfrutando de sus actividades?
Target/ar هل ما زلتَ تستمتع بأنشطتكَ؟
Target/ar/female هل ما زلتِ تستمتعين بأنشطتكِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous ($du_mal_à vous concentrer | $des_problèmes de concentration)
Source/fr $est_ce (difficile | dur) de (vous concentrer | rester (concentré | concentrée))
Source/fr $avez_vous (des difficultés (de concentration | d'attention) | $du_mal_à fixer votre attention)
Source/en (do you find | $are_you finding) it (hard | difficult) to (concentrate | focus)
Source/en ?$do_you_have ($trouble concentrating | $problems with ?your concentration)
Source/en (how is | how's) your concentration
Source/en (do you struggle | $are_you struggling) to (concentrate | focus | stay focused | keep your mind on things)
Source/en (has your concentration been (affected | poor | worse) | $are_you easily distracted)
Source/en does your mind wander
Target/fr Avez-vous du mal à vous concentrer ?
Target/en Do you find it hard to concentrate?
Target/es ¿Le cuesta concentrarse?
Target/ar هل تجد صعوبة في التركيز؟
Target/ar/female هل تجدين صعوبة في التركيز؟
Answer yes/no
EndUtterance

Utterance
Source/fr (vous énervez-vous | $est_ce_que vous vous énervez) ?plus facilement
Source/fr $êtes_vous ?plus irritable
Source/fr $est_ce_que vous (vous mettez en colère | vous emportez | perdez patience) plus (vite | facilement)
Source/fr $êtes_vous plus (agacé | agacée | à fleur de peau | colérique) ?(que d'habitude)
Source/en ($are_you | $do_you_feel | $have_you been) ?more (irritable | angry | short-tempered)
Source/en do you (lose your temper | snap at people | get (annoyed | irritated | cross)) ?more ?easily
Source/en $have_you been ?more (snappy | grumpy | ratty | cranky) ?(than usual)
Source/fr vous êtes plus soupe au lait
Source/en are you more (snappy | ratty) than (usual | normal)
Source/en have you got a (short | shorter) fuse
Source/en do you fly off the handle more
Target/fr Vous énervez-vous plus facilement ?
Target/en Do you get angry more easily?
Target/es ¿Se enfada con más facilidad?
Target/ar هل تغضب بسرعة أكثر من قبل؟
Target/ar/female هل تغضبين بسرعة أكثر من قبل؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous vécu (quelque chose de difficile | un événement (difficile | traumatisant)) ?$récemment
Source/fr $avez_vous (eu un coup dur | traversé une épreuve | subi un choc émotionnel) ?$récemment
Source/fr $avez_vous_eu un événement (marquant | douloureux) ?(dans votre vie) ?(comme un deuil ou une séparation)
Source/en has (anything | something) (difficult | stressful | upsetting) happened ?(in your life | $recently)
Source/en ?$have_you_had any (big | major | recent) life (events | changes)
Source/en $have_you been through (anything | something) (traumatic | upsetting | difficult | hard) ?$recently
Source/en ?$have_you_had any (upsetting | traumatic | stressful) events ?(in your life) ?(like a bereavement or a break-up)
Source/en have you been through a rough patch
Target/fr S'est-il passé quelque chose de difficile dans votre vie ?
Target/en Has something difficult happened in your life?
Target/es ¿Le ha pasado algo difícil en su vida?
Target/ar هل مررتَ بأمر صعب في حياتكَ؟
Target/ar/female هل مررتِ بأمر صعب في حياتكِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (changé de | commencé un nouveau) (travail | poste) ?$récemment
Source/fr $avez_vous (un nouvel emploi | changé (de boulot | d'emploi | de métier))
Source/en $have_you (changed (jobs | your job) | started a new job) ?$recently
Source/en ($is_it a new job | $have_you ?recently (switched | moved) jobs | $are_you in a new job)
Target/fr Avez-vous changé de travail récemment ?
Target/en Have you changed jobs recently?
Target/es ¿Ha cambiado de trabajo últimamente?
Target/ar هل غيرتَ عملكَ مؤخرًا؟
Target/ar/female هل غيرتِ عملكِ مؤخرًا؟
Answer yes/no
EndUtterance

# Sleep

Utterance
Source/fr (dormez-vous | $est_ce_que vous dormez) bien ?(la nuit)
Source/fr $pouvez_vous dormir
Source/fr ?(comment (est | va)) (votre | le) sommeil
Source/fr comment (dormez-vous | $est_ce_que vous dormez)
Source/fr (passez-vous | $est_ce_que vous passez) de bonnes nuits
Source/fr comment (se passent | sont) (vos | les) nuits
Source/fr (côté | niveau | au niveau du) sommeil ?(ça va | ça se passe comment)
Source/fr ($avez_vous un bon sommeil | $est_ce_que (votre | le) sommeil est (bon | réparateur))
Source/fr (dormez-vous | $est_ce_que vous dormez) (correctement | normalement | suffisamment)
Source/en (do you sleep | ($are_you | $have_you been) sleeping) (well | OK | okay | all right) ?(at night)
Source/en $can_you sleep ?(at night | OK)
Source/en (how is | how's | what about) your (sleep | sleeping)
Source/en (how has | how's) your sleep been
Source/en how (are you | have you been) sleeping
Source/en ($are_you getting | do you get) (a good night's sleep | enough sleep | decent sleep)
Source/en (what's | what is) your sleep (like | pattern like)
Source/en (is your sleep | has your sleep been) (OK | all right | good | normal)
Source/en $are_you managing to (sleep | get some sleep)
Source/en (how do you sleep | are you a good sleeper)
Source/fr vous faites de bonnes nuits
Source/en are you getting enough (kip | shut-eye)
Source/en do you get a decent night's (kip | sleep)
Target/fr Dormez-vous bien ?
Target/en Do you sleep well?
Target/es ¿Duerme bien?
Target/ar هل تنام جيدًا؟
Target/ar/female هل تنامين جيدًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous ($du_mal_à (vous endormir | dormir) | des insomnies | $des_problèmes (de | du) sommeil)
Source/fr (mettez-vous | $est_ce_que vous mettez) (du temps | longtemps) à vous endormir
Source/fr $avez_vous (des (difficultés | troubles) d'endormissement | $du_mal_à trouver le sommeil)
Source/fr $est_ce_que l'endormissement est (difficile | long)
Source/en ?$do_you_have ($trouble (falling asleep | getting ?off to sleep | sleeping) | any insomnia)
Source/en (do you find it | $is_it) (hard | difficult) to (fall asleep | get to sleep | sleep)
Source/en (do you struggle | $are_you struggling) to (drop off | nod off | get off to sleep | fall asleep)
Source/en does it take you (a long time | ages | a while) to (fall asleep | get to sleep | drop off)
Source/en do you lie awake for ages before you (fall asleep | drop off)
Source/en any trouble (dropping | drifting | nodding) off
Source/en does it take ages to (nod | drop | drift) off
Source/en do you struggle to (drift | nod | drop) off
Target/fr Avez-vous du mal à vous endormir ?
Target/en Do you have trouble falling asleep?
Target/es ¿Le cuesta dormirse?
Target/ar هل تجد صعوبة في بدء النوم؟
Target/ar/female هل تجدين صعوبة في بدء النوم؟
Answer yes/no
EndUtterance

Utterance
Source/fr (vous réveillez-vous | $est_ce_que vous vous réveillez) ?(pendant | dans) la nuit
Source/fr ?$avez_vous des réveils nocturnes
Source/fr $est_ce_que votre sommeil est (haché | entrecoupé | fractionné)
Source/fr (vous arrive-t-il | $ça vous arrive) de vous réveiller (en pleine | la) nuit
Source/en (do you wake | $are_you waking) ?up ?(a lot) (during the | in the | in the middle of the | at) night
Source/en (is your sleep | has your sleep been) (broken | interrupted)
Source/en (do you keep waking up | ?$do_you_have $trouble staying asleep)
Source/fr vous avez le sommeil haché
Target/fr Vous réveillez-vous la nuit ?
Target/en Do you wake up during the night?
Target/es ¿Se despierta por la noche?
Target/ar هل تستيقظ أثناء الليل؟
Target/ar/female هل تستيقظين أثناء الليل؟
Answer yes/no
EndUtterance

Utterance
Source/fr (vous réveillez-vous | $est_ce_que vous vous réveillez) ?(trop | très) tôt ?(le matin)
Source/fr ($avez_vous des réveils (précoces | matinaux) | $est_ce_que vous vous réveillez (aux aurores))
Source/en (do you wake | $are_you waking) ?up ?(too | very) early ?(in the (morning | mornings))
Source/en (?$do_you_have any early morning (waking | wakening) | do you wake ?up (earlier than you'd like | long before your alarm))
Source/en are you waking ?up earlier than usual
Target/fr Vous réveillez-vous trop tôt ?
Target/en Do you wake up too early?
Target/es ¿Se despierta demasiado temprano?
Target/ar هل تستيقظ مبكرًا أكثر من اللازم؟
Target/ar/female هل تستيقظين مبكرًا أكثر من اللازم؟
Answer yes/no
EndUtterance

Utterance
Source/fr combien d'heures ((dormez-vous | $est_ce_que vous dormez) | de sommeil) ?(par nuit)
Source/fr vous dormez combien d'heures
Source/fr vous (avez | faites) combien d'heures de sommeil ?(en moyenne)
Source/fr vous faites des nuits de combien d'heures
Source/en how many hours (?(?of sleep) (do you get | are you getting) | (do you sleep | are you sleeping) | of sleep)
Source/en how many hours ?(of sleep) do you (usually | normally | typically) (get | manage) (at night | on average)
Target/fr Combien d'heures dormez-vous ?
Target/en How many hours do you sleep?
Target/es ¿Cuántas horas duerme?
Target/ar كم ساعة تنام؟
Target/ar/female كم ساعة تنامين؟
Answer number
EndUtterance

Utterance
Source/fr ?((faites-vous | $est_ce_que vous faites) | $avez_vous) des cauchemars
Source/fr (faites-vous | $est_ce_que vous faites) (de mauvais rêves | des rêves (angoissants | effrayants))
Source/en ?$do_you_have $any (nightmares | bad dreams)
Source/en ?($do_you_have | $have_you_had) $any (frightening | scary | disturbing | upsetting) dreams
Target/fr Faites-vous des cauchemars ?
Target/en Do you have nightmares?
Target/es ¿Tiene pesadillas?
Target/ar هل تراودكَ كوابيس؟
Target/ar/female هل تراودكِ كوابيس؟
Answer yes/no
EndUtterance

Utterance
Source/fr (ronflez-vous | $est_ce_que vous ronflez) ?(la nuit)
Source/fr (on vous a ?déjà dit que vous ronflez | ?$avez_vous des ronflements)
Source/en do you snore ?(at night)
Source/en any snoring
Source/en (has anyone (told you | said) | does your partner say) ?that you snore
Source/en $are_you a snorer
Target/fr Ronflez-vous ?
Target/en Do you snore?
Target/es ¿Ronca?
Target/ar هل تشخر أثناء النوم؟
Target/ar/female هل تشخرين أثناء النوم؟
Answer yes/no
EndUtterance

# Risk

Utterance
Source/fr ((pensez-vous | $est_ce_que vous pensez) | $avez_vous ?déjà pensé) à vous faire du mal
Source/fr $avez_vous envie de vous faire du mal
Source/fr (vous arrive-t-il | $ça vous arrive) (de penser à | d'avoir envie de) vous (faire du mal | blesser | scarifier)
Source/fr ?$avez_vous des (idées | envies | pensées) (d'automutilation | de vous faire du mal | auto-agressives)
Source/en ?($do_you_have | $have_you_had | $have_you_ever had) $any thoughts (of | about) ((harming | hurting) yourself | self-harm | self-harming)
Source/en ($have_you | $have_you_ever) thought (of | about) (harming | hurting) yourself
Source/en $have_you (felt like | been thinking (about | of) | considered) (hurting | harming) yourself
Source/en (do you ?ever (feel | get) the urge | do you ?ever want) to (hurt yourself | harm yourself | self-harm)
Source/en has (hurting | harming) yourself ?ever crossed your mind
Target/fr Pensez-vous à vous faire du mal ?
Target/en Do you have thoughts of harming yourself?
Target/es ¿Piensa en hacerse daño a sí mismo?
Target/es/female ¿Piensa en hacerse daño a sí misma?
Target/ar هل تفكر في إيذاء نفسكَ؟
Target/ar/female هل تفكرين في إيذاء نفسكِ؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr ((pensez-vous | $est_ce_que vous pensez) | $avez_vous ?déjà pensé) (à mettre fin à votre vie | au suicide | à vous suicider)
Source/fr ?$avez_vous des idées (suicidaires | noires)
Source/fr (vous arrive-t-il | $ça vous arrive) de (penser | songer) (au suicide | à en finir | à vous tuer)
Source/fr $avez_vous (envie d' | pensé à | songé à) en finir
Source/fr ?$avez_vous_eu des (pensées suicidaires | idées de suicide)
Source/fr $avez_vous (pensé à | envisagé de) (vous donner la mort | vous ôter la vie)
Source/en ?($do_you_have | $have_you_had | $have_you_ever had) $any (thoughts (of | about) (ending (your life | it all) | suicide | killing yourself | taking your ?own life) | suicidal (thoughts | ideation))
Source/en $do_you_feel suicidal
Source/en $have_you ?ever (thought (about | of) | been thinking (about | of) | considered) (suicide | killing yourself | ending it all | ending your life | taking your own life)
Source/en $are_you (suicidal | thinking (about | of) (suicide | killing yourself | ending your life))
Source/en has (suicide | ending your life) ?ever crossed your mind
Source/en do you ?ever feel (like ending it all | so low that you think about suicide)
Source/fr vous (avez pensé | pensez) à mettre fin à vos jours
Source/fr vous avez envie de vous foutre en l'air
Source/en have you thought (of | about) topping yourself
Source/en have you thought about doing yourself in
Source/en do you ever think about killing yourself
Target/fr Pensez-vous à mettre fin à votre vie ?
Target/en Do you have thoughts of ending your life?
Target/es ¿Piensa en quitarse la vida?
Target/ar هل تفكر في إنهاء حياتكَ؟
Target/ar/female هل تفكرين في إنهاء حياتكِ؟
Target/fa آیا به پایان دادن به زندگی‌تان فکر می‌کنید؟
Target/sq A keni mendime për t'i dhënë fund jetës suaj?
Target/ti ህይወትካ ናይ ምጥፋእ ሓሳብ ኣለካ ድዩ?
Target/ti/female ህይወትኪ ናይ ምጥፋእ ሓሳብ ኣለኪ ድዩ?
Target/uk У вас є думки покінчити з життям?
Answer yes/no
Urgent
Key
EndUtterance

Utterance
Source/fr $avez_vous (prévu comment ?le faire | un (plan | scénario) suicidaire)
Source/fr $avez_vous (réfléchi à | pensé à) (la façon | la manière | un moyen) de (vous suicider | vous donner la mort)
Ellipsis/fr $avez_vous un plan ?précis
Ellipsis/fr $avez_vous (un scénario | réfléchi à un moyen | pensé à comment vous feriez)
Source/en $have_you planned how ?(you would do it)
Source/en $have_you (thought about | worked out | decided) how you would (end your life | kill yourself)
Source/en $have_you made ?any plans to (end your life | kill yourself)
Source/fr vous avez un scénario suicidaire
Source/en have you thought about how you'd go about it
Ellipsis/en ($have_you made | $do_you_have) (a plan | any plans)
Ellipsis/en $have_you thought about (how you would do it | a method)
Target/fr Avez-vous prévu comment le faire ?
Target/en Have you planned how you would do it?
Target/es ¿Ha planeado cómo hacerlo?
Target/ar هل خططتَ لكيفية فعل ذلك؟
Target/ar/female هل خططتِ لكيفية فعل ذلك؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr $avez_vous déjà ((essayé | tenté) de vous (faire du mal | suicider) | fait une tentative de suicide)
Source/fr ?$avez_vous des antécédents (de tentative de suicide | d'automutilation | de TS)
Source/fr (vous êtes-vous | $est_ce_que vous vous êtes) déjà (fait du mal volontairement | scarifié | scarifiée)
Source/fr $avez_vous déjà (tenté | essayé) de (vous donner la mort | mettre fin à votre vie)
Source/en $have_you_ever (tried to (harm | hurt | kill) yourself | harmed yourself | self-harmed | attempted suicide) ?$before
Source/en $have_you_ever (tried to (end your life | take your own life) | made an attempt on your life | hurt yourself (on purpose | deliberately))
Source/en any (history of self-harm | (previous | past) (suicide attempts | self-harm))
Source/fr vous avez déjà fait un passage à l'acte suicidaire
Target/fr Avez-vous déjà essayé de vous faire du mal ?
Target/en Have you ever tried to harm yourself?
Target/es ¿Alguna vez ha intentado hacerse daño a sí mismo?
Target/es/female ¿Alguna vez ha intentado hacerse daño a sí misma?
Target/ar هل حاولتَ إيذاء نفسكَ من قبل؟
Target/ar/female هل حاولتِ إيذاء نفسكِ من قبل؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((pensez-vous | $est_ce_que vous pensez) à | $avez_vous envie de) faire du mal (à quelqu'un | aux autres)
Source/fr (?$avez_vous des idées hétéro-agressives | $avez_vous (envie de | pensé à) (vous en prendre à | frapper | blesser) quelqu'un)
Source/en ?($do_you_have | $have_you_had) $any thoughts (of | about) (harming | hurting) ((someone | anyone) ?else | others | other people)
Source/en $have_you (felt like | thought about | been thinking about) (hurting | harming | attacking) (somebody | anybody | someone | other people)
Target/fr Pensez-vous à faire du mal à quelqu'un ?
Target/en Do you have thoughts of harming someone else?
Target/es ¿Piensa en hacer daño a otra persona?
Target/ar هل تفكر في إيذاء شخص آخر؟
Target/ar/female هل تفكرين في إيذاء شخص آخر؟
Answer yes/no
EndUtterance

Utterance
Source/fr (entendez-vous | $est_ce_que vous entendez) des voix
Source/fr ?$avez_vous des hallucinations auditives
Source/fr (vous arrive-t-il | $ça vous arrive) d'entendre des voix ?(dans votre tête)
Source/en (do you ?ever hear | $are_you hearing | $have_you been hearing) ?any voices
Source/en ?$do_you_have any auditory hallucinations
Source/en do you ?ever hear (things that only you can hear | voices in your head)
Target/fr Entendez-vous des voix que vous seul entendez ?
Target/fr/female Entendez-vous des voix que vous seule entendez ?
Target/en Do you hear voices that only you can hear?
Target/es ¿Oye voces que solo usted oye?
Target/ar هل تسمع أصواتًا لا يسمعها غيركَ؟
Target/ar/female هل تسمعين أصواتًا لا يسمعها غيركِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((vous sentez-vous | $est_ce_que vous vous sentez) | $êtes_vous) en sécurité (chez vous | à la maison)
Source/fr (vous sentez-vous | $est_ce_que vous vous sentez) en sécurité (à votre domicile | là où vous vivez | dans votre foyer)
Source/en ($do_you_feel | $are_you) safe at home
Source/en $do_you_feel safe (where you live | in your own home | with the people you live with)
Source/en is (home | your home) a safe place ?(for you)
Target/fr Vous sentez-vous en sécurité chez vous ?
Target/en Do you feel safe at home?
Target/es ¿Se siente seguro en casa?
Target/es/female ¿Se siente segura en casa?
Target/ar هل تشعر بالأمان في بيتكَ؟
Target/ar/female هل تشعرين بالأمان في بيتكِ؟
Target/fa آیا در خانه احساس امنیت می‌کنید؟
Target/sq A ndiheni i sigurt në shtëpi?
Target/sq/female A ndiheni e sigurt në shtëpi?
Target/ti ኣብ ገዛኻ ውሕስነት ይስምዓካ ዶ?
Target/ti/female ኣብ ገዛኺ ውሕስነት ይስምዓኪ ዶ?
Target/uk Ви почуваєтеся вдома в безпеці?
Answer yes/no
Urgent
Key
EndUtterance

Utterance
Source/fr $est_ce_que quelqu'un vous (a fait du mal | fait du mal | a (frappé | frappée) | frappe)
Source/fr $avez_vous (été (agressé | agressée) | subi des violences)
Source/fr $êtes_vous victime de violences
Source/fr $est_ce_que quelqu'un (a été violent avec vous | a levé la main sur vous | vous maltraite)
Source/fr ($avez_vous été | on vous a) (battu | battue | violenté | violentée | maltraité | maltraitée | frappé | frappée)
Source/en (has (someone | anyone) (hurt | hit | harmed | assaulted) | did (someone | anyone) (hurt | hit) | is (someone | anyone) hurting) you
Source/en (were you | $have_you been) (assaulted | attacked | abused)
Source/en (has | is) (anyone | anybody | someone) ?(been | being) (violent | abusive) (to | towards) you
Source/en (did (someone | somebody) (do this to | attack | beat) you | $have_you been (beaten ?up | mistreated))
Source/fr vous (subissez | avez subi) des violences
Source/en did you get jumped
Target/fr Quelqu'un vous a-t-il fait du mal ?
Target/en Has someone hurt you?
Target/es ¿Alguien le ha hecho daño?
Target/ar هل آذاكَ أحد؟
Target/ar/female هل آذاكِ أحد؟
Answer yes/no
Urgent
EndUtterance

Utterance
Source/fr $avez_vous (quelqu'un à qui (parler | vous confier) | du soutien)
Source/fr $êtes_vous ?bien (entouré | entourée)
Source/fr $avez_vous (des proches | une personne de votre entourage) (à qui en parler | à qui vous confier | pour vous soutenir)
Source/fr $pouvez_vous (en parler | vous confier) à (quelqu'un | un proche)
Source/en $do_you_have ((someone | anyone | people) (to | you can) (talk to | speak to | confide in | turn to) | ?(any | good | enough) support (around you | network))
Source/en is there (anyone | anybody | somebody) you can (open up to | lean on | talk things through with)
Source/en $do_you_have (friends or family | family or friends) (you can talk to | to support you | you can turn to)
Source/en have you anyone to lean on
Source/en (is there anyone | anyone | have you got someone) you can (turn | offload) to
Source/en have you got a shoulder to cry on
Target/fr Avez-vous quelqu'un à qui parler ?
Target/en Do you have someone to talk to?
Target/es ¿Tiene a alguien con quien hablar?
Target/ar هل لديكَ من تتحدث إليه؟
Target/ar/female هل لديكِ من تتحدثين إليه؟
Answer yes/no
EndUtterance

Utterance
Source/fr $est_ce_que (tout va | ça va | ça se passe) bien à la maison
Source/fr comment ça (va | se passe) à la maison
Source/fr $ça se passe bien (chez vous | en famille | dans votre foyer)
Source/fr (à la maison | côté famille | sur le plan familial) (ça va | tout va bien | ça se passe comment)
Source/en (are things | is everything) (all right | OK | okay | fine) at home
Source/en how (are things | is (life | everything)) at home
Source/en (how's | how is | what about) (your home life | family life | the situation at home)
Source/en (how have things been | how are things going | everything OK | all well) at home
Source/en is everything (ok | alright) on the home front
Target/fr Tout va-t-il bien à la maison ?
Target/en Are things all right at home?
Target/es ¿Va todo bien en casa?
Target/ar هل الأمور على ما يرام في البيت؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous ?déjà (vu | consulté) un (psychologue | psychiatre | psy)
Source/fr $avez_vous déjà (été (suivi | suivie) par un (psy | psychiatre | psychologue) | eu un suivi (psychologique | psychiatrique) | fait une psychothérapie)
Source/en ($have_you_ever | $have_you) (seen a (psychologist | psychiatrist | counsellor | therapist) | (had | tried) ?any (counselling | talking therapy | CBT)) ?$before
Source/en $have_you_ever (been in therapy | had psychotherapy | (spoken to | been under) (a psychiatrist | a counselor | a mental health professional | the mental health team))
Target/fr Avez-vous déjà vu un psychologue ou un psychiatre ?
Target/en Have you ever seen a psychologist or psychiatrist?
Target/es ¿Ha ido alguna vez a un psicólogo o psiquiatra?
Target/ar هل راجعتَ أخصائيًا أو طبيبًا نفسيًا من قبل؟
Target/ar/female هل راجعتِ أخصائيًا أو طبيبًا نفسيًا من قبل؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((aimeriez-vous | $est_ce_que vous aimeriez) | (voulez-vous | $est_ce_que vous voulez) | (souhaitez-vous | $est_ce_que vous souhaitez)) (parler à | voir) un (psychologue | psy)
Source/fr (seriez-vous | vous seriez) d'accord pour (voir | rencontrer | consulter) un (psychologue | psy)
Source/fr $est_ce_qu un (suivi | soutien) psychologique vous intéresserait
Source/en would you (like to (talk to | see | speak to) a (counsellor | psychologist | therapist) | (consider | be open to | be interested in | like to try) (counselling | ?talking therapy | CBT))
Source/en (how would you feel about | what do you think about) (seeing | talking to) a (counsellor | counselor | therapist | psychologist)
Source/en (do you want | would you like) (some counselling | me to refer you for (counselling | talking therapy))
Target/fr Aimeriez-vous parler à un psychologue ?
Target/en Would you like to talk to a counsellor?
Target/es ¿Le gustaría hablar con un psicólogo?
Target/ar هل تود التحدث إلى أخصائي نفسي؟
Target/ar/female هل تودين التحدث إلى أخصائي نفسي؟
Answer yes/no
EndUtterance

# More ways to say sentences that a variable gives

Utterance
Source/fr vous êtes à cran
Source/en have you got a lot on your plate
Source/en are things getting on top of you
Source/en are you feeling frazzled
Target/fr Êtes-vous stressé en ce moment ?
Target/en Are you under stress at the moment?
EndUtterance

Utterance
Source/fr vous broyez du noir
Source/en have you been down in the dumps
Source/en have you been (down in the dumps | at a low ebb)
Source/en do you feel flat or hopeless
Source/en are things getting you down
Target/fr Vous sentez-vous triste ou déprimé ?
Target/en Do you feel sad or depressed?
EndUtterance

Utterance
Source/en how are your nerves
Source/en do you feel wound up and nervy
Source/en are you a worrier
Target/fr Vous sentez-vous anxieux ?
Target/en Do you feel anxious?
EndUtterance
