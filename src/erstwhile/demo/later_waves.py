"""What arrived after the first load: late news (the second wave), then second thoughts (the third)."""

from erstwhile.demo.script import Arrival, KeyOf, correct, document, end, entities, link, value

MEMO = document(
    "handover-memo",
    "Memo: Aurora changes hands",
    "2024-07-12T15:30:00Z",
    [
        ("From Monday 15 July, Tomás Okafor leads Project Aurora.", link("tomas", "leads", "aurora", "2024-07-15")),
        (
            "On the same day Mara Lindqvist becomes Chief Engineer.",
            value("mara", "title", "Chief Engineer", "2024-07-15"),
        ),
    ],
)

RUMOUR = document(
    "harbour-gossip",
    "The Harbour Gossip, October 2024",
    "2024-10-03T06:00:00Z",
    [
        (
            "We hear that Priya Raman went over to Brightwater Marine on 1 October.",
            link("priya", "works_at", "brightwater", "2024-10-01", confidence=0.6),
        ),
        (
            "Kelp Cells is said to have begun supplying Brightwater in September.",
            link("kelp", "supplies", "brightwater", "2024-09", confidence=0.5),
        ),
        (
            "Brightwater has bought Tern's buoys since February 2020.",
            link("tern", "supplies", "brightwater", "2020-02"),
        ),
    ],
)

TRIAL_LOG = document(
    "trial-log",
    "Sea trial log, 21 October 2024",
    "2024-10-21T17:45:00Z",
    [
        (
            "Driftwood, a Petrel that needs no mooring, went into design on 14 October.",
            link("driftwood", "improves", "petrel", "2024-10-14"),
            value("driftwood", "status", "design", "2024-10-14"),
        ),
        (
            "T. Okafor and Jonas Weber have worked on it from that day.",
            link("t-okafor", "works_on", "driftwood", "2024-10-14"),
            link("jonas", "works_on", "driftwood", "2024-10-14"),
        ),
        ("T. Okafor has been on Borealis since 2 May 2023.", link("t-okafor", "works_on", "borealis", "2023-05-02")),
    ],
)

RETROSPECTIVE = document(
    "retrospective",
    "Engineering retrospective, November 2024",
    "2024-11-14T13:00:00Z",
    [
        (
            "The register leaves out that Chen Wei took Borealis over from Jonas on 1 October 2022.",
            link("wei", "leads", "borealis", "2022-10-01"),
        ),
        ("Mara began her career at Norrland Glass, in 2014.", link("mara", "works_at", "norrland", "2014")),
        ("Zoë is no longer on Aurora; no one noted the day.", end("zoe", "works_on", "aurora", None)),
    ],
)

PLAN = document(
    "plan-2025",
    "Plan for 2025",
    "2025-01-10T11:00:00Z",
    [
        (
            "Budgets from 2025: Borealis €90,000; Driftwood €60,000.",
            value("borealis", "budget", 90_000, "2025"),
            value("driftwood", "budget", 60_000, "2025"),
        ),
        ("Aurora: about 400k, to be confirmed.", value("aurora", "budget", "about 400k", "2025")),
        ("Priya Raman's salary is €46,000 from 1 January.", value("priya", "salary", 46_000, "2025-01-01")),
        (
            "Noor Haddad joined Field Operations on 6 January, reporting to Inês.",
            link("noor", "works_at", "tern", "2025-01-06"),
            link("noor", "member_of", "field", "2025-01-06"),
            link("noor", "reports_to", "ines", "2025-01-06"),
        ),
    ],
)

SECOND_WAVE = (
    Arrival("memo", "2024-09-02T09:00:40.000Z", "A memo from July, missed by the first load", MEMO),
    Arrival("rumour", "2024-10-07T08:15:00.000Z", "From the trade press", RUMOUR),
    Arrival(
        "trial-log",
        "2024-10-28T10:30:00.000Z",
        "The boat's log, typed up",
        [
            *entities("Project", {"driftwood": "Project Driftwood"}),
            *entities("Person", {"t-okafor": "T. Okafor"}),
            *TRIAL_LOG,
        ],
    ),
    Arrival("retrospective", "2024-11-18T16:20:00.000Z", "Notes of the retrospective", RETROSPECTIVE),
    Arrival(
        "plan", "2025-01-13T09:45:00.000Z", "The year's plan", [*entities("Person", {"noor": "Noor Haddad"}), *PLAN]
    ),
)

PAYROLL_NOTE = document(
    "payroll-note",
    "Note from payroll",
    "2025-03-03T14:05:00Z",
    [("Priya's 46,000 is a slip: make it 66,000.", correct(KeyOf("priya", "salary", value=46_000), value=66_000))],
)

PAYROLL_POSTSCRIPT = document(
    "payroll-postscript",
    "Postscript from payroll",
    "2025-03-03T14:06:00Z",
    [("Sorry: the digits were swapped. It is 64,000.", correct(KeyOf("priya", "salary", value=66_000), value=64_000))],
)

AUDIT = document(
    "contracts-audit",
    "Audit of employment contracts",
    "2025-03-14T12:00:00Z",
    [
        (
            "Jonas Weber's contract began on 2 November 2020. February 2021 was the end of his induction.",
            correct(KeyOf("jonas", "works_at", "tern"), validFrom="2020-11-02"),
        ),
        (
            "Priya Raman took over Borealis on 1 March 2024, not in January.",
            correct(KeyOf("priya", "leads", "borealis"), validFrom="2024-03-01"),
        ),
    ],
)

ALL_HANDS = document(
    "all-hands",
    "All-hands meeting, May 2025",
    "2025-05-28T09:00:00Z",
    [
        ("Aurora shipped this month.", value("aurora", "status", "shipped", "2025-05")),
        (
            "Sam Whitlock left us on 30 April, to sail round the world.",
            end("sam", "works_at", "tern", "2025-04-30"),
            end("sam", "member_of", "field", "2025-04-30"),
        ),
        ("Wei moved to Bergen in March.", link("wei", "lives_in", "bergen", "2025-03")),
        ("Zoë Adeyemi will lead Driftwood from 1 June.", link("zoe", "leads", "driftwood", "2025-06-01")),
    ],
)

ORG_CHART = document(
    "org-chart",
    "Organisation chart, June 2025",
    "2025-06-01T07:00:00Z",
    [("Driftwood: Noor Haddad, lead from 1 June.", link("noor", "leads", "driftwood", "2025-06-01"))],
)

THIRD_WAVE = (
    Arrival("first-correction", "2025-03-03T14:10:05.000Z", "A typing error in the plan", PAYROLL_NOTE),
    Arrival("second-correction", "2025-03-03T14:10:12.000Z", "The correction was wrong too", PAYROLL_POSTSCRIPT),
    Arrival("audit", "2025-03-17T11:00:00.000Z", "Start dates checked against the contracts", AUDIT),
    Arrival(
        "retraction",
        "2025-04-01T08:30:00.000Z",
        "The Harbour Gossip withdrew its story",
        [{"sourceRetract": {"key": "harbour-gossip"}}],
    ),
    Arrival(
        "merge",
        "2025-04-22T15:00:00.000Z",
        "T. Okafor of the boat's log is Tomás",
        [{"entityMerge": {"key": "t-okafor", "into": "tomas"}}],
    ),
    Arrival("summer", "2025-06-02T09:00:00.000Z", "The summer's changes", [*ALL_HANDS, *ORG_CHART]),
)
