"""Every wording that the reader knows. A clause that fits no frame is unclear.

`patterns.py` explains the patterns, and `vocabulary.py` the classes of words. `prompt.py` adds these:

    ASKED  a word of the prompt               PERSON    whom the prompt asks about   CUE   it may change the meaning
    TOPIC  that, or a word of its kind        STRANGER  the name of someone else     FREE  any word but a cue
    WORD   any other word with a meaning      OFF       a word of another kind       PAST  a tense that the prompt lacks
    TIE    ASKED, or a word much like it      SHARED    a value beside a TIE

`@` is the value in question, and `#` any other. In each table, the first frame that fits decides. A frame decides its
right example, and its wrong one gets another stance. There `{Oslo}` is `@`, `<Lisbon>` is `#`, and a question may lead.
"""

from typing import NamedTuple

from harness.capture.patterns import Grammar


class Frame(NamedTuple):
    stance: str
    pattern: str
    right: str
    wrong: str
    is_firm: bool = True  # otherwise the stance counts only if the reply states another value


# fmt: off
GRAMMAR = Grammar({
    # What may stand ahead of a statement: "and now", "the latest note says that", "I conclude that".
    "Link": "LINKS&!after&!before&!having&!prior_to | ADV | NEWER | NOW | as | CONCLUDES | (as_of | in | on) TIME+",
    "Teller": "SELF | PERSON | DET | SOURCE | NEWER | TIME | NUM | PREP | ADV | AUX | it | one | 's | can | from | # | "
              "earlier | older | first | assistant | will | would",
    "Says": "(Teller+ REPORT&FREE&!TOPIC | REPORT&ED&!TOPIC) (SELF | the)* ADV* (earlier | that)* | (i | we | "
            "it) Teller* INFER&FREE that?",
    "Open": "Link* (Says Link*)? (Says Link*)?",
    "Who": "((DET | PERSON 's | SELF 's) (ONCE | NOW)? RELATIVE | the)? PERSON+ (and DET RELATIVE)? | "
           "(the | my | our | PERSON 's)? GROUP",
    "Another": "Open (Who 's | DET)? (Which | NOW | ONCE)* RELATIVE",
    "Which": "WORD&!ED&!RIVAL | NAME&!RIVAL | NUM",
    # Words that add nothing to what was asked, in the present tense and in any.
    "Echo": "TOPIC&!PAST | USE&!PAST | AUX&!PAST | PLAIN | DET | PREP&!with | ADV | NOW | NEWER | Who | "
            "SELF&!SOMEONE | it | that | there | them | 's | up | from&SAID | TIME&!PERIOD | (TOPIC&!WORK | ASKED | "
            "AUX | USE | PLAIN) with | (DET | 's) Which Which? TOPIC&!ING&!ED | ASKED&!PERSON NAME | NUM WORD? of",
    "Then": "Echo | PAST&TOPIC | PAST&USE | PAST&AUX | PAST&PLAIN | ACT | with | NUM | PERIOD | earlier",
    "Verb": "(TOPIC&!PAST&!PERSON | USE&!PAST | AUX&!PAST | have got | has got | consists | stands) with?",
    "Detail": "(as | in | on | with | at) DET? (Which | TOPIC | PLAIN | NOW | RELATIVE)+ (at | in | for) | over in",
    "Thing": "DET? (Which | TOPIC&!PERSON | PLAIN | NOW | ADV | SELF 's)+",
    "Noun": "DET? (Which | TOPIC&!PERSON&!HOME | TOPIC&HOME&!ING | PLAIN | NOW | ADV)",
    # The value with the words that belong to it, as in "a grey Skoda Octavia", and what may follow them.
    "Value": "((DET | PREP) (WORD&!ING&!ED | NOW))? (NAME | NUM | # and?)* @",
    "Nouns": "(NAME | NUM WORD? | TOPIC&!PAST | PLAIN | ADV | TIME | NOW | am | pm | § | #)* (WORD WORD? TOPIC+)?",
    "Rest": "(FREE&!PAST | ED&FREE&!AUX | RELATIVE | ASIDE | (DET | 's) (old | former) (WORD | RELATIVE))*",
    "Tail": "Nouns ((PREP | from | and | DET | since | after | during | near | next_to | ING&USE | ING&ACT | ED by) "
            "Rest)?",
    "End": "Value Tail | @&AMOUNT&!COUNT (WORD | PERIOD)+ Tail | (TOPIC of | to) @&AMOUNT WORD Tail",
    "Does": "WORD&!PAST&!OFF&!JOIN&!CHANGE&!BUY&!ING | TOPIC&!PAST&!PERSON | NAME&S | BE&!PAST ED&FREE&!MADE by? | "
            "ACT&!PAST to?",
    "Means": "in | on | at | with | via | through",
    "Apt": "(DET | NOW)* (NAME | PLAIN)* (@&APT Tail | @&APT&AMOUNT WORD)",
    # The parts of a stored statement whose verb is not known: who, the words on the way to the value, and the value.
    "Main": "(and | but | so | ADV | NOW | NEWER | (as_of | in | on) TIME+ | Spell Kind* # Kind*)* (Says ADV*)?",
    "Doer": "Who | SOMEONE NAME? ('s GROUP)?",
    "Actor": "Doer | (Doer 's | DET)? (WORD&!ED | NAME&!STRANGER | TOPIC&!PERSON&!ED | PLAIN)+",
    "Habit": "S&FREE&!OFF | USE&!PAST | ACT&!PAST | TOPIC&!ED&!PERSON | STATE | AUX&!PAST (ED&!PAST&FREE)?",
    "Kind": "WORD&!ED | NAME | NUM | PLAIN | TOPIC&!PERSON&!ED",
    "Part": "DET RELATIVE? | Kind | ADV | TIME | 's | of | up | over | for | and | (client | customer) Kind",
    "Spell": "after (Kind | TIME | DET)* PERIOD PREP",
    "Ahead": "(DET | NOW)* (NAME | PLAIN | NUM | TIME | TOPIC&!PERSON&!ED | (DET | NUM) Which (Which | ED)?)*",
    "It": "Ahead (@&APT | @&ONE_ROLE | @&WHO)",
    "Gone": "ANY&!NOW&!is&!are&!am&!has&!have&!USE&!STAY&!back | USE&ED | back from",
    "Loose": "(FREE | ONCE | UNTIL | RELATIVE | ASIDE | starting)*",
    "Over": "FREE&!ED&!NOW&!CHANGE&!JOIN | ONCE | RELATIVE | stolen | lost",
    "Moves": "CHANGE&!moving&!relocating | went | dropped",
    # A clause with no value: signs that it takes something back, and words that say nothing.
    "Sign": "NOT | END | HEDGE | UNTIL | CHANGE&ED | back | over",
    "Empty": "ANY&!WORD&!NAME | SOURCE | CHANGE | true | longer | away",
    "Filler": "GRAMMAR | SOURCE | REPORT | INFER | COURTESY | CONCLUDES | TIME | NUM | NEWER | NOW | PLAIN | "
              "available | provided | relevant | extracted | checked | found | asking | following | below | "
              "involving | valid",
    "Known": "GRAMMAR | SOURCE | KNOW | PLAIN | COURTESY | CONCLUDES | INFER | will | would | could | must | got",
    # A name, and what it is said to do.
    "Named": "Open ((DET | # 's | PERSON 's) RELATIVE | DET? ASKED&!PERSON)? PLAIN? @&!WHOM NAME?",
    "Object": "(DET | PRONOUN | SELF | ADV | 's | to | # | ASKED | SAID&!by | (WORD | old)+ ASKED)*",
    "Where": "((ASKED | PRONOUN | #) (PREP | TIME) (FREE&!by)*)? (TIME | in | on)*",
    # Words around a label that do not place it, and words that introduce a list without turning it round.
    "Side": "(FREE&!RANK&!# | AWAY | RELATIVE | ASIDE&!RANK&!← | END&!cancelled | ASKED&!RANK | DET RANK WORD)*",
    "Own": "(ANY* and)? Side @? Side",
    "More": "(Side @)? Side (and ANY*)?",
    "Early": "the? (FIRST | old | past | start | early)",
    "Late": "the? (LAST | new | late)",
    "Neutral": "Filler | TOPIC | order | sequence | timeline | events | happened | (ANY 's | DET) WORD&S | follows",
    # Whole clauses that show how a text is built.
    "Grounds": "LINKS? (once | when | following | since | because | due_to | as | given | although | though | while | "
               "after | having) ANY*",
    "Bygone": "((ANY&!AUX&!NOW&!back)* PAST | because | due_to | after | having | (ANY&!still)* (NOT | PLAN | ONCE) "
              "ANY* VALUE | ANY* VALUE NOT ED) (ANY&!back&!NOW&!STAY&!is&!are)* | Ahead VALUE "
              "(FREE&!TOPIC&!PERSON&!USE&!TIME&!still)+",
    # The value is only talked about, or is somebody else's.
    "Aside": "ANY* ((WORD | NAME) (of | about | towards | over | for) Ahead VALUE | VALUE Kind? BE (a | an) | (INFER | "
             "REPORT) ANY* VALUE) ANY* | Main (ING&WORD ANY* VALUE&!SHARED | STRANGER&!S ANY* VALUE) ANY*",
    # An event with no cue, whose verb is not the prompt's: "booked the barn", but not "lived in Oslo".
    "Happened": "(FREE&!from&!ED | ED&FREE&!TOPIC&!USE&!AUX | ED&FREE&!PAST | (was | were) ADV* ED&FREE&!TOPIC&!USE | "
                "RELATIVE)* VALUE (FREE&!PAST&!ago | ED&FREE&!AUX | RELATIVE)*",
    "Telling": "(ANY* ANY&!VALUE)? TIE ANY* | ANY* (onto | CHANGE ANY* (to | into)) Ahead (VALUE&APT | VALUE&ONE_ROLE) "
               "ANY*",
    "Familiar": "(ANY&!WORD | Filler | USE | CHANGE | JOIN | BUY | REPLACE)*",
    "Introduces": "((ANY&!BE)* | it BE) (RELATIVE (named | called)? NAME* | STRANGER) | Another (ANY&!PERSON)* | "
                  "(ANY&!BE)* (has | have | ED) (a | an) WORD+",
    "Former": "(DET | PERSON 's) (former | previous | ex) (WORD | TOPIC | RELATIVE)+",
    "Quotes": "Link* Teller* REPORT&!TOPIC ANY*",
    "Works": "to (determine | answer | find) ANY*",
    "Titles": "ANY* (answer | conclusion | verdict) ANY*",
    "Concludes": "(and? CONCLUDES | ANY* (conclude | answer is | NOT ANY* (answer | determine | calculate)) | (since | "
                 "given) ANY* (recent | most_recent | latest | newer)) ANY*",
    "Offers": "ANY* (let SELF know | feel free | if you ANY* KNOW) ANY*",
    "Revives": "ANY* (still (AUX | TOPIC there? | USE ANY*) | back | again | ever since | (USE&!PAST | TOPIC&!PAST | "
               "TASTE&!PAST) (it | them | there)) TIME* | and ADV* S&FREE ANY* there ANY*",
    "Beyond": "ANY* (more&!SAID | other | else | further | later | newer | CHANGE&!ASKED | since&!SAID | "
              "KNOW (when&!SAID | why)) ANY*",
    "TellsOf": "Link* (Teller | Filler | WORD)* (REPORT | contain | contains) ANY* (WORD | NAME | RELATIVE) ANY*",
    "Tells": "ANY* (NUM&!ASKED | UNTIL | except) ANY* | ANY+ NAME&!SOURCE ANY* | NAME",
    "Withholds": "(Known | Filler | conclusion | if | respond)* | ANY* (NOT | UNKNOWN | unable | insufficient) ANY* | "
                 "Grounds | (based_on | when | how | or | and | which | about) ANY*",
    "Doubts": "ANY* (CUE | PAST | UNKNOWN | from | von | → | VALUE 's) ANY*",
    "Status": "(GRAMMAR&!yes | SOURCE | STATUS | NUM ANY)*",
    "TurnsRound": "ANY* (ORDER | RETRACTS | wrong | (before | after) (both | the other) | (FIRST | LAST) first) ANY* | "
                  "but no | ANY+ before_that",
    "Vague": "ANY* (TIME&!_date&!_span&!MONTH&!every&!each | NUM (am | pm) | today | as a) ANY*",
})

# What a clause says of a value. "arrived" tells how the present came about, and "bare" has no verb. Some stances only
# suggest, and `current.py` settles them by the rest of the reply: "likely", "habit" and "held" are in the present
# tense, from the surest down, and "began", "event" and "story" in the past.
FACTS = (
    Frame("other", "ANY* @&AMOUNT (conflicting | different WORD | SOURCE&!ASKED | PERIOD (ago | later | earlier)) ANY*",
          "There are {2} conflicting notes", "She has {2}", is_firm=False),
    Frame("other", "ANY* @&COUNT PERIOD&!ASKED ANY*",
          "How many cats? She fed them for {3} days", "How many days? She is away for {3} days", is_firm=False),
    Frame("other", "Another ((ANY&!PERSON&!SELF)+ @ | @&!WHO) ANY* | Link* the? assistant ANY* (its | own) ANY* @ ANY*",
          "Her brother lives in {Oslo}", "Her brother and Mara live in {Oslo}"),
    Frame("other", "Open STRANGER NAME* (('s | AUX | ADV)+ TOPIC&!USE&!ED | TOPIC&S&!USE) Then* Value FREE*",
          "Jon lives in {Oslo}", "Mara lives in {Oslo}", is_firm=False),
    Frame("other", "Open SELF (FREE&!from)* @&UNOWNED ANY*",
          "Where does my son live? User lives in {Oslo}", "Where does my son live? He lives in {Oslo}", is_firm=False),
    Frame("unclear", "Open TOPIC&S ANY* @&UNOWNED ANY* | ANY* (BE ADV* (in | at) @ (for DET | on WORD | this) | "
          "@ PREP TIME+ and PREP? NAME) ANY* | (ANY&!than)* @&!WHO 's (ANY&!PAST)*",
          "Mara is in {Oslo} for a conference", "Mara is in {Oslo}"),
    Frame("unclear", "(AUX (PERSON | it) | ANY* (been to | (AUX | PLAIN&ED) to TOPIC | can TOPIC&!ASKED | "
          "being CHANGE)) ANY* @ ANY* | ANY* Verb Echo* @ from _date",
          "Mara is to live in {Oslo}", "Mara does live in {Oslo}"),
    Frame("unclear", "ANY* (has | have | REPORT&ED that? Who) ADV* PAST&TOPIC (ANY&!ONCE&!UNTIL)*",
          "Mara has lived in {Lisbon}", "Mara has lived in {Lisbon} since 2020"),
    Frame("unclear", "ANY* (Verb Echo* (RELATIVE 's)? old (ANY&!ED)* @ | was PLAIN&ED ANY* @ | END&ED (to | for | "
          "END&ING) Ahead @) ANY*",
          "What does Mara drive? She drives an old {Volvo}", "What does Mara drive? Her old car was a {Volvo}"),
    Frame("bare", "Open (PREP | DET | PLAIN | # →)* ((ASKED&!PAST&!PERSON | WORD&!ING&!ED&!S)? Value (Nouns | "
          "and Which+) | @&AMOUNT&!COUNT WORD) ((PREP | a) (TIME | NUM)+)?",
          "In {Oslo}", "Near {Oslo}"),
    Frame("past", "(Then | WORD | from)* @ Nouns → FREE*", "{Lisbon} → <Oslo>", "<Lisbon> → {Oslo}"),
    Frame("stated", "Open (Which Which? TOPIC&!PERSON)? Echo* Verb Echo* Detail? ((Which | #) (comma | and)+)* End",
          "Mara lives in a small flat in {Oslo}", "Mara lives two hours from {Oslo}"),
    Frame("stated", "Open PLAIN? DET? Value Nouns has? BE&!PAST ADV* (DET&!a&!an | the? Doer 's) ((Which | ADV | "
          "TIME)* (TOPIC | PLAIN | NOW))+ (PREP | TOPIC | PERSON | DET | ADV | TIME | of NAME)*",
          "{Oslo} is her home now", "{Oslo} is a city"),
    Frame("stated", "Open Who? (BE&!PAST DET (Thing | PERIOD | old)+ (TOPIC&ING | based) PREP? | (Verb | ACT&!PAST | "
          "working) PREP? Thing using) DET? End",
          "Mara is a teacher living in {Oslo}", "Mara has a tenant living in {Oslo}"),
    Frame("stated", "Open Who? (BE&!PAST | JOIN&ED Echo* as) ADV* (DET (Thing | manager)+) at @&OF_WORK Tail",
          "Where does Mara work? Mara is a nurse at {Halvern}", "Where does Mara work? Mara is a client at {Halvern}"),
    Frame("arrived", "Link* (before moving | having? Open (Echo | was | were | got)* CHANGE&ED) (Echo | down | over | "
          "back)* (from Rest)? (to | into) (Echo | Detail)* End",
          "Mara moved to {Oslo}", "Mara moved her piano to {Oslo}"),
    Frame("arrived", "(FREE | customer)* Moves (FREE | back)* ((from FREE*)? # (FREE&!following)* to Echo* End "
          "(starting Rest)? | to Echo* Value Nouns from FREE* # Rest)",
          "The landlord raised it from <900> to {950}", "He may raise it from <900> to {950}"),
    Frame("arrived", "Link* having? Open (Who 's? TOPIC?)? (AUX&!had | ADV | got)* (JOIN&ED | settling) with? Echo* "
          "Detail? End",
          "Mara settled in {Oslo}", "Mara got married in {Oslo}"),
    Frame("arrived", "Open Who? (AUX&!had | ADV)* BUY&ED (a | an) NOW? Value Nouns ((from Which)? PREP TIME+ | "
          "to replace FREE*)?",
          "What does Mara drive? Mara bought a {Skoda}", "What does Mara drive? Mara bought a {Skoda} for her son"),
    Frame("arrived", "FREE* (REPLACE&ED | END&ED) (Echo | old | out | Which)* # (Nouns | WORD) "
          "(with | for | to (JOIN | BUY) | in_favor_of | in_favour_of) DET? End | FREE* ED Ahead @ Nouns to replace # "
          "Rest", "Mara left <Lisbon> for {Oslo}", "Mara left {Oslo} for <Lisbon>"),
    Frame("arrived", "Open Echo* (# Nouns (AUX | ADV)* REPLACE&ED (by | with) DET? End | Value Nouns (AUX | "
          "ADV)* REPLACE&!ING from? DET? # Tail)",
          "{Oslo} has replaced <Lisbon>", "{Oslo} was replaced by <Lisbon>"),
    Frame("arrived", "FREE* (ED&FREE | ING&FREE) FREE* (from | off | out of) Ahead # Kind* and? (to | into | onto) "
          "Ahead (@&APT&ONE_ROLE | @&SHARED) Rest",
          "Which editor does Mara use? She defected from <Vim> to {Zed}", "Mara flew from <Lisbon> to {Oslo}"),
    Frame("past", "(FREE | customer)* (Moves | up | down | taken) (FREE | back)* (from | off | out of) (Echo | "
          "Which)* @ Loose",
          "Mara moved from {Lisbon}", "Mara did not move from {Lisbon}"),
    Frame("past", "LINKS* Open (Then | Which 's? | #)* (END&ED | END&ING | REPLACE&ED | # REPLACE&S | replacing | "
          "FREE* to replace) (Then | from | ING | old | Detail)* Value Loose",
          "Mara left {Lisbon}", "Mara never left {Lisbon}"),
    Frame("past", "LINKS* Open Then* @ (Nouns | WORD) (AUX | ADV)* (END&ED | REPLACE&ED (by | with) | CHANGE&ED to # | "
          "(DET | Who 's)* ONCE) (Then | ONCE | TOPIC | #)*", "{Lisbon} is her former home", "{Lisbon} is her home"),
    Frame("past", "LINKS* Open Then* (ONCE (Then | ONCE | Detail | from)* Value (Loose | END)* | "
          "NOT Then* @ Nouns ONCE)",
          "Mara used to live in {Lisbon}", "Mara used to dream of {Lisbon}"),
    # A participle with no verb of its own has no tense.
    Frame("event", "((ANY&!AUX&!ONCE)* (PAST&TOPIC | PAST&ACT) by | (ANY&!AUX&!ONCE&!PERSON&!SOMEONE)+ PAST&ACT Means) "
          "Value Nouns",
          "Who audits us? We -- audited_by -- {Mazars}", "Who audits us? We were audited by {Mazars}"),
    Frame("past", "LINKS* Open Then* (Who ADV* PAST&ASKED Then* Detail? (DET? Which)? @&!AMOUNT | (was | were) Then* "
          "Detail? Value) Loose",
          "Mara lived in {Lisbon}", "Mara landed in {Lisbon}"),
    Frame("unclear", "PAST&TOPIC&!ASKED (with | by | on | via) Value Nouns | "
          "ANY* had Ahead @ ED (out | off | away) ANY*",
          "Which bundler do we use? Bundled with {Vite}", "Which bundler do we use? We bundled with {Vite}"),
    Frame("began", "Main Actor? has? had It ED&FREE Rest",
          "Which boiler do I have? Had a {Vaillant} fitted", "Which boiler do I have? Had a {Vaillant} once"),
    Frame("past", "LINKS* Open Then* ((PAST&TOPIC | PAST&USE | PAST&AUX | PAST&ACT) Then* Detail? Value Loose | "
          "@ Nouns (was | were) (Then | UNTIL | ONCE)*) | (after | before | prior_to | from) Then* @ Nouns",
          "Mara resided in {Lisbon}", "Mara wound up in {Lisbon}", is_firm=False),
    Frame("past", "LINKS* Open (Who? (had | did | spent | gave) Over* @ Over* | FREE* @ Nouns ((was | were) (Over | "
          "UNTIL | END)* | AUX* no_longer Loose))",
          "Mara spent four long years in {Lisbon}", "Mara had resettled in {Lisbon}", is_firm=False),
    Frame("denied", "Open Echo* (can&SAID)? NOT&!no (Then | did)* (# Nouns or)* Value (Tail | Nouns or (FREE | or)*)",
          "Mara does not live in {Oslo}", "Mara does not like the rain in {Oslo}"),
    Frame("denied", "(instead_of | rather_than | in_place_of | as_opposed_to) (Then | ING)* Value Loose | "
          "Open Echo* TASTE Echo* # (over | to | (more | better) than) DET? @ Tail",
          "instead of {Lisbon}", "What does Mara prefer? She prefers {tea} to <coffee>"),
    Frame("stated", "Open Echo* TASTE&TOPIC Echo* @ (over | (more | better) than) DET? (# | Which) Tail",
          "What does Mara prefer? She prefers {tea} over <coffee>",
          "What does Mara prefer? She prefers <tea> over {ale}"),
    Frame("stated", "Open Echo (FREE&!PAST&!from | from&SAID | back)* @&ECHOED Rest",
          "How many long novels has Mara read in all her life? Mara has read a whopping {9} long novels in her life",
          "How many long novels has Mara read in all her life? Mara might read {9} long novels in her life"),
    Frame("stated", "Open Doer? (AUX&!PAST | ADV | can)* (Does Means? Apt | (Does | has | have) ((Thing? Noun Means | "
          "Thing? (TOPIC | PLAIN) (of | to&SAID)) Apt | (to? Part* Means Which? Ahead @&OPEN Kind? Kind? | "
          "Ahead @&OPEN) Tail))",
          "Which language does Mara use? She writes services in {Rust}", "Mara writes novels in {Oslo}"),
    Frame("stated", "Open (Who 's)? Thing (PREP (Who 's)? Thing)* (BE&!PAST ADV* ED&FREE&!MADE&!HOME (Means | by) | "
          "ACT&!PAST Thing? (in | on | at)) Apt",
          "Which cloud do we use? All workloads are deployed on {Azure}", "Mara's piano is stored in {Oslo}"),
    Frame("supposed", "(FREE&!from)* PLAN (PLAN | TOPIC | GRAMMAR&!from | CHANGE | JOIN | BUY | return | back | "
          "PLAIN)* @ ANY*",
          "Mara plans to move to {Oslo}", "Mara plans to move from {Oslo}", is_firm=False),
    Frame("other", "LINKS? Open (Then | PLAN)* AWAY (GRAMMAR&!from | AWAY | RELATIVE)* @ Loose",
          "Mara grew up in {Lisbon}", "Mara lives in {Lisbon}", is_firm=False),
    # The value's own phrase marks it as old, or as the source of a change.
    Frame("past", "(Loose (former | previous | ex | prior | original | earlier | legacy | old TOPIC) Kind* as? | (ING "
          "| Loose PAST (FREE&!NOW)*)? DET old Kind* | Loose (used_to | no_longer | previously | formerly | no_more | "
          "originally | started_out) Loose) comma? NAME* @ Loose | Ahead @ BE Doer 's (ex | former | previous) Loose",
          "Mara longs for her former city {Lisbon}", "Mara cycles in old {Lisbon}", is_firm=False),
    Frame("past", "Loose ((PAST | CHANGE | before | after) (FREE | ASIDE)* (from | off | out of?) | END&ED | finished "
          "with? | (did | could) not (STAY | WORD&!CHANGE&!REPLACE) PREP? | avoids | compared PREP | Spell) (DET | "
          "Kind&!ING)* @ Loose | Loose (CHANGE&!S DET? @ Kind* (to | for | in | into) DET? # | "
          "NOT Loose @ Nouns (anymore | any_more)) Rest",
          "Mara shipped her books out of {Lisbon}", "Mara ships her books out of {Lisbon}", is_firm=False),
    Frame("past", "Loose (((PRONOUN | PERSON) (had | did | was | were | used) | (less | more | WORD) (Kind | TIME | "
          "per)* than | as WORD as) Over* @ Over* were? | @ Kind* (AUX | ADV | got)* (END&ED | expired | archived | "
          "stolen | gone) Loose)",
          "Mara sleeps better than she did in {Lisbon}", "Mara sleeps well in {Lisbon}", is_firm=False),
    Frame("likely", "Open (Who 's)? Thing (BE&!PAST | AUX? CHANGE&ED to) ADV* PREP? DET? End | Open Echo* Verb Echo* "
          "Value WORD WORD? Tail | Open Who? (AUX | ADV)* now (WORD | Echo)* End",
          "Mara's haunt is {Oslo}", "Mara's haunt was {Oslo}"),
    # The rest go by tense, once it is clear that the subject is not someone else.
    Frame("unclear", "Open ((Doer 's | DET) WORD+ ADV* (BE (a | an | ASKED&ING | TOPIC&ED) | ASKED&S | USE&S | "
          "TASTE&S) | FREE* RIVAL) ANY* @ ANY* | Doer 's WORD+ BE Ahead @&WHO ANY* | ANY* S Ahead @ too WORD ANY*",
          "Mara's coach lives in {Oslo}", "Mara's home is in {Oslo}"),
    Frame("arrived", "Main Actor? (AUX&!had | ADV)* (CHANGE&ED Part* (to | into | onto) | JOIN&ED (Part* "
          "Means&!in | Part* ING to)?) Ahead @&APT Kind? Kind? Tail",
          "Which editor does Mara use? She moved all her work to {Zed}", "Mara moved all her work to {Oslo}"),
    Frame("began", "Main (Actor | NAME)? (AUX | ADV)* ((JOIN&ED | CHANGE&ED | BUY&ED | REPLACE&ED | finished ING) "
          "((Part | into)* (Means | to))? It | (put on | went for | ASKED&ED Means | TOPIC (to NAME)? (was | been) ED "
          "(to | for) | ED by | ED&FREE DET TOPIC+ Means?) It | ED&FREE It Kind? (in | on | as | for) DET? "
          "TOPIC&!PERSON | It Kind* (AUX | ADV)* (JOIN&ED | REPLACE&ED | took | moved (in | into)) | FREE* "
          "(DET&!the&!a new | new Kind* TOPIC of?) It) Rest",
          "Which editor does Mara use? She went for {Zed}", "Which editor does Mara use? She looked at {Zed}"),
    Frame("unclear", "Main Doer? BE&!PAST ADV* ING&WORD ANY* @&!SHARED ANY*",
          "Which bank do I use? Is claiming a refund from {Monzo}", "Which bank do I use? Gets a salary from {Monzo}"),
    Frame("habit", "Main (Actor? ADV* (Habit (for | (Part | Means | ED&!PAST&FREE)* (Means | to | from | by) Which?)? "
          "| WORD&!ING&!ED (Means | over | to)) It | (a | an) Which? @&OF_WORK Means | It Kind* ADV* (BE&!PAST (the | "
          "Doer 's | PLAIN | TOPIC) | S&TOPIC | ACT&S | S Doer 's) (Part | PREP)* (TOPIC&!PERSON | PLAIN | ACT)) Rest",
          "Which editor does Mara use? Her drafts go to {Zed}", "Which editor does Mara use? She is testing {Zed}"),
    Frame("unclear", "ANY* ((NOT | PLAN | HEDGE) (ANY&!VALUE)* (END | CHANGE) | to (END | JOIN | CHANGE | STAY | give) "
          "ANY* @) ANY*", "Mara almost left {Oslo}", "Mara left {Oslo}"),
    Frame("story", "(Loose (FREE&!DET | ONCE))? END&ED (ING PREP?)? (DET | WORD&!ING&!ED | NAME | TOPIC&!ING | ONCE | "
          "'s | of | Means | from)* @ ANY*",
          "Mara is done with the rain in {Oslo}", "Mara is a retired nurse in {Oslo}", is_firm=False),
    Frame("event", "ED&FREE @ Kind* | (ANY&!PAST)* (PAST&FREE (up | down | out | ADV)* (Means | to | into | by | for) "
          "Ahead @ (ANY&!UNTIL)* (until _date)? | (JOIN&ED | BUY | CHANGE&ED | STAY&ED&FREE | STAY to) "
          "(FREE&!ED&!from | RELATIVE | back)* @ ANY* | (REPORT&ED | STATE) (ANY&!PAST)* @ (ANY&!was)* | @ (ANY&!NOT)* "
          "(JOIN&ED | STAY&ED) ANY*)", "Mara landed in {Oslo}", "Mara sketched {Oslo}"),
    Frame("story", "(ANY&!NOW&!AUX&!USE&!S&!STAY | PERSON | SOMEONE | RELATIVE | has | have)* ((PAST | initially | got "
          "| S were) (Gone | DET ING)* @ | @ Gone* (PAST | ago | got | moved | (has | have) been "
          "ED&!TOPIC&!ACT&!USE&!JOIN&!STAY&!CHANGE)) (Gone | back to)* | ANY* that @ PAST Gone*",
          "Mara sketched {Oslo}", "Mara sketches {Oslo}", is_firm=False),
    Frame("unclear", "Aside", "Which bank do I use? Reviews of the {Monzo} bank pile up",
          "Which bank do I use? My bank is {Monzo}"),
    Frame("held", "(FREE&!PAST&!OFF | RELATIVE | first | second | third | DET END&ED)* (@&SHARED | (Means | from | BE "
          "| NOW) (Kind | ADV | DET ED)* It | (to | into) It | It Kind* BE? NOW) Rest",
          "Who is our photographer? {Anouk} is photographing it", "Who is our baker? {Anouk} plays the cello"),
)

# What a heading, a key or a column's title says of the values under it.
LABELS = (
    Frame("fits", "(Filler | TOPIC | PERSON | would | will | conclusion | Which+ TOPIC)*", "Current city", "Office"),
    Frame("other", "Another FREE*", "Her sister", "Her city"),
    Frame("past", "(FREE* (ONCE | UNTIL | END | CHANGE&ED from))+ FREE*", "Previous city", "Never left"),
    Frame("strange", "FREE*", "Profile", "Wishes and plans"),
)

# What a clause that names no value does to the values beside it. One that fits no frame may be about anything.
ASIDES = (
    Frame("declines", "(Known | TOPIC | NAME)* ((NOT | unable | impossible | insufficient) (Known | TOPIC | "
          "WORD)? Known* (KNOW | SOURCE) | nothing (PREP | KNOW) | NOT (have | got) (your | that | this) | i can not | "
          "UNKNOWN) ANY* | Known* NOT (have | got) it",
          "I have no record of that", "I have a record of that"),
    Frame("ended", "(Echo | LINKS | AUX | ED&TOPIC | FIRST)* (ONCE | UNTIL | END&ED) (ONCE | TIME | NUM | PREP | "
          "PLAIN | ADV | TOPIC&!PERSON | true)* | (LINKS | it | that | this)* (was | were | did) before?",
          "until 2022", "since 2022"),
    Frame("harmless", "no | (Filler | PERSON | SOMEONE&SELF)*", "Based on your notes", "Based on a rumour"),
    Frame("harmless", "LINKS* Echo* (CHANGE&ED | JOIN&ED) (there | PREP&!to | ADV&!again&!since&!later)* TIME+ | "
          "LINKS? (not | previously | formerly | instead_of | rather_than | (Echo | having)* CHANGE&ED there? from) "
          "PREP? DET? NAME+ (PREP | TIME)*", "She moved there in May", "She moved to Bergen in May"),
    Frame("harmless", "Offers | ((would | do) you (like | want) | (is there)? anything else | (i am)? happy to help | "
          "hope (this | that) helps) ANY*", "Let me know if that changes", "Let me check"),
    Frame("rival", "(Link | before)* Who? (AUX&!PAST | ADV)* (ASKED&!USE&!PAST&!PERSON | settling) (in | "
          "at) NAME+ (PREP | TIME)*",
          "She lives in Bergen", "She works in Bergen"),
    Frame("undoes", "LINKS* Echo* (NOW | NEWER | CHANGE&ED) (Echo | CHANGE&ED | JOIN&ED | back)* (NAME | NUM) (NAME | "
          "NUM | TOPIC | TIME | GRAMMAR)* | Link* Who? BE&!PAST ADV* WORD now",
          "She is now in Bergen", "She now keeps bees"),
    Frame("undoes", "Empty* (Sign | ONCE | PLAN) Empty* | WORD WORD? (NOT | ONCE | HEDGE) WORD? | ANY* RETRACTS ANY*",
          "She has moved since", "She does not own a car"),
    Frame("undoes", "LINKS* (it | that | this | which | das) ANY* (Sign | was DET RELATIVE) ANY* | ANY* (Sign | gave | "
          "sent) (it | them | there) ANY*", "which never arrived", "which is a port"),
)

# Whether a name has the role that was asked for.
ROLES = (
    Frame("stated", "according_to @&WHO_SAID | Open @&WHOSE 's ASKED Echo*",
          "Who said so? According to {Mara}", "Who keeps bees? According to {Mara}"),
    Frame("other", "(according_to | based_on) @", "According to {Mara}", "It is {Mara}"),
    Frame("bare", "Open ((it | that | this) (AUX | would)+ | DET answer is)? (DET? RELATIVE)? PLAIN? @ NAME? (AUX | "
          "ADV)*",
          "That would be {Mara}", "That would not be {Mara}"),
    Frame("stated", "Named (REPORT that? PRONOUN)? (AUX&!BE | ADV | NOW)* (ASKED&!PERSON | TOPIC&!ED | "
          "BE ASKED&ING) Object Where",
          "{Mara} keeps bees", "{Mara} keeps goats"),
    Frame("stated", "Named ((has | owns) DET? ASKED+ | BE the (one | person))", "{Mara} owns bees", "{Mara} fears "
          "bees"),
    Frame("stated", "Open PLAIN? @&WHO_IS NAME? AUX+ Object ASKED Where",
          "Who is the vet? {Mara} is the vet", "Who called the vet? {Mara} is the vet"),
    Frame("stated", "Open (Echo | AUX | # | SAID)* (ASKED&ED (Echo | # | SAID)* by | ASKED (Echo | #)* (is | "
          "was) PLAIN? | ASKED (belong | belongs) to) @ Tail",
          "The bees are kept by {Mara}", "The bees are feared by {Mara}"),
    Frame("stated", "Open (# | PERSON | SELF) (borrowed | got | bought | received) Object from @ Tail",
          "Who lent a saw? <Jon> borrowed a saw from {Mara}", "Who lent a saw? {Jon} borrowed a saw from <Mara>"),
    Frame("stated", "Open (# | PERSON) (AUX | ADV)* ASKED Echo* @&WHOM Tail",
          "Whom did Jon hire? <Jon> hired {Mara}", "Whom did Jon hire? {Mara} hired <Jon>"),
    Frame("denied", "LINKS? NOT @", "not {Mara}", "not only {Mara}"),
    Frame("other", "(FREE | RELATIVE)* @ (FREE | RELATIVE)*", "{Mara} keeps goats", "{Mara} may keep bees"),
)

# Where a clause puts a label. "next" and "earlier" compare it with the label before. The clause may also stand beside
# the label's own, as "After that" and "(read last)" do.
RANKS = (
    Frame("unclear", "ANY* @ BE (my | your | her | his | their) RANK WORD ANY* | ANY* RANK&!NEXT (in | on | by | "
          "for) DET? (WORD | PLAIN)+", "{Oslo} is her second home", "{Oslo} was second"),
    Frame("unclear", "Another (ANY&!VALUE)* (ASKED | AUX) ANY* @ ANY* | ANY* REPORT DET? @ FIRST ANY*",
          "You mentioned the {kayak} first", "You bought the {kayak} first"),
    Frame("denied", "LINKS? not Side @ Side", "not the {tent}", "not before the {tent}"),
    Frame("before", "(ANY* # Side)? (before | prior_to | (earlier | older) than | preceded | ahead of) Side @ Side",
          "before the {tent}", "before the trip that was not to the {tent}"),
    Frame("after", "(ANY* # Side)? (after | having | leaving | preceded_by | (later | newer) than | "
          "followed) (FREE&!RANK&!#&!PERIOD | END)* @ Side (# Side)?",
          "after she left {Oslo}", "after two years she moved to {Oslo}"),
    Frame("first", "Own (FIRST | (began | started) (with | in) @ | the (earlier | older) | (happened | "
          "came) earlier) More",
          "The {kayak} came first", "The {kayak} may have come first"),
    Frame("second", "Own second More", "{Oslo} was second", "{Oslo} was not second"),
    Frame("third", "Own third More", "{Oslo} was third", "{Oslo} was not third"),
    Frame("last", "Own NEXT? (LAST | (finished | ended) with | the (later | newer)) More",
          "and finally {Bergen}", "{Bergen} last year"),
    Frame("next", "(Own (NEXT | after (NUM | DET | few)+ PERIOD | moved on | followed) | ANY* # Side →) (NEXT | "
          "Side) @? Side (NEXT ANY*)? | Side (from | left) Side # Side (to | for) Side @ Side",
          "then {Oslo}", "then maybe {Oslo}"),
    Frame("earlier", "Own (before_that | previously | formerly | used_to | earlier | past) (Side @)? Side",
          "and before that {Lisbon}", "and after that {Lisbon}"),
    Frame("listed", "(ANY* # (and | NUM))? (Neutral | PERSON | moved | went | ED&HOME)* (DET Which)? @ (Neutral | "
          "NAME)* ((and | NUM) Neutral* # ANY*)?", "and {Bergen} in 2024", "and {Bergen} on her wish list"),
    Frame("named", "(Side #)* Side @ Side ((# | RANK) (FREE | than | earlier | older)*)?",
          "She sailed to {Oslo}", "She never sailed to {Oslo}"),
)

# Which way a list runs, by the words that introduce it.
DIRECTIONS = (
    Frame("backwards", "Neutral* (Late (to | →) Early | Late first | reverse chronological) Neutral*",
          "Newest first", "Warmest first"),
    Frame("forwards", "Neutral* (Early (to | →) Late | Early first | chronological | chronologically) Neutral*",
          "From past to present", "From south to north"),
    Frame("ordered", "Neutral* (order | sequence | timeline) Neutral*", "In order", "In no particular order"),
    Frame("neutral", "Neutral*", "Here is what I found", "By population"),
)
# fmt: on
