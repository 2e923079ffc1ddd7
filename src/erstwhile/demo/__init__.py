"""Tern & Tide, a fictional company: the data of `serve --demo` and of the temporal benchmark."""

from erstwhile.demo.loading import STAMPS, Loaded, load_demo

__all__ = ["FIRST_QUERY", "STAMPS", "Loaded", "load_demo"]

FIRST_QUERY = f"""{{
  entity(key: "aurora", at: "2024-08") {{
    name
    ledBy: related(predicate: "leads", direction: IN) {{ nodes {{ name }} }}
    weThought: related(predicate: "leads", direction: IN, asOf: "{STAMPS["first-load"]}") {{ nodes {{ name }} }}
  }}
}}"""
