import { test } from "node:test";
import { compile } from "./generating.js";

test("types generated from the live schema compile", () => compile("facts"));
