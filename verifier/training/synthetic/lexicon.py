"""Model-written word lists that fill the templates."""

from random import Random
from typing import NamedTuple


def split_phrases(text: str) -> list[str]:
    """Split a comma-separated list."""
    return [phrase.strip() for phrase in text.split(",")]


NAMES = """
    Abena Adrian Akira Alma Amir Anders Anita Bao Beatriz Bogdan Callum Camille Chidi Clara Dmitri Dora Eamon Edith
    Emeka Esme Fatima Felix Freya Gideon Greta Hamid Hannah Hugo Ines Isaac Jamal Jin Joanna Kaito Karin Kofi Lars
    Leila Lucia Malik Marek Maya Mohan Nina Noor Olga Omar Pablo Petra Rafael Ravi Ruth Sasha Selma Simon Sofia
    Tariq Thea Tomas Ursula Vera Viktor Wei Yusuf Zainab John Mary David Sarah Mike Emma Chris Kate Paul Laura
""".split()
SURNAMES = """
    Adeyemi Alvarez Andersson Bauer Bianchi Brennan Chaudhry Chen Costa Davies Demir Farouk Fischer Garcia Hansen
    Hoang Horvat Iyer Jansen Kim Kovacs Larsen Mbeki Mendoza Murphy Nakamura Novak Osei Park Petrov Rahman Reyes
    Rossi Sato Schmidt Silva Singh Smith Tanaka Taylor Vargas Walsh Weber Williams Young Zhang
""".split()
ROLES = split_phrases("""
    Accountant, Adviser, Applicant, Architect, Chairman, Consultant, Contractor, Customer, Dentist, Director,
    Dispatcher, Driver, Guest, Host, Inspector, Landlord, Mechanic, Moderator, Operator, Parent, Project Manager,
    Receptionist, Reporter, Researcher, Sales Rep, Secretary, Support Agent, Technician, Tenant, Therapist,
    Treasurer, User, Witness
""")
ORGANIZATIONS = """
    Aldermoor Belcrest Brightwell Corvane Dalmere Eastgate Farrow Glenmark Harlow Ironbark Juniper Kelso Lakeside
    Meridian Northam Oakridge Pinnacle Redfern Solace Thornton Upton Verity Westbrook Yardley Zenith Toronto Madrid
    Nairobi Seoul Chicago Europe Asia Canada Brazil
""".split()
OBJECTS = split_phrases("""
    the invoice, the contract, the budget, the proposal, the schedule, the agenda, the minutes, the design,
    the demo, the build, the dashboard, the migration script, the license, the shipment, the lab results,
    the prescription, the application, the tickets, the hotel room, the rental car, the catering order,
    the forecast, the audit report, the press release, the new policy, the permit, the user guide, the certificate,
    the router, the boiler, the roof, the training plan, the newsletter, the payroll file, the claim,
    the support plan, the warehouse lease, the onboarding flow, the API gateway, the search index, the mailing list,
    the prototype, the grant, the inventory, the logo, the spreadsheet, the security patch, the customer survey,
    the loan, the office move, the pilot program, the birthday present, the flight, the printer, the recording,
    the discount, the estimate
""")
FEATURES = split_phrases("""
    dark mode, offline sync, single sign-on, bulk editing, the audit log, PDF previews, two-factor login,
    the legacy importer, keyboard shortcuts, the v2 endpoint, calendar sharing, auto-save, the mobile widget,
    custom themes, video calls, the XML feed, role-based access, usage alerts, the plugin store, batch uploads,
    the old dashboard, voice search, gift cards, webhook retries, free parking, the night bus, weekend delivery,
    the loyalty program, paper billing, the staff canteen
""")
DEFECTS = split_phrases("""
    the crash on startup, the memory leak, slow search, the login loop, duplicate emails, the rounding error,
    missing thumbnails, the upload timeout, wrong time zones, the printing bug, lost drafts, the broken link,
    battery drain, the sync conflict, garbled exports, the flickering screen, the roof leak, the billing error
""")
METRICS = split_phrases("""
    revenue, profit, churn, headcount, turnover, the defect rate, attendance, web traffic, spending, the budget,
    unemployment, production, the wait time, membership, rent, the price, demand, debt, energy use, the dividend,
    uptime, enrollment, the margin, the ticket count, the average score, water use, exports, overtime,
    the population, the subscriber count
""")
TIMES = split_phrases("""
    by Friday, on Monday, tomorrow, next week, this afternoon, by the end of the month, before the launch, in June,
    tonight, on Wednesday, after lunch, by 5 pm, in September, next quarter, over the weekend
""")
_REGULAR_VERBS = """
    accept adopt announce appoint approve archive arrange authorize cancel change check close collect complete
    confirm create delete deliver deploy draft edit expand extend file finalize finish fix fund inspect install
    introduce launch merge migrate move open order organize postpone prepare present print publish raise receive
    reduce reject release remove renew repair replace request reserve resolve restore return review revise schedule
    share sign start suspend test translate update upgrade upload
""".split()
_IRREGULAR_VERBS = """
    bring:brought build:built buy:bought find:found get:got hold:held make:made pay:paid sell:sold send:sent
    ship:shipped submit:submitted take:took win:won write:wrote withdraw:withdrew drop:dropped verify:verified
""".split()
PAST_TENSES = {verb: f"{verb.removesuffix('e')}ed" for verb in _REGULAR_VERBS} | dict(
    pair.split(":") for pair in _IRREGULAR_VERBS
)


class Action(NamedTuple):
    """A verb phrase in two tenses."""

    infinitive: str
    past: str


def sample_actions(count: int, random: Random) -> list[Action]:
    """Return `count` actions that share neither a verb nor an object."""
    verbs, objects = random.sample(list(PAST_TENSES), count), random.sample(OBJECTS, count)
    return [Action(f"{verb} {noun}", f"{PAST_TENSES[verb]} {noun}") for verb, noun in zip(verbs, objects, strict=True)]


def capitalize_first(text: str) -> str:
    """Upper-case the first character alone."""
    return text[:1].upper() + text[1:]
