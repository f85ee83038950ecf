"""Every wording that the reader knows. A clause that fits no frame is unclear.

`patterns.py` explains the patterns, and `vocabulary.py` the classes of words. `prompt.py` adds these:

    ASKED  a word of the prompt               PERSON    whom the prompt asks about   CUE   it may change the meaning
    TOPIC  that, or a word of its kind        STRANGER  the name of someone else     FREE  any word but a cue
    WORD   any other word with a meaning      OFF       a word of another kind       PAST  a tense that the prompt lacks
    TIE    ASKED, or a word much like it      SHARED    a value beside a TIE

CAPITAL is a name from the prompt, and KIN the relative that it asks about.
`verbs.py` adds SUBJECT, VERB, and THEN for each word that stands under a past tense.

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


def _change(pattern: str, example: str) -> tuple[Frame, Frame]:
    """The frames for both ends of a change from `<old>` to `<new>`. In the example, `{Oslo}` is the new one."""
    turned = example.translate(str.maketrans("{}<>", "<>{}"))
    return (
        Frame("arrived", pattern.replace("<new>", "@").replace("<old>", "#"), example, turned),
        Frame("past", pattern.replace("<new>", "#").replace("<old>", "@"), turned, example),
    )


# fmt: off
GRAMMAR = Grammar({
    # What may stand ahead of a statement: "and now", "the latest note says that", "I conclude that".
    "Link": "LINKS&!after&!before&!having&!prior_to | ADV | NEWER | NOW | as | CONCLUDES | (as_of | in | on) TIME+",
    "Teller": "SELF | PERSON | DET | SOURCE | NEWER | TIME | NUM | PREP | ADV | AUX | it | one | 's | can | from | # | "
              "earlier | older | first | assistant | will | would",
    "Says": "(Teller+ REPORT&FREE&!TOPIC | REPORT&ED&!TOPIC) (SELF | the)* ADV* (earlier | that)* | (i | we | it) "
            "Teller* INFER&FREE that?",
    "Open": "Link* (Says Link*)? (Says Link*)?",
    "Who": "((DET | PERSON 's | SELF 's) (ONCE | NOW)? RELATIVE | the)? PERSON+ (and DET RELATIVE)? | (the | my | our "
           "| PERSON 's)? GROUP",
    "Another": "Open ((Who 's | DET) (Which | NOW | ONCE)* RELATIVE | (Which | NOW | ONCE)* RELATIVE&!S)",
    "Which": "WORD&!ED&!RIVAL&!WEIGH | NAME&!RIVAL | NUM",
    # Words that add nothing to what was asked, in the present tense and in any.
    "Echo": "TOPIC&!PAST | USE&!PAST | AUX&!PAST | PLAIN | DET | PREP&!with | ADV | NOW | NEWER | Who | SELF&!SOMEONE "
            "| it | that | there | them | 's | up | from&SAID | TIME&!PERIOD | (TOPIC&!WORK | ASKED | AUX | USE | "
            "PLAIN) with | (DET | 's) Which Which? TOPIC&!ING&!ED | ASKED&!PERSON NAME | NUM WORD? of",
    "Then": "Echo | PAST&TOPIC | PAST&USE | PAST&AUX | PAST&PLAIN | ACT | with | NUM | PERIOD | earlier",
    "Verb": "(TOPIC&!PAST&!PERSON | USE&!PAST | AUX&!PAST | have got | has got | consists | stands) with?",
    "Detail": "(as | in | on | with | at) DET? (Which | TOPIC | PLAIN | NOW | RELATIVE)+ (at | in | for) | over in",
    "Thing": "DET? (Which | TOPIC&!PERSON | PLAIN | NOW | ADV | SELF 's)+",
    "Noun": "DET? (Which | TOPIC&!PERSON&!HOME | TOPIC&HOME&!ING | PLAIN | NOW | ADV)",
    # The value with the words that belong to it, as in "a grey Skoda Octavia", and what may follow them.
    "Value": "((DET | PREP) (WORD&!ING&!ED | NOW))? (NAME | NUM | # and?)* @",
    "Nouns": "(NAME | NUM WORD? | TOPIC&!PAST | PLAIN | ADV | TIME | NOW | am | pm | § | #)* (WORD&!ED WORD? TOPIC+)?",
    # A phrase of reason or purpose says nothing of the value ahead of it, whatever its cues and its tense.
    "Why": "(to (FREE&!DET | END | avoid) | as | over | following | despite | amid | that | on ING) "
           "(ANY&!HEDGE&!back)*",
    "Rest": "(FREE&!PAST | ED&FREE&!AUX | RELATIVE | ASIDE | (DET | 's) (old | former) (WORD | RELATIVE))* Why?",
    "Tail": "Nouns ((PREP | from | and | DET | since | after | during | near | next_to | ING&USE | ING&ACT | ED by) "
            "Rest)?",
    "End": "Value Tail | @&AMOUNT&!COUNT (WORD | PERIOD)+ Tail | (TOPIC of | to) @&AMOUNT WORD Tail",
    "Does": "WORD&!WEIGH&!PAST&!OFF&!JOIN&!CHANGE&!BUY&!ING | TOPIC&!PAST&!PERSON | NAME&S | BE&!PAST ED&FREE&!MADE "
            "by? | ACT&!PAST to?",
    "Means": "in | on | at | with | via | through",
    "Apt": "(DET | NOW)* (NAME | PLAIN)* (@&APT Tail | @&APT&AMOUNT WORD)",
    "Doer": "Who | SOMEONE NAME? ('s GROUP)?",
    "Kind": "WORD&!ED | NAME | NUM | PLAIN | TOPIC&!PERSON&!ED",
    "Spell": "after (Kind | TIME | DET)* PERIOD PREP",
    "Ahead": "(DET | NOW)* (NAME | PLAIN | NUM | TIME | TOPIC&!PERSON&!ED | (DET | NUM) Which (Which | ED)?)*",
    # Any noun phrase or none, a few of them, and words that lead up to a change without putting it in doubt.
    "Its": "(Kind | DET | 's | ADV | TIME | NOW | RELATIVE | second | (DET | 's | NUM) (ED | old | ONCE))*",
    "Parts": "(Its (of | up | down | out | over | forward | back | and | for | customer | client)?)*",
    "Path": "(Parts | Means | to | up_to | into | onto | under | from | by | as | named | called | ING | ONCE | "
            "PRONOUN&!that)*",
    "Led": "(FREE | RELATIVE | END&ED | first | second | third | customer | client | back | instead | against)*",
    "Ended": "END&ED | SHED&ED&!finished | moved away | expired | archived | gone | fell_through | reached end",
    "Ending": "END&ING | SHED&ING | REPLACE&ING | beating",
    "Began": "JOIN&ED | CHANGE&ED&!cut | BUY&ED&!got | REPLACE&ED | BEGIN&ED&VERB&THEN | re ED | ED&AGAIN | shipped",
    "Lasted": "VERB&TOPIC | VERB&USE | VERB&AUX | VERB&ING | spent",
    "Long": "ago year | for (NUM | a)? PERIOD | throughout",
    "Sways": "NOT&!without | PLAN&!plans&!next | plans (to | on) | next TIME | HEDGE&!/&!claims | AWAY&!SUBJECT | "
             "WEIGH&!TOPIC&VERB | WEIGH&!TOPIC&ING | to WEIGH | WEIGH&!TOPIC (of | for | from | on | with | list | ED) "
             "| ASIDE&!RANK&!customer&!client&!back&!instead&!against&!average&!everyone | including",
    "Loose": "(FREE | ONCE | UNTIL | RELATIVE | ASIDE | starting)*",
    "Over": "FREE&!ED&!NOW&!CHANGE&!JOIN | ONCE | RELATIVE | stolen | lost",
    "Moved": "CHANGE&ED | CHANGE&ING&!moving&!relocating | went | dropped | (the | ED DET? Kind?) CHANGE&!S",
    "Moves": "CHANGE&!moving&!relocating | went | dropped",
    # A clause with no value: signs that it takes something back, and words that say nothing.
    "Sign": "NOT | END | HEDGE | UNTIL | CHANGE&ED | back | over",
    "Empty": "ANY&!WORD&!NAME | SOURCE | CHANGE | true | longer | away",
    "Filler": "GRAMMAR | SOURCE | REPORT | INFER | COURTESY | CONCLUDES | TIME | NUM | NEWER | NOW | PLAIN | available "
              "| provided | relevant | extracted | checked | found | asking | following | below | involving | valid",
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
    "Familiar": "(ANY&!WORD | Filler | USE | CHANGE | JOIN | BUY | REPLACE)*",
    "Introduces": "((ANY&!BE)* | it BE) (RELATIVE (named | called)? NAME* | STRANGER) | Another (ANY&!PERSON)* | "
                  "(ANY&!BE)* (has | have | ED) (a | an) WORD+",
    "Participle": "ED&FREE&!AUX&!USE&THEN (FREE&!from&!TIME&!ED | and ED | per PERIOD)*",
    "Resumes": "ANY* (NOW | STAY | back | REPLACE | JOIN | TIE&!THEN | PERSON&!THEN | their | them) ANY*",
    "Former": "(DET | PERSON 's | DET PERSON 's | NAME 's) (former | previous | ex | earlier | original) (WORD | "
              "TOPIC | RELATIVE)* | (which | who | where) (ANY&!NOT&!PLAN&!HEDGE)* (END&ED | SHED&ED | used_to) ANY*",
    "Quotes": "Link* Teller* REPORT&!TOPIC ANY*",
    "Works": "to (determine | answer | find) ANY*",
    "Titles": "ANY* (answer | conclusion | verdict) ANY*",
    "Concludes": "(and? CONCLUDES | ANY* (conclude | answer is | NOT ANY* (answer | determine | calculate)) | (since | "
                 "given) ANY* (recent | most_recent | latest | newer)) ANY*",
    "Offers": "ANY* (let SELF know | feel free | if you ANY* KNOW) ANY*",
    "GoesOn": "(ANY&!some)* (STAY&FREE | still | unchanged | current | now ANY* it | is now Doer 's | VERB&!THEN&!BE "
              "(it | there | that) | there) ANY*",
    "Reverses": "(ANY&!WORD&!NAME&!NUM&!TIME | _date | WORD&!S | TIME&!S)* (NOT | END | HEDGE&!/&!or | UNTIL | ONCE | "
                "PLAN | back | over | since | again) (ANY&!NAME&!NUM&!S)* | ANY* (RETRACTS&!meant | reverted | it | "
                "there | ED them | NOW | (to | in | at) (NAME | NUM)) ANY* | Revives | GoesOn",
    "Revives": "ANY* (still (AUX | TOPIC there? | USE ANY*) | back | again | ever since | (USE&!PAST | TOPIC&!PAST | "
               "TASTE&!PAST) (it | them | there)) TIME* | and ADV* S&FREE ANY* (there | Means it) ANY*",
    "Beyond": "ANY* (more&!SAID | other | else | further | later | newer | CHANGE&!ASKED | since&!SAID | KNOW "
              "(when&!SAID | why)) ANY*",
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

# What a clause plainly says of a value. "arrived" tells how the present came about, and "bare" has no verb.
_PLAIN = (
    Frame("other", "ANY* @&AMOUNT (conflicting | different WORD | SOURCE&!ASKED | PERIOD (ago | later | earlier)) ANY*",
          "There are {2} conflicting notes", "She has {2}", is_firm=False),
    Frame("other", "ANY* @&COUNT PERIOD&!ASKED ANY*",
          "How many cats? She fed them for {3} days", "How many days? She is away for {3} days", is_firm=False),
    Frame("other", "Another ((ANY&!PERSON&!SELF)+ @&!WHO | (ANY&!PERSON&!SELF&!BE)* TOPIC&!PERSON "
          "(ANY&!PERSON&!SELF&!BE)* @ | @&!WHO) ANY* | RELATIVE&S (ANY&!PERSON&!SELF)+ @&!SHARED ANY* | Link* the? "
          "assistant ANY* (its | own) ANY* @ ANY*",
          "Her brother lives in {Oslo}", "Her brother and Mara live in {Oslo}"),
    Frame("other", "Open STRANGER NAME* (('s | AUX | ADV)+ TOPIC&!USE&!ED&!KIN | TOPIC&S&!USE) Then* Value FREE*",
          "Jon lives in {Oslo}", "Mara lives in {Oslo}", is_firm=False),
    Frame("other", "Open SELF (FREE&!from)* @&UNOWNED ANY*",
          "Where does my son live? User lives in {Oslo}", "Where does my son live? He lives in {Oslo}", is_firm=False),
    # Two values, and words that give a direction.
    *_change("Led (Moves | REPLACE) Led ((from | off | out of) Led Its <old> (FREE&!following | back)* (to | into | "
             "onto) Its (Means Its)? <new> Rest (starting Rest)? | (to | into | onto) Its <new> Its from Led Its <old> "
             "Loose)", "He raised the levy to {950} from a capped <900>"),
    *_change("Led ((Ended | REPLACE&!ING) Parts <old> Parts (for | to (JOIN | BUY | WORD) Means?) | REPLACE Parts "
             "<old> Parts with | (CHANGE&ED | ED CHANGE&ING) Parts <old> Parts (to | into | in | as | for) | ED Parts "
             "<old> (Parts (in_favor_of | in_favour_of | into) | (NAME | NUM)* for)) Its <new> Rest",
             "Mara shunned <Lisbon> for {Oslo}"),
    *_change("Led (<new> Its AUX* ADV* REPLACE&!ING (as Its)? from? | ED Led <new> Led (to replace | replacement for) "
             "| (JOIN&ED | BUY&ED) Its <new> Parts over | <new>&WHO AUX* BUY&ED (Its from | out)) Its <old> Loose",
             "Mara chose {Oslo} over <Lisbon>"),
    *_change("Led Its <old> Its AUX* ADV* (REPLACE&ED (by | with | for) | CHANGE&ED (to | into) | renamed | became | "
             "become | was made) Its <new> Rest", "<Lisbon> became {Oslo}"),
    Frame("unclear", "Open TOPIC&S ANY* @&UNOWNED ANY* | ANY* (BE ADV* (in | at) @&!WHEN (for DET | on WORD | this) | "
          "@ PREP TIME+ and PREP? NAME) ANY* | (ANY&!than)* @&!WHO 's (ANY&!PAST)*",
          "Mara is in {Oslo} for a conference", "Mara is in {Oslo}"),
    Frame("unclear", "(AUX (PERSON | it) | ANY* (been to | (AUX | PLAIN&ED) to TOPIC | can TOPIC&!ASKED | being "
          "CHANGE)) ANY* @ ANY* | ANY* Verb Echo* @ from _date",
          "Mara is to live in {Oslo}", "Mara does live in {Oslo}"),
    Frame("unclear", "ANY* (has | have | REPORT&ED that? Who) ADV* PAST&TOPIC (ANY&!ONCE&!UNTIL)*",
          "Mara has lived in {Lisbon}", "Mara has lived in {Lisbon} since 2020"),
    Frame("unclear", "ANY* (Verb Echo* (RELATIVE 's)? old (ANY&!ED)* @ | was PLAIN&ED ANY* @ | END&ED (to | for | "
          "END&ING) Ahead @&!AMOUNT) ANY*",
          "What does Mara drive? She drives an old {Volvo}", "What does Mara drive? Her old car was a {Volvo}"),
    Frame("bare", "Open (PREP | DET | PLAIN | # →)* ((ASKED&!PAST&!PERSON | WORD&!ING&!ED&!S)? Value (Nouns | and "
          "Which+) | @&AMOUNT&!COUNT WORD) ((PREP | a) (TIME | NUM)+)?",
          "In {Oslo}", "Near {Oslo}"),
    Frame("past", "(Then | WORD | from)* @ Nouns → FREE*", "{Lisbon} → <Oslo>", "<Lisbon> → {Oslo}"),
    Frame("stated", "Open (Which Which? TOPIC&!PERSON)? Echo* Verb Echo* Detail? ((Which | #) (comma | and)+)* End",
          "Mara lives in a small flat in {Oslo}", "Mara lives two hours from {Oslo}"),
    Frame("stated", "Open PLAIN? DET? Value Nouns has? BE&!PAST ADV* (DET&!a&!an | the? Doer 's) ((Which | ADV | "
          "TIME)* (TOPIC | PLAIN | NOW))+ (PREP | TOPIC | PERSON | DET | ADV | TIME | of NAME)*",
          "{Oslo} is her home now", "{Oslo} is a city"),
    Frame("stated", "Open Who? (BE&!PAST DET (Thing | PERIOD | aged)+ (TOPIC&ING | based) PREP? | (Verb | ACT&!PAST | "
          "working) PREP? Thing using) DET? End",
          "Mara is a teacher living in {Oslo}", "Mara has a tenant living in {Oslo}"),
    Frame("stated", "Open Who? (BE&!PAST | JOIN&ED Echo* as) ADV* (DET (Thing | manager)+) at @&OF_WORK Tail",
          "Where does Mara work? Mara is a nurse at {Halvern}", "Where does Mara work? Mara is a client at {Halvern}"),
    Frame("arrived", "Link* (before moving | having? Open (Echo | was | were | got)* CHANGE&ED) (Echo | down | over | "
          "back)* (from Rest)? (to | into) (Echo | Detail)* End",
          "Mara moved to {Oslo}", "Mara moved her piano to {Oslo}"),
    Frame("arrived", "Link* having? Open (Who 's? TOPIC?)? (AUX&!had | ADV | got)* (JOIN&ED | settling) with? Echo* "
          "Detail? End",
          "Mara settled in {Oslo}", "Mara got married in {Oslo}"),
    Frame("past", "(FREE | customer)* (Moved | up | down | taken) (FREE | back)* (from | off | out of) (Echo | Which)* "
          "@ Loose",
          "Mara moved from {Lisbon}", "Mara did not move from {Lisbon}"),
    Frame("past", "LINKS* Open (Then | Which 's? | #)* (END&ED | END&ING | REPLACE&ED | # REPLACE&S | replacing | "
          "FREE* to replace) (Then | from | ING | old | Detail)* Value Loose",
          "Mara left {Lisbon}", "Mara never left {Lisbon}"),
    Frame("past", "LINKS* Open Then* @ (Nouns | WORD) (AUX | ADV)* (END&ED | REPLACE&ED (by | with) | CHANGE&ED to # | "
          "(DET | Who 's)* ONCE) (Then | ONCE | TOPIC | #)*", "{Lisbon} is her former home", "{Lisbon} is her home"),
    Frame("past", "LINKS* Open Then* (ONCE (Then | ONCE | Detail | from)* Value (Loose | END)* | NOT Then* @ Nouns "
          "ONCE)",
          "Mara used to live in {Lisbon}", "Mara used to dream of {Lisbon}"),
    Frame("denied", "Open Echo* (can&SAID)? NOT&!no (Then | did)* (# Nouns or)* Value (Tail | Nouns or (FREE | or)*)",
          "Mara does not live in {Oslo}", "Mara does not like the rain in {Oslo}"),
    Frame("denied", "(instead_of | rather_than | in_place_of | as_opposed_to) (Then | ING)* Value Loose | Open Echo* "
          "TASTE Echo* # (over | to | (more | better) than) DET? @ Tail",
          "instead of {Lisbon}", "What does Mara prefer? She prefers {tea} to <coffee>"),
    Frame("stated", "Open Echo* TASTE&TOPIC Echo* @ (over | (more | better) than) DET? (# | Which) Tail",
          "What does Mara prefer? She prefers {tea} over <coffee>",
          "What does Mara prefer? She prefers <tea> over {ale}"),
    Frame("stated", "Open Doer? (AUX&!PAST | ADV | can)* (Does Means? Apt | (Does | has | have) ((Thing? Noun Means | "
          "Thing? (TOPIC | PLAIN) (of | to&SAID)) Apt | (to? Part* Means Which? Ahead @&OPEN Kind? Kind? | Ahead "
          "@&OPEN) Tail))",
          "Which language does Mara use? She writes services in {Rust}", "Mara writes novels in {Oslo}"),
    Frame("stated", "Open (Who 's)? Thing (PREP (Who 's)? Thing)* (BE&!PAST ADV* ED&FREE&!MADE&!HOME (Means | by) | "
          "ACT&!PAST Thing? (in | on | at)) Apt",
          "Which cloud do we use? All workloads are deployed on {Azure}", "Mara's piano is stored in {Oslo}"),
    Frame("supposed", "(FREE&!from)* PLAN (PLAN | TOPIC | GRAMMAR&!from | CHANGE | JOIN | BUY | return | back | "
          "PLAIN)* @ ANY*",
          "Mara plans to move to {Oslo}", "Mara plans to move from {Oslo}", is_firm=False),
    Frame("other", "LINKS? Open (Then | PLAN)* AWAY (GRAMMAR&!from | AWAY | RELATIVE)* @ Loose",
          "Mara grew up in {Lisbon}", "Mara lives in {Lisbon}", is_firm=False),
)
# In prose, a doubt only costs a second question. A "likely" value counts if the answer ends or concludes something.
FACTS = (
    *_PLAIN,
    Frame("stated", "Open Echo (FREE&!PAST&!from | from&SAID | back)* @&ECHOED Rest",
          "How many long novels has Mara read in all her life? Mara has read a whopping {9} long novels in her life",
          "How many long novels has Mara read in all her life? Mara might read {9} long novels in her life"),
    Frame("past", "LINKS* Open Then* (Who ADV* PAST&ASKED Then* Detail? (DET? Which)? @&!AMOUNT | (was | were) Then* "
          "Detail? Value) Loose",
          "Mara lived in {Lisbon}", "Mara landed in {Lisbon}"),
    Frame("past", "LINKS* Open Then* ((PAST&TOPIC | PAST&USE | PAST&AUX | PAST&ACT) Then* Detail? Value Loose | @ "
          "Nouns (was | were) (Then | UNTIL | ONCE)*) | (after | before | prior_to | from) Then* @ Nouns",
          "Mara resided in {Lisbon}", "Mara wound up in {Lisbon}", is_firm=False),
    Frame("past", "LINKS* Open (Who? (had | did | spent | gave) Over* @ Over* | FREE* @ Nouns ((was | were) (Over | "
          "UNTIL | END)* | AUX* no_longer Loose))",
          "Mara spent four long years in {Lisbon}", "Mara had resettled in {Lisbon}", is_firm=False),
    Frame("likely", "Open (Who 's)? Thing (BE&!PAST | AUX? CHANGE&ED to) ADV* PREP? DET? End | Open Echo* Verb Echo* "
          "Value WORD WORD? Tail | Open Who? (AUX | ADV)* now (WORD | Echo)* End",
          "Mara's haunt is {Oslo}", "Mara's haunt was {Oslo}"),
)

# A hit cannot be asked again, so its other wordings are read by their tense and by the cues that govern the value.
# `corroboration.py` settles what these only suggest. "habit" and the weaker "held" are in the present tense. "began",
# "event" and "story" are in the past, from the likeliest beginning down. A "mooted" value is only spoken of.
HITS = (
    # The plain frames would misread these.
    Frame("held", "(FREE | RELATIVE)* (goal | target) ((FREE&!THEN)* @&AMOUNT | (of | is) @) (FREE&!THEN)*",
          "What is our SLO? Its target is {99}%", "What is our SLO? It wants a target of {99}%"),
    Frame("story", "(FREE&!has)* ((started | began) (Its | ING)* (at | on | off | with | ING) @&AMOUNT | (started | "
          "began) as Its @ | FIRST ED Path @) (ANY&!NOW&!STAY&!this)*",
          "What is my dose? Started on {50} mg", "What is my dose? Started on {50} mg today", is_firm=False),
    Frame("unclear", "(ANY&!from&!ED&!CHANGE | END&ED)* DET (@ to # | # to @) ANY* | ANY* last @&WHEN ANY*",
          "The <Vim> to {Zed} migration is on", "She moved the site from <Vim> to {Zed}"),
    Frame("held", "ANY* has @&AMOUNT&!SHARED WORD&S ANY*",
          "What is the limit? She has {8} lifeguards", "What is the limit? It is {8}"),
    Frame("began", "Led (REPLACE&ED (Parts | it)* (for | with) Its @ | (dropped | fell) to @&AMOUNT | Its @&SUBJECT "
          "Its AUX* REPLACE&ED DET) (ANY&!VALUE&!HEDGE)*",
          "What does Mara play? She traded it for a {Telecaster}", "What does Mara play? She traded the {Telecaster}"),
    Frame("past", "(ANY&!NOT)* (BE ADV* off | which REPLACE) Its @ ANY*",
          "Everyone is off {Vim}", "Everyone is on {Vim}", is_firm=False),
    Frame("past", "(ANY&!never)* ((off | to SHED Its) old | (from | after) Ending DET | (miss | misses | regrets) (ING "
          "Means)?) Ahead @ (ANY&!NOW&!STAY)* | after (ANY&!VERB | ING | THEN)* @ 's ANY*",
          "What phone do I have? Needs the photos off old {Nokia}",
          "What phone do I have? Needs a case for an old {Nokia}", is_firm=False),
    Frame("unclear", "(a | an | another) SUBJECT+ VERB&!THEN&!BE (Means | the)? @&!AMOUNT ANY* | ANY* that @&WHO",
          "What does the shop use? A rival shop uses {Zed}", "What does the shop use? The shop uses {Zed}"),
    Frame("mooted", "ANY* ((TALK&!TIE | in talks) (Means | to | for) Its @&!SHARED | @ (Means the)? TALK&!TIE | @ Its "
          "to try) ANY*",
          "Which bank do I use? Has a call with {Monzo}", "Which bank do I use? Has an account with {Monzo}"),
    *_PLAIN,
    # An ending that did not happen, or a past that goes on.
    Frame("unclear", "ANY* (NOT | PLAN | HEDGE&!asked | ASIDE&ED | decided_against | avoids | VERB about) "
          "(ANY&!VALUE&!NUM)* (END | SHED | CHANGE) (ANY&!than)* @ ANY* | ANY* @&SUBJECT ANY* (NOT | PLAN) "
          "(ANY&!VALUE)* (END | SHED) ANY* | (ANY&!NOT&!that&!than&!when)* (STAY (to | Means) | renewed | again | back "
          "(to | on) | still | to (JOIN | keep | STAY)) (ANY&!as)* @&THEN ANY* | (ANY&!NOT&!END)* @&THEN "
          "(ANY&!NOT&!ASIDE&!END)* (STAY&FREE | for good | ever since | returned (to | as)) ANY* | (ANY&!had)* (paid | "
          "Began) ANY* @ ANY* until _date ANY*",
          "Mara almost left {Oslo}", "Mara left {Oslo}"),
    Frame("past", "ANY* (END&VERB&THEN | was TOPIC&ED by | SHED&VERB&THEN&!finished | returned | gave DET | finished "
          "(with | DET | ING with) | set aside | (did | could) not (STAY | WORD&!CHANGE) | cut (up | off) | (had | "
          "decided | asked | chose | told) (Its | PRONOUN | SELF) to (END | SHED | REPLACE) | (since | by | PERIOD) "
          "Ending) (Parts | Means | from | ING | ONCE)* @ ANY* | after? Ending Its @ (ANY&!each&!every)* | ANY* "
          "(@&SUBJECT | @&THEN) (Parts | AUX | VERB | on)* (Ended | read only | used_to | no_longer | NOT STAY&ED | "
          "(declined | refused) to STAY | had to END | aside | behind) (ANY&!still)* | ANY* let Its @ Its (lapse | "
          "expire | go | run out) ANY*",
          "Mara is sorry that she abandoned the rain in {Oslo}", "Mara is a retired nurse in {Oslo}"),
    # The value's own phrase marks it as old, as the lesser side of a comparison, or as the source of a change.
    Frame("past", "(ANY* ((former | previous | ex | prior | original | earlier | legacy | leftover | ago PERIOD 's) "
          "(Kind | TIME)* (as | of | comma Its)? | (ED | ING | from | of | over | than | VERB&THEN ANY*) DET? old "
          "Kind* | old Kind* from) | DET? old Kind*) comma? NAME* @ ANY* | Ahead @ (BE Doer 's)? (former | previous | "
          "ex) ANY* | (ANY&!NOT)* ((used_to | no_longer | previously | formerly | no_more | originally | initially | "
          "started_out | former&SUBJECT | previous&SUBJECT) (ANY&!VALUE&!NOT)* | (WORD (Kind | TIME | per | more)* "
          "than | as WORD as | compared PREP | over what | Spell) (PRONOUN | AUX | ING | when)* (Means | under)? Parts "
          "| avoids Its) @ (ANY&!anything)* | ANY* NOT ANY* @ Nouns (anymore | any_more) ANY*",
          "Mara longs for her former city {Lisbon}", "Mara cycles in old {Lisbon}", is_firm=False),
    Frame("past", "((ANY* (Moved | moving | AGAIN&ED | AGAIN&ING | away | over | final Kind | refund | compensation) "
          "Its | ING | CHANGE&!S Its)? from | ANY* CHANGE off) Its @ ANY* | (ANY&!never)* (miss | misses) (Parts | "
          "from | Means)* @ ANY* | ANY* (off | out (of | from) | VERB&!BUY&!JOIN&!ACT Parts from) Its @&THEN ANY* | "
          "ANY* @&THEN ANY* (until | _span) ANY* | until ANY* @&THEN ANY*",
          "Mara shipped her books out of {Lisbon}", "Mara ships her books out of {Lisbon}", is_firm=False),
    Frame("mooted", "ANY* (Sways | VERB&THEN DET RELATIVE (a | an)) ANY* @ ANY* | ANY* (RELATIVE&!TOPIC 's Its "
          "@&!WHO&!SHARED | (WORD | NAME) (about | towards) Its @ | WEIGH over Its @ | @&SUBJECT (SUBJECT | VERB | ADV "
          "| DET | BE (on | Parts | to)*)* Sways | @&!AMOUNT&!SUBJECT ANY* (for&AWAY | for DET RELATIVE | wish | "
          "RELATIVE&!TOPIC 's) | @ (ANY&!as&!that)* (HEDGE&!/&!or&!claims&!plus&!possible | _span | until _date | next "
          "TIME&!day | soon | tomorrow | too WORD)) ANY*", "Mara has questions about {Oslo}", "Mara sketches {Oslo}"),
    # The subject may be someone else, the value is only described or reported, or the verb may be an adjective.
    Frame("unclear", "Open ((Doer 's | DET&!the) (WORD&!NOW)+ ADV* (BE (a | an | ASKED&ING | STATE) | ASKED&S | "
          "TASTE&S) | FREE* RIVAL&SUBJECT&!NUM) ANY* @&!THEN ANY* | Open (Doer 's | DET&!the) (WORD&!NOW)+ ADV* USE&S "
          "ANY* @&!OURS ANY* | Doer 's WORD+ BE Ahead @&WHO ANY* | ANY* @&!WHO&!THEN Kind? BE (a | an) ANY* | "
          "(ANY&!VERB)* REPORT&VERB&THEN&!TOPIC (ANY&!VERB&!at)* @&!SUBJECT ANY* | ANY* (Began (a | an) Kind+ to | "
          "reached out to) Its @&!SHARED&!AMOUNT ANY* | ED&!AUX&!TIE&!JOIN&!BEGIN&!BUY&!went&!made @ Kind*",
          "Mara's coach lives in {Oslo}", "Mara's home is in {Oslo}"),
    Frame("story", "ANY* had ADV* Began Path @ ANY*",
          "Which bank do I use? Had signed up with {Monzo}",
          "Which bank do I use? Signed up with {Monzo}", is_firm=False),
    Frame("began", "ANY* (Began | (finished | completed) (ING | Its (CHANGE | BEGIN)) | VERB&THEN Parts ((up | down | "
          "forward | over) to | up_to) | DET&!the&!a new | new TIE | first (Kind | PERIOD)+ (at | with) | (just | has "
          "since) VERB&THEN | CHANGE to) Path comma? @&!SUBJECT ANY* | ((ANY&!when)* (went | got | made) | new) @ ANY* "
          "| ANY* (had Its @ Its BEGIN&ED | cut Parts (to | into) Its @ | @ BEGIN&ED TIE | @&SUBJECT (SUBJECT | AUX | "
          "ADV)* (JOIN&ED&!reached | REPLACE&ED | (was | been) BEGIN&ED | BUY&ED | arrived | moved (in | into))) ANY*",
          "Which editor does Mara use? She went for {Zed}", "Which editor does Mara use? She looked at {Zed}"),
    # A participle with no verb of its own has no tense.
    Frame("event", "(ED&!AUX (with | by) | (ANY&!VERB)* ED&!THEN by | (ANY&!VERB&!PERSON&!SOMEONE)+ (ACT&ED Means | "
          "ED&!AUX&TIE with | (named | called) →?)) Ahead @ Kind*",
          "Who audits us? We -- audited_by -- {Mazars}", "Who audits us? We were audited by {Mazars}"),
    Frame("past", "ANY* (Lasted (ANY&!VERB)* @&THEN&!SUBJECT | Long ANY* @&THEN | @&THEN ANY* Long) ANY* | ANY* "
          "@&THEN&SUBJECT (ANY&!VERB)* Lasted (ANY&!VERB)*",
          "Mara had a flat in {Lisbon}", "Mara has a flat in {Lisbon}", is_firm=False),
    Frame("event", "ANY* (@&SUBJECT (VERB | in | on | firm)+ as TIE | (VERB Its (up | down | out)? (to | into | onto) "
          "Ahead | VERB&!AUX DET TOPIC Means) @&THEN | @&THEN (ANY* NOW | as? (her | his | their | my | our) (TIE | "
          "PLAIN | ADV))) ANY*",
          "Mara headed to {Oslo}", "Mara sketched {Oslo}"),
    Frame("story", "ANY* @&THEN ANY* | ((after | before | due_to | because | having | prior_to | once) (ANY&!VERB | "
          "ING | been | being ED)* | ANY* (from DET? time (in | at) | following | since) (ANY&!VERB&!_date)*) @ "
          "(ANY&!VERB | THEN)*",
          "Mara sketched {Oslo}", "Mara sketches {Oslo}", is_firm=False),
    Frame("unclear", "ANY* (END&VERB | SHED&ING | to END | ONCE&!old&!history) ANY* @ ANY*",
          "Which bank do I use? Is leaving the branch of {Monzo}", "Which bank do I use? Is with {Monzo}"),
    Frame("held", "ANY* (ING&VERB&!TIE Its @&!ONGOING | (DET | 's | VERB) Kind* (WORD&!S | NAME) of Its @ | @&SUBJECT "
          "| (OFF&VERB&!HOME | VERB ANY* to (WORD&!S | JOIN | BEGIN | ACT)) ANY* @ | @ Its to (USE | #) | VERB&!BE "
          "@&WHO 's | VERB&!USE&!AUX&!ACT&!TOPIC DET? @ (WORD | DET)) ANY* | (the Its | (while | when) (ANY&!VERB)*) @ "
          "(ANY&!VERB)*",
          "Who is our photographer? {Anouk} is photographing it", "Who is our baker? We buy from {Anouk}"),
    Frame("habit", "ANY* @&VALUE ANY*",
          "Which editor does Mara use? Her drafts go to {Zed}", "Which editor does Mara use? She is testing {Zed}"),
)

# What a heading, a key or a column's title says of the values under it.
LABELS = (
    Frame("unclear", "to do | todo", "To do", "Done"),
    Frame("fits", "(Filler | TOPIC | PERSON | would | will | conclusion | Which+ TOPIC)*", "Current city", "Office"),
    Frame("other", "Another FREE*", "Her sister", "Her city"),
    Frame("past", "(FREE* (ONCE | UNTIL | END | CHANGE&ED from))+ FREE*", "Previous city", "Never left"),
    Frame("strange", "FREE*", "Profile", "Wishes and plans"),
)

# What a clause that names no value does to the values beside it. One that fits no frame may be about anything.
ASIDES = (
    Frame("declines", "(Known | TOPIC | NAME)* ((NOT | unable | impossible | insufficient) (Known | TOPIC | WORD)? "
          "Known* (KNOW | SOURCE) | nothing (PREP | KNOW) | NOT (have | got) (your | that | this) | i can not | "
          "UNKNOWN) ANY* | Known* NOT (have | got) it",
          "I have no record of that", "I have a record of that"),
    Frame("ended", "(Echo | LINKS | AUX | ED&TOPIC | FIRST)* (ONCE | UNTIL | END&ED) (ONCE | TIME | NUM | PREP | PLAIN "
          "| ADV | TOPIC&!PERSON | true)* | valid from? _span | (LINKS | it | that | this)* (was | were | did) before?",
          "until 2022", "since 2022"),
    Frame("harmless", "no | (Filler | PERSON | SOMEONE&SELF)*", "Based on your notes", "Based on a rumour"),
    Frame("harmless", "LINKS* Echo* (CHANGE&ED | JOIN&ED) (there | PREP&!to | ADV&!again&!since&!later)* TIME+ | "
          "LINKS? (not | previously | formerly | instead_of | rather_than | (Echo | having)* CHANGE&ED there? from) "
          "PREP? DET? NAME+ (PREP | TIME)*", "She moved there in May", "She moved to Bergen in May"),
    Frame("harmless", "Offers | ((would | do) you (like | want) | (is there)? anything else | (i am)? happy to help | "
          "hope (this | that) helps) ANY*", "Let me know if that changes", "Let me check"),
    Frame("rival", "(Link | before)* Who? (AUX&!PAST | ADV)* (ASKED&!USE&!PAST&!PERSON | settling) (in | at) NAME+ "
          "(PREP | TIME)*",
          "She lives in Bergen", "She works in Bergen"),
    Frame("undoes", "LINKS* Echo* (NOW | NEWER | CHANGE&ED) (Echo | CHANGE&ED | JOIN&ED | back)* (NAME | NUM) (NAME | "
          "NUM | TOPIC | TIME | GRAMMAR)* | Link* Who? BE&!PAST ADV* WORD now",
          "She is now in Bergen", "She now keeps bees"),
    Frame("undoes", "Empty* (Sign | ONCE | PLAN) Empty* | WORD WORD? (NOT | ONCE | HEDGE) WORD? | ANY* RETRACTS ANY* | "
          "ANY* (ED back | reverted) (TIME | PREP)*",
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
    Frame("stated", "Named (REPORT that? PRONOUN)? (AUX&!BE | ADV | NOW)* (ASKED&!PERSON | TOPIC&!ED | BE ASKED&ING) "
          "Object Where",
          "{Mara} keeps bees", "{Mara} keeps goats"),
    Frame("stated", "Named ((has | owns) DET? ASKED+ | BE the (one | person))",
          "{Mara} owns bees", "{Mara} fears bees"),
    Frame("stated", "Open PLAIN? @&WHO_IS NAME? AUX+ Object ASKED Where",
          "Who is the vet? {Mara} is the vet", "Who called the vet? {Mara} is the vet"),
    Frame("stated", "Open (Echo | AUX | # | SAID)* (ASKED&ED (Echo | # | SAID)* by | ASKED (Echo | #)* (is | was) "
          "PLAIN? | ASKED (belong | belongs) to) @ Tail",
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
    Frame("unclear", "ANY* @ BE (my | your | her | his | their) RANK WORD ANY* | ANY* RANK&!NEXT (in | on | by | for) "
          "DET? (WORD | PLAIN)+", "{Oslo} is her second home", "{Oslo} was second"),
    Frame("unclear", "Another (ANY&!VALUE)* (ASKED | AUX) ANY* @ ANY* | ANY* REPORT DET? @ FIRST ANY*",
          "You mentioned the {kayak} first", "You bought the {kayak} first"),
    Frame("denied", "LINKS? not Side @ Side", "not the {tent}", "not before the {tent}"),
    Frame("before", "(ANY* # Side)? (before | prior_to | (earlier | older) than | preceded | ahead of) Side @ Side",
          "before the {tent}", "before the trip that was not to the {tent}"),
    Frame("after", "(ANY* # Side)? (after | having | leaving | preceded_by | (later | newer) than | followed) "
          "(FREE&!RANK&!#&!PERIOD | END)* @ Side (# Side)?",
          "after she left {Oslo}", "after two years she moved to {Oslo}"),
    Frame("first", "Own (FIRST | (began | started) (with | in) @ | the (earlier | older) | (happened | came) earlier) "
          "More",
          "The {kayak} came first", "The {kayak} may have come first"),
    Frame("second", "Own second More", "{Oslo} was second", "{Oslo} was not second"),
    Frame("third", "Own third More", "{Oslo} was third", "{Oslo} was not third"),
    Frame("last", "Own NEXT? (LAST | (finished | ended) with | the (later | newer)) More",
          "and finally {Bergen}", "{Bergen} last year"),
    Frame("next", "(Own (NEXT | after (NUM | DET | few)+ PERIOD | moved on | followed) | ANY* # Side →) (NEXT | Side) "
          "@? Side (NEXT ANY*)? | Side (from | left) Side # Side (to | for) Side @ Side",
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
