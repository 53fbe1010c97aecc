"""English word lists, and the patterns built from them. Words are in lower case unless a docstring says otherwise."""

import re
from collections.abc import Iterable
from functools import cache

from fadco_core.text.english import load_word_list


def join_alternatives(*word_lists: Iterable[str]) -> str:
    """Return a non-capturing regular expression group that matches any of the words, longest first."""
    words = sorted({word for word_list in word_lists for word in word_list}, key=lambda word: (-len(word), word))
    return f"(?:{'|'.join(map(re.escape, words))})"


def compile_word_pattern(*word_lists: Iterable[str], flags: re.RegexFlag = re.IGNORECASE) -> re.Pattern[str]:
    """Compile a pattern that matches any of the words between word boundaries."""
    return re.compile(rf"\b{join_alternatives(*word_lists)}\b", flags)


@cache
def get_stop_words() -> frozenset[str]:
    """Return the words that retrieval and overlap measures ignore."""
    return load_word_list("stop_words") | {"s", "t", "d", "ll", "ve", "said", "says", "mr", "mrs", "ms"}


def _split_words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Pronouns
GENDERED_SUBJECT_PRONOUNS = _split_words("he she")
GENDERED_PRONOUNS = GENDERED_SUBJECT_PRONOUNS | _split_words("his her")
PERSONAL_SUBJECT_PRONOUNS = GENDERED_SUBJECT_PRONOUNS | {"they"}
SUBJECT_PRONOUNS = PERSONAL_SUBJECT_PRONOUNS | {"it"}
POSSESSIVE_PRONOUNS = _split_words("his her its their")
THIRD_PERSON_PRONOUNS = SUBJECT_PRONOUNS | POSSESSIVE_PRONOUNS | _split_words("him them")
DEMONSTRATIVES = _split_words("this that these those")
RELATIVE_PRONOUNS = _split_words("who which whose where")
QUESTION_WORDS = _split_words("what who where when why how")
FIRST_PERSON_PATTERN = re.compile(r"(?<!War |ype )(?<![Pp]hase )\bI(?![-.\w])|\b(?:[MmWw]e|[Mm]y|[Oo]ur|[Yy]our?)\b")
"""A pronoun whose referent depends on who is speaking."""
PRONOUN_PATTERN = compile_word_pattern(THIRD_PERSON_PRONOUNS)

# Negation
NEGATIONS = _split_words("no not never")
NEGATIVE_QUANTIFIERS = _split_words("no nor nobody nothing none")
FALSITY_PATTERN = re.compile(
    r"\b(?:false|untrue|incorrect|inaccurate|wrong|myth|misconception|hoax|fabricat|debunk|disprov|refut|retract"
    r"|unfounded|baseless|opposite is|never happened|a lie\b)|(?:\bnot|n['’]t|\bnone of \w+ \w+) (?:true|correct|so)\b",
    re.IGNORECASE,
)
TRUTH_NOUN_PATTERN = re.compile(r"\b(?:facts?(?![ -]check)|truths?|reality|evidence)\b", re.IGNORECASE)
CORRECTION_PATTERN = compile_word_pattern(
    "in fact, in reality, in truth, actually, but, however, instead, fact, reality, truth, the fact, the reality, "
    "the truth, false, wrong, not true, not so".split(", ")
)
"""At the start of a sentence, introduces the truth after a myth."""
BELIEF_PATTERN = re.compile(r"\b(?:believe|belief|think|thought|assum|claim|rumou?r|fallac)", re.IGNORECASE)
NONFACTUAL_PATTERN = re.compile(
    r"\b(?:(?:if|unless|whether|none|nobody|without|cannot)\b|suppos|hypothe|den[iy]|alleg|doubt|disput|reject|exclu"
    r"|unverified|unconfirmed|unproven|out of scope|goal|target|fiction)",
    re.IGNORECASE,
)
"""In a heading or a lead-in, a word under which the source may not assert what follows."""
_STATEMENT_NOUN = r"(?:claim|statement|story|rumou?r|report|allegation|account|opposite)s?"
STATEMENT_ANAPHOR_PATTERN = re.compile(
    rf"^(?!.*(?:\w that (?!is|was|{_STATEMENT_NOUN})|\b{_STATEMENT_NOUN} (?:of|about)\b))"
    rf"(?:\w+(?: \w+)?\W*$|(?:.*(?:,|\bbut|\bexcept|\bof) )?(?:this|that|these|it)\b"
    rf"|.*\b(?:the|this|that|these) {_STATEMENT_NOUN})",
    re.IGNORECASE,
)
"""A sentence about the previous statement, such as "False." or "That claim is false.", and not about one of its own."""
NEGATION_PATTERN = re.compile(rf"\b{join_alternatives(NEGATIONS)}\b|n['’]t\b", re.IGNORECASE)

# Verbs
_BASIC_SPEECH_VERBS = _split_words("said says told wrote")
SPEECH_VERBS = _BASIC_SPEECH_VERBS | _split_words("tells writes added adds")
ANNOUNCEMENT_VERBS = _split_words("announced confirmed estimated reported reports stated")
SPEECH_VERB_PATTERN = compile_word_pattern(SPEECH_VERBS, flags=re.NOFLAG)
REPORTED_SPEECH_CUES = _BASIC_SPEECH_VERBS | _split_words("warned reads asked") | {"according to"}
"""Expressions that mark a sentence as reporting a notice rather than being one."""
REPORTING_CLAUSE_WORDS = (SPEECH_VERBS - {"tells"}) | _split_words("about are asked follows is that was were")
"""Words that mark the text before a colon as a clause rather than a speaker's name."""
AUXILIARY_VERBS = _split_words(
    "am is are was were has have had do does did will would can cannot could may might must shall should"
)
IRREGULAR_PAST_VERBS = _split_words(
    "ate became beat began bit blew bought broke brought built came caught chose cost cut dealt did drew drove fed "
    "fell felt fled flew fought found gave got grew heard held hid hit hung hurt kept knew laid led left let lost made "
    "meant met paid put quit ran read rode rose said sang sank sat saw sent set shook shot shut slept sold sought "
    "spent split spoke spread stole stood struck swept swore taught thought threw told took went withdrew woke won "
    "wore wrote"
)
COMMON_BASE_VERBS = _split_words(
    "accuse add admit agree allege allow announce appear argue ask become begin believe bring come compare consider "
    "contain continue deny describe expect explain feel find follow get give go happen help hold include indicate "
    "insist introduce involve keep know leave live look make mean need offer predict present propose provide remain "
    "require reveal say see seek seem show sound suggest take tell think try turn urge use want warn write"
)
NOUN_LIKE_VERBS = _split_words("call claim face feature hope lead note plan play point report run start work")
"""Verbs whose base form is more often a noun."""

# Clause boundaries
SUSPENDED_HYPHEN_CONJUNCTIONS = _split_words("and or")
COORDINATING_CONJUNCTIONS = SUSPENDED_HYPHEN_CONJUNCTIONS | {"but"}
CONTRASTIVE_CONJUNCTIONS = _split_words("while although though")
CONDITIONAL_CONJUNCTIONS = _split_words("if unless whether")
SUBORDINATING_CONJUNCTIONS = CONTRASTIVE_CONJUNCTIONS | _split_words("if when because after before as since")
COMPLEMENTIZERS = _split_words("that if when while because whether after")
"""Words that introduce an embedded clause without a comma."""
CLAUSE_CONNECTIVES = _split_words("and but that after while because when who which")
"""Words at which two clauses can be joined."""
PREPOSITIONS = _split_words("in of on at to for by with from")
SENTENCE_STARTERS = _split_words(
    "The A An He She It They We I His Her Their But However This That These Those There Meanwhile"
)
"""Capitalized words that start a sentence rather than continue a name."""
NONFINAL_WORDS = CONDITIONAL_CONJUNCTIONS | _split_words(
    "a an the and or but nor that because although than of its their whose"
)
"""Words that end neither a sentence nor a heading."""
RARELY_FINAL_WORDS = _split_words(
    "to for in on at by with from as about against into between after before when while where who which is are was "
    "were be been has have had not no never say says said told claim claims claimed deny denies denied allege alleges "
    "alleged believe believes believed think thinks thought suggest suggests suggested doubt doubts doubted evidence "
    "proof sign indication"
)
"""Words that usually have a complement, but can end a heading such as "What to look for"."""

# Content selection
FIRST_PERSON_PRONOUNS = _split_words("i me my we us our")
PERSON_NOUNS = _split_words(
    "man woman boy girl teen teenager child baby mother father mom dad wife husband son daughter brother sister judge "
    "deputy officer doctor driver student teacher suspect victim official president minister author mayor senator "
    "coach actor actress singer spokesman spokeswoman owner manager customer patient who"
)
REMOVABLE_CONNECTIVES = _split_words(
    "but and also yet however still meanwhile moreover furthermore nevertheless nonetheless additionally indeed plus"
)
"""Connectives without which a sentence asserts the same."""
LEADING_CONNECTIVE_PATTERN = re.compile(
    rf"(?:(?:But|And|Yet)(?! for | another),?|(?i:{join_alternatives(REMOVABLE_CONNECTIVES)}|in addition|in fact),) "
)
"""Matches such a connective at the start of a sentence, unlike "Still water" and "But for the rain"."""
ANAPHORIC_OPENERS = _split_words(
    "then so instead therefore thus hence otherwise consequently later afterward afterwards likewise similarly nor "
    "or because which such both neither either another other others yes here"
)
"""Words that, at the start of a sentence, refer to the previous one."""
FILLER_WORDS = _split_words("um uh uhm erm er hmm mm mm-hmm uh-huh ah eh")
DISCOURSE_MARKERS = _split_words("so well okay ok right alright yeah oh and but now anyway like")
"""Words that open a spoken sentence and add nothing to it."""
QUERY_INSTRUCTION_WORDS = _split_words(
    "summarize summarise summary describe explain list tell discuss discussion discussed talk think thought opinion "
    "view mention conclude conclusion happen regard concerning main key point overall general topic detail "
    "decide decided decision information document article report source text meeting group team"
)
"""Words of a query that state the task rather than its subject."""

# Titles and abbreviations, without their periods
COURTESY_TITLES = _split_words("mr mrs ms")
TITLES = COURTESY_TITLES | _split_words("dr prof sen rep gov")
NAME_AFFIXES = TITLES | _split_words("sir dame lord lady gen st jr sr inc ltd co corp")
"""Words that a name may have or lack and still denote the same entity."""
NONFINAL_ABBREVIATIONS = TITLES | _split_words("st gen sens reps govs sgt lt col capt vs v e.g i.e")
"""Abbreviations that never end a sentence."""
EXTRA_ABBREVIATIONS = _split_words(
    "sgt lt col capt cpl pvt maj det cmdr supt sr fr atty dept univ ave blvd rd ft approx est etc fig eq al"
    " dep asst assoc natl assn intl govt secy treas brig adm spc pfc hon hwy"
)
"""Abbreviations that spaCy's tokenizer exceptions lack."""
AMBIGUOUS_ABBREVIATIONS = _split_words("ill mass miss ore wash pa la mo ark del id ind a am")
"""Abbreviations that, in lower case, are more often ordinary words."""

# Numbers and dates
_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
).split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split()
NUMBER_WORDS = (
    {word: value for value, word in enumerate(_UNITS)}
    | {f"{word}th": value for value, word in enumerate(_UNITS) if value > 12}
    | {word: value for value, word in enumerate(_ORDINALS, start=1)}
    | {word: 10 * value for value, word in enumerate(_TENS, start=2)}
    | {f"{word[:-1]}ieth": 10 * value for value, word in enumerate(_TENS, start=2)}
)
CARDINAL_WORDS = frozenset([*_UNITS, *_TENS])
FRACTION_WORDS = {"half": 1 / 2, "third": 1 / 3, "quarter": 1 / 4, "fifth": 1 / 5, "tenth": 1 / 10}
SCALE_SUFFIXES = {"k": "thousand", "m": "million", "mn": "million", "b": "billion", "bn": "billion", "tn": "trillion"}
NUMBER_SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
MONTHS = "january february march april may june july august september october november december".split()
MONTH_ABBREVIATIONS = {month[:3]: month for month in MONTHS} | {"sept": "september"}
WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()
TIME_UNITS = "minute hour day week weekend month year season decade century".split()
LOWER_BOUND_QUALIFIERS = frozenset("more than, over, just over, at least, above, upwards of, in excess of".split(", "))
UPPER_BOUND_QUALIFIERS = frozenset(
    "nearly, almost, under, just under, less than, fewer than, no more than, at most, up to, as many as".split(", ")
)
ROUNDING_QUALIFIERS = frozenset("about, around, roughly, approximately, some, an estimated, close to".split(", "))
DECREASE_PATTERN = re.compile(
    r"\b(?:below|minus|negative|under|down|lower|less|fewer|f[ae]ll|drop|declin|decreas|reduc|cut|los[set]|deficit|shr[aiu]nk"
    r"|contract|slump|slid|slip|dip|plung|plummet|tumbl|s[aiu]nk|shed|weak|worse|off\b)",
    re.IGNORECASE,
)
"""A word that can stand for a minus sign."""
APPROXIMATION_PATTERN = re.compile(
    r"\b(?:least|most|than|about|around|nearly|almost|over|under|roughly|some|estimated|approximately|up to|as \w+ as"
    r"|between|top)\W+(?:\w+\W+)?$",
    re.IGNORECASE,
)
"""Matches the end of the text that precedes an approximate number."""

# Hyphenated compounds
COMPOUND_STARTS = _split_words(
    "all best cross eighty fifty forty full half high ill long low ninety non self seventy short sixty so third "
    "thirty three twenty two well"
)
COMPOUND_ENDS = _split_words(
    "based class driven free friendly known level made old owned quarter related scale specific term year"
)

# Web page navigation
PAGE_CONTROL_WORDS = _split_words("menu share tweet subscribe login print comments close follow sponsored")
PAGE_SECTION_WORDS = _split_words(
    "home news sport sports world business politics opinion entertainment lifestyle weather video videos photos search "
    "more contact about us sign log in up email facebook twitter google pinterest linkedin reddit whatsapp on via "
    "this"
)

# Transcripts and email
FIELD_WORDS = _split_words(
    "abstract action actions address advice agenda allergies also am amount answer assessment attendees author "
    "background budget caption category cause caution charges con conclusion conclusions cons contact context "
    "correction cost credit date deadline debug decision decisions deliverables description details diagnosis diet "
    "disclaimer discussion dosage dose due duration earlier edit email error example exclusive fact features findings "
    "fix from goal history impact important info ingredients instructions introduction issue item items line link "
    "location medication medications method methods more myth name nb note notes notice objective option outcome "
    "overview owner participants passage phone photo photos plan pm present previously price priority pro problem "
    "pros ps purpose question re read reason recommendation recommendations related reminder report requirements "
    "result results risk risks schedule scope see sent solution source sources status step steps subject summary "
    "symptoms tags time timeline tip title to todo topic total treatment type update updated updates version video "
    "warn warning watch"
)
"""Words that end the label of a `Label: value` field."""
AMBIGUOUS_FIELD_WORDS = _split_words("am pm price read")
"""Members of `FIELD_WORDS` that can also end a speaker label of several words."""
CONVERSATIONAL_WORDS = _split_words(
    "i'm i'll we you your my me our let's let’s yeah yes okay ok hi hello thanks sure sorry uh um"
)
SPEAKER_ROLES = _split_words("interviewer moderator user assistant")
NUMBERED_SPEAKER_ROLES = _split_words("speaker person #person participant")
"""Roles that precede an identifier, as in "Speaker 2"."""
MESSAGE_METADATA_HEADERS = _split_words("date sent subject")
EMAIL_HEADERS = MESSAGE_METADATA_HEADERS | _split_words("from to cc bcc reply-to")

# Tables and lists
FORWARD_REFERENCE_WORDS = _split_words("following follows below")
TABLE_VALUE_NOUNS = _split_words("figures amounts values numbers prices")
TABLE_UNITS = _split_words("thousands millions billions percent euros dollars pounds usd eur gbp $ € £ %")

# Quotation marks
QUOTE_PATTERN = re.compile('["“”]')
OPENING_QUOTE_PATTERN = re.compile(r'“|(?<![^\s(—])"(?=\w)')
CLOSING_QUOTE_PATTERN = re.compile(r'”|(?<=\S)"(?!\w)')
