"""The demo's model. It leaves out `audited_by`, whose declaration is left for the user to find."""

MODEL = """\
# Tern & Tide, a fictional company.

"Whoever can hold a stake in a company."
interface Owner {
  "The size of each stake is in the qualifiers of its history."
  owns: [Company!]!
}

"What has one leader at a time."
interface Venture {
  leader: Person @inverse(of: "leads")
}

type Person implements Owner @entity(plural: "people") {
  title: String
  "In euros a year."
  salary: Int
  employer: Company @fact(predicate: "works_at")
  team: Team @fact(predicate: "member_of")
  manager: Person @fact(predicate: "reports_to")
  reports: [Person!]! @inverse(of: "manager")
  home: City @fact(predicate: "lives_in")
  leads: [Venture!]!
  projects: [Project!]! @fact(predicate: "works_on")
  owns: [Company!]!
}

type Company implements Owner & Venture @entity(plural: "companies") {
  founded: WorldTime @timeless
  city: City @fact(predicate: "based_in")
  leader: Person @inverse(of: "leads")
  staff: [Person!]! @inverse(of: "employer")
  products: [Product!]! @fact(predicate: "makes")
  customers: [Company!]! @fact(predicate: "supplies")
  suppliers: [Company!]! @inverse(of: "customers")
  owns: [Company!]!
  owners: [Owner!]! @inverse(of: "owns")
}

type Project implements Venture {
  status: String
  "In euros a year."
  budget: Int
  leader: Person @inverse(of: "leads")
  members: [Person!]! @inverse(of: "projects")
  improves: [Product!]!
}

type Team {
  members: [Person!]! @inverse(of: "team")
}

type Product {
  projects: [Project!]! @inverse(of: "improves")
}

type City @entity(plural: "cities") {
  residents: [Person!]! @inverse(of: "home")
}
"""
