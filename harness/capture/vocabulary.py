"""The classes of words that frames are written in. `no_longer` is a phrase, which counts as one word."""

import re
from functools import lru_cache

from harness.text import stems
from harness.text.dates import MONTH_PATTERNS

# Words that hold a sentence together, and say nothing of their own.
_GRAMMAR = {
    "DET": "the a an my your his her their our its this these those der die dem das den la le el",
    "PREP": "in at on to for with of by as into onto under about around per via through à en em bei chez в",
    "BE": "is are am was were be been being remains ist est es está",
    "AUX": "is are am was were be been being remains has have had do does did ist est es está",
    "SELF": "i you we user me us",
    "PRONOUN": "she he they him them it that there sie er elle ella она он",
    "LINKS": "and but so yet while although though however whereas because due_to since then therefore thus hence who "
    "which where when after before having meaning given based_on according_to prior_to followed_by preceded_by",
    "ADV": "also already just still now then since later always again both all only very even too here yes today "
    "these_days at_the_moment right_now for_now so_far nowadays full_time part_time at_least up_to_date not_only "
    "currently presently recently mainly mostly primarily usually typically regularly daily weekly monthly annually "
    "annual officially fully probably likely definitely actually permanently successfully severely remotely "
    "exclusively everywhere entirely specifically confidently actively really clearly explicitly correctly directly "
    "everything most more most_recently after_that jetzt derzeit aktuell maintenant ahora сейчас",
    "SIGN": "'s from in_favor_of in_favour_of what how why whom whose many much any some can → §",
}
# Words that may change what a clause says of a value. They fit a frame only where it names them.
_CUES = {
    "NOT": "not no never neither nor none nothing nobody without non nicht nichts kein keine keinen nie niemals ne pas "
    "jamais nunca não nao niet geen ikke inte ej ei nem nie není değil tidak bukan không hindi δεν όχι не нет ні لا "
    "ليس לא नहीं",
    "ONCE": "previously formerly former previous prior old older originally original initially initial earlier once "
    "used_to no_longer anymore any_more any_longer no_more ex past at_first back_then at_the_time before_that "
    "before_this prior_to_that outdated out_of_date obsolete stale superseded expired archived archive deprecated née "
    "maiden started_out inactive historical history früher vorher zuvor ehemals damals veraltet alt statt anstatt "
    "bisher zuletzt dulu nicht_mehr avant auparavant autrefois anciennement antes anteriormente ya_no prima "
    "precedentemente vroeger voorheen eerder tidigare tidligere dawniej wcześniej eskiden önceden раньше ранее прежде",
    "UNTIL": "until till valid_to valid_until invalid_at up_to _span bis hasta jusqu fino até",
    "END": "left leaving leave leaves quit quitting stopped stop stopping sold sell selling cancelled canceled cancel "
    "dropped end ended ending resigned retired discontinued abandoned ditched gave_up given_up giving_up got_rid_of "
    "getting_rid_of traded_in fired laid_off let_go removed revoked outgrew outgrown decommissioned paused closed "
    "unsubscribed turned_off shut_down deactivated came_off come_off broke_up divorced cancelling canceling ditching "
    "retiring stepped_down moved_out phased_out wound_down written_off switched_off ran_out uninstalled terminated "
    "lapsed died scrapped ruled_out backed_out decided_against done_with",
    "HEDGE": "maybe perhaps possibly possible might may could should would whether either or / unclear unsure "
    "uncertain unknown unlikely doubt guess allegedly reportedly supposedly supposed rumour rumor claims claimed "
    "unconfirmed unverified barely impossible unable thought assuming hardly rarely wrong wrongly incorrect "
    "incorrectly false falsely untrue mistake mistaken mistakenly error typo myth lie lied joke joked joking temporary "
    "temporarily briefly trial fell_through lost returned stolen except anyone_but everyone_but anywhere_but "
    "anything_but everything_but nothing_but invalid irrelevant asked asks wonders forget forgot deleted only_in "
    "only_if for_example such_as vielleicht oder wohl vermutlich peut ou quizá quizás tal_vez forse talvez misschien "
    "kanske kanskje może belki возможно может или plus war waren gewohnt gelebt gearbeitet vécu habité vivió vivido "
    "wohnte lebte arbeitete hatte était habitait vivait era vivía estaba trabajaba morava viveva woonde var bodde был "
    "была было жил жила",
    "RETRACTS": "kidding scratch_that meant wait correction never_mind",
    "PLAN": "plans planning planned want wants wanted hope hopes hoping hoped intends intend aims consider considers "
    "considering considered thinking will going_to about_to would_like soon upcoming future tomorrow next someday "
    "needs_to need_to one_day goal target proposed wish wishes dream dreams almost nearly if unless suppose imagine "
    "hypothetically pretend interested evaluating exploring looking starting pending aiming geplant bald demnächst "
    "bientôt",
    "AWAY": "visit visits visited visiting trip holiday vacation born grew_up raised_in hometown misses miss",
    "ASIDE": "hates hate dislikes dislike avoid avoids refused refuses rejected declined turned_down recommended "
    "suggested advised offer offered applied interview interviewed tried similar curious researching comparing besides "
    "unlike than near next_to nähe près cerca nearest closest outside versus vs between against average everyone ideal "
    "option options candidate candidates consideration undecided waitlist shortlist wishlist try viewed viewing toured "
    "tested testing looked heard shortlisted failed customer client back first second third instead instead_of "
    "rather_than in_place_of as_opposed_to ←",
    "RELATIVE": "brother sister mother father son daughter parent parents child children kid kids dad mom mum wife "
    "husband spouse partner friend friends girlfriend boyfriend fiancé fiancée cousin aunt uncle niece nephew "
    "grandmother grandfather neighbour neighbor colleague colleagues coworker boss manager roommate flatmate flatmates "
    "teammate sibling twin dog cat someone somebody people assistant",
}
_OTHERS = {
    "NOW": "now currently current presently present today these_days at_the_moment right_now nowadays still new active",
    "NEWER": "latest newest newer recent recently most_recent most_recently updated update later then subsequently "
    "finally eventually actually",
    "TIME": "_date as_of last ago early late mid yesterday morning evening night spring summer autumn fall winter "
    "monday tuesday wednesday thursday friday saturday sunday weekend date dated time range few several couple present "
    "every each once_a twice weekday quarter back_in end_of",
    "MONTH": " ".join(MONTH_PATTERNS).replace("|", " ").replace("may", "May"),
    "NUM": "two three four five six seven eight nine ten eleven twelve twenty thirty hundred",
    "PERIOD": "minute minutes hour hours day days week weeks month months year years decade times",
    "PLAIN": "answer name named called value total count number amount status choice location place main primary own "
    "sole approximately roughly close_to different one pair type kind member members membership tier level set "
    "scheduled final correct standard default preferred dr mr mrs ms prof consists stands includes area size usual "
    "destination provider account subscription app tool model version",
    "MADE": "developed founded created invented designed composed directed painted",
    "STATUS": "ok okay done success successful null none nil undefined n_/_a found retrieved returned search relevant "
    "matches matching items following below see top complete query sure remember result hit hits",
    "GROUP": "team company organization organisation business agency startup firm lab household family customer "
    "everyone",
    "SOURCE": "§ session sessions excerpt excerpts conversation conversations chat chats message messages memory "
    "memories note notes record records entry entries source sources snippet snippets context information info data "
    "evidence references results fact facts details history summary",
    "CONCLUDES": "therefore thus hence consequently overall in_summary in_short in_conclusion to_summarize conclude so",
    "COURTESY": "sure thanks thank hi hello hmm ok okay great good question sorry apologies unfortunately afraid "
    "please congratulations well no_problem of_course last_i_heard as_far_as_i_know if_i_remember if_i_recall "
    "if_memory_serves",
    "ED": "ate beat became began begun bought broke broken brought built came caught cost chose chosen come_off cut "
    "did done drank drew driven drove fed fell felt flew forgotten found gave given gone got grew grown had heard held "
    "hit kept laid led left lent overtook overtaken shrank shrunk withdrawn thrown redone shook knew dealt swept hung "
    "shot bore dug hid lit rang sank slid spun stole swore woke blew froze cast sought fought sworn struck let_go lost "
    "made met outgrew outgrown paid put quit ran rebuilt reset rewritten rewrote rode rose said sang sat saw seen sent "
    "set_up shut slept sold spent spoke stood stuck swam taken taught threw told took tore torn was went were withdrew "
    "won wore worn wound written wrote",
    "TALK": "meeting call webinar tasting podcast newsletter brochure demo trial talk talked spoke keen negotiating "
    "waitlist shortlist",
    "UNIT": "mile miles km kilometres kilometers metres meters feet kg pounds percent",
    "STATE": "based located employed hosted insured married powered backed",
    "FIRST": "first firstly earliest oldest initially originally",
    "LAST": "last lastly latest newest freshest youngest final finally most_recent most_recently now current currently "
    "present",
    "NEXT": "then next later afterwards afterward subsequently thereafter after_that followed_by → dann danach puis "
    "ensuite luego poi затем потом",
    "RANK": "second third fourth fifth before after prior_to earlier previously formerly used_to before_that older "
    "newer than followed follows preceded preceded_by ahead together same already once nach vor après después dopo "
    "после до",
    "ORDER": "order sequence timeline chronological chronologically sorted unsorted ranked reverse reversed opposite "
    "backward backwards other_way",
    "KNOW": "know known tell told say said sure certain aware recall remember find found determine determined answer "
    "provide provided see confirm calculate give mention mentioned mentions specify specified share shared sharing "
    "stated recorded available saved stored contain include discussed come_up ring_a_bell idea knowledge anything "
    "enough indication reference file yet possible able unable impossible insufficient",
    "UNKNOWN": "unknown unspecified unavailable n_/_a unbekannt inconnu inconnue desconocido desconocida desconhecido "
    "sconosciuto onbekend okänt okänd ukjent ukendt tuntematon nieznany nieznane neznámé ismeretlen bilinmiyor "
    "неизвестно невідомо άγνωστο 不明 未知 不知道 不详 わかりません 分かりません 不明です 모름 모릅니다 알_수_없음 "
    "tidak_diketahui không_rõ không_biết غير_معروف keine_ahnung weiss_ich_nicht ich_weiss_es_nicht je_ne_sais_pas "
    "no_lo_sé no_sé não_sei non_lo_so не_знаю",
}
# These are known in all their forms.
_VERBS = {
    "USE": "use utilize utilise have own keep run rely",
    "ACT": "hold manage lead host deploy store track build write code program develop maintain operate support "
    "practice practise spend wear play order book keep run use carry serve handle stream ship subscribe contact prefer "
    "take",
    "CHANGE": "cutover conversion promotion emigrate move change relocate upgrade downgrade update migrate increase "
    "decrease reduce raise rename reschedule promote revise postpone switch shift transfer transition convert reassign "
    "correct lower push bump extend expand grow grew grown rise rose fell improve pivot adjust cut went_up gone_up "
    "went_down delay migration port rewrite rewrote rewritten rebuilt reset taper adjourn rotate trim double halve "
    "slip climb jump shrink shrank shrunk retitle remortgage relist consolidate defer rearrange rebook rebrand "
    "refinance amend boost upped slash scale turn cut_over",
    "JOIN": "join become became start begin began begun settle enrol enroll hire appoint sign signed_up choose chose "
    "chosen opt adopt prescribe subscribe took_up taken_up ended_up reach accept set_up went_live rolled_out installed "
    "launch went_with picked opened registered",
    "BEGIN": "enable retained released submit place elect select book order instruct engage commission commit "
    "standardise standardize fit deploy introduce implement enter declare assign allocate award grant approve admit "
    "diagnose agree name set land plant dye won rollout recruit nominate designate activate reimage repaint redo "
    "redone embrace took_on taken_on took_out cast_on put_on went_for gone_for gone_with decided_on wound_up locked_in "
    "stepped_into stepped_up brought_in brought_on",
    "SHED": "drop remove retire abandon ditch scrap dump discard dismiss sack withdraw withdrew withdrawn vacate "
    "donate rehome shelve axe dissolve demolish dismantle disconnect disable wipe expire finish graduate surrender "
    "forfeit sunset abolish discharge gave_notice cleared emptied ripped_out ripping_out ripping_up tore_out torn_out "
    "torn_down threw_out thrown_out gave_away given_away stood_down taken_out rolled_off stepped_back pulled_out "
    "set_aside handed_over handed_back went_off gone_off coming_off passed_away parted_ways split_up cut_out "
    "called_off fed_up",
    "WEIGH": "test try trial evaluate compare review research lean wait debate weigh eye browse quote doubt question "
    "worry request bookmark download demo pilot sample audition assess investigate experiment tempt refer claim appeal",
    "STAY": "stay remain continue retain renew resume return rejoin stick stuck again",
    "BUY": "buy purchase got acquire lease picked_up",
    "REPLACE": "replace supersede succeed unseat oust displace overtake overtook overtaken exchange swap trade "
    "traded_in took_over taken_over",
    "REPORT": "say tell mention note state indicate show report confirm share list record reference discuss suggests",
    "INFER": "conclude infer assume appear seem clear believe think know see understand recall remember determine",
}
# The commonest kinds of fact. If a prompt has one word of a kind, the others speak of the same thing.
_KINDS = {
    "WORK": "work employ employer employee job company firm role position title workplace",
    "HOME": "live reside residence resident lease home house flat apartment address city town based located wohnt "
    "wohne lebt habite vit vive mora woont bor_i живёт живет",
    "BOSS": "manager boss supervisor report",
    "TASTE": "like love enjoy prefer preference favourite favorite",
    "STUDY": "study learn attend student school university course major",
    "CAR": "drive ride car vehicle",
    "FOOD": "eat drink diet follow prefer cuisine food coffee tea",
    "HEALTH": "allergy allergic",
    "MEDICINE": "take medication medicine dose dosage",
    "CARE": "who see patient",
    "CLUB": "go works_out work_out train gym club attend member belong",
    "COST": "pay cost rent price fee",
    "LOVE": "boyfriend girlfriend partner relationship dating together",
    "KIDS": "kid child children",
    "SPEND": "spend budget",
    "START": "time start begin happen",
    "PAY": "earn salary make income raise",
}
CUES = frozenset(_CUES)
KINDS = frozenset(_KINDS)
# Scripts with no spaces, in which a negation, a past tense or a hedge is part of a longer word.
_UNSPACED_CUE = re.compile(
    "ない|ません|なかっ|でした|ていた|いました|かも|たぶん|多分|以前|昔|元|から|不|没|沒|未|曾"
    "|之前|过去|原来|可能|也许|或|아니|아님|아닙|않|예전|이전|아마|었|았|ไม่|เคย|อาจ"
)
_IRREGULAR = {
    **{"bought": "buy", "drove": "drive", "found": "find", "gave": "give", "given": "give", "goes": "go"},
    **{"kept": "keep", "led": "lead", "lent": "lend", "made": "make", "met": "meet", "ran": "run", "said": "say"},
    **{"sold": "sell", "told": "tell", "took": "take", "wrote": "write"},
    **{"dad": "father", "mom": "mother", "mum": "mother"},
}


def stem(word: str) -> str:
    """The word's stem. For the reader "bought" is a form of "buy" too, and "membership" of "member"."""
    return stems.stem(re.sub(r"(?<=\w{5})ships?$", "", _IRREGULAR.get(word, word)))


_BY_WORD = {name: frozenset(words.split()) for name, words in (_GRAMMAR | _CUES | _OTHERS).items()}
_LISTED = " ".join((_GRAMMAR | _CUES | _OTHERS | _VERBS | _KINDS).values()).split()
PHRASES = frozenset(word for word in _LISTED if "_" in word[1:])
_FORMS = {"ED": r"[a-z]+[^e_]ed", "ING": r"[a-z]*[aeiouy][a-z]*ing", "S": r"[a-z]+[^su]s", "NUM": r"\d.*"}
# "Rerouted" and "rebooked" tell of a change. "Received" and "removed" only happen to start that way.
_FORMS["AGAIN"] = r"re(?![jqv]|a[dcl]|c[eo][imrv]|f[eu]|g[ar]|l[ei][aev]|m[aeio][imnrv]|p[aelo][aiyr]|s[eiptu]|t[iu]).+"
_PHRASAL = {"END", "CHANGE", "JOIN", "BUY", "REPLACE", "BEGIN", "SHED"}  # "gave up" has the tense of "gave"
_WIDER = {"PERIOD": "TIME", "MONTH": "TIME", "FIRST": "RANK", "LAST": "RANK", "NEXT": "RANK"}


@lru_cache(maxsize=1)
def _by_stem() -> dict[str, frozenset[str]]:
    return {name: frozenset(map(stem, words.split())) for name, words in (_VERBS | _KINDS).items()}


@lru_cache(maxsize=65536)
def classes_of(word: str) -> frozenset[str]:
    """The classes that a lower-case word has whatever was asked. The word itself is one of them."""
    found = {name for name, words in _BY_WORD.items() if word in words}
    found |= {name for name, roots in _by_stem().items() if stem(word) in roots}
    found |= {name for name, form in _FORMS.items() if re.fullmatch(form, word)}
    found |= {"ED", "ING"} & classes_of(word.split("_")[0]) if word in PHRASES and found & _PHRASAL else set()
    found |= {"TIME"} if word.removesuffix("s") in _BY_WORD["TIME"] else set()
    found |= {wider for name, wider in _WIDER.items() if name in found}
    if _UNSPACED_CUE.search(word):
        found.add("HEDGE")
    if found & _GRAMMAR.keys():
        found = found - {"S", "ING"} | {"GRAMMAR"}
    return frozenset({word, *found})
