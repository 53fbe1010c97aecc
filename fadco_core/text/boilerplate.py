"""Detect text of the page around an article: consent notices, sign-up offers, captions, menus and archive notes.

A false positive loses content, so each pattern requires a fixed formula or an explicit marker, never a topic.
"""

import re

from fadco_core.text.lexicon import PAGE_CONTROL_WORDS, PAGE_SECTION_WORDS, REPORTED_SPEECH_CUES, compile_word_pattern

_NOTICE_PATTERNS = (
    # Instructions to the reader
    r"^\W*(?:please )?(?:sign up|subscribe)\b(?: \w+)? (?:for|to) .*\b(?:newsletters?|breaking news)\b",
    r"^\W*(?:please )?(?:sign up|subscribe|download)\b(?: \w+){0,2} our .*\b(?:alerts?|e-?mails?|channel|app)\b",
    r"^\W*follow (?!up\b)(?:\S+ ){0,5}(?:on |\S+: ?)(?:twitter|facebook|instagram)\b|^follow our .*\bcoverage\b",
    r"^\W*share this(?: (?:story|article|post|page|video)\b|\W*$)|^sign me up\W*$",
    r"^\W*(?:read|see|learn|watch|view) (?:more|also|next)(?:\W*$| ?:| (?:here|at \S+\.\w+)\b)",
    r"^\W*(?:read|learn) more (?:about|on|from)\b|^\W*related ?:",
    r"^\W*(?:photo )?(?:advertisement|skip ad)\W*$|^story highlights\b",
    r"^follow (?!up\b).{,40}\btwitter\.com/|^please sign (?:in|up)(?: here)?\W*$|\(opens in new window\)",
    r"\bplease (?:try again(?: later)?\W*$|enable (?:javascript|cookies)|re-enter\W*$|check your (?:email|inbox))",
    r"(?:^\W*|, |\bplease )click (?:here|prev|to share)\b|\bclick here\W*$",
    r"\bby (?:clicking|signing up|submitting your)\b.*\byou (?:agree|accept|consent)\b",
    r"\bcontinue reading the main story\b|^\W*continue reading(?: below)?\W*$|^thank you for (?:reading|registering)\b",
    r"\bstory continue[ds] below\b|\bskip (?:ad ×|to main content)",
    r"^(?:sign up )?you (?:can unsubscribe at any|(?:also )?agree to receive)\b",
    r"^you must (?:log in to continue|enter the characters)\b",
    # Notices
    r"^\W*we use cookies (?:to|on this|for|and (?:other|similar))\b",
    r"\b(?:agree to|accept|see|read) our (?:privacy policy|terms of (?:service|use))\b",
    r"\b(?:enable javascript|javascript is (?:disabled|required))\b.*\b(?:your browser|to watch)",
    r"\ball rights reserved\W*$|^this material may not be (?:published|reproduced)\b|\bnext to all of your comments\b",
    r"^\W*(?:©|copyright \W*\d{4}(?: \S+){0,5}$)",
    r"\bfor your personal, non-commercial use\b|\bpresentation-ready copies\b",
    r"\bcontributed to this (?:report|story|article)(?:\W*$| from\b)",
    r"^e-?mail (?:notifications are only sent|sign up)\b|^invalid email(?: address)?\W*$",
    r"^we(?: have|'ve)? sent (?:you )?a (?:verification|confirmation) email\b",
    r"^breaking news emails\b|\bdelivered weekday (?:mornings|evenings)\W*$",
    r"\b(?:news|stories|headlines|newsletter)\b.*\b(?:delivered|straight|directly) to your inbox\b",
    r"\bto stay up to date on the latest\b.*\bnews\b|\bwith a digital subscription\W*$",
    r"^this feature is not available right now|\bvideo has been rented\b|\binteractive transcript could not be\b",
    r"\blegacy twitter\b.*\byour\b|^watch queue\b|\btweet with a location\b|\byour tweet location history\b",
    r"\blocation(?: information)? to your tweets\b|\bto your website by copying\b",
    # The Internet Archive's descriptions of its crawls
    r"\bseed for (?:this crawl|wide\d)|^(?:this|these|focused|web wide) crawls? (?:was run|are|of|with)\b",
    r"\bcrawls? of (?:supported|outlinks)\b|\bthis set of crawl data\b|\bwayback machine after an embargo\b",
    r"\bdonating their crawl data\b|\bassociated with this crawl\b|\bseed list for this crawl\b",
    r"\bpages that are referenced are changed\b|\breferences to these archived\b|\bfix all broken links on the web\b",
    # Bylines and page controls
    r"^\W*(?:last )?(?:updated|posted|published):? \w+\.? \d\d?, 20\d\d,? (?:at )?\d\d?: ?\d\d(?: ?\S+){0,2}$",
    r"^by .{,40}\bstaff writer\W*$|\btext size - \+",
)
_CAPTION_PATTERNS = (
    r"^\W*(?:image copyright .*)?image caption\b|^image copyright(?: \S+){1,4}(?<!\.)$|^\W*(?:file )?photo ?:",
    r"\bin (?:this|a) (?:\S+ ){0,6}(?:file|handout) photo\b|^\W*file (?:- |photo of\b)|/file photo$",
    r"\bin this (?:\S+ ){0,5}photo(?:graph)? (?:provided|released)|\bthis (?:\S+ ){0,5}photo provided by .* shows\b",
    r"\( ?(?:ap|file|courtesy) photo\b|\( ?photo(?: ?[:/]| by\b| courtesy\b)|[(/] ?getty images ?\)",
    r"^\( ?(?:courtesy|[^)]*getty images)[^)]*\)\W*$|\( ?associated press ?\)\W*$",
    r"\benlarge this image\b|\btoggle caption\b|\bhide caption(?: \d| ?$)|^hide caption\b",
    r"(?: \( ?l ?\)|, (?:left|right|center),) .*\b(?:poses? (?:for|with)|speaks? during|is greeted)\b",
)
_NOTICE = re.compile("|".join(_NOTICE_PATTERNS))
_CAPTION = re.compile("|".join(_CAPTION_PATTERNS))
_REPORTED_SPEECH = compile_word_pattern(REPORTED_SPEECH_CUES, flags=re.NOFLAG)
_QUOTATION = re.compile(r'"[^"]*"|“[^“”]*”')
_LEADING_CONTROL = re.compile(
    r"(?:(?:photo )?advertisement\s+)?(?:continue reading the main story|story highlights)\s+"
    r"|(?:by .{,60}?)?(?:updated|posted|published):? \w+\.? \d\d?, 20\d\d,? (?:at )?\d\d?: ?\d\d ?[ap]m\s+(?=\w)",
    re.IGNORECASE,
)

_MIN_MENU_WORDS = 4
"""A line of section names alone needs this many words to be a menu. A shorter one may be a heading."""


def is_boilerplate(sentence: str) -> bool:
    """Return whether `sentence` contains page text. A sentence that quotes or reports a notice is content."""
    text = " ".join(sentence.lower().split())
    if _CAPTION.search(text) or _LEADING_CONTROL.match(text):
        return True
    return bool(_NOTICE.search(_QUOTATION.sub("quotation", text))) and not _REPORTED_SPEECH.search(text)


def measure_leading_control(sentence: str) -> int:
    """Return the length of a page control that scraping joined to the start of `sentence`, or 0."""
    match = _LEADING_CONTROL.match(sentence)
    return match.end() if match else 0


def is_navigation(line: str) -> bool:
    """Return whether `line` consists only of the labels of menus and sharing buttons."""
    words = re.findall(r"\w+", line.lower())
    if ":" in line or not PAGE_CONTROL_WORDS.union(PAGE_SECTION_WORDS).issuperset(words):
        return False
    return len(words) >= _MIN_MENU_WORDS or not PAGE_CONTROL_WORDS.isdisjoint(words)
