"""The first load: Tern & Tide, a fictional company, as its own papers described it in the summer of 2024."""

from erstwhile.demo.script import Arrival, Edit, document, entities, link, value

DISCLAIMER = "Tern & Tide is a fictional maker of ocean instruments. Its people, partners and papers are all invented."

CAST: list[Edit] = [
    *entities(
        "Company",
        {
            "tern": "Tern Instruments",
            "brightwater": "Brightwater Marine",
            "kelp": "Kelp Cells",
            "norrland": "Norrland Glass",
            "harbour-fund": "Harbour Light Fund",
            "quill": "Quill & Daughters",
            "ledgerwood": "Ledgerwood Partners",
        },
    ),
    *entities(
        "Person",
        {
            "elias": "Elias Berg",
            "ines": "Inês Duarte",
            "mara": "Mara Lindqvist",
            "tomas": "Tomás Okafor",
            "priya": "Priya Raman",
            "jonas": "Jonas Weber",
            "wei": "Chen Wei",
            "sam": "Sam Whitlock",
            "zoe": "Zoë Adeyemi",
        },
    ),
    *entities("Team", {"hardware": "Hardware", "software": "Software", "field": "Field Operations"}),
    *entities("Project", {"aurora": "Project Aurora", "borealis": "Project Borealis", "cinder": "Project Cinder"}),
    *entities("Product", {"petrel": "Petrel Buoy", "skua": "Skua Tide Gauge"}),
    *entities("City", {"bergen": "Bergen", "glasgow": "Glasgow", "halifax": "Halifax", "lisbon": "Lisbon"}),
    {"entityUpsert": {"key": "tern", "name": "Tern & Tide", "nameFrom": "2022-09-01"}},
    {"entityUpsert": {"key": "wei", "aliases": ["陈伟"]}},
]

HISTORY = document(
    "company-history",
    "A short history of Tern & Tide (fictional)",
    "2024-01-15T10:00:00Z",
    [
        (DISCLAIMER, value("tern", "description", "A fictional maker of ocean instruments")),
        (
            "Elias Berg founded Tern Instruments on 12 April 2016, and ran it from a Glasgow boat shed.",
            value("tern", "founded", "2016-04-12"),
            link("elias", "leads", "tern", "2016-04-12"),
            link("tern", "based_in", "glasgow", "2016"),
        ),
        ("The company moved to Bergen some time in 2021.", link("tern", "based_in", "bergen", "2021")),
        (
            "Inês Duarte took over on 1 September 2022, the day it became Tern & Tide.",
            link("ines", "leads", "tern", "2022-09-01"),
        ),
        (
            "The Petrel buoy went on sale in 2018, and the Skua tide gauge in May 2021.",
            link("tern", "makes", "petrel", "2018"),
            link("tern", "makes", "skua", "2021-05"),
        ),
        (
            "In June 2018 Harbour Light Fund bought 30% of the company, leaving Elias 70%.",
            link("harbour-fund", "owns", "tern", "2018-06", qualifiers={"percent": 30}),
            link("elias", "owns", "tern", "2018-06", qualifiers={"percent": 70}),
        ),
        (
            "Since March 2023 Brightwater Marine has held 25%, the fund 20% and Elias 55%.",
            link("brightwater", "owns", "tern", "2023-03", qualifiers={"percent": 25}),
            link("harbour-fund", "owns", "tern", "2023-03", qualifiers={"percent": 20}),
            link("elias", "owns", "tern", "2023-03", qualifiers={"percent": 55}),
        ),
        (
            "Brightwater, of Halifax since 2009, has bought our buoys since February 2020.",
            link("brightwater", "based_in", "halifax", "2009"),
            link("tern", "supplies", "brightwater", "2020-02"),
        ),
        (
            "Kelp Cells, of Lisbon since 2015, has made our batteries since 2019. The fund bought 40% of it in 2020.",
            link("kelp", "based_in", "lisbon", "2015"),
            link("kelp", "supplies", "tern", "2019"),
            link("harbour-fund", "owns", "kelp", "2020", qualifiers={"percent": 40}),
        ),
        (
            "Norrland Glass made our floats from 2017. It no longer does, and nobody recalls when it stopped.",
            link("norrland", "supplies", "tern", "2017", endUnknown=True),
        ),
        (
            "Quill & Daughters became our auditors in 2017, and Ledgerwood Partners in 2022.",
            link("tern", "audited_by", "quill", "2017"),
            link("tern", "audited_by", "ledgerwood", "2022"),
        ),
        (
            "Kelp Cells took on Quill in 2019, and followed us to Ledgerwood in 2023.",
            link("kelp", "audited_by", "quill", "2019"),
            link("kelp", "audited_by", "ledgerwood", "2023"),
        ),
    ],
)

DIRECTORY = document(
    "staff-directory",
    "Staff directory, August 2024",
    "2024-08-30T08:00:00Z",
    [
        (
            "Elias Berg worked here from 12 April 2016 until he retired on 1 September 2022.",
            link("elias", "works_at", "tern", "2016-04-12", "2022-09-01"),
        ),
        (
            "Inês Duarte joined on 7 January 2019 as Head of Operations; Chief Executive since 1 September 2022.",
            link("ines", "works_at", "tern", "2019-01-07"),
            value("ines", "title", "Head of Operations", "2019-01-07"),
            value("ines", "title", "Chief Executive", "2022-09-01"),
        ),
        (
            "Inês settled in Lisbon in 2012, and moved to Bergen in August 2022.",
            link("ines", "lives_in", "lisbon", "2012"),
            link("ines", "lives_in", "bergen", "2022-08"),
        ),
        (
            "Mara Lindqvist joined Hardware on 1 March 2018 as an Engineer, reporting to Elias.",
            link("mara", "works_at", "tern", "2018-03-01"),
            link("mara", "member_of", "hardware", "2018-03-01"),
            value("mara", "title", "Engineer", "2018-03-01"),
            link("mara", "reports_to", "elias", "2018-03-01"),
        ),
        (
            "Mara became Principal Engineer on 1 January 2022, and has reported to Inês since 1 September 2022.",
            value("mara", "title", "Principal Engineer", "2022-01-01"),
            link("mara", "reports_to", "ines", "2022-09-01"),
        ),
        (
            "Mara came to Glasgow in 2014, and moved to Bergen in June 2021.",
            link("mara", "lives_in", "glasgow", "2014"),
            link("mara", "lives_in", "bergen", "2021-06"),
        ),
        (
            "Tomás Okafor went to Halifax in 2017 to work for Brightwater Marine.",
            link("tomas", "works_at", "brightwater", "2017"),
            link("tomas", "lives_in", "halifax", "2017"),
        ),
        (
            "Tomás moved to Bergen in April 2023, and joined Software on 2 May as a Firmware Engineer, under Mara.",
            link("tomas", "lives_in", "bergen", "2023-04"),
            link("tomas", "works_at", "tern", "2023-05-02"),
            link("tomas", "member_of", "software", "2023-05-02"),
            value("tomas", "title", "Firmware Engineer", "2023-05-02"),
            link("tomas", "reports_to", "mara", "2023-05-02"),
        ),
        (
            "Priya Raman joined Field Operations on 14 September 2020, and moved to Software on 9 January 2023.",
            link("priya", "works_at", "tern", "2020-09-14"),
            link("priya", "member_of", "field", "2020-09-14"),
            link("priya", "member_of", "software", "2023-01-09"),
        ),
        (
            "Jonas Weber joined the company on 1 February 2021, and Hardware the same day.",
            link("jonas", "works_at", "tern", "2021-02-01"),
            link("jonas", "member_of", "hardware", "2021-02-01"),
        ),
        (
            "Chen Wei (陈伟) joined Software on 1 June 2022.",
            link("wei", "works_at", "tern", "2022-06-01"),
            link("wei", "member_of", "software", "2022-06-01"),
        ),
        ("Wei lives in Lisbon.", link("wei", "lives_in", "lisbon")),
        (
            "Sam Whitlock joined Field Operations on 1 October 2019.",
            link("sam", "works_at", "tern", "2019-10-01"),
            link("sam", "member_of", "field", "2019-10-01"),
        ),
        (
            "Zoë Adeyemi joined Hardware on 6 November 2023.",
            link("zoe", "works_at", "tern", "2023-11-06"),
            link("zoe", "member_of", "hardware", "2023-11-06"),
        ),
    ],
)

PROJECTS = document(
    "project-register",
    "Project register, June 2024",
    "2024-06-28T16:00:00Z",
    [
        (
            "Aurora, a Petrel that survives sea ice, went into design on 1 February 2023, led by Mara Lindqvist.",
            link("mara", "leads", "aurora", "2023-02-01"),
            link("aurora", "improves", "petrel", "2023-02-01"),
            value("aurora", "status", "design", "2023-02-01"),
        ),
        ("Aurora's sea trials began in April 2024.", value("aurora", "status", "sea trials", "2024-04")),
        (
            "Aurora's budget was set at €250,000 from 2023, and €340,000 from 2024.",
            value("aurora", "budget", 250_000, "2023"),
            value("aurora", "budget", 340_000, "2024"),
        ),
        (
            "Priya has worked on Aurora since 5 June 2023, Zoë since 6 November 2023, and Wei since February 2024.",
            link("priya", "works_on", "aurora", "2023-06-05"),
            link("zoe", "works_on", "aurora", "2023-11-06"),
            link("wei", "works_on", "aurora", "2024-02"),
        ),
        (
            "Borealis, storm-surge forecasts for the Skua, has been active since 1 March 2021, first under Jonas.",
            link("jonas", "leads", "borealis", "2021-03-01"),
            link("borealis", "improves", "skua", "2021-03-01"),
            value("borealis", "status", "active", "2021-03-01"),
        ),
        ("Priya Raman has led Borealis since 15 January 2024.", link("priya", "leads", "borealis", "2024-01-15")),
        (
            "The budget of Borealis was set at €120,000 from 2023, and €150,000 from 2024.",
            value("borealis", "budget", 120_000, "2023"),
            value("borealis", "budget", 150_000, "2024"),
        ),
        (
            "Tomás has worked on Borealis since 2 May 2023, and Zoë since March 2024.",
            link("tomas", "works_on", "borealis", "2023-05-02"),
            link("zoe", "works_on", "borealis", "2024-03"),
        ),
        (
            "Sam Whitlock led Cinder, a vent sensor, from 1 May 2022 until it was cancelled on 15 December 2023.",
            link("sam", "leads", "cinder", "2022-05-01", "2023-12-15"),
            value("cinder", "status", "active", "2022-05-01"),
            value("cinder", "status", "cancelled", "2023-12-15"),
        ),
    ],
)

PAYROLL = document(
    "payroll-2024",
    "Payroll, July 2024",
    "2024-07-31T12:00:00Z",
    [
        (
            "Mara Lindqvist: €78,000 from 1 January 2022; €82,000 from 1 January 2024.",
            value("mara", "salary", 78_000, "2022-01-01"),
            value("mara", "salary", 82_000, "2024-01-01"),
        ),
        (
            "Priya Raman: €58,000 from 1 January 2023; €61,000 from 1 January 2024.",
            value("priya", "salary", 58_000, "2023-01-01"),
            value("priya", "salary", 61_000, "2024-01-01"),
        ),
        ("Tomás Okafor: €63,000 from 2 May 2023.", value("tomas", "salary", 63_000, "2023-05-02")),
    ],
)

FIRST_WAVE = (
    Arrival(
        "first-load",
        "2024-09-02T09:00:00.000Z",
        "First load of the company's papers",
        [*CAST, *HISTORY, *DIRECTORY, *PROJECTS, *PAYROLL],
    ),
)
