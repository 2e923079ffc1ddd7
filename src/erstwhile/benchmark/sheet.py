"""The questions. Each answer was reasoned from the story in erstwhile.demo, and none taken from the product."""

from dataclasses import replace

from erstwhile.benchmark.questions import UNKNOWN, Part, Question, Term, Topic

CITIES = ("bergen", "glasgow", "halifax", "lisbon")
EMPLOYERS = ("tern", "brightwater", "norrland")

AURORA_LEAD = Topic("aurora", ("mara", "tomas"), incoming=True)
BOREALIS_LEAD = Topic("borealis", ("jonas", "wei", "priya"), incoming=True)
CINDER_LEAD = Topic("cinder", ("sam",), incoming=True)
DRIFTWOOD_LEAD = Topic("driftwood", ("zoe", "noor"), incoming=True)
AURORA_CREW = Topic("aurora", ("priya", "zoe", "wei"), incoming=True)
BOREALIS_CREW = Topic("borealis", ("tomas", "t-okafor", "zoe"), incoming=True)
DRIFTWOOD_CREW = Topic("driftwood", ("tomas", "t-okafor", "jonas"), incoming=True)
AURORA_BUDGET = Topic("aurora", (250_000, 340_000, 400_000, "about 400k"))
BOREALIS_BUDGET = Topic("borealis", (120_000, 150_000, 90_000))
AURORA_STATUS = Topic("aurora", ("design", "sea trials", "shipped"))
PRIYA_SALARY = Topic("priya", (58_000, 61_000, 46_000, 66_000, 64_000))
MARA_TITLE = Topic("mara", ("Engineer", "Principal Engineer", "Chief Engineer"))
TOMAS_PROJECTS = Topic("tomas", ("borealis", "driftwood"))
OKAFOR_EMPLOYER = Topic("t-okafor", EMPLOYERS)
HEAD_OFFICE = Topic("tern", CITIES)
AUDITOR = Topic("tern", ("quill", "ledgerwood"))
SUPPLIERS = Topic("tern", ("kelp", "norrland"), incoming=True)
BRIGHTWATER_SUPPLIERS = Topic("brightwater", ("tern", "kelp"), incoming=True)
FUND_STAKE = Topic("harbour-fund", ("tern",), part=Part.PERCENT)
JONAS_START = Topic("jonas", ("tern",), part=Part.START)


def home(person: str) -> Topic:
    return Topic(person, CITIES)


def employer(person: str) -> Topic:
    return Topic(person, EMPLOYERS)


def ask(
    words: str, topic: Topic, *expected: Term, at: str | None = None, after: str | None = None, how: str = "STATED"
) -> Question:
    return Question("", "", words, topic, expected, at, after, how)


CASES: dict[str, list[Question]] = {
    "succession": [
        ask("Who led Project Aurora in August 2024?", AURORA_LEAD, "tomas", at="2024-08"),
        ask(
            "Before the handover memo was recorded, who did we think led Project Aurora in August 2024?",
            AURORA_LEAD,
            "mara",
            at="2024-08",
            after="first-load",
        ),
        ask(
            "As on record at {as_of}, who led Project Aurora in August 2024?",
            AURORA_LEAD,
            "tomas",
            at="2024-08",
            after="memo",
        ),
        ask("Who led Project Aurora on 14 July 2024?", AURORA_LEAD, "mara", at="2024-07-14"),
        ask("Who led Project Aurora on 15 July 2024?", AURORA_LEAD, "tomas", at="2024-07-15"),
        ask("Who led Project Aurora at any time in July 2024?", AURORA_LEAD, "mara", "tomas", at="2024-07"),
        ask(
            "On what date did Mara Lindqvist stop leading Project Aurora?",
            AURORA_LEAD.of("mara", Part.END),
            "2024-07-15",
        ),
        ask("What was Mara Lindqvist's job title in 2023?", MARA_TITLE, "Principal Engineer", at="2023"),
        ask(
            "As on record at {as_of}, what was Mara Lindqvist's job title in August 2024?",
            MARA_TITLE,
            "Principal Engineer",
            at="2024-08",
            after="first-load",
        ),
        ask("Where does Tomás Okafor work now?", employer("tomas"), "tern", at="now"),
        ask("What was the status of Project Aurora in October 2024?", AURORA_STATUS, "sea trials", at="2024-10"),
        ask("What percentage of Tern & Tide did Harbour Light Fund own in 2024?", FUND_STAKE, 20, at="2024"),
    ],
    "out-of-order": [
        ask("Who led Project Borealis in June 2023?", BOREALIS_LEAD, "wei", at="2023-06"),
        ask(
            "Before the engineering retrospective was recorded, who did we think led Project Borealis in June 2023?",
            BOREALIS_LEAD,
            "jonas",
            at="2023-06",
            after="trial-log",
        ),
        ask("Who led Project Borealis in June 2022?", BOREALIS_LEAD, "jonas", at="2022-06"),
        ask("Who leads Project Borealis now?", BOREALIS_LEAD, "priya", at="now"),
        ask(
            "As on record at {as_of}, on what date did Jonas Weber stop leading Project Borealis?",
            BOREALIS_LEAD.of("jonas", Part.END),
            "2024-01-15",
            after="first-load",
        ),
        ask(
            "On what date did Jonas Weber stop leading Project Borealis?",
            BOREALIS_LEAD.of("jonas", Part.END),
            "2022-10-01",
        ),
    ],
    "corrected-value": [
        ask("What was Priya Raman's salary in February 2025?", PRIYA_SALARY, 64_000, at="2025-02"),
        ask(
            "Before it was first corrected, what did we think Priya Raman's salary was in February 2025?",
            PRIYA_SALARY,
            46_000,
            at="2025-02",
            after="plan",
        ),
        ask("What was Priya Raman's salary in June 2024?", PRIYA_SALARY, 61_000, at="2024-06"),
        ask(
            "Before the plan for 2025 was recorded, what did we think Priya Raman's salary was in February 2025?",
            PRIYA_SALARY,
            61_000,
            at="2025-02",
            after="retrospective",
        ),
    ],
    "two-corrections": [
        ask(
            "Between its two corrections, what did we think Priya Raman's salary was in February 2025?",
            PRIYA_SALARY,
            66_000,
            at="2025-02",
            after="first-correction",
        ),
        ask(
            "As on record at {as_of}, what was Priya Raman's salary in February 2025?",
            PRIYA_SALARY,
            64_000,
            at="2025-02",
            after="second-correction",
        ),
        ask(
            "As on record at {as_of}, which salaries had Priya Raman ever had?",
            PRIYA_SALARY,
            58_000,
            61_000,
            66_000,
            after="first-correction",
        ),
    ],
    "corrected-start": [
        ask("On what date did Jonas Weber start working at Tern & Tide?", JONAS_START, "2020-11-02"),
        ask(
            "Before it was corrected, on what date did we think Jonas Weber started working at Tern & Tide?",
            JONAS_START,
            "2021-02-01",
            after="second-correction",
        ),
        ask("Where did Jonas Weber work in December 2020?", employer("jonas"), "tern", at="2020-12"),
        ask("Who led Project Borealis in February 2024?", BOREALIS_LEAD, "wei", at="2024-02"),
        ask(
            "Before the start dates were corrected, who did we think led Project Borealis in February 2024?",
            BOREALIS_LEAD,
            "priya",
            at="2024-02",
            after="second-correction",
        ),
    ],
    "older-than-document": [
        ask("Where did Mara Lindqvist work in 2016?", employer("mara"), "norrland", at="2016"),
        ask("Where did Mara Lindqvist work in 2019?", employer("mara"), "tern", at="2019"),
        ask(
            "As on record at {as_of}, where did Mara Lindqvist work in 2016?",
            employer("mara"),
            at="2016",
            after="trial-log",
        ),
        ask(
            "On what date was it stated that Mara Lindqvist had worked at Norrland Glass?",
            employer("mara").of("norrland", Part.DAY_STATED),
            "2024-11-14",
        ),
        ask(
            "On what date was it announced that Tomás Okafor would lead Project Aurora?",
            AURORA_LEAD.of("tomas", Part.DAY_STATED),
            "2024-07-12",
        ),
    ],
    "retracted-document": [
        ask("Where did Priya Raman work in December 2024?", employer("priya"), "tern", at="2024-12"),
        ask(
            "Just before The Harbour Gossip was retracted, where did we think Priya Raman worked in December 2024?",
            employer("priya"),
            "brightwater",
            at="2024-12",
            after="audit",
        ),
        ask(
            "As on record at {as_of}, where did Priya Raman work in December 2024?",
            employer("priya"),
            "tern",
            at="2024-12",
            after="memo",
        ),
        ask("Who supplied Brightwater Marine in November 2024?", BRIGHTWATER_SUPPLIERS, "tern", at="2024-11"),
        ask(
            "As on record at {as_of}, who supplied Brightwater Marine in November 2024?",
            BRIGHTWATER_SUPPLIERS,
            "tern",
            "kelp",
            at="2024-11",
            after="rumour",
        ),
    ],
    "merge": [
        ask("Who worked on Project Driftwood in November 2024?", DRIFTWOOD_CREW, "tomas", "jonas", at="2024-11"),
        ask(
            "Before two people's records were merged, who did we think worked on Project Driftwood in November 2024?",
            DRIFTWOOD_CREW,
            "t-okafor",
            "jonas",
            at="2024-11",
            after="retraction",
        ),
        ask(
            "Which projects did Tomás Okafor work on, but not lead, in November 2024?",
            TOMAS_PROJECTS,
            "borealis",
            "driftwood",
            at="2024-11",
        ),
        ask(
            "As on record at {as_of}, which projects did Tomás Okafor work on, but not lead, in November 2024?",
            TOMAS_PROJECTS,
            "borealis",
            at="2024-11",
            after="retraction",
        ),
        ask("Where did T. Okafor work in 2020?", OKAFOR_EMPLOYER, "brightwater", at="2020"),
        ask(
            "Who worked on Project Borealis in June 2024, not counting its lead?",
            BOREALIS_CREW,
            "tomas",
            "zoe",
            at="2024-06",
        ),
    ],
    "unknown-start": [
        ask("Where did Chen Wei live in December 2024?", home("wei"), "lisbon", at="2024-12"),
        ask("Where is Chen Wei known to have lived in 2023?", home("wei"), at="2023"),
        ask("Where might Chen Wei have lived in 2023?", home("wei"), "lisbon", at="2023", how="POSSIBLE"),
        ask("On what date did Chen Wei start living in Lisbon?", home("wei").of("lisbon", Part.START), UNKNOWN),
        ask("Where does Chen Wei live now?", home("wei"), "bergen", at="now"),
        ask(
            "As on record at {as_of}, where did Chen Wei live in May 2025?",
            home("wei"),
            "lisbon",
            at="2025-05",
            after="merge",
        ),
    ],
    "unknown-end": [
        ask("Who supplies Tern & Tide now?", SUPPLIERS, "kelp", at="now"),
        ask("Who supplied Tern & Tide in 2018?", SUPPLIERS, "norrland", at="2018"),
        ask("Who is certain to have supplied Tern & Tide in 2023?", SUPPLIERS, "kelp", at="2023", how="CERTAIN"),
        ask("On what date did Norrland Glass stop supplying Tern & Tide?", SUPPLIERS.of("norrland", Part.END), UNKNOWN),
        ask(
            "Who worked on Project Aurora in January 2025, not counting its lead?",
            AURORA_CREW,
            "priya",
            "wei",
            at="2025-01",
        ),
        ask(
            "As on record at {as_of}, who worked on Project Aurora in January 2025, not counting its lead?",
            AURORA_CREW,
            "priya",
            "zoe",
            "wei",
            at="2025-01",
            after="trial-log",
        ),
    ],
    "year-precision": [
        ask(
            "When did Tern & Tide move to Bergen, as precisely as it is known?",
            HEAD_OFFICE.of("bergen", Part.START),
            "2021",
        ),
        ask("Where was Tern & Tide based in 2020?", HEAD_OFFICE, "glasgow", at="2020"),
        ask("Where was Tern & Tide based in 2022?", HEAD_OFFICE, "bergen", at="2022"),
        ask(
            "Where might Tern & Tide have been based on 15 June 2021?",
            HEAD_OFFICE,
            "glasgow",
            "bergen",
            at="2021-06-15",
            how="POSSIBLE",
        ),
        ask(
            "Where is Tern & Tide certain to have been based on 15 June 2021?",
            HEAD_OFFICE,
            at="2021-06-15",
            how="CERTAIN",
        ),
        ask("Who audited Tern & Tide in 2023?", AUDITOR, "ledgerwood", at="2023"),
    ],
    "at-omitted": [
        ask("Who has ever led Project Borealis?", BOREALIS_LEAD, "jonas", "wei", "priya"),
        ask(
            "As on record at {as_of}, who had ever led Project Borealis?",
            BOREALIS_LEAD,
            "jonas",
            "priya",
            after="first-load",
        ),
        ask("In which cities has Mara Lindqvist ever lived?", home("mara"), "glasgow", "bergen"),
        ask("Where has Priya Raman ever worked?", employer("priya"), "tern"),
        ask("Who has ever led Project Cinder?", CINDER_LEAD, "sam"),
    ],
    "dirty-value": [
        ask(
            "What was the last budget properly set for Project Aurora, as it stood in June 2025?",
            AURORA_BUDGET,
            340_000,
            at="2025-06",
        ),
        ask(
            "As on record at {as_of}, which budgets had Project Aurora ever had?",
            AURORA_BUDGET,
            250_000,
            340_000,
            after="plan",
        ),
        ask("What was the budget of Project Borealis in June 2025?", BOREALIS_BUDGET, 90_000, at="2025-06"),
    ],
    "conflict": [
        ask("Who is on record as leading Project Driftwood in July 2025?", DRIFTWOOD_LEAD, "zoe", "noor", at="2025-07"),
    ],
    "nothing": [
        ask("Who led Project Aurora in 2022?", AURORA_LEAD, at="2022"),
        ask("Who led Project Cinder in 2024?", CINDER_LEAD, at="2024"),
        ask("Where did Sam Whitlock work in June 2025?", employer("sam"), at="2025-06"),
        ask(
            "As on record at {as_of}, where did Sam Whitlock work in June 2025?",
            employer("sam"),
            "tern",
            at="2025-06",
            after="merge",
        ),
        ask(
            "As on record at {as_of}, where did Noor Haddad work in February 2025?",
            employer("noor"),
            at="2025-02",
            after="retrospective",
        ),
        ask(
            "As on record at {as_of}, where did Jonas Weber work in December 2020?",
            employer("jonas"),
            at="2020-12",
            after="first-load",
        ),
    ],
}

SHEET = tuple(
    replace(question, id=f"{case}-{number}", case=case)
    for case, questions in CASES.items()
    for number, question in enumerate(questions, 1)
)
