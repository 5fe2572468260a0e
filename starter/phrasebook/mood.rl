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
Source/en (how is | how's | what about) your mood ?($at_the_moment | generally)
Source/en (how has | how's) your mood been ?$recently
Source/en how would you (describe | rate) your mood
Source/en $what_is your mood like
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
Source/en ($do_you_feel | $are_you | $have_you been) (sad | low | down | depressed | tearful) ?(or (depressed | down | low)) ?($recently | at all | in mood)
Source/en (is your mood | has your mood been) low
Source/en ?$do_you_have any low mood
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
Source/en ($do_you_feel | $are_you | $have_you been) ?more (anxious | nervous | on edge | panicky) ?($at_the_moment | $recently | at all)
Source/en (how is | how's) your anxiety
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
Source/en ($are_you | $have_you been) under ?(any | a lot of | more | any particular) (stress | pressure) ?($at_the_moment | $recently)
Source/en ($are_you | $do_you_feel | $have_you been) ?(more | very) stressed ?($at_the_moment | $recently | at all)
Source/en ?$do_you_have any (stress | stresses) ?($at_the_moment | in your life)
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
Source/en (is ?your (work | job) | has ?your (work | job) been) stressful
Source/en ($are_you | $do_you_feel | $have_you been) ?more stressed at work
Target/fr Votre travail est-il stressant ?
Target/en Is your work stressful?
Target/es ¿Su trabajo es estresante?
Target/ar هل عملكَ يسبب لكَ التوتر؟
Target/ar/female هل عملكِ يسبب لكِ التوتر؟
Answer yes/no
EndUtterance

Utterance
Source/fr ?($avez_vous ?(déjà eu) | (faites-vous | $est_ce_que vous faites)) des (crises (de panique | d'angoisse) | attaques de panique)
Source/en ?($do_you_have | $have_you_had | $have_you_ever had) ($any panic attacks | a panic attack)
Target/fr Avez-vous des crises de panique ?
Target/en Do you have panic attacks?
Target/es ¿Tiene ataques de pánico?
Target/ar هل تصيبكَ نوبات هلع؟
Target/ar/female هل تصيبكِ نوبات هلع؟
Answer yes/no
EndUtterance

Utterance
Source/fr ($prenez_vous | $avez_vous) ?(encore | toujours) ?du plaisir (à | dans) (vos activités | faire les choses)
Source/en (do you | $can_you) ?still (enjoy | get ?any (enjoyment | pleasure) (from | out of)) (things | the things you ?(usually | normally | used to) (do | enjoy) | your ?usual (activities | hobbies))
Source/en $are_you still enjoying things
Target/fr Prenez-vous encore plaisir à vos activités ?
Target/en Do you still enjoy the things you do?
Target/es ¿Sigue disfrutando de sus actividades?
Target/ar هل ما زلتَ تستمتع بأنشطتكَ؟
Target/ar/female هل ما زلتِ تستمتعين بأنشطتكِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous ($du_mal_à vous concentrer | $des_problèmes de concentration)
Source/en (do you find | $are_you finding) it (hard | difficult) to (concentrate | focus)
Source/en ?$do_you_have ($trouble concentrating | $problems with ?your concentration)
Source/en (how is | how's) your concentration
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
Source/en ($are_you | $do_you_feel | $have_you been) ?more (irritable | angry | short-tempered)
Target/fr Vous énervez-vous plus facilement ?
Target/en Do you get angry more easily?
Target/es ¿Se enfada con más facilidad?
Target/ar هل تغضب بسرعة أكثر من قبل؟
Target/ar/female هل تغضبين بسرعة أكثر من قبل؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous vécu (quelque chose de difficile | un événement (difficile | traumatisant)) ?$récemment
Source/en has (anything | something) (difficult | stressful | upsetting) happened ?(in your life | $recently)
Source/en ?$have_you_had any (big | major | recent) life (events | changes)
Target/fr S'est-il passé quelque chose de difficile dans votre vie ?
Target/en Has something difficult happened in your life?
Target/es ¿Le ha pasado algo difícil en su vida?
Target/ar هل مررتَ بأمر صعب في حياتكَ؟
Target/ar/female هل مررتِ بأمر صعب في حياتكِ؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous (changé de | commencé un nouveau) (travail | poste) ?$récemment
Source/en $have_you (changed (jobs | your job) | started a new job) ?$recently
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
Source/en (do you sleep | ($are_you | $have_you been) sleeping) (well | OK | okay | all right) ?(at night)
Source/en $can_you sleep ?(at night | OK)
Source/en (how is | how's | what about) your (sleep | sleeping)
Source/en (how has | how's) your sleep been
Source/en how (are you | have you been) sleeping
Target/fr Dormez-vous bien ?
Target/en Do you sleep well?
Target/es ¿Duerme bien?
Target/ar هل تنام جيدًا؟
Target/ar/female هل تنامين جيدًا؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous ($du_mal_à (vous endormir | dormir) | des insomnies | $des_problèmes (de | du) sommeil)
Source/en ?$do_you_have ($trouble (falling asleep | getting ?off to sleep | sleeping) | any insomnia)
Source/en (do you find it | $is_it) (hard | difficult) to (fall asleep | get to sleep | sleep)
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
Source/en (do you wake | $are_you waking) ?up ?(a lot) (during the | in the | in the middle of the | at) night
Target/fr Vous réveillez-vous la nuit ?
Target/en Do you wake up during the night?
Target/es ¿Se despierta por la noche?
Target/ar هل تستيقظ أثناء الليل؟
Target/ar/female هل تستيقظين أثناء الليل؟
Answer yes/no
EndUtterance

Utterance
Source/fr (vous réveillez-vous | $est_ce_que vous vous réveillez) ?(trop | très) tôt ?(le matin)
Source/en (do you wake | $are_you waking) ?up ?(too | very) early ?(in the (morning | mornings))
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
Source/en how many hours (?(?of sleep) (do you get | are you getting) | (do you sleep | are you sleeping) | of sleep)
Target/fr Combien d'heures dormez-vous ?
Target/en How many hours do you sleep?
Target/es ¿Cuántas horas duerme?
Target/ar كم ساعة تنام؟
Target/ar/female كم ساعة تنامين؟
Answer number
EndUtterance

Utterance
Source/fr ?((faites-vous | $est_ce_que vous faites) | $avez_vous) des cauchemars
Source/en ?$do_you_have $any (nightmares | bad dreams)
Target/fr Faites-vous des cauchemars ?
Target/en Do you have nightmares?
Target/es ¿Tiene pesadillas?
Target/ar هل تراودكَ كوابيس؟
Target/ar/female هل تراودكِ كوابيس؟
Answer yes/no
EndUtterance

Utterance
Source/fr (ronflez-vous | $est_ce_que vous ronflez) ?(la nuit)
Source/en do you snore ?(at night)
Source/en any snoring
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
Source/en ?($do_you_have | $have_you_had | $have_you_ever had) $any thoughts (of | about) ((harming | hurting) yourself | self-harm | self-harming)
Source/en ($have_you | $have_you_ever) thought (of | about) (harming | hurting) yourself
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
Source/en ?($do_you_have | $have_you_had | $have_you_ever had) $any (thoughts (of | about) (ending (your life | it all) | suicide | killing yourself | taking your ?own life) | suicidal (thoughts | ideation))
Source/en $do_you_feel suicidal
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
Ellipsis/fr $avez_vous un plan ?précis
Source/en $have_you planned how ?(you would do it)
Ellipsis/en ($have_you made | $do_you_have) (a plan | any plans)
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
Source/en $have_you_ever (tried to (harm | hurt | kill) yourself | harmed yourself | self-harmed | attempted suicide) ?$before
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
Source/en ?($do_you_have | $have_you_had) $any thoughts (of | about) (harming | hurting) ((someone | anyone) ?else | others | other people)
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
Source/en (do you ?ever hear | $are_you hearing | $have_you been hearing) ?any voices
Source/en ?$do_you_have any auditory hallucinations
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
Source/en ($do_you_feel | $are_you) safe at home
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
Source/en (has (someone | anyone) (hurt | hit | harmed | assaulted) | did (someone | anyone) (hurt | hit) | is (someone | anyone) hurting) you
Source/en (were you | $have_you been) (assaulted | attacked | abused)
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
Source/en $do_you_have ((someone | anyone | people) (to | you can) (talk to | speak to | confide in | turn to) | ?(any | good | enough) support (around you | network))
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
Source/en (are things | is everything) (all right | OK | okay | fine) at home
Source/en how (are things | is (life | everything)) at home
Target/fr Tout va-t-il bien à la maison ?
Target/en Are things all right at home?
Target/es ¿Va todo bien en casa?
Target/ar هل الأمور على ما يرام في البيت؟
Answer yes/no
EndUtterance

Utterance
Source/fr $avez_vous ?déjà (vu | consulté) un (psychologue | psychiatre | psy)
Source/en ($have_you_ever | $have_you) (seen a (psychologist | psychiatrist | counsellor | therapist) | (had | tried) ?any (counselling | talking therapy | CBT)) ?$before
Target/fr Avez-vous déjà vu un psychologue ou un psychiatre ?
Target/en Have you ever seen a psychologist or psychiatrist?
Target/es ¿Ha ido alguna vez a un psicólogo o psiquiatra?
Target/ar هل راجعتَ أخصائيًا أو طبيبًا نفسيًا من قبل؟
Target/ar/female هل راجعتِ أخصائيًا أو طبيبًا نفسيًا من قبل؟
Answer yes/no
EndUtterance

Utterance
Source/fr ((aimeriez-vous | $est_ce_que vous aimeriez) | (voulez-vous | $est_ce_que vous voulez) | (souhaitez-vous | $est_ce_que vous souhaitez)) (parler à | voir) un (psychologue | psy)
Source/en would you (like to (talk to | see | speak to) a (counsellor | psychologist | therapist) | (consider | be open to | be interested in | like to try) (counselling | ?talking therapy | CBT))
Target/fr Aimeriez-vous parler à un psychologue ?
Target/en Would you like to talk to a counsellor?
Target/es ¿Le gustaría hablar con un psicólogo?
Target/ar هل تود التحدث إلى أخصائي نفسي؟
Target/ar/female هل تودين التحدث إلى أخصائي نفسي؟
Answer yes/no
EndUtterance
