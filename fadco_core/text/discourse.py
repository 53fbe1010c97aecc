"""Separate what a sentence asserts from what only structures an answer or addresses its reader."""

import re
from functools import cache

from fadco_core.text.citation_markers import NAMED_NUMBERS
from fadco_core.text.lexicon import QUESTION_WORDS, get_stop_words, join_alternatives
from fadco_core.text.normalization import extract_terms, extract_words
from fadco_core.text.sentences import MAX_SENTENCE_CHARACTERS
from fadco_core.text.tagging import find_predicate, tag_words

_RETRIEVAL_NOUNS = "passage context excerpt".split()
"""Words that can only mean the text that an answer was written from."""
_TEXT_NOUNS = [*_RETRIEVAL_NOUNS, *"document text article transcript information report".split()]
_SOURCE_NOUNS = [*_TEXT_NOUNS, *"source material file thread note".split()]
_STRUCTURE_WORDS = (
    "summary summarize overview recap rundown breakdown outline digest abstract introduction conclusion background "
    "key main major core important notable essential brief short quick concise detailed general overall additional "
    "executive final bottom line point bullet takeaway highlight detail fact finding insight item list table section "
    "part step answer response question topic theme piece glance tl dr tldr word sentence paragraph version follow "
    "cover include describe discuss provide give base solely require miscellaneous"
).split()
"""Words that describe the answer itself, so that a label of only these says nothing about its subject."""
_CATEGORY_WORDS = (
    "issue problem risk status result outcome impact cause root action decision discussion resolution solution "
    "workaround investigation analysis outlook timeline date scope update change feature reason recommendation plan "
    "goal objective purpose method example lesson metric figure number event meeting concern challenge development "
    "fix bug task work people party area cost benefit review term"
).split()
"""Words that classify statements. They complete a fragment, as in "Cause: a migration", but add nothing to a clause."""
_MASS_NOUNS = ("work", "action", "information", "follow-up")
_PLEASANTRIES = (
    "sure|sure thing|certainly|of course|absolutely|okay|ok|alright|all right|got it|understood|no problem|hello|hi|hey"
    "|hi there|hello there|good (?:morning|afternoon|evening|luck)|thanks|thank you|many thanks|sorry|cheers|enjoy"
    "|(?:best|kind|warm) (?:regards|wishes)|regards|sincerely|you['’]re (?:very )?welcome|my pleasure|here you go"
    "|(?:that(?:['’]s| is) an? |what an? )?(?:very |really )?(?:good|great|excellent|interesting) (?:question|point)"
)
_RETRIEVED_TEXT, _TEXT, _SOURCE = (
    r"(?:(?:the|this|these|those|your|any of the|either) )?"
    r"(?:(?:provided|given|supplied|available|attached|above|source|retrieved|original) )*"
    rf"{join_alternatives(nouns)}s?(?: (?:you(?:['’]ve)? )?(?:provided|given|shared|above))?"
    for nouns in (_RETRIEVAL_NOUNS, _TEXT_NOUNS, _SOURCE_NOUNS)
)
_STATING_VERB = r"(?:say|state|mention|indicate|specif[yi]|discuss)"
_TEXT_VERB = rf"(?:{_STATING_VERB}|provide|give|address|cover)"
_SOURCE_VERB = rf"(?:{_TEXT_VERB}|contain|include|offer)"
_STATING_PARTICIPLE = r"(?:mentioned|stated|specified|clear)"
_REPORTING_PARTICIPLE = rf"(?:{_STATING_PARTICIPLE}|provided|given|found|covered|addressed|available)"
_INFORMATION = (
    r"(?:(?:an?|the|any|this|that|enough|sufficient|much|more|specific|further|explicit|direct|clear|relevant|additional"
    r"|other|such|necessary|requested|detailed|exact) )*"
    r"(?:information|mention|details?|specifics|answers?|reasons?|explanations?|indication)\b"
)
_MISSING_INFORMATION = rf"(?:no|not enough|insufficient) {_INFORMATION}"
_QUESTION_WORD = join_alternatives(QUESTION_WORDS, ["whether"])
_OMISSIONS = (
    (_SOURCE, _STATING_VERB),
    (_TEXT, _TEXT_VERB),
    (rf"(?:{_RETRIEVED_TEXT}|{NAMED_NUMBERS})", _SOURCE_VERB),
    (_SOURCE, rf"{_SOURCE_VERB}e?s? (?:{_INFORMATION}|(?=(?:anything (?:about|on)|{_QUESTION_WORD})\b))"),
)
"""Subjects, each with the predicates whose negation reports an omission. "The files do not contain malware" is none."""
_OMISSION = "|".join(
    rf"(?:{subject} (?:do|does|did)(?: not|n['’]t)|(?:none|neither) of {subject}) (?:\w+ly )?{predicate}"
    for subject, predicate in _OMISSIONS
)
_TOPIC = r"(?: (?:about|on|regarding|of|for|as to) [^,;:]{1,120}?)?"

_OPENING_FRAME = re.compile(
    rf"(?:{_PLEASANTRIES})(?:\s*[,!.—–-]+\s*|\W*$)|(?:great|perfect|best)(?:[!,]\s*$)"
    r"|(?:in (?:summary|short|conclusion|brief)|to (?:summari[sz]e|sum up|answer your question)), "
    rf"|(?:based (?:solely )?on|according to|as (?:stated|mentioned|noted) in) (?:{NAMED_NUMBERS}|{_SOURCE}), "
    rf"|(?:{NAMED_NUMBERS}|the (?:passage|text|document|article)s?) (?:also )?(?:say|state|mention|note)s? that "
    r"|according to (?:one|another) report, |did you know(?: that)? ",
    re.IGNORECASE,
)
_PRESENTATION = re.compile(
    r"(?:here|below|the following)(?:['’]s| is| are)\b|let(?: me|['’]s) (?:summari|break|walk|explain|look|go |dive)"
    rf"|(?:this|the above|the following) (?:summary|answer|list|table|overview) (?:is based|covers|summari|lists|shows)"
    rf"|I(?:['’]ll| will|['’]ve| have) (?:summari|reviewed|read|listed|outlined)|{_SOURCE} \w+s .*:$",
    re.IGNORECASE,
)
_OFFER = re.compile(
    r"(?:(?:if|should) you\b[^,]*, )?(?:please |just )?(?:let me know|ask away"
    r"|(?:feel free|(?:do not|don['’]t) hesitate) to (?:ask|reach|let)"
    r"|(?:I )?hope (?:this|that|it|the \w+) (?:\w+ )?(?:help|answer|clar|useful|is useful|what you)"
    r"|(?:(?:I(?:['’]m| am|['’]d be| would be) )?(?:happy|glad) (?:to|I could)|I can(?: also)?)"
    r" (?:help|assist|summari|explain|expand|shorten|elaborate|clarify|provide|answer)"
    r"|thank(?:s| you) for (?:asking|sharing|your|the question)|have a (?:great|good|nice) day)"
    r"|(?:hi|hello|hey|dear) \w+(?: \w+)?[,!]$",
    re.IGNORECASE,
)
_REFUSAL = re.compile(
    r"(?:(?:unfortunately|however|therefore|also|note that|I(?:['’]m| am) (?:sorry|afraid)|I apologi[sz]e),? )*(?:"
    rf"{_OMISSION}|{_SOURCE} {_STATING_VERB}e?s? nothing\b"
    rf"|{_SOURCE} {_SOURCE_VERB}e?s? (?:nothing (?:about|on|regarding)\b|{_MISSING_INFORMATION})"
    r"|I(?: am|['’]m| was)? (?:cannot|can['’]t|could not|couldn['’]t|unable to|not able to|do not|don['’]t|did not)"
    r" (?:find|answer|determine|tell|say|know|see any|help with|have (?:enough|any|access|that))|unable to answer"
    rf"|(?:there(?:['’]s| is| are| was) |(?=no mention)){_MISSING_INFORMATION}{_TOPIC}"
    rf"(?: {_REPORTING_PARTICIPLE})? in {_SOURCE}\b(?! of )"
    rf"|{_MISSING_INFORMATION}{_TOPIC} (?:is|are|was|were) {_REPORTING_PARTICIPLE} (?:in|by) {_SOURCE}\b(?! of )"
    rf"|{_INFORMATION}[^,;:]{{0,80}}(?:\bnot|n['’]t) (?:\w+ly )?{_REPORTING_PARTICIPLE} (?:in|by|from) {_SOURCE}\b"
    r"|[^,;:]{0,80}(?:\bnot|n['’]t) (?:\w+ly )?"
    rf"(?:{_STATING_PARTICIPLE} (?:in|by|from) {_SOURCE}|{_REPORTING_PARTICIPLE} (?:in|by|from) {_TEXT})\b"
    r"|I(?:['’]m| am) sorry\W*$)",
    re.IGNORECASE,
)
_CLAUSE_BREAK = re.compile(
    r"(?:[;:]|\s?[—–]|\s-)\s+|—|,?\s(?:but|because|although|though|whereas|given that|now that)\s"
    r"|,\s(?:and|so|as|yet)\s"
    r"|,\s(?=(?:which|who)\s)|(?<=[a-z])\s(?:proof|evidence|fact|news|confirmation) that\s"
)
_ADDED_CLAUSE_BREAK = re.compile(
    rf"{_CLAUSE_BREAK.pattern}|,?\s(?:however|nevertheless|nonetheless|(?:only|except) that),?\s"
    r"|,\s(?:while|since|still),?\s|(?:,|\sand)\s(?=(?:the|he|she|it|they)\s)"
)
"""The start of a clause that follows a courtesy or a refusal."""
_EMBEDDED_QUESTION = re.compile(r"\b(why|when|where|who|how(?! (?:many|much|long|often|far|old)\b)) (.+)")
QUALIFIER_PATTERN = re.compile(
    r"\b(?:if|unless|only|until|according|alleg\w+|claim\w*|accus\w+|sa(?:id|ys?)|reported\w*)\b", re.IGNORECASE
)
"""A word that limits or attributes the rest of its sentence, which would assert more without it."""
_SOURCE_NAME = re.compile(rf"://|\w\.[a-z]{{2,4}}\b|\b{join_alternatives(_SOURCE_NOUNS)}s?\b", re.IGNORECASE)
_TAG_QUESTION = re.compile(r", (?:right|correct|\w+n['’]t \w+)\?$", re.IGNORECASE)


def split_frame(sentence: str) -> tuple[str, str]:
    """Split `sentence` into its opening phrases, such as "Sure, according to the documents, ", and the rest."""
    position = 0
    while match := _OPENING_FRAME.match(sentence, position):
        position = match.end()
    return sentence[:position], sentence[position:]


def is_question(sentence: str) -> bool:
    """Return whether `sentence` asks something. "Did you know that…?" and "…, right?" assert it instead."""
    is_rhetorical = sentence.lower().startswith("did you know") or _TAG_QUESTION.search(sentence)
    if is_rhetorical or not sentence.endswith("?"):
        return False
    # A statement keeps its word order, even if it ends with a title such as "Who Framed Roger Rabbit?"
    has_subject_first = tag_words(sentence)[0].tag in ("DT", "NNP", "PRP") and has_predicate(sentence)
    return not has_subject_first or _CLAUSE_BREAK.search(sentence) is not None or ", " in sentence


def is_presentation(sentence: str) -> bool:
    """Return whether `sentence` announces the answer, as in "Here is a summary of the meeting:"."""
    return _PRESENTATION.match(split_frame(sentence)[1]) is not None


def extract_assertion(sentence: str) -> str | None:
    """Return the part of `sentence` that makes a claim, or `None` for a greeting, an offer, a question or a refusal.

    A clause that such a sentence adds, as in "The documents do not say why, but he resigned", is a claim. So is
    one that a refusal presupposes, as in "The documents do not say why he resigned".
    """
    frame, text = split_frame(sentence)
    if not any(character.isalnum() for character in text):
        return None
    if len(sentence) > MAX_SENTENCE_CHARACTERS:  # A table cell is not split into sentences.
        return sentence
    if is_question(sentence):
        statement = re.split(r"[;—]", text)[0]
        return statement.strip() if statement != text and has_predicate(statement) else None
    if not any(pattern.match(text) for pattern in (_PRESENTATION, _OFFER, _REFUSAL)):
        text = _TAG_QUESTION.sub(".", text)
        return text[0].upper() + text[1:].replace("?", ".") if frame else text
    for boundary in _ADDED_CLAUSE_BREAK.finditer(text):
        clause = text[boundary.end() :]
        is_relative = clause.startswith(("which ", "who "))
        is_content = ":" in boundary[0] or has_predicate(f"It {clause.partition(' ')[2]}" if is_relative else clause)
        if is_content and find_subject_terms(clause):
            assertion = text if is_relative else extract_assertion(clause)
            return assertion and assertion[0].upper() + assertion[1:]
    return _extract_presupposition(text)


def _extract_presupposition(text: str) -> str | None:
    """Return the clause that a question embedded in the refusal `text` takes as given, if there is one."""
    refusal = _REFUSAL.match(text)
    if not refusal or not (question := _EMBEDDED_QUESTION.search(text, refusal.end())):
        return None
    word, clause = question.groups()
    tags, has_figure = [token.tag for token in tag_words(clause)], any(map(str.isdigit, clause))
    if word == "who":
        return f"Someone {clause}" if has_figure else None
    is_presupposed = word == "why" or has_figure or "VBD" in tags
    return clause[0].upper() + clause[1:] if is_presupposed and has_predicate(clause) else None


def has_predicate(text: str) -> bool:
    """Return whether `text` is a clause or a headline, rather than a noun phrase such as "Topics discussed"."""
    tokens = tag_words(text)
    if (index := find_predicate(tokens)) is None:
        return False
    predicate = tokens[index]
    if predicate.tag in ("VBN", "VBD") and index == len(tokens) - 1:
        is_collective = tokens[index - 1].tag == "NNS" or tokens[index - 1].word.lower() in _MASS_NOUNS
        return not is_collective or bool(find_subject_terms(text[: predicate.start]))
    return predicate.tag != "NNS" or bool(find_subject_terms(text[predicate.end :]))  # Not "Product features list".


def is_headline(heading: str) -> bool:
    """Return whether `heading` asserts something: it has a predicate, an amount of money or a percentage."""
    tokens = tag_words(heading)
    words = [token for token in tokens if token.word[0].isalpha()]
    if not words or words[0].tag.startswith("W") or is_question(heading):  # As in "What was decided".
        return False
    return has_amount(heading) or (has_predicate(heading) and bool(find_subject_terms(heading)))


def has_amount(text: str) -> bool:
    """Return whether `text` has an amount of money or a percentage."""
    return any(token.word[0] in "$£€" or token.word[-1] == "%" for token in tag_words(text))


def is_title_case(text: str) -> bool:
    """Return whether `text` has several words of four or more letters, and all of them are capitalized."""
    words = re.findall(r"[^\W\d_]{4,}", text)
    return len(words) > 1 and all(word[0].isupper() for word in words)


def is_source_name(text: str) -> bool:
    """Return whether `text` may name a source: it is in title case, or has a URL, a file name or a source noun."""
    return is_title_case(text) or _SOURCE_NAME.search(text) is not None


def find_subject_terms(text: str) -> set[str]:
    """Return the terms of `text` that are about its subject: not structure words, nor categories such as "risks"."""
    return find_content_terms(text) - _get_terms(*_CATEGORY_WORDS)


def find_content_terms(text: str) -> set[str]:
    """Return the terms of `text`, without those that describe the answer, such as "key points" and "top 5"."""
    return set(extract_terms(extract_words(remove_counts(text)))) - _get_terms(*_STRUCTURE_WORDS, *_SOURCE_NOUNS)


def remove_counts(text: str) -> str:
    """Remove the numbers that count or order the answer's own parts, as in "2. Risks", "Step 3" and "100 words"."""
    return _get_count_pattern().sub("", text)


@cache
def _get_count_pattern() -> re.Pattern[str]:
    noun = rf"{join_alternatives(_STRUCTURE_WORDS, _SOURCE_NOUNS)}s?\b"
    count = r"(?:\d{1,3}|two|three|four|five|six|seven|eight|nine|ten)"
    return re.compile(
        rf"^\W*\d+(?:\.\d+)*[.)] |\b{count}(?=[ -]{noun})|\b(?:top|step|part|section|table) {count}\b", re.I
    )


@cache
def _get_terms(*words: str) -> frozenset[str]:
    return frozenset(extract_terms(list(words))) - get_stop_words()
